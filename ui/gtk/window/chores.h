/* Long work other than searching, one piece at a time, on a worker. Main thread only. */
#pragma once

#include <gio/gio.h>

typedef enum {
    PT_CHORE_REPLACES, /* brings another document or world */
    PT_CHORE_IMPROVES, /* can be done without, so it gives way to any other */
    PT_CHORE_SAVES,    /* cannot be cancelled, and waits its turn instead of cancelling */
} PtChoreKind;

typedef struct {
    const char *activity; /* "Opening…" */
    PtChoreKind kind;
    void (*work)(gpointer data, GCancellable *cancellable); /* on a worker */
    void (*done)(gpointer data);                            /* not called if it was cancelled */
    GDestroyNotify free;
} PtChore;

/* Zeroed memory with these two set is an empty queue. Each chore holds a reference to `owner`. */
typedef struct {
    GObject *owner;
    void (*changed)(GObject *owner);
    GQueue jobs; /* the first is on its worker */
} PtChores;

/* Takes `data`. */
void pt_chores_start(PtChores *chores, const PtChore *chore, gpointer data);

/* All but saving. A worker may run on, but nothing waits for it. */
void pt_chores_cancel(PtChores *chores);

/* The one in progress, or NULL. */
const PtChore *pt_chores_get_current(const PtChores *chores);
