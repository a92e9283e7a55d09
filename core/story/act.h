/* One state of a document, worked out for one view. Any thread may read it. */
#pragma once

#include "core/agents/chase.h"
#include "core/agents/trial.h"
#include "core/diagnose/diagnosis.h"
#include "core/search/timeline.h"

typedef enum {
    PT_STORY_AUTO,
    PT_STORY_SEARCH,
    PT_STORY_COMPARE,
    PT_STORY_AGENTS,
    PT_STORY_DIAGNOSE,
    PT_STORY_CHASE,
} PtStoryView;

extern const PtName pt_story_view_names[];

/* Never PT_STORY_AUTO. */
PtStoryView pt_story_view_resolve(PtStoryView view, const PtDocument *document);

/* "step", "tick" or "frame". */
const char *pt_story_view_get_noun(PtStoryView view);

/* What its view has no use for is NULL. */
typedef struct {
    PtDocument *document;
    guint n_panes;
    guint32 length; /* in steps, ticks or frames; a chase is as long as it is made */
    PtComparison *results;
    PtTimeline *timeline;
    PtTrial *trial;
    PtDiagnosis *diagnosis;
    PtChase *chase;
} PtAct;

/* Copies the document. What can repair does so from `earlier`, which may be NULL. NULL if the view
 * has nothing to show, or with G_IO_ERROR_CANCELLED. */
PtAct *pt_act_new(const PtDocument *document, PtStoryView view, PtSurveyKind survey,
                  const PtAct *earlier, GCancellable *cancellable, GError **error);
void pt_act_free(PtAct *act);

/* The search of a pane, from 0; or NULL. */
const PtRun *pt_act_get_run(const PtAct *act, guint pane);

/* Why a pane shows nothing; or NULL. */
const GError *pt_act_get_refusal(const PtAct *act, guint pane);

/* Roughly, in events of a trace. */
guint64 pt_act_measure(const PtAct *act);
