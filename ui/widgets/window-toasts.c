/* Passing messages. There is only ever one toast, whose words change: libadwaita 1.2 uses freed
 * memory if one pushes another aside while that is sliding in. */
#include "ui/widgets/window-private.h"

#define PASSING_MS 2000
#define MS_PER_LETTER 25
#define OFFER_MS 10000

void pt_window_forget_toast(PtWindow *self)
{
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    if (self->toast)
        g_signal_handlers_disconnect_by_data(self->toast, self);
    g_clear_object(&self->toast);
}

static void dismiss(gpointer data)
{
    PtWindow *self = data;
    g_autoptr(AdwToast) toast = g_object_ref(self->toast);
    self->toast_timer = 0;
    adw_toast_dismiss(toast);
}

/* libadwaita 1.2 gives them no name. */
static void name_close_buttons(GtkWidget *overlay)
{
    for (GtkWidget *child = gtk_widget_get_first_child(overlay); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *last = gtk_widget_get_last_child(child);
        if (g_str_equal(gtk_widget_get_css_name(child), "toast") && GTK_IS_BUTTON(last))
            pt_widget_set_label(last, "Dismiss");
    }
}

static void show(PtWindow *self, const char *text, const char *button, guint milliseconds)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    const gboolean is_new = self->toast == NULL;
    if (is_new) {
        self->toast = adw_toast_new(markup);
        adw_toast_set_timeout(self->toast, 0);
        g_signal_connect_swapped(self->toast, "dismissed", G_CALLBACK(pt_window_forget_toast),
                                 self);
    }
    adw_toast_set_title(self->toast, markup);
    adw_toast_set_button_label(self->toast, button);
    if (is_new) {
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
        name_close_buttons(GTK_WIDGET(self->toasts));
    }
    g_clear_handle_id(&self->toast_timer, g_source_remove);
    self->toast_timer = g_timeout_add_once(milliseconds, dismiss, self);
}

void pt_window_toast(PtWindow *self, const char *text)
{
    show(self, text, NULL, PASSING_MS + MS_PER_LETTER * (guint)strlen(text));
}

void pt_window_offer_to_reopen(PtWindow *self, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    show(self, "Another program has changed this file", "_Reopen", OFFER_MS);
    adw_toast_set_action_target(self->toast, "s", uri ? uri : "");
    adw_toast_set_action_name(self->toast, "win.open-file");
}
