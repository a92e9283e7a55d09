#include "tests/support/cli.h"

void output_clear(Output *output)
{
    g_free(output->out);
    g_free(output->err);
    json_decref(output->json);
}

Output run_cli(const char *arguments, int expected_status)
{
    g_autofree char *folder = scratch_path(".");
    g_autofree char *program = g_shell_quote(g_getenv("PATHTIDE_CLI"));
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
    Output output = {0};
    int wait_status = 0;
    g_assert_true(g_spawn_sync(folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &output.out,
                               &output.err, &wait_status, NULL));
    g_autoptr(GError) failure = NULL;
    int status = -1;
    if (g_spawn_check_wait_status(wait_status, &failure))
        status = 0;
    else if (failure->domain == G_SPAWN_EXIT_ERROR)
        status = failure->code;
    if (status != expected_status)
        g_error("\"%s\" exited with %d, not %d: %s", arguments, status, expected_status,
                output.err);
    if (strstr(arguments, "--json") && (status != 2 || g_str_has_prefix(arguments, "check "))) {
        output.json = json_loads(output.out, 0, NULL);
        g_assert_true(json_is_object(output.json));
    }
    return output;
}

void assert_json(const char *arguments, int status, const char *members)
{
    g_autofree char *with_flag = g_strconcat(arguments, " --json", NULL);
    g_auto(Output) output = run_cli(with_flag, status);
    g_autofree char *text = g_strdelimit(g_strconcat("{", members, "}", NULL), "'", '"');
    g_autoptr(json_t) expected = json_loads(text, 0, NULL);
    g_assert_nonnull(expected);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (expected, key, value) {
        if (!json_equal(value, json_object_get(output.json, key)))
            g_error("\"%s\" gave the wrong \"%s\": %s", arguments, key, output.out);
    }
}

void assert_prints(const char *arguments, int status, const char *words)
{
    g_auto(Output) output = run_cli(arguments, status);
    assert_contains(status == 2 ? output.err : output.out, words);
    if (status == 2)
        g_assert_cmpstr(output.out, ==, "");
}
