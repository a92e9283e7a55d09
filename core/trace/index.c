#include "core/trace/index.h"

#include <string.h>

#define STEPS_PER_CHECKPOINT 64
#define EVENTS_BETWEEN_CANCEL_CHECKS 0x10000

/* The moment just before a step begins. */
typedef struct {
    guint32 position;
    guint32 n_frontier;
} Checkpoint;

static guint32 count_frontier_after(const PtTrace *trace, guint32 position, guint32 before)
{
    const PtEventKind kind = pt_record_get_kind(trace->records[position]);
    if (G_UNLIKELY(kind == PT_EVENT_FINISHED))
        return pt_trace_get(trace, position).kind == PT_EVENT_ITERATION ? 0 : before;
    return before + (kind == PT_EVENT_FRONTIER) - (kind == PT_EVENT_VISITED);
}

static gboolean should_stop(guint32 position, GCancellable *cancellable)
{
    return position % EVENTS_BETWEEN_CANCEL_CHECKS == 0 && g_cancellable_is_cancelled(cancellable);
}

/* Fills in everything but the history, and counts each place's events in history_starts. */
static gboolean survey(PtIndex *index, GCancellable *cancellable)
{
    const PtTrace *trace = index->trace;
    guint32 n_frontier = 0;
    g_array_append_val(index->checkpoints, (Checkpoint){0});
    for (guint32 position = 0; position < trace->length; position++) {
        if (should_stop(position, cancellable))
            return FALSE;
        const PtRecord record = trace->records[position];
        const PtEventKind kind = pt_record_get_kind(record);
        const gboolean visit = kind == PT_EVENT_VISITED;
        index->n_steps += visit;
        if (index->n_steps % STEPS_PER_CHECKPOINT == 0 && visit) {
            const Checkpoint checkpoint = {position, n_frontier};
            g_array_append_val(index->checkpoints, checkpoint);
        }
        n_frontier = count_frontier_after(trace, position, n_frontier);
        index->largest_frontier = MAX(index->largest_frontier, n_frontier);
        if (kind == PT_EVENT_FINISHED)
            continue;

        const PtPlace place = pt_states_get(trace->states, record.state).place;
        PtSpan *span = &index->spans[place];
        index->simple &= (kind != PT_EVENT_FRONTIER) | (span->reached == PT_NEVER);
        span->reached = MIN(span->reached, position);
        span->settled = visit ? position : PT_NEVER;
        index->history_starts[place]++;
    }
    return TRUE;
}

static gboolean file_history(PtIndex *index, GCancellable *cancellable)
{
    const PtTrace *trace = index->trace;
    guint32 total = 0;
    for (PtPlace place = 0; place <= trace->states->space->n_places; place++) {
        total += index->history_starts[place];
        index->history_starts[place] = total;
    }
    /* Each group is filled from its end, which leaves history_starts at its start. */
    index->history = g_new(guint32, total);
    for (guint32 position = trace->length; position-- > 0;) {
        if (should_stop(position, cancellable))
            return FALSE;
        const PtRecord record = trace->records[position];
        if (pt_record_get_kind(record) == PT_EVENT_FINISHED)
            continue;
        const PtPlace place = pt_states_get(trace->states, record.state).place;
        index->history[--index->history_starts[place]] = position;
    }
    return TRUE;
}

PtIndex *pt_index_new(const PtTrace *trace, GCancellable *cancellable)
{
    const gsize n_places = trace->states->space->n_places;
    g_autoptr(PtIndex) index = g_new0(PtIndex, 1);
    index->trace = trace;
    index->simple = trace->iterations->len == 0;
    index->spans = g_new(PtSpan, n_places + 1);
    memset(index->spans, 0xFF, n_places * sizeof(PtSpan));
    index->history_starts = g_new0(guint32, n_places + 1);
    index->checkpoints = g_array_new(FALSE, FALSE, sizeof(Checkpoint));
    if (!survey(index, cancellable) || !file_history(index, cancellable))
        return NULL;
    return g_steal_pointer(&index);
}

void pt_index_free(PtIndex *index)
{
    g_free(index->spans);
    g_free(index->history_starts);
    g_free(index->history);
    g_array_unref(index->checkpoints);
    g_free(index);
}

