#include "core/base/number.h"
#include "core/base/words.h"
#include "core/teach/tutor.h"
#include "ui/gtk/window/workspace-private.h"

typedef struct {
    PtWorkspace *workspace; /* the chore holds it */
    guint64 edition;
    guint index;
    PtDocument *lesson, *before, *now;
    char *typed;
    PtDocument *result;
    double value;
    GError *error;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    PtDocument **documents[] = {&job->lesson, &job->before, &job->now, &job->result};
    for (gsize i = 0; i < G_N_ELEMENTS(documents); i++)
        g_clear_pointer(documents[i], pt_document_free);
    g_clear_error(&job->error);
    g_free(job->typed);
    g_free(job);
}

static void start(PtWorkspace *self, const PtChore *chore, guint index, const char *typed)
{
    const PtTuition *tuition = &self->tuition;
    pt_workspace_end_stroke(self);
    const Job job = {self,
                     self->edition,
                     index,
                     pt_document_copy(tuition->document),
                     tuition->before ? pt_document_copy(tuition->before) : NULL,
                     pt_document_copy(self->document),
                     g_strdup(typed)};
    pt_workspace_start_chore(self, chore, g_memdup2(&job, sizeof job));
}

static const PtLessonStep *get_step(const Job *job)
{
    return pt_lesson_step(job->lesson->lesson, job->index);
}

const PtTuition *pt_workspace_get_tuition(PtWorkspace *self)
{
    return &self->tuition;
}

const PtLessonStep *pt_workspace_get_lesson_step(PtWorkspace *self)
{
    return self->tuition.before
               ? pt_lesson_step(self->tuition.document->lesson, self->tuition.index)
               : NULL;
}

void pt_tuition_clear(PtTuition *tuition)
{
    g_clear_pointer(&tuition->document, pt_document_free);
    g_clear_pointer(&tuition->before, pt_document_free);
    g_free(tuition->path);
    g_free(tuition->name);
    g_free(tuition->remark);
    *tuition = (PtTuition){0};
}

static void mark_done(PtTuition *tuition)
{
    tuition->is_done = TRUE;
    tuition->n_done = MAX(tuition->n_done, tuition->index + 1);
}

/* Takes the text. */
static void remark(PtWorkspace *self, char *text)
{
    g_free(self->tuition.remark);
    self->tuition.remark = text;
    pt_workspace_changed(self, PT_CHANGED_TEACHING);
}

PtChanges pt_workspace_follow_lesson(PtWorkspace *self)
{
    const PtLessonStep *step = pt_workspace_get_lesson_step(self);
    const PtPlayback *playback = &self->playback;
    if (!step || self->tuition.is_done || self->opening_step >= 0)
        return 0;
    if (step->kind == PT_TASK_PREDICT ? !self->view.predicting || !pt_workspace_is_quiz_over(self)
                                      : step->kind != PT_TASK_WATCH || playback->length == 0 ||
                                            playback->time < MIN(step->count, playback->length))
        return 0;
    mark_done(&self->tuition);
    g_clear_pointer(&self->tuition.remark, g_free);
    return PT_CHANGED_TEACHING;
}

static void set_up(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    job->result = pt_tutor_set_up(job->lesson, get_step(job), &job->error);
}

static void show_step(gpointer data)
{
    Job *job = data;
    PtWorkspace *self = job->workspace;
    const PtLessonStep *step = get_step(job);
    if (!job->result) {
        g_autofree char *body =
            g_strdup_printf(_("Step %u: %s."), job->index + 1, job->error->message);
        pt_workspace_tell(self, _("The Lesson Has a Mistake"), body);
        return;
    }
    /* Loading ends a lesson, so this one is put aside meanwhile. */
    PtTuition tuition = self->tuition;
    self->tuition = (PtTuition){0};
    pt_workspace_load(self, pt_document_copy(job->result), NULL, tuition.name, FALSE);
    pt_workspace_set_mode(self, pt_story_view_get_mode(pt_lesson_step_get_view(step)));
    g_clear_pointer(&tuition.before, pt_document_free);
    g_clear_pointer(&tuition.remark, g_free);
    tuition.before = g_steal_pointer(&job->result);
    tuition.index = job->index;
    tuition.is_done = FALSE;
    if (step->kind == PT_TASK_READ)
        mark_done(&tuition);
    self->tuition = tuition;
    self->view.labels = PT_LABELS_ALL;
    self->view.auditing = step->audits;
    self->view.predicting = step->kind == PT_TASK_PREDICT;
    self->quiz.from = step->at;
    self->quiz.until = (guint32)MIN((guint64)step->at + step->count, PT_AT_END);
    self->quiz.fixed_ties = step->fixed_ties;
    self->opening_step = self->view.mode == PT_MODE_PLAY || self->view.mode == PT_MODE_DIAGNOSE
                             ? -1
                             : (gint64)step->at;
    const PtWorld *world = self->document->world;
    pt_tools_choose(&self->tools,
                    pt_world_as_graph(world)                                 ? PT_TOOL_SELECT
                    : step->kind == PT_TASK_CHECK && pt_world_as_grid(world) ? PT_TOOL_WALL
                                                                             : PT_TOOL_MOVE,
                    world);
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
    pt_workspace_search_afresh(self);
}

