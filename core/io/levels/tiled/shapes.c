/* The shapes of Tiled's objects, and the collision shapes of its tiles. */
#include "core/io/levels/guess.h"
#include "core/io/levels/silhouette.h"
#include "core/io/levels/tiled/tiled.h"
#include "core/io/output.h"

PtTransform pt_tiled_make_projection(PtPoint tile)
{
    return (PtTransform){{0, 0}, {tile.x / tile.y / 2, 0.5}, {-tile.x / tile.y / 2, 0.5}};
}

static gboolean has(const json_t *object, const char *key)
{
    return json_object_get(object, key) && !json_is_false(json_object_get(object, key));
}

void pt_tiled_add_outline(PtPolygons *shapes, const json_t *object, const PtTransform *projection,
                          const PtTransform *frame)
{
    const PtPoint at = {pt_tile_number(object, "x", 0), pt_tile_number(object, "y", 0)};
    const PtTransform placed = pt_transform_nest(
        frame,
        pt_transform_new(pt_transform_point(projection, at),
                         pt_tile_number(object, "rotation", 0) * G_PI / 180, (PtPoint){1, 1}));
    const PtTransform own = pt_transform_nest(&placed, *projection);
    const PtRect box = {0, 0, pt_tile_number(object, "width", 0),
                        pt_tile_number(object, "height", 0)};
    const json_t *listed =
        json_object_get(object, has(object, "polyline") ? "polyline" : "polygon");
    if (json_array_size(listed) > 0) {
        g_autofree PtPoint *points = g_new(PtPoint, json_array_size(listed));
        for (gsize i = 0; i < json_array_size(listed); i++)
            points[i] = (PtPoint){pt_tile_number(json_array_get(listed, i), "x", 0),
                                  pt_tile_number(json_array_get(listed, i), "y", 0)};
        pt_polygons_add(shapes, &own, points, (guint)json_array_size(listed),
                        !has(object, "polyline"));
    } else if (box.width == 0 || box.height == 0) {
        pt_polygons_add(shapes, &own, (const PtPoint[]){{0, 0}, {box.width, box.height}}, 2,
                        box.width == box.height);
    } else if (has(object, "ellipse")) {
        pt_polygons_add_rounded(shapes, &own, box, (PtPoint){box.width / 2, box.height / 2});
    } else if (has(object, "capsule")) {
        pt_polygons_add_capsule(shapes, &own, box);
    } else {
        pt_polygons_add_box(shapes, &own, box);
    }
}

PtPoint pt_tiled_measure_tile(const PtTiled *self, guint32 id)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, id);
    const json_t *json = tileset ? tileset->json : NULL;
    PtTiledPiece piece = {0};
    if (pt_tiled_find_piece(self, id, &piece))
        return (PtPoint){piece.area.width, piece.area.height};
    return (PtPoint){fmax(pt_tile_number(json, "tilewidth", self->tile.x), 1),
                     fmax(pt_tile_number(json, "tileheight", self->tile.y), 1)};
}

PtPolygons *pt_tiled_get_shapes(const PtTiled *self, guint32 id)
{
    const json_t *objects =
        json_object_get(json_object_get(pt_tiled_find_tile(self, id), "objectgroup"), "objects");
    if (json_array_size(objects) == 0)
        return NULL;
    const json_t *grid = json_object_get(pt_tiled_find_tileset(self, id)->json, "grid");
    const PtPoint size = pt_tiled_measure_tile(self, id);
    const PtPoint cell = {pt_tile_number(grid, "width", 0), pt_tile_number(grid, "height", 0)};
    /* An isometric tile's shapes are drawn on one cell, at the foot of its picture. */
    const gboolean is_isometric =
        g_str_equal(pt_tile_text(grid, "orientation"), "isometric") && cell.x > 0 && cell.y > 0;
    const PtTransform projection = is_isometric ? pt_tiled_make_projection(cell) : PT_IDENTITY;
    const PtSprite sprite = pt_tiled_orient(self, id);
    const PtTransform flips = pt_sprite_get_orientation(&sprite);
    const PtTransform frame = pt_transform_nest(
        &flips,
        pt_transform_moved(is_isometric ? (PtPoint){(cell.x - size.x) / 2, size.y / 2 - cell.y}
                                        : (PtPoint){-size.x / 2, -size.y / 2}));
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    for (gsize i = 0; i < json_array_size(objects); i++) {
        if (!has(json_array_get(objects, i), "point"))
            pt_tiled_add_outline(shapes, json_array_get(objects, i), &projection, &frame);
    }
    return shapes->all->len > 0 ? g_steal_pointer(&shapes) : NULL;
}

PtTransform pt_tiled_place_picture(const PtTiled *self, guint32 id)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, id);
    const PtPoint own = pt_tiled_measure_tile(self, id);
    const PtPoint turned = pt_tiled_orient(self, id).transposed ? (PtPoint){own.y, own.x} : own;
    const PtPoint size =
        tileset && g_str_equal(pt_tile_text(tileset->json, "tilerendersize"), "grid") ? self->tile
                                                                                      : turned;
    const PtPoint shift = pt_tiled_get_shift(self, id);
    return pt_transform_new(
        (PtPoint){shift.x + (size.x - self->tile.x) / 2, shift.y + (self->tile.y - size.y) / 2}, 0,
        (PtPoint){size.x / turned.x, size.y / turned.y});
}

PtPolygons *pt_tiled_read_mask(const PtTiled *self, guint32 id, const char **colour)
{
    PtTiledPiece piece = {0};
    PtTiledPiece first = {0};
    *colour = NULL;
    if (!pt_tiled_find_piece(self, id, &piece) ||
        !pt_tiled_find_piece(self, pt_tiled_find_tileset(self, id)->first, &first))
        return NULL;
    g_autofree char *name = g_path_get_basename(piece.name);
    g_autofree char *path = pt_path_resolve(piece.from, piece.name);
    const PtBitmap *picture =
        pt_says_collision(name) ? pt_tile_map_load_picture(self->map, path) : NULL;
    const char *own = picture ? pt_silhouette_name_colour(picture, piece.area) : NULL;
    if (!own)
        return NULL;
    const char *usual =
        g_str_equal(first.name, piece.name) ? pt_silhouette_name_colour(picture, first.area) : NULL;
    *colour = usual && usual != own ? own : NULL;
    g_autoptr(PtPolygons) outline = pt_silhouette_trace(picture, piece.area, 1);
    if (!outline)
        return NULL;
    const PtSprite sprite = pt_tiled_orient(self, id);
    const PtTransform flips = pt_sprite_get_orientation(&sprite);
    return pt_polygons_transform(outline, &flips);
}
