/* Unity's tilemaps. */
#include "core/io/levels/unity/unity.h"

#define SWIZZLE_YXZ 2 /* which gives hexagons flat tops */

enum {
    RECTANGLE,
    HEXAGON
};
enum {
    NO_COLLIDER,
    SPRITE_COLLIDER
};

typedef struct {
    PtUnity *unity;
    const PtUnityPlace *place;
    const char *name;
    const PtYaml *tilemap, *tiles;
    const PtYaml *collider, *renderer; /* either may be NULL */
    PtLattice lattice;
    PtPoint anchor; /* from the middle of a tile */
} Layer;

static PtLattice make_lattice(const PtYaml *grid)
{
    const PtPoint cell = pt_yaml_pair(grid, "m_CellSize", (PtPoint){1, 1});
    const PtPoint gap = pt_yaml_pair(grid, "m_CellGap", (PtPoint){0, 0});
    const PtPoint size = {fmax(cell.x + gap.x, 1e-3) * PT_UNITY_UNIT,
                          fmax(cell.y + gap.y, 1e-3) * PT_UNITY_UNIT};
    const double layout = pt_yaml_number(grid, "m_CellLayout", RECTANGLE);
    if (layout == RECTANGLE)
        return pt_lattice_new(PT_TILING_ORTHOGONAL, size, 0);
    PtLattice lattice = pt_lattice_new(PT_TILING_ISOMETRIC, size, 0);
    if (layout == HEXAGON)
        lattice = pt_yaml_number(grid, "m_CellSwizzle", 0) == SWIZZLE_YXZ
                      ? pt_lattice_new(PT_TILING_EVEN_COLUMNS, (PtPoint){size.y, size.x}, 0.75)
                      : pt_lattice_new(PT_TILING_ODD_ROWS, size, 0.75);
    lattice.anchor = (PtPoint){0, layout == HEXAGON ? 0 : -size.y / 2};
    return lattice;
}

static Layer describe_layer(PtUnity *self, const PtUnityPlace *place)
{
    const PtYaml *tilemap = pt_unity_get_component(place->object, "Tilemap");
    const PtLattice lattice = make_lattice(place->grid);
    const PtPoint anchor = pt_yaml_pair(tilemap, "m_TileAnchor", (PtPoint){0.5, 0.5});
    PtPoint shares = {anchor.x - 0.5, 0.5 - anchor.y};
    if (lattice.grid.tiling == PT_TILING_ISOMETRIC)
        shares = (PtPoint){(shares.x + shares.y) / 2, (shares.y - shares.x) / 2};
    else if (lattice.grid.moves == PT_MOVES_HEX)
        shares = (PtPoint){0, 0};
    return (Layer){self,
                   place,
                   pt_yaml_text(&place->object->body, "m_Name"),
                   tilemap,
                   pt_yaml_get(tilemap, "m_Tiles"),
                   pt_unity_get_component(place->object, "TilemapCollider2D"),
                   pt_unity_get_component(place->object, "TilemapRenderer"),
                   lattice,
                   {shares.x * lattice.size.x, shares.y * lattice.size.y}};
}

static PtCell get_cell(const Layer *self, const PtYaml *entry)
{
    const PtPoint at = pt_yaml_pair(entry, "first", (PtPoint){0, 0});
    const int x = pt_floor_to_cell(at.x);
    const int y = pt_floor_to_cell(at.y);
    switch (self->lattice.grid.tiling) {
    case PT_TILING_ORTHOGONAL:
        return (PtCell){x, -y - 1};
    case PT_TILING_ISOMETRIC:
        return (PtCell){-y, -x};
    case PT_TILING_ODD_ROWS:
        return (PtCell){x, -y};
    default:
        return (PtCell){y, -x};
    }
}

/* A tile has an index into each of the tilemap's arrays. */
static const PtYaml *look_up(const Layer *self, const PtYaml *tile, const char *array,
                             const char *index)
{
    return pt_yaml_get(
        pt_yaml_at(pt_yaml_get(self->tilemap, array), pt_yaml_number(tile, index, 0)), "m_Data");
}

