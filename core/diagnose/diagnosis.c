/* Runs the rules, and turns what they report into a short list. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"
#include "core/world/grid-space.h"
#include "core/world/room.h"

/* Findings of one rule that are listed singly, and agents whose trouble is explained. */
#define MOST_LISTED 8

/* Places that checking agents one by one may visit in all. */
#define AGENTS_BUDGET 2000000000

const PtName pt_severity_names[] = {
    [PT_SEVERITY_ERROR] = {"error", N_("Error")},
    [PT_SEVERITY_WARNING] = {"warning", N_("Warning")},
    [PT_SEVERITY_INFO] = {"info", N_("Note")},
    {NULL, NULL},
};

static const struct {
    void (*check)(const PtTrip *trip);
    gboolean for_agents;
} rules[] = {
    {pt_check_endpoints, TRUE},       {pt_check_unreachable, TRUE},    {pt_check_locks, TRUE},
    {pt_check_width, FALSE},          {pt_check_diagonal_gaps, FALSE}, {pt_check_traps, FALSE},
    {pt_check_sealed_regions, FALSE}, {pt_check_choke_points, FALSE},
};

PtSeverity pt_rule_get_severity(PtRule rule)
{
    return rule <= PT_RULE_EXPECTATION  ? PT_SEVERITY_ERROR
           : rule < PT_RULE_CHOKE_POINT ? PT_SEVERITY_WARNING
                                        : PT_SEVERITY_INFO;
}

static void free_finding(gpointer data)
{
    PtFinding *finding = data;
    g_free(finding->headline);
    g_free(finding->cause);
    g_array_unref(finding->places);
    g_array_unref(finding->anchors);
    pt_fix_clear(&finding->fix);
    g_free(finding);
}

static void take_survey(const PtTrip *trip, PtSurveyKind kind)
{
    if (!trip->sized || (kind != PT_SURVEY_REACH && kind != PT_SURVEY_DISTANCE)) {
        trip->diagnosis->survey = pt_survey_take(trip->space, kind, trip->start, &trip->reach);
        return;
    }
    const PtPlace start = pt_space_find_room(trip->sized, trip->start);
    g_auto(PtReach) reach = pt_reach_explore(trip->sized, pt_walk_from(start));
    trip->diagnosis->survey = pt_survey_take(trip->sized, kind, start, &reach);
}

/* Returns whether it arrives. The first trip is the one that every rule looks at. */
static gboolean check_trip(PtTrip trip, gboolean is_first, PtSurveyKind survey)
{
    g_autoptr(GArray) start = pt_places_new_one(trip.start);
    g_auto(PtReach) reach = pt_reach_explore(trip.space, pt_walk_from(trip.start));
    g_autofree guint8 *unlocked =
        trip.space->n_keys > 0 ? pt_flood_from(trip.space, PT_FORWARD, PT_ALL_KEYS, start) : NULL;
    trip.reach = reach;
    trip.unlocked = unlocked ? unlocked : reach.places;
    trip.arrives = pt_places_meet(trip.goals, reach.places);
    if (reach.partial) {
        pt_report(&trip, PT_RULE_UNREACHABLE, g_steal_pointer(&start),
                  g_strdup(_("The routes cannot be checked.")),
                  g_strdup(_("One-way moves let the keys be picked up in too many combinations.")));
        return FALSE;
    }
    g_auto(PtResult) cheapest =
        is_first && trip.arrives
            ? pt_find_cheapest(trip.space->world, trip.start, trip.goals, trip.cancellable)
            : (PtResult){0};
    trip.route = cheapest.outcome == PT_OUTCOME_FOUND ? cheapest.path : NULL;
    if (trip.route)
        trip.diagnosis->cost = cheapest.cost;
    if (is_first && trip.arrives && !trip.route)
        pt_report_note(&trip, _("The search for a route reached its limit, so choke points and "
                                "widths were not checked."));
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        const gboolean applies = is_first || (rules[i].for_agents && !trip.arrives) ||
                                 (rules[i].check == pt_check_width && trip.sized);
        if (applies && !g_cancellable_is_cancelled(trip.cancellable) &&
            (i == 0 || !pt_world_is_blocked(trip.space->world, trip.start)))
            rules[i].check(&trip);
    }
    if (is_first)
        take_survey(&trip, survey);
    return trip.arrives;
}

/* By place, a number that it shares with those that it reaches without a key; or 0. NULL where
 * moves are one-way. */
static guint32 *number_regions(const PtSpace *space)
{
    const PtGrid *grid = pt_space_as_grid(space) ? pt_space_as_grid(space)->grid : NULL;
    if (!pt_space_is_two_way(space, 0))
        return NULL;
    guint32 *numbers = g_new0(guint32, space->n_places);
    g_autofree guint8 *seen = g_malloc0(space->n_places);
    g_autoptr(GArray) region = pt_places_new();
    for (PtPlace place = 0; place < space->n_places; place++) {
        if (seen[place] || pt_space_is_shut(space, place) ||
            (grid && pt_grid_get_terrain(grid, place)->lock))
            continue;
        pt_flood(space, PT_FORWARD, 0, g_array_append_val(g_array_set_size(region, 0), place),
                 seen);
        for (guint i = 0; i < region->len; i++)
            numbers[pt_places_get(region, i)] = place + 1;
    }
    return numbers;
}

