/* Keeping a student's progress and answers, handing them in, and marking a class's. */
#include "core/io/json-write.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "ui/editor/editor-private.h"

static json_t *get_answers(const PtEditor *self)
{
    return json_object_get(self->lesson.answers, "answers");
}

/* Takes the kept answer to each step that has none here: another window may have the same homework
 * open. Returns what was kept, which the caller owns; or NULL. */
static json_t *merge_progress(PtEditor *self)
{
    pt_preferences_reload(self->preferences);
    g_autofree char *text = pt_preferences_get_text(self->preferences, self->lesson.key);
    json_t *progress = text ? json_loads(text, 0, NULL) : NULL;
    const json_t *kept = json_object_get(progress, "answers");
    for (gsize i = 0; i < json_array_size(kept); i++) {
        if (json_is_null(json_array_get(get_answers(self), i)))
            json_array_set(get_answers(self), i, json_array_get(kept, i));
    }
    return progress;
}

void pt_editor_keep_progress(PtEditor *self, guint index)
{
    json_decref(merge_progress(self));
    g_autoptr(json_t) progress =
        json_pack("{s:i, s:O?, s:O*}", "step", (int)index, "answers", get_answers(self), "guesses",
                  index == self->lesson.index ? self->lesson.guesses : NULL);
    g_autofree char *text = pt_json_to_line(progress);
    pt_preferences_set(self->preferences, self->lesson.key, text);
    pt_preferences_save(self->preferences);
}

guint pt_editor_take_progress(PtEditor *self, const char *student)
{
    PtLessonState *lesson = &self->lesson;
    const PtLesson *steps = lesson->document->lesson;
    g_autofree char *fingerprint = pt_lesson_get_fingerprint(lesson->document);
    g_autofree char *name = pt_student_normalise(steps->is_homework ? student : "");
    lesson->key = g_strdup_printf("lesson-%s-%08x", fingerprint, g_str_hash(name));
    lesson->answers = steps->is_homework ? pt_answers_new(steps, fingerprint, student) : NULL;

    g_autoptr(json_t) progress = merge_progress(self);
    const json_int_t index = json_integer_value(json_object_get(progress, "step"));
    lesson->guesses = json_incref(json_object_get(progress, "guesses"));
    lesson->n_done = index > 0 && index < steps->steps->len ? (guint)index : 0;
    return lesson->n_done;
}

void pt_editor_keep_answer(PtEditor *self, json_t *answer)
{
    json_array_set_new(get_answers(self), self->lesson.index, answer);
    pt_editor_keep_progress(self, self->lesson.index);
}

void pt_editor_keep_guess(PtEditor *self, json_t *guess)
{
    g_autoptr(json_t) owned = guess;
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    PtLessonState *lesson = &self->lesson;
    if (lesson->is_switching || !step || step->kind != PT_TASK_PREDICT ||
        lesson->n_guessed < json_array_size(lesson->guesses))
        return;
    if (!json_is_array(lesson->guesses) || json_object_get(guess, "again")) {
        json_decref(lesson->guesses);
        lesson->guesses = json_array();
    }
    if (!json_object_get(guess, "again"))
        json_array_append(lesson->guesses, guess);
    lesson->n_guessed = (guint)json_array_size(lesson->guesses);
    if (!lesson->answers) {
        pt_editor_keep_progress(self, lesson->index);
        return;
    }
    json_t *kept = json_array_get(get_answers(self), self->lesson.index);
    json_t *guesses = json_is_array(kept) ? json_incref(kept) : json_array();
    json_array_append(guesses, owned);
    pt_editor_keep_answer(self, guesses);
}

/* The job's number is a PtContent. */
static void write_text(PtJob *job)
{
    g_autoptr(GString) text = g_string_new(job->text);
    if (pt_output_check(job->path, job->number, job->document, &job->error))
        pt_output_replace(job->path, text, &job->error);
}

