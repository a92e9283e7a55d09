/* Text beside a live preview of what it makes. */
#include "ui/editor/readouts.h"
#include "ui/editor/typing.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/window/window-private.h"

/* More would freeze the view, so only so much is shown, and cannot be edited. */
#define MOST_BYTES 100000

struct _PtTextDialog {
    AdwWindow parent;
    PtEditor *editor;
    GtkTextView *view;
    GtkDropDown *read_as;
    GtkCheckButton *one_way;
    GtkLabel *message;
    PtScreen *screen;
    GtkButton *accept;
    const PtClipAssets *shown; /* which the screen holds */
    gboolean is_updating, is_accepted;
};

G_DEFINE_FINAL_TYPE(PtTextDialog, pt_text_dialog, ADW_TYPE_WINDOW)

static void show_preview(PtTextDialog *self, const PtClipAssets *assets)
{
    gtk_widget_set_opacity(GTK_WIDGET(self->screen), assets ? 1 : 0.25);
    if (!assets || assets == self->shown)
        return;
    PtClip clip;
    const PtShot shot =
        pt_preview_set_up(assets, pt_editor_get_display(self->editor)->style.palette, &clip);
    pt_screen_load(self->screen, assets, &clip, TRUE);
    pt_screen_show(self->screen, &shot);
    self->shown = assets;
}

static void on_changed(gpointer data, PtChanges changes)
{
    PtTextDialog *self = data;
    const PtTyping *typing = pt_editor_get_typing(self->editor);
    gtk_widget_set_sensitive(GTK_WIDGET(self->accept), typing->made && typing->is_current);
    if (!typing->is_current)
        return;
    gtk_label_set_text(self->message, typing->message);
    pt_widget_set_class(self->message, "warning", !typing->made);
    show_preview(self, typing->preview);

    /* Until it is clicked, the box shows what the text itself says. */
    const gboolean is_graph = typing->made && pt_world_has(typing->made->world, PT_WORLD_NETWORK);
    const gboolean is_open = !typing->made && typing->ways == PT_WAYS_UNSAID;
    self->is_updating = TRUE;
    gtk_widget_set_sensitive(GTK_WIDGET(self->one_way), is_graph || !typing->made);
    gtk_check_button_set_inconsistent(self->one_way, is_open);
    if (typing->ways == PT_WAYS_UNSAID)
        gtk_check_button_set_active(self->one_way, typing->is_one_way);
    self->is_updating = FALSE;
}

static void on_text_changed(PtTextDialog *self, GtkTextBuffer *buffer)
{
    const PtTyping *typing = pt_editor_get_typing(self->editor);
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    pt_editor_retype(self->editor, text, typing->read_as, typing->ways);
}

static void on_reading_chosen(PtTextDialog *self)
{
    if (self->editor)
        pt_editor_retype(self->editor, NULL, gtk_drop_down_get_selected(self->read_as),
                         pt_editor_get_typing(self->editor)->ways);
}

static void on_ways_chosen(PtTextDialog *self)
{
    if (!self->is_updating)
        pt_editor_retype(self->editor, NULL, pt_editor_get_typing(self->editor)->read_as,
                         gtk_check_button_get_active(self->one_way) ? PT_WAYS_ONE : PT_WAYS_TWO);
}

static void on_accept(PtTextDialog *self)
{
    g_autoptr(PtEditor) editor = pt_editor_ref(self->editor);
    self->is_accepted = TRUE;
    gtk_window_destroy(GTK_WINDOW(self));
    pt_editor_accept_typing(editor);
}

void pt_text_dialog_show(GtkWindow *parent, PtEditor *editor)
{
    const PtTyping *typing = pt_editor_get_typing(editor);
    PtTextDialog *self =
        g_object_new(pt_text_dialog_get_type(), "transient-for", parent, "title",
                     typing->edits_graph ? _("Edit as Text") : _("Read Text"), NULL);
    gtk_button_set_label(self->accept, typing->edits_graph ? _("_Apply") : _("_Open"));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const PtName *name = pt_read_as_names; name->name; name++)
        gtk_string_list_append(titles, _(name->title));
    gtk_drop_down_set_model(self->read_as, G_LIST_MODEL(titles));

    const gsize length = strlen(typing->text);
    g_autofree char *text = g_utf8_make_valid(typing->text, (gssize)MIN(length, MOST_BYTES));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_text(buffer, text, -1);
    gtk_text_view_set_editable(self->view, length <= MOST_BYTES);
    self->editor = pt_editor_ref(editor);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(on_text_changed), self,
                            G_CONNECT_SWAPPED);
    pt_editor_watch(editor, on_changed, self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->view));
    gtk_window_present(GTK_WINDOW(self));
}

static void dispose(GObject *object)
{
    PtTextDialog *self = PT_TEXT_DIALOG(object);
    if (self->editor)
        pt_editor_unwatch(self->editor, self);
    if (self->editor && !self->is_accepted)
        pt_editor_cancel_typing(self->editor);
    g_clear_pointer(&self->editor, pt_editor_unref);
    G_OBJECT_CLASS(pt_text_dialog_parent_class)->dispose(object);
}

static gboolean accept_by_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    if (gtk_widget_get_sensitive(GTK_WIDGET(PT_TEXT_DIALOG(widget)->accept)))
        on_accept(PT_TEXT_DIALOG(widget));
    return TRUE;
}

static void pt_text_dialog_class_init(PtTextDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(PT_TYPE_SCREEN);
    PT_BIND_TEMPLATE(klass, PtTextDialog, "text-dialog", view, read_as, one_way, message, screen,
                     accept);
    PT_BIND_HANDLERS(klass, on_reading_chosen, on_ways_chosen, on_accept);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void pt_text_dialog_init(PtTextDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Before the text view, which takes Enter for itself. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>Return"),
                         gtk_callback_action_new(accept_by_key, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
