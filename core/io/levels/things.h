/* The scene of a game engine, as a tree of placed things with colliders. An importer fills it in,
 * asks which physics layers stop the player, reads its layers of tiles, and then has the things
 * added to the map. Lengths are pixels, with y downward. */
#pragma once

#include "core/io/levels/tile-map.h"

#define PT_MOST_THINGS 2000000 /* once every instance has been unfolded */
#define PT_DEEPEST_THING 200

typedef enum {
    PT_THING_PLAIN, /* it may be no more than a folder */
    PT_THING_MARKER,
    PT_THING_BODY,
    PT_THING_CHARACTER,
} PtThingKind;

/* Strings are the importer's, and outlive the tree. */
typedef struct {
    guint parent; /* an earlier one; the first thing is the scene, and its own parent */
    PtThingKind kind;
    const char *name;
    const char *file; /* the path of the scene or prefab of which it is an instance; or NULL */
    guint depth;      /* the instances that it is a part of */
    PtPoint origin;
    guint32 mask;    /* of a character: the physics layers that stop it */
    int side_votes;  /* that count if it is the player */
    GPtrArray *tags; /* its groups, tags and scripts, as strings that it owns; or NULL */
    GPtrArray
        *settings; /* see PtTileObject; or NULL. "name=@3" refers to the thing of that index */
    gboolean is_referred_to;
    GArray *route;    /* PtPoint: where its origin goes, in order; or NULL */
    gboolean is_path; /* it stays, and the middles of the colliders in it go there */
} PtThing;

typedef enum {
    PT_COLLIDER_STATIC,
    PT_COLLIDER_MOVING,
    PT_COLLIDER_TRIGGER,
    PT_COLLIDER_FLOOR, /* a navigation mesh */
} PtColliderKind;

typedef struct {
    guint thing;
    PtColliderKind kind;
    PtPolygons *shapes; /* NULL if they could not be read */
    PtTransform frame;
    guint32 layers;
    gboolean is_one_way;
    gboolean is_endless; /* its shapes are to be scaled until they reach across the map */
} PtCollider;

/* A sprite covers those of a lower rank. The fields count in this order. */
typedef struct {
    int z;
    guint turn;
    float y;
} PtSpriteRank;

typedef struct {
    PtTileMap *map;
    GArray *all;                 /* PtThing */
    GArray *colliders;           /* PtCollider */
    GArray *ranks;               /* PtSpriteRank, for each of the artwork's sprites */
    GArray *guesses;             /* things-roles.c's, once pt_things_survey() has made them */
    const char *layer_names[32]; /* of the physics layers; each may be NULL */
    guint32 mask;                /* the layers that stop the player */
    guint player;                /* 0 if no character is known to be it */
    gboolean knows_player;       /* so the mask is no guess */
    gboolean names_paths;        /* the engine names a thing by its path from the root */
} PtThings;

PtThings pt_things_new(PtTileMap *map);
void pt_things_clear(PtThings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtThings, pt_things_clear)

static inline PtThing *pt_things_get(const PtThings *self, guint index)
{
    return &g_array_index(self->all, PtThing, index);
}

/* Each takes what its argument holds. The first returns the index. */
guint pt_things_add(PtThings *self, const PtThing *thing);
void pt_things_add_collider(PtThings *self, const PtCollider *collider);
void pt_thing_add_tag(PtThing *thing, char *tag);
void pt_thing_add_stop(PtThing *thing, PtPoint stop);

/* For the importer that has visited `n_visited` nodes, and is now `depth` below the root. */
gboolean pt_things_check_size(const PtThings *self, guint n_visited, guint depth, GError **error);

/* The artwork must be wanted. */
void pt_things_draw(PtThings *self, PtSprite sprite, const PtTransform *frame, PtSpriteRank rank);

/* The feature of a layer of tiles or of a thing for its colliders on these physics layers. */
PtFeature *pt_things_get_solid(const PtThings *self, const char *owner, guint32 layers,
                               gboolean is_one_way);

/* Lays the map out by the tiles of one of its layers, unless that has been done. */
void pt_things_lay_out(const PtThings *self, PtLattice tiles, const PtTransform *frame);

/* Adds the things and their colliders to the map, and finishes that. */
PtDocument *pt_things_finish(PtThings *self, const PtFormat *format, GError **error);

/* things-roles.c. What a thing is taken for. */
typedef struct {
    const char *kind;  /* its name without a number; interned */
    const char *role;  /* that its names suggest; or NULL */
    gboolean has_role; /* that one, or else it is a key or a link by its settings */
    gboolean is_placed;
    guint owner; /* itself, or the thing with a role of which it is a part */
} PtThingGuess;

/* Makes the guesses and finds the player. That sets the mask, and adds to the map's votes. */
void pt_things_survey(PtThings *self);

static inline PtThingGuess *pt_things_get_guess(const PtThings *self, guint index)
{
    return &g_array_index(self->guesses, PtThingGuess, index);
}

/* things-objects.c */
void pt_things_add_objects(PtThings *self);
