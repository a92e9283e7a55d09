#include "ui/scene/legend.h"
#include "core/agents/policy.h"
#include "ui/scene/painter.h"

#include "ui/scene/crowd/poses.h"
#include "ui/scene/overlay.h"

#define MOST_TERRAINS 10

typedef struct {
    GArray *entries;
    const PtPalette *palette;
} Key;

static void add(const Key *key, PtSwatch swatch, const char *text)
{
    swatch.palette = key->palette;
    const PtLegendEntry entry = {swatch, g_strdup(text)};
    g_array_append_val(key->entries, entry);
}

static void add_fill(const Key *key, PtColour colour, const char *text)
{
    add(key, (PtSwatch){.look = {colour}}, text);
}

static void add_scale(const Key *key, const PtRun *run, PtShading shading)
{
    const PtScale scale = run ? pt_scale_measure(run, shading) : (PtScale){0};
    g_autofree char *text =
        g_strdup_printf(_("%s: %s to %s"), pt_shading_names[shading].name,
                        run ? pt_number_rounded(scale.low, scale.high < 100).text : _("low"),
                        run ? pt_number_rounded(scale.high, scale.high < 100).text : _("high"));
    add(key, (PtSwatch){PT_SWATCH_SCALE}, text);
}

static void add_searches(const Key *key, const PtLegendSubject *subject)
{
    const PtPalette *palette = key->palette;
    const PtColour visited = pt_colour_mix(palette->visited_first, palette->visited_last, 170);
    PtShading shading = PT_SHADING_ORDER;
    gboolean two_sided = FALSE;
    gboolean iterates = FALSE;
    gboolean repairs = FALSE;
    const PtComparisonSetup *compared = &subject->evaluation->compared;
    for (guint i = 0; i < compared->length; i++) {
        const PtAlgorithm *algorithm = compared->options[i].algorithm;
        if (shading == PT_SHADING_ORDER)
            shading = pt_shading_resolve(subject->appearance->shading, algorithm);
        two_sided |= algorithm->origin == PT_FROM_BOTH;
        iterates |= algorithm->bound != PT_BOUND_NONE;
        repairs |= algorithm->repairs;
    }
    add(key, (PtSwatch){PT_SWATCH_RINGED, .look = {palette->frontier, palette->frontier_ring}},
        _("Frontier"));
    if (shading == PT_SHADING_ORDER)
        add_fill(key, visited, _("Visited"));
    else
        add_scale(key, compared->length == 1 ? pt_evaluation_get_run(subject->evaluation, 0) : NULL,
                  shading);
    if (two_sided && shading == PT_SHADING_ORDER)
        add_fill(key, palette->far_last, _("From the goal"));
    if (iterates || repairs)
        add_fill(key, palette->kept, repairs ? _("Known before") : _("Earlier rounds"));
    if (subject->appearance->labels != PT_LABELS_SIMPLE)
        add(key, (PtSwatch){PT_SWATCH_RINGED, .look = {visited, palette->path}}, _("Current"));
    add(key, (PtSwatch){PT_SWATCH_PATH, .look = {palette->path_core, palette->path}}, _("Path"));
    if (pt_labels_have_parents(subject->appearance->labels) &&
        !pt_world_has(subject->world, PT_WORLD_BAKED))
        add(key,
            (PtSwatch){pt_world_has(subject->world, PT_WORLD_CELLS) ? PT_SWATCH_ARROW
                                                                    : PT_SWATCH_KNOB},
            _("To its parent"));
}

/* What the panes write on their places, taken together. */
typedef struct {
    gboolean has_g, has_h, has_f; /* g alone, some estimate, and a sum */
    gboolean from_start, from_goal;
    double weight; /* of h in the sums; NAN if they differ */
} Numbers;

static void add_numbers(Numbers *numbers, const PtLegendSubject *subject, const PtProblem *problem)
{
    const PtAlgorithm *algorithm = problem->options.algorithm;
    const gboolean wants_g = subject->appearance->labels == PT_LABELS_G;
    if (algorithm->floods && !wants_g && pt_world_has(subject->world, PT_WORLD_CELLS))
        return;
    const gboolean estimates =
        !wants_g && (pt_world_has(subject->world, PT_WORLD_NETWORK)
                         ? problem->estimate.heuristic != PT_HEURISTIC_ZERO
                         : (algorithm->uses & PT_USES_HEURISTIC) && !algorithm->repairs);
    if (estimates && pt_algorithm_has_f(algorithm)) {
        const double weight = problem->options.weight;
        numbers->weight = numbers->has_f && numbers->weight != weight ? NAN : weight;
        numbers->has_f = TRUE;
    }
    numbers->has_h |= estimates;
    numbers->has_g |= !estimates;
    numbers->from_start |= algorithm->origin != PT_FROM_GOALS;
    numbers->from_goal |= algorithm->origin != PT_FROM_START;
}

