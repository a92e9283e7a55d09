/* Text for people goes through _(), or in a table N_() there and _() where it is shown. Names in
 * files, flags and JSON keys never do. */
#pragma once

#include <glib/gi18n-lib.h>

/* The form that suits `count`. */
#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))

typedef struct {
    char text[128];
} PtWords;

/* A value, such as "1,200 cells" from PT_COUNTED("%s cell", "%s cells", 1200).text. */
#define PT_COUNTED(one, many, count) pt_words_count(P_(one, many, count), count)
PtWords pt_words_count(const char *phrase, guint64 count);

/* Both take `text`. The second returns it escaped as markup, which the caller frees. */
void pt_append_taken(GString *string, char *text);
char *pt_escape_taken(char *text);

/* Takes `markup`, which may be NULL, and returns its plain text or NULL. The caller frees that. */
char *pt_strip_taken(char *markup);

/* Sets `*kept` to a copy of `text`, which may be NULL. Returns whether that changed it. */
gboolean pt_update_text(char **kept, const char *text);

/* In place, where the capital takes as many bytes. Returns `text`. */
char *pt_capitalise(char *text);

/* Call once, at the start of a program. PATHTIDE_LOCALE_FOLDER may name other catalogues than the
 * installed ones. */
void pt_words_init(void);

/* For text that is wrapped: a copy in which no line can break within "(3, 7)". The caller frees it.
 */
char *pt_bind_cells(const char *text);

/* With a space for each control character. The caller frees it. */
char *pt_text_on_one_line(const char *text);
