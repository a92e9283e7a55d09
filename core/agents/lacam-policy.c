/* The LaCAM policy, guided by traffic. To refine a plan it first tries other guides, and then runs
 * a large neighbourhood search on the best plan. */
#include "core/agents/policy.h"
#include "core/agents/solvers.h"
#include "core/base/mix.h"

/* How long to try other guides: a share of the refining time, and a number of fruitless rounds. */
#define SHARE_FOR_GUIDES 0.1
#define FRUITLESS_ROUNDS 100

/* With fewer there is no traffic to speak of, and a guide would only cause detours. */
#define FEWEST_GUIDED 8

/* Nor is there any with more nodes than this for each agent. */
#define MOST_NODES_A_GUIDED 2000

/* Guides are made if agents × nodes is below this for each second of the time limit. They then take
 * about a quarter of that time. */
#define GUIDE_WORK_A_SECOND 8e6

/* On a cramped map the first plan can be a long random walk, so small problems are always refined a
 * little. */
#define MOST_POLISHED_WORK 20000 /* agents times nodes */
#define MOST_POLISHED_AGENTS 40
#define POLISHING_TRIES 150 /* for each agent */

/* Luby's restart sequence: 1, 1, 2, 1, 1, 2, 4, ... */
static guint64 get_restart_length(guint64 round)
{
    while ((round & (round + 1)) != 0)
        round -= ((guint64)1 << (g_bit_storage(round) - 1)) - 1;
    return (round + 1) / 2;
}

/* Restarts with a new seed, because a search that has gone astray seldom recovers. */
static PtSolution search_until_solved(const PtMapfProblem *problem)
{
    PtSolution solution = pt_lacam_probe(problem);
    PtMapfProblem again = *problem;
    for (guint64 round = 1; solution.outcome == PT_CROWD_GAVE_UP; round++) {
        const guint64 steps = pt_lacam_get_usual_steps(problem) * get_restart_length(round);
        again.seed++;
        solution = pt_lacam_search(&again, steps);
        if (solution.outcome == PT_CROWD_IMPOSSIBLE)
            return pt_solution_new(PT_CROWD_IMPOSSIBLE, NULL);
    }
    return solution;
}

/* Returns whether it found a better plan. */
static gboolean try_guides(const PtMapfProblem *problem, PtTraffic *traffic, guint round,
                           PtDeadline deadline, PtSolution *best)
{
    PtRandom rng = {pt_mix(problem->seed, round)};
    const PtMapfProblem *guided =
        pt_traffic_route(traffic, 0.5 + pt_random_below(&rng, 1000) / 1000.0, &deadline);
    if (!guided)
        return FALSE;
    PtMapfProblem attempt = *guided;
    attempt.seed += round;
    attempt.deadline = deadline;
    g_auto(PtSolution) found = pt_lacam_search(&attempt, pt_lacam_get_usual_steps(problem));
    if (!found.paths || pt_agent_paths_sum(found.paths) >= pt_agent_paths_sum(best->paths))
        return FALSE;
    pt_solution_clear(best);
    *best = pt_solution_new(PT_CROWD_SOLVED, g_steal_pointer(&found.paths));
    return TRUE;
}

static gboolean needs_polish(const PtMapfProblem *problem, const GPtrArray *paths)
{
    guint64 least = 0;
    for (guint i = 0; i < problem->n_tasks; i++)
        least += pt_agent_task_get_least_cost(&problem->tasks[i]);
    return problem->n_tasks <= MOST_POLISHED_AGENTS &&
           (guint64)problem->n_tasks * problem->map->n_nodes <= MOST_POLISHED_WORK &&
           pt_agent_paths_sum(paths) > 2 * least;
}

static PtSolution solve(const PtMapfProblem *problem)
{
    const gboolean worth_guiding =
        problem->n_tasks >= FEWEST_GUIDED &&
        problem->map->n_nodes <= MOST_NODES_A_GUIDED * problem->n_tasks &&
        (double)problem->n_tasks * problem->map->n_nodes <=
            GUIDE_WORK_A_SECOND * problem->time_limit;
    g_autoptr(PtTraffic) traffic = worth_guiding ? pt_traffic_new(problem) : NULL;
    const PtMapfProblem *guided =
        traffic ? pt_traffic_route(traffic, 1, &problem->deadline) : problem;
    PtSolution best =
        guided ? search_until_solved(guided) : pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
    /* Refining that is cut short would make the plan depend on the machine's speed. */
    const gboolean refines = problem->refine_until > 0;
    if (best.paths && needs_polish(problem, best.paths) &&
        !pt_refine(problem, best.paths, refines ? problem->refine_until : problem->deadline.time,
                   POLISHING_TRIES * problem->n_tasks) &&
        !refines) {
        pt_solution_clear(&best);
        return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
    }
    if (!best.paths || !refines)
        return best;

    const gint64 now = g_get_monotonic_time();
    const PtDeadline deadline = {
        now + (gint64)((double)(problem->refine_until - now) * SHARE_FOR_GUIDES),
        problem->deadline.cancel, problem->deadline.tables};
    for (guint round = 1, fruitless = 0;
         traffic && fruitless < FRUITLESS_ROUNDS && !pt_deadline_has_passed(&deadline); round++)
        fruitless = try_guides(problem, traffic, round, deadline, &best) ? 0 : fruitless + 1;
    pt_refine(problem, best.paths, problem->refine_until, G_MAXUINT);
    return best;
}

const PtPolicy pt_policy_lacam = {
    .name = "lacam",
    .title = N_("LaCAM"),
    .summary =
        N_("All agents step together, and ask whoever is in the way to move. For thousands."),
    .solve = solve,
    .refines = TRUE,
};
