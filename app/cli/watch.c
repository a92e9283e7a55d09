#include "app/cli/cli.h"

#include <signal.h>
#include <stdio.h>

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

/* In milliseconds. A log gets a line now and then, and a terminal one line that changes. */
#define TERMINAL_PERIOD 200
#define LOG_PERIOD 2000

typedef struct {
    CliWork work;
    gpointer data;
    const char *activity;
    PtProgress progress;
    PtCancel cancel;
    int finished;
    gboolean on_terminal, has_shown;
} Watch;

static gpointer run(gpointer data)
{
    Watch *watch = data;
    watch->work(watch->data, &watch->progress, &watch->cancel);
    g_atomic_int_set(&watch->finished, TRUE);
    g_main_context_wakeup(NULL);
    return NULL;
}

static gboolean show_progress(gpointer data)
{
    Watch *watch = data;
    const int done = g_atomic_int_get(&watch->progress.done);
    const int total = g_atomic_int_get(&watch->progress.total);
    g_autofree char *text = NULL;
    if (total == 0)
        text = g_strdup(_("Preparing…"));
    else if (watch->activity)
        text = g_strdup_printf("%s… %d%%", watch->activity, (int)(100.0 * done / total));
    else
        text =
            g_strdup_printf(_("Frame %d of %d (%d%%)"), done, total, (int)(100.0 * done / total));
    g_printerr(watch->on_terminal ? "\r%s\033[K" : "%s\n", text);
    watch->has_shown = TRUE;
    return G_SOURCE_CONTINUE;
}

static gboolean on_signal(gpointer cancel)
{
    pt_cancel(cancel);
    return G_SOURCE_CONTINUE;
}

void cli_watch(CliWork work, gpointer data, const char *activity)
{
    Watch watch = {work, data, activity,
                   .on_terminal = g_log_writer_supports_color(fileno(stderr))};
    const guint sources[] = {
        g_timeout_add(watch.on_terminal ? TERMINAL_PERIOD : LOG_PERIOD, show_progress, &watch),
#ifdef G_OS_UNIX
        g_unix_signal_add(SIGINT, on_signal, &watch.cancel),
        g_unix_signal_add(SIGTERM, on_signal, &watch.cancel),
        g_unix_signal_add(SIGHUP, on_signal, &watch.cancel),
#endif
    };
    GThread *worker = g_thread_new("work", run, &watch);
    while (!g_atomic_int_get(&watch.finished))
        g_main_context_iteration(NULL, TRUE);
    g_thread_join(worker);
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
        g_source_remove(sources[i]);
    if (watch.on_terminal && watch.has_shown)
        g_printerr("\r\033[K");
}

void cli_offer_trust(const Cli *cli, const PtClipAssets *assets)
{
    if (assets->withholds)
        g_ptr_array_add(cli->warnings, g_strdup(_("--trust puts them in")));
}
