#include "core/explain/step.h"

#include "core/search/algorithm.h"
#include "core/search/grid/jump.h"
#include "core/world/grid/grid-space.h"

typedef struct {
    PtStep *step;
    const PtProblem *problem;
    const PtAlgorithm *algorithm;
    PtCursor now; /* the moment before the next unread event */
} Reader;

static PtNeighbour begin_neighbour(const Reader *self, PtPlace place, PtEdgeId edge, PtCost cost)
{
    return (PtNeighbour){.place = place,
                         .edge = edge,
                         .from = self->step->place,
                         .from_g = self->step->taken.g,
                         .cost = cost,
                         .known = PT_COST_INFINITE,
                         .other_g = PT_COST_INFINITE,
                         .obstacle = PT_NO_PLACE};
}

static void add(Reader *self, PtNeighbour *neighbour, PtFate fate)
{
    neighbour->fate = fate;
    neighbour->end = self->now.end;
    g_array_append_vals(self->step->neighbours, neighbour, 1);
}

static gboolean has_events_left(const Reader *self)
{
    if (self->now.end >= self->step->cursor.end)
        return FALSE;
    /* A beam is pruned after the last neighbour. */
    const PtEventKind kind = pt_trace_get_kind(self->step->run->trace, self->now.end);
    return kind != PT_EVENT_FINISHED && !(kind == PT_EVENT_DROPPED && self->algorithm->prunes);
}

/* Whether the next event is what became of this neighbour. */
static gboolean is_next_event(const Reader *self, const PtNeighbour *neighbour)
{
    if (!has_events_left(self))
        return FALSE;
    const PtEvent event = pt_trace_get(self->step->run->trace, self->now.end);
    if (pt_run_get_place(self->step->run, event.state) != neighbour->place)
        return FALSE;
    /* Of parallel edges, it must be the right one; a repair may name another neighbour's. */
    return event.edge == PT_NO_EDGE || event.edge == neighbour->edge ||
           (self->algorithm->repairs && self->step->taken.outdated);
}

static PtFate judge_event(const Reader *self, PtStatus before)
{
    const PtEventKind kind = pt_trace_get_kind(self->step->run->trace, self->now.end);
    if (kind == PT_EVENT_DROPPED)
        return PT_FATE_DROPPED;
    if (self->step->taken.outdated)
        return PT_FATE_RETHOUGHT;
    if (kind == PT_EVENT_IMPROVED)
        return pt_algorithm_compares_costs(self->algorithm) ? PT_FATE_IMPROVED : PT_FATE_MOVED_UP;
    return before == PT_VISITED && !self->algorithm->repairs ? PT_FATE_REOPENED : PT_FATE_QUEUED;
}

static gboolean is_on_path(const Reader *self, PtPlace place)
{
    g_autoptr(GArray) trail = pt_cursor_get_trail(&self->now, self->step->taken.state, G_MAXUINT);
    PT_EACH (const PtLabel, label, trail) {
        if (pt_run_get_place(self->step->run, label->state) == place)
            return TRUE;
    }
    return FALSE;
}

static PtFate judge_skip(const Reader *self, const PtNeighbour *neighbour, PtStatus before)
{
    const gboolean cheaper = neighbour->from_g + neighbour->cost < neighbour->known;
    if (cheaper && self->algorithm->order == PT_ORDER_PASSES)
        return PT_FATE_CYCLE;
    if (self->algorithm->repairs && (self->step->taken.outdated || before == PT_UNSEEN))
        return PT_FATE_UNAFFECTED;
    if (self->problem->options.cycle_check && is_on_path(self, neighbour->place))
        return PT_FATE_ON_PATH;
    if (cheaper && self->algorithm->bound == PT_BOUND_F)
        return PT_FATE_OVER_BOUND;
    if (before != PT_VISITED)
        return PT_FATE_WAITING;
    return cheaper && self->problem->options.no_reopen ? PT_FATE_NOT_REOPENED : PT_FATE_VISITED;
}

static void add_reachable(Reader *self, PtNeighbour *neighbour)
{
    const PtStates *states = self->step->run->trace->states;
    const guint32 n_places = states->space->n_places;
    const gboolean mirror = states->mirrored && self->step->taken.side == PT_SIDE_BACKWARD;
    const PtState state = mirror
                              ? n_places + neighbour->place
                              : pt_states_find(states, neighbour->place,
                                               pt_states_get(states, self->step->taken.state).keys);
    const PtLabel before = state == PT_NO_STATE ? (PtLabel){PT_UNSEEN, .g = PT_COST_INFINITE}
                                                : pt_cursor_get_state(&self->now, state);
    neighbour->known = before.status == PT_UNSEEN
                           ? pt_run_get_inherited(self->step->run, neighbour->place)
                           : before.g;
    if (states->mirrored)
        neighbour->other_g =
            pt_cursor_get_state(&self->now, neighbour->place + (mirror ? 0 : n_places)).g;
    const gboolean changed = is_next_event(self, neighbour);
    const PtFate fate =
        changed ? judge_event(self, before.status) : judge_skip(self, neighbour, before.status);
    self->now.end += changed;
    add(self, neighbour, fate);
}

