/* Tiled maps, *.tmx and *.tmj. */
#include "core/io/tiles/tiled.h"

#include <string.h>

#include "core/base/number.h"

#define WITHOUT_FLIPS 0x0FFFFFFFU
#define SHAPES "(shapes)"

typedef struct {
    PtTileMap *map;
    GHashTable *traits; /* by tile id: its class, true properties and SHAPES, as a GPtrArray */
    json_t *templates;  /* by path */
    PtPoint tile;       /* pixels from one cell to the next, as objects count them */
    gboolean infinite, isometric;
} Reader;

static const char *get_class(const json_t *object)
{
    return *pt_tile_text(object, "class") ? pt_tile_text(object, "class")
                                          : pt_tile_text(object, "type");
}

static void add_property(GPtrArray *traits, const char *name, const json_t *value)
{
    const char *text = json_string_value(value);
    if (json_is_true(value) || g_strcmp0(text, "true") == 0)
        g_ptr_array_add(traits, g_strdup(name));
    else if (json_is_number(value) || (text && *text && !g_str_equal(text, "false")))
        g_ptr_array_add(traits,
                        g_strconcat(name, "=",
                                    text ? text : pt_number_exact(json_number_value(value)).text,
                                    NULL));
}

/* A list now, and an object before Tiled 1.2. */
static void add_properties(GPtrArray *traits, json_t *properties)
{
    for (gsize i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        add_property(traits, pt_tile_text(property, "name"), json_object_get(property, "value"));
    }
    for (void *it = json_object_iter(properties); it; it = json_object_iter_next(properties, it))
        add_property(traits, json_object_iter_key(it), json_object_iter_value(it));
}

static guint32 to_id(double number)
{
    return (guint32)fmax(0, fmin(number, G_MAXUINT32)) & WITHOUT_FLIPS;
}

static GPtrArray *get_traits(Reader *self, double id)
{
    gpointer key = GUINT_TO_POINTER(to_id(id));
    if (!g_hash_table_contains(self->traits, key))
        g_hash_table_insert(self->traits, key, g_ptr_array_new_with_free_func(g_free));
    return g_hash_table_lookup(self->traits, key);
}

static void read_tile(Reader *self, double id, const json_t *tile)
{
    GPtrArray *traits = get_traits(self, id);
    if (*get_class(tile))
        g_ptr_array_add(traits, g_strdup(get_class(tile)));
    add_properties(traits, json_object_get(tile, "properties"));
    if (json_array_size(json_object_get(json_object_get(tile, "objectgroup"), "objects")) > 0)
        g_ptr_array_add(traits, g_strdup(SHAPES));
}

static json_t *open_part(Reader *self, const char *name, const char *what, GError **error)
{
    g_autoptr(PtInput) input = pt_tile_open_beside(self->map->input, name, what, error);
    return input ? pt_tiled_parse(input, error) : NULL;
}

static gboolean read_tileset(Reader *self, json_t *entry, GError **error)
{
    const char *source = pt_tile_text(entry, "source");
    const double first = pt_tile_number(entry, "firstgid", 1);
    g_autoptr(json_t) tileset =
        *source ? open_part(self, source, "tileset", error) : json_incref(entry);
    json_t *tiles = json_object_get(tileset, "tiles");
    json_t *old = json_object_get(tileset, "tileproperties");
    for (gsize i = 0; i < json_array_size(tiles); i++)
        read_tile(self, first + pt_tile_number(json_array_get(tiles, i), "id", 0),
                  json_array_get(tiles, i));
    for (void *it = json_object_iter(tiles); it; it = json_object_iter_next(tiles, it))
        read_tile(self, first + g_ascii_strtod(json_object_iter_key(it), NULL),
                  json_object_iter_value(it));
    for (void *it = json_object_iter(old); it; it = json_object_iter_next(old, it))
        add_properties(get_traits(self, first + g_ascii_strtod(json_object_iter_key(it), NULL)),
                       json_object_iter_value(it));
    return tileset != NULL;
}

static PtFeature *get_trait_feature(Reader *self, const char *layer, const char *trait)
{
    /* "collides=0" and "solid=no" say nothing for certain. */
    PtFeature *feature = strchr(trait, '=') && !g_str_has_suffix(trait, "=1")
                             ? pt_tile_map_get_feature(self->map, layer, trait)
                             : pt_tile_map_get_named(self->map, layer, trait, PT_HINT_PROPERTY);
    if (g_str_equal(trait, SHAPES) && !pt_is_decoration(layer))
        feature->hint = PT_HINT_SHAPES;
    return feature;
}

