/* Dijkstra and A* specialised for square grids of one terrain, with the same events as
 * best-first.c. On such a grid a move raises f by one of a few amounts, and f never falls. So there
 * is one FIFO queue for each amount, and each stays sorted by itself. The states with the lowest f
 * are gathered, sorted once by g and used as a stack. A move that leaves f unchanged gives a larger
 * g than any on the stack, so it belongs on top. */
#include <stdlib.h>

#include "core/search/engine.h"
#include "core/world/grid/grid-space.h"

#define N_FIFOS 6
#define STACK 0   /* the queue of moves that leave f unchanged */
#define BATCH 256 /* steps for which room is made at once */
#define ROOM (BATCH * PT_N_DIRECTIONS + 1)

/* A label is g in grains, a bit for "queued", and the index of the move that led there. */
#define G_SHIFT PT_RECORD_SHIFT
#define LABEL_FLAGS ((1U << G_SHIFT) - 1)
#define QUEUED 8U
#define MOVE_MASK 7U
#define UNSEEN G_MAXUINT32
#define LARGEST_F (PT_RECORD_MAX_VALUE - 8 * PT_DIAGONAL_LENGTH)

/* How a move changes the estimate depends only on the signs of the offsets to the goal and on
 * how near to a diagonal they are. */
#define N_SECTORS (3 * 3 * 5)

typedef struct {
    guint32 key; /* f in a FIFO; the label while being sorted */
    PtPlace place;
} Entry;

typedef struct {
    Entry *head, *base, *end;
    guint32 rise;
} Fifo;

/* All that queueing a neighbour needs, for one move in one sector. */
typedef struct {
    gint32 stride;
    guint32 label; /* added to g */
    guint32 rise;
    guint32 fifo;
} Push;

typedef struct {
    const PtGridSpace *space;
    PtPlace goal;
    int column_terms[PT_MAX_GRID_SIDE]; /* see get_sector() */
    int row_terms[PT_MAX_GRID_SIDE];
    guint64 row_reciprocal;
    guint32 f;

    /* By index in the neighbour order. Unused indices stay put, so they never improve anything. */
    int strides[PT_N_DIRECTIONS];
    guint32 costs[PT_N_DIRECTIONS]; /* shifted like a label */
    guint8 exits_in_order[256];
    Push pushes[N_SECTORS][PT_N_DIRECTIONS];
    gboolean stack_needs_sorting;

    guint n_fifos;
    Fifo fifos[N_FIFOS]; /* after STACK, from the largest rise down: the order of arrival */
    Entry *tails[N_FIFOS];
    guint32 rises[N_FIFOS];

    guint32 *label_block;
    guint32 *labels; /* by place, with a margin so that neighbours off the map can be read */
    gsize n_labels;
    PtPlace lowest, highest; /* the places visited, between which labels must be wiped */
    PtRecord unlogged[ROOM + BATCH];
} OpenGrid;

static int get_column_term(int dx)
{
    return abs(dx) * 256 + ((dx > 0) - (dx < 0) + 1) * 15;
}

static int get_row_term(int dy)
{
    return -abs(dy) * 256 + ((dy > 0) - (dy < 0) + 1) * 5 + 2;
}

/* The two terms add up to the signs in the low byte and |dx| - |dy| above it. */
static inline int get_sector(int terms)
{
    return (terms & 255) + CLAMP(terms >> 8, -2, 2);
}

static gboolean is_suited(const PtProblem *problem, const PtGridSpace *space)
{
    const PtSearchOptions *options = &problem->options;
    const PtHeuristic heuristic = problem->estimate.heuristic;
    return space && space->uniform && !pt_grid_is_staggered(space->grid) &&
           problem->open_goals->len <= 1 && options->ties == PT_TIES_LARGER_G &&
           options->goal_test == PT_GOAL_TEST_EXPAND && !options->tree_search &&
           problem->estimate.consistent &&
           (heuristic == PT_HEURISTIC_ZERO ||
            (options->weight == 1 && heuristic != PT_HEURISTIC_EUCLIDEAN &&
             heuristic != PT_HEURISTIC_HEX));
}

