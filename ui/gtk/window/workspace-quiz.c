#include "core/base/words.h"
#include "ui/gtk/window/workspace-private.h"

const PtQuiz *pt_workspace_get_quiz(PtWorkspace *self)
{
    return &self->quiz;
}

void pt_workspace_reset_quiz(PtWorkspace *self)
{
    PtQuiz *quiz = &self->quiz;
    pt_guess_clear(&quiz->last);
    quiz->from = quiz->from < self->playback.length ? quiz->from : 0;
    quiz->score = (PtScore){.furthest = quiz->from};
    self->playback.by_beats = FALSE;
    pt_playback_seek(&self->playback, quiz->from);
}

static void forget_picks(PtWorkspace *self)
{
    if (self->quiz.is_steered)
        pt_workspace_search_afresh(self);
}

void pt_workspace_restart_quiz(PtWorkspace *self)
{
    forget_picks(self);
    pt_workspace_reset_quiz(self);
    pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK);
}

void pt_workspace_set_predicting(PtWorkspace *self, gboolean predicting)
{
    pt_workspace_end_stroke(self);
    if (predicting)
        pt_workspace_set_mode(self, PT_MODE_SEARCH);
    self->view.predicting = predicting;
    self->view.chosen = PT_NO_PLACE;
    forget_picks(self);
    self->quiz.from = pt_playback_get_step(&self->playback);
    self->quiz.until = PT_AT_END;
    self->quiz.fixed_ties = FALSE;
    if (predicting)
        pt_workspace_reset_quiz(self);
    pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT |
                                   PT_CHANGED_TOOLS | PT_CHANGED_POINTER);
}

guint32 pt_workspace_get_quiz_end(PtWorkspace *self)
{
    return MIN(self->quiz.until, self->playback.length);
}

gboolean pt_workspace_is_quiz_over(PtWorkspace *self)
{
    return self->results && !self->quiz.is_following &&
           self->quiz.score.furthest >= pt_workspace_get_quiz_end(self);
}

void pt_workspace_hold_back(PtWorkspace *self)
{
    if (self->view.predicting && !pt_workspace_is_quiz_over(self) &&
        self->playback.time > self->quiz.score.furthest)
        pt_playback_seek(&self->playback, self->quiz.score.furthest);
}

/* The run, if a step of it is still to be guessed. Whoever has looked back is brought up to it. */
static const PtRun *prepare_guess(PtWorkspace *self)
{
    const PtRun *run = pt_workspace_look(self).run;
    if (!run || !self->view.predicting || pt_searcher_is_busy(self->searcher) ||
        pt_workspace_is_quiz_over(self))
        return NULL;
    if (self->playback.time == self->quiz.score.furthest)
        return run;
    pt_playback_seek(&self->playback, self->quiz.score.furthest);
    pt_workspace_changed(self, PT_CHANGED_PLAYBACK);
    return NULL;
}

static void score(PtWorkspace *self, PtGuess guess, gboolean moves_on)
{
    PtQuiz *quiz = &self->quiz;
    const guint32 step = quiz->score.furthest + 1;
    pt_guess_clear(&quiz->last);
    quiz->last = guess;
    pt_score_add(&quiz->score, step, guess.right);
    quiz->score.furthest = moves_on ? step : quiz->score.furthest;
    if (guess.picks) {
        quiz->is_steered = quiz->is_following = TRUE;
        pt_searcher_request(self->searcher, self->document,
                            (PtSearchRequest){.picks = guess.picks});
    } else {
        pt_playback_seek(&self->playback, quiz->score.furthest);
    }
    pt_workspace_changed(self, PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK | PT_CHANGED_BUSY);
}

void pt_workspace_guess(PtWorkspace *self, PtPlace place)
{
    const PtRun *run = place != PT_NO_PLACE ? prepare_guess(self) : NULL;
    if (run)
        score(self,
              pt_guess_judge(run, self->quiz.score.furthest + 1, place, self->quiz.fixed_ties),
              FALSE);
}

void pt_workspace_give_up_guess(PtWorkspace *self)
{
    const PtRun *run = prepare_guess(self);
    if (!run)
        return;
    const PtCursor after = pt_index_seek(run->index, self->quiz.score.furthest + 1);
    g_autofree char *name =
        pt_world_name_place(pt_run_get_world(run), pt_run_get_place(run, after.current));
    score(self, (PtGuess){FALSE, g_strdup_printf(_("It was %s."), name)}, TRUE);
}