static const char *name_g(const Numbers *numbers)
{
    if (!numbers->from_goal)
        return _("cost so far");
    return numbers->from_start ? _("cost from the end where its search began")
                               : _("cost to the goal");
}

static char *describe_sum(const Numbers *numbers, const PtLegendSubject *subject, gboolean is_brief)
{
    g_autofree char *times =
        numbers->weight == 1
            ? g_strdup("")
            : g_strconcat(isnan(numbers->weight) ? _("weight")
                                                 : pt_number_brief(numbers->weight).text,
                          " × ", NULL);
    const char *g = name_g(numbers);
    if (is_brief || pt_world_has(subject->world, PT_WORLD_NETWORK))
        return g_strdup_printf(
            _("<b>g</b> %s + %s<b>h</b> estimate of the rest\u00a0=\u00a0<b>f</b>"), g, times);
    if (pt_world_has(subject->world, PT_WORLD_CELLS) && subject->zoom >= PT_ZOOM_FOR_ALL_NUMBERS)
        return g_strdup_printf(_("<b>g</b> %s (top left)  +  %s<b>h</b> estimate of the rest (top "
                                 "right)  =  <b>f</b> (middle)"),
                               g, times);
    return g_strdup_printf(
        numbers->has_g
            ? _("<b>g</b> %s  ·  with an estimate <b>h</b> of the rest, each number is <b>f</b> = "
                "g + %sh")
            : _("Each number is <b>f</b> = <b>g</b> %s + %s<b>h</b> estimate of the rest"),
        g, times);
}

static char *describe_numbers(const PtLegendSubject *subject, gboolean is_brief)
{
    const PtEvaluation *evaluation = subject->evaluation;
    const PtLabels labels = subject->appearance->labels;
    const gboolean on_graph = pt_world_has(subject->world, PT_WORLD_NETWORK);
    if (subject->audits || pt_appearance_overlays(subject->appearance, evaluation->view) ||
        !(pt_labels_have_numbers(labels) || (on_graph && labels == PT_LABELS_SIMPLE)))
        return NULL;

    Numbers numbers = {0};
    for (guint i = 0; i < evaluation->compared.length; i++) {
        const PtRun *run = pt_evaluation_get_run(evaluation, i);
        if (run)
            add_numbers(&numbers, subject, run->problem);
    }
    if (!numbers.has_g && !numbers.has_h)
        return NULL;
    if (pt_world_has(subject->world, PT_WORLD_CELLS) && subject->zoom < PT_ZOOM_FOR_ONE_NUMBER)
        return is_brief ? NULL : g_strdup(_("Zoom in to see the numbers"));
    if (numbers.has_f)
        return describe_sum(&numbers, subject, is_brief);
    if (!numbers.has_g)
        return g_strdup(_("Each number is <b>h</b>, an estimate of the cost to the goal"));
    return g_strdup_printf(numbers.has_h
                               ? _("<b>g</b> %s  ·  <b>h</b> estimate of the cost to the goal")
                               : _("Each number is <b>g</b>, the %s"),
                           name_g(&numbers));
}

char *pt_describe_numbers(const PtLegendSubject *subject)
{
    return describe_numbers(subject, FALSE);
}

static void add_overlay(const Key *key, guint n_panes)
{
    for (guint pane = 0; pane < n_panes; pane++) {
        g_autofree char *text = g_strdup_printf(_("Only %u"), pane + 1);
        add_fill(key, pt_overlay_get_colour(key->palette, 1U << pane), text);
    }
    add_fill(key, pt_overlay_get_colour(key->palette, 3), n_panes > 2 ? _("Several") : _("Both"));
}

static void add_crowd(const Key *key, const PtCrowdResults *results, gboolean with_heat)
{
    gboolean detours = FALSE;
    gboolean deadlocks = FALSE;
    gboolean collisions = FALSE;
    for (guint i = 0; i < results->length; i++) {
        const PtPolicy *policy = results->policies[i];
        detours |= policy && policy->blocks && !policy->searches;
        deadlocks |= policy && policy->blocks;
        collisions |= !policy || !(policy->blocks || policy->solve);
    }
    static const PtMood moods[] = {PT_MOOD_BLOCKED, PT_MOOD_LOST};
    for (gsize i = 0; results->length == 1 && i < G_N_ELEMENTS(moods); i++)
        add(key, (PtSwatch){PT_SWATCH_AGENT, .look = {pt_agent_colours[0]}, .index = moods[i]},
            _(pt_mood_names[moods[i]].title));
    if (detours)
        add(key, (PtSwatch){PT_SWATCH_SHORTCUT}, _("Stale detour"));
    if (deadlocks)
        add(key, (PtSwatch){PT_SWATCH_DEADLOCK}, _("Deadlock"));
    if (collisions)
        add(key, (PtSwatch){PT_SWATCH_COLLISION}, _("Collision"));
    if (with_heat)
        add(key, (PtSwatch){PT_SWATCH_HEAT}, _("Congestion"));
}

