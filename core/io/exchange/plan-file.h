/* Agents' plans in the text format of LaCAM and mapf-visualizer: optional key=value lines, and then
 * a line a tick, as in "0:(5,16),(21,29),". On a graph a place is its node's id, percent-encoded.
 */
#pragma once

#include "core/agents/plan.h"
#include "core/doc/document.h"
#include "core/io/input.h"

gboolean pt_plan_recognise(const PtInput *input);

/* Refuses what is malformed or off the map; what is merely wrong is for pt_plan_play() to find. */
PtPlan *pt_plan_read(const PtInput *input, const PtWorld *world, GError **error);

/* Never overwrites what the run's document came from: the file `origin`, which may be NULL, or one
 * that it imported. */
gboolean pt_plan_save(const PtCrowdRun *run, const char *path, const PtDocument *document,
                      const char *origin, GError **error);
