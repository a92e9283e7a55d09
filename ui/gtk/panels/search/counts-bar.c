#include "ui/gtk/panels/search/panels.h"

struct _PtCountsBar {
    PtPanel parent;
    GtkInscription *visited, *frontier, *cost;
    GtkLabel *visited_caption, *frontier_caption, *cost_caption;
};

G_DEFINE_FINAL_TYPE(PtCountsBar, pt_counts_bar, PT_TYPE_PANEL)

/* Long numbers get smaller type, to fit their tile. */
static char *format_count(const char *number)
{
    const gsize length = strlen(number);
    return g_strdup_printf("<span size='%d%%'>%s</span>", length <= 7 ? 100 : (int)(700 / length),
                           number);
}

static void show_counter(GtkInscription *number, GtkLabel *caption, const PtCounter *counter)
{
    pt_inscription_take(number, format_count(*counter->number ? counter->number : "–"));
    pt_label_take(caption, g_strdup(counter->caption));
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    const PtCountsBar *self = PT_COUNTS_BAR(panel);
    const PtCounters counters = pt_evaluation_count(
        pt_editor_get_evaluation(editor), 0, pt_editor_get_time(editor), PT_COUNTER_IN_PANEL);
    show_counter(self->visited, self->visited_caption, &counters.each[0]);
    show_counter(self->frontier, self->frontier_caption, &counters.each[1]);
    show_counter(self->cost, self->cost_caption, &counters.each[2]);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    if (!(changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        return;
    const PtDisplay *display = pt_editor_get_display(editor);
    pt_set_visible(panel,
                   pt_editor_count_panes(editor) == 1 && !display->on_story &&
                       (display->shown == PT_VIEW_AGENTS || pt_display_shows_searches(display)));
    pt_panel_fall_behind(panel);
}

static void pt_counts_bar_class_init(PtCountsBarClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtCountsBar, "counts-bar", visited, visited_caption, frontier,
                     frontier_caption, cost, cost_caption);
}

static void pt_counts_bar_init(PtCountsBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
