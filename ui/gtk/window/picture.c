#include "ui/gtk/window/picture.h"

#include <gtk/gtk.h>

#include "core/base/words.h"
#include "core/world/graph/graph.h"

struct PtPicture {
    PtWorkspace *workspace;
    char *path;
    cairo_surface_t *surface;
    GCancellable *loading;
};

PtPicture *pt_picture_new(PtWorkspace *workspace)
{
    PtPicture *self = g_new0(PtPicture, 1);
    self->workspace = workspace;
    return self;
}

static void drop(PtPicture *self)
{
    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    g_clear_pointer(&self->path, g_free);
}

void pt_picture_free(PtPicture *self)
{
    drop(self);
    g_free(self);
}

static void load(GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
    GError *error = NULL;
    cairo_surface_t *image = pt_image_load(path, &error);
    if (image)
        g_task_return_pointer(task, image, (GDestroyNotify)cairo_surface_destroy);
    else
        g_task_return_error(task, error);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    cairo_surface_t *surface = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* and `data` may be gone */
    PtPicture *self = data;
    self->surface = surface;
    if (error)
        pt_workspace_tell(self->workspace, _("Could Not Show the Background Picture"),
                          error->message);
    pt_workspace_changed(self->workspace, PT_CHANGED_POINTER);
}

cairo_surface_t *pt_picture_get(PtPicture *self)
{
    const PtGraph *graph = pt_world_as_graph(pt_workspace_get_document(self->workspace)->world);
    const char *path = graph ? graph->settings.picture : NULL;
    if (g_strcmp0(path, self->path) == 0)
        return self->surface;
    drop(self);
    if (path) {
        self->path = g_strdup(path);
        self->loading = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->loading, on_loaded, self);
        g_task_set_task_data(task, g_strdup(path), g_free);
        g_task_run_in_thread(task, load);
    }
    return NULL;
}
