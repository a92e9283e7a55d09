#include "core/base/number.h"

#include "core/base/containers.h"

#include <math.h>

#define MOST_DECIMALS 12
#define NOISE 1e-9

GArray *pt_rivals_new(void)
{
    return pt_array_new(double);
}

GArray *pt_rivals_sort(GArray *rivals)
{
    /* Many are equal, so it pays to drop repeats before sorting. */
    double seen[256] = {0};
    double *values = (double *)rivals->data;
    guint length = 0;
    for (guint i = 0; i < rivals->len; i++) {
        double *slot = &seen[(guint64)fmin(fabs(values[i]) * 97, 1e18) % G_N_ELEMENTS(seen)];
        if (values[i] == 0 || *slot != values[i])
            values[length++] = *slot = values[i];
    }
    g_array_sort(g_array_set_size(rivals, length), pt_compare_doubles);
    return rivals;
}

static double get_power(int decimals)
{
    static const double powers[] = {1,   1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                    1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    return powers[CLAMP(decimals, 0, MOST_DECIMALS)];
}

int pt_count_decimals(double value, double rival, int fewest)
{
    int decimals = fewest;
    while (fabs(value - rival) > NOISE * fabs(value) && decimals < MOST_DECIMALS &&
           round(value * get_power(decimals)) == round(rival * get_power(decimals)))
        decimals++;
    return decimals;
}

/* The index of the first that is above `limit`. */
static guint find_above(const GArray *rivals, double limit)
{
    guint low = 0;
    for (guint high = rivals->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (g_array_index(rivals, double, middle) > limit)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

int pt_rivals_count_decimals(const GArray *rivals, double value, int fewest)
{
    if (!rivals)
        return fewest;
    const double slack = 2 * NOISE * fabs(value) + DBL_MIN;
    const guint below = find_above(rivals, value - slack);
    const guint above = find_above(rivals, value + slack);
    const double lower = below > 0 ? g_array_index(rivals, double, below - 1) : value;
    const double higher = above < rivals->len ? g_array_index(rivals, double, above) : value;
    /* One more decimal can join two numbers again, as with 0.149 and 0.151. */
    int decimals = fewest;
    do {
        fewest = decimals;
        decimals = pt_count_decimals(value, higher, pt_count_decimals(value, lower, fewest));
    } while (decimals != fewest);
    return decimals;
}

int pt_choose_decimals(double value, int digits, int fewest, int most)
{
    if (value == 0 || !isfinite(value) || (fewest == most && fabs(value) >= 1))
        return most;
    const int wanted = digits - 1 - (int)floor(log10(fabs(value)));
    return fabs(value) < 1 ? MIN(wanted, MOST_DECIMALS) : CLAMP(wanted, fewest, most);
}

PtNumberText pt_say_decimals(double value, int decimals)
{
    return pt_number_rounded(round(value * get_power(decimals)) / get_power(decimals), decimals);
}
