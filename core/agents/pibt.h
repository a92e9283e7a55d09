/* Priority inheritance with backtracking: one tick for all agents, in which each takes its best
 * free site and asks whoever stands there to move first. Two that meet in a corridor swap, by one
 * backing out to a junction while the other follows. */
#pragma once

#include "core/agents/mapf.h"

/* Instead of a node, for an agent that is off the map. */
#define PT_AWAITED (G_MAXUINT32 - 1)
#define PT_GONE (G_MAXUINT32 - 2)

typedef struct PtPibt PtPibt;

/* Borrows the problem. */
PtPibt *pt_pibt_new(const PtMapfProblem *problem);
void pt_pibt_free(PtPibt *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPibt, pt_pibt_free)

/* Fills in each PT_NO_NODE of `to` for the tick after `tick`, in the `order` of priority. FALSE if
 * the moves that were already in `to` cannot be kept. `guided` needs a guide for every task. */
gboolean pt_pibt_step(PtPibt *self, guint32 tick, gboolean guided, const PtNode *from,
                      const guint16 *order, PtNode *to);
