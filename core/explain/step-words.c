#include "core/base/number.h"
#include "core/explain/explain.h"
#include "core/explain/frontier.h"
#include "core/explain/step.h"
#include "core/search/algorithm.h"
#include "core/world/grid/compass.h"

/* Naming the nodes that tie means listing the frontier, at every step shown. */
#define MOST_PLACES_FOR_TIES 70000
#define MOST_NODES_FOR_TIES 600

static const char *const compass[] = {N_("north"),      N_("east"),       N_("south"),
                                      N_("west"),       N_("north-east"), N_("south-east"),
                                      N_("south-west"), N_("north-west")};

/* For the phrases of every step, in which printf would take most of the time. */
#define APPEND(text, ...) append_all(text, (const char *const[]){__VA_ARGS__, NULL})

static void append_all(GString *text, const char *const *parts)
{
    for (; *parts; parts++)
        g_string_append(text, *parts);
}

static PtNumberText say_cost(const PtRun *run, PtCost cost)
{
    return cost == PT_COST_INFINITE ? (PtNumberText){"∞"}
                                    : pt_number_brief((double)cost / run->problem->space->scale);
}

/* With as many decimals as it takes to tell it from `other`, if it differs. */
static PtNumberText say_apart(const PtRun *run, PtCost cost, PtCost other)
{
    const double scale = run->problem->space->scale;
    const double value = (double)cost / scale;
    return cost == PT_COST_INFINITE
               ? say_cost(run, cost)
               : pt_say_decimals(value, pt_count_decimals(value, (double)other / scale,
                                                          pt_choose_decimals(value, 3, 2, 2)));
}

static void append_place(GString *text, const char *before, const PtRun *run, PtPlace place)
{
    g_autofree char *markup = pt_escape_taken(pt_world_name_place(pt_run_get_world(run), place));
    APPEND(text, before, "<b>", markup, "</b>");
}

/* With at least that many decimals, where it has them. */
static PtNumberText say_number(double value, int decimals)
{
    return pt_say_decimals(value, MAX(decimals, pt_choose_decimals(value, 3, 2, 2)));
}

/* Enough that the step's priority does not read as that of the step before or after it. */
static int count_decimals(const PtStep *step)
{
    const PtRun *run = step->run;
    const double own = pt_run_get_scores(run, &step->taken).f;
    g_autoptr(GArray) rivals = pt_rivals_new();
    for (guint32 number = MAX(step->cursor.step, 2) - 1;
         number <= MIN(step->cursor.step + 1, run->index->n_steps); number++) {
        const PtCursor cursor = pt_index_seek(run->index, number);
        const PtLabel label = pt_cursor_get_state(&cursor, cursor.current);
        g_array_append_vals(rivals, &(double){pt_run_get_scores(run, &label).f}, 1);
    }
    return pt_rivals_count_decimals(pt_rivals_sort(rivals), own, pt_choose_decimals(own, 3, 2, 2));
}

/* "1 + 2 × 3 = 7", with ≈ where the rounded numbers would not add up. */
static void append_sum(GString *text, double first, double weight, double second, int decimals)
{
    const PtNumberText a = say_number(first, decimals);
    const PtNumberText b = say_number(second, decimals);
    const PtNumberText sum = say_number(first + weight * second, decimals);
    const gboolean is_whole =
        first == floor(first) && second == floor(second) && first + second < 1e15;
    const gboolean adds_up =
        is_whole ||
        g_str_equal(say_number(g_ascii_strtod(a.text, NULL) + weight * g_ascii_strtod(b.text, NULL),
                               decimals)
                        .text,
                    sum.text);
    APPEND(text, a.text, " + ");
    if (weight != 1)
        APPEND(text, pt_number_brief(weight).text, " × ");
    APPEND(text, b.text, adds_up ? " = " : " ≈ ", sum.text);
}

static void append_f(GString *text, const PtStep *step)
{
    const PtScores scores = pt_run_get_scores(step->run, &step->taken);
    append_sum(g_string_append(text, "<b>f = "), scores.g, step->run->problem->options.weight,
               scores.h, count_decimals(step));
    g_string_append(text, "</b>");
}

