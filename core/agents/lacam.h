/* LaCAM: a depth-first search over where all the agents are, whose steps come from PIBT. When it
 * comes back to a state it fixes the moves of ever more agents, so in the end it tries them all. */
#pragma once

#include "core/agents/puzzle.h"

/* Gives up after `most_steps`. */
PtSolution pt_lacam_search(const PtPuzzle *puzzle, guint64 most_steps);

/* Enough for a plan if PIBT makes steady progress. */
guint64 pt_lacam_get_usual_steps(const PtPuzzle *puzzle);

/* A short search. If that fails, it looks for two or three agents that are beyond help even alone.
 */
PtSolution pt_lacam_probe(const PtPuzzle *puzzle);
