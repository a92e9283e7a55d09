#include "core/agents/solvers.h"

#include "core/agents/sweep.h"

/* Agents that are routed together do not see each other's routes, but a batch takes as long
 * whatever its size. */
#define FEWEST_BATCHES 32
#define SMALLEST_BATCH 4

/* The most that a move weighs. */
#define HEAVIEST 127

/* Ticks lost for each agent met, in the open and in a corridor, where one has to back out. Found by
 * trial on rooms, mazes, scattered walls and a warehouse. */
static const struct {
    double oncoming, ahead, parked;
} delays[] = {{2.3, 0.2, 0.5}, {20, 0.2, 2}};

/* A hub's links are not searched to the end for the way back. */
#define MOST_LINKS_SEARCHED 64

#define NO_LINK G_MAXUINT32

/* Links are numbered as in the roadmap's `out`. */
struct PtTraffic {
    const PtMapfProblem *problem;
    PtMapfProblem guided;
    PtAgentTask *tasks;
    PtGuideCost *guides;
    GArray **routes;    /* by task: the links of its last */
    guint32 *opposites; /* by link */
    guint16 *flows;     /* by link: routes along it */
    guint8 *weights;    /* by link */
    guint8 *homes;      /* by site: whether an agent will park there */
    PtSweep *sweep;
    double share; /* how much of a route counts as traffic at any one moment */
    double caution;
};

static guint32 find_opposite(const PtRoadmap *map, PtNode from, PtNode to)
{
    for (guint32 i = map->out.starts[to];
         i < MIN(map->out.starts[to + 1], map->out.starts[to] + MOST_LINKS_SEARCHED); i++) {
        if (map->out.nodes[i] == from)
            return i;
    }
    return NO_LINK;
}

PtTraffic *pt_traffic_new(const PtMapfProblem *problem)
{
    const PtRoadmap *map = problem->map;
    const guint32 n_links = map->out.starts[map->n_nodes];
    guint64 total = 0;
    guint32 longest = 0;
    for (guint i = 0; i < problem->n_tasks; i++) {
        total += pt_agent_task_get_least_cost(&problem->tasks[i]);
        longest = MAX(longest,
                      pt_distance_table_get(problem->tasks[i].distances, problem->tasks[i].start));
    }
    if (longest > PT_UNGUIDED / (4 * PT_GUIDE_STRIDE) ||
        (gsize)problem->n_tasks * map->n_nodes * sizeof(PtGuideCost) > PT_CROWD_MEMORY / 2)
        return NULL;
    PtTraffic *self =
        pt_new(PtTraffic, .problem = problem, .guided = *problem,
               .tasks = g_memdup2(problem->tasks, problem->n_tasks * sizeof(PtAgentTask)),
               .guides = g_new(PtGuideCost, (gsize)problem->n_tasks * map->n_nodes),
               .routes = g_new(GArray *, problem->n_tasks), .opposites = g_new(guint32, n_links),
               .flows = g_new0(guint16, n_links), .weights = g_new(guint8, n_links),
               .homes = g_new0(guint8, map->n_sites), .sweep = pt_sweep_new(map),
               .share = (double)problem->n_tasks / (double)(total + problem->n_tasks));
    self->guided.tasks = self->tasks;
    for (guint i = 0; i < problem->n_tasks; i++) {
        self->tasks[i].guide = self->guides + (gsize)i * map->n_nodes;
        self->routes[i] = pt_array_new(guint32);
        if (problem->tasks[i].home != PT_NO_SITE)
            self->homes[problem->tasks[i].home] = TRUE;
    }
    for (PtNode node = 0; node < map->n_nodes; node++) {
        for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++)
            self->opposites[i] = find_opposite(map, node, map->out.nodes[i]);
    }
    return self;
}

void pt_traffic_free(PtTraffic *self)
{
    for (guint i = 0; i < self->problem->n_tasks; i++)
        g_array_unref(self->routes[i]);
    g_free(self->tasks);
    g_free(self->guides);
    g_free(self->routes);
    g_free(self->opposites);
    g_free(self->flows);
    g_free(self->weights);
    g_free(self->homes);
    pt_sweep_free(self->sweep);
    g_free(self);
}

static void weigh(PtTraffic *self, guint32 link)
{
    if (link == NO_LINK)
        return;
    const PtRoadmap *map = self->problem->map;
    const PtNode head = map->out.nodes[link];
    const gboolean narrow = pt_links_count(&map->out, head) <= 2;
    const double oncoming =
        self->opposites[link] == NO_LINK ? 0 : self->flows[self->opposites[link]];
    const double delay = self->share * (oncoming * delays[narrow].oncoming +
                                        self->flows[link] * delays[narrow].ahead) +
                         self->homes[map->sites[head]] * delays[narrow].parked;
    self->weights[link] =
        (guint8)MIN(PT_GUIDE_STRIDE * (1 + self->caution * delay) + 0.5, HEAVIEST);
}

static void add_flow(PtTraffic *self, const GArray *route, int amount)
{
    for (guint i = 0; i < route->len; i++) {
        const guint32 link = g_array_index(route, guint32, i);
        self->flows[link] += amount;
        weigh(self, link);
        weigh(self, self->opposites[link]);
    }
}

/* Follows the guide downhill. FALSE if it does not reach the start. */
static gboolean find_route(const PtTraffic *self, const PtAgentTask *task, GArray *route)
{
    const PtLinks *out = &self->problem->map->out;
    g_array_set_size(route, 0);
    if (task->guide[task->start] == PT_UNGUIDED)
        return FALSE;
    for (PtNode node = task->start; task->guide[node] > 0;) {
        guint32 best = NO_LINK;
        guint32 least = G_MAXUINT32;
        for (guint32 link = out->starts[node]; link < out->starts[node + 1]; link++) {
            const guint32 sum = task->guide[out->nodes[link]] + self->weights[link];
            best = sum < least ? link : best;
            least = MIN(least, sum);
        }
        g_array_append_val(route, best);
        node = out->nodes[best];
    }
    return TRUE;
}

const PtMapfProblem *pt_traffic_route(PtTraffic *self, double caution, const PtDeadline *deadline)
{
    const PtRoadmap *map = self->problem->map;
    const guint n_tasks = self->problem->n_tasks;
    const guint batch = CLAMP(n_tasks / FEWEST_BATCHES, SMALLEST_BATCH, PT_N_LANES);
    self->caution = caution;
    for (guint32 link = 0; link < map->out.starts[map->n_nodes]; link++)
        weigh(self, link);
    for (guint first = 0; first < n_tasks; first += batch) {
        const guint end = MIN(first + batch, n_tasks);
        if (pt_deadline_has_passed(deadline))
            return NULL;
        for (guint i = first; i < end; i++)
            add_flow(self, self->routes[i], -1);
        pt_sweep_measure(self->sweep, self->weights, self->tasks + first, end - first,
                         self->guides + (gsize)first * map->n_nodes);
        gboolean is_guided = TRUE;
        for (guint i = first; i < end; i++)
            is_guided &= find_route(self, &self->tasks[i], self->routes[i]);
        for (guint i = first; i < end; i++)
            add_flow(self, self->routes[i], 1);
        if (!is_guided)
            return self->problem;
    }
    return &self->guided;
}
