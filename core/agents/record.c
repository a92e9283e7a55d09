/* Writes the record of a run. It detects collisions itself, and does not trust the policy. */

#include "core/agents/footprints.h"
#include "core/agents/simulation.h"

/* An agent in a queue stops again and again, so each kind of trouble is recorded at most once in
 * this many ticks. */
#define QUIET_TICKS 8

typedef struct {
    guint32 tick; /* 1 + the tick that the next two fields are for */
    guint16 latest, count;
    guint32 heat;
} Spot;

struct PtRunRecorder {
    PtSimulation *sim;
    Spot *spots;        /* by place; NULL for a run that only stands */
    guint16 *before;    /* by agent: the last one before it on the same place */
    guint32 *calm_from; /* by agent and kind of trouble: the first tick to record it again */
    PtMove *moves;
    guint n_moves;
};

PtRunRecorder *pt_run_recorder_new(PtSimulation *sim)
{
    return pt_new(PtRunRecorder, sim, sim->space ? g_new0(Spot, sim->space->n_places) : NULL,
                  g_new(guint16, sim->n_agents),
                  g_new0(guint32, (gsize)sim->n_agents * PT_N_TROUBLES));
}

void pt_run_recorder_free(PtRunRecorder *self)
{
    g_free(self->spots);
    g_free(self->before);
    g_free(self->calm_from);
    g_free(self->moves);
    g_free(self);
}

guint32 pt_simulation_add_way(PtSimulation *sim, const PtNode *nodes, guint length)
{
    GArray *ways = sim->run->ways;
    const guint32 way = ways->len;
    PtPlace *out = &g_array_index(g_array_set_size(ways, way + length + 1), PtPlace, way);
    guint count = 0;
    for (guint i = 0; i < length; i++) {
        if (i == 0 || nodes[i] != nodes[i - 1])
            out[count++] = pt_roadmap_get_place(sim->map, nodes[i]);
    }
    out[count++] = PT_NO_PLACE;
    g_array_set_size(ways, way + count);
    sim->bytes += count * sizeof *out;
    return way;
}

void pt_simulation_add_planning(PtSimulation *sim, guint agent, PtPlanning planning)
{
    planning.tick = sim->tick;
    g_array_append_val(sim->run->tracks[agent].plannings, planning);
    sim->run->replans += planning.cause != PT_CAUSE_START;
    sim->bytes += sizeof planning;
}

void pt_simulation_add_fault(PtSimulation *sim, PtFault fault)
{
    g_array_append_val(sim->run->faults, fault);
    sim->bytes += sizeof fault;
}

static void mark_pair(PtSimulation *sim, guint a, guint b, PtMarks mark)
{
    sim->walkers[a].now.marks |= mark;
    sim->walkers[b].now.marks |= mark;
    sim->walkers[a].now.blocker = (guint16)b;
    sim->walkers[b].now.blocker = (guint16)a;
}

static void find_collisions(PtRunRecorder *self)
{
    PtSimulation *sim = self->sim;
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtWalker *walker = &sim->walkers[i];
        if (!pt_walker_is_present(walker))
            continue;
        Spot *spot = &self->spots[walker->now.place];
        if (spot->tick != sim->tick + 1)
            *spot = (Spot){sim->tick + 1, PT_NO_AGENT, 0, spot->heat};
        if (spot->count == 1)
            pt_simulation_add_fault(sim, (PtFault){PT_FAULT_COLLISION, sim->tick, spot->latest,
                                                   (guint16)i, walker->now.place, PT_NO_PLACE});
        if (spot->count > 0)
            mark_pair(sim, spot->latest, i, PT_MARK_COLLIDES);
        sim->run->collisions += spot->count++;
        self->before[i] = spot->latest;
        spot->latest = (guint16)i;
        if (walker->now.doing != PT_DOING_HOME && spot->heat++ == 0)
            g_array_append_val(sim->run->heat, ((PtHeat){walker->now.place, 0}));
    }
}

/* Of large agents whose places differ. */
static void find_overlaps(PtSimulation *sim)
{
    g_autoptr(PtFootprints) taken = pt_footprints_new(sim->run->world);
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtPlace place = sim->walkers[i].now.place;
        if (place == PT_NO_PLACE)
            continue;
        const GArray *others = pt_footprints_find(taken, place);
        for (guint k = 0; k < others->len; k++) {
            const guint other = g_array_index(others, guint, k);
            if (sim->walkers[other].now.place == place)
                continue;
            if (!(sim->walkers[i].now.marks & PT_MARK_COLLIDES))
                pt_simulation_add_fault(sim,
                                        (PtFault){PT_FAULT_COLLISION, sim->tick, (guint16)other,
                                                  (guint16)i, place, PT_NO_PLACE});
            mark_pair(sim, other, i, PT_MARK_COLLIDES);
            sim->run->collisions++;
        }
        pt_footprints_add(taken, place, i);
    }
}

