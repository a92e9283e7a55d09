/* The policies under which each agent follows its own path and reacts to what it meets. Agents take
 * their turns in order, so each sees the moves of those before it. */
#include "core/agents/holders.h"
#include "core/agents/own-search.h"
#include "core/agents/policy.h"
#include "core/agents/replanner.h"
#include "core/agents/simulation.h"
#include "core/base/mix.h"

typedef struct {
    GArray *path;      /* PtNode; empty while it has none */
    guint32 at;        /* where on it the agent is */
    guint32 way;       /* the same path in the run */
    guint64 path_hash; /* to notice that everything repeats */
    gboolean avoids;   /* its path was found around the others */
    gboolean must_plan;
    PtCause cause;
    PtPlace aim;         /* of a chaser */
    PtDistance distance; /* at its last turn */
    guint blocked_for, moves_since_search;
    guint32 failed_at; /* 1 + the last tick at which it could not move */
    PtDoing held_by;   /* why not; it holds between a slow agent's moves */
    guint16 blocker;   /* in its way, or the reason for its detour */
} Mind;

typedef struct {
    PtSimulation *sim;
    const PtPolicy *policy;
    Mind *minds;
    PtReplanner *replanner;
    PtHolders *holders; /* of all but the agent whose turn it is */
    GArray *found;      /* PtNode */
    GHashTable *seen;   /* hashes of the states so far */
    guint32 moved_at;   /* 1 + the last tick at which any agent moved, entered or left */
    guint32 last_change;
    guint32 joined_at; /* the tick after a chaser last caught up */
} Reactive;

static gpointer begin(PtSimulation *sim)
{
    const GArray *changes = sim->run->crowd->changes;
    Reactive *self = pt_new(
        Reactive, .sim = sim, .policy = sim->run->policy, .minds = g_new(Mind, sim->n_agents),
        .found = pt_array_new(PtNode),
        .seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .last_change = changes->len ? g_array_index(changes, PtChange, changes->len - 1).tick : 0);
    for (guint i = 0; i < sim->n_agents; i++)
        self->minds[i] = (Mind){pt_array_new(PtNode), .must_plan = TRUE, .aim = PT_NO_PLACE,
                                .blocker = PT_NO_AGENT};
    return self;
}

static void end(gpointer data)
{
    Reactive *self = data;
    for (guint i = 0; i < self->sim->n_agents; i++)
        g_array_unref(self->minds[i].path);
    g_free(self->minds);
    g_clear_pointer(&self->replanner, pt_replanner_free);
    g_clear_pointer(&self->holders, pt_holders_free);
    g_array_unref(self->found);
    g_hash_table_unref(self->seen);
    g_free(self);
}

static void ask_to_plan(Mind *mind, PtCause cause)
{
    mind->cause = mind->must_plan ? mind->cause : cause;
    mind->must_plan = TRUE;
}

/* Finds what is left of the path on the new roadmap. FALSE if it is cut. */
static gboolean carry_path(const PtSimulation *sim, Mind *mind, PtNode node)
{
    for (guint32 i = mind->at; i < mind->path->len; i++) {
        const PtSite site =
            pt_roadmap_find_site(sim->map, g_array_index(sim->run->ways, PtPlace, mind->way + i));
        node = i == mind->at ? node : pt_roadmap_follow(sim->map, node, site);
        if (node == PT_NO_NODE)
            return FALSE;
        g_array_index(mind->path, PtNode, i) = node;
    }
    return TRUE;
}

static void follow_map(gpointer data)
{
    Reactive *self = data;
    PtSimulation *sim = self->sim;
    g_clear_pointer(&self->replanner, pt_replanner_free);
    self->replanner = pt_replanner_new(sim->map);
    g_clear_pointer(&self->holders, pt_holders_free);
    self->holders = pt_holders_new(sim->map, sim->run->world);
    self->moved_at = sim->tick;
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtWalker *walker = &sim->walkers[i];
        Mind *mind = &self->minds[i];
        if (!pt_walker_is_present(walker))
            continue;
        pt_holders_enter(self->holders, i, sim->map->sites[walker->node]);
        if (!carry_path(sim, mind, walker->node)) {
            g_array_set_size(mind->path, 0);
            ask_to_plan(mind, PT_CAUSE_MAP);
        }
    }
}

static guint32 count_moves_left(const Mind *mind)
{
    return mind->path->len > 0 ? mind->path->len - 1 - mind->at : PT_NO_WAY;
}

