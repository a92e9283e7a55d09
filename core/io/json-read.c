#include "core/io/json-read.h"

#include "core/base/containers.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/io/json-write.h"

#include <math.h>

#define MOST_WARNINGS 20
#define SHORT_STRING 16

/* The closing quote of the string that opens at `quote`, or the last character of the text. */
static const char *skip_string(const char *quote)
{
    const char *at = quote + 1;
    /* Most are short, and for those a call costs more than the search. */
    while (at < quote + SHORT_STRING && *at && *at != '"' && *at != '\\')
        at++;
    if (*at == '"')
        return at;
    while (*(at += strcspn(at, "\"\\")) == '\\' && at[1])
        at += 2;
    return *at ? at : at - 1;
}

static gboolean is_key(const char *after_quote, const char *key)
{
    return after_quote && *after_quote == *key && pt_text_starts_with(after_quote, key) &&
           after_quote[strlen(key)] == '"';
}

static const PtJsonLimit *find_limit(const PtJsonLimit *limits, const char *key, int depth)
{
    for (const PtJsonLimit *limit = limits; limit->key; limit++) {
        if (limit->depth == depth && is_key(key, limit->key))
            return limit;
    }
    return NULL;
}

static gboolean check_side(const PtInput *input, const char *at, double cells, GError **error)
{
    return cells <= PT_MAX_GRID_SIDE ||
           pt_input_fail(input, pt_input_get_line_at(input, at - input->text), error,
                         _("a grid with a side of %s cells is too large; the limit is %d × %d"),
                         pt_number_exact(cells).text, PT_MAX_GRID_SIDE, PT_MAX_GRID_SIDE);
}

/* One with escapes is measured once it has been parsed. */
static gboolean check_row(const PtInput *input, const char *row, gssize length, GError **error)
{
    return length <= PT_MAX_GRID_SIDE || memchr(row, '\\', length) ||
           check_side(input, row, (double)g_utf8_strlen(row, length), error);
}

/* Notes the PtJsonLifted in `lifted`. */
static gboolean check_limits(const PtInput *input, const PtJsonLimit *limits, GArray *lifted,
                             GError **error)
{
    struct {
        const char *key, *bracket;
        const PtJsonLimit *limit;
        guint commas;
    } levels[PT_MAX_NESTING + 1] = {{0}};
    int depth = 0;
    const char *last_string = NULL;
    for (const char *at = input->text; *at; at++) {
        if (*at == '"') {
            last_string = at + 1;
            at = skip_string(at);
            if (levels[depth].limit && levels[depth].limit->has_rows &&
                !check_row(input, last_string, at - last_string, error))
                return FALSE;
        } else if (*at == ':') {
            const PtJsonLimit *limit = find_limit(limits, last_string, depth);
            if (limit && limit->most == PT_MAX_GRID_SIDE && !limit->has_rows &&
                !check_side(input, at, g_ascii_strtod(at + 1, NULL), error))
                return FALSE;
        } else if (*at == '[' || *at == '{') {
            if (depth == PT_MAX_NESTING)
                return pt_input_fail(input, pt_input_get_line_at(input, at - input->text), error,
                                     _("values are nested more than %d levels deep"),
                                     PT_MAX_NESTING);
            levels[depth + 1].limit = *at == '[' ? find_limit(limits, last_string, depth) : NULL;
            levels[++depth].commas = 0;
            levels[depth].key = last_string;
            levels[depth].bracket = at;
        } else if (*at == ']' || *at == '}') {
            const PtJsonLimit *limit = levels[depth].limit;
            if (limit && limit->lifted_from && is_key(levels[depth - 1].key, limit->lifted_from))
                g_array_append_val(lifted, ((PtJsonLifted){limit->key, levels[depth].bracket, at}));
            depth = MAX(depth - 1, 0);
        } else if (*at == ',' && levels[depth].limit &&
                   ++levels[depth].commas >= levels[depth].limit->most) {
            return pt_input_fail(input, pt_input_get_line_at(input, at - input->text), error,
                                 _("there are more %s than the limit of %s"),
                                 levels[depth].limit->key,
                                 pt_number_grouped(levels[depth].limit->most).text);
        }
    }
    return TRUE;
}

