/* How one thread stops, and watches, long work on another. */
#pragma once

#include <glib.h>

/* A cancel token. Zeroed memory is one that has not been cancelled. Wherever a function takes a
 * token, NULL means that the work cannot be cancelled. */
typedef struct {
    int cancelled, lock;
    GDestroyNotify interrupt;
    gpointer data;
} PtCancel;

void pt_cancel(PtCancel *cancel);

/* The page has no threads, so there a job lets the rest run when it calls this, asks whether it is
 * cancelled, or allocates. */
#ifdef PT_IN_PAGE
void pt_take_turns(void);
#else
static inline void pt_take_turns(void)
{
}
#endif

static inline gboolean pt_is_cancelled(const PtCancel *cancel)
{
    pt_take_turns();
    return cancel && g_atomic_int_get(&cancel->cancelled);
}

/* Returns TRUE, with PT_ERROR_CANCELLED, if the work has been cancelled. */
gboolean pt_fail_if_cancelled(const PtCancel *cancel, GError **error);

/* For work that blocks, such as waiting for a child process: cancelling calls `interrupt(data)`,
 * at once if it has already happened. A NULL `interrupt` removes it again. */
void pt_cancel_set_interrupt(PtCancel *cancel, GDestroyNotify interrupt, gpointer data);

/* Steps, ticks or frames. Read and write both with g_atomic_int_get() and _set(). */
typedef struct {
    int done;
    int total; /* 0 if it is not known */
} PtProgress;
