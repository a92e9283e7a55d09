#include "app/cli/cli.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

static CliStatus run(Cli *cli, GError **error)
{
    g_autoptr(PtDocument) document = cli_open(cli, cli->arguments[0], error);
    if (document && pt_paths_are_same_file(cli->arguments[0], cli->arguments[1])) {
        pt_output_refuse_input(cli->arguments[1], error);
        return CLI_BAD;
    }
    return document ? cli_save(cli, document, cli->arguments[1], error) : CLI_BAD;
}

static char *explain(void)
{
    GString *text = g_string_new(_("Formats:\n"));
    for (const PtFormat *const *format = pt_formats; *format; format++)
        g_string_append_printf(text, "  %-10s %s%s\n", (*format)->extensions[0],
                               _((*format)->title), (*format)->write ? "" : _(" (IN only)"));
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

const CliCommand cli_convert = {
    .name = "convert",
    .arguments = N_("IN OUT"),
    .summary = N_("Write a file in the format that OUT's extension names"),
    .examples = "  pathtide-cli convert arena.map arena.pathtide --from 1,11 --to 40,40\n"
                "  pathtide-cli convert level.pathtide level.map\n"
                "  pathtide-cli convert streets.graphml streets.dot --cost-attribute length\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG | CLI_PLACE_FLAGS | CLI_SEARCH_FLAGS,
    .explain = explain,
    .run = run,
};
