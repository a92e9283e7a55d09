/* Spreads tick by tick over the nodes from which the goal can be reached within a bound. One pass
 * gives the cost and a course, and a pass back gives all of the cheapest courses. */
#include "core/agents/leeway.h"

#define NO_ENTRY G_MAXUINT32

typedef struct {
    PtNode node;    /* `n_nodes` before the agent enters the map */
    guint32 parent; /* the entry before, on the way with the fewest meetings */
    guint32 meetings;
    gboolean useful; /* on a cheapest course */
} Entry;

/* Each `*_in` is the number of the layer for which the rest was set. */
typedef struct {
    guint64 banned_in, held_in;
    guint32 n_holders;
    PtSite holder_origin;
} SiteMark;

typedef struct {
    guint64 found_in;
    guint32 entry;
} NodeMark;

struct PtLeeways {
    const PtPuzzle *puzzle;
    GPtrArray *owned;
    gsize bytes;
    SiteMark *site_marks;
    NodeMark *node_marks;
    guint64 layer;
    Entry *entries;
    gsize n_entries, capacity;
    GArray *layer_starts; /* guint32 by tick, and one more */
    GArray *bans, *move_bans;
    /* Of the search in progress: */
    guint index;
    const PtAgentTask *trip;
    const PtLeeway *const *others;
    guint n_others;
    guint32 earliest, latest, last_ban, bound;
    gboolean bounded; /* something was left out for being over the bound */
    Entry finish;     /* its node is PT_NO_NODE until one is found */
};

PtLeeways *pt_leeways_new(const PtPuzzle *puzzle)
{
    PtLeeways *self = g_new0(PtLeeways, 1);
    self->puzzle = puzzle;
    self->owned = g_ptr_array_new_with_free_func(g_free);
    self->site_marks = g_new0(SiteMark, puzzle->map->n_sites);
    self->node_marks = g_new0(NodeMark, puzzle->map->n_nodes + 1);
    self->layer_starts = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->bans = g_array_new(FALSE, FALSE, sizeof(PtBan));
    self->move_bans = g_array_new(FALSE, FALSE, sizeof(PtBan));
    return self;
}

void pt_leeways_free(PtLeeways *self)
{
    g_ptr_array_unref(self->owned);
    g_free(self->site_marks);
    g_free(self->node_marks);
    g_free(self->entries);
    g_array_unref(self->layer_starts);
    g_array_unref(self->bans);
    g_array_unref(self->move_bans);
    g_free(self);
}

gsize pt_leeways_count_bytes(const PtLeeways *self)
{
    return self->bytes + self->capacity * sizeof(Entry);
}

static gpointer own(PtLeeways *self, gpointer block, gsize size)
{
    g_ptr_array_add(self->owned, block);
    self->bytes += size + 3 * sizeof block;
    return block;
}

PtLeeway *pt_leeways_copy(PtLeeways *self, const PtLeeway *leeway)
{
    return own(self, g_memdup2(leeway, sizeof *leeway), sizeof *leeway);
}

static PtSite get_site(const PtLeeways *self, PtNode node)
{
    return node < self->puzzle->map->n_nodes ? self->puzzle->map->sites[node] : PT_NO_SITE;
}

static void gather_bans(PtLeeways *self, const PtLeeway *leeway)
{
    g_array_set_size(self->bans, 0);
    self->earliest = 0;
    self->latest = 2 * PT_MAX_TICKS;
    self->last_ban = self->trip->release;
    for (; leeway; leeway = leeway->parent) {
        const PtBan *ban = &leeway->ban;
        if (ban->kind == PT_BAN_LATE_FINISH) {
            self->latest = MIN(self->latest, ban->tick);
            continue;
        }
        const guint32 end = ban->until == PT_FOR_GOOD ? ban->tick : MAX(ban->tick, ban->until);
        if (ban->kind == PT_BAN_EARLY_FINISH ||
            (ban->kind == PT_BAN_SITE && ban->site == self->trip->home))
            self->earliest = MAX(self->earliest, end + 1);
        self->last_ban = MAX(self->last_ban, end);
        g_array_append_val(self->bans, *ban);
    }
}

