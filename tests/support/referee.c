#include "tests/support/referee.h"

#include "core/agents/policy.h"
#include "core/world/graph/graph.h"
#include "core/world/grid/grid.h"
#include "tests/support/reference.h"

static PtPlace locate(const PtCrowdRun *run, guint agent, guint32 tick)
{
    const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
    return stance ? stance->place : PT_NO_PLACE;
}

static void set_blocked(PtWorld **world, const PtWorld *base, PtPlace place, gboolean blocked)
{
    pt_world_unshare(world);
    PtGraph *graph = pt_world_as_graph(*world);
    if (graph) {
        pt_graph_node(graph, place)->blocked = blocked;
        return;
    }
    guint8 terrain = 0;
    if (blocked)
        terrain = PT_TERRAIN_WALL;
    else if (pt_world_is_blocked(base, place))
        terrain = PT_TERRAIN_FLOOR;
    else
        terrain = pt_world_as_grid(base)->cells[place];
    pt_world_as_grid(*world)->cells[place] = terrain;
}

static PtWorld *get_world_at(const PtDocument *document, guint32 tick)
{
    PtWorld *world = pt_world_ref(document->world);
    for (guint i = 0; i < document->crowd->changes->len; i++) {
        const PtChange *change = pt_crowd_change(document->crowd, i);
        if (change->tick <= tick && change->kind != PT_CHANGE_TARGET)
            set_blocked(&world, document->world, change->place, change->kind == PT_CHANGE_BLOCK);
    }
    return world;
}

static gboolean can_move(const GArray *moves, PtPlace from, PtPlace to, guint keys)
{
    for (guint i = 0; i < moves->len; i++) {
        const ReferenceMove *move = &g_array_index(moves, ReferenceMove, i);
        if (move->from == from && move->to == to && !(move->lock & ~keys))
            return TRUE;
    }
    return FALSE;
}

/* One that a wall has been put on may step out of it. */
static void check_escape(const PtDocument *document, const PtWorld *world, PtPlace from, PtPlace to,
                         guint keys)
{
    g_autoptr(PtWorld) opened = pt_world_ref(world);
    set_blocked(&opened, document->world, from, FALSE);
    g_autoptr(GArray) moves = reference_list_moves(opened);
    g_assert_true(can_move(moves, from, to, keys));
}

static guint32 get_release(const PtMember *member, guint number)
{
    const PtWaves waves = member->waves;
    return !member->spawns
               ? 0
               : waves.first + (number - 1) % waves.count * waves.every +
                     (number - 1) / waves.count * ((waves.count - 1) * waves.every + waves.pause);
}

static gboolean is_goal(const PtDocument *document, const PtMember *member, PtPlace place)
{
    return member->aim == PT_AIM_OWN_GOAL ? place == member->goal
                                          : pt_document_find_goal(document, place) >= 0;
}

typedef struct {
    guint keys, n_moves;
    guint32 first, arrival; /* or PT_NO_TICK */
    gboolean gone;
} Witness;

static void watch_entry(const PtCrowdRun *run, guint agent, guint32 tick, Witness *seen)
{
    const PtMember *member = pt_crowd_run_member(run, agent);
    g_assert_cmpuint(locate(run, agent, tick), ==, member->start);
    g_assert_cmpuint(tick, >=, get_release(member, pt_crowd_run_agent(run, agent)->number));
    g_assert_true(member->spawns || tick == 0);
    seen->first = tick;
}

