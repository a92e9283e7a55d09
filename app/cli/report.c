/* Output that several commands share. */
#include <math.h>

#include "app/cli/cli.h"
#include "core/io/json-write.h"
#include "core/io/native.h"
#include "core/search/algorithm.h"

void cli_print_json(json_t *report)
{
    g_autofree char *text = pt_json_to_line(report);
    g_print("%s\n", text);
    json_decref(report);
}

json_t *cli_json_number(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.15g", value);
    return isfinite(value) ? json_real(g_ascii_strtod(text, NULL)) : json_null();
}

json_t *cli_describe(const PtDocument *document)
{
    const PtWorld *world = document->world;
    const PtGrid *grid = pt_world_as_grid(world);
    json_t *report =
        json_pack("{s:s, s:i, s:i, s:I, s:s}", "kind", world->klass->kind, "width", grid->width,
                  "height", grid->height, "blocked", (json_int_t)pt_grid_count_blocked(grid),
                  "moves", pt_moves_names[grid->moves].name);
    json_t *goals = json_array();
    for (guint i = 0; i < document->goals->len; i++)
        json_array_append_new(
            goals, pt_native_write_place(world, g_array_index(document->goals, PtPlace, i)));
    json_object_set_new(report, "title",
                        document->title ? json_string(document->title) : json_null());
    json_object_set_new(report, "start",
                        document->start == PT_NO_PLACE
                            ? json_null()
                            : pt_native_write_place(world, document->start));
    json_object_set_new(report, "goals", goals);
    pt_json_add_text(report, "algorithm", document->options.algorithm->name);
    return report;
}

CliStatus cli_save(Cli *cli, const PtDocument *document, const char *path, GError **error)
{
    if (!pt_document_save(document, path, cli->warnings, error))
        return CLI_BAD;
    if (cli_get(cli, "json")) {
        json_t *report = cli_describe(document);
        pt_json_add_text(report, "output", path);
        cli_print_json(report);
    } else {
        g_autofree char *description = pt_world_describe(document->world);
        g_print("Wrote %s: %s\n", path, description);
    }
    return CLI_YES;
}
