/* Editing a grid. */
#pragma once

#include "ui/editor/actions.h"

/* The legend index that the tool in hand paints. If the legend has no such terrain yet, that is the
 * legend's length, and `missing`, unless NULL, is set to what to add. It borrows from `tools`. */
guint pt_tools_get_paint(const PtTools *tools, const PtLegend *legend, PtTerrain *missing);

/* Takes the Terrain tool, to paint that index of the legend. */
void pt_editor_choose_terrain(PtEditor *self, guint8 terrain);

/* What a move onto a terrain costs or, for a breakable one, what breaking it does. */
void pt_editor_set_terrain_cost(PtEditor *self, guint index, double cost);

void pt_editor_resize_grid(PtEditor *self, int width, int height);

/* For stroke.c. */
extern const PtEditorAction pt_grid_actions[];
PtDocument *pt_grid_new_empty(int width, int height);
void pt_grid_furnish(PtWorld *made, PtMoves moves, const PtWorld *old);

/* sides.c. Both add to the stroke. The first returns whether it shut the side, as a drag then goes
 * on to do. */
gboolean pt_editor_press_side(PtEditor *editor, PtPoint point, gboolean erases);
void pt_editor_drag_sides(PtEditor *editor, PtPoint from, PtPoint to, gboolean shuts);
