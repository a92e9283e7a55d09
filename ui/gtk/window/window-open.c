/* Opening, on a worker. */
#include "core/base/words.h"
#include "core/doc/marks.h"
#include "core/io/format.h"
#include "core/io/output.h"
#include "core/io/reload.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/window/graph-actions.h"
#include "ui/gtk/window/library.h"
#include "ui/gtk/window/transfer.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-story.h"
#include "ui/gtk/window/workspace-teaching.h"
#include "ui/gtk/window/world-dialog.h"

static void read_file(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_document_free(transfer->document);
    transfer->stamp = pt_file_get_stamp(transfer->path);
    pt_output_sweep(transfer->path);
    transfer->document = pt_document_open(transfer->path, &(PtImportOptions){.shows_guesses = TRUE},
                                          transfer->warnings, &transfer->format, &transfer->error);
    if (!transfer->document)
        return;
    g_autoptr(GError) fault = NULL;
    if (!pt_document_catch_up(&transfer->document, transfer->warnings, &fault))
        g_ptr_array_add(transfer->warnings,
                        g_strconcat(fault->message, _(". The map is as it was saved"), NULL));
    if (pt_source_lacks_walls(transfer->document->source, transfer->document->world))
        g_ptr_array_add(transfer->warnings,
                        g_strdup(_("Choose what is wall under Source, on the Edit page.")));
    pt_document_suggest_endpoints(transfer->document);
}

static void show_file(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, _("Could Not Open the File"));
    if (!self)
        return;
    if (pt_workspace_get_edition(self->workspace) != transfer->edition) {
        pt_window_when_safe(self, pt_window_open_now,
                            transfer->path); /* there were edits in the meantime */
        return;
    }
    const gboolean imported = transfer->format != &pt_format_native;
    const gboolean is_map = imported && pt_world_as_grid(transfer->document->world);
    g_autofree char *name = g_filename_display_basename(transfer->path);
    pt_workspace_load(self->workspace, g_steal_pointer(&transfer->document),
                      imported ? NULL : transfer->path, name,
                      is_map && adw_get_enable_animations(GTK_WIDGET(self)));
    pt_window_note_stamp(self, transfer->stamp);
    pt_library_add_recent(transfer->path);
    if (transfer->format->is_mapped)
        gtk_stack_set_visible_child_name(self->pages, "edit");
    pt_graph_start_layout(self->workspace, FALSE);
    g_autofree char *trace = g_steal_pointer(&self->trace_to_play);
    if (trace)
        pt_window_play_trace(self, trace);
    else
        pt_window_begin_any_lesson(self, NULL);
    const PtSource *source = pt_workspace_get_document(self->workspace)->source;
    if (imported && source && pt_marks_count(source->marks, PT_MARK_START) > 0 &&
        pt_marks_count(source->marks, PT_MARK_GOAL) == 0)
        pt_window_toast(self, _("No exit was found in the map, so the goal is only a suggestion"));
    const PtGraph *graph = pt_world_as_graph(pt_workspace_get_document(self->workspace)->world);
    if (graph && graph->settings.cost_attribute) {
        g_autofree char *message =
            g_strdup_printf(_("Costs come from “%s”"), graph->settings.cost_attribute);
        pt_window_toast(self, message);
    }
}

void pt_window_open_now(PtWindow *self, const char *path)
{
    static const PtChore chore = {N_("Opening…"), PT_CHORE_REPLACES, read_file, show_file,
                                  pt_transfer_free};
    pt_transfer_start(self, &chore, path);
}

void pt_window_open(PtWindow *self, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    if (path && pt_path_has_extension(path, PT_TRACE_EXTENSION)) {
        const PtChore *chore = pt_chores_get_current(pt_workspace_get_chores(self->workspace));
        g_free(self->trace_to_play);
        self->trace_to_play = chore && chore->work == read_file ? g_strdup(path) : NULL;
        if (!self->trace_to_play)
            pt_window_play_trace(self, path);
        return;
    }
    if (path) {
        pt_window_when_safe(self, pt_window_open_now, path);
        return;
    }
    pt_window_reveal(self);
    pt_dialog_tell(GTK_WINDOW(self), _("Could Not Open the File"),
                   _("Pathtide opens files on this computer. Download it first."));
}

const char *pt_window_get_nearby_path(PtWindow *self)
{
    const char *path = pt_workspace_get_path(self->workspace);
    return path ? path : pt_workspace_get_document(self->workspace)->imported_from;
}

static void on_chosen_to_open(GtkWindow *window, const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    if (file)
        pt_window_open(PT_WINDOW(window), file);
}

void pt_window_choose_and_open(PtWindow *self)
{
    pt_dialog_choose_to_open(GTK_WINDOW(self), pt_window_get_nearby_path(self), on_chosen_to_open);
}

static void load_example(PtWindow *self, const char *name)
{
    PtDocument *example = pt_library_open_example(name);
    if (!example)
        return;
    /* A lesson is marked as finished by its name. */
    pt_workspace_load(self->workspace, example, NULL, example->lesson ? name : _("Untitled"),
                      FALSE);
    pt_window_play_any_story(self);
    pt_window_begin_any_lesson(self, NULL);
}

void pt_window_open_example(PtWindow *self, const char *name)
{
    pt_window_when_safe(self, load_example, name);
}

static void ask_for_new(PtWindow *self, const char *unused)
{
    pt_world_dialog_show(GTK_WINDOW(self), self->workspace, PT_WORLD_NEW);
}

void pt_window_start_new(PtWindow *self)
{
    pt_window_when_safe(self, ask_for_new, NULL);
}

static void on_picture_chosen(GtkWindow *window, const char *path)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    if (path && pt_world_as_graph(pt_workspace_get_document(workspace)->world))
        pt_graph_set_picture(workspace, path);
}

void pt_window_choose_picture(PtWindow *self)
{
    pt_dialog_choose_picture(GTK_WINDOW(self), pt_window_get_nearby_path(self), on_picture_chosen);
}
