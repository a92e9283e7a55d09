/* LDtk projects, *.ldtk. */
#include "core/io/levels/ldtk/ldtk.h"

#include "core/io/json-write.h"
#include "core/io/levels/guess.h"

const json_t *pt_ldtk_find(const json_t *list, const char *key, double value)
{
    for (gsize i = 0; i < json_array_size(list); i++) {
        if (pt_tile_number(json_array_get(list, i), key, NAN) == value)
            return json_array_get(list, i);
    }
    return NULL;
}

PtPoint pt_ldtk_get_pair(const json_t *object, const char *key)
{
    const json_t *pair = json_object_get(object, key);
    return (PtPoint){json_number_value(json_array_get(pair, 0)),
                     json_number_value(json_array_get(pair, 1))};
}

PtRect pt_ldtk_get_entity_box(const json_t *layer, const json_t *entity)
{
    const PtPoint at = pt_ldtk_get_pair(entity, "px");
    const PtPoint pivot = pt_ldtk_get_pair(entity, "__pivot");
    const double width = pt_tile_number(entity, "width", pt_tile_number(layer, "__gridSize", 16));
    const double height = pt_tile_number(entity, "height", pt_tile_number(layer, "__gridSize", 16));
    return (PtRect){pt_tile_number(layer, "__pxTotalOffsetX", 0) + at.x - pivot.x * width,
                    pt_tile_number(layer, "__pxTotalOffsetY", 0) + at.y - pivot.y * height, width,
                    height};
}

/* One layer of the level. */
typedef struct {
    PtTileMap *map;
    const json_t *json, *definition, *tileset;
    const char *name;
    double size; /* pixels of its own cells */
    PtTileLayer cells;
} Layer;

/* Kinds of tile are numbered apart from values. */
#define TILE_KIND (G_GUINT64_CONSTANT(1) << 40)
#define AUTOMATIC_KIND (TILE_KIND << 1)

/* Seen from the side, dirt is what one stands on. */
static gboolean is_solid_earth(const char *name, const char *layer)
{
    return pt_says_collision(layer) && g_ascii_strcasecmp(name, "dirt") == 0;
}

static void fill_value(const Layer *self, int value, PtTileKind *kind)
{
    const json_t *values = json_object_get(self->definition, "intGridValues");
    const json_t *known = pt_ldtk_find(values, "value", value);
    /* Old files count their values by their place in the list. */
    const json_t *definition = known ? known : json_array_get(values, (gsize)(value - 1));
    const char *name = pt_tile_text(definition, "identifier");
    const char *group =
        pt_tile_text(pt_ldtk_find(json_object_get(self->definition, "intGridValuesGroups"), "uid",
                                  pt_tile_number(definition, "groupUid", 0)),
                     "identifier");
    g_autofree char *number = g_strdup_printf("%d", value);
    pt_tile_kind_fill(kind, pt_tile_map_get_feature(self->map, self->name, NULL), NULL);
    PtFeature *feature =
        pt_tile_map_get_named(self->map, self->name, *name ? name : number, PT_HINT_SIGN);
    const gboolean is_plain = !feature->hint && !feature->guess;
    pt_tile_kind_fill(kind, feature, NULL);
    if (!feature->alias)
        feature->alias = g_steal_pointer(&number);
    if (*group && !g_str_equal(group, name))
        pt_tile_kind_fill(kind, pt_tile_map_get_feature(self->map, self->name, group), NULL);
    if (is_plain && pt_guess_role(group, FALSE))
        pt_feature_take_role(feature, pt_guess_role(group, FALSE));
    else if (is_plain && (!pt_names_ground(name) || is_solid_earth(name, self->name)) &&
             !pt_is_decoration(feature->name) &&
             g_strcmp0(pt_guess_role(self->name, FALSE), "wall") == 0)
        feature->hint = PT_HINT_SIGN;
}

static void add_value(Layer *self, double index, double number)
{
    const double columns = fmax(pt_tile_number(self->json, "__cWid", 1), 1);
    const int value = pt_floor_to_cell(number);
    gboolean is_new = FALSE;
    PtTileKind *kind = pt_tile_layer_get_kind(&self->cells, (guint32)value, &is_new);
    if (is_new)
        fill_value(self, value, kind);
    pt_tile_layer_add(
        &self->cells, kind,
        (PtCell){pt_floor_to_cell(fmod(index, columns)), pt_floor_to_cell(index / columns)});
}

