/* Turns a student's trace into a run. The index and the drawing need a well-formed trace, and a
 * faulty program's is not. So missing events are added and those that cannot be shown are dropped.
 */
#include "core/search/engine.h"
#include "core/teach/verify.h"

static char *doubt(const PtProblem *problem)
{
    return g_strdup(_("It is played from a file, so nothing is promised of its path."));
}

#define PLAYED(rule, settings)          \
    [rule] = {"trace",                  \
              N_("Your program"),       \
              N_("Played from a file"), \
              .uses = (settings),       \
              .order = (rule),          \
              .is_played = TRUE,        \
              .doubt = doubt}

static const PtAlgorithm played[] = {
    PLAYED(PT_ORDER_FIFO, 0),
    PLAYED(PT_ORDER_LIFO, 0),
    PLAYED(PT_ORDER_LOWEST_G, 0),
    PLAYED(PT_ORDER_LOWEST_H, PT_USES_HEURISTIC),
    PLAYED(PT_ORDER_LOWEST_F, PT_USES_HEURISTIC | PT_USES_WEIGHT),
    PLAYED(PT_ORDER_PASSES, 0),
};

PtSearchOptions pt_search_options_as_played(const PtSearchOptions *options)
{
    PtSearchOptions own = *options;
    const PtFrontierOrder order = options->algorithm->order;
    own.algorithm = &played[order == PT_ORDER_LOWEST_KEY ? PT_ORDER_LOWEST_F : order];
    own.max_steps = 0;
    return pt_search_options_normalise(&own);
}

typedef struct {
    PtStatus status;
    PtState parent;
    PtEdgeId edge;
    PtCost g;
} Node;

typedef struct {
    PtRun *run;
    PtStates *states;
    PtPlaceLookup lookup;
    GArray *nodes; /* Node by state */
    PtMove *moves;
    PtState current; /* or PT_NO_STATE */
} Player;

static Node *get_node(const Player *self, PtState state)
{
    if (state >= self->nodes->len)
        g_array_set_size(self->nodes, state + 1);
    return &g_array_index(self->nodes, Node, state);
}

/* Through any lock. NULL if there is none. */
static const PtMove *find_move(const Player *self, PtPlace from, PtPlace to)
{
    const PtSpace *space = self->states->space;
    const PtMove *best = NULL;
    const guint count =
        pt_space_is_shut(space, from) ? 0 : space->klass->get_successors(space, from, self->moves);
    for (guint i = 0; i < count; i++)
        best = self->moves[i].other == to && (!best || self->moves[i].cost < best->cost)
                   ? &self->moves[i]
                   : best;
    return best;
}

static gboolean descends_from(const Player *self, PtState state, PtState ancestor)
{
    while (state != PT_NO_STATE && state != ancestor)
        state = get_node(self, state)->parent;
    return state == ancestor;
}

/* From the node last taken, if a move leads there and that closes no loop. */
static void queue(Player *self, PtState state, double g)
{
    const PtSpace *space = self->states->space;
    const PtStatus before = get_node(self, state)->status;
    const PtMove *move = self->current == PT_NO_STATE || state == self->current ||
                                 (before == PT_VISITED && descends_from(self, self->current, state))
                             ? NULL
                             : find_move(self, pt_states_get(self->states, self->current).place,
                                         pt_states_get(self->states, state).place);
    PtCost cost = 0;
    if (!isnan(g))
        cost = llround(CLAMP(g * space->scale, 0, 0x1p60));
    else if (move)
        cost = get_node(self, self->current)->g + move->cost;
    *get_node(self, state) = (Node){PT_ON_FRONTIER, move ? self->current : PT_NO_STATE,
                                    move ? move->edge : PT_NO_EDGE, cost};
    const Node *node = get_node(self, state);
    pt_trace_append(self->run->trace,
                    &(PtEvent){before == PT_ON_FRONTIER ? PT_EVENT_IMPROVED : PT_EVENT_FRONTIER,
                               .state = state, .parent = node->parent, .edge = node->edge,
                               .g = cost});
}

/* For a program that prints only its visits. */
static void queue_neighbours(Player *self)
{
    const PtSpace *space = self->states->space;
    if (pt_space_is_shut(space, pt_states_get(self->states, self->current).place))
        return;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    const guint count = pt_states_get_successors(self->states, self->current, moves);
    for (guint i = 0; i < count; i++) {
        const PtCost g = get_node(self, self->current)->g + moves[i].cost;
        const Node *node = get_node(self, moves[i].other);
        if (node->status == PT_UNSEEN ||
            (node->status == PT_ON_FRONTIER && g < node->g &&
             pt_algorithm_compares_costs(pt_run_get_algorithm(self->run))))
            queue(self, moves[i].other, NAN);
    }
}

static PtState find_state(Player *self, const PtEntry *entry, PtPlace place)
{
    const PtKeys held =
        self->current == PT_NO_STATE ? 0 : pt_states_get(self->states, self->current).keys;
    if (entry->keys || entry->kind == PT_ENTRY_FRONTIER)
        return pt_states_enter(self->states, place,
                               entry->keys ? pt_entry_get_keys(entry, self->states->space) : held);
    for (PtState state = self->states->space->n_places;
         get_node(self, place)->status != PT_ON_FRONTIER && state < pt_states_count(self->states);
         state++) {
        if (pt_states_get(self->states, state).place == place &&
            get_node(self, state)->status == PT_ON_FRONTIER)
            return state;
    }
    return pt_states_enter(self->states, place,
                           get_node(self, place)->status == PT_ON_FRONTIER ? 0 : held);
}

