/* Builds an MDD by breadth-first search over (node, tick), keeping nodes from which the goal is
 * within a cost bound. The forward pass gives the cost. The backward pass keeps what leads to a
 * goal. */
#include "core/agents/mdd.h"

#include "core/base/mix.h"

#define MOST_DIAGRAM_BYTES (PT_CROWD_MEMORY / 8)
#define NO_PATH G_MAXUINT32

typedef struct {
    guint64 layer; /* in which it was last seen */
    guint32 index; /* there */
} NodeMark;

struct PtMddSet {
    const PtMapfProblem *problem;
    GHashTable *mdds, *diagrams; /* sets */
    gsize bytes, diagram_bytes;
    guint64 *forbidden_in; /* by site: a layer */
    NodeMark *node_marks;
    guint64 layer;
    PtNode *entries;
    gsize n_entries, capacity;
    GArray *layer_starts;     /* guint32 by tick */
    GArray *constraints;      /* with barriers taken apart */
    GArray *move_constraints; /* of one layer */
    GArray *nodes, *children; /* of a diagram in the making, last first */
    /* Of the search in progress: */
    const PtAgentTask *task;
    guint32 earliest, latest, last_constraint, bound;
    gboolean bounded; /* something was left out for being over the bound */
    gboolean finished;
};

static guint hash_mdd(gconstpointer data)
{
    const PtMdd *mdd = data;
    const PtConstraint *own = &mdd->constraint;
    return (guint)pt_mix(
        pt_mix(GPOINTER_TO_SIZE(mdd->parent) + mdd->task, GPOINTER_TO_SIZE(own->barrier)),
        (guint64)own->tick << 32 | own->site);
}

static gboolean mdds_equal(gconstpointer a, gconstpointer b)
{
    const PtMdd *mdds[] = {a, b};
    const PtConstraint *one = &mdds[0]->constraint;
    const PtConstraint *other = &mdds[1]->constraint;
    return mdds[0]->parent == mdds[1]->parent && mdds[0]->task == mdds[1]->task &&
           one->kind == other->kind && one->tick == other->tick && one->until == other->until &&
           one->site == other->site && one->origin == other->origin &&
           one->barrier == other->barrier;
}

static void free_mdd(gpointer data)
{
    g_free(((PtMdd *)data)->forced);
    g_free(data);
}

static guint hash_diagram(gconstpointer data)
{
    const PtDiagram *diagram = data;
    return (guint)pt_mix(GPOINTER_TO_SIZE(diagram->mdd), diagram->depth);
}

static gboolean diagrams_equal(gconstpointer a, gconstpointer b)
{
    const PtDiagram *diagrams[] = {a, b};
    return diagrams[0]->mdd == diagrams[1]->mdd && diagrams[0]->depth == diagrams[1]->depth;
}

PtMddSet *pt_mdd_set_new(const PtMapfProblem *problem)
{
    return pt_new(PtMddSet, problem, g_hash_table_new_full(hash_mdd, mdds_equal, free_mdd, NULL),
                  g_hash_table_new_full(hash_diagram, diagrams_equal, g_free, NULL),
                  .forbidden_in = g_new0(guint64, problem->map->n_sites),
                  .node_marks = g_new0(NodeMark, problem->map->n_nodes + 1),
                  .layer_starts = pt_array_new(guint32), .constraints = pt_array_new(PtConstraint),
                  .move_constraints = pt_array_new(PtConstraint),
                  .nodes = pt_array_new(PtDiagramNode), .children = pt_array_new(guint32));
}

void pt_mdd_set_free(PtMddSet *self)
{
    g_hash_table_unref(self->mdds);
    g_hash_table_unref(self->diagrams);
    g_free(self->forbidden_in);
    g_free(self->node_marks);
    g_free(self->entries);
    g_array_unref(self->layer_starts);
    g_array_unref(self->constraints);
    g_array_unref(self->move_constraints);
    g_array_unref(self->nodes);
    g_array_unref(self->children);
    g_free(self);
}

