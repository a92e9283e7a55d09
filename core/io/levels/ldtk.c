/* LDtk projects, *.ldtk. */
#include "core/io/levels/ldtk.h"

#include "core/io/json-write.h"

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

typedef struct {
    PtTileMap *map;
    const json_t *definitions;
    double cell; /* pixels of the grid's cells */
} Reader;

/* One layer of the level. */
typedef struct {
    const json_t *json;
    const char *name;
    double size; /* pixels of its own cells */
    PtPoint offset;
} Layer;

/* `area` is in the layer's pixels. */
static void add_area(const Reader *self, const Layer *layer, PtFeature *feature, PtRect area)
{
    g_autoptr(GArray) corners = pt_tile_outline_box(
        (PtRect){layer->offset.x + area.x, layer->offset.y + area.y, area.width, area.height});
    pt_tile_map_add_shape(self->map, feature, corners, TRUE);
}

static gboolean is_ground_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return strstr(lower, "water") || strstr(lower, "floor") || strstr(lower, "grass") ||
           strstr(lower, "path") || strstr(lower, "empty");
}

static void add_value(const Reader *self, const Layer *layer, const json_t *values, double index,
                      double value)
{
    const double columns = fmax(pt_tile_number(layer->json, "__cWid", 1), 1);
    const json_t *definition = pt_ldtk_find(values, "value", value);
    g_autofree char *number = g_strdup_printf("%d", pt_floor_to_cell(value));
    /* Old files count their values by their place in the list. */
    const char *name = pt_tile_text(
        definition ? definition : json_array_get(values, (gsize)(pt_floor_to_cell(value) - 1)),
        "identifier");
    PtFeature *whole = pt_tile_map_get_feature(self->map, layer->name, NULL);
    PtFeature *feature =
        pt_tile_map_get_named(self->map, layer->name, *name ? name : number, PT_HINT_SIGN);
    if (!feature->alias) {
        feature->alias = g_steal_pointer(&number);
        if (!feature->hint && !feature->guess && !is_ground_name(name) &&
            !pt_is_decoration(feature->name))
            feature->hint = g_strcmp0(pt_guess_role(layer->name, FALSE), "wall") == 0
                                ? PT_HINT_SIGN
                                : PT_HINT_NONE;
    }
    const PtRect area = {fmod(index, columns) * layer->size, floor(index / columns) * layer->size,
                         layer->size, layer->size};
    add_area(self, layer, whole, area);
    add_area(self, layer, feature, area);
}

static gboolean read_values(const Reader *self, const Layer *layer, GError **error)
{
    const json_t *dense = json_object_get(layer->json, "intGridCsv");
    const json_t *sparse = dense ? NULL : json_object_get(layer->json, "intGrid");
    const json_t *values =
        json_object_get(pt_ldtk_find(json_object_get(self->definitions, "layers"), "uid",
                                     pt_tile_number(layer->json, "layerDefUid", -1)),
                        "intGridValues");
    const double count =
        pt_tile_number(layer->json, "__cWid", 0) * pt_tile_number(layer->json, "__cHei", 0);
    if (json_array_size(dense) > 0 && (double)json_array_size(dense) != count)
        return pt_input_fail(self->map->input, 0, error,
                             _("layer \"%s\" does not have as many values as cells"), layer->name);
    for (gsize i = 0; i < json_array_size(dense); i++) {
        if (json_number_value(json_array_get(dense, i)) != 0)
            add_value(self, layer, values, (double)i, json_number_value(json_array_get(dense, i)));
    }
    for (gsize i = 0; i < json_array_size(sparse); i++) {
        const json_t *entry = json_array_get(sparse, i);
        add_value(self, layer, values, pt_tile_number(entry, "coordId", 0),
                  pt_tile_number(entry, "v", 0) + 1);
    }
    return TRUE;
}

