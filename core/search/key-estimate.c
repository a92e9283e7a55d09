#include "core/search/key-estimate.h"

#include "core/search/frontier.h"

#define MOST_GATES 250
#define NO_LANDMARK G_MAXUINT8
/* Sets of keys times pairs of landmarks. It takes about a third of a second. */
#define MOST_WORK 400e6
#define CELLS_A_STEP 24 /* that a gate's search covers in twice the time of a step with keys */

/* The moves into a landmark that need the same keys. No other move is locked. */
typedef struct {
    guint landmark;
    PtKeys lock;
    /* By place: one more than the cost through this gate, past no other landmark; or 0. */
    PtCost *costs;
} Gate;

typedef struct {
    PtPlace place;
    PtKeys keys;
    gboolean is_goal;
} Landmark;

struct PtKeyEstimate {
    const PtSpace *space;
    GArray *landmarks, *gates;
    guint8 *numbers;  /* by place, its landmark */
    PtCost *to_goals; /* by the keys held on arrival, and then by landmark */
};

static void clear_gate(gpointer gate)
{
    g_free(((Gate *)gate)->costs);
}

void pt_key_estimate_free(PtKeyEstimate *self)
{
    g_array_unref(self->landmarks);
    g_array_unref(self->gates);
    g_free(self->numbers);
    g_free(self->to_goals);
    g_free(self);
}

static Landmark *get_landmark(const PtKeyEstimate *self, guint number)
{
    return &g_array_index(self->landmarks, Landmark, number);
}

static void add_gate(PtKeyEstimate *self, guint landmark, PtKeys lock)
{
    PT_EACH (const Gate, gate, self->gates) {
        if (gate->landmark == landmark && gate->lock == lock)
            return;
    }
    g_array_append_val(self->gates, ((Gate){landmark, lock}));
}

/* FALSE if there are too many. */
static gboolean find_landmarks(PtKeyEstimate *self, const PtSpace *space, const GArray *goals,
                               PtMove *moves)
{
    memset(self->numbers, NO_LANDMARK, space->n_places);
    PT_EACH_PLACE (goal, goals)
        self->numbers[goal] = 0;
    for (PtPlace place = 0; place < space->n_places; place++) {
        const Landmark landmark = {place, space->klass->get_keys_at(space, place),
                                   self->numbers[place] != NO_LANDMARK};
        const guint n_moves = space->klass->get_predecessors(space, place, moves);
        PtKeys locks = 0;
        for (guint i = 0; i < n_moves; i++)
            locks |= moves[i].lock;
        if (!landmark.keys && !landmark.is_goal && !locks)
            continue;
        for (guint i = 0; i < n_moves; i++)
            add_gate(self, self->landmarks->len, moves[i].lock);
        self->numbers[place] = (guint8)self->landmarks->len;
        g_array_append_val(self->landmarks, landmark);
        if (MAX(self->gates->len, self->landmarks->len) > MOST_GATES)
            return FALSE;
    }
    return TRUE;
}

/* Dijkstra's algorithm, backwards. It leaves `nodes` as it found them, all unseen. */
static void measure_gate(const PtKeyEstimate *self, const PtSpace *space, Gate *gate,
                         PtSearchNode *nodes, PtFrontier *frontier, PtMove *moves, PtCancel *cancel)
{
    gate->costs = g_new0(PtCost, space->n_places);
    pt_frontier_reset(frontier, pt_space_get_typical_cost(space));
    PtHeapEntry taken = {.state = get_landmark(self, gate->landmark)->place};
    for (gboolean is_first = TRUE;; is_first = FALSE) {
        const guint n_moves = is_first || self->numbers[taken.state] == NO_LANDMARK
                                  ? space->klass->get_predecessors(space, taken.state, moves)
                                  : 0;
        for (const PtMove *move = moves; move < moves + n_moves; move++) {
            PtCost *known = &gate->costs[move->other];
            const PtCost cost = taken.priority + move->cost;
            if ((is_first && move->lock != gate->lock) || (*known > 0 && cost + 1 >= *known))
                continue;
            *known = cost + 1;
            nodes[move->other].status = PT_NODE_QUEUED;
            pt_frontier_push(frontier, (PtHeapEntry){cost, .state = move->other});
        }
        const PtHeapEntry *lowest = pt_frontier_peek(frontier, nodes);
        if (!lowest || pt_is_cancelled(cancel))
            return;
        taken = *lowest;
        pt_frontier_pop(frontier, lowest);
        nodes[taken.state].status = PT_NODE_UNSEEN;
    }
}

static PtCost *get_row(const PtKeyEstimate *self, guint keys)
{
    return self->to_goals + (gsize)keys * self->landmarks->len;
}

/* From a landmark to a gate. */
typedef struct {
    guint from, to;
    PtKeys lock;
    PtCost cost;
} Leg;

