#include "app/cli/cli.h"

static PtDocument *generate(const Cli *cli, GError **error)
{
    const char *size = cli_get(cli, "size");
    gint64 width = 41;
    gint64 height = 25;
    guint seed = 1;
    const PtGenerator *generator = pt_generator_find(cli->arguments[0], error);
    if (!generator || !cli_get_whole(cli, "seed", 0, &seed, error))
        return NULL;
    if (size && !pt_number_parse_pair(size, "xX×", &width, &height))
        return pt_fail_null(error, PT_ERROR_INVALID,
                            _("--size must be a width and a height, as in 64x48, not \"%s\""),
                            size);
    return pt_document_generate(generator, width, height, seed, error);
}

static CliStatus run(Cli *cli, GError **error)
{
    const char *output = cli_get(cli, "output");
    if (!output) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("name the file to write with -o OUT"));
        return CLI_BAD;
    }
    g_autoptr(PtDocument) document = generate(cli, error);
    if (!document || !cli_apply_flags(cli, document, error))
        return CLI_BAD;
    return cli_save(cli, document, output, error);
}

static char *explain(void)
{
    GString *text = g_string_new(_("Kinds:\n"));
    for (const PtGenerator *const *generator = pt_generators; *generator; generator++)
        g_string_append_printf(text, "  %-10s %s\n", (*generator)->name, _((*generator)->summary));
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

const CliCommand cli_generate = {
    .name = "generate",
    .arguments = "KIND",
    .summary = N_("Make a world from a seed, with a start and a goal"),
    .examples =
        "  pathtide-cli generate maze -o maze.pathtide\n"
        "  pathtide-cli generate terrain --size 64x48 --seed 7 --moves hex -o hills.pathtide\n",
    .groups = CLI_MOVES_FLAG,
    .flags = (const CliFlag[]){{"output", "OUT", N_("The file to write"), 'o'},
                               {"size", N_("WxH"),
                                N_("Columns and rows, or a graph's extent (default: 41x25)")},
                               {"seed", "N", N_("The same seed gives the same world (default: 1)")},
                               {NULL}},
    .explain = explain,
    .run = run,
};
