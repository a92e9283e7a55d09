#include "core/explain/explain.h"

#include "core/base/number.h"
#include "core/explain/platformer-words.h"
#include "core/search/algorithm.h"

static char *explain_dead_end(const PtRun *run, const char *cause)
{
    const PtWorld *world = pt_run_get_world(run);
    if (run->has_shortfall) {
        g_autofree char *why = pt_explain_shortfall(&run->shortfall, pt_world_as_platformer(world));
        return g_strdup_printf(_("No path: %s. %s"), cause, why);
    }
    if (run->nearest == PT_NO_PLACE)
        return g_strdup_printf(_("No path: %s."), cause);
    g_autofree char *nearest = pt_world_name_place(world, run->nearest);
    return g_strdup_printf(_("No path: %s. The nearest %s that can be reached is %s."), cause,
                           _(world->klass->noun), nearest);
}

#define MOST_PLACES_OF_A_CYCLE 12

static char *explain_success(const PtRun *run)
{
    const guint n_moves = run->result.path->len - 1;
    GString *text = g_string_new(NULL);
    const PtWords moves = pt_run_get_algorithm(run)->link == PT_LINK_SIGHT
                              ? PT_COUNTED("%s straight line", "%s straight lines", n_moves)
                              : PT_COUNTED("%s move", "%s moves", n_moves);
    g_string_printf(text, _("Found a path of %s that costs %s%s."), moves.text,
                    pt_number_brief(run->result.cost).text,
                    pt_world_has(pt_run_get_world(run), PT_WORLD_TIMED) ? " s" : "");
    if (pt_run_count_expanded(run) != run->result.expanded)
        g_string_append_printf(text, _(" It expanded %s, not counting the goal."),
                               pt_number_grouped(pt_run_count_expanded(run)).text);
    if (run->problem->inherited)
        g_string_append_printf(
            text,
            P_(" The repair took %s step.", " The repair took %s steps.", run->result.expanded),
            pt_number_grouped(run->result.expanded).text);
    return g_string_free(text, FALSE);
}

static char *explain_cycle(const PtRun *run)
{
    const GArray *path = run->result.path;
    const PtWaypoint *way = (const PtWaypoint *)path->data;
    g_autofree char *cycle = pt_explain_path(run, " → ", PT_PATH_PLACES, MOST_PLACES_OF_A_CYCLE);
    return g_strdup_printf(_("No path is the cheapest: the cycle %s costs %s, so going round it "
                             "again is always cheaper.%s"),
                           cycle, pt_number_brief(run->result.cost).text,
                           path->len == 3 && way[1].edge / 2 == way[2].edge / 2
                               ? _(" A two-way edge with a negative cost is such a cycle.")
                               : "");
}

static const char *explain_budget(const PtSearchOptions *options)
{
    if (options->max_steps > 0)
        return "";
    return options->tree_search ? _(" A tree search keeps no visited set, so it can reach the same "
                                    "places without end.")
                                : _(" This search starts again for every new bound, and there are "
                                    "too many of them.");
}

char *pt_explain_outcome(const PtRun *run)
{
    const PtResult *result = &run->result;
    const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
    const gboolean several = run->problem->goals->len > 1;
    if (algorithm->is_played && result->outcome != PT_OUTCOME_FOUND && run->problem->goals->len > 0)
        return g_strdup(_("The trace ends without a path from the start to the goal."));
    switch (result->outcome) {
    case PT_OUTCOME_FOUND:
        return explain_success(run);
    case PT_OUTCOME_NO_PATH:
        if (pt_world_get_support(pt_run_get_world(run), run->problem->start) != PT_SUPPORT_FIRM)
            return g_strdup(_("No path: there is no ground below the start."));
        return explain_dead_end(run, several ? _("every goal is cut off from the start")
                                             : _("the goal is cut off from the start"));
    case PT_OUTCOME_START_BLOCKED:
        return explain_dead_end(run,
                                pt_world_is_blocked(run->problem->space->world, run->problem->start)
                                    ? _("the start is blocked")
                                    : _("there is no room for the agent at the start"));
    case PT_OUTCOME_GOAL_BLOCKED:
        if (!pt_world_is_blocked(run->problem->space->world,
                                 g_array_index(run->problem->goals, PtPlace, 0)))
            return explain_dead_end(run, _("there is no room for the agent at the goal"));
        return explain_dead_end(run,
                                several ? _("every goal is blocked") : _("the goal is blocked"));
    case PT_OUTCOME_STEP_LIMIT: {
        const char *aim = _("settling on a path");
        if (algorithm->floods)
            aim = _("the flood was complete");
        else if (run->problem->goals->len == 0)
            aim = _("every distance was known");
        else if (algorithm->origin == PT_FROM_START)
            aim = _("reaching the goal");
        return g_strdup_printf(
            P_("Stopped at the limit of %s step, before %s.%s",
               "Stopped at the limit of %s steps, before %s.%s", result->expanded),
            pt_number_grouped(result->expanded).text, aim, explain_budget(&run->problem->options));
    }
    case PT_OUTCOME_MEMORY_LIMIT:
        return g_strdup_printf(_("Stopped after %s steps: the search outgrew its memory budget."),
                               pt_number_grouped(result->expanded).text);
    case PT_OUTCOME_COMPLETE:
        return g_strdup(_("There is no goal, so it went on to everything that can be reached."));
    case PT_OUTCOME_PRUNED:
        return g_strdup(_("No path was found: the nodes that were kept all came to dead ends. A "
                          "wider beam may find one."));
    case PT_OUTCOME_NEGATIVE_CYCLE:
        return explain_cycle(run);
    case PT_OUTCOME_RUNNING:
        break;
    }
    g_assert_not_reached();
}

