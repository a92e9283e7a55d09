#include "core/explain/frontier.h"

#include "core/base/number.h"
#include "core/search/algorithm.h"

#include <stdlib.h>

PtLabel pt_frontier_get_label(const PtRun *run, guint32 position)
{
    const PtEvent event = pt_trace_get(run->trace, position);
    return (PtLabel){PT_ON_FRONTIER, event.state, event.parent, event.edge,
                     event.g,        position,    event.side,   event.outdated};
}

PtHeapEntry pt_frontier_get_rank(const PtRun *run, guint32 position)
{
    const PtRecord record = run->trace->records[position];
    return pt_problem_rank(run->problem, pt_states_get(run->trace->states, record.state),
                           pt_record_get_side(record), pt_trace_get_g(run->trace, position),
                           position);
}

/* The latest parent's children come first, but in their own order. */
static void rank_as_stack(const PtRun *run, PtHeapEntry *entries, guint length)
{
    PtState parent = PT_NO_STATE;
    PtCost group = 0;
    for (guint i = 0; i < length; i++) {
        const PtState own = pt_trace_get(run->trace, entries[i].arrival).parent;
        group -= own != parent;
        parent = own;
        entries[i].priority = group;
        if (run->problem->options.last_first)
            entries[i].tie = -(gint64)entries[i].arrival;
    }
    qsort(entries, length, sizeof *entries, pt_heap_compare);
}

static void rank_in_turns(const PtRun *run, PtHeapEntry *entries, guint length, PtSide next)
{
    PtCost counts[2] = {0};
    for (guint i = 0; i < length; i++) {
        const PtSide side = pt_record_get_side(run->trace->records[entries[i].arrival]);
        entries[i].priority = 2 * counts[side]++ + (side != next);
    }
    qsort(entries, length, sizeof *entries, pt_heap_compare);
}

/* A beam's level, or Bellman-Ford's pass, and the turn within that. A stack has no levels, and
 * keeps its order for rank_as_stack(). */
static void rank_by_level(const PtRun *run, const PtCursor *cursor, PtHeapEntry *entries,
                          guint length)
{
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    for (guint i = 0; i < length; i++) {
        const PtState state = run->trace->records[entries[i].arrival].state;
        g_autoptr(GArray) trail =
            algorithm->prunes ? pt_cursor_get_trail(cursor, state, G_MAXUINT) : NULL;
        entries[i].priority =
            trail ? trail->len : cursor->current != PT_NO_STATE && state < cursor->current;
        entries[i].tie = algorithm->sorts_by_h
                             ? pt_problem_estimate(run->problem, pt_run_get_place(run, state))
                             : state;
    }
    if (algorithm->order != PT_ORDER_LIFO)
        qsort(entries, length, sizeof *entries, pt_heap_compare);
}

GArray *pt_frontier_list(const PtRun *run, const PtCursor *cursor)
{
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const gboolean ranked = pt_order_is_ranked(algorithm->order);
    GArray *positions = pt_cursor_list_frontier(cursor);
    g_autofree PtHeapEntry *entries = g_new0(PtHeapEntry, positions->len + 1);
    for (guint i = 0; i < positions->len; i++) {
        const guint32 position = g_array_index(positions, guint32, i);
        entries[i] =
            ranked ? pt_frontier_get_rank(run, position) : (PtHeapEntry){.arrival = position};
    }
    qsort(entries, positions->len, sizeof *entries, pt_heap_compare);
    if (algorithm->sorts_by_h || algorithm->order == PT_ORDER_PASSES)
        rank_by_level(run, cursor, entries, positions->len);
    if (algorithm->order == PT_ORDER_LIFO)
        rank_as_stack(run, entries, positions->len);
    else if (ranked && algorithm->origin == PT_FROM_BOTH)
        rank_in_turns(run, entries, positions->len, cursor->step % 2);
    for (guint i = 0; i < positions->len; i++)
        g_array_index(positions, guint32, i) = entries[i].arrival;
    return positions;
}

