#include "ui/editor/teaching.h"
#include "ui/editor/tools/kind.h"
#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/common/template.h"

struct _PtToolStrip {
    PtPanel parent;
    GtkBox *tools, *rare_tools, *shapes;
    GtkWidget *buttons[PT_N_TOOLS];
    GtkWidget *flyout, *brush_controls;
    GtkImage *flyout_icon, *brush_icon;
    GtkLabel *brush_label;
    GtkAdjustment *brush;
};

G_DEFINE_FINAL_TYPE(PtToolStrip, pt_tool_strip, PT_TYPE_PANEL)

static void set_icon(GtkImage *image, const char *name)
{
    g_autofree char *icon = g_strdup_printf("tool-%s-symbolic", name);
    gtk_image_set_from_icon_name(image, icon);
}

/* Returns whether the flyout has any. */
static gboolean show_tools(const PtToolStrip *self, const PtTools *tools, const PtWorld *world)
{
    gboolean has_rare = FALSE;
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        g_autofree char *tooltip = pt_tools_get_tooltip(tools, tool, world);
        pt_set_visible(self->buttons[tool], tooltip != NULL);
        pt_widget_set_tooltip(self->buttons[tool], tooltip);
        has_rare |= tooltip && pt_tool_has(tool, PT_TOOL_IS_RARE);
    }
    return has_rare;
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtToolStrip *self = PT_TOOL_STRIP(panel);
    pt_set_visible(self,
                   !pt_display_is_bare(pt_panel_get_display(self)) && !pt_editor_is_guided(editor));
    if (!(changes & PT_CHANGED_TOOLS))
        return;

    const PtWorld *world = pt_panel_get_document(self)->world;
    const PtTools *tools = pt_editor_get_tools(editor);
    gtk_widget_set_sensitive(GTK_WIDGET(self), !pt_editor_only_looks(editor));
    pt_set_visible(self->flyout, show_tools(self, tools, world));

    /* Only the icons show what was taken from a flyout: a longer name would shift the map. */
    const gboolean is_rare = pt_tool_has(tools->tool, PT_TOOL_IS_RARE);
    set_icon(self->flyout_icon, is_rare ? pt_tool_get_icon(tools->tool) : "more");
    pt_widget_set_class(self->flyout, "chosen", is_rare);

    const PtName *shape = &pt_brush_shape_names[tools->shape];
    pt_set_visible(self->brush_controls, pt_world_get_tools(world)->add_brush &&
                                             pt_tool_has(tools->tool, PT_TOOL_IS_BRUSH));
    gtk_adjustment_set_value(self->brush, tools->brush);
    set_icon(self->brush_icon, shape->name);
    pt_label_take(self->brush_label, tools->brush > 1 && tools->shape != PT_BRUSH_FILL
                                         ? g_strdup_printf(_("Size %d"), tools->brush)
                                         : g_strdup(_("Brush ▸")));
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

static void close_flyout(GtkWidget *button)
{
    GtkWidget *popover = gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER);
    if (!popover)
        return;
    gtk_popover_popdown(GTK_POPOVER(popover));
    pt_focus_canvas(button);
}

static GtkWidget *add_button(GtkBox *box, const char *action, const PtName *choice,
                             const char *icon)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *image = gtk_image_new();
    set_icon(GTK_IMAGE(image), icon);
    gtk_box_append(GTK_BOX(content), image);
    gtk_box_append(GTK_BOX(content), gtk_label_new(_(choice->title)));

    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", choice->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    pt_widget_set_label(button, _(choice->title));
    g_signal_connect_after(button, "clicked", G_CALLBACK(close_flyout), NULL);
    gtk_box_append(box, button);
    return button;
}

static void pt_tool_strip_class_init(PtToolStripClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtToolStrip, "tool-strip", tools, rare_tools, shapes, flyout,
                     flyout_icon, brush_controls, brush_icon, brush_label, brush);
    PT_BIND_HANDLERS(klass, on_brush_changed);
}

static void pt_tool_strip_init(PtToolStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_adjustment_set_upper(self->brush, PT_LARGEST_BRUSH);
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++)
        self->buttons[tool] =
            add_button(pt_tool_has(tool, PT_TOOL_IS_RARE) ? self->rare_tools : self->tools,
                       "win.tool", &pt_tool_names[tool], pt_tool_get_icon(tool));
    for (const PtName *shape = pt_brush_shape_names; shape->name; shape++)
        add_button(self->shapes, "win.shape", shape, shape->name);
}
