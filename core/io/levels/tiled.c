/* Tiled maps, *.tmx and *.tmj. */
#include "core/io/levels/tiled.h"

#include "core/io/graphs/limit-scan.h"

/* Beyond this many cells, each tile is no longer a thing of its own. */
#define MOST_CELLS_BY_TILE 1100000

/* The layer as a whole, the tile by its number, and each of its traits. */
static GPtrArray *list_features(PtTiled *self, const char *layer, guint32 id, gboolean by_tile)
{
    const GPtrArray *traits = pt_tiled_get_traits(self, id);
    GPtrArray *features = g_ptr_array_new();
    g_ptr_array_add(features, pt_tile_map_get_feature(self->map, layer, NULL));
    for (guint k = 0; traits && k < traits->len; k++)
        g_ptr_array_add(features, pt_tile_map_get_tile_trait(self->map, layer, traits, k));
    if (by_tile) {
        g_autofree char *name = g_strdup_printf("tile %u", id);
        PtFeature *feature = pt_tile_map_get_feature(self->map, layer, name);
        feature->is_minor = TRUE;
        g_ptr_array_add(features, feature);
    }
    return features;
}

/* Adds to `placements` unless that is NULL. */
static gboolean read_chunk(PtTiled *self, const json_t *layer, const json_t *chunk,
                           const char *name, GArray *placements, GError **error)
{
    const int width = pt_floor_to_cell(pt_tile_number(chunk, "width", 0));
    const int height = pt_floor_to_cell(pt_tile_number(chunk, "height", 0));
    const PtCell corner = {pt_floor_to_cell(pt_tile_number(chunk, "x", 0)),
                           pt_floor_to_cell(pt_tile_number(chunk, "y", 0))};
    g_autofree guint32 *ids =
        pt_grid_check_size(width, height, error)
            ? pt_tiled_decode(layer, json_object_get(chunk, "data"), (gsize)width * height, error)
            : NULL;
    if (!ids) {
        g_prefix_error(error, _("layer \"%s\": "), name);
        return pt_error_locate(error, self->map->input->path, 0);
    }
    g_autoptr(GHashTable) by_id =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (int i = 0; i < width * height; i++) {
        const guint32 id = ids[i] & PT_TILED_WITHOUT_FLIPS;
        const PtCell cell = {corner.x + i % width, corner.y + i / width};
        if (id == 0)
            continue;
        GPtrArray *features = g_hash_table_lookup(by_id, GUINT_TO_POINTER(id));
        if (!features) {
            features = list_features(self, name, id, width * height <= MOST_CELLS_BY_TILE);
            g_hash_table_insert(by_id, GUINT_TO_POINTER(id), features);
        }
        if (placements && placements->len < PT_MOST_SPRITES)
            g_array_append_vals(
                placements, (&(PtTiledPlacement){pt_tile_map_get_middle(self->map, cell), ids[i]}),
                1);
        if (self->infinite)
            pt_tile_map_include(self->map, cell);
        for (guint k = 0; k < features->len; k++)
            pt_tile_map_add(self->map, g_ptr_array_index(features, k), cell);
    }
    return TRUE;
}

static gboolean read_tiles(PtTiled *self, const json_t *root, const json_t *layer, const char *name,
                           const PtTiledLook *look, GError **error)
{
    const json_t *chunks = json_object_get(layer, "chunks");
    g_autoptr(GArray) placements = look->opacity > 0 ? pt_array_new(PtTiledPlacement) : NULL;
    pt_tile_map_get_named(self->map, name, NULL, PT_HINT_SIGN)->is_offset |=
        fabs(look->offset.x) > self->tile.x / 2 || fabs(look->offset.y) > self->tile.y / 2;
    if (!self->infinite && !read_chunk(self, layer, layer, name, placements, error))
        return FALSE;
    for (gsize k = 0; k < json_array_size(chunks); k++) {
        if (!read_chunk(self, layer, json_array_get(chunks, k), name, placements, error))
            return FALSE;
    }
    if (placements)
        pt_tiled_draw_tiles(self, placements, pt_tile_text(root, "renderorder"), look);
    return TRUE;
}

