/* Lists that are read straight from the text, against jansson's reading of the same text. */
#include "core/io/json-records.h"
#include "tests/support/worlds.h"

static gboolean is_same_record(const PtJsonRecords *records, json_t *element)
{
    if (records->n_fields == 0)
        return json_equal(records->element, element);
    gboolean is_same = records->n_fields == json_object_size(element);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (element, key, value)
        is_same &= json_equal(pt_json_records_find(records, key), value);
    return is_same;
}

/* Returns whether it is valid. */
static gboolean check_list(const char *text)
{
    g_autoptr(json_t) list =
        json_loads(text, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, NULL);
    g_auto(PtJsonRecords) records = {text, text + strlen(text) - 1};
    gsize count = 0;
    for (; pt_json_records_next(&records); count++)
        g_assert_true(!list || is_same_record(&records, json_array_get(list, count)));
    if (records.is_broken)
        return FALSE;
    g_assert_nonnull(list);
    g_assert_cmpuint(count, ==, json_array_size(list));
    return TRUE;
}

static void test_mutated_lists(void)
{
    static const char *const lists[] = {
        "[{\"id\": \"A\", \"x\": -12.5, \"y\": 0.1},\n\t{\"id\":7,\"blocked\":true,\"h\":1e3}]",
        "[ {\"a\": 0.30000000000000004, \"b\": 123456789012345678, \"c\": false, \"d\": -0.0} ]",
        "[{\"label\": \"\\u00e9\\\"\", \"key\": null, \"more\": [1, {}]}]",
        "[{}, {\"a\": 10, \"aa\": \"\"}]",
        "[ ]",
    };
    static const char symbols[] = "{}[]\",:.-+e019 \n\\ta";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint counts[2] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_assert_true(check_list(lists[i]));
    for (guint i = 0; i < 20000; i++) {
        g_autoptr(GString) text = g_string_new(lists[i % G_N_ELEMENTS(lists)]);
        const int at = g_rand_int_range(random, 1, (int)text->len - 1);
        g_string_erase(text, at, g_rand_boolean(random));
        if (g_rand_boolean(random))
            g_string_insert_c(text, at, symbols[g_rand_int(random) % strlen(symbols)]);
        counts[check_list(text->str)]++;
    }
    g_assert_cmpuint(MIN(counts[0], counts[1]), >, 4000);
}

static void test_nothing_lifted_is_lost(void)
{
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) document =
        try_read_json("{'format': 'pathtide', 'version': 1, 'world': {'kind': 'grid', 'rows': "
                      "['..'],\n'nodes': [{'id': 'kept'}]}}",
                      warnings, NULL);
    g_autofree char *saved = write_json(document);
    assert_contains(saved, "kept");
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains((char *)warnings->pdata[0], ":2:");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json-records/mutated-lists", test_mutated_lists);
    g_test_add_func("/json-records/nothing-lifted-is-lost", test_nothing_lifted_is_lost);
    return g_test_run();
}