/* The estimate in grains at an offset from the goal, or -1 if it is not a whole number of them. */
static gint64 estimate_at(const OpenGrid *self, const PtProblem *problem, PtCell offset)
{
    const PtEstimate *estimate = &problem->estimate;
    if (estimate->heuristic == PT_HEURISTIC_ZERO)
        return 0;
    const double distance = pt_grid_space_measure(
        self->space, pt_heuristic_get_metric(estimate->heuristic), offset, (PtCell){0, 0});
    const PtCost h = (PtCost)(distance * estimate->factor + 0.5);
    return h % problem->space->grain == 0 ? h / problem->space->grain : -1;
}

static void plan_moves(OpenGrid *self)
{
    const PtGridSpace *space = self->space;
    memset(self->strides, 0, sizeof self->strides);
    memset(self->costs, 0, sizeof self->costs);
    memset(self->exits_in_order, 0, sizeof self->exits_in_order);
    for (guint i = 0; i < space->order.length; i++) {
        const guint direction = space->order.directions[0][i];
        self->strides[i] = space->strides[direction];
        self->costs[i] =
            (guint32)(space->lengths[direction] * space->least_weight / space->space.grain)
            << G_SHIFT;
        for (guint exits = 0; exits < 256; exits++)
            self->exits_in_order[exits] |= ((exits >> direction) & 1) << i;
    }
}

static int compare_descending(const void *a, const void *b)
{
    return (int)*(const guint32 *)b - (int)*(const guint32 *)a;
}

static guint find_fifo(const OpenGrid *self, guint32 rise)
{
    guint fifo = 0;
    while (fifo < self->n_fifos && self->rises[fifo] != rise)
        fifo++;
    return fifo;
}

/* Asks the real estimate, around the goal, how much each move raises f in each sector. */
static gboolean plan_fifos(OpenGrid *self, const PtProblem *problem)
{
    const PtCompassOrder *order = &self->space->order;
    guint32 rises[N_SECTORS][PT_N_DIRECTIONS] = {{0}};
    self->n_fifos = 1;
    self->stack_needs_sorting = FALSE;
    for (int at = 0; at < 7 * 7; at++) {
        const PtCell offset = {at % 7 - 3, at / 7 - 3};
        const gint64 h = estimate_at(self, problem, offset);
        const int sector = get_sector(get_column_term(offset.x) + get_row_term(offset.y));
        guint32 last_stacked_cost = 0;
        for (guint i = 0; i < order->length; i++) {
            const PtCell move = pt_direction_offsets[order->directions[0][i]];
            const gint64 next_h =
                estimate_at(self, problem, (PtCell){offset.x + move.x, offset.y + move.y});
            const guint32 rise = (guint32)((self->costs[i] >> G_SHIFT) + next_h - h);
            const guint fifo = find_fifo(self, rise);
            if (h < 0 || next_h < 0 || fifo == N_FIFOS)
                return FALSE;
            self->rises[fifo] = rises[sector][i] = rise;
            self->n_fifos = MAX(self->n_fifos, fifo + 1);
            if (fifo == STACK) {
                self->stack_needs_sorting |= self->costs[i] <= last_stacked_cost;
                last_stacked_cost = self->costs[i];
            }
        }
    }
    qsort(self->rises + 1, self->n_fifos - 1, sizeof self->rises[0], compare_descending);
    for (int sector = 0; sector < N_SECTORS; sector++) {
        for (guint i = 0; i < order->length; i++)
            self->pushes[sector][i] = (Push){self->strides[i], self->costs[i] | QUEUED | i,
                                             rises[sector][i], find_fifo(self, rises[sector][i])};
    }
    return TRUE;
}

static void make_room(OpenGrid *self, guint index, gsize room)
{
    Fifo *fifo = &self->fifos[index];
    if ((gsize)(fifo->end - self->tails[index]) >= room)
        return;
    const gsize length = self->tails[index] - fifo->head;
    const gsize capacity = 2 * (length + room);
    if (length > 0)
        memmove(fifo->base, fifo->head, length * sizeof(Entry));
    if ((gsize)(fifo->end - fifo->base) < capacity) {
        fifo->base = g_renew(Entry, fifo->base, capacity);
        fifo->end = fifo->base + capacity;
    }
    fifo->head = fifo->base;
    self->tails[index] = fifo->base + length;
}

