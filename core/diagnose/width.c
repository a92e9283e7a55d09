/* too-narrow: a smaller body would get to the goal, and this one does not. */
#include "core/diagnose/rule.h"

/* Open where the top left cell of a square body can be. Doors count as floor. */
static PtWorld *erode(const PtGrid *grid, int size)
{
    PtGrid *eroded = pt_grid_new(grid->width, grid->height);
    g_autofree int *heights = g_new0(int, grid->width);
    eroded->moves = grid->moves;
    for (int y = grid->height - 1; y >= 0; y--) {
        for (int x = grid->width - 1, run = 0; x >= 0; x--) {
            const PtPlace place = pt_grid_get_place(grid, (PtCell){x, y});
            run = pt_grid_get_terrain(grid, place)->blocked ? 0 : run + 1;
            heights[x] = run >= size ? heights[x] + 1 : 0;
            eroded->cells[place] = heights[x] >= size ? PT_TERRAIN_FLOOR : PT_TERRAIN_WALL;
        }
    }
    return &eroded->world;
}

/* Appends the places from which a body would cover `place`. */
static GArray *add_stances(GArray *stances, const PtGrid *eroded, PtPlace place, int size)
{
    const PtCell cell = pt_grid_get_cell(eroded, place);
    for (int i = 0; i < size * size; i++) {
        const PtPlace stance =
            pt_grid_get_place(eroded, (PtCell){cell.x - i % size, cell.y - i / size});
        if (stance != PT_NO_PLACE && eroded->cells[stance] == PT_TERRAIN_FLOOR)
            g_array_append_val(stances, stance);
    }
    return stances;
}

static void check_grid(const PtTrip *trip, const PtGrid *grid, int size)
{
    g_autoptr(PtWorld) world = erode(grid, size);
    const PtGrid *eroded = pt_world_as_grid(world);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(GArray) stances = add_stances(pt_places_new(), eroded, trip->start, size);
    g_autofree guint8 *reached = pt_flood_from(space, PT_FORWARD, 0, stances);
    g_array_set_size(stances, 0);
    for (guint i = 0; i < trip->goals->len; i++)
        add_stances(stances, eroded, pt_places_get(trip->goals, i), size);
    if (pt_places_meet(stances, reached))
        return;
    /* Back from the goal, to the last cell of the route that the body gets to. */
    guint stuck = trip->route->len - 1;
    for (; stuck > 0; stuck--) {
        const PtPlace place = g_array_index(trip->route, PtWaypoint, stuck - 1).place;
        if (pt_places_meet(add_stances(g_array_set_size(stances, 0), eroded, place, size), reached))
            break;
    }
    const PtPlace place = g_array_index(trip->route, PtWaypoint, stuck).place;
    g_autofree char *name = pt_world_name_place(&grid->world, place);
    pt_report(trip, PT_RULE_TOO_NARROW, pt_places_new_one(place),
              g_strdup_printf("An agent of %d × %d cells does not get through.", size, size),
              g_strdup_printf("One of a single cell does, but there is no room for this one at %s.",
                              name));
}

static void check_level(const PtTrip *trip, const PtLevel *level)
{
    g_autoptr(PtDesign) design = pt_design_copy(level->design);
    design->body.width /= 2;
    design->body.height /= 2;
    g_autoptr(PtDocument) small = pt_try_design(trip, design);
    if (!small)
        return;
    g_auto(PtResult) way =
        pt_find_cheapest(small->world, small->start, small->goals, trip->cancellable);
    PtPlace last = trip->start;
    for (guint i = 0; i < way.path->len; i++) {
        const PtPoint at = pt_level_locate(pt_world_as_level(small->world),
                                           g_array_index(way.path, PtWaypoint, i).place);
        const PtPlace nearest = pt_level_look_up(level, at).node;
        last = trip->reach.places[nearest] ? nearest : last;
    }
    g_autofree char *name = pt_world_name_place(&level->world, last);
    pt_report(trip, PT_RULE_TOO_NARROW, pt_places_new_one(last),
              g_strdup("The character is too large to get through."),
              g_strdup_printf("One of half its size goes on from %s to the goal.", name));
}

void pt_check_width(const PtTrip *trip)
{
    const PtGrid *grid = pt_world_as_grid(trip->space->world);
    const PtLevel *level = pt_world_as_level(trip->space->world);
    const guint size = trip->diagnosis->document->checks.size;
    if (level && !trip->arrives && trip->goals->len > 0)
        check_level(trip, level);
    if (size > 1 && (!grid || grid->moves == PT_MOVES_HEX))
        pt_report_note(trip, "The agent's size applies only to square grids, and was not checked.");
    else if (size > 1 && trip->route)
        check_grid(trip, grid, (int)size);
}
