/* Mutex propagation (Zhang et al., 2020), which finds rectangle and corridor conflicts on any kind
 * of map. It splits a conflict by two barriers, such that any two paths that cross both conflict.
 * Every node must have a site of its own. */
#pragma once

#include "core/agents/mdd.h"

/* Both fill two empty arrays of PtTimedSite, which mean nothing if they return FALSE. */

/* TRUE if each path of one diagram conflicts with each of the other. They all cross its barrier. */
gboolean pt_mutex_bar_all(const PtDiagram *const diagrams[2], GArray *const barriers[2]);

/* For two paths of the diagrams that conflict at `tick`. TRUE if they go on to a later pair of
 * nodes that cannot be reached without a conflict. All paths to those nodes cross the barriers. */
gboolean pt_mutex_bar_paths(const PtDiagram *const diagrams[2], const PtAgentPath *const paths[2],
                            guint32 tick, GArray *const barriers[2]);
