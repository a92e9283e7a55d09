/* LaCAM under guides. Refining tries other guides for a while,
 * and then reworks the best plan piece by piece. */
#include "core/agents/lacam.h"
#include "core/agents/policy.h"
#include "core/agents/refine.h"
#include "core/agents/traffic.h"
#include "core/base/mix.h"

/* Of the time for refining, and in rounds that find nothing better. */
#define SHARE_FOR_GUIDES 0.1
#define FRUITLESS_ROUNDS 100

/* With fewer there is no traffic to speak of, and a guide would only cause detours. */
#define FEWEST_GUIDED 8

/* A search that has lost its way seldom finds it again, so it starts over with twice the steps. */
static PtSolution search_until_solved(const PtPuzzle *puzzle)
{
    PtSolution solution = pt_lacam_probe(puzzle);
    PtPuzzle again = *puzzle;
    for (guint64 steps = pt_lacam_get_usual_steps(puzzle); solution.outcome == PT_CROWD_GAVE_UP;
         steps *= 2) {
        again.seed++;
        solution = pt_lacam_search(&again, steps);
        if (solution.outcome == PT_CROWD_IMPOSSIBLE)
            return pt_solution_new(PT_CROWD_IMPOSSIBLE, NULL);
    }
    return solution;
}

/* Returns whether it found a better plan. */
static gboolean try_guides(const PtPuzzle *puzzle, PtTraffic *traffic, guint round,
                           PtDeadline deadline, PtSolution *best)
{
    PtDice dice = {pt_mix(puzzle->seed, round)};
    const PtPuzzle *guided =
        pt_traffic_route(traffic, 0.5 + pt_dice_roll(&dice, 1000) / 1000.0, &deadline);
    if (!guided)
        return FALSE;
    PtPuzzle attempt = *guided;
    attempt.seed += round;
    attempt.deadline = deadline;
    g_auto(PtSolution) found = pt_lacam_search(&attempt, pt_lacam_get_usual_steps(puzzle));
    if (!found.courses || pt_courses_sum(found.courses) >= pt_courses_sum(best->courses))
        return FALSE;
    pt_solution_clear(best);
    *best = pt_solution_new(PT_CROWD_SOLVED, g_steal_pointer(&found.courses));
    return TRUE;
}

static PtDeadline take_share(const PtPuzzle *puzzle, gint64 until, double share)
{
    const gint64 now = g_get_monotonic_time();
    return (PtDeadline){now + (gint64)((double)(until - now) * share),
                        puzzle->deadline.cancellable};
}

static PtSolution solve(const PtPuzzle *puzzle)
{
    g_autoptr(PtTraffic) traffic = puzzle->n_trips >= FEWEST_GUIDED ? pt_traffic_new(puzzle) : NULL;
    const PtDeadline patience = take_share(puzzle, puzzle->deadline.time, 0.6);
    const PtPuzzle *guided = traffic ? pt_traffic_route(traffic, 1, &patience) : NULL;
    PtSolution best = search_until_solved(guided ? guided : puzzle);
    if (!best.courses || puzzle->refine_until == 0)
        return best;

    const PtDeadline deadline = take_share(puzzle, puzzle->refine_until, SHARE_FOR_GUIDES);
    for (guint round = 1, fruitless = 0;
         traffic && fruitless < FRUITLESS_ROUNDS && !pt_deadline_has_passed(&deadline); round++)
        fruitless = try_guides(puzzle, traffic, round, deadline, &best) ? 0 : fruitless + 1;
    pt_refine(puzzle, best.courses);
    return best;
}

const PtPolicy pt_policy_lacam = {
    .name = "lacam",
    .title = "LaCAM",
    .summary = "All agents step together, and ask whoever is in the way to move. For thousands.",
    .solve = solve,
    .refines = TRUE,
};
