/* Tiled's objects. */

#include "core/io/json-write.h"
#include "core/io/levels/tiled.h"
#include "core/io/output.h"

#define ELLIPSE_SIDES 32
#define SPARE_IDS 65536 /* for each tileset that only a template names */

static gboolean has(const json_t *object, const char *key)
{
    return json_object_get(object, key) && !json_is_false(json_object_get(object, key));
}

static guint32 get_id(const json_t *object)
{
    return (guint32)fmax(0, fmin(pt_tile_number(object, "gid", 0), G_MAXUINT32));
}

/* A template counts its tile in a tileset of its own, which the map has under other numbers, or
 * not at all. */
static gboolean renumber_tile(PtTiled *self, const PtInput *file, json_t *template, GError **error)
{
    json_t *object = json_object_get(template, "object");
    const json_t *entry = json_object_get(template, "tileset");
    if (!has(object, "gid") || !entry)
        return TRUE;
    g_autofree char *named = pt_path_resolve(file->path, pt_tile_text(entry, "source"));
    g_autofree char *absolute = g_canonicalize_filename(named, NULL);
    guint index = 0;
    while (index < self->tilesets->len &&
           !pt_paths_are_same_file(g_array_index(self->tilesets, PtTileset, index).path, named))
        index++;
    g_autoptr(json_t) extra =
        json_pack("{s:f}", "firstgid", PT_TILED_WITHOUT_FLIPS - (index + 1.0) * SPARE_IDS);
    pt_json_add_text(extra, "source", absolute);
    if (index == self->tilesets->len && !pt_tiled_read_tileset(self, extra, error))
        return FALSE;
    json_object_set_new(object, "gid",
                        json_real(get_id(object) - pt_tile_number(entry, "firstgid", 1) +
                                  g_array_index(self->tilesets, PtTileset, index).first));
    return TRUE;
}

static gboolean load_template(PtTiled *self, const char *name, GError **error)
{
    g_autoptr(PtInput) file =
        pt_tile_map_open_part(self->map, self->map->input, name, _("template"), error);
    g_autoptr(json_t) template = file ? pt_tiled_parse(file, error) : NULL;
    return template && renumber_tile(self, file, template, error) &&
           json_object_set(self->templates, name, template) == 0;
}

static gboolean has_property(const json_t *properties, const char *name)
{
    for (gsize i = 0; i < json_array_size(properties); i++) {
        if (g_str_equal(pt_tile_text(json_array_get(properties, i), "name"), name))
            return TRUE;
    }
    return FALSE;
}

/* With what it inherits from its template. */
static json_t *complete(PtTiled *self, json_t *object, GError **error)
{
    const char *name = pt_tile_text(object, "template");
    if (*name && !json_object_get(self->templates, name) && !load_template(self, name, error))
        return NULL;
    json_t *model = json_object_get(json_object_get(self->templates, name), "object");
    const json_t *inherited = json_object_get(model, "properties");
    json_t *own = json_object_get(object, "properties");
    json_t *whole = json_object();
    json_object_update(whole, model);
    json_object_update(whole, object);
    for (gsize i = 0; json_is_array(own) && i < json_array_size(inherited); i++) {
        if (!has_property(own, pt_tile_text(json_array_get(inherited, i), "name")))
            json_array_append(own, json_array_get(inherited, i));
    }
    return whole;
}

/* Objects on an isometric map are measured along its rows and columns, in tile heights. */
static PtPoint project(const PtTiled *self, PtPoint point)
{
    return self->isometric ? (PtPoint){(point.x - point.y) * self->tile.x / self->tile.y / 2,
                                       (point.x + point.y) / 2}
                           : point;
}

