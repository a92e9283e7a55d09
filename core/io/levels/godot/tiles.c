/* Godot's layers of tiles. */
#include "core/io/levels/godot/godot.h"
#include "core/io/levels/guess.h"

#define CELL_BYTES 12
#define ERASED 0xFFFF
#define MOST_LAYERS 256 /* of one TileMap */

static PtGodotTile read_cell(const PtGodotLayer *layer, guint at, PtCell *cell)
{
    guint16 fields[CELL_BYTES / 2];
    memcpy(fields, layer->bytes->data + at, CELL_BYTES);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        fields[i] = GUINT16_FROM_LE(fields[i]);
    *cell = pt_godot_convert_cell(layer, (PtCell){(gint16)fields[0], (gint16)fields[1]});
    return (PtGodotTile){fields[2], fields[3], fields[4], fields[5]};
}

/* NULL unless that source is a collection of scenes. */
static const PtGodotSection *find_scenes(PtGodot *self, const PtGodotLayer *layer, int number)
{
    const PtGodotSection *source = pt_godot_follow(
        self, pt_godot_get_printf(layer->set, "sources/%d", number), _("atlas"), NULL);
    return g_str_equal(pt_godot_get_type(source), "TileSetScenesCollectionSource") ? source : NULL;
}

static gboolean visit_scenes(PtGodot *self, const PtGodotLayer *layer, GError **error)
{
    const PtGodotSection *source = NULL;
    int last = ERASED;
    for (guint at = layer->header; at < layer->bytes->len; at += CELL_BYTES) {
        PtCell cell = {0};
        const PtGodotTile tile = read_cell(layer, at, &cell);
        if (tile.source != last) {
            source = find_scenes(self, layer, tile.source);
            last = tile.source;
        }
        if (!source)
            continue;
        const PtGodotValue scene =
            pt_godot_get_printf(source, "scenes/%d/scene", tile.alternative & 0x0FFF);
        if (!*scene.text)
            continue;
        PtGodotPlace place = layer->place;
        place.frame = pt_transform_nest(
            &place.frame, pt_transform_moved(pt_lattice_get_middle(&layer->lattice, cell)));
        PtGodotNode *node = pt_godot_instantiate(self, scene, error);
        if (node)
            node->origin = place.node->origin;
        if (!node || !pt_godot_visit(self, node, &place, error))
            return FALSE;
    }
    return TRUE;
}

/* Its keys begin with `prefix`. */
static gboolean gather_layer(PtGodot *self, PtGodotLayer layer, const char *prefix,
                             const char *data, GError **error)
{
    const PtGodotSection *section = layer.place.node->section;
    if (!*data || !pt_godot_to_flag(pt_godot_get_printf(section, "%senabled", prefix), TRUE))
        return TRUE;
    g_autoptr(GError) fault = NULL;
    layer.set = pt_godot_follow(self, pt_godot_get(section, "tile_set"), _("tile set"), &fault);
    if (fault || (layer.set && !pt_godot_read_layout(&layer, &fault)))
        return pt_input_fail(self->map->input, 0, error, "%s", fault->message);
    if (!layer.set)
        return pt_input_fail(self->map->input, 0, error, _("\"%s\" has tiles but no tile set"),
                             layer.name);
    layer.bytes = pt_godot_read_bytes(data);
    layer.collides = pt_godot_to_flag(pt_godot_get(section, "collision_enabled"), TRUE);
    layer.navigates =
        pt_godot_to_flag(pt_godot_get_printf(section, "%snavigation_enabled", prefix), TRUE);
    layer.place.tint = pt_tint_multiply(
        layer.place.tint,
        pt_godot_to_colour(pt_godot_get_printf(section, "%smodulate", *prefix ? prefix : "self_")));
    g_array_append_val(self->layers, layer);
    self->n_cells += layer.bytes->len / CELL_BYTES;
    if (self->n_cells > PT_MOST_TILE_RUNS)
        return pt_input_fail(self->map->input, 0, error,
                             _("the map's layers hold too much detail"));
    if (layer.bytes->len > 0 && layer.bytes->len % CELL_BYTES != layer.header)
        return pt_input_fail(self->map->input, 0, error, _("the tile data of \"%s\" is corrupt"),
                             layer.name);
    return visit_scenes(self, &layer, error);
}

