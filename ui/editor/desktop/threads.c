#include "ui/editor/jobs.h"

#include <gio/gio.h>

static void work_on_thread(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
    PtJob *job = data;
    job->type->work(job);
    g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *application, GAsyncResult *result, gpointer job)
{
    pt_job_finish(job);
    if (application)
        g_application_release(G_APPLICATION(application));
}

void pt_execute_on_thread(PtJob *job)
{
    GApplication *application = job->type->cleans_up ? g_application_get_default() : NULL;
    if (application)
        g_application_hold(application);
    g_autoptr(GTask) task = g_task_new(application, NULL, on_worked, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_on_thread);
}
