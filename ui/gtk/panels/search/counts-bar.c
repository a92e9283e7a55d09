#include "core/explain/verdict.h"
#include "ui/editor/agents.h"
#include "ui/editor/readouts.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/search/panels.h"

#include <string.h>

#define N_FIGURES 3
#define ALONE (-1)
#define BAR_HEIGHT 5
#define MOST_CHARS 10 /* that a figure may widen the window for */

struct _PtCountsBar {
    PtPanel parent;
    int pane; /* or ALONE */
    GtkInscription *figures[N_FIGURES], *verdict;
    double share; /* of the longest search, that the pane's has run */
};

G_DEFINE_FINAL_TYPE(PtCountsBar, pt_counts_bar, PT_TYPE_PANEL)

static PtCounters count(const PtCountsBar *self, PtEditor *editor, PtTime time)
{
    const PtEvaluation *evaluation = pt_editor_get_evaluation(editor);
    if (self->pane >= (int)evaluation->n_panes)
        return (PtCounters){0};
    return pt_evaluation_count(evaluation, MAX(self->pane, 0), time,
                               self->pane == ALONE ? PT_COUNTER_IN_PANEL : PT_COUNTER_IN_HEADING);
}

/* A figure that is not known yet is left out. */
static char *format_figure(const PtCounter *counter)
{
    if (g_str_equal(counter->number, "–"))
        return g_strdup("");
    if (!*counter->number)
        return g_markup_printf_escaped("<span size='75%%' weight='bold'>%s</span>",
                                       counter->caption);
    return g_markup_printf_escaped("<b>%s</b><span size='55%%' alpha='70%%'> %s</span>",
                                   counter->number, counter->caption);
}

/* Wide enough for the last step, so that nothing moves while the search plays. */
static void make_room(PtCountsBar *self, PtEditor *editor)
{
    const PtCounters counters =
        count(self, editor, (PtTime){pt_editor_get_evaluation(editor)->length});
    gsize most = 2;
    for (guint i = 0; i < N_FIGURES; i++) {
        pt_set_visible(self->figures[i], i < counters.length);
        if (i >= counters.length)
            continue;
        const gsize digits = strlen(counters.each[i].number);
        /* The frontier is not at its largest at the end, but is seldom longer than the first
         * figure. */
        most = i == 0 ? MAX(most, digits) : most;
        const guint chars =
            (guint)(MAX(digits, i + 1 < counters.length ? most : 0) +
                    (g_utf8_strlen(counters.each[i].caption, -1) * (digits > 0 ? 4 : 7) + 12) / 8);
        g_object_set(self->figures[i], "nat-chars", chars, "min-chars",
                     self->pane == ALONE ? MIN(chars, MOST_CHARS) : 3, NULL);
    }
}

static void show_verdict(PtCountsBar *self, PtEditor *editor)
{
    const PtEvaluation *evaluation = pt_editor_get_evaluation(editor);
    if (self->pane >= (int)evaluation->n_panes)
        return;
    const PtPaneVerdict verdict = pt_editor_judge_pane(editor, self->pane);
    gtk_inscription_set_text(self->verdict, verdict.text);
    pt_widget_set_class(self->verdict, "success", verdict.is_best);
    pt_widget_set_class(self->verdict, "warning", !verdict.is_best);
    self->share = verdict.share;
    g_free(verdict.text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void catch_up(PtPanel *panel, PtEditor *editor)
{
    PtCountsBar *self = PT_COUNTS_BAR(panel);
    const PtCounters counters = count(self, editor, pt_editor_get_time(editor));
    for (guint i = 0; i < MIN(counters.length, N_FIGURES); i++)
        pt_inscription_take(self->figures[i], format_figure(&counters.each[i]));
    if (self->pane != ALONE)
        show_verdict(self, editor);
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtCountsBar *self = PT_COUNTS_BAR(panel);
    if (!(changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT)))
        return;
    pt_set_visible(adw_bin_get_child(ADW_BIN(self)), !pt_editor_hides_values(editor));
    if (self->pane == ALONE)
        pt_set_visible(panel, pt_editor_shows_counters(editor));
    if ((changes & PT_CHANGED_RUN) && !pt_editor_is_in_stroke(editor))
        make_room(self, editor);
    pt_panel_fall_behind(panel);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PtCountsBar *self = PT_COUNTS_BAR(widget);
    GTK_WIDGET_CLASS(pt_counts_bar_parent_class)->snapshot(widget, snapshot);
    if (self->share < 0)
        return;
    const PtPalette *palette = pt_panel_get_display(self)->style.palette;
    PtRect bar = {0, gtk_widget_get_height(widget) - BAR_HEIGHT - 3, gtk_widget_get_width(widget),
                  BAR_HEIGHT};
    pt_snapshot_fill(snapshot, pt_colour_mix(palette->backdrop, palette->text, 28), bar);
    bar.width = round(bar.width * self->share);
    pt_snapshot_fill(snapshot, palette->cursor, bar);
}

static void pt_counts_bar_class_init(PtCountsBarClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_PANEL_CLASS(klass)->catch_up = catch_up;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
}

static GtkInscription *add_inscription(GtkBox *box, const char *name, const char *css_class)
{
    GtkWidget *inscription =
        g_object_new(GTK_TYPE_INSCRIPTION, "name", name, "text-overflow",
                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode", PANGO_WRAP_CHAR,
                     "css-classes", (const char *[]){css_class, "numeric", NULL}, NULL);
    gtk_box_append(box, inscription);
    return GTK_INSCRIPTION(inscription);
}

static void pt_counts_bar_init(PtCountsBar *self)
{
    static const char *const names[N_FIGURES] = {"visited", "frontier", "cost"};
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    for (guint i = 0; i < N_FIGURES; i++)
        self->figures[i] = add_inscription(box, names[i], "figure");
    self->pane = ALONE;
    self->share = -1;
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

GtkWidget *pt_counts_bar_new_for_pane(PtEditor *editor, guint pane)
{
    PtCountsBar *self = g_object_new(pt_counts_bar_get_type(), "css-classes",
                                     (const char *[]){"pane-figures", NULL}, NULL);
    self->pane = (int)pane;
    self->verdict =
        add_inscription(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), "pane-verdict", "heading");
    g_object_set(self->verdict, "hexpand", TRUE, "xalign", 1.0, "nat-chars", 12, NULL);
    for (guint i = 0; i < N_FIGURES; i++) {
        g_autofree char *name = g_strdup_printf("figure-%u-%u", pane + 1, i + 1);
        gtk_widget_set_name(GTK_WIDGET(self->figures[i]), name);
    }
    pt_panel_bind(PT_PANEL(self), editor);
    return GTK_WIDGET(self);
}
