#include "core/base/cancel.h"

#include "core/base/error.h"
#include "core/base/words.h"

void pt_cancel(PtCancel *cancel)
{
    g_bit_lock(&cancel->lock, 0);
    g_atomic_int_set(&cancel->cancelled, TRUE);
    if (cancel->interrupt)
        cancel->interrupt(cancel->data);
    g_bit_unlock(&cancel->lock, 0);
}

gboolean pt_fail_if_cancelled(const PtCancel *cancel, GError **error)
{
    return pt_is_cancelled(cancel) && !pt_fail(error, PT_ERROR_CANCELLED, _("it was cancelled"));
}

void pt_cancel_set_interrupt(PtCancel *cancel, GDestroyNotify interrupt, gpointer data)
{
    if (!cancel)
        return;
    g_bit_lock(&cancel->lock, 0);
    cancel->interrupt = interrupt;
    cancel->data = data;
    if (interrupt && pt_is_cancelled(cancel))
        interrupt(data);
    g_bit_unlock(&cancel->lock, 0);
}
