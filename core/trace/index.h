/* A finished trace, filed by step and by place. Seeking takes the same short time however far it
 * goes, and looking at a place costs only that place's history. Immutable once built. */
#pragma once

#include "core/base/cancel.h"
#include "core/trace/trace.h"

/* Positions in the trace: a place's first event, and its last if that is a visit. */
typedef struct {
    guint32 reached;
    guint32 settled;
} PtSpan;

#define PT_NEVER G_MAXUINT32

/* From the first event of either to the last. A place that is never reached adds nothing. */
static inline PtSpan pt_span_join(PtSpan a, PtSpan b)
{
    const guint32 ends[] = {a.reached == PT_NEVER ? 0 : a.settled,
                            b.reached == PT_NEVER ? 0 : b.settled};
    return (PtSpan){MIN(a.reached, b.reached), MAX(ends[0], ends[1])};
}

typedef struct {
    const PtTrace *trace; /* borrowed; must outlive the index */
    guint32 n_steps;
    guint32 largest_frontier;
    /* By place. With `simple`, a place is on the frontier for exactly its span and visited after.
     */
    PtSpan *spans;
    PtSpan *hulls; /* each covers the spans of a stretch of places */
    gboolean simple;
    guint32 *history_starts; /* by place, and one more */
    guint32 *history;        /* positions, grouped by place, each group ascending */
    guint8 *waits;  /* beside `history`: the place is on the frontier after it; NULL if `simple` */
    PtSpan *copies; /* by state - n_places, in a tree search, where each has one span; or NULL */
    GArray *checkpoints;
} PtIndex;

/* About how many bytes the index of so many places and events takes. */
static inline guint64 pt_index_estimate_size(guint64 n_places, guint64 n_events)
{
    return n_places * (sizeof(PtSpan) + sizeof(guint32)) + n_events * (sizeof(guint32) + 1);
}

/* The moment after a step. An iteration that follows belongs to the next one. */
typedef struct {
    const PtIndex *index;
    guint32 step;
    guint32 first;           /* the position of the step's first event */
    guint32 end;             /* events before this position have happened */
    guint32 iteration_start; /* and those before this one are forgotten */
    guint32 n_frontier;
    PtState current; /* visited in this step; PT_NO_STATE at step 0 */
} PtCursor;

typedef enum {
    PT_UNSEEN,
    PT_ON_FRONTIER,
    PT_VISITED,
} PtStatus;

/* What is known of a state at a cursor. */
typedef struct {
    PtStatus status;
    PtState state;
    PtState parent;
    PtEdgeId edge;
    PtCost g;
    guint32 position; /* of its latest event */
    PtSide side;
    gboolean outdated; /* see PtEvent */
} PtLabel;

/* NULL if cancelled. */
PtIndex *pt_index_new(const PtTrace *trace, PtCancel *cancel);
void pt_index_free(PtIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtIndex, pt_index_free)

/* A step past the last one gives the last. */
PtCursor pt_index_seek(const PtIndex *index, guint32 step);

/* The same step with only the events before `end`, which is from `first` to the cursor's. */
PtCursor pt_cursor_cut(const PtCursor *cursor, guint32 end);

/* How many steps have begun once the event at `position` has happened. */
guint32 pt_index_find_step(const PtIndex *index, guint32 position);

/* That of the iteration, in cost units or moves; 0 if the search has no iterations. */
PtCost pt_cursor_get_bound(const PtCursor *cursor);

/* A place is on the frontier while any of its states is. */
PtStatus pt_cursor_get_status(const PtCursor *cursor, PtPlace place);

PtLabel pt_cursor_get_state(const PtCursor *cursor, PtState state);

/* The label of whichever state of the place had the latest event. */
PtLabel pt_cursor_get_place(const PtCursor *cursor, PtPlace place);

/* The labels from `state` back towards the start, at most `most` of them. The caller frees it. */
GArray *pt_cursor_get_trail(const PtCursor *cursor, PtState state, guint most);

/* The latest event of each state on the frontier, as guint32 positions in no order. The
 * caller frees it. */
GArray *pt_cursor_list_frontier(const PtCursor *cursor);
