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

/* Borrows the problem. NULL if guides would not fit in memory, or in a PtGuideCost. */
PtTraffic *pt_traffic_new(const PtMapfProblem *problem);
void pt_traffic_free(PtTraffic *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTraffic, pt_traffic_free)

/* Routes each agent in turn, given the others' latest routes. Returns the same problem with guides,
 * valid until the next call; or without, if no guide is found for some agent; NULL if `deadline`
 * passes. `caution` scales the delays, and is about 1. */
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

/* Priority inheritance with backtracking: one tick for all agents, in which each takes its best
 * free site and asks whoever stands there to move first. Two that meet in a corridor swap, by one
 * backing out to a junction while the other follows.
 *
 * Instead of a node, for an agent that is off the map. */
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

/* A reservation table of sites by tick, and space-time A* over it. The search is safe-interval path
 * planning (SIPP): each run of free ticks at a site is one state, so a long wait costs one step. */
typedef struct PtReservations PtReservations;

/* Borrows the problem. */
PtReservations *pt_reservations_new(const PtMapfProblem *problem);
void pt_reservations_free(PtReservations *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtReservations, pt_reservations_free)

/* The path must not conflict with any that is reserved. */
void pt_reservations_add(PtReservations *table, guint task, const PtAgentPath *path);
void pt_reservations_cancel(PtReservations *table, guint task, const PtAgentPath *path);

/* The task that first comes to the site; or PT_NO_AGENT. */
guint pt_reservations_get_first_comer(const PtReservations *table, PtSite site);

/* The task that has reserved the site at that tick, or PT_NO_AGENT. */
guint pt_reservations_get_holder(const PtReservations *table, PtSite site, guint32 tick);

/* The task of the site's `nth` reservation from the last, if that lasts beyond `tick`; or
 * PT_NO_AGENT. */
guint pt_reservations_get_latecomer(const PtReservations *table, PtSite site, guint32 tick,
                                    guint nth);

/* The earliest path that conflicts with no reservation, if it arrives by tick `latest`; otherwise
 * NULL. The caller frees it. */
PtAgentPath *pt_reservations_search(PtReservations *table, guint index, guint32 latest);
