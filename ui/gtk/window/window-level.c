/* Making a platformer of a grid, exporting one, and the player's keys. */
#include "core/base/words.h"
#include "core/doc/platformer/side-document.h"
#include "core/io/exchange/baked.h"
#include "core/io/output.h"
#include "ui/gtk/window/transfer.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-level.h"

static void convert(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    PtDocument *made =
        pt_document_to_level(transfer->document, NULL, cancellable, &transfer->error);
    if (!made) {
        pt_capitalise(transfer->error->message);
        return;
    }
    pt_document_free(transfer->document);
    transfer->document = made;
}

static void show_converted(gpointer data)
{
    PtTransfer *transfer = data;
    g_autoptr(PtWindow) self = pt_transfer_report(transfer, _("Could Not Make a Platformer"));
    if (self && pt_workspace_get_edition(self->workspace) != transfer->edition)
        pt_window_toast(self, _("The map was edited meanwhile; try again"));
    else if (self)
        pt_workspace_edit(self->workspace,
                          pt_command_replace(g_steal_pointer(&transfer->document)));
}

void pt_window_make_level(PtWindow *self)
{
    static const PtChore chore = {N_("Baking…"), PT_CHORE_REPLACES, convert, show_converted,
                                  pt_transfer_free};
    pt_workspace_start_chore(self->workspace, &chore, pt_transfer_new(self, NULL));
}

/* With the document's path, if it has one. */
static void write_baked(gpointer data, GCancellable *cancellable)
{
    PtTransfer *transfer = data;
    const PtDocument *document = transfer->document;
    PtQuery query;
    g_autoptr(PtRun) run =
        pt_document_get_query(document, &query, NULL)
            ? pt_run_new(document->world, &query, &(PtRunControl){.unrecorded = TRUE}, NULL)
            : NULL;
    pt_baked_save(document,
                  run && run->result.outcome == PT_OUTCOME_FOUND ? run->result.path : NULL, FALSE,
                  transfer->path, &transfer->error);
}

static void on_chosen_for_baked(GtkWindow *window, const char *path)
{
    static const PtChore chore = {N_("Exporting…"), PT_CHORE_SAVES, write_baked,
                                  pt_window_confirm_exported, pt_transfer_free};
    PtWindow *self = PT_WINDOW(window);
    if (path && pt_workspace_get_design(self->workspace))
        pt_workspace_start_chore(self->workspace, &chore, pt_transfer_new(self, path));
}

void pt_window_export_baked(PtWindow *self)
{
    pt_window_ask_where(self, "-baked.json", on_chosen_for_baked);
}

static PtControls get_control(guint key)
{
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Left:
    case GDK_KEY_a:
        return PT_KEY_LEFT;
    case GDK_KEY_Right:
    case GDK_KEY_d:
        return PT_KEY_RIGHT;
    case GDK_KEY_Up:
    case GDK_KEY_w:
        return PT_KEY_UP;
    case GDK_KEY_Down:
    case GDK_KEY_s:
        return PT_KEY_DOWN;
    case GDK_KEY_space:
        return PT_KEY_JUMP;
    default:
        return 0;
    }
}

static gboolean on_key_pressed(PtWindow *self, guint key, guint code, GdkModifierType state)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    const gboolean is_elsewhere =
        focus && gtk_widget_get_mapped(focus) &&
        (GTK_IS_EDITABLE(focus) || GTK_WIDGET(gtk_widget_get_native(focus)) != GTK_WIDGET(self));
    if (pt_workspace_get_view(self->workspace)->mode != PT_MODE_PLAY || is_elsewhere ||
        pt_workspace_get_view(self->workspace)->on_story ||
        (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK)))
        return FALSE;
    if (get_control(key))
        pt_workspace_press(self->workspace, get_control(key), TRUE);
    else if (gdk_keyval_to_lower(key) == GDK_KEY_r)
        pt_workspace_rewind_chase(self->workspace, TRUE);
    else if (gdk_keyval_to_lower(key) == GDK_KEY_p)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.play", NULL);
    else
        return FALSE;
    return TRUE;
}

static void on_key_released(PtWindow *self, guint key)
{
    pt_workspace_press(self->workspace, get_control(key), FALSE);
    if (gdk_keyval_to_lower(key) == GDK_KEY_r)
        pt_workspace_rewind_chase(self->workspace, FALSE);
}

/* A key that goes up in another window is never heard of. */
static void let_go(PtWindow *self)
{
    if (!self->workspace)
        return;
    pt_workspace_press(self->workspace, ~(PtControls)0, FALSE);
    pt_workspace_rewind_chase(self->workspace, FALSE);
}

/* Call after the other keys have been added, so that these are asked first. */
void pt_window_add_player_keys(PtWindow *self)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(controller, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(let_go), NULL);
}
