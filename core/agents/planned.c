/* Moves a crowd by a solver's plan. The solver knows nothing of changes to come; when the map
 * changes, it is asked again from where everybody stands. */
#include "core/agents/policy.h"
#include "core/agents/simulation.h"

typedef struct {
    const PtAgentPath *path; /* NULL for an agent that is not in the plan */
    guint32 way;
    gboolean lost;
} Part;

typedef struct {
    PtSimulation *sim;
    Part *parts; /* by agent */
    PtSolution solution;
    guint32 asked_at, ends_at;
    guint16 *arrivals;    /* by site: who is there at the next tick, or was at some earlier one */
    guint32 copies_until; /* before this tick, the earlier run is followed */
} Planned;

/* The last tick at which the map changes before the two crowds begin to differ. */
static guint32 find_last_shared_plan(const PtSimulation *sim)
{
    const PtCrowdRun *earlier = sim->control->earlier;
    const PtCrowd *crowd = sim->run->crowd;
    if (!earlier)
        return 0;
    const guint32 parting = MIN(pt_crowd_find_parting(earlier->crowd, crowd), earlier->length);
    guint32 last = 0;
    g_autoptr(PtWorld) world = pt_world_ref(sim->run->world);
    for (guint i = 0; i < pt_crowd_count_changes(crowd, parting); i++) {
        const PtChange *change = pt_crowd_change(crowd, i);
        const gboolean blocks = change->kind == PT_CHANGE_BLOCK;
        if (change->kind == PT_CHANGE_TARGET ||
            !pt_world_is_blocked(world, change->place) == !blocks)
            continue;
        pt_crowd_set_blocked(&world, sim->run->world, change->place, blocks);
        last = (guint32)change->tick;
    }
    return last;
}

static gpointer begin(PtSimulation *sim)
{
    Planned *self = pt_new(Planned, sim, g_new0(Part, sim->n_agents),
                           .copies_until = find_last_shared_plan(sim));
    if (self->copies_until == 0)
        return self;
    const PtCrowdRun *earlier = sim->control->earlier;
    guint32 n_ways = 0;
    for (guint i = 0; i < sim->n_agents; i++) {
        const GArray *plannings = earlier->tracks[i].plannings;
        for (guint k = 0; k < plannings->len; k++) {
            const PtPlanning *planning = &g_array_index(plannings, PtPlanning, k);
            if (planning->tick >= self->copies_until)
                break;
            g_array_append_val(sim->run->tracks[i].plannings, *planning);
            sim->run->replans += planning->cause != PT_CAUSE_START;
            n_ways += planning->moves == PT_NO_WAY ? 0 : planning->moves + 2;
        }
    }
    g_array_append_vals(sim->run->ways, earlier->ways->data, n_ways);
    return self;
}

static void end(gpointer data)
{
    Planned *self = data;
    pt_solution_clear(&self->solution);
    g_free(self->parts);
    g_free(self->arrivals);
    g_free(self);
}

static PtSite find_home(const PtSimulation *sim, guint agent)
{
    const PtPlace goal = pt_crowd_run_member(sim->run, agent)->goal;
    const GArray *shared = sim->run->goals;
    if (pt_crowd_run_agent(sim->run, agent)->leaves || (goal == PT_NO_PLACE && shared->len > 1))
        return PT_NO_SITE;
    return pt_roadmap_find_site(sim->map,
                                goal != PT_NO_PLACE ? goal : g_array_index(shared, PtPlace, 0));
}

/* FALSE for an agent that has left, or cannot set out. */
static gboolean describe_task(Planned *self, guint index, PtAgentTask *task)
{
    PtSimulation *sim = self->sim;
    const PtWalker *walker = &sim->walkers[index];
    const PtAgent *agent = pt_crowd_run_agent(sim->run, index);
    const gboolean present = pt_walker_is_present(walker);
    if (!walker->distances)
        return FALSE;
    self->parts[index].lost =
        pt_distance_table_get(walker->distances, walker->node) == PT_OUT_OF_REACH ||
        (!present &&
         pt_world_is_blocked(sim->space->world, pt_roadmap_get_place(sim->map, walker->node)));
    if (self->parts[index].lost)
        *task = (PtAgentTask){pt_simulation_measure(sim, PT_ANYWHERE, PT_NO_NODE), walker->node, 0,
                              PT_NO_SITE};
    else
        *task = (PtAgentTask){walker->distances, walker->node,
                              present ? 0 : MAX(agent->release, sim->tick + 1) - sim->tick,
                              find_home(sim, index), agent->leaves};
    return present || !self->parts[index].lost;
}

/* Divides the remaining time evenly among the plans still to be made, less a little for building
 * their roadmaps. */
static gint64 share_time(const PtSimulation *sim)
{
    const PtCrowd *crowd = sim->run->crowd;
    guint n_later = 0;
    for (guint i = pt_crowd_count_changes(crowd, sim->tick); i < crowd->changes->len; i++)
        n_later += i == 0 || pt_crowd_change(crowd, i)->tick != pt_crowd_change(crowd, i - 1)->tick;
    const gint64 now = g_get_monotonic_time();
    return now + (sim->deadline.time - now) / (n_later > 0 ? n_later + 2 : 1);
}

static void take_path(Planned *self, guint agent, const PtAgentPath *path)
{
    PtSimulation *sim = self->sim;
    Part *part = &self->parts[agent];
    part->path = path;
    if (path) {
        part->way = pt_simulation_add_way(sim, path->nodes, path->last - path->first + 1);
        self->ends_at = MAX(self->ends_at, sim->tick + path->last);
    }
    pt_simulation_add_planning(
        sim, agent,
        (PtPlanning){0, sim->tick == 0 ? PT_CAUSE_START : PT_CAUSE_MAP,
                     path ? pt_crowd_run_measure_way(sim->run, part->way) : PT_NO_WAY, PT_NO_WAY,
                     PT_NO_PLACE, PT_NO_AGENT});
}

