/* LDtk's entities, and their fields. */
#include "core/io/levels/guess.h"
#include "core/io/levels/ldtk/ldtk.h"

typedef struct {
    const json_t *level;
    GPtrArray *traits, *settings;
    GArray *points; /* PtPoint, in the layer's cells */
} Fields;

/* In old files, only its definition has these. */
static void inherit_shape(const json_t *definition, const json_t *layer, json_t *entity)
{
    const double size = pt_tile_number(layer, "__gridSize", 16);
    if (definition)
        json_object_update_missing_new(
            entity,
            json_pack("{s:[f, f], s:f, s:f}", "__pivot", pt_tile_number(definition, "pivotX", 0),
                      pt_tile_number(definition, "pivotY", 0), "width",
                      pt_tile_number(definition, "width", size), "height",
                      pt_tile_number(definition, "height", size)));
}

static void add_reference(const Fields *self, const char *name, const json_t *value)
{
    const char *level = pt_tile_text(value, "levelIid");
    g_ptr_array_add(self->settings,
                    g_strconcat(name, "=@", pt_tile_text(value, "entityIid"), NULL));
    if (!g_str_equal(level, pt_tile_text(self->level, "iid")))
        g_ptr_array_add(self->settings, g_strconcat("level=", level, NULL));
}

/* Numbers and free text are too many to choose from, unless they name a key. */
static void add_value(const Fields *self, const char *name, const char *type, const json_t *value)
{
    if (json_object_get(value, "cx"))
        g_array_append_vals(
            self->points,
            &(PtPoint){pt_tile_number(value, "cx", 0), pt_tile_number(value, "cy", 0)}, 1);
    else if (*pt_tile_text(value, "entityIid") && !pt_asks_for_key(name))
        add_reference(self, name, value);
    else if (json_is_boolean(value) || strstr(type, "Enum") || pt_asks_for_key(name) ||
             g_str_equal(type, "Array<String>"))
        pt_tile_add_trait(self->traits, name, value);
    else
        pt_tile_add_trait(self->settings, name, value);
}

static void add_fields(const Fields *self, const json_t *entity)
{
    const json_t *fields = json_object_get(entity, "fieldInstances");
    for (gsize i = 0; i < json_array_size(fields); i++) {
        const char *name = pt_tile_text(json_array_get(fields, i), "__identifier");
        const char *type = pt_tile_text(json_array_get(fields, i), "__type");
        const json_t *value = json_object_get(json_array_get(fields, i), "__value");
        add_value(self, name, type, value);
        for (gsize k = 0; k < MIN(json_array_size(value), PT_MOST_TRAITS); k++)
            add_value(self, name, type, json_array_get(value, k));
    }
}

/* They are the route of a platform, or where a teleporter leads. */
static void follow_points(PtTileMap *map, const json_t *layer, const json_t *entity, GArray *points,
                          GPtrArray *settings)
{
    const char *kind = pt_tile_text(entity, "__identifier");
    const double size = pt_tile_number(layer, "__gridSize", 16);
    const PtPoint own = pt_ldtk_get_pair(entity, "__grid");
    if (g_strcmp0(pt_guess_role(kind, TRUE), "link") == 0) {
        const PtPoint to = g_array_index(points, PtPoint, 0);
        const double scale = size / map->tiles.size.x;
        g_ptr_array_add(settings,
                        g_strdup_printf("destination=%d,%d", pt_floor_to_cell(to.x * scale),
                                        pt_floor_to_cell(to.y * scale)));
    }
    if (!pt_names_moving_platform(kind) && !pt_names_platforms(kind))
        return;
    g_array_prepend_val(points, own);
    PT_EACH (PtPoint, point, points)
        *point = (PtPoint){(point->x - own.x) * size, (point->y - own.y) * size};
    pt_tile_map_add_route(map, pt_tile_text(layer, "__identifier"), kind,
                          pt_ldtk_get_entity_box(layer, entity), points);
}

/* For an entity whose name says nothing. */
static const char *guess_by_tags(const json_t *definition)
{
    const json_t *tags = json_object_get(definition, "tags");
    const char *role = NULL;
    for (gsize i = 0; !role && i < json_array_size(tags); i++) {
        const char *tag = json_string_value(json_array_get(tags, i));
        role = tag ? pt_guess_role(tag, TRUE) : NULL;
    }
    return role;
}

void pt_ldtk_read_entities(PtTileMap *map, const json_t *definitions, const json_t *level,
                           const json_t *layer)
{
    const json_t *entities = json_object_get(layer, "entityInstances");
    for (gsize i = 0; i < json_array_size(entities); i++) {
        json_t *entity = json_array_get(entities, i);
        const json_t *definition = pt_ldtk_find(json_object_get(definitions, "entities"), "uid",
                                                pt_tile_number(entity, "defUid", -1));
        inherit_shape(definition, layer, entity);
        const char *kind = pt_tile_text(entity, "__identifier");
        const PtRect box = pt_ldtk_get_entity_box(layer, entity);
        g_autoptr(PtPolygons) outline = pt_polygons_new();
        g_autoptr(GPtrArray) traits = pt_traits_new();
        g_autoptr(GPtrArray) settings = pt_traits_new();
        pt_polygons_add_box(outline, &PT_IDENTITY, box);
        g_autoptr(GArray) points = pt_array_new(PtPoint);
        add_fields(&(Fields){level, traits, settings, points}, entity);
        if (points->len > 0)
            follow_points(map, layer, entity, points, settings);
        /* It stands where its feet are, or else in its middle. */
        const gboolean has_feet = pt_ldtk_get_pair(entity, "__pivot").y == 1;
        const PtPoint foot = {box.x + box.width / 2,
                              box.y + (has_feet ? box.height - 0.5 : box.height / 2)};
        pt_tile_map_add_object(
            map, &(PtTileObject){pt_tile_text(layer, "__identifier"), kind, traits, outline, foot,
                                 .id = pt_tile_text(entity, "iid"), settings,
                                 pt_guess_role(kind, TRUE) ? NULL : guess_by_tags(definition)});
    }
}
