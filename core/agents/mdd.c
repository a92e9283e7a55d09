/* Builds an MDD by breadth-first search over (node, tick), keeping nodes from which the goal is
 * within a cost bound. The forward pass gives the cost and a path. The backward pass keeps what
 * lies on any cheapest path. */
#include "core/agents/mdd.h"

#define NO_ENTRY G_MAXUINT32

typedef struct {
    PtNode node;    /* `n_nodes` before the agent enters the map */
    guint32 parent; /* its parent on the path with the fewest conflicts */
    guint32 meetings;
    gboolean useful; /* on a cheapest path */
} Entry;

/* Each `*_in` is the number of the layer for which the rest was set. */
typedef struct {
    guint64 forbidden_in, held_in;
    guint32 n_holders;
    PtSite holder_origin;
} SiteMark;

typedef struct {
    guint64 found_in;
    guint32 entry;
} NodeMark;

struct PtMddSet {
    const PtMapfProblem *problem;
    GPtrArray *owned;
    gsize bytes;
    SiteMark *site_marks;
    NodeMark *node_marks;
    guint64 layer;
    Entry *entries;
    gsize n_entries, capacity;
    GArray *layer_starts; /* guint32 by tick, and one more */
    GArray *constraints, *move_constraints;
    /* Of the search in progress: */
    guint index;
    const PtAgentTask *task;
    const PtMdd *const *others;
    guint n_others;
    guint32 earliest, latest, last_constraint, bound;
    gboolean bounded; /* something was left out for being over the bound */
    Entry finish;     /* its node is PT_NO_NODE until one is found */
};

PtMddSet *pt_mdd_set_new(const PtMapfProblem *problem)
{
    PtMddSet *self = g_new0(PtMddSet, 1);
    self->problem = problem;
    self->owned = g_ptr_array_new_with_free_func(g_free);
    self->site_marks = g_new0(SiteMark, problem->map->n_sites);
    self->node_marks = g_new0(NodeMark, problem->map->n_nodes + 1);
    self->layer_starts = pt_array_new(guint32);
    self->constraints = pt_array_new(PtConstraint);
    self->move_constraints = pt_array_new(PtConstraint);
    return self;
}

void pt_mdd_set_free(PtMddSet *self)
{
    g_ptr_array_unref(self->owned);
    g_free(self->site_marks);
    g_free(self->node_marks);
    g_free(self->entries);
    g_array_unref(self->layer_starts);
    g_array_unref(self->constraints);
    g_array_unref(self->move_constraints);
    g_free(self);
}

gsize pt_mdd_set_count_bytes(const PtMddSet *self)
{
    return self->bytes + self->capacity * sizeof(Entry);
}

static gpointer own(PtMddSet *self, gpointer block, gsize size)
{
    g_ptr_array_add(self->owned, block);
    self->bytes += size + 3 * sizeof block;
    return block;
}

PtMdd *pt_mdd_set_copy(PtMddSet *self, const PtMdd *mdd)
{
    return own(self, g_memdup2(mdd, sizeof *mdd), sizeof *mdd);
}

static PtSite get_site(const PtMddSet *self, PtNode node)
{
    return node < self->problem->map->n_nodes ? self->problem->map->sites[node] : PT_NO_SITE;
}

static void gather_constraints(PtMddSet *self, const PtMdd *mdd)
{
    g_array_set_size(self->constraints, 0);
    self->earliest = 0;
    self->latest = 2 * PT_MAX_TICKS;
    self->last_constraint = self->task->release;
    for (; mdd; mdd = mdd->parent) {
        const PtConstraint *constraint = &mdd->constraint;
        if (constraint->kind == PT_FORBID_LATE_FINISH) {
            self->latest = MIN(self->latest, constraint->tick);
            continue;
        }
        const guint32 end = constraint->until == PT_FOR_GOOD
                                ? constraint->tick
                                : MAX(constraint->tick, constraint->until);
        if (constraint->kind == PT_FORBID_EARLY_FINISH ||
            (constraint->kind == PT_FORBID_SITE && constraint->site == self->task->home))
            self->earliest = MAX(self->earliest, end + 1);
        self->last_constraint = MAX(self->last_constraint, end);
        g_array_append_val(self->constraints, *constraint);
    }
}

/* Readies the marks for arriving at `tick`. */
static void mark_constraints(PtMddSet *self, guint32 tick)
{
    self->layer++;
    g_array_set_size(self->move_constraints, 0);
    PT_EACH (const PtConstraint, constraint, self->constraints) {
        if (constraint->kind == PT_FORBID_SITE && constraint->tick <= tick &&
            tick <= constraint->until)
            self->site_marks[constraint->site].forbidden_in = self->layer;
        else if (constraint->kind == PT_FORBID_MOVE && constraint->tick == tick)
            g_array_append_val(self->move_constraints, *constraint);
    }
}