static void follow_map(gpointer data)
{
    Planned *self = data;
    PtSimulation *sim = self->sim;
    PtCrowdRun *run = sim->run;
    if (sim->tick < self->copies_until)
        return;
    g_free(self->arrivals);
    self->arrivals = g_new0(guint16, sim->map->n_sites);
    g_autofree PtAgentTask *tasks = g_new(PtAgentTask, sim->n_agents);
    g_autofree guint *agents = g_new0(guint, sim->n_agents);
    PtMapfProblem problem = {sim->map,
                             tasks,
                             0,
                             (guint32)run->crowd->numbers[PT_CROWD_SEED],
                             sim->deadline,
                             run->crowd->refine ? share_time(sim) : 0,
                             pt_crowd_get_time_limit(run->crowd, run->policy)};
    for (guint i = 0; i < sim->n_agents; i++) {
        self->parts[i] = (Part){0};
        if (describe_task(self, i, &tasks[problem.n_tasks]))
            agents[problem.n_tasks++] = i;
    }
    pt_solution_clear(&self->solution);
    self->solution =
        problem.n_tasks > 0 ? run->policy->solve(&problem) : pt_solution_new(PT_CROWD_SOLVED, NULL);
    self->asked_at = self->ends_at = run->failure_tick = sim->tick;
    for (guint i = 0; i < problem.n_tasks; i++)
        take_path(self, agents[i], self->solution.paths ? self->solution.paths->pdata[i] : NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(run->culprits); i++)
        run->culprits[i] = self->solution.culprits[i] < problem.n_tasks
                               ? agents[self->solution.culprits[i]]
                               : PT_NO_AGENT;
}

static void copy_tick(const PtSimulation *sim)
{
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtAgentState *now = pt_crowd_run_look(sim->control->earlier, i, sim->tick);
        const PtAgentState *next = pt_crowd_run_look(sim->control->earlier, i, sim->tick + 1);
        if (now)
            sim->walkers[i].now = *now;
        sim->walkers[i].next = next ? next->place : PT_NO_PLACE;
    }
}

static void follow_path(Planned *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    PtWalker *walker = &sim->walkers[agent];
    Part *part = &self->parts[agent];
    const gboolean home =
        walker->distances && pt_distance_table_is_goal(walker->distances, walker->node);
    const PtAgentTask task = {.leaves = !part->lost && pt_crowd_run_agent(sim->run, agent)->leaves};
    PtNode next = PT_NO_NODE;
    if (part->path)
        next = pt_agent_path_get_node(part->path, &task, sim->tick + 1 - self->asked_at);
    else if (pt_walker_is_present(walker) && !(home && task.leaves))
        next = walker->node;
    if (pt_walker_is_present(walker)) {
        const gboolean moves = next != PT_NO_NODE && next != walker->node;
        if (moves)
            walker->now.doing = PT_DOING_MOVE;
        else if (home)
            walker->now.doing = PT_DOING_HOME;
        else
            walker->now.doing = part->lost || !part->path ? PT_DOING_LOST : PT_DOING_YIELD;
        walker->now.way = part->path && !part->lost ? part->way : PT_NO_WAY;
        part->way += moves;
    }
    walker->next = next == PT_NO_NODE ? PT_NO_PLACE : pt_roadmap_get_place(sim->map, next);
    if (next != PT_NO_NODE) {
        walker->node = next;
        self->arrivals[sim->map->sites[next]] = (guint16)agent;
    }
}

/* The agent on the place that this one goes to next, or else on a place nearer to its goal. */
static guint16 find_blocker(const Planned *self, const PtWalker *walker)
{
    const PtSimulation *sim = self->sim;
    const PtPlace wanted = g_array_index(sim->run->ways, PtPlace, walker->now.way + 1);
    guint16 blocker = PT_NO_AGENT;
    for (guint i = 0; i < pt_links_count(&sim->map->out, walker->node); i++) {
        const PtNode node = pt_links_get(&sim->map->out, walker->node)[i];
        const PtPlace place = pt_roadmap_get_place(sim->map, node);
        const guint16 holder = self->arrivals[sim->map->sites[node]];
        if (sim->walkers[holder].next == place && place == wanted)
            return holder;
        if (sim->walkers[holder].next == place &&
            pt_distance_table_get(walker->distances, node) <
                pt_distance_table_get(walker->distances, walker->node))
            blocker = holder;
    }
    return blocker;
}

static PtCrowdOutcome decide(gpointer data)
{
    Planned *self = data;
    const PtSimulation *sim = self->sim;
    if (sim->tick < self->copies_until) {
        copy_tick(sim);
        return PT_CROWD_PENDING;
    }
    gboolean lost = FALSE;
    for (guint i = 0; i < sim->n_agents; i++) {
        follow_path(self, i);
        lost |= self->parts[i].lost;
    }
    for (guint i = 0; i < sim->n_agents; i++) {
        if (sim->walkers[i].now.doing == PT_DOING_YIELD)
            sim->walkers[i].now.blocker = find_blocker(self, &sim->walkers[i]);
    }
    if (sim->tick < self->ends_at)
        return PT_CROWD_PENDING;
    return lost && self->solution.outcome == PT_CROWD_SOLVED ? PT_CROWD_UNREACHABLE
                                                             : self->solution.outcome;
}

const PtDriver pt_driver_planned = {begin, follow_map, decide, end};
