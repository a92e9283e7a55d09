/* The parts of the Unity importer. Unity's y is upward, so each is negated as it is read. */
#pragma once

#include "core/io/levels/things.h"
#include "core/io/levels/unity/yaml.h"

#define PT_UNITY_UNIT 100.0 /* pixels */

/* One of a file's objects: a game object, a component, an asset or an instance of a prefab. */
typedef struct {
    guint64 id;
    gboolean is_stripped; /* it only stands for an object in an instance */
    PtYaml body;          /* whose key is its type */
} PtUnityRecord;

typedef struct {
    const char *path;
    GArray *records;
    gboolean is_unfolding;
    struct PtUnityObject *root; /* of the instance that all tiles share; or NULL */
} PtUnityFile;

/* A record in one instance, with that instance's changes. */
typedef struct PtUnityObject {
    guint64 id;   /* first, since it is its own key */
    guint64 salt; /* turns an id in its file into one in the scene */
    PtYaml body;
    guint number;       /* from 1 */
    guint depth;        /* the instances that it is a part of */
    guint thing;        /* of a game object that has been visited */
    const char *prefab; /* the path of that of which it is the root; or NULL */
    gboolean is_removed;
    struct PtUnityObject *owner;      /* a component's game object */
    struct PtUnityObject *components; /* these two are chained by `next` */
    struct PtUnityObject *children;
    struct PtUnityObject *next;
} PtUnityObject;

typedef struct {
    PtTileMap *map;
    PtThings *things;
    char *root; /* the project's folder; or NULL */
    PtYamlStore store;
    GHashTable *guids;   /* the path of each; NULL until one is looked for */
    GHashTable *files;   /* PtUnityFile, by path */
    GHashTable *metas;   /* PtYaml, by the path of the picture */
    GHashTable *sprites; /* PtUnitySprite, by guid and id */
    GHashTable *told;    /* the gaps that have been noted */
    GPtrArray *objects;
    GHashTable *by_id;
    GArray *layers;     /* PtUnityPlace: those with a tilemap */
    GArray *references; /* objects.c's */
    guint32 masks[32];  /* the layers that each collides with */
    gboolean has_gravity;
    guint n_visited, n_tiles;
    gsize n_copied; /* nodes, for the changes of instances */
} PtUnity;

static inline gboolean pt_unity_is(const PtUnityObject *object, const char *type)
{
    return g_str_equal(object->body.key, type);
}

/* project.c. The path of the asset that a reference is to; or NULL. */
const char *pt_unity_locate(PtUnity *self, const PtYaml *reference);

/* `self` owns each. */
PtUnityFile *pt_unity_parse(PtUnity *self, const PtInput *input, GError **error);
PtUnityFile *pt_unity_open(PtUnity *self, const char *path, GError **error);
void pt_unity_file_free(gpointer file);

/* The body of the asset that a reference is to; or NULL. */
const PtYaml *pt_unity_follow(PtUnity *self, const PtYaml *reference);

/* Takes the physics layers and the gravity. */
void pt_unity_read_project(PtUnity *self);

static inline guint64 pt_unity_get_id(const PtYaml *reference)
{
    return (guint64)g_ascii_strtoll(pt_yaml_text(reference, "fileID"), NULL, 10) & G_MAXINT64;
}

/* prefabs.c. Makes the objects of a file and of its instances, below a game object that `self`
 * owns. */
PtUnityObject *pt_unity_unfold(PtUnity *self, PtUnityFile *file, GError **error);

/* NULL without an error if it is missing, which is noted of the object called `name`. */
PtUnityFile *pt_unity_open_prefab(PtUnity *self, const PtYaml *reference, const char *name,
                                  GError **error);

/* The object of the scene that a reference in `from` is to; or NULL. */
PtUnityObject *pt_unity_resolve(const PtUnity *self, const PtUnityObject *from,
                                const PtYaml *reference);

/* overrides.c. Sets what a path such as "m_Tiles.Array.data[2].first.x" names. A reference within
 * the scene is a scalar, its id. Returns FALSE once too much has been copied. */
gboolean pt_unity_override(PtUnity *self, PtUnityObject *object, const char *path, PtYaml value);

/* objects.c. What a game object passes on to its children. */
typedef struct {
    PtTransform frame;
    double z;
    const PtUnityObject *object;
    const PtUnityObject *body; /* the nearest with a rigid body; or NULL */
    gboolean moves;            /* that is not a part of the scenery */
    const PtYaml *grid;
    guint thing, depth;
    guint n_instances; /* that its file is a part of */
    gboolean is_tile;  /* so its child stands where the tile is */
} PtUnityPlace;

typedef struct {
    guint thing;
    const char *key;
    const PtUnityObject *to;
} PtUnityReference;

gboolean pt_unity_visit_children(PtUnity *self, const PtUnityPlace *place, GError **error);

/* Once all have been visited, adds what scripts refer to to the things' settings. */
void pt_unity_add_references(const PtUnity *self);

/* The body of its first component of that type that is enabled; or NULL. */
const PtYaml *pt_unity_get_component(const PtUnityObject *object, const char *type);

/* colliders.c. A vector of Unity's, in pixels. */
static inline PtPoint pt_unity_to_pixels(PtPoint units)
{
    return (PtPoint){units.x * PT_UNITY_UNIT, -units.y * PT_UNITY_UNIT};
}

/* Without its shapes. */
PtCollider pt_unity_describe_collider(const PtUnityPlace *place, const PtYaml *component);

/* Does nothing for a component that is not a collider with shapes of its own. */
void pt_unity_add_collider(PtUnity *self, const PtUnityPlace *place, const PtYaml *component);

/* A list of {x, y}. */
void pt_unity_add_path(PtPolygons *shapes, const PtTransform *frame, const PtYaml *points,
                       gboolean closed);

/* sprites.c */
typedef struct {
    const char *path;
    PtRect area;           /* of the picture; of no width if that cannot be read */
    PtTransform frame;     /* from its pixels, about its middle, to those about its pivot */
    const PtYaml *outline; /* its physics shape; or NULL */
} PtUnitySprite;

/* `self` owns it. NULL if the reference is to none of the project's. */
const PtUnitySprite *pt_unity_find_sprite(PtUnity *self, const PtYaml *reference);

/* About its pivot. The artwork must be wanted. */
PtSprite pt_unity_make_sprite(PtUnity *self, const PtUnitySprite *sprite, guint32 tint);

/* What collides, about its pivot, which the caller owns; NULL if that cannot be told. */
PtPolygons *pt_unity_outline_sprite(PtUnity *self, const PtUnitySprite *sprite);

guint32 pt_unity_to_tint(const PtYaml *colour);
PtSpriteRank pt_unity_get_rank(const PtUnityPlace *place, const PtYaml *renderer);
void pt_unity_draw(PtUnity *self, const PtUnityPlace *place, const PtYaml *renderer);

/* tiles.c. Keeps a tilemap for later, and visits the prefabs that its tiles stand for. */
gboolean pt_unity_gather_layer(PtUnity *self, const PtUnityPlace *place, GError **error);
void pt_unity_read_layers(PtUnity *self);
