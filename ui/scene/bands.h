/* Shares the rows of an image between the processors. */
#pragma once

#include <glib.h>

typedef void (*PtDrawBand)(gconstpointer data, int first_row, int end_row);

/* Calls `draw` for bands that together make rows 0 to `n_rows`, at the same time, and returns when
 * all are done. The picture must not depend on where the bands are cut. */
void pt_draw_in_bands(PtDrawBand draw, gconstpointer data, int n_rows);

/* For a function whose loops run over pixels: it is compiled for wider registers too, and the
 * processor's is chosen at launch. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PT_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define PT_VECTORISED
#endif
