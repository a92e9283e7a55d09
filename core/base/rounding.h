/* Rounding that keeps different numbers apart. The `rivals` of a number are the others shown with
 * it, as doubles in ascending order. Two that differ by less than one part in 10^9 count as equal.
 */
#pragma once

#include "core/base/number.h"

GArray *pt_rivals_new(void);

/* Call it once they have all been appended. Returns `rivals`. */
GArray *pt_rivals_sort(GArray *rivals);

/* The fewest decimals, from `fewest` on, at which `value` does not read as `rival` does. */
int pt_count_decimals(double value, double rival, int fewest);

/* The same against all of them; `rivals` may be NULL. */
int pt_rivals_count_decimals(const GArray *rivals, double value, int fewest);

/* Enough for that many significant digits, but from `fewest` to `most` decimals if it is 1 or more.
 */
int pt_choose_decimals(double value, int digits, int fewest, int most);

/* Rounds as the functions above count. */
PtNumberText pt_say_decimals(double value, int decimals);
