#include "ui/gtk/common/panel.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/forms/control.h"

#define KEY "pt-number-entry"

typedef struct {
    guint id;
    PtNumberEntered entered;
    gpointer owner;
    double shown;
    PtTextEntered text_entered; /* instead of `entered` */
    const char *text;           /* interned */
} Field;

void pt_number_entry_show(GtkWidget *entry, double value)
{
    Field *field = g_object_get_data(G_OBJECT(entry), KEY);
    field->shown = value;
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), pt_number_exact(value).text))
        gtk_editable_set_text(GTK_EDITABLE(entry), pt_number_exact(value).text);
}

void pt_text_entry_show(GtkWidget *entry, const char *text)
{
    Field *field = g_object_get_data(G_OBJECT(entry), KEY);
    field->text = g_intern_string(text ? text : "");
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), field->text))
        gtk_editable_set_text(GTK_EDITABLE(entry), field->text);
}

void pt_number_entry_commit(GtkWidget *focus)
{
    GtkWidget *entry = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_ENTRY) : NULL;
    const Field *field = entry ? g_object_get_data(G_OBJECT(entry), KEY) : NULL;
    if (!field || !gtk_widget_get_root(entry))
        return;
    if (field->text_entered) {
        const char *typed = g_intern_string(gtk_editable_get_text(GTK_EDITABLE(entry)));
        if (typed != field->text)
            field->text_entered(field->owner, field->id, typed);
        pt_text_entry_show(entry, field->text);
        return;
    }
    double value = 0;
    if (!pt_number_parse_typed(gtk_editable_get_text(GTK_EDITABLE(entry)), &value))
        gtk_widget_error_bell(entry);
    else if (value != field->shown)
        field->entered(field->owner, field->id, value);
    pt_number_entry_show(entry, field->shown);
}

void pt_typing_commit(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    pt_number_entry_commit(focus);
    pt_control_commit(focus);
}

static void on_activated(GtkWidget *entry)
{
    pt_number_entry_commit(entry);
    pt_focus_canvas(entry);
}

static GtkWidget *equip(GtkWidget *entry, const char *title, Field field)
{
    g_object_set_data_full(G_OBJECT(entry), KEY, g_memdup2(&field, sizeof field), g_free);
    pt_widget_set_label(entry, title);
    pt_widget_listen(entry, gtk_event_controller_focus_new(), "leave",
                     G_CALLBACK(pt_number_entry_commit), entry);
    g_signal_connect(entry, "activate", G_CALLBACK(on_activated), NULL);
    return entry;
}

GtkWidget *pt_number_entry_new(const char *name, const char *title, guint id,
                               PtNumberEntered entered, gpointer owner)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "text", "0", "width-chars", 4,
                                    "max-width-chars", 5, "xalign", 1.0, "valign", GTK_ALIGN_CENTER,
                                    "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
    gtk_widget_add_css_class(entry, "number-entry");
    return equip(entry, title, (Field){id, entered, owner});
}

GtkWidget *pt_text_entry_new(const char *name, const char *title, guint id, PtTextEntered entered,
                             gpointer owner)
{
    return equip(
        g_object_new(GTK_TYPE_ENTRY, "name", name, "width-chars", 6, "hexpand", TRUE, NULL), title,
        (Field){id, NULL, owner, 0, entered, g_intern_static_string("")});
}