static void try_line_of_sight(const Reader *self, PtNeighbour *neighbour)
{
    const PtGridSpace *space = pt_space_as_grid(self->problem->space);
    const PtState parent = self->step->taken.parent;
    if (parent == PT_NO_STATE || pt_cursor_get_status(&self->now, neighbour->place) == PT_VISITED)
        return;
    neighbour->obstacle = pt_sight_find_obstacle(space, parent, neighbour->place);
    if (neighbour->obstacle != PT_NO_PLACE)
        return;
    neighbour->edge = PT_NO_EDGE;
    neighbour->from = parent;
    neighbour->from_g = pt_cursor_get_state(&self->now, parent).g;
    neighbour->cost = pt_sight_get_cost(space, parent, neighbour->place);
}

static void add_move(Reader *self, PtMove *move)
{
    const PtStates *states = self->step->run->trace->states;
    const gboolean taken =
        states->space->whole && !states->space->klass->narrow(states->space, move);
    PtNeighbour neighbour = begin_neighbour(self, move->other, move->edge, move->cost);
    neighbour.missing = move->lock & ~pt_states_get(states, self->step->taken.state).keys;
    if (neighbour.missing || taken) {
        add(self, &neighbour, neighbour.missing ? PT_FATE_LOCKED : PT_FATE_TAKEN);
        return;
    }
    if (self->algorithm->link == PT_LINK_SIGHT)
        try_line_of_sight(self, &neighbour);
    add_reachable(self, &neighbour);
}

static gboolean is_over(const Reader *self)
{
    const PtRun *run = self->step->run;
    const gboolean out_of_memory =
        run->result.outcome == PT_OUTCOME_MEMORY_LIMIT && self->now.step == run->index->n_steps;
    const GArray *tried = self->step->neighbours;
    return ((self->step->cut_short || out_of_memory) && !has_events_left(self)) ||
           (tried->len > 0 &&
            pt_step_get_neighbour(self->step, tried->len - 1)->fate == PT_FATE_CYCLE);
}

/* On a grid, the cells that cannot be entered are listed among the moves. */
static void read_moves(Reader *self)
{
    const PtSpace *space = pt_space_get_whole(self->problem->space);
    const PtGridSpace *cells = pt_space_as_grid(space);
    const PtPlace place = self->step->place;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    const guint n_moves = self->step->taken.side == PT_SIDE_FORWARD
                              ? space->klass->get_successors(space, place, moves)
                              : space->klass->get_predecessors(space, place, moves);
    guint next = 0;
    for (guint i = 0; cells && i < cells->order.length && !is_over(self); i++) {
        const PtCell cell = pt_grid_get_cell(cells->grid, place);
        const guint direction = cells->order.directions[pt_grid_is_shifted(cells->grid, cell)][i];
        const PtPlace other =
            pt_grid_get_place(cells->grid, pt_grid_step(cells->grid, cell, direction));
        PtNeighbour shut = begin_neighbour(self, other, pt_grid_edge_id(place, direction), 0);
        if (next < n_moves && moves[next].other == other)
            add_move(self, &moves[next++]);
        else if (other != PT_NO_PLACE) {
            PtFate fate = PT_FATE_CORNER;
            if (pt_world_is_blocked(space->world, other))
                fate = PT_FATE_WALL;
            else if (pt_space_is_shut(space, other))
                fate = PT_FATE_NO_ROOM;
            else if (!pt_direction_is_diagonal(direction))
                fate = PT_FATE_SIDE;
            add(self, &shut, fate);
        }
    }
    for (; next < n_moves && !is_over(self); next++)
        add_move(self, &moves[next]);
}

/* A program's own events are all that is known of what it tried. */
static void read_events(Reader *self)
{
    while (has_events_left(self)) {
        const PtEvent event = pt_trace_get(self->step->run->trace, self->now.end);
        const PtLabel before = pt_cursor_get_state(&self->now, event.state);
        PtNeighbour neighbour =
            begin_neighbour(self, pt_run_get_place(self->step->run, event.state), event.edge,
                            event.g - self->step->taken.g);
        const PtFate fate = judge_event(self, before.status);
        neighbour.known = before.g;
        self->now.end++;
        if (event.parent != PT_NO_STATE)
            add(self, &neighbour, fate);
    }
}

static guint find_arrival(const PtGrid *grid, const PtLabel *label)
{
    if (label->parent == PT_NO_STATE)
        return PT_NO_DIRECTION;
    const PtCell from = pt_grid_get_cell(grid, label->parent);
    const PtCell to = pt_grid_get_cell(grid, label->state);
    guint direction = 0;
    while (pt_direction_offsets[direction].x != (to.x > from.x) - (to.x < from.x) ||
           pt_direction_offsets[direction].y != (to.y > from.y) - (to.y < from.y))
        direction++;
    return direction;
}

