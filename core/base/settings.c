#include "core/base/settings.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/base/words.h"

#include <math.h>

static const PtName truths[] = {{"false"}, {"true"}, {NULL}};

const PtSetting *pt_setting_find(const PtSetting *table, const char *key)
{
    while (table->key && !g_str_equal(table->key, key))
        table++;
    return table->key ? table : NULL;
}

static gboolean parse_number(const PtSetting *setting, double *field, const char *text,
                             GError **error)
{
    const gboolean is_whole = setting->type == PT_SETTING_WHOLE;
    g_autofree char *quoted = g_strdup_printf("\"%s\"", setting->key);
    double number = 0;
    if (!pt_number_parse(text, &number) || number < setting->least || number > setting->most ||
        (is_whole && number != floor(number)))
        return pt_reject(error,
                         is_whole ? _("%s must be a whole number from %s to %s, not \"%s\"")
                                  : _("%s must be a number from %s to %s, not \"%s\""),
                         setting->noun ? _(setting->noun) : quoted,
                         pt_number_exact(setting->least).text, pt_number_exact(setting->most).text,
                         text);
    *field = number;
    return TRUE;
}

static gboolean parse_choice(const PtName *names, const char *noun, int *field, const char *text,
                             GError **error)
{
    const int choice = pt_names_parse(names, noun, text, error);
    if (choice >= 0)
        *field = choice;
    return choice >= 0;
}

static gboolean parse_choices(const PtName *choices, guint *field, const char *text, GError **error)
{
    g_auto(GStrv) names = g_strsplit(g_str_equal(text, "none") ? "" : text, ",", -1);
    guint bits = 0;
    for (char **name = names; *name; name++) {
        int bit = 0;
        if (!parse_choice(choices, N_("choice"), &bit, g_strstrip(*name), error))
            return FALSE;
        bits |= 1U << bit;
    }
    *field = bits;
    return TRUE;
}

gboolean pt_setting_parse(const PtSetting *setting, gpointer owner, const char *text,
                          GError **error)
{
    gpointer field = G_STRUCT_MEMBER_P(owner, setting->offset);
    switch (setting->type) {
    case PT_SETTING_FLAG:
        return parse_choice(truths, N_("value"), field, text, error);
    case PT_SETTING_NUMBER:
    case PT_SETTING_WHOLE:
        return parse_number(setting, field, text, error);
    case PT_SETTING_CHOICE:
        return parse_choice(setting->choices, setting->noun ? setting->noun : setting->key, field,
                            text, error);
    case PT_SETTING_CHOICES:
        return parse_choices(setting->choices, field, text, error);
    case PT_SETTING_TEXT:
        break;
    }
    *(const char **)field = g_intern_string(text);
    return TRUE;
}

gboolean pt_setting_set(const PtSetting *setting, gpointer owner, const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return (setting->set ? setting->set : pt_setting_parse)(setting, owner, valid, error);
}

static char *join_choices(const PtName *choices, guint bits)
{
    GString *text = g_string_new(NULL);
    for (guint bit = 0; choices[bit].name; bit++) {
        if (bits & 1U << bit)
            g_string_append_printf(text, "%s%s", text->len > 0 ? "," : "", choices[bit].name);
    }
    return g_string_free(text, FALSE);
}

char *pt_setting_get(const PtSetting *setting, gconstpointer owner)
{
    gconstpointer field = (const char *)owner + setting->offset;
    if (setting->get)
        return setting->get(owner);
    switch (setting->type) {
    case PT_SETTING_FLAG:
        return g_strdup(truths[*(const gboolean *)field != FALSE].name);
    case PT_SETTING_NUMBER:
    case PT_SETTING_WHOLE:
        return g_strdup(pt_number_exact(*(const double *)field).text);
    case PT_SETTING_CHOICE:
        return g_strdup(setting->choices[*(const int *)field].name);
    case PT_SETTING_CHOICES:
        return join_choices(setting->choices, *(const guint *)field);
    case PT_SETTING_TEXT:
        break;
    }
    return g_strdup(*(const char *const *)field);
}

gboolean pt_setting_differs(const PtSetting *setting, gconstpointer a, gconstpointer b)
{
    g_autofree char *first = pt_setting_get(setting, a);
    g_autofree char *second = pt_setting_get(setting, b);
    return g_strcmp0(first, second) != 0;
}
