/* The "check" object of the native document. */
#include "core/io/json-write.h"
#include "core/io/native/native.h"

gboolean pt_native_read_spelled(PtJsonValue value, const char **place, GError **error)
{
    const json_t *x = json_array_get(value.json, 0);
    const json_t *y = json_array_get(value.json, 1);
    g_autofree char *text = NULL;
    if (json_is_string(value.json))
        text = g_strdup(json_string_value(value.json));
    else if (json_is_integer(value.json))
        text = g_strdup(pt_number_exact(json_number_value(value.json)).text);
    else if (json_array_size(value.json) == 2 && json_is_number(x) && json_is_number(y))
        text = g_strconcat(pt_number_exact(json_number_value(x)).text, ",",
                           pt_number_exact(json_number_value(y)).text, NULL);
    else if (value.json)
        return pt_json_fail_type(value, _("a place: [x, y], or a node's id"), error);
    *place = g_intern_string(text);
    return TRUE;
}

static gboolean read_expectation(PtJsonValue value, PtChecks *checks, GError **error)
{
    static const char *const known[] = {"from", "to", "within", "needs", "never", NULL};
    PtExpectation read = {.within = NAN};
    if (!pt_json_check_keys(value, known, error) ||
        !pt_native_read_spelled(pt_json_member(value, "from"), &read.from, error) ||
        !pt_native_read_spelled(pt_json_member(value, "to"), &read.to, error) ||
        !pt_json_read_number(pt_json_member(value, "within"), &read.within, error) ||
        !pt_json_read_text(pt_json_member(value, "needs"), &read.needs, error) ||
        !pt_json_read_flag(pt_json_member(value, "never"), &read.never, error))
        return FALSE;
    if (read.never && (read.needs || !isnan(read.within)))
        return pt_json_fail(value, error, _("\"never\" does not go with \"within\" or \"needs\""));
    read.needs = g_intern_string(read.needs);
    g_array_append_val(checks->expectations, read);
    return TRUE;
}

static gboolean read_dismissal(PtJsonValue value, PtChecks *checks, GError **error)
{
    const PtJsonValue name = pt_json_member(value, "rule");
    if (!pt_json_check_keys(value, (const char *const[]){"rule", "at", NULL}, error))
        return FALSE;
    if (!json_is_string(name.json))
        return pt_json_fail_type(name, _("the name of a rule"), error);
    const int rule = pt_names_parse(pt_rule_names, N_("rule"), json_string_value(name.json), error);
    if (rule < 0)
        return pt_json_locate(name, error);
    PtDismissal read = {rule};
    if (!pt_native_read_spelled(pt_json_member(value, "at"), &read.at, error))
        return FALSE;
    g_array_append_val(checks->dismissals, read);
    return TRUE;
}