static void mark_others(PtMddSet *self, guint32 tick)
{
    for (guint i = 0; i < self->n_others; i++) {
        const PtMdd *other = self->others[i];
        const PtSite site = other && other->task != self->index
                                ? pt_mdd_get_site(other, self->problem, tick)
                                : PT_NO_SITE;
        if (site == PT_NO_SITE)
            continue;
        SiteMark *mark = &self->site_marks[site];
        mark->n_holders = mark->held_in == self->layer ? mark->n_holders + 1 : 1;
        mark->held_in = self->layer;
        mark->holder_origin = pt_mdd_get_site(other, self->problem, MAX(tick, 1) - 1);
    }
}

static gboolean is_move_forbidden(const PtMddSet *self, PtSite origin, PtSite site)
{
    PT_EACH (const PtConstraint, constraint, self->move_constraints) {
        if (constraint->origin == origin && constraint->site == site)
            return TRUE;
    }
    return FALSE;
}

static gboolean may_finish(const PtMddSet *self, PtSite site, guint32 tick)
{
    for (guint i = 0; !self->task->leaves && i < self->constraints->len; i++) {
        const PtConstraint *constraint = &g_array_index(self->constraints, PtConstraint, i);
        if (constraint->kind == PT_FORBID_SITE && constraint->site == site &&
            constraint->until > tick)
            return FALSE;
    }
    return tick >= self->earliest;
}

static guint32 count_meetings(const PtMddSet *self, PtSite origin, PtSite site)
{
    const SiteMark *there = &self->site_marks[site];
    const SiteMark *here =
        origin == PT_NO_SITE || origin == site ? NULL : &self->site_marks[origin];
    return (there->held_in == self->layer ? there->n_holders : 0) +
           (here && here->held_in == self->layer && here->holder_origin == site);
}

static void reach(PtMddSet *self, guint32 parent, PtNode node, guint32 tick)
{
    const PtAgentTask *task = self->task;
    const PtSite site = get_site(self, node);
    const PtSite origin =
        parent == NO_ENTRY ? PT_NO_SITE : get_site(self, self->entries[parent].node);
    const guint32 distance =
        pt_distance_table_get(task->distances, site == PT_NO_SITE ? task->start : node);
    if (distance == PT_OUT_OF_REACH ||
        (site != PT_NO_SITE && (self->site_marks[site].forbidden_in == self->layer ||
                                is_move_forbidden(self, origin, site))))
        return;
    if ((site == PT_NO_SITE ? MAX(tick + 1, task->release) : tick) + distance > self->bound) {
        self->bounded = TRUE;
        return;
    }
    const Entry entry = {node, parent,
                         (parent == NO_ENTRY ? 0 : self->entries[parent].meetings) +
                             (site == PT_NO_SITE ? 0 : count_meetings(self, origin, site))};
    /* Waiting at the goal is no arrival. */
    if (distance == 0 && site != origin && may_finish(self, site, tick) &&
        (self->finish.node == PT_NO_NODE || entry.meetings < self->finish.meetings))
        self->finish = entry;
    NodeMark *mark = &self->node_marks[node];
    if (mark->found_in != self->layer) {
        if (self->n_entries == self->capacity) {
            self->capacity = MAX(1024, 2 * self->capacity);
            self->entries = g_renew(Entry, self->entries, self->capacity);
        }
        *mark = (NodeMark){self->layer, (guint32)self->n_entries++};
    } else if (self->entries[mark->entry].meetings <= entry.meetings) {
        return;
    }
    self->entries[mark->entry] = entry;
}

/* The nodes that can follow `node` at `tick`, apart from itself. */
static const PtNode *list_moves(const PtMddSet *self, PtNode node, guint32 tick, guint *length)
{
    const PtRoadmap *map = self->problem->map;
    *length = node == map->n_nodes ? tick >= self->task->release : pt_links_count(&map->out, node);
    return node == map->n_nodes ? &self->task->start : pt_links_get(&map->out, node);
}

static guint32 get_layer_start(const PtMddSet *self, guint32 tick)
{
    return g_array_index(self->layer_starts, guint32, tick);
}

