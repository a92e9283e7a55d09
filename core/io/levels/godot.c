/* The tile maps of a Godot 4 scene, *.tscn. */
#include "core/io/levels/godot.h"

#define CELL_BYTES 12

/* One layer of tiles. */
typedef struct {
    PtTileMap *map;
    const PtGodotNode *node;
    const PtGodotTileSet *set;
    PtTileMap own;    /* only for where its cells lie */
    gboolean matches; /* they are the map's */
    const char *name;
    gboolean collides;
} Layer;

static void lay_out(PtTileMap *map, const Layer *layer)
{
    const PtGodotFrame *frame = &layer->node->frame;
    const PtGodotTileSet *set = layer->set;
    pt_tile_map_lay_out(map, set->tiling,
                        (PtPoint){set->tile.x * frame->across.x, set->tile.y * frame->down.y},
                        set->overlap);
    map->anchor = (PtPoint){map->anchor.x + frame->origin.x, map->anchor.y + frame->origin.y};
}

static void add_cell(const Layer *layer, PtFeature *feature, PtCell cell)
{
    const PtPoint middle = pt_tile_map_get_middle(&layer->own, cell);
    const PtPoint size = layer->own.unit;
    if (layer->matches || layer->set->tiling != PT_TILING_ORTHOGONAL) {
        cell = layer->matches ? cell : pt_tile_map_find_cell(layer->map, middle);
        pt_tile_map_include(layer->map, cell);
        pt_tile_map_add(layer->map, feature, cell);
        return;
    }
    g_autoptr(GArray) corners =
        pt_tile_outline_box((PtRect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y});
    PT_EACH (const PtPoint, point, corners)
        pt_tile_map_include(layer->map,
                            pt_tile_map_find_cell(layer->map, pt_point_mix(*point, middle, 1e-6)));
    pt_tile_map_add_shape(layer->map, feature, corners, TRUE);
}

static void draw_cell(const Layer *layer, PtGodotTile tile, PtCell cell)
{
    PtSprite sprite = {0};
    if (!layer->map->artwork || !layer->node->visible ||
        !pt_godot_find_sprite(layer->map, layer->set, tile, &sprite))
        return;
    const PtPoint middle = pt_tile_map_get_middle(&layer->own, cell);
    const PtPoint scale = {layer->node->frame.across.x, layer->node->frame.down.y};
    sprite.x = (float)(middle.x + sprite.x * scale.x);
    sprite.y = (float)(middle.y + sprite.y * scale.y);
    sprite.width *= (float)scale.x;
    sprite.height *= (float)scale.y;
    pt_artwork_add(layer->map->artwork, &sprite);
}

static void add_traits(const Layer *layer, const GPtrArray *traits, PtCell cell)
{
    for (guint i = 0; traits && i < traits->len; i++) {
        const char *trait = g_ptr_array_index(traits, i);
        if (!layer->collides && (g_str_equal(trait, "solid") || g_str_equal(trait, "one-way")))
            continue;
        add_cell(layer, pt_tile_map_get_tile_trait(layer->map, layer->name, traits, i), cell);
    }
}

static gboolean read_cells(const Layer *layer, const char *value, guint header, GError **error)
{
    g_autoptr(GByteArray) bytes = pt_godot_read_bytes(value);
    if ((bytes->len > 0 && bytes->len % CELL_BYTES != header) || !g_str_has_suffix(value, ")"))
        return pt_input_fail(layer->map->input, 0, error, _("the tile data of \"%s\" is corrupt"),
                             layer->name);
    PtFeature *whole = pt_tile_map_get_named(layer->map, layer->name, NULL,
                                             layer->set->collides ? PT_HINT_NONE : PT_HINT_SIGN);
    /* Hexagons and diamonds are mostly painted as ground. */
    if (!layer->set->collides && layer->collides && !pt_is_decoration(layer->name) &&
        layer->set->tiling == PT_TILING_ORTHOGONAL)
        whole->hint = pt_hint_choose_surer(whole->hint, PT_HINT_PAINTED);
    for (guint at = header; at < bytes->len; at += CELL_BYTES) {
        guint16 fields[CELL_BYTES / 2];
        memcpy(fields, bytes->data + at, CELL_BYTES);
        for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
            fields[i] = GUINT16_FROM_LE(fields[i]);
        const PtCell cell = {(gint16)fields[0], (gint16)fields[1]};
        const PtGodotTile tile = {fields[2], fields[3], fields[4], fields[5]};
        add_cell(layer, whole, cell);
        add_traits(layer, pt_godot_get_traits(layer->set, tile), cell);
        draw_cell(layer, tile, cell);
    }
    return TRUE;
}

