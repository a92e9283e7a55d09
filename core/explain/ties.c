#include "core/explain/ties.h"

#include "core/explain/frontier.h"

typedef struct {
    PtCost priority;
    GArray *positions; /* guint32 */
} Group;

typedef struct {
    Group *group; /* NULL unless it is on the frontier */
    guint32 index;
} Seat;

struct PtTieTable {
    const PtRun *run;
    guint32 end;
    GHashTable *groups; /* a set */
    Seat *seats;        /* by state; NULL until the first listing */
};

static void free_group(gpointer group)
{
    g_array_unref(((Group *)group)->positions);
    g_free(group);
}

PtTieTable *pt_tie_table_new(const PtRun *run)
{
    return pt_new(PtTieTable, run, 0,
                  g_hash_table_new_full(g_int64_hash, g_int64_equal, free_group, NULL));
}

void pt_tie_table_free(PtTieTable *self)
{
    g_hash_table_unref(self->groups);
    g_free(self->seats);
    g_free(self);
}

static Seat *get_seat(const PtTieTable *self, guint32 position)
{
    return &self->seats[self->run->trace->records[position].state];
}

static void leave(const PtTieTable *self, Seat *seat)
{
    GArray *positions = seat->group->positions;
    get_seat(self, g_array_index(positions, guint32, positions->len - 1))->index = seat->index;
    if (g_array_remove_index_fast(positions, seat->index)->len == 0)
        g_hash_table_remove(self->groups, seat->group);
    seat->group = NULL;
}

static void join(const PtTieTable *self, guint32 position)
{
    const PtCost priority = pt_frontier_get_rank(self->run, position).priority;
    Group *group = g_hash_table_lookup(self->groups, &priority);
    if (!group) {
        group = pt_new(Group, priority, pt_array_new(guint32));
        g_hash_table_add(self->groups, group);
    }
    *get_seat(self, position) = (Seat){group, group->positions->len};
    g_array_append_val(group->positions, position);
}

GArray *pt_tie_table_list(PtTieTable *self, guint32 end, guint32 position)
{
    const PtTrace *trace = self->run->trace;
    if (!self->seats)
        self->seats = g_new0(Seat, pt_states_count(trace->states));
    for (; self->end < end; self->end++) {
        if (trace->records[self->end].state == PT_NO_STATE)
            continue;
        if (get_seat(self, self->end)->group)
            leave(self, get_seat(self, self->end));
        if (pt_event_queues(pt_trace_get_kind(trace, self->end)))
            join(self, self->end);
    }
    const Group *group = get_seat(self, position)->group;
    return group ? g_array_ref(group->positions) : pt_array_new(guint32);
}
