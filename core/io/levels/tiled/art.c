/* The artwork of a Tiled map. */

#include "core/io/levels/tiled/tiled.h"
#include "core/io/output.h"

#define FLIPPED_ACROSS 0x80000000U
#define FLIPPED_DOWN 0x40000000U
#define TRANSPOSED 0x20000000U /* on hexagons, turned by a sixth */
#define TURNED_A_THIRD 0x10000000U

typedef struct {
    const char *name; /* "" for none */
    guint32 clear;
    double width, height;
} Image;

/* XML has an element where JSON has several keys. */
static Image get_image(const json_t *owner)
{
    const json_t *element = json_object_get(owner, "image");
    if (json_is_object(element))
        return (Image){pt_tile_text(element, "source"), pt_tile_colour(element, "trans", 0),
                       pt_tile_number(element, "width", 0), pt_tile_number(element, "height", 0)};
    return (Image){pt_tile_text(owner, "image"), pt_tile_colour(owner, "transparentcolor", 0),
                   pt_tile_number(owner, "imagewidth", 0), pt_tile_number(owner, "imageheight", 0)};
}

void pt_tiled_name_pictures(const PtTiled *self, const char *from, const json_t *owner)
{
    json_t *tiles = json_object_get(owner, "tiles");
    pt_tile_map_name_picture(self->map, from, get_image(owner).name);
    for (gsize i = 0; i < json_array_size(tiles); i++)
        pt_tile_map_name_picture(self->map, from, get_image(json_array_get(tiles, i)).name);
    for (void *it = json_object_iter(tiles); it; it = json_object_iter_next(tiles, it))
        pt_tile_map_name_picture(self->map, from, get_image(json_object_iter_value(it)).name);
}

static PtRect find_in_sheet(const json_t *tileset, const Image *image, guint32 index)
{
    const double width = pt_tile_number(tileset, "tilewidth", 0);
    const double height = pt_tile_number(tileset, "tileheight", 0);
    const double margin = pt_tile_number(tileset, "margin", 0);
    const double spacing = pt_tile_number(tileset, "spacing", 0);
    const double columns =
        fmax(1, image->width > 0 ? floor((image->width - margin + spacing) / (width + spacing))
                                 : pt_tile_number(tileset, "columns", 1));
    return (PtRect){margin + fmod(index, columns) * (width + spacing),
                    margin + floor(index / columns) * (height + spacing), width, height};
}

/* Old tilesets give neither their columns nor the size of their picture. */
static void measure(const PtTiled *self, const PtTileset *tileset, Image *image)
{
    if (image->width > 0 || json_object_get(tileset->json, "columns"))
        return;
    g_autofree char *path = pt_path_resolve(tileset->path, image->name);
    image->width = pt_tile_map_measure_picture(self->map, path).x;
}

gboolean pt_tiled_find_piece(const PtTiled *self, guint32 id, PtTiledPiece *piece)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, id);
    if (!tileset)
        return FALSE;
    const json_t *tile = pt_tiled_find_tile(self, id);
    const gboolean is_own = *get_image(tile).name != '\0';
    Image image = get_image(is_own ? tile : tileset->json);
    if (!*image.name)
        return FALSE;
    measure(self, tileset, &image);
    *piece =
        (PtTiledPiece){tileset->path, image.name, image.clear,
                       is_own ? (PtRect){pt_tile_number(tile, "x", 0), pt_tile_number(tile, "y", 0),
                                         pt_tile_number(tile, "width", image.width),
                                         pt_tile_number(tile, "height", image.height)}
                              : find_in_sheet(tileset->json, &image,
                                              (id & PT_TILED_WITHOUT_FLIPS) - tileset->first)};
    return piece->area.width >= 1 && piece->area.height >= 1;
}

