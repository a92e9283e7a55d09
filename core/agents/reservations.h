/* Reservations of sites by tick, and space-time A* between them. The search takes each stretch of
 * free ticks at a site as one state (safe-interval path planning), so a long wait costs one step.
 */
#pragma once

#include "core/agents/mapf.h"

typedef struct PtReservations PtReservations;

/* Borrows the puzzle. */
PtReservations *pt_reservations_new(const PtMapfProblem *problem);
void pt_reservations_free(PtReservations *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtReservations, pt_reservations_free)

/* The course must not clash with any that is booked. */
void pt_reservations_add(PtReservations *table, guint task, const PtAgentPath *path);
void pt_reservations_cancel(PtReservations *table, guint task, const PtAgentPath *path);

/* The trip that has booked the site at that tick, or PT_NO_AGENT. */
guint pt_reservations_get_holder(const PtReservations *table, PtSite site, guint32 tick);

/* The trip of the site's `nth` booking from the last, if that lasts beyond `tick`; or
 * PT_NO_AGENT. */
guint pt_reservations_get_latecomer(const PtReservations *table, PtSite site, guint32 tick,
                                    guint nth);

/* The earliest arrival that clashes with no booking, if it is by tick `latest`; otherwise NULL.
 * The caller frees it. */
PtAgentPath *pt_reservations_search(PtReservations *table, guint index, guint32 latest);
