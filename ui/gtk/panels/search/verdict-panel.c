#include "core/explain/verdict.h"
#include "ui/gtk/panels/search/panels.h"
#include "ui/scene/charts.h"

struct _PtVerdictPanel {
    PtPanel parent;
    GtkLabel *summary;
    GtkDrawingArea *chart;
    PtFrontierChart *samples; /* or NULL */
};

G_DEFINE_FINAL_TYPE(PtVerdictPanel, pt_verdict_panel, PT_TYPE_PANEL)

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    PtVerdictPanel *self = data;
    PtEditor *editor = pt_panel_get_editor(self);
    if (self->samples)
        pt_frontier_chart_draw(self->samples, cr, (PtPoint){width, height},
                               gtk_widget_get_scale_factor(GTK_WIDGET(area)),
                               pt_editor_get_display(editor)->style.palette,
                               pt_playback_get_step(pt_editor_get_playback(editor)));
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    gtk_widget_queue_draw(GTK_WIDGET(PT_VERDICT_PANEL(panel)->chart));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtVerdictPanel *self = PT_VERDICT_PANEL(panel);
    const gboolean comparing = pt_editor_get_display(editor)->view == PT_VIEW_COMPARE;
    const PtComparison *results = comparing ? pt_editor_get_evaluation(editor)->comparison : NULL;
    pt_set_visible(self, comparing);
    if (changes & PT_CHANGED_RUN) {
        g_clear_pointer(&self->samples, pt_frontier_chart_free);
        self->samples = results ? pt_frontier_chart_new(results) : NULL;
        pt_label_take(self->summary, results ? pt_comparison_sum_up(results)
                                             : pt_editor_explain_absence(editor, 0));
    }
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK))
        pt_panel_fall_behind(self);
}

static void on_copy_clicked(PtVerdictPanel *self, GtkButton *button)
{
    PtEditor *editor = pt_panel_get_editor(self);
    const PtComparison *results = pt_editor_get_evaluation(editor)->comparison;
    if (!results) {
        pt_editor_tell(editor, NULL, _("There is no table to copy yet"));
        return;
    }
    const gboolean csv = g_str_equal(gtk_widget_get_name(GTK_WIDGET(button)), "copy-csv");
    g_autofree char *text = (csv ? pt_comparison_to_csv : pt_comparison_to_markdown)(results);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    pt_editor_tell(editor, NULL,
                   csv ? _("Copied the table as CSV") : _("Copied the table as Markdown"));
}

static void clear(PtPanel *panel)
{
    PtVerdictPanel *self = PT_VERDICT_PANEL(panel);
    g_clear_pointer(&self->samples, pt_frontier_chart_free);
}

static void pt_verdict_panel_class_init(PtVerdictPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->clear = clear;
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    PT_BIND_TEMPLATE(klass, PtVerdictPanel, "verdict-panel", summary, chart);
    PT_BIND_HANDLERS(klass, on_copy_clicked);
}

static void pt_verdict_panel_init(PtVerdictPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
}
