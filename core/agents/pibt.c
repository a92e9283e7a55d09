#include "core/agents/solvers.h"

#include "core/base/mix.h"

/* The rank of a move grows by this for each unit of distance. Other terms are smaller: fractions of
 * a move under a guide, and otherwise only tie-breakers. */
#define RANK_UNIT G_GUINT64_CONSTANT(4096)
#define NUDGE_GUIDED (RANK_UNIT * PT_GUIDE_STRIDE / 32)
#define NUDGE_PLAIN 32
#define NUDGES_FOR_HINDERING 9
#define NUDGES_FOR_PUSHING 5
#define NUDGES_FOR_STAYING 8
#define NUDGES_AT_RANDOM 7

/* Beyond this many links, the neighbours of a node are not consulted. */
#define MOST_CONSULTED 8

typedef struct {
    guint16 now, next; /* a task, or PT_NO_AGENT */
} Holders;

typedef struct {
    guint64 rank; /* the lowest is best */
    PtNode node;
} Choice;

struct PtPibt {
    const PtMapfProblem *problem;
    const PtRoadmap *map;
    PtRandom rng;
    Holders *holders; /* by site */
    Choice *choices;  /* a stack, with those of every agent in a chain of pushes */
    gboolean guided;
    const PtNode *from;
    PtNode *to;
};

PtPibt *pt_pibt_new(const PtMapfProblem *problem)
{
    const PtRoadmap *map = problem->map;
    PtPibt *self = pt_new(PtPibt, problem, map, {problem->seed}, g_new(Holders, map->n_sites),
                          g_new(Choice, map->out.starts[map->n_nodes] + problem->n_tasks));
    memset(self->holders, 0xFF, map->n_sites * sizeof *self->holders);
    return self;
}

void pt_pibt_free(PtPibt *self)
{
    g_free(self->holders);
    g_free(self->choices);
    g_free(self);
}

static Holders *get_holders(const PtPibt *self, PtNode node)
{
    return &self->holders[self->map->sites[node]];
}

static inline PtDistance get_distance(const PtPibt *self, guint task, PtNode node)
{
    const PtAgentTask *own = &self->problem->tasks[task];
    if (!self->guided)
        return pt_distance_table_get(own->distances, node);
    return own->guide[node] == PT_UNGUIDED ? PT_OUT_OF_REACH : own->guide[node];
}

static inline gboolean is_nearer(const PtPibt *self, guint task, PtNode node, PtNode other)
{
    return get_distance(self, task, node) < get_distance(self, task, other);
}

/* Counts the exits of `node` other than the way back, and gives one of them. A dead end with an
 * agent parked in it does not count. */
static guint count_ways_on(const PtPibt *self, PtNode back, PtNode node, PtNode *way)
{
    const PtRoadmap *map = self->map;
    guint count = 0;
    for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++) {
        const PtNode other = map->out.nodes[i];
        const guint holder = get_holders(self, other)->now;
        if (map->sites[other] == map->sites[back] ||
            (holder != PT_NO_AGENT && pt_links_count(&map->out, other) == 1 &&
             get_distance(self, holder, other) == 0))
            continue;
        count++;
        *way = other;
    }
    return count;
}

/* PIBT's swap test: whether pushing `pushed` along the corridor would only take it from its goal,
 * with no chance to pass. */
static gboolean needs_swap(const PtPibt *self, guint pusher, guint pushed, PtNode back,
                           PtNode front)
{
    while (is_nearer(self, pusher, front, back)) {
        PtNode way = front;
        const guint n_ways = count_ways_on(self, back, front, &way);
        if (n_ways > 1)
            return FALSE;
        if (n_ways == 0)
            break;
        back = front;
        front = way;
    }
    return is_nearer(self, pushed, back, front) &&
           (get_distance(self, pusher, back) == 0 || is_nearer(self, pusher, front, back));
}

/* Whether backing away from `front` leads to a junction. */
static gboolean can_back_out(const PtPibt *self, PtNode node, PtNode front)
{
    const PtSite origin = self->map->sites[front];
    /* One-way links can lead into a ring that does not pass the origin. */
    for (guint32 i = 0; i < self->map->n_nodes && self->map->sites[node] != origin; i++) {
        PtNode way = node;
        const guint n_ways = count_ways_on(self, front, node, &way);
        if (n_ways != 1)
            return n_ways > 1;
        front = node;
        node = way;
    }
    return FALSE;
}

/* The agent that `task` should back up for and swap with, instead of moving to `best`; or
 * PT_NO_AGENT. */
static guint find_swap(const PtPibt *self, guint task, PtNode best)
{
    const PtRoadmap *map = self->map;
    const PtNode here = self->from[task];
    PtNode way = best;
    if (best == here || pt_links_count(&map->out, best) > MOST_CONSULTED)
        return PT_NO_AGENT;
    const guint ahead = get_holders(self, best)->now;
    if (ahead != PT_NO_AGENT && self->to[ahead] == PT_NO_NODE &&
        needs_swap(self, task, ahead, here, best) && can_back_out(self, here, best))
        return ahead;
    if (count_ways_on(self, here, best, &way) > 1)
        return PT_NO_AGENT;
    /* Nor should it go into a corridor ahead of one that has to get past it there. */
    for (guint32 i = map->out.starts[here]; i < map->out.starts[here + 1]; i++) {
        const guint beside = get_holders(self, map->out.nodes[i])->now;
        if (beside != PT_NO_AGENT && beside != ahead &&
            needs_swap(self, beside, task, here, best) && can_back_out(self, here, best))
            return beside;
    }
    return PT_NO_AGENT;
}

