/* LaCAM on Moving AI's multi-agent maps, beside the figures of its authors' solver. */
#include "core/agents/policy.h"
#include "tests/support/corpus.h"
#include "tests/support/crowds.h"
#include "tests/support/referee.h"

#include <math.h>
#include <time.h>

#define ROUNDS 3

/* Costs are multiples of the lower bound. */
typedef struct {
    const char *map;
    guint count;
    double first_cost, first_seconds, refined_cost;
} Target;

static const Target targets[] = {
    {"random-32-32-20", 400, 2.97, 0.03, 2.8},
    {"warehouse-10-20-10-2-1", 1000, 2.90, 0.35, 1.9},
    {"den520d", 1000, 1.33, 2, 1.05},
};

/* Returns the cost, and lowers `*seconds` to the processor time that it took. */
static double solve(const PtDocument *document, double *seconds)
{
    const clock_t began = clock();
    g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_lacam);
    *seconds = fmin(*seconds, (double)(clock() - began) / CLOCKS_PER_SEC);
    g_assert_cmpint(run->outcome, ==, PT_CROWD_SOLVED);
    referee_check(document, run);
    return (double)run->sum_of_costs / (double)run->lower_bound;
}

static void report(const char *what, double figure, double target)
{
    g_print("    %-28s %6.3f; target %.2f: %s\n", what, figure, target,
            figure <= target ? "met" : "MISSED");
}

int main(void)
{
    if (!corpus_is_present()) {
        g_print("%s\n", CORPUS_ADVICE);
        return 0;
    }
    g_print("LaCAM: the sum of costs as a multiple of its lower bound\n");
    for (const Target *target = targets; target < targets + G_N_ELEMENTS(targets); target++) {
        g_autoptr(PtDocument) document = corpus_open_crowd(target->map, target->count);
        double seconds = INFINITY;
        double cost = 0;
        for (int round = 0; round < ROUNDS; round++)
            cost = solve(document, &seconds);
        g_print("  %s, %u agents\n", target->map, target->count);
        report("first plan", cost, target->first_cost);
        report("its processor seconds", seconds, target->first_seconds);
        pt_crowd_edit(&document->crowd)->refine = TRUE;
        report("after 10 s of refining", solve(document, &seconds), target->refined_cost);
    }
    return 0;
}