PtSprite pt_tiled_orient(const PtTiled *self, guint32 id)
{
    const gboolean hexagons = self->map->tiles.grid.moves == PT_MOVES_HEX;
    const int sixths = hexagons ? !!(id & TRANSPOSED) + 2 * !!(id & TURNED_A_THIRD) : 0;
    return (PtSprite){.turn = (float)(sixths * G_PI / 3),
                      .transposed = !hexagons && (id & TRANSPOSED),
                      .flipped_across = (id & FLIPPED_ACROSS) != 0,
                      .flipped_down = (id & FLIPPED_DOWN) != 0};
}

PtPoint pt_tiled_get_shift(const PtTiled *self, guint32 id)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, id);
    const json_t *offset = json_object_get(tileset ? tileset->json : NULL, "tileoffset");
    return (PtPoint){pt_tile_number(offset, "x", 0), pt_tile_number(offset, "y", 0)};
}

gboolean pt_tiled_find_sprite(const PtTiled *self, guint32 id, const PtTiledLook *look,
                              PtSprite *sprite)
{
    PtTiledPiece piece = {0};
    if (!pt_tiled_find_piece(self, id, &piece))
        return FALSE;
    *sprite = pt_tiled_orient(self, id);
    sprite->sheet =
        pt_tile_map_find_sheet(self->map, piece.from, piece.name, piece.clear, look->tint);
    sprite->opacity = (float)look->opacity;
    pt_sprite_cut(sprite, piece.area);
    return TRUE;
}

static int compare_placements(gconstpointer a, gconstpointer b, gpointer signs)
{
    const PtPoint one = ((const PtTiledPlacement *)a)->middle;
    const PtPoint other = ((const PtTiledPlacement *)b)->middle;
    const double apart = one.y != other.y ? (one.y - other.y) * ((PtPoint *)signs)->y
                                          : (one.x - other.x) * ((PtPoint *)signs)->x;
    return (apart > 0) - (apart < 0);
}

/* A sprite whose middle is still measured from its cell's. Its width is 0 if there is none. */
static PtSprite make_pattern(const PtTiled *self, guint32 id, const PtTiledLook *look)
{
    PtSprite sprite = {0};
    if (!pt_tiled_find_sprite(self, id, look, &sprite))
        return (PtSprite){0};
    const PtTransform shifted = pt_transform_moved(look->offset);
    const PtTransform frame = pt_transform_nest(&shifted, pt_tiled_place_picture(self, id));
    return pt_sprite_transform(sprite, &frame);
}

void pt_tiled_draw_tiles(const PtTiled *self, GArray *placements, const char *order,
                         const PtTiledLook *look)
{
    const gboolean is_square = pt_grid_get_outline(&self->map->tiles.grid) == PT_OUTLINE_SQUARE;
    PtPoint signs = {is_square && strstr(order, "left") ? -1 : 1,
                     is_square && strstr(order, "up") ? -1 : 1};
    g_autoptr(GHashTable) patterns = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_array_sort_with_data(placements, compare_placements, &signs);
    PT_EACH (const PtTiledPlacement, each, placements) {
        PtSprite *pattern = g_hash_table_lookup(patterns, GUINT_TO_POINTER(each->id));
        if (!pattern) {
            pattern = g_new(PtSprite, 1);
            *pattern = make_pattern(self, each->id, look);
            g_hash_table_insert(patterns, GUINT_TO_POINTER(each->id), pattern);
        }
        PtSprite sprite = *pattern;
        sprite.x += (float)each->middle.x;
        sprite.y += (float)each->middle.y;
        if (sprite.width > 0)
            pt_artwork_add(self->map->artwork, &sprite);
    }
}

void pt_tiled_draw_image_layer(const PtTiled *self, const json_t *layer, const PtTiledLook *look)
{
    const Image image = get_image(layer);
    if (*image.name)
        pt_artwork_add(self->map->artwork, &(PtSprite){.sheet = pt_tile_map_find_sheet(
                                                           self->map, self->map->input->path,
                                                           image.name, image.clear, look->tint),
                                                       .x = (float)look->offset.x,
                                                       .y = (float)look->offset.y,
                                                       .opacity = (float)look->opacity});
}
