#include "app/cli/cli.h"
#include "core/doc/marks.h"
#include "core/search/algorithm.h"

#define MOST_MARKS_PRINTED 12 /* of a kind */

static PtPoint locate(const PtSource *source, const PtMark *mark)
{
    return source->side.is_on ? pt_mark_locate(mark, source)
                              : (PtPoint){mark->cell.x, mark->cell.y};
}

json_t *cli_describe_mark(const PtSource *source, const PtMark *mark)
{
    const PtPoint at = locate(source, mark);
    return source->side.is_on ? json_pack("[ff]", at.x, at.y)
                              : json_pack("[ii]", mark->cell.x, mark->cell.y);
}

/* The caller owns it. */
static json_t *list_places(const PtSource *source, guint kinds)
{
    json_t *list = json_array();
    PT_EACH (const PtMark, mark, source->marks) {
        /* A level without a player starts at one of its entrances. */
        const PtMark entrance = {PT_MARK_ENTRANCE, mark->cell};
        if (kinds >> mark->kind & 1 &&
            !(mark->kind == PT_MARK_START && pt_marks_have(source->marks, &entrance)))
            json_array_append_new(list, cli_describe_mark(source, mark));
    }
    return list;
}

static void print_marks(const PtSource *source, PtMarkKind kind, const char *title)
{
    const GArray *marks = source->marks;
    const guint count = pt_marks_count(marks, kind);
    guint n_printed = 0;
    if (count > 0)
        g_print("%s: %s\n", title, pt_number_grouped(count).text);
    PT_EACH (const PtMark, mark, marks) {
        if (mark->kind == kind && n_printed++ < MOST_MARKS_PRINTED)
            g_print("  %s,%s  %s%s%s\n", pt_number_rounded(locate(source, mark).x, 4).text,
                    pt_number_rounded(locate(source, mark).y, 4).text,
                    mark->label ? mark->label : mark->name, mark->to.map ? " → " : "",
                    mark->to.map ? mark->to.map : "");
    }
    if (count > MOST_MARKS_PRINTED)
        g_print("  …\n");
}

static void print_terrains(const PtWorld *world)
{
    const PtCells cells = pt_world_get_cells(world);
    guint32 counts[PT_MAX_TERRAINS] = {0};
    for (gsize place = 0; place < (gsize)cells.columns * cells.rows; place++)
        counts[cells.terrains[place]]++;
    for (guint i = 0; cells.legend && i < cells.legend->length; i++) {
        const PtTerrain *terrain = &cells.legend->terrains[i];
        g_autofree char *title = pt_terrain_describe(terrain);
        g_print(P_("  %s: %s cell\n", "  %s: %s cells\n", counts[i]), title,
                pt_number_grouped(counts[i]).text);
    }
}

static void print_place(const PtDocument *document, const char *label, PtPlace place)
{
    g_autofree char *name =
        place == PT_NO_PLACE ? g_strdup("none") : pt_world_name_place(document->world, place);
    g_print("%s: %s\n", label, name);
}

static void print_choices(const json_t *choices)
{
    const json_t *levels = json_object_get(choices, "levels");
    const json_t *layers = json_object_get(choices, "layers");
    for (gsize i = 0; i < json_array_size(levels); i++)
        g_print("%s  %s%s\n", i == 0 ? _("Levels, for --level:\n") : "",
                json_string_value(json_array_get(levels, i)),
                json_equal(json_array_get(levels, i), json_object_get(choices, "level"))
                    ? _(" (this one)")
                    : "");
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        g_print("%s  %-9s %9s  %s\n",
                i == 0 ? _("Roles and cells, for --blocked and --map:\n") : "",
                json_string_value(json_object_get(layer, "role")),
                pt_number_grouped(json_integer_value(json_object_get(layer, "cells"))).text,
                json_string_value(json_object_get(layer, "name")));
    }
}

static CliStatus run(Cli *cli, GError **error)
{
    cli->takes_no_walls = TRUE;
    g_autoptr(PtDocument) document = cli_open(cli, cli->arguments[0], error);
    if (!document)
        return CLI_BAD;
    const PtSource *source = document->source;
    g_autoptr(json_t) choices =
        source && source->choices ? json_loads(source->choices, 0, NULL) : NULL;
    if (cli_get(cli, "json")) {
        json_t *report = cli_describe(document);
        json_object_update(report, choices);
        if (source && source->marks) {
            json_object_set_new(report, "entrances",
                                list_places(source, 1U << PT_MARK_START | 1U << PT_MARK_ENTRANCE));
            json_object_set_new(report, "targets", list_places(source, 1U << PT_MARK_TARGET));
        }
        cli_print_json(report);
        return CLI_YES;
    }
    if (document->title)
        g_print("%s\n", document->title);
    g_autofree char *description = pt_world_describe(document->world);
    g_print("%s\n", description);
    print_terrains(document->world);
    cli_print_cost_attribute(document->world);
    print_place(document, _("Start"), document->start);
    for (guint i = 0; i < MAX(document->goals->len, 1); i++)
        print_place(document, _("Goal"),
                    i < document->goals->len ? g_array_index(document->goals, PtPlace, i)
                                             : PT_NO_PLACE);
    if (source && source->marks) {
        print_marks(source, PT_MARK_ENTRANCE, _("Entrances"));
        print_marks(source, PT_MARK_TARGET, _("Pickups"));
        print_marks(source, PT_MARK_LINK, _("Links"));
    }
    g_print(_("Algorithm: %s\n"), _(document->options.algorithm->title));
    print_choices(choices);
    return CLI_YES;
}

const CliCommand cli_info = {
    .name = "info",
    .arguments = "FILE",
    .summary = N_("Describe a document or map"),
    .examples = "  pathtide-cli info level.pathtide\n"
                "  pathtide-cli info arena.map --json\n",
    .groups = CLI_IMPORT_FLAGS,
    .run = run,
};
