#include "core/agents/solvers.h"

/* The most that a move weighs. */
#define HEAVIEST 127

/* Ticks lost for each agent met, in the open and in a corridor, where one has to back out. Found by
 * trial on rooms, mazes, scattered walls and a warehouse. */
static const struct {
    double oncoming, ahead, parked;
} delays[] = {{2.3, 0.2, 0.3}, {20, 0.2, 2}};

/* A hub's links are not searched to the end for the way back. */
#define MOST_LINKS_SEARCHED 64

#define NO_LINK G_MAXUINT32

typedef struct {
    PtNode node;
    guint32 next; /* in its bucket */
} Entry;

/* Links are numbered as in the roadmap's `in`. */
struct PtTraffic {
    const PtMapfProblem *problem;
    PtMapfProblem guided;
    PtAgentTask *tasks;
    PtDistance *guides;
    GArray **routes;    /* by task: the links of its last */
    guint32 *opposites; /* by link */
    PtNode *heads;      /* by link: where it leads */
    guint16 *flows;     /* by link: routes along it */
    guint8 *weights;    /* by link */
    guint8 *homes;      /* by site: whether an agent will park there */
    guint32 *onward;    /* by node: the link to take */
    Entry *entries;
    double share; /* how much of a route counts as traffic at any one moment */
    double caution;
};

static guint32 find_opposite(const PtRoadmap *map, PtNode from, PtNode to)
{
    for (guint32 i = map->in.starts[from];
         i < MIN(map->in.starts[from + 1], map->in.starts[from] + MOST_LINKS_SEARCHED); i++) {
        if (map->in.nodes[i] == to)
            return i;
    }
    return NO_LINK;
}

PtTraffic *pt_traffic_new(const PtMapfProblem *problem)
{
    const PtRoadmap *map = problem->map;
    const guint32 n_links = map->in.starts[map->n_nodes];
    guint64 total = 0;
    guint32 longest = 0;
    for (guint i = 0; i < problem->n_tasks; i++) {
        total += pt_agent_task_get_least_cost(&problem->tasks[i]);
        longest = MAX(longest, problem->tasks[i].distances[problem->tasks[i].start]);
    }
    if (longest > PT_FARTHEST / (4 * PT_GUIDE_STRIDE) ||
        (gsize)problem->n_tasks * map->n_nodes * sizeof(PtDistance) > PT_CROWD_MEMORY / 2)
        return NULL;
    PtTraffic *self = pt_new(
        PtTraffic, .problem = problem, .guided = *problem,
        .tasks = g_memdup2(problem->tasks, problem->n_tasks * sizeof(PtAgentTask)),
        .guides = g_new(PtDistance, (gsize)problem->n_tasks * map->n_nodes),
        .routes = g_new(GArray *, problem->n_tasks), .opposites = g_new(guint32, n_links),
        .heads = g_new(PtNode, n_links), .flows = g_new0(guint16, n_links),
        .weights = g_new(guint8, n_links), .homes = g_new0(guint8, map->n_sites),
        .onward = g_new(guint32, map->n_nodes), .entries = g_new(Entry, n_links + map->n_nodes),
        .share = (double)problem->n_tasks / (double)(total + problem->n_tasks));
    self->guided.tasks = self->tasks;
    for (guint i = 0; i < problem->n_tasks; i++) {
        self->tasks[i].guide = self->guides + (gsize)i * map->n_nodes;
        self->routes[i] = pt_array_new(guint32);
        if (problem->tasks[i].home != PT_NO_SITE)
            self->homes[problem->tasks[i].home] = TRUE;
    }
    for (PtNode node = 0; node < map->n_nodes; node++) {
        for (guint32 i = map->in.starts[node]; i < map->in.starts[node + 1]; i++) {
            self->heads[i] = node;
            self->opposites[i] = find_opposite(map, map->in.nodes[i], node);
        }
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
    g_free(self->heads);
    g_free(self->flows);
    g_free(self->weights);
    g_free(self->homes);
    g_free(self->onward);
    g_free(self->entries);
    g_free(self);
}

static void weigh(PtTraffic *self, guint32 link)
{
    if (link == NO_LINK)
        return;
    const PtRoadmap *map = self->problem->map;
    const PtNode head = self->heads[link];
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

/* Dijkstra's algorithm from the goals, on a ring of buckets. */
static void measure(PtTraffic *self, const PtDistance *distances, PtDistance *guide)
{
    const PtRoadmap *map = self->problem->map;
    guint32 buckets[HEAVIEST + 1];
    guint32 n_entries = 0;
    guint32 n_taken = 0;
    memset(buckets, 0xFF, sizeof buckets);
    memset(guide, 0xFF, map->n_nodes * sizeof *guide);
    for (PtNode node = 0; node < map->n_nodes; node++) {
        if (distances[node] != 0)
            continue;
        guide[node] = 0;
        self->entries[n_entries] = (Entry){node, buckets[0]};
        buckets[0] = n_entries++;
    }
    for (guint32 weight = 0; n_taken < n_entries; weight++) {
        guint32 *bucket = &buckets[weight % G_N_ELEMENTS(buckets)];
        for (; *bucket != NO_LINK; n_taken++) {
            const PtNode node = self->entries[*bucket].node;
            *bucket = self->entries[*bucket].next;
            if (guide[node] < MIN(weight, PT_FARTHEST))
                continue;
            const guint32 end = map->in.starts[node + 1];
            for (guint32 link = map->in.starts[node]; link < end; link++) {
                const PtNode other = map->in.nodes[link];
                const guint32 further = weight + self->weights[link];
                if (MIN(further, PT_FARTHEST) >= guide[other])
                    continue;
                guide[other] = (PtDistance)MIN(further, PT_FARTHEST);
                self->onward[other] = link;
                self->entries[n_entries] = (Entry){other, buckets[further % G_N_ELEMENTS(buckets)]};
                buckets[further % G_N_ELEMENTS(buckets)] = n_entries++;
            }
        }
    }
}

const PtMapfProblem *pt_traffic_route(PtTraffic *self, double caution, const PtDeadline *deadline)
{
    const PtRoadmap *map = self->problem->map;
    self->caution = caution;
    for (guint32 link = 0; link < map->in.starts[map->n_nodes]; link++)
        weigh(self, link);
    for (guint i = 0; i < self->problem->n_tasks; i++) {
        PtDistance *guide = self->guides + (gsize)i * map->n_nodes;
        GArray *route = self->routes[i];
        if (pt_deadline_has_passed(deadline))
            return NULL;
        add_flow(self, route, -1);
        measure(self, self->problem->tasks[i].distances, guide);
        g_array_set_size(route, 0);
        for (PtNode node = self->tasks[i].start; guide[node] > 0;
             node = self->heads[self->onward[node]])
            g_array_append_val(route, self->onward[node]);
        add_flow(self, route, 1);
    }
    return &self->guided;
}
