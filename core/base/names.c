#include "core/base/names.h"

#include "core/base/error.h"
#include "core/base/words.h"

int pt_names_parse(const PtName *names, const char *what, const char *text, GError **error)
{
    for (int i = 0; names[i].name; i++) {
        if (g_ascii_strcasecmp(names[i].name, text) == 0)
            return i;
    }
    g_autofree char *choices = pt_names_join(names);
    g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("unknown %s \"%s\"; choose from %s"), _(what),
                text, choices);
    return -1;
}

char *pt_names_join(const PtName *names)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; names[i].name; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", names[i].name);
    return g_string_free(text, FALSE);
}
