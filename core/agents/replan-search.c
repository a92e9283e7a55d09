#include "core/agents/crowd-run.h"
#include "core/agents/own-search.h"

#include "core/agents/distance-table.h"
#include "core/agents/footprints.h"

/* The map as one agent sees it: every move costs 1, locks that it has keys for are open, and other
 * agents block. */
typedef struct {
    PtSpace space;
    PtKeys held;
    GHashTable *taken;
    PtRoadmap *map;             /* NULL where there is no estimate */
    PtDistanceTable *distances; /* whole, so that any thread may read it */
} AgentView;

static gboolean narrow(const PtSpace *space, PtMove *move)
{
    const AgentView *self = (const AgentView *)space;
    move->cost = 1;
    move->lock &= ~self->held;
    return !g_hash_table_contains(self->taken, GUINT_TO_POINTER(move->other));
}

static guint narrow_all(const PtSpace *space, PtMove *moves, guint n_moves)
{
    guint kept = 0;
    for (guint i = 0; i < n_moves; i++) {
        if (narrow(space, &moves[i]))
            moves[kept++] = moves[i];
    }
    return kept;
}

static guint get_successors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return narrow_all(space, moves,
                      space->whole->klass->get_successors(space->whole, place, moves));
}

static guint get_predecessors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return narrow_all(space, moves,
                      space->whole->klass->get_predecessors(space->whole, place, moves));
}

static PtKeys get_keys_at(const PtSpace *space, PtPlace place)
{
    return space->whole->klass->get_keys_at(space->whole, place) &
           ~((const AgentView *)space)->held;
}

static double inspect_move(const PtSpace *space, PtEdgeId edge, PtPlace to, PtAction *action)
{
    space->whole->klass->inspect_move(space->whole, edge, to, action);
    return 1;
}

static double measure(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to)
{
    return space->whole->klass->measure(space->whole, metric, from, to) / space->whole->scale;
}

static double get_estimate(const PtSpace *space, PtPlace place)
{
    const AgentView *self = (const AgentView *)space;
    const guint32 node = self->map->first_at[place] - 1;
    const PtDistance distance =
        node == PT_NO_NODE ? PT_OUT_OF_REACH : pt_distance_table_get(self->distances, node);
    return distance == PT_OUT_OF_REACH ? space->n_places : distance;
}

static void clear(PtSpace *space)
{
    AgentView *self = (AgentView *)space;
    pt_space_unref(space->whole);
    g_hash_table_unref(self->taken);
    g_clear_pointer(&self->distances, pt_distance_table_free);
    g_clear_pointer(&self->map, pt_roadmap_free);
}

static const PtSpaceClass street_class = {
    .get_successors = get_successors,
    .get_predecessors = get_predecessors,
    .get_keys_at = get_keys_at,
    .inspect_move = inspect_move,
    .measure = measure,
    .get_typed_estimate = get_estimate,
    .narrow = narrow,
    .clear = clear,
};

static AgentView *new_street(const PtWorld *world, PtKeyedPlace start, const PtQuery *query)
{
    AgentView *self = pt_space_alloc(&street_class, sizeof *self, world);
    PtSpace *whole = self->space.whole = pt_space_new(world, "", NULL);
    self->space.max_moves = whole->max_moves;
    self->space.scale = 1;
    self->space.edges_implied = whole->edges_implied;
    for (guint i = 0; i < whole->n_keys; i++)
        pt_space_add_key(&self->space, whole->key_names[i]);
    self->held = start.keys;
    self->taken = g_hash_table_new(NULL, NULL);
    PtNode node = 0;
    self->map =
        whole->n_keys == 0 ? pt_roadmap_new(whole, NULL, &start, 1, &node, G_MAXINT64) : NULL;
    if (self->map) {
        self->distances =
            pt_distance_table_new(self->map, query->goals, query->n_goals, PT_NO_NODE, NULL);
        pt_distance_table_finish(self->distances);
    }
    return self;
}

PtPlace pt_crowd_run_locate_at_turn(const PtCrowdRun *run, guint agent, guint32 tick, guint other)
{
    const PtAgentState *now = pt_crowd_run_look(run, other, tick);
    if (!now || run->tracks[other].last == tick)
        return PT_NO_PLACE;
    /* Read from its path, since the run may have stopped before the move was made. */
    return other < agent && now->doing == PT_DOING_MOVE && now->way != PT_NO_WAY
               ? g_array_index(run->ways, PtPlace, now->way + 1)
               : now->place;
}

PtRun *pt_crowd_run_search_again(const PtCrowdRun *run, guint agent, guint index, PtCancel *cancel)
{
    const PtPlanning *planning = &g_array_index(run->tracks[agent].plannings, PtPlanning, index);
    const PtMember *member = pt_crowd_run_member(run, agent);
    const PtAgentState *stance = pt_crowd_run_look(run, agent, planning->tick);
    PtQuery query = {stance->place, .options = pt_search_options_default()};
    query.goals = pt_member_get_goals(member, run->goals, &planning->aim, &query.n_goals);
    g_autoptr(PtWorld) world = pt_crowd_change_world(
        run->crowd, run->world, pt_crowd_count_changes(run->crowd, planning->tick));
    pt_crowd_set_blocked(&world, run->world, stance->place, FALSE);
    if (planning->aim != PT_NO_PLACE && planning->moves != PT_NO_WAY)
        pt_crowd_set_blocked(&world, run->world, planning->aim, FALSE);

    if (pt_policy_plans_by_search(run->policy, planning->around, stance->keys)) {
        query.options = run->options;
        query.goals_changed = member->aim != PT_AIM_SHARED_GOAL;
        return pt_search_for_agent(world, query, &(PtRunControl){.cancel = cancel});
    }

    AgentView *view = new_street(world, (PtKeyedPlace){stance->place, stance->keys}, &query);
    g_autoptr(PtSpace) space = &view->space;
    g_autoptr(GArray) zone = pt_places_new();
    for (guint other = 0; planning->around && other < run->agents->len; other++) {
        const PtPlace place = pt_crowd_run_locate_at_turn(run, agent, planning->tick, other);
        if (other == agent || other == member->quarry || place == PT_NO_PLACE)
            continue;
        pt_footprints_list_zone(world, place, zone);
        for (guint i = 0; i < zone->len; i++)
            g_hash_table_add(view->taken, GUINT_TO_POINTER(g_array_index(zone, PtPlace, i)));
    }
    query.options.heuristic = view->map ? PT_HEURISTIC_TABLE : PT_HEURISTIC_ZERO;
    g_autoptr(PtProblem) problem = pt_problem_new(space, &query, NULL);
    return pt_run_new_for_problem(problem, &(PtRunControl){.cancel = cancel}, NULL);
}