static void find_swaps(PtRunRecorder *self)
{
    PtSimulation *sim = self->sim;
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtWalker *walker = &sim->walkers[i];
        if (!pt_walker_is_present(walker) || walker->next == PT_NO_PLACE ||
            walker->next == walker->now.place || self->spots[walker->next].tick != sim->tick + 1)
            continue;
        for (guint other = self->spots[walker->next].latest; other != PT_NO_AGENT && other > i;
             other = self->before[other]) {
            if (sim->walkers[other].next != walker->now.place)
                continue;
            if (!(walker->now.marks & PT_MARK_SWAPS))
                pt_simulation_add_fault(sim,
                                        (PtFault){PT_FAULT_SWAP, sim->tick, (guint16)i,
                                                  (guint16)other, walker->now.place, walker->next});
            mark_pair(sim, i, other, PT_MARK_SWAPS);
            sim->run->collisions++;
        }
    }
}

/* Of parallel edges, the cheapest that its keys open. */
static void name_move(PtRunRecorder *self, PtWalker *walker)
{
    const PtSpace *space = self->sim->space;
    if (self->n_moves < space->max_moves)
        self->moves = g_renew(PtMove, self->moves, self->n_moves = space->max_moves);
    const guint n_moves = space->klass->get_successors(space, walker->now.place, self->moves);
    const PtMove *best = NULL;
    for (const PtMove *move = self->moves; move < self->moves + n_moves; move++) {
        if (move->other == walker->next && !(move->lock & ~walker->now.keys) &&
            (!best || move->cost < best->cost))
            best = move;
    }
    PtAction action = PT_ACTION_WALK;
    if (best)
        space->klass->inspect_move(space, best->edge, best->other, &action);
    if (space->n_keys > 0 && (space->klass->get_keys_at(space, walker->next) & ~walker->now.keys))
        action = PT_ACTION_TAKE_KEY;
    walker->now.edge = best ? best->edge : PT_NO_EDGE;
    walker->now.action = (guint8)action;
}

/* A state that repeats the last one is stored only once a different one follows. */
static void file_stance(PtSimulation *sim, PtTrack *track, const PtAgentState *stance)
{
    GArray *stances = track->stances;
    if (stances->len > 0) {
        const PtAgentState last = g_array_index(stances, PtAgentState, stances->len - 1);
        if (memcmp(&last, stance, sizeof last) == 0)
            return;
        for (; track->first + stances->len < sim->tick; sim->bytes += sizeof last)
            g_array_append_val(stances, last);
        track->arrival = last.place == stance->place ? track->arrival : PT_NO_TICK;
    }
    g_array_append_vals(stances, stance, 1);
    sim->bytes += sizeof *stance;
    track->arrival = stance->doing == PT_DOING_HOME ? MIN(track->arrival, sim->tick) : PT_NO_TICK;
}

static void note_troubles(const PtRunRecorder *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    const PtAgentState *stance = &sim->walkers[agent].now;
    const gboolean suffers[PT_N_TROUBLES] = {
        [PT_TROUBLE_DEADLOCK] = pt_crowd_run_leads_ring(sim->run, agent, sim->tick),
        [PT_TROUBLE_CHOKED] =
            stance->doing == PT_DOING_STUCK && !(stance->marks & PT_MARK_DEADLOCKED),
        [PT_TROUBLE_LOST] = stance->doing == PT_DOING_LOST,
        [PT_TROUBLE_STALE] = stance->shortcut != PT_NO_WAY,
    };
    for (PtTroubleKind kind = 0; kind < PT_N_TROUBLES; kind++) {
        guint32 *calm_from = &self->calm_from[agent * PT_N_TROUBLES + kind];
        if (suffers[kind] && sim->tick >= *calm_from)
            g_array_append_val(sim->run->troubles, ((PtTrouble){kind, sim->tick, agent}));
        *calm_from = suffers[kind] ? sim->tick + QUIET_TICKS + 1 : *calm_from;
    }
}

