/* Keeping the evaluation up to date: a small one at once, a large one as a job. While edits come
 * faster than jobs end, a result that is a moment old is still shown, so the picture keeps up. */
#include "core/search/algorithm.h"
#include "ui/editor/editor-private.h"

/* Up to this many states, searching takes a few milliseconds. */
#define MOST_STATES_AT_ONCE 20000
#define MOST_CELLS_IN_SIGHT_AT_ONCE 1000
#define MOST_AGENTS_AT_ONCE 150

/* How long a crowd on a small world is tried at once, before it starts again as a job. */
#define CROWD_SECONDS_AT_ONCE 0.012

#define GRACE_MS 120

/* Owns everything that the request borrows. */
typedef struct {
    PtEvaluationRequest request;
    PtEvaluation *earlier, *result;
    PtLog *log;
    PtPlan *plan;
    PtGame *game;
    GArray *picks, *legs;
} Evaluating;

static PtEvaluationRequest make_request(const PtEditor *self)
{
    const PtView view = self->display.view;
    const PtLog *log = self->trace.log;
    PtEvaluationRequest request = {
        view,
        .judged = view == PT_VIEW_COMPARE,
        .log = log,
        .strict = pt_editor_is_strict(self),
        .plan = self->agents.plan,
        .survey = self->display.survey,
        .as_shipped = self->display.shows_shipped,
        .game = self->game.game,
        .legs = self->game.legs,
    };
    if (view == PT_VIEW_AGENTS)
        request.earlier = self->evaluation;
    else if (!log)
        request.earlier = self->before_edit;
    return request;
}

void pt_editor_show_evaluation(PtEditor *self, PtEvaluation *evaluation)
{
    PtDisplay *display = &self->display;
    g_clear_pointer(&self->evaluation, pt_evaluation_unref);
    g_clear_pointer(&self->absence, g_free);
    self->evaluation = evaluation;
    self->evaluations++;
    display->shown = evaluation->view;
    pt_editor_list_rings(self);
    display->pane = MIN(display->pane, evaluation->n_panes - 1);
    display->pointed_pane = MIN(display->pointed_pane, evaluation->n_panes - 1);
    self->playback.in_ticks = evaluation->view == PT_VIEW_AGENTS;
    self->playback.in_frames = evaluation->view == PT_VIEW_CHASE;
    pt_playback_set_length(&self->playback, evaluation->length);
    pt_editor_keep_following(self);
}

static void show_pending(PtEditor *self, const PtEvaluation *earlier)
{
    PtEvaluationRequest request = make_request(self);
    request.earlier = earlier;
    pt_editor_show_evaluation(self, pt_evaluation_new_pending(self->document, &request));
}

void pt_editor_forget_evaluation(PtEditor *self, const PtEvaluation *earlier)
{
    pt_editor_cancel_jobs(self, &self->evaluation);
    PT_OBSERVE(self, forgetting);
    show_pending(self, earlier);
}

/* Takes the result, which is NULL if there is an error. */
static void deliver(PtEditor *self, PtEvaluation *result, guint64 edition, const GError *error)
{
    const guint n_panes = self->evaluation->n_panes;
    if (result) {
        pt_editor_show_evaluation(self, result);
    } else {
        show_pending(self, NULL);
        self->absence = pt_display_searches(&self->display)
                            ? g_strdup(_("A search needs a start and a goal. Place them with the "
                                         "Start and Goal tools."))
                            : g_strdup_printf(_("Cannot set out: %s."), error->message);
    }
    self->evaluated_edition = edition;
    if (self->opening.chooses_speed)
        pt_playback_choose_speed(&self->playback);
    if (self->opening.plays) {
        pt_playback_seek(&self->playback, 0);
        pt_playback_toggle(&self->playback);
    }
    if (self->opening.seeks)
        pt_playback_seek(&self->playback, self->opening.step);
    self->opening = (PtOpening){0};
    PT_OBSERVE(self, evaluated);

    PtChanges changes =
        PT_CHANGED_RUN | PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK | PT_CHANGED_BUSY;
    changes |= n_panes != self->evaluation->n_panes ? PT_CHANGED_LAYOUT : 0;
    changes |= self->evaluation->diagnosis ? PT_CHANGED_FILE : 0;
    pt_editor_notify(self, changes);
}

static void work(PtJob *job)
{
    Evaluating *evaluating = job->data;
    evaluating->result = pt_evaluate(job->document, &evaluating->request, &job->error);
}

static void take_result(PtEditor *self, PtJob *job)
{
    Evaluating *evaluating = job->data;
    if (evaluating->result || !pt_editor_is_evaluating(self))
        deliver(self, g_steal_pointer(&evaluating->result), job->edition, job->error);
}