static void read_jumps(Reader *self)
{
    const PtGridSpace *space = pt_space_as_grid(self->problem->space);
    const PtJumper jumper = pt_jumper_new(self->problem);
    const PtPlace place = self->step->place;
    const PtCell cell = pt_grid_get_cell(space->grid, place);
    const guint directions =
        pt_jump_choose_directions(space->grid->moves, find_arrival(space->grid, &self->step->taken),
                                  pt_jumper_look_around(&jumper, cell));
    for (guint i = 0; i < space->order.length; i++) {
        const guint direction = space->order.directions[0][i];
        if (!((directions >> direction) & 1))
            continue;
        const int length = pt_jump(&jumper, cell, direction);
        PtNeighbour neighbour =
            begin_neighbour(self, place + space->strides[direction] * ABS(length),
                            pt_grid_edge_id(place, direction),
                            space->least_weight * space->lengths[direction] * ABS(length));
        if (length > 0)
            add_reachable(self, &neighbour);
        else
            add(self, &neighbour, PT_FATE_DEAD_END);
    }
}

PtStep pt_step_read(const PtRun *run, guint32 number)
{
    const PtCursor whole = pt_index_seek(run->index, number);
    const PtCursor *cursor = &whole;
    PtStep step = {.run = run,
                   .cursor = *cursor,
                   .place = PT_NO_PLACE,
                   .first_end = cursor->end,
                   .neighbours = pt_array_new(PtNeighbour)};
    if (cursor->current == PT_NO_STATE)
        return step;
    Reader reader = {&step, run->problem, pt_run_get_algorithm(run), *cursor};
    reader.now.end = cursor->first;
    step.taken = pt_cursor_get_state(&reader.now, cursor->current);
    step.place = pt_run_get_place(run, cursor->current);
    reader.now.end++;
    /* A node that was out of date goes back on the frontier itself, if it has another way. */
    if (step.taken.outdated && has_events_left(&reader) &&
        run->trace->records[reader.now.end].state == cursor->current)
        reader.now.end++;
    step.first_end = reader.now.end;

    if (reader.algorithm->bound == PT_BOUND_DEPTH) {
        g_autoptr(GArray) trail = pt_cursor_get_trail(&reader.now, cursor->current, G_MAXUINT);
        step.depth = trail->len - 1;
        step.at_limit = step.depth == pt_cursor_get_bound(cursor);
    }
    const gboolean succeeds =
        cursor->step == run->index->n_steps && run->result.outcome == PT_OUTCOME_FOUND;
    step.cut_short =
        succeeds &&
        (run->problem->options.goal_test == PT_GOAL_TEST_GENERATE ||
         (reader.algorithm->origin == PT_FROM_BOTH && reader.algorithm->order == PT_ORDER_FIFO));
    step.is_goal = succeeds && !step.cut_short && pt_algorithm_tests_goal(reader.algorithm);
    if (reader.algorithm->is_played) {
        step.is_goal = pt_problem_is_goal(run->problem, step.place);
        read_events(&reader);
    } else if (!step.is_goal && !step.at_limit)
        (reader.algorithm->link == PT_LINK_JUMP ? read_jumps : read_moves)(&reader);
    return step;
}

void pt_step_clear(PtStep *step)
{
    g_clear_pointer(&step->neighbours, g_array_unref);
}

PtCursor pt_step_get_cursor(const PtStep *step, int beat)
{
    if (beat == PT_WHOLE_STEP || (guint)beat >= step->neighbours->len)
        return step->cursor;
    return pt_cursor_cut(&step->cursor,
                         beat == 0 ? step->first_end : pt_step_get_neighbour(step, beat - 1)->end);
}

PtMoment pt_run_look_closely(const PtRun *run, double time)
{
    PtMoment moment = pt_run_look(run, ceil(time));
    const PtMoment before = pt_run_look(run, ceil(time) - 1);
    if (!moment.run || time <= 0 || before.ended || (moment.ended && time == ceil(time)))
        return moment;
    g_auto(PtStep) step = pt_step_read(moment.run, moment.cursor.step);
    const double beats = (time - (ceil(time) - 1)) * (step.neighbours->len + 1);
    moment.in_beats = TRUE;
    moment.beat = (guint)MAX(ceil(beats - PT_BEAT_TOLERANCE), 1) - 1;
    moment.cursor = pt_step_get_cursor(&step, (int)moment.beat);
    moment.ended = FALSE;
    return moment;
}

guint pt_run_count_beats(const PtRun *run, double time)
{
    const PtMoment moment = pt_run_look(run, ceil(time));
    if (!moment.run || pt_run_look(run, ceil(time) - 1).ended)
        return 1;
    g_auto(PtStep) step = pt_step_read(moment.run, moment.cursor.step);
    return step.neighbours->len + 1;
}
