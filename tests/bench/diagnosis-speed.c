/* Diagnosing large maps, as they are generated and with a wall across them. */
#include <string.h>
#include <time.h>

#include "core/diagnose/diagnosis.h"

#define SIDE 1024
#define ROUNDS 3
#define TARGET_MS 500

/* The best of several rounds, in milliseconds of processor time. */
static double time_diagnosis(const PtDocument *document)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t began = clock();
        pt_diagnosis_free(pt_diagnose(document, PT_SURVEY_REACH, NULL));
        best = fmin(best, 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);
    }
    return best;
}

int main(void)
{
    static const char *const kinds[] = {"maze", "rooms", "caves", "scatter", "terrain"};
    g_print("Diagnosing %d x %d cells with 8 moves\n", SIDE, SIDE);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(PtDocument) document =
            pt_document_generate(pt_generator_find(kinds[i], NULL), SIDE, SIDE, 1, NULL);
        PtGrid *grid = pt_world_as_grid(document->world);
        grid->moves = PT_MOVES_8;
        const double whole = time_diagnosis(document);
        const PtPlace middle = (document->start + pt_places_get(document->goals, 0)) / 2;
        memset(grid->cells + (middle - middle % SIDE), PT_TERRAIN_WALL, SIDE);
        const double cut = time_diagnosis(document);
        g_print("  %-8s %4.0f ms, cut in two %4.0f ms; target under %d: %s\n", kinds[i], whole, cut,
                TARGET_MS, MAX(whole, cut) < TARGET_MS ? "met" : "MISSED");
    }
    return 0;
}
