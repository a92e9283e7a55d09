#include "core/agents/plan.h"

#include "core/agents/footprints.h"
#include "core/agents/simulation.h"
#include "core/base/error.h"

PtPlan *pt_plan_new(void)
{
    PtPlan *plan = g_atomic_rc_box_new(PtPlan);
    *plan = (PtPlan){0, 0, pt_places_new(), pt_places_new()};
    return plan;
}

static void clear_plan(gpointer data)
{
    const PtPlan *plan = data;
    g_array_unref(plan->places);
    g_array_unref(plan->goals);
}

PT_DEFINE_REF_COUNTED(PtPlan, pt_plan, clear_plan)

static guint32 find_entry(const PtPlan *plan, guint agent)
{
    guint32 tick = 0;
    while (pt_plan_get(plan, agent, tick) == PT_NO_PLACE)
        tick++;
    return tick;
}

static guint32 find_end(const PtPlan *plan, guint agent)
{
    guint32 tick = plan->n_ticks - 1;
    while (pt_plan_get(plan, agent, tick) == PT_NO_PLACE)
        tick--;
    return tick;
}

typedef struct {
    const PtPlan *plan;
    gboolean fits; /* the plan matches the crowd, so its release and exit rules apply */
} Script;

typedef struct {
    guint32 way;
    guint32 n_moves, ready_at; /* for its speed */
    PtPlace end;
} Role;

typedef struct {
    PtSimulation *sim;
    const PtPlan *plan;
    gboolean fits;
    Role *roles; /* by agent */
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
    const Script *script = sim->script;
    *self = (Player){sim, script->plan, script->fits, g_new(Role, sim->n_agents)};
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        self->roles[i] = (Role){add_way(sim->run->ways, self->plan, i),
                                .end = pt_plan_get(self->plan, i, find_end(self->plan, i))};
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
    g_free(self->roles);
    g_free(self->moves);
    g_free(self);
}

static void follow_map(gpointer data)
{
    Player *self = data;
    self->moves = g_renew(PtMove, self->moves, self->sim->space->max_moves + 1);
}

/* A chaser always counts as arrived where its plan ends. */
static gboolean is_home(const Player *self, guint agent, PtPlace place)
{
    const PtCrowdRun *run = self->sim->run;
    guint n_goals = 0;
    const PtPlace *goals = pt_member_get_goals(pt_crowd_run_member(run, agent), run->goals,
                                               &self->roles[agent].end, &n_goals);
    gboolean home = FALSE;
    for (guint i = 0; i < n_goals; i++)
        home |= goals[i] == place;
    return home;
}

static void check_conduct(const Player *self, guint agent)
{
    PtSimulation *sim = self->sim;
    const PtWalker *walker = &sim->walkers[agent];
    const PtAgent *rules = pt_crowd_run_agent(sim->run, agent);
    const PtMember *member = pt_crowd_run_member(sim->run, agent);
    Role *role = &self->roles[agent];
    const guint32 first = MIN(sim->run->tracks[agent].first, sim->tick);
    PtFault fault = {PT_FAULT_EARLY, sim->tick,         (guint16)agent,
                     PT_NO_AGENT,    walker->now.place, walker->now.place};
    if (sim->tick == first && (member->spawns ? first < rules->release : first > 0))
        pt_simulation_add_fault(sim, fault);
    fault.kind = walker->next == PT_NO_PLACE ? PT_FAULT_VANISHES : PT_FAULT_HASTY;
    if (walker->next == PT_NO_PLACE && !rules->leaves && member->aim != PT_AIM_AGENT)
        pt_simulation_add_fault(sim, fault);
    if (walker->next == PT_NO_PLACE || walker->next == walker->now.place)
        return;
    if (sim->tick < role->ready_at ||
        role->n_moves * PT_FULL_SPEED >= (sim->tick - first + 1) * member->speed)
        pt_simulation_add_fault(sim, fault);
    role->n_moves++;
    role->ready_at = sim->tick + PT_FULL_SPEED / member->speed;
}

