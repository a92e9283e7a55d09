/* What the editor shows, in words. */
#include "core/explain/crowd-words.h"
#include "core/explain/explain.h"
#include "core/explain/step.h"
#include "core/explain/verdict.h"
#include "core/search/algorithm.h"
#include "ui/editor/editor-private.h"

#define MOST_PLACES_TOLD 60

/* As markup. */
static char *explain_step(const PtMoment *moment)
{
    g_auto(PtStep) step = pt_step_read(moment->run, moment->cursor.step);
    return pt_explain_step(&step, pt_moment_get_beat(moment));
}

static char *narrate_search(const PtEditor *self)
{
    const PtMoment moment = pt_editor_look(self);
    if (!moment.run)
        return pt_editor_explain_absence(self, self->display.pane);
    g_autofree char *words =
        moment.ended ? pt_explain_outcome(moment.run) : pt_strip_taken(explain_step(&moment));
    return g_strdup_printf(_("%s, step %u of %u. %s"), _(pt_run_get_algorithm(moment.run)->title),
                           moment.cursor.step, moment.run->index->n_steps, words);
}

/* Only what the map shows during a question, which leaves the counting to the student. */
static char *narrate_picture(PtEditor *self)
{
    const PtMoment moment = pt_editor_look(self);
    if (!moment.run || moment.cursor.step == 0)
        return pt_world_describe(pt_editor_get_shown(self)->world);
    const char *title = _(pt_run_get_algorithm(moment.run)->title);
    if (moment.ended && moment.run->result.outcome == PT_OUTCOME_FOUND) {
        g_autofree char *path = pt_explain_path(moment.run, ", ", PT_PATH_PLACES, MOST_PLACES_TOLD);
        return g_strdup_printf(_("%s, at its last step. The path is %s."), title, path);
    }
    g_auto(PtStep) step = pt_step_read(moment.run, moment.cursor.step);
    g_autofree char *name = pt_world_name_place(pt_run_get_world(moment.run), step.place);
    return g_strdup_printf(_("%s takes %s at this step."), title, name);
}

static char *narrate_agents(const PtEditor *self)
{
    const PtCrowdMoment moment = pt_editor_look_at_agents(self);
    const guint32 tick = pt_playback_get_step(&self->playback);
    if (moment.run->outcome == PT_CROWD_PENDING)
        return pt_editor_explain_absence(self, self->display.pane);
    g_autofree char *words = moment.agent < moment.run->agents->len
                                 ? pt_explain_agent(moment.run, moment.agent, tick)
                                 : pt_explain_crowd(moment.run);
    return g_strdup_printf(_("Tick %u of %u. %s"), tick, self->playback.length, words);
}

static char *narrate_findings(const PtEditor *self)
{
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(self);
    if (!diagnosis)
        return g_strdup(_("Diagnosing…"));
    g_autofree char *summary = pt_diagnosis_summarise(diagnosis);
    const PtFinding *first = diagnosis->findings->len > 0 ? diagnosis->findings->pdata[0] : NULL;
    return g_strconcat(summary, ". ", first ? first->headline : NULL, NULL);
}

static char *narrate_view(const PtEditor *self)
{
    switch (self->display.shown) {
    case PT_VIEW_AUTO:
    case PT_VIEW_SEARCH:
    case PT_VIEW_COMPARE:
        return narrate_search(self);
    case PT_VIEW_AGENTS:
        return narrate_agents(self);
    case PT_VIEW_DIAGNOSE:
        return narrate_findings(self);
    case PT_VIEW_CHASE:
        break;
    }
    return pt_world_describe(self->document->world);
}

