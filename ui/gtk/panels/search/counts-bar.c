#include "ui/gtk/panels/search/counts-bar.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/explain/crowd-words.h"
#include "ui/gtk/window/workspace-agents.h"

struct _PtCountsBar {
    PtPanel parent;
    GtkInscription *visited;
    GtkInscription *frontier;
    GtkInscription *cost;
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

static void count_agents(PtCountsBar *self, PtCrowdMoment moment)
{
    const PtCrowdRun *run = moment.run;
    const PtCensus census = pt_crowd_run_count(run, (guint32)moment.time);
    g_autofree char *arrived = g_strdup_printf("%u/%u", census.arrived, run->agents->len);
    g_autofree char *costs =
        pt_crowd_format_cell(moment.time >= run->length ? run : NULL, NULL, PT_CROWD_COLUMN_COSTS);
    pt_inscription_take(self->visited, format_count(arrived));
    pt_inscription_take(self->frontier, format_count(pt_number_grouped(census.held_up).text));
    pt_inscription_take(self->cost, format_count(costs));
}

static void catch_up(PtPanel *panel)
{
    PtCountsBar *self = PT_COUNTS_BAR(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtMoment moment = pt_workspace_look(workspace);
    const PtRun *run = moment.run;
    const gboolean found = run && moment.ended && run->result.outcome == PT_OUTCOME_FOUND;
    const gboolean of_agents = pt_workspace_get_view(workspace)->mode == PT_MODE_AGENTS;
    pt_label_take(self->visited_caption, g_strdup(of_agents ? _("arrived") : _("visited")));
    pt_label_take(self->frontier_caption, g_strdup(of_agents ? _("held up") : _("in frontier")));
    pt_label_take(self->cost_caption,
                  g_strdup(of_agents ? _("sum of costs")
                           : pt_world_as_level(pt_workspace_get_document(workspace)->world)
                               ? _("seconds")
                               : _("path cost")));
    if (of_agents) {
        count_agents(self, pt_workspace_look_at_agents(workspace));
        return;
    }
    pt_inscription_take(self->visited,
                        format_count(run ? pt_number_grouped(moment.cursor.step).text : "–"));
    pt_inscription_take(self->frontier,
                        format_count(run ? pt_number_grouped(moment.cursor.n_frontier).text : "–"));
    pt_inscription_take(self->cost,
                        format_count(found ? pt_number_brief(run->result.cost).text : "–"));
}

static void update(PtPanel *panel, PtChanges changes)
{
    if (!(changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        return;
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const PtView *view = pt_workspace_get_view(workspace);
    gtk_widget_set_visible(GTK_WIDGET(panel), pt_workspace_count_panes(workspace) == 1 &&
                                                  !view->on_story &&
                                                  (view->mode == PT_MODE_AGENTS ||
                                                   pt_mode_shows_searches(view->mode)));
    pt_panel_fall_behind(panel);
}

static void pt_counts_bar_class_init(PtCountsBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/counts-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, visited);
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, visited_caption);
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, frontier);
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, frontier_caption);
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, cost);
    gtk_widget_class_bind_template_child(widget_class, PtCountsBar, cost_caption);
}

static void pt_counts_bar_init(PtCountsBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
