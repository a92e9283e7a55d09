/* Choosing among several panes, and their comparison in words and as a chart. */

#include "core/explain/verdict.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"
#include "ui/scene/charts.h"

#define CHART_HEIGHT 130

static gboolean has_panes(const PtEditor *editor)
{
    return pt_editor_count_panes(editor) > 1;
}

static void describe_chooser(PtForm *form, PtEditor *editor)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Pane"), "heading", PT_ITEM_IS_WHOLE});
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "linked", PT_ITEM_GROWS | PT_ITEM_IS_TIGHT});
    for (guint pane = 0; pane < pt_editor_count_panes(editor); pane++)
        pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, pt_number_exact(pane + 1).text,
                                   .name = pt_form_printf(form, "pane-%u", pane + 1),
                                   .tip = pt_form_printf(form, _("Pane %u"), pane + 1),
                                   .action = "pane", .target = pt_number_exact(pane).text});
    pt_form_end(form);
    if (!pt_editor_get_trace(editor)->log || pt_editor_get_evaluation(editor)->results) {
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Remove this pane"), NULL, PT_ITEM_HIDES_TEXT,
                                   "remove-pane", .icon = "remove", .action = "remove-pane"});
        pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Add a pane"), NULL, PT_ITEM_HIDES_TEXT,
                                   "add-pane", .icon = "add", .action = "add-pane"});
    }
    pt_form_end(form);
}

const PtFormClass pt_pane_form = {"pane-chooser", has_panes, describe_chooser,
                                  PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT | PT_CHANGED_RUN};

static gboolean shows_headline(const PtEditor *editor)
{
    return has_panes(editor) && !pt_editor_hides_values(editor);
}

static void describe_headline(PtForm *form, PtEditor *editor)
{
    const PtEvaluation *evaluation = pt_editor_get_evaluation(editor);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _("Details"), "chip", .name = "details",
                               .tip = _("The table, the chart and the settings of each pane"),
                               .action = "details"});
    /* Not before the race is over, and not beside the details, which have the whole verdict. */
    if (!pt_editor_get_display(editor)->with_details && evaluation->comparison &&
        pt_editor_get_playback(editor)->time >= evaluation->length)
        pt_form_add(
            form, (PtItem){PT_ITEM_TEXT,
                           pt_form_keep(form, pt_comparison_write_headline(evaluation->comparison)),
                           "headline", PT_ITEM_IS_MARKUP | PT_ITEM_IS_BRIEF, "headline"});
    pt_form_end(form);
}

const PtFormClass pt_verdict_bar = {"verdict-bar", shows_headline, describe_headline,
                                    PT_CHANGED_MOMENT};

typedef struct {
    PtEvaluation *evaluation; /* that the rest is of; or NULL */
    PtFrontierChart *chart;
} Verdict;

static void clear_verdict(gpointer state)
{
    g_clear_pointer(&((Verdict *)state)->evaluation, pt_evaluation_unref);
    g_clear_pointer(&((Verdict *)state)->chart, pt_frontier_chart_free);
}

static gboolean compares(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->view == PT_VIEW_COMPARE &&
           !pt_editor_hides_values(editor);
}

static void draw_chart(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    const Verdict *verdict = form->state;
    if (verdict->chart)
        pt_frontier_chart_draw(verdict->chart, cr, size, (int)ceil(pixel_scale),
                               pt_editor_get_display(form->editor)->style.palette,
                               pt_playback_get_step(pt_editor_get_playback(form->editor)));
}

static void copy_table(PtForm *form, const PtResponse *response)
{
    const PtComparison *results = pt_editor_get_evaluation(form->editor)->comparison;
    const gboolean as_csv = response->index == 0;
    if (!results) {
        pt_editor_tell(form->editor, NULL, _("There is no table to copy yet"));
        return;
    }
    g_autofree char *text = (as_csv ? pt_comparison_to_csv : pt_comparison_to_markdown)(results);
    pt_editor_request(form->editor, PT_REQUEST_COPY, text);
    pt_editor_tell(form->editor, NULL,
                   as_csv ? _("Copied the table as CSV") : _("Copied the table as Markdown"));
}

static void describe_verdict(PtForm *form, PtEditor *editor)
{
    Verdict *verdict = form->state;
    const PtEvaluation *evaluation = pt_editor_get_evaluation(editor);
    const PtComparison *results = evaluation->comparison;
    if (evaluation != verdict->evaluation) {
        clear_verdict(verdict);
        *verdict = (Verdict){pt_evaluation_ref(evaluation),
                             results ? pt_frontier_chart_new(results) : NULL};
    }
    pt_form_begin_heading(form, _("Verdict"), NULL);
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy CSV"), "flat small", 0, "copy-csv", 0,
                               .respond = copy_table});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy Markdown"), "flat small", 0, "copy-markdown",
                               1, .respond = copy_table});
    pt_form_end(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               pt_form_keep(form, results ? pt_comparison_sum_up(results)
                                                          : pt_editor_explain_absence(editor, 0)),
                               "tile step-tile", .name = "summary"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Frontier size by step"), "heading"});
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .style = "tile"});
    pt_form_add(form, (PtItem){PT_ITEM_DRAWING, _("Frontier size by step"), .name = "chart",
                               .height = CHART_HEIGHT, .draw = draw_chart});
    pt_form_end(form);
}

const PtFormClass pt_verdict_form = {"comparison",          compares, describe_verdict,
                                     PT_CHANGED_MOMENT,     TRUE,     .state_size = sizeof(Verdict),
                                     .clear = clear_verdict};
