#include "core/doc/command.h"
#include "core/search/algorithm.h"
#include "core/teach/examiner.h"

const PtName pt_mistake_names[] = {
    [PT_MISTAKE_NONE] = {"none", N_("Right")},
    [PT_MISTAKE_NO_SUCH_PLACE] = {"no-such-place", N_("No such place")},
    [PT_MISTAKE_THROUGH_WALL] = {"through-wall", N_("Through a wall")},
    [PT_MISTAKE_NOT_ON_FRONTIER] = {"not-on-frontier", N_("Not on the frontier")},
    [PT_MISTAKE_NOT_LOWEST] = {"not-lowest-priority", N_("Not the lowest priority")},
    [PT_MISTAKE_WRONG_G] = {"wrong-g", N_("Wrong g")},
    [PT_MISTAKE_STOPPED_EARLY] = {"stopped-early", N_("Stopped early")},
    [PT_MISTAKE_WENT_ON] = {"went-on", N_("Did not stop")},
    [PT_MISTAKE_WRONG_PATH] = {"wrong-path", N_("Wrong path")},
    [PT_MISTAKE_WRONG_TIE] = {"wrong-tie", N_("Another tie rule")},
    [PT_MISTAKE_WRONG_ORDER] = {"wrong-order", N_("Another order")},
    [PT_MISTAKE_SWAPPED] = {"swapped-x-and-y", N_("Swapped x and y")},
    [PT_MISTAKE_WRONG_PARENT] = {"wrong-parent", N_("Wrong parent")},
    {NULL, NULL},
};

void pt_marking_clear(PtMarking *marking)
{
    g_clear_pointer(&marking->message, g_free);
}

gboolean pt_examiner_fail(PtExaminer *self, PtMistake mistake, guint32 step, const PtEntry *entry,
                          PtPlace expected, const char *format, ...)
{
    const PtWorld *world = self->problem->space->world;
    const PtPlaceRef got = entry ? entry->node : (PtPlaceRef){NULL, {NAN, NAN}};
    g_autofree char *got_name = pt_place_ref_name(got);
    g_autofree char *wanted =
        expected == PT_NO_PLACE ? g_strdup("") : pt_world_name_place(world, expected);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GString *message = g_string_new(text);
    g_string_replace(message, "{expected}", wanted, 0);
    g_string_replace(message, "{got}", got_name, 0);
    pt_marking_clear(&self->marking);
    self->marking =
        (PtMarking){mistake, MAX(step, 1),          entry ? entry->line : 0,      expected,
                    got,     self->marking.n_steps, g_string_free(message, FALSE)};
    return FALSE;
}

gboolean pt_examiner_find(PtExaminer *self, guint32 step, const PtEntry *entry, PtPlace expected,
                          PtPlace *place)
{
    *place = pt_place_lookup_find(&self->lookup, entry->node);
    if (*place == PT_NO_PLACE)
        return pt_examiner_fail(self, PT_MISTAKE_NO_SUCH_PLACE, step, entry, expected,
                                pt_world_has(self->lookup.world, PT_WORLD_CELLS)
                                    ? _("{got} is off the map. Are the bounds tested?")
                                    : _("There is no node {got}."));
    return !pt_space_is_shut(self->problem->space, *place) ||
           pt_examiner_fail(
               self, PT_MISTAKE_THROUGH_WALL, step, entry, expected,
               _("{got} is blocked, so this goes through a wall. Are neighbours tested "
                 "before they are queued?"));
}

/* The cheapest that `keys` allow; or PT_COST_INFINITE. */
static PtCost find_move(const PtSpace *space, PtPlace from, PtPlace to, PtKeys keys, PtMove *moves)
{
    PtCost cost = PT_COST_INFINITE;
    for (guint i = space->klass->get_successors(space, from, moves); i-- > 0;) {
        if (moves[i].other == to && !(moves[i].lock & ~keys))
            cost = MIN(cost, moves[i].cost);
    }
    return cost;
}

static gboolean check_path_cost(PtExaminer *self, const PtEntry *last, PtCost cost, PtCost best,
                                gboolean by_moves)
{
    const double scale = by_moves ? 1 : self->problem->space->scale;
    return cost <= best ||
           pt_examiner_fail(self, PT_MISTAKE_WRONG_PATH, self->marking.n_steps, last, PT_NO_PLACE,
                            _("The path %s %s, but this search has found one of %s. Is a node’s "
                              "parent %s?"),
                            by_moves ? _("has a length of") : _("costs"),
                            pt_number_brief((double)cost / scale).text,
                            pt_number_brief((double)best / scale).text,
                            by_moves ? _("kept from when it was first reached")
                                     : _("updated when its cost falls"));
}