static gboolean read_node(PtTileMap *map, GPtrArray *scene, const PtGodotNode *node, GError **error)
{
    const PtGodotSection *section = node->section;
    const PtGodotFrame *frame = &node->frame;
    g_autoptr(PtGodotTileSet) set =
        pt_godot_tile_set_open(map, scene, pt_godot_get(section, "tile_set"), error);
    if (!set)
        return FALSE;
    if (frame->across.y != 0 || frame->down.x != 0 || !(frame->across.x > 0 && frame->down.y > 0))
        return pt_input_fail(map->input, 0, error,
                             _("\"%s\" is turned or mirrored, which is not supported"), node->name);
    Layer layer = {map, node, set, .name = node->name,
                   .collides = !g_str_equal(pt_godot_get(section, "collision_enabled"), "false") &&
                               !g_str_equal(pt_godot_get(section, "enabled"), "false")};
    lay_out(&layer.own, &layer);
    if (map->features->len == 0)
        lay_out(map, &layer);
    layer.matches = layer.own.lattice.tiling == map->lattice.tiling &&
                    pt_point_distance(layer.own.anchor, map->anchor) == 0 &&
                    pt_point_distance(layer.own.unit, map->unit) == 0;
    if (!layer.matches)
        pt_input_warn(map->input, 0,
                      _("the cells of \"%s\" lie elsewhere than the first layer's, whose "
                        "coordinates are used"),
                      node->name);
    if (*pt_godot_get(section, "tile_map_data"))
        return read_cells(&layer, pt_godot_get(section, "tile_map_data"), 2, error);
    for (guint i = 0; i < g_hash_table_size(section->properties); i++) {
        g_autofree char *key = g_strdup_printf("layer_%u/tile_data", i);
        g_autofree char *name = g_strdup_printf("%s/layer_%u", node->name, i);
        layer.name = name;
        if (*pt_godot_get(section, key) &&
            !read_cells(&layer, pt_godot_get(section, key), 0, error))
            return FALSE;
    }
    return TRUE;
}

static PtDocument *read_scene(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_autoptr(GPtrArray) scene = pt_godot_parse(input);
    g_autoptr(GArray) nodes = pt_godot_list_nodes(scene);
    PT_EACH (const PtGodotNode, node, nodes) {
        if (*pt_godot_get(node->section, "tile_set")) {
            if (!read_node(&map, scene, node, error))
                return NULL;
        } else if (*pt_godot_get(node->section, "tile_map_data")) {
            pt_input_fail(input, 0, error, _("\"%s\" has tiles but no tile set"), node->name);
            return NULL;
        }
    }
    if (map.features->len == 0) {
        pt_input_fail(input, 0, error,
                      _("the scene has no painted TileMapLayer or TileMap of Godot 4"));
        return NULL;
    }
    pt_godot_add_objects(&map, scene, nodes);
    return pt_tile_map_finish(&map, &pt_format_godot, error);
}

static gboolean recognise(const PtInput *input)
{
    return g_str_has_prefix(input->text + strspn(input->text, " \t\n"), "[gd_scene");
}

const PtFormat pt_format_godot = {
    .name = "godot",
    .title = N_("Godot scene"),
    .extensions = {".tscn"},
    .recognise = recognise,
    .read = read_scene,
    .is_mapped = TRUE,
};