static gboolean read_checks(PtJsonValue value, PtChecks *checks, int *size, GError **error)
{
    const PtJsonValue expect = pt_json_member(value, "expect");
    const PtJsonValue dismissed = pt_json_member(value, "dismissed");
    if (!json_is_object(value.json))
        return pt_json_fail_type(value, _("an object"), error);
    if (!pt_json_check_keys(value, (const char *const[]){"size", "expect", "dismissed", NULL},
                            error) ||
        !pt_native_read_agent_size(pt_json_member(value, "size"), size, error) ||
        !pt_json_check_objects(expect, error) || !pt_json_check_objects(dismissed, error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(expect.json); i++) {
        if (!read_expectation(pt_json_element(expect, i), checks, error))
            return FALSE;
    }
    for (gsize i = 0; i < json_array_size(dismissed.json); i++) {
        if (!read_dismissal(pt_json_element(dismissed, i), checks, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_native_read_checks(PtJsonValue value, PtDocument *document)
{
    PtChecks *checks = &document->checks;
    int size = 1;
    g_autoptr(GError) error = NULL;
    if (!value.json || read_checks(value, checks, &size, &error)) {
        /* "size" is another name for the grid's "agent_size". */
        if (size > 1)
            pt_world_set_movement(&document->world, pt_world_get_cells(document->world).moves,
                                  size);
        return TRUE;
    }
    pt_checks_clear(checks);
    *checks = pt_checks_new();
    checks->error = g_intern_string(error ? error->message : "");
    pt_input_warn(value.file->input, 0, _("\"check\" is kept but not used: %s"), checks->error);
    return FALSE;
}

static gboolean is_checking_key(const char *key)
{
    static const char *const keys[] = {
        "check",       "checks",       "expect",    "expects",    "expected",
        "expectation", "expectations", "within",    "needs",      "never",
        "dismissed",   "agent_size",   "agentsize", "agent-size", NULL};
    g_autofree char *lower = g_ascii_strdown(key, -1);
    return g_strv_contains(keys, lower);
}

/* The first of them in or under a member that has no effect; or NULL. */
static const char *find_checking_key(const char *key, json_t *value)
{
    const char *found = key && is_checking_key(key) ? key : NULL;
    for (gsize i = 0; !found && i < json_array_size(value); i++)
        found = find_checking_key(NULL, json_array_get(value, i));
    for (void *it = json_object_iter(value); !found && it; it = json_object_iter_next(value, it))
        found = find_checking_key(json_object_iter_key(it), json_object_iter_value(it));
    return found;
}

const char *pt_native_find_stray_check(const PtJsonFile *file)
{
    for (guint i = 0; i < file->unknown->len; i++) {
        const PtJsonValue value = g_array_index(file->unknown, PtJsonValue, i);
        const char *key = find_checking_key(value.key, value.json);
        if (!key)
            continue;
        g_autofree char *text = g_strdup_printf(_("“%s” has no effect where it stands, at line %u"),
                                                key, pt_json_get_line(value));
        return g_intern_string(text);
    }
    return NULL;
}

json_t *pt_native_write_spelled(const char *place, const PtWorld *world)
{
    g_auto(GStrv) parts = g_strsplit(place, ",", 3);
    PtPoint at;
    if (!pt_world_has(world, PT_WORLD_NETWORK) && g_strv_length(parts) == 2 &&
        pt_number_parse(parts[0], &at.x) && pt_number_parse(parts[1], &at.y))
        return json_pack("[f, f]", at.x, at.y);
    g_autofree char *valid = g_utf8_make_valid(place, -1);
    return json_string(valid);
}

static void add_place(json_t *object, const char *key, const char *place, const PtWorld *world)
{
    if (place)
        json_object_set_new(object, key, pt_native_write_spelled(place, world));
}

void pt_native_write_checks(const PtDocument *document, json_t *root)
{
    const PtChecks *checks = &document->checks;
    g_autoptr(json_t) object = json_object();
    g_autoptr(json_t) expect = json_array();
    g_autoptr(json_t) dismissed = json_array();
    PT_EACH (const PtExpectation, each, checks->expectations) {
        json_t *entry = json_object();
        add_place(entry, "from", each->from, document->world);
        add_place(entry, "to", each->to, document->world);
        if (!isnan(each->within))
            json_object_set_new(entry, "within", json_real(each->within));
        pt_json_add_text(entry, "needs", each->needs);
        if (each->never)
            json_object_set_new(entry, "never", json_true());
        json_array_append_new(expect, entry);
    }
    PT_EACH (const PtDismissal, each, checks->dismissals) {
        json_t *entry = json_pack("{s:s}", "rule", pt_rule_names[each->rule].name);
        add_place(entry, "at", each->at, document->world);
        json_array_append_new(dismissed, entry);
    }
    if (checks->expectations->len > 0)
        json_object_set(object, "expect", expect);
    if (checks->dismissals->len > 0)
        json_object_set(object, "dismissed", dismissed);
    if (json_object_size(object) > 0)
        json_object_set(root, "check", object);
}