void pt_workspace_go_to_lesson_step(PtWorkspace *self, guint index)
{
    static const PtChore chore = {N_("Setting up…"), PT_CHORE_REPLACES, set_up, show_step,
                                  free_job};
    if (self->tuition.document && index < self->tuition.document->lesson->steps->len)
        start(self, &chore, index, NULL);
}

void pt_workspace_begin_lesson(PtWorkspace *self)
{
    if (!self->document->lesson)
        return;
    pt_tuition_clear(&self->tuition);
    self->tuition =
        (PtTuition){pt_document_copy(self->document), g_strdup(self->path), g_strdup(self->name)};
    self->tuition.was_unsaved = pt_history_is_modified(self->history);
    pt_workspace_go_to_lesson_step(self, 0);
}

void pt_workspace_leave_lesson(PtWorkspace *self)
{
    /* A save under way is of the step's document, and must find that still here. */
    const PtChore *chore = pt_chores_get_current(&self->chores);
    if (chore && chore->kind == PT_CHORE_SAVES)
        return;
    PtTuition tuition = self->tuition;
    self->tuition = (PtTuition){0};
    if (tuition.document)
        pt_workspace_load(self, g_steal_pointer(&tuition.document), tuition.path, tuition.name,
                          FALSE);
    if (tuition.was_unsaved)
        pt_workspace_mark_unsaved(self);
    pt_tuition_clear(&tuition);
}

static void judge(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    pt_tutor_judge(get_step(job), &(PtWork){job->before, job->now, cancellable}, job->typed,
                   &job->error);
}

static void show_judgement(gpointer data)
{
    const Job *job = data;
    if (job->edition != job->workspace->edition)
        return;
    job->workspace->tuition.is_done = FALSE;
    if (!job->error)
        mark_done(&job->workspace->tuition);
    remark(job->workspace,
           job->error ? g_strdup_printf(_("Not yet: %s."), job->error->message) : NULL);
}

void pt_workspace_check_work(PtWorkspace *self, const char *typed)
{
    static const PtChore chore = {N_("Checking…"), PT_CHORE_IMPROVES, judge, show_judgement,
                                  free_job};
    const PtLessonStep *step = pt_workspace_get_lesson_step(self);
    if (step && step->kind >= PT_TASK_ASK)
        start(self, &chore, self->tuition.index, typed);
}

void pt_workspace_show_hint(PtWorkspace *self)
{
    const PtLessonStep *step = pt_workspace_get_lesson_step(self);
    if (step && step->hint)
        remark(self, g_strdup_printf(_("Hint: %s"), step->hint));
}

static void solve(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    const PtLessonStep *step = get_step(job);
    if (step->kind == PT_TASK_ASK)
        pt_term_measure(step->question, &(PtWork){job->before, job->before, cancellable},
                        &job->value, &job->error);
    else
        job->result = pt_tutor_solve(job->before, step, &job->error);
}

static void show_solution(gpointer data)
{
    Job *job = data;
    const gboolean edits = job->result != NULL;
    if (edits)
        pt_workspace_edit(job->workspace, pt_command_replace(g_steal_pointer(&job->result)));
    remark(job->workspace,
           job->error ? g_strdup_printf(_("The lesson has a mistake: %s."), job->error->message)
           : edits    ? g_strdup(_("This is one way. See what has changed, then press Check."))
                      : g_strdup_printf(_("It is %s."), pt_number_brief(job->value).text));
}

void pt_workspace_show_answer(PtWorkspace *self)
{
    static const PtChore chore = {N_("Solving…"), PT_CHORE_IMPROVES, solve, show_solution,
                                  free_job};
    const PtLessonStep *step = pt_workspace_get_lesson_step(self);
    if (step && step->kind >= PT_TASK_ASK) {
        start(self, &chore, self->tuition.index, NULL);
    } else if (step && step->kind == PT_TASK_WATCH) {
        pt_playback_play_until(&self->playback, MIN(step->count, self->playback.length));
        pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
    }
}