static const char *get_tie_rule(const PtRun *run, gboolean breaks_it)
{
    const char *const rules[] = {
        [PT_TIES_LARGER_G] = _("the larger g wins"),
        [PT_TIES_FIFO] = _("the oldest wins"),
        [PT_TIES_LIFO] = _("the newest wins"),
        [PT_TIES_NAME] = _("the first by name wins"),
    };
    if (!breaks_it)
        return rules[PT_TIES_FIFO];
    return pt_run_get_algorithm(run)->order == PT_ORDER_LOWEST_KEY
               ? _("the smaller g wins")
               : rules[run->problem->options.ties];
}

static gboolean is_picked(const PtStep *step)
{
    return pt_problem_get_pick(step->run->problem, step->cursor.step - 1) != PT_NO_STATE;
}

static void append_ties(GString *text, const PtStep *step)
{
    const PtRun *run = step->run;
    if (run->problem->space->n_places > MOST_PLACES_FOR_TIES ||
        step->cursor.n_frontier > MOST_NODES_FOR_TIES)
        return;
    const PtCursor before = pt_cursor_cut(&step->cursor, step->cursor.first);
    g_autoptr(GArray) frontier =
        step->ties ? pt_tie_table_list(step->ties, before.end, step->taken.position)
                   : pt_cursor_list_frontier(&before);
    const PtHeapEntry taken = pt_frontier_get_rank(run, step->taken.position);
    PtHeapEntry rival = {0};
    guint n_rivals = 0;
    for (guint i = 0; i < frontier->len; i++) {
        const guint32 position = g_array_index(frontier, guint32, i);
        const PtHeapEntry entry = pt_frontier_get_rank(run, position);
        if (position != step->taken.position && entry.priority == taken.priority &&
            pt_record_get_side(run->trace->records[position]) == step->taken.side &&
            (n_rivals++ == 0 || pt_heap_compare(&entry, &rival) < 0))
            rival = entry;
    }
    if (n_rivals == 0)
        return;
    append_place(text, _(" It ties with "), run,
                 pt_run_get_place(run, run->trace->records[rival.arrival].state));
    if (n_rivals > 1)
        g_string_append_printf(text, _(" and %u more"), n_rivals - 1);
    g_string_append_printf(text, "; %s.",
                           is_picked(step) ? _("you chose it")
                                           : get_tie_rule(run, rival.tie != taken.tie));
}

/* A pass ends where the places stop rising. */
static guint count_passes(const PtStep *step)
{
    const PtTrace *trace = step->run->trace;
    guint count = 1;
    PtState last = 0;
    for (guint32 position = 0; position <= step->cursor.first; position++) {
        if (pt_record_get_kind(trace->records[position]) != PT_EVENT_VISITED)
            continue;
        count += trace->records[position].state < last;
        last = trace->records[position].state;
    }
    return count;
}

static void append_reason(GString *text, const PtStep *step)
{
    const PtRun *run = step->run;
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const PtCost bound = pt_cursor_get_bound(&step->cursor);
    if (algorithm->sorts_by_h) {
        g_string_append_printf(
            text,
            algorithm->prunes
                ? _("of those left in its level, it has the lowest estimate, <b>h = %s</b>")
                : _("of the newest nodes, it has the lowest estimate, <b>h = %s</b>"),
            say_number(pt_run_get_scores(run, &step->taken).h, 2).text);
    } else if (algorithm->order == PT_ORDER_PASSES) {
        g_string_append_printf(
            text, _("it is next in <b>pass %u</b>, and its cost has fallen since its last turn"),
            count_passes(step));
    } else if (algorithm->order == PT_ORDER_FIFO) {
        g_string_append(text, is_picked(step) ? _("it is among the shallowest, and you chose it")
                                              : _("it has waited longest"));
    } else if (algorithm->order == PT_ORDER_LIFO) {
        g_string_append(text, is_picked(step)
                                  ? _("it is among the latest children, and you chose it")
                                  : _("it is on top of the stack"));
    } else if (algorithm->order == PT_ORDER_LOWEST_G) {
        g_string_append_printf(
            text, _("it has the lowest cost %s, <b>g = %s</b>"),
            step->taken.side == PT_SIDE_FORWARD ? _("so far") : _("to the goal"),
            say_number(pt_run_get_scores(run, &step->taken).g, count_decimals(step)).text);
    } else if (algorithm->order == PT_ORDER_LOWEST_H) {
        g_string_append_printf(
            text, _("it has the lowest estimate, <b>h = %s</b>"),
            say_number(pt_run_get_scores(run, &step->taken).h, count_decimals(step)).text);
    } else {
        append_f(g_string_append(text, _("it has the lowest ")), step);
    }
    if (algorithm->bound == PT_BOUND_DEPTH)
        g_string_append_printf(text, _(", at <b>depth %u</b> of %u"), step->depth, (guint)bound);
    if (algorithm->bound == PT_BOUND_F) {
        append_f(g_string_append(text, _(", and ")), step);
        g_string_append_printf(text, _(" is within the bound of %s"), say_cost(run, bound).text);
    }
    g_string_append_c(text, '.');
    if (pt_order_is_ranked(algorithm->order))
        append_ties(text, step);
}