static gboolean replanner(Reactive *self, guint agent, gboolean around, guint32 most_moves)
{
    const PtSimulation *sim = self->sim;
    const PtMember *member = pt_crowd_run_member(sim->run, agent);
    guint n_goals = 0;
    const PtPlace *goals =
        pt_member_get_goals(member, sim->run->goals, &self->minds[agent].aim, &n_goals);
    const PtWalker *walker = &sim->walkers[agent];
    if (pt_policy_plans_by_search(self->policy, around, walker->now.keys)) {
        const PtQuery query = {walker->now.place, goals, n_goals, sim->run->options,
                               member->aim != PT_AIM_SHARED_GOAL};
        g_autoptr(PtRun) run = pt_search_for_agent(sim->space->world, query,
                                                   &(PtRunControl){TRUE, sim->control->cancel});
        if (run && pt_roadmap_follow_run(sim->map, walker->node, run, self->found))
            return TRUE;
    }
    const PtErrand errand = {
        sim->walkers[agent].node,
        sim->walkers[agent].distances,
        around ? pt_holders_get_all(self->holders) : NULL,
        (guint16)agent,
        (guint16)member->quarry,
        most_moves,
    };
    return pt_replanner_search(self->replanner, &errand, self->found);
}

/* A periodic search only looks for a shorter path. */
static gboolean plan(Reactive *self, guint agent, PtCause cause, gboolean around)
{
    Mind *mind = &self->minds[agent];
    const guint32 before = count_moves_left(mind);
    const gboolean found =
        replanner(self, agent, around, cause == PT_CAUSE_PERIOD ? before - 1 : G_MAXUINT32);
    pt_simulation_add_planning(
        self->sim, agent,
        (PtPlanning){0, cause, found ? self->found->len - 1 : PT_NO_WAY, before, mind->aim,
                     cause == PT_CAUSE_BLOCKED ? mind->blocker : PT_NO_AGENT, (guint16)around});
    mind->moves_since_search = 0;
    if (!found)
        return FALSE;
    GArray *path = self->found;
    self->found = mind->path;
    mind->path = path;
    mind->at = 0;
    mind->avoids = around;
    mind->way = pt_simulation_add_way(self->sim, (const PtNode *)path->data, path->len);
    mind->path_hash = 0;
    for (guint i = 0; i < path->len; i++)
        mind->path_hash = pt_mix(mind->path_hash, g_array_index(path, PtNode, i));
    return TRUE;
}

static PtPlace find_quarry(const PtSimulation *sim, const PtMember *member)
{
    if (member->aim == PT_AIM_TARGET)
        return pt_crowd_get_target(sim->run->crowd, sim->tick);
    return pt_roadmap_get_place(sim->map, sim->walkers[member->quarry].node);
}

static gboolean has_left(const PtSimulation *sim, guint agent)
{
    return agent != PT_NO_AGENT && sim->run->tracks[agent].last != PT_NO_TICK;
}

static void look_for_quarry(Reactive *self, guint agent)
{
    PtSimulation *sim = self->sim;
    const PtMember *member = pt_crowd_run_member(sim->run, agent);
    Mind *mind = &self->minds[agent];
    const PtPlace aim =
        has_left(sim, member->quarry)
            ? pt_crowd_run_look(sim->run, member->quarry, sim->run->tracks[member->quarry].last)
                  ->place
            : find_quarry(sim, member);
    if (aim != mind->aim) {
        ask_to_plan(mind, PT_CAUSE_QUARRY);
        mind->failed_at = mind->held_by == PT_DOING_HOME ? 0 : mind->failed_at;
    }
    mind->aim = aim;
    sim->walkers[agent].distances = pt_simulation_measure(sim, aim, sim->walkers[agent].node);
}

static gboolean is_obsolete(gpointer goal, gpointer table, gpointer wanted)
{
    return !g_hash_table_contains(wanted, goal);
}

/* Each move of a quarry leaves an unused distance table. */
static void drop_old_tables(const Reactive *self)
{
    const PtSimulation *sim = self->sim;
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sim->n_agents; i++) {
        g_hash_table_add(wanted, GUINT_TO_POINTER(pt_crowd_run_member(sim->run, i)->goal));
        g_hash_table_add(wanted, GUINT_TO_POINTER(self->minds[i].aim));
    }
    g_hash_table_foreach_remove(sim->tables, is_obsolete, wanted);
}

