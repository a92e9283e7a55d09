#include "core/base/words.h"

#include <locale.h>

void pt_words_init(void)
{
    const char *folder = g_getenv("PATHTIDE_LOCALE_FOLDER");
    (void)setlocale(LC_MESSAGES, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : PT_LOCALE_FOLDER);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
