/* Reservations of sites by tick, and space-time A* between them. The search takes each stretch of
 * free ticks at a site as one state (safe-interval path planning), so a long wait costs one step.
 */
#pragma once

#include "core/agents/puzzle.h"

typedef struct PtTimetable PtTimetable;

/* Borrows the puzzle. */
PtTimetable *pt_timetable_new(const PtPuzzle *puzzle);
void pt_timetable_free(PtTimetable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTimetable, pt_timetable_free)

/* The course must not clash with any that is booked. */
void pt_timetable_book(PtTimetable *table, guint trip, const PtCourse *course);
void pt_timetable_cancel(PtTimetable *table, guint trip, const PtCourse *course);

/* The trip that has booked the site at that tick, or PT_NO_AGENT. */
guint pt_timetable_get_holder(const PtTimetable *table, PtSite site, guint32 tick);

/* The trip of the site's `nth` booking from the last, if that lasts beyond `tick`; or
 * PT_NO_AGENT. */
guint pt_timetable_get_latecomer(const PtTimetable *table, PtSite site, guint32 tick, guint nth);

/* The earliest arrival that clashes with no booking, if it is by tick `latest`; otherwise NULL.
 * The caller frees it. */
PtCourse *pt_timetable_search(PtTimetable *table, guint index, guint32 latest);
