/* One question put to several algorithms. Immutable once made. */
#pragma once

#include "core/search/run.h"

/* How many the window shows side by side, and a document holds. */
#define PT_FEWEST_PANES 2
#define PT_MOST_PANES 4

/* Plain data: copy it by assignment. */
typedef struct {
    PtSearchOptions options[PT_MOST_PANES];
    guint length;
    const char *extras[PT_MOST_PANES]; /* a file's keys that mean nothing here; interned, or NULL */
} PtComparisonSetup;

/* Breadth-first search beside A*. */
PtComparisonSetup pt_comparison_setup_default(void);
gboolean pt_comparison_setup_equal(const PtComparisonSetup *a, const PtComparisonSetup *b);

typedef struct {
    PtSearchOptions options;
    PtRun *run;      /* NULL if the algorithm refuses the world */
    GError *refusal; /* then, why */
    double seconds;  /* the run's, or for a brief search the least of a few */
} PtComparisonEntry;

typedef struct {
    PtComparisonEntry *entries;
    guint length;
    double cheapest; /* of any path by legal moves; NAN if there is none, or it is not judged */
} PtComparison;

/* Each of `options` stands in for the query's. Unless `judged`, only the runs are wanted. `earlier`
 * is as in PtRunControl, contender by contender. It and `control` may be NULL. Returns NULL only if
 * cancelled. */
PtComparison *pt_comparison_new(const PtWorld *world, const PtQuery *query,
                                const PtSearchOptions *options, guint length, gboolean judged,
                                const PtComparison *earlier, const PtRunControl *control);

/* Of that run alone, and not judged. */
PtComparison *pt_comparison_new_for_run(const PtRun *run);

/* Takes `student`, and puts it before the contenders of `host`, which may be NULL. */
PtComparison *pt_comparison_new_with_trace(const PtComparison *host, PtComparisonEntry student);

PtComparison *pt_comparison_ref(const PtComparison *comparison);
void pt_comparison_unref(PtComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtComparison, pt_comparison_unref)

/* How much dearer than the cheapest a contender's path is: exactly 0 if it is as cheap, below 0 for
 * a path at any angle, NAN if it has none. */
double pt_comparison_get_excess(const PtComparison *comparison, guint index);
