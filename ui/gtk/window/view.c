#include "ui/gtk/window/view.h"

#include "core/base/words.h"
#include "ui/scene/painter.h"

#define PRESENTER_MAGNIFICATION 1.6

const PtName pt_mode_names[] = {
    [PT_MODE_SEARCH] = {"search", N_("Search")}, [PT_MODE_COMPARE] = {"compare", N_("Compare")},
    [PT_MODE_PLAY] = {"play", N_("Play")},       [PT_MODE_DIAGNOSE] = {"diagnose", N_("Diagnose")},
    [PT_MODE_AGENTS] = {"agents", N_("Agents")}, {NULL, NULL},
};

static double get_wanted_magnification(const PtView *view)
{
    return fmax(view->presenting ? PRESENTER_MAGNIFICATION : 1, view->text_scale);
}

double pt_view_get_magnification(const PtView *view, const PtWorld *world)
{
    /* The numbers of a cell or a node cannot outgrow their room, and would vanish instead. */
    const double most = pt_world_as_grid(world) ? view->camera.zoom / PT_ZOOM_FOR_ALL_NUMBERS
                        : pt_world_as_graph(world) && view->camera.zoom > PT_ZOOM_FOR_NODE_VALUES
                            ? 0.99 * view->camera.zoom / PT_ZOOM_FOR_NODE_VALUES
                            : INFINITY;
    return CLAMP(most, 1, get_wanted_magnification(view));
}

void pt_view_fit(PtView *view, const PtWorld *world)
{
    const double factor = get_wanted_magnification(view);
    PtCamera smaller = {.width = (int)(view->camera.width / factor),
                        .height = (int)(view->camera.height / factor)};
    pt_camera_fit(&smaller, pt_world_get_bounds(world));
    view->camera.centre = smaller.centre;
    view->camera.zoom = smaller.zoom * factor;
}
