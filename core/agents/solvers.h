/* The parts that the MAPF policies are built from. */
#pragma once

#include "core/agents/mapf.h"

/* LaCAM: a depth-first search over where all the agents are, whose steps come from PIBT. When it
 * comes back to a state it fixes the moves of ever more agents, so in the end it tries them all.
 *
 * Gives up after `most_steps`. */
PtSolution pt_lacam_search(const PtMapfProblem *problem, guint64 most_steps);

/* Enough for a plan if PIBT makes steady progress. */
guint64 pt_lacam_get_usual_steps(const PtMapfProblem *problem);

/* A short search. If that fails, it looks for two or three agents that are beyond help even alone.
 */
PtSolution pt_lacam_probe(const PtMapfProblem *problem);

/* Guides for LaCAM that steer each agent away from oncoming traffic, crowds and parked agents, so
 * that lanes form. A guide is like the distances, but weighs each move by the delay to expect. */
typedef struct PtTraffic PtTraffic;

/* Borrows the puzzle. NULL if guides would not fit in memory, or in a PtDistance. */
PtTraffic *pt_traffic_new(const PtMapfProblem *problem);
void pt_traffic_free(PtTraffic *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTraffic, pt_traffic_free)

/* Routes each agent in turn by what the others last chose. The result is the same puzzle with
 * guides, valid until the next call; NULL if `deadline` passes. `caution` is about 1. */
const PtMapfProblem *pt_traffic_route(PtTraffic *self, double caution, const PtDeadline *deadline);

/* Lowers the sum of costs of a solution, in place, until it stops improving or has had its tries.
 * FALSE if the time `until`, or a cancellation, came first. */
gboolean pt_refine(const PtMapfProblem *problem, GPtrArray *paths, gint64 until, guint most_tries);

/* The least total that can be shared out among agents so that each listed pair gets its due: a
 * minimum vertex cover with weighted edges. */
typedef struct {
    guint a, b; /* agents, below `n_agents` */
    guint due;
} PtDue;

/* Exact for small groups of linked pairs; for a large one, never too high. */
guint pt_cover_measure(const PtDue *dues, guint n_dues, guint n_agents);