void pt_run_recorder_add_tick(PtRunRecorder *self)
{
    PtSimulation *sim = self->sim;
    PtAgentCounts counts = {0};
    if (self->spots) {
        find_collisions(self);
        if (pt_world_get_agent_size(sim->run->world) > 1)
            find_overlaps(sim);
        else
            find_swaps(self);
    }
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        PtTrack *track = &sim->run->tracks[i];
        if (!pt_walker_is_present(walker))
            continue;
        if (walker->next == PT_NO_PLACE)
            track->last = sim->tick;
        else if (walker->next != walker->now.place)
            name_move(self, walker);
        track->first = MIN(track->first, sim->tick);
        file_stance(sim, track, &walker->now);
        counts.held_up += pt_doing_is_held_up(walker->now.doing);
        sim->run->stale_ticks += walker->now.shortcut != PT_NO_WAY;
    }
    for (guint i = 0; i < sim->n_agents && sim->run->troubles->len < PT_MOST_TROUBLES; i++) {
        if (pt_walker_is_present(&sim->walkers[i]))
            note_troubles(self, i);
    }
    g_array_append_val(sim->run->counts, counts);
    sim->run->length = sim->tick;
}

static guint32 count_waits(const PtCrowdRun *run, guint agent)
{
    const PtTrack *track = &run->tracks[agent];
    const guint speed = pt_crowd_run_member(run, agent)->speed;
    const guint32 end = MIN(track->arrival, run->length);
    const guint32 release = MIN(pt_crowd_run_agent(run, agent)->release, end);
    guint32 waits = MIN(track->first, end) - MIN(release, track->first);
    for (guint32 tick = track->first; tick < MIN(end, track->last); tick++)
        waits += pt_crowd_run_look(run, agent, tick)->doing != PT_DOING_MOVE &&
                 pt_speed_allows(speed, tick);
    return waits;
}

static guint rank_as_stuck(const PtCrowdRun *run, guint agent)
{
    const PtAgentState *stance = pt_crowd_run_look(run, agent, run->length);
    if (pt_agent_state_is_waiting(stance))
        return stance->marks & PT_MARK_DEADLOCKED ? 3 : 2;
    return run->tracks[agent].first == PT_NO_TICK;
}

static PtTrouble find_stuck(const PtCrowdRun *run)
{
    PtTrouble found = {PT_TROUBLE_DEADLOCK, run->length, 0};
    for (guint i = 1; i < run->agents->len; i++)
        found.agent = rank_as_stuck(run, i) > rank_as_stuck(run, found.agent) ? i : found.agent;
    const PtAgentState *last = pt_crowd_run_look(run, found.agent, run->length);
    for (; pt_agent_state_is_waiting(last) && found.tick > 0; found.tick--) {
        const PtAgentState *before = pt_crowd_run_look(run, found.agent, found.tick - 1);
        if (!pt_agent_state_is_waiting(before) || before->marks != last->marks)
            break;
    }
    return found;
}

void pt_run_recorder_sum_up(PtRunRecorder *self)
{
    PtCrowdRun *run = self->sim->run;
    PtAgentCounts *counts = (PtAgentCounts *)run->counts->data;
    gboolean bounded = TRUE;
    for (guint i = 0; i < run->agents->len; i++) {
        PtTrack *track = &run->tracks[i];
        track->waits = count_waits(run, i);
        run->waits += track->waits;
        run->sum_of_costs += MIN(track->arrival, run->length);
        run->makespan = MAX(run->makespan, MIN(track->arrival, run->length));
        run->lower_bound += pt_crowd_run_agent(run, i)->release + track->shortest;
        bounded &= track->shortest != PT_NO_WAY;
        if (track->arrival != PT_NO_TICK)
            counts[track->arrival].arrived++;
    }
    for (guint32 tick = 0; tick <= run->length; tick++)
        counts[tick].arrived = run->n_arrived += counts[tick].arrived;
    PT_EACH (PtHeat, heat, run->heat) {
        heat->ticks = self->spots[heat->place].heat;
        run->hottest = MAX(run->hottest, heat->ticks);
    }
    run->lower_bound = bounded ? run->lower_bound : 0;
    if (run->outcome == PT_CROWD_DEADLOCK)
        run->stuck = find_stuck(run);
    if (run->outcome == PT_CROWD_SOLVED && run->faults->len > 0)
        run->outcome = run->policy ? PT_CROWD_COLLIDED : PT_CROWD_INVALID_PLAN;
}
