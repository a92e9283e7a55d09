#include "core/search/key-route.h"

#include "core/search/frontier.h"

#define MOST_LANDMARKS 250
#define NO_LANDMARK G_MAXUINT8

/* The cheapest way from one landmark to another that passes no third. Only its last move may be
 * locked. */
typedef struct {
    guint to;
    PtKeys lock;
    PtCost cost;
    PtPlace before; /* where that move sets out */
    PtEdgeId edge;
} Leg;

typedef struct {
    const PtProblem *problem;
    GArray *landmarks; /* PtPlace, the start first */
    guint8 *numbers;   /* by place, its landmark */
    GPtrArray *legs;   /* by landmark, an array of Leg; NULL until it is needed */
    PtSearchNode *nodes;
    GArray *reached; /* the places that have a node */
    PtFrontier *frontier;
    PtMove *moves;
} Router;

static void add_landmark(Router *self, PtPlace place)
{
    if (self->numbers[place] != NO_LANDMARK || self->landmarks->len > MOST_LANDMARKS)
        return;
    self->numbers[place] = (guint8)self->landmarks->len;
    g_array_append_val(self->landmarks, place);
}

static void find_landmarks(Router *self)
{
    const PtSpace *space = self->problem->space;
    memset(self->numbers, NO_LANDMARK, space->n_places);
    add_landmark(self, self->problem->start);
    PT_EACH_PLACE (goal, self->problem->open_goals)
        add_landmark(self, goal);
    for (PtPlace place = 0; place < space->n_places; place++) {
        const guint n_moves = space->klass->get_successors(space, place, self->moves);
        if (space->klass->get_keys_at(space, place))
            add_landmark(self, place);
        for (guint i = 0; i < n_moves; i++) {
            if (self->moves[i].lock)
                add_landmark(self, self->moves[i].other);
        }
    }
}

static void keep_if_cheapest(GArray *legs, Leg leg)
{
    PT_EACH (Leg, known, legs) {
        if (known->to == leg.to && known->lock == leg.lock) {
            *known = leg.cost < known->cost ? leg : *known;
            return;
        }
    }
    g_array_append_val(legs, leg);
}

static void reach(Router *self, PtPlace place, PtSearchNode node)
{
    if (self->nodes[place].status == PT_NODE_UNSEEN)
        g_array_append_val(self->reached, place);
    self->nodes[place] = node;
    pt_frontier_push(self->frontier, (PtHeapEntry){node.g, .state = place});
}

/* Dijkstra from a landmark, until it takes `last`, which may be PT_NO_PLACE. `legs` may be NULL. */
static void spread(Router *self, guint landmark, PtPlace last, GArray *legs)
{
    const PtSpace *space = self->problem->space;
    PT_EACH_PLACE (place, self->reached)
        self->nodes[place] = (PtSearchNode){0};
    g_array_set_size(self->reached, 0);
    pt_frontier_reset(self->frontier, pt_space_get_typical_cost(space));
    reach(self, g_array_index(self->landmarks, PtPlace, landmark),
          (PtSearchNode){0, PT_NODE_QUEUED, PT_NO_PLACE});
    for (const PtHeapEntry *lowest = NULL;
         (lowest = pt_frontier_peek(self->frontier, self->nodes)) && lowest->state != last;) {
        const PtPlace place = lowest->state;
        pt_frontier_pop(self->frontier, lowest);
        self->nodes[place].status = PT_NODE_VISITED;
        const guint n_moves = space->klass->get_successors(space, place, self->moves);
        for (const PtMove *move = self->moves; move < self->moves + n_moves; move++) {
            const PtCost g = self->nodes[place].g + move->cost;
            const PtSearchNode *known = &self->nodes[move->other];
            const guint to = self->numbers[move->other];
            if (to != NO_LANDMARK && legs)
                keep_if_cheapest(legs, (Leg){to, move->lock, g, place, move->edge});
            else if (to == NO_LANDMARK && (known->status == PT_NODE_UNSEEN || g < known->g))
                reach(self, move->other, (PtSearchNode){g, PT_NODE_QUEUED, place, move->edge});
        }
    }
}

static const GArray *get_legs(Router *self, guint landmark)
{
    if (!self->legs->pdata[landmark]) {
        self->legs->pdata[landmark] = pt_array_new(Leg);
        spread(self, landmark, PT_NO_PLACE, self->legs->pdata[landmark]);
    }
    return self->legs->pdata[landmark];
}

/* A state is its keys times the number of landmarks, plus its landmark. */
static PtState enter(const Router *self, guint landmark, PtKeys held)
{
    const PtSpace *space = self->problem->space;
    const PtPlace place = g_array_index(self->landmarks, PtPlace, landmark);
    return (held | space->klass->get_keys_at(space, place)) * self->landmarks->len + landmark;
}

