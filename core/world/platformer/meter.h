/* Counts the work of baking, so that it can be cancelled and never runs on without end. */
#pragma once

#include "core/base/cancel.h"

typedef struct {
    PtCancel *cancel; /* or NULL */
    gint64 deadline;  /* as g_get_monotonic_time(); or 0 */
} PtBakeControl;

typedef struct {
    PtBakeControl control;
    guint64 spent, allowed; /* in looks at one obstacle, of a few nanoseconds each */
    guint64 next_check;
    GError *error; /* why it has stopped: a limit, or PT_ERROR_CANCELLED, which a deadline gives
                      too */
} PtMeter;

PtMeter pt_meter_new(PtBakeControl control);

/* Allows as much more as an ordinary level with so many platforms or nodes could need. */
void pt_meter_allow(PtMeter *meter, guint count);

/* FALSE once it has stopped. */
gboolean pt_meter_spend(PtMeter *meter, guint64 work);
