/* Follows a program's own choices through one of the five plain searches, so that any order is
 * accepted that some tie rule and order of neighbours could give. */
#include "core/base/number.h"
#include "core/search/algorithm.h"
#include "core/teach/examiner.h"

#define STEPS_BETWEEN_CANCEL_CHECKS 0x1000

typedef struct {
    PtStatus status;
    PtCost g;
    PtCost earlier_g; /* before it last fell; or PT_COST_INFINITE */
    guint32 depth;
    guint32 queued; /* at which step, last */
    PtState next;   /* 1 + another state of the same place; or 0 */
} Node;

typedef struct {
    PtExaminer *examiner;
    const PtProblem *problem;
    PtFrontierOrder order;
    PtStates *states;
    GArray *nodes; /* Node by state */
    PtHeap heap;
    PtMove *moves; /* out of the node last taken */
    guint n_moves;
    guint32 step, arrivals;
    PtState current;
    PtState reached;      /* the goal, once the search should be over */
    PtPlace seen_goal;    /* once one has been queued; or PT_NO_PLACE */
    gboolean has_other_h; /* the program has given an h that is not this search's */
} Referee;

gboolean pt_referee_handles(const PtSearchOptions *options)
{
    const PtAlgorithm *algorithm = options->algorithm;
    return algorithm->origin == PT_FROM_START && algorithm->bound == PT_BOUND_NONE &&
           algorithm->link == PT_LINK_MOVE && !options->tree_search && !algorithm->sorts_by_h &&
           algorithm->order != PT_ORDER_PASSES;
}

static Node *get_node(const Referee *self, PtState state)
{
    return &g_array_index(self->nodes, Node, state);
}

static PtPlace get_place(const Referee *self, PtState state)
{
    return state == PT_NO_STATE ? PT_NO_PLACE : pt_states_get(self->states, state).place;
}

/* Chains the states that have appeared since to their places. */
static void make_room(Referee *self)
{
    const guint32 known = MAX(self->nodes->len, self->problem->space->n_places);
    g_array_set_size(self->nodes, pt_states_count(self->states));
    for (PtState state = known; state < self->nodes->len; state++) {
        get_node(self, state)->next = get_node(self, get_place(self, state))->next;
        get_node(self, get_place(self, state))->next = state + 1;
    }
}

static PtHeapEntry rank(const Referee *self, PtState state, PtCost g, guint32 arrival)
{
    const Node *node = get_node(self, state);
    PtHeapEntry entry;
    if (pt_order_is_ranked(self->order))
        entry =
            pt_problem_rank_by(self->problem, get_place(self, state), g,
                               pt_problem_estimate(self->problem, get_place(self, state)), arrival);
    else
        entry = (PtHeapEntry){self->order == PT_ORDER_FIFO ? node->depth : -(PtCost)node->queued, 0,
                              arrival};
    entry.state = state;
    return entry;
}

static PtCost get_priority(const Referee *self, PtState state)
{
    return rank(self, state, get_node(self, state)->g, 0).priority;
}

static void offer(Referee *self, PtState state, PtCost g, guint32 depth)
{
    const PtSearchOptions *options = &self->problem->options;
    Node *node = get_node(self, state);
    const gboolean is_new = node->status == PT_UNSEEN;
    const gboolean falls = !is_new && g < node->g &&
                           pt_algorithm_compares_costs(options->algorithm) &&
                           !(node->status == PT_VISITED && options->no_reopen);
    const gboolean moves_up = self->order == PT_ORDER_LIFO && options->mark == PT_MARK_ON_TAKING &&
                              node->status == PT_ON_FRONTIER && node->queued != self->step;
    if (!is_new && !falls && !moves_up)
        return;
    *node = (Node){PT_ON_FRONTIER, g,          falls ? node->g : PT_COST_INFINITE,
                   depth,          self->step, node->next};
    pt_heap_push(&self->heap, rank(self, state, g, self->arrivals++));
    if (!pt_problem_is_goal(self->problem, get_place(self, state)))
        return;
    self->seen_goal = get_place(self, state);
    if (options->goal_test == PT_GOAL_TEST_GENERATE && self->reached == PT_NO_STATE)
        self->reached = state;
}

