/* The parts that the MAPF policies are built from. */
#pragma once

#include "core/agents/mapf.h"

/* LaCAM (Okumura, 2023): a depth-first search over configurations of all agents, whose successors
 * come from PIBT. Each return to a configuration constrains more agents' moves, so the search is
 * complete. It gives up after `most_steps`. */
PtSolution pt_lacam_search(const PtMapfProblem *problem, guint64 most_steps);

/* Enough for a plan if PIBT makes steady progress. */
guint64 pt_lacam_get_usual_steps(const PtMapfProblem *problem);

/* A short search. If that fails, it looks for two or three agents that have no solution even alone.
 */
PtSolution pt_lacam_probe(const PtMapfProblem *problem);

/* Traffic-aware guides for LaCAM. A guide is a distance table in which each move also costs the
 * delay expected from oncoming, crowding and parked agents, so that lanes form. */
typedef struct PtTraffic PtTraffic;

/* Borrows the problem. NULL if guides would not fit in memory, or in a PtDistance. */
PtTraffic *pt_traffic_new(const PtMapfProblem *problem);
void pt_traffic_free(PtTraffic *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTraffic, pt_traffic_free)

/* Routes each agent in turn, given the others' latest routes. Returns the same problem with guides,
 * valid until the next call; NULL if `deadline` passes. `caution` scales the delays, and is
 * about 1. */
const PtMapfProblem *pt_traffic_route(PtTraffic *self, double caution, const PtDeadline *deadline);

/* Lowers the sum of costs of a solution, in place, until it stops improving or has had its tries.
 * FALSE if the time `until`, or a cancellation, came first. */
gboolean pt_refine(const PtMapfProblem *problem, GPtrArray *paths, gint64 until, guint most_tries);

/* An edge of CBS's weighted dependency graph (WDG). */
typedef struct {
    guint a, b; /* agents, below `n_agents` */
    guint weight;
} PtWdgEdge;

/* The edge-weighted minimum vertex cover. It is exact for small components, and a lower bound for
 * large ones. */
guint pt_cover_measure(const PtWdgEdge *edges, guint n_edges, guint n_agents);