gboolean pt_examiner_check_path(PtExaminer *self, PtCost best, gboolean by_moves)
{
    const PtProblem *problem = self->problem;
    const PtSpace *space = problem->space;
    const guint32 step = self->marking.n_steps;
    const gboolean has_moves = problem->options.algorithm->link != PT_LINK_SIGHT;
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    const PtEntry *last = NULL;
    PtPlace from = PT_NO_PLACE;
    PtKeys keys = 0;
    PtCost cost = 0;
    PT_EACH (const PtEntry, entry, self->log->entries) {
        PtPlace place = PT_NO_PLACE;
        if (entry->kind != PT_ENTRY_PATH || (last && entry->line != last->line))
            continue;
        if (best < 0)
            return pt_examiner_fail(self, PT_MISTAKE_WRONG_PATH, step, entry, PT_NO_PLACE,
                                    _("A path is given, but the search has found none."));
        if (!pt_examiner_find(self, step, entry, PT_NO_PLACE, &place))
            return FALSE;
        if (!last && place != problem->start)
            return pt_examiner_fail(
                self, PT_MISTAKE_WRONG_PATH, step, entry, problem->start,
                _("The path begins at {got}, and not at the start, {expected}.%s"),
                pt_problem_is_goal(problem, place) ? _(" Is it reversed?") : "");
        const PtCost move = last && has_moves ? find_move(space, from, place, keys, moves) : 0;
        if (move == PT_COST_INFINITE)
            return pt_examiner_fail(self, PT_MISTAKE_WRONG_PATH, step, entry, from,
                                    _("The path goes from {expected} to {got}, but no move does."));
        cost += by_moves ? last != NULL : move;
        keys |= space->n_keys > 0 ? space->klass->get_keys_at(space, place) : 0;
        from = place;
        last = entry;
    }
    if (!last && best >= 0 && self->log->empty_path_line > 0)
        return pt_examiner_fail(
            self, PT_MISTAKE_WRONG_PATH, step,
            &(PtEntry){PT_ENTRY_PATH, self->log->empty_path_line, {NULL, {NAN, NAN}}}, PT_NO_PLACE,
            _("The path is empty, but the search has found one. Are the parents followed back?"));
    if (last && !pt_problem_is_goal(problem, from))
        return pt_examiner_fail(self, PT_MISTAKE_WRONG_PATH, step, last, PT_NO_PLACE,
                                _("The path ends at {got}, which is not the goal."));
    return !last || check_path_cost(self, last, cost, best, by_moves);
}

/* By place, the number of its first visit. */
static GArray *rank_visits(const PtExaminer *self)
{
    GArray *ranks = g_array_set_size(pt_array_new(guint32), self->problem->space->n_places);
    memset(ranks->data, 0xFF, ranks->len * sizeof(guint32));
    for (guint i = self->log->entries->len; i-- > 0;) {
        const PtEntry *entry = pt_log_entry(self->log, i);
        const PtPlace place = entry->kind == PT_ENTRY_VISIT
                                  ? pt_place_lookup_find(&self->lookup, entry->node)
                                  : PT_NO_PLACE;
        if (place != PT_NO_PLACE)
            g_array_index(ranks, guint32, place) = i;
    }
    return ranks;
}

/* With `steered`, the built-in search breaks each tie as the program did. */
static PtRun *run_built_in(const PtExaminer *self, gboolean steered)
{
    const PtProblem *given = self->problem;
    g_autoptr(GArray) ranks = steered ? rank_visits(self) : NULL;
    PtQuery query = {given->start,
                     (const PtPlace *)given->goals->data,
                     given->goals->len,
                     given->options,
                     given->estimate.heuristic != PT_HEURISTIC_TABLE,
                     .ranks = ranks,
                     .purpose = PT_PURPOSE_TEACHING};
    query.options.ties = steered ? PT_TIES_NAME : query.options.ties;
    g_autoptr(PtProblem) problem = pt_problem_new(given->space, &query, NULL);
    return pt_run_new_for_problem(problem, &(PtRunControl){.cancel = self->cancel}, NULL);
}

