/* A search to be worked on paper. All text is plain. */
#pragma once

#include "core/doc/document.h"

#define PT_LONGEST_EXERCISE 60 /* steps */

typedef struct {
    char *taken;    /* "" at step 0 */
    char *frontier; /* afterwards, in the order that it would be taken */
} PtExerciseRow;

typedef struct {
    guint32 seed; /* 0 for the document's own problem */
    /* The variant shows the same effect as the original: a path that is not the cheapest, or no
     * path; an inadmissible or inconsistent estimate; a reopened node; or a key that is needed. */
    gboolean is_alike;
} PtVariant;

typedef struct {
    PtDocument *document;
    PtVariant variant;
    PtRun *run;
    GPtrArray *conventions; /* a sentence or two each */
    GArray *rows;           /* PtExerciseRow by step, from 0 */
} PtExercise;

/* A variant has the same size of world, other details, and as nearly as can
 * be found the same number of steps. NULL, with advice, if it is too much for paper. */
PtExercise *pt_exercise_new(const PtDocument *document, PtVariant variant, GError **error);
void pt_exercise_free(PtExercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtExercise, pt_exercise_free)

/* The caller frees these. */
char *pt_exercise_name_variant(const PtExercise *exercise); /* "3", or "3b" for one that is alike */
char *pt_exercise_get_task(const PtExercise *exercise);
char *pt_exercise_get_answer(const PtExercise *exercise);
char *pt_exercise_to_markdown(const PtExercise *exercise, gboolean with_key);

/* That of the cheapest path if `run`, a search of the document, missed it; otherwise its own. */
double pt_exercise_find_least_cost(const PtDocument *document, const PtRun *run);

/* A blank table has some to spare, so that it does not tell how many steps there are. */
guint pt_exercise_count_rows(const PtExercise *exercise, gboolean with_key);

/* variant.c. NULL if none was found that is fit to set. */
PtDocument *pt_document_vary(const PtDocument *document, const PtRun *original, PtVariant which);

/* conventions.c. The caller frees the list. */
GPtrArray *pt_list_conventions(const PtRun *run);
