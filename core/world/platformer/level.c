#include "core/world/platformer/level.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/world/platformer/touch.h"

#define FARTHEST_POSITION 1e12

PtWorld *pt_level_bake(const PtDesign *design, PtBakeControl control, GError **error)
{
    const gint64 began = g_get_monotonic_time();
    PtLevel *level = pt_world_alloc(&pt_level_class, sizeof *level);
    g_autoptr(PtWorld) world = &level->world;
    level->design = pt_design_copy(design);
    world->extras = g_strdup(design->extras);
    level->extent = pt_design_get_extent(design);
    level->pins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    level->spots = g_array_new(FALSE, FALSE, sizeof(PtSpot));
    level->obstacles = pt_obstacles_new(design);
    PtMeter meter = pt_meter_new(control);
    pt_meter_allow(&meter, design->platforms->len);
    if (pt_surfaces_find(&level->surfaces, design, &level->obstacles, &meter) &&
        pt_buckets_plan(&level->buckets, design, &meter.error)) {
        pt_meter_allow(&meter, level->surfaces.nodes->len);
        pt_level_links_find(&level->links, design, &level->obstacles, &level->surfaces, &meter);
    }
    if (meter.error) {
        g_propagate_error(error, meter.error);
        return NULL;
    }
    pt_level_links_feature(&level->links, &design->body, &level->surfaces);
    pt_buckets_fill(&level->buckets, &level->surfaces);
    level->seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    return g_steal_pointer(&world);
}

const PtLevel *pt_world_as_level(const PtWorld *world)
{
    return world->klass == &pt_level_class ? (const PtLevel *)world : NULL;
}

PtPlace pt_level_find_pin(const PtLevel *level, PtPoint position)
{
    const PtPlace node = pt_level_find_footing(level, position);
    for (guint i = 0; node == PT_NO_PLACE && i < level->spots->len; i++) {
        const PtPoint known = g_array_index(level->spots, PtSpot, i).position;
        if (known.x == position.x && known.y == position.y)
            return level->surfaces.nodes->len + i;
    }
    return node;
}

PtPlace pt_level_find_node(const PtLevel *level, PtPlace place)
{
    const PtSpot *spot = pt_level_get_spot(level, place);
    if (!spot)
        return place;
    return spot->landing != PT_NO_PLACE ? spot->landing
                                        : pt_level_look_up(level, spot->position).node;
}

PtPlace pt_level_pin(const PtLevel *level, PtPoint position)
{
    const PtPlace place = pt_level_find_pin(level, position);
    if (place == PT_NO_PLACE && level->surfaces.nodes->len > 0) {
        const PtSpot spot = pt_level_survey_spot(level, position);
        g_array_append_val(level->spots, spot);
        return level->surfaces.nodes->len + level->spots->len - 1;
    }
    if (!g_hash_table_contains(level->pins, GUINT_TO_POINTER(place)))
        g_hash_table_insert(level->pins, GUINT_TO_POINTER(place),
                            g_memdup2(&position, sizeof position));
    return place;
}

PtPoint pt_level_get_pin(const PtLevel *level, PtPlace place)
{
    const PtPoint *pin = g_hash_table_lookup(level->pins, GUINT_TO_POINTER(place));
    return pin ? *pin : pt_level_locate(level, place);
}

gboolean pt_level_parse_position(const char *text, PtPoint *position, GError **error)
{
    g_autofree char *bare = g_strdelimit(g_strdup(text), "()[]", ' ');
    g_auto(GStrv) parts = g_strsplit(bare, ",", -1);
    if (g_strv_length(parts) == 2 && pt_number_parse(g_strstrip(parts[0]), &position->x) &&
        pt_number_parse(g_strstrip(parts[1]), &position->y) &&
        MAX(fabs(position->x), fabs(position->y)) <= FARTHEST_POSITION)
        return TRUE;
    return pt_fail(error, PT_ERROR_INVALID, _("a position is x,y, as in 3.5,7, not \"%s\""), text);
}

