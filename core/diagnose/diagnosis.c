/* Runs the rules, for the document's own start and for each agent. */
#include "core/diagnose/tour.h"
#include "core/doc/marks.h"
#include "core/world/grid/grid-space.h"

/* Places that checking agents one by one may visit in all. */
#define AGENTS_BUDGET 2000000000

const PtName pt_severity_names[] = {
    [PT_SEVERITY_ERROR] = {"error", N_("Error")},
    [PT_SEVERITY_WARNING] = {"warning", N_("Warning")},
    [PT_SEVERITY_INFO] = {"info", N_("Note")},
    {NULL, NULL},
};

const PtName pt_map_state_names[] = {
    [PT_MAP_FAILS] = {"error", N_("Errors")},
    [PT_MAP_UNCHECKED] = {"unchecked", N_("Not all checked")},
    [PT_MAP_WARNS] = {"warning", N_("Warnings")},
    [PT_MAP_PASSES] = {"passed", N_("Nothing wrong")},
    {NULL},
};

static void check_exits(const PtTrip *first);

/* In order: a rule may read the marks that an earlier one has left. */
static const struct {
    void (*check)(const PtTrip *trip);
    gboolean for_agents;
    gboolean is_of_exits; /* a tour of a level's own exits checks it instead */
} rules[] = {
    {pt_check_endpoints, TRUE},
    {pt_check_unreachable, TRUE, TRUE},
    {pt_check_locks, TRUE, TRUE},
    {check_exits, FALSE, TRUE},
    {pt_check_width},
    {pt_check_diagonal_gaps},
    {pt_check_traps, FALSE, TRUE},
    {pt_check_sealed_regions},
    {pt_check_choke_points},
};

static gboolean is_left_to_tour(const PtTrip *trip, gsize rule)
{
    if (rules[rule].check == pt_check_sealed_regions)
        return trip->is_toured;
    /* Its start need not lead to its exit, if another entrance does. */
    const gboolean is_of_route =
        rules[rule].check == pt_check_width && !trip->arrives && !trip->is_only_route;
    return trip->has_exits_toured && !trip->agent && (rules[rule].is_of_exits || is_of_route);
}

PtSeverity pt_rule_get_severity(PtRule rule)
{
    switch (rule) {
    case PT_RULE_BLOCKED_ENDPOINT:
    case PT_RULE_UNREACHABLE:
    case PT_RULE_LOCKED_OUT:
    case PT_RULE_BROKEN_LINK:
    case PT_RULE_NO_WAY_OUT:
    case PT_RULE_EXPECTATION:
    case PT_RULE_TOO_NARROW:
        return PT_SEVERITY_ERROR;
    case PT_RULE_STRANDED_ENEMY:
    case PT_RULE_TIGHT_JUMP:
    case PT_RULE_CHOKE_POINT:
        return PT_SEVERITY_INFO;
    default:
        return PT_SEVERITY_WARNING;
    }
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

static gboolean can_set_out(const PtTrip *trip)
{
    return !pt_world_is_blocked(trip->space->world, trip->start) &&
           pt_world_get_support(trip->space->world, trip->start) == PT_SUPPORT_FIRM;
}

/* Returns whether the trip arrives. All rules run on the first trip and only some on the others. */
static gboolean check_trip(PtTrip trip, gboolean is_first, PtSurveyKind survey)
{
    g_autoptr(GArray) arrivals =
        pt_space_list_arrivals(trip.space, (const PtPlace *)trip.goals->data, trip.goals->len);
    trip.given_goals = trip.goals;
    trip.goals = arrivals;
    trip.start = pt_space_find_room(trip.space, trip.start);
    g_autoptr(GArray) start = pt_places_new_one(trip.start);
    g_auto(PtReach) reach = pt_reach_explore(trip.space, pt_walk_from(trip.start));
    g_autofree guint8 *unlocked =
        trip.space->n_keys > 0 ? pt_flood_from(trip.space, PT_FORWARD, PT_ALL_KEYS, start) : NULL;
    trip.reach = reach;
    trip.unlocked = unlocked ? unlocked : reach.places;
    trip.arrives = pt_places_meet(trip.goals, reach.places);
    if (reach.partial) {
        pt_report_too_many_keys(&trip);
        return FALSE;
    }
    g_auto(PtResult) cheapest =
        is_first && trip.arrives
            ? pt_find_cheapest(trip.space->world, trip.start, trip.goals, trip.cancel)
            : (PtResult){0};
    trip.route = cheapest.outcome == PT_OUTCOME_FOUND ? cheapest.path : NULL;
    if (trip.route)
        trip.diagnosis->cost = cheapest.cost;
    if (cheapest.outcome == PT_OUTCOME_NEGATIVE_CYCLE)
        pt_report_note(&trip, _("A negative cycle leaves no cheapest route, so choke points and "
                                "widths were not checked."));
    else if (is_first && trip.arrives && !trip.route)
        pt_report_note(&trip, _("The search for a route reached its limit, so choke points and "
                                "widths were not checked."));
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        const gboolean applies = is_first || (rules[i].for_agents && !trip.arrives) ||
                                 (rules[i].check == pt_check_width && trip.sized);
        if (applies && !is_left_to_tour(&trip, i) && !pt_is_cancelled(trip.cancel) &&
            (rules[i].check == pt_check_endpoints || can_set_out(&trip)))
            rules[i].check(&trip);
    }
    if (is_first)
        take_survey(&trip, survey);
    return trip.arrives;
}

