/* Opening and saving, on a worker, without ever losing unsaved work. */
#include "core/io/format.h"
#include "core/io/output.h"
#include "core/io/reload.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/graph-actions.h"
#include "ui/widgets/library.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/window-private.h"
#include "ui/widgets/workspace-story.h"
#include "ui/widgets/workspace-teaching.h"
#include "ui/widgets/world-dialog.h"

#define EXTENSION ".pathtide"

static void start_transfer(PtWindow *self, const PtChore *chore, const char *path)
{
    pt_workspace_start_chore(self->workspace, chore, pt_transfer_new(self, path));
}

void pt_window_forget_interrupted(PtWindow *self)
{
    self->interrupted = NULL;
    g_clear_pointer(&self->interrupted_argument, g_free);
}

static void resume_interrupted(PtWindow *self)
{
    void (*action)(PtWindow *, const char *) = self->interrupted;
    g_autofree char *argument = g_steal_pointer(&self->interrupted_argument);
    self->interrupted = NULL;
    if (action)
        action(self, argument);
}

static void on_unsaved_answered(GtkWindow *window, const char *answer)
{
    PtWindow *self = PT_WINDOW(window);
    if (!g_str_equal(answer, "cancel"))
        pt_chores_cancel(pt_workspace_get_chores(self->workspace));
    if (g_str_equal(answer, "save"))
        pt_window_save(self);
    else if (g_str_equal(answer, "discard"))
        resume_interrupted(self);
    else
        pt_window_forget_interrupted(self);
}

static gboolean await_baking(PtWindow *self)
{
    self->awaits_baking = pt_workspace_get_view(self->workspace)->level.draft != NULL;
    return self->awaits_baking;
}

void pt_window_when_safe(PtWindow *self, void (*action)(PtWindow *, const char *),
                         const char *argument)
{
    static const PtAnswer answers[] = {
        {"discard", "_Discard", ADW_RESPONSE_DESTRUCTIVE},
        {"save", "_Save", ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    pt_window_commit_typing(self);
    pt_workspace_stop_recording(self->workspace);
    char *copy = g_strdup(argument);
    pt_window_forget_interrupted(self);
    self->interrupted = action;
    self->interrupted_argument = copy;
    gboolean can_cancel = TRUE;
    g_free(pt_workspace_describe_activity(self->workspace, &can_cancel));
    if (!can_cancel || await_baking(self))
        return; /* the save or the baking resumes it */
    /* What is tried out in a lesson is not work to be kept. */
    if (!pt_history_is_modified(pt_workspace_get_history(self->workspace)) ||
        pt_workspace_get_lesson_step(self->workspace)) {
        resume_interrupted(self);
        return;
    }
    g_autofree char *body =
        g_strdup_printf("“%s” has changes that will be lost unless they are saved.",
                        pt_workspace_get_title(self->workspace));
    pt_dialog_ask(GTK_WINDOW(self), "Save Changes?", body, answers, on_unsaved_answered);
}

static void read_file(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_document_free(transfer->document);
    transfer->document = pt_document_open(transfer->path, &(PtImportOptions){.shows_guesses = TRUE},
                                          transfer->warnings, &transfer->format, &transfer->error);
    if (!transfer->document)
        return;
    g_autoptr(GError) fault = NULL;
    if (!pt_document_catch_up(&transfer->document, transfer->warnings, &fault))
        g_ptr_array_add(transfer->warnings,
                        g_strconcat(fault->message, ". The map is as it was saved", NULL));
    if (pt_source_lacks_walls(transfer->document->source, transfer->document->world))
        g_ptr_array_add(transfer->warnings,
                        g_strdup("Choose what is wall under Source, on the Edit page."));
    pt_document_suggest_endpoints(transfer->document);
}

static void open_path(PtWindow *self, const char *path);

static void show_file(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, "Could Not Open the File");
    if (!self)
        return;
    if (pt_workspace_get_edition(self->workspace) != transfer->edition) {
        pt_window_when_safe(self, open_path, transfer->path); /* there were edits in the meantime */
        return;
    }
    gboolean animate = TRUE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animate,
                 NULL);
    const gboolean imported = transfer->format != &pt_format_native;
    const gboolean is_map = imported && pt_world_as_grid(transfer->document->world);
    g_autofree char *name = g_filename_display_basename(transfer->path);
    pt_workspace_load(self->workspace, g_steal_pointer(&transfer->document),
                      imported ? NULL : transfer->path, name, is_map && animate);
    pt_library_add_recent(transfer->path);
    if (transfer->format->is_mapped)
        gtk_stack_set_visible_child_name(self->pages, "edit");
    pt_graph_start_layout(self->workspace, FALSE);
    g_autofree char *trace = g_steal_pointer(&self->trace_to_play);
    if (trace)
        pt_window_play_trace(self, trace);
    else
        pt_window_begin_any_lesson(self, NULL);
    const PtGraph *graph = pt_world_as_graph(pt_workspace_get_document(self->workspace)->world);
    if (graph && graph->settings.cost_attribute) {
        g_autofree char *message =
            g_strdup_printf("Costs come from “%s”", graph->settings.cost_attribute);
        pt_window_toast(self, message);
    }
}