static void check_move(const Player *self, guint agent)
{
    PtSimulation *sim = self->sim;
    const PtSpace *space = sim->space;
    const PtWalker *walker = &sim->walkers[agent];
    const PtPlace here = walker->now.place;
    PtFault fault = {PT_FAULT_JUMP, sim->tick, (guint16)agent, PT_NO_AGENT, here, walker->next};
    if (pt_space_is_shut(space, walker->next)) {
        fault.kind = PT_FAULT_WALL;
        pt_simulation_add_fault(sim, fault);
        return;
    }
    /* A move out of a wall is not reported. Entering it already was, unless the wall came later. */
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
        if (self->fits)
            check_conduct(self, i);
        const gboolean home = is_home(self, i, here);
        const gboolean rests =
            !pt_speed_allows(pt_crowd_run_member(sim->run, i)->speed, sim->tick) &&
            g_array_index(sim->run->ways, PtPlace, self->roles[i].way + 1) != PT_NO_PLACE;
        const gboolean astray = !home && (over || walker->next == PT_NO_PLACE);
        if (astray || (sim->tick == 0 && pt_space_is_shut(sim->space, here)))
            pt_simulation_add_fault(sim, (PtFault){astray ? PT_FAULT_ASTRAY : PT_FAULT_WALL,
                                                   sim->tick, (guint16)i, PT_NO_AGENT,
                                                   astray ? here : PT_NO_PLACE, here});
        if (moves)
            walker->now.doing = PT_DOING_MOVE;
        else if (home)
            walker->now.doing = PT_DOING_HOME;
        else if (astray)
            walker->now.doing = PT_DOING_LOST;
        else
            walker->now.doing = rests ? PT_DOING_REST : PT_DOING_YIELD;
        walker->now.way = self->roles[i].way;
        self->roles[i].way += moves;
    }
    return over ? PT_CROWD_SOLVED : PT_CROWD_PENDING;
}

gboolean pt_plan_fits(const PtPlan *plan, const PtWorld *world, const GArray *goals,
                      const PtCrowd *crowd, GError **error)
{
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(PtCrowd) placed = pt_crowd_ref(crowd);
    g_autoptr(GArray) ends = g_array_ref((GArray *)goals);
    if (space)
        pt_crowd_make_room(&placed, &ends, space);
    g_autoptr(GArray) roster = pt_roster_new(crowd, goals);
    if (roster->len != plan->n_agents)
        return pt_reject(error,
                         P_("the plan moves %u agent, not %u", "the plan moves %u agents, not %u",
                            plan->n_agents),
                         plan->n_agents, roster->len);
    for (guint i = 0; i < roster->len; i++) {
        const PtAgent *agent = &g_array_index(roster, PtAgent, i);
        const PtPlace starts[] = {pt_plan_get(plan, i, find_entry(plan, i)),
                                  pt_crowd_member(placed, agent->member)->start};
        if (starts[0] == starts[1])
            continue;
        g_autofree char *name = pt_agent_get_name(agent, crowd);
        g_autofree char *planned = pt_world_name_place(world, starts[0]);
        g_autofree char *given = pt_world_name_place(world, starts[1]);
        return pt_reject(error, _("the plan starts %s at %s, not at %s"), name, planned, given);
    }
    return TRUE;
}

static PtCrowd *cast_agents(const PtPlan *plan, const PtCrowd *crowd)
{
    PtCrowd *own = pt_crowd_copy(crowd);
    g_array_set_size(own->members, 0);
    for (guint i = 0; i < plan->n_agents; i++) {
        const PtMember member =
            pt_member_new(pt_plan_get(plan, i, find_entry(plan, i)),
                          plan->goals->len > 0 ? g_array_index(plan->goals, PtPlace, i)
                                               : pt_plan_get(plan, i, find_end(plan, i)),
                          FALSE);
        g_array_append_val(own->members, member);
    }
    return own;
}

PtCrowdRun *pt_plan_play(const PtPlan *plan, const PtWorld *world, const GArray *goals,
                         const PtCrowd *crowd, PtCancel *cancel)
{
    static const PtDriver driver = {begin, follow_map, decide, end};
    const Script script = {plan, pt_plan_fits(plan, world, goals, crowd, NULL)};
    g_autoptr(PtCrowd) cast = script.fits ? pt_crowd_ref(crowd) : cast_agents(plan, crowd);
    return pt_simulate(world, goals, cast, NULL, &driver, &script, &(PtCrowdControl){cancel});
}
