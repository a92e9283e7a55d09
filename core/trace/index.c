#include "core/trace/index.h"

#define STEPS_PER_CHECKPOINT 64
#define PLACES_PER_HULL 64
#define EVENTS_BETWEEN_CANCEL_CHECKS 0x10000

/* The moment just before a step begins. */
typedef struct {
    guint32 position;
    guint32 n_frontier;
} Checkpoint;

static inline int get_frontier_change(PtEventKind kind)
{
    return (kind == PT_EVENT_FRONTIER) - (kind == PT_EVENT_VISITED) - (kind == PT_EVENT_DROPPED);
}

static inline guint32 count_frontier_after(PtEventKind kind, guint32 before)
{
    return kind == PT_EVENT_ITERATION ? 0 : before + get_frontier_change(kind);
}

static inline gboolean concerns_a_place(PtEventKind kind)
{
    return kind != PT_EVENT_FINISHED && kind != PT_EVENT_ITERATION;
}

static gboolean should_stop(guint32 position, PtCancel *cancel)
{
    return position % EVENTS_BETWEEN_CANCEL_CHECKS == 0 && pt_is_cancelled(cancel);
}

/* Fills in everything but the history, and counts each place's events in history_starts. */
static gboolean survey(PtIndex *index, PtCancel *cancel)
{
    const PtTrace *trace = index->trace;
    guint32 n_frontier = 0;
    g_array_append_val(index->checkpoints, (Checkpoint){0});
    for (guint32 position = 0; position < trace->length; position++) {
        if (should_stop(position, cancel))
            return FALSE;
        const PtRecord record = trace->records[position];
        const PtEventKind kind = pt_trace_get_kind(trace, position);
        const gboolean visit = kind == PT_EVENT_VISITED;
        index->n_steps += visit;
        if (index->n_steps % STEPS_PER_CHECKPOINT == 0 && visit) {
            const Checkpoint checkpoint = {position, n_frontier};
            g_array_append_val(index->checkpoints, checkpoint);
        }
        n_frontier = count_frontier_after(kind, n_frontier);
        index->largest_frontier = MAX(index->largest_frontier, n_frontier);
        if (!concerns_a_place(kind))
            continue;
        if (index->copies) {
            PtSpan *copy = &index->copies[record.state - trace->states->space->n_places];
            *(visit || kind == PT_EVENT_DROPPED ? &copy->settled : &copy->reached) = position;
        }

        const PtPlace place = pt_states_get(trace->states, record.state).place;
        PtSpan *span = &index->spans[place];
        index->simple &= (kind != PT_EVENT_FRONTIER) | (span->reached == PT_NEVER);
        index->simple &= kind != PT_EVENT_DROPPED;
        span->reached = MIN(span->reached, position);
        span->settled = visit ? position : PT_NEVER;
        index->history_starts[place]++;
    }
    return TRUE;
}

static gboolean file_history(PtIndex *index, PtCancel *cancel)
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
        if (should_stop(position, cancel))
            return FALSE;
        const PtRecord record = trace->records[position];
        if (!concerns_a_place(pt_trace_get_kind(trace, position)))
            continue;
        const PtPlace place = pt_states_get(trace->states, record.state).place;
        index->history[--index->history_starts[place]] = position;
    }
    return TRUE;
}

static gboolean note_waits(PtIndex *index, PtCancel *cancel)
{
    const PtTrace *trace = index->trace;
    const guint32 n_places = trace->states->space->n_places;
    index->waits = g_malloc0(index->history_starts[n_places] + 1);
    for (PtPlace place = 0; place < n_places; place++) {
        if (should_stop(place, cancel))
            return FALSE;
        int waiting = 0;
        guint32 iteration = 0;
        for (guint32 i = index->history_starts[place]; i < index->history_starts[place + 1]; i++) {
            const guint32 began = pt_trace_find_iteration_start(trace, index->history[i]);
            waiting = began == iteration ? waiting : 0;
            iteration = began;
            waiting += get_frontier_change(pt_trace_get_kind(trace, index->history[i]));
            index->waits[i] = waiting > 0;
        }
        if (waiting > 0)
            index->spans[place].settled = PT_NEVER;
    }
    return TRUE;
}

static PtSpan *new_spans(gsize count)
{
    PtSpan *spans = g_new(PtSpan, count + 1);
    return memset(spans, 0xFF, (count + 1) * sizeof(PtSpan));
}

static PtSpan *wrap_spans(const PtSpan *spans, gsize count)
{
    PtSpan *hulls = new_spans(count / PLACES_PER_HULL);
    for (gsize first = 0; first < count; first += PLACES_PER_HULL) {
        PtSpan hull = {PT_NEVER, 0};
        for (gsize i = first; i < MIN(first + PLACES_PER_HULL, count); i++)
            hull = pt_span_join(hull, spans[i]);
        hulls[first / PLACES_PER_HULL] = hull;
    }
    return hulls;
}