/* A chaser counts as arrived if the agent between it and its quarry is a chaser that has arrived.
 */
static gboolean has_joined_pack(const Reactive *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    const Mind *mind = &self->minds[agent];
    return mind->aim != PT_NO_PLACE && self->minds[mind->blocker].aim == mind->aim &&
           self->minds[mind->blocker].held_by == PT_DOING_HOME &&
           self->minds[mind->blocker].distance < mind->distance &&
           !has_left(sim, pt_crowd_run_member(sim->run, agent)->quarry);
}

/* Who is in the way of its next move. */
static guint16 find_holder(const Reactive *self, guint agent)
{
    const Mind *mind = &self->minds[agent];
    return self->policy->blocks
               ? pt_holders_find(
                     self->holders,
                     self->sim->map->sites[g_array_index(mind->path, PtNode, mind->at + 1)])
               : PT_NO_AGENT;
}

static PtDoing try_to_move(Reactive *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    const double *numbers = sim->run->crowd->numbers;
    Mind *mind = &self->minds[agent];
    if (self->policy->periodic && mind->moves_since_search >= numbers[PT_CROWD_PERIOD])
        plan(self, agent, PT_CAUSE_PERIOD, TRUE);
    const guint quarry = pt_crowd_run_member(sim->run, agent)->quarry;
    const guint16 holder = find_holder(self, agent);
    if (holder != PT_NO_AGENT) {
        /* A large chaser touches its quarry while their places are still far apart. */
        if (holder == quarry)
            return PT_DOING_HOME;
        mind->blocker = holder;
        if (self->policy->waits && mind->blocked_for < numbers[PT_CROWD_PATIENCE]) {
            mind->blocked_for++;
            return PT_DOING_WAIT;
        }
        if (!plan(self, agent, PT_CAUSE_BLOCKED, TRUE))
            return has_joined_pack(self, agent) ? PT_DOING_HOME : PT_DOING_STUCK;
        if (find_holder(self, agent) != PT_NO_AGENT)
            return PT_DOING_HOME; /* a detour can only be blocked by the quarry */
    }
    return PT_DOING_MOVE;
}

/* The search's own path may be longer than the fewest moves without being a detour. */
static gboolean is_on_detour(const Reactive *self, const Mind *mind)
{
    return count_moves_left(mind) > mind->distance && (!self->policy->searches || mind->avoids);
}

static void refresh_path(Reactive *self, guint agent)
{
    const PtWalker *walker = &self->sim->walkers[agent];
    Mind *mind = &self->minds[agent];
    const gboolean on_detour = mind->path->len > 0 && is_on_detour(self, mind);
    if (pt_distance_table_get(walker->distances, walker->node) < mind->distance)
        ask_to_plan(mind, PT_CAUSE_MAP);
    /* A chaser that started over with every move of its quarry would never finish a detour. */
    if (mind->must_plan &&
        !(mind->cause == PT_CAUSE_QUARRY && on_detour && plan(self, agent, mind->cause, TRUE)))
        plan(self, agent, mind->cause, FALSE);
    mind->must_plan = FALSE;
}

static PtDoing choose(Reactive *self, guint agent)
{
    PtSimulation *sim = self->sim;
    const PtWalker *walker = &sim->walkers[agent];
    const PtMember *member = pt_crowd_run_member(sim->run, agent);
    Mind *mind = &self->minds[agent];
    if (pt_aim_moves(member->aim))
        look_for_quarry(self, agent);
    const PtDistance distance = pt_distance_table_get(walker->distances, walker->node);
    const PtDistance beside = member->aim == PT_AIM_AGENT && !has_left(sim, member->quarry);
    if (distance > beside && distance != PT_OUT_OF_REACH)
        refresh_path(self, agent);
    mind->distance = distance;
    if (distance <= beside || distance == PT_OUT_OF_REACH) {
        mind->blocked_for = mind->failed_at = 0;
        return distance <= beside ? PT_DOING_HOME : PT_DOING_LOST;
    }
    if (!pt_speed_allows(member->speed, sim->tick))
        return mind->blocked_for > 0 || mind->failed_at > 0 ? mind->held_by : PT_DOING_REST;
    mind->failed_at = 0;
    const PtDoing doing = try_to_move(self, agent);
    mind->failed_at = doing == PT_DOING_STUCK || doing == PT_DOING_HOME ? sim->tick + 1 : 0;
    return doing;
}

