#include "core/search/engine.h"

#include "core/world/grid/grid-space.h"

void pt_path_append(GArray *path, const PtStates *states, PtState state, PtEdgeId edge)
{
    const PtKeyedPlace here = pt_states_get(states, state);
    const PtWaypoint waypoint = {here.place, here.keys, edge, PT_ACTION_WALK};
    g_array_append_val(path, waypoint);
}

void pt_path_reverse(GArray *path)
{
    PtWaypoint *waypoints = (PtWaypoint *)path->data;
    for (guint i = 0; i < path->len / 2; i++) {
        const PtWaypoint held = waypoints[i];
        waypoints[i] = waypoints[path->len - 1 - i];
        waypoints[path->len - 1 - i] = held;
    }
}

double pt_path_finish(GArray *path, const PtSpace *space)
{
    long double cost = 0;
    for (guint i = 1; i < path->len; i++) {
        PtWaypoint *waypoint = &g_array_index(path, PtWaypoint, i);
        cost +=
            space->klass->inspect_move(space, waypoint->edge, waypoint->place, &waypoint->action);
        if (waypoint->keys != waypoint[-1].keys)
            waypoint->action = PT_ACTION_TAKE_KEY;
    }
    return (double)cost;
}

double pt_path_finish_lines(GArray *path, const PtSpace *space)
{
    const PtGrid *grid = pt_space_as_grid(space)->grid;
    long double cost = 0;
    for (guint i = 1; i < path->len; i++) {
        PtWaypoint *waypoint = &g_array_index(path, PtWaypoint, i);
        const PtCell from = pt_grid_get_cell(grid, waypoint[-1].place);
        const PtCell to = pt_grid_get_cell(grid, waypoint->place);
        const PtTerrain *terrain = pt_grid_get_terrain(grid, waypoint->place);
        waypoint->action = terrain->door ? PT_ACTION_OPEN : PT_ACTION_WALK;
        cost += hypot(to.x - from.x, to.y - from.y) * terrain->cost;
    }
    return (double)cost;
}

double pt_path_finish_jumps(GArray *path, const PtSpace *space)
{
    const PtGridSpace *self = pt_space_as_grid(space);
    const guint n_corners = path->len;
    guint moves[2] = {0}; /* straight and diagonal */
    for (guint i = 1; i < n_corners; i++) {
        const PtWaypoint *corner = &g_array_index(path, PtWaypoint, i);
        const guint direction = corner->edge % PT_N_DIRECTIONS;
        moves[pt_direction_is_diagonal(direction)] +=
            (int)(corner->place - corner[-1].place) / self->strides[direction];
    }
    /* Filled from the end, so that no corner is overwritten before it is read. */
    g_array_set_size(path, 1 + moves[0] + moves[1]);
    PtWaypoint *waypoints = (PtWaypoint *)path->data;
    PtWaypoint *out = waypoints + path->len;
    for (guint i = n_corners; i-- > 1;) {
        const guint direction = waypoints[i].edge % PT_N_DIRECTIONS;
        const PtPlace stride = self->strides[direction];
        const PtPlace first = waypoints[i - 1].place;
        for (PtPlace place = waypoints[i].place; place != first; place -= stride)
            *--out = (PtWaypoint){place, 0, pt_grid_edge_id(place - stride, direction)};
    }
    if (!self->plain)
        return pt_path_finish(path, space);
    return (moves[0] + G_SQRT2 * moves[1]) *
           pt_grid_get_terrain(self->grid, waypoints[0].place)->cost;
}
