/* A whole game: the levels under a folder, the links between them, and what is wrong with each. */
#pragma once

#include "core/diagnose/surroundings.h"
#include "core/io/game-file.h"

#define PT_NO_MAP G_MAXUINT

typedef struct {
    char *path;           /* its file, by way of the folder as that was given */
    const char *level;    /* its name in a file that has several; interned, or NULL */
    const char *name;     /* for people: the file within the folder, and the level; interned */
    const char *title;    /* shorter, but still its own; interned */
    const char *stem;     /* the level, or else its file without the ending; interned */
    PtDocument *document; /* NULL, with an error, if it cannot be read */
    GError *error;
    PtSurroundings around;
    PtDiagnosis *diagnosis; /* NULL without a document */
    guint first_link, n_links;
    gboolean is_start; /* the game is said to begin here */
} PtGameMap;

typedef struct {
    guint from, to; /* maps; `to` is PT_NO_MAP if it leads to none of them */
    PtMark mark;

    PtMark landing;
    gboolean lands;                     /* so `landing` is known */
    gboolean is_edge;                   /* the maps touch there */
    gboolean is_minor;                  /* it is one more cell of the same opening */
    gboolean is_broken;                 /* `to` and `landing` are then what was probably meant */
    gboolean is_misnamed, is_misplaced; /* its map, or the cell that it aims at, is the fault */
    PtCell aim;                         /* where it says that it lands */
    const PtTarget *target;             /* in its level; NULL if it is scripted */
    PtDestination meant;                /* that of the mark, as the whole game reads it */
} PtGameLink;

/* Reference counted, and immutable once it has been checked. */
typedef struct {
    char *folder;
    PtGameFile *file;    /* the nearest; or NULL */
    GPtrArray *maps;     /* PtGameMap, by name */
    GArray *links;       /* PtGameLink, by the map that they are in */
    GPtrArray *warnings; /* sentences about the game file */
} PtGame;

/* Everything may be zero. */
typedef struct {
    const json_t *settings; /* as in PtImportOptions */
    const char *mapping;
    gboolean only_reads; /* the maps are not diagnosed, and side views stay grids */
    PtCancel *cancel;
    PtProgress *progress;
} PtGameOptions;

/* NULL if the folder has no level, its game file cannot be read, or it was cancelled. */
PtGame *pt_game_check(const char *folder, const PtGameOptions *options, GError **error);
PT_DECLARE_REF_COUNTED(PtGame, pt_game)

static inline PtGameMap *pt_game_get_map(const PtGame *self, guint index)
{
    return g_ptr_array_index(self->maps, index);
}

static inline PtGameLink *pt_game_get_link(const PtGame *self, guint index)
{
    return &g_array_index(self->links, PtGameLink, index);
}

/* The map that was read from that source; or PT_NO_MAP. `source` may be NULL. */
guint pt_game_find_source(const PtGame *self, const PtSource *source);

/* By its name, title, file or level; or PT_NO_MAP and an error. */
guint pt_game_find_map(const PtGame *self, const char *name, GError **error);

/* "12 maps and 30 links: 2 with errors". The caller frees it. */
char *pt_game_summarise(const PtGame *self);

/* route.c. One map's part of a way across several. */
typedef struct {
    guint map;
    PtMark from;
    const PtGameLink *link; /* by which it is left; NULL in the last */
} PtGameLeg;

/* As PtGameLeg, the way through the fewest maps, with the keys that can be had. It is empty if
 * there is none. The caller frees it. */
GArray *pt_game_find_route(const PtGame *self, guint from, guint to);

/* A copy of the map's document, with the ends of the leg as its start and goal. */
PtDocument *pt_game_open_leg(const PtGame *self, const PtGameLeg *leg);

/* "From (3, 4) to “Door” at (9, 1)". The caller frees it. */
char *pt_game_describe_leg(const PtGame *self, const PtGameLeg *leg);

/* overview-graph.c. A graph with a node for each map, in the same order, and an edge where links
 * lead. If `earlier`, which may be NULL, has the same maps, they keep their positions. */
PtDocument *pt_game_new_overview(const PtGame *self, const PtDocument *earlier, PtCancel *cancel);

/* Whether the document's nodes are the game's maps. */
gboolean pt_game_is_overview(const PtGame *self, const PtDocument *document);

/* As pt_diagnose(), but with what the game knows if the document is one of its maps or its
 * overview. `self` may be NULL. */
PtDiagnosis *pt_game_diagnose(const PtGame *self, const PtDocument *document, PtSurveyKind survey,
                              PtCancel *cancel);

/* settings.c. A game file with what was guessed for the maps. */
PtGameFile *pt_game_guess_file(const PtGame *self);

/* Writes the findings of each PtDiagnosis into its level's game file, which is made in `folder` if
 * it has none. With `replaces`, and if the file is that of `folder`, what no longer applies is
 * taken out. Adds the paths of the files to `written`. */
gboolean pt_accept_findings(const GPtrArray *diagnoses, const char *folder, gboolean replaces,
                            GPtrArray *written, GError **error);

/* A finding can hide another, so accepting is done again while this holds, but only so often. */
#define PT_MOST_ACCEPT_ROUNDS 8
gboolean pt_any_can_be_accepted(const GPtrArray *diagnoses);

/* Adds one of the findings of `document` to those that are accepted. */
void pt_game_file_accept(PtGameFile *self, const PtDocument *document, const PtFinding *finding);

/* Makes what has been chosen for a level hold for all: its roles, cell size, view and moves. */
void pt_game_file_take_roles(PtGameFile *self, const PtDocument *document);

/* Where a level's game file is, or else its project, or else the level. The caller frees it. */
char *pt_source_find_game_folder(const PtSource *source);

/* The game file of a level, or else a new one for `folder`; NULL if it cannot be read. */
PtGameFile *pt_source_open_game_file(const PtSource *source, const char *folder, GError **error);
