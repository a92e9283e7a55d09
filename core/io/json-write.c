#include "core/io/json-write.h"

#include "core/base/number.h"

#define INDENT 2

static void append_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (guchar)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void append_scalar(GString *out, const json_t *json)
{
    if (json_is_string(json))
        append_string(out, json_string_value(json));
    else if (json_is_integer(json))
        g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    else if (json_is_real(json))
        g_string_append(out, pt_number_exact(json_real_value(json)).text);
    else {
        const char *word = "false";
        if (json_is_null(json))
            word = "null";
        else if (json_is_true(json))
            word = "true";
        g_string_append(out, word);
    }
}

/* `broken_keys` is NULL to keep this value on one line. */
static void append_value(GString *out, json_t *json, const char *const *broken_keys, int depth)
{
    const gboolean is_object = json_is_object(json);
    if (!is_object && !json_is_array(json)) {
        append_scalar(out, json);
        return;
    }
    const gsize length = is_object ? json_object_size(json) : json_array_size(json);
    void *member = json_object_iter(json);
    g_string_append_c(out, is_object ? '{' : '[');
    for (gsize i = 0; i < length; i++) {
        const char *separator = ", ";
        if (i == 0)
            separator = "";
        else if (broken_keys)
            separator = ",";
        g_string_append(out, separator);
        if (broken_keys)
            g_string_append_printf(out, "\n%*s", INDENT * (depth + 1), "");
        if (!is_object) {
            append_value(out, json_array_get(json, i), NULL, depth + 1);
            continue;
        }
        const char *key = json_object_iter_key(member);
        append_string(out, key);
        g_string_append(out, ": ");
        append_value(out, json_object_iter_value(member),
                     broken_keys && g_strv_contains(broken_keys, key) ? broken_keys : NULL,
                     depth + 1);
        member = json_object_iter_next(json, member);
    }
    if (broken_keys && length > 0)
        g_string_append_printf(out, "\n%*s", INDENT * depth, "");
    g_string_append_c(out, is_object ? '}' : ']');
}

char *pt_json_to_line(json_t *json)
{
    GString *out = g_string_new(NULL);
    append_value(out, json, NULL, 0);
    return g_string_free(out, FALSE);
}

GString *pt_json_to_lines(json_t *json, const char *const *broken_keys)
{
    GString *out = g_string_new(NULL);
    append_value(out, json, broken_keys, 0);
    return g_string_append_c(out, '\n');
}

json_t *pt_json_ensure_object(json_t *object, const char *key)
{
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

void pt_json_add_extras(json_t *object, const char *extras)
{
    if (extras)
        json_object_update_missing_new(object, json_loads(extras, 0, NULL));
}

static gboolean is_path(const char *text)
{
    return text && strpbrk(text, "/\\") &&
           g_regex_match_simple("(^|[\\s\"'=(:,;])(/[\\w "
                                ".-]+/|~/|\\.\\.[/\\\\]|[A-Za-z]:[/\\\\]|\\\\\\\\\\w|file:/)",
                                text, 0, 0);
}

static gboolean holds_path(const json_t *json)
{
    for (gsize i = 0; i < json_array_size(json); i++) {
        if (holds_path(json_array_get(json, i)))
            return TRUE;
    }
    return is_path(json_string_value(json));
}

/* `is_own` says that this is a part of the format, where some keys are known to be shown. */
static void drop_paths(json_t *json, gboolean is_own)
{
    static const char *const shown[] = {
        "id",     "from",    "to",       "start",   "goal",  "goals", "at",     "place", "places",
        "rows",   "title",   "name",     "summary", "text",  "hint",  "then",   "key",   "lock",
        "target", "caption", "bookmark", "label",   "block", "with",  "chases", NULL};
    static const char *const parts[] = {"world",  "nodes", "edges",      "platforms", "legend",
                                        "agents", "crowd", "characters", "spawners",  "storyboard",
                                        "cues",   "clip",  "lesson",     "steps",     "setup",
                                        "answer", "check", "expect",     "enemies",   NULL};
    for (gsize i = 0; i < json_array_size(json); i++)
        drop_paths(json_array_get(json, i), is_own);
    for (void *it = json_object_iter(json); it;) {
        const char *key = json_object_iter_key(it);
        json_t *value = json_object_iter_value(it);
        it = json_object_iter_next(json, it);
        if (is_own && g_strv_contains(shown, key) && !json_is_object(value))
            continue;
        if (is_path(key) || holds_path(value))
            json_object_del(json, key);
        else
            drop_paths(value, is_own && g_strv_contains(parts, key));
    }
}

void pt_json_drop_paths(json_t *json)
{
    drop_paths(json, TRUE);
}

void pt_json_add_text(json_t *object, const char *key, const char *text)
{
    if (!text)
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_object_set_new(object, key, json_string(valid));
}

void pt_json_append_to(json_t *object, const char *key, json_t *entry)
{
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), entry);
}

json_t *pt_json_write_setting(const PtSetting *setting, gconstpointer owner)
{
    g_autofree char *text = pt_setting_get(setting, owner);
    if (setting->type == PT_SETTING_TEXT || setting->type == PT_SETTING_CHOICE)
        return text ? json_string(text) : json_null();
    if (setting->type != PT_SETTING_CHOICES)
        return json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    json_t *list = json_array();
    for (char **name = names; *name; name++)
        json_array_append_new(list, json_string(*name));
    return list;
}
