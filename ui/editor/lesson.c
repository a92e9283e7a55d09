/* Taking a lesson. Each step loads a document of its own, made from the lesson's. */
#include "core/teach/tutor.h"
#include "ui/editor/editor-private.h"
#include "ui/editor/library.h"

typedef struct {
    PtDocument *lesson, *before;
    double value;
} Work;

static void free_work(gpointer data)
{
    Work *work = data;
    pt_document_free(work->lesson);
    g_clear_pointer(&work->before, pt_document_free);
    g_free(work);
}

static void start(PtEditor *self, const PtJobType *type, guint index, const char *typed)
{
    const PtLessonState *lesson = &self->lesson;
    pt_editor_end_stroke(self);
    const Work work = {pt_document_copy(lesson->document),
                       lesson->before ? pt_document_copy(lesson->before) : NULL};
    PtJob *job = pt_job_new(self, type, NULL);
    job->data = g_memdup2(&work, sizeof work);
    job->number = index;
    job->text = g_strdup(typed);
    pt_job_start(job);
}

static const PtLessonStep *get_step(const PtJob *job)
{
    return pt_lesson_step(((const Work *)job->data)->lesson->lesson, job->number);
}

const PtLessonState *pt_editor_get_lesson(const PtEditor *self)
{
    return &self->lesson;
}

const PtLessonStep *pt_editor_get_lesson_step(const PtEditor *self)
{
    return self->lesson.before ? pt_lesson_step(self->lesson.document->lesson, self->lesson.index)
                               : NULL;
}

gboolean pt_editor_is_guided(const PtEditor *self)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    return step && step->kind != PT_TASK_CHECK;
}

gboolean pt_editor_may_publish(const PtEditor *self)
{
    return !self->lesson.answers && !pt_editor_hides_values(self);
}

static void clear_lesson(PtLessonState *lesson)
{
    json_decref(lesson->answers);
    json_decref(lesson->guesses);
    g_free(lesson->key);
    g_clear_pointer(&lesson->document, pt_document_free);
    g_clear_pointer(&lesson->before, pt_document_free);
    g_free(lesson->path);
    g_free(lesson->name);
    g_free(lesson->remark);
    *lesson = (PtLessonState){0};
}

static void end_lesson(PtEditor *self)
{
    if (self->lesson.is_switching)
        return;
    if (self->lesson.has_set_labels)
        self->display.appearance.labels = self->lesson.own_labels;
    clear_lesson(&self->lesson);
}

static void mark_done(PtLessonState *lesson)
{
    lesson->is_done = TRUE;
    lesson->n_done = MAX(lesson->n_done, lesson->index + 1);
}

/* Takes the text. */
static void remark(PtEditor *self, char *text)
{
    g_free(self->lesson.remark);
    self->lesson.remark = text;
    /* The values come back once a question has been answered. */
    pt_editor_notify(self, PT_CHANGED_TEACHING | PT_CHANGED_LAYOUT | PT_CHANGED_VIEW);
}

/* A step that is watched or predicted is done once the playback has got there. */
static void follow_playback(PtEditor *self, PtChanges changes)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    const PtPlayback *playback = &self->playback;
    if (!step || self->lesson.is_done || self->lesson.is_switching || self->opening.seeks)
        return;
    const gboolean is_predicted =
        step->kind == PT_TASK_PREDICT && self->quiz.active && pt_editor_is_quiz_over(self);
    const gboolean is_watched = step->kind == PT_TASK_WATCH && playback->length > 0 &&
                                playback->time >= MIN(step->count, playback->length);
    if (!is_predicted && !is_watched)
        return;
    mark_done(&self->lesson);
    remark(self, NULL);
}

const PtObserver pt_lesson_observer = {.unloading = end_lesson, .changed = follow_playback};

/* The job's text is the student's name, for homework. */
static void set_up(PtJob *job)
{
    const PtDocument *lesson = ((const Work *)job->data)->lesson;
    job->made = job->text ? pt_homework_set_up(lesson, job->number, job->text, &job->error)
                          : pt_tutor_set_up(lesson, get_step(job), &job->error);
}

