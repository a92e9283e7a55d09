#include "ui/gtk/window/filmer.h"

#include "core/base/words.h"
#include "core/io/input.h"

typedef struct {
    PtDocument *document;
    char *name;
    PtReelOptions options;
    GPtrArray *warnings;
} Request;

static void free_request(gpointer data)
{
    Request *request = data;
    pt_document_free(request->document);
    g_free(request->name);
    g_ptr_array_unref(request->warnings);
    g_free(request);
}

static void make(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Request *request = data;
    GError *error = NULL;
    PtFilm *film = pt_film_new(request->document, request->name, &request->options,
                               request->warnings, cancellable, &error);
    if (film)
        g_task_return_pointer(task, film, (GDestroyNotify)pt_film_unref);
    else
        g_task_return_error(task, error);
}

static void on_made(GObject *unused, GAsyncResult *result, gpointer data)
{
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return; /* and `data` may be gone */
    PtFilmer *self = data;
    g_autoptr(GError) error = NULL;
    const Request *request = g_task_get_task_data(G_TASK(result));
    PtFilm *film = g_task_propagate_pointer(G_TASK(result), &error);
    pt_filmer_clear(self);
    self->film = film;
    self->warnings = g_ptr_array_ref(request->warnings);
    if (error) {
        self->fault = g_strconcat(error->message, ".", NULL);
        pt_capitalise(self->fault);
    }
    self->made(self->owner);
}

static void cancel(PtFilmer *self)
{
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
}

void pt_filmer_request(PtFilmer *self, PtDocument *document, const char *name,
                       const PtReelOptions *options)
{
    const Request request = {document, g_strdup(name), *options, pt_warnings_new()};
    cancel(self);
    self->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_made, self);
    g_task_set_task_data(task, g_memdup2(&request, sizeof request), free_request);
    g_task_run_in_thread(task, make);
}

void pt_filmer_clear(PtFilmer *self)
{
    cancel(self);
    g_clear_pointer(&self->film, pt_film_unref);
    g_clear_pointer(&self->fault, g_free);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
}