static void note_path(Reactive *self, guint agent)
{
    PtWalker *walker = &self->sim->walkers[agent];
    const Mind *mind = &self->minds[agent];
    const guint32 left = count_moves_left(mind);
    walker->now.way = mind->way + mind->at;
    const gboolean on_detour = is_on_detour(self, mind);
    if (on_detour ||
        (!pt_doing_is_under_way(walker->now.doing) && walker->now.doing != PT_DOING_YIELD))
        walker->now.blocker = mind->blocker;
    if (on_detour && !self->policy->searches && replanner(self, agent, TRUE, left - 1))
        walker->now.shortcut =
            pt_simulation_add_way(self->sim, (const PtNode *)self->found->data, self->found->len);
}

static void move_to(Reactive *self, guint agent, PtNode node)
{
    PtWalker *walker = &self->sim->walkers[agent];
    const PtRoadmap *map = self->sim->map;
    if (node != PT_NO_NODE)
        walker->node = node;
    walker->next = node == PT_NO_NODE ? PT_NO_PLACE : pt_roadmap_get_place(map, node);
    self->moved_at = self->sim->tick + 1;
}

static void take_turn(Reactive *self, guint agent)
{
    PtWalker *walker = &self->sim->walkers[agent];
    Mind *mind = &self->minds[agent];
    const PtSite *sites = self->sim->map->sites;
    const gboolean was_home = mind->held_by == PT_DOING_HOME;
    pt_holders_leave(self->holders, agent, sites[walker->node]);
    walker->now.doing = mind->held_by = choose(self, agent);
    /* The agents behind it notice only at the next tick. */
    if (!was_home && mind->held_by == PT_DOING_HOME && mind->aim != PT_NO_PLACE)
        self->joined_at = self->sim->tick + 1;
    if (mind->held_by != PT_DOING_LOST && mind->held_by != PT_DOING_HOME)
        note_path(self, agent);
    if (mind->held_by == PT_DOING_MOVE) {
        move_to(self, agent, g_array_index(mind->path, PtNode, ++mind->at));
        mind->distance = pt_distance_table_get(walker->distances, walker->node);
        mind->blocked_for = 0;
        mind->moves_since_search++;
    }
    pt_holders_enter(self->holders, agent, sites[walker->node]);
}

/* A chaser leaves the map when its quarry does. */
static void let_out(Reactive *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    PtWalker *walker = &sim->walkers[agent];
    if (has_left(sim, pt_crowd_run_member(sim->run, agent)->quarry))
        look_for_quarry(self, agent);
    else if (!pt_crowd_run_agent(sim->run, agent)->leaves)
        return;
    if (!pt_distance_table_is_goal(walker->distances, walker->node))
        return;
    walker->now.doing = PT_DOING_HOME;
    pt_holders_leave(self->holders, agent, sim->map->sites[walker->node]);
    move_to(self, agent, PT_NO_NODE);
}

static void let_in(Reactive *self, guint agent)
{
    const PtSimulation *sim = self->sim;
    const PtNode node = sim->walkers[agent].node;
    if (pt_crowd_run_agent(sim->run, agent)->release <= sim->tick + 1 &&
        !pt_world_is_blocked(sim->space->world, pt_roadmap_get_place(sim->map, node)) &&
        (!self->policy->blocks ||
         pt_holders_get_all(self->holders)[sim->map->sites[node]] == PT_NO_AGENT)) {
        move_to(self, agent, node);
        pt_holders_enter(self->holders, agent, sim->map->sites[node]);
    }
}

/* Marks every cycle of agents in which each has no path except through the next. */
static void mark_deadlocks(const Reactive *self)
{
    PtWalker *walkers = self->sim->walkers;
    g_autofree guint16 *reached_from = g_new0(guint16, self->sim->n_agents);
    for (guint first = 0; first < self->sim->n_agents; first++) {
        guint agent = first;
        for (; walkers[agent].now.doing == PT_DOING_STUCK && !reached_from[agent];
             agent = walkers[agent].now.blocker)
            reached_from[agent] = (guint16)(first + 1);
        for (; reached_from[agent] == first + 1 && !(walkers[agent].now.marks & PT_MARK_DEADLOCKED);
             agent = walkers[agent].now.blocker)
            walkers[agent].now.marks |= PT_MARK_DEADLOCKED;
    }
}

