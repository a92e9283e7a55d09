/* Text for people goes through _(), or in a table N_() there and _() where it is shown. Names in
 * files, flags and JSON keys never do. */
#pragma once

#include <glib/gi18n-lib.h>

/* The form that suits `count`. */
#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))

/* Call once, at the start of a program. PATHTIDE_LOCALE_FOLDER may name other catalogues than the
 * installed ones. */
void pt_words_init(void);
