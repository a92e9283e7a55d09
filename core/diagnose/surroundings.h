/* What the rest of a game tells about one of its levels. Strings are interned. */
#pragma once

#include "core/diagnose/diagnosis.h"
#include "core/diagnose/level.h"

typedef struct {
    PtMark mark;
    const char *from; /* the map whose link lands here; or NULL */
    gboolean is_late; /* the player gets here only once a fault of this level is mended */
} PtEntrance;

/* One that only the whole game shows. */
typedef struct {
    PtRule rule;
    PtSeverity severity;
    const PtMark *mark; /* the source's; or NULL */
    const char *headline, *cause;
} PtOuterFinding;

/* A key that this level asks for and that cannot be had. */
typedef struct {
    const char *name;
    const char *map; /* where it lies; or NULL */
} PtMissingKey;

struct PtSurroundings {
    PtLevel *level;
    GArray *edges;     /* PtMark: its openings to the maps around it */
    GArray *entrances; /* PtEntrance */
    GArray *cut_off;   /* PtCell: links that only late entrances lead to, if any */
    GPtrArray *keys;   /* the names of those that the player may bring */
    GArray *missing;   /* PtMissingKey */
    GArray *findings;  /* PtOuterFinding */
    gboolean links_need_floor;
    gboolean is_linked;      /* a link leads to it, or it has been found that none does */
    gboolean knows_start;    /* the game file says where the game begins */
    gboolean has_script_out; /* an event leads out of it */
};

/* The headline of a broken link, and why a key cannot be had. The caller frees each. */
char *pt_link_say_broken(const PtMark *link, const PtSource *source);
char *pt_missing_key_explain(const PtMissingKey *key);