static char *name_state(const PtRun *run, PtState state, const char *before)
{
    const PtKeyedPlace here = pt_states_get(run->trace->states, state);
    g_autofree char *name = pt_world_name_place(pt_run_get_world(run), here.place);
    GString *text = g_string_append(g_string_new(before), name);
    for (guint bit = 0; bit < run->problem->space->n_keys; bit++) {
        if ((here.keys >> bit) & 1)
            g_string_append_printf(text, " +%s", run->problem->space->key_names[bit]);
    }
    return g_string_free(text, FALSE);
}

GArray *pt_frontier_list_priorities(const PtRun *run, const GArray *positions)
{
    GArray *priorities = pt_rivals_new();
    for (guint i = 0; i < positions->len; i++) {
        const PtLabel label = pt_frontier_get_label(run, g_array_index(positions, guint32, i));
        const double priority = pt_run_get_scores(run, &label).f;
        g_array_append_val(priorities, priority);
    }
    return pt_rivals_sort(priorities);
}

char *pt_scores_say_sum(PtScores scores, int decimals)
{
    return g_strdup_printf("%s + %s = %s", pt_say_decimals(scores.g, decimals).text,
                           pt_say_decimals(scores.f - scores.g, decimals).text,
                           pt_say_decimals(scores.f, decimals).text);
}

char *pt_label_say_priority(const PtRun *run, const PtLabel *label, const GArray *priorities)
{
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const PtScores scores = pt_run_get_scores(run, label);
    const gboolean has_estimate = run->problem->estimate.heuristic != PT_HEURISTIC_ZERO;
    const gboolean is_sum = has_estimate && pt_algorithm_has_f(algorithm);
    const int decimals = pt_rivals_count_decimals(
        priorities, scores.f, pt_choose_decimals(scores.f, 3, is_sum ? 1 : 2, 2));
    if (is_sum)
        return pt_scores_say_sum(scores, decimals);
    return has_estimate ? g_strconcat("h ", pt_say_decimals(scores.h, decimals).text, NULL)
                        : g_strconcat("g ", pt_say_decimals(scores.g, decimals).text, NULL);
}

static int choose_decimals(double score)
{
    return pt_choose_decimals(score, score < 1 ? 3 : 4, 0, 2);
}

const char *pt_frontier_name_column(const PtAlgorithm *algorithm, PtFrontierColumn column)
{
    const char *titles[] = {_("Node"), algorithm->repairs ? "min" : "g",
                            algorithm->uses & PT_USES_HEURISTIC ? "h" : NULL,
                            pt_algorithm_has_f(algorithm) ? "f" : NULL,
                            algorithm->origin == PT_FROM_GOALS ? _("On to") : _("From")};
    return titles[column];
}

void pt_frontier_describe(const PtRun *run, guint32 position, const GArray *priorities,
                          char **cells)
{
    const PtLabel label = pt_frontier_get_label(run, position);
    const PtScores scores = pt_run_get_scores(run, &label);
    const char *mark = "○ ";
    if (!run->trace->states->mirrored)
        mark = "";
    else if (label.side == PT_SIDE_FORWARD)
        mark = "□ ";
    cells[PT_FRONTIER_NODE] = name_state(run, label.state, mark);
    const int decimals = pt_rivals_count_decimals(priorities, scores.f, choose_decimals(scores.f));
    cells[PT_FRONTIER_G] =
        g_strdup(pt_say_decimals(scores.g, MAX(decimals, choose_decimals(scores.g))).text);
    cells[PT_FRONTIER_H] =
        g_strdup(pt_say_decimals(scores.h, MAX(decimals, choose_decimals(scores.h))).text);
    cells[PT_FRONTIER_F] = g_strdup(pt_say_decimals(scores.f, decimals).text);
    cells[PT_FRONTIER_PARENT] =
        label.parent == PT_NO_STATE
            ? NULL
            : pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, label.parent));
}
