/* Godot's tile sets. */
#include "core/io/levels/godot.h"

#define WITHOUT_TRANSFORMS 0x0FFF
#define FLIPPED_ACROSS 0x1000
#define FLIPPED_DOWN 0x2000
#define TRANSPOSED 0x4000

enum {
    SQUARE,
    ISOMETRIC,
    HALF_OFFSET,
    HEXAGON
};
enum {
    STACKED,
    STACKED_OFFSET,
    DIAMOND_DOWN = 5
};

static GPtrArray *make_traits(PtGodotTileSet *set, const char *source, const char *key,
                              const char *end)
{
    g_autofree char *tile = g_strdup_printf("%s/%.*s", source, (int)(end - key), key);
    if (!g_hash_table_contains(set->traits, tile))
        g_hash_table_insert(set->traits, g_strdup(tile), g_ptr_array_new_with_free_func(g_free));
    return g_hash_table_lookup(set->traits, tile);
}

static void add_collision(GPtrArray *traits, const PtGodotSection *atlas, const char *key)
{
    g_autofree char *flag =
        g_strdup_printf("%.*sone_way", (int)(strlen(key) - strlen("points")), key);
    const char *kind = g_str_equal(pt_godot_get(atlas, flag), "true") ? "one-way" : "solid";
    if (!g_ptr_array_find_with_equal_func(traits, kind, g_str_equal, NULL))
        g_ptr_array_add(traits, g_strdup(kind));
}

static void add_custom(GPtrArray *traits, const PtGodotTileSet *set, const char *number,
                       const char *text)
{
    g_autofree char *key = g_strconcat("custom_data_layer_", number, "/name", NULL);
    g_autoptr(json_t) name = json_loads(pt_godot_get(set->section, key), JSON_DECODE_ANY, NULL);
    g_autoptr(json_t) value = json_loads(text, JSON_DECODE_ANY, NULL);
    pt_tile_add_trait(traits, json_is_string(name) ? json_string_value(name) : "custom", value);
}

static void read_atlas(PtGodotTileSet *set, const PtGodotSection *atlas, const char *source)
{
    GHashTableIter iter;
    gpointer key = NULL;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, atlas->properties);
    while (g_hash_table_iter_next(&iter, &key, &value)) {
        const char *name = key;
        const char *physics = strstr(name, "/physics_layer_");
        const char *custom = strstr(name, "/custom_data_");
        if (physics && g_str_has_suffix(name, "/points")) {
            add_collision(make_traits(set, source, name, physics), atlas, name);
            set->collides = TRUE;
        } else if (custom) {
            add_custom(make_traits(set, source, name, custom), set,
                       custom + strlen("/custom_data_"), value);
        }
    }
}

static gboolean read_layout(PtGodotTileSet *set, GError **error)
{
    const double shape = pt_godot_get_number(set->section, "tile_shape", SQUARE);
    const double layout = pt_godot_get_number(set->section, "tile_layout", STACKED);
    const gboolean by_columns = pt_godot_get_number(set->section, "tile_offset_axis", 0) != 0;
    set->tile = pt_godot_get_pair(set->section, "tile_size", (PtPoint){16, 16});
    if (shape == HEXAGON)
        set->overlap = 0.75;
    else
        set->overlap = shape == HALF_OFFSET ? 1 : 0;
    if (set->tile.x < 1 || set->tile.y < 1)
        return pt_input_fail(set->file, 0, error, _("the tile set's tiles have no size"));
    if (shape == SQUARE)
        set->tiling = PT_TILING_ORTHOGONAL;
    else if (shape == ISOMETRIC && layout == DIAMOND_DOWN)
        set->tiling = PT_TILING_ISOMETRIC;
    else if (layout == STACKED || layout == STACKED_OFFSET)
        set->tiling =
            (by_columns ? PT_TILING_ODD_COLUMNS : PT_TILING_ODD_ROWS) + (layout == STACKED_OFFSET);
    else
        return pt_input_fail(set->file, 0, error,
                             _("this tile layout is not supported; Stacked and Stacked Offset are, "
                               "and for isometric tiles Diamond Down"));
    return TRUE;
}

