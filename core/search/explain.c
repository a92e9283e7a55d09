#include "core/search/explain.h"

#include <math.h>

#include "core/base/number.h"
#include "core/search/algorithm.h"

static char *explain_dead_end(const PtRun *run, const char *cause)
{
    const PtWorld *world = pt_run_get_world(run);
    if (run->nearest == PT_NO_PLACE)
        return g_strdup_printf("No path: %s.", cause);
    g_autofree char *nearest = pt_world_name_place(world, run->nearest);
    return g_strdup_printf("No path: %s. The nearest %s that can be reached is %s.", cause,
                           world->klass->noun, nearest);
}

char *pt_explain_outcome(const PtRun *run)
{
    const PtResult *result = &run->result;
    const gboolean several = run->problem->goals->len > 1;
    switch (result->outcome) {
    case PT_OUTCOME_FOUND:
        return g_strdup_printf("Found a path of %s move%s that costs %s.",
                               pt_number_grouped(result->path->len - 1).text,
                               pt_plural(result->path->len - 1),
                               pt_number_brief(result->cost).text);
    case PT_OUTCOME_NO_PATH:
        return explain_dead_end(run, several ? "every goal is cut off from the start"
                                             : "the goal is cut off from the start");
    case PT_OUTCOME_START_BLOCKED:
        return explain_dead_end(run, "the start is blocked");
    case PT_OUTCOME_GOAL_BLOCKED:
        return explain_dead_end(run, several ? "every goal is blocked" : "the goal is blocked");
    case PT_OUTCOME_STEP_LIMIT:
        return g_strdup_printf("Stopped at the limit of %s step%s, before reaching the goal.",
                               pt_number_grouped(result->expanded).text,
                               pt_plural(result->expanded));
    case PT_OUTCOME_MEMORY_LIMIT:
        return g_strdup_printf("Stopped after %s steps: the search outgrew its memory budget.",
                               pt_number_grouped(result->expanded).text);
    case PT_OUTCOME_RUNNING:
        break;
    }
    g_assert_not_reached();
}

char *pt_explain_estimate(const PtProblem *problem)
{
    const PtEstimate *estimate = &problem->estimate;
    const char *title = pt_heuristic_names[estimate->heuristic].title;
    if (fabs(estimate->factor - 1) < 1e-6)
        return g_strdup(title);
    return g_strdup_printf("%s × %s", pt_number_brief(estimate->factor).text, title);
}

static void append_choice(GString *text, const PtRun *run, const PtCursor *cursor)
{
    const PtSearchOptions *options = &run->problem->options;
    const PtLabel taken = {.state = cursor->current,
                           .g = pt_trace_get(run->trace, cursor->first).g};
    const PtScores scores = pt_run_get_scores(run, &taken);
    const PtNumberText g = pt_number_brief(scores.g);
    if (!options->algorithm->uses_priority) {
        g_string_append(text, "it has waited longest.");
    } else if (!options->algorithm->uses_estimate) {
        g_string_append_printf(text, "it has the lowest cost so far, <b>g = %s</b>.", g.text);
    } else {
        g_string_append_printf(text, "it has the lowest <b>f = %s + ", g.text);
        if (options->weight != 1)
            g_string_append_printf(text, "%s × ", pt_number_brief(options->weight).text);
        const double shown = g_ascii_strtod(g.text, NULL) +
                             options->weight * g_ascii_strtod(pt_number_brief(scores.h).text, NULL);
        const gboolean adds_up =
            g_str_equal(pt_number_brief(shown).text, pt_number_brief(scores.f).text);
        g_string_append_printf(text, "%s %s %s</b>.", pt_number_brief(scores.h).text,
                               adds_up ? "=" : "≈", pt_number_brief(scores.f).text);
    }
}

static void append_effects(GString *text, const PtRun *run, const PtCursor *cursor)
{
    guint queued = 0;
    guint improved = 0;
    for (guint32 position = cursor->first; position < cursor->end; position++) {
        const PtEventKind kind = pt_record_get_kind(run->trace->records[position]);
        queued += kind == PT_EVENT_FRONTIER;
        improved += kind == PT_EVENT_IMPROVED;
    }
    if (pt_problem_is_goal(run->problem, pt_run_get_place(run, cursor->current)))
        g_string_append(text, " It is the goal.");
    else if (queued > 0 && improved > 0)
        g_string_append_printf(text, " Queued %u neighbour%s and found a cheaper way to %u.",
                               queued, pt_plural(queued), improved);
    else if (queued > 0)
        g_string_append_printf(text, " Queued %u neighbour%s.", queued, pt_plural(queued));
    else if (improved > 0)
        g_string_append_printf(text, " Found a cheaper way to %u neighbour%s.", improved,
                               pt_plural(improved));
    else
        g_string_append(text, " It has no new neighbours.");
}

static char *name_in_markup(const PtRun *run, PtPlace place)
{
    g_autofree char *name = pt_world_name_place(pt_run_get_world(run), place);
    return g_markup_printf_escaped("<b>%s</b>", name);
}

char *pt_explain_step(const PtRun *run, const PtCursor *cursor)
{
    if (cursor->current == PT_NO_STATE) {
        if (cursor->n_frontier == 0)
            return g_strdup("The search cannot begin.");
        g_autofree char *start = name_in_markup(run, run->problem->start);
        return g_strdup_printf("The frontier holds only the start, %s.", start);
    }
    g_autofree char *name = name_in_markup(run, pt_run_get_place(run, cursor->current));
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Took %s from the frontier: ", name);
    append_choice(text, run, cursor);
    append_effects(text, run, cursor);
    return g_string_free(text, FALSE);
}

static void append_escaped(GString *text, const char *before, const char *plain)
{
    g_autofree char *escaped = g_markup_escape_text(plain, -1);
    g_string_append_printf(text, "%s%s", before, escaped);
}

static void append_label(GString *text, const PtRun *run, const PtLabel *label)
{
    const PtScores scores = pt_run_get_scores(run, label);
    g_string_append_printf(text, " · %s · g <b>%s</b>",
                           label->status == PT_VISITED ? "visited" : "on the frontier",
                           pt_number_brief(scores.g).text);
    if (run->problem->options.algorithm->uses_estimate)
        g_string_append_printf(text, " · h <b>%s</b> · f <b>%s</b>", pt_number_brief(scores.h).text,
                               pt_number_brief(scores.f).text);
    if (label->parent != PT_NO_STATE) {
        g_autofree char *parent =
            pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, label->parent));
        append_escaped(text, " · from ", parent);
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
        if (label.status == PT_UNSEEN)
            g_string_append(text, " · not reached");
        else
            append_label(text, run, &label);
    }
    return g_string_free(text, FALSE);
}

char *pt_explain_keys(const PtSpace *space, PtKeys keys)
{
    GString *text = g_string_new("the ");
    guint count = 0;
    for (guint bit = 0; bit < space->n_keys; bit++) {
        if (!((keys >> bit) & 1))
            continue;
        const gboolean last = keys >> (bit + 1) == 0;
        g_string_append_printf(text, "%s%s",
                               count++ == 0 ? ""
                               : last       ? " and "
                                            : ", ",
                               space->key_names[bit]);
    }
    g_string_append_printf(text, " key%s", pt_plural(count));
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
            g_string_append_printf(text, " [%s]", pt_action_names[waypoint->action].title);
    }
    return g_string_free(text, FALSE);
}
