/* GtkShortcutsWindow would not do: it cannot scroll, and in GTK 4.8 its second page warns. */
#include "ui/editor/shortcuts.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/window/window-private.h"

static GtkWidget *new_row(const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (gsize i = 0; names[i]; i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", names[i], "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(label, "key");
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    }
    return row;
}

void pt_shortcuts_window_show(GtkWindow *parent)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *group = NULL;
    for (const PtKeyHelp *row = pt_key_help; row->title; row++) {
        if (row->keys) {
            adw_preferences_group_add(group, new_row(_(row->title), _(row->keys)));
        } else {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(row->title), NULL);
            adw_preferences_page_add(page, group);
        }
    }
    pt_dialog_show_page(parent, _("Shortcuts"), page);
}
