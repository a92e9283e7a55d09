/* GLib's timeouts and idle functions, on the browser's event loop. */

#include "app/web/system/system.h"

typedef struct {
    guint id;
    double due; /* by pt_host_now() */
    guint interval;
    GSourceFunc repeating;
    GSourceOnceFunc once; /* instead */
    gpointer data;
} Source;

static GQueue sources; /* in the order that they were added */
static guint last_id;

static void set_alarm(void)
{
    double soonest = INFINITY;
    for (const GList *each = sources.head; each; each = each->next)
        soonest = MIN(soonest, ((const Source *)each->data)->due);
    if (sources.length > 0)
        pt_host_set_alarm(soonest - pt_host_now());
}

static guint add(Source source)
{
    source.id = ++last_id;
    source.due = pt_host_now() + source.interval;
    g_queue_push_tail(&sources, g_memdup2(&source, sizeof source));
    set_alarm();
    return source.id;
}

guint g_timeout_add(guint interval, GSourceFunc function, gpointer data)
{
    return add((Source){.interval = interval, .repeating = function, .data = data});
}

guint g_timeout_add_once(guint interval, GSourceOnceFunc function, gpointer data)
{
    return add((Source){.interval = interval, .once = function, .data = data});
}

guint g_idle_add_once(GSourceOnceFunc function, gpointer data)
{
    return g_timeout_add_once(0, function, data);
}

guint g_idle_add_full(gint priority, GSourceFunc function, gpointer data, GDestroyNotify notify)
{
    g_assert(!notify);
    return g_timeout_add(0, function, data);
}

static GList *find(guint id)
{
    GList *link = sources.head;
    while (link && ((const Source *)link->data)->id != id)
        link = link->next;
    return link;
}

gboolean g_source_remove(guint tag)
{
    GList *link = find(tag);
    if (!link)
        return FALSE;
    g_free(link->data);
    g_queue_delete_link(&sources, link);
    return TRUE;
}

/* A source may add and remove others, so the next is looked for afresh. Those that it adds wait. */
static Source *find_due(guint after, guint last, double now)
{
    for (const GList *each = sources.head; each; each = each->next) {
        Source *source = each->data;
        if (source->id > after && source->id <= last && source->due <= now)
            return source;
    }
    return NULL;
}

void pt_sources_dispatch(void)
{
    const double now = pt_host_now();
    const guint last = last_id;
    guint id = 0;
    for (Source *source; (source = find_due(id, last, now));) {
        const Source called = *source;
        id = called.id;
        source->due = now + called.interval;
        if (called.once)
            called.once(called.data);
        if (called.once || !called.repeating(called.data))
            g_source_remove(id);
    }
    set_alarm();
}

gint64 g_get_monotonic_time(void)
{
    return (gint64)(1000 * pt_host_now());
}

gint64 g_get_real_time(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}