PtEdgeId pt_level_find_link(const PtLevel *level, PtPlace from, PtPlace to)
{
    if (pt_level_get_spot(level, from))
        return PT_NO_EDGE;
    for (PtEdgeId link = level->links.starts[from]; link < level->links.starts[from + 1]; link++) {
        if (pt_level_link(level, link)->to == to)
            return link;
    }
    return PT_NO_EDGE;
}

PtMotion pt_level_get_motion(const PtLevel *level, PtEdgeId link)
{
    const PtLevelLink *own = pt_level_link(level, link);
    PtMotion motion = {own->kind,
                       pt_level_locate(level, own->from),
                       pt_level_locate(level, own->to),
                       own->duration,
                       own->takeoff,
                       own->air_time,
                       own->launch,
                       level->design->body.gravity,
                       own->n_knots};
    for (guint i = 0; i < own->n_knots; i++)
        motion.knots[i] = g_array_index(level->links.knots, PtKnot, own->first_knot + i);
    return motion;
}

/* Cheap, since only markers can be added to it. */
static PtWorld *copy(const PtWorld *world)
{
    const PtLevel *level = (const PtLevel *)world;
    PtLevel *made = pt_world_alloc(&pt_level_class, sizeof *made);
    memcpy(&made->original, &level->original, sizeof *made - offsetof(PtLevel, original));
    made->world.extras = g_strdup(world->extras);
    made->original = pt_world_ref(level->original ? level->original : world);
    made->spots = g_array_copy(level->spots);
    made->pins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, level->pins);
    for (gpointer place, pin; g_hash_table_iter_next(&iter, &place, &pin);)
        g_hash_table_insert(made->pins, place, g_memdup2(pin, sizeof(PtPoint)));
    return &made->world;
}

static void clear(PtWorld *world)
{
    PtLevel *level = (PtLevel *)world;
    g_hash_table_unref(level->pins);
    g_array_unref(level->spots);
    if (level->original) {
        pt_world_unref(level->original);
        return;
    }
    pt_design_free(level->design);
    pt_obstacles_clear(&level->obstacles);
    pt_surfaces_clear(&level->surfaces);
    pt_level_links_clear(&level->links);
    pt_buckets_clear(&level->buckets);
}

static guint32 count_places(const PtWorld *world)
{
    const PtLevel *level = (const PtLevel *)world;
    return level->surfaces.nodes->len + level->spots->len;
}

static gboolean is_blocked(const PtWorld *world, PtPlace place)
{
    const PtSpot *spot = pt_level_get_spot((const PtLevel *)world, place);
    return spot && spot->is_blocked;
}

static PtPoint get_position(const PtWorld *world, PtPlace place)
{
    return pt_flip(pt_level_locate((const PtLevel *)world, place));
}

static PtRect get_bounds(const PtWorld *world)
{
    const PtRect extent = ((const PtLevel *)world)->extent;
    return (PtRect){extent.x, -extent.y - extent.height, extent.width, extent.height};
}

static char *describe(const PtWorld *world)
{
    const PtLevel *level = (const PtLevel *)world;
    return g_strdup_printf(P_("Platformer %s × %s · %s node", "Platformer %s × %s · %s nodes",
                              level->surfaces.nodes->len),
                           pt_number_brief(level->design->width).text,
                           pt_number_brief(level->design->height).text,
                           pt_number_grouped(level->surfaces.nodes->len).text);
}

static char *name_place(const PtWorld *world, PtPlace place)
{
    const PtPoint position = pt_level_locate((const PtLevel *)world, place);
    return g_strdup_printf("(%s, %s)", pt_number_brief(position.x).text,
                           pt_number_brief(position.y).text);
}

static char *describe_place(const PtWorld *world, PtPlace place)
{
    return g_strdup(pt_level_is_rung((const PtLevel *)world, place) ? _("Ladder") : "");
}

