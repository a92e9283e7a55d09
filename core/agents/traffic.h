/* Guides for LaCAM that steer each agent away from oncoming traffic, crowds and parked agents, so
 * that lanes form. A guide is like the distances, but weighs each move by the delay to expect. */
#pragma once

#include "core/agents/puzzle.h"

typedef struct PtTraffic PtTraffic;

/* Borrows the puzzle. NULL if guides would not fit in memory, or in a PtDistance. */
PtTraffic *pt_traffic_new(const PtPuzzle *puzzle);
void pt_traffic_free(PtTraffic *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTraffic, pt_traffic_free)

/* Routes each agent in turn by what the others last chose. The result is the same puzzle with
 * guides, valid until the next call; NULL if `deadline` passes. `caution` is about 1. */
const PtPuzzle *pt_traffic_route(PtTraffic *self, double caution, const PtDeadline *deadline);