gboolean pt_godot_gather_layers(PtGodot *self, const PtGodotPlace *place, GError **error)
{
    const PtGodotSection *section = place->node->section;
    if (!g_str_equal(place->node->type, "TileMap"))
        return gather_layer(self, (PtGodotLayer){*place, place->node->name, .header = 2}, "",
                            pt_godot_get(section, "tile_map_data").text, error);
    for (int i = 0; i < MOST_LAYERS; i++) {
        const char *data = pt_godot_get_printf(section, "layer_%d/tile_data", i).text;
        if (!*data)
            continue;
        g_autofree char *prefix = g_strdup_printf("layer_%d/", i);
        g_autofree char *name = g_strdup_printf("%s/layer_%d", place->node->name, i);
        g_autofree char *title =
            pt_godot_read_string(pt_godot_get_printf(section, "%sname", prefix).text, NULL);
        PtGodotLayer layer = {*place, g_string_chunk_insert_const(self->strings, name),
                              title ? g_string_chunk_insert_const(self->strings, title) : NULL};
        layer.place.rank.z += pt_floor_to_cell(
            pt_godot_to_number(pt_godot_get_printf(section, "%sz_index", prefix), 0));
        layer.place.sorts &=
            pt_godot_to_flag(pt_godot_get_printf(section, "%sy_sort_enabled", prefix), FALSE);
        if (!gather_layer(self, layer, prefix, data, error))
            return FALSE;
    }
    return TRUE;
}

static PtFeature *get_whole(const PtGodot *self, const PtGodotLayer *layer)
{
    const char *clue = layer->title ? layer->title : layer->name;
    const gboolean has_physics = pt_godot_set_collides(layer->set, G_MAXUINT32);
    PtFeature *whole = pt_tile_map_get_tile_layer(self->map, layer->name);
    if (layer->title && !whole->alias) {
        whole->alias = g_strdup(layer->title);
        pt_feature_take_role(whole, pt_guess_role(layer->title, FALSE));
    }
    whole->is_drawn = TRUE;
    /* Where the engine knows what collides, a name adds nothing to that. */
    if (has_physics || !layer->collides)
        whole->hint = PT_HINT_NONE;
    /* Hexagons and diamonds are mostly painted as ground. */
    else if (!whole->hint && !whole->guess && !pt_is_decoration(clue) && !pt_names_ground(clue) &&
             layer->lattice.grid.tiling == PT_TILING_ORTHOGONAL)
        whole->hint = PT_HINT_PAINTED;
    return whole;
}

static gboolean read_cells(PtGodot *self, const PtGodotLayer *layer, GError **error)
{
    PtFeature *whole = get_whole(self, layer);
    g_auto(PtTileLayer) tiles = pt_tile_layer_new(self->map, layer->lattice, layer->place.frame);
    tiles.grows_map = TRUE;
    for (guint at = layer->header; at < layer->bytes->len; at += CELL_BYTES) {
        PtCell cell = {0};
        const PtGodotTile tile = read_cell(layer, at, &cell);
        if (tile.source == ERASED)
            continue;
        gboolean is_new = FALSE;
        PtTileKind *kind =
            pt_tile_layer_get_kind(&tiles,
                                   (guint64)tile.source << 48 | (guint64)tile.alternative << 32 |
                                       (guint32)tile.x << 16 | tile.y,
                                   &is_new);
        /* A painted scene is a thing, and tells for itself whether it blocks. */
        if (is_new && !(whole->hint == PT_HINT_PAINTED && find_scenes(self, layer, tile.source)))
            pt_tile_kind_fill(kind, whole, NULL);
        if (is_new && !pt_godot_fill_kind(self, layer, tile, kind, error))
            return FALSE;
        pt_tile_layer_add(&tiles, kind, cell);
        if (pt_tile_kind_get_sprite(kind)->width <= 0)
            continue;
        const PtTransform frame = pt_tile_layer_locate(&tiles, cell);
        PtSpriteRank rank = layer->place.rank;
        rank.y = layer->place.sorts ? (float)fmax(-1e9, fmin(frame.origin.y, 1e9)) : rank.y;
        pt_things_draw(self->things, *pt_tile_kind_get_sprite(kind), &frame, rank);
    }
    return TRUE;
}

gboolean pt_godot_read_layers(PtGodot *self, GError **error)
{
    /* The cells are those of the first layer that stops the player, or else of the first. */
    for (int any = FALSE; any <= TRUE; any++) {
        PT_EACH (const PtGodotLayer, layer, self->layers) {
            if (self->map->is_level ||
                !(any ||
                  (layer->collides && pt_godot_set_collides(layer->set, self->things->mask))))
                continue;
            pt_things_lay_out(self->things, layer->lattice, &layer->place.frame);
            if (layer->layout)
                pt_input_warn(self->map->input, 0,
                              _("the cells of \"%s\" are numbered as in the Stacked layout"),
                              layer->name);
        }
    }
    pt_things_lay_out(self->things, pt_lattice_new(PT_TILING_ORTHOGONAL, (PtPoint){16, 16}, 0),
                      &PT_IDENTITY);
    PT_EACH (const PtGodotLayer, layer, self->layers) {
        if (!read_cells(self, layer, error))
            return FALSE;
    }
    return TRUE;
}
