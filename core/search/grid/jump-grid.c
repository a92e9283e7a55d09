/* Jump point search specialised for its usual settings and the usual eight moves, with the same
 * events as jps.c: costs in 32 bits, the choice of scans from a table, made a quadrant at a time,
 * and a bucket queue. */
#include "core/search/engine.h"
#include "core/search/grid/bucket-queue.h"
#include "core/search/grid/quadrant.h"
#include "core/world/grid/grid-space.h"

#include <stdlib.h>

#define BATCH 64 /* steps for which room is made at once */
#define ROOM (BATCH * (PT_N_DIRECTIONS + 1))
#define LARGEST_F (PT_RECORD_MAX_VALUE - 2 * PT_MAX_GRID_SIDE * PT_DIAGONAL_LENGTH)
#define N_SURROUNDINGS 512
#define SLOTS_PER_NODE 8
#define NO_NODE 0
#define KNOWN 16U

typedef struct {
    guint8 directions; /* pt_jump_choose_directions() */
    guint8 quadrants;  /* that have them all, and KNOWN */
} Scans;

typedef struct {
    guint32 cell; /* the row, then the column, in 16 bits each */
    guint32 g;
    guint32 parent; /* a node */
    Scans scans;
    guint8 direction; /* of the jump that led here */
    guint8 visited;
} Node;

typedef struct {
    const PtGridSpace *space;
    PtJumper jumper;
    PtCell goal;
    PtQuadrant quadrants[4];
    /* Jump points are so few that a hash table of them stays in the cache; an array would not. */
    Node *nodes; /* from 1 */
    guint32 n_nodes, capacity;
    guint32 *slots; /* by open addressing: a node plus `stale`, up to which a slot is empty */
    guint32 stale;
    guint slot_bits;
    guint32 goal_node;
    /* An entry is f, then h, which ranks the larger g first; then its arrival and its node. */
    PtBucketQueue frontier;
    guint64 arrivals;
    PtRecord *record;                                 /* the next to write */
    Scans scans[PT_N_DIRECTIONS + 1][N_SURROUNDINGS]; /* by arrival; most are never needed */
    PtRecord unlogged[ROOM];
} JumpGrid;

static Scans choose_scans(guint arrival, guint around)
{
    const guint possible = pt_jump_choose_directions(PT_MOVES_8, PT_NO_DIRECTION, around);
    Scans scans = {(guint8)pt_jump_choose_directions(PT_MOVES_8, arrival, around), KNOWN};
    guint wanted = scans.directions;
    /* Directions in which no scan is wasted are tried first. */
    for (guint i = 0; i < 8; i++) {
        const guint offered = possible & (1U << i % 4 | 1U << (i + 1) % 4 | 16U << i % 4);
        if ((offered & wanted) && (i >= 4 || !(offered & ~scans.directions))) {
            scans.quadrants |= 1U << i % 4;
            wanted &= ~offered;
        }
    }
    return scans;
}

static inline guint32 estimate(const JumpGrid *self, PtCell cell)
{
    const guint32 dx = abs(cell.x - self->goal.x);
    const guint32 dy = abs(cell.y - self->goal.y);
    return PT_STRAIGHT_LENGTH * MAX(dx, dy) +
           (PT_DIAGONAL_LENGTH - PT_STRAIGHT_LENGTH) * MIN(dx, dy);
}

static inline PtCell unpack(guint32 cell)
{
    return (PtCell){(int)(cell & 0xFFFF), (int)(cell >> 16)};
}

static inline PtPlace get_place(const JumpGrid *self, PtCell cell)
{
    return cell.y * self->space->strides[PT_SOUTH] + cell.x;
}

static inline guint32 read_slot(const JumpGrid *self, const guint32 *slot)
{
    return MAX(*slot, self->stale) - self->stale;
}