static void wipe_labels(OpenGrid *self)
{
    const gsize margin = (gsize)self->space->grid->width + 1;
    const gsize n_labels = self->space->space.n_places + 2 * margin;
    if (n_labels != self->n_labels || self->labels != self->label_block + margin) {
        g_free(self->label_block);
        self->label_block = g_new(guint32, n_labels);
        self->labels = self->label_block + margin;
        self->n_labels = n_labels;
        self->lowest = 0;
        self->highest = self->space->space.n_places - 1;
    }
    memset(self->label_block + self->lowest, 0xFF,
           (self->highest - self->lowest + 1 + 2 * margin) * sizeof(guint32));
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    OpenGrid *self = memory;
    const PtProblem *problem = progress->problem;
    self->space = pt_space_as_grid(problem->space);
    if (!is_suited(problem, self->space))
        return FALSE;
    plan_moves(self);
    if (!plan_fifos(self, problem))
        return FALSE;

    const PtGrid *grid = self->space->grid;
    self->goal =
        problem->open_goals->len > 0 ? g_array_index(problem->open_goals, PtPlace, 0) : PT_NO_PLACE;
    const PtCell goal = pt_grid_get_cell(grid, self->goal == PT_NO_PLACE ? 0 : self->goal);
    for (int x = 0; x < grid->width; x++)
        self->column_terms[x] = get_column_term(x - goal.x);
    for (int y = 0; y < grid->height; y++)
        self->row_terms[y] = get_row_term(y - goal.y);
    self->row_reciprocal = (G_GUINT64_CONSTANT(1) << 40) / (guint)grid->width + 1;
    self->f = (guint32)(pt_problem_estimate(problem, problem->start) / problem->space->grain);
    wipe_labels(self);
    for (guint i = 0; i < N_FIFOS; i++)
        self->tails[i] = self->fifos[i].head = self->fifos[i].base;
    make_room(self, STACK, 1);
    *self->tails[STACK]++ = (Entry){self->f, problem->start};
    self->labels[problem->start] = QUEUED;
    self->lowest = self->highest = problem->start;
    if (progress->trace)
        pt_trace_append(
            progress->trace,
            &(PtEvent){.kind = PT_EVENT_FRONTIER, .state = problem->start, .parent = PT_NO_STATE});
    return TRUE;
}

/* Ascending by key; among equals the later entry comes first, so the earlier is taken first. */
static inline void insertion_sort(Entry *entries, gsize length)
{
    for (gsize i = 1; i < length; i++) {
        const Entry entry = entries[i];
        gsize hole = i;
        for (; hole > 0 && entries[hole - 1].key >= entry.key; hole--)
            entries[hole] = entries[hole - 1];
        entries[hole] = entry;
    }
}

static void merge_sort(Entry *entries, Entry *scratch, gsize length)
{
    if (length <= 12) {
        insertion_sort(entries, length);
        return;
    }
    const gsize half = length / 2;
    merge_sort(entries, scratch, half);
    merge_sort(entries + half, scratch, length - half);
    memcpy(scratch, entries, half * sizeof(Entry));
    const Entry *early = scratch;
    const Entry *late = entries + half;
    Entry *out = entries;
    while (early < scratch + half && late < entries + length) {
        const gboolean take_late = late->key <= early->key;
        *out++ = *(take_late ? late : early);
        late += take_late;
        early += !take_late;
    }
    memcpy(out, early, (scratch + half - early) * sizeof(Entry));
}

/* Moves the states with the next f onto the empty stack. FALSE when the queues are empty too. */
static inline gboolean refill_stack(OpenGrid *self)
{
    const guint32 *labels = self->labels;
    Entry *const bottom = self->tails[STACK];
    Entry *top = bottom;
    while (top == bottom) {
        guint32 heads[N_FIFOS];
        guint32 f = UNSEEN;
        for (guint i = 1; i < N_FIFOS; i++) {
            self->tails[i]->key = UNSEEN;
            heads[i] = self->fifos[i].head->key;
            f = MIN(f, heads[i]);
        }
        if (f == UNSEEN)
            return FALSE;
        self->f = f;
        guint due = 0;
        for (guint i = 1; i < N_FIFOS; i++)
            due |= (guint)(heads[i] == f) << i;
        for (; due; due &= due - 1) {
            Fifo *fifo = &self->fifos[__builtin_ctz(due)];
            Entry *entry = fifo->head;
            do {
                /* An improved state had a lower f, so it has been visited by now. */
                const guint32 label = labels[entry->place];
                *top = (Entry){label >> G_SHIFT, entry->place};
                top += (label & QUEUED) != 0;
            } while ((++entry)->key == f);
            fifo->head = entry;
        }
    }
    if (top - bottom > 1)
        merge_sort(bottom, top, top - bottom);
    self->tails[STACK] = top;
    return TRUE;
}

