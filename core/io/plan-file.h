/* Agents' plans in the text format of LaCAM and mapf-visualizer: optional key=value lines, and then
 * a line a tick, as in "0:(5,16),(21,29),". On a graph a place is its node's id, percent-encoded.
 */
#pragma once

#include "core/agents/plan.h"
#include "core/io/input.h"

gboolean pt_plan_recognise(const PtInput *input);

/* Refuses what is malformed or off the map; what is merely wrong is for pt_plan_play() to find. */
PtPlan *pt_plan_read(const PtInput *input, const PtWorld *world, GError **error);

/* `map_path` names the map in the header, and may be NULL. */
gboolean pt_plan_save(const PtCrowdRun *run, const char *path, const char *map_path,
                      GError **error);
