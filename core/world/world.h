/* A world is the data that the user edits. It is reference counted, and immutable while it is
 * shared: a reference is a snapshot that any thread may read, and its address names a revision. */
#pragma once

#include "core/base/words.h"
#include "core/world/types.h"

typedef struct PtWorld PtWorld;
typedef struct PtSpace PtSpace;

typedef struct {
    const char *kind; /* as in the document */
    const char *noun; /* what a place is called: "cell" */
    PtWorld *(*copy)(const PtWorld *world);
    void (*clear)(PtWorld *world);
    guint32 (*count_places)(const PtWorld *world);
    gboolean (*is_blocked)(const PtWorld *world, PtPlace place);
    PtPoint (*get_position)(const PtWorld *world, PtPlace place);
    PtRect (*get_bounds)(const PtWorld *world);
    char *(*describe)(const PtWorld *world);
    char *(*name_place)(const PtWorld *world, PtPlace place);
    char *(*describe_place)(const PtWorld *world, PtPlace place);
    PtPlace (*parse_place)(const PtWorld *world, const char *text, GError **error);
    PtPlace (*parse_marker)(PtWorld **world, const char *text, GError **error); /* or NULL */
    PtPlace (*carry_place)(const PtWorld *world, PtPlace place, const PtWorld *other);
    gboolean (*suggest_endpoints)(const PtWorld *world, PtPlace *start, PtPlace *goal);
    PtSpace *(*new_space)(const PtWorld *world, const char *neighbours, GError **error);
} PtWorldClass;

struct PtWorld {
    const PtWorldClass *klass;
    gatomicrefcount references;
    char *extras; /* keys of the file that mean nothing here, as a JSON object, or NULL */
};

/* For a world kind's constructor: `size` zeroed bytes that start with a PtWorld. */
gpointer pt_world_alloc(const PtWorldClass *klass, gsize size);

PtWorld *pt_world_ref(const PtWorld *world);
void pt_world_unref(PtWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtWorld, pt_world_unref)

/* Makes `*world` safe to change, by replacing it with a copy if anyone else holds it. */
void pt_world_unshare(PtWorld **world);

guint32 pt_world_count_places(const PtWorld *world);
gboolean pt_world_is_blocked(const PtWorld *world, PtPlace place);

/* The middle of a place. */
PtPoint pt_world_get_position(const PtWorld *world, PtPlace place);
PtRect pt_world_get_bounds(const PtWorld *world);

/* "Grid 22 × 15 · 4-way". The caller frees it. */
char *pt_world_describe(const PtWorld *world);

/* "(3, 7)". The caller frees it. */
char *pt_world_name_place(const PtWorld *world, PtPlace place);

/* What is there, as in "Forest, cost 4"; "" for nothing special. The caller frees it. */
char *pt_world_describe_place(const PtWorld *world, PtPlace place);

/* Reads a place as typed on the command line; PT_NO_PLACE and an error if there is none such. */
PtPlace pt_world_parse_place(const PtWorld *world, const char *text, GError **error);

/* The same for a start or a goal. A platformer gains a place for one in mid-air, so `*world` may be
 * replaced by a copy, in which all other places are as they were. */
PtPlace pt_world_parse_marker(PtWorld **world, const char *text, GError **error);

/* The place of `other` with the same coordinates or name, or PT_NO_PLACE. */
PtPlace pt_world_carry_place(const PtWorld *world, PtPlace place, const PtWorld *other);

/* Picks a start and a goal that make a search worth watching. FALSE if every place is blocked. */
gboolean pt_world_suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal);

/* "20 cells", or "1 node". */
PtWords pt_world_say_count(const PtWorld *world, guint count);
