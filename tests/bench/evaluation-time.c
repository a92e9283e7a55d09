/* Usage: evaluation-time FILE ALGORITHM
 * Prints the milliseconds that the editor's job takes to search a document: recording, and indexing
 * for seeks. page.mjs compares the same job in a browser with it. */
#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "core/view/view.h"

#define ROUNDS 5

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(PtDocument) document =
        argc == 3 ? pt_document_open(argv[1], &(PtImportOptions){0}, warnings, NULL, NULL) : NULL;
    if (!document || !(document->options.algorithm = pt_algorithm_find(argv[2], NULL)))
        return 2;
    gint64 best = G_MAXINT64;
    for (int round = 0; round < ROUNDS; round++) {
        const gint64 began = g_get_monotonic_time();
        g_autoptr(PtEvaluation) evaluation =
            pt_evaluate(document, &(PtEvaluationRequest){.view = PT_VIEW_SEARCH}, NULL);
        const gint64 taken = g_get_monotonic_time() - began;
        if (!evaluation)
            return 1;
        best = MIN(best, taken);
    }
    g_print("%.2f\n", (double)best / 1000);
    return 0;
}