static gboolean has_been_seen(const Reactive *self)
{
    const PtSimulation *sim = self->sim;
    guint64 hash = 0;
    for (guint i = 0; i < sim->n_agents; i++) {
        const Mind *mind = &self->minds[i];
        const guint64 phase =
            (guint64)sim->tick * pt_crowd_run_member(sim->run, i)->speed % PT_FULL_SPEED;
        hash = pt_mix(hash ^ mind->path_hash, (guint64)sim->walkers[i].next << 32 | mind->at);
        hash = pt_mix(hash, (guint64)(mind->aim != PT_NO_PLACE && mind->held_by == PT_DOING_HOME)
                                    << 63 |
                                phase << 32 | mind->blocked_for << 16 |
                                (self->policy->periodic ? mind->moves_since_search : 0));
    }
    return !g_hash_table_add(self->seen, g_memdup2(&hash, sizeof hash));
}

static PtCrowdOutcome judge(const Reactive *self)
{
    const PtSimulation *sim = self->sim;
    gboolean all_home = TRUE;
    gboolean settled = MAX(self->moved_at, self->joined_at) <= sim->tick;
    gboolean lost = FALSE;
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtWalker *walker = &sim->walkers[i];
        if (pt_simulation_is_awaited(sim, i)) {
            if (pt_crowd_run_agent(sim->run, i)->release > sim->tick + 1)
                return PT_CROWD_PENDING;
            all_home = FALSE;
            lost |= pt_world_is_blocked(sim->space->world, pt_crowd_run_member(sim->run, i)->start);
        } else if (pt_walker_is_present(walker) && walker->now.doing != PT_DOING_HOME) {
            all_home = FALSE;
            lost |= walker->now.doing == PT_DOING_LOST;
            settled &=
                walker->now.doing == PT_DOING_LOST || self->minds[i].failed_at > self->moved_at;
        }
    }
    if (all_home || settled) {
        if (all_home)
            return PT_CROWD_SOLVED;
        return lost ? PT_CROWD_UNREACHABLE : PT_CROWD_DEADLOCK;
    }
    return sim->tick >= self->last_change && has_been_seen(self) ? PT_CROWD_LIVELOCK
                                                                 : PT_CROWD_PENDING;
}

static PtCrowdOutcome decide(gpointer data)
{
    Reactive *self = data;
    const PtSimulation *sim = self->sim;
    const guint n_tables = g_hash_table_size(sim->tables);
    for (guint i = 0; i < sim->n_agents; i++) {
        if (pt_walker_is_present(&sim->walkers[i]))
            let_out(self, i);
    }
    for (guint i = 0; i < sim->n_agents; i++) {
        if (i % 16 == 15 && pt_deadline_has_passed(&sim->deadline))
            return PT_CROWD_OUT_OF_TIME;
        if (sim->walkers[i].next != PT_NO_PLACE)
            take_turn(self, i);
    }
    for (guint i = 0; i < sim->n_agents; i++) {
        if (pt_simulation_is_awaited(sim, i))
            let_in(self, i);
    }
    if (g_hash_table_size(sim->tables) > n_tables)
        drop_old_tables(self);
    mark_deadlocks(self);
    return judge(self);
}

const PtDriver pt_driver_reactive = {begin, follow_map, decide, end};

const PtPolicy pt_policy_search = {
    .name = "search",
    .title = N_("Follow the search"),
    .summary = N_("Each agent takes the path that the Search view's algorithm finds, and goes "
                  "round anybody in the way."),
    .blocks = TRUE,
    .searches = TRUE,
};

const PtPolicy pt_policy_ignore = {
    .name = "ignore",
    .title = N_("Ignore the others"),
    .summary = N_("Each agent walks its shortest path, straight through anybody in the way."),
};

const PtPolicy pt_policy_replan = {
    .name = "replan",
    .title = N_("Replan at once"),
    .summary = N_("An agent whose next place is taken searches again, around everybody."),
    .blocks = TRUE,
};

const PtPolicy pt_policy_wait = {
    .name = "wait",
    .title = N_("Wait, then replan"),
    .summary = N_("An agent whose next place is taken waits a little before it searches again."),
    .blocks = TRUE,
    .waits = TRUE,
};

const PtPolicy pt_policy_periodic = {
    .name = "periodic",
    .title = N_("Replan regularly"),
    .summary =
        N_("An agent replans when it is blocked, and every few moves looks for a shorter way."),
    .blocks = TRUE,
    .periodic = TRUE,
};
