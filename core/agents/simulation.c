#include "core/agents/simulation.h"
#include "core/agents/policy.h"

#include "core/agents/footprints.h"

#define SPARE_TICKS 10000
#define SECONDS_TO_PLAY 10

static const PtAgentState off_the_map = {PT_NO_PLACE, PT_NO_EDGE, PT_NO_WAY,
                                         PT_NO_WAY,   0,          PT_NO_AGENT};

static PtCrowdRun *new_run(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                           const PtPolicy *policy)
{
    PtCrowdRun *run = g_atomic_rc_box_new(PtCrowdRun);
    *run = (PtCrowdRun){
        .crowd = pt_crowd_ref(crowd),
        .world = pt_world_ref(world),
        .goals = g_array_copy((GArray *)goals),
        .policy = policy,
        .agents = pt_roster_new(crowd, goals),
        .ways = pt_places_new(),
        .faults = pt_array_new(PtFault),
        .troubles = pt_array_new(PtTrouble),
        .counts = pt_array_new(PtAgentCounts),
        .heat = pt_array_new(PtHeat),
        .culprits = {PT_NO_AGENT, PT_NO_AGENT},
    };
    run->tracks = g_new(PtTrack, run->agents->len);
    for (guint i = 0; i < run->agents->len; i++)
        run->tracks[i] = (PtTrack){PT_NO_TICK,
                                   PT_NO_TICK,
                                   PT_NO_TICK,
                                   PT_NO_WAY,
                                   0,
                                   pt_array_new(PtAgentState),
                                   pt_array_new(PtPlanning)};
    return run;
}

static void step_onto(const PtSimulation *sim, PtWalker *walker, PtPlace place)
{
    const PtKeys held = walker->now.keys;
    walker->now = off_the_map;
    walker->now.place = walker->next = place;
    if (place != PT_NO_PLACE && sim->space)
        walker->now.keys = held | sim->space->klass->get_keys_at(sim->space, place);
}

/* A spawner's first agent comes out at once if its place is free. */
static void put_on_starts(PtSimulation *sim)
{
    g_autoptr(PtFootprints) taken = pt_footprints_new(sim->run->world);
    for (guint i = 0; i < sim->n_agents; i++) {
        if (pt_crowd_run_agent(sim->run, i)->number == 0)
            pt_footprints_add(taken, pt_crowd_run_member(sim->run, i)->start, i);
    }
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtAgent *agent = pt_crowd_run_agent(sim->run, i);
        const PtPlace start = pt_crowd_run_member(sim->run, i)->start;
        const gboolean enters =
            agent->number == 0 ||
            (agent->release == 0 && !pt_world_is_blocked(sim->run->world, start) &&
             pt_footprints_find(taken, start)->len == 0);
        if (enters && agent->number > 0)
            pt_footprints_add(taken, start, i);
        step_onto(sim, &sim->walkers[i], enters ? start : PT_NO_PLACE);
    }
}

/* Applies the changes of this tick, from `*n_applied` on. Returns whether the map differs. */
static gboolean apply_changes(PtSimulation *sim, guint *n_applied)
{
    const PtCrowd *crowd = sim->run->crowd;
    g_autoptr(PtWorld) world = pt_world_ref(sim->space->world);
    for (; *n_applied < crowd->changes->len; ++*n_applied) {
        const PtChange *change = pt_crowd_change(crowd, *n_applied);
        if (change->tick > sim->tick)
            break;
        if (change->kind != PT_CHANGE_TARGET)
            pt_crowd_set_blocked(&world, sim->run->world, change->place,
                                 change->kind == PT_CHANGE_BLOCK);
    }
    if (world == sim->space->world)
        return FALSE;
    pt_space_unref(sim->space);
    sim->space = pt_space_new(world, "", NULL);
    return TRUE;
}

static guint32 choose_most_ticks(const PtSimulation *sim)
{
    const PtCrowd *crowd = sim->run->crowd;
    if (!sim->run->policy)
        return PT_MAX_TICKS;
    if (crowd->numbers[PT_CROWD_MAX_TICKS] > 0)
        return (guint32)crowd->numbers[PT_CROWD_MAX_TICKS];
    guint64 longest =
        crowd->changes->len ? pt_crowd_change(crowd, crowd->changes->len - 1)->tick : 0;
    guint64 queueing = 0;
    for (guint i = 0; i < sim->n_agents; i++) {
        const guint32 shortest = sim->run->tracks[i].shortest;
        queueing += 4 * PT_FULL_SPEED / pt_crowd_run_member(sim->run, i)->speed;
        longest = MAX(longest, pt_crowd_run_agent(sim->run, i)->release +
                                   (shortest == PT_NO_WAY ? 0 : 4 * (guint64)shortest) *
                                       PT_FULL_SPEED / pt_crowd_run_member(sim->run, i)->speed);
    }
    return (guint32)MIN(longest + queueing + SPARE_TICKS, PT_MAX_TICKS);
}

