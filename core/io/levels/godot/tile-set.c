/* Godot's tile sets. */
#include "core/io/levels/godot/godot.h"
#include "core/io/levels/guess.h"

#define WITHOUT_TRANSFORMS 0x0FFF
#define FLIPPED_ACROSS 0x1000
#define FLIPPED_DOWN 0x2000
#define TRANSPOSED 0x4000
#define MOST_LAYERS 64 /* of physics, of navigation or of data */

enum {
    SQUARE,
    ISOMETRIC,
    HALF_OFFSET,
    HEXAGON
};
enum {
    STACKED,
    STACKED_OFFSET,
    STAIRS_RIGHT,
    STAIRS_DOWN,
    DIAMOND_RIGHT,
    DIAMOND_DOWN
};

gboolean pt_godot_read_layout(PtGodotLayer *layer, GError **error)
{
    const double shape = pt_godot_to_number(pt_godot_get(layer->set, "tile_shape"), SQUARE);
    const int layout =
        pt_floor_to_cell(pt_godot_to_number(pt_godot_get(layer->set, "tile_layout"), STACKED));
    const gboolean by_columns =
        pt_godot_to_number(pt_godot_get(layer->set, "tile_offset_axis"), 0) != 0;
    const PtPoint size = pt_godot_to_pair(pt_godot_get(layer->set, "tile_size"), (PtPoint){16, 16});
    if (size.x < 1 || size.y < 1)
        return pt_reject(error, _("the tile set's tiles have no size"));
    PtTiling tiling =
        (by_columns ? PT_TILING_ODD_COLUMNS : PT_TILING_ODD_ROWS) + (layout == STACKED_OFFSET);
    if (shape == SQUARE)
        tiling = PT_TILING_ORTHOGONAL;
    else if (shape == ISOMETRIC && layout == DIAMOND_DOWN)
        tiling = PT_TILING_ISOMETRIC;
    else if (layout >= STAIRS_RIGHT && layout <= DIAMOND_DOWN)
        layer->layout = layout;
    layer->lattice = pt_lattice_new(tiling, size, shape == HEXAGON ? 0.75 : shape == HALF_OFFSET);
    return TRUE;
}

PtCell pt_godot_convert_cell(const PtGodotLayer *layer, PtCell cell)
{
    if (!layer->layout)
        return cell;
    const gboolean by_columns = pt_grid_shifts_columns(&layer->lattice.grid);
    /* In half tiles along a shifted line, and in whole lines across them. */
    PtCell at = {cell.x - cell.y, cell.y + cell.x};
    if (layer->layout == STAIRS_RIGHT)
        at = (PtCell){2 * cell.x + cell.y, cell.y};
    else if (layer->layout == STAIRS_DOWN)
        at = (PtCell){cell.x, 2 * cell.y + cell.x};
    else if (layer->layout == DIAMOND_RIGHT)
        at = (PtCell){cell.x + cell.y, cell.y - cell.x};
    return by_columns ? (PtCell){at.x, pt_floor_to_cell(at.y / 2.0)}
                      : (PtCell){pt_floor_to_cell(at.x / 2.0), at.y};
}

static PtGodotValue get_physics_layer(const PtGodotSection *set, int layer)
{
    return pt_godot_get_printf(set, "physics_layer_%d/collision_layer", layer);
}