gsize pt_mdd_set_count_bytes(const PtMddSet *self)
{
    /* Each entry may become a node with a few children, twice over. */
    return self->bytes + self->diagram_bytes + self->capacity * 4 * sizeof(PtDiagramNode);
}

void pt_mdd_set_trim(PtMddSet *self)
{
    if (self->diagram_bytes <= MOST_DIAGRAM_BYTES)
        return;
    g_hash_table_remove_all(self->diagrams);
    self->diagram_bytes = 0;
}

static PtSite get_site(const PtMddSet *self, PtNode node)
{
    return node < self->problem->map->n_nodes ? self->problem->map->sites[node] : PT_NO_SITE;
}

static void add_constraint(PtMddSet *self, PtConstraint constraint)
{
    const guint32 end =
        constraint.until == PT_FOR_GOOD ? constraint.tick : MAX(constraint.tick, constraint.until);
    if (constraint.kind == PT_FORBID_EARLY_FINISH ||
        (constraint.kind == PT_FORBID_SITE && constraint.site == self->task->home))
        self->earliest = MAX(self->earliest, end + 1);
    self->last_constraint = MAX(self->last_constraint, end);
    g_array_append_val(self->constraints, constraint);
}

static void gather_constraints(PtMddSet *self, const PtMdd *mdd)
{
    self->task = &self->problem->tasks[mdd->task];
    g_array_set_size(self->constraints, 0);
    self->earliest = 0;
    self->latest = 2 * PT_MAX_TICKS;
    self->last_constraint = self->task->release;
    for (; mdd; mdd = mdd->parent) {
        if (mdd->constraint.kind == PT_FORBID_LATE_FINISH) {
            self->latest = MIN(self->latest, mdd->constraint.tick);
        } else if (mdd->constraint.kind == PT_FORBID_BARRIER) {
            PT_EACH (const PtTimedSite, part, mdd->constraint.barrier)
                add_constraint(self,
                               (PtConstraint){PT_FORBID_SITE, part->tick, part->tick, part->site});
        } else {
            add_constraint(self, mdd->constraint);
        }
    }
}

