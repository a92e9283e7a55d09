/* A platformer as a world: a design, and the graph baked from it. It is never edited; a changed
 * design is baked into a new one. A move's edge id is its link's index, and its cost is seconds.
 * Its places are its nodes, and after them its spots. */
#pragma once

#include "core/world/platformer/buckets.h"
#include "core/world/platformer/links.h"
#include "core/world/platformer/motion.h"
#include "core/world/world.h"

/* The fault of a level without nodes, as the start of a message. */
const char *pt_nowhere_to_stand(void);

/* The place of a marker that is not on the ground. No link leads to it: a start there falls to its
 * landing, and a goal there is reached at a node from which a flight touches it. */
typedef struct {
    PtPoint position;
    PtPlace landing;     /* PT_NO_PLACE if it is blocked, or over a pit */
    gboolean is_blocked; /* the body fits nowhere around it */
} PtSpot;

typedef struct {
    PtWorld world;
    PtWorld *original; /* that it borrows all but its pins and spots from; or NULL */
    PtDesign *design;
    PtRect extent;
    PtObstacles obstacles;
    PtSurfaces surfaces;
    PtPlatformLinks links;
    PtBuckets buckets;
    GHashTable *pins; /* PtPoint by place; see pt_platformer_pin() */
    GArray *spots;    /* PtSpot */
    double seconds;   /* that baking took */
} PtPlatformer;

extern const PtWorldClass pt_platformer_class;

/* Copies the design. NULL if it is past a limit, or with PT_ERROR_CANCELLED, which a deadline
 * gives too. */
PtWorld *pt_platformer_bake(const PtDesign *design, PtBakeControl control, GError **error);

/* The same object, or NULL if it is another kind of world. */
const PtPlatformer *pt_world_as_platformer(const PtWorld *world);

static inline PtLookup pt_platformer_look_up(const PtPlatformer *self, PtPoint position)
{
    return pt_buckets_look_up(&self->buckets, &self->surfaces, position);
}

/* The place for a marker: a node where the character stands at the position, or else a spot. Either
 * remembers the position, so that markers do not creep from one baking to the next. Only while no
 * other thread has the level. PT_NO_PLACE if there are no nodes. */
PtPlace pt_platformer_pin(const PtPlatformer *self, PtPoint position);

/* What that would return, but PT_NO_PLACE instead of a new spot. */
PtPlace pt_platformer_find_pin(const PtPlatformer *self, PtPoint position);

/* NULL for a node. */
static inline const PtSpot *pt_platformer_get_spot(const PtPlatformer *self, PtPlace place)
{
    const guint n_nodes = self->surfaces.nodes->len;
    return place < n_nodes ? NULL : &g_array_index(self->spots, PtSpot, place - n_nodes);
}

/* The node itself, or a spot's landing; failing that, the nearest node. */
PtPlace pt_platformer_find_node(const PtPlatformer *self, PtPlace place);

/* That position, or else the node's own. */
PtPoint pt_platformer_get_pin(const PtPlatformer *self, PtPlace place);

/* Reads "3.5,7", with or without brackets. */
gboolean pt_platformer_parse_position(const char *text, PtPoint *position, GError **error);

/* PT_NO_EDGE if there is none. */
PtEdgeId pt_platformer_find_link(const PtPlatformer *self, PtPlace from, PtPlace to);

PtMotion pt_platformer_get_motion(const PtPlatformer *self, PtEdgeId link);

static inline PtPoint pt_platformer_locate(const PtPlatformer *self, PtPlace place)
{
    const PtSpot *spot = pt_platformer_get_spot(self, place);
    return spot ? spot->position : pt_surfaces_node(&self->surfaces, place)->position;
}

static inline const PtPlatformLink *pt_platformer_link(const PtPlatformer *self, PtEdgeId link)
{
    return &g_array_index(self->links.all, PtPlatformLink, link);
}

/* Whether the node is on a ladder, and on no floor. */
static inline gboolean pt_platformer_is_rung(const PtPlatformer *self, PtPlace place)
{
    return !pt_platformer_get_spot(self, place) &&
           pt_surfaces_get(&self->surfaces, pt_surfaces_node(&self->surfaces, place)->surface)
                   ->kind == PT_SURFACE_LADDER;
}

/* platformer-space.c; use pt_space_new(). */
PtSpace *pt_platformer_space_new(const PtWorld *world, const char *neighbours, GError **error);

/* How a position that a designer gives relates to the places where the character can be. The
 * character touches a position while its body's box holds it.
 *
 * A node on a surface from which the character touches the position without jumping; or
 * PT_NO_PLACE. */
PtPlace pt_platformer_find_footing(const PtPlatformer *platformer, PtPoint position);

/* For a position that has no footing. */
PtSpot pt_platformer_survey_spot(const PtPlatformer *platformer, PtPoint position);

/* Appends a PtPlace for each surface from which one jump, fall or drop touches the position, the
 * nearest first. */
void pt_platformer_list_takeoffs(const PtPlatformer *platformer, PtPoint position, GArray *nodes);

/* The same for a thing that is touched at any of a few positions, which lie close together. */
void pt_platformer_list_takeoffs_around(const PtPlatformer *platformer, const PtPoint *positions,
                                        guint count, GArray *nodes);

/* A node in mid-air, at the lowest point from which the head touches the position. */
PtPlatformNode pt_platformer_aim_at(const PtPlatformer *platformer, PtPoint position);

/* Which links pass a locked door, and at which nodes a key is picked up. Baking treats doors as
 * air, so it makes no link that jumps over one.
 *
 * Both are NULL in a level without fittings. */
typedef struct {
    PtKeys *locks; /* by link */
    PtKeys *keys;  /* by place */
} PtFittings;

/* Adds the names to the space, which is of a level. */
PtFittings pt_fittings_new(PtSpace *space);
void pt_fittings_clear(PtFittings *fittings);

/* For baking, once the buckets are filled. */
void pt_platformer_link_teleporters(PtPlatformer *platformer);

/* The node where one who is put at the position comes to rest; or PT_NO_PLACE. */
PtPlace pt_platformer_find_landing(const PtPlatformer *platformer, PtPoint position);

/* Appends the position's footing or, without one, its clear takeoffs. */
void pt_platformer_list_touches(const PtPlatformer *platformer, PtPoint position, GArray *nodes);

/* pt_platformer_list_takeoffs(), without those that have a locked door in between. */
void pt_platformer_list_clear_takeoffs(const PtPlatformer *platformer, PtPoint position,
                                       GArray *nodes);
void pt_platformer_list_clear_takeoffs_around(const PtPlatformer *platformer,
                                              const PtPoint *positions, guint count, GArray *nodes);