static PtJsonFile *new_file(const PtInput *input, json_t *root, PtJsonLifting *lifting)
{
    return pt_new(PtJsonFile, input, root, g_hash_table_new(g_str_hash, g_str_equal),
                  pt_array_new(PtJsonValue), lifting);
}

static PtJsonFile *parse_whole(const PtInput *input, GError **error)
{
    json_error_t problem;
    json_t *root = json_loadb(input->text, input->length, JSON_REJECT_DUPLICATES, &problem);
    if (!root) {
        g_autofree char *cause = g_utf8_make_valid(problem.text, -1);
        const gboolean cut = json_error_code(&problem) == json_error_premature_end_of_input;
        pt_input_fail(input, (guint)MAX(problem.line, 1), error, "%s: %s",
                      cut ? _("the file ends too soon") : _("this is not valid JSON"), cause);
        return NULL;
    }
    return new_file(input, root, NULL);
}

PtJsonFile *pt_json_file_parse(const PtInput *input, const PtJsonLimit *limits, GError **error)
{
    g_autoptr(GArray) lifted = pt_array_new(PtJsonLifted);
    return check_limits(input, limits, lifted, error) ? parse_whole(input, error) : NULL;
}

PtJsonFile *pt_json_file_skim(const PtInput *input, const PtJsonLimit *limits, GError **error)
{
    g_autoptr(GArray) lifted = pt_array_new(PtJsonLifted);
    if (!check_limits(input, limits, lifted, error))
        return NULL;
    if (lifted->len == 0)
        return parse_whole(input, error);
    g_autoptr(GString) rest = g_string_new(NULL);
    const char *at = input->text;
    PT_EACH (const PtJsonLifted, list, lifted) {
        g_string_append_len(rest, at, list->first + 1 - at);
        at = list->last;
    }
    json_t *root = json_loads(g_string_append(rest, at)->str, JSON_REJECT_DUPLICATES, NULL);
    return root ? new_file(input, root, pt_new(PtJsonLifting, g_steal_pointer(&lifted)))
                : parse_whole(input, error);
}

gboolean pt_json_file_was_enough(const PtJsonFile *file)
{
    if (!file->lifting)
        return TRUE;
    gboolean is_read = !file->lifting->has_failed;
    PT_EACH (const PtJsonLifted, list, file->lifting->lists)
        is_read &= list->is_read;
    return is_read;
}

void pt_json_file_free(PtJsonFile *file)
{
    if (file->lifting)
        g_array_unref(file->lifting->lists);
    g_free(file->lifting);
    g_hash_table_unref(file->warned);
    g_array_unref(file->unknown);
    json_decref(file->root);
    g_free(file);
}

static json_t *unless_null(json_t *json)
{
    return json_is_null(json) ? NULL : json;
}

PtJsonValue pt_json_root(const PtJsonFile *file)
{
    return (PtJsonValue){file, file->root, NULL, "document", 0};
}

PtJsonValue pt_json_member(PtJsonValue object, const char *key)
{
    json_t *member = object.record ? pt_json_records_find(object.record, key)
                                   : unless_null(json_object_get(object.json, key));
    return (PtJsonValue){object.file, member, object.json, key, 0};
}

PtJsonValue pt_json_element(PtJsonValue array, gsize index)
{
    return (PtJsonValue){array.file, unless_null(json_array_get(array.json, index)), array.json,
                         array.key, index};
}

static PtJsonLifted *find_lifted(PtJsonValue list)
{
    if (!list.file->lifting || !list.json)
        return NULL;
    PT_EACH (PtJsonLifted, lifted, list.file->lifting->lists) {
        if (g_str_equal(lifted->key, list.key))
            return lifted;
    }
    return NULL;
}