static void append_bound(GString *text, const char *before, const PtRun *run,
                         const PtCursor *cursor)
{
    const PtCost bound = pt_cursor_get_bound(cursor);
    const PtCost last = pt_trace_get_g(
        run->trace, pt_trace_find_iteration_start(run->trace, cursor->iteration_start));
    if (pt_run_get_algorithm(run)->bound == PT_BOUND_DEPTH)
        g_string_append_printf(text, _("%s a <b>depth limit of %u</b>."), before, (guint)bound);
    else
        g_string_append_printf(text, _("%s a <b>bound of %s</b>, the lowest f %s."), before,
                               say_apart(run, bound, last).text,
                               cursor->iteration_start > 0 ? _("that was over the last")
                                                           : _("there can be"));
}

static void append_reset(GString *text, const PtStep *step)
{
    g_string_append_printf(text, _(" Its g of %s no longer holds, so it is reset to ∞"),
                           say_cost(step->run, step->taken.g).text);
    if (step->first_end > step->cursor.first + 1)
        g_string_append_printf(
            text, _(", and it is queued again with rhs = %s"),
            say_cost(step->run, pt_trace_get_g(step->run->trace, step->cursor.first + 1)).text);
    g_string_append_c(text, '.');
}

static void append_taking(GString *text, const PtStep *step)
{
    const PtRun *run = step->run;
    if (step->cursor.iteration_start > 0 && step->taken.parent == PT_NO_STATE) {
        append_bound(text, _("Started again, with"), run, &step->cursor);
        g_string_append_c(text, ' ');
    }
    append_place(text, _("Took "), run, step->place);
    const PtKeys keys = pt_states_get(run->trace->states, step->taken.state).keys;
    if (keys) {
        g_autofree char *held = pt_escape_taken(pt_explain_keys(run->problem->space, keys));
        g_string_append_printf(text, _(", holding %s,"), held);
    }
    if (pt_run_get_algorithm(run)->is_played) {
        g_string_append(text, step->is_goal ? _(". It is the goal.") : ".");
        return;
    }
    const char *side = _("goal’s ");
    if (pt_run_get_algorithm(run)->origin != PT_FROM_BOTH)
        side = "";
    else if (step->taken.side == PT_SIDE_FORWARD)
        side = _("start’s ");
    g_string_append_printf(text, _(" from the %sfrontier: "), side);
    append_reason(text, step);
    if (step->taken.outdated)
        append_reset(text, step);
    if (step->is_goal)
        g_string_append(text, _(" It is the goal."));
    else if (step->at_limit)
        g_string_append(text, _(" At the limit, it is not expanded."));
}

static PtWords count_successors(gboolean jumps, guint count)
{
    return jumps ? PT_COUNTED("%s jump point", "%s jump points", count)
                 : PT_COUNTED("%s neighbour", "%s neighbours", count);
}

