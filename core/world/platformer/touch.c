#include "core/world/platformer/platformer.h"

#include "core/world/platformer/pilot.h"
#include "core/world/polygons.h"

/* In shares of the body's height: how deep in a platform a marker still counts as on top of it, and
 * the error of a position that was typed with two decimals. */
#define MOST_SUNK 0.25
#define SLACK 0.01

/* Poses of the body that are tried around a position, along each axis. */
#define POSES 5

/* Nodes of a surface, and as many of its landmarks, from which a flight is tried. */
#define MOST_TAKEOFFS 8

static GArray *find_boxes(const PtBoxIndex *index, PtRect area)
{
    GArray *found = pt_array_new(guint);
    pt_box_index_find(index, area, found);
    return found;
}

static PtPoint lift_if_sunk(const PtPlatformer *platformer, PtPoint position)
{
    const PtPhysique *body = &platformer->design->body;
    g_autoptr(GArray) found = find_boxes(
        platformer->obstacles.index, (PtRect){position.x, position.y, 0, MOST_SUNK * body->height});
    PtPoint lifted = position;
    for (guint i = 0; i < found->len; i++) {
        const guint index = g_array_index(found, guint, i);
        const PtRect area = pt_design_platform(platformer->design, index)->area;
        const PtObstacle *obstacle = &platformer->obstacles.all[index];
        const double top = pt_obstacle_get_top(obstacle, position.x);
        /* On a slope the body rests on one corner, with its middle above the ground. */
        const double allowed = MOST_SUNK * body->height + fabs(obstacle->slope) * body->width / 2;
        if (position.x > area.x && position.x < area.x + area.width && position.y > area.y &&
            top - position.y <= allowed)
            lifted.y = MAX(lifted.y, top);
    }
    return lifted;
}

/* Where the feet are while the body touches the position. */
static PtRect get_feet_area(const PtPhysique *body, PtPoint position, double slack)
{
    return (PtRect){position.x - body->width / 2 - slack, position.y - body->height,
                    body->width + 2 * slack, body->height + slack};
}

static gboolean crosses(const PtSurface *surface, PtRect area)
{
    const double left = MAX(surface->a.x, area.x);
    const double right = MIN(surface->b.x, area.x + area.width);
    const double width = surface->b.x - surface->a.x;
    if (left > right)
        return FALSE;
    const PtPoint a = width > 0
                          ? pt_point_mix(surface->a, surface->b, (left - surface->a.x) / width)
                          : surface->a;
    const PtPoint b = width > 0
                          ? pt_point_mix(surface->a, surface->b, (right - surface->a.x) / width)
                          : surface->b;
    return MAX(a.y, b.y) >= area.y && MIN(a.y, b.y) <= area.y + area.height;
}

PtPlace pt_platformer_find_footing(const PtPlatformer *platformer, PtPoint position)
{
    const PtLookup nearest = pt_platformer_look_up(platformer, position);
    if (nearest.node == PT_NO_PLACE || nearest.distance < PT_TOUCH)
        return nearest.node;
    const PtPhysique *body = &platformer->design->body;
    const PtRect area =
        get_feet_area(body, lift_if_sunk(platformer, position), SLACK * body->height);
    g_autoptr(GArray) found = find_boxes(platformer->surfaces.index, area);
    PtPlace best = PT_NO_PLACE;
    double least = INFINITY;
    for (guint i = 0; i < found->len; i++) {
        const PtSurface *surface =
            pt_surfaces_get(&platformer->surfaces, g_array_index(found, guint, i));
        if (!crosses(surface, area))
            continue;
        if (pt_surface_has(surface, pt_platformer_locate(platformer, nearest.node)))
            return nearest.node;
        PT_EACH_PLACE (node, surface->nodes) {
            const double distance =
                pt_point_distance(position, pt_platformer_locate(platformer, node));
            best = distance < least ? node : best;
            least = MIN(least, distance);
        }
    }
    return best;
}

