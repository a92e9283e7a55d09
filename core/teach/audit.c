#include "core/teach/audit.h"

#include "core/base/error.h"
#include "core/explain/explain.h"
#include "core/world/reach.h"

#define PLACES_BETWEEN_CANCEL_CHECKS 0x4000

PtCost pt_audit_get_estimate(const PtAudit *audit, PtPlace place)
{
    return pt_problem_weigh(audit->problem, pt_problem_estimate(audit->problem, place));
}

/* A distance is rounded to whole units, which must not count against it. */
static gboolean exceeds(const PtAudit *audit, PtCost estimate, PtCost cost)
{
    return cost != PT_COST_INFINITE &&
           estimate - cost > (audit->problem->estimate.heuristic != PT_HEURISTIC_TABLE);
}

gboolean pt_audit_overestimates(const PtAudit *audit, PtPlace place)
{
    return exceeds(audit, pt_audit_get_estimate(audit, place), audit->remaining[place]);
}

static void find_remaining(PtAudit *audit, PtMove *moves, PtCancel *cancel)
{
    const PtSpace *space = audit->problem->space;
    const GArray *goals = audit->problem->open_goals;
    PtHeap heap = {0};
    for (PtPlace place = 0; place < space->n_places; place++)
        audit->remaining[place] = PT_COST_INFINITE;
    for (guint i = 0; i < goals->len; i++) {
        audit->remaining[pt_places_get(goals, i)] = 0;
        pt_heap_push(&heap, (PtHeapEntry){.state = pt_places_get(goals, i)});
    }
    for (guint done = 1; heap.length > 0; done++) {
        const PtHeapEntry entry = pt_heap_pop(&heap);
        if (done % PLACES_BETWEEN_CANCEL_CHECKS == 0 && pt_is_cancelled(cancel))
            break;
        const guint n_moves = entry.priority == audit->remaining[entry.state]
                                  ? space->klass->get_predecessors(space, entry.state, moves)
                                  : 0;
        for (guint i = 0; i < n_moves; i++) {
            const PtCost cost = entry.priority + moves[i].cost;
            if (cost >= audit->remaining[moves[i].other])
                continue;
            audit->remaining[moves[i].other] = cost;
            pt_heap_push(&heap, (PtHeapEntry){.priority = cost, .state = moves[i].other});
        }
    }
    pt_heap_clear(&heap);
}

static void note_breach(PtAudit *audit, guint first, PtBreach breach)
{
    for (guint i = first; i < audit->breaches->len; i++) {
        PtBreach *known = &g_array_index(audit->breaches, PtBreach, i);
        if (known->to == breach.to) {
            *known = breach.cost < known->cost ? breach : *known;
            return;
        }
    }
    g_array_append_val(audit->breaches, breach);
}

static void inspect(PtAudit *audit, PtPlace place, PtMove *moves)
{
    const PtSpace *space = audit->problem->space;
    const PtCost estimate = pt_audit_get_estimate(audit, place);
    const guint first = audit->breaches->len;
    if (exceeds(audit, estimate, audit->remaining[place]))
        g_array_append_val(audit->overestimates, place);
    const guint n_moves = space->klass->get_successors(space, place, moves);
    for (guint i = 0; i < n_moves; i++) {
        if (exceeds(audit, estimate, moves[i].cost + pt_audit_get_estimate(audit, moves[i].other)))
            note_breach(audit, first,
                        (PtBreach){place, moves[i].other, moves[i].edge, moves[i].cost});
    }
}

static PtProblem *pose(const PtDocument *document, GError **error)
{
    if (document->goals->len == 0)
        return pt_fail_null(error, PT_ERROR_INVALID, _("there is no goal to estimate the way to"));
    PtQuery query = {pt_places_get(document->goals, 0), (const PtPlace *)document->goals->data,
                     document->goals->len, pt_search_options_default(), document->goals_changed};
    query.purpose = PT_PURPOSE_TEACHING;
    query.options.heuristic = document->options.heuristic;
    query.options.weight = pt_search_options_normalise(&document->options).weight;
    g_autoptr(PtProblem) problem = pt_problem_new_for_world(document->world, &query, error);
    if (problem && problem->space->has_negative_costs)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("no estimate is safe where a cost is negative"));
    return g_steal_pointer(&problem);
}