static void watch(const PtDocument *document, const PtCrowdRun *run, const PtWorld *world,
                  const GArray *moves, guint agent, guint32 tick, Witness *seen)
{
    const PtMember *member = pt_crowd_run_member(run, agent);
    const PtPlace here = locate(run, agent, tick);
    const PtPlace next = locate(run, agent, tick + 1);
    if (here == PT_NO_PLACE)
        return;
    g_assert_false(seen->gone);
    if (seen->first == PT_NO_TICK)
        watch_entry(run, agent, tick, seen);
    if (!pt_world_is_blocked(world, here))
        seen->keys |= reference_key_at(world, here);
    const gboolean chases = pt_aim_moves(member->aim);
    seen->arrival =
        !chases && is_goal(document, member, here) ? MIN(seen->arrival, tick) : PT_NO_TICK;
    seen->gone = next == PT_NO_PLACE;
    g_assert_true(!seen->gone || chases || seen->arrival != PT_NO_TICK);
    if (seen->gone || next == here)
        return;
    seen->arrival = PT_NO_TICK;
    if (pt_world_is_blocked(world, here))
        check_escape(document, world, here, next,
                     seen->keys | reference_key_at(document->world, here));
    else
        g_assert_true(can_move(moves, here, next, seen->keys));
    /* A key is taken on entering, even where a wall comes down at that moment. */
    seen->keys |= reference_key_at(world, next);
    g_assert_cmpuint((guint64)seen->n_moves++ * PT_FULL_SPEED, <,
                     (guint64)(tick - seen->first + 1) * member->speed);
}

static gboolean has_meeting(const PtCrowdRun *run, guint32 tick)
{
    gboolean met = FALSE;
    for (guint a = 0; a < run->agents->len; a++) {
        const PtPlace here = locate(run, a, tick);
        const PtPlace next = locate(run, a, tick + 1);
        for (guint b = 0; here != PT_NO_PLACE && b < a; b++)
            met |= locate(run, b, tick) == here ||
                   (next != PT_NO_PLACE && locate(run, b, tick) == next &&
                    locate(run, b, tick + 1) == here);
    }
    return met;
}

static void check_figures(const PtCrowdRun *run, const Witness *seen, gboolean met)
{
    guint64 sum = 0;
    guint32 makespan = 0;
    guint n_arrived = 0;
    for (guint i = 0; i < run->agents->len; i++) {
        const gboolean chases = pt_aim_moves(pt_crowd_run_member(run, i)->aim);
        const guint32 arrival = chases ? run->tracks[i].arrival : seen[i].arrival;
        g_assert_cmpuint(run->tracks[i].arrival, ==, arrival);
        n_arrived += arrival != PT_NO_TICK;
        sum += MIN(arrival, run->length);
        makespan = MAX(makespan, MIN(arrival, run->length));
    }
    g_assert_cmpuint(run->n_arrived, ==, n_arrived);
    g_assert_cmpuint(run->sum_of_costs, ==, sum);
    g_assert_cmpuint(run->makespan, ==, makespan);
    g_assert_cmpint(run->collisions > 0, ==, met);
    g_assert_cmpint(run->outcome == PT_CROWD_SOLVED, ==, n_arrived == run->agents->len && !met);
}

void referee_check(const PtDocument *document, const PtCrowdRun *run)
{
    g_autofree Witness *seen = g_new0(Witness, run->agents->len + 1);
    for (guint i = 0; i < run->agents->len; i++)
        seen[i] = (Witness){.first = PT_NO_TICK, .arrival = PT_NO_TICK};
    g_autoptr(GArray) moves = NULL;
    gboolean met = FALSE;
    for (guint32 tick = 0; tick <= run->length; tick++) {
        g_autoptr(PtWorld) world = get_world_at(document, tick);
        if (!moves || world != document->world) {
            g_clear_pointer(&moves, g_array_unref);
            moves = reference_list_moves(world);
        }
        for (guint i = 0; i < run->agents->len; i++)
            watch(document, run, world, moves, i, tick, &seen[i]);
        met |= has_meeting(run, tick);
    }
    g_assert_true(!met || run->policy == &pt_policy_ignore);
    check_figures(run, seen, met);
}

