/* The panels that the window is made of, and when each is built. */
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/agents/panels.h"
#include "ui/gtk/panels/diagnose/panels.h"
#include "ui/gtk/panels/platformer/panels.h"
#include "ui/gtk/panels/teach/panels.h"
#include "ui/gtk/window/window-private.h"

void pt_window_register_panels(void)
{
    const GType parts[] = {PT_TYPE_ROW_LIST,       PT_TYPE_CANVAS,           PT_TYPE_TOOL_STRIP,
                           PT_TYPE_LEGEND_BAR,     PT_TYPE_TIMELINE_BAR,     PT_TYPE_COMPARE_TABLE,
                           PT_TYPE_COUNTS_BAR,     PT_TYPE_FRONTIER_PANEL,   PT_TYPE_PANE_CHOOSER,
                           PT_TYPE_PLACE_PANEL,    PT_TYPE_SETTINGS_PANEL,   PT_TYPE_STEP_PANEL,
                           PT_TYPE_TREE_PANEL,     PT_TYPE_VERDICT_PANEL,    PT_TYPE_PAINT_PANEL,
                           PT_TYPE_CANVAS_NOTES,   PT_TYPE_ACTIVITY_BAR,     PT_TYPE_TOOL_OPTIONS,
                           PT_TYPE_INLINE_EDITOR,  PT_TYPE_POLICY_PANEL,     PT_TYPE_AGENT_PANEL,
                           PT_TYPE_ROSTER_PANEL,   PT_TYPE_MEMBER_PANEL,     PT_TYPE_CAST_PANEL,
                           PT_TYPE_INCIDENT_PANEL, PT_TYPE_PLATFORMER_PANEL, PT_TYPE_PLATFORM_PANEL,
                           PT_TYPE_REACH_PANEL,    PT_TYPE_CHASE_PANEL,      PT_TYPE_FINDINGS_PANEL,
                           PT_TYPE_CHECKS_PANEL,   PT_TYPE_SOURCE_PANEL,     PT_TYPE_STORY_BAR,
                           PT_TYPE_STORY_PANEL,    PT_TYPE_STORY_STAGE,      PT_TYPE_CUE_PANEL,
                           PT_TYPE_RECORDING_BAR,  PT_TYPE_PRESENTER_BAR,    PT_TYPE_SPOTLIGHT,
                           PT_TYPE_QUIZ_PANEL,     PT_TYPE_AUDIT_PANEL,      PT_TYPE_TRACE_PANEL,
                           PT_TYPE_LESSON_PANEL,   PT_TYPE_START_PAGE,       PT_TYPE_LATE_PANEL};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
}

static void bind_within(PtWindow *self, GtkWidget *widget)
{
    if (PT_IS_PANEL(widget)) {
        pt_panel_bind(PT_PANEL(widget), self->editor);
        return;
    }
    if (PT_IS_LATE_PANEL(widget))
        g_queue_push_tail(&self->late_panels, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        bind_within(self, child);
}

/* One a frame rather than when idle, which a slow machine never is while a search plays. */
static gboolean build_next(GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
    PtWindow *self = PT_WINDOW(window);
    if (pt_window_is_built(self))
        return G_SOURCE_REMOVE;
    pt_late_panel_build(g_queue_pop_head(&self->late_panels), self->editor);
    return G_SOURCE_CONTINUE;
}

void pt_window_bind_panels(PtWindow *self)
{
    bind_within(self, GTK_WIDGET(self));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), build_next, NULL, NULL);
}

void pt_window_finish_building(PtWindow *self)
{
    while (!pt_window_is_built(self))
        pt_late_panel_build(g_queue_pop_head(&self->late_panels), self->editor);
}

gboolean pt_window_is_built(const PtWindow *self)
{
    return self->late_panels.length == 0;
}