static inline guint32 *find_slot(const JumpGrid *self, guint32 cell)
{
    guint32 i = cell * 0x9E3779B1U >> (32 - self->slot_bits);
    /* So that an empty slot matches too, and only a rare collision makes a branch. */
    self->nodes[NO_NODE].cell = cell;
    while (G_UNLIKELY(self->nodes[read_slot(self, &self->slots[i])].cell != cell))
        i = (i + 1) & ((1U << self->slot_bits) - 1);
    return &self->slots[i];
}

static void make_room(JumpGrid *self)
{
    pt_bucket_queue_reserve(&self->frontier, ROOM);
    if (self->n_nodes + ROOM < self->capacity)
        return;
    self->slot_bits = g_bit_storage((gulong)(self->n_nodes + ROOM) * SLOTS_PER_NODE);
    self->capacity = (1U << self->slot_bits) / SLOTS_PER_NODE;
    self->nodes = g_renew(Node, self->nodes, self->capacity + 1);
    self->nodes[NO_NODE] = (Node){.g = G_MAXUINT32};
    g_free(self->slots);
    self->slots = g_new0(guint32, 1U << self->slot_bits);
    self->stale = 0;
    for (guint32 node = 1; node <= self->n_nodes; node++)
        *find_slot(self, self->nodes[node].cell) = node;
}

static inline void offer(JumpGrid *self, PtCell cell, guint32 g, guint32 parent, guint direction)
{
    const guint32 packed = (guint32)(cell.y << 16 | cell.x);
    guint32 *slot = find_slot(self, packed);
    const guint32 known = read_slot(self, slot);
    const gboolean is_new = known == NO_NODE;
    if (g >= self->nodes[known].g)
        return;
    self->n_nodes += is_new;
    const guint32 node = known | (self->n_nodes & -(guint32)is_new);
    *slot = self->stale + node;
    /* Computed now, while the processor is not waiting for it. */
    const guint around = pt_jumper_look_around(&self->jumper, cell);
    Scans *chosen = &self->scans[direction][around];
    if (G_UNLIKELY(!chosen->quadrants))
        *chosen = choose_scans(direction, around);
    self->nodes[node] = (Node){packed, g, parent, *chosen, (guint8)direction};
    *self->record++ = (PtRecord){get_place(self, cell),
                                 g << PT_RECORD_SHIFT | (guint32)!is_new * PT_EVENT_IMPROVED};
    const guint32 h = estimate(self, cell);
    pt_bucket_queue_push(&self->frontier, (PtBucketEntry){(guint64)(g + h) << 32 | h,
                                                          self->arrivals++ << 32 | node});
}

static gboolean is_suited(const PtProblem *problem, const PtGridSpace *space)
{
    const PtSearchOptions *options = &problem->options;
    return space->grid->moves == PT_MOVES_8 && problem->open_goals->len == 1 &&
           options->heuristic == PT_HEURISTIC_AUTO && options->weight == 1 &&
           options->ties == PT_TIES_LARGER_G && !*options->neighbours &&
           problem->space->grain == space->least_weight;
}

static gboolean start(gpointer memory, PtSearchState *progress)
{
    JumpGrid *self = memory;
    const PtProblem *problem = progress->problem;
    self->space = pt_space_as_grid(problem->space);
    if (!is_suited(problem, self->space))
        return FALSE;
    const PtGrid *grid = self->space->grid;
    self->jumper = pt_jumper_new(problem);
    self->goal = pt_grid_get_cell(grid, g_array_index(problem->open_goals, PtPlace, 0));
    for (guint i = 0; i < G_N_ELEMENTS(self->quadrants); i++)
        self->quadrants[i] = pt_quadrant_new(self->jumper.bits, PT_NORTH_EAST + i, self->goal);
    self->stale += self->n_nodes;
    self->n_nodes = 0;
    self->capacity = self->stale < G_MAXINT32 ? self->capacity : 0;
    const PtCell cell = pt_grid_get_cell(grid, problem->start);
    self->arrivals = 0;
    pt_bucket_queue_reset(&self->frontier, estimate(self, cell),
                          2 * MAX(grid->width, grid->height) * PT_DIAGONAL_LENGTH);
    make_room(self);
    self->record = self->unlogged;
    offer(self, cell, 0, NO_NODE, PT_NO_DIRECTION);
    if (progress->trace)
        pt_trace_append(
            progress->trace,
            &(PtEvent){.kind = PT_EVENT_FRONTIER, .state = problem->start, .parent = PT_NO_STATE});
    return TRUE;
}