/* The state that should be taken next; PT_NO_STATE if the search is over. */
static PtState peek(Referee *self)
{
    while (self->heap.length > 0) {
        const PtHeapEntry *top = self->heap.entries;
        if (get_node(self, top->state)->status == PT_ON_FRONTIER &&
            top->priority == get_priority(self, top->state))
            break;
        pt_heap_pop(&self->heap);
    }
    return self->heap.length > 0 && self->reached == PT_NO_STATE &&
                   self->step < pt_problem_get_budget(self->problem)
               ? self->heap.entries->state
               : PT_NO_STATE;
}

static double to_number(const Referee *self, PtCost cost)
{
    return (double)cost / self->problem->space->scale;
}

/* A program may print two decimals. */
static gboolean says(const Referee *self, double given, PtCost cost)
{
    return fabs(given - to_number(self, cost)) <= 0.0051 + 1e-6 * fabs(given);
}

/* A search that ignores cost may have come by any of several ways, unless they all cost alike. */
static gboolean knows_g(const Referee *self)
{
    return pt_algorithm_compares_costs(self->problem->options.algorithm) ||
           (self->order == PT_ORDER_FIFO && self->problem->space->equal_costs);
}

/* Where cost plays no part in the order, g may count moves instead. */
static gboolean has_g(const Referee *self, const PtEntry *entry, PtCost g, guint32 depth)
{
    return isnan(entry->g) || says(self, entry->g, g) ||
           (!pt_order_is_ranked(self->order) && entry->g == depth);
}

/* Of the place's states on the frontier, the one that the entry most likely means. */
static PtState choose_state(const Referee *self, const PtEntry *entry, PtPlace place)
{
    const PtKeys keys = entry->keys ? pt_entry_get_keys(entry, self->problem->space) : 0;
    PtState chosen = PT_NO_STATE;
    for (PtState state = place; state != PT_NO_STATE; state = get_node(self, state)->next - 1) {
        const PtKeys here =
            self->problem->space->n_keys > 0
                ? self->problem->space->klass->get_keys_at(self->problem->space, place)
                : 0;
        if (get_node(self, state)->status != PT_ON_FRONTIER ||
            (entry->keys && pt_states_get(self->states, state).keys != (keys | here)))
            continue;
        if (chosen == PT_NO_STATE || get_priority(self, state) < get_priority(self, chosen) ||
            (get_priority(self, state) == get_priority(self, chosen) &&
             state == self->heap.entries->state))
            chosen = state;
    }
    return chosen;
}

static gboolean is_lowest(const Referee *self, PtState state, PtState best)
{
    const PtCost lowest = get_priority(self, best);
    /* Lengths are rounded to units here, and not in the program. */
    double slack = 0;
    if (!pt_order_is_ranked(self->order))
        slack = 0;
    else if (self->problem->estimate.heuristic == PT_HEURISTIC_EUCLIDEAN)
        slack = ceil(self->problem->options.weight);
    return (double)(get_priority(self, state) - lowest) <= slack + 1e-10 * fabs((double)lowest);
}

/* Whether the state would have been a right pick by that part of f alone. */
static gboolean is_lowest_by(const Referee *self, PtState state, gboolean by_g)
{
    PtCost own = 0;
    PtCost lowest = PT_COST_INFINITE;
    for (PtState other = 0; other < self->nodes->len; other++) {
        if (get_node(self, other)->status != PT_ON_FRONTIER)
            continue;
        const PtCost part = by_g ? get_node(self, other)->g
                                 : pt_problem_estimate(self->problem, get_place(self, other));
        own = other == state ? part : own;
        lowest = MIN(lowest, part);
    }
    return own == lowest;
}