/* Tiled lets a layer of objects have the name of one of tiles. */
static char *name_layer(const json_t *siblings, const json_t *layer, const char *path)
{
    const char *name = pt_tile_text(layer, "name");
    gboolean conflicts = FALSE;
    for (gsize i = 0; json_object_get(layer, "objects") && i < json_array_size(siblings); i++) {
        const json_t *other = json_array_get(siblings, i);
        conflicts |= g_str_equal(pt_tile_text(other, "type"), "tilelayer") &&
                     g_str_equal(pt_tile_text(other, "name"), name);
    }
    return g_strconcat(path, *path ? "/" : "", name, conflicts ? " objects" : "", NULL);
}

/* By its class or one of its own properties. */
static gboolean says_it_blocks(const json_t *layer)
{
    g_autoptr(GPtrArray) traits = g_ptr_array_new_with_free_func(g_free);
    pt_tiled_add_properties(traits, layer);
    g_ptr_array_add(traits, g_strdup(pt_tile_text(layer, "class")));
    for (guint i = 0; i < traits->len; i++) {
        if (pt_trait_blocks(g_ptr_array_index(traits, i)))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_layers(PtTiled *self, const json_t *root, const json_t *group,
                            const char *path, const PtTiledLook *outer, GError **error)
{
    const json_t *layers = json_object_get(group, "layers");
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = pt_tile_text(layer, "type");
        const PtTiledLook look = {
            {outer->offset.x + pt_tile_number(layer, "offsetx", 0),
             outer->offset.y + pt_tile_number(layer, "offsety", 0)},
            pt_tile_number(layer, "visible", 1) != 0
                ? outer->opacity * pt_tile_number(layer, "opacity", 1)
                : 0,
            pt_tint_multiply(outer->tint, pt_tile_colour(layer, "tintcolor", PT_NO_TINT)),
            outer->blocks || says_it_blocks(layer),
        };
        g_autofree char *name = name_layer(layers, layer, path);
        pt_tiled_name_pictures(self, self->map->input->path, layer);
        if (look.blocks)
            pt_tile_map_get_feature(self->map, name, NULL)->hint = PT_HINT_SIGN;
        if (g_str_equal(type, "imagelayer") && look.opacity > 0)
            pt_tiled_draw_image_layer(self, layer, &look);
        if ((g_str_equal(type, "tilelayer") &&
             !read_tiles(self, root, layer, name, &look, error)) ||
            !pt_tiled_read_objects(self, layer, name, &look, error) ||
            !read_layers(self, root, layer, name, &look, error))
            return FALSE;
    }
    return TRUE;
}

static void stagger(PtTiled *self, const json_t *root, gboolean hexagons)
{
    const gboolean by_columns = g_str_equal(pt_tile_text(root, "staggeraxis"), "x");
    const gboolean even = g_str_equal(pt_tile_text(root, "staggerindex"), "even");
    /* Tiled makes the size even, so that half of it is whole. */
    self->tile =
        (PtPoint){fmax(2 * floor(self->tile.x / 2), 2), fmax(2 * floor(self->tile.y / 2), 2)};
    const double length = by_columns ? self->tile.x : self->tile.y;
    const double side = fmax(pt_tile_number(root, "hexsidelength", 0), 0);
    pt_tile_map_lay_out(self->map, (by_columns ? PT_TILING_ODD_COLUMNS : PT_TILING_ODD_ROWS) + even,
                        self->tile, hexagons ? (floor((length - side) / 2) + side) / length : 0);
}

static gboolean read_header(PtTiled *self, const json_t *root, GError **error)
{
    const PtInput *input = self->map->input;
    const char *orientation = pt_tile_text(root, "orientation");
    const int width = pt_floor_to_cell(pt_tile_number(root, "width", 0));
    const int height = pt_floor_to_cell(pt_tile_number(root, "height", 0));
    self->isometric = g_str_equal(orientation, "isometric");
    self->infinite = pt_tile_number(root, "infinite", 0) != 0;
    self->tile =
        (PtPoint){pt_tile_number(root, "tilewidth", 0), pt_tile_number(root, "tileheight", 0)};
    if (!*orientation || self->tile.x < 1 || self->tile.y < 1)
        return pt_input_fail(input, 0, error,
                             _("a Tiled map must give its orientation and the size of its tiles"));
    if (g_str_equal(orientation, "hexagonal") || g_str_equal(orientation, "staggered"))
        stagger(self, root, g_str_equal(orientation, "hexagonal"));
    else if (self->isometric || g_str_equal(orientation, "orthogonal"))
        pt_tile_map_lay_out(self->map, self->isometric ? PT_TILING_ISOMETRIC : PT_TILING_ORTHOGONAL,
                            self->tile, 0);
    else
        return pt_input_fail(input, 0, error, _("the orientation \"%s\" is not supported"),
                             orientation);
    if (self->isometric)
        self->map->anchor.x = height * self->tile.x / 2;
    if (self->infinite)
        return TRUE;
    self->map->last = (PtCell){width - 1, height - 1};
    return pt_grid_check_size(width, height, error) || pt_error_locate(error, input->path, 0);
}

/* Reads the first tag of a large TMX file alone, so that its size is refused at once. */
static gboolean scan_ahead(const PtInput *input, GError **error)
{
    const char *tag =
        pt_limit_scan_is_needed(input) && input->text[strspn(input->text, " \t\n")] == '<'
            ? strstr(input->text, "<map")
            : NULL;
    if (!tag)
        return TRUE;
    g_autofree char *text = g_strdup_printf("%.*s/>", (int)strcspn(tag, ">"), tag);
    g_autoptr(json_t) root = pt_tiled_parse(&(PtInput){input->path, text, strlen(text)}, NULL);
    return !root || pt_tile_number(root, "infinite", 0) != 0 ||
           pt_grid_check_size(MAX(pt_floor_to_cell(pt_tile_number(root, "width", 1)), 1),
                              MAX(pt_floor_to_cell(pt_tile_number(root, "height", 1)), 1), error) ||
           pt_error_locate(error, input->path, 0);
}

static PtDocument *read_map(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_auto(PtTiled) tiled = pt_tiled_new(&map);
    g_autoptr(json_t) root = scan_ahead(input, error) ? pt_tiled_parse(input, error) : NULL;
    if (!root || !read_header(&tiled, root, error))
        return NULL;
    const json_t *tilesets = json_object_get(root, "tilesets");
    for (gsize i = 0; i < json_array_size(tilesets); i++) {
        if (!pt_tiled_read_tileset(&tiled, json_array_get(tilesets, i), error))
            return NULL;
    }
    if (map.artwork)
        map.artwork->background = pt_tile_colour(root, "backgroundcolor", 0);
    return read_layers(&tiled, root, root, "",
                       &(PtTiledLook){{0, 0}, map.artwork != NULL, PT_NO_TINT}, error)
               ? pt_tile_map_finish(&map, &pt_format_tiled, error)
               : NULL;
}

static gboolean recognise(const PtInput *input)
{
    const char first = input->text[strspn(input->text, " \t\n")];
    return first == '<' ? strstr(input->text, "<map") && strstr(input->text, "tilewidth")
                        : first == '{' && !strstr(input->text, "\"pathtide\"") &&
                              strstr(input->text, "\"tilewidth\"");
}

const PtFormat pt_format_tiled = {
    .name = "tiled",
    .title = N_("Tiled map"),
    .extensions = {".tmx", ".tmj"},
    .recognise = recognise,
    .read = read_map,
    .is_mapped = TRUE,
};
