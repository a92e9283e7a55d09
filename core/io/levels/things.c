#include "core/io/levels/things.h"

static void clear_thing(gpointer data)
{
    PtThing *thing = data;
    g_clear_pointer(&thing->tags, g_ptr_array_unref);
    g_clear_pointer(&thing->settings, g_ptr_array_unref);
    g_clear_pointer(&thing->route, g_array_unref);
}

static void clear_collider(gpointer data)
{
    g_clear_pointer(&((PtCollider *)data)->shapes, pt_polygons_unref);
}

PtThings pt_things_new(PtTileMap *map)
{
    const PtThings self = {map,
                           pt_array_new(PtThing),
                           pt_array_new(PtCollider),
                           pt_array_new(PtSpriteRank),
                           g_array_new(FALSE, TRUE, sizeof(PtThingGuess)),
                           .mask = G_MAXUINT32};
    g_array_set_clear_func(self.all, clear_thing);
    g_array_set_clear_func(self.colliders, clear_collider);
    return self;
}

void pt_things_clear(PtThings *self)
{
    g_array_unref(self->all);
    g_array_unref(self->colliders);
    g_array_unref(self->ranks);
    g_array_unref(self->guesses);
}

guint pt_things_add(PtThings *self, const PtThing *thing)
{
    return g_array_append_vals(self->all, thing, 1)->len - 1;
}

void pt_things_add_collider(PtThings *self, const PtCollider *collider)
{
    g_array_append_vals(self->colliders, collider, 1);
}

void pt_thing_add_tag(PtThing *thing, char *tag)
{
    if (!thing->tags)
        thing->tags = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(thing->tags, tag);
}

void pt_thing_add_stop(PtThing *thing, PtPoint stop)
{
    if (!thing->route)
        thing->route = pt_array_new(PtPoint);
    g_array_append_val(thing->route, stop);
}

gboolean pt_things_check_size(const PtThings *self, guint n_visited, guint depth, GError **error)
{
    if (n_visited <= PT_MOST_THINGS && depth <= PT_DEEPEST_THING)
        return TRUE;
    g_set_error(
        error, PT_ERROR, PT_ERROR_TOO_BIG,
        depth > PT_DEEPEST_THING ? _("the scene's objects are nested more than %s deep")
                                 : _("with all its instances, the scene has more than %s objects"),
        pt_number_grouped(depth > PT_DEEPEST_THING ? PT_DEEPEST_THING : PT_MOST_THINGS).text);
    return pt_error_locate(error, self->map->input->path, 0);
}

void pt_things_draw(PtThings *self, PtSprite sprite, const PtTransform *frame, PtSpriteRank rank)
{
    sprite = pt_sprite_transform(sprite, frame);
    if (!(sprite.width > 0 && sprite.height > 0 && sprite.opacity > 0))
        return;
    pt_artwork_add(self->map->artwork, &sprite);
    if (self->ranks->len < self->map->artwork->sprites->len)
        g_array_append_val(self->ranks, rank);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer ranks)
{
    const PtSpriteRank *one = (const PtSpriteRank *)ranks + *(const guint *)a;
    const PtSpriteRank *other = (const PtSpriteRank *)ranks + *(const guint *)b;
    if (one->z != other->z)
        return one->z < other->z ? -1 : 1;
    if (one->turn != other->turn)
        return one->turn < other->turn ? -1 : 1;
    return (one->y > other->y) - (one->y < other->y);
}

static void stack_sprites(const PtThings *self)
{
    GArray *sprites = self->map->artwork->sprites;
    g_autoptr(GArray) unsorted = g_array_copy(sprites);
    g_autoptr(GArray) order = pt_array_new(guint);
    for (guint i = 0; i < self->ranks->len; i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, compare_ranks, self->ranks->data);
    for (guint i = 0; i < order->len; i++)
        g_array_index(sprites, PtSprite, i) =
            g_array_index(unsorted, PtSprite, g_array_index(order, guint, i));
}

PtFeature *pt_things_get_solid(const PtThings *self, const char *owner, guint32 layers,
                               gboolean is_one_way)
{
    if (layers & self->mask) {
        PtFeature *feature =
            pt_tile_map_get_feature(self->map, owner, is_one_way ? "one-way" : "solid");
        pt_feature_take_role(feature, is_one_way ? "one-way" : "wall");
        return feature;
    }
    const int layer = g_bit_nth_lsf(layers, -1);
    g_autofree char *name = layer >= 0 && self->layer_names[layer] && *self->layer_names[layer]
                                ? g_strconcat("on ", self->layer_names[layer], NULL)
                                : g_strdup_printf("on layer %d", layer + 1);
    PtFeature *feature = pt_tile_map_get_feature(self->map, owner, name);
    feature->hint = self->knows_player || layer < 0 ? PT_HINT_NONE : PT_HINT_PAINTED;
    return feature;
}

void pt_things_lay_out(const PtThings *self, PtLattice tiles, const PtTransform *frame)
{
    const PtPoint scale = {hypot(frame->across.x, frame->across.y),
                           hypot(frame->down.x, frame->down.y)};
    const PtPoint size = {tiles.size.x * scale.x, tiles.size.y * scale.y};
    if (self->map->is_level || !(size.x > 1e-3 && size.y > 1e-3 && size.x + size.y < 1e9))
        return;
    pt_tile_map_lay_out(self->map, (PtLattice){tiles.grid,
                                               pt_transform_point(frame, tiles.anchor),
                                               {tiles.unit.x * scale.x, tiles.unit.y * scale.y},
                                               size});
}

PtDocument *pt_things_finish(PtThings *self, const PtFormat *format, GError **error)
{
    self->map->is_scene = TRUE;
    pt_things_add_objects(self);
    if (self->map->artwork)
        stack_sprites(self);
    return pt_tile_map_finish(self->map, format, error);
}
