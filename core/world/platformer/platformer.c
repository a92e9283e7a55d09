#include "core/world/platformer/platformer.h"

#include "core/base/error.h"
#include "core/base/number.h"

#define FARTHEST_POSITION 1e12

PtWorld *pt_platformer_bake(const PtDesign *design, PtBakeControl control, GError **error)
{
    const gint64 began = g_get_monotonic_time();
    PtPlatformer *self = pt_world_alloc(&pt_platformer_class, sizeof *self);
    g_autoptr(PtWorld) world = &self->world;
    self->design = pt_design_copy(design);
    world->extras = g_strdup(design->extras);
    self->extent = pt_design_get_extent(design);
    self->pins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->spots = pt_array_new(PtSpot);
    self->obstacles = pt_obstacles_new(design);
    PtMeter meter = pt_meter_new(control);
    pt_meter_allow(&meter, design->platforms->len);
    if (pt_surfaces_find(&self->surfaces, design, &self->obstacles, &meter) &&
        pt_buckets_plan(&self->buckets, design, &meter.error)) {
        pt_meter_allow(&meter, self->surfaces.nodes->len);
        pt_links_find(&self->links, design, &self->obstacles, &self->surfaces, &meter);
    }
    if (meter.error) {
        g_propagate_error(error, meter.error);
        return NULL;
    }
    pt_buckets_fill(&self->buckets, &self->surfaces);
    pt_platformer_link_teleporters(self);
    pt_links_feature(&self->links, &design->body, &self->surfaces);
    self->seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    return g_steal_pointer(&world);
}

const PtPlatformer *pt_world_as_platformer(const PtWorld *world)
{
    return world->klass == &pt_platformer_class ? (const PtPlatformer *)world : NULL;
}

PtPlace pt_platformer_find_pin(const PtPlatformer *self, PtPoint position)
{
    const PtPlace node = pt_platformer_find_footing(self, position);
    for (guint i = 0; node == PT_NO_PLACE && i < self->spots->len; i++) {
        const PtPoint known = g_array_index(self->spots, PtSpot, i).position;
        if (known.x == position.x && known.y == position.y)
            return self->surfaces.nodes->len + i;
    }
    return node;
}

PtPlace pt_platformer_find_node(const PtPlatformer *self, PtPlace place)
{
    const PtSpot *spot = pt_platformer_get_spot(self, place);
    if (!spot)
        return place;
    return spot->landing != PT_NO_PLACE ? spot->landing
                                        : pt_platformer_look_up(self, spot->position).node;
}

PtPlace pt_platformer_pin(const PtPlatformer *self, PtPoint position)
{
    const PtPlace place = pt_platformer_find_pin(self, position);
    if (place == PT_NO_PLACE && self->surfaces.nodes->len > 0) {
        const PtSpot spot = pt_platformer_survey_spot(self, position);
        g_array_append_val(self->spots, spot);
        return self->surfaces.nodes->len + self->spots->len - 1;
    }
    if (!g_hash_table_contains(self->pins, GUINT_TO_POINTER(place)))
        g_hash_table_insert(self->pins, GUINT_TO_POINTER(place),
                            g_memdup2(&position, sizeof position));
    return place;
}

PtPoint pt_platformer_get_pin(const PtPlatformer *self, PtPlace place)
{
    const PtPoint *pin = g_hash_table_lookup(self->pins, GUINT_TO_POINTER(place));
    return pin ? *pin : pt_platformer_locate(self, place);
}

gboolean pt_platformer_parse_position(const char *text, PtPoint *position, GError **error)
{
    g_autofree char *bare = g_strdelimit(g_strdup(text), "()[]", ' ');
    g_auto(GStrv) parts = g_strsplit(bare, ",", -1);
    if (g_strv_length(parts) == 2 && pt_number_parse(g_strstrip(parts[0]), &position->x) &&
        pt_number_parse(g_strstrip(parts[1]), &position->y) &&
        MAX(fabs(position->x), fabs(position->y)) <= FARTHEST_POSITION)
        return TRUE;
    return pt_reject(error, _("a position is x,y, as in 3.5,7, not \"%s\""), text);
}

PtEdgeId pt_platformer_find_link(const PtPlatformer *self, PtPlace from, PtPlace to)
{
    if (pt_platformer_get_spot(self, from))
        return PT_NO_EDGE;
    for (PtEdgeId link = self->links.starts[from]; link < self->links.starts[from + 1]; link++) {
        if (pt_platformer_link(self, link)->to == to)
            return link;
    }
    return PT_NO_EDGE;
}