static gboolean parse_position_near(const PtLevel *level, const char *text, PtPoint *position,
                                    GError **error)
{
    if (!pt_level_parse_position(text, position, error))
        return FALSE;
    const PtRect extent = level->extent;
    const double margin = level->design->body.jump_height + level->design->body.height;
    if (position->x < extent.x - margin || position->x > extent.x + extent.width + margin ||
        position->y < extent.y - margin || position->y > extent.y + extent.height + margin)
        return pt_fail(error, PT_ERROR_INVALID, _("%s is far outside the level, which is %s × %s"),
                       text, pt_number_brief(level->design->width).text,
                       pt_number_brief(level->design->height).text);
    return level->surfaces.nodes->len > 0 ||
           pt_fail(error, PT_ERROR_INVALID, "%s", pt_nowhere_to_stand());
}

static PtPlace parse_place(const PtWorld *world, const char *text, GError **error)
{
    const PtLevel *level = (const PtLevel *)world;
    PtPoint position;
    if (!parse_position_near(level, text, &position, error))
        return PT_NO_PLACE;
    const PtPlace place = pt_level_find_pin(level, position);
    return place != PT_NO_PLACE ? place : pt_level_look_up(level, position).node;
}

static PtPlace parse_marker(PtWorld **world, const char *text, GError **error)
{
    PtPoint position;
    if (!parse_position_near((const PtLevel *)*world, text, &position, error))
        return PT_NO_PLACE;
    const PtPlace known = pt_level_find_pin((const PtLevel *)*world, position);
    if (known != PT_NO_PLACE)
        return known;
    pt_world_unshare(world);
    return pt_level_pin((const PtLevel *)*world, position);
}

/* A marker rides along with a platform that is moved or resized under it. */
static PtPlace carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    const PtLevel *level = (const PtLevel *)world;
    const PtDesign *before = level->design;
    const PtDesign *after = ((const PtLevel *)other)->design;
    const PtPoint feet = pt_level_locate(level, place);
    PtPoint position = pt_level_get_pin(level, place);
    for (guint i = 0; before->platforms->len == after->platforms->len && i < before->platforms->len;
         i++) {
        const PtRect was = pt_design_platform(before, i)->area;
        const PtRect now = pt_design_platform(after, i)->area;
        if (!pt_rect_equal(was, now) && pt_platform_carries(pt_design_platform(before, i), feet))
            position = pt_platform_carry(was, now, feet);
    }
    return pt_level_pin((const PtLevel *)other, position);
}

/* From near the lower left corner, to whatever takes the most links to reach. */
static gboolean suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    const PtLevel *level = (const PtLevel *)world;
    if (count_places(world) == 0)
        return FALSE;
    g_autofree guint8 *seen = g_new0(guint8, count_places(world));
    g_autofree PtPlace *queue = g_new(PtPlace, count_places(world));
    guint length = 1;
    *start = queue[0] =
        pt_level_look_up(
            level, (PtPoint){level->extent.x + 2 * level->design->body.width, level->extent.y})
            .node;
    seen[*start] = TRUE;
    for (guint i = 0; i < length; i++) {
        for (PtEdgeId link = level->links.starts[queue[i]];
             link < level->links.starts[queue[i] + 1]; link++) {
            const PtPlace to = pt_level_link(level, link)->to;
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
    return pt_world_as_level(world)->links.all->len;
}

static PtPoint get_coordinates(const PtWorld *world, PtPlace place)
{
    return pt_level_locate((const PtLevel *)world, place);
}

static PtPlace find_coordinates(const PtWorld *world, PtPoint at)
{
    const PtLevel *level = (const PtLevel *)world;
    const PtLookup nearest = pt_level_look_up(level, at);
    return nearest.distance <= level->design->spacing / 2 ? nearest.node : PT_NO_PLACE;
}

static PtSupport get_support(const PtWorld *world, PtPlace place)
{
    const PtSpot *spot = pt_level_get_spot((const PtLevel *)world, place);
    if (!spot)
        return PT_SUPPORT_FIRM;
    return spot->is_blocked ? PT_SUPPORT_IN_SOLID : PT_SUPPORT_IN_AIR;
}

const PtWorldClass pt_level_class = {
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
    .new_space = pt_level_space_new,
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
