#include "ui/gtk/window/export-job.h"

#include "core/io/input.h"

typedef struct {
    PtExport export;
    PtExported exported;
    GAsyncReadyCallback done;
    GObject *owner; /* not the task's, which a worker may be the last to let go of */
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    pt_film_unref((PtFilm *)job->export.film);
    g_free(job->exported.path);
    g_ptr_array_unref(job->exported.warnings);
    g_clear_object(&job->exported.picture);
    g_free(job);
}

static GdkTexture *draw_texture(const PtExport *export, GError **error)
{
    g_autoptr(PtProjector) projector = pt_projector_new(export->film, &export->clip);
    g_autoptr(cairo_surface_t) image = pt_projector_new_image(projector, error);
    if (!image)
        return NULL;
    pt_projector_draw(projector, &export->shot, image);
    const gsize stride = cairo_image_surface_get_stride(image);
    const gsize size = stride * export->clip.size.height;
    guint32 *pixels = g_memdup2(cairo_image_surface_get_data(image), size);
    for (gsize i = 0; !export->clip.transparent && i < size / sizeof *pixels; i++)
        pixels[i] |= PT_OPAQUE;
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, size);
    return gdk_memory_texture_new(export->clip.size.width, export->clip.size.height,
                                  GDK_MEMORY_DEFAULT, bytes, stride);
}

static void work(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    if (job->export.path)
        pt_export_run(&job->export, &error);
    else
        job->exported.picture = draw_texture(&job->export, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *unused, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    job->done(job->owner, result, NULL);
    g_clear_object(&job->owner);
    g_application_release(g_application_get_default());
}

void pt_export_job_start(gpointer owner, const PtExport *export, GAsyncReadyCallback done)
{
    Job *job = g_new(Job, 1);
    *job = (Job){*export, {g_strdup(export->path), pt_warnings_new()}, done, g_object_ref(owner)};
    job->export.film = pt_film_ref(export->film);
    job->export.path = job->exported.path;
    job->export.warnings = job->exported.warnings;
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, export->cancellable, on_done, job);
    /* A cancel that comes too late must not deny a file that has been written. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

const PtExported *pt_export_job_finish(GAsyncResult *result, GError **error)
{
    const Job *job = g_task_get_task_data(G_TASK(result));
    return g_task_propagate_boolean(G_TASK(result), error) ? &job->exported : NULL;
}