static void append_tally(GString *text, const PtStep *step)
{
    guint queued = 0;
    guint improved = 0;
    for (guint i = 0; i < step->neighbours->len; i++) {
        const PtFate fate = pt_step_get_neighbour(step, i)->fate;
        improved += fate == PT_FATE_IMPROVED || fate == PT_FATE_REOPENED;
        queued += fate == PT_FATE_QUEUED || fate == PT_FATE_MOVED_UP || fate == PT_FATE_RETHOUGHT;
    }
    guint dropped = 0;
    for (guint32 position = step->cursor.first;
         pt_run_get_algorithm(step->run)->prunes && position < step->cursor.end; position++)
        dropped += pt_trace_get_kind(step->run->trace, position) == PT_EVENT_DROPPED;
    const gboolean jumps = pt_run_get_algorithm(step->run)->link == PT_LINK_JUMP;
    const char *verb =
        pt_run_get_algorithm(step->run)->order == PT_ORDER_LIFO ? _("Pushed") : _("Queued");
    if (queued > 0 && improved > 0)
        g_string_append_printf(text, _(" %s %s and found a better way to %u."), verb,
                               count_successors(jumps, queued).text, improved);
    else if (queued > 0)
        g_string_append_printf(text, " %s %s.", verb, count_successors(jumps, queued).text);
    else if (improved > 0)
        g_string_append_printf(text, _(" Found a better way to %s."),
                               count_successors(jumps, improved).text);
    else if (!step->is_goal && !step->at_limit)
        g_string_append_printf(text, jumps ? _(" %s no jump points.") : _(" %s no neighbours."),
                               verb);
    if (dropped > 0)
        g_string_append_printf(text,
                               _(" That ends the level: the best %u of the next stay, and %u go."),
                               (guint)step->run->problem->options.width, dropped);
}

/* `in_full` gives the sum as well as its result. */
static void append_offer(GString *text, const PtRun *run, const PtNeighbour *neighbour,
                         gboolean in_full)
{
    const double scale = run->problem->space->scale;
    if (in_full)
        append_sum(text, (double)neighbour->from_g / scale, 1, (double)neighbour->cost / scale, 0);
    else
        g_string_append(text, say_cost(run, neighbour->from_g + neighbour->cost).text);
}

static void append_comparison(GString *text, const char *before, const PtRun *run,
                              const PtNeighbour *neighbour, gboolean in_full)
{
    const PtCost offered = neighbour->from_g + neighbour->cost;
    const PtNumberText shown = say_apart(run, offered, neighbour->known);
    g_string_append(text, before);
    if (g_str_equal(shown.text, say_cost(run, offered).text))
        append_offer(text, run, neighbour, in_full);
    else
        g_string_append(text, shown.text);
    APPEND(text, offered < neighbour->known ? " &lt; " : " ≥ ", in_full ? "" : _("its g "),
           say_apart(run, neighbour->known, offered).text);
}

/* The number that gives a new node its turn, if that is not g. */
static void append_priority(GString *text, const PtStep *step, const PtNeighbour *neighbour)
{
    const PtProblem *problem = step->run->problem;
    const PtAlgorithm *algorithm = problem->options.algorithm;
    const PtKeyedPlace at = {
        neighbour->place, pt_states_get(step->run->trace->states, step->taken.state).keys |
                              problem->space->klass->get_keys_at(problem->space, neighbour->place)};
    const PtCost h =
        pt_problem_weigh(problem, pt_problem_estimate_state(problem, at, step->taken.side));
    if (algorithm->order == PT_ORDER_LOWEST_H || algorithm->sorts_by_h)
        g_string_append_printf(text, ", h = %s", say_cost(step->run, h).text);
    else if (pt_algorithm_has_f(algorithm))
        APPEND(text, ", f = ", say_cost(step->run, neighbour->from_g + neighbour->cost + h).text);
}

static const char *name_queuing(const PtAlgorithm *algorithm)
{
    if (algorithm->repairs)
        return _("<b>queued</b>: rhs = ");
    return algorithm->order == PT_ORDER_LIFO ? _("<b>pushed</b>: g = ") : _("<b>queued</b>: g = ");
}

