/* Weighted distances to several agents' goals at once, by fast sweeping: every node takes the best
 * of its neighbours, in orders that run across the map and back. Each agent has a lane of a vector,
 * so this is several times as fast as Dijkstra's algorithm for each. */
#pragma once

#include "core/agents/mapf.h"

#define PT_N_LANES 16

typedef struct PtSweep PtSweep;

/* Borrows the map. */
PtSweep *pt_sweep_new(const PtRoadmap *map);
void pt_sweep_free(PtSweep *self);

/* `weights` are by link of the map's `out`, and at least 1. Fills a table by node for each of up to
 * PT_N_LANES tasks, one after another in `tables`. An entry may be too high, or PT_UNGUIDED
 * though there is a way, but from any other a neighbour is lower by at least the link's weight. */
void pt_sweep_measure(PtSweep *self, const guint8 *weights, const PtAgentTask *tasks, guint n_tasks,
                      PtGuideCost *tables);
