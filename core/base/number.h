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
