#include "ui/widgets/panel.h"

typedef struct {
    PtWorkspace *workspace;
    guint updates_in_progress;
} PtPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PtPanel, pt_panel, ADW_TYPE_BIN)

static PtPanelPrivate *get_private(gpointer panel)
{
    return pt_panel_get_instance_private(PT_PANEL(panel));
}

static void on_changed(gpointer panel, PtChanges changes)
{
    get_private(panel)->updates_in_progress++;
    PT_PANEL_GET_CLASS(panel)->update(panel, changes);
    get_private(panel)->updates_in_progress--;
}

void pt_panel_bind(PtPanel *self, PtWorkspace *workspace)
{
    get_private(self)->workspace = g_object_ref(workspace);
    pt_workspace_watch(workspace, on_changed, self);
}

PtWorkspace *pt_panel_get_workspace(gpointer panel)
{
    return get_private(panel)->workspace;
}

gboolean pt_panel_is_listening(gpointer panel)
{
    return get_private(panel)->workspace && get_private(panel)->updates_in_progress == 0;
}

static void dispose(GObject *object)
{
    g_clear_object(&get_private(object)->workspace);
    G_OBJECT_CLASS(pt_panel_parent_class)->dispose(object);
}

static void pt_panel_class_init(PtPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void pt_panel_init(PtPanel *self)
{
}

void pt_label_take(GtkLabel *label, char *text)
{
    if (g_strcmp0(gtk_label_get_label(label), text) != 0)
        gtk_label_set_label(label, text);
    g_free(text);
}

void pt_inscription_take(GtkInscription *inscription, char *markup)
{
    gtk_inscription_set_markup(inscription, markup);
    g_free(markup);
}

void pt_combo_row_set_names(AdwComboRow *row, const PtName *names)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (; names->name; names++)
        gtk_string_list_append(titles, names->title);
    adw_combo_row_set_model(row, G_LIST_MODEL(titles));
}

char *pt_escape_mnemonics(const char *text)
{
    GString *escaped = g_string_new(text);
    g_string_replace(escaped, "_", "__", 0);
    return g_string_free(escaped, FALSE);
}

void pt_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}