static void confirm(PtEditor *self, PtJob *job)
{
    g_autofree char *name = g_filename_display_basename(job->path);
    pt_editor_toast(self,
                    job->number == PT_CONTENT_ANSWERS ? _("Saved “%s”. Hand that file in")
                                                      : _("Saved “%s”"),
                    name);
}

static void start_writing(PtEditor *self, const char *path, PtContent content, const char *text)
{
    static const PtJobType type = {N_("Saving…"), PT_JOB_QUEUED,        write_text,
                                   confirm,       N_("Could Not Save"), .cleans_up = TRUE};
    PtJob *job = pt_job_new(self, &type, NULL);
    job->path = g_strdup(path);
    job->number = content;
    job->text = g_strdup(text);
    pt_job_start(job);
}

static void write_answers(PtEditor *self, const char *path)
{
    if (!path || !self->lesson.answers)
        return;
    g_autoptr(GString) text =
        pt_json_to_lines(self->lesson.answers, (const char *const[]){"answers", NULL});
    start_writing(self, path, PT_CONTENT_ANSWERS, text->str);
}

static void save_answers(PtEditor *self)
{
    g_autofree char *student = g_strdelimit(
        g_strdup(json_string_value(json_object_get(self->lesson.answers, "student"))), "/\\", '-');
    g_autofree char *name = g_strconcat(student, PT_ANSWERS_EXTENSION, NULL);
    pt_editor_choose_file(
        self, (PtFileChoice){_("Save Your Answers"), .name = name, .near = self->lesson.path},
        write_answers);
}

static gboolean is_in_homework(const PtEditor *self)
{
    return self->lesson.answers != NULL;
}

static void write_grades(PtEditor *self, const char *path)
{
    /* The mark tells a spreadsheet that names are in UTF-8. */
    g_autofree char *text = g_strconcat("\xEF\xBB\xBF", self->grades, NULL);
    if (path && self->grades)
        start_writing(self, path, PT_CONTENT_GRADES, text);
}

static void on_summary_read(PtEditor *self, const char *id)
{
    if (g_str_equal(id, "save"))
        pt_editor_ask_where(self, "-marks.csv", write_grades);
}

static void mark_folder(PtJob *job)
{
    job->data = pt_grades_new(job->document, (const char *const[]){job->path, NULL}, &job->cancel,
                              &job->error);
}

static void show_grades(PtEditor *self, PtJob *job)
{
    static const PtAnswer answers[] = {
        {"cancel", N_("_Close")}, {"save", N_("_Save the Marks…"), PT_ANSWER_SUGGESTED}, {NULL}};
    g_autofree char *summary = pt_grades_sum_up(job->data);
    g_free(self->grades);
    self->grades = g_string_free(pt_grades_to_csv(job->data), FALSE);
    pt_editor_ask(self, (PtQuestion){_("How the Class Did"), summary, answers}, on_summary_read);
}

static void mark_beside(PtEditor *self, const char *path)
{
    static const PtJobType type = {N_("Marking…"),       PT_JOB_LATEST_WINS,
                                   mark_folder,          show_grades,
                                   N_("Could Not Mark"), (GDestroyNotify)pt_grades_free};
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (folder && self->document->lesson)
        pt_editor_start_job(self, &type, folder);
}

static void choose_answers(PtEditor *self)
{
    pt_editor_choose_file(self,
                          (PtFileChoice){_("Choose Any File in the Folder of Answers"),
                                         _("Answers"), PT_ANSWERS_EXTENSION},
                          mark_beside);
}

static gboolean has_homework(const PtEditor *self)
{
    return self->document->lesson && self->document->lesson->is_homework;
}

static void forget_grades(PtEditor *self)
{
    g_clear_pointer(&self->grades, g_free);
}

const PtObserver pt_homework_observer = {.unloading = forget_grades};

const PtEditorAction pt_homework_actions[] = {
    {"save-answers", save_answers, is_in_homework},
    {"grade", choose_answers, has_homework},
    {NULL},
};
