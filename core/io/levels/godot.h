/* The parts of the Godot importer. */
#pragma once

#include "core/io/levels/godot-text.h"
#include "core/io/levels/tile-map.h"

/* godot-tiles.c */
typedef struct {
    PtInput *own_file; /* NULL if the scene holds it */
    const PtInput *file;
    GPtrArray *sections; /* of that file */
    const PtGodotSection *section;
    PtPoint tile; /* its size in pixels */
    PtTiling tiling;
    double overlap;     /* see pt_tile_map_lay_out() */
    GHashTable *traits; /* by "source/x:y/alternative": what it is, as in PtTileObject */
    gboolean collides;  /* some tile does */
} PtGodotTileSet;

PtGodotTileSet *pt_godot_tile_set_open(PtTileMap *map, GPtrArray *scene, const char *reference,
                                       GError **error);
void pt_godot_tile_set_free(PtGodotTileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtGodotTileSet, pt_godot_tile_set_free)

typedef struct {
    guint16 source, x, y;
    guint16 alternative; /* with transforms in its top bits */
} PtGodotTile;

/* NULL if it has none. */
const GPtrArray *pt_godot_get_traits(const PtGodotTileSet *set, PtGodotTile tile);

/* Its middle is measured from its cell's. FALSE if it has no picture. */
gboolean pt_godot_find_sprite(PtTileMap *map, const PtGodotTileSet *set, PtGodotTile tile,
                              PtSprite *sprite);

/* godot-nodes.c. Where a node's own (0, 0), (1, 0) and (0, 1) lead in the scene. */
typedef struct {
    PtPoint origin, across, down;
} PtGodotFrame;

typedef struct {
    const PtGodotSection *section;
    char *name, *type;
    guint parent; /* its index; the root's is its own */
    PtGodotFrame frame;
    gboolean visible;
} PtGodotNode;

/* PtGodotNode, parents first. The caller frees the array. */
GArray *pt_godot_list_nodes(const GPtrArray *scene);

/* Markers, instances of other scenes, and the shapes of static bodies. */
void pt_godot_add_objects(PtTileMap *map, const GPtrArray *scene, const GArray *nodes);