/* Returns whether any has a goal. */
static gboolean check_agents(PtTrip trip, gboolean is_first, PtSurveyKind survey)
{
    const PtDocument *document = trip.diagnosis->document;
    const GArray *members = document->crowd->members;
    const PtSpace *moving = trip.sized ? trip.sized : trip.space;
    g_autofree guint32 *regions = members->len > 0 ? number_regions(moving) : NULL;
    gboolean any = FALSE;
    guint n_failed = 0;
    guint64 work = 0;
    for (guint i = 0; i < members->len && !g_cancellable_is_cancelled(trip.cancellable); i++) {
        const PtMember *member = pt_crowd_member(document->crowd, i);
        trip.chases = member->aim == PT_AIM_TARGET;
        const PtPlace aim = trip.chases ? document->crowd->target : member->goal;
        g_autoptr(GArray) own = pt_places_new_one(aim);
        g_autofree char *name =
            member->name ? g_strdup(member->name) : g_strdup_printf(_("Agent %u"), i + 1);
        trip.agent = name;
        trip.start = member->start;
        trip.goals = aim != PT_NO_PLACE ? own : document->goals;
        const gboolean has_goal =
            aim != PT_NO_PLACE || (member->aim == PT_AIM_SHARED_GOAL && trip.goals->len > 0);
        any |= has_goal;
        if (!has_goal || (member->start == document->start && aim == PT_NO_PLACE) ||
            (!is_first && regions && regions[pt_space_find_room(moving, trip.start)] > 0 &&
             regions[pt_space_find_room(moving, trip.start)] ==
                 regions[pt_space_find_room(moving, pt_places_get(trip.goals, 0))]))
            continue;
        work += trip.space->n_places;
        if (n_failed == MOST_LISTED || work > AGENTS_BUDGET) {
            pt_report(&trip, PT_RULE_EXPECTATION, pt_places_new(),
                      g_strdup_printf(_("The agents from %s on were not checked."), name),
                      g_strdup(n_failed == MOST_LISTED ? _("Too many before them fail.")
                                                       : _("With locks or one-way moves, there are "
                                                           "too many for a map this large.")));
            break;
        }
        n_failed += !check_trip(trip, is_first, survey);
        is_first = FALSE;
    }
    return any;
}

/* By place, a bit for each rule that is dismissed there. */
static guint16 *map_dismissals(const PtDocument *document, guint *everywhere)
{
    guint16 *dismissed = g_new0(guint16, pt_world_count_places(document->world) + 1);
    for (guint i = 0; i < document->checks.dismissals->len; i++) {
        const PtDismissal *each = &g_array_index(document->checks.dismissals, PtDismissal, i);
        const PtPlace place =
            each->at ? pt_world_parse_place(document->world, each->at, NULL) : PT_NO_PLACE;
        if (place != PT_NO_PLACE)
            dismissed[place] |= (guint16)(1U << each->rule);
        *everywhere |= each->at ? 0 : 1U << each->rule;
    }
    return dismissed;
}

static int compare_findings(gconstpointer a, gconstpointer b)
{
    const PtFinding *first = *(const PtFinding *const *)a;
    const PtFinding *second = *(const PtFinding *const *)b;
    if (first->rule != second->rule)
        return (int)first->rule - (int)second->rule;
    return pt_rule_get_severity(first->rule) == PT_SEVERITY_ERROR
               ? 0
               : (first->places->len < second->places->len) -
                     (first->places->len > second->places->len);
}

static void fold(PtFinding *rest, const PtFinding *finding)
{
    g_array_append_vals(rest->places, finding->places->data, finding->places->len);
    g_array_append_vals(rest->anchors, finding->anchors->data, finding->anchors->len);
}

static void describe_folded(PtFinding *rest, const PtWorld *world)
{
    g_autofree char *kind = g_ascii_strdown(_(pt_rule_names[rest->rule].title), -1);
    g_autofree char *size = pt_count_places(world, rest->places->len);
    g_autofree char *where = pt_list_places(world, rest->anchors);
    g_free(rest->headline);
    g_free(rest->cause);
    rest->headline =
        g_strdup_printf(_("%s more %ss."), pt_number_grouped(rest->anchors->len).text, kind);
    rest->cause = g_strdup_printf(_("They have %s in all, and are at %s."), size, where);
}

