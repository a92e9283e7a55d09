/* Cooperative A* (prioritised planning): each agent in turn takes the earliest path that avoids the
 * paths of those before it. */
#include "core/agents/policy.h"
#include "core/agents/solvers.h"
#include "core/base/mix.h"

#define MOST_ORDERS 200

/* Returns how many agents, in this order, found a path. */
static guint plan_in_order(const PtMapfProblem *problem, const guint32 *order, GPtrArray *paths)
{
    g_autoptr(PtReservations) table = pt_reservations_new(problem);
    for (guint i = 0; i < problem->n_tasks; i++) {
        PtAgentPath *path = pt_deadline_has_passed(&problem->deadline)
                                ? NULL
                                : pt_reservations_search(table, order[i], 2 * PT_MAX_TICKS);
        if (!path)
            return i;
        pt_reservations_add(table, order[i], path);
        paths->pdata[order[i]] = path;
    }
    return problem->n_tasks;
}

/* An agent that finds no path gets the highest priority in the next attempt. */
static PtSolution solve(const PtMapfProblem *problem)
{
    PtRandom rng = {problem->seed};
    g_autofree guint32 *order = g_new(guint32, problem->n_tasks);
    g_autofree guint8 *has_failed = g_malloc0(problem->n_tasks);
    for (guint i = 0; i < problem->n_tasks; i++)
        order[i] = i;
    PtSolution failure = pt_solution_new(PT_CROWD_GAVE_UP, NULL);
    for (guint attempt = 0; attempt < MOST_ORDERS; attempt++) {
        g_autoptr(GPtrArray) paths = pt_agent_paths_new(problem->n_tasks);
        const guint n_planned = plan_in_order(problem, order, paths);
        if (n_planned == problem->n_tasks)
            return pt_solution_new(PT_CROWD_SOLVED, g_steal_pointer(&paths));
        if (pt_deadline_has_passed(&problem->deadline))
            return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
        const guint32 failed = failure.culprits[0] = order[n_planned];
        memmove(order + 1, order, n_planned * sizeof *order);
        order[0] = failed;
        if (has_failed[failed])
            pt_random_shuffle(&rng, order, n_planned + 1);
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
