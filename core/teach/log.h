/* A student's trace: what their own program says it did. Places are kept as the program named them,
 * so it can be checked against any revision of a world. Immutable and reference counted. */
#pragma once

#include "core/world/world.h"

/* A pair of numbers, or else an id. */
typedef struct {
    const char *id;
    PtPoint at; /* NAN without either */
} PtPlaceRef;

typedef enum {
    PT_ENTRY_FRONTIER,
    PT_ENTRY_VISIT,
    PT_ENTRY_PATH, /* one for each of its nodes */
} PtEntryKind;

typedef struct {
    PtEntryKind kind;
    guint line;
    PtPlaceRef node, parent;
    double g, h;      /* or NAN */
    const char *keys; /* the names of those held, each followed by a newline; NULL if not said */
} PtEntry;

typedef struct {
    char *path;
    GArray *entries; /* PtEntry */
    GStringChunk *strings;
    guint empty_path_line; /* of a path with no nodes; or 0 */
} PtLog;

PtLog *pt_log_new(const char *path);
PT_DECLARE_REF_COUNTED(PtLog, pt_log)

static inline const PtEntry *pt_log_entry(const PtLog *log, guint index)
{
    return &g_array_index(log->entries, PtEntry, index);
}

static inline gboolean pt_place_ref_is_given(PtPlaceRef mention)
{
    return mention.id || !isnan(mention.at.x);
}

/* Finds the places that a trace names in one world, which it borrows. */
typedef struct {
    const PtWorld *world;
    gboolean swaps;  /* x and y */
    GHashTable *ids; /* of a graph: place + 1 */
} PtPlaceLookup;

PtPlaceLookup pt_place_lookup_new(const PtWorld *world, gboolean swaps);
void pt_place_lookup_clear(PtPlaceLookup *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtPlaceLookup, pt_place_lookup_clear)

/* PT_NO_PLACE if there is none such. */
PtPlace pt_place_lookup_find(const PtPlaceLookup *self, PtPlaceRef mention);

/* As a place is named. The caller frees it. */
char *pt_place_ref_name(PtPlaceRef mention);

/* Of those that an entry lists, the keys that the space has. */
PtKeys pt_entry_get_keys(const PtEntry *entry, const PtSpace *space);