PtMotion pt_platformer_get_motion(const PtPlatformer *self, PtEdgeId link)
{
    const PtPlatformLink *own = pt_platformer_link(self, link);
    PtMotion motion = {own->kind,
                       pt_platformer_locate(self, own->from),
                       pt_platformer_locate(self, own->to),
                       own->duration,
                       own->takeoff,
                       own->air_time,
                       own->launch,
                       self->design->body.gravity,
                       own->n_knots,
                       .n_air_jumps = own->n_air_jumps,
                       own->arc_time};
    for (guint i = 0; i < own->n_knots; i++)
        motion.knots[i] = g_array_index(self->links.knots, PtKnot, own->first_knot + i);
    return motion;
}

/* Cheap, since only markers can be added to it. */
static PtWorld *copy(const PtWorld *world)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    PtPlatformer *made = pt_world_alloc(&pt_platformer_class, sizeof *made);
    memcpy(&made->original, &self->original, sizeof *made - offsetof(PtPlatformer, original));
    made->world.extras = g_strdup(world->extras);
    made->original = pt_world_ref(self->original ? self->original : world);
    made->spots = g_array_copy(self->spots);
    made->pins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->pins);
    for (gpointer place, pin; g_hash_table_iter_next(&iter, &place, &pin);)
        g_hash_table_insert(made->pins, place, g_memdup2(pin, sizeof(PtPoint)));
    return &made->world;
}

static void clear(PtWorld *world)
{
    PtPlatformer *self = (PtPlatformer *)world;
    g_hash_table_unref(self->pins);
    g_array_unref(self->spots);
    if (self->original) {
        pt_world_unref(self->original);
        return;
    }
    pt_design_free(self->design);
    pt_obstacles_clear(&self->obstacles);
    pt_surfaces_clear(&self->surfaces);
    pt_links_clear(&self->links);
    pt_buckets_clear(&self->buckets);
}

static guint32 count_places(const PtWorld *world)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    return self->surfaces.nodes->len + self->spots->len;
}

static gboolean is_blocked(const PtWorld *world, PtPlace place)
{
    const PtSpot *spot = pt_platformer_get_spot((const PtPlatformer *)world, place);
    return spot && spot->is_blocked;
}

static PtPoint get_position(const PtWorld *world, PtPlace place)
{
    return pt_flip(pt_platformer_locate((const PtPlatformer *)world, place));
}

static PtRect get_bounds(const PtWorld *world)
{
    const PtRect extent = ((const PtPlatformer *)world)->extent;
    return (PtRect){extent.x, -extent.y - extent.height, extent.width, extent.height};
}

static char *describe(const PtWorld *world)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    return g_strdup_printf(P_("Platformer %s × %s · %s node", "Platformer %s × %s · %s nodes",
                              self->surfaces.nodes->len),
                           pt_number_brief(self->design->width).text,
                           pt_number_brief(self->design->height).text,
                           pt_number_grouped(self->surfaces.nodes->len).text);
}

static char *name_place(const PtWorld *world, PtPlace place)
{
    const PtPoint position = pt_platformer_locate((const PtPlatformer *)world, place);
    return g_strdup_printf("(%s, %s)", pt_number_brief(position.x).text,
                           pt_number_brief(position.y).text);
}

static char *describe_place(const PtWorld *world, PtPlace place)
{
    return g_strdup(pt_platformer_is_rung((const PtPlatformer *)world, place) ? _("Ladder") : "");
}

static gboolean parse_position_near(const PtPlatformer *self, const char *text, PtPoint *position,
                                    GError **error)
{
    if (!pt_platformer_parse_position(text, position, error))
        return FALSE;
    const PtRect extent = self->extent;
    const double margin = pt_physique_get_highest(&self->design->body) + self->design->body.height;
    if (position->x < extent.x - margin || position->x > extent.x + extent.width + margin ||
        position->y < extent.y - margin || position->y > extent.y + extent.height + margin)
        return pt_reject(error, _("%s is far outside the level, which is %s × %s"), text,
                         pt_number_brief(self->design->width).text,
                         pt_number_brief(self->design->height).text);
    return self->surfaces.nodes->len > 0 || pt_reject(error, "%s", pt_nowhere_to_stand());
}

