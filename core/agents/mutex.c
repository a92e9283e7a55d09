/* Two nodes of one tick are mutex if no two paths reach them without a conflict. A diagram's
 * barrier is its first nodes that are mutex with all of the other's. */
#include "core/agents/mutex.h"

/* More take longer than the splits that they save. */
#define MOST_PAIRS 20000000

typedef struct {
    guint32 firsts[2], widths[2];
    guint8 *are_compatible; /* by the first diagram's node, then by the second's */
    guint8 *is_live[2];     /* it is compatible with some node */
} Layer;

typedef struct {
    const PtDiagram *const *diagrams;
    guint8 *is_left_out[2]; /* by node; so are all of its children */
    guint32 tick, depth;
    Layer now, before;
    guint8 *memory;
} Propagation;

static void clear_propagation(Propagation *self)
{
    g_free(self->is_left_out[0]);
    g_free(self->is_left_out[1]);
    g_free(self->memory);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Propagation, clear_propagation)

/* PT_NO_NODE if the layer has none. */
static guint32 find_in_layer(const PtDiagram *diagram, guint32 tick, PtNode node)
{
    for (guint32 i = diagram->layers[tick]; i < diagram->layers[tick + 1]; i++) {
        if (diagram->nodes[i].node == node)
            return i - diagram->layers[tick];
    }
    return PT_NO_NODE;
}

/* Whether arriving at `tick` can be a conflict. */
static gboolean may_touch(const Propagation *self, guint32 tick)
{
    const PtDiagram *own = self->diagrams[0];
    for (guint32 i = own->layers[tick]; i < own->layers[tick + 1]; i++) {
        if (find_in_layer(self->diagrams[1], tick, own->nodes[i].node) != PT_NO_NODE ||
            find_in_layer(self->diagrams[1], tick - 1, own->nodes[i].node) != PT_NO_NODE)
            return TRUE;
    }
    return FALSE;
}

static void fill_layer(Propagation *self, gboolean value)
{
    Layer *layer = &self->now;
    for (int side = 0; side < 2; side++) {
        layer->firsts[side] = self->diagrams[side]->layers[self->tick];
        layer->widths[side] = pt_diagram_get_width(self->diagrams[side], self->tick);
        memset(layer->is_live[side], value, layer->widths[side]);
    }
    memset(layer->are_compatible, value, (gsize)layer->widths[0] * layer->widths[1]);
}

/* Goes to the last tick before the agents can meet. */
static void rewind_to_meeting(Propagation *self)
{
    self->tick = 0;
    while (self->tick < self->depth && !may_touch(self, self->tick + 1))
        self->tick++;
    fill_layer(self, TRUE);
}

/* FALSE if the diagrams are too large. */
static gboolean begin(Propagation *self, const PtDiagram *const diagrams[2])
{
    *self = (Propagation){diagrams, .depth = MIN(diagrams[0]->depth, diagrams[1]->depth)};
    guint64 n_pairs = 0;
    guint64 widest = 1;
    for (guint32 tick = 0; tick <= self->depth; tick++) {
        const guint64 size = (guint64)MAX(pt_diagram_get_width(diagrams[0], tick), 1) *
                             MAX(pt_diagram_get_width(diagrams[1], tick), 1);
        n_pairs += size;
        widest = MAX(widest, size);
    }
    if (n_pairs > MOST_PAIRS)
        return FALSE;
    self->memory = g_new(guint8, 6 * widest);
    for (gsize i = 0; i < 2; i++) {
        guint8 *own = self->memory + 3 * i * widest;
        *(i == 0 ? &self->now : &self->before) =
            (Layer){.are_compatible = own, .is_live = {own + widest, own + 2 * widest}};
        self->is_left_out[i] = g_new0(guint8, diagrams[i]->layers[self->depth + 1] + 1);
    }
    rewind_to_meeting(self);
    return TRUE;
}

static inline void follow_pair(const Propagation *self, const PtDiagramNode *one,
                               const PtDiagramNode *other)
{
    const PtDiagram *a = self->diagrams[0];
    const PtDiagram *b = self->diagrams[1];
    const Layer *layer = &self->now;
    for (guint32 i = one->first_child; i < one[1].first_child; i++) {
        const PtSite site = a->nodes[a->children[i]].site;
        const guint32 row = a->children[i] - layer->firsts[0];
        if (self->is_left_out[0][a->children[i]])
            continue;
        for (guint32 k = other->first_child; k < other[1].first_child; k++) {
            const PtSite other_site = b->nodes[b->children[k]].site;
            const guint32 column = b->children[k] - layer->firsts[1];
            if (self->is_left_out[1][b->children[k]] ||
                (site != PT_NO_SITE && other_site != PT_NO_SITE &&
                 (site == other_site || (site == other->site && other_site == one->site))))
                continue;
            layer->are_compatible[(gsize)row * layer->widths[1] + column] = TRUE;
            layer->is_live[0][row] = layer->is_live[1][column] = TRUE;
        }
    }
}

