#include "core/agents/solvers.h"

#include "core/base/mix.h"

#define GUIDED_IDLE_STEPS 2
#define SPARE_MOVES 200000
#define GROUP_STEPS 50000
#define MOST_PAIRS 400
#define MOST_FOR_TRIOS 14

typedef struct State State;

struct State {
    const State *parent;
    guint64 hash;
    guint32 tick;
    guint32 clock; /* the tick, until every agent is released; then it no longer matters */
    guint n_tasks, n_away;
    /* LaCAM's low-level search: the next successor fixes the moves of the first `depth` agents, one
     * for each digit of `attempt`. */
    guint depth;
    guint64 attempt;
    guint16 *order; /* those away from their goals, longest first; then the rest */
    PtNode nodes[];
};

typedef struct {
    const PtMapfProblem *problem;
    guint16 *ranking; /* breaks ties in `order` */
    guint32 last_release;
    GHashTable *seen; /* owns the states */
    GPtrArray *stack;
    const State *best;   /* with the fewest away */
    guint64 least_to_go; /* of any state: the sum of the distances */
    guint idle_steps;    /* since that last fell */
} Search;

static guint hash_state(gconstpointer state)
{
    return (guint)((const State *)state)->hash;
}

static gboolean states_equal(gconstpointer a, gconstpointer b)
{
    const State *one = a;
    const State *other = b;
    return one->clock == other->clock &&
           memcmp(one->nodes, other->nodes, one->n_tasks * sizeof(PtNode)) == 0;
}

static gsize get_state_size(guint n_tasks)
{
    return sizeof(State) + n_tasks * (sizeof(PtNode) + sizeof(guint16));
}

static State *new_state(guint n_tasks)
{
    State *state = g_malloc(get_state_size(n_tasks));
    *state = (State){.n_tasks = n_tasks, .order = (guint16 *)(state->nodes + n_tasks)};
    return state;
}

static gboolean is_away(const PtAgentTask *task, PtNode node)
{
    return node == PT_AWAITED ||
           (node != PT_GONE && !pt_distance_table_is_goal(task->distances, node));
}

static void note_progress(Search *self, const State *state, guint n_away)
{
    guint64 to_go = 0;
    for (guint i = 0; i < n_away; i++) {
        const PtAgentTask *task = &self->problem->tasks[state->order[i]];
        const PtNode node = state->nodes[state->order[i]];
        to_go += pt_distance_table_get(task->distances, node == PT_AWAITED ? task->start : node);
    }
    self->idle_steps = to_go < self->least_to_go ? 0 : self->idle_steps;
    self->least_to_go = MIN(self->least_to_go, to_go);
}

/* Takes the configuration, and continues from it, or from an equal one that is known already. */
static void visit(Search *self, State *state, const State *parent)
{
    const PtAgentTask *tasks = self->problem->tasks;
    state->parent = parent;
    state->tick = parent ? parent->tick + 1 : 0;
    state->clock = MIN(state->tick, self->last_release);
    for (guint i = 0; i < state->n_tasks; i++)
        state->hash = state->hash * 0x100000001B3U + state->nodes[i];
    state->hash = pt_mix(state->hash, state->clock);
    State *known = g_hash_table_lookup(self->seen, state);
    g_ptr_array_add(self->stack, known ? known : state);
    if (known) {
        g_free(state);
        return;
    }
    const guint16 *before = parent ? parent->order : self->ranking;
    guint length = 0;
    for (guint i = 0; i < state->n_tasks; i++) {
        if (is_away(&tasks[before[i]], state->nodes[before[i]]))
            state->order[length++] = before[i];
    }
    note_progress(self, state, length);
    state->n_away = length;
    for (guint i = 0; i < state->n_tasks; i++) {
        if (!is_away(&tasks[self->ranking[i]], state->nodes[self->ranking[i]]))
            state->order[length++] = self->ranking[i];
    }
    g_hash_table_add(self->seen, state);
    if (!self->best || state->n_away <= self->best->n_away)
        self->best = state;
}