gboolean pt_godot_set_collides(const PtGodotSection *set, guint32 mask)
{
    for (int i = 0; i < MOST_LAYERS && *get_physics_layer(set, i).text; i++) {
        if (pt_godot_to_bits(get_physics_layer(set, i)) & mask)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    PtGodot *godot;
    const PtGodotLayer *layer;
    const PtGodotSection *atlas;
    PtGodotTile tile;
    char prefix[24]; /* of its keys */
    PtTileKind *kind;
} Tile;

static PtGodotValue get(const Tile *self, const char *key)
{
    return pt_godot_get_printf(self->atlas, "%s/%s", self->prefix, key);
}

static PtSprite orient(PtGodotTile tile)
{
    return (PtSprite){.transposed = (tile.alternative & TRANSPOSED) != 0,
                      .flipped_across = (tile.alternative & FLIPPED_ACROSS) != 0,
                      .flipped_down = (tile.alternative & FLIPPED_DOWN) != 0};
}

static void add_collisions(const Tile *self, int layer)
{
    const PtSprite flips = orient(self->tile);
    const PtTransform frame = pt_sprite_get_orientation(&flips);
    const double count = pt_godot_to_number(
        pt_godot_get_printf(self->atlas, "%s/physics_layer_%d/polygons_count", self->prefix, layer),
        0);
    for (int i = 0; i < MOST_LAYERS; i++) {
        const char *points =
            pt_godot_get_printf(self->atlas, "%s/physics_layer_%d/polygon_%d/points", self->prefix,
                                layer, i)
                .text;
        if (!*points && i >= count)
            return;
        const PtGodotValue one_way = pt_godot_get_printf(
            self->atlas, "%s/physics_layer_%d/polygon_%d/one_way", self->prefix, layer, i);
        g_autoptr(PtPolygons) shapes = pt_polygons_new();
        pt_godot_add_polygon(shapes, &frame, points);
        if (shapes->all->len > 0)
            pt_tile_kind_add_shapes(
                self->kind,
                pt_things_get_solid(self->godot->things, self->layer->name,
                                    pt_godot_to_bits(get_physics_layer(self->layer->set, layer)),
                                    pt_godot_to_flag(one_way, FALSE)),
                shapes);
    }
}

static void add_navigation(const Tile *self)
{
    gboolean is_walkable = FALSE;
    for (int i = 0; i < MOST_LAYERS &&
                    *pt_godot_get_printf(self->layer->set, "navigation_layer_%d/layers", i).text;
         i++)
        is_walkable |= pt_godot_find_resource(pt_godot_get_printf(
                           self->atlas, "%s/navigation_layer_%d/polygon", self->prefix, i)) != NULL;
    if (!is_walkable)
        return;
    PtFeature *feature = pt_tile_map_get_feature(self->godot->map, self->layer->name, "navigation");
    feature->guess = "walkable";
    pt_tile_kind_fill(self->kind, feature, NULL);
}

static void add_data(const Tile *self)
{
    const PtGodotSection *set = self->layer->set;
    g_autoptr(GPtrArray) traits = pt_traits_new();
    for (int i = 0; i < MOST_LAYERS; i++) {
        g_autofree char *name = pt_godot_read_string(
            pt_godot_get_printf(set, "custom_data_layer_%d/name", i).text, NULL);
        if (!name)
            break;
        const char *text =
            pt_godot_get_printf(self->atlas, "%s/custom_data_%d", self->prefix, i).text;
        /* A flag that is off is not saved. */
        const gboolean is_flag =
            g_str_equal(pt_godot_get_printf(set, "custom_data_layer_%d/type", i).text, "1");
        g_autoptr(json_t) value =
            json_loads(!*text && is_flag ? "false" : text + (*text == '&'), JSON_DECODE_ANY, NULL);
        pt_tile_add_trait(traits, name, value);
    }
    for (guint i = 0; i < traits->len; i++)
        pt_tile_kind_fill(
            self->kind, pt_tile_map_get_tile_trait(self->godot->map, self->layer->name, traits, i),
            NULL);
}

static PtSprite make_sprite(const Tile *self, PtGodotTexture texture)
{
    const PtGodotSection *atlas = self->atlas;
    const PtGodotTile tile = self->tile;
    const PtPoint span = pt_godot_to_pair(
        pt_godot_get_printf(atlas, "%d:%d/size_in_atlas", tile.x, tile.y), (PtPoint){1, 1});
    const PtPoint origin = pt_godot_to_pair(get(self, "texture_origin"), (PtPoint){0, 0});
    const PtPoint region =
        pt_godot_to_pair(pt_godot_get(atlas, "texture_region_size"), (PtPoint){16, 16});
    const PtPoint margins = pt_godot_to_pair(pt_godot_get(atlas, "margins"), (PtPoint){0, 0});
    const PtPoint gap = pt_godot_to_pair(pt_godot_get(atlas, "separation"), (PtPoint){0, 0});
    PtSprite look = orient(tile);
    look.transposed ^= pt_godot_to_flag(get(self, "transpose"), FALSE);
    look.flipped_across ^= pt_godot_to_flag(get(self, "flip_h"), FALSE);
    look.flipped_down ^= pt_godot_to_flag(get(self, "flip_v"), FALSE);
    texture.area =
        (PtRect){texture.area.x + margins.x + tile.x * (region.x + gap.x),
                 texture.area.y + margins.y + tile.y * (region.y + gap.y),
                 span.x * (region.x + gap.x) - gap.x, span.y * (region.y + gap.y) - gap.y};
    const PtTransform shift = pt_transform_moved((PtPoint){-origin.x, -origin.y});
    return pt_sprite_transform(
        pt_godot_make_sprite(
            self->godot, texture,
            pt_tint_multiply(self->layer->place.tint, pt_godot_to_colour(get(self, "modulate"))),
            look),
        &shift);
}

gboolean pt_godot_fill_kind(PtGodot *self, const PtGodotLayer *layer, PtGodotTile tile,
                            PtTileKind *kind, GError **error)
{
    g_autoptr(GError) fault = NULL;
    Tile own = {self, layer,
                pt_godot_follow(self, pt_godot_get_printf(layer->set, "sources/%d", tile.source),
                                _("atlas"), &fault),
                tile, .kind = kind};
    if (fault)
        return pt_input_fail(self->map->input, 0, error, "%s", fault->message);
    g_snprintf(own.prefix, sizeof own.prefix, "%d:%d/%d", tile.x, tile.y,
               tile.alternative & WITHOUT_TRANSFORMS);
    for (int i = 0;
         layer->collides && i < MOST_LAYERS && (i == 0 || *get_physics_layer(layer->set, i).text);
         i++)
        add_collisions(&own, i);
    if (layer->navigates)
        add_navigation(&own);
    add_data(&own);
    const PtGodotTexture texture = pt_godot_find_texture(self, pt_godot_get(own.atlas, "texture"));
    if (layer->place.tint)
        *pt_tile_kind_get_sprite(kind) = make_sprite(&own, texture);
    return TRUE;
}
