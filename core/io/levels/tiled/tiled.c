/* Tiled maps, *.tmx and *.tmj. */
#include "core/io/levels/tiled/tiled.h"

#include "core/io/graphs/limit-scan.h"
#include "core/io/levels/guess.h"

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

/* By its class or one of its own properties; otherwise the role of the group that it is in. */
static const char *find_role(const PtTiled *self, const json_t *layer, const char *outer)
{
    g_autoptr(json_t) values = json_object();
    g_autoptr(GPtrArray) traits = pt_traits_new();
    const char *role = pt_guess_role(pt_tile_text(layer, "class"), FALSE);
    pt_tiled_gather_properties(self, layer, values);
    pt_tiled_add_traits(traits, values);
    for (void *it = json_object_iter(values); it; it = json_object_iter_next(values, it)) {
        const json_t *value = json_object_iter_value(it);
        if (pt_trait_blocks(json_object_iter_key(it)) &&
            (json_is_false(value) || g_strcmp0(json_string_value(value), "false") == 0))
            role = "ignore";
    }
    PT_EACH_POINTER (const char, trait, traits) {
        const char *said = pt_trait_is_true(trait) ? pt_guess_role(trait, FALSE) : NULL;
        if (said && !g_str_equal(said, "wall") && !g_str_equal(said, "walkable"))
            return said;
        role = pt_trait_blocks(trait) ? "wall" : role;
    }
    return role ? role : outer;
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
            find_role(self, layer, outer->role),
        };
        g_autofree char *name = name_layer(layers, layer, path);
        pt_tiled_name_pictures(self, self->map->input->path, layer);
        if (g_str_equal(type, "imagelayer") && look.opacity > 0)
            pt_tiled_draw_image_layer(self, layer, &look);
        if ((g_str_equal(type, "tilelayer") &&
             !pt_tiled_read_tiles(self, root, layer, name, &look, error)) ||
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
    const double side = hexagons ? fmax(pt_tile_number(root, "hexsidelength", 0), 0) : 0;
    const PtPoint sides = {by_columns ? side : 0, by_columns ? 0 : side};
    /* Tiled rounds each slanted part down to whole pixels. */
    self->tile = (PtPoint){fmax(2 * floor((self->tile.x - sides.x) / 2) + sides.x, 2),
                           fmax(2 * floor((self->tile.y - sides.y) / 2) + sides.y, 2)};
    const double length = by_columns ? self->tile.x : self->tile.y;
    pt_tile_map_lay_out(
        self->map, pt_lattice_new((by_columns ? PT_TILING_ODD_COLUMNS : PT_TILING_ODD_ROWS) + even,
                                  self->tile, hexagons ? (length + side) / 2 / length : 0));
}

static void lay_out(PtTiled *self, int height)
{
    PtLattice tiles =
        pt_lattice_new(self->isometric ? PT_TILING_ISOMETRIC : PT_TILING_ORTHOGONAL, self->tile, 0);
    if (self->isometric)
        tiles.anchor.x = height * self->tile.x / 2;
    pt_tile_map_lay_out(self->map, tiles);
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
        lay_out(self, height);
    else
        return pt_input_fail(input, 0, error, _("the orientation \"%s\" is not supported"),
                             orientation);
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
    pt_tiled_read_project(&tiled);
    pt_tiled_find_keys(&tiled, root);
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
    .write = pt_write_tmx,
    .is_mapped = TRUE,
    .is_level = TRUE,
    .signature = PT_TMX_SIGNATURE,
};
