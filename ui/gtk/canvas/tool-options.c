#include "ui/editor/tools/graph/graph-tools.h"
#include "ui/gtk/canvas/widgets.h"

struct _PtToolOptions {
    PtPanel parent;
    GtkLabel *heading, *hint;
    GtkWidget *key_name, *break_row;
    GtkAdjustment *break_cost;
    GtkWidget *snap_row;
    GtkSwitch *snap;
    AdwComboRow *naming, *cost_from;
    guint listed; /* a hash of the attributes that cost_from has */
};

G_DEFINE_FINAL_TYPE(PtToolOptions, pt_tool_options, PT_TYPE_PANEL)

static void show_cost_attributes(PtToolOptions *self, const GPtrArray *attributes,
                                 const char *chosen)
{
    g_autoptr(GtkStringList) names =
        gtk_string_list_new((const char *const[]){_("Nothing: all cost 1"), NULL});
    guint selected = 0;
    guint hash = 1;
    for (guint i = 0; i < attributes->len; i++) {
        gtk_string_list_append(names, attributes->pdata[i]);
        selected = attributes->pdata[i] == chosen ? i + 1 : selected;
        hash = 31 * hash + g_str_hash(attributes->pdata[i]);
    }
    const gboolean relist = hash != self->listed;
    self->listed = hash;
    if (relist)
        adw_combo_row_set_model(self->cost_from, G_LIST_MODEL(names));
    adw_combo_row_set_selected(self->cost_from, selected);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtToolOptions *self = PT_TOOL_OPTIONS(panel);
    if (!(changes & (PT_CHANGED_TOOLS | PT_CHANGED_DOCUMENT)))
        return;
    const PtTools *tools = pt_editor_get_tools(editor);
    const PtWorld *world = pt_editor_get_document(editor)->world;
    const gboolean graph = pt_world_has(world, PT_WORLD_NETWORK);
    g_autoptr(GPtrArray) attributes = pt_world_list_cost_attributes(world);
    const gboolean places_agents = pt_tool_has(tools->tool, PT_TOOL_PLACES_AGENTS);
    const gboolean keyed = tools->tool == PT_TOOL_LOCK || tools->tool == PT_TOOL_KEY;
    pt_set_visible(self, graph || keyed || tools->tool == PT_TOOL_BREAK || places_agents);
    pt_label_take(self->heading, g_strdup(_(pt_tool_names[tools->tool].title)));
    pt_label_take(self->hint, g_strdup(pt_tools_get_hint(tools, tools->tool, world)));
    pt_set_visible(self->key_name, keyed);
    pt_set_visible(self->break_row, tools->tool == PT_TOOL_BREAK);
    pt_set_visible(self->snap_row, graph && !places_agents);
    pt_set_visible(self->naming,
                   graph && (tools->tool == PT_TOOL_DRAW || tools->tool == PT_TOOL_ONE_WAY));
    pt_set_visible(self->cost_from, attributes != NULL);
    pt_set_visible(gtk_widget_get_parent(self->key_name), !places_agents || attributes);
    if (attributes)
        show_cost_attributes(self, attributes, pt_world_get_cost_attribute(world));
}

static void on_option_changed(PtToolOptions *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtTools tools = *pt_editor_get_tools(pt_panel_get_editor(self));
    g_autofree char *name =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->key_name))));
    if (*name)
        g_utf8_strncpy(tools.key_name, name, PT_LONGEST_KEY_NAME);
    tools.break_cost = gtk_adjustment_get_value(self->break_cost);
    tools.snap = gtk_switch_get_active(self->snap);
    tools.numbered = adw_combo_row_get_selected(self->naming) == 1;
    pt_editor_set_tools(pt_panel_get_editor(self), &tools);
}

static void on_cost_from_changed(PtToolOptions *self)
{
    if (!pt_panel_is_listening(self))
        return;
    const guint row = adw_combo_row_get_selected(self->cost_from);
    GtkStringList *names = GTK_STRING_LIST(adw_combo_row_get_model(self->cost_from));
    pt_editor_use_cost_attribute(pt_panel_get_editor(self),
                                 row > 0 ? g_intern_string(gtk_string_list_get_string(names, row))
                                         : NULL);
}

static void pt_tool_options_class_init(PtToolOptionsClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtToolOptions, "tool-options", heading, hint, key_name, break_row,
                     break_cost, snap_row, snap, naming, cost_from);
    PT_BIND_HANDLERS(klass, on_option_changed, on_cost_from_changed);
}

static void pt_tool_options_init(PtToolOptions *self)
{
    const PtTools tools = pt_tools_default();
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_combo_row_set_names(
        self->naming, (const PtName[]){{"letters", "A, B, C"}, {"numbers", "1, 2, 3"}, {NULL}});
    gtk_editable_set_text(GTK_EDITABLE(self->key_name), tools.key_name);
    gtk_adjustment_set_value(self->break_cost, tools.break_cost);
    gtk_switch_set_active(self->snap, tools.snap);
}