static gboolean has_room(const PtPlatformer *platformer, PtPoint feet)
{
    const PtObstacles *obstacles = &platformer->obstacles;
    g_autoptr(GArray) found = find_boxes(obstacles->index, (PtRect){feet.x, feet.y});
    for (guint i = 0; i < found->len; i++) {
        if (pt_obstacle_holds(&obstacles->all[g_array_index(found, guint, i)], feet))
            return FALSE;
    }
    return feet.x >= obstacles->left - PT_TOUCH && feet.x <= obstacles->right + PT_TOUCH;
}

/* As PtPoint, the feet of bodies that touch the position and fit there; from the top down, and from
 * the middle outward. */
static GArray *list_poses(const PtPlatformer *platformer, PtPoint position)
{
    static const double sideways[POSES] = {0, -0.25, 0.25, -0.5, 0.5};
    const PtPhysique *body = &platformer->design->body;
    GArray *poses = pt_array_new(PtPoint);
    for (int row = 0; row < POSES; row++) {
        for (int column = 0; column < POSES; column++) {
            const PtPoint feet = {position.x + sideways[column] * body->width,
                                  position.y - row * body->height / (POSES - 1)};
            if (has_room(platformer, feet))
                g_array_append_val(poses, feet);
        }
    }
    return poses;
}

static PtPlace find_landing(const PtPlatformer *platformer, PtPoint feet)
{
    const double bottom = platformer->extent.y;
    g_autoptr(GArray) found = find_boxes(platformer->obstacles.index,
                                         (PtRect){feet.x, bottom, 0, MAX(feet.y - bottom, 0)});
    double ground = -INFINITY;
    for (guint i = 0; i < found->len; i++) {
        const PtObstacle *obstacle = &platformer->obstacles.all[g_array_index(found, guint, i)];
        const double top = pt_obstacle_get_top(obstacle, feet.x);
        if (pt_obstacle_spans(obstacle, feet.x) && top <= feet.y + PT_TOUCH)
            ground = MAX(ground, top);
    }
    return isinf(ground) ? PT_NO_PLACE
                         : pt_platformer_find_footing(platformer, (PtPoint){feet.x, ground});
}

PtSpot pt_platformer_survey_spot(const PtPlatformer *platformer, PtPoint position)
{
    g_autoptr(GArray) poses = list_poses(platformer, lift_if_sunk(platformer, position));
    if (poses->len == 0)
        return (PtSpot){position, PT_NO_PLACE, .is_blocked = TRUE};
    return (PtSpot){position, find_landing(platformer, g_array_index(poses, PtPoint, 0))};
}

PtPlace pt_platformer_find_landing(const PtPlatformer *platformer, PtPoint position)
{
    const PtPlace footing = pt_platformer_find_footing(platformer, position);
    return footing != PT_NO_PLACE ? footing
                                  : pt_platformer_survey_spot(platformer, position).landing;
}

static PtPlatformNode new_node_in_air(PtPoint feet)
{
    return (PtPlatformNode){feet, {PT_NO_LIP, PT_NO_LIP}};
}

PtPlatformNode pt_platformer_aim_at(const PtPlatformer *platformer, PtPoint position)
{
    return new_node_in_air((PtPoint){position.x, position.y - platformer->design->body.height});
}

