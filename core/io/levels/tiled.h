/* The parts of the Tiled importer. */
#pragma once

#include "core/io/levels/tile-map.h"

#define PT_TILED_WITHOUT_FLIPS 0x0FFFFFFFU

typedef struct {
    guint32 first; /* tile id */
    json_t *json;
    char *path;        /* of the file that holds it */
    GHashTable *tiles; /* the json of those that have some, by their id within it */
} PtTileset;

typedef struct {
    PtTileMap *map;
    GArray *tilesets;   /* PtTileset */
    GHashTable *traits; /* by tile id: its class and properties, as in PtTileObject */
    json_t *templates;  /* by path */
    PtPoint tile;       /* its size in pixels */
    gboolean infinite, isometric;
} PtTiled;

/* What a layer passes on to all that is in it. */
typedef struct {
    PtPoint offset; /* in pixels */
    double opacity; /* 0 if it is hidden, or no artwork is wanted */
    guint32 tint;
    gboolean blocks; /* the layer or a group above it says so */
} PtTiledLook;

/* tiled-xml.c. A map, a tileset or a template in either syntax, in the shape of Tiled's JSON; but
 * from XML, numbers are text. The caller owns it. */
json_t *pt_tiled_parse(const PtInput *input, GError **error);

/* tiled-data.c. The `count` tile ids of a layer or of one of its chunks, which the caller frees. */
guint32 *pt_tiled_decode(const json_t *layer, const json_t *data, gsize count, GError **error);

/* tiled-sets.c */
PtTiled pt_tiled_new(PtTileMap *map);
void pt_tiled_clear(PtTiled *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtTiled, pt_tiled_clear)

gboolean pt_tiled_read_tileset(PtTiled *self, json_t *entry, GError **error);

/* NULL if there is none. `id` may have flips. */
const PtTileset *pt_tiled_find_tileset(const PtTiled *self, guint32 id);
const GPtrArray *pt_tiled_get_traits(const PtTiled *self, guint32 id);

const char *pt_tiled_get_class(const json_t *object);
void pt_tiled_add_properties(GPtrArray *traits, const json_t *object);

/* tiled-art.c. The sprite of a tile at its own size, not yet placed; and the shift that its tileset
 * asks for. FALSE if it has no picture. */
gboolean pt_tiled_find_sprite(const PtTiled *self, guint32 id, const PtTiledLook *look,
                              PtSprite *sprite, PtPoint *shift);

typedef struct {
    PtPoint middle; /* of its cell */
    guint32 id;
} PtTiledPlacement;

/* Sorts `placements`. `order` is the map's "renderorder". */
void pt_tiled_draw_tiles(const PtTiled *self, GArray *placements, const char *order,
                         const PtTiledLook *look);
/* Notes the pictures of a tileset or a layer that is in the file `from`. */
void pt_tiled_name_pictures(const PtTiled *self, const char *from, const json_t *owner);

void pt_tiled_draw_image_layer(const PtTiled *self, const json_t *layer, const PtTiledLook *look);

/* tiled-objects.c */
gboolean pt_tiled_read_objects(PtTiled *self, const json_t *layer, const char *name,
                               const PtTiledLook *look, GError **error);
