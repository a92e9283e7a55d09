#include "app/cli/cli.h"
#include "core/base/number.h"
#include "core/search/algorithm.h"

static void print_terrains(const PtGrid *grid)
{
    guint32 counts[PT_MAX_TERRAINS];
    pt_grid_count_terrains(grid, counts);
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        g_autofree char *title = pt_terrain_describe(terrain);
        g_print("  %s: %s cell%s\n", title, pt_number_grouped(counts[i]).text,
                pt_plural(counts[i]));
    }
}

static void print_place(const PtDocument *document, const char *label, PtPlace place)
{
    g_autofree char *name =
        place == PT_NO_PLACE ? g_strdup("none") : pt_world_name_place(document->world, place);
    g_print("%s: %s\n", label, name);
}

static CliStatus run(Cli *cli, GError **error)
{
    g_autoptr(PtDocument) document = cli_open(cli, cli->arguments[0], error);
    if (!document)
        return CLI_BAD;
    if (cli_get(cli, "json")) {
        cli_print_json(cli_describe(document));
        return CLI_YES;
    }
    if (document->title)
        g_print("%s\n", document->title);
    g_autofree char *description = pt_world_describe(document->world);
    g_print("%s\n", description);
    if (pt_world_as_grid(document->world))
        print_terrains(pt_world_as_grid(document->world));
    cli_print_cost_attribute(document->world);
    print_place(document, "Start", document->start);
    for (guint i = 0; i < MAX(document->goals->len, 1); i++)
        print_place(document, "Goal",
                    i < document->goals->len ? g_array_index(document->goals, PtPlace, i)
                                             : PT_NO_PLACE);
    g_print("Algorithm: %s\n", document->options.algorithm->title);
    return CLI_YES;
}

const CliCommand cli_info = {
    .name = "info",
    .arguments = "FILE",
    .summary = "Describe a document or map",
    .examples = "  pathtide-cli info level.pathtide\n"
                "  pathtide-cli info arena.map --json\n",
    .groups = CLI_IMPORT_FLAGS,
    .run = run,
};