/* Where a point ends up that is `off` pixels from the object before it is turned. */
static PtPoint place(const PtTiled *self, const json_t *object, const PtTiledLook *look,
                     PtPoint off)
{
    const PtPoint at =
        project(self, (PtPoint){pt_tile_number(object, "x", 0), pt_tile_number(object, "y", 0)});
    const double angle = pt_tile_number(object, "rotation", 0) * G_PI / 180;
    return (PtPoint){(self->isometric ? self->map->anchor.x : 0) + look->offset.x + at.x +
                         off.x * cos(angle) - off.y * sin(angle),
                     look->offset.y + at.y + off.x * sin(angle) + off.y * cos(angle)};
}

/* The point of a tile object that its position gives, as shares of its size. */
static PtPoint get_alignment(const PtTiled *self, const json_t *object)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, get_id(object));
    const char *name = pt_tile_text(tileset ? tileset->json : NULL, "objectalignment");
    if (!*name || g_str_equal(name, "unspecified"))
        name = self->isometric ? "bottom" : "bottomleft";
    return (PtPoint){0.5 - 0.5 * !!strstr(name, "left") + 0.5 * !!strstr(name, "right"),
                     0.5 - 0.5 * !!strstr(name, "top") + 0.5 * !!strstr(name, "bottom")};
}

/* From the object's position, before it is projected or turned. */
static PtRect get_box(const PtTiled *self, const json_t *object)
{
    const PtTileset *tileset = pt_tiled_find_tileset(self, get_id(object));
    const json_t *sizes = tileset ? tileset->json : NULL;
    const double width = pt_tile_number(object, "width", pt_tile_number(sizes, "tilewidth", 0));
    const double height = pt_tile_number(object, "height", pt_tile_number(sizes, "tileheight", 0));
    if (!has(object, "gid"))
        return (PtRect){0, 0, width, height};
    /* An isometric tile stands on the diamond above its position. */
    const double side = width * self->tile.y / self->tile.x;
    const PtPoint alignment = get_alignment(self, object);
    return self->isometric ? (PtRect){-side, -side, side, side}
                           : (PtRect){-alignment.x * width, -alignment.y * height, width, height};
}

static GArray *make_outline(const PtTiled *self, const json_t *object, const PtTiledLook *look)
{
    const json_t *listed =
        json_object_get(object, has(object, "polyline") ? "polyline" : "polygon");
    const PtRect box = get_box(self, object);
    const gsize n_listed = json_array_size(listed);
    gsize n_points = 4;
    if (n_listed > 0)
        n_points = n_listed;
    else if (has(object, "ellipse"))
        n_points = ELLIPSE_SIDES;
    GArray *points = pt_array_new(PtPoint);
    for (gsize i = 0; i < n_points; i++) {
        const json_t *each = json_array_get(listed, i);
        const double angle = 2 * G_PI * (double)i / ELLIPSE_SIDES;
        const PtPoint share = n_points == 4 ? (PtPoint){i == 1 || i == 2, i >= 2}
                                            : (PtPoint){(1 + cos(angle)) / 2, (1 + sin(angle)) / 2};
        const PtPoint own =
            each ? (PtPoint){pt_tile_number(each, "x", 0), pt_tile_number(each, "y", 0)}
                 : (PtPoint){box.x + share.x * box.width, box.y + share.y * box.height};
        const PtPoint point = place(self, object, look, project(self, own));
        g_array_append_val(points, point);
    }
    return points;
}

static void draw(const PtTiled *self, const json_t *object, const PtTiledLook *look)
{
    PtSprite sprite = {0};
    PtPoint shift = {0};
    if (look->opacity <= 0 || pt_tile_number(object, "visible", 1) == 0 ||
        !pt_tiled_find_sprite(self, get_id(object), look, &sprite, &shift))
        return;
    const PtPoint alignment = get_alignment(self, object);
    const PtPoint given = {pt_tile_number(object, "width", 0), pt_tile_number(object, "height", 0)};
    const PtPoint size = given.x > 0 ? given : (PtPoint){sprite.width, sprite.height};
    const PtPoint middle = place(self, object, look,
                                 (PtPoint){(0.5 - alignment.x + shift.x / sprite.width) * size.x,
                                           (0.5 - alignment.y + shift.y / sprite.height) * size.y});
    sprite.x = (float)middle.x;
    sprite.y = (float)middle.y;
    sprite.width = (float)size.x;
    sprite.height = (float)size.y;
    sprite.turn = (float)(pt_tile_number(object, "rotation", 0) * G_PI / 180);
    pt_artwork_add(self->map->artwork, &sprite);
}