static void show_step(PtEditor *self, PtJob *job)
{
    PtLessonState *lesson = &self->lesson;
    const PtLessonStep *step = get_step(job);
    const PtView view = pt_lesson_step_get_view(step);
    if (!job->made) {
        g_autofree char *body =
            g_strdup_printf(_("Step %u: %s."), job->number + 1, job->error->message);
        pt_editor_tell(self, _("The Lesson Has a Mistake"), body);
        return;
    }
    lesson->is_switching = TRUE;
    pt_editor_load(self, pt_document_copy(job->made), NULL, lesson->name, FALSE);
    pt_editor_set_view(self, view);
    pt_editor_set_auditing(self, step->audits);
    self->display.with_tree = step->shows_tree;
    if (step->kind == PT_TASK_PREDICT)
        pt_editor_set_quiz(self, step->at, (guint32)MIN((guint64)step->at + step->count, PT_AT_END),
                           step->fixed_ties, step->asks_values);
    lesson->own_labels =
        lesson->has_set_labels ? lesson->own_labels : self->display.appearance.labels;
    lesson->has_set_labels = TRUE;
    self->display.appearance.labels = PT_LABELS_ALL;
    self->opening.seeks = view != PT_VIEW_CHASE && view != PT_VIEW_DIAGNOSE;
    self->opening.step = step->at;
    /* The last of these that the world has. */
    pt_editor_take_tool(self, PT_TOOL_SELECT);
    pt_editor_take_tool(self, step->kind == PT_TASK_CHECK ? PT_TOOL_WALL : PT_TOOL_MOVE);

    /* Only the step that the lesson was left at is gone on with. */
    if (lesson->before)
        g_clear_pointer(&lesson->guesses, pt_json_release);
    lesson->n_guessed = 0;
    PT_SWAP(PtDocument *, lesson->before, job->made);
    g_clear_pointer(&lesson->remark, g_free);
    lesson->index = job->number;
    pt_editor_keep_progress(self, lesson->index);
    lesson->is_done = lesson->is_switching = FALSE;
    const gboolean is_answered =
        pt_lesson_step_is_checked(step) && lesson->answers &&
        !json_is_null(json_array_get(json_object_get(lesson->answers, "answers"), lesson->index));
    if (is_answered)
        lesson->remark = g_strdup(_("Your earlier answer stands, unless you give another."));
    if (step->kind == PT_TASK_READ || is_answered)
        mark_done(lesson);
    /* The search is the student's to work out. */
    if (lesson->answers && step->kind == PT_TASK_ASK)
        self->playback.limit = step->at;
    pt_editor_notify(self, PT_CHANGED_EVERYTHING);
    pt_editor_evaluate_afresh(self);
}

static void go_to_step(PtEditor *self, guint index)
{
    static const PtJobType type = {N_("Setting up…"), PT_JOB_LATEST_WINS, set_up, show_step,
                                   .free_data = free_work};
    pt_editor_open_inspector(self);
    if (self->lesson.document && index < self->lesson.document->lesson->steps->len)
        start(self, &type, index,
              json_string_value(json_object_get(self->lesson.answers, "student")));
}

void pt_editor_begin_lesson(PtEditor *self, const char *student)
{
    g_autofree char *name = g_strstrip(g_strdup(student ? student : ""));
    if (!self->document->lesson)
        return;
    if (self->document->lesson->is_homework && !*name) {
        self->lesson.awaits_name = TRUE;
        pt_editor_open_inspector(self);
        remark(self, NULL);
        return;
    }
    clear_lesson(&self->lesson);
    self->lesson = (PtLessonState){pt_document_copy(self->document), g_strdup(self->files.path),
                                   g_strdup(self->files.name),
                                   .was_unsaved = pt_history_is_modified(self->history)};
    go_to_step(self, pt_editor_take_progress(self, name));
}

static void begin_when_safe(PtEditor *self, const char *student)
{
    pt_editor_when_safe(self, pt_editor_begin_lesson, student);
}

static void leave(PtEditor *self)
{
    /* A save under way is of the step's document, and must find that still here. */
    if (pt_editor_is_saving(self))
        return;
    PtLessonState lesson = self->lesson;
    self->lesson = (PtLessonState){0};
    pt_editor_load(self, g_steal_pointer(&lesson.document), lesson.path, lesson.name, FALSE);
    if (lesson.was_unsaved)
        pt_editor_mark_unsaved(self);
    clear_lesson(&lesson);
}

static void judge(PtJob *job)
{
    pt_tutor_judge(get_step(job),
                   &(PtWork){((const Work *)job->data)->before, job->document, &job->cancel},
                   job->text, &job->error);
}

static void show_judgement(PtEditor *self, PtJob *job)
{
    if (pt_job_is_outdated(job))
        return;
    self->lesson.is_done = FALSE;
    if (!job->error)
        mark_done(&self->lesson);
    remark(self, job->error ? g_strdup_printf(_("Not yet: %s."), job->error->message) : NULL);
}

/* Homework is not judged until it is marked, or a student could try every number. */
static gboolean take_answer(PtEditor *self, const PtLessonStep *step, const char *typed)
{
    g_autofree char *text = g_strstrip(g_strdelimit(g_strdup(typed ? typed : ""), ",", '.'));
    if (step->kind == PT_TASK_ASK && !pt_number_parse(text, &(double){0})) {
        self->lesson.is_done = FALSE;
        remark(self, g_strdup(_("Type a number.")));
        return FALSE;
    }
    pt_editor_end_stroke(self);
    json_t *answer =
        step->kind == PT_TASK_ASK
            ? json_string(text)
            : pt_answers_spell_edits(step, &(PtWork){self->lesson.before, self->document});
    self->lesson.is_done = FALSE;
    if (!answer) {
        remark(self,
               g_strdup(
                   _("One of these edits cannot be handed in. Undo it, or begin the step again.")));
        return FALSE;
    }
    pt_editor_keep_answer(self, answer);
    mark_done(&self->lesson);
    remark(self, step->kind == PT_TASK_ASK ? g_strdup_printf(_("Your answer, %s, is noted."), text)
                                           : g_strdup(_("Your edits are noted.")));
    return TRUE;
}