static void advance(Propagation *self)
{
    PT_SWAP(Layer, self->now, self->before);
    self->tick++;
    fill_layer(self, FALSE);
    const Layer before = self->before;
    const guint8 *is_compatible = before.are_compatible;
    for (guint32 i = 0; i < before.widths[0]; i++) {
        for (guint32 k = 0; k < before.widths[1]; k++) {
            if (*is_compatible++)
                follow_pair(self, &self->diagrams[0]->nodes[before.firsts[0] + i],
                            &self->diagrams[1]->nodes[before.firsts[1] + k]);
        }
    }
}

/* Adds the children of live nodes that are not live themselves, and leaves them out from now on. */
static void extend_barrier(const Propagation *self, int side, GArray *barrier)
{
    const PtDiagram *diagram = self->diagrams[side];
    for (guint32 i = 0; i < self->before.widths[side]; i++) {
        const PtDiagramNode *node = &diagram->nodes[self->before.firsts[side] + i];
        for (guint32 k = node->first_child;
             self->before.is_live[side][i] && k < node[1].first_child; k++) {
            const guint32 child = diagram->children[k];
            if (self->now.is_live[side][child - self->now.firsts[side]] ||
                self->is_left_out[side][child])
                continue;
            self->is_left_out[side][child] = TRUE;
            g_array_append_val(barrier, ((PtTimedSite){self->tick, diagram->nodes[child].site}));
        }
    }
}

static gboolean find_barriers(Propagation *self, GArray *const barriers[2])
{
    while (self->tick < self->depth && !may_touch(self, self->depth))
        self->depth--;
    while (self->tick < self->depth) {
        advance(self);
        for (int side = 0; side < 2; side++)
            extend_barrier(self, side, barriers[side]);
        if (!memchr(self->now.is_live[0], TRUE, self->now.widths[0]))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_mutex_bar_all(const PtDiagram *const diagrams[2], GArray *const barriers[2])
{
    g_auto(Propagation) self = {0};
    return begin(&self, diagrams) && find_barriers(&self, barriers);
}

/* Its place in the layer of the present tick. */
static guint32 locate(const Propagation *self, int side, const PtAgentPath *path, guint32 tick)
{
    return tick < path->first
               ? PT_NO_NODE
               : find_in_layer(self->diagrams[side], tick, path->nodes[tick - path->first]);
}

static gboolean are_paths_mutex(const Propagation *self, const PtAgentPath *const paths[2])
{
    const guint32 row = locate(self, 0, paths[0], self->tick);
    const guint32 column = locate(self, 1, paths[1], self->tick);
    return row != PT_NO_NODE && column != PT_NO_NODE &&
           !self->now.are_compatible[(gsize)row * self->now.widths[1] + column];
}

/* Keeps of the last tick the first diagram's nodes that are mutex with `column`, and the second's
 * that are mutex with all of those. */
static void keep_mutex_with(const Propagation *self, const Layer *layer, guint32 column)
{
    for (guint32 i = 0; i < layer->widths[0]; i++) {
        const guint8 *row = layer->are_compatible + (gsize)i * layer->widths[1];
        self->is_left_out[0][layer->firsts[0] + i] = row[column];
        for (guint32 k = 0; !row[column] && k < layer->widths[1]; k++)
            self->is_left_out[1][layer->firsts[1] + k] |= row[k];
    }
}

static void keep_only_ancestors(const Propagation *self, int side)
{
    const PtDiagram *diagram = self->diagrams[side];
    guint8 *is_left_out = self->is_left_out[side];
    for (guint32 i = diagram->layers[self->depth]; i-- > 0;) {
        is_left_out[i] = TRUE;
        for (guint32 k = diagram->nodes[i].first_child; k < diagram->nodes[i + 1].first_child; k++)
            is_left_out[i] &= is_left_out[diagram->children[k]];
    }
}

gboolean pt_mutex_bar_paths(const PtDiagram *const diagrams[2], const PtAgentPath *const paths[2],
                            guint32 tick, GArray *const barriers[2])
{
    g_auto(Propagation) self = {0};
    if (!begin(&self, diagrams) || tick >= self.depth)
        return FALSE;
    while (self.tick < self.depth && (self.tick <= tick || are_paths_mutex(&self, paths)))
        advance(&self);
    const gboolean to_the_end = are_paths_mutex(&self, paths);
    self.depth = to_the_end ? self.tick : self.tick - 1;
    if (self.depth <= tick)
        return FALSE;
    keep_mutex_with(&self, to_the_end ? &self.now : &self.before,
                    locate(&self, 1, paths[1], self.depth));
    keep_only_ancestors(&self, 0);
    keep_only_ancestors(&self, 1);
    rewind_to_meeting(&self);
    return find_barriers(&self, barriers);
}
