/* Holds what is said of a step to what the search went on to do. */
#pragma once

#include "core/search/run.h"

/* Asserts that the neighbours account for every event with the right numbers, that no reason for
 * skipping one is false, that the words are sound markup, that a line of pseudocode is lit, and
 * that the frontier is listed whole and in the order in which it is later taken. */
void assert_step_is_explained(const PtRun *run, guint32 number);