static void note_h(Referee *self, const PtEntry *entry, PtPlace place)
{
    self->has_other_h |= (self->problem->options.algorithm->uses & PT_USES_HEURISTIC) &&
                         !isnan(entry->h) &&
                         !says(self, entry->h, pt_problem_estimate(self->problem, place));
}

static gboolean is_diagonal_on_4_way_grid(const Referee *self, PtPlace from, PtPlace to)
{
    const PtWorld *world = self->problem->space->world;
    const PtPoint a = pt_world_get_coordinates(world, from);
    const PtPoint b = pt_world_get_coordinates(world, to);
    return pt_world_has(world, PT_WORLD_CELLS) && pt_world_get_cells(world).moves == PT_MOVES_4 &&
           fabs(a.x - b.x) == 1 && fabs(a.y - b.y) == 1;
}

static const char *guess_cause(const Referee *self, PtState state, PtState best)
{
    const Node *node = get_node(self, state);
    const Node *wanted = get_node(self, best);
    const PtPlace place = get_place(self, state);
    if (pt_problem_is_goal(self->problem, place) && node->queued == self->step)
        return _(" Does it stop when the goal is first seen, rather than when it is taken?");
    if (self->order == PT_ORDER_FIFO)
        return _(" Is the frontier a stack, where it should be a queue?");
    if (self->order == PT_ORDER_LIFO && self->problem->options.mark == PT_MARK_ON_PUSHING)
        return _(
            " Is the frontier a queue, where it should be a stack? Or is a node pushed twice?");
    if (self->order == PT_ORDER_LIFO)
        return _(
            " Is the frontier a queue, where it should be a stack? Or is a node marked when it "
            "is pushed, rather than when it is taken?");
    if (wanted->earlier_g != PT_COST_INFINITE &&
        rank(self, best, wanted->earlier_g, 0).priority >= get_priority(self, state))
        return _(" Its cost fell while it was waiting: is a node updated when a cheaper way is "
                 "found?");
    if (self->has_other_h)
        return _(" Its h differs too: is the heuristic the same?");
    if (self->order != PT_ORDER_LOWEST_F)
        return "";
    if (is_lowest_by(self, state, TRUE))
        return _(" It has the lowest g: is h added to that?");
    return is_lowest_by(self, state, FALSE) ? _(" It has the lowest h: is g added to that?") : "";
}

static gboolean blame_order(Referee *self, const PtEntry *entry, PtState state, PtState best)
{
    const PtCost own = get_priority(self, state);
    const PtCost lowest = get_priority(self, best);
    const int decimals = pt_count_decimals(to_number(self, own), to_number(self, lowest), 2);
    g_autofree char *fact = NULL;
    if (self->order == PT_ORDER_FIFO)
        fact = g_strdup_printf(
            _("{got} is %u moves from the start, but {expected}, at %u, is still waiting"),
            (guint)own, (guint)lowest);
    else if (self->order == PT_ORDER_LIFO)
        fact = g_strdup_printf(
            _("{got} was pushed at step %u, but {expected}, pushed at step %u, is above it"),
            (guint)-own, (guint)-lowest);
    else
        fact = g_strdup_printf(_("{got} has %s = %s, but {expected} has only %s"),
                               pt_order_infos[self->order].letter,
                               pt_say_decimals(to_number(self, own), decimals).text,
                               pt_say_decimals(to_number(self, lowest), decimals).text);
    return pt_examiner_fail(self->examiner, PT_MISTAKE_NOT_LOWEST, self->step + 1, entry,
                            get_place(self, best), "%s.%s", fact, guess_cause(self, state, best));
}