PtIndex *pt_index_new(const PtTrace *trace, PtCancel *cancel)
{
    const gsize n_places = trace->states->space->n_places;
    g_autoptr(PtIndex) index = g_new0(PtIndex, 1);
    index->trace = trace;
    index->simple = trace->iterations->len == 0;
    index->spans = new_spans(n_places);
    index->copies = trace->states->copied ? new_spans(trace->states->keyed->len) : NULL;
    index->history_starts = g_new0(guint32, n_places + 1);
    index->checkpoints = pt_array_new(Checkpoint);
    if (!survey(index, cancel) || !file_history(index, cancel) ||
        (!index->simple && !note_waits(index, cancel)))
        return NULL;
    index->hulls = wrap_spans(index->spans, n_places);
    return g_steal_pointer(&index);
}

void pt_index_free(PtIndex *index)
{
    g_free(index->spans);
    g_free(index->hulls);
    g_free(index->history_starts);
    g_free(index->history);
    g_free(index->waits);
    g_free(index->copies);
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
        const PtEventKind kind = pt_trace_get_kind(trace, cursor.end);
        const gboolean begins_a_step =
            kind == PT_EVENT_VISITED || (kind == PT_EVENT_ITERATION && cursor.step > 0);
        if (begins_a_step && cursor.step == step)
            break;
        if (kind == PT_EVENT_VISITED) {
            cursor.step++;
            cursor.first = cursor.end;
            cursor.current = trace->records[cursor.end].state;
        }
        cursor.n_frontier = count_frontier_after(kind, cursor.n_frontier);
    }
    cursor.iteration_start = pt_trace_find_iteration_start(trace, cursor.end);
    return cursor;
}

PtCursor pt_cursor_cut(const PtCursor *cursor, guint32 end)
{
    g_assert(cursor->first <= end && end <= cursor->end);
    PtCursor cut = *cursor;
    while (cut.end > end)
        cut.n_frontier -= get_frontier_change(pt_trace_get_kind(cursor->index->trace, --cut.end));
    return cut;
}

guint32 pt_index_find_step(const PtIndex *index, guint32 position)
{
    guint32 low = 0;
    guint32 high = index->checkpoints->len;
    while (high - low > 1) {
        const guint32 middle = low + (high - low) / 2;
        *(g_array_index(index->checkpoints, Checkpoint, middle).position <= position ? &low
                                                                                     : &high) =
            middle;
    }
    guint32 step = low > 0 ? low * STEPS_PER_CHECKPOINT - 1 : 0;
    for (guint32 i = g_array_index(index->checkpoints, Checkpoint, low).position; i <= position;
         i++)
        step += pt_record_get_kind(index->trace->records[i]) == PT_EVENT_VISITED;
    return step;
}

PtCost pt_cursor_get_bound(const PtCursor *cursor)
{
    const PtTrace *trace = cursor->index->trace;
    return trace->iterations->len > 0 ? pt_trace_get_g(trace, cursor->iteration_start) : 0;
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

    const guint32 *last = find_in_history(index, place, cursor->end) - 1;
    if (*last < cursor->iteration_start)
        return PT_UNSEEN;
    if (index->waits[last - index->history])
        return PT_ON_FRONTIER;
    return pt_record_get_kind(index->trace->records[*last]) == PT_EVENT_VISITED
               ? PT_VISITED
               : pt_cursor_get_place(cursor, place).status;
}

static PtLabel get_unseen_label(PtState state)
{
    return (PtLabel){PT_UNSEEN, state, PT_NO_STATE, PT_NO_EDGE, PT_COST_INFINITE, PT_NEVER};
}

/* `latest` is `queued`, or the visit that followed it. */
static PtLabel read_label(const PtTrace *trace, guint32 queued, guint32 latest)
{
    const PtEvent event = pt_trace_get(trace, queued);
    return (PtLabel){queued == latest ? PT_ON_FRONTIER : PT_VISITED,
                     event.state,
                     event.parent,
                     event.edge,
                     event.g,
                     latest,
                     event.side,
                     event.outdated};
}

/* `state` may be PT_NO_STATE, for the place's latest. */
static PtLabel find_label(const PtCursor *cursor, PtPlace place, PtState state)
{
    const PtTrace *trace = cursor->index->trace;
    if (cursor->index->spans[place].reached >= cursor->end)
        return get_unseen_label(state);
    const guint32 *first = find_in_history(cursor->index, place, cursor->iteration_start);
    guint32 visit = PT_NEVER;
    gboolean dropped = FALSE; /* so the label is as it was before it was queued */
    for (const guint32 *entry = find_in_history(cursor->index, place, cursor->end);
         entry > first;) {
        const guint32 position = *--entry;
        if (state != PT_NO_STATE && trace->records[position].state != state)
            continue;
        state = trace->records[position].state;
        const PtEventKind kind = pt_trace_get_kind(trace, position);
        dropped = kind == PT_EVENT_DROPPED || (dropped && kind != PT_EVENT_VISITED);
        if (kind == PT_EVENT_VISITED && cursor->index->copies)
            return pt_cursor_get_state(cursor, state);
        if (kind == PT_EVENT_VISITED)
            visit = position;
        else if (!dropped)
            return read_label(trace, position, visit != PT_NEVER ? visit : position);
    }
    return get_unseen_label(state);
}