gboolean pt_json_read_each(PtJsonValue list, PtJsonReader read, gpointer data, GError **error)
{
    if (list.json && !json_is_array(list.json))
        return pt_json_fail_type(list, _("a list"), error);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        if (!read(data, pt_json_element(list, i), error))
            return FALSE;
    }
    PtJsonLifted *lifted = find_lifted(list);
    if (!lifted)
        return TRUE;
    g_auto(PtJsonRecords) records = {lifted->first, lifted->last};
    while (!list.file->lifting->has_failed && pt_json_records_next(&records)) {
        const PtJsonValue element = {list.file, records.element,
                                     list.json, list.key,
                                     0,         records.n_fields > 0 ? &records : NULL};
        if (!read(data, element, error))
            return FALSE;
    }
    lifted->is_read = !records.is_broken && !list.file->lifting->has_failed;
    return lifted->is_read || pt_json_fail_type(list, _("a list"), error);
}

/* Counts the keys and values that the text has before `wanted`. TRUE once it is reached. */
static gboolean count_tokens_before(json_t *json, const PtJsonValue *wanted, gsize *count)
{
    const gboolean is_parent = json == wanted->parent;
    if (is_parent && json_is_object(json) && !json_object_get(json, wanted->key))
        return TRUE;
    (*count)++;
    for (gsize i = 0; i < json_array_size(json); i++) {
        if ((is_parent && i == wanted->index) ||
            count_tokens_before(json_array_get(json, i), wanted, count))
            return TRUE;
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (json, key, member) {
        if (is_parent && g_str_equal(key, wanted->key))
            return TRUE;
        (*count)++;
        if (count_tokens_before(member, wanted, count))
            return TRUE;
    }
    return FALSE;
}

guint pt_json_get_line(PtJsonValue value)
{
    static const char between[] = " \t\n,:]}";
    if (value.file->lifting) {
        value.file->lifting->has_failed = TRUE;
        return 0;
    }
    gsize count = 0;
    if (value.parent)
        count_tokens_before(value.file->root, &value, &count);
    const PtInput *input = value.file->input;
    const char *at = input->text + strspn(input->text, between);
    for (; count > 0 && *at; count--) {
        if (*at == '"')
            at = skip_string(at) + 1;
        else
            at += *at == '[' || *at == '{' ? 1 : strcspn(at, between);
        at += strspn(at, between);
    }
    return pt_input_get_line_at(input, at - input->text);
}

gboolean pt_json_fail_type(PtJsonValue value, const char *wanted, GError **error)
{
    const gboolean element = json_is_array(value.parent);
    if (!value.json && !element)
        return pt_json_fail(value, error, _("\"%s\" is missing; it must be %s"), value.key, wanted);
    g_autofree char *text = pt_json_to_line(value.json ? value.json : json_null());
    g_autofree char *quote = pt_line_quote(&(PtLine){.text = text, .length = strlen(text)});
    return pt_json_fail(value, error, _("%s\"%s\" must be %s, not %s"),
                        element ? _("each entry of ") : "", value.key, wanted, quote);
}

gboolean pt_json_read_text(PtJsonValue value, const char **out, GError **error)
{
    if (value.json && !json_is_string(value.json))
        return pt_json_fail_type(value, _("text in quotes"), error);
    *out = value.json ? json_string_value(value.json) : *out;
    return TRUE;
}

gboolean pt_json_read_number(PtJsonValue value, double *out, GError **error)
{
    if (value.json && !json_is_number(value.json))
        return pt_json_fail_type(value, _("a number"), error);
    *out = value.json ? json_number_value(value.json) : *out;
    return TRUE;
}

gboolean pt_json_read_flag(PtJsonValue value, gboolean *out, GError **error)
{
    if (value.json && !json_is_boolean(value.json))
        return pt_json_fail_type(value, _("true or false"), error);
    *out = value.json ? json_is_true(value.json) : *out;
    return TRUE;
}

static gboolean is_coordinate(const json_t *json)
{
    const double number = json_number_value(json);
    return json_is_number(json) && number == floor(number) && fabs(number) <= PT_MAX_COORDINATE;
}

gboolean pt_json_read_pair(PtJsonValue value, gsize length, int *first, int *second, GError **error)
{
    if (!value.json)
        return TRUE;
    const json_t *x = json_array_get(value.json, 0);
    const json_t *y = json_array_get(value.json, 1);
    if (json_array_size(value.json) != length || !is_coordinate(x) || !is_coordinate(y))
        return pt_json_fail_type(
            value, length == 2 ? _("[x, y] in whole numbers") : _("[x, y, …] in whole numbers"),
            error);
    *first = (int)json_number_value(x);
    *second = (int)json_number_value(y);
    return TRUE;
}

/* Their warnings need the whole tree. */
static gboolean has_unknown_fields(const PtJsonRecords *record, const char *const *known)
{
    guint n_known = 0;
    for (; *known && n_known < record->n_fields; known++)
        n_known += pt_json_records_find(record, *known) != NULL;
    return n_known < record->n_fields;
}

char *pt_json_collect_extras(PtJsonValue object, const char *const *known)
{
    if (object.record) {
        object.file->lifting->has_failed |= has_unknown_fields(object.record, known);
        return NULL;
    }
    g_autoptr(json_t) extras = NULL;
    GHashTable *warned = object.file->warned;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (object.json, key, member) {
        if (g_strv_contains(known, key))
            continue;
        extras = extras ? extras : json_object();
        json_object_set(extras, key, member);
        const PtJsonValue unknown = pt_json_member(object, key);
        if (object.file->lifting) {
            /* The tree of an element does not last. */
            object.file->lifting->has_failed = TRUE;
            return NULL;
        }
        g_array_append_val(object.file->unknown, unknown);
        if (g_hash_table_size(warned) < MOST_WARNINGS && g_hash_table_add(warned, (gpointer)key))
            pt_input_warn(object.file->input, pt_json_get_line(pt_json_member(object, key)),
                          _("unknown key \"%s\" is kept, but has no effect"), key);
    }
    return extras ? pt_json_to_line(extras) : NULL;
}

const char *pt_json_intern_extras(PtJsonValue object, const char *const *known)
{
    g_autofree char *extras = pt_json_collect_extras(object, known);
    return g_intern_string(extras);
}

gboolean pt_json_check_objects(PtJsonValue list, GError **error)
{
    if (list.json && !json_is_array(list.json))
        return pt_json_fail_type(list, _("a list"), error);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        if (!json_is_object(json_array_get(list.json, i)))
            return pt_json_fail_type(pt_json_element(list, i), _("an object"), error);
    }
    return TRUE;
}