PtGodotTileSet *pt_godot_tile_set_open(PtTileMap *map, GPtrArray *scene, const char *reference,
                                       GError **error)
{
    g_autoptr(PtGodotTileSet) set = g_new(PtGodotTileSet, 1);
    *set = (PtGodotTileSet){.file = map->input,
                            .sections = g_ptr_array_ref(scene),
                            .section = pt_godot_follow(scene, reference),
                            .traits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                            (GDestroyNotify)g_ptr_array_unref)};
    if (set->section && *reference == 'E') {
        g_autofree char *path = pt_godot_locate(map->input, set->section);
        set->file = set->own_file =
            pt_tile_map_open_part(map, map->input, path, _("tile set"), error);
        if (!set->file)
            return NULL;
        g_ptr_array_unref(set->sections);
        set->sections = pt_godot_parse(set->file);
        set->section = set->sections->len > 0
                           ? g_ptr_array_index(set->sections, set->sections->len - 1)
                           : NULL;
    }
    if (!set->section || (set->own_file && !g_str_equal(set->section->heading, "[resource]"))) {
        pt_input_fail(set->file, 0, error,
                      _("a tile map has no whole tile set in Godot's text format"));
        return NULL;
    }
    GHashTableIter iter;
    gpointer key = NULL;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, set->section->properties);
    while (g_hash_table_iter_next(&iter, &key, &value)) {
        const PtGodotSection *atlas = g_str_has_prefix((const char *)key, "sources/")
                                          ? pt_godot_follow(set->sections, value)
                                          : NULL;
        const PtGodotSection *texture =
            atlas ? pt_godot_follow(set->sections, pt_godot_get(atlas, "texture")) : NULL;
        g_autofree char *picture = texture ? pt_godot_locate(set->file, texture) : g_strdup("");
        pt_tile_map_name_picture(map, set->file->path, picture);
        if (atlas && *(const char *)value == 'E') {
            pt_input_fail(set->file, 0, error,
                          _("an atlas in a file of its own is not supported; make it unique in the "
                            "tile set"));
            return NULL;
        }
        if (atlas)
            read_atlas(set, atlas, (const char *)key + strlen("sources/"));
    }
    return read_layout(set, error) ? g_steal_pointer(&set) : NULL;
}

void pt_godot_tile_set_free(PtGodotTileSet *set)
{
    g_clear_pointer(&set->own_file, pt_input_free);
    g_ptr_array_unref(set->sections);
    g_hash_table_unref(set->traits);
    g_free(set);
}

const GPtrArray *pt_godot_get_traits(const PtGodotTileSet *set, PtGodotTile tile)
{
    g_autofree char *key = g_strdup_printf("%d/%d:%d/%d", tile.source, tile.x, tile.y,
                                           tile.alternative & WITHOUT_TRANSFORMS);
    return g_hash_table_lookup(set->traits, key);
}

static char *name_setting(PtGodotTile tile, const char *setting)
{
    return g_strdup_printf("%d:%d/%d/%s", tile.x, tile.y, tile.alternative & WITHOUT_TRANSFORMS,
                           setting);
}

/* The alternative's own setting, undone by the cell's. */
static guint8 is_set(const PtGodotSection *atlas, PtGodotTile tile, const char *setting, int bit)
{
    g_autofree char *key = name_setting(tile, setting);
    return g_str_equal(pt_godot_get(atlas, key), "true") != ((tile.alternative & bit) != 0);
}

gboolean pt_godot_find_sprite(PtTileMap *map, const PtGodotTileSet *set, PtGodotTile tile,
                              PtSprite *sprite)
{
    g_autofree char *source = g_strdup_printf("sources/%d", tile.source);
    const PtGodotSection *atlas =
        pt_godot_follow(set->sections, pt_godot_get(set->section, source));
    const PtGodotSection *texture =
        atlas ? pt_godot_follow(set->sections, pt_godot_get(atlas, "texture")) : NULL;
    g_autofree char *path = texture ? pt_godot_locate(set->file, texture) : NULL;
    if (!path || !*path)
        return FALSE;
    g_autofree char *span_key = g_strdup_printf("%d:%d/size_in_atlas", tile.x, tile.y);
    g_autofree char *origin_key = name_setting(tile, "texture_origin");
    const PtPoint span = pt_godot_get_pair(atlas, span_key, (PtPoint){1, 1});
    const PtPoint origin = pt_godot_get_pair(atlas, origin_key, (PtPoint){0, 0});
    const PtPoint region = pt_godot_get_pair(atlas, "texture_region_size", (PtPoint){16, 16});
    const PtPoint margins = pt_godot_get_pair(atlas, "margins", (PtPoint){0, 0});
    const PtPoint gap = pt_godot_get_pair(atlas, "separation", (PtPoint){0, 0});
    *sprite = (PtSprite){
        .sheet = pt_tile_map_find_sheet(map, set->file->path, path, 0, PT_NO_TINT),
        .left = pt_floor_to_cell(margins.x + tile.x * (region.x + gap.x)),
        .top = pt_floor_to_cell(margins.y + tile.y * (region.y + gap.y)),
        .across = pt_floor_to_cell(span.x * (region.x + gap.x) - gap.x),
        .down = pt_floor_to_cell(span.y * (region.y + gap.y) - gap.y),
        .x = (float)-origin.x,
        .y = (float)-origin.y,
        .opacity = 1,
        .transposed = is_set(atlas, tile, "transpose", TRANSPOSED),
        .flipped_across = is_set(atlas, tile, "flip_h", FLIPPED_ACROSS),
        .flipped_down = is_set(atlas, tile, "flip_v", FLIPPED_DOWN),
    };
    sprite->width = (float)(sprite->transposed ? sprite->down : sprite->across);
    sprite->height = (float)(sprite->transposed ? sprite->across : sprite->down);
    return sprite->across > 0 && sprite->down > 0;
}
