#include "core/agents/solvers.h"

#define FOREVER G_MAXUINT32
#define NO_LABEL G_MAXUINT32

typedef struct {
    guint32 from, to; /* both included */
    PtSite onward;    /* where the holder goes next */
    guint32 task;
} Stay;

/* Safe interval g is the free ticks before stay g. The last interval follows all stays. */
typedef struct {
    Stay *stays; /* in order */
    guint32 length, capacity;
} Bookings;

typedef struct {
    PtNode node;
    guint32 gap, tick, parent;
} Label;

typedef struct {
    guint32 search; /* the one for which `first` holds */
    guint32 first;  /* in `earliest` */
} Visit;

struct PtReservations {
    const PtMapfProblem *problem;
    Bookings *bookings; /* by site */
    Visit *visits;      /* by node */
    guint32 search;
    guint32 *earliest; /* for each gap of each node that has been seen, the best tick to enter it */
    gsize n_earliest, earliest_capacity;
    Label *labels;
    gsize n_labels, label_capacity;
    PtHeap heap;
    /* Of the search in progress: */
    const PtAgentTask *task;
    guint32 soonest, latest;
};

PtReservations *pt_reservations_new(const PtMapfProblem *problem)
{
    return pt_new(PtReservations, problem, g_new0(Bookings, problem->map->n_sites),
                  g_new0(Visit, problem->map->n_nodes));
}

void pt_reservations_free(PtReservations *table)
{
    for (PtSite site = 0; site < table->problem->map->n_sites; site++)
        g_free(table->bookings[site].stays);
    g_free(table->bookings);
    g_free(table->visits);
    g_free(table->earliest);
    g_free(table->labels);
    pt_heap_clear(&table->heap);
    g_free(table);
}

/* How many stays have begun by `tick`. */
static guint32 count_begun(const Bookings *bookings, guint32 tick)
{
    guint32 low = 0;
    for (guint32 length = bookings->length; length > 0;) {
        const guint32 half = length / 2;
        const gboolean begun = bookings->stays[low + half].from <= tick;
        low += begun ? half + 1 : 0;
        length = begun ? length - half - 1 : half;
    }
    return low;
}

static void insert_stay(Bookings *bookings, Stay stay)
{
    const guint32 index = count_begun(bookings, stay.from);
    if (bookings->length == bookings->capacity) {
        bookings->capacity = MAX(4, 2 * bookings->capacity);
        bookings->stays = g_renew(Stay, bookings->stays, bookings->capacity);
    }
    memmove(bookings->stays + index + 1, bookings->stays + index,
            (bookings->length++ - index) * sizeof stay);
    bookings->stays[index] = stay;
}

static void remove_stay(Bookings *bookings, Stay stay)
{
    const guint32 after = count_begun(bookings, stay.from);
    g_assert(after > 0 && bookings->stays[after - 1].task == stay.task);
    memmove(bookings->stays + after - 1, bookings->stays + after,
            (bookings->length-- - after) * sizeof stay);
}

static void for_each_stay(PtReservations *table, guint task, const PtAgentPath *path,
                          void (*apply)(Bookings *, Stay))
{
    const PtSite *sites = table->problem->map->sites;
    const PtNode *node = path->nodes;
    guint32 from = path->first;
    for (guint32 tick = from; tick < path->last; tick++, node++) {
        if (node[0] == node[1])
            continue;
        apply(&table->bookings[sites[*node]], (Stay){from, tick, sites[node[1]], task});
        from = tick + 1;
    }
    apply(
        &table->bookings[sites[*node]],
        (Stay){from, table->problem->tasks[task].leaves ? path->last : FOREVER, PT_NO_SITE, task});
}

void pt_reservations_add(PtReservations *table, guint task, const PtAgentPath *path)
{
    for_each_stay(table, task, path, insert_stay);
}

void pt_reservations_cancel(PtReservations *table, guint task, const PtAgentPath *path)
{
    for_each_stay(table, task, path, remove_stay);
}

guint pt_reservations_get_holder(const PtReservations *table, PtSite site, guint32 tick)
{
    const Bookings *bookings = &table->bookings[site];
    const guint32 begun = count_begun(bookings, tick);
    return begun > 0 && bookings->stays[begun - 1].to >= tick ? bookings->stays[begun - 1].task
                                                              : PT_NO_AGENT;
}

guint pt_reservations_get_first_comer(const PtReservations *table, PtSite site)
{
    return table->bookings[site].length > 0 ? table->bookings[site].stays[0].task : PT_NO_AGENT;
}