static inline void expand(JumpGrid *self, guint32 index)
{
    const Node *node = &self->nodes[index];
    const PtCell cell = unpack(node->cell);
    int lengths[PT_N_DIRECTIONS];
    guint found = 0;
    guint quadrants = node->scans.quadrants & ~KNOWN;
    /* There is nearly always one scan. With none, a wasted scan is cheaper than a branch. */
    do {
        found |= pt_quadrant_scan(&self->quadrants[__builtin_ctz(quadrants | 8)], cell, lengths);
        quadrants &= quadrants - 1;
    } while (G_UNLIKELY(quadrants));
    for (found &= node->scans.directions; found; found &= found - 1) {
        const guint direction = __builtin_ctz(found);
        const PtCell move = pt_direction_offsets[direction];
        const int length = lengths[direction];
        offer(self, (PtCell){cell.x + move.x * length, cell.y + move.y * length},
              node->g + self->space->lengths[direction] * length, index, direction);
    }
}

static void run_batch(JumpGrid *self, PtSearchState *progress, guint n_steps)
{
    const PtPlace goal = get_place(self, self->goal);
    PtPlace place = progress->trace ? progress->trace->current : 0;
    guint step = 0;
    self->record = progress->trace ? pt_trace_reserve(progress->trace, ROOM) : self->unlogged;
    for (;;) {
        const PtBucketEntry *top = pt_bucket_queue_peek(&self->frontier);
        if (!top) {
            progress->outcome = PT_OUTCOME_NO_PATH;
            break;
        }
        const guint32 index = (guint32)top->rest;
        Node *node = &self->nodes[index];
        if (node->visited) {
            self->frontier.n_near--;
            continue;
        }
        if (step == n_steps || top->rank >> 32 > LARGEST_F) {
            progress->outgrown = step != n_steps;
            break;
        }
        self->frontier.n_near--;
        node->visited = TRUE;
        step++;
        place = get_place(self, unpack(node->cell));
        *self->record++ = (PtRecord){place, node->g << PT_RECORD_SHIFT | PT_EVENT_VISITED};
        if (place == goal) {
            progress->outcome = PT_OUTCOME_FOUND;
            progress->reached = place;
            self->goal_node = index;
            break;
        }
        expand(self, index);
    }
    progress->steps += step;
    if (progress->trace)
        pt_trace_commit(progress->trace, self->record, place);
}

static void advance(gpointer memory, PtSearchState *progress, guint64 until)
{
    JumpGrid *self = memory;
    while (progress->outcome == PT_OUTCOME_RUNNING && !progress->outgrown &&
           progress->steps < until) {
        make_room(self);
        run_batch(self, progress, (guint)MIN(BATCH, until - progress->steps));
    }
}

static double write_path(gconstpointer memory, const PtSearchState *progress, GArray *path)
{
    const JumpGrid *self = memory;
    guint n_corners = 0;
    for (guint32 node = self->goal_node; node != NO_NODE; node = self->nodes[node].parent)
        n_corners++;
    g_array_set_size(path, n_corners);
    for (const Node *node = &self->nodes[self->goal_node]; n_corners-- > 0;
         node = &self->nodes[node->parent])
        g_array_index(path, PtWaypoint, n_corners) = (PtWaypoint){
            get_place(self, unpack(node->cell)), 0, n_corners > 0 ? node->direction : PT_NO_EDGE};
    return pt_path_finish_jumps(path, &self->space->space);
}

static void clear(gpointer memory)
{
    JumpGrid *self = memory;
    g_free(self->nodes);
    g_free(self->slots);
    pt_bucket_queue_clear(&self->frontier);
}

const PtEngine pt_engine_jump_grid = {sizeof(JumpGrid), start, advance, write_path, clear};