static gboolean read_chunk(Reader *self, const json_t *layer, const json_t *chunk, const char *name,
                           GError **error)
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
        g_prefix_error(error, "layer \"%s\": ", name);
        return pt_error_locate(error, self->map->input->path, 0);
    }
    PtFeature *whole = pt_tile_map_get_named(self->map, name, NULL, PT_HINT_NAME);
    for (int i = 0; i < width * height; i++) {
        const guint32 id = ids[i] & WITHOUT_FLIPS;
        const PtCell cell = {corner.x + i % width, corner.y + i / width};
        if (id == 0)
            continue;
        const GPtrArray *traits = g_hash_table_lookup(self->traits, GUINT_TO_POINTER(id));
        pt_tile_map_add(self->map, whole, cell);
        if (self->infinite)
            pt_tile_map_include(self->map, cell);
        for (guint k = 0; traits && k < traits->len; k++)
            pt_tile_map_add(self->map, get_trait_feature(self, name, g_ptr_array_index(traits, k)),
                            cell);
    }
    return TRUE;
}

/* With what it inherits from its template, whose tile is of another tileset and so is left out. */
static json_t *complete_object(Reader *self, json_t *object, GError **error)
{
    const char *name = pt_tile_text(object, "template");
    if (*name && !json_object_get(self->templates, name) &&
        json_object_set_new(self->templates, name, open_part(self, name, "template", error)) != 0)
        return NULL;
    json_t *whole = json_object();
    json_object_update(whole, json_object_get(json_object_get(self->templates, name), "object"));
    if (json_object_get(whole, "gid"))
        json_object_set_new(whole, "gid", json_integer(0));
    json_object_update(whole, object);
    return whole;
}

static void read_object(Reader *self, const json_t *object, const char *layer, PtPoint offset)
{
    gboolean closed = TRUE;
    g_autoptr(GArray) points = pt_tiled_outline(object, self->isometric, &closed);
    PtPoint middle = {0};
    for (guint i = 0; i < points->len; i++) {
        PtPoint *point = &g_array_index(points, PtPoint, i);
        *point = (PtPoint){point->x / self->tile.x + offset.x, point->y / self->tile.y + offset.y};
        middle = pt_point_mix(middle, *point, 1.0 / (i + 1));
    }
    g_autoptr(GPtrArray) traits = g_ptr_array_new_with_free_func(g_free);
    GPtrArray *of_tile = g_hash_table_lookup(
        self->traits, GUINT_TO_POINTER(to_id(pt_tile_number(object, "gid", 0))));
    const char *kind = *get_class(object) ? get_class(object) : pt_tile_text(object, "name");
    add_properties(traits, json_object_get(object, "properties"));
    for (guint i = 0; of_tile && i < of_tile->len; i++)
        g_ptr_array_add(traits, g_strdup(g_ptr_array_index(of_tile, i)));
    pt_tile_map_add_shape(self->map, pt_tile_map_get_named(self->map, layer, NULL, PT_HINT_NAME),
                          points, closed);
    for (guint i = 0; i < traits->len; i++)
        pt_tile_map_add_shape(self->map,
                              get_trait_feature(self, layer, g_ptr_array_index(traits, i)), points,
                              closed);
    const char *role = pt_guess_role(*kind ? kind : layer, TRUE);
    const gboolean is_marker = g_strcmp0(role, "start") == 0 || g_strcmp0(role, "goal") == 0;
    if (!*kind && !is_marker)
        return;
    PtFeature *feature = pt_tile_map_get_named(self->map, layer, *kind ? kind : role, PT_HINT_NAME);
    feature->guess = g_strcmp0(role, "wall") == 0 ? NULL : role;
    if (is_marker)
        pt_tile_map_add(self->map, feature,
                        (PtCell){pt_floor_to_cell(middle.x), pt_floor_to_cell(middle.y)});
    else
        pt_tile_map_add_shape(self->map, feature, points, closed);
}

/* In cells. */
static PtPoint add_offset(const Reader *self, const json_t *root, const json_t *layer,
                          PtPoint offset)
{
    const double x = pt_tile_number(layer, "offsetx", 0) / pt_tile_number(root, "tilewidth", 1);
    const double y = pt_tile_number(layer, "offsety", 0) / self->tile.y;
    return self->isometric ? (PtPoint){offset.x + y + x, offset.y + y - x}
                           : (PtPoint){offset.x + x, offset.y + y};
}