static void read_tiles(const Reader *self, const Layer *layer)
{
    const json_t *tiles = json_object_get(layer->json, "gridTiles");
    const json_t *tags =
        json_object_get(pt_ldtk_find(json_object_get(self->definitions, "tilesets"), "uid",
                                     pt_tile_number(layer->json, "__tilesetDefUid", -1)),
                        "enumTags");
    for (gsize i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        const PtPoint at = pt_ldtk_get_pair(tile, "px");
        const PtRect area = {at.x, at.y, layer->size, layer->size};
        add_area(self, layer, pt_tile_map_get_named(self->map, layer->name, NULL, PT_HINT_SIGN),
                 area);
        for (gsize k = 0; k < json_array_size(tags); k++) {
            const json_t *ids = json_object_get(json_array_get(tags, k), "tileIds");
            const char *tag = pt_tile_text(json_array_get(tags, k), "enumValueId");
            for (gsize n = 0; n < json_array_size(ids); n++) {
                if (json_equal(json_array_get(ids, n), json_object_get(tile, "t")))
                    add_area(self, layer,
                             pt_tile_map_get_named(self->map, layer->name, tag, PT_HINT_SIGN),
                             area);
            }
        }
    }
}

static gboolean names_key(const char *field)
{
    g_autofree char *lower = g_ascii_strdown(field, -1);
    return strstr(lower, "key") || strstr(lower, "lock");
}

/* In old files, only its definition has these. */
static void inherit_shape(const Reader *self, json_t *entity)
{
    const json_t *definition = pt_ldtk_find(json_object_get(self->definitions, "entities"), "uid",
                                            pt_tile_number(entity, "defUid", -1));
    if (definition)
        json_object_update_missing_new(
            entity,
            json_pack("{s:[f, f], s:f, s:f}", "__pivot", pt_tile_number(definition, "pivotX", 0),
                      pt_tile_number(definition, "pivotY", 0), "width",
                      pt_tile_number(definition, "width", self->cell), "height",
                      pt_tile_number(definition, "height", self->cell)));
}

static void read_entities(const Reader *self, const Layer *layer)
{
    const json_t *entities = json_object_get(layer->json, "entityInstances");
    for (gsize i = 0; i < json_array_size(entities); i++) {
        json_t *entity = json_array_get(entities, i);
        inherit_shape(self, entity);
        const json_t *fields = json_object_get(entity, "fieldInstances");
        const PtRect box = pt_ldtk_get_entity_box(layer->json, entity);
        g_autoptr(GArray) outline = pt_tile_outline_box(box);
        g_autoptr(GPtrArray) traits = g_ptr_array_new_with_free_func(g_free);
        for (gsize k = 0; k < json_array_size(fields); k++) {
            const char *name = pt_tile_text(json_array_get(fields, k), "__identifier");
            const json_t *value = json_object_get(json_array_get(fields, k), "__value");
            /* Numbers and free text are too many to choose from, unless they name a key. */
            if (json_is_boolean(value) ||
                strstr(pt_tile_text(json_array_get(fields, k), "__type"), "Enum") ||
                names_key(name))
                pt_tile_add_trait(traits, name, value);
            for (gsize n = 0; n < json_array_size(value); n++)
                pt_tile_add_trait(
                    traits, name,
                    json_is_string(json_array_get(value, n)) ? json_array_get(value, n) : NULL);
        }
        /* It stands where its feet are, or else in its middle. */
        const gboolean has_feet = pt_ldtk_get_pair(entity, "__pivot").y == 1;
        const PtPoint foot = {box.x + box.width / 2,
                              box.y + (has_feet ? box.height - 0.5 : box.height / 2)};
        pt_tile_map_add_object(self->map,
                               &(PtTileObject){layer->name, pt_tile_text(entity, "__identifier"),
                                               traits, outline, TRUE, foot});
    }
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
    const Reader reader = {map, definitions, choose_cell(layers)};
    pt_tile_map_lay_out(map, PT_TILING_ORTHOGONAL, (PtPoint){reader.cell, reader.cell}, 0);
    if (map->artwork)
        pt_ldtk_draw_level(map, definitions, level);
    map->last = (PtCell){-pt_floor_to_cell(-pt_tile_number(level, "pxWid", 0) / reader.cell) - 1,
                         -pt_floor_to_cell(-pt_tile_number(level, "pxHei", 0) / reader.cell) - 1};
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *json = json_array_get(layers, i);
        const Layer layer = {json,
                             pt_tile_text(json, "__identifier"),
                             pt_tile_number(json, "__gridSize", reader.cell),
                             {pt_tile_number(json, "__pxTotalOffsetX", 0),
                              pt_tile_number(json, "__pxTotalOffsetY", 0)}};
        if (!read_values(&reader, &layer, error))
            return FALSE;
        read_tiles(&reader, &layer);
        read_entities(&reader, &layer);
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
    g_autoptr(json_t) root = pt_tile_parse_json(input, error);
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
};
