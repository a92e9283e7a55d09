/* only-edited: the way rests on walls that were opened here, and which the real map still has. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"

static gboolean was_opened(const PtGrid *base, const PtGrid *grid, PtPlace place)
{
    return place != PT_NO_PLACE && pt_grid_get_terrain(base, place)->blocked &&
           !pt_grid_get_terrain(grid, place)->blocked;
}

/* The opened cells that are within `reach` of the route. */
static GArray *list_opened_along(const PtGrid *base, const PtGrid *grid, const GArray *route,
                                 int reach)
{
    GArray *opened = pt_places_new();
    g_autofree guint8 *listed = g_malloc0((gsize)grid->width * grid->height);
    for (guint i = 0; i < route->len; i++) {
        const PtCell cell = pt_grid_get_cell(grid, g_array_index(route, PtWaypoint, i).place);
        for (int y = cell.y - reach; y <= cell.y + reach; y++) {
            for (int x = cell.x - reach; x <= cell.x + reach; x++) {
                const PtPlace place = pt_grid_get_place(grid, (PtCell){x, y});
                if (!was_opened(base, grid, place) || listed[place])
                    continue;
                listed[place] = TRUE;
                g_array_append_val(opened, place);
            }
        }
    }
    return opened;
}

void pt_check_edits(const PtTrip *trip)
{
    const PtSource *source = trip->diagnosis->document->source;
    const PtGrid *grid = pt_world_as_grid(trip->diagnosis->document->world);
    if (!source || !grid || !trip->route)
        return;
    const PtGrid *base = pt_world_as_grid(source->base);
    g_autoptr(PtWorld) real = pt_world_ref(&grid->world);
    for (PtPlace place = 0; place < trip->space->n_places; place++) {
        if (!was_opened(base, grid, place))
            continue;
        pt_world_unshare(&real);
        pt_world_as_grid(real)->cells[place] = PT_TERRAIN_WALL;
    }
    if (real == &grid->world)
        return;
    g_auto(PtResult) there = pt_find_cheapest(real, trip->start, trip->goals, trip->cancellable);
    if (there.outcome == PT_OUTCOME_FOUND)
        return;
    g_auto(PtResult) here =
        pt_find_cheapest(&grid->world, trip->start, trip->goals, trip->cancellable);
    if (here.outcome != PT_OUTCOME_FOUND)
        return;
    /* Failing any on the way, one beside it made room for a large agent, or for a diagonal move. */
    GArray *opened = list_opened_along(base, grid, here.path, 0);
    if (opened->len == 0 || trip->sized) {
        g_array_unref(opened);
        opened = list_opened_along(base, grid, here.path, MAX(1, grid->agent_size - 1));
    }
    g_autofree char *file = g_filename_display_basename(source->path);
    g_autofree char *names = pt_list_walls(trip, opened);
    pt_report(trip, PT_RULE_ONLY_EDITED, opened,
              g_strdup_printf(_("The way is open here, but not in %s."), file),
              g_strdup_printf(_("That file still has walls at %s."), names));
}