/* Of all agents at once. One that is done has made its final arrival, and costs no more. */
typedef union {
    struct {
        guint16 place : 5, keys : 3, done : 1, gone : 1;
    } agents[REFEREE_MOST_AGENTS];
    guint64 code;
} Joint;

typedef struct {
    const PtDocument *document;
    GArray *moves;
    GPtrArray *buckets; /* of Joint, by cost */
    guint n_agents;
} Hunt;

static void offer(const Hunt *hunt, Joint joint, guint cost)
{
    while (hunt->buckets->len <= cost)
        g_ptr_array_add(hunt->buckets, g_array_new(FALSE, FALSE, sizeof(Joint)));
    g_array_append_val(g_ptr_array_index(hunt->buckets, cost), joint);
}

static gboolean conflicts(Joint from, Joint to, guint agent)
{
    gboolean conflict = FALSE;
    for (guint i = 0; i < agent; i++)
        conflict |= !to.agents[i].gone && !to.agents[agent].gone &&
                    (to.agents[i].place == to.agents[agent].place ||
                     (to.agents[i].place == from.agents[agent].place &&
                      from.agents[i].place == to.agents[agent].place));
    return conflict;
}

static void try_moves(const Hunt *hunt, Joint from, Joint to, guint agent, guint cost)
{
    if (agent > 0 && conflicts(from, to, agent - 1))
        return;
    if (agent >= MIN(hunt->n_agents, REFEREE_MOST_AGENTS)) {
        offer(hunt, to, cost);
        return;
    }
    const gboolean done = from.agents[agent].done;
    to.agents[agent].gone = done && hunt->document->crowd->leave;
    try_moves(hunt, from, to, agent + 1, cost + !done);
    for (guint i = 0; !done && i < hunt->moves->len; i++) {
        const ReferenceMove *move = &g_array_index(hunt->moves, ReferenceMove, i);
        if (move->from != from.agents[agent].place || (move->lock & ~from.agents[agent].keys))
            continue;
        to.agents[agent].place = move->to;
        to.agents[agent].keys =
            from.agents[agent].keys | reference_key_at(hunt->document->world, move->to);
        try_moves(hunt, from, to, agent + 1, cost + 1);
    }
}

/* FALSE once all are done. */
static gboolean expand(const Hunt *hunt, Joint joint, guint cost)
{
    gboolean all_done = TRUE;
    for (guint i = 0; i < hunt->n_agents; i++) {
        Joint finished = joint;
        finished.agents[i].done = TRUE;
        all_done &= joint.agents[i].done;
        if (joint.agents[i].place == pt_crowd_member(hunt->document->crowd, i)->goal)
            offer(hunt, finished, cost);
    }
    try_moves(hunt, joint, joint, 0, cost);
    return !all_done;
}

guint referee_find_optimum(const PtDocument *document)
{
    g_autoptr(GArray) moves = reference_list_moves(document->world);
    g_autoptr(GPtrArray) buckets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    const Hunt hunt = {document, moves, buckets, document->crowd->members->len};
    g_assert_cmpuint(hunt.n_agents, <=, REFEREE_MOST_AGENTS);
    g_assert_cmpuint(pt_world_count_places(document->world), <=, 32);
    Joint start = {.code = 0};
    for (guint i = 0; i < hunt.n_agents; i++) {
        start.agents[i].place = pt_crowd_member(document->crowd, i)->start;
        start.agents[i].keys = reference_key_at(document->world, start.agents[i].place);
    }
    offer(&hunt, start, 0);
    for (guint cost = 0; cost < buckets->len; cost++) {
        const GArray *bucket = g_ptr_array_index(buckets, cost);
        for (guint i = 0; i < bucket->len; i++) {
            const Joint joint = g_array_index(bucket, Joint, i);
            if (g_hash_table_add(taken, g_memdup2(&joint.code, sizeof joint.code)) &&
                !expand(&hunt, joint, cost))
                return cost;
        }
    }
    return REFEREE_UNSOLVABLE;
}