/* Readies the marks for arriving at `tick`. */
static void mark_constraints(PtMddSet *self, guint32 tick)
{
    self->layer++;
    if (self->move_constraints->len > 0)
        g_array_set_size(self->move_constraints, 0);
    PT_EACH (const PtConstraint, constraint, self->constraints) {
        if (constraint->kind == PT_FORBID_SITE && constraint->tick <= tick &&
            tick <= constraint->until)
            self->forbidden_in[constraint->site] = self->layer;
        else if (constraint->kind == PT_FORBID_MOVE && constraint->tick == tick)
            g_array_append_val(self->move_constraints, *constraint);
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

static gboolean may_finish(const PtMddSet *self, PtNode node, guint32 tick)
{
    const PtSite site = get_site(self, node);
    if (site == PT_NO_SITE || !pt_distance_table_is_goal(self->task->distances, node))
        return FALSE;
    for (guint i = 0; !self->task->leaves && i < self->constraints->len; i++) {
        const PtConstraint *constraint = &g_array_index(self->constraints, PtConstraint, i);
        if (constraint->kind == PT_FORBID_SITE && constraint->site == site &&
            constraint->until > tick)
            return FALSE;
    }
    return tick >= self->earliest;
}

static inline void reach(PtMddSet *self, PtSite origin, PtNode node, guint32 tick)
{
    const PtAgentTask *task = self->task;
    const PtSite site = get_site(self, node);
    const guint32 distance =
        pt_distance_table_get(task->distances, site == PT_NO_SITE ? task->start : node);
    if (distance == PT_OUT_OF_REACH ||
        (site != PT_NO_SITE &&
         (self->forbidden_in[site] == self->layer || is_move_forbidden(self, origin, site))))
        return;
    if ((site == PT_NO_SITE ? MAX(tick + 1, task->release) : tick) + distance > self->bound) {
        self->bounded = TRUE;
        return;
    }
    /* Waiting at the goal is no arrival. */
    self->finished |= distance == 0 && site != origin && may_finish(self, node, tick);
    if (self->node_marks[node].layer == self->layer)
        return;
    if (self->n_entries == self->capacity) {
        self->capacity = MAX(1024, 2 * self->capacity);
        self->entries = g_renew(PtNode, self->entries, self->capacity);
    }
    self->node_marks[node].layer = self->layer;
    self->entries[self->n_entries++] = node;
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
    return tick < self->layer_starts->len ? g_array_index(self->layer_starts, guint32, tick)
                                          : (guint32)self->n_entries;
}

/* Adds the layer of the next tick. FALSE if there is no memory for more. */
static gboolean add_layer(PtMddSet *self)
{
    const guint32 tick = self->layer_starts->len;
    const guint32 start = (guint32)self->n_entries;
    g_array_append_val(self->layer_starts, start);
    mark_constraints(self, tick);
    if (tick == 0)
        reach(self, PT_NO_SITE,
              self->task->release > 0 ? self->problem->map->n_nodes : self->task->start, 0);
    for (guint32 parent = tick > 0 ? get_layer_start(self, tick - 1) : 0; parent < start;
         parent++) {
        const PtNode node = self->entries[parent];
        guint n_moves = 0;
        const PtNode *moves = list_moves(self, node, tick, &n_moves);
        for (guint i = 0; i < n_moves; i++)
            reach(self, get_site(self, node), moves[i], tick);
        reach(self, get_site(self, node), node, tick);
    }
    return pt_mdd_set_count_bytes(self) <= PT_CROWD_MEMORY;
}

static void start_search(PtMddSet *self, guint32 bound)
{
    self->bound = bound;
    self->n_entries = 0;
    self->bounded = self->finished = FALSE;
    g_array_set_size(self->layer_starts, 0);
}

/* The least cost, if that is within the bound; otherwise NO_PATH. */
static guint32 find_cost_within(PtMddSet *self, guint32 bound)
{
    start_search(self, bound);
    for (guint32 tick = 0, before = 0; add_layer(self); tick++) {
        const guint32 width = (guint32)self->n_entries - get_layer_start(self, tick);
        if (self->finished)
            return tick;
        if (width == 0 || (tick > self->last_constraint + 1 && !self->bounded && width == before))
            break;
        before = width;
    }
    return NO_PATH;
}

static guint32 find_cost(PtMddSet *self, const PtMdd *parent)
{
    const guint32 least =
        MAX(parent ? parent->cost : pt_agent_task_get_least_cost(self->task), self->earliest);
    for (guint32 slack = 0; least <= self->latest; slack = 2 * slack + 2) {
        const guint32 cost = find_cost_within(self, MIN(least + slack, self->latest));
        if (cost != NO_PATH || !self->bounded || self->bound == self->latest ||
            pt_deadline_has_passed(&self->problem->deadline) ||
            pt_mdd_set_count_bytes(self) > PT_CROWD_MEMORY)
            return cost;
    }
    return NO_PATH;
}

static inline void add_child(PtMddSet *self, PtNode node, PtNode child)
{
    if (self->node_marks[child].layer == self->layer &&
        !is_move_forbidden(self, get_site(self, node), get_site(self, child)))
        g_array_append_val(self->children, self->node_marks[child].index);
}

/* Keeps the entries of a tick that have a child among those kept of the next, or that are goals at
 * the last. For now a node's `first_child` is the end of its children. */
static void keep_layer(PtMddSet *self, guint32 tick, guint32 depth)
{
    const guint first = self->nodes->len;
    for (guint32 i = get_layer_start(self, tick + 1); i-- > get_layer_start(self, tick);) {
        const PtNode node = self->entries[i];
        const guint before = self->children->len;
        guint n_moves = 0;
        const PtNode *moves = list_moves(self, node, tick + 1, &n_moves);
        for (guint k = n_moves + 1; tick < depth && k-- > 0;)
            add_child(self, node, k == n_moves ? node : moves[k]);
        if (tick < depth ? self->children->len > before : may_finish(self, node, tick))
            g_array_append_val(self->nodes,
                               ((PtDiagramNode){node, get_site(self, node), self->children->len}));
    }
    mark_constraints(self, tick);
    for (guint i = first; i < self->nodes->len; i++)
        self->node_marks[g_array_index(self->nodes, PtDiagramNode, i).node] =
            (NodeMark){self->layer, i};
}

/* Of the search in progress, which has got as far as `depth`. */
static const PtDiagram *add_diagram(PtMddSet *self, const PtMdd *mdd, guint32 depth)
{
    g_autofree guint32 *counts = g_new0(guint32, depth + 2); /* of nodes from a tick on */
    g_array_set_size(self->nodes, 0);
    g_array_set_size(self->children, 0);
    for (guint32 tick = depth + 1; tick-- > 0;) {
        keep_layer(self, tick, depth);
        counts[tick] = self->nodes->len;
    }
    const guint32 n_nodes = self->nodes->len;
    const guint32 n_children = self->children->len;
    const gsize size = sizeof(PtDiagram) + (n_nodes + 1) * sizeof(PtDiagramNode) +
                       (depth + 2 + n_children) * sizeof(guint32);
    PtDiagram *diagram = g_malloc(size);
    *diagram = (PtDiagram){mdd, depth, .nodes = (PtDiagramNode *)(diagram + 1)};
    diagram->layers = (guint32 *)(diagram->nodes + n_nodes + 1);
    diagram->children = diagram->layers + depth + 2;
    for (guint32 tick = 0; tick <= depth + 1; tick++)
        diagram->layers[tick] = n_nodes - counts[tick];
    for (guint32 i = 0; i < n_nodes; i++) {
        diagram->nodes[i] = g_array_index(self->nodes, PtDiagramNode, n_nodes - 1 - i);
        diagram->nodes[i].first_child = n_children - diagram->nodes[i].first_child;
    }
    diagram->nodes[n_nodes] = (PtDiagramNode){.first_child = n_children};
    for (guint32 i = 0; i < n_children; i++)
        diagram->children[i] =
            n_nodes - 1 - g_array_index(self->children, guint32, n_children - 1 - i);
    self->diagram_bytes += size;
    g_hash_table_add(self->diagrams, diagram);
    return diagram;
}

const PtDiagram *pt_mdd_set_get_diagram(PtMddSet *self, const PtMdd *mdd, guint32 slack)
{
    const guint32 depth = mdd->cost + slack;
    const PtDiagram *known = g_hash_table_lookup(self->diagrams, &(PtDiagram){mdd, depth});
    if (known)
        return known;
    gather_constraints(self, mdd);
    start_search(self, depth);
    for (guint32 tick = 0; tick <= depth; tick++) {
        if (!add_layer(self))
            return NULL;
    }
    return add_diagram(self, mdd, depth);
}

static PtSite *find_forced(const PtDiagram *diagram)
{
    PtSite *forced = g_new(PtSite, diagram->depth + 1);
    for (guint32 tick = 0; tick <= diagram->depth; tick++) {
        forced[tick] = diagram->nodes[diagram->layers[tick]].site;
        for (guint32 i = diagram->layers[tick];
             i < diagram->layers[tick + 1] && forced[tick] != PT_NO_SITE; i++)
            forced[tick] = diagram->nodes[i].site == forced[tick] ? forced[tick] : PT_NO_SITE;
    }
    return forced;
}

const PtMdd *pt_mdd_set_narrow(PtMddSet *self, guint task, const PtMdd *parent,
                               PtConstraint constraint)
{
    PtMdd *mdd = g_hash_table_lookup(self->mdds, &(PtMdd){parent, constraint, task});
    if (!mdd) {
        mdd = pt_new(PtMdd, parent, constraint, task);
        gather_constraints(self, mdd);
        mdd->cost = find_cost(self, parent);
        mdd->forced = mdd->cost == NO_PATH ? NULL : find_forced(add_diagram(self, mdd, mdd->cost));
        self->bytes += 2 * sizeof *mdd + (mdd->forced ? mdd->cost * sizeof(PtSite) : 0);
        g_hash_table_add(self->mdds, mdd);
    }
    return mdd->forced ? mdd : NULL;
}
