/* The rules of movement written again, plainly and in doubles, sharing no code with the searches.
 * It reads only a document's data. */
#pragma once

#include "core/doc/document.h"

/* The cost of the move between two places, ignoring locks; INFINITY if there is none. */
double reference_move_cost(const PtWorld *world, PtPlace from, PtPlace to);

typedef struct {
    PtPlace from, to;
    double cost;
    guint lock;
    guint edge; /* of a graph */
} ReferenceMove;

/* Every move there is, in an array that the caller frees. */
GArray *reference_list_moves(const PtWorld *world);

/* One of three bits, as in a move's `lock`; or 0. */
guint reference_key_at(const PtWorld *world, PtPlace place);

/* The cheapest cost of reaching each place, over every set of keys, found by relaxing until
 * nothing changes. With `count_moves` every move costs 1. The caller frees it. */
double *reference_costs(const PtDocument *document, gboolean count_moves);

/* To the nearest goal; INFINITY if none can be reached. */
double reference_best(const PtDocument *document, gboolean count_moves);

/* Asserts that a path of PtWaypoint runs from the start to a goal by legal moves, holding the key
 * at each lock, and returns its cost. */
double reference_check_path(const PtDocument *document, const GArray *path);

/* The same for a path of straight lines on a grid, which may cross no cell but open ones, and may
 * touch the corners of others only as a diagonal move could. */
double reference_check_lines(const PtDocument *document, const GArray *path);
