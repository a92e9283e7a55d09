/* Appends the usual events to a trace, for the inner loop of a search. It is kept in a local
 * variable, and nothing else may touch the trace until it is closed. */
#pragma once

#include "core/trace/trace.h"

typedef struct {
    PtRecord *record; /* the next to write; NULL without a trace */
    PtWideRecord *wide;
    guint32 n_wide;
    gboolean edges_implied;
    /* Dividing a multiple of the grain is a shift, and a product with an inverse modulo 2^64. */
    guint grain_shift;
    guint64 grain_inverse;
} PtTraceWriter;

/* With room for `count` events. `trace` may be NULL. */
PtTraceWriter pt_trace_writer_open(PtTrace *trace, guint32 count);

/* `current` is the state last visited, or PT_NO_STATE if none was since it was opened. */
static inline void pt_trace_writer_close(const PtTraceWriter *self, PtTrace *trace, PtState current)
{
    if (!trace)
        return;
    trace->n_wide = self->n_wide;
    pt_trace_commit(trace, self->record, current == PT_NO_STATE ? trace->current : current);
}

/* `flags` are the kind and any PT_RECORD_BACKWARD. `g` is a sum of costs, and not negative. A visit
 * has no parent or edge, and for the rest the parent is the state last visited. */
static inline void pt_trace_writer_add(PtTraceWriter *self, guint32 flags, PtState state, PtCost g,
                                       PtState parent, PtEdgeId edge)
{
    if (!self->record)
        return;
    guint64 value = ((guint64)g >> self->grain_shift) * self->grain_inverse;
    if (value >= PT_RECORD_MAX_VALUE || !(self->edges_implied || edge == PT_NO_EDGE)) {
        value = 2 * (guint64)self->n_wide;
        flags |= PT_RECORD_WIDE;
        self->wide[self->n_wide++] =
            (PtWideRecord){g, parent, self->edges_implied ? PT_NO_EDGE : edge};
    }
    *self->record++ = (PtRecord){state, flags | (guint32)value << PT_RECORD_SHIFT};
}
