/* The counters, the legend, the titles of panes and the table of their results. */

#include "app/web/web.h"
#include "core/explain/verdict.h"
#include "ui/editor/teaching.h"
#include "ui/scene/legend.h"

#define SWATCH_SIZE 14
#define PANE_KEY_SIZE 8
#define BAR_HEIGHT 5

static guint get_pane(const PtForm *form)
{
    return ((const PtSlot *)form->data)->pane;
}

/* A figure that is not known yet is left out. */
static void add_counters(PtForm *form, guint pane, PtCounterPlaces places)
{
    const PtCounters counters = pt_evaluation_count(pt_editor_get_evaluation(form->editor), pane,
                                                    pt_editor_get_time(form->editor), places);
    for (guint i = 0; i < counters.length; i++) {
        const PtCounter *counter = &counters.each[i];
        if (!g_str_equal(counter->number, "–"))
            pt_form_add(
                form,
                (PtItem){PT_ITEM_TEXT,
                         pt_form_keep(form, g_markup_printf_escaped("<b>%s</b> %s", counter->number,
                                                                    counter->caption)),
                         "counter numeric", PT_ITEM_IS_MARKUP | PT_ITEM_IS_WHOLE, .index = i});
    }
}

static gboolean has_counters(const PtEditor *editor)
{
    return pt_editor_shows_counters(editor) && !pt_editor_hides_values(editor);
}

static void describe_counters(PtForm *form, PtEditor *editor)
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .name = "counters"});
    add_counters(form, 0, PT_COUNTER_IN_PANEL);
    pt_form_end(form);
}

const PtFormClass pt_counters_form = {"counts-bar", has_counters, describe_counters,
                                      PT_CHANGED_MOMENT, TRUE};

static void clear_legend(gpointer state)
{
    g_clear_pointer((GArray **)state, g_array_unref);
}

/* Its state is the entries. They may take another line, which must not move the map under a stroke.
 */
static void describe_legend(PtForm *form, PtEditor *editor)
{
    GArray **entries = form->state;
    if (!*entries || !pt_editor_is_in_stroke(editor)) {
        clear_legend(entries);
        *entries = pt_editor_list_legend(editor);
    }
    const char *numbers = pt_form_keep(form, pt_editor_describe_numbers(editor));
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    PT_EACH (const PtLegendEntry, entry, *entries) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW});
        pt_form_add(form,
                    (PtItem){PT_ITEM_SWATCH, .swatch = entry->swatch,
                             .height = SWATCH_SIZE + 6 * (entry->swatch.kind == PT_SWATCH_AGENT)});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, entry->text, NULL, PT_ITEM_IS_ONE_LINE});
        pt_form_end(form);
    }
    pt_form_end(form);
    if (numbers)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, numbers, "faint", PT_ITEM_IS_MARKUP});
}

const PtFormClass pt_legend_form = {"legend-bar",
                                    NULL,
                                    describe_legend,
                                    PT_CHANGED_DOCUMENT | PT_CHANGED_FILE | PT_CHANGED_VIEW |
                                        PT_CHANGED_RUN | PT_CHANGED_LAYOUT,
                                    TRUE,
                                    .state_size = sizeof(GArray *),
                                    .clear = clear_legend};

static gboolean has_panes(const PtEditor *editor)
{
    return pt_editor_count_drawn_panes(editor) > 1 && !pt_editor_get_display(editor)->on_story;
}

static PtItem add_key(PtItem item, const PtEditor *editor, guint pane)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    item.swatch = (PtSwatch){PT_SWATCH_PANE, display->style.palette, .index = pane};
    item.height = display->view == PT_VIEW_COMPARE && display->with_details ? PANE_KEY_SIZE : 0;
    return item;
}

static void describe_title(PtForm *form, PtEditor *editor)
{
    const guint pane = get_pane(form);
    if (pane < pt_editor_count_panes(editor))
        pt_form_add(
            form,
            add_key((PtItem){PT_ITEM_TOGGLE, pt_form_keep(form, pt_editor_name_pane(editor, pane)),
                             "flat", PT_ITEM_LEADS, .tip = _("Show this pane’s settings"),
                             .action = "pane", .target = pt_form_printf(form, "%u", pane)},
                    editor, pane));
}