static gboolean visit_prefab(const Layer *self, const PtYaml *entry, GError **error)
{
    const PtYaml *tile = pt_yaml_get(entry, "second");
    const PtYaml *reference = pt_yaml_get(tile, "m_ObjectToInstantiate")
                                  ? pt_yaml_get(tile, "m_ObjectToInstantiate")
                                  : look_up(self, tile, "m_TileObjectToInstantiateArray",
                                            "m_TileObjectToInstantiateIndex");
    g_autoptr(GError) fault = NULL;
    PtUnityFile *file = pt_unity_open_prefab(self->unity, reference, self->name, &fault);
    if (file && !file->root)
        file->root = pt_unity_unfold(self->unity, file, &fault);
    if (!file || !file->root) {
        const gboolean is_fine = fault == NULL;
        if (fault)
            g_propagate_error(error, g_steal_pointer(&fault));
        return is_fine;
    }
    const PtPoint middle = pt_lattice_get_middle(&self->lattice, get_cell(self, entry));
    PtUnityPlace place = *self->place;
    place.frame = pt_transform_nest(
        &place.frame,
        pt_transform_moved((PtPoint){middle.x + self->anchor.x, middle.y + self->anchor.y}));
    place.object = file->root;
    place.is_tile = TRUE;
    if (file->root->children)
        file->root->children->prefab = file->path;
    return pt_unity_visit_children(self->unity, &place, error);
}

gboolean pt_unity_gather_layer(PtUnity *self, const PtUnityPlace *place, GError **error)
{
    const Layer layer = describe_layer(self, place);
    if (pt_yaml_count(layer.tiles) > 0)
        g_array_append_vals(self->layers, place, 1);
    if ((self->n_tiles += pt_yaml_count(layer.tiles)) > PT_MOST_TILE_RUNS)
        return pt_input_fail(self->map->input, 0, error,
                             _("the map's layers hold too much detail"));
    for (guint i = 0; i < pt_yaml_count(layer.tiles); i++) {
        if (!visit_prefab(&layer, &layer.tiles->children[i], error))
            return FALSE;
    }
    return TRUE;
}

/* The top two bits of a tile's flags repeat what its asset said when the scene was saved. */
static double get_collider_type(const Layer *self, const PtYaml *tile)
{
    const PtYaml *asset =
        pt_unity_follow(self->unity, look_up(self, tile, "m_TileAssetArray", "m_TileIndex"));
    const double flags = pt_yaml_number(tile, "m_AllTileFlags", -1);
    const double saved = flags >= 0
                             ? floor(flags / (1 << 30))
                             : pt_yaml_number(asset, "m_DefaultColliderType", SPRITE_COLLIDER);
    return pt_yaml_number(asset, "m_ColliderType", pt_yaml_number(tile, "m_ColliderType", saved));
}

static PtTransform get_matrix(const Layer *self, const PtYaml *tile)
{
    const PtYaml *matrix = look_up(self, tile, "m_TileMatrixArray", "m_TileMatrixIndex");
    const PtPoint shift = pt_unity_to_pixels(
        (PtPoint){pt_yaml_number(matrix, "e03", 0), pt_yaml_number(matrix, "e13", 0)});
    return (PtTransform){{self->anchor.x + shift.x, self->anchor.y + shift.y},
                         {pt_yaml_number(matrix, "e00", 1), -pt_yaml_number(matrix, "e10", 0)},
                         {-pt_yaml_number(matrix, "e01", 0), pt_yaml_number(matrix, "e11", 1)}};
}

