#include "core/search/algorithm.h"
#include "core/search/search.h"

#define STEPS_AT_ONCE 4096

static double distance_to_goals(const PtProblem *problem, PtPlace place)
{
    const PtSpace *space = problem->space;
    double nearest = INFINITY;
    PT_EACH_PLACE (goal, problem->goals) {
        const double distance = space->klass->measure(space, PT_METRIC_EUCLIDEAN, place, goal);
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

PtPlace pt_find_nearest_reachable(const PtProblem *problem, PtCancel *cancel)
{
    if (problem->space->is_schematic)
        return PT_NO_PLACE;
    /* Dijkstra with no goal visits everything in reach, the cheapest first. */
    PtQuery query = {.start = problem->start, .options = pt_search_options_default()};
    query.options.algorithm = &pt_algorithm_dijkstra;
    g_autoptr(PtProblem) flood = pt_problem_new(problem->space, &query, NULL);
    g_autoptr(PtTrace) trace = pt_trace_new();
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    pt_search_start(search, flood, trace);

    PtPlace nearest = PT_NO_PLACE;
    double least = INFINITY;
    PtOutcome outcome = PT_OUTCOME_RUNNING;
    while (outcome == PT_OUTCOME_RUNNING) {
        if (pt_is_cancelled(cancel))
            return PT_NO_PLACE;
        pt_trace_restart(trace, trace->states);
        outcome = pt_search_advance(search, STEPS_AT_ONCE);
        for (guint32 i = 0; i < trace->length; i++) {
            if (pt_record_get_kind(trace->records[i]) != PT_EVENT_VISITED)
                continue;
            const PtPlace place = pt_states_get(trace->states, trace->records[i].state).place;
            const double distance = distance_to_goals(problem, place);
            if (distance < least) {
                least = distance;
                nearest = place;
            }
        }
    }
    return nearest;
}
