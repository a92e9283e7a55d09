/* Scattering agents, and their scenarios and plans, on a worker. */
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/doc/crowd-edit.h"
#include "core/doc/scatter.h"
#include "core/io/exchange/plan-file.h"
#include "core/io/exchange/scenario.h"
#include "core/io/output.h"
#include "ui/gtk/window/transfer.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-agents.h"

static void start(PtWindow *self, const PtChore *chore, const char *path)
{
    PtTransfer *transfer = pt_transfer_new(self, path);
    transfer->count = pt_workspace_get_tools(self->workspace)->crowd_size;
    pt_workspace_start_chore(self->workspace, chore, transfer);
}

/* As pt_transfer_report(). What was made for a document that has been edited since is dropped. */
static PtWindow *report(PtTransfer *transfer, const char *failure)
{
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, failure);
    if (!self || pt_workspace_get_edition(self->workspace) == transfer->edition)
        return g_steal_pointer(&self);
    pt_dialog_tell(GTK_WINDOW(self), failure,
                   _("The document was edited in the meantime. Try again."));
    return NULL;
}

static void scatter(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    if (!pt_document_scatter(transfer->document, transfer->count, FALSE, &transfer->error))
        pt_capitalise(transfer->error->message);
}

static void show_scattered(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = report(transfer, _("Could Not Scatter Them"));
    if (!self)
        return;
    pt_workspace_follow(self->workspace, PT_NO_AGENT, PT_NO_AGENT);
    pt_workspace_set_crowd(self->workspace, transfer->document->crowd);
}

void pt_window_scatter(PtWindow *self)
{
    static const PtChore chore = {N_("Scattering…"), PT_CHORE_REPLACES, scatter, show_scattered,
                                  pt_transfer_free};
    start(self, &chore, NULL);
}

static void read_scenario(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    PtDocument *document = transfer->document;
    g_autoptr(PtInput) input = pt_input_open(transfer->path, transfer->warnings, &transfer->error);
    g_autoptr(GArray) tasks =
        input ? pt_scenario_read(input, pt_world_as_grid(document->world), &transfer->error) : NULL;
    if (!tasks)
        return;
    pt_crowd_take_tasks(pt_crowd_edit(&document->crowd), tasks, MIN(transfer->count, tasks->len),
                        &transfer->error);
    transfer->count = tasks->len;
}

/* That benchmark moves four ways. */
static void show_scenario(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = report(transfer, _("Could Not Load the Scenario"));
    if (!self)
        return;
    PtWorkspace *workspace = self->workspace;
    const PtCrowd *crowd = transfer->document->crowd;
    pt_workspace_set_mode(workspace, PT_MODE_AGENTS);
    pt_workspace_follow(workspace, PT_NO_AGENT, PT_NO_AGENT);
    pt_workspace_begin_stroke(workspace);
    pt_workspace_extend_stroke(
        workspace, pt_command_set_moves(pt_workspace_get_document(workspace), PT_MOVES_4));
    pt_workspace_stroke_crowd(workspace, crowd);
    pt_workspace_end_stroke(workspace);
    g_autofree char *message = g_strdup_printf(_("Took %s of its %s agents, moving four ways"),
                                               pt_number_grouped(crowd->members->len).text,
                                               pt_number_grouped(transfer->count).text);
    pt_window_toast(self, message);
}

static void on_scenario_chosen(GtkWindow *window, const char *path)
{
    static const PtChore chore = {N_("Opening…"), PT_CHORE_REPLACES, read_scenario, show_scenario,
                                  pt_transfer_free};
    if (path && pt_world_as_grid(pt_workspace_get_document(PT_WINDOW(window)->workspace)->world))
        start(PT_WINDOW(window), &chore, path);
}

void pt_window_take_opened_scenario(PtWindow *self)
{
    const PtDocument *document = pt_workspace_get_document(self->workspace);
    if (document->crowd->members->len == 0 && document->imported_from &&
        pt_path_has_extension(document->imported_from, ".scen") &&
        !pt_history_is_modified(pt_workspace_get_history(self->workspace)))
        on_scenario_chosen(GTK_WINDOW(self), document->imported_from);
}

void pt_window_choose_scenario(PtWindow *self)
{
    pt_dialog_choose_kind(GTK_WINDOW(self), _("Load a Scenario"), _("Moving AI scenarios"), ".scen",
                          pt_window_get_nearby_path(self), on_scenario_chosen);
}

static void read_plan(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    g_autoptr(PtInput) input = pt_input_open(transfer->path, transfer->warnings, &transfer->error);
    transfer->plan =
        input ? pt_plan_read(input, transfer->document->world, &transfer->error) : NULL;
}

static void show_plan(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = report(transfer, _("Could Not Open the Plan"));
    if (!self)
        return;
    pt_workspace_play_plan(self->workspace, transfer->plan);
    pt_window_show_explanation(self);
    const PtDocument *document = transfer->document;
    g_autoptr(GError) misfit = NULL;
    if (document->crowd->members->len == 0 ||
        pt_plan_fits(transfer->plan, document->world, document->goals, document->crowd, &misfit))
        return;
    g_autofree char *body = g_strdup_printf(
        _("These are not the document’s agents: %s. It is judged by its own goals."),
        misfit->message);
    pt_dialog_tell(GTK_WINDOW(self), _("A Plan for Other Agents"), body);
}

static void on_plan_chosen(GtkWindow *window, const char *path)
{
    static const PtChore chore = {N_("Opening…"), PT_CHORE_REPLACES, read_plan, show_plan,
                                  pt_transfer_free};
    if (path)
        start(PT_WINDOW(window), &chore, path);
}

void pt_window_choose_plan(PtWindow *self)
{
    pt_dialog_choose_kind(GTK_WINDOW(self), _("Play a Plan"), _("Plans"), ".txt",
                          pt_window_get_nearby_path(self), on_plan_chosen);
}

static void write_plan(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    pt_plan_save(transfer->run, transfer->path, transfer->document, transfer->origin,
                 &transfer->error);
}

static void on_chosen_for_plan(GtkWindow *window, const char *path)
{
    static const PtChore chore = {N_("Exporting…"), PT_CHORE_SAVES, write_plan,
                                  pt_window_confirm_exported, pt_transfer_free};
    PtWindow *self = PT_WINDOW(window);
    const PtCrowdRun *run = pt_workspace_look_at_agents(self->workspace).run;
    if (!path || !run)
        return;
    PtCrowdRun *kept = pt_crowd_run_ref(run);
    PtTransfer *transfer = pt_transfer_new(self, path);
    transfer->run = kept;
    pt_workspace_start_chore(self->workspace, &chore, transfer);
}

void pt_window_save_plan(PtWindow *self)
{
    pt_window_ask_where(self, "-plan.txt", on_chosen_for_plan);
}
