/* Everything that is saved. Read the fields freely; in the window, change them only through
 * commands, so that they can be undone. */
#pragma once

#include "core/agents/crowd.h"
#include "core/doc/lesson.h"
#include "core/doc/source.h"
#include "core/doc/storyboard.h"
#include "core/world/generate/generate.h"

typedef enum {
    PT_MARK_START,
    PT_MARK_GOAL,
    PT_MARK_SPAWN,
    /* The document does not follow these, and they are not saved: */
    PT_MARK_ENTRANCE,
    PT_MARK_TARGET,
    PT_MARK_LINK,
    PT_MARK_NAMED, /* anything that has a name, by which a link may lead to it */
} PtMarkKind;

#define PT_N_END_MARKS 2 /* the start and the goal */

/* A start or a goal that Pathtide has suggested, since neither the source nor the user chose one.
 * Checks ignore it. */
typedef struct {
    const char *place;    /* spelled as in checks.h; NULL for none. Moving the marker chooses it */
    gboolean left_source; /* the source had one, and has it no more */
} PtStandIn;

/* A level's artwork as one picture, in a web page, which has no source to paint it from. */
typedef struct {
    const char *path; /* interned; NULL for none */
    PtRect area;      /* that it covers, in world units */
} PtFlatArtwork;

typedef struct {
    char *title; /* or NULL */
    PtWorld *world;
    PtPlace start; /* or PT_NO_PLACE */
    GArray *goals; /* PtPlace; may be empty */
    PtSearchOptions options;
    PtComparisonSetup compared; /* of the Compare view */
    PtChecks checks;
    PtStoryboard storyboard;
    PtLesson *lesson; /* or NULL */
    const char
        *lesson_error; /* why the file's lesson is only among the extras; interned, or NULL */
    PtCrowd *crowd;
    char *crowd_error;          /* why the file's agents are only among the extras; or NULL */
    PtSource *source;           /* NULL unless imported */
    PtFlatArtwork flat_artwork; /* not saved */
    /* These decide which pictures may go into an export; see pt_document_may_use(). Interned or
     * NULL: */
    const char *opened_from;    /* the absolute path of the file that it was read from */
    const char *chosen_picture; /* that the user has picked */
    gboolean is_trusted;        /* the user has agreed to all of them */
    PtStandIn stand_ins[2];     /* for the start and the goal */
    /* Of a document that pt_document_as_shipped() has made; not saved: */
    gboolean is_shipped;
    const char *edits_left_out; /* see pt_document_sum_up_edits(); interned, or NULL */
    char *imported_from; /* the absolute path of the file that it was read from, unless native */
    /* Of typed text: the name of its reading, and that in translated words. Interned or NULL; not
     * saved. */
    const char *read_as, *reading;
    gboolean goals_changed; /* by a flag: see PtQuery. Neither is saved */
    /* The file's unknown keys, as JSON objects, or NULL: */
    char *extras;
    char *search_extras;
} PtDocument;

/* No start, no goal, and the default options. */
PtDocument *pt_document_new(const PtWorld *world);

/* A generated world with its start and goal; NULL if the size is refused. */
PtDocument *pt_document_generate(const PtGenerator *generator, gint64 width, gint64 height,
                                 guint32 seed, GError **error);

/* Cheap, since the world is shared: a snapshot for another thread. */
PtDocument *pt_document_copy(const PtDocument *document);

void pt_document_free(PtDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtDocument, pt_document_free)

/* Replaces every goal. */
void pt_document_set_goal(PtDocument *document, PtPlace goal);

/* Whether the start, or the goal, is missing or only a stand-in. */
gboolean pt_document_lacks_marker(const PtDocument *document, PtMarkKind kind);

/* Makes the marker a stand-in where it is now. */
void pt_document_doubt_marker(PtDocument *document, PtMarkKind kind);

/* Gives a missing start or goal a place worth watching, if the world has any. With a source, that
 * is a stand-in. Without one, a start that has no goal is left alone. */
void pt_document_suggest_endpoints(PtDocument *document);

/* Pointers to the start, the goals and every place that the agents name, in an array that the
 * caller frees. They may be written to. */
GPtrArray *pt_document_list_places(PtDocument *document);

/* Replaces the world. The start and goals keep their coordinates or names; those that are no
 * longer there are suggested anew. So do agents, which are dropped with their places. */
void pt_document_replace_world(PtDocument *document, const PtWorld *world);

/* A new document with the world, start, goals and agents of `other`, and the rest of `document`. */
PtDocument *pt_document_take_world(const PtDocument *document, const PtDocument *other);

/* Resets the settings that suit one kind of world and may be refused by another. */
void pt_document_forget_world_settings(PtDocument *document);

/* The query borrows from the document. FALSE if the start or the goal is missing. */
gboolean pt_document_get_query(const PtDocument *document, PtQuery *query, GError **error);

/* The same for a search that may have no goal. */
gboolean pt_document_get_open_query(const PtDocument *document, PtQuery *query, GError **error);

/* The index of `place` among the goals, or -1. */
int pt_document_find_goal(const PtDocument *document, PtPlace place);

/* Adds agents on random free places, by the crowd's seed. They chase the target if all others do,
 * or if an imported level has a player and no agents. They share the goal if others do or with
 * `to_goal`. Otherwise each gets its own goal. Agents with a shared aim start in the player's
 * region, even if that does not lead to their aim. FALSE, adding none, if there is not enough room.
 */
gboolean pt_document_scatter(PtDocument *document, guint count, gboolean to_goal, GError **error);

/* As PtPlace and nearest first, the places that lead to the hubs and, if `both_ways`, that those
 * lead to, with no key needed. It stops at about `enough`. The caller frees it. */
GArray *pt_space_list_region(const PtSpace *space, const PtPlace *hubs, guint n_hubs,
                             gboolean both_ways, guint enough);

/* How the document differs from its source file, which is what the game ships, as in "3 cells and
 * the goal". NULL if it does not, or has no source. Settings, expectations and added agents do not
 * count. The caller frees it. */
char *pt_document_sum_up_edits(const PtDocument *document);

/* A new document without the edits. NULL if a platformer cannot be baked. */
PtDocument *pt_document_as_shipped(const PtDocument *document, PtCancel *cancel, GError **error);