/* Returns the tick at which it stopped, which is the cost if it found a finish. */
static guint32 spread(PtMddSet *self)
{
    self->n_entries = 0;
    self->bounded = FALSE;
    self->finish.node = PT_NO_NODE;
    g_array_set_size(self->layer_starts, 0);
    for (guint32 tick = 0;; tick++) {
        const guint32 start = (guint32)self->n_entries;
        const guint32 before = tick > 0 ? get_layer_start(self, tick - 1) : 0;
        g_array_append_val(self->layer_starts, start);
        mark_constraints(self, tick);
        mark_others(self, tick);
        if (tick == 0)
            reach(self, NO_ENTRY,
                  self->task->release > 0 ? self->problem->map->n_nodes : self->task->start, 0);
        for (guint32 parent = before; parent < start; parent++) {
            guint n_moves = 0;
            const PtNode *moves = list_moves(self, self->entries[parent].node, tick, &n_moves);
            for (guint i = 0; i < n_moves; i++)
                reach(self, parent, moves[i], tick);
            reach(self, parent, self->entries[parent].node, tick);
        }
        const gboolean settled = tick > self->last_constraint + 1 && !self->bounded &&
                                 self->n_entries - start == start - before;
        if (self->finish.node != PT_NO_NODE || self->n_entries == start || settled ||
            pt_mdd_set_count_bytes(self) > PT_CROWD_MEMORY)
            return tick;
    }
}

static gboolean leads_on(const PtMddSet *self, PtNode node, guint32 tick, gboolean may_wait)
{
    guint n_moves = 0;
    const PtNode *moves = list_moves(self, node, tick, &n_moves);
    gboolean useful = may_wait && self->node_marks[node].found_in == self->layer;
    for (guint i = 0; i < n_moves && !useful; i++)
        useful = self->node_marks[moves[i]].found_in == self->layer &&
                 !is_move_forbidden(self, get_site(self, node), get_site(self, moves[i]));
    return useful;
}

static const PtSite *find_forced(PtMddSet *self, guint32 cost)
{
    PtSite *forced = own(self, g_new(PtSite, cost + 1), cost * sizeof *forced);
    guint32 end = (guint32)self->n_entries;
    for (guint32 tick = cost + 1; tick-- > 0;) {
        guint n_useful = 0;
        for (guint32 i = get_layer_start(self, tick); i < end; i++) {
            Entry *entry = &self->entries[i];
            const PtSite site = get_site(self, entry->node);
            entry->useful =
                tick < cost ? leads_on(self, entry->node, tick + 1, tick + 1 < cost)
                            : site != PT_NO_SITE &&
                                  pt_distance_table_is_goal(self->task->distances, entry->node) &&
                                  may_finish(self, site, tick);
            if (entry->useful)
                forced[tick] = n_useful++ == 0 || forced[tick] == site ? site : PT_NO_SITE;
        }
        mark_constraints(self, tick);
        for (guint32 i = get_layer_start(self, tick); i < end; i++) {
            if (self->entries[i].useful)
                self->node_marks[self->entries[i].node].found_in = self->layer;
        }
        end = get_layer_start(self, tick);
    }
    return forced;
}

static const PtAgentPath *trace_back(PtMddSet *self, guint32 cost)
{
    guint32 first = cost;
    for (const Entry *entry = &self->finish;
         entry->parent != NO_ENTRY &&
         get_site(self, self->entries[entry->parent].node) != PT_NO_SITE;
         entry = &self->entries[entry->parent])
        first--;
    PtAgentPath *path = own(self, pt_agent_path_new(first, cost), (cost - first) * sizeof(PtNode));
    const Entry *entry = &self->finish;
    for (guint32 i = cost - first; i > 0; i--, entry = &self->entries[entry->parent])
        path->nodes[i] = entry->node;
    path->nodes[0] = entry->node;
    return path;
}

const PtMdd *pt_mdd_set_narrow(PtMddSet *self, guint task, const PtMdd *parent,
                               PtConstraint constraint, const PtMdd *const *others, guint n_others)
{
    PtMdd mdd = {parent, constraint, task};
    self->index = task;
    self->task = &self->problem->tasks[task];
    self->others = others;
    self->n_others = n_others;
    gather_constraints(self, &mdd);
    const guint32 least =
        MAX(parent ? parent->path->last : pt_agent_task_get_least_cost(self->task), self->earliest);
    for (guint32 slack = 0; least <= self->latest; slack = 2 * slack + 2) {
        self->bound = MIN(least + slack, self->latest);
        const guint32 cost = spread(self);
        if (self->finish.node != PT_NO_NODE) {
            mdd.path = trace_back(self, cost);
            mdd.forced = find_forced(self, cost);
            return pt_mdd_set_copy(self, &mdd);
        }
        if (!self->bounded || self->bound == self->latest ||
            pt_deadline_has_passed(&self->problem->deadline) ||
            pt_mdd_set_count_bytes(self) > PT_CROWD_MEMORY)
            break;
    }
    return NULL;
}
