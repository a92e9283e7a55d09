/* Choosing a problem's estimate, and finding out whether it can be trusted. */
#pragma once

#include "core/search/problem.h"

/* Sets problem->estimate. FALSE, with the reason, if the world cannot give the one asked for. */
gboolean pt_problem_choose_estimate(PtProblem *problem, gboolean goals_changed, GError **error);

/* Why an estimate that is not admissible is not. The caller frees it. */
char *pt_problem_explain_overestimate(const PtProblem *problem);