static gboolean blame_absence(Referee *self, const PtEntry *entry, PtPlace place, PtPlace wanted)
{
    gboolean was_taken = FALSE;
    for (PtState state = place; state != PT_NO_STATE; state = get_node(self, state)->next - 1)
        was_taken |= get_node(self, state)->status == PT_VISITED;
    const char *cause = _("no move leads to it from a node that has been taken. Does a move pass a "
                          "wall, a corner or a lock?");
    if (self->step == 0)
        cause = _("the first node to take is the start, {expected}.");
    else if (was_taken)
        cause = _("it has been taken already. Is an outdated entry in the queue passed over?");
    return pt_examiner_fail(self->examiner, PT_MISTAKE_NOT_ON_FRONTIER, self->step + 1, entry,
                            wanted, _("{got} is not on the frontier: %s"), cause);
}

static gboolean blame_g(Referee *self, guint32 step, const PtEntry *entry, PtPlace place, PtCost g,
                        gboolean has_fallen)
{
    return pt_examiner_fail(self->examiner, PT_MISTAKE_WRONG_G, step, entry, place,
                            _("{got} has g = %s, but that should be %s. %s"),
                            pt_number_brief(entry->g).text,
                            pt_number_brief(to_number(self, g)).text,
                            has_fallen ? _("Is a node updated when a cheaper way is found?")
                                       : _("It is the parent’s g plus the cost of the move."));
}

static gboolean check_visit(Referee *self, const PtEntry *entry)
{
    const PtState best = peek(self);
    PtPlace place = PT_NO_PLACE;
    if (best == PT_NO_STATE && self->reached != PT_NO_STATE)
        return pt_examiner_fail(self->examiner, PT_MISTAKE_WENT_ON, self->step + 1, entry,
                                PT_NO_PLACE,
                                _("The goal has been reached, but the trace goes on to {got}."));
    if (!pt_examiner_find(self->examiner, self->step + 1, entry, get_place(self, best), &place))
        return FALSE;
    const PtState state = best == PT_NO_STATE ? best : choose_state(self, entry, place);
    if (state == PT_NO_STATE)
        return blame_absence(self, entry, place, get_place(self, best));
    note_h(self, entry, place);
    if (!is_lowest(self, state, best))
        return blame_order(self, entry, state, best);
    const Node node = *get_node(self, state);
    if (knows_g(self) && !has_g(self, entry, node.g, node.depth))
        return blame_g(self, self->step + 1, entry, place, node.g,
                       node.earlier_g != PT_COST_INFINITE);

    get_node(self, state)->status = PT_VISITED;
    self->step++;
    self->current = state;
    self->reached = pt_problem_is_goal(self->problem, place) ? state : PT_NO_STATE;
    self->n_moves = pt_states_get_successors(self->states, state, self->moves);
    make_room(self);
    for (guint i = 0; i < self->n_moves && self->reached != state; i++)
        offer(self, self->moves[i].other, node.g + self->moves[i].cost, node.depth + 1);
    return TRUE;
}

/* Only a node that has just been reached, or more cheaply, has one right parent. */
static gboolean check_parent(Referee *self, const PtEntry *entry, PtState state)
{
    const PtPlace parent = get_place(self, self->current);
    return !pt_place_ref_is_given(entry->parent) || get_node(self, state)->queued != self->step ||
           self->problem->space->n_keys > 0 || self->examiner->lookup.swaps ||
           pt_place_lookup_find(&self->examiner->lookup, entry->parent) == parent ||
           pt_examiner_fail(self->examiner, PT_MISTAKE_WRONG_PARENT, self->step, entry, parent,
                            _("{got} is given another parent than {expected}, the node that has "
                              "just been taken."));
}