PtAudit *pt_audit_new(const PtDocument *document, PtCancel *cancel, GError **error)
{
    PtProblem *problem = pose(document, error);
    if (!problem)
        return NULL;
    const PtSpace *space = problem->space;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    g_autoptr(PtAudit) audit = g_new(PtAudit, 1);
    *audit = (PtAudit){problem, g_new0(PtCost, space->n_places), pt_places_new(),
                       pt_array_new(PtBreach)};
    find_remaining(audit, moves, cancel);
    for (PtPlace place = 0; place < space->n_places; place++) {
        if (place % PLACES_BETWEEN_CANCEL_CHECKS == 0 && pt_fail_if_cancelled(cancel, error))
            return NULL;
        if (!pt_space_is_shut(space, place))
            inspect(audit, place, moves);
    }
    return g_steal_pointer(&audit);
}

void pt_audit_free(PtAudit *audit)
{
    pt_problem_unref(audit->problem);
    g_free(audit->remaining);
    g_array_unref(audit->overestimates);
    g_array_unref(audit->breaches);
    g_free(audit);
}

/* With as many decimals as it takes for `gap` to show. */
static PtNumberText say(const PtAudit *audit, PtCost cost, PtCost gap)
{
    const double scale = audit->problem->space->scale;
    const int decimals = gap > 0 ? (int)CLAMP(ceil(-log10((double)gap / scale / 3)), 2, 9) : 2;
    return cost == PT_COST_INFINITE ? (PtNumberText){"∞"}
                                    : pt_number_rounded((double)cost / scale, decimals);
}

char *pt_audit_compare(const PtAudit *audit, PtPlace place)
{
    const PtCost estimate = pt_audit_get_estimate(audit, place);
    const gboolean is_over = pt_audit_overestimates(audit, place);
    const PtCost gap = is_over ? estimate - audit->remaining[place] : 0;
    return g_strdup_printf("%s %s %s", say(audit, estimate, gap).text, is_over ? ">" : "≤",
                           say(audit, audit->remaining[place], gap).text);
}

char *pt_audit_compare_breach(const PtAudit *audit, const PtBreach *breach)
{
    const PtCost from = pt_audit_get_estimate(audit, breach->from);
    const PtCost to = pt_audit_get_estimate(audit, breach->to);
    const PtCost gap = from - breach->cost - to;
    return g_strdup_printf("%s > %s + %s", say(audit, from, gap).text,
                           say(audit, breach->cost, gap).text, say(audit, to, gap).text);
}

char *pt_audit_explain(const PtAudit *audit, guint index)
{
    const PtWorld *world = audit->problem->space->world;
    if (index < audit->overestimates->len) {
        const PtPlace place = pt_places_get(audit->overestimates, index);
        g_autofree char *name = pt_world_name_place(world, place);
        g_autofree char *numbers = pt_audit_compare(audit, place);
        return g_strdup_printf(_("%s: %s, the true cost"), name, numbers);
    }
    const PtBreach *breach =
        &g_array_index(audit->breaches, PtBreach, index - audit->overestimates->len);
    g_autofree char *from = pt_world_name_place(world, breach->from);
    g_autofree char *to = pt_world_name_place(world, breach->to);
    g_autofree char *numbers = pt_audit_compare_breach(audit, breach);
    return g_strdup_printf("%s → %s: %s", from, to, numbers);
}

char *pt_audit_sum_up(const PtAudit *audit, char *(*name_estimate)(const PtProblem *problem))
{
    const guint n_over = audit->overestimates->len;
    const guint n_breaches = audit->breaches->len;
    const double weight = audit->problem->options.weight;
    g_autofree char *name = name_estimate(audit->problem);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s%s%s", weight != 1 ? pt_number_brief(weight).text : "",
                    weight != 1 ? " × " : "", name);
    if (n_over > 0)
        g_string_append_printf(text,
                               _(" is not admissible: h is above the true cost at %s, so A* can "
                                 "miss the cheapest path."),
                               pt_world_say_count(audit->problem->space->world, n_over).text);
    else
        g_string_append(text, _(" is admissible: h is never above the true cost."));
    if (n_breaches > 0)
        g_string_append_printf(text,
                               P_(" It is not consistent: along %s move, h falls by more than the "
                                  "move costs, so a visited node may have to be reopened.",
                                  " It is not consistent: along %s moves, h falls by more than the "
                                  "move costs, so a visited node may have to be reopened.",
                                  n_breaches),
                               pt_number_grouped(n_breaches).text);
    else if (n_over == 0)
        g_string_append(text, _(" It is consistent too: h never falls by more than a move costs."));
    return g_string_free(text, FALSE);
}