/* Readies the marks for arriving at `tick`. */
static void mark_bans(PtLeeways *self, guint32 tick)
{
    self->layer++;
    g_array_set_size(self->move_bans, 0);
    for (guint i = 0; i < self->bans->len; i++) {
        const PtBan *ban = &g_array_index(self->bans, PtBan, i);
        if (ban->kind == PT_BAN_SITE && ban->tick <= tick && tick <= ban->until)
            self->site_marks[ban->site].banned_in = self->layer;
        else if (ban->kind == PT_BAN_MOVE && ban->tick == tick)
            g_array_append_val(self->move_bans, *ban);
    }
}

static void mark_others(PtLeeways *self, guint32 tick)
{
    for (guint i = 0; i < self->n_others; i++) {
        const PtLeeway *other = self->others[i];
        const PtSite site = other && other->trip != self->index
                                ? pt_leeway_get_site(other, self->puzzle, tick)
                                : PT_NO_SITE;
        if (site == PT_NO_SITE)
            continue;
        SiteMark *mark = &self->site_marks[site];
        mark->n_holders = mark->held_in == self->layer ? mark->n_holders + 1 : 1;
        mark->held_in = self->layer;
        mark->holder_origin = pt_leeway_get_site(other, self->puzzle, MAX(tick, 1) - 1);
    }
}

static gboolean is_move_banned(const PtLeeways *self, PtSite origin, PtSite site)
{
    for (guint i = 0; i < self->move_bans->len; i++) {
        const PtBan *ban = &g_array_index(self->move_bans, PtBan, i);
        if (ban->origin == origin && ban->site == site)
            return TRUE;
    }
    return FALSE;
}

static gboolean may_finish(const PtLeeways *self, PtSite site, guint32 tick)
{
    for (guint i = 0; !self->trip->leaves && i < self->bans->len; i++) {
        const PtBan *ban = &g_array_index(self->bans, PtBan, i);
        if (ban->kind == PT_BAN_SITE && ban->site == site && ban->until > tick)
            return FALSE;
    }
    return tick >= self->earliest;
}

static guint32 count_meetings(const PtLeeways *self, PtSite origin, PtSite site)
{
    const SiteMark *there = &self->site_marks[site];
    const SiteMark *here =
        origin == PT_NO_SITE || origin == site ? NULL : &self->site_marks[origin];
    return (there->held_in == self->layer ? there->n_holders : 0) +
           (here && here->held_in == self->layer && here->holder_origin == site);
}