static void append_fate(GString *text, const PtStep *step, const PtNeighbour *neighbour,
                        gboolean in_full)
{
    const char *const plain[] = {
        [PT_FATE_REOPENED] = _("<b>requeued</b>: fewer moves"),
        [PT_FATE_MOVED_UP] = _("<b>moved</b> to the top"),
        [PT_FATE_RETHOUGHT] = _("<b>queued</b>: it led through here"),
        [PT_FATE_DROPPED] = _("<b>unqueued</b>: g = rhs again"),
        [PT_FATE_VISITED] = _("skipped: already visited"),
        [PT_FATE_WAITING] = _("skipped: already queued"),
        [PT_FATE_ON_PATH] = _("skipped: already on this path"),
        [PT_FATE_CYCLE] = _("closes a <b>negative cycle</b>"),
        [PT_FATE_UNAFFECTED] = _("skipped: rhs is unchanged"),
        [PT_FATE_DEAD_END] = _("dead end: no jump point"),
        [PT_FATE_TAKEN] = _("skipped: an agent is there"),
        [PT_FATE_NO_ROOM] = _("skipped: no room for the agent"),
        [PT_FATE_CORNER] = _("skipped: would cut a corner"),
        [PT_FATE_SIDE] = _("skipped: that side is shut"),
        [PT_FATE_WALL] = _("skipped: a wall"),
    };
    const PtRun *run = step->run;
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const gboolean by_cost = pt_algorithm_compares_costs(algorithm);
    const PtFate fate = neighbour->fate;
    if (fate == PT_FATE_QUEUED) {
        append_offer(g_string_append(text, name_queuing(algorithm)), run, neighbour, in_full);
        append_priority(text, step, neighbour);
    } else if (fate == PT_FATE_IMPROVED && algorithm->repairs) {
        append_offer(g_string_append(text, _("<b>improved</b>: rhs = ")), run, neighbour, in_full);
    } else if (fate == PT_FATE_IMPROVED || (fate == PT_FATE_REOPENED && by_cost)) {
        append_comparison(
            text, fate == PT_FATE_IMPROVED ? _("<b>improved</b>: ") : _("<b>reopened</b>: "), run,
            neighbour, in_full);
    } else if (fate == PT_FATE_NOT_REOPENED) {
        append_comparison(text, _("not reopened, though "), run, neighbour, in_full);
    } else if ((fate == PT_FATE_WAITING || fate == PT_FATE_VISITED) && by_cost &&
               neighbour->from_g + neighbour->cost >= neighbour->known) {
        append_comparison(
            text, fate == PT_FATE_VISITED && in_full ? _("skipped: visited, ") : _("skipped: "),
            run, neighbour, in_full);
    } else if (fate == PT_FATE_OVER_BOUND) {
        const PtCost h =
            pt_problem_weigh(run->problem, pt_problem_estimate(run->problem, neighbour->place));
        const PtCost f = neighbour->from_g + neighbour->cost + h;
        const PtCost bound = pt_cursor_get_bound(&step->cursor);
        g_string_append_printf(text, _("cut off: f = %s &gt; %s"), say_apart(run, f, bound).text,
                               say_apart(run, bound, f).text);
    } else if (fate == PT_FATE_LOCKED) {
        g_autofree char *keys = pt_explain_keys(run->problem->space, neighbour->missing);
        pt_append_taken(text, g_markup_printf_escaped(_("skipped: needs %s"), keys));
    } else {
        g_string_append(text, plain[fate]);
    }
}

static void append_neighbour(GString *text, const PtStep *step, guint index)
{
    const PtRun *run = step->run;
    const PtNeighbour *neighbour = pt_step_get_neighbour(step, index);
    if (pt_run_get_algorithm(run)->link == PT_LINK_JUMP) {
        g_string_append_printf(text, _("A scan to the %s"),
                               _(compass[neighbour->edge % PT_N_DIRECTIONS]));
        append_place(text,
                     neighbour->fate == PT_FATE_DEAD_END ? _(" ends at ")
                                                         : _(" stops at the jump point "),
                     run, neighbour->place);
    } else {
        g_string_append_printf(text, _("Neighbour %u"), index + 1);
        if (!step->cut_short)
            g_string_append_printf(text, _(" of %u"), step->neighbours->len);
        append_place(text, ", ", run, neighbour->place);
    }
    append_fate(g_string_append(text, " — "), step, neighbour, TRUE);
    g_string_append_c(text, '.');
    if (neighbour->from != step->place) {
        append_place(text, _(" That is the straight line from "), run, neighbour->from);
        g_string_append(text, _(", which can see it."));
    } else if (neighbour->obstacle != PT_NO_PLACE) {
        append_place(text, _(" The parent, "), run, pt_run_get_place(run, step->taken.parent));
        append_place(text, _(", cannot see it past "), run, neighbour->obstacle);
        g_string_append_c(text, '.');
    }
    if (!pt_fate_is_skipped(neighbour->fate) && neighbour->other_g != PT_COST_INFINITE)
        g_string_append_printf(
            text, _(" The other side has been there, which makes a path of <b>%s</b>."),
            say_cost(run, neighbour->from_g + neighbour->cost + neighbour->other_g).text);
    else if (step->cut_short && index + 1 == step->neighbours->len)
        g_string_append(text, _(" It is the goal."));
}

