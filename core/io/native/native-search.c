/* The native document's "search" and "compare". */
#include "core/io/json-write.h"
#include "core/io/native/native.h"

gboolean pt_native_read_search(PtJsonValue search, PtSearchOptions *options, char **extras,
                               GError **error)
{
    if (search.json && !json_is_object(search.json))
        return pt_json_fail_type(search, _("an object"), error);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const PtSetting *setting = pt_search_settings; setting->key; setting++) {
        if (!pt_json_read_setting(search, setting, options, error))
            return FALSE;
        g_ptr_array_add(known, (gpointer)setting->key);
    }
    g_ptr_array_add(known, NULL);
    *extras = pt_json_collect_extras(search, (const char *const *)known->pdata);
    return TRUE;
}

static gboolean read_panes(PtJsonValue compare, PtComparisonSetup *compared, GError **error)
{
    const gsize length = json_array_size(compare.json);
    if (length < PT_FEWEST_PANES || length > PT_MOST_PANES)
        return pt_json_fail(compare, error, _("\"compare\" must be a list of %d to %d searches"),
                            PT_FEWEST_PANES, PT_MOST_PANES);
    compared->length = (guint)length;
    for (guint i = 0; i < length; i++) {
        compared->options[i] = pt_search_options_default();
        g_autofree char *extras = NULL;
        if (!pt_native_read_search(pt_json_element(compare, i), &compared->options[i], &extras,
                                   error))
            return FALSE;
        compared->extras[i] = g_intern_string(extras);
    }
    return TRUE;
}

gboolean pt_native_read_compared(PtJsonValue compare, PtDocument *document)
{
    PtComparisonSetup compared = {0};
    g_autoptr(GError) error = NULL;
    if (!compare.json)
        return TRUE;
    if (read_panes(compare, &compared, &error)) {
        document->compared = compared;
        return TRUE;
    }
    GPtrArray *warnings = compare.file->input->warnings;
    if (warnings)
        g_ptr_array_add(
            warnings, g_strconcat(error->message, _("; \"compare\" is kept, but not used"), NULL));
    return FALSE;
}

json_t *pt_native_write_search(const PtSearchOptions *options, const char *extras)
{
    const PtSearchOptions defaults = pt_search_options_default();
    json_t *search = json_object();
    for (const PtSetting *setting = pt_search_settings; setting->key; setting++) {
        if (!g_str_equal(setting->key, "algorithm") &&
            !(setting->group == PT_USES_TIES && options->states_ties) &&
            !pt_setting_differs(setting, options, &defaults))
            continue;
        json_object_set_new(search, setting->key, pt_json_write_setting(setting, options));
    }
    pt_json_add_extras(search, extras);
    return search;
}

void pt_native_write_compared(const PtDocument *document, json_t *root)
{
    const PtComparisonSetup usual = pt_comparison_setup_default();
    if (pt_comparison_setup_equal(&document->compared, &usual))
        return;
    json_t *panes = json_array();
    for (guint i = 0; i < document->compared.length; i++)
        json_array_append_new(panes, pt_native_write_search(&document->compared.options[i],
                                                            document->compared.extras[i]));
    json_object_set_new(root, "compare", panes);
}