gboolean pt_json_check_keys(PtJsonValue object, const char *const *known, GError **error)
{
    for (void *it = json_object_iter(object.json); it;
         it = json_object_iter_next(object.json, it)) {
        const char *key = json_object_iter_key(it);
        if (!g_strv_contains(known, key)) {
            g_autofree char *choices = g_strjoinv(", ", (char **)known);
            return pt_json_fail(pt_json_member(object, key), error,
                                _("\"%s\" is not one of the keys %s"), key, choices);
        }
    }
    return TRUE;
}

gboolean pt_json_read_whole(PtJsonValue value, guint least, guint most, guint *out, GError **error)
{
    const double number = json_number_value(value.json);
    if (value.json && (!json_is_number(value.json) || number != floor(number) || number < least ||
                       number > most)) {
        g_autofree char *wanted = g_strdup_printf(_("a whole number from %u to %u"), least, most);
        return pt_json_fail_type(value, wanted, error);
    }
    *out = value.json ? (guint)number : *out;
    return TRUE;
}

gboolean pt_json_read_setting(PtJsonValue object, const PtSetting *setting, gpointer owner,
                              GError **error)
{
    const PtJsonValue value = pt_json_member(object, setting->key);
    const char *text = NULL;
    gboolean is_read = FALSE;
    if (!value.json)
        return TRUE;
    if (setting->type == PT_SETTING_NUMBER || setting->type == PT_SETTING_WHOLE)
        is_read = pt_json_read_number(value, &(double){0}, error);
    else if (setting->type == PT_SETTING_FLAG)
        is_read = pt_json_read_flag(value, &(gboolean){FALSE}, error);
    else
        is_read = pt_json_read_text(value, &text, error);
    g_autofree char *literal = is_read ? pt_json_to_line(value.json) : NULL;
    return is_read && (pt_setting_set(setting, owner, text ? text : literal, error) ||
                       pt_json_locate(value, error));
}
