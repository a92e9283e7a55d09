/* A text file in memory, as every reader wants it: UTF-8, no byte order mark, "\n" line ends. */
#pragma once

#include <string.h>

#include "core/base/error.h"

typedef struct {
    char *path; /* as the user gave it, for messages and for finding files beside it */
    char *text; /* NUL-terminated, with no other NUL */
    gsize length;
    GPtrArray *warnings; /* borrowed; takes one string for each; may be NULL */
} PtInput;

/* Accepts UTF-8, UTF-16 with a byte order mark and, with a warning, Windows-1252. */
PtInput *pt_input_open(const char *path, GPtrArray *warnings, GError **error);
PtInput *pt_input_new(const char *path, const char *bytes, gsize length, GPtrArray *warnings,
                      GError **error);
void pt_input_free(PtInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtInput, pt_input_free)

/* `line` counts from 1; 0 stands for the whole file. */
void pt_input_warn(const PtInput *input, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets an error that begins with the file and line, and evaluates to FALSE. */
#define pt_input_fail(input, line, error, ...)                      \
    (g_set_error((error), PT_ERROR, PT_ERROR_INVALID, __VA_ARGS__), \
     pt_error_locate((error), (input)->path, (line)))

guint pt_input_get_line_at(const PtInput *input, gsize offset);

/* One line without the white space at its ends. Start with a zeroed one. */
typedef struct {
    const char *text; /* not NUL-terminated */
    gsize length;
    guint number;
    gsize next; /* the offset of the line after it */
} PtLine;

/* Moves to the next line that is not blank. At the end, `line` keeps the last such number. */
gboolean pt_input_next_line(const PtInput *input, PtLine *line);

/* The line's words, split at any of `separators`. It stops once there are more than any line may
 * have, since a whole file may be one line. The caller frees them. */
GStrv pt_line_split(const PtLine *line, const char *separators);

/* The start of the line, short enough to quote in a message. The caller frees it. */
char *pt_line_quote(const PtLine *line);

/* For the middle of a file, all the rest of which g_str_has_prefix() would measure. */
static inline gboolean pt_text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* A list for PtInput.warnings. */
static inline GPtrArray *pt_warnings_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* The caller frees it. */
char *pt_warnings_join(const GPtrArray *warnings, const char *separator);

/* Up to `most` bytes from the start of a regular file; none if it cannot be read. The caller frees
 * it. */
GString *pt_file_read_head(const char *path, gsize most);
