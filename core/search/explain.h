/* Searches put into words. The caller frees every result. */
#pragma once

#include "core/search/run.h"

/* How the search ended, as plain text. */
char *pt_explain_outcome(const PtRun *run);

/* "Manhattan", or "0.5 × Manhattan" when it is scaled, as plain text. */
char *pt_explain_estimate(const PtProblem *problem);

/* What the cursor's step did, as markup with <b> tags. */
char *pt_explain_step(const PtRun *run, const PtCursor *cursor);

/* A place and its values at the cursor, as such markup. `run` may be NULL. */
char *pt_explain_place(const PtWorld *world, PtPlace place, const PtRun *run,
                       const PtCursor *cursor);

/* "the red key" or "the red and blue keys", as plain text. */
char *pt_explain_keys(const PtSpace *space, PtKeys keys);

/* The path's places with `separator` between them and, with `actions`, what each move takes other
 * than walking. After `most` places it breaks off. Plain text. */
char *pt_explain_path(const PtRun *run, const char *separator, gboolean actions, guint most);