static void sort_fresh_entries(const OpenGrid *self, Entry *first, Entry *end)
{
    for (Entry *entry = first; entry < end; entry++)
        entry->key = self->labels[entry->place] >> G_SHIFT;
    insertion_sort(first, end - first);
}

static inline void run_batch(OpenGrid *self, PtSearchState *progress, guint n_steps)
{
    guint32 *labels = self->labels;
    const guint8 *exits = self->space->exits;
    const int width = self->space->grid->width;
    PtRecord *record =
        progress->trace ? pt_trace_reserve(progress->trace, ROOM + BATCH) : self->unlogged;
    PtPlace place = progress->trace ? progress->trace->current : 0;
    guint step = 0;
    for (;;) {
        if (self->tails[STACK] == self->fifos[STACK].base) {
            if (!refill_stack(self)) {
                progress->outcome = PT_OUTCOME_NO_PATH;
                break;
            }
            if (G_UNLIKELY(self->f > LARGEST_F)) {
                progress->outgrown = TRUE;
                break;
            }
        }
        if (step == n_steps)
            break;
        step++;
        Entry *fresh = --self->tails[STACK];
        place = fresh->place;
        const guint32 g = labels[place] & ~LABEL_FLAGS;
        labels[place] &= ~QUEUED;
        *record++ = (PtRecord){place, g | PT_EVENT_VISITED};
        self->lowest = MIN(self->lowest, place);
        self->highest = MAX(self->highest, place);
        if (G_UNLIKELY(place == self->goal)) {
            progress->outcome = PT_OUTCOME_FOUND;
            progress->reached = place;
            break;
        }

        guint32 *here = labels + place;
        guint improved = 0;
        for (guint i = PT_N_DIRECTIONS; i-- > 0;)
            improved = 2 * improved + ((g | LABEL_FLAGS) + self->costs[i] < here[self->strides[i]]);
        improved &= self->exits_in_order[exits[place]];

        const int y = (int)((place * self->row_reciprocal) >> 40);
        const int x = (int)place - y * width;
        const Push *pushes = self->pushes[get_sector(self->column_terms[x] + self->row_terms[y])];
        for (; improved; improved &= improved - 1) {
            const Push push = pushes[__builtin_ctz(improved)];
            const PtPlace next = place + push.stride;
            const guint32 label = g + push.label;
            *record++ = (PtRecord){next, (label & ~LABEL_FLAGS) | (labels[next] != UNSEEN)};
            labels[next] = label;
            *self->tails[push.fifo]++ = (Entry){self->f + push.rise, next};
        }
        if (self->stack_needs_sorting)
            sort_fresh_entries(self, fresh, self->tails[STACK]);
    }
    progress->steps += step;
    if (progress->trace)
        pt_trace_commit(progress->trace, record, place);
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    OpenGrid *self = memory;
    while (progress->outcome == PT_OUTCOME_RUNNING && !progress->outgrown &&
           progress->steps < until) {
        /* The stack may have to take all that is queued, and as much again to sort it in. */
        gsize queued = ROOM;
        for (guint i = 1; i < N_FIFOS; i++) {
            make_room(self, i, ROOM);
            queued += self->tails[i] - self->fifos[i].head;
        }
        make_room(self, STACK, 2 * queued);
        run_batch(self, progress, (guint)MIN(BATCH, until - progress->steps));
    }
}

static double write_path(gconstpointer memory, const PtSearchState *progress, GArray *path)
{
    const OpenGrid *self = memory;
    PtPlace place = progress->reached;
    while (place != progress->problem->start) {
        const guint i = self->labels[place] & MOVE_MASK;
        const PtPlace parent = place - self->strides[i];
        pt_path_append(path, progress->states, place,
                       pt_grid_edge_id(parent, self->space->order.directions[0][i]));
        place = parent;
    }
    pt_path_append(path, progress->states, place, PT_NO_EDGE);
    pt_path_reverse(path);
    return pt_path_finish(path, &self->space->space);
}

static void clear(gpointer memory)
{
    OpenGrid *self = memory;
    for (guint i = 0; i < N_FIFOS; i++)
        g_free(self->fifos[i].base);
    g_free(self->label_block);
}

const PtEngine pt_engine_open_grid = {sizeof(OpenGrid), start, advance, write_path, clear};