static gboolean can_touch(const PtPlatformer *platformer, PtPilot *pilot, PtPlace from,
                          const GArray *poses)
{
    pt_pilot_start_at(pilot, pt_surfaces_node(&platformer->surfaces, from),
                      pt_platformer_is_rung(platformer, from));
    for (guint i = poses->len; i-- > 0;) {
        const PtPlatformNode target = new_node_in_air(g_array_index(poses, PtPoint, i));
        PtMotion motion;
        if (pt_pilot_fly_somehow(pilot, &target, &motion))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    const PtPlatformer *platformer;
    PtPoint position;
} Origin;

static int compare_distances(gconstpointer a, gconstpointer b, gpointer data)
{
    const Origin *origin = data;
    const double first = pt_point_distance(
        origin->position, pt_platformer_locate(origin->platformer, *(const PtPlace *)a));
    const double second = pt_point_distance(
        origin->position, pt_platformer_locate(origin->platformer, *(const PtPlace *)b));
    return (first > second) - (first < second);
}

static PtPlace find_takeoff(Origin origin, PtPilot *pilot, GArray *nodes, const GArray *poses)
{
    g_autoptr(GArray) nearest = g_array_copy(nodes);
    g_array_sort_with_data(nearest, compare_distances, &origin);
    for (guint i = 0; i < MIN(nearest->len, MOST_TAKEOFFS); i++) {
        if (can_touch(origin.platformer, pilot, g_array_index(nearest, PtPlace, i), poses))
            return g_array_index(nearest, PtPlace, i);
    }
    return PT_NO_PLACE;
}

/* For a thing with a size: the body under it, on each side of it, and over it. */
static GArray *list_outer_poses(const PtPlatformer *platformer, const PtPoint *positions,
                                guint count)
{
    const PtPhysique *body = &platformer->design->body;
    PtRect area = pt_points_get_bounds(positions, count);
    GArray *poses = pt_array_new(PtPoint);
    area = (PtRect){area.x - body->width / 2, area.y - body->height, area.width + body->width,
                    area.height + body->height};
    for (int i = 0; i < 3 * 3; i++) {
        const int row = 2 - i / 3;
        const int column = i % 3;
        /* A corner is pulled in, since the thing may be round. */
        const double pull = row != 1 && column != 1 ? 0.8 : 1;
        const PtPoint feet = {area.x + area.width * (1 + (column - 1) * pull) / 2,
                              area.y + area.height * (1 + (row - 1) * pull) / 2};
        if (has_room(platformer, feet))
            g_array_append_val(poses, feet);
    }
    return poses;
}

void pt_platformer_list_takeoffs(const PtPlatformer *platformer, PtPoint position, GArray *nodes)
{
    pt_platformer_list_takeoffs_around(platformer, &position, 1, nodes);
}

void pt_platformer_list_takeoffs_around(const PtPlatformer *platformer, const PtPoint *positions,
                                        guint count, GArray *nodes)
{
    const PtPoint position = positions[0];
    const PtPhysique *body = &platformer->design->body;
    const double reach =
        2 * body->width + body->speed * pt_physique_get_longest_flight(body, -body->max_drop);
    const double below = body->height + pt_physique_get_highest(body);
    g_autoptr(GArray) poses =
        count > 1 ? list_outer_poses(platformer, positions, count) : pt_array_new(PtPoint);
    if (poses->len == 0) {
        g_array_unref(poses);
        poses = list_poses(platformer, position);
    }
    g_autoptr(GArray) found =
        find_boxes(platformer->surfaces.index, (PtRect){position.x - reach, position.y - below,
                                                        2 * reach, below + body->max_drop});
    PtMeter meter = pt_meter_new((PtBakeControl){0});
    g_autoptr(PtPilot) pilot = pt_pilot_new(body, &platformer->obstacles, &meter);
    Origin origin = {platformer, position};
    g_autoptr(GArray) takeoffs = pt_places_new();
    for (guint i = 0; poses->len > 0 && i < found->len; i++) {
        const PtSurface *surface =
            pt_surfaces_get(&platformer->surfaces, g_array_index(found, guint, i));
        PtPlace node = find_takeoff(origin, pilot, surface->nodes, poses);
        if (node == PT_NO_PLACE)
            node = find_takeoff(origin, pilot, surface->landmarks, poses);
        if (node != PT_NO_PLACE)
            g_array_append_val(takeoffs, node);
    }
    g_clear_error(&meter.error);
    g_array_sort_with_data(takeoffs, compare_distances, &origin);
    g_array_append_vals(nodes, takeoffs->data, takeoffs->len);
}