static void play_events(Player *self, const PtLog *log)
{
    gboolean tells_frontier = FALSE;
    for (guint i = 0; i < log->entries->len; i++)
        tells_frontier |= pt_log_entry(log, i)->kind == PT_ENTRY_FRONTIER;
    PT_EACH (const PtEntry, entry, log->entries) {
        const PtPlace place = pt_place_lookup_find(&self->lookup, entry->node);
        /* The steps after a node that cannot be shown would have the wrong numbers. */
        if (place == PT_NO_PLACE && entry->kind == PT_ENTRY_VISIT)
            return;
        if (place == PT_NO_PLACE || entry->kind == PT_ENTRY_PATH)
            continue;
        const PtState state = find_state(self, entry, place);
        if (entry->kind == PT_ENTRY_FRONTIER || get_node(self, state)->status != PT_ON_FRONTIER)
            queue(self, state, entry->g);
        if (entry->kind == PT_ENTRY_FRONTIER)
            continue;
        get_node(self, state)->status = PT_VISITED;
        self->current = state;
        self->run->result.expanded++;
        pt_trace_append(self->run->trace,
                        &(PtEvent){PT_EVENT_VISITED, .state = state, .parent = PT_NO_STATE,
                                   .edge = PT_NO_EDGE, .g = get_node(self, state)->g});
        if (!tells_frontier && !pt_problem_is_goal(self->run->problem, place))
            queue_neighbours(self);
    }
}

/* As far as its moves exist. */
static void take_path(Player *self, const PtLog *log, GArray *path)
{
    PT_EACH (const PtEntry, entry, log->entries) {
        if (entry->kind != PT_ENTRY_PATH)
            continue;
        const PtPlace place = pt_place_lookup_find(&self->lookup, entry->node);
        const PtWaypoint *last =
            path->len > 0 ? &g_array_index(path, PtWaypoint, path->len - 1) : NULL;
        const PtMove *move = last ? find_move(self, last->place, place) : NULL;
        if (place == PT_NO_PLACE || (last && !move))
            return;
        pt_path_append(path, self->states,
                       pt_states_enter(self->states, place, last ? last->keys : 0),
                       move ? move->edge : PT_NO_EDGE);
    }
}

static void finish(Player *self, const PtLog *log)
{
    PtResult *result = &self->run->result;
    const gboolean is_home =
        self->current != PT_NO_STATE &&
        pt_problem_is_goal(self->run->problem, pt_states_get(self->states, self->current).place);
    take_path(self, log, result->path);
    if (result->path->len == 0 && is_home) {
        for (PtState state = self->current; state != PT_NO_STATE;
             state = get_node(self, state)->parent)
            pt_path_append(result->path, self->states, state, get_node(self, state)->edge);
        pt_path_reverse(result->path);
    }
    const gboolean found =
        result->path->len > 0 &&
        g_array_index(result->path, PtWaypoint, 0).place == self->run->problem->start &&
        pt_problem_is_goal(self->run->problem,
                           g_array_index(result->path, PtWaypoint, result->path->len - 1).place);
    g_array_set_size(result->path, found ? result->path->len : 0);
    const PtOutcome otherwise =
        self->run->problem->goals->len > 0 ? PT_OUTCOME_NO_PATH : PT_OUTCOME_COMPLETE;
    result->outcome = found ? PT_OUTCOME_FOUND : otherwise;
    result->cost = pt_path_finish(result->path, self->states->space);
    pt_trace_append(self->run->trace,
                    &(PtEvent){PT_EVENT_FINISHED,
                               .state = found && is_home ? self->current : PT_NO_STATE,
                               .parent = PT_NO_STATE, .edge = PT_NO_EDGE});
}

PtRun *pt_run_new_played(const PtWorld *world, const PtQuery *query, const PtLog *log,
                         gboolean strict, PtCancel *cancel, GError **error)
{
    g_autoptr(PtProblem) wanted = pt_problem_new_for_world(world, query, error);
    g_auto(PtMarking) marking = {0};
    if (!wanted || !pt_verify(wanted, log, strict, cancel, &marking, error))
        return NULL;
    PtQuery own = *query;
    own.purpose = PT_PURPOSE_TEACHING;
    own.options = pt_search_options_as_played(&query->options);
    g_autoptr(PtProblem) problem = pt_problem_new(wanted->space, &own, error);
    if (!problem)
        return NULL;

    g_autoptr(PtRun) run = pt_run_new_blank(problem);
    g_autoptr(PtStates) states = pt_states_new(problem->space);
    g_autoptr(GArray) nodes = g_array_new(FALSE, TRUE, sizeof(Node));
    g_autofree PtMove *moves = g_new(PtMove, problem->space->max_moves);
    g_auto(PtPlaceLookup) lookup = pt_place_lookup_new(world, FALSE);
    Player player = {run, states, lookup, nodes, moves, PT_NO_STATE};
    pt_trace_restart(run->trace, states);
    play_events(&player, log);
    finish(&player, log);
    run->remark = (PtRemark){g_steal_pointer(&marking.message),
                             _(pt_mistake_names[marking.mistake].title),
                             marking.step,
                             marking.line,
                             marking.expected,
                             pt_place_lookup_find(&lookup, marking.got)};
    run->index = pt_index_new(run->trace, cancel);
    return pt_fail_if_cancelled(cancel, error) ? NULL : g_steal_pointer(&run);
}