static void rank(PtDiagnosis *self)
{
    guint everywhere = 0;
    g_autofree guint16 *dismissed = map_dismissals(self->document, &everywhere);
    g_autoptr(GPtrArray) all = g_steal_pointer(&self->findings);
    guint listed[PT_N_RULES] = {0};
    PtFinding *last = NULL;
    self->findings = g_ptr_array_new_with_free_func(free_finding);
    g_ptr_array_sort(all, compare_findings);
    for (guint i = 0; i < all->len; i++) {
        PtFinding *finding = g_ptr_array_index(all, i);
        guint silenced = everywhere;
        /* An error must not be silenced by the dismissal of another that shares a place. */
        const GArray *known_by = pt_rule_get_severity(finding->rule) == PT_SEVERITY_ERROR
                                     ? finding->anchors
                                     : finding->places;
        for (guint k = 0; k < known_by->len; k++)
            silenced |= dismissed[pt_places_get(known_by, k)];
        if (finding->rule != PT_RULE_EXPECTATION && (silenced & (1U << finding->rule))) {
            self->n_dismissed++;
            free_finding(finding);
            continue;
        }
        for (guint k = 0; k < finding->places->len; k++) {
            guint8 *mark = &self->marks[pt_places_get(finding->places, k)];
            *mark = *mark ? *mark : (guint8)(finding->rule + 1);
        }
        if (pt_rule_get_severity(finding->rule) != PT_SEVERITY_ERROR &&
            listed[finding->rule]++ > MOST_LISTED && last) {
            fold(last, finding);
            free_finding(finding);
        } else {
            g_ptr_array_add(self->findings, last = finding);
        }
    }
    for (guint i = 0; i < self->findings->len; i++) {
        PtFinding *finding = g_ptr_array_index(self->findings, i);
        if (finding->anchors->len > 1)
            describe_folded(finding, self->document->world);
    }
}

PtDiagnosis *pt_diagnose(const PtDocument *document, PtSurveyKind survey, GCancellable *cancellable)
{
    g_autoptr(PtWorld) small = pt_world_with_agent_size(document->world, 1);
    g_autoptr(PtSpace) space = pt_space_new(small, "", NULL);
    g_autoptr(PtSpace) sized =
        small != document->world ? pt_space_new(document->world, "", NULL) : NULL;
    g_autoptr(PtDiagnosis) self = g_new(PtDiagnosis, 1);
    *self = (PtDiagnosis){
        .document = pt_document_copy(document),
        .findings = g_ptr_array_new(), /* until they are ranked */
        .notes = g_ptr_array_new_with_free_func(g_free),
        .cost = NAN,
        .n_keys = space->n_keys,
        .gap = {PT_NO_PLACE, PT_NO_PLACE},
        .marks = g_malloc0(space->n_places + 1),
    };
    for (guint key = 0; key < space->n_keys; key++)
        self->key_names[key] = g_intern_string(space->key_names[key]);
    const PtTrip trip = {self,          space, cancellable, NULL, document->start, document->goals,
                         .sized = sized};
    if (document->start != PT_NO_PLACE)
        check_trip(trip, TRUE, survey);
    const gboolean has_other_questions =
        check_agents(trip, document->start == PT_NO_PLACE, survey) ||
        document->checks.expectations->len > 0;
    if ((document->start == PT_NO_PLACE || document->goals->len == 0) && !has_other_questions)
        pt_report_note(&trip, document->start == PT_NO_PLACE
                                  ? _("There is no start, so no route was checked.")
                                  : _("There is no goal, so no route was checked."));
    pt_check_expectations(&trip);
    rank(self);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

void pt_diagnosis_free(PtDiagnosis *diagnosis)
{
    pt_document_free(diagnosis->document);
    g_ptr_array_unref(diagnosis->findings);
    g_ptr_array_unref(diagnosis->notes);
    g_free(diagnosis->marks);
    g_free(diagnosis->survey.levels);
    g_free(diagnosis);
}

guint pt_diagnosis_count(const PtDiagnosis *diagnosis, PtSeverity severity)
{
    guint count = 0;
    for (guint i = 0; i < diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(diagnosis->findings, i);
        count += pt_rule_get_severity(finding->rule) == severity;
    }
    return count;
}

char *pt_diagnosis_summarise(const PtDiagnosis *diagnosis)
{
    GString *text = g_string_new(NULL);
    for (PtSeverity severity = PT_SEVERITY_ERROR; severity < PT_SEVERITY_INFO; severity++) {
        const guint count = pt_diagnosis_count(diagnosis, severity);
        if (count > 0)
            g_string_append_printf(text, "%s%u %s%s", text->len > 0 ? ", " : "", count,
                                   pt_severity_names[severity].name, pt_plural(count));
    }
    if (text->len == 0)
        g_string_append(text,
                        diagnosis->notes->len > 0 ? _("Not all checked") : _("Nothing wrong"));
    return g_string_free(text, FALSE);
}

PtCommand *pt_command_dismiss(const PtDocument *document, const PtFinding *finding)
{
    g_auto(PtChecks) checks = pt_checks_copy(&document->checks);
    for (guint i = 0; i < finding->anchors->len; i++) {
        const PtDismissal dismissal = {
            finding->rule,
            pt_checks_spell_place(document->world, pt_places_get(finding->anchors, i))};
        g_array_append_val(checks.dismissals, dismissal);
    }
    return pt_command_set_checks(document, &checks);
}