static gboolean read_values(Layer *self, GError **error)
{
    const json_t *dense = json_object_get(self->json, "intGridCsv");
    const json_t *sparse = dense ? NULL : json_object_get(self->json, "intGrid");
    const double count =
        pt_tile_number(self->json, "__cWid", 0) * pt_tile_number(self->json, "__cHei", 0);
    if (json_array_size(dense) > 0 && (double)json_array_size(dense) != count)
        return pt_input_fail(self->map->input, 0, error,
                             _("layer \"%s\" does not have as many values as cells"), self->name);
    for (gsize i = 0; i < json_array_size(dense); i++) {
        if (json_number_value(json_array_get(dense, i)) != 0)
            add_value(self, (double)i, json_number_value(json_array_get(dense, i)));
    }
    for (gsize i = 0; i < json_array_size(sparse); i++) {
        const json_t *entry = json_array_get(sparse, i);
        add_value(self, pt_tile_number(entry, "coordId", 0), pt_tile_number(entry, "v", 0) + 1);
    }
    return TRUE;
}

/* The name of a layer that rules have drawn says only what it looks like. */
static void fill_tile(const Layer *self, const json_t *id, gboolean is_automatic, PtTileKind *kind)
{
    const json_t *tags = json_object_get(self->tileset, "enumTags");
    const gboolean has_values = g_str_equal(pt_tile_text(self->json, "__type"), "IntGrid");
    if (!has_values) {
        PtFeature *whole = is_automatic ? pt_tile_map_get_feature(self->map, self->name, NULL)
                                        : pt_tile_map_get_tile_layer(self->map, self->name);
        whole->is_drawn = TRUE;
        pt_tile_kind_fill(kind, whole, NULL);
    }
    for (gsize i = 0; i < json_array_size(tags); i++) {
        const json_t *ids = json_object_get(json_array_get(tags, i), "tileIds");
        const char *tag = pt_tile_text(json_array_get(tags, i), "enumValueId");
        for (gsize k = 0; k < json_array_size(ids); k++) {
            if (json_equal(json_array_get(ids, k), id))
                pt_tile_kind_fill(
                    kind, pt_tile_map_get_named(self->map, self->name, tag, PT_HINT_SIGN), NULL);
        }
    }
}

static void read_tiles(Layer *self, gboolean is_automatic)
{
    const json_t *tiles =
        json_object_get(self->json, is_automatic ? "autoLayerTiles" : "gridTiles");
    for (gsize i = 0; i < json_array_size(tiles); i++) {
        const json_t *id = json_object_get(json_array_get(tiles, i), "t");
        const PtPoint at = pt_ldtk_get_pair(json_array_get(tiles, i), "px");
        gboolean is_new = FALSE;
        PtTileKind *kind = pt_tile_layer_get_kind(
            &self->cells,
            (is_automatic ? AUTOMATIC_KIND : TILE_KIND) | (guint32)json_integer_value(id), &is_new);
        if (is_new)
            fill_tile(self, id, is_automatic, kind);
        pt_tile_layer_add(&self->cells, kind,
                          (PtCell){pt_floor_to_cell(at.x / self->size + 0.5),
                                   pt_floor_to_cell(at.y / self->size + 0.5)});
    }
}

static gboolean read_layer(PtTileMap *map, const json_t *definitions, const json_t *json,
                           GError **error)
{
    const double size = fmax(pt_tile_number(json, "__gridSize", map->tiles.size.x), 1);
    Layer layer = {map,
                   json,
                   pt_ldtk_find(json_object_get(definitions, "layers"), "uid",
                                pt_tile_number(json, "layerDefUid", -1)),
                   pt_ldtk_find(json_object_get(definitions, "tilesets"), "uid",
                                pt_tile_number(json, "__tilesetDefUid", -1)),
                   pt_tile_text(json, "__identifier"),
                   size,
                   pt_tile_layer_new(
                       map, pt_lattice_new(PT_TILING_ORTHOGONAL, (PtPoint){size, size}, 0),
                       pt_transform_moved((PtPoint){pt_tile_number(json, "__pxTotalOffsetX", 0),
                                                    pt_tile_number(json, "__pxTotalOffsetY", 0)}))};
    const gboolean is_read = read_values(&layer, error);
    read_tiles(&layer, FALSE);
    read_tiles(&layer, TRUE);
    pt_tile_layer_clear(&layer.cells);
    return is_read;
}

