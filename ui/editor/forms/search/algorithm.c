/* The algorithms as chips, and the active pane's in a sentence. */

#include "core/search/algorithm.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/teaching.h"

#define CHANGES (PT_CHANGED_DOCUMENT | PT_CHANGED_RUN | PT_CHANGED_LAYOUT)

static gboolean searches(const PtEditor *editor)
{
    return pt_display_searches(pt_editor_get_display(editor));
}

static void list_others(PtForm *menu, guint index)
{
    g_autoptr(GArray) choices = pt_list_algorithm_choices();
    PT_EACH (const PtAlgorithmChoice, choice, choices) {
        const gboolean runs = pt_editor_runs(menu->editor, choice->name);
        if (!choice->brief)
            pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _(choice->title), NULL,
                                       pt_traits_if(runs, PT_ITEM_IS_ON), .action = "algorithm",
                                       .target = choice->name});
    }
}

static void describe_bar(PtForm *form, PtEditor *editor)
{
    g_autoptr(GArray) choices = pt_list_algorithm_choices();
    const char *more = _("More");
    guint n_others = 0;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "chips", PT_ITEM_IS_TIGHT});
    PT_EACH (const PtAlgorithmChoice, choice, choices) {
        const gboolean runs = pt_editor_runs(editor, choice->name);
        if (choice->brief)
            pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _(choice->brief), "chip",
                                       pt_traits_if(runs, PT_ITEM_IS_ON), choice->name,
                                       .tip = pt_form_printf(
                                           form, "%s\n%s", _(choice->title),
                                           _(pt_algorithm_find(choice->name, NULL)->summary)),
                                       .action = "algorithm", .target = choice->name});
        else if (runs)
            more = ++n_others > 1 ? pt_form_printf(form, _("%u More"), n_others) : _(choice->title);
    }
    pt_form_add(form, (PtItem){PT_ITEM_MENU, more, n_others > 0 ? "chip chosen" : "chip",
                               .name = "more-algorithms", .tip = _("More algorithms"),
                               .list = list_others});
    PtItem compare = {PT_ITEM_BUTTON,
                      _("+ Compare"),
                      "chip dashed",
                      .name = "compare",
                      .tip = _("Run a second algorithm beside this one"),
                      .action = "compare"};
    if (pt_editor_get_display(editor)->view == PT_VIEW_COMPARE) {
        compare.text = pt_form_printf(form, _("Comparing %u  ✕"), pt_editor_count_panes(editor));
        compare.tip = _("Go back to one search. Click an algorithm to add it or take it away");
    }
    pt_form_add(form, compare);
    pt_form_end(form);
}

const PtFormClass pt_algorithm_bar = {"algorithm-bar", searches, describe_bar, CHANGES};

/* In the simple view a doubt is a remark, and not yet a warning. */
static void add_verdict(PtForm *form, const PtRun *run, gboolean is_simple)
{
    const char *doubt = pt_form_keep(form, pt_problem_doubt(run->problem));
    const char *doubtful = is_simple ? "faint" : "warning";
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = doubt ? doubtful : "success"});
    if (!doubt || !is_simple)
        pt_form_add(form, (PtItem){PT_ITEM_ICON, .icon = doubt ? "doubt" : "sure"});
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT,
                         doubt ? pt_form_printf(form, _("May miss the cheapest path. %s"), doubt)
                               : _("Finds the cheapest path"),
                         "verdict", PT_ITEM_GROWS, "verdict"});
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtSearchOptions *options = pt_editor_get_options(editor);
    const PtRun *run = pt_editor_look(editor).run;
    pt_form_add(form,
                (PtItem){PT_ITEM_TEXT, pt_form_keep(form, pt_search_options_describe(options)),
                         "title-4", .name = "algorithm-title"});
    /* A lesson's own words stand for the rest, and the frontier needs the room. */
    if (pt_editor_is_guided(editor))
        return;
    pt_form_add(
        form, (PtItem){PT_ITEM_TEXT, pt_form_printf(form, "%s.", _(options->algorithm->summary))});
    if (run && !pt_run_get_algorithm(run)->is_played)
        add_verdict(form, run,
                    pt_editor_get_display(editor)->appearance.labels == PT_LABELS_SIMPLE);
}

const PtFormClass pt_algorithm_form = {"algorithm-summary", searches, describe,
                                       CHANGES | PT_CHANGED_APPEARANCE};
