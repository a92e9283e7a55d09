#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "ui/editor/editor-private.h"

const PtQuiz *pt_editor_get_quiz(const PtEditor *self)
{
    return &self->quiz;
}

guint32 pt_editor_get_quiz_end(const PtEditor *self)
{
    return MIN(self->quiz.until, self->playback.length);
}

gboolean pt_editor_is_quiz_over(const PtEditor *self)
{
    return self->evaluation->comparison && !self->quiz.is_following &&
           self->quiz.score.n_owed == 0 &&
           self->quiz.score.furthest >= pt_editor_get_quiz_end(self);
}

/* Goes to the last step that was guessed, and keeps the playback from going further. */
static void hold_back(PtEditor *self)
{
    const PtQuiz *quiz = &self->quiz;
    self->playback.limit = pt_editor_is_quiz_over(self) ? PT_AT_END : quiz->score.furthest;
    pt_playback_seek(&self->playback, quiz->score.furthest);
}

static void begin_again(PtEditor *self)
{
    PtQuiz *quiz = &self->quiz;
    pt_editor_keep_guess(self, json_pack("{s:b}", "again", TRUE));
    pt_guess_clear(&quiz->last);
    quiz->from = quiz->from < self->playback.length ? quiz->from : 0;
    quiz->score = (PtScore){.furthest = quiz->from};
    self->playback.by_beats = FALSE;
    pt_editor_list_rings(self);
    hold_back(self);
}

void pt_editor_stop_quiz(PtEditor *self)
{
    pt_guess_clear(&self->quiz.last);
    self->quiz.active = FALSE;
    self->playback.limit = PT_AT_END;
}

static void forget_picks(PtEditor *self)
{
    self->quiz.is_steered = self->quiz.is_following = FALSE;
    self->quiz.score.n_owed = 0;
}

static const PtRun *get_run(const PtEditor *self)
{
    return pt_evaluation_get_run(self->evaluation, 0);
}

static void owe_values(PtEditor *self)
{
    PtScore *score = &self->quiz.score;
    score->n_owed = self->quiz.asks_values && get_run(self)
                        ? pt_values_count(get_run(self), score->furthest)
                        : 0;
}

gboolean pt_editor_hides_values(const PtEditor *self)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    if (self->lesson.awaits_name)
        return TRUE;
    if (step && step->kind == PT_TASK_ASK)
        return !self->lesson.is_done || self->lesson.answers;
    return self->quiz.active && self->quiz.asks_values && !pt_editor_is_quiz_over(self);
}

static void reveal(PtEditor *self);

static PtPlace read_place(const PtWorld *world, json_t *guess)
{
    g_autofree char *text = pt_json_to_line(guess);
    g_autoptr(PtInput) input = pt_input_new("", text, strlen(text), NULL, NULL);
    g_autoptr(PtJsonFile) file =
        input ? pt_json_file_parse(input, (const PtJsonLimit[]){{NULL}}, NULL) : NULL;
    PtPlace place = PT_NO_PLACE;
    if (file)
        pt_native_read_place(world, pt_json_member(pt_json_root(file), "place"), &place, NULL);
    return place;
}

/* A guess that steers the search ends this, until that search has been run. */
static void repeat_guesses(PtEditor *self)
{
    PtLessonState *lesson = &self->lesson;
    while (self->quiz.active && !self->quiz.is_following &&
           lesson->n_guessed < json_array_size(lesson->guesses)) {
        json_t *guess = json_array_get(lesson->guesses, lesson->n_guessed);
        const char *typed = json_string_value(json_object_get(guess, "typed"));
        if (typed)
            pt_editor_guess_value(self, typed);
        else if (json_is_null(guess))
            reveal(self);
        else
            pt_editor_guess(self, read_place(self->document->world, guess));
        lesson->n_guessed++;
    }
}

static void follow_evaluation(PtEditor *self)
{
    const gboolean was_following = self->quiz.is_following;
    self->quiz.is_following = FALSE;
    if (self->quiz.active && was_following)
        owe_values(self);
    if (self->quiz.active)
        (was_following ? hold_back : begin_again)(self);
    repeat_guesses(self);
}

const PtObserver pt_quiz_observer = {.unloading = pt_editor_stop_quiz,
                                     .entering_view = pt_editor_stop_quiz,
                                     .evaluating = forget_picks,
                                     .evaluated = follow_evaluation};

void pt_editor_set_quiz(PtEditor *self, guint32 from, guint32 until, gboolean fixed_ties,
                        gboolean asks_values)
{
    pt_guess_clear(&self->quiz.last);
    self->quiz = (PtQuiz){TRUE,
                          from,
                          until,
                          fixed_ties,
                          asks_values,
                          .score.furthest = from,
                          .is_steered = self->quiz.is_steered};
    self->playback.limit = from;
}

