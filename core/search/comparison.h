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
    const char *extras[PT_MOST_PANES]; /* a file's unknown keys; interned, or NULL */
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

/* Each of `options` replaces the query's. Unless `judged`, only the runs are made. `earlier` is as
 * in PtRunControl, entry by entry. It and `control` may be NULL. Returns NULL only if cancelled. */
PtComparison *pt_comparison_new(const PtWorld *world, const PtQuery *query,
                                const PtSearchOptions *options, guint length, gboolean judged,
                                const PtComparison *earlier, const PtRunControl *control);

/* Of that run alone, and not judged. */
PtComparison *pt_comparison_new_for_run(const PtRun *run);

/* Takes `student`, and puts it before the entries of `host`, which may be NULL. */
PtComparison *pt_comparison_new_with_trace(const PtComparison *host, PtComparisonEntry student);

PT_DECLARE_REF_COUNTED(PtComparison, pt_comparison)

/* How much more an entry's path costs than the cheapest: exactly 0 if it is as cheap, below 0 for
 * an any-angle path, NAN if it has none. */
double pt_comparison_get_excess(const PtComparison *comparison, guint index);