PtLabel pt_cursor_get_state(const PtCursor *cursor, PtState state)
{
    const PtIndex *index = cursor->index;
    const PtStates *states = index->trace->states;
    if (!index->copies)
        return find_label(cursor, pt_states_get(states, state).place, state);
    if (state < states->space->n_places)
        return get_unseen_label(state);
    const PtSpan span = index->copies[state - states->space->n_places];
    if (span.reached >= cursor->end || span.reached < cursor->iteration_start ||
        (span.settled < cursor->end &&
         pt_trace_get_kind(index->trace, span.settled) == PT_EVENT_DROPPED))
        return get_unseen_label(state);
    return read_label(index->trace, span.reached,
                      span.settled < cursor->end ? span.settled : span.reached);
}

PtLabel pt_cursor_get_place(const PtCursor *cursor, PtPlace place)
{
    const PtIndex *index = cursor->index;
    PtLabel label = find_label(cursor, place, PT_NO_STATE);
    if (index->simple || label.status != PT_UNSEEN || label.state == PT_NO_STATE)
        return label;
    /* The latest state was dropped, but another may not have been. */
    const guint32 *first = find_in_history(index, place, cursor->iteration_start);
    for (const guint32 *entry = find_in_history(index, place, cursor->end);
         entry > first && label.status == PT_UNSEEN;)
        label = pt_cursor_get_state(cursor, index->trace->records[*--entry].state);
    return label;
}

GArray *pt_cursor_get_trail(const PtCursor *cursor, PtState state, guint most)
{
    GArray *trail = pt_array_new(PtLabel);
    while (state != PT_NO_STATE && trail->len < most) {
        const PtLabel label = pt_cursor_get_state(cursor, state);
        if (label.status == PT_UNSEEN)
            break;
        g_array_append_val(trail, label);
        state = label.parent;
    }
    return trail;
}

/* Goes back through a place's history, and lists each state whose latest event queued it. */
static void list_waiting(const PtCursor *cursor, PtPlace place, GHashTable *seen, GArray *positions)
{
    const PtIndex *index = cursor->index;
    const guint32 *first = find_in_history(index, place, cursor->iteration_start);
    const guint32 *entry = find_in_history(index, place, cursor->end);
    if (entry - first == 1 || index->simple) {
        g_array_append_val(positions, entry[-1]);
        return;
    }
    g_hash_table_remove_all(seen);
    while (entry-- > first && index->waits[entry - index->history]) {
        if (g_hash_table_add(seen, GUINT_TO_POINTER(index->trace->records[*entry].state)) &&
            pt_event_queues(pt_trace_get_kind(index->trace, *entry)))
            g_array_append_val(positions, *entry);
    }
}

GArray *pt_cursor_list_frontier(const PtCursor *cursor)
{
    const PtIndex *index = cursor->index;
    const PtStates *states = index->trace->states;
    GArray *positions = g_array_sized_new(FALSE, FALSE, sizeof(guint32), cursor->n_frontier);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const PtSpan *spans = index->copies ? index->copies : index->spans;
    const guint32 n_spans = index->copies ? states->keyed->len : states->space->n_places;
    const guint32 now = cursor->end;
    for (guint32 first = 0; first < n_spans; first += PLACES_PER_HULL) {
        const PtSpan *hull = index->copies ? NULL : &index->hulls[first / PLACES_PER_HULL];
        if (hull && (hull->reached >= now || hull->settled < now))
            continue;
        /* In a loop of its own, which the compiler can vectorise. */
        guint8 waits[PLACES_PER_HULL] = {0};
        const guint32 count = MIN(PLACES_PER_HULL, n_spans - first);
        const PtSpan *own = spans + first;
        for (gsize i = 0; i < count; i++)
            waits[i] = (own[i].reached < now) & (own[i].settled >= now);
        for (const guint8 *at = waits; (at = memchr(at, TRUE, waits + count - at)); at++) {
            const guint32 i = first + (guint32)(at - waits);
            if (index->copies && spans[i].reached >= cursor->iteration_start)
                g_array_append_val(positions, spans[i].reached);
            else if (!index->copies && pt_cursor_get_status(cursor, i) == PT_ON_FRONTIER)
                list_waiting(cursor, i, seen, positions);
        }
    }
    return positions;
}
