/* Cooperative A*: one agent after another takes the earliest course that the others have left. */
#include <string.h>

#include "core/agents/policy.h"
#include "core/agents/timetable.h"
#include "core/base/mix.h"
#include "core/base/words.h"

#define MOST_ORDERS 200

/* Returns how many, in this order, found a course. */
static guint plan_in_order(const PtPuzzle *puzzle, const guint32 *order, GPtrArray *courses)
{
    g_autoptr(PtTimetable) table = pt_timetable_new(puzzle);
    for (guint i = 0; i < puzzle->n_trips; i++) {
        PtCourse *course = pt_deadline_has_passed(&puzzle->deadline)
                               ? NULL
                               : pt_timetable_search(table, order[i], 2 * PT_MAX_TICKS);
        if (!course)
            return i;
        pt_timetable_book(table, order[i], course);
        courses->pdata[order[i]] = course;
    }
    return puzzle->n_trips;
}

/* Whoever finds no course goes first the next time. */
static PtSolution solve(const PtPuzzle *puzzle)
{
    PtDice dice = {puzzle->seed};
    g_autofree guint32 *order = g_new(guint32, puzzle->n_trips);
    g_autofree guint8 *has_failed = g_malloc0(puzzle->n_trips);
    for (guint i = 0; i < puzzle->n_trips; i++)
        order[i] = i;
    PtSolution failure = pt_solution_new(PT_CROWD_GAVE_UP, NULL);
    for (guint attempt = 0; attempt < MOST_ORDERS; attempt++) {
        g_autoptr(GPtrArray) courses = pt_courses_new(puzzle->n_trips);
        const guint n_planned = plan_in_order(puzzle, order, courses);
        if (n_planned == puzzle->n_trips)
            return pt_solution_new(PT_CROWD_SOLVED, g_steal_pointer(&courses));
        if (pt_deadline_has_passed(&puzzle->deadline))
            return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
        const guint32 failed = failure.culprits[0] = order[n_planned];
        memmove(order + 1, order, n_planned * sizeof *order);
        order[0] = failed;
        if (has_failed[failed])
            pt_dice_shuffle(&dice, order, n_planned + 1);
        has_failed[failed] = TRUE;
    }
    return failure;
}

const PtPolicy pt_policy_cooperative = {
    .name = "cooperative",
    .title = N_("Cooperative A*"),
    .summary =
        N_("Each agent in turn reserves a path in space and time, and later ones plan around it."),
    .solve = solve,
};