static void append_beginning(GString *text, const PtStep *step)
{
    const PtRun *run = step->run;
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const char *goals = run->problem->open_goals->len > 1 ? _("the goals") : _("the goal");
    if (run->result.outcome == PT_OUTCOME_START_BLOCKED ||
        run->result.outcome == PT_OUTCOME_GOAL_BLOCKED) {
        g_string_append(text, _("The search cannot begin."));
    } else if (run->problem->inherited) {
        g_string_append_printf(
            text,
            P_("The costs from before the edit are kept. The frontier holds the <b>%s</b> "
               "node whose g differs from rhs, the best that the neighbours offer now.",
               "The costs from before the edit are kept. The frontier holds the <b>%s</b> "
               "nodes whose g differs from rhs, the best that the neighbours offer now.",
               step->cursor.n_frontier),
            pt_number_grouped(step->cursor.n_frontier).text);
    } else if (algorithm->origin == PT_FROM_GOALS) {
        g_string_append_printf(text, _("The frontier holds only %s: this search runs backwards."),
                               goals);
    } else if (algorithm->origin == PT_FROM_BOTH) {
        g_string_append_printf(text, _("One frontier holds the start, and another %s."), goals);
    } else {
        append_place(text, _("The frontier holds only the start, "), run, run->problem->start);
        g_string_append_c(text, '.');
        if (algorithm->bound != PT_BOUND_NONE)
            append_bound(text, _(" The first round has"), run, &step->cursor);
    }
}

char *pt_explain_step(const PtStep *step, int beat)
{
    GString *text = g_string_new(NULL);
    if (step->place == PT_NO_PLACE)
        append_beginning(text, step);
    else if (beat > 0)
        append_neighbour(text, step, beat - 1);
    else
        append_taking(text, step);
    if (step->place != PT_NO_PLACE && beat == PT_WHOLE_STEP)
        append_tally(text, step);
    return g_string_free(text, FALSE);
}

char *pt_explain_fate(const PtStep *step, guint index)
{
    const PtNeighbour *neighbour = pt_step_get_neighbour(step, index);
    GString *text = g_string_new(NULL);
    if (!pt_fate_is_skipped(neighbour->fate) && neighbour->other_g != PT_COST_INFINITE)
        g_string_printf(
            text, _("<b>meets</b>, for a path of %s"),
            say_cost(step->run, neighbour->from_g + neighbour->cost + neighbour->other_g).text);
    else
        append_fate(text, step, neighbour, FALSE);
    return g_string_free(text, FALSE);
}

char *pt_explain_event(const PtRun *run, guint32 position)
{
    const PtEvent event = pt_trace_get(run->trace, position);
    if (event.kind == PT_EVENT_DROPPED)
        return g_strdup(_("left the frontier"));
    if (event.outdated)
        return g_strdup(event.kind == PT_EVENT_VISITED ? _("<b>taken</b>, reset to ∞")
                                                       : _("queued, out of date"));
    GString *text = g_string_new(NULL);
    const gboolean by_cost = pt_algorithm_compares_costs(pt_run_get_algorithm(run));
    const char *verb = _("moved up");
    if (event.kind == PT_EVENT_VISITED)
        verb = _("<b>taken</b>");
    else if (event.kind == PT_EVENT_FRONTIER)
        verb = _("queued");
    else if (by_cost)
        verb = _("improved");
    g_string_printf(text, "%s, g %s", verb, say_cost(run, event.g).text);
    if (event.parent != PT_NO_STATE) {
        g_autofree char *name =
            pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, event.parent));
        pt_append_taken(text,
                        g_markup_printf_escaped(
                            event.side == PT_SIDE_FORWARD ? _(", from %s") : _(", via %s"), name));
    }
    return g_string_free(text, FALSE);
}
