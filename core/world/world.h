/* A world is the data that the user edits. It is reference counted, and immutable while it is
 * shared: a reference is a snapshot that any thread may read, and its address names a revision. */
#pragma once

#include "core/base/words.h"
#include "core/world/legend.h"
#include "core/world/types.h"

typedef struct PtWorld PtWorld;
typedef struct PtSpace PtSpace;

/* What a kind of world can do. Code outside a kind's own files asks for these, never for the kind.
 */
typedef enum {
    PT_WORLD_CELLS = 1 << 0,    /* its places tile the plane, and have whole coordinates */
    PT_WORLD_NETWORK = 1 << 1,  /* its nodes and edges are drawn, named and edited one by one */
    PT_WORLD_BAKED = 1 << 2,    /* its places are derived from a design; an edit renumbers them */
    PT_WORLD_TIMED = 1 << 3,    /* its costs are seconds */
    PT_WORLD_PLAYABLE = 1 << 4, /* a player can run through it, chased by enemies */
    PT_WORLD_TYPED_ESTIMATES = 1 << 5, /* each place may have its own h */
} PtWorldTraits;

/* How a world differs from an earlier one. */
typedef enum {
    PT_SAME_PLACES,  /* the same places and edges, by the same numbers */
    PT_OTHER_PLACES, /* some were added or removed */
    PT_OTHER_WORLD,
} PtWorldChange;

/* The cells of a world with PT_WORLD_CELLS. Places are numbered row by row. */
typedef struct {
    int columns, rows;
    PtCell origin; /* the coordinates of the first cell */
    PtOutline outline;
    PtMoves moves;
    int agent_size;        /* as set, in cells a side */
    gboolean is_staggered; /* so `agent_size` does not apply */
    const PtLegend *legend;
    const guint8 *terrains; /* each place's index in the legend */
} PtCells;

/* Whether a character can stand at a place. A marker may be put where it cannot. */
typedef enum {
    PT_SUPPORT_FIRM,
    PT_SUPPORT_IN_AIR,
    PT_SUPPORT_IN_SOLID,
} PtSupport;

typedef struct {
    PtWorldTraits traits;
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
    PtPlace (*carry_place)(const PtWorld *world, PtPlace place, const PtWorld *other);
    gboolean (*suggest_endpoints)(const PtWorld *world, PtPlace *start, PtPlace *goal);
    PtSpace *(*new_space)(const PtWorld *world, const char *neighbours, GError **error);
    /* The rest may be NULL. See the functions of the same names. */
    PtPlace (*parse_marker)(PtWorld **world, const char *text, GError **error);
    PtWorldChange (*compare)(const PtWorld *before, const PtWorld *after);
    guint64 (*weigh_edges)(const PtWorld *world);
    PtCells (*get_cells)(const PtWorld *world);
    void (*set_movement)(PtWorld *world, PtMoves moves, int agent_size);
    void (*set_blocked)(PtWorld **world, const PtWorld *original, PtPlace place, gboolean blocked);
    const char *(*get_id)(const PtWorld *world, PtPlace place);
    PtPoint (*get_coordinates)(const PtWorld *world, PtPlace place);
    PtPlace (*find_coordinates)(const PtWorld *world, PtPoint at);
    PtSupport (*get_support)(const PtWorld *world, PtPlace place);
    gboolean (*is_undirected)(const PtWorld *world);
    double (*get_estimate)(const PtWorld *world, PtPlace place); /* as typed, or NAN */
    GPtrArray *(*list_cost_attributes)(const PtWorld *world);
    const char *(*get_picture)(const PtWorld *world);
    const char *(*get_cost_attribute)(const PtWorld *world);
} PtWorldClass;

struct PtWorld {
    const PtWorldClass *klass;
    gatomicrefcount references;
    char *extras; /* the file's unknown keys, as a JSON object, or NULL */
};

/* Whether the world has any of `traits`. */
static inline gboolean pt_world_has(const PtWorld *world, PtWorldTraits traits)
{
    return (world->klass->traits & traits) != 0;
}

/* Each layer above this one has a table for each kind, which starts with a pointer to its class.
 * Finds the world's among `tables`, which end with NULL. Returns NULL if there is none. */
gconstpointer pt_world_find_table(const PtWorld *world, const void *const *tables);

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

/* `before` may be NULL. */
PtWorldChange pt_world_compare(const PtWorld *before, const PtWorld *after);

/* The work of searching its stored edges, counted in places. It is 0 if edges are implied. */
#define PT_EDGE_WEIGHT 4 /* of one edge of a graph */
guint64 pt_world_weigh_edges(const PtWorld *world);

/* For a world without PT_WORLD_CELLS, an agent size of 1 and nothing else. */
PtCells pt_world_get_cells(const PtWorld *world);

/* The cells that an agent really covers on a side. */
int pt_world_get_agent_size(const PtWorld *world);

/* Does nothing to a world without cells. `*world` may be replaced by a copy. */
void pt_world_set_movement(PtWorld **world, PtMoves moves, int agent_size);

/* A new reference to the world, or to a copy with that agent size. */
PtWorld *pt_world_with_agent_size(const PtWorld *world, int size);

/* Both count from the first cell, whatever the origin. Off the map there is PT_NO_PLACE. */
static inline PtCell pt_cells_locate(const PtCells *cells, PtPlace place)
{
    return (PtCell){(int)(place % cells->columns), (int)(place / cells->columns)};
}

static inline PtPlace pt_cells_get_place(const PtCells *cells, PtCell cell)
{
    const gboolean is_inside =
        cell.x >= 0 && cell.y >= 0 && cell.x < cells->columns && cell.y < cells->rows;
    return is_inside ? (PtPlace)cell.y * cells->columns + cell.x : PT_NO_PLACE;
}

/* NULL in a world without cells. */
static inline const PtTerrain *pt_cells_get_terrain(const PtCells *cells, PtPlace place)
{
    return cells->legend ? &cells->legend->terrains[cells->terrains[place]] : NULL;
}

/* Gives the place back its terrain in `original`, if that agrees with `blocked`; `original` may be
 * NULL. `*world` may be replaced by a copy. A baked world is not changed. */
void pt_world_set_blocked(PtWorld **world, const PtWorld *original, PtPlace place,
                          gboolean blocked);

/* Files name a place by its id or, where that is NULL, by its coordinates. */
const char *pt_world_get_id(const PtWorld *world, PtPlace place);
PtPoint pt_world_get_coordinates(const PtWorld *world, PtPlace place);
PtPlace pt_world_find_coordinates(const PtWorld *world, PtPoint at); /* or PT_NO_PLACE */

/* Each place + 1 by its id, which the caller frees; or NULL if places have no ids. */
GHashTable *pt_world_index_ids(const PtWorld *world);

PtSupport pt_world_get_support(const PtWorld *world, PtPlace place);

/* Whether every edge is known to go both ways. */
gboolean pt_world_is_undirected(const PtWorld *world);

/* The interned names from which costs can be taken. The caller frees the array, which is NULL
 * unless the world is an imported graph. */
GPtrArray *pt_world_list_cost_attributes(const PtWorld *world);

/* Each is borrowed, and NULL if the world has none: its terrains, the absolute path of its
 * background picture, and the attribute of the imported file that its costs came from. */
const PtLegend *pt_world_get_legend(const PtWorld *world);
const char *pt_world_get_picture(const PtWorld *world);
const char *pt_world_get_cost_attribute(const PtWorld *world);
