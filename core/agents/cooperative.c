/* Cooperative A* (prioritised planning): each agent in turn takes the earliest path that avoids the
 * paths of those before it. If there is none, those in its way plan again after it. */
#include "core/agents/policy.h"
#include "core/agents/solvers.h"
#include "core/base/mix.h"

#define MOST_ORDERS 200

/* To make room for one more agent. More than this go round in circles. */
#define MOST_EVICTIONS 60

typedef struct {
    const PtMapfProblem *problem;
    PtReservations *table;
    GPtrArray *paths;
    GArray *evicted; /* guint32: the newest task, and those that have had to plan again since */
} Attempt;

static guint get_parked(const Attempt *self, PtNode node)
{
    return pt_reservations_get_holder(self->table, self->problem->map->sites[node], G_MAXUINT32);
}

static void evict(Attempt *self, guint32 task)
{
    if (task == PT_NO_AGENT)
        return;
    pt_reservations_cancel(self->table, task, self->paths->pdata[task]);
    g_clear_pointer(&self->paths->pdata[task], g_free);
    g_array_append_val(self->evicted, task);
}

/* Evicts the agents that are parked on the way that has the fewest of them. */
static void clear_way(Attempt *self, const PtAgentTask *task)
{
    const PtLinks *out = &self->problem->map->out;
    g_autofree PtNode *parents = g_new(PtNode, self->problem->map->n_nodes);
    g_autoptr(GArray) level = g_array_append_val(pt_array_new(PtNode), task->start);
    g_autoptr(GArray) beyond = pt_array_new(PtNode);
    memset(parents, 0xFF, self->problem->map->n_nodes * sizeof *parents);
    PtNode node = parents[task->start] = task->start;
    for (guint next = 0; !pt_distance_table_is_goal(task->distances, node);
         node = g_array_index(level, PtNode, next)) {
        for (guint32 i = out->starts[node]; i < out->starts[node + 1]; i++) {
            if (parents[out->nodes[i]] != PT_NO_NODE)
                continue;
            parents[out->nodes[i]] = node;
            g_array_append_val(get_parked(self, out->nodes[i]) == PT_NO_AGENT ? level : beyond,
                               out->nodes[i]);
        }
        if (++next == level->len) {
            g_array_append_vals(level, beyond->data, beyond->len);
            g_array_set_size(beyond, 0);
        }
    }
    for (; node != task->start; node = parents[node])
        evict(self, get_parked(self, node));
}

/* Finds the task a path, if need be by evicting agents that have parked in its way, or else the one
 * that runs it over at its start. */
static gboolean plan(Attempt *self, guint32 index)
{
    const PtAgentTask *task = &self->problem->tasks[index];
    while (!pt_deadline_has_passed(&self->problem->deadline)) {
        PtAgentPath *path = pt_reservations_search(self->table, index, 2 * PT_MAX_TICKS);
        if (path) {
            pt_reservations_add(self->table, index, self->paths->pdata[index] = path);
            return TRUE;
        }
        const guint before = self->evicted->len;
        if (before > MIN(MOST_EVICTIONS, 2 * self->problem->n_tasks))
            break;
        clear_way(self, task);
        if (self->evicted->len == before)
            evict(self, pt_reservations_get_first_comer(self->table,
                                                        self->problem->map->sites[task->start]));
        if (self->evicted->len == before)
            break;
    }
    return FALSE;
}

/* Returns how many agents, in this order, found a path. */
static guint plan_in_order(const PtMapfProblem *problem, const guint32 *order, GPtrArray *paths)
{
    g_autoptr(PtReservations) table = pt_reservations_new(problem);
    g_autoptr(GArray) evicted = pt_array_new(guint32);
    Attempt self = {problem, table, paths, evicted};
    for (guint i = 0; i < problem->n_tasks; i++) {
        g_array_append_val(g_array_set_size(evicted, 0), order[i]);
        for (guint next = 0; next < evicted->len; next++) {
            if (!plan(&self, g_array_index(evicted, guint32, next)))
                return i;
        }
    }
    return problem->n_tasks;
}

/* An agent that finds no path gets the highest priority in the next attempt. */
static PtSolution solve(const PtMapfProblem *problem)
{
    PtRandom rng = {problem->seed};
    g_autofree guint32 *order = g_new(guint32, problem->n_tasks);
    g_autofree guint8 *has_failed = g_malloc0(problem->n_tasks);
    for (guint i = 0; i < problem->n_tasks; i++)
        order[i] = i;
    PtSolution failure = pt_solution_new(PT_CROWD_GAVE_UP, NULL);
    for (guint attempt = 0; attempt < MOST_ORDERS; attempt++) {
        g_autoptr(GPtrArray) paths = pt_agent_paths_new(problem->n_tasks);
        const guint n_planned = plan_in_order(problem, order, paths);
        if (n_planned == problem->n_tasks)
            return pt_solution_new(PT_CROWD_SOLVED, g_steal_pointer(&paths));
        if (pt_deadline_has_passed(&problem->deadline))
            return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
        const guint32 failed = failure.culprits[0] = order[n_planned];
        memmove(order + 1, order, n_planned * sizeof *order);
        order[0] = failed;
        if (has_failed[failed])
            pt_random_shuffle(&rng, order, n_planned + 1);
        has_failed[failed] = TRUE;
    }
    return failure;
}

const PtPolicy pt_policy_cooperative = {
    .name = "cooperative",
    .title = N_("Cooperative A*"),
    .summary =
        N_("Each agent in turn reserves a path in space and time, and later ones plan around it."),
    .solve = solve,
};
