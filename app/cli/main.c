#include "app/cli/cli.h"

#include <stdio.h>

static const CliCommand *const commands[] = {
    &cli_info,  &cli_search, &cli_compare,   &cli_bench,  &cli_agents,  &cli_bake,     &cli_nearest,
    &cli_reach, &cli_check,  &cli_init,      &cli_route,  &cli_convert, &cli_generate, &cli_render,
    &cli_audit, &cli_verify, &cli_worksheet, &cli_lesson, &cli_grade,
};

/* Output is UTF-8 whatever the locale, as JSON requires. Write errors are noticed in main(). */
static void print_out(const char *text)
{
    (void)fputs(text, stdout);
}

static void print_err(const char *text)
{
    (void)fputs(text, stderr);
}

static void print_usage(GPrintFunc print)
{
    g_autoptr(GString) text =
        g_string_new(_("Usage: pathtide-cli COMMAND [OPTION…]\n\nCommands:\n"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-9s %s%*s %s\n", commands[i]->name, commands[i]->arguments,
                               11 - (int)g_utf8_strlen(commands[i]->arguments, -1), "",
                               _(commands[i]->summary));
    g_string_append(text,
                    _("\nExamples:\n"
                      "  pathtide-cli generate maze --size 41x25 -o maze.pathtide\n"
                      "  pathtide-cli search maze.pathtide --algorithm bfs\n"
                      "  pathtide-cli search --help\n"
                      "\nExit status: 0 yes; 1 no (no path, a wrong cost, a limit reached); 2 bad "
                      "usage or input.\n"));
    print(text->str);
}

static CliStatus run_command(const CliCommand *command, char **argv)
{
    g_autofree char *program = g_strconcat("pathtide-cli ", command->name, NULL);
    g_set_prgname(program);
    g_auto(Cli) cli = {0};
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) given = g_strdupv(argv);
    if (!cli_parse(&cli, command, argv, &error)) {
        if (command->report_misuse)
            command->report_misuse(given, error);
        g_printerr(_("%s: %s\nSee \"%s --help\".\n"), program, error->message, program);
        return CLI_BAD;
    }
    const CliStatus status = command->run(&cli, &error);
    for (guint i = 0; i < cli.warnings->len; i++)
        g_printerr(_("warning: %s\n"), (const char *)g_ptr_array_index(cli.warnings, i));
    if (error)
        g_printerr(_("error: %s\n"), error->message);
    return status;
}

static const CliCommand *find_command(const char *name)
{
    for (gsize i = 0; name && i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i]->name, name))
            return commands[i];
    }
    return NULL;
}

static CliStatus dispatch(char **argv)
{
    const char *word = argv[0];
    if (find_command(word))
        return run_command(find_command(word), argv);
    if (g_strcmp0(word, "--version") == 0) {
        g_print(_("pathtide-cli %s\n"), PT_VERSION);
        return CLI_YES;
    }
    if (word && g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, word)) {
        if (find_command(argv[1]))
            return run_command(find_command(argv[1]), (char *[]){argv[1], (char *)"--help", NULL});
        print_usage(print_out);
        return CLI_YES;
    }
    if (word)
        g_printerr(_("pathtide-cli: unknown command \"%s\"\n\n"), word);
    print_usage(print_err);
    return CLI_BAD;
}

int main(int argc, char **argv)
{
    pt_words_init();
    g_set_print_handler(print_out);
    g_set_printerr_handler(print_err);
    const CliStatus status = dispatch(argv + MIN(argc, 1));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("error: standard output cannot be written\n"));
        return CLI_BAD;
    }
    return status;
}
