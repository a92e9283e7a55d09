#include "core/trace/writer.h"

PtTrace *pt_trace_new(void)
{
    PtTrace *trace = g_new0(PtTrace, 1);

    trace->iterations = pt_array_new(guint32);
    return trace;
}

void pt_trace_free(PtTrace *trace)
{
    g_clear_pointer(&trace->states, pt_states_unref);
    g_free(trace->wide);
    g_array_unref(trace->iterations);
    g_free(trace->records);
    g_free(trace);
}

void pt_trace_restart(PtTrace *trace, const PtStates *states)
{
    PtStates *held = pt_states_ref(states);
    g_clear_pointer(&trace->states, pt_states_unref);
    trace->states = held;
    trace->length = 0;
    trace->current = PT_NO_STATE;
    trace->n_wide = 0;
    trace->grain = states->space->grain;
    trace->per_grain = 1 / (double)trace->grain;
    trace->edges_implied = states->space->edges_implied;
    g_array_set_size(trace->iterations, 0);
}

PtRecord *pt_trace_reserve(PtTrace *trace, guint32 count)
{
    if (trace->capacity - trace->length < count) {
        trace->capacity = MAX(trace->length + count, trace->capacity * 2);
        trace->records = g_renew(PtRecord, trace->records, trace->capacity);
    }
    return trace->records + trace->length;
}

void pt_trace_commit(PtTrace *trace, const PtRecord *end, PtState current)
{
    trace->length = (guint32)(end - trace->records);
    trace->current = current;
}

void pt_trace_grow_wide(PtTrace *trace)
{
    trace->wide_capacity = MAX(64, 2 * trace->wide_capacity);
    trace->wide = g_renew(PtWideRecord, trace->wide, trace->wide_capacity);
}

PtTraceWriter pt_trace_writer_open(PtTrace *trace, guint32 count)
{
    if (!trace)
        return (PtTraceWriter){0};
    while (trace->wide_capacity - trace->n_wide < count)
        pt_trace_grow_wide(trace);
    const guint shift = (guint)__builtin_ctzll((guint64)MAX(trace->grain, 1));
    const guint64 odd = (guint64)MAX(trace->grain, 1) >> shift;
    guint64 inverse = odd;
    /* Newton's method doubles the three bits that are right to begin with. */
    for (int i = 0; i < 5; i++)
        inverse *= 2 - odd * inverse;
    return (PtTraceWriter){pt_trace_reserve(trace, count), trace->wide, trace->n_wide,
                           trace->edges_implied,           shift,       inverse};
}

/* How many ITERATION events lie before `position`. */
static guint32 count_iterations(const PtTrace *trace, guint32 position)
{
    guint32 low = 0;
    guint32 high = trace->iterations->len;
    while (low < high) {
        const guint32 middle = low + (high - low) / 2;
        if (g_array_index(trace->iterations, guint32, middle) < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint32 pt_trace_find_iteration_start(const PtTrace *trace, guint32 position)
{
    const guint32 count = count_iterations(trace, position);
    return count > 0 ? g_array_index(trace->iterations, guint32, count - 1) : 0;
}

static PtState find_last_visited(const PtTrace *trace, guint32 position)
{
    while (position-- > 0) {
        if (pt_record_get_kind(trace->records[position]) == PT_EVENT_VISITED)
            return trace->records[position].state;
    }
    return PT_NO_STATE;
}

PtEvent pt_trace_get(const PtTrace *trace, guint32 position)
{
    g_assert(position < trace->length);
    const PtRecord record = trace->records[position];
    PtEvent event = {pt_trace_get_kind(trace, position),
                     pt_record_get_side(record),
                     count_iterations(trace, position + 1),
                     record.state,
                     PT_NO_STATE,
                     PT_NO_EDGE,
                     pt_trace_get_g(trace, position)};
    if (record.detail & PT_RECORD_WIDE) {
        const PtWideRecord *wide = pt_trace_get_wide(trace, record);
        event.parent = wide->parent;
        event.edge = pt_event_queues_or_visits(event.kind) ? wide->edge : PT_NO_EDGE;
        event.outdated = (record.detail >> PT_RECORD_SHIFT) % 2 == 1;
    } else if (pt_event_queues(event.kind)) {
        event.parent = find_last_visited(trace, position);
    }
    return event;
}
