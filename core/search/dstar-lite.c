/* D* Lite (Koenig and Likhachev, 2002). It searches from the goals. A node has g, the cost that the
 * search settled on, and rhs, the best that its neighbours' g offer now; it is on the frontier
 * while the two differ. So after an edit only what the edit disturbed is taken again. Each search
 * ranks its frontier anew, which does away with the paper's key modifier. */
#include "core/search/engine.h"

#define NOT_QUEUED 0

typedef struct {
    PtCost g, rhs;
    PtPlace next; /* the neighbour that gives rhs */
    PtEdgeId edge;
    guint32 arrival; /* of its live entry in the heap, or NOT_QUEUED */
    gboolean ready;  /* otherwise all of this is still zero; see get_node() */
} Node;

typedef struct {
    Node *nodes;
    PtMove *inward, *outward;
    PtHeap frontier;
    guint32 arrivals;
} DstarLite;

/* A place that has become a wall inherits no cost. */
static PtCost get_inherited(const PtProblem *problem, PtPlace place)
{
    const PtCost g =
        problem->inherited ? g_array_index(problem->inherited, PtCost, place) : PT_COST_INFINITE;
    return g == PT_COST_INFINITE || pt_space_is_shut(problem->space, place) ? PT_COST_INFINITE : g;
}

static Node *get_node(const DstarLite *self, const PtProblem *problem, PtPlace place)
{
    Node *node = &self->nodes[place];
    if (!node->ready)
        *node = (Node){get_inherited(problem, place),
                       PT_COST_INFINITE,
                       PT_NO_PLACE,
                       PT_NO_EDGE,
                       NOT_QUEUED,
                       TRUE};
    return node;
}

static void emit(const PtSearchState *progress, PtEventKind kind, PtPlace place, const Node *node)
{
    const gboolean queues = pt_event_queues(kind);
    if (progress->trace)
        pt_trace_append(progress->trace, &(PtEvent){.kind = kind,
                                                    .side = PT_SIDE_BACKWARD,
                                                    .state = place,
                                                    .parent = queues ? node->next : PT_NO_STATE,
                                                    .edge = queues ? node->edge : PT_NO_EDGE,
                                                    .g = MIN(node->g, node->rhs),
                                                    .outdated = node->g < node->rhs});
}

static void find_rhs(DstarLite *self, const PtProblem *problem, PtPlace place)
{
    Node *node = get_node(self, problem, place);
    const gboolean is_goal = pt_problem_is_goal(problem, place);
    node->rhs = is_goal ? 0 : PT_COST_INFINITE;
    node->next = PT_NO_PLACE;
    node->edge = PT_NO_EDGE;
    const guint n_moves =
        is_goal ? 0 : problem->space->klass->get_successors(problem->space, place, self->outward);
    for (guint i = 0; i < n_moves; i++) {
        const PtMove *move = &self->outward[i];
        const Node *other = &self->nodes[move->other];
        const PtCost g = other->ready ? other->g : get_inherited(problem, move->other);
        if (g != PT_COST_INFINITE && move->other != place && g + move->cost < node->rhs)
            *node = (Node){node->g, g + move->cost, move->other, move->edge, node->arrival, TRUE};
    }
}

/* Call when a node's g or rhs has changed. */
static void requeue(DstarLite *self, const PtSearchState *progress, PtPlace place)
{
    Node *node = &self->nodes[place];
    const gboolean was_queued = node->arrival != NOT_QUEUED;
    node->arrival = node->g != node->rhs ? ++self->arrivals : NOT_QUEUED;
    if (node->arrival != NOT_QUEUED) {
        PtHeapEntry entry =
            pt_problem_rank(progress->problem, (PtKeyedPlace){place}, PT_SIDE_BACKWARD,
                            MIN(node->g, node->rhs), node->arrival);
        entry.state = place;
        pt_heap_push(&self->frontier, entry);
        emit(progress, was_queued ? PT_EVENT_IMPROVED : PT_EVENT_FRONTIER, place, node);
    } else if (was_queued) {
        emit(progress, PT_EVENT_DROPPED, place, node);
    }
}

static void check_once(DstarLite *self, const PtSearchState *progress, PtPlace place)
{
    if (self->nodes[place].ready)
        return;
    find_rhs(self, progress->problem, place);
    requeue(self, progress, place);
}