static PtPlace parse_place(const PtWorld *world, const char *text, GError **error)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    PtPoint position;
    if (!parse_position_near(self, text, &position, error))
        return PT_NO_PLACE;
    const PtPlace place = pt_platformer_find_pin(self, position);
    return place != PT_NO_PLACE ? place : pt_platformer_look_up(self, position).node;
}

static PtPlace parse_marker(PtWorld **world, const char *text, GError **error)
{
    PtPoint position;
    if (!parse_position_near((const PtPlatformer *)*world, text, &position, error))
        return PT_NO_PLACE;
    const PtPlace known = pt_platformer_find_pin((const PtPlatformer *)*world, position);
    if (known != PT_NO_PLACE)
        return known;
    pt_world_unshare(world);
    return pt_platformer_pin((const PtPlatformer *)*world, position);
}

/* A marker rides along with a platform that is moved or resized under it. */
static PtPlace carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    const PtDesign *before = self->design;
    const PtDesign *after = ((const PtPlatformer *)other)->design;
    const PtPoint feet = pt_platformer_locate(self, place);
    PtPoint position = pt_platformer_get_pin(self, place);
    for (guint i = 0; before->platforms->len == after->platforms->len && i < before->platforms->len;
         i++) {
        const PtRect was = pt_design_platform(before, i)->area;
        const PtRect now = pt_design_platform(after, i)->area;
        if (!pt_rect_equal(was, now) && pt_platform_carries(pt_design_platform(before, i), feet))
            position = pt_platform_carry(was, now, feet);
    }
    return pt_platformer_pin((const PtPlatformer *)other, position);
}

/* From near the lower left corner, to whatever takes the most links to reach. */
static gboolean suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    if (count_places(world) == 0)
        return FALSE;
    g_autofree guint8 *seen = g_new0(guint8, count_places(world));
    g_autofree PtPlace *queue = g_new(PtPlace, count_places(world));
    guint length = 1;
    *start = queue[0] =
        pt_platformer_look_up(
            self, (PtPoint){self->extent.x + 2 * self->design->body.width, self->extent.y})
            .node;
    seen[*start] = TRUE;
    for (guint i = 0; i < length; i++) {
        for (PtEdgeId link = self->links.starts[queue[i]]; link < self->links.starts[queue[i] + 1];
             link++) {
            const PtPlace to = pt_platformer_link(self, link)->to;
            if (!seen[to])
                queue[length++] = to;
            seen[to] = TRUE;
        }
    }
    *goal = queue[length - 1];
    return TRUE;
}

static PtWorldChange compare(const PtWorld *before, const PtWorld *after)
{
    return before == after ? PT_SAME_PLACES : PT_OTHER_PLACES;
}

static guint64 weigh_edges(const PtWorld *world)
{
    return pt_world_as_platformer(world)->links.all->len;
}

static PtPoint get_coordinates(const PtWorld *world, PtPlace place)
{
    return pt_platformer_locate((const PtPlatformer *)world, place);
}

static PtPlace find_coordinates(const PtWorld *world, PtPoint at)
{
    const PtPlatformer *self = (const PtPlatformer *)world;
    const PtLookup nearest = pt_platformer_look_up(self, at);
    return nearest.distance <= self->design->spacing / 2 ? nearest.node : PT_NO_PLACE;
}

static PtSupport get_support(const PtWorld *world, PtPlace place)
{
    const PtSpot *spot = pt_platformer_get_spot((const PtPlatformer *)world, place);
    if (!spot)
        return PT_SUPPORT_FIRM;
    return spot->is_blocked ? PT_SUPPORT_IN_SOLID : PT_SUPPORT_IN_AIR;
}

const PtWorldClass pt_platformer_class = {
    .traits = PT_WORLD_BAKED | PT_WORLD_TIMED | PT_WORLD_PLAYABLE,
    .kind = "platformer",
    .noun = N_("node"),
    .copy = copy,
    .clear = clear,
    .count_places = count_places,
    .is_blocked = is_blocked,
    .get_position = get_position,
    .get_bounds = get_bounds,
    .describe = describe,
    .name_place = name_place,
    .describe_place = describe_place,
    .parse_place = parse_place,
    .parse_marker = parse_marker,
    .carry_place = carry_place,
    .suggest_endpoints = suggest_endpoints,
    .new_space = pt_platformer_space_new,
    .compare = compare,
    .weigh_edges = weigh_edges,
    .get_coordinates = get_coordinates,
    .find_coordinates = find_coordinates,
    .get_support = get_support,
};

const char *pt_nowhere_to_stand(void)
{
    return _("there is nowhere in this level that the character can stand");
}
