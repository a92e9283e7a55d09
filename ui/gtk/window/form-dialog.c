#include "ui/gtk/common/widgets.h"
#include "ui/gtk/forms/form-view.h"
#include "ui/gtk/window/window-private.h"

struct _PtFormDialog {
    AdwWindow parent;
    const PtDialog *dialog;
    AdwBin *holder;
    PtFormView *view;
    GtkButton *accept;
};

G_DEFINE_FINAL_TYPE(PtFormDialog, pt_form_dialog, ADW_TYPE_WINDOW)

static void on_accept(PtFormDialog *self)
{
    pt_typing_commit(GTK_WINDOW(self));
    self->dialog->accept(pt_form_view_get_form(self->view));
    gtk_window_destroy(GTK_WINDOW(self));
}

void pt_form_dialog_show(GtkWindow *parent, PtEditor *editor, PtRequest purpose)
{
    PtFormDialog *self = g_object_new(pt_form_dialog_get_type(), "transient-for", parent, NULL);
    self->dialog = pt_request_get_dialog(purpose);
    self->view = PT_FORM_VIEW(pt_form_view_new(self->dialog->form));
    adw_bin_set_child(self->holder, GTK_WIDGET(self->view));
    pt_panel_bind(PT_PANEL(self->view), editor);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->accept));
    const PtDialogWords words = self->dialog->begin(pt_form_view_get_form(self->view), purpose);
    pt_panel_refresh(self->view);
    gtk_window_set_title(GTK_WINDOW(self), words.title);
    gtk_button_set_label(self->accept, words.verb);
    gtk_window_present(GTK_WINDOW(self));
}

static void pt_form_dialog_class_init(PtFormDialogClass *klass)
{
    PT_BIND_TEMPLATE(klass, PtFormDialog, "form-dialog", holder, accept);
    PT_BIND_HANDLERS(klass, on_accept);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void pt_form_dialog_init(PtFormDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
