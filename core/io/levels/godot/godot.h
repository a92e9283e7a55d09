/* The parts of the Godot importer. */
#pragma once

#include "core/io/levels/godot/text.h"
#include "core/io/levels/things.h"

/* The nodes of an instance are those of its scene until they are changed, so one node may be in
 * many places of a tree. */
typedef struct PtGodotNode {
    const PtGodotSection *section;
    const char *name, *type;
    const char *scene;         /* the path of that of which it is an instance; or NULL */
    const char *fault;         /* why that could not be read; or NULL */
    GPtrArray *children;       /* or NULL */
    const PtGodotFile *maker;  /* the file that may change it */
    const PtGodotFile *origin; /* the one that added it to its parent */
    gboolean owns_children;
} PtGodotNode;

typedef struct {
    PtTileMap *map;
    PtThings *things;
    char *root;             /* the folder that res:// stands for */
    gboolean has_project;   /* that holds a project.godot */
    GHashTable *files;      /* PtGodotFile, by path */
    GHashTable *faults;     /* why a file cannot be read, by its path */
    GHashTable *paths;      /* by the section of an external resource */
    GHashTable *uids;       /* the path of each; NULL until one is looked for */
    GHashTable *trees;      /* the root PtGodotNode of a file; NULL while it is being made */
    GHashTable *shapes;     /* PtPolygons, by the section or the text that gives them */
    GHashTable *told;       /* the faults that have been noted */
    GHashTable *characters; /* the section of each, by the index of its thing */
    GPtrArray *nodes;       /* all that have been made */
    GStringChunk *strings;
    GArray *layers;    /* PtGodotLayer */
    GArray *animators; /* PtGodotAnimator */
    guint n_visited, n_cells;
    guint n_open; /* scenes within one another that are being made */
} PtGodot;

/* project.c. The absolute path of an external resource, which need not exist; "" for another. */
const char *pt_godot_locate(PtGodot *self, const PtGodotSection *resource);

/* `self` owns it. An error says what is wrong with the `what`, and names it. */
const PtGodotFile *pt_godot_open(PtGodot *self, const char *path, const char *what, GError **error);

/* The section with the properties of the resource that a value names; NULL without an error if it
 * names none. */
const PtGodotSection *pt_godot_follow(PtGodot *self, PtGodotValue value, const char *what,
                                      GError **error);

/* Of a section that pt_godot_follow() has given. */
const char *pt_godot_get_type(const PtGodotSection *resource);

/* That of a scene, a resource or an imported file; or NULL. The caller frees it. */
char *pt_godot_read_uid(const char *path);

/* Takes the names of the physics layers, and the hints of a side view. */
void pt_godot_read_project(PtGodot *self);

/* The root of the project's player.tscn, for a level that has no player; or NULL. */
const PtGodotNode *pt_godot_find_player_scene(PtGodot *self);

/* tree.c. `self` owns it. */
const PtGodotNode *pt_godot_make_tree(PtGodot *self, const PtGodotFile *file, GError **error);

/* A new node, which `self` owns, for the scene that a value names. */
PtGodotNode *pt_godot_instantiate(PtGodot *self, PtGodotValue scene, GError **error);
void pt_godot_node_free(gpointer node);

/* nodes.c. What a node passes on to its children. */
typedef struct PtGodotPlace {
    PtTransform frame;
    const PtGodotNode *node;
    const struct PtGodotPlace *outer; /* only while it is visited */
    guint thing, depth;
    guint n_instances; /* that it is a part of */
    guint32 tint;      /* 0 if it is hidden, or no artwork is wanted */
    PtSpriteRank rank;
    gboolean sorts;       /* its children by their y */
    gboolean is_in_sort;  /* a node above it does */
    gboolean is_disabled; /* so its bodies are out of the physics */
    gboolean is_overlay;  /* it is on the screen, or in the distance, and not in the level */
} PtGodotPlace;

gboolean pt_godot_visit(PtGodot *self, const PtGodotNode *node, const PtGodotPlace *outer,
                        GError **error);

/* For a side view, by the script of a character. */
int pt_godot_vote_by_script(PtGodot *self, const PtGodotSection *character);

/* All that pt_things_survey() needs of a character. */
void pt_godot_describe_character(const PtGodotSection *section, PtThing *thing);

/* shapes.c. For a collision shape or polygon, whose parent is at `body`. */
void pt_godot_add_collider(PtGodot *self, const PtGodotPlace *place, const PtGodotPlace *body);
void pt_godot_add_navigation(PtGodot *self, const PtGodotPlace *place);
void pt_godot_add_polygon(PtPolygons *shapes, const PtTransform *frame, const char *points);

/* routes.c. An AnimationPlayer, with the node that its tracks start from. */
typedef struct {
    const PtGodotNode *player, *root;
    guint thing;       /* that of the root */
    PtTransform frame; /* that of the root's parent */
} PtGodotAnimator;

/* For a Path2D. */
void pt_godot_route_path(PtGodot *self, const PtGodotPlace *place);

/* Once the whole tree has been visited. */
void pt_godot_route_animations(PtGodot *self);

/* art.c. The picture that a texture shows, and the part of it. */
typedef struct {
    const char *path; /* "" for none */
    PtRect area;      /* of no width for the whole */
} PtGodotTexture;

PtGodotTexture pt_godot_find_texture(PtGodot *self, PtGodotValue value);

/* A sprite of that part, about its own middle; its width is 0 if there is no picture. */
PtSprite pt_godot_make_sprite(PtGodot *self, PtGodotTexture texture, guint32 tint, PtSprite look);

/* Notes the picture of a sprite, and draws it if it is seen. */
void pt_godot_draw(PtGodot *self, const PtGodotPlace *place);

/* tiles.c. A TileMapLayer, or one layer of a TileMap. */
typedef struct {
    PtGodotPlace place;
    const char *name, *title; /* the latter may be NULL */
    const PtGodotSection *set;
    GByteArray *bytes;
    guint header; /* bytes before the first cell */
    gboolean collides, navigates;
    PtLattice lattice;
    int layout; /* Godot's, if its coordinates are not the lattice's; otherwise 0 */
} PtGodotLayer;

/* Keeps the layers of a node for later, and visits the scenes that are painted in them. */
gboolean pt_godot_gather_layers(PtGodot *self, const PtGodotPlace *place, GError **error);
gboolean pt_godot_read_layers(PtGodot *self, GError **error);

/* tile-set.c */
typedef struct {
    guint16 source, x, y;
    guint16 alternative; /* with transforms in its top bits */
} PtGodotTile;

gboolean pt_godot_read_layout(PtGodotLayer *layer, GError **error);

/* From a cell as the layer has it saved, to one of its lattice. */
PtCell pt_godot_convert_cell(const PtGodotLayer *layer, PtCell cell);

/* Whether any of the set's physics layers is among `mask`. */
gboolean pt_godot_set_collides(const PtGodotSection *set, guint32 mask);

/* Adds its shapes, its data and its picture. */
gboolean pt_godot_fill_kind(PtGodot *self, const PtGodotLayer *layer, PtGodotTile tile,
                            PtTileKind *kind, GError **error);
