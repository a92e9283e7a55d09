/* Tiled's objects. */

#include "core/io/json-write.h"
#include "core/io/levels/guess.h"
#include "core/io/levels/tiled/tiled.h"
#include "core/io/output.h"

#define MOST_NESTED 500 /* objects among which holes are looked for */
#define SPARE_IDS 65536 /* for each tileset that only a template names */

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
    if (get_id(object) == 0 || !entry)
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

static PtTransform get_projection(const PtTiled *self)
{
    return self->isometric ? pt_tiled_make_projection(self->tile) : PT_IDENTITY;
}

static PtTransform get_layer_frame(const PtTiled *self, const PtTiledLook *look)
{
    return pt_transform_moved((PtPoint){
        (self->isometric ? self->map->tiles.anchor.x : 0) + look->offset.x, look->offset.y});
}

static PtPoint project(const PtTiled *self, const json_t *object)
{
    const PtTransform projection = get_projection(self);
    return pt_transform_point(
        &projection, (PtPoint){pt_tile_number(object, "x", 0), pt_tile_number(object, "y", 0)});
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

/* From the middle of a tile object's picture, whose own size that sets, to the map. */
static PtTransform place_picture(const PtTiled *self, const json_t *object, const PtTiledLook *look,
                                 PtPoint *own)
{
    const PtPoint measured = pt_tiled_measure_tile(self, get_id(object));
    *own = pt_tiled_orient(self, get_id(object)).transposed ? (PtPoint){measured.y, measured.x}
                                                            : measured;
    const PtPoint given = {pt_tile_number(object, "width", 0), pt_tile_number(object, "height", 0)};
    const PtPoint alignment = get_alignment(self, object);
    const PtPoint shift = pt_tiled_get_shift(self, get_id(object));
    const PtTransform layer = get_layer_frame(self, look);
    const PtTransform frame = pt_transform_nest(
        &layer, pt_transform_new(
                    project(self, object), pt_tile_number(object, "rotation", 0) * G_PI / 180,
                    given.x > 0 ? (PtPoint){given.x / own->x, given.y / own->y} : (PtPoint){1, 1}));
    return pt_transform_nest(&frame,
                             pt_transform_moved((PtPoint){(0.5 - alignment.x) * own->x + shift.x,
                                                          (0.5 - alignment.y) * own->y + shift.y}));
}

/* Sets whether it is made of its tile's collision shapes. */
static PtPolygons *make_outline(const PtTiled *self, const json_t *object, const PtTiledLook *look,
                                gboolean *collides)
{
    PtPolygons *outline = pt_polygons_new();
    *collides = FALSE;
    if (get_id(object) == 0) {
        const PtTransform projection = get_projection(self);
        const PtTransform frame = get_layer_frame(self, look);
        pt_tiled_add_outline(outline, object, &projection, &frame);
        return outline;
    }
    PtPoint size = {0};
    const PtTransform frame = place_picture(self, object, look, &size);
    g_autoptr(PtPolygons) shapes = pt_tiled_get_shapes(self, get_id(object));
    const PtPoint half = {size.x / 2, size.y / 2};
    const double depth = half.x * self->tile.y / self->tile.x;
    *collides = shapes != NULL;
    if (shapes)
        pt_polygons_append(outline, &frame, shapes);
    else if (self->isometric) /* It stands on the diamond at the foot of its picture. */
        pt_polygons_add(outline, &frame,
                        (const PtPoint[]){{0, half.y},
                                          {-half.x, half.y - depth},
                                          {0, half.y - 2 * depth},
                                          {half.x, half.y - depth}},
                        4, TRUE);
    else
        pt_polygons_add_box(outline, &frame, (PtRect){-half.x, -half.y, size.x, size.y});
    return outline;
}

static void draw(const PtTiled *self, const json_t *object, const PtTiledLook *look)
{
    PtSprite sprite = {0};
    if (look->opacity <= 0 || pt_tile_number(object, "visible", 1) == 0 ||
        !pt_tiled_find_sprite(self, get_id(object), look, &sprite))
        return;
    const PtTransform frame = place_picture(self, object, look, &(PtPoint){0});
    sprite = pt_sprite_transform(sprite, &frame);
    pt_artwork_add(self->map->artwork, &sprite);
}

/* Its own properties, over those of its tile. */
static GPtrArray *list_traits(const PtTiled *self, const json_t *object)
{
    const GPtrArray *of_tile = pt_tiled_get_traits(self, get_id(object));
    g_autoptr(json_t) values = json_object();
    GPtrArray *traits = pt_traits_new();
    pt_tiled_gather_properties(self, object, values);
    pt_tiled_add_traits(traits, values);
    for (guint i = 0; of_tile && i < of_tile->len; i++) {
        const char *trait = g_ptr_array_index(of_tile, i);
        if (!json_object_getn(values, trait, strcspn(trait, "=")))
            g_ptr_array_add(traits, g_strdup(trait));
    }
    return traits;
}

/* A "Spawn" that is named "player" is the player, and a "Door" named "Exit" an exit. */
static gboolean tells_more(const char *name, const char *class)
{
    if (!*name || !*class)
        return !*class;
    const char *name_role = pt_guess_role(name, TRUE);
    return name_role && (g_strcmp0(pt_guess_role(class, TRUE), "spawn") == 0 ||
                         (g_str_equal(name_role, "goal") && pt_is_generic_name(class)));
}

/* `outlines` takes its shape. */
static void add(const PtTiled *self, const json_t *object, const char *layer,
                const PtTiledLook *look, GPtrArray *outlines)
{
    gboolean collides = FALSE;
    PtPolygons *outline = make_outline(self, object, look, &collides);
    g_ptr_array_add(outlines, outline);
    if (outline->all->len == 0)
        return;
    g_autoptr(GPtrArray) traits = list_traits(self, object);
    g_autoptr(GPtrArray) settings = pt_traits_new();
    const char *name = pt_tile_text(object, "name");
    const char *class = pt_tiled_get_class(
        *pt_tiled_get_class(object) ? object : pt_tiled_find_tile(self, get_id(object)));
    const gboolean name_tells = tells_more(name, class);
    const PtNumberText id = pt_number_exact(pt_tile_number(object, "id", 0));
    if (collides && g_strcmp0(look->role, "ignore") != 0)
        g_ptr_array_add(traits, g_strdup(PT_TRAIT_SHAPES));
    if (*name && !name_tells)
        g_ptr_array_add(traits, g_strconcat("name=", name, NULL));
    if (json_object_get(self->keys, id.text))
        g_ptr_array_add(settings, g_strconcat("id=", id.text, NULL));
    pt_tile_map_add_object(
        self->map, &(PtTileObject){layer, name_tells ? name : class, traits, outline,
                                   pt_rect_get_middle(pt_polygons_get_bounds(outline)), name,
                                   id.text, settings, .is_prop = get_id(object) != 0});
}

static gboolean lies_within(const PtPolygons *inner, const PtPolygons *outer)
{
    guint n_within = 0;
    PT_EACH (const PtPoint, point, inner->points)
        n_within +=
            pt_points_enclose((const PtPoint *)outer->points->data, outer->points->len, *point);
    return inner->points->len > 2 && outer->points->len > 2 && 2 * n_within >= inner->points->len &&
           pt_polygons_get_bounds(inner).width < pt_polygons_get_bounds(outer).width / 2;
}

/* Where one polygon is the floor, the small ones on it are what stands in the way. */
static void add_holes(const PtTiled *self, const char *layer, const GPtrArray *outlines)
{
    for (guint i = 0; outlines->len <= MOST_NESTED && i < outlines->len; i++) {
        guint k = 0;
        while (k < outlines->len &&
               (k == i || !lies_within(outlines->pdata[i], outlines->pdata[k])))
            k++;
        if (k == outlines->len)
            continue;
        PtFeature *holes = pt_tile_map_get_feature(self->map, layer, "(holes)");
        holes->guess = "wall";
        pt_tile_map_add_shapes(self->map, holes, &PT_IDENTITY, outlines->pdata[i]);
    }
}

static void release_outline(gpointer outline)
{
    pt_polygons_unref(outline);
}

static int compare_depths(gconstpointer a, gconstpointer b, gpointer tiled)
{
    const double depths[] = {project(tiled, *(json_t *const *)a).y,
                             project(tiled, *(json_t *const *)b).y};
    return (depths[0] > depths[1]) - (depths[0] < depths[1]);
}

gboolean pt_tiled_read_objects(PtTiled *self, const json_t *layer, const char *name,
                               const PtTiledLook *look, GError **error)
{
    const json_t *objects = json_object_get(layer, "objects");
    g_autoptr(GPtrArray) completed = g_ptr_array_new_with_free_func(pt_json_release);
    g_autoptr(GPtrArray) outlines = g_ptr_array_new_with_free_func(release_outline);
    if (json_array_size(objects) == 0)
        return TRUE;
    PtFeature *whole = pt_tile_map_get_named(self->map, name, NULL, PT_HINT_SIGN);
    pt_feature_take_role(whole, look->role);
    for (gsize i = 0; i < json_array_size(objects); i++) {
        json_t *object = complete(self, json_array_get(objects, i), error);
        if (!object)
            return FALSE;
        g_ptr_array_add(completed, object);
        add(self, object, name, look, outlines);
    }
    if (g_strcmp0(whole->guess, "walkable") == 0)
        add_holes(self, name, outlines);
    if (look->opacity <= 0)
        return TRUE;
    if (!g_str_equal(pt_tile_text(layer, "draworder"), "index"))
        g_ptr_array_sort_with_data(completed, compare_depths, self);
    for (guint i = 0; i < completed->len; i++)
        draw(self, g_ptr_array_index(completed, i), look);
    return TRUE;
}
