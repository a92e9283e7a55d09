/* Commands for a document whose world is a grid. */
#pragma once

#include "core/doc/command.h"

/* Sets the cells of `shape` to a legend index. Walls spare every start and goal, the agents' too.
 */
PtCommand *pt_command_paint(const PtDocument *document, const GArray *shape, guint8 terrain);

/* Gives a cell these shut sides, and keeps its terrain otherwise. NULL if it has them, is a wall,
 * or with an error if the legend is full. */
PtCommand *pt_command_set_sides(const PtDocument *document, PtPlace place, PtSides no_entry,
                                PtSides no_exit, GError **error);

PtCommand *pt_command_set_moves(const PtDocument *document, PtMoves moves);
PtCommand *pt_command_set_agent_size(const PtDocument *document, int size);

/* As pt_legend_set(); NULL with an error if that refuses. */
PtCommand *pt_command_set_terrain(const PtDocument *document, guint index, const PtTerrain *terrain,
                                  GError **error);

/* As pt_legend_add(); NULL with an error if that refuses. */
PtCommand *pt_command_add_terrain(const PtDocument *document, const PtTerrain *terrain,
                                  GError **error);

/* Makes every cell floor. */
PtCommand *pt_command_clear(const PtDocument *document);

/* Cuts or extends the grid on the right and at the bottom. It no longer follows its source. */
PtCommand *pt_command_resize(const PtDocument *document, int width, int height);
