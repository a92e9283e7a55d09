#include "core/trace/trace.h"

PtTrace *pt_trace_new(void)
{
    PtTrace *trace = g_new0(PtTrace, 1);
    trace->wide = pt_array_new(PtEvent);
    trace->iterations = pt_array_new(guint32);
    return trace;
}

void pt_trace_free(PtTrace *trace)
{
    g_clear_pointer(&trace->states, pt_states_unref);
    g_array_unref(trace->wide);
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
    g_array_set_size(trace->wide, 0);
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

static gboolean has_parent(PtEventKind kind)
{
    return kind == PT_EVENT_FRONTIER || kind == PT_EVENT_IMPROVED;
}

void pt_trace_append(PtTrace *trace, const PtEvent *event)
{
    const PtSpace *space = trace->states->space;
    const PtEdgeId edge = space->edges_implied ? PT_NO_EDGE : event->edge;
    const PtCost grains = event->g / space->grain;
    const gboolean compact =
        pt_event_queues_or_visits(event->kind) && !event->outdated && edge == PT_NO_EDGE &&
        grains >= 0 && grains <= PT_RECORD_MAX_VALUE && grains * space->grain == event->g &&
        event->parent == (has_parent(event->kind) ? trace->current : PT_NO_STATE);

    guint32 detail = pt_event_queues_or_visits(event->kind) ? event->kind : PT_EVENT_FINISHED;
    detail |= event->side == PT_SIDE_BACKWARD ? PT_RECORD_BACKWARD : 0;
    if (compact) {
        detail |= (guint32)grains << PT_RECORD_SHIFT;
    } else {
        detail |= trace->wide->len << PT_RECORD_SHIFT | PT_RECORD_WIDE;
        PtEvent whole = *event;
        whole.edge = edge;
        g_array_append_val(trace->wide, whole);
    }
    if (event->kind == PT_EVENT_ITERATION)
        g_array_append_val(trace->iterations, trace->length);

    PtRecord *record = pt_trace_reserve(trace, 1);
    *record = (PtRecord){event->state, detail};
    pt_trace_commit(trace, record + 1,
                    event->kind == PT_EVENT_VISITED ? event->state : trace->current);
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
    const guint32 value = record.detail >> PT_RECORD_SHIFT;
    PtEvent event;
    if (record.detail & PT_RECORD_WIDE) {
        event = g_array_index(trace->wide, PtEvent, value);
    } else {
        const PtEventKind kind = pt_record_get_kind(record);
        event = (PtEvent){
            .kind = kind,
            .side = pt_record_get_side(record),
            .state = record.state,
            .parent = has_parent(kind) ? find_last_visited(trace, position) : PT_NO_STATE,
            .edge = PT_NO_EDGE,
            .g = value * trace->states->space->grain,
        };
    }
    event.iteration = count_iterations(trace, position + 1);
    return event;
}