static void open_path(PtWindow *self, const char *path)
{
    static const PtChore chore = {"Opening…", PT_CHORE_REPLACES, read_file, show_file,
                                  pt_transfer_free};
    start_transfer(self, &chore, path);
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
        pt_window_when_safe(self, open_path, path);
        return;
    }
    pt_window_reveal(self);
    pt_dialog_tell(GTK_WINDOW(self), "Could Not Open the File",
                   "Pathtide opens files on this computer. Download it first.");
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
    pt_workspace_load(self->workspace, example, NULL, name, FALSE);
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

static void destroy(PtWindow *self, const char *unused)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

void pt_window_close_when_safe(PtWindow *self)
{
    pt_window_when_safe(self, destroy, NULL);
}

static void write_file(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_document_save_as(transfer->document, transfer->path, &pt_format_native, NULL,
                        &transfer->error);
}

static void confirm_saved(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, "Could Not Save");
    if (!self)
        return;
    pt_workspace_mark_saved(self->workspace, transfer->path, transfer->revision);
    pt_library_add_recent(transfer->path);
    g_autofree char *name = g_filename_display_basename(transfer->path);
    g_autofree char *message = g_strdup_printf("Saved “%s”", name);
    pt_window_toast(self, message);
    if (self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

static void save_to(PtWindow *self, const char *path)
{
    static const PtChore chore = {"Saving…", PT_CHORE_SAVES, write_file, confirm_saved,
                                  pt_transfer_free};
    pt_window_commit_typing(self);
    pt_workspace_stop_recording(self->workspace);
    g_clear_pointer(&self->path_to_save, g_free);
    if (await_baking(self))
        self->path_to_save = g_strdup(path);
    else
        start_transfer(self, &chore, path);
}

static void resume_after_baking(gpointer data)
{
    g_autoptr(PtWindow) self = data;
    g_autofree char *path = g_steal_pointer(&self->path_to_save);
    if (self->workspace && path)
        save_to(self, path);
    else if (self->workspace && self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

void pt_window_resume_if_baked(PtWindow *self)
{
    if (self->awaits_baking && !await_baking(self))
        g_idle_add_once(resume_after_baking, g_object_ref(self));
}

static void on_replace_answered(GtkWindow *window, const char *answer)
{
    PtWindow *self = PT_WINDOW(window);
    g_autofree char *path = g_steal_pointer(&self->path_to_replace);
    if (g_str_equal(answer, "replace"))
        save_to(self, path);
    else
        pt_window_forget_interrupted(self);
}

static void on_chosen_to_save(GtkWindow *window, const char *chosen)
{
    static const PtAnswer answers[] = {{"replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    PtWindow *self = PT_WINDOW(window);
    if (!chosen) {
        pt_window_forget_interrupted(self);
        return;
    }
    const gboolean complete = pt_path_has_extension(chosen, EXTENSION);
    g_autofree char *path = g_strconcat(chosen, complete ? "" : EXTENSION, NULL);
    if (complete || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        save_to(self, path);
        return;
    }
    /* The chooser has only asked about the name without its extension. */
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf("A file named “%s” already exists.", name);
    self->path_to_replace = g_steal_pointer(&path);
    pt_dialog_ask(window, "Replace the File?", body, answers, on_replace_answered);
}

void pt_window_ask_where(PtWindow *self, const char *extension, PtPathChosen chosen)
{
    const char *near = pt_window_get_nearby_path(self);
    g_autofree char *name =
        pt_dialog_suggest_name(near, pt_workspace_get_title(self->workspace), extension);
    pt_dialog_choose_to_save(GTK_WINDOW(self), near, name, chosen);
}

void pt_window_save_as(PtWindow *self)
{
    pt_window_ask_where(self, EXTENSION, on_chosen_to_save);
}

static void write_export(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_document_save(transfer->document, transfer->path, transfer->warnings, &transfer->error);
}

void pt_window_confirm_exported(gpointer data)
{
    g_autoptr(PtWindow) self = pt_transfer_report(data, "Could Not Export");
    if (self)
        pt_window_toast(self, "Exported");
    if (self && self->interrupted)
        pt_window_when_safe(self, self->interrupted, self->interrupted_argument);
}

static void on_chosen_to_export(GtkWindow *window, const char *path)
{
    static const PtChore chore = {"Exporting…", PT_CHORE_SAVES, write_export,
                                  pt_window_confirm_exported, pt_transfer_free};
    if (path)
        start_transfer(PT_WINDOW(window), &chore, path);
}

void pt_window_export_graph(PtWindow *self, const char *extension)
{
    pt_window_ask_where(self, extension, on_chosen_to_export);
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

void pt_window_save(PtWindow *self)
{
    const char *path = pt_workspace_get_path(self->workspace);
    if (path)
        save_to(self, path);
    else
        pt_window_save_as(self);
}
