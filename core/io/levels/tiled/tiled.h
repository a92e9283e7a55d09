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
    GArray *tilesets;      /* PtTileset */
    GHashTable *traits;    /* by tile id: its class and properties, as in PtTileObject */
    GHashTable *described; /* the ids whose traits are complete */
    json_t *templates;     /* by path */
    json_t *classes;       /* the project's: the default of each member, by the class's name */
    json_t *keys;          /* has the id of each object that another names as its key */
    PtPoint tile;          /* its size in pixels */
    gboolean infinite, isometric;
} PtTiled;

/* What a layer passes on to all that is in it. */
typedef struct {
    PtPoint offset; /* in pixels */
    double opacity; /* 0 if it is hidden, or no artwork is wanted */
    guint32 tint;
    const char *role; /* that it or a group above it says that it has; or NULL */
} PtTiledLook;

/* xml.c. A map, a tileset or a template in either syntax, in the shape of Tiled's JSON; but
 * from XML, numbers are text. The caller owns it. */
json_t *pt_tiled_parse(const PtInput *input, GError **error);

/* data.c. The `count` tile ids of a layer or of one of its chunks, which the caller frees. */
guint32 *pt_tiled_decode(const json_t *layer, const json_t *data, gsize count, GError **error);

/* sets.c */
PtTiled pt_tiled_new(PtTileMap *map);
void pt_tiled_clear(PtTiled *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtTiled, pt_tiled_clear)

gboolean pt_tiled_read_tileset(PtTiled *self, json_t *entry, GError **error);

/* NULL if there is none. `id` may have flips. */
const PtTileset *pt_tiled_find_tileset(const PtTiled *self, guint32 id);
const GPtrArray *pt_tiled_get_traits(const PtTiled *self, guint32 id);

/* The json of a tile that has some, or NULL. */
const json_t *pt_tiled_find_tile(const PtTiled *self, guint32 id);

/* properties.c. Reads the classes of the nearest project above the map, if there is one. */
void pt_tiled_read_project(PtTiled *self);

const char *pt_tiled_get_class(const json_t *object);

/* Sets in `values` the defaults of the owner's class, and then its own properties. A member of a
 * property that is a class is called "property.member". `owner` may be NULL. */
void pt_tiled_gather_properties(const PtTiled *self, const json_t *owner, json_t *values);
void pt_tiled_add_traits(GPtrArray *traits, json_t *values);

/* Fills in `keys` from the objects of a map or a group. */
void pt_tiled_find_keys(PtTiled *self, const json_t *group);

/* shapes.c. From an isometric map's rows and columns, measured in tile heights, to pixels. */
PtTransform pt_tiled_make_projection(PtPoint tile);

/* Adds the shape of an object that is no tile. `frame` applies after `projection`. */
void pt_tiled_add_outline(PtPolygons *shapes, const json_t *object, const PtTransform *projection,
                          const PtTransform *frame);

/* Of a tile's picture, before any flip. */
PtPoint pt_tiled_measure_tile(const PtTiled *self, guint32 id);

/* Its collision shapes, from the middle of its picture and with its flips; NULL if it has none. */
PtPolygons *pt_tiled_get_shapes(const PtTiled *self, guint32 id);

/* From the middle of a tile's picture to that of its cell. */
PtTransform pt_tiled_place_picture(const PtTiled *self, guint32 id);

/* For a tile that only marks a collision: its outline, like the shapes, and its colour's name.
 * The colour is NULL unless it differs from that of the tileset's first tile. */
PtPolygons *pt_tiled_read_mask(const PtTiled *self, guint32 id, const char **colour);

/* art.c. Where a tile is in a picture. */
typedef struct {
    const char *from, *name; /* the file that names the picture, and how */
    guint32 clear;
    PtRect area;
} PtTiledPiece;

/* FALSE if it has no picture. */
gboolean pt_tiled_find_piece(const PtTiled *self, guint32 id, PtTiledPiece *piece);

/* A sprite that has only the flips and the turn of a tile. */
PtSprite pt_tiled_orient(const PtTiled *self, guint32 id);

/* The shift that a tile's set asks for. */
PtPoint pt_tiled_get_shift(const PtTiled *self, guint32 id);

/* The sprite of a tile at its own size, not yet placed. FALSE if it has no picture. */
gboolean pt_tiled_find_sprite(const PtTiled *self, guint32 id, const PtTiledLook *look,
                              PtSprite *sprite);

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

/* tiles.c */
gboolean pt_tiled_read_tiles(PtTiled *self, const json_t *root, const json_t *layer,
                             const char *name, const PtTiledLook *look, GError **error);

/* objects.c */
gboolean pt_tiled_read_objects(PtTiled *self, const json_t *layer, const char *name,
                               const PtTiledLook *look, GError **error);
