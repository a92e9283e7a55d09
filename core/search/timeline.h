/* Any number of panes on one clock. A pane plays one run after another: each begins at a step of
 * the timeline and brings its own world, which is how a world changes part of the way through. */
#pragma once

#include "core/search/run.h"

typedef struct PtTimeline PtTimeline;

/* What a pane shows at one time. It borrows from the timeline. */
typedef struct {
    const PtRun *run; /* NULL if the pane has none yet; the rest is then unset */
    PtCursor cursor;
    gboolean ended;    /* the run's last step has been taken */
    double phase;      /* from 0 to 1: how far it is to the next step */
    gboolean in_beats; /* the cursor is cut after `beat` of its step; see explain/step.h */
    guint beat;
} PtMoment;

PtTimeline *pt_timeline_new(guint n_panes);
void pt_timeline_free(PtTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtTimeline, pt_timeline_free)

/* From `first_step` on, the pane plays the recorded `run`, or nothing if that is NULL. What came
 * before stays; what was to come after is dropped. */
void pt_timeline_set_run(PtTimeline *timeline, guint pane, guint32 first_step, const PtRun *run);

/* The step at which the last pane ends. */
guint32 pt_timeline_get_length(const PtTimeline *timeline);

/* `time` is in steps; a step shows from the moment that time reaches its number. */
PtMoment pt_timeline_look(const PtTimeline *timeline, guint pane, double time);