static char *describe_survey(const PtSurvey *survey)
{
    switch (survey->kind) {
    case PT_SURVEY_DISTANCE:
        return g_strdup_printf(_("0 to %u moves"), survey->most);
    case PT_SURVEY_CLEARANCE:
        return g_strdup_printf(_("1 to %u from a wall"), survey->most + 1);
    case PT_SURVEY_REGIONS:
        return g_strdup_printf(P_("%u region", "%u regions", survey->most), survey->most);
    case PT_SURVEY_TRAFFIC:
        return g_strdup(_("Quiet to busy"));
    case PT_SURVEY_REACH:
        break;
    }
    return g_strdup(_("Within reach"));
}

/* `diagnosis` is NULL while it is awaited. */
static void add_diagnosis(const Key *key, const PtDiagnosis *diagnosis)
{
    const PtPalette *palette = key->palette;
    if (diagnosis && diagnosis->states) {
        for (PtMapState state = 0; state < PT_N_MAP_STATES; state++)
            add_fill(key, pt_findings_get_state_colour(palette, state),
                     _(pt_map_state_names[state].title));
        return;
    }
    const PtSurvey *survey = diagnosis ? &diagnosis->survey : &(PtSurvey){0};
    g_autofree char *text = describe_survey(survey);
    if (pt_survey_is_scale(survey->kind))
        add(key, (PtSwatch){PT_SWATCH_SCALE}, text);
    else
        add_fill(key, pt_findings_get_level_colour(palette, survey->kind, 1), text);
    add_fill(key, pt_findings_get_rule_colour(palette, PT_RULE_UNREACHABLE), _("Error"));
    add_fill(key, pt_findings_get_rule_colour(palette, PT_RULE_SEALED_REGION), _("Warning"));
    add_fill(key, pt_findings_get_rule_colour(palette, PT_RULE_CHOKE_POINT), _("Choke point"));
}

static void clear_entry(gpointer entry)
{
    g_free(((PtLegendEntry *)entry)->text);
}

GArray *pt_list_legend(const PtLegendSubject *subject)
{
    const Key key = {pt_array_new(PtLegendEntry), subject->palette};
    const PtEvaluation *evaluation = subject->evaluation;
    g_array_set_clear_func(key.entries, clear_entry);
    if (pt_appearance_overlays(subject->appearance, evaluation->view))
        add_overlay(&key, evaluation->n_panes);
    else if (evaluation->results)
        add_crowd(&key, evaluation->results, (subject->appearance->layers & PT_SHOW_HEAT) != 0);
    else if (evaluation->view == PT_VIEW_DIAGNOSE)
        add_diagnosis(&key, evaluation->diagnosis);
    else if (evaluation->compared.length > 0)
        add_searches(&key, subject);
    if (subject->audits) {
        add(&key, (PtSwatch){PT_SWATCH_RINGED, .look = {key.palette->floor, key.palette->alarm}},
            _("Overestimate"));
        add(&key, (PtSwatch){PT_SWATCH_SHORTCUT}, _("Inconsistent"));
    }
    static const PtMotionKind links[] = {PT_MOTION_JUMP, PT_MOTION_FALL, PT_MOTION_DROP};
    for (gsize i = 0; pt_world_has(subject->world, PT_WORLD_BAKED) && i < G_N_ELEMENTS(links); i++)
        add(&key, (PtSwatch){PT_SWATCH_LINK, .index = links[i]},
            _(pt_motion_names[links[i]].title));
    const PtCells cells = pt_world_get_cells(subject->world);
    for (guint i = PT_TERRAIN_WALL; cells.legend && i < MIN(cells.legend->length, MOST_TERRAINS);
         i++) {
        if (subject->only_used &&
            !memchr(cells.terrains, (int)i, pt_world_count_places(subject->world)))
            continue;
        const PtTerrain *terrain = &cells.legend->terrains[i];
        if (pt_terrain_has_sides(terrain) || terrain->outside)
            continue;
        g_autofree char *name = pt_terrain_get_title(terrain);
        const gboolean has_cost =
            pt_terrain_is_open(terrain) && terrain->cost != 1 && evaluation->compared.length > 0;
        g_autofree char *title =
            has_cost ? g_strdup_printf(_("%s, cost %s"), name, pt_number_brief(terrain->cost).text)
                     : g_strdup(name);
        add(&key, (PtSwatch){.look = pt_terrain_get_look(cells.legend, i, key.palette)}, title);
    }
    g_autofree char *numbers =
        subject->with_numbers ? pt_strip_taken(describe_numbers(subject, TRUE)) : NULL;
    if (numbers)
        add(&key, (PtSwatch){PT_SWATCH_NONE}, numbers);
    return key.entries;
}
