/* Which forms each kind of page has, and where. The places are elements of ui/web/index.html. */

#include "app/web/web.h"

static void add_around_map(void)
{
    static const char *const panes[][3] = {
        {"title-1", "figures-1", "refusal-1"},
        {"title-2", "figures-2", "refusal-2"},
        {"title-3", "figures-3", "refusal-3"},
        {"title-4", "figures-4", "refusal-4"},
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(panes) == PT_MOST_PANES);
    for (guint pane = 0; pane < PT_MOST_PANES; pane++) {
        pt_slot_add(&pt_pane_title_form, panes[pane][0], pane);
        pt_slot_add(&pt_pane_figures_form, panes[pane][1], pane);
        pt_slot_add(&pt_refusal_form, panes[pane][2], pane);
    }
    pt_slot_add(&pt_notes_form, "over-map", 0);
    pt_slot_add(&pt_zoom_bar, "over-map", 0);
    pt_slot_add(&pt_activity_form, "over-map", 0);
    if (pt_web_has(PT_PAGE_COUNTERS)) {
        pt_slot_add(&pt_counters_form, "under-map", 0);
        pt_slot_add(&pt_verdict_bar, "under-map", 0);
    }
    if (pt_web_has(PT_PAGE_LEGEND))
        pt_slot_add(&pt_legend_form, "under-map", 0);
    pt_slot_add(&pt_timeline_form, "timeline", 0);
}

static void add_to_figure(void)
{
    pt_slot_add(&pt_figure_bar, "above-map", 0);
    pt_slot_add(&pt_caption_form, "words", 0);
    if (pt_web_has(PT_PAGE_FRONTIER))
        pt_slot_add(&pt_frontier_form, "panels", 0);
    if (pt_web_has(PT_PAGE_CODE))
        pt_slot_add(&pt_code_form, "panels", 0);
}

static void add_to_app(void)
{
    pt_slot_add(&pt_header_form, "header", 0);
    pt_slot_add(&pt_view_bar, "above-map", 0);
    pt_slot_add(&pt_tools_form, "tools", 0);
    pt_slot_add(&pt_tree_form, "drawer", 0);
    pt_slot_add(&pt_results_form, "drawer", 0);
    pt_slot_add(&pt_caption_form, "words", 0);
    pt_slot_add(&pt_lesson_form, "lesson", 0);
    for (const PtFormClass *const *form = pt_inspector_forms; *form; form++)
        pt_slot_add(*form, "panels", 0);
    if (pt_web.page.kind == PT_PAGE_FULL) {
        pt_slot_add(&pt_learn_form, "learn", 0);
        pt_slot_add(&pt_home_form, "home", 0);
    }
}

void pt_web_add_forms(void)
{
    if (pt_web_has(PT_PAGE_ALGORITHMS))
        pt_slot_add(&pt_algorithm_bar, "above-map", 0);
    add_around_map();
    if (pt_web.page.kind == PT_PAGE_FIGURE)
        add_to_figure();
    else
        add_to_app();
    pt_dialogs_add();
    pt_question_add_slot();
}