static void restart(PtEditor *self)
{
    if (self->quiz.is_steered)
        pt_editor_evaluate_afresh(self);
    if (self->quiz.active)
        begin_again(self);
    pt_editor_notify(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT |
                               PT_CHANGED_TOOLS | PT_CHANGED_POINTER);
}

static gboolean can_toggle(const PtEditor *self)
{
    const PtLessonStep *step = pt_editor_get_lesson_step(self);
    return !self->trace.path && !(step && step->kind == PT_TASK_PREDICT);
}

static void toggle(PtEditor *self)
{
    pt_editor_open_inspector(self);
    self->display.chosen = PT_NO_PLACE;
    if (self->quiz.active) {
        pt_editor_stop_quiz(self);
        pt_editor_list_rings(self);
    } else {
        pt_editor_set_view(self, PT_VIEW_SEARCH);
        pt_editor_set_quiz(self, pt_playback_get_step(&self->playback), PT_AT_END, FALSE,
                           self->quiz.asks_values);
        self->display.welcomes = FALSE;
    }
    restart(self);
}

/* The run, if a step of it has still to be guessed. Whoever has looked back is brought up to it. */
static const PtRun *prepare_guess(PtEditor *self)
{
    const PtRun *run = pt_editor_look(self).run;
    if (!run || !self->quiz.active || pt_editor_is_evaluating(self) || pt_editor_is_quiz_over(self))
        return NULL;
    if (self->playback.time == self->quiz.score.furthest)
        return run;
    pt_editor_seek(self, self->quiz.score.furthest);
    return NULL;
}

static void score(PtEditor *self, PtGuess guess, gboolean moves_on)
{
    PtQuiz *quiz = &self->quiz;
    const guint32 step = quiz->score.furthest + 1;
    pt_guess_clear(&quiz->last);
    quiz->last = guess;
    pt_score_add(&quiz->score, step, guess.right);
    if (moves_on)
        quiz->score.furthest = step;
    if (guess.right && !guess.picks)
        owe_values(self);
    if (guess.picks) {
        quiz->is_steered = quiz->is_following = TRUE;
        pt_editor_evaluate(self, guess.picks);
    } else {
        hold_back(self);
    }
    pt_editor_notify(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK);
}

void pt_editor_guess(PtEditor *self, PtPlace place)
{
    const PtRun *run = place != PT_NO_PLACE ? prepare_guess(self) : NULL;
    if (run && self->quiz.score.n_owed > 0) {
        pt_editor_toast(self, _("Type the value first"));
    } else if (run) {
        pt_editor_keep_guess(
            self, json_pack("{s:o}", "place", pt_native_write_place(pt_run_get_world(run), place)));
        score(self,
              pt_guess_judge(run, self->quiz.score.furthest + 1, place, self->quiz.fixed_ties),
              FALSE);
    }
}

char *pt_editor_ask_value(const PtEditor *self)
{
    return get_run(self) ? pt_values_ask(get_run(self), &self->quiz.score) : g_strdup("");
}

/* NULL gives up. */
void pt_editor_guess_value(PtEditor *self, const char *typed)
{
    if (!self->quiz.active || self->quiz.score.n_owed == 0 || !get_run(self))
        return;
    pt_editor_keep_guess(self, typed ? json_pack("{s:s}", "typed", typed) : json_null());
    pt_guess_clear(&self->quiz.last);
    self->quiz.last = pt_values_judge(get_run(self), &self->quiz.score, typed);
    hold_back(self);
    pt_editor_notify(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT);
}

/* Takes the next step, or tells the next value, for no score. */
static void reveal(PtEditor *self)
{
    const PtRun *run = prepare_guess(self);
    if (!run || self->quiz.score.n_owed > 0) {
        pt_editor_guess_value(self, NULL);
        return;
    }
    const PtCursor after = pt_index_seek(run->index, self->quiz.score.furthest + 1);
    g_autofree char *name =
        pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, after.current));
    pt_editor_keep_guess(self, json_null());
    score(self, (PtGuess){FALSE, g_strdup_printf(_("It was %s."), name)}, TRUE);
}

static void toggle_values(PtEditor *self)
{
    self->quiz.asks_values = !self->quiz.asks_values;
    restart(self);
}

static gboolean can_reveal(const PtEditor *self)
{
    return self->quiz.active && !pt_editor_is_quiz_over(self);
}

const PtEditorAction pt_quiz_actions[] = {
    {"predict", toggle, can_toggle, .commits = TRUE, PT_STATE(quiz.active)},
    {"reveal-step", reveal, can_reveal},
    {"predict-again", restart},
    {"predict-values", toggle_values, can_toggle, PT_STATE(quiz.asks_values)},
    {NULL},
};