char *pt_editor_narrate(PtEditor *self)
{
    const PtWorld *world = pt_editor_get_shown(self)->world;
    /* What a question keeps from the eye is kept from the ear. */
    const gboolean hides = pt_editor_hides_values(self);
    g_autofree char *scene = hides ? narrate_picture(self) : narrate_view(self);
    if (self->display.pointed >= pt_world_count_places(world))
        return g_steal_pointer(&scene);
    const PtMoment moment = hides ? (PtMoment){0} : pt_editor_look(self);
    g_autofree char *place =
        pt_strip_taken(pt_explain_place(world, self->display.pointed, moment.run, &moment.cursor));
    return g_strconcat(place, ". ", scene, NULL);
}

static void add_agents(GString *markup, const PtCrowdMoment *moment, PtPlace place)
{
    const PtCrowdRun *run = moment->run;
    const guint32 tick = (guint32)round(moment->time);
    for (guint i = 0; i < run->agents->len; i++) {
        const PtAgentState *stance = pt_crowd_run_look(run, i, tick);
        if (!stance || stance->place != place)
            continue;
        g_autofree char *name = pt_crowd_run_name(run, i);
        g_autofree char *state = pt_explain_agent_briefly(run, i, tick);
        pt_append_taken(markup, g_markup_printf_escaped("  <b>%s</b>  %s", name, state));
        return;
    }
    for (guint i = 0; (moment->layers & PT_SHOW_HEAT) && i < run->heat->len; i++) {
        const PtHeat heat = g_array_index(run->heat, PtHeat, i);
        if (heat.place == place)
            g_string_append_printf(
                markup,
                P_("  Agents spend %s tick here", "  Agents spend %s ticks here", heat.ticks),
                pt_number_grouped(heat.ticks).text);
    }
}

char *pt_editor_describe_pointed(PtEditor *self)
{
    const PtDisplay *display = &self->display;
    const PtPlace place = display->pointed;
    if (place == PT_NO_PLACE || display->on_story || display->shows_shipped)
        return NULL;
    if (pt_editor_shows_game(self))
        return pt_editor_describe_map(self, place);
    const PtWorld *world = pt_editor_get_shown(self)->world;
    const PtWorldTools *kind = pt_world_get_tools(world);
    const PtMoment moment =
        pt_appearance_overlays(&display->appearance, display->shown) || pt_editor_hides_values(self)
            ? (PtMoment){0}
            : pt_editor_look_at(self, display->pointed_pane);
    g_autofree char *values = pt_explain_place(world, place, moment.run, &moment.cursor);
    g_autofree char *origin =
        kind->describe_place ? kind->describe_place(self->document, place) : NULL;
    GString *markup = g_string_append(g_string_new(values), origin ? origin : "");

    const PtAudit *audit = pt_editor_get_audit(self);
    if (audit && !pt_space_is_shut(audit->problem->space, place)) {
        g_autofree char *numbers = pt_audit_compare(audit, place);
        pt_append_taken(markup,
                        g_markup_printf_escaped(_("  <b>h %s</b>, the true cost"), numbers));
    }
    const PtCrowdMoment crowd = pt_editor_look_at_crowd(self, display->pointed_pane);
    if (display->shown == PT_VIEW_AGENTS)
        add_agents(markup, &crowd, place);
    return g_string_free(markup, FALSE);
}

static char *describe_panes(const PtEditor *self)
{
    if (self->evaluation->comparison && self->playback.time >= self->playback.length)
        return pt_comparison_sum_up(self->evaluation->comparison);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < self->evaluation->n_panes; i++) {
        const PtMoment moment = pt_editor_look_at(self, i);
        const char *title = moment.run ? _(pt_run_get_algorithm(moment.run)->title) : NULL;
        if (title && moment.ended)
            g_string_append_printf(text, _("%s is done after %s steps. "), title,
                                   pt_number_grouped(moment.cursor.step).text);
        else if (title)
            g_string_append_printf(text, _("%s has %s on its frontier. "), title,
                                   pt_number_grouped(moment.cursor.n_frontier).text);
    }
    return g_string_free(text, FALSE);
}