/* Before a step is left. FALSE if its edits cannot be kept. */
static gboolean take_edits(PtEditor *self)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    return !self->lesson.answers || step->kind != PT_TASK_CHECK ||
           !pt_history_is_modified(self->history) || take_answer(self, step, NULL);
}

static void take_edits_and_leave(PtEditor *self)
{
    take_edits(self);
    leave(self);
}

void pt_editor_check_work(PtEditor *self, const char *typed)
{
    static const PtJobType type = {N_("Checking…"), PT_JOB_OPTIONAL, judge, show_judgement,
                                   .free_data = free_work};
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    if (step && pt_lesson_step_is_checked(step) && self->lesson.answers)
        take_answer(self, step, typed);
    else if (step && pt_lesson_step_is_checked(step))
        start(self, &type, self->lesson.index, typed);
}

static void show_hint(PtEditor *self)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    if (step->hint)
        remark(self, g_strdup_printf(_("Hint: %s"), step->hint));
}

static void solve(PtJob *job)
{
    Work *work = job->data;
    const PtLessonStep *step = get_step(job);
    if (step->kind == PT_TASK_ASK)
        pt_term_measure(step->question, &(PtWork){work->before, work->before, &job->cancel},
                        &work->value, &job->error);
    else
        job->made = pt_tutor_solve(work->before, step, &job->error);
}

static void show_solution(PtEditor *self, PtJob *job)
{
    if (job->error) {
        remark(self, g_strdup_printf(_("The lesson has a mistake: %s."), job->error->message));
    } else if (job->made) {
        pt_editor_edit(self, pt_command_replace(g_steal_pointer(&job->made)));
        remark(self, g_strdup(_("This is one way. See what has changed, then press Check.")));
    } else {
        remark(self, g_strdup_printf(_("It is %s."),
                                     pt_number_brief(((const Work *)job->data)->value).text));
    }
}

static void show_answer(PtEditor *self)
{
    static const PtJobType type = {N_("Solving…"), PT_JOB_OPTIONAL, solve, show_solution,
                                   .free_data = free_work};
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    if (pt_lesson_step_is_checked(step) && !self->lesson.answers)
        start(self, &type, self->lesson.index, NULL);
    else if (step->kind == PT_TASK_WATCH)
        pt_editor_play_until(self, step->count);
}

static void finish(PtEditor *self)
{
    if (self->lesson.answers) {
        pt_editor_activate(self, "save-answers", NULL);
        return;
    }
    pt_editor_keep_progress(self, 0);
    const gboolean is_built_in =
        !self->lesson.path && g_strv_contains(pt_library_lessons, self->lesson.name);
    if (is_built_in)
        pt_library_finish_lesson(self->preferences, self->lesson.name);
    pt_editor_toast(self, _("You have finished “%s”"), pt_editor_get_title(self));
    leave(self);
    pt_editor_show_start_page(self, is_built_in);
}

static void go_on(PtEditor *self)
{
    const PtLessonState *lesson = &self->lesson;
    if (!take_edits(self))
        return;
    if (lesson->n_done > lesson->index && lesson->index + 1 < lesson->document->lesson->steps->len)
        go_to_step(self, lesson->index + 1);
    else if (lesson->n_done > lesson->index)
        finish(self);
    else if (pt_editor_get_lesson_step(self)->kind == PT_TASK_CHECK)
        pt_editor_check_work(self, NULL);
}

static void go_back(PtEditor *self, int n_steps)
{
    if (n_steps == 0 || take_edits(self))
        go_to_step(self, self->lesson.index - n_steps);
}

static gboolean is_in_lesson(const PtEditor *self)
{
    return pt_editor_get_lesson_step(self) != NULL;
}

static gboolean has_earlier_step(const PtEditor *self)
{
    return is_in_lesson(self) && self->lesson.index > 0;
}

const PtEditorAction pt_lesson_actions[] = {
    {"begin-lesson", .open = begin_when_safe},
    {"leave-lesson", take_edits_and_leave, is_in_lesson},
    {"next-step", go_on, is_in_lesson, .commits = TRUE},
    {"previous-step", .is_enabled = has_earlier_step, .choose = go_back, .value = 1},
    {"restart-step", .is_enabled = is_in_lesson, .choose = go_back, .value = 0},
    {"hint", show_hint, is_in_lesson},
    {"show-answer", show_answer, is_in_lesson},
    {"worksheet", .is_enabled = pt_editor_may_publish, .commits = TRUE,
     .request = PT_REQUEST_WORKSHEET_DIALOG},
    {NULL},
};
