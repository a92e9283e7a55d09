/* Large neighbourhood search: take a few agents that get in each other's way out of the plan, put
 * them back one by one, and keep the result unless it is worse. */
#include "core/agents/solvers.h"

#include "core/base/mix.h"

#define LARGEST_GROUP 6
#define RIVALS 2 /* drawn at random to lead a group; the most delayed wins */
#define WALKS 5  /* from the leader, and as many from the others */
#define FRUITLESS_TRIES_AN_AGENT 1000

typedef struct {
    const PtMapfProblem *problem;
    GPtrArray *paths;
    PtReservations *table;
    PtRandom rng;
    guint32 group[LARGEST_GROUP];
    guint size, wanted;
} Refiner;

static guint32 get_delay(const Refiner *self, guint task)
{
    const PtAgentPath *path = g_ptr_array_index(self->paths, task);
    return path->last - pt_agent_task_get_least_cost(&self->problem->tasks[task]);
}

static void invite(Refiner *self, guint task)
{
    for (guint i = 0; i < self->size; i++)
        task = self->group[i] == task ? PT_NO_AGENT : task;
    if (task != PT_NO_AGENT && self->size < self->wanted)
        self->group[self->size++] = task;
}

/* Takes a random walk that would improve the agent's path, and adds the agents that it meets to the
 * group. */
static void invite_blockers(Refiner *self, guint index)
{
    const PtRoadmap *map = self->problem->map;
    const PtAgentTask *task = &self->problem->tasks[index];
    const PtAgentPath *path = g_ptr_array_index(self->paths, index);
    guint32 tick = path->first + pt_random_below(&self->rng, path->last - path->first + 1);
    PtNode node = path->nodes[tick - path->first];
    while (self->size < self->wanted && !pt_distance_table_is_goal(task->distances, node)) {
        PtNode next = PT_NO_NODE;
        guint n_ways = 0;
        for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++) {
            const PtNode other = map->out.nodes[i];
            if (pt_distance_table_get(task->distances, other) <
                    pt_distance_table_get(task->distances, node) &&
                tick + 1 + pt_distance_table_get(task->distances, other) < path->last &&
                pt_random_below(&self->rng, ++n_ways) == 0)
                next = other;
        }
        if (next == PT_NO_NODE)
            return;
        const guint ahead = pt_reservations_get_holder(self->table, map->sites[next], tick++);
        invite(self, pt_reservations_get_holder(self->table, map->sites[next], tick));
        if (ahead == pt_reservations_get_holder(self->table, map->sites[node], tick))
            invite(self, ahead);
        node = next;
    }
}

static void choose_group(Refiner *self)
{
    guint leader = pt_random_below(&self->rng, self->problem->n_tasks);
    for (int i = 0; i < RIVALS; i++) {
        const guint rival = pt_random_below(&self->rng, self->problem->n_tasks);
        leader = get_delay(self, rival) > get_delay(self, leader) ? rival : leader;
    }
    self->size = 0;
    self->wanted = 1 + pt_random_below(&self->rng, LARGEST_GROUP);
    invite(self, leader);
    const PtAgentTask *task = &self->problem->tasks[leader];
    const guint n_late = task->home == PT_NO_SITE ? 0 : pt_random_below(&self->rng, 4);
    for (guint i = 0; i < n_late; i++)
        invite(self, pt_reservations_get_latecomer(self->table, task->home,
                                                   pt_agent_task_get_least_cost(task), i + 1));
    for (int i = 0; i < 2 * WALKS && self->size < self->wanted; i++)
        invite_blockers(self,
                        i < WALKS ? leader : self->group[pt_random_below(&self->rng, self->size)]);
    /* The leader goes first half of the time. */
    const guint fixed = pt_random_below(&self->rng, 2);
    pt_random_shuffle(&self->rng, self->group + fixed, self->size - fixed);
}

/* Returns the gain. */
static guint32 replan_group(Refiner *self)
{
    PtAgentPath *fresh[LARGEST_GROUP];
    guint32 slack = 0;
    for (guint i = 0; i < self->size; i++) {
        slack += get_delay(self, self->group[i]);
        pt_reservations_cancel(self->table, self->group[i], self->paths->pdata[self->group[i]]);
    }
    guint n_fresh = 0;
    for (; n_fresh < self->size; n_fresh++) {
        const guint task = self->group[n_fresh];
        const guint32 least = pt_agent_task_get_least_cost(&self->problem->tasks[task]);
        fresh[n_fresh] = pt_reservations_search(self->table, task, least + slack);
        if (!fresh[n_fresh])
            break;
        slack -= fresh[n_fresh]->last - least;
        pt_reservations_add(self->table, task, fresh[n_fresh]);
    }
    if (n_fresh == self->size) {
        for (guint i = 0; i < n_fresh; i++) {
            g_free(self->paths->pdata[self->group[i]]);
            self->paths->pdata[self->group[i]] = fresh[i];
        }
        return slack;
    }
    for (guint i = 0; i < n_fresh; i++) {
        pt_reservations_cancel(self->table, self->group[i], fresh[i]);
        g_free(fresh[i]);
    }
    for (guint i = 0; i < self->size; i++)
        pt_reservations_add(self->table, self->group[i], self->paths->pdata[self->group[i]]);
    return 0;
}

gboolean pt_refine(const PtMapfProblem *problem, GPtrArray *paths, gint64 until, guint most_tries)
{
    const PtDeadline deadline = {until, problem->deadline.cancel, problem->deadline.tables};
    g_autoptr(PtReservations) table = pt_reservations_new(problem);
    Refiner self = {problem, paths, table, {problem->seed}};
    guint64 delay = 0;
    for (guint i = 0; i < problem->n_tasks; i++) {
        pt_reservations_add(table, i, g_ptr_array_index(paths, i));
        delay += get_delay(&self, i);
    }
    for (guint fruitless = 0;
         delay > 0 && fruitless < FRUITLESS_TRIES_AN_AGENT * problem->n_tasks && most_tries > 0;
         most_tries--) {
        if (pt_deadline_has_passed(&deadline))
            return FALSE;
        choose_group(&self);
        const guint32 gain = replan_group(&self);
        delay -= gain;
        fruitless = gain > 0 ? 0 : fruitless + 1;
    }
    return TRUE;
}