/* Tiled lets a layer of objects have the name of one of tiles. */
static char *name_layer(const json_t *siblings, const json_t *layer, const char *path)
{
    const char *name = pt_tile_text(layer, "name");
    gboolean clashes = FALSE;
    for (gsize i = 0; json_object_get(layer, "objects") && i < json_array_size(siblings); i++) {
        const json_t *other = json_array_get(siblings, i);
        clashes |= g_str_equal(pt_tile_text(other, "type"), "tilelayer") &&
                   g_str_equal(pt_tile_text(other, "name"), name);
    }
    return g_strconcat(path, *path ? "/" : "", name, clashes ? " objects" : "", NULL);
}

static gboolean read_layers(Reader *self, const json_t *root, const json_t *group, const char *path,
                            PtPoint outer, GError **error)
{
    const json_t *layers = json_object_get(group, "layers");
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const json_t *chunks = json_object_get(layer, "chunks");
        const json_t *objects = json_object_get(layer, "objects");
        const PtPoint offset = add_offset(self, root, layer, outer);
        g_autofree char *name = name_layer(layers, layer, path);
        const gboolean has_tiles = g_str_equal(pt_tile_text(layer, "type"), "tilelayer");
        if (has_tiles && MAX(fabs(offset.x), fabs(offset.y)) > 0.5)
            pt_input_warn(
                self->map->input, 0,
                "the tiles of \"%s\" keep their cells, although the layer is drawn offset", name);
        if (has_tiles && !self->infinite && !read_chunk(self, layer, layer, name, error))
            return FALSE;
        for (gsize k = 0; k < json_array_size(chunks); k++) {
            if (!read_chunk(self, layer, json_array_get(chunks, k), name, error))
                return FALSE;
        }
        if (json_array_size(objects) > 0 && self->map->moves == PT_MOVES_HEX) {
            pt_input_warn(self->map->input, 0,
                          "the objects of \"%s\" are left out, as the map is hexagonal", name);
            continue;
        }
        for (gsize k = 0; k < json_array_size(objects); k++) {
            g_autoptr(json_t) object = complete_object(self, json_array_get(objects, k), error);
            if (!object)
                return FALSE;
            read_object(self, object, name, offset);
        }
        if (!read_layers(self, root, layer, name, offset, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_header(Reader *self, const json_t *root, GError **error)
{
    const PtInput *input = self->map->input;
    const char *orientation = pt_tile_text(root, "orientation");
    const gboolean is_hexagonal = g_str_equal(orientation, "hexagonal");
    const int width = pt_floor_to_cell(pt_tile_number(root, "width", 0));
    const int height = pt_floor_to_cell(pt_tile_number(root, "height", 0));
    self->isometric = g_str_equal(orientation, "isometric");
    self->infinite = pt_tile_number(root, "infinite", 0) != 0;
    self->tile = (PtPoint){pt_tile_number(root, self->isometric ? "tileheight" : "tilewidth", 0),
                           pt_tile_number(root, "tileheight", 0)};
    self->map->moves = is_hexagonal ? PT_MOVES_HEX : PT_MOVES_4;
    if (!*orientation || self->tile.y < 1 || pt_tile_number(root, "tilewidth", 0) < 1)
        return pt_input_fail(input, 0, error,
                             "a Tiled map must give its orientation and the size of its tiles");
    if (is_hexagonal && !(g_str_equal(pt_tile_text(root, "staggeraxis"), "y") &&
                          g_str_equal(pt_tile_text(root, "staggerindex"), "odd")))
        return pt_input_fail(input, 0, error,
                             "a hexagonal map is supported only with its odd rows shifted");
    if (!is_hexagonal && !self->isometric && !g_str_equal(orientation, "orthogonal"))
        return pt_input_fail(input, 0, error, "the orientation \"%s\" is not supported",
                             orientation);
    if (self->infinite)
        return TRUE;
    self->map->last = (PtCell){width - 1, height - 1};
    return pt_grid_check_size(width, height, error) || pt_error_locate(error, input->path, 0);
}

static PtDocument *read_map(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_autoptr(json_t) root = pt_tiled_parse(input, error);
    g_autoptr(json_t) templates = json_object();
    g_autoptr(GHashTable) traits =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Reader reader = {&map, traits, templates};
    if (!root || !read_header(&reader, root, error))
        return NULL;
    const json_t *tilesets = json_object_get(root, "tilesets");
    for (gsize i = 0; i < json_array_size(tilesets); i++) {
        if (!read_tileset(&reader, json_array_get(tilesets, i), error))
            return NULL;
    }
    return read_layers(&reader, root, root, "", (PtPoint){0}, error)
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
    .title = "Tiled map",
    .extensions = {".tmx", ".tmj"},
    .recognise = recognise,
    .read = read_map,
    .is_mapped = TRUE,
};
