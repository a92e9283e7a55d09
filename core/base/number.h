/* Numbers as text, whatever the locale. Results are values, so nothing needs freeing:
 * g_print("%s", pt_number_brief(cost).text). */
#pragma once

#include <glib.h>

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} PtNumberText;

/* The shortest text that reads back as exactly `value`: for files. */
PtNumberText pt_number_exact(double value);

/* At most `decimals` places, without trailing zeros. */
PtNumberText pt_number_rounded(double value, int decimals);

/* For people: two decimals, or three significant digits of a small value. */
PtNumberText pt_number_brief(double value);

/* 1234567 as "1,234,567". */
PtNumberText pt_number_grouped(guint64 value);

/* For sorting. */
int pt_compare_doubles(gconstpointer a, gconstpointer b);

/* FALSE unless all of `text` is one finite decimal number. */
gboolean pt_number_parse(const char *text, double *value);

/* The same for what is typed in a field, which may have a decimal comma and spaces around it. */
gboolean pt_number_parse_typed(const char *text, double *value);

/* Reads two whole numbers with one of `separators` between them, as in "3,7" or "64x48".
 * Spaces and surrounding brackets are allowed. */
gboolean pt_number_parse_pair(const char *text, const char *separators, gint64 *first,
                              gint64 *second);

/* Rounding that keeps different numbers apart. The `rivals` of a number are the others shown with
 * it, as doubles in ascending order. Two that differ by less than one part in 10^9 count as equal.
 */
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
