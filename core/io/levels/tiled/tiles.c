/* Tiled's layers of tiles. */
#include "core/io/levels/guess.h"
#include "core/io/levels/tiled/tiled.h"

/* Beyond this many cells, each tile is no longer a thing of its own. */
#define MOST_CELLS_BY_TILE 1100000
#define MASKS_LOOKED_AT 16 /* from the first that is used */

typedef struct {
    PtTiled *tiled;
    const json_t *json;
    const char *name;
    PtFeature *whole;
    PtTileLayer tiles;
    gboolean collides;  /* its tiles may, by their own properties and shapes */
    GArray *placements; /* or NULL */
    gboolean has_voted;
} Layer;

/* Seen from above, corners are cut at 45 degrees. Gentler slopes are for walking up. */
static gboolean has_gentle_slopes(PtTiled *tiled, guint32 first)
{
    for (guint32 id = first; id < first + MASKS_LOOKED_AT; id++) {
        const char *colour = NULL;
        g_autoptr(PtPolygons) outline = pt_tiled_read_mask(tiled, id, &colour);
        if (!outline)
            continue;
        const PtPoint *corners = (const PtPoint *)outline->points->data;
        const double rise = fabs(corners[1].y - corners[0].y);
        if (rise > 0 && corners[2].y == corners[3].y && rise < 0.6 * (corners[1].x - corners[0].x))
            return TRUE;
    }
    return FALSE;
}

/* The picture of a tile in a collision layer may be all that gives its shape and its kind. */
static PtPolygons *read_mask(Layer *self, guint32 id, const PtTransform *frame, PtTileKind *kind)
{
    const char *colour = NULL;
    g_autoptr(PtPolygons) outline = pt_tiled_read_mask(self->tiled, id, &colour);
    PtPolygons *profile = pt_polygons_transform(outline, frame);
    if (!self->has_voted && has_gentle_slopes(self->tiled, id & PT_TILED_WITHOUT_FLIPS))
        self->tiled->map->side_votes += PT_SURE_VOTES / 2;
    self->has_voted = TRUE;
    if (colour) {
        g_autofree char *name = g_strconcat(colour, " tiles", NULL);
        PtFeature *feature = pt_tile_map_get_feature(self->tiled->map, self->name, name);
        feature->may_be_one_way = TRUE;
        pt_tile_kind_fill(kind, feature, profile);
    }
    return profile;
}

/* The layer as a whole, each trait, the shapes, and the tile by its number. */
static void fill_kind(Layer *self, guint32 id, gboolean by_tile, PtTileKind *kind)
{
    PtTileMap *map = self->tiled->map;
    const GPtrArray *traits = pt_tiled_get_traits(self->tiled, id);
    const PtTransform frame = pt_tiled_place_picture(self->tiled, id);
    const gboolean is_for_collisions = self->whole->hint == PT_HINT_SIGN;
    g_autoptr(PtPolygons) own = pt_tiled_get_shapes(self->tiled, id);
    g_autoptr(PtPolygons) profile = own || !is_for_collisions ? pt_polygons_transform(own, &frame)
                                                              : read_mask(self, id, &frame, kind);
    if (own && is_for_collisions)
        pt_tile_kind_add_shapes(kind, self->whole, profile);
    else
        pt_tile_kind_fill(kind, self->whole,
                          is_for_collisions || !self->whole->is_drawn || self->whole->hint ||
                                  self->whole->guess
                              ? profile
                              : NULL);
    for (guint i = 0; traits && i < traits->len; i++) {
        if (self->collides || !pt_trait_blocks(g_ptr_array_index(traits, i)))
            pt_tile_kind_fill(kind, pt_tile_map_get_tile_trait(map, self->name, traits, i),
                              profile);
    }
    if (own && self->collides)
        pt_tile_kind_add_shapes(kind, pt_tile_map_get_trait(map, self->name, PT_TRAIT_SHAPES),
                                profile);
    if (by_tile) {
        g_autofree char *name = g_strdup_printf("tile %u", id & PT_TILED_WITHOUT_FLIPS);
        PtFeature *feature = pt_tile_map_get_feature(map, self->name, name);
        feature->is_minor = TRUE;
        pt_tile_kind_fill(kind, feature, is_for_collisions ? profile : NULL);
    }
}

static gboolean read_chunk(Layer *self, const json_t *chunk, GError **error)
{
    const int width = pt_floor_to_cell(pt_tile_number(chunk, "width", 0));
    const int height = pt_floor_to_cell(pt_tile_number(chunk, "height", 0));
    const PtCell corner = {pt_floor_to_cell(pt_tile_number(chunk, "x", 0)),
                           pt_floor_to_cell(pt_tile_number(chunk, "y", 0))};
    g_autofree guint32 *ids = pt_grid_check_size(width, height, error)
                                  ? pt_tiled_decode(self->json, json_object_get(chunk, "data"),
                                                    (gsize)width * height, error)
                                  : NULL;
    if (!ids) {
        g_prefix_error(error, _("layer \"%s\": "), self->name);
        return pt_error_locate(error, self->tiled->map->input->path, 0);
    }
    for (int i = 0; i < width * height; i++) {
        if ((ids[i] & PT_TILED_WITHOUT_FLIPS) == 0)
            continue;
        const PtCell tile = {corner.x + i % width, corner.y + i / width};
        gboolean is_new = FALSE;
        PtTileKind *kind = pt_tile_layer_get_kind(&self->tiles, ids[i], &is_new);
        if (is_new)
            fill_kind(self, ids[i], width * height <= MOST_CELLS_BY_TILE, kind);
        pt_tile_layer_add(&self->tiles, kind, tile);
        if (self->placements && self->placements->len < PT_MOST_SPRITES)
            g_array_append_vals(
                self->placements,
                (&(PtTiledPlacement){pt_lattice_get_middle(&self->tiles.lattice, tile), ids[i]}),
                1);
    }
    return TRUE;
}

gboolean pt_tiled_read_tiles(PtTiled *self, const json_t *root, const json_t *layer,
                             const char *name, const PtTiledLook *look, GError **error)
{
    const json_t *chunks = json_object_get(layer, "chunks");
    g_autoptr(GArray) placements = look->opacity > 0 ? pt_array_new(PtTiledPlacement) : NULL;
    Layer reader = {self,
                    layer,
                    name,
                    pt_tile_map_get_tile_layer(self->map, name),
                    pt_tile_layer_new(self->map, self->map->tiles, PT_IDENTITY),
                    g_strcmp0(look->role, "ignore") != 0,
                    placements};
    pt_feature_take_role(reader.whole, look->role);
    reader.tiles.grows_map = self->infinite;
    reader.whole->is_drawn = pt_tile_number(layer, "visible", 1) != 0;
    reader.whole->is_offset |=
        fabs(look->offset.x) > self->tile.x / 2 || fabs(look->offset.y) > self->tile.y / 2;
    gboolean is_read = self->infinite || read_chunk(&reader, layer, error);
    for (gsize i = 0; is_read && i < json_array_size(chunks); i++)
        is_read = read_chunk(&reader, json_array_get(chunks, i), error);
    pt_tile_layer_clear(&reader.tiles);
    if (is_read && placements)
        pt_tiled_draw_tiles(self, placements, pt_tile_text(root, "renderorder"), look);
    return is_read;
}