static void reach(PtLeeways *self, guint32 parent, PtNode node, guint32 tick)
{
    const PtAgentTask *trip = self->trip;
    const PtSite site = get_site(self, node);
    const PtSite origin =
        parent == NO_ENTRY ? PT_NO_SITE : get_site(self, self->entries[parent].node);
    const guint32 distance = trip->distances[site == PT_NO_SITE ? trip->start : node];
    if (distance == PT_OUT_OF_REACH ||
        (site != PT_NO_SITE &&
         (self->site_marks[site].banned_in == self->layer || is_move_banned(self, origin, site))))
        return;
    if ((site == PT_NO_SITE ? MAX(tick + 1, trip->release) : tick) + distance > self->bound) {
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
static const PtNode *list_moves(const PtLeeways *self, PtNode node, guint32 tick, guint *length)
{
    const PtRoadmap *map = self->puzzle->map;
    *length = node == map->n_nodes ? tick >= self->trip->release : pt_links_count(&map->out, node);
    return node == map->n_nodes ? &self->trip->start : pt_links_get(&map->out, node);
}

static guint32 get_layer_start(const PtLeeways *self, guint32 tick)
{
    return g_array_index(self->layer_starts, guint32, tick);
}

/* Returns the tick at which it stopped, which is the cost if it found a finish. */
static guint32 spread(PtLeeways *self)
{
    self->n_entries = 0;
    self->bounded = FALSE;
    self->finish.node = PT_NO_NODE;
    g_array_set_size(self->layer_starts, 0);
    for (guint32 tick = 0;; tick++) {
        const guint32 start = (guint32)self->n_entries;
        const guint32 before = tick > 0 ? get_layer_start(self, tick - 1) : 0;
        g_array_append_val(self->layer_starts, start);
        mark_bans(self, tick);
        mark_others(self, tick);
        if (tick == 0)
            reach(self, NO_ENTRY,
                  self->trip->release > 0 ? self->puzzle->map->n_nodes : self->trip->start, 0);
        for (guint32 parent = before; parent < start; parent++) {
            guint n_moves = 0;
            const PtNode *moves = list_moves(self, self->entries[parent].node, tick, &n_moves);
            for (guint i = 0; i < n_moves; i++)
                reach(self, parent, moves[i], tick);
            reach(self, parent, self->entries[parent].node, tick);
        }
        const gboolean settled = tick > self->last_ban + 1 && !self->bounded &&
                                 self->n_entries - start == start - before;
        if (self->finish.node != PT_NO_NODE || self->n_entries == start || settled ||
            pt_leeways_count_bytes(self) > PT_CROWD_MEMORY)
            return tick;
    }
}

static gboolean leads_on(const PtLeeways *self, PtNode node, guint32 tick, gboolean may_wait)
{
    guint n_moves = 0;
    const PtNode *moves = list_moves(self, node, tick, &n_moves);
    gboolean useful = may_wait && self->node_marks[node].found_in == self->layer;
    for (guint i = 0; i < n_moves && !useful; i++)
        useful = self->node_marks[moves[i]].found_in == self->layer &&
                 !is_move_banned(self, get_site(self, node), get_site(self, moves[i]));
    return useful;
}

static const PtSite *find_forced(PtLeeways *self, guint32 cost)
{
    PtSite *forced = own(self, g_new(PtSite, cost + 1), cost * sizeof *forced);
    guint32 end = (guint32)self->n_entries;
    for (guint32 tick = cost + 1; tick-- > 0;) {
        guint n_useful = 0;
        for (guint32 i = get_layer_start(self, tick); i < end; i++) {
            Entry *entry = &self->entries[i];
            const PtSite site = get_site(self, entry->node);
            entry->useful = tick < cost
                                ? leads_on(self, entry->node, tick + 1, tick + 1 < cost)
                                : site != PT_NO_SITE && self->trip->distances[entry->node] == 0 &&
                                      may_finish(self, site, tick);
            if (entry->useful)
                forced[tick] = n_useful++ == 0 || forced[tick] == site ? site : PT_NO_SITE;
        }
        mark_bans(self, tick);
        for (guint32 i = get_layer_start(self, tick); i < end; i++) {
            if (self->entries[i].useful)
                self->node_marks[self->entries[i].node].found_in = self->layer;
        }
        end = get_layer_start(self, tick);
    }
    return forced;
}

static const PtCourse *trace_back(PtLeeways *self, guint32 cost)
{
    guint32 first = cost;
    for (const Entry *entry = &self->finish;
         entry->parent != NO_ENTRY &&
         get_site(self, self->entries[entry->parent].node) != PT_NO_SITE;
         entry = &self->entries[entry->parent])
        first--;
    PtCourse *course = own(self, pt_course_new(first, cost), (cost - first) * sizeof(PtNode));
    const Entry *entry = &self->finish;
    for (guint32 i = cost - first; i > 0; i--, entry = &self->entries[entry->parent])
        course->nodes[i] = entry->node;
    course->nodes[0] = entry->node;
    return course;
}

const PtLeeway *pt_leeways_narrow(PtLeeways *self, guint trip, const PtLeeway *parent, PtBan ban,
                                  const PtLeeway *const *others, guint n_others)
{
    PtLeeway leeway = {parent, ban, trip};
    self->index = trip;
    self->trip = &self->puzzle->trips[trip];
    self->others = others;
    self->n_others = n_others;
    gather_bans(self, &leeway);
    const guint32 least =
        MAX(parent ? parent->course->last : pt_trip_get_least_cost(self->trip), self->earliest);
    for (guint32 slack = 0; least <= self->latest; slack = 2 * slack + 2) {
        self->bound = MIN(least + slack, self->latest);
        const guint32 cost = spread(self);
        if (self->finish.node != PT_NO_NODE) {
            leeway.course = trace_back(self, cost);
            leeway.forced = find_forced(self, cost);
            return pt_leeways_copy(self, &leeway);
        }
        if (!self->bounded || self->bound == self->latest ||
            pt_deadline_has_passed(&self->puzzle->deadline) ||
            pt_leeways_count_bytes(self) > PT_CROWD_MEMORY)
            break;
    }
    return NULL;
}