/* Fixes the moves of the state's next attempt. FALSE if one of them leads nowhere. */
static gboolean fix_moves(const Search *self, State *state, PtNode *to)
{
    const PtLinks *out = &self->problem->map->out;
    gboolean sound = TRUE;
    guint64 digits = state->attempt;
    gboolean is_last = TRUE;
    memset(to, 0xFF, state->n_tasks * sizeof *to);
    for (guint i = 0; i < state->depth; i++) {
        const guint index = state->order[i];
        const PtAgentTask *task = &self->problem->tasks[index];
        const PtNode here = state->nodes[index];
        guint n_moves = 0;
        if (here == PT_AWAITED)
            n_moves = state->clock + 1 >= task->release;
        else if (here == PT_GONE || (task->leaves && !is_away(task, here)))
            n_moves = 0;
        else
            n_moves = pt_links_count(out, here);
        const guint digit = (guint)(digits % (n_moves + 1));
        const guint move = (guint)((digit + (state->hash >> i % 48)) % (n_moves + 1));
        digits /= n_moves + 1;
        is_last &= digit == n_moves;
        if (move == n_moves)
            to[index] = here;
        else
            to[index] = here == PT_AWAITED ? task->start : pt_links_get(out, here)[move];
        sound &= to[index] >= PT_GONE ||
                 pt_distance_table_get(task->distances, to[index]) != PT_OUT_OF_REACH;
    }
    state->attempt = is_last ? 0 : state->attempt + 1;
    state->depth += is_last;
    return sound;
}

static GPtrArray *list_paths(const PtMapfProblem *problem, const State *end)
{
    g_autofree const State **states = g_new(const State *, end->tick + 1);
    for (const State *state = end; state; state = state->parent)
        states[state->tick] = state;
    GPtrArray *paths = pt_agent_paths_new(problem->n_tasks);
    for (guint i = 0; i < problem->n_tasks; i++) {
        guint32 first = 0;
        guint32 last = end->tick;
        while (states[first]->nodes[i] == PT_AWAITED)
            first++;
        while (last > first && (states[last]->nodes[i] == PT_GONE ||
                                states[last]->nodes[i] == states[last - 1]->nodes[i]))
            last--;
        PtAgentPath *path = paths->pdata[i] = pt_agent_path_new(first, last);
        for (guint32 tick = first; tick <= last; tick++)
            path->nodes[tick - first] = states[tick]->nodes[i];
    }
    return paths;
}

static int compare_longest_first(gconstpointer a, gconstpointer b, gpointer data)
{
    const PtAgentTask *tasks = data;
    return (int)pt_agent_task_get_least_cost(&tasks[*(const guint16 *)b]) -
           (int)pt_agent_task_get_least_cost(&tasks[*(const guint16 *)a]);
}

static PtCrowdOutcome explore(Search *self, guint64 most_steps)
{
    const guint n_tasks = self->problem->n_tasks;
    g_autoptr(PtPibt) pibt = pt_pibt_new(self->problem);
    for (guint64 step = 0; self->best->n_away > 0; step++) {
        if (self->stack->len == 0)
            return PT_CROWD_IMPOSSIBLE;
        if (step == most_steps)
            return PT_CROWD_GAVE_UP;
        if (step % 16 == 15 && pt_deadline_has_passed(&self->problem->deadline))
            return PT_CROWD_OUT_OF_TIME;
        if (g_hash_table_size(self->seen) * (get_state_size(n_tasks) + 48) +
                self->stack->len * sizeof(gpointer) >
            PT_CROWD_MEMORY)
            return PT_CROWD_OUT_OF_MEMORY;
        State *state = g_ptr_array_index(self->stack, self->stack->len - 1);
        if (state->depth > n_tasks) {
            g_ptr_array_set_size(self->stack, (int)self->stack->len - 1);
            continue;
        }
        /* Guides leave few ties to break at random, so they can keep agents in a cycle. */
        const gboolean guided =
            self->problem->tasks->guide && self->idle_steps++ < GUIDED_IDLE_STEPS;
        State *next = new_state(n_tasks);
        if (fix_moves(self, state, next->nodes) &&
            pt_pibt_step(pibt, state->clock, guided, state->nodes, state->order, next->nodes))
            visit(self, next, state);
        else
            g_free(next);
    }
    return PT_CROWD_SOLVED;
}