PtCursor pt_index_seek(const PtIndex *index, guint32 step)
{
    const PtTrace *trace = index->trace;
    step = MIN(step, index->n_steps);
    const guint32 nearest = step / STEPS_PER_CHECKPOINT;
    const Checkpoint checkpoint = g_array_index(index->checkpoints, Checkpoint, nearest);
    PtCursor cursor = {
        .index = index,
        .step = nearest > 0 ? nearest * STEPS_PER_CHECKPOINT - 1 : 0,
        .end = checkpoint.position,
        .n_frontier = checkpoint.n_frontier,
        .current = PT_NO_STATE,
    };
    for (; cursor.end < trace->length; cursor.end++) {
        const PtRecord record = trace->records[cursor.end];
        if (pt_record_get_kind(record) == PT_EVENT_VISITED) {
            if (cursor.step == step)
                break;
            cursor.step++;
            cursor.first = cursor.end;
            cursor.current = record.state;
        }
        cursor.n_frontier = count_frontier_after(trace, cursor.end, cursor.n_frontier);
    }
    cursor.iteration_start = pt_trace_find_iteration_start(trace, cursor.end);
    return cursor;
}

/* The first entry of a place's history that is at or after `position`. */
static const guint32 *find_in_history(const PtIndex *index, PtPlace place, guint32 position)
{
    guint32 low = index->history_starts[place];
    guint32 high = index->history_starts[place + 1];
    while (low < high) {
        const guint32 middle = low + (high - low) / 2;
        if (index->history[middle] < position)
            low = middle + 1;
        else
            high = middle;
    }
    return index->history + low;
}

PtStatus pt_cursor_get_status(const PtCursor *cursor, PtPlace place)
{
    const PtIndex *index = cursor->index;
    const PtSpan span = index->spans[place];
    if (span.reached >= cursor->end)
        return PT_UNSEEN;
    if (index->simple)
        return span.settled < cursor->end ? PT_VISITED : PT_ON_FRONTIER;

    const guint32 *first = find_in_history(index, place, cursor->iteration_start);
    const guint32 *end = find_in_history(index, place, cursor->end);
    int waiting = 0;
    for (const guint32 *position = first; position < end; position++) {
        const PtEventKind kind = pt_record_get_kind(index->trace->records[*position]);
        waiting += (kind == PT_EVENT_FRONTIER) - (kind == PT_EVENT_VISITED);
    }
    return first == end ? PT_UNSEEN : waiting > 0 ? PT_ON_FRONTIER : PT_VISITED;
}

/* `state` may be PT_NO_STATE, for the place's latest. */
static PtLabel find_label(const PtCursor *cursor, PtPlace place, PtState state)
{
    const PtTrace *trace = cursor->index->trace;
    PtLabel label = {PT_UNSEEN, state, PT_NO_STATE, PT_NO_EDGE, PT_COST_INFINITE, PT_NEVER};
    if (cursor->index->spans[place].reached >= cursor->end)
        return label;
    const guint32 *first = find_in_history(cursor->index, place, cursor->iteration_start);
    for (const guint32 *entry = find_in_history(cursor->index, place, cursor->end);
         entry > first;) {
        const guint32 position = *--entry;
        const PtRecord record = trace->records[position];
        if (label.state != PT_NO_STATE && record.state != label.state)
            continue;
        const gboolean visit = pt_record_get_kind(record) == PT_EVENT_VISITED;
        if (label.status == PT_UNSEEN) {
            label.status = visit ? PT_VISITED : PT_ON_FRONTIER;
            label.state = record.state;
            label.position = position;
        }
        if (!visit) {
            const PtEvent event = pt_trace_get(trace, position);
            label.parent = event.parent;
            label.edge = event.edge;
            label.g = event.g;
            break;
        }
    }
    return label;
}

PtLabel pt_cursor_get_state(const PtCursor *cursor, PtState state)
{
    return find_label(cursor, pt_states_get(cursor->index->trace->states, state).place, state);
}

PtLabel pt_cursor_get_place(const PtCursor *cursor, PtPlace place)
{
    return find_label(cursor, place, PT_NO_STATE);
}

GArray *pt_cursor_get_trail(const PtCursor *cursor, PtState state, guint most)
{
    GArray *trail = g_array_new(FALSE, FALSE, sizeof(PtLabel));
    while (state != PT_NO_STATE && trail->len < most) {
        const PtLabel label = pt_cursor_get_state(cursor, state);
        if (label.status == PT_UNSEEN)
            break;
        g_array_append_val(trail, label);
        state = label.parent;
    }
    return trail;
}
