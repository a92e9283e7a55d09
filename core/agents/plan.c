#include "core/agents/plan.h"

#include "core/agents/simulation.h"

PtPlan *pt_plan_new(void)
{
    PtPlan *plan = g_atomic_rc_box_new(PtPlan);
    *plan = (PtPlan){0, 0, g_array_new(FALSE, FALSE, sizeof(PtPlace)),
                     g_array_new(FALSE, FALSE, sizeof(PtPlace))};
    return plan;
}

PtPlan *pt_plan_ref(const PtPlan *plan)
{
    return g_atomic_rc_box_acquire((PtPlan *)plan);
}

static void clear_plan(gpointer data)
{
    const PtPlan *plan = data;
    g_array_unref(plan->places);
    g_array_unref(plan->goals);
}

void pt_plan_unref(PtPlan *plan)
{
    g_atomic_rc_box_release_full(plan, clear_plan);
}

static guint32 find_entry(const PtPlan *plan, guint agent)
{
    guint32 tick = 0;
    while (pt_plan_get(plan, agent, tick) == PT_NO_PLACE)
        tick++;
    return tick;
}

typedef struct {
    PtSimulation *sim;
    const PtPlan *plan;
    guint32 *ways; /* by agent */
    PtMove *moves;
} Player;

/* Returns where it begins. */
static guint32 add_way(GArray *ways, const PtPlan *plan, guint agent)
{
    const guint32 way = ways->len;
    PtPlace last = PT_NO_PLACE;
    for (guint32 tick = 0; tick < plan->n_ticks; tick++) {
        const PtPlace place = pt_plan_get(plan, agent, tick);
        if (place != last && place != PT_NO_PLACE)
            g_array_append_val(ways, place);
        last = place;
    }
    last = PT_NO_PLACE;
    g_array_append_val(ways, last);
    return way;
}

static gpointer begin(PtSimulation *sim)
{
    Player *self = g_new(Player, 1);
    *self = (Player){sim, sim->script, g_new(guint32, sim->n_agents)};
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        self->ways[i] = add_way(sim->run->ways, self->plan, i);
        walker->now.place = pt_plan_get(self->plan, i, 0);
        walker->now.keys = pt_walker_is_present(walker)
                               ? sim->space->klass->get_keys_at(sim->space, walker->now.place)
                               : 0;
    }
    return self;
}

static void end(gpointer data)
{
    Player *self = data;
    g_free(self->ways);
    g_free(self->moves);
    g_free(self);
}

static void follow_map(gpointer data)
{
    Player *self = data;
    self->moves = g_renew(PtMove, self->moves, self->sim->space->max_moves + 1);
}

static gboolean is_home(const PtCrowdRun *run, guint agent, PtPlace place)
{
    const PtMember *member = pt_crowd_run_member(run, agent);
    gboolean home = member->goal == place;
    for (guint i = 0; member->aim == PT_AIM_SHARED_GOAL && i < run->goals->len; i++)
        home |= g_array_index(run->goals, PtPlace, i) == place;
    return home;
}

static void check_move(const Player *self, guint agent)
{
    PtSimulation *sim = self->sim;
    const PtSpace *space = sim->space;
    const PtWalker *walker = &sim->walkers[agent];
    const PtPlace here = walker->now.place;
    PtFault fault = {PT_FAULT_JUMP, sim->tick, (guint16)agent, PT_NO_AGENT, here, walker->next};
    if (pt_world_is_blocked(space->world, walker->next)) {
        fault.kind = PT_FAULT_WALL;
        pt_simulation_add_fault(sim, fault);
        return;
    }
    /* The way out of a wall is not judged: going in was a fault, unless the wall came later. */
    if (here == PT_NO_PLACE || pt_world_is_blocked(space->world, here))
        return;
    const guint n_moves = space->klass->get_successors(space, here, self->moves);
    for (guint i = 0; i < n_moves; i++) {
        if (self->moves[i].other == walker->next && !(self->moves[i].lock & ~walker->now.keys))
            return;
        fault.kind = self->moves[i].other == walker->next ? PT_FAULT_LOCK : fault.kind;
    }
    pt_simulation_add_fault(sim, fault);
}

static PtCrowdOutcome decide(gpointer data)
{
    Player *self = data;
    PtSimulation *sim = self->sim;
    const gboolean over = sim->tick + 1 >= self->plan->n_ticks;
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        const PtPlace here = walker->now.place;
        walker->next = pt_plan_get(self->plan, i, sim->tick + 1);
        const gboolean moves = walker->next != here && walker->next != PT_NO_PLACE;
        if (moves)
            check_move(self, i);
        if (here == PT_NO_PLACE)
            continue;
        const gboolean home = is_home(sim->run, i, here);
        const gboolean astray = !home && (over || walker->next == PT_NO_PLACE);
        if (astray || (sim->tick == 0 && pt_world_is_blocked(sim->space->world, here)))
            pt_simulation_add_fault(sim, (PtFault){astray ? PT_FAULT_ASTRAY : PT_FAULT_WALL,
                                                   sim->tick, (guint16)i, PT_NO_AGENT,
                                                   astray ? here : PT_NO_PLACE, here});
        walker->now.doing = moves    ? PT_DOING_MOVE
                            : home   ? PT_DOING_HOME
                            : astray ? PT_DOING_LOST
                                     : PT_DOING_YIELD;
        walker->now.way = self->ways[i];
        self->ways[i] += moves;
    }
    return over ? PT_CROWD_SOLVED : PT_CROWD_PENDING;
}

gboolean pt_plan_fits(const PtPlan *plan, const GArray *goals, const PtCrowd *crowd)
{
    g_autoptr(GArray) roster = pt_roster_new(crowd, goals);
    gboolean fits = roster->len == plan->n_agents;
    for (guint i = 0; fits && i < roster->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, g_array_index(roster, PtAgent, i).member);
        fits = member->aim < PT_AIM_TARGET &&
               member->start == pt_plan_get(plan, i, find_entry(plan, i));
    }
    return fits;
}

static PtCrowd *cast_agents(const PtPlan *plan, const PtCrowd *crowd)
{
    PtCrowd *own = pt_crowd_copy(crowd);
    g_array_set_size(own->members, 0);
    for (guint i = 0; i < plan->n_agents; i++) {
        guint32 last = plan->n_ticks - 1;
        while (pt_plan_get(plan, i, last) == PT_NO_PLACE)
            last--;
        const PtMember member =
            pt_member_new(pt_plan_get(plan, i, find_entry(plan, i)),
                          plan->goals->len > 0 ? g_array_index(plan->goals, PtPlace, i)
                                               : pt_plan_get(plan, i, last),
                          FALSE);
        g_array_append_val(own->members, member);
    }
    return own;
}

PtCrowdRun *pt_plan_play(const PtPlan *plan, const PtWorld *world, const GArray *goals,
                         const PtCrowd *crowd, GCancellable *cancellable)
{
    static const PtDriver driver = {begin, follow_map, decide, end};
    g_autoptr(PtCrowd) cast =
        pt_plan_fits(plan, goals, crowd) ? pt_crowd_ref(crowd) : cast_agents(plan, crowd);
    return pt_simulate(world, goals, cast, NULL, &driver, plan, &(PtCrowdControl){cancellable});
}
