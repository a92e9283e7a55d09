#include "core/world/platformer/meter.h"

#include "core/base/error.h"
#include "core/base/words.h"

/* A few seconds of work for any level, plus several times the usual work for each node. */
#define WORK_FOR_ANY_LEVEL 1500000000
#define WORK_A_NODE 20000

#define WORK_BETWEEN_CHECKS 50000

PtMeter pt_meter_new(PtBakeControl control)
{
    return (PtMeter){control, 0, WORK_FOR_ANY_LEVEL};
}

void pt_meter_allow(PtMeter *meter, guint count)
{
    meter->allowed += (guint64)count * WORK_A_NODE;
}

gboolean pt_meter_spend(PtMeter *meter, guint64 work)
{
    meter->spent += work;
    if (meter->error || meter->spent < meter->next_check)
        return !meter->error;
    meter->next_check = meter->spent + WORK_BETWEEN_CHECKS;
    if (meter->spent > meter->allowed)
        return pt_fail(
            &meter->error, PT_ERROR_TOO_BIG,
            _("baking would take too long, because too many platforms overlap or lie within one "
              "flight of each other; use fewer, or a lower \"speed\" or \"max_drop\""));
    if (pt_is_cancelled(meter->control.cancel) ||
        (meter->control.deadline > 0 && g_get_monotonic_time() > meter->control.deadline))
        g_set_error_literal(&meter->error, PT_ERROR, PT_ERROR_CANCELLED, _("baking was cancelled"));
    return !meter->error;
}