static void free_evaluating(gpointer data)
{
    Evaluating *evaluating = data;
    g_clear_pointer(&evaluating->earlier, pt_evaluation_unref);
    g_clear_pointer(&evaluating->result, pt_evaluation_unref);
    g_clear_pointer(&evaluating->log, pt_log_unref);
    g_clear_pointer(&evaluating->plan, pt_plan_unref);
    g_clear_pointer(&evaluating->picks, g_array_unref);
    g_clear_pointer(&evaluating->game, pt_game_unref);
    g_clear_pointer(&evaluating->legs, g_array_unref);
    g_free(evaluating);
}

static char *describe(const PtJob *job)
{
    const PtNumberText done = pt_number_grouped(g_atomic_int_get(&job->progress.done));
    if (((const Evaluating *)job->data)->request.view != PT_VIEW_AGENTS)
        return g_strdup_printf(_("Searching… %s steps"), done.text);
    if (g_atomic_int_get(&job->progress.done) > 0)
        return g_strdup_printf(_("Moving the agents… tick %s"), done.text);
    return g_strdup(job->document->crowd->refine ? _("Planning and refining…") : _("Planning…"));
}

static void give_up(PtEditor *self)
{
    pt_editor_drop_plan(self);
    self->display.shows_shipped = FALSE;
    show_pending(self, NULL);
    self->absence = g_strdup(_("Cancelled. Any edit starts it again."));
    pt_editor_notify(self,
                     PT_CHANGED_BUSY | PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT);
}

static void start_job(PtEditor *self, PtEvaluationRequest request)
{
    static const PtJobType searching = {
        N_("Searching…"),     PT_JOB_LATEST_WINS,           work,
        take_result,          .free_data = free_evaluating, .grace_ms = GRACE_MS,
        .describe = describe, .cancelled = give_up};
    static const PtJobType diagnosing = {
        N_("Diagnosing…"),   PT_JOB_LATEST_WINS,           work,
        take_result,         .free_data = free_evaluating, .grace_ms = PT_LET_FINISH,
        .cancelled = give_up};
    PtJob *job = pt_job_new(self, request.view == PT_VIEW_DIAGNOSE ? &diagnosing : &searching,
                            &self->evaluation);
    request.cancel = &job->cancel;
    request.progress = &job->progress;
    Evaluating *evaluating = job->data = g_new0(Evaluating, 1);
    evaluating->request = request;
    evaluating->earlier = request.earlier ? pt_evaluation_ref(request.earlier) : NULL;
    evaluating->log = request.log ? pt_log_ref(request.log) : NULL;
    evaluating->plan = request.plan ? pt_plan_ref(request.plan) : NULL;
    evaluating->picks = request.picks ? g_array_ref(request.picks) : NULL;
    evaluating->game = request.game ? pt_game_ref(request.game) : NULL;
    evaluating->legs = request.legs ? g_array_ref(request.legs) : NULL;
    pt_job_start(job);
}

static gboolean can_arrive(const PtSpace *space, const PtDocument *document)
{
    if (document->start == PT_NO_PLACE || document->goals->len == 0)
        return TRUE;
    g_autoptr(GArray) ends =
        pt_space_list_arrivals(space, (const PtPlace *)document->goals->data, document->goals->len);
    return pt_can_reach(space, pt_walk_from(pt_space_find_room(space, document->start)), ends);
}

/* Whether those searches, of which there may be none, are sure to be brief. */
static gboolean is_small(const PtDocument *document, const PtSearchOptions *searches, guint count)
{
    const PtWorld *world = document->world;
    const guint most = MOST_STATES_AT_ONCE / MAX(count, 1);
    if (pt_world_count_places(world) + pt_world_weigh_edges(world) > most)
        return FALSE;
    for (guint i = 0; i < count; i++) {
        const PtSearchOptions options = pt_search_options_normalise(&searches[i]);
        if (options.tree_search || options.algorithm->bound != PT_BOUND_NONE ||
            (options.algorithm->link == PT_LINK_SIGHT &&
             pt_world_count_places(world) > MOST_CELLS_IN_SIGHT_AT_ONCE))
            return FALSE;
    }
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    /* Explaining a failure in a baked world takes many bakes. */
    if (count > 0 && pt_world_has(world, PT_WORLD_BAKED) && !can_arrive(space, document))
        return FALSE;
    return (guint64)space->n_places << space->n_keys <= most;
}