static gboolean is_within_reach(const PtSpace *space, const PtReach *reach, PtPlace goal)
{
    g_autoptr(GArray) arrivals = pt_space_list_arrivals(space, &goal, 1);
    return pt_places_meet(arrivals, reach->places);
}

/* The start reaches one exit. Checks a separate trip to each exit that it does not reach. */
static void check_exits(const PtTrip *first)
{
    if (!first->needs_all || !first->arrives)
        return;
    g_autoptr(GArray) exits = pt_document_list_exits(first->diagnosis->document);
    PtTrip trip = *first;
    const PtSpace *moving = trip.sized ? trip.sized : trip.space;
    g_auto(PtReach) sized_reach =
        trip.sized ? pt_reach_explore(moving, pt_walk_from(pt_space_find_room(moving, trip.start)))
                   : (PtReach){0};
    const PtReach *reach = trip.sized ? &sized_reach : &first->reach;
    gboolean any = FALSE;
    g_autoptr(GArray) missed = pt_places_new();
    PT_EACH_PLACE (place, exits) {
        if (is_within_reach(moving, reach, place))
            any = TRUE;
        else if (!pt_world_is_blocked(trip.space->world, place))
            g_array_append_val(missed, place);
    }
    /* The too-narrow rule explains this case. */
    if (!any && exits->len == first->given_goals->len)
        return;
    trip.is_for_exit = TRUE;
    for (guint i = 0, n_failed = 0; i < missed->len; i++) {
        g_autoptr(GArray) own = pt_places_new_one(pt_places_get(missed, i));
        trip.goals = own;
        /* An exit in the same sealed region as an earlier one has the same cause. */
        if (trip.diagnosis->marks[pt_places_get(own, 0)] == PT_RULE_UNREACHABLE + 1)
            continue;
        if (n_failed++ == PT_MOST_LISTED) {
            pt_report_note(&trip, _("More exits cannot be reached than are listed."));
            return;
        }
        check_trip(trip, FALSE, PT_SURVEY_REACH);
    }
}

/* If flags name the goals, reaching any one of them is enough. */
static gboolean needs_every_exit(const PtDocument *document)
{
    if (document->goals->len < 2 || document->goals_changed)
        return FALSE;
    g_autoptr(GArray) exits = pt_document_list_exits(document);
    return exits->len > 0;
}

/* Labels each place with its connected component, ignoring keys; 0 for none. NULL if some moves are
 * one-way. */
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

/* An archer or a turret is often meant to be out of the way. `*leads` is the set of places that
 * lead to the target, which is found when it is first needed. */
static void note_if_stranded(const PtTrip *trip, guint8 **leads)
{
    const PtSpace *space = trip->sized ? trip->sized : trip->space;
    if (!*leads) {
        g_autoptr(GArray) ends = pt_space_list_arrivals(space, (PtPlace *)trip->goals->data, 1);
        *leads = pt_flood_from(space, PT_BACKWARD, PT_ALL_KEYS, ends);
    }
    if ((*leads)[pt_space_find_room(space, trip->start)])
        return;
    g_autofree char *where = pt_world_name_place(space->world, trip->start);
    pt_report(trip, PT_RULE_STRANDED_ENEMY, pt_places_new_one(trip->start),
              g_strdup_printf(_("%s cannot reach the player."), trip->agent),
              g_strdup_printf(_("No way leads from %s to the player. Nothing says that it chases, "
                                "so this may be intended."),
                              where));
}

