/* The frontier at one moment, as the rows of a table. */
#pragma once

#include "ui/editor/forms/form.h"

/* Zeroed memory is an empty one. */
typedef struct {
    PtRun *run;
    PtCursor cursor;
    GArray *positions, *priorities; /* see frontier.h; NULL until it is filled */
} PtFrontierRows;

/* The first only notes the moment. The second may take long, and is safe on any thread. */
PtFrontierRows pt_frontier_rows_begin(const PtMoment *moment);
void pt_frontier_rows_fill(PtFrontierRows *self);
void pt_frontier_rows_clear(PtFrontierRows *self);

PtPlace pt_frontier_rows_get_place(const PtFrontierRows *self, guint row);

/* For a form whose state begins with a listing. The second is PT_NO_PLACE for PT_NO_ROW, and once
 * the listing is of an earlier search. */
gboolean pt_frontier_rows_fill_row(PtForm *form, guint row, char **cells);
PtPlace pt_frontier_rows_find_place(const PtForm *form, guint row);
void pt_frontier_rows_point_at_row(PtForm *form, guint row);

extern const PtRowColumn pt_frontier_rows_columns[PT_MOST_ROW_CELLS];
