/* A reservation table of sites by tick, and space-time A* over it. The search is safe-interval path
 * planning (SIPP): each run of free ticks at a site is one state, so a long wait costs one step. */
#pragma once

#include "core/agents/mapf.h"

typedef struct PtReservations PtReservations;

/* Borrows the problem. */
PtReservations *pt_reservations_new(const PtMapfProblem *problem);
void pt_reservations_free(PtReservations *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtReservations, pt_reservations_free)

/* The path must not conflict with any that is reserved. */
void pt_reservations_add(PtReservations *table, guint task, const PtAgentPath *path);
void pt_reservations_cancel(PtReservations *table, guint task, const PtAgentPath *path);

/* The task that has reserved the site at that tick, or PT_NO_AGENT. */
guint pt_reservations_get_holder(const PtReservations *table, PtSite site, guint32 tick);

/* The task of the site's `nth` reservation from the last, if that lasts beyond `tick`; or
 * PT_NO_AGENT. */
guint pt_reservations_get_latecomer(const PtReservations *table, PtSite site, guint32 tick,
                                    guint nth);

/* The earliest path that conflicts with no reservation, if it arrives by tick `latest`; otherwise
 * NULL. The caller frees it. */
PtAgentPath *pt_reservations_search(PtReservations *table, guint index, guint32 latest);