static void fill_kind(const Layer *self, const PtYaml *tile, PtFeature *solid, PtTileKind *kind)
{
    const gboolean is_drawn = self->unity->map->artwork && self->renderer;
    const double type = solid ? get_collider_type(self, tile) : NO_COLLIDER;
    const PtUnitySprite *sprite = pt_unity_find_sprite(
        self->unity, look_up(self, tile, "m_TileSpriteArray", "m_TileSpriteIndex"));
    const PtTransform matrix = get_matrix(self, tile);
    g_autoptr(PtPolygons) outline =
        sprite && type == SPRITE_COLLIDER ? pt_unity_outline_sprite(self->unity, sprite) : NULL;
    g_autoptr(PtPolygons) shapes = pt_polygons_transform(outline, &matrix);
    if (shapes)
        pt_tile_kind_add_shapes(kind, solid, shapes);
    else if (type != NO_COLLIDER)
        pt_tile_kind_fill(kind, solid, NULL);
    if (!sprite || !is_drawn)
        return;
    const guint32 tint = pt_tint_multiply(
        pt_unity_to_tint(pt_yaml_get(self->tilemap, "m_Color")),
        pt_unity_to_tint(look_up(self, tile, "m_TileColorArray", "m_TileColorIndex")));
    *pt_tile_kind_get_sprite(kind) =
        pt_sprite_transform(pt_unity_make_sprite(self->unity, sprite, tint), &matrix);
}

static guint64 number_kind(const PtYaml *tile)
{
    static const char *const keys[] = {"m_TileIndex", "m_TileSpriteIndex", "m_TileMatrixIndex",
                                       "m_TileColorIndex"};
    guint64 number = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        number = number << 16 | (g_ascii_strtoull(pt_yaml_text(tile, keys[i]), NULL, 10) & 0xFFFF);
    return number;
}

static gboolean is_solid(const Layer *self, guint32 mask)
{
    const PtCollider collider = pt_unity_describe_collider(self->place, self->collider);
    return self->collider && collider.kind == PT_COLLIDER_STATIC && (collider.layers & mask);
}

static void read_tiles(const Layer *self, gboolean has_physics)
{
    PtTileMap *map = self->unity->map;
    const PtCollider collider = pt_unity_describe_collider(self->place, self->collider);
    PtFeature *whole = pt_tile_map_get_tile_layer(map, self->name);
    PtFeature *solid = is_solid(self, G_MAXUINT32)
                           ? pt_things_get_solid(self->unity->things, self->name, collider.layers,
                                                 collider.is_one_way)
                           : NULL;
    /* Where the engine knows what collides, a name adds nothing to that. */
    whole->hint = has_physics ? PT_HINT_NONE : whole->hint;
    whole->is_drawn = self->renderer != NULL;
    g_auto(PtTileLayer) tiles = pt_tile_layer_new(map, self->lattice, self->place->frame);
    tiles.grows_map = TRUE;
    for (guint i = 0; i < self->tiles->length; i++) {
        const PtYaml *tile = pt_yaml_get(&self->tiles->children[i], "second");
        const PtCell cell = get_cell(self, &self->tiles->children[i]);
        gboolean is_new = FALSE;
        PtTileKind *kind = pt_tile_layer_get_kind(&tiles, number_kind(tile), &is_new);
        if (is_new) {
            pt_tile_kind_fill(kind, whole, NULL);
            fill_kind(self, tile, solid, kind);
        }
        pt_tile_layer_add(&tiles, kind, cell);
        if (!self->renderer || pt_tile_kind_get_sprite(kind)->width <= 0)
            continue;
        const PtTransform frame = pt_tile_layer_locate(&tiles, cell);
        pt_things_draw(self->unity->things, *pt_tile_kind_get_sprite(kind), &frame,
                       pt_unity_get_rank(self->place, self->renderer));
    }
}

void pt_unity_read_layers(PtUnity *self)
{
    gboolean has_physics = FALSE;
    /* The cells are those of the first layer that stops the player, or else of the first. */
    for (int any = FALSE; any <= TRUE; any++) {
        PT_EACH (const PtUnityPlace, place, self->layers) {
            const Layer layer = describe_layer(self, place);
            has_physics |= is_solid(&layer, G_MAXUINT32);
            if (any || is_solid(&layer, self->things->mask))
                pt_things_lay_out(self->things, layer.lattice, &place->frame);
        }
    }
    PT_EACH (const PtUnityPlace, place, self->layers) {
        const Layer layer = describe_layer(self, place);
        read_tiles(&layer, has_physics);
    }
}
