/* The tools that act between cells: thin walls and one-way sides. */
#include "core/doc/grid/grid-edit.h"
#include "core/world/grid/compass.h"
#include "core/world/transform.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/tools/grid/grid-tools.h"

/* Of the way from a cell's middle to its neighbour's, how far a drag must be to be on that side,
 * and how far it may be towards another. It would else take the sides that it only passes the end
 * of. */
#define NEAR_SIDE 0.28
#define CLEAR_OF_CORNER 0.25

typedef struct {
    PtPlace place; /* PT_NO_PLACE outside the grid */
    guint side;
    double toward, aside; /* in those shares */
} Spot;

static const PtGrid *get_grid(const PtEditor *editor)
{
    return pt_world_as_grid(editor->document->world);
}

static Spot find_spot(const PtGrid *grid, PtPoint point)
{
    const PtCell cell = pt_grid_get_cell_at(grid, point);
    const PtPoint middle = pt_grid_get_centre(grid, cell);
    const PtPoint east = pt_grid_get_centre(grid, pt_grid_step(grid, cell, PT_EAST));
    const PtPoint south = pt_grid_get_centre(grid, pt_grid_step(grid, cell, PT_SOUTH));
    const PtTransform axes = {
        middle, {east.x - middle.x, east.y - middle.y}, {south.x - middle.x, south.y - middle.y}};
    const PtPoint off = pt_transform_undo(&axes, point);
    const PtPlace place = pt_grid_get_place(grid, cell);
    if (fabs(off.x) > fabs(off.y))
        return (Spot){place, off.x > 0 ? PT_EAST : PT_WEST, fabs(off.x), fabs(off.y)};
    return (Spot){place, off.y > 0 ? PT_SOUTH : PT_NORTH, fabs(off.y), fabs(off.x)};
}

static void change(PtEditor *editor, PtPlace place, PtSides sides, gboolean no_entry,
                   gboolean no_exit)
{
    if (place == PT_NO_PLACE)
        return;
    const PtTerrain *terrain = pt_grid_get_terrain(get_grid(editor), place);
    g_autoptr(GError) error = NULL;
    pt_editor_extend_stroke(
        editor, pt_command_set_sides(editor->document, place,
                                     (terrain->no_entry & ~sides) | (no_entry ? sides : 0),
                                     (terrain->no_exit & ~sides) | (no_exit ? sides : 0), &error));
    if (error)
        pt_editor_tell(editor, NULL, error->message);
}

/* Either of two neighbours may hold what lies between them. */
static void set_side(PtEditor *editor, Spot spot, gboolean shuts)
{
    const PtGrid *grid = get_grid(editor);
    const PtCell beyond = pt_grid_step(grid, pt_grid_get_cell(grid, spot.place), spot.side);
    change(editor, pt_grid_get_place(grid, beyond),
           (PtSides)(1U << pt_direction_reverse(spot.side)), FALSE, FALSE);
    change(editor, spot.place, (PtSides)(1U << spot.side), shuts,
           shuts && editor->tools.tool == PT_TOOL_THIN_WALL);
}

/* Whether it is as the tool would make it. */
static gboolean is_shut(const PtEditor *editor, Spot spot)
{
    const PtGrid *grid = get_grid(editor);
    const PtCell cell = pt_grid_get_cell(grid, spot.place);
    return pt_grid_bars(grid, pt_grid_step(grid, cell, spot.side),
                        pt_direction_reverse(spot.side)) &&
           pt_grid_bars(grid, cell, spot.side) == (editor->tools.tool == PT_TOOL_THIN_WALL);
}

/* The keyboard's cursor is on no side, so each press goes on to the next. */
static void go_round(PtEditor *editor, PtPlace place)
{
    const PtSides shut = pt_grid_get_terrain(get_grid(editor), place)->no_entry;
    const int next = g_bit_nth_msf(shut, -1) + 1;
    change(editor, place, PT_ALL_SIDES, FALSE, FALSE);
    if (next < PT_N_STRAIGHT_DIRECTIONS)
        set_side(editor, (Spot){place, (guint)next}, TRUE);
}

gboolean pt_editor_press_side(PtEditor *editor, PtPoint point, gboolean erases)
{
    const Spot spot = find_spot(get_grid(editor), point);
    if (spot.place == PT_NO_PLACE)
        return !erases;
    const gboolean shuts = !erases && !is_shut(editor, spot);
    if (spot.toward > 1e-6)
        set_side(editor, spot, shuts);
    else if (erases)
        change(editor, spot.place, PT_ALL_SIDES, FALSE, FALSE);
    else
        go_round(editor, spot.place);
    return shuts;
}

void pt_editor_drag_sides(PtEditor *editor, PtPoint from, PtPoint to, gboolean shuts)
{
    const int n_steps = (int)MIN(4 * pt_point_distance(from, to) + 1, 4 * PT_MAX_GRID_SIDE);
    for (int i = 1; i <= n_steps; i++) {
        const Spot spot = find_spot(get_grid(editor), pt_point_mix(from, to, (double)i / n_steps));
        if (spot.place != PT_NO_PLACE && spot.toward > NEAR_SIDE && spot.aside < CLEAR_OF_CORNER &&
            !(shuts && is_shut(editor, spot)))
            set_side(editor, spot, shuts);
    }
}