char *pt_explain_estimate(const PtProblem *problem)
{
    if (problem->by_keys)
        return g_strdup(_("the true cost by way of the keys"));
    const PtEstimate *estimate = &problem->estimate;
    const char *title = _(pt_heuristic_names[estimate->heuristic].title);
    if (fabs(estimate->factor - 1) < 1e-6)
        return g_strdup(title);
    return g_strdup_printf("%s × %s", pt_number_brief(estimate->factor).text, title);
}

char *pt_explain_estimate_plainly(const PtProblem *problem)
{
    if (problem->by_keys)
        return pt_explain_estimate(problem);
    const char *title = _(pt_heuristic_names[problem->estimate.heuristic].title);
    return fabs(problem->estimate.factor - 1) < 1e-6
               ? g_strdup(title)
               : g_strdup_printf(_("%s distance scaled to the costs"), title);
}

static void append_escaped(GString *text, const char *before, const char *plain)
{
    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append_printf(text, "%s%s", before, escaped);
}

static void append_label(GString *text, const PtRun *run, const PtLabel *label)
{
    const PtScores scores = pt_run_get_scores(run, label);
    if (label->outdated) {
        g_string_append_printf(text, _(" · its old g of <b>%s</b> no longer holds"),
                               pt_number_brief(scores.g).text);
        return;
    }
    g_string_append_printf(text, " · %s · g <b>%s</b>",
                           label->status == PT_VISITED ? _("visited") : _("on the frontier"),
                           pt_number_brief(scores.g).text);
    if (run->problem->options.algorithm->uses & PT_USES_HEURISTIC)
        g_string_append_printf(text, " · h <b>%s</b>", pt_number_brief(scores.h).text);
    if (pt_algorithm_has_f(pt_run_get_algorithm(run)))
        g_string_append_printf(text, " · f <b>%s</b>", pt_number_brief(scores.f).text);
    if (label->parent != PT_NO_STATE) {
        g_autofree char *parent =
            pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, label->parent));
        append_escaped(text, label->side == PT_SIDE_FORWARD ? _(" · from ") : _(" · on to "),
                       parent);
    }
}

char *pt_explain_place(const PtWorld *world, PtPlace place, const PtRun *run,
                       const PtCursor *cursor)
{
    g_autofree char *name = pt_world_name_place(world, place);
    g_autofree char *nature = pt_world_describe_place(world, place);
    GString *text = g_string_new(NULL);
    append_escaped(text, "<b>", name);
    append_escaped(text, *nature ? "</b> " : "</b>", nature);
    if (run && !pt_world_is_blocked(world, place)) {
        const PtLabel label = pt_cursor_get_place(cursor, place);
        const PtCost kept = pt_run_get_inherited(run, place);
        if (label.status == PT_UNSEEN && kept != PT_COST_INFINITE)
            g_string_append_printf(text, _(" · kept from before · g <b>%s</b>"),
                                   pt_number_brief((double)kept / run->problem->space->scale).text);
        else if (label.status == PT_UNSEEN)
            g_string_append(text, _(" · not reached"));
        else
            append_label(text, run, &label);
    }
    return g_string_free(text, FALSE);
}

char *pt_explain_keys(const PtSpace *space, PtKeys keys)
{
    GString *text = g_string_new(_("the "));
    guint count = 0;
    for (guint bit = 0; bit < space->n_keys; bit++) {
        if (!((keys >> bit) & 1))
            continue;
        const gboolean last = keys >> (bit + 1) == 0;
        const char *separator = ", ";
        if (count++ == 0)
            separator = "";
        else if (last)
            separator = _(" and ");
        g_string_append_printf(text, "%s%s", separator, space->key_names[bit]);
    }
    g_string_append_printf(text, P_(" key", " keys", count));
    return g_string_free(text, FALSE);
}

char *pt_explain_actions(const PtRun *run)
{
    const GArray *path = run->result.path;
    GString *text = g_string_new(NULL);
    for (guint i = 1, count = 1; i < path->len; i++, count++) {
        const PtAction action = g_array_index(path, PtWaypoint, i).action;
        if (i + 1 < path->len && g_array_index(path, PtWaypoint, i + 1).action == action)
            continue;
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "",
                               _(pt_action_names[action].title));
        if (count > 1 && action != PT_ACTION_WALK)
            g_string_append_printf(text, "\u00a0×\u00a0%u", count);
        count = 0;
    }
    return g_string_free(text, FALSE);
}

char *pt_explain_path(const PtRun *run, const char *separator, PtPathDetail detail, guint most)
{
    const GArray *path = run->result.path;
    GString *text = g_string_new(NULL);
    for (guint i = 0, count = 0; i < path->len && count <= most; i++) {
        const PtWaypoint *waypoint = &g_array_index(path, PtWaypoint, i);
        const gboolean walked = waypoint->action == PT_ACTION_WALK;
        if (detail == PT_PATH_ACTIONS_ONLY && walked && i > 0 && i + 1 < path->len)
            continue;
        g_autofree char *name = pt_world_name_place(pt_run_get_world(run), waypoint->place);
        g_string_append_printf(text, "%s%s", i > 0 ? separator : "", count++ < most ? name : "…");
        if (detail != PT_PATH_PLACES && !walked && count <= most)
            g_string_append_printf(text, " [%s]", _(pt_action_names[waypoint->action].title));
    }
    return g_string_free(text, FALSE);
}
