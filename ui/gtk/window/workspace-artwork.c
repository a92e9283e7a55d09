#include "core/io/json-read.h"
#include "core/io/reload.h"
#include "ui/gtk/window/workspace-private.h"

static void clear_loaded(PtLoadedArtwork *loaded)
{
    g_clear_pointer(&loaded->backcloth, pt_backcloth_free);
    g_clear_pointer(&loaded->fault, g_free);
    g_clear_pointer(&loaded->pictures, g_strfreev);
}

static void free_loaded(gpointer loaded)
{
    clear_loaded(loaded);
    g_free(loaded);
}

static void load(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const PtSource *source = data;
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtArtwork) artwork = pt_source_read_artwork(source);
    if (artwork)
        pt_artwork_load_sheets(artwork, warnings);
    PtLoadedArtwork *loaded = g_new0(PtLoadedArtwork, 1);
    if (artwork && !g_cancellable_is_cancelled(cancellable)) {
        loaded->backcloth = pt_backcloth_new(artwork, pt_world_as_grid(source->base));
        loaded->fault = warnings->len > 0 ? g_strdup(g_ptr_array_index(warnings, 0)) : NULL;
        loaded->pictures = g_new0(char *, artwork->sheets->len + 1);
        for (guint i = 0; i < artwork->sheets->len; i++)
            loaded->pictures[i] = g_strdup(g_array_index(artwork->sheets, PtSheet, i).path);
    }
    g_task_return_pointer(task, loaded, free_loaded);
}

static void on_loaded(GObject *unused, GAsyncResult *result, gpointer data)
{
    PtLoadedArtwork *loaded = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!loaded)
        return; /* it was cancelled, and `data` may be gone */
    PtWorkspace *self = data;
    clear_loaded(&self->gallery.loaded);
    self->gallery.loaded = *loaded;
    g_free(loaded);
    pt_workspace_changed(self, PT_CHANGED_FILE | PT_CHANGED_VIEW);
}

static gboolean is_same_level(const PtSource *a, const PtSource *b)
{
    if (!a || !b || !a->mapping || !b->mapping || !g_str_equal(a->path, b->path))
        return FALSE;
    g_autoptr(json_t) one = json_loads(a->mapping, 0, NULL);
    g_autoptr(json_t) other = json_loads(b->mapping, 0, NULL);
    return g_strcmp0(json_string_value(json_object_get(one, "level")),
                     json_string_value(json_object_get(other, "level"))) == 0;
}

void pt_workspace_follow_artwork(PtWorkspace *self, const PtSource *source)
{
    PtGallery *gallery = &self->gallery;
    if (source == gallery->source)
        return;
    if (!is_same_level(source, gallery->source))
        clear_loaded(&gallery->loaded);
    g_clear_pointer(&gallery->source_fault, g_free);
    g_cancellable_cancel(gallery->loading);
    g_clear_object(&gallery->loading);
    g_clear_pointer(&gallery->source, pt_source_unref);
    if (!source)
        return;
    gallery->source = pt_source_ref(source);
    gallery->loading = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, gallery->loading, on_loaded, self);
    g_task_set_task_data(task, pt_source_ref(source), (GDestroyNotify)pt_source_unref);
    g_task_run_in_thread(task, load);
}

const PtLoadedArtwork *pt_workspace_get_artwork(PtWorkspace *self)
{
    pt_workspace_follow_artwork(self, self->document->source);
    return &self->gallery.loaded;
}

void pt_workspace_set_source_fault(PtWorkspace *self, const char *fault)
{
    pt_workspace_follow_artwork(self, self->document->source);
    g_free(self->gallery.source_fault);
    self->gallery.source_fault = self->document->source ? g_utf8_make_valid(fault, -1) : NULL;
    pt_workspace_changed(self, PT_CHANGED_FILE);
}

const char *pt_workspace_get_source_fault(PtWorkspace *self)
{
    return self->gallery.source_fault;
}