static gboolean follow(PtExaminer *self, const PtRun *run, PtMistake mistake)
{
    guint32 position = 0;
    guint32 step = 0;
    for (guint i = 0; run && i <= self->log->entries->len; i++) {
        const PtEntry *entry = i < self->log->entries->len ? pt_log_entry(self->log, i) : NULL;
        if (entry && entry->kind != PT_ENTRY_VISIT)
            continue;
        while (position < run->trace->length &&
               pt_trace_get_kind(run->trace, position) != PT_EVENT_VISITED)
            position++;
        const PtPlace wanted = position < run->trace->length
                                   ? pt_run_get_place(run, run->trace->records[position++].state)
                                   : PT_NO_PLACE;
        PtPlace place = PT_NO_PLACE;
        step++;
        if (!entry && wanted != PT_NO_PLACE)
            return pt_examiner_fail(self, PT_MISTAKE_STOPPED_EARLY, step, NULL, wanted,
                                    _("The trace stops early: {expected} is still to be taken."));
        if (entry && wanted == PT_NO_PLACE)
            return pt_examiner_fail(self, PT_MISTAKE_WENT_ON, step, entry, wanted,
                                    _("The search is over, but the trace goes on to {got}."));
        if (entry && !pt_examiner_find(self, step, entry, wanted, &place))
            return FALSE;
        if (place != wanted)
            return pt_examiner_fail(
                self, mistake, step, entry, wanted,
                mistake == PT_MISTAKE_WRONG_TIE
                    ? _("{got} ties with {expected}, which the tie rule and the "
                        "order of neighbours put first.")
                    : _("It takes {got}, where this search takes {expected}."));
    }
    if (!run)
        return FALSE;
    const gboolean counts = run->problem->options.algorithm->link != PT_LINK_SIGHT;
    const double best =
        run->result.cost * run->problem->space->scale * (1 + 1e-6) + run->result.path->len;
    PtCost most = PT_COST_INFINITE;
    if (run->result.outcome != PT_OUTCOME_FOUND)
        most = -1;
    else if (counts)
        most = (PtCost)best;
    return pt_examiner_check_path(self, most, FALSE);
}

/* Keeps whichever marking has the earlier mistake or, with `lenient`, the later. */
static void follow_too(PtExaminer *self, gboolean steered, PtMistake mistake, gboolean lenient)
{
    g_autoptr(PtRun) run = run_built_in(self, steered);
    PtExaminer other = *self;
    other.marking = (PtMarking){
        .expected = PT_NO_PLACE, .got.at = {NAN, NAN}, .n_steps = self->marking.n_steps};
    follow(&other, run, mistake);
    /* Step 0 means no mistake, and wraps round to the latest step. */
    const guint32 own = self->marking.step - 1;
    const guint32 theirs = other.marking.step - 1;
    if (lenient ? theirs > own : theirs < own)
        PT_SWAP(PtMarking, self->marking, other.marking);
    pt_marking_clear(&other.marking);
}

static PtMarking examine(const PtProblem *problem, const PtLog *log, gboolean strict,
                         gboolean swaps, PtCancel *cancel)
{
    PtExaminer self = {problem,
                       log,
                       pt_place_lookup_new(problem->space->world, swaps),
                       cancel,
                       {.expected = PT_NO_PLACE, .got.at = {NAN, NAN}}};
    for (guint i = 0; i < log->entries->len; i++)
        self.marking.n_steps += pt_log_entry(log, i)->kind == PT_ENTRY_VISIT;
    const gboolean is_refereed = pt_referee_handles(&problem->options);
    if (is_refereed)
        pt_referee_check(&self);
    if (!is_refereed || strict)
        follow_too(&self, FALSE, is_refereed ? PT_MISTAKE_WRONG_TIE : PT_MISTAKE_WRONG_ORDER,
                   FALSE);
    if (!is_refereed && !strict && self.marking.step > 0 &&
        (problem->options.algorithm->uses & PT_USES_TIES))
        follow_too(&self, TRUE, PT_MISTAKE_WRONG_ORDER, TRUE);
    pt_place_lookup_clear(&self.lookup);
    return self.marking;
}

gboolean pt_verify(const PtProblem *problem, const PtLog *log, gboolean strict, PtCancel *cancel,
                   PtMarking *marking, GError **error)
{
    *marking = examine(problem, log, strict, FALSE, cancel);
    if (marking->step > 0 && pt_world_has(problem->space->world, PT_WORLD_CELLS)) {
        g_auto(PtMarking) swapped = examine(problem, log, FALSE, TRUE, cancel);
        g_autofree char *first = marking->message;
        const gboolean is_swapped = marking->mistake != PT_MISTAKE_WRONG_TIE &&
                                    (swapped.step == 0 || (swapped.step > marking->step + 2 &&
                                                           swapped.step > 2 * marking->step));
        marking->mistake = is_swapped ? PT_MISTAKE_SWAPPED : marking->mistake;
        if (is_swapped)
            marking->message =
                g_strdup_printf(_("The trace %s once x and y are swapped. A place "
                                  "is [column, row], so a map is read as rows[y][x]."),
                                swapped.step == 0 ? _("is right") : _("gets further"));
        else
            marking->message = g_steal_pointer(&first);
    }
    if (marking->step == 0)
        marking->message =
            g_strdup_printf(_("%s right for %s."),
                            marking->n_steps == 1 ? _("The one step is") : _("Every step is"),
                            _(problem->options.algorithm->title));
    return !pt_fail_if_cancelled(cancel, error);
}