static PtCrowdOutcome check_budget(const PtSimulation *sim, guint32 most_ticks)
{
    /* A solver may use up the time limit, and its plan must still be played. */
    const PtPolicy *policy = sim->run->policy;
    PtDeadline deadline = sim->deadline;
    if (!policy)
        deadline.time = G_MAXINT64;
    else if (policy->solve && sim->control->most_seconds == 0)
        deadline.time += SECONDS_TO_PLAY * G_TIME_SPAN_SECOND;
    if (pt_deadline_has_passed(&deadline))
        return PT_CROWD_OUT_OF_TIME;
    if (sim->bytes > PT_CROWD_MEMORY)
        return PT_CROWD_OUT_OF_MEMORY;
    return sim->tick >= most_ticks ? PT_CROWD_OUT_OF_TICKS : PT_CROWD_PENDING;
}

static void halt(PtSimulation *sim)
{
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        if (walker->now.doing != PT_DOING_HOME)
            walker->next = walker->now.place;
    }
}

/* For a run that ends before its driver has looked at this tick. Returns whether all are home. */
static gboolean note_arrivals(PtSimulation *sim)
{
    gboolean all = TRUE;
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        const PtMember *member = pt_crowd_run_member(sim->run, i);
        guint count = 0;
        const PtPlace *goals = pt_member_get_goals(member, sim->run->goals, NULL, &count);
        for (guint k = 0; !pt_aim_moves(member->aim) && k < count; k++) {
            if (pt_walker_is_present(walker) && walker->now.place == goals[k])
                walker->now.doing = PT_DOING_HOME;
        }
        all &= pt_walker_is_present(walker) ? walker->now.doing == PT_DOING_HOME
                                            : sim->run->tracks[i].arrival != PT_NO_TICK;
    }
    return all;
}

static PtCrowdOutcome tick_until_over(PtSimulation *sim, const PtDriver *driver, gpointer self,
                                      PtRunRecorder *recorder)
{
    const PtCrowd *crowd = sim->run->crowd;
    const gboolean lured = pt_crowd_has_aim(crowd, PT_AIM_TARGET);
    guint32 most_ticks = 0;
    for (guint n_applied = 0;; sim->tick++) {
        if (apply_changes(sim, &n_applied) || sim->tick == 0) {
            if (!pt_simulation_survey(sim)) {
                if (note_arrivals(sim))
                    return PT_CROWD_SOLVED;
                return pt_deadline_has_passed(&sim->deadline) ? PT_CROWD_OUT_OF_TIME
                                                              : PT_CROWD_OUT_OF_MEMORY;
            }
            driver->follow_map(self);
        }
        most_ticks = sim->tick == 0 ? choose_most_ticks(sim) : most_ticks;
        const PtCrowdOutcome outcome = driver->decide(self);
        const gboolean may_resume =
            n_applied < crowd->changes->len && outcome != PT_CROWD_INVALID_PLAN &&
            !pt_crowd_outcome_is_limit(outcome) && (outcome != PT_CROWD_SOLVED || lured);
        if (outcome != PT_CROWD_PENDING && !may_resume)
            return outcome;
        const PtCrowdOutcome limit = check_budget(sim, most_ticks);
        if (limit != PT_CROWD_PENDING)
            return limit;
        pt_run_recorder_add_tick(recorder);
        for (guint i = 0; i < sim->n_agents; i++)
            step_onto(sim, &sim->walkers[i], sim->walkers[i].next);
        if (sim->control->ticks_done)
            g_atomic_int_set(&sim->control->ticks_done->done, (int)sim->tick);
    }
}

PtCrowdRun *pt_simulate(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                        const PtPolicy *policy, const PtDriver *driver, gconstpointer script,
                        const PtCrowdControl *control)
{
    const gint64 began = g_get_monotonic_time();
    const double seconds = fmin(pt_crowd_get_time_limit(crowd, policy),
                                control->most_seconds > 0 ? control->most_seconds : INFINITY);
    PtCrowdRun *run = new_run(world, goals, crowd, policy);
    run->options = control->options ? *control->options : pt_search_options_default();
    g_autofree PtWalker *walkers = g_new0(PtWalker, run->agents->len);
    g_autoptr(GHashTable) tables =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pt_distance_table_free);
    PtSimulation sim = {
        .run = run,
        .control = control,
        .script = script,
        .deadline = {began + (gint64)(seconds * G_USEC_PER_SEC), control->cancel,
                     &sim.table_budget},
        .n_agents = run->agents->len,
        .walkers = walkers,
        .space = driver ? pt_space_new(world, "", NULL) : NULL,
        .tables = tables,
    };
    if (sim.space)
        pt_crowd_make_room(&run->crowd, &run->goals, sim.space);
    g_autoptr(PtRunRecorder) recorder = pt_run_recorder_new(&sim);
    put_on_starts(&sim);
    if (driver) {
        gpointer self = driver->begin(&sim);
        run->outcome = tick_until_over(&sim, driver, self, recorder);
        driver->end(self);
    }
    if (run->outcome == PT_CROWD_OUT_OF_TIME && sim.table_budget.is_spent)
        run->outcome = PT_CROWD_OUT_OF_MEMORY;
    halt(&sim);
    pt_run_recorder_add_tick(recorder);
    pt_run_recorder_sum_up(recorder);
    g_clear_pointer(&sim.space, pt_space_unref);
    g_hash_table_remove_all(tables);
    g_clear_pointer(&sim.map, pt_roadmap_free);
    run->seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    return run;
}