static void step(DstarLite *self, PtSearchState *progress, PtPlace place)
{
    const PtProblem *problem = progress->problem;
    Node *node = &self->nodes[place];
    const gboolean outdated = node->g < node->rhs;
    progress->steps++;
    emit(progress, PT_EVENT_VISITED, place, node);
    node->arrival = NOT_QUEUED;
    node->g = outdated ? PT_COST_INFINITE : node->rhs;
    requeue(self, progress, place);

    const guint n_moves =
        problem->space->klass->get_predecessors(problem->space, place, self->inward);
    for (guint i = 0; i < n_moves; i++) {
        const PtMove *move = &self->inward[i];
        Node *other = get_node(self, problem, move->other);
        const PtCost rhs = other->rhs;
        if (outdated && other->next == place)
            find_rhs(self, problem, move->other);
        else if (!outdated && node->g + move->cost < rhs)
            *other =
                (Node){other->g, node->g + move->cost, place, move->edge, other->arrival, TRUE};
        if (other->rhs != rhs)
            requeue(self, progress, move->other);
    }
}

static gboolean is_over(DstarLite *self, const PtProblem *problem)
{
    PtHeap *frontier = &self->frontier;
    while (frontier->length > 0 &&
           self->nodes[frontier->entries[0].state].arrival != frontier->entries[0].arrival)
        pt_heap_pop(frontier);
    const Node *start = get_node(self, problem, problem->start);
    if (frontier->length == 0)
        return TRUE;
    const PtHeapEntry *top = frontier->entries;
    return start->g == start->rhs &&
           (top->priority > start->g || (top->priority == start->g && top->tie >= start->g));
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    DstarLite *self = memory;
    const PtProblem *problem = progress->problem;
    while (!is_over(self, problem)) {
        if (progress->steps >= until)
            return;
        step(self, progress, pt_heap_pop(&self->frontier).state);
    }
    const gboolean found = self->nodes[problem->start].g != PT_COST_INFINITE;
    progress->outcome = found ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH;
    progress->reached = found ? problem->start : PT_NO_STATE;
}

static void clear(gpointer memory)
{
    DstarLite *self = memory;
    g_free(self->nodes);
    g_free(self->inward);
    g_free(self->outward);
    pt_heap_clear(&self->frontier);
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    DstarLite *self = memory;
    const PtProblem *problem = progress->problem;
    const PtSpace *space = problem->space;
    clear(self);
    *self = (DstarLite){g_new0(Node, space->n_places), g_new(PtMove, space->max_moves),
                        g_new(PtMove, space->max_moves)};
    PT_EACH_PLACE (place, problem->open_goals)
        check_once(self, progress, place);
    /* Nothing says what was edited, so every node that could have an rhs is checked. */
    for (PtPlace place = 0; problem->inherited && place < space->n_places; place++) {
        if (get_inherited(problem, place) == PT_COST_INFINITE)
            continue;
        check_once(self, progress, place);
        const guint n_moves = space->klass->get_predecessors(space, place, self->inward);
        for (guint i = 0; i < n_moves; i++)
            check_once(self, progress, self->inward[i].other);
    }
    advance(self, progress, 0);
    return TRUE;
}

static double write_path(gconstpointer memory, const PtSearchState *progress, GArray *path)
{
    const DstarLite *self = memory;
    pt_path_append(path, progress->states, progress->reached, PT_NO_EDGE);
    for (const Node *node = &self->nodes[progress->reached]; node->next != PT_NO_PLACE;
         node = &self->nodes[node->next]) {
        g_assert(path->len <= progress->problem->space->n_places);
        pt_path_append(path, progress->states, node->next, node->edge);
    }
    return pt_path_finish(path, progress->problem->space);
}

static char *doubt(const PtProblem *problem)
{
    return NULL;
}

static const PtEngine engine = {sizeof(DstarLite), start, advance, write_path, clear};

const PtAlgorithm pt_algorithm_dstar_lite = {
    .name = "dstar-lite",
    .title = "D* Lite",
    .summary = N_("Searches from the goal, and after an edit repairs only what changed"),
    .cannot = PT_FEATURE_KEYS | PT_FEATURE_ZERO_COSTS,
    .uses = PT_USES_HEURISTIC | PT_USES_NEIGHBOUR_ORDER,
    .order = PT_ORDER_LOWEST_KEY,
    .origin = PT_FROM_GOALS,
    .repairs = TRUE,
    .doubt = doubt,
    .engine = &engine,
};
