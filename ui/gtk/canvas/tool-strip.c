#include "ui/editor/tools/kind.h"
#include "ui/gtk/canvas/widgets.h"

struct _PtToolStrip {
    PtPanel parent;
    GtkBox *tools;
    GtkWidget *brush_controls;
    GtkLabel *brush_label;
    GtkAdjustment *brush;
};

G_DEFINE_FINAL_TYPE(PtToolStrip, pt_tool_strip, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtToolStrip *self = PT_TOOL_STRIP(panel);
    pt_set_visible(self, !pt_display_is_bare(pt_panel_get_display(self)));
    if (!(changes & PT_CHANGED_TOOLS))
        return;
    const PtWorld *world = pt_panel_get_document(self)->world;
    const PtTools *tools = pt_editor_get_tools(editor);
    gtk_widget_set_sensitive(GTK_WIDGET(self), !pt_editor_only_looks(editor));
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->tools));
    for (PtTool tool = 0; button; tool++, button = gtk_widget_get_next_sibling(button)) {
        const char *hint = pt_tools_get_hint(tools, tool, world);
        g_autofree char *tooltip =
            g_strdup_printf("%s (%c)", hint ? hint : "", g_ascii_toupper(*pt_tool_infos[tool].key));
        pt_set_visible(button, hint != NULL);
        pt_widget_set_tooltip(button, tooltip);
    }
    pt_set_visible(self->brush_controls, pt_world_get_tools(world)->add_brush != NULL);
    gtk_adjustment_set_value(self->brush, tools->brush);
    pt_label_take(self->brush_label, g_strdup_printf("%d", tools->brush));
}

static void on_brush_changed(PtToolStrip *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtEditor *editor = pt_panel_get_editor(self);
    PtTools tools = *pt_editor_get_tools(editor);
    tools.brush = (int)gtk_adjustment_get_value(self->brush);
    pt_editor_set_tools(editor, &tools);
}

static GtkWidget *new_tool_button(const PtName *tool, const char *icon_name)
{
    g_autofree char *icon = g_strdup_printf("tool-%s-symbolic", icon_name ? icon_name : tool->name);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name(icon));
    gtk_box_append(GTK_BOX(content), gtk_label_new(_(tool->title)));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
    pt_widget_set_label(button, _(tool->title));
    return button;
}

static void pt_tool_strip_class_init(PtToolStripClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtToolStrip, "tool-strip", tools, brush_controls, brush_label, brush);
    PT_BIND_HANDLERS(klass, on_brush_changed);
}

static void pt_tool_strip_init(PtToolStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_upper(self->brush, PT_LARGEST_BRUSH);
    for (int tool = 0; tool < PT_N_TOOLS; tool++)
        gtk_box_append(self->tools,
                       new_tool_button(&pt_tool_names[tool], pt_tool_infos[tool].icon));
}