/* `played` is the set of places that a level's entrances lead to; or NULL. */
static void check_agents(PtTrip trip, gboolean is_first, PtSurveyKind survey, const guint8 *played)
{
    const PtDocument *document = trip.diagnosis->document;
    const GArray *members = document->crowd->members;
    const PtSpace *moving = trip.sized ? trip.sized : trip.space;
    g_autofree guint32 *regions = members->len > 0 ? number_regions(moving) : NULL;
    guint n_failed = 0;
    guint64 work = 0;
    g_autofree guint8 *leads = NULL;
    for (guint i = 0; i < members->len && !pt_is_cancelled(trip.cancel); i++) {
        const PtMember *member = pt_crowd_member(document->crowd, i);
        trip.chases = member->aim == PT_AIM_TARGET;
        const PtPlace aim = trip.chases ? document->crowd->target : member->goal;
        g_autoptr(GArray) own = pt_places_new_one(aim);
        g_autofree char *name = pt_crowd_name_member(document->crowd, i);
        trip.agent = name;
        trip.start = member->start;
        trip.goals = aim != PT_NO_PLACE ? own : document->goals;
        const gboolean has_goal =
            aim != PT_NO_PLACE || (member->aim == PT_AIM_SHARED_GOAL && trip.goals->len > 0);
        if (!has_goal || (member->start == document->start && aim == PT_NO_PLACE) ||
            (!is_first && regions && regions[pt_space_find_room(moving, trip.start)] > 0 &&
             regions[pt_space_find_room(moving, trip.start)] ==
                 regions[pt_space_find_room(moving, pt_places_get(trip.goals, 0))]))
            continue;
        /* The player may come to it by another entrance. */
        if (played && !trip.is_only_route && played[trip.start] &&
            (trip.chases || member->aim == PT_AIM_SHARED_GOAL))
            continue;
        if (trip.around && !trip.chases && aim == PT_NO_PLACE)
            continue;
        if (!is_first && aim != PT_NO_PLACE && pt_document_has_idle_enemy(document, member)) {
            note_if_stranded(&trip, &leads);
            continue;
        }
        work += trip.space->n_places;
        if (n_failed == PT_MOST_LISTED || work > AGENTS_BUDGET) {
            pt_report(&trip, PT_RULE_EXPECTATION, pt_places_new(),
                      g_strdup_printf(_("The agents from %s on were not checked."), name),
                      g_strdup(n_failed == PT_MOST_LISTED
                                   ? _("Too many before them fail.")
                                   : _("With locks or one-way moves, there are "
                                       "too many for a map this large.")));
            break;
        }
        const guint n_before = trip.diagnosis->findings->len;
        n_failed += !check_trip(trip, is_first, survey) && trip.diagnosis->findings->len > n_before;
        is_first = FALSE;
    }
}

PtDiagnosis *pt_diagnosis_new(const PtDocument *document)
{
    const GArray *accepted = document->source ? document->source->game.accepted : NULL;
    return pt_new(
        PtDiagnosis, .document = pt_document_copy(document),
        .findings = g_ptr_array_new_with_free_func(pt_finding_free),
        .notes = g_ptr_array_new_with_free_func(g_free), .accepted = pt_array_new(PtAcceptance),
        .unused = accepted ? g_array_copy((GArray *)accepted) : pt_array_new(PtAcceptance),
        .cost = NAN, .shortfall = PT_NO_SHORTFALL,
        .marks = g_malloc0(pt_world_count_places(document->world) + 1));
}

/* A route that flags ask for is checked alone. Goals that the user has placed are checked as such.
 */
static void plan_tour(PtTrip *trip, const PtDocument *document)
{
    trip->is_toured = pt_document_is_level(document) && !document->goals_changed;
    if (!trip->is_toured)
        return;
    const GArray *marks = document->source->marks;
    const gboolean has_own_goals = pt_marks_count(marks, PT_MARK_GOAL) > 0
                                       ? !pt_document_has_moved_marker(document, PT_MARK_GOAL)
                                       : pt_document_lacks_marker(document, PT_MARK_GOAL);
    trip->has_exits_toured = has_own_goals && !trip->sized;
    trip->is_only_route =
        !trip->around &&
        pt_marks_count(marks, PT_MARK_ENTRANCE) + pt_marks_count(marks, PT_MARK_LINK) == 0;
}

/* In a game, the level's own start and goal are only two of many. */
static void check_own_start(const PtTrip *trip, PtSurveyKind survey)
{
    PtTrip own = *trip;
    g_autoptr(GArray) nothing = pt_places_new();
    if (trip->has_exits_toured && pt_document_lacks_marker(trip->diagnosis->document, PT_MARK_GOAL))
        own.goals = nothing;
    if (!trip->around || !trip->has_exits_toured || survey != PT_SURVEY_REACH)
        check_trip(own, TRUE, survey);
    else
        pt_check_endpoints(&own);
}

