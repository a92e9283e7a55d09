/* A step put into words, with its real numbers. Results are markup with <b> tags, and the caller
 * frees them. */
#pragma once

#include "core/explain/step.h"

/* For a whole step, why its node was taken and how the neighbours fared; for a beat, only that. */
char *pt_explain_step(const PtStep *step, int beat);

/* One line of a table: what became of a neighbour, without its name. */
char *pt_explain_fate(const PtStep *step, guint index);

/* The same for an event in a place's history. */
char *pt_explain_event(const PtRun *run, guint32 position);
