/* A view is one way to look at a document: one search, several side by side, its agents, a
 * diagnosis or a chase. Evaluating a document in a view works out all that the view shows. The
 * window, exports and the command line all start from here. */
#pragma once

#include "core/agents/chase.h"
#include "core/agents/crowd-results.h"
#include "core/agents/plan.h"
#include "core/game/game.h"
#include "core/teach/log.h"

typedef enum {
    PT_VIEW_AUTO, /* only in settings; see pt_view_resolve() */
    PT_VIEW_SEARCH,
    PT_VIEW_COMPARE,
    PT_VIEW_AGENTS,
    PT_VIEW_DIAGNOSE,
    PT_VIEW_CHASE,
} PtView;

extern const PtName pt_view_names[];

/* A document, evaluated. Reference counted and immutable, except that playing extends a chase.
 * Results that the view does not use are NULL. */
typedef struct {
    PtView view;
    PtDocument *document;
    guint n_panes;
    guint32 length;             /* in steps or ticks; for a chase, the frames of a replay */
    PtComparisonSetup compared; /* the searches of its panes; empty in a view without searches */
    PtComparison *comparison;
    PtCrowdResults *results;
    PtPlan *plan; /* that `results` plays; or NULL */
    PtDiagnosis *diagnosis;
    PtChase *chase;
} PtEvaluation;

/* Everything is borrowed, and all but the view may be zero. */
typedef struct {
    PtView view;
    const PtEvaluation *earlier; /* from before an edit, for repairs and for agents under way */
    PtCancel *cancel;
    PtProgress *progress; /* steps or ticks */

    /* Search and Compare: */
    const GArray *searches; /* PtSearchOptions instead of the document's; any number */
    gboolean judged;        /* time the searches, and find the cheapest cost */
    gboolean unrecorded;    /* only the results are wanted, not the steps */
    GArray *picks;          /* as in PtQuery */
    const PtLog *log;       /* a student's trace: it replaces the search, or in Compare joins it */
    gboolean strict;        /* as for pt_verify() */

    /* Agents: */
    const PtPlan *plan;  /* to play instead of the policies */
    double most_seconds; /* as in PtCrowdControl */

    /* Diagnose: */
    PtSurveyKind survey;
    gboolean as_shipped; /* leave out the edits that the source lacks */
    const PtGame *game;  /* that the document is a map of, or the overview */
    GArray *legs;        /* PtGameLeg: a route to show on the overview */
} PtEvaluationRequest;

/* A point in the playback of an evaluation. */
typedef struct {
    double steps;      /* or ticks, or frames */
    double seconds;    /* of playing so far, by which agents' phrases change */
    gboolean by_beats; /* a step shows its neighbours one by one; see pt_run_look_closely() */
} PtTime;

/* Where a counter is shown. */
typedef enum {
    PT_COUNTER_IN_PANEL = 1 << 0,   /* under the window's canvas */
    PT_COUNTER_IN_TITLE = 1 << 1,   /* over an exported frame */
    PT_COUNTER_IN_HEADING = 1 << 2, /* with one of several panes */
    PT_COUNTER_EVERYWHERE = (1 << 3) - 1,
} PtCounterPlaces;

typedef struct {
    char number[2 * G_ASCII_DTOSTR_BUF_SIZE];
    const char *caption; /* translated */
} PtCounter;

typedef struct {
    PtCounterPlaces places; /* only counters for one of these are added */
    guint length;
    PtCounter each[PT_MOST_PANES];
} PtCounters;

void pt_counters_add(PtCounters *counters, PtCounterPlaces places, const char *number,
                     const char *caption);

/* Keeps the world of one tick between frames. Zeroed memory is an empty cache. */
typedef struct {
    PtDocument document; /* borrows all but its world */
    PtWorld *base;
    PtCrowd *crowd;
    guint n_changes;
    GArray *no_goals;
} PtShownCache;

void pt_shown_cache_clear(PtShownCache *cache);

typedef struct {
    const char *time_unit; /* N_("step") */
    PtWorldTraits needs;   /* of the world; or 0 */
    gboolean searches;
    gboolean (*evaluate)(PtEvaluation *self, const PtEvaluationRequest *request, GError **error);
    void (*count)(const PtEvaluation *self, guint pane, PtTime time, PtCounters *counters);

    /* The rest may be NULL. See the functions of the same names. */
    void (*prepare)(PtEvaluation *self, const PtEvaluationRequest *request); /* while pending */
    guint (*count_panes)(const PtDocument *document);
    char *(*name_pane)(const PtEvaluation *self, guint pane);
    const PtDocument *(*show)(const PtEvaluation *self, const PtDocument *document, double time,
                              PtShownCache *cache);
} PtViewClass;

extern const PtViewClass pt_view_search;
extern const PtViewClass pt_view_compare;
extern const PtViewClass pt_view_agents;
extern const PtViewClass pt_view_diagnose;
extern const PtViewClass pt_view_chase;

const PtViewClass *pt_view_get_class(PtView view);

/* Replaces PT_VIEW_AUTO with the view that suits the document. */
PtView pt_view_resolve(PtView view, const PtDocument *document);
gboolean pt_view_suits(PtView view, const PtWorld *world);
guint pt_view_count_panes(PtView view, const PtDocument *document);

/* "step", "tick" or "frame", translated. */
const char *pt_view_get_time_unit(PtView view);

/* Copies the document. NULL if the view has nothing to show, or with PT_ERROR_CANCELLED. Safe on
 * any thread. */
PtEvaluation *pt_evaluate(const PtDocument *document, const PtEvaluationRequest *request,
                          GError **error);

/* Something to show until that is done: panes without results, or agents at their starts. */
PtEvaluation *pt_evaluation_new_pending(const PtDocument *document,
                                        const PtEvaluationRequest *request);

/* A search that is not the document's own, shown with its world and goals. */
PtEvaluation *pt_evaluation_new_for_run(const PtDocument *document, const PtRun *run);

PT_DECLARE_REF_COUNTED(PtEvaluation, pt_evaluation)

/* Panes count from 0. Each is NULL if the pane has none: its search, and why it shows nothing. */
const PtRun *pt_evaluation_get_run(const PtEvaluation *self, guint pane);
const GError *pt_evaluation_get_refusal(const PtEvaluation *self, guint pane);

/* The pane's search at that time. */
PtMoment pt_evaluation_look(const PtEvaluation *self, guint pane, PtTime time);

/* Roughly how much memory it holds, counted in events of a trace. */
guint64 pt_evaluation_measure(const PtEvaluation *self);

PtCounters pt_evaluation_count(const PtEvaluation *self, guint pane, PtTime time,
                               PtCounterPlaces places);

/* The algorithm or the policy, as plain text that the caller frees. It may be "". */
char *pt_evaluation_name_pane(const PtEvaluation *self, guint pane);

/* `document`, which may be newer than the evaluation, as it is drawn at that time. Among agents it
 * has the world of that tick and only their markers. It lasts until `cache` is used again. */
const PtDocument *pt_evaluation_show(const PtEvaluation *self, const PtDocument *document,
                                     double time, PtShownCache *cache);