/* How many neighbours would find the agent in their way if it went from `here` to `there`. */
static guint count_hindered(const PtPibt *self, PtNode here, PtNode there)
{
    const PtRoadmap *map = self->map;
    guint count = 0;
    for (guint32 i = map->out.starts[here]; i < map->out.starts[here + 1]; i++) {
        const guint beside = get_holders(self, map->out.nodes[i])->now;
        if (beside != PT_NO_AGENT && map->out.nodes[i] != there)
            count += is_nearer(self, beside, there, here);
    }
    return count;
}

static guint list_choices(PtPibt *self, guint task, Choice *choices)
{
    const PtNode here = self->from[task];
    const PtDistance own = get_distance(self, task, here);
    const guint n_links = pt_links_count(&self->map->out, here);
    guint length = 1;
    const guint32 nudge = self->guided ? NUDGE_GUIDED : NUDGE_PLAIN;
    const gboolean restless = self->guided && own > 0;
    choices[0] = (Choice){own * RANK_UNIT + (restless ? NUDGES_FOR_STAYING * nudge : 0), here};
    for (guint i = 0; i < n_links; i++) {
        const PtNode node = pt_links_get(&self->map->out, here)[i];
        const PtDistance distance = get_distance(self, task, node);
        if (distance == PT_OUT_OF_REACH)
            continue;
        const guint32 nudges =
            (n_links > MOST_CONSULTED ? 0
                                      : NUDGES_FOR_HINDERING * count_hindered(self, here, node)) +
            (get_holders(self, node)->now == PT_NO_AGENT ? 0 : NUDGES_FOR_PUSHING);
        const Choice choice = {distance * RANK_UNIT + (guint64)nudges * nudge +
                                   pt_random_below(&self->rng, NUDGES_AT_RANDOM * nudge),
                               node};
        guint hole = length++;
        for (; hole > 0 && choices[hole - 1].rank > choice.rank; hole--)
            choices[hole] = choices[hole - 1];
        choices[hole] = choice;
    }
    return length;
}

static void reserve(PtPibt *self, guint task, PtNode node)
{
    self->to[task] = node;
    get_holders(self, node)->next = (guint16)task;
}

static void pull(PtPibt *self, guint follower, PtNode vacated)
{
    if (self->to[follower] != PT_NO_NODE || get_holders(self, vacated)->next != PT_NO_AGENT)
        return;
    const PtNode node =
        pt_roadmap_follow(self->map, self->from[follower], self->map->sites[vacated]);
    if (node != PT_NO_NODE && get_distance(self, follower, node) != PT_OUT_OF_REACH)
        reserve(self, follower, node);
}

/* FALSE if the agent has nowhere to go; it then keeps its site. */
static gboolean choose(PtPibt *self, guint task, Choice *choices)
{
    const PtNode here = self->from[task];
    const guint length = list_choices(self, task, choices);
    const guint follower = find_swap(self, task, choices[0].node);
    for (guint i = 0; i < length; i++) {
        const PtNode node = choices[follower == PT_NO_AGENT ? i : length - 1 - i].node;
        const Holders *there = get_holders(self, node);
        const guint holder = node == here ? PT_NO_AGENT : there->now;
        if (there->next != PT_NO_AGENT ||
            (holder != PT_NO_AGENT && get_holders(self, here)->next == holder))
            continue;
        reserve(self, task, node);
        if (holder != PT_NO_AGENT && self->to[holder] == PT_NO_NODE &&
            !choose(self, holder, choices + length))
            continue;
        if (i == 0 && follower != PT_NO_AGENT)
            pull(self, follower, here);
        return TRUE;
    }
    reserve(self, task, here);
    return FALSE;
}

static gboolean keep_given_moves(PtPibt *self)
{
    for (guint task = 0; task < self->problem->n_tasks; task++) {
        const PtNode node = self->to[task];
        if (node >= PT_GONE)
            continue;
        const Holders *there = get_holders(self, node);
        if (there->next != PT_NO_AGENT ||
            (there->now != PT_NO_AGENT && self->from[task] < PT_GONE &&
             get_holders(self, self->from[task])->next == there->now))
            return FALSE;
        reserve(self, task, node);
    }
    return TRUE;
}

gboolean pt_pibt_step(PtPibt *self, guint32 tick, gboolean guided, const PtNode *from,
                      const guint16 *order, PtNode *to)
{
    const PtAgentTask *tasks = self->problem->tasks;
    const guint n_tasks = self->problem->n_tasks;
    self->guided = guided;
    self->from = from;
    self->to = to;
    for (guint i = 0; i < n_tasks; i++) {
        if (from[i] == PT_GONE || (from[i] != PT_AWAITED && tasks[i].leaves &&
                                   pt_distance_table_is_goal(tasks[i].distances, from[i])))
            to[i] = PT_GONE;
        else if (from[i] != PT_AWAITED)
            get_holders(self, from[i])->now = (guint16)i;
    }
    gboolean sound = keep_given_moves(self);
    for (guint i = 0; sound && i < n_tasks; i++) {
        if (to[order[i]] == PT_NO_NODE && from[order[i]] != PT_AWAITED)
            sound = choose(self, order[i], self->choices);
    }
    for (guint i = 0; sound && i < n_tasks; i++) {
        if (to[i] != PT_NO_NODE)
            continue;
        to[i] = PT_AWAITED;
        if (tick + 1 >= tasks[i].release && get_holders(self, tasks[i].start)->next == PT_NO_AGENT)
            reserve(self, i, tasks[i].start);
    }
    for (guint i = 0; i < n_tasks; i++) {
        if (from[i] < PT_GONE)
            get_holders(self, from[i])->now = PT_NO_AGENT;
        if (to[i] < PT_GONE)
            get_holders(self, to[i])->next = PT_NO_AGENT;
    }
    return sound;
}