PtSolution pt_lacam_search(const PtMapfProblem *problem, guint64 most_steps)
{
    g_autofree guint16 *ranking = g_new(guint16, problem->n_tasks + 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_state, states_equal, g_free, NULL);
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    Search self = {problem, ranking, 0, seen, stack, NULL, G_MAXUINT64};
    State *first = new_state(problem->n_tasks);
    for (guint i = 0; i < problem->n_tasks; i++) {
        ranking[i] = (guint16)i;
        first->nodes[i] = problem->tasks[i].release > 0 ? PT_AWAITED : problem->tasks[i].start;
        self.last_release = MAX(self.last_release, problem->tasks[i].release);
    }
    g_qsort_with_data(ranking, (int)problem->n_tasks, sizeof *ranking, compare_longest_first,
                      (gpointer)problem->tasks);
    visit(&self, first, NULL);
    g_assert(self.best);
    PtSolution solution = pt_solution_new(explore(&self, most_steps), NULL);
    if (solution.outcome == PT_CROWD_SOLVED)
        solution.paths = list_paths(problem, self.best);
    for (guint i = 0; i < MIN(self.best->n_away, G_N_ELEMENTS(solution.culprits)); i++)
        solution.culprits[i] = self.best->order[i];
    return solution;
}

guint64 pt_lacam_get_usual_steps(const PtMapfProblem *problem)
{
    guint32 longest = 0;
    for (guint i = 0; i < problem->n_tasks; i++)
        longest = MAX(longest, pt_agent_task_get_least_cost(&problem->tasks[i]));
    return 4 * (guint64)(longest + problem->n_tasks) + SPARE_MOVES / (problem->n_tasks + 10);
}

static gboolean may_meet(const PtAgentTask *a, const PtAgentTask *b)
{
    return pt_distance_table_get(a->distances, b->start) != PT_OUT_OF_REACH ||
           pt_distance_table_get(b->distances, a->start) != PT_OUT_OF_REACH;
}

static gboolean are_proved_stuck(const PtMapfProblem *problem, const PtAgentTask *tasks,
                                 guint n_tasks)
{
    g_auto(PtSolution) few = pt_lacam_search(
        &(PtMapfProblem){problem->map, tasks, n_tasks, problem->seed, problem->deadline},
        GROUP_STEPS);
    return few.outcome == PT_CROWD_IMPOSSIBLE;
}

/* Looks for two or three agents that have no solution even alone, which proves that the whole
 * problem has none. Pairs with `suspect` are tried first. */
static PtSolution find_stuck_group(const PtMapfProblem *problem, guint suspect,
                                   PtCrowdOutcome otherwise)
{
    const PtAgentTask *tasks = problem->tasks;
    const guint n = problem->n_tasks;
    guint n_tried = 0;
    for (guint i = 0; i < n; i++) {
        for (guint k = i + 1; k < n && n_tried < MOST_PAIRS; k++) {
            const guint a = (suspect + i) % n;
            const guint b = (suspect + k) % n;
            if (!may_meet(&tasks[a], &tasks[b]) || pt_deadline_has_passed(&problem->deadline))
                continue;
            n_tried++;
            if (are_proved_stuck(problem, (PtAgentTask[]){tasks[a], tasks[b]}, 2))
                return (PtSolution){PT_CROWD_IMPOSSIBLE, NULL, {MIN(a, b), MAX(a, b)}};
        }
    }
    for (guint i = 0; otherwise != PT_CROWD_IMPOSSIBLE && n <= MOST_FOR_TRIOS && i < n * n * n;
         i++) {
        const guint a = i / n / n;
        const guint b = i / n % n;
        if (a < b && b < i % n &&
            are_proved_stuck(problem, (PtAgentTask[]){tasks[a], tasks[b], tasks[i % n]}, 3))
            otherwise = PT_CROWD_IMPOSSIBLE;
    }
    return pt_solution_new(otherwise, NULL);
}

PtSolution pt_lacam_probe(const PtMapfProblem *problem)
{
    const PtSolution whole = pt_lacam_search(problem, pt_lacam_get_usual_steps(problem));
    return whole.outcome == PT_CROWD_GAVE_UP || whole.outcome == PT_CROWD_IMPOSSIBLE
               ? find_stuck_group(problem, whole.culprits[0], whole.outcome)
               : whole;
}