const PtFormClass pt_pane_title_form = {"pane-title", has_panes, describe_title,
                                        PT_CHANGED_RUN | PT_CHANGED_LAYOUT | PT_CHANGED_PAGE};

static gboolean has_figures(const PtEditor *editor)
{
    return has_panes(editor) && pt_display_shows_figures(pt_editor_get_display(editor)) &&
           !pt_editor_hides_values(editor);
}

/* Its state is the share of the longest search that this one has run. */
static void draw_progress(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    const PtPalette *palette = pt_editor_get_display(form->editor)->style.palette;
    pt_set_source(cr, pt_colour_mix(palette->backdrop, palette->text, 28), 1);
    cairo_paint(cr);
    cairo_rectangle(cr, 0, 0, round(size.x * *(const double *)form->state), size.y);
    pt_set_source(cr, palette->cursor, 1);
    cairo_fill(cr);
}

static void describe_figures(PtForm *form, PtEditor *editor)
{
    if (get_pane(form) >= pt_editor_count_panes(editor))
        return;
    const PtPaneVerdict verdict = pt_editor_judge_pane(editor, get_pane(form));
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    add_counters(form, get_pane(form), PT_COUNTER_IN_HEADING);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, pt_form_keep(form, verdict.text),
                               verdict.is_best ? "heading success" : "heading warning",
                               PT_ITEM_GROWS | PT_ITEM_IS_ONE_LINE, "pane-verdict"});
    pt_form_end(form);
    *(double *)form->state = verdict.share;
    if (verdict.share >= 0)
        pt_form_add(form, (PtItem){PT_ITEM_DRAWING, .height = BAR_HEIGHT, .draw = draw_progress});
}

const PtFormClass pt_pane_figures_form = {
    "pane-figures",    has_figures, describe_figures,
    PT_CHANGED_MOMENT, TRUE,        .state_size = sizeof(double)};

static void describe_refusal(PtForm *form, PtEditor *editor)
{
    if (get_pane(form) < pt_editor_count_panes(editor) &&
        pt_editor_is_refused(editor, get_pane(form)))
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT,
                             pt_form_keep(form, pt_editor_explain_absence(editor, get_pane(form))),
                             "canvas-note"});
}

const PtFormClass pt_refusal_form = {"refusal", has_panes, describe_refusal,
                                     PT_CHANGED_RUN | PT_CHANGED_LAYOUT};

static gboolean has_results(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    return pt_editor_count_panes(editor) > 1 && display->with_details && !display->on_story;
}

static void describe_results(PtForm *form, PtEditor *editor)
{
    const PtName *columns = pt_editor_list_result_columns(editor);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "faint"});
    for (guint column = 0; column < PT_N_COLUMNS; column++)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(columns[column].title)});
    pt_form_end(form);
    for (guint pane = 0; pane < pt_editor_count_panes(editor); pane++) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW});
        pt_form_add(
            form,
            (PtItem){PT_ITEM_TEXT,
                     pt_form_printf(form, "%u  %s", pane + 1,
                                    pt_form_keep(form, pt_editor_format_result(editor, pane, 0)))});
        for (guint column = 1; column < PT_N_COLUMNS; column++)
            pt_form_add(
                form,
                (PtItem){PT_ITEM_TEXT,
                         pt_form_keep(form, pt_editor_format_result(editor, pane, column)),
                         column == PT_COLUMN_VERDICT && pt_editor_has_best_result(editor, pane)
                             ? "success"
                             : NULL,
                         .name = pt_form_printf(form, "%s-%u", columns[column].name, pane + 1)});
        pt_form_end(form);
    }
}

const PtFormClass pt_results_form = {"compare-table", has_results, describe_results,
                                     PT_CHANGED_RUN};