/* What the project defines tells of the game, even in a level that has none of it. */
static int vote_by_definitions(const json_t *definitions)
{
    const json_t *layers = json_object_get(definitions, "layers");
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    gboolean has_ladder = FALSE;
    gboolean has_ledge = FALSE;
    g_ptr_array_add(lists, json_object_get(definitions, "entities"));
    g_ptr_array_add(lists, json_object_get(definitions, "layers"));
    for (gsize i = 0; i < json_array_size(layers); i++)
        g_ptr_array_add(lists, json_object_get(json_array_get(layers, i), "intGridValues"));
    PT_EACH_POINTER (const json_t, list, lists) {
        for (gsize i = 0; i < json_array_size(list); i++) {
            const char *name = pt_tile_text(json_array_get(list, i), "identifier");
            const char *role = pt_guess_role(name, FALSE);
            has_ledge |= pt_names_platforms(name);
            has_ladder |= g_strcmp0(role, "ladder") == 0;
            has_ledge |= g_strcmp0(role, "one-way") == 0;
        }
    }
    return 3 * has_ladder + 3 * has_ledge;
}

/* The finest that holds values; without one, the finest of all. */
static double choose_cell(const json_t *layers)
{
    double finest[2] = {INFINITY, INFINITY};
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        double *best = &finest[g_str_equal(pt_tile_text(layer, "__type"), "IntGrid")];
        *best = fmin(*best, fmax(pt_tile_number(layer, "__gridSize", 16), 1));
    }
    if (isfinite(finest[1]))
        return finest[1];
    return isfinite(finest[0]) ? finest[0] : 16;
}

static gboolean read_level(PtTileMap *map, const json_t *definitions, const json_t *level,
                           GError **error)
{
    const json_t *layers = json_object_get(level, "layerInstances");
    const double cell = choose_cell(layers);
    pt_tile_map_lay_out(map, pt_lattice_new(PT_TILING_ORTHOGONAL, (PtPoint){cell, cell}, 0));
    if (map->artwork)
        pt_ldtk_draw_level(map, definitions, level);
    map->last = (PtCell){-pt_floor_to_cell(-pt_tile_number(level, "pxWid", 0) / cell) - 1,
                         -pt_floor_to_cell(-pt_tile_number(level, "pxHei", 0) / cell) - 1};
    map->side_votes = vote_by_definitions(definitions);

    map->uid = g_intern_string(json_string_value(json_object_get(level, "iid")));
    for (gsize i = 0; i < json_array_size(layers); i++) {
        if (!read_layer(map, definitions, json_array_get(layers, i), error))
            return FALSE;
        pt_ldtk_read_entities(map, definitions, level, json_array_get(layers, i));
    }
    return TRUE;
}

/* Where two worlds use one name, the later is "World/Level", as any may be called. */
static void list_levels(PtTileMap *map, const json_t *world, GPtrArray *found)
{
    const json_t *levels = json_object_get(world, "levels");
    for (gsize i = 0; i < json_array_size(levels); i++) {
        const char *name = pt_tile_text(json_array_get(levels, i), "identifier");
        g_ptr_array_add(map->levels,
                        g_ptr_array_find_with_equal_func(map->levels, name, g_str_equal, NULL)
                            ? g_strconcat(pt_tile_text(world, "identifier"), "/", name, NULL)
                            : g_strdup(name));
        g_autofree char *full = g_strconcat(pt_tile_text(world, "identifier"), "/", name, NULL);
        const char *wanted = pt_tile_text(map->mapping, "level");
        if (g_str_equal(wanted, full) ||
            (*wanted && g_str_equal(wanted, pt_tile_text(json_array_get(levels, i), "iid"))))
            pt_json_add_text(map->mapping, "level",
                             g_ptr_array_index(map->levels, map->levels->len - 1));
        g_ptr_array_add(found, json_array_get(levels, i));
    }
}