/* A node may be queued to no purpose, as long as the move exists and the sum is right. */
static gboolean check_queuing(Referee *self, const PtEntry *entry)
{
    PtPlace place = PT_NO_PLACE;
    if (!pt_examiner_find(self->examiner, self->step, entry,
                          self->step == 0 ? self->problem->start : PT_NO_PLACE, &place))
        return FALSE;
    note_h(self, entry, place);
    if (self->step == 0)
        return place == self->problem->start ||
               pt_examiner_fail(
                   self->examiner, PT_MISTAKE_NOT_ON_FRONTIER, 1, entry, self->problem->start,
                   _("The frontier begins with {got}, and not with the start, {expected}."));
    const Node *from = get_node(self, self->current);
    PtCost least = PT_COST_INFINITE;
    for (guint i = 0; i < self->n_moves; i++) {
        const PtCost g = from->g + self->moves[i].cost;
        if (get_place(self, self->moves[i].other) != place)
            continue;
        if (has_g(self, entry, g, from->depth + 1) || !knows_g(self))
            return check_parent(self, entry, self->moves[i].other);
        least = MIN(least, g);
    }
    if (least != PT_COST_INFINITE)
        return blame_g(self, self->step, entry, place, least, FALSE);
    if (is_diagonal_on_4_way_grid(self, get_place(self, self->current), place))
        return pt_examiner_fail(self->examiner, PT_MISTAKE_NOT_ON_FRONTIER, self->step, entry,
                                get_place(self, self->current),
                                _("{got} is queued from {expected}, but this map has only four "
                                  "moves, and no diagonals."));
    return pt_examiner_fail(
        self->examiner, PT_MISTAKE_THROUGH_WALL, self->step, entry, get_place(self, self->current),
        _("{got} is queued from {expected}, but no move leads there. Does it pass a "
          "wall, a corner or a lock?"));
}

static gboolean check_ending(Referee *self)
{
    const PtState best = peek(self);
    if (best != PT_NO_STATE)
        return pt_examiner_fail(
            self->examiner, PT_MISTAKE_STOPPED_EARLY, self->step + 1, NULL, get_place(self, best),
            _("The trace stops early: {expected} is still to be taken.%s"),
            self->seen_goal != PT_NO_PLACE
                ? _(" Does it stop when the goal is first seen, rather than when "
                    "it is taken? Or does it stop before it prints the goal’s visit?")
                : "");
    const Node *goal = self->reached == PT_NO_STATE ? NULL : get_node(self, self->reached);
    const gboolean by_moves = self->order == PT_ORDER_FIFO;
    PtCost most = PT_COST_INFINITE;
    if (!goal)
        most = -1;
    else if (by_moves)
        most = goal->depth;
    else if (pt_algorithm_compares_costs(self->problem->options.algorithm))
        most = goal->g + (PtCost)(1e-10 * (double)goal->g);
    return pt_examiner_check_path(self->examiner, most, by_moves);
}

gboolean pt_referee_check(PtExaminer *examiner)
{
    const PtProblem *problem = examiner->problem;
    g_autoptr(PtStates) states = pt_states_new(problem->space);
    g_autoptr(GArray) nodes = g_array_new(FALSE, TRUE, sizeof(Node));
    g_autofree PtMove *moves = g_new(PtMove, problem->space->max_moves);
    Referee self = {examiner,
                    problem,
                    problem->options.algorithm->order,
                    states,
                    nodes,
                    .moves = moves,
                    .reached = PT_NO_STATE,
                    .seen_goal = PT_NO_PLACE};
    const PtState start = pt_states_enter(states, problem->start, 0);
    make_room(&self);
    if (!pt_space_is_shut(problem->space, problem->start) &&
        (problem->open_goals->len > 0 || problem->goals->len == 0))
        offer(&self, start, 0, 0);
    gboolean sound = TRUE;
    for (guint i = 0; sound && i < examiner->log->entries->len; i++) {
        const PtEntry *entry = pt_log_entry(examiner->log, i);
        sound = (i % STEPS_BETWEEN_CANCEL_CHECKS > 0 || !pt_is_cancelled(examiner->cancel)) &&
                (entry->kind == PT_ENTRY_PATH ||
                 (entry->kind == PT_ENTRY_VISIT ? check_visit : check_queuing)(&self, entry));
    }
    sound = sound && check_ending(&self);
    pt_heap_clear(&self.heap);
    return sound;
}