/* Returns the state at a goal, or PT_NO_STATE. The `edge` of a state is the index of its leg. */
static PtState search(Router *self, PtSearchNode *states, PtCancel *cancel)
{
    const guint count = self->landmarks->len;
    g_autofree PtFrontier *frontier = g_new0(PtFrontier, 1);
    PtState found = PT_NO_STATE;
    pt_frontier_reset(frontier, pt_space_get_typical_cost(self->problem->space) * 64);
    states[enter(self, 0, 0)] = (PtSearchNode){0, PT_NODE_QUEUED, PT_NO_STATE};
    pt_frontier_push(frontier, (PtHeapEntry){.state = enter(self, 0, 0)});
    for (const PtHeapEntry *lowest = NULL;
         !pt_is_cancelled(cancel) && (lowest = pt_frontier_peek(frontier, states));) {
        const PtState state = lowest->state;
        const PtKeys held = (PtKeys)(state / count);
        pt_frontier_pop(frontier, lowest);
        states[state].status = PT_NODE_VISITED;
        if (pt_problem_is_goal(self->problem,
                               g_array_index(self->landmarks, PtPlace, state % count))) {
            found = state;
            break;
        }
        const GArray *legs = get_legs(self, state % count);
        for (guint i = 0; i < legs->len; i++) {
            const Leg *leg = &g_array_index(legs, Leg, i);
            const PtState next = enter(self, leg->to, held);
            const PtCost g = states[state].g + leg->cost;
            if ((leg->lock & ~held) ||
                (states[next].status != PT_NODE_UNSEEN && g >= states[next].g))
                continue;
            states[next] = (PtSearchNode){g, PT_NODE_QUEUED, state, i};
            pt_frontier_push(frontier, (PtHeapEntry){g, .state = next});
        }
    }
    pt_frontier_clear(frontier);
    return found;
}

static void write_path(Router *self, const PtSearchNode *states, PtState state, GArray *path)
{
    const guint count = self->landmarks->len;
    for (; states[state].parent != PT_NO_STATE; state = states[state].parent) {
        const PtState parent = states[state].parent;
        const Leg *leg = &g_array_index(get_legs(self, parent % count), Leg, states[state].edge);
        g_array_append_vals(path,
                            &(PtWaypoint){g_array_index(self->landmarks, PtPlace, leg->to),
                                          (PtKeys)(state / count), leg->edge},
                            1);
        spread(self, parent % count, leg->before, NULL);
        for (PtPlace place = leg->before; self->nodes[place].parent != PT_NO_PLACE;
             place = self->nodes[place].parent)
            g_array_append_vals(
                path, &(PtWaypoint){place, (PtKeys)(parent / count), self->nodes[place].edge}, 1);
    }
    g_array_append_vals(
        path, &(PtWaypoint){self->problem->start, (PtKeys)(state / count), PT_NO_EDGE}, 1);
    pt_path_reverse(path);
}

static void release_legs(gpointer legs)
{
    if (legs)
        g_array_unref(legs);
}

gboolean pt_find_key_route(const PtProblem *problem, PtCancel *cancel, PtResult *result)
{
    const PtSpace *space = problem->space;
    if (space->n_keys < PT_FEWEST_KEYS_TO_ROUTE || space->has_negative_costs ||
        problem->open_goals->len == 0 || pt_space_is_shut(space, problem->start))
        return FALSE;
    g_autoptr(GArray) landmarks = pt_places_new();
    g_autoptr(GArray) reached = pt_places_new();
    g_autoptr(GPtrArray) legs = g_ptr_array_new_with_free_func(release_legs);
    g_autofree guint8 *numbers = g_malloc(space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    Router self = {problem, landmarks, numbers, legs, .reached = reached, .moves = moves};
    find_landmarks(&self);
    const guint64 n_states = (guint64)landmarks->len << space->n_keys;
    if (landmarks->len > MOST_LANDMARKS || n_states > PT_MAX_KEYED_STATES ||
        !pt_memory_has_room(0, 2 * (n_states + space->n_places) * sizeof(PtSearchNode)))
        return FALSE;

    g_autofree PtSearchNode *states = g_new0(PtSearchNode, n_states);
    g_autofree PtSearchNode *nodes = g_new0(PtSearchNode, space->n_places);
    g_autofree PtFrontier *frontier = g_new0(PtFrontier, 1);
    self.nodes = nodes;
    self.frontier = frontier;
    g_ptr_array_set_size(legs, (int)landmarks->len);
    const PtState found = search(&self, states, cancel);
    const gboolean is_done = !pt_is_cancelled(cancel);
    if (is_done)
        *result = (PtResult){found != PT_NO_STATE ? PT_OUTCOME_FOUND : PT_OUTCOME_NO_PATH,
                             .path = pt_array_new(PtWaypoint)};
    if (is_done && found != PT_NO_STATE) {
        write_path(&self, states, found, result->path);
        result->cost = pt_path_finish(result->path, space);
    }
    pt_frontier_clear(frontier);
    return is_done;
}
