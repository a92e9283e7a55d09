/* Shares the rows of an image between the processors. */
#pragma once

#include <glib.h>

typedef void (*PtDrawBand)(gconstpointer data, int first_row, int end_row);

/* Calls `draw` for bands that together make rows 0 to `n_rows`, at the same time, and returns when
 * all are done. The picture must not depend on where the bands are cut. */
void pt_draw_in_bands(PtDrawBand draw, gconstpointer data, int n_rows);
