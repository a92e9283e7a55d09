/* The log of what a search did. A step is a VISITED event and the events up to the next one;
 * step 0 is whatever comes before the first. To read a log by step or by place, see index.h. */
#pragma once

#include "core/world/states.h"

typedef enum {
    PT_EVENT_FRONTIER,  /* joins the frontier, for the first time or after a visit */
    PT_EVENT_IMPROVED,  /* already on the frontier, and now has another way: as a rule, a cheaper */
    PT_EVENT_VISITED,   /* taken from the frontier */
    PT_EVENT_FINISHED,  /* the last event; its state is the goal reached, or PT_NO_STATE */
    PT_EVENT_ITERATION, /* the search forgets everything and starts again; g is its new bound */
    PT_EVENT_DROPPED,   /* leaves the frontier without being taken */
} PtEventKind;

/* Whether it puts a state on the frontier. */
static inline gboolean pt_event_queues(PtEventKind kind)
{
    return kind == PT_EVENT_FRONTIER || kind == PT_EVENT_IMPROVED;
}

static inline gboolean pt_event_queues_or_visits(PtEventKind kind)
{
    return pt_event_queues(kind) || kind == PT_EVENT_VISITED;
}

typedef enum {
    PT_SIDE_FORWARD,
    PT_SIDE_BACKWARD,
} PtSide;

typedef struct {
    PtEventKind kind;
    PtSide side;
    guint32 iteration; /* ITERATION events so far; the trace counts, so appending ignores it */
    PtState state;
    PtState parent; /* of FRONTIER and IMPROVED; otherwise PT_NO_STATE */
    PtEdgeId edge;  /* from the parent, or to it on the backward side; PT_NO_EDGE if implied */
    PtCost g;
    gboolean outdated; /* a repair has found g too low; a visit makes it infinite */
} PtEvent;

/* An event in eight bytes. Most need no more: their parent is the state last visited, and g is a
 * small multiple of the space's grain. The rest are marked wide and point into a second array. */
typedef struct {
    PtState state;
    guint32 detail; /* from the top: g in grains, or twice the wide index plus `outdated`; wide;
                       side; kind (2 bits) */
} PtRecord;

typedef struct {
    PtCost g;
    PtState parent;
    PtEdgeId edge; /* where the record's kind is FINISHED, the event's true kind */
} PtWideRecord;

#define PT_RECORD_KIND_MASK 3U
#define PT_RECORD_BACKWARD 4U
#define PT_RECORD_WIDE 8U
#define PT_RECORD_SHIFT 4
#define PT_RECORD_MAX_VALUE (G_MAXUINT32 >> PT_RECORD_SHIFT)

typedef struct {
    PtStates *states; /* what the states in it mean; NULL until pt_trace_restart() */
    PtRecord *records;
    guint32 length;
    guint32 capacity;
    PtWideRecord *wide;
    guint32 n_wide, wide_capacity;
    PtCost grain; /* these three are the space's */
    double per_grain;
    gboolean edges_implied;
    GArray *iterations; /* guint32: where each ITERATION event is */
    PtState current;    /* last visited */
} PtTrace;

PtTrace *pt_trace_new(void);
void pt_trace_free(PtTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTrace, pt_trace_free)

/* Empties the log for another search. It keeps its memory, since page faults are most of the cost
 * of logging. */
void pt_trace_restart(PtTrace *trace, const PtStates *states);

/* For a search that packs its own records: room for `count` more, and then the end of those that
 * it wrote and the state that it visited last. */
PtRecord *pt_trace_reserve(PtTrace *trace, guint32 count);
void pt_trace_commit(PtTrace *trace, const PtRecord *end, PtState current);

/* For pt_trace_append(). */
void pt_trace_grow_wide(PtTrace *trace);

static inline void pt_trace_append(PtTrace *trace, const PtEvent *event)
{
    const gboolean is_usual = pt_event_queues_or_visits(event->kind);
    const PtEdgeId edge = trace->edges_implied ? PT_NO_EDGE : event->edge;
    const double grains = (double)event->g * trace->per_grain + 0.5;
    guint32 value = grains >= 0 && grains < PT_RECORD_MAX_VALUE ? (guint32)grains : 0;
    guint32 detail = (is_usual ? event->kind : PT_EVENT_FINISHED) |
                     (event->side == PT_SIDE_BACKWARD ? PT_RECORD_BACKWARD : 0);
    if (!is_usual || event->outdated || edge != PT_NO_EDGE || value * trace->grain != event->g ||
        event->parent != (pt_event_queues(event->kind) ? trace->current : PT_NO_STATE)) {
        if (G_UNLIKELY(trace->n_wide == trace->wide_capacity))
            pt_trace_grow_wide(trace);
        value = 2 * trace->n_wide + (event->outdated != FALSE);
        detail |= PT_RECORD_WIDE;
        trace->wide[trace->n_wide++] =
            (PtWideRecord){event->g, event->parent, is_usual ? edge : event->kind};
    }
    if (event->kind == PT_EVENT_ITERATION)
        g_array_append_val(trace->iterations, trace->length);
    if (event->kind == PT_EVENT_VISITED)
        trace->current = event->state;
    if (G_UNLIKELY(trace->length == trace->capacity))
        pt_trace_reserve(trace, 1);
    trace->records[trace->length++] = (PtRecord){event->state, detail | value << PT_RECORD_SHIFT};
}

static inline const PtWideRecord *pt_trace_get_wide(const PtTrace *trace, PtRecord record)
{
    return &trace->wide[record.detail >> (PT_RECORD_SHIFT + 1)];
}

/* The bytes that it holds. */
static inline guint64 pt_trace_get_size(const PtTrace *trace)
{
    return (guint64)trace->length * sizeof(PtRecord) +
           (guint64)trace->n_wide * sizeof(PtWideRecord);
}

PtEvent pt_trace_get(const PtTrace *trace, guint32 position);

/* Where the iteration that holds the events before `position` began. */
guint32 pt_trace_find_iteration_start(const PtTrace *trace, guint32 position);

/* The kinds after FINISHED read as FINISHED here. */
static inline PtEventKind pt_record_get_kind(PtRecord record)
{
    return (PtEventKind)(record.detail & PT_RECORD_KIND_MASK);
}

static inline PtEventKind pt_trace_get_kind(const PtTrace *trace, guint32 position)
{
    const PtRecord record = trace->records[position];
    return G_LIKELY(pt_record_get_kind(record) != PT_EVENT_FINISHED)
               ? pt_record_get_kind(record)
               : (PtEventKind)pt_trace_get_wide(trace, record)->edge;
}

static inline PtSide pt_record_get_side(PtRecord record)
{
    return record.detail & PT_RECORD_BACKWARD ? PT_SIDE_BACKWARD : PT_SIDE_FORWARD;
}

/* Quicker than pt_trace_get(). */
static inline PtCost pt_trace_get_g(const PtTrace *trace, guint32 position)
{
    const PtRecord record = trace->records[position];
    return record.detail & PT_RECORD_WIDE ? pt_trace_get_wide(trace, record)->g
                                          : (record.detail >> PT_RECORD_SHIFT) * trace->grain;
}