static gboolean may_be_quick(const PtDocument *document, const PtEvaluationRequest *request)
{
    const PtCrowd *crowd = document->crowd;
    switch (request->view) {
    case PT_VIEW_AUTO:
    case PT_VIEW_SEARCH:
    case PT_VIEW_COMPARE:
        if (request->view == PT_VIEW_COMPARE && !request->log)
            return is_small(document, document->compared.options, document->compared.length);
        return (!request->log || request->log->entries->len <= MOST_STATES_AT_ONCE) &&
               is_small(document, &document->options, 1);
    case PT_VIEW_AGENTS:
        /* Refining would stop at the short trial limit, as if that were the user's time limit. */
        return !request->plan && !crowd->refine &&
               pt_crowd_count_agents(crowd) <= MOST_AGENTS_AT_ONCE && is_small(document, NULL, 0);
    case PT_VIEW_DIAGNOSE:
        return request->game && pt_game_is_overview(request->game, document);
    case PT_VIEW_CHASE:
        break;
    }
    return TRUE;
}

void pt_editor_evaluate(PtEditor *self, GArray *picks)
{
    if (self->agents.planning)
        return;
    if (!picks)
        PT_OBSERVE(self, evaluating);
    PtEvaluationRequest request = make_request(self);
    request.picks = picks;
    if (may_be_quick(self->document, &request)) {
        PtEvaluationRequest brief = request;
        brief.most_seconds = CROWD_SECONDS_AT_ONCE / self->document->crowd->n_policies;
        g_autoptr(GError) error = NULL;
        g_autoptr(PtEvaluation) result = pt_evaluate(self->document, &brief, &error);
        if (!result || !result->results ||
            !pt_crowd_results_has_outcome(result->results, PT_CROWD_OUT_OF_TIME)) {
            pt_editor_cancel_jobs(self, &self->evaluation);
            deliver(self, g_steal_pointer(&result), self->edition, error);
            return;
        }
    }
    start_job(self, request);
}

void pt_editor_evaluate_afresh(PtEditor *self)
{
    g_clear_pointer(&self->before_edit, pt_evaluation_unref);
    pt_editor_evaluate(self, NULL);
}

gboolean pt_editor_is_evaluating(const PtEditor *self)
{
    return pt_editor_find_job(self, &self->evaluation) != NULL;
}

void pt_editor_enter_view(PtEditor *self, PtView view)
{
    PtDisplay *display = &self->display;
    display->view = view;
    display->on_start_page = FALSE;
    display->section = view == PT_VIEW_AGENTS && self->document->crowd->members->len == 0
                           ? PT_SECTION_CROWD
                           : PT_SECTION_NONE;
    display->pane = display->pointed_pane = display->platformer.n_asked = 0;
    if (!pt_display_searches(display))
        display->chosen = PT_NO_PLACE;
    /* Otherwise a digit would type into a node that was selected long ago. */
    pt_selection_clear(&display->selection);
    self->playback.by_beats = FALSE;
    self->opening.chooses_speed = TRUE;
    PT_OBSERVE(self, entering_view);
    pt_editor_forget_evaluation(self, NULL);
    pt_editor_adapt_tools(self);
}

void pt_editor_set_view(PtEditor *self, PtView view)
{
    const gboolean is_current = view == self->display.view;
    if ((is_current && !self->agents.planning) || !pt_view_suits(view, self->document->world))
        return;
    pt_editor_end_stroke(self);
    PT_OBSERVE(self, leaving_view);
    pt_editor_leave_replan(self);
    if (!is_current)
        pt_editor_enter_view(self, view);
    pt_editor_notify(self, PT_CHANGED_EVERYTHING);
    if (!is_current)
        pt_editor_evaluate_afresh(self);
}

const PtEvaluation *pt_editor_get_evaluation(const PtEditor *self)
{
    return self->evaluation;
}

const PtDocument *pt_editor_get_shown(PtEditor *self)
{
    if (self->agents.planning)
        return self->evaluation->document;
    return pt_evaluation_show(self->evaluation, self->document, self->playback.time, &self->shown);
}

PtMoment pt_editor_look_at(const PtEditor *self, guint pane)
{
    return pt_evaluation_look(self->evaluation, pane, pt_editor_get_time(self));
}

PtMoment pt_editor_look(const PtEditor *self)
{
    return pt_editor_look_at(self, self->display.pane);
}

char *pt_editor_explain_absence(const PtEditor *self, guint pane)
{
    const GError *refusal = pt_evaluation_get_refusal(self->evaluation, pane);
    const gboolean of_agents = self->evaluation->results != NULL;
    if (refusal)
        return g_strdup_printf(of_agents ? _("Cannot set out: %s.") : _("Cannot search: %s."),
                               refusal->message);
    if (self->absence)
        return g_strdup(self->absence);
    return g_strdup(of_agents ? _("Planning…") : _("Searching…"));
}
