/* GLib's locks and pools where there is one thread. */

#include "app/web/system/system.h"
#include "core/base/clock.h"
#include "ui/scene/pixels.h"

/* A browser tells only the time of day. */
double pt_get_processor_time(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void g_mutex_init(GMutex *mutex)
{
}

void g_mutex_clear(GMutex *mutex)
{
}

void g_mutex_lock(GMutex *mutex)
{
    pt_turns_hold(1);
}

void g_mutex_unlock(GMutex *mutex)
{
    pt_turns_hold(-1);
}

void g_rw_lock_reader_lock(GRWLock *rw_lock)
{
    pt_turns_hold(1);
}

void g_rw_lock_reader_unlock(GRWLock *rw_lock)
{
    pt_turns_hold(-1);
}

void(g_bit_lock)(volatile gint *address, gint lock_bit)
{
    pt_turns_hold(1);
}

void(g_bit_unlock)(volatile gint *address, gint lock_bit)
{
    pt_turns_hold(-1);
}

gboolean(g_once_init_enter)(volatile void *location)
{
    if (*(volatile gsize *)location != 0)
        return FALSE;
    pt_turns_hold(1);
    return TRUE;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    *(volatile gsize *)location = result;
    pt_turns_hold(-1);
}

gpointer g_once_impl(GOnce *once, GThreadFunc func, gpointer arg)
{
    pt_turns_hold(1);
    once->retval = func(arg);
    once->status = G_ONCE_STATUS_READY;
    pt_turns_hold(-1);
    return once->retval;
}

void pt_draw_in_bands(PtDrawBand draw, gconstpointer data, int n_rows)
{
    draw(data, 0, n_rows);
}