/* Levels meet at their edges only in a free or a GridVania layout, and on one floor of it. */
static void place_in_world(PtTileMap *map, const json_t *world, const json_t *level)
{
    const json_t *levels = json_object_get(world, "levels");
    const char *layout = pt_tile_text(world, "worldLayout");
    for (gsize i = 0; *layout && !g_str_has_prefix(layout, "Linear") && i < json_array_size(levels);
         i++) {
        if (json_array_get(levels, i) != level)
            continue;
        g_autofree char *name =
            g_strdup_printf("%s %s %d", map->input->path, pt_tile_text(world, "iid"),
                            pt_floor_to_cell(pt_tile_number(level, "worldDepth", 0)));
        map->game.world = g_intern_string(name);
        map->game.area =
            (PtRect){pt_tile_number(level, "worldX", 0), pt_tile_number(level, "worldY", 0),
                     pt_tile_number(level, "pxWid", 0), pt_tile_number(level, "pxHei", 0)};
    }
}

static PtDocument *read_project(const PtInput *input, const PtImportOptions *options,
                                GError **error);

/* Only the project names a level's values. LDtk keeps "World.ldtk" beside the folder "World". */
static PtDocument *read_by_level(const PtInput *input, const json_t *level,
                                 const PtImportOptions *options, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(input->path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *path = g_strconcat(folder, ".ldtk", NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        pt_input_fail(input, 0, error,
                      _("this is one level of an LDtk project, which names its values; open the "
                        "project and choose the level"));
        return NULL;
    }
    g_autoptr(json_t) mapping = json_loads(options->mapping ? options->mapping : "{}", 0, NULL);
    json_object_set(mapping, "level",
                    json_object_get(level, json_object_get(level, "iid") ? "iid" : "identifier"));
    g_autofree char *text = pt_json_to_line(mapping);
    g_autoptr(PtInput) project = pt_input_open(path, input->warnings, error);
    PtImportOptions chosen = *options;
    chosen.mapping = text;
    return project ? read_project(project, &chosen, error) : NULL;
}

static PtDocument *read_project(const PtInput *input, const PtImportOptions *options,
                                GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_autoptr(json_t) root = pt_parse_cache_find(options->cache, input->path);
    if (!root)
        root = pt_parse_cache_keep(options->cache, input->path, pt_tile_parse_json(input, error));
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    if (!root)
        return NULL;
    if (json_object_get(root, "layerInstances"))
        return read_by_level(input, root, options, error);

    const json_t *worlds = json_object_get(root, "worlds");
    list_levels(&map, root, levels);
    for (gsize i = 0; i < json_array_size(worlds); i++)
        list_levels(&map, json_array_get(worlds, i), levels);
    if (!pt_tile_map_choose_level(&map, error))
        return NULL;
    const json_t *tilesets = json_object_get(json_object_get(root, "defs"), "tilesets");
    for (gsize i = 0; i < json_array_size(tilesets); i++)
        pt_tile_map_name_picture(&map, input->path,
                                 pt_tile_text(json_array_get(tilesets, i), "relPath"));
    for (guint i = 0; i < levels->len; i++)
        pt_tile_map_name_picture(&map, input->path, pt_tile_text(levels->pdata[i], "bgRelPath"));
    json_t *entry = g_ptr_array_index(levels, map.level);
    place_in_world(&map, root, entry);
    for (gsize i = 0; i < json_array_size(worlds); i++)
        place_in_world(&map, json_array_get(worlds, i), entry);
    const char *path = json_is_array(json_object_get(entry, "layerInstances"))
                           ? ""
                           : pt_tile_text(entry, "externalRelPath");
    g_autoptr(PtInput) external =
        *path ? pt_tile_map_open_part(&map, input, path, _("level file"), error) : NULL;
    g_autoptr(json_t) level = NULL;
    if (external)
        level = pt_tile_parse_json(external, error);
    else if (*path)
        level = NULL;
    else
        level = json_incref(entry);

    return level && read_level(&map, json_object_get(root, "defs"), level, error)
               ? pt_tile_map_finish(&map, &pt_format_ldtk, error)
               : NULL;
}

static gboolean recognise(const PtInput *input)
{
    return input->text[strspn(input->text, " \t\n")] == '{' &&
           !strstr(input->text, "\"pathtide\"") && strstr(input->text, "\"layerInstances\"");
}

const PtFormat pt_format_ldtk = {
    .name = "ldtk",
    .title = N_("LDtk project"),
    .extensions = {".ldtk", ".ldtkl"},
    .recognise = recognise,
    .read = read_project,
    .is_mapped = TRUE,
    .is_level = TRUE,
};