static void add(const PtTiled *self, const json_t *object, const char *layer,
                const PtTiledLook *look)
{
    g_autoptr(GArray) outline = make_outline(self, object, look);
    g_autoptr(GPtrArray) traits = g_ptr_array_new_with_free_func(g_free);
    const GPtrArray *of_tile = pt_tiled_get_traits(self, get_id(object));
    const PtTileset *tileset = pt_tiled_find_tileset(self, get_id(object));
    const json_t *tile =
        tileset ? g_hash_table_lookup(
                      tileset->tiles,
                      GUINT_TO_POINTER((get_id(object) & PT_TILED_WITHOUT_FLIPS) - tileset->first))
                : NULL;
    const char *name = pt_tile_text(object, "name");
    const char *class = pt_tiled_get_class(*pt_tiled_get_class(object) ? object : tile);
    /* A "Spawn" that is named "player" is the player, and a "Door" named "Exit" an exit. */
    const char *class_role = pt_guess_role(class, TRUE);
    const char *name_role = pt_guess_role(name, TRUE);
    const gboolean name_tells = !*class || (name_role && g_strcmp0(class_role, "spawn") == 0) ||
                                (g_strcmp0(name_role, "goal") == 0 && pt_is_generic_name(class));
    PtTileObject made = {layer, name_tells ? name : class, traits, outline,
                         !has(object, "polyline")};
    pt_tiled_add_properties(traits, object);
    for (guint i = 0; of_tile && i < of_tile->len; i++) {
        const char *trait = g_ptr_array_index(of_tile, i);
        g_autofree char *property = g_strndup(trait, strcspn(trait, "="));
        if (!has_property(json_object_get(object, "properties"), property))
            g_ptr_array_add(traits, g_strdup(trait));
    }
    if (*name && !name_tells)
        g_ptr_array_add(traits, g_strconcat("name=", name, NULL));
    for (guint i = 0; i < outline->len; i++)
        made.foot = pt_point_mix(made.foot, g_array_index(outline, PtPoint, i), 1.0 / (i + 1));
    pt_tile_map_add_object(self->map, &made);
}

static int compare_depths(gconstpointer a, gconstpointer b, gpointer tiled)
{
    const json_t *objects[] = {*(json_t *const *)a, *(json_t *const *)b};
    double depths[2];
    for (int i = 0; i < 2; i++)
        depths[i] = project(tiled, (PtPoint){pt_tile_number(objects[i], "x", 0),
                                             pt_tile_number(objects[i], "y", 0)})
                        .y;
    return (depths[0] > depths[1]) - (depths[0] < depths[1]);
}

gboolean pt_tiled_read_objects(PtTiled *self, const json_t *layer, const char *name,
                               const PtTiledLook *look, GError **error)
{
    const json_t *objects = json_object_get(layer, "objects");
    g_autoptr(GPtrArray) completed = g_ptr_array_new_with_free_func(pt_json_release);
    for (gsize i = 0; i < json_array_size(objects); i++) {
        json_t *object = complete(self, json_array_get(objects, i), error);
        if (!object)
            return FALSE;
        g_ptr_array_add(completed, object);
        add(self, object, name, look);
    }
    if (!g_str_equal(pt_tile_text(layer, "draworder"), "index"))
        g_ptr_array_sort_with_data(completed, compare_depths, self);
    for (guint i = 0; i < completed->len; i++)
        draw(self, g_ptr_array_index(completed, i), look);
    return TRUE;
}
