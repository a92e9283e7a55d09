/* The panels that the window is made of. */
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/forms/form-view.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/gtk/panels/teach/panels.h"
#include "ui/gtk/window/window-private.h"

void pt_window_register_panels(void)
{
    const GType parts[] = {
        pt_form_view_get_type(),     pt_canvas_get_type(),        pt_tool_strip_get_type(),
        pt_legend_bar_get_type(),    pt_timeline_bar_get_type(),  pt_compare_table_get_type(),
        pt_counts_bar_get_type(),    pt_tree_panel_get_type(),    pt_canvas_notes_get_type(),
        pt_activity_bar_get_type(),  pt_inline_editor_get_type(), pt_story_bar_get_type(),
        pt_story_stage_get_type(),   pt_cue_panel_get_type(),     pt_recording_bar_get_type(),
        pt_presenter_bar_get_type(), pt_spotlight_get_type(),     pt_start_page_get_type()};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
}

static void bind_within(PtWindow *self, GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        bind_within(self, child);
    if (PT_IS_PANEL(widget))
        pt_panel_bind(PT_PANEL(widget), self->editor);
}

static void add_forms(GtkWidget *box, const PtFormClass *const *forms)
{
    for (; *forms; forms++)
        gtk_box_append(GTK_BOX(box), pt_form_view_new(*forms));
}

void pt_window_bind_panels(PtWindow *self)
{
    add_forms(self->canvas_panels, pt_inspector_forms);
    add_forms(self->presented_panels, pt_presented_forms);
    bind_within(self, GTK_WIDGET(self));
}
