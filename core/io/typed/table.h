/* Rows of fields, as people type them or spreadsheets save them. */
#pragma once

#include "core/io/input.h"

/* Tab, ';', ',', '|' or ' ': whichever best splits the text into names and a number. */
char pt_table_guess_separator(const PtInput *input);

/* Trimmed fields without their quotes, and without empty ones at the end. With ' ' any run of white
 * space separates. The caller frees them. */
GStrv pt_table_split(const char *text, gsize length, char separator);

/* '.' or ',' if the field is a number that shows which of them marks decimals; otherwise 0. */
char pt_table_find_decimal_mark(const char *field);

/* Rewrites "2,5", "1.234,5" and the like with a plain decimal point; anything else is copied.
 * `mark` is what the rest of the table shows, or 0. NULL if a point or comma could mark either
 * decimals or thousands. The caller frees it. */
char *pt_table_normalise_number(const char *field, char separator, char mark, GError **error);

gboolean pt_table_is_number(const char *field);

/* A comment, a Markdown fence, or the "sep=;" line that some spreadsheets add. */
gboolean pt_table_is_remark(const PtLine *line);

/* Whether the fields head a list of edges, as "from" and "to" do; and in which columns. */
gboolean pt_table_find_ends(GStrv fields, int *from, int *to);