static GArray *list_legs(const PtKeyEstimate *self)
{
    GArray *legs = pt_array_new(Leg);
    PT_EACH (const Gate, gate, self->gates) {
        for (guint from = 0; from < self->landmarks->len; from++) {
            const PtCost cost = gate->costs[get_landmark(self, from)->place];
            if (cost > 0 && from != gate->landmark)
                g_array_append_val(legs, ((Leg){from, gate->landmark, gate->lock, cost - 1}));
        }
    }
    return legs;
}

/* Dijkstra's algorithm among the landmarks. The rows of more keys must be known. `firsts` says
 * where the legs to each landmark begin. */
static void fill_row(const PtKeyEstimate *self, guint keys, const Leg *legs, const guint *firsts)
{
    PtCost *row = get_row(self, keys);
    guint8 waiting[MOST_GATES];
    guint n_waiting = self->landmarks->len;
    gboolean is_known[MOST_GATES];
    for (guint i = 0; i < n_waiting; i++) {
        const Landmark *landmark = get_landmark(self, i);
        is_known[i] = landmark->is_goal || (landmark->keys & ~keys);
        row[i] = landmark->is_goal ? 0 : PT_COST_INFINITE;
        if (landmark->keys & ~keys)
            row[i] = get_row(self, keys | landmark->keys)[i];
        waiting[i] = (guint8)i;
    }
    while (n_waiting > 0) {
        guint lowest = 0;
        for (guint i = 1; i < n_waiting; i++)
            lowest = row[waiting[i]] < row[waiting[lowest]] ? i : lowest;
        const guint to = waiting[lowest];
        if (row[to] == PT_COST_INFINITE)
            return;
        waiting[lowest] = waiting[--n_waiting];
        for (const Leg *leg = legs + firsts[to]; leg < legs + firsts[to + 1]; leg++) {
            if (!(leg->lock & ~keys) && !is_known[leg->from])
                row[leg->from] = MIN(row[leg->from], row[to] + leg->cost);
        }
    }
}

static void fill_rows(PtKeyEstimate *self, guint n_keys)
{
    g_autoptr(GArray) legs = list_legs(self);
    guint firsts[MOST_GATES + 1] = {0};
    PT_EACH (const Leg, leg, legs)
        firsts[leg->to + 1]++;
    for (guint i = 0; i < self->landmarks->len; i++)
        firsts[i + 1] += firsts[i];
    self->to_goals = g_new(PtCost, (gsize)self->landmarks->len << n_keys);
    for (guint keys = 1U << n_keys; keys-- > 0;)
        fill_row(self, keys, (const Leg *)legs->data, firsts);
}

PtKeyEstimate *pt_key_estimate_new(const PtSpace *space, const GArray *goals)
{
    PtKeyEstimate *self = pt_new(PtKeyEstimate, space, pt_array_new(Landmark), pt_array_new(Gate),
                                 g_malloc(space->n_places));
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_array_set_clear_func(self->gates, clear_gate);
    if (!find_landmarks(self, space, goals, moves) ||
        ldexp(self->landmarks->len * self->landmarks->len, (int)space->n_keys) > MOST_WORK)
        g_clear_pointer(&self, pt_key_estimate_free);
    return self;
}

guint64 pt_key_estimate_get_worth(const PtKeyEstimate *self)
{
    return (guint64)self->gates->len * self->space->n_places / CELLS_A_STEP;
}

gboolean pt_key_estimate_fill(PtKeyEstimate *self, PtCancel *cancel)
{
    const PtSpace *space = self->space;
    const guint64 n_costs = ((guint64)self->landmarks->len << space->n_keys) +
                            (self->gates->len + 2) * (guint64)space->n_places;
    if (!pt_memory_has_room(0, n_costs * sizeof(PtCost)))
        return FALSE;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    g_autofree PtSearchNode *nodes = g_new0(PtSearchNode, space->n_places);
    g_autofree PtFrontier *frontier = g_new0(PtFrontier, 1);
    PT_EACH (Gate, gate, self->gates)
        measure_gate(self, space, gate, nodes, frontier, moves, cancel);
    pt_frontier_clear(frontier);
    if (pt_is_cancelled(cancel))
        return FALSE;
    fill_rows(self, space->n_keys);
    return TRUE;
}

PtCost pt_key_estimate_get(const PtKeyEstimate *self, PtKeyedPlace at)
{
    const PtCost *row = get_row(self, at.keys);
    if (self->numbers[at.place] != NO_LANDMARK)
        return row[self->numbers[at.place]];
    PtCost least = PT_COST_INFINITE;
    PT_EACH (const Gate, gate, self->gates) {
        if (gate->costs[at.place] > 0 && !(gate->lock & ~at.keys) &&
            row[gate->landmark] != PT_COST_INFINITE)
            least = MIN(least, gate->costs[at.place] - 1 + row[gate->landmark]);
    }
    return least;
}