guint pt_reservations_get_latecomer(const PtReservations *table, PtSite site, guint32 tick,
                                    guint nth)
{
    const Bookings *bookings = &table->bookings[site];
    const Stay *stay = nth < bookings->length ? &bookings->stays[bookings->length - 1 - nth] : NULL;
    return stay && stay->to >= tick ? stay->task : PT_NO_AGENT;
}

static guint32 *get_earliest(PtReservations *table, PtNode node, const Bookings *bookings)
{
    Visit *visit = &table->visits[node];
    if (visit->search != table->search) {
        *visit = (Visit){table->search, (guint32)table->n_earliest};
        table->n_earliest += bookings->length + 1;
        if (table->n_earliest > table->earliest_capacity) {
            table->earliest_capacity = 2 * table->n_earliest;
            table->earliest = g_renew(guint32, table->earliest, table->earliest_capacity);
        }
        memset(table->earliest + visit->first, 0xFF, (bookings->length + 1) * sizeof(guint32));
    }
    return table->earliest + visit->first;
}

static void add_label(PtReservations *table, Label label, PtDistance distance)
{
    if (table->n_labels == table->label_capacity) {
        table->label_capacity = MAX(1024, 2 * table->n_labels);
        table->labels = g_renew(Label, table->labels, table->label_capacity);
    }
    table->labels[table->n_labels] = label;
    pt_heap_push(&table->heap, (PtHeapEntry){MAX(label.tick + distance, table->soonest), distance,
                                             label.tick, (PtState)table->n_labels++});
}

/* Enters every gap of `node` that can be entered from tick `first` to `last`, coming from `site`.
 */
static void enter(PtReservations *table, PtNode node, guint32 first, guint32 last, PtSite site,
                  guint32 parent)
{
    const PtDistance distance = pt_distance_table_get(table->task->distances, node);
    if (distance == PT_OUT_OF_REACH || first + distance > table->latest)
        return;
    last = MIN(last, table->latest - distance);
    const Bookings *bookings = &table->bookings[table->problem->map->sites[node]];
    guint32 *earliest = get_earliest(table, node, bookings);
    g_assert(bookings->stays || bookings->length == 0);
    for (guint32 gap = count_begun(bookings, first); gap <= bookings->length; gap++) {
        const Stay *before = gap > 0 ? &bookings->stays[gap - 1] : NULL;
        if (before && before->to >= last)
            return;
        const guint32 tick = before ? MAX(first, before->to + 1) : first;
        const gboolean swaps =
            before && before->to + 1 == tick && before->onward == site && parent != NO_LABEL;
        if (swaps || tick >= earliest[gap] ||
            (gap < bookings->length && tick >= bookings->stays[gap].from))
            continue;
        earliest[gap] = tick;
        add_label(table, (Label){node, gap, tick, parent}, distance);
    }
}

static PtAgentPath *trace_back(const PtReservations *table, const Label *end)
{
    const Label *label = end;
    while (label->parent != NO_LABEL)
        label = &table->labels[label->parent];
    PtAgentPath *path = pt_agent_path_new(label->tick, end->tick);
    label = end;
    for (guint32 tick = end->tick + 1; tick-- > path->first;) {
        label = tick < label->tick ? &table->labels[label->parent] : label;
        path->nodes[tick - path->first] = label->node;
    }
    return path;
}

PtAgentPath *pt_reservations_search(PtReservations *table, guint index, guint32 latest)
{
    const PtRoadmap *map = table->problem->map;
    const PtAgentTask *task = table->task = &table->problem->tasks[index];
    const Bookings *home = task->home == PT_NO_SITE ? NULL : &table->bookings[task->home];
    if (home && home->length > 0 && home->stays[home->length - 1].to >= latest)
        return NULL;
    table->soonest = home && home->length > 0 ? home->stays[home->length - 1].to + 1 : 0;
    table->latest = latest;
    table->search++;
    table->n_earliest = table->n_labels = table->heap.length = 0;
    enter(table, task->start, task->release, task->release > 0 ? FOREVER : 0, PT_NO_SITE, NO_LABEL);
    while (table->heap.length > 0) {
        const guint32 taken = pt_heap_pop(&table->heap).state;
        const Label label = table->labels[taken];
        const PtSite site = map->sites[label.node];
        const Bookings *here = &table->bookings[site];
        if (label.tick > table->earliest[table->visits[label.node].first + label.gap])
            continue;
        if (pt_distance_table_is_goal(task->distances, label.node) &&
            (task->leaves || label.gap == here->length))
            return trace_back(table, &label);
        const guint32 must_leave = label.gap < here->length ? here->stays[label.gap].from : FOREVER;
        for (guint32 i = map->out.starts[label.node]; i < map->out.starts[label.node + 1]; i++)
            enter(table, map->out.nodes[i], label.tick + 1, must_leave, site, taken);
    }
    return NULL;
}