/* As plain text, for anything but a search that is under way. */
static char *sum_up(const PtEditor *self)
{
    const PtMoment moment = pt_editor_look(self);
    const PtCrowdMoment crowd = pt_editor_look_at_agents(self);
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(self);
    if (self->evaluation->n_panes > 1)
        return describe_panes(self);
    if (diagnosis && diagnosis->findings->len > 0) {
        const PtFinding *first = diagnosis->findings->pdata[0];
        return g_strconcat(first->headline, " ", first->cause, NULL);
    }
    if (diagnosis)
        return pt_diagnosis_summarise(diagnosis);
    if (moment.run)
        return pt_explain_outcome(moment.run);
    if (!crowd.run || crowd.time >= crowd.run->length)
        return crowd.run ? pt_explain_crowd(crowd.run) : g_strdup("");
    const PtAgentCounts counts = pt_crowd_run_count(crowd.run, (guint32)crowd.time);
    return g_strdup_printf(_("Arrived: %u of %u. Held up: %u."), counts.arrived,
                           crowd.run->agents->len, counts.held_up);
}

/* As markup. */
static char *describe_guess(const PtEditor *self)
{
    const PtGuess *guess = &self->quiz.last;
    const char *next = pt_editor_is_quiz_over(self) ? _("That was the last step.")
                                                    : _("Which comes next? Click it.");
    if (!guess->reason)
        return g_markup_printf_escaped("<b>%s</b>", next);
    return g_markup_printf_escaped("%s %s <b>%s</b>", guess->right ? "✓" : "✗", guess->reason,
                                   next);
}

char *pt_editor_describe_step(PtEditor *self)
{
    const PtMoment moment = pt_editor_look(self);
    if (self->quiz.active)
        return describe_guess(self);
    if (moment.run && !moment.ended && self->evaluation->n_panes == 1)
        return g_strdelimit(explain_step(&moment), "\n", ' ');
    return pt_escape_taken(sum_up(self));
}

const char *pt_editor_get_hint(const PtEditor *self)
{
    const PtDisplay *display = &self->display;
    const PtDocument *document = self->document;
    const PtWorldTools *kind = pt_world_get_tools(document->world);
    const gboolean is_untouched =
        !pt_history_is_modified(self->history) && !pt_history_can_redo(self->history);
    if (pt_display_is_bare(display) || pt_editor_get_lesson_step(self) ||
        pt_editor_only_looks(self) || self->recorder.recorder)
        return NULL;
    if (display->view == PT_VIEW_AGENTS)
        return document->crowd->members->len == 0 && !self->agents.plan
                   ? _("Click the map to place an agent")
                   : NULL;
    if (display->view != PT_VIEW_SEARCH)
        return NULL;
    if (display->welcomes && is_untouched)
        return _("Drag S, draw a wall, or pick another algorithm above");
    const gboolean is_new = is_untouched && !document->title && !pt_editor_get_nearby_path(self);
    const char *hint = kind->get_hint ? kind->get_hint(document, is_new) : NULL;
    /* A map with no search on it must say why. */
    const GError *refusal = pt_evaluation_get_refusal(self->evaluation, 0);
    return !hint && refusal ? refusal->message : hint;
}

char *pt_editor_describe_document(PtEditor *self)
{
    const PtDocument *document = self->document;
    if (pt_editor_shows_game(self))
        return g_strdup(_("The whole game"));
    g_autofree char *world = pt_world_describe(document->world);
    /* A title bar has no room for the second half beside a source's state, or beside Play. */
    char *second_half = strstr(world, " · ");
    if (second_half && (document->source || pt_world_has(document->world, PT_WORLD_BAKED)))
        *second_half = '\0';
    if (!document->source)
        return g_steal_pointer(&world);
    if (document->source->is_saved_copy || self->source.error)
        return g_strdup(_("The last good copy of its source"));
    g_autofree char *edits =
        pt_editor_get_shipped(self) ? NULL : pt_document_sum_up_edits(document);
    return g_strdup_printf(edits ? _("With my edits · %s") : _("As it ships · %s"), world);
}
