/* Builds the roadmap and distance tables for the current map and agent positions. */
#include "core/agents/simulation.h"

/* Fewer would not repay the landmarks. */
#define FEWEST_TABLES_FOR_LANDMARKS 24

/* Of all the agents' shortest paths: in their plans, and in the record. */
#define BYTES_A_MOVE 64
#define MOST_MOVES (PT_JOB_MEMORY / BYTES_A_MOVE)

PtDistanceTable *pt_simulation_measure(PtSimulation *sim, PtPlace goal, PtNode from)
{
    PtDistanceTable *distances = g_hash_table_lookup(sim->tables, GUINT_TO_POINTER(goal));
    if (distances)
        return distances;
    const GArray *shared = sim->run->goals;
    PtTableBudget *budget = &sim->table_budget;
    if (goal == PT_ANYWHERE)
        distances = pt_distance_table_new_zero(sim->map, budget);
    else if (goal == PT_NO_PLACE)
        distances = pt_distance_table_new(sim->map, (const PtPlace *)shared->data, shared->len,
                                          PT_NO_NODE, budget);
    else
        distances = pt_distance_table_new(sim->map, &goal, 1, from, budget);
    g_hash_table_insert(sim->tables, GUINT_TO_POINTER(goal), distances);
    return distances;
}

/* A space that lets agents step out of walls that were put on them later. An agent that starts in a
 * wall may not. NULL if no agent needs it. */
static PtSpace *unblock_the_walled_in(const PtSimulation *sim)
{
    const PtWorld *base = sim->run->world;
    g_autoptr(PtWorld) world = pt_world_ref(sim->space->world);
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtPlace place = sim->walkers[i].now.place;
        if (place != PT_NO_PLACE &&
            !(place == pt_crowd_run_member(sim->run, i)->start && pt_world_is_blocked(base, place)))
            pt_crowd_set_blocked(&world, base, place, FALSE);
    }
    return world == sim->space->world ? NULL : pt_space_new(world, "", NULL);
}

static gboolean map_roads(PtSimulation *sim, guint n_tables)
{
    g_autofree PtKeyedPlace *seeds = g_new(PtKeyedPlace, sim->n_agents);
    g_autofree PtNode *nodes = g_new(PtNode, sim->n_agents);
    for (guint i = 0; i < sim->n_agents; i++) {
        const PtWalker *walker = &sim->walkers[i];
        seeds[i] = pt_walker_is_present(walker)
                       ? (PtKeyedPlace){walker->now.place, walker->now.keys}
                       : (PtKeyedPlace){pt_crowd_run_member(sim->run, i)->start, 0};
    }
    g_autoptr(PtSpace) unblocked = unblock_the_walled_in(sim);
    g_hash_table_remove_all(sim->tables);
    g_clear_pointer(&sim->map, pt_roadmap_free);
    if (!pt_roadmap_would_fit(sim->space, seeds, sim->n_agents, n_tables))
        return FALSE;
    sim->map =
        pt_roadmap_new(sim->space, unblocked, seeds, sim->n_agents, nodes, sim->deadline.time);
    for (guint i = 0; i < sim->n_agents; i++)
        sim->walkers[i].node = nodes[i];
    return sim->map && sim->map->n_nodes <= pt_roadmap_get_most_nodes(n_tables);
}

static guint count_tables(const PtSimulation *sim)
{
    g_autoptr(GHashTable) aims = g_hash_table_new(NULL, NULL);
    PT_EACH (const PtMember, member, sim->run->crowd->members)
        g_hash_table_add(aims, GUINT_TO_POINTER(member->aim == PT_AIM_AGENT
                                                    ? PT_NO_PLACE - 1 - member->quarry
                                                    : member->goal));
    return g_hash_table_size(aims);
}

gboolean pt_simulation_survey(PtSimulation *sim)
{
    const guint n_tables = count_tables(sim);
    if (!map_roads(sim, n_tables))
        return FALSE;
    if (n_tables >= FEWEST_TABLES_FOR_LANDMARKS)
        sim->map->landmarks = pt_landmarks_new(sim->map);
    guint64 n_moves = 0;
    for (guint i = 0; i < sim->n_agents; i++) {
        PtWalker *walker = &sim->walkers[i];
        const PtMember *member = pt_crowd_run_member(sim->run, i);
        walker->distances = NULL;
        if (pt_aim_moves(member->aim) ||
            (!pt_walker_is_present(walker) && !pt_simulation_is_awaited(sim, i)))
            continue;
        if (pt_deadline_has_passed(&sim->deadline))
            return FALSE;
        walker->distances = pt_simulation_measure(sim, member->goal, walker->node);
        const PtDistance distance = pt_distance_table_get(walker->distances, walker->node);
        if (sim->tick == 0 && distance != PT_OUT_OF_REACH)
            sim->run->tracks[i].shortest = distance;
        n_moves += distance == PT_OUT_OF_REACH ? 0 : distance;
    }
    return n_moves <= MOST_MOVES && pt_memory_has_room(0, n_moves * BYTES_A_MOVE);
}
