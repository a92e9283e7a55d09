
#include "core/base/error.h"
#include "core/world/graph/layout.h"

#include <gio/gio.h>

G_LOCK_DEFINE_STATIC(graphviz);

void pt_graphviz_lock(void)
{
    G_LOCK(graphviz);
}

void pt_graphviz_unlock(void)
{
    G_UNLOCK(graphviz);
}

/* In a child process, since it cannot otherwise be cancelled. */
char *pt_graphviz_run(const char *input, PtCancel *cancel, GError **error)
{
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         NULL, "dot", "-Tplain", NULL);
    if (!child)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("automatic layout needs Graphviz; install the package \"graphviz\""));
    /* In the canceller's thread, so that the child is gone even if the program ends at once. */
    pt_cancel_set_interrupt(cancel, (GDestroyNotify)g_subprocess_force_exit, child);
    char *output = NULL;
    if (pt_fail_if_cancelled(cancel, error) ||
        !g_subprocess_communicate_utf8(child, input, NULL, &output, NULL, error))
        g_subprocess_force_exit(child);
    else if (pt_fail_if_cancelled(cancel, error))
        g_clear_pointer(&output, g_free);
    pt_cancel_set_interrupt(cancel, NULL, NULL);
    return output;
}