PtDiagnosis *pt_diagnose(const PtDocument *document, PtSurveyKind survey, PtCancel *cancel)
{
    return pt_diagnose_within(document, NULL, survey, cancel);
}

PtDiagnosis *pt_diagnose_within(const PtDocument *document, const PtSurroundings *around,
                                PtSurveyKind survey, PtCancel *cancel)
{
    g_autoptr(PtWorld) small = pt_world_with_agent_size(document->world, 1);
    g_autoptr(PtSpace) space = around && around->level->space->world == small
                                   ? pt_space_ref(around->level->space)
                                   : pt_space_new(small, "", NULL);
    g_autoptr(PtSpace) sized =
        small != document->world ? pt_space_new(document->world, "", NULL) : NULL;
    g_autoptr(PtDiagnosis) self = pt_diagnosis_new(document);
    self->n_keys = space->n_keys;
    for (guint key = 0; key < space->n_keys; key++)
        self->key_names[key] = g_intern_string(space->key_names[key]);
    PtTrip trip = {self,
                   space,
                   cancel,
                   NULL,
                   document->start,
                   document->goals,
                   .sized = sized,
                   .needs_all = needs_every_exit(document),
                   .around = around};
    plan_tour(&trip, document);
    if (document->start != PT_NO_PLACE)
        check_own_start(&trip, survey);
    g_autofree guint8 *played = trip.is_toured ? pt_tour_level(&trip, trip.has_exits_toured) : NULL;
    if (played && survey == PT_SURVEY_REACH && !sized) {
        g_free(self->survey.levels);
        self->survey = (PtSurvey){survey, g_memdup2(played, space->n_places)};
    }
    check_agents(trip, document->start == PT_NO_PLACE && !around, survey, played);
    pt_check_coverage(&trip);
    pt_check_edits(&trip);
    pt_check_expectations(&trip);
    pt_diagnosis_rank(self);
    return pt_is_cancelled(cancel) ? NULL : g_steal_pointer(&self);
}

void pt_diagnosis_free(PtDiagnosis *diagnosis)
{
    pt_document_free(diagnosis->document);
    g_ptr_array_unref(diagnosis->findings);
    g_ptr_array_unref(diagnosis->notes);
    g_array_unref(diagnosis->accepted);
    g_array_unref(diagnosis->unused);
    g_free(diagnosis->marks);
    g_free(diagnosis->survey.levels);
    g_free(diagnosis->states);
    g_clear_pointer(&diagnosis->route, g_array_unref);
    g_free(diagnosis);
}

guint pt_diagnosis_count(const PtDiagnosis *diagnosis, PtSeverity severity)
{
    guint count = 0;
    PT_EACH_POINTER (const PtFinding, finding, diagnosis->findings)
        count += finding->severity == severity;
    return count;
}

PtMapState pt_diagnosis_get_state(const PtDiagnosis *diagnosis)
{
    if (diagnosis && pt_diagnosis_count(diagnosis, PT_SEVERITY_ERROR) > 0)
        return PT_MAP_FAILS;
    if (!diagnosis || diagnosis->notes->len > 0)
        return PT_MAP_UNCHECKED;
    return pt_diagnosis_count(diagnosis, PT_SEVERITY_WARNING) > 0 ? PT_MAP_WARNS : PT_MAP_PASSES;
}

char *pt_diagnosis_summarise(const PtDiagnosis *diagnosis)
{
    GString *text = g_string_new(NULL);
    for (PtSeverity severity = PT_SEVERITY_ERROR; severity != PT_SEVERITY_INFO; severity++) {
        const guint count = pt_diagnosis_count(diagnosis, severity);
        const PtWords words = severity == PT_SEVERITY_ERROR
                                  ? PT_COUNTED("%s error", "%s errors", count)
                                  : PT_COUNTED("%s warning", "%s warnings", count);
        if (count > 0)
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", words.text);
    }
    if (text->len == 0)
        g_string_append(text,
                        diagnosis->notes->len > 0 ? _("Not all checked") : _("Nothing wrong"));
    else if (diagnosis->notes->len > 0)
        g_string_append(text, _(", and not all checked"));
    return g_string_free(text, FALSE);
}

PtCommand *pt_command_dismiss(const PtDocument *document, const PtDiagnosis *diagnosis,
                              const PtFinding *finding)
{
    g_auto(PtChecks) checks = pt_checks_copy(&document->checks);
    PT_EACH_PLACE (place, finding->anchors) {
        const PtDismissal dismissal = {finding->rule,
                                       pt_checks_spell_place(diagnosis->document->world, place)};
        g_array_append_val(checks.dismissals, dismissal);
    }
    return pt_command_set_checks(document, &checks);
}
