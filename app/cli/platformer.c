/* The commands for platformers. */
#include "app/cli/cli.h"
#include "core/explain/platformer-words.h"
#include "core/io/exchange/baked.h"

static PtDocument *open_level(Cli *cli, GError **error)
{
    const char *path = cli->arguments[0];
    g_autoptr(PtDocument) document = cli_open(cli, path, error);
    if (!document || pt_world_as_platformer(document->world))
        return g_steal_pointer(&document);
    return pt_fail_null(
        error, PT_ERROR_INVALID, _("%s: this is a %s, not a platformer%s"), path,
        document->world->klass->kind,
        pt_world_as_grid(document->world) ? _("; --as platformer reads it as a side view") : "");
}

static void print_piece(const char *text, gpointer data)
{
    g_print("%s", text);
}

gboolean cli_get_engine(const Cli *cli, const PtDocument *document, const PtSource **engine,
                        GError **error)
{
    *engine = cli_get(cli, "engine-units") ? pt_document_get_engine(document, error) : NULL;
    return *engine || !cli_get(cli, "engine-units") || cli_blame_flag("engine-units", error);
}

static CliStatus run_bake(Cli *cli, GError **error)
{
    const char *output = cli_get(cli, "output");
    g_autoptr(PtDocument) document = cli_get(cli, "engine-units")
                                         ? cli_open(cli, cli->arguments[0], error)
                                         : open_level(cli, error);
    PtBaked baked = {document ? document->world : NULL,
                     .with_points = cli_get(cli, "trajectories") != NULL};
    if (!document || !cli_get_engine(cli, document, &baked.engine, error))
        return CLI_BAD;
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    if (!output && !cli_get(cli, "json"))
        cli_warn_idle(cli, "trajectories", _("without --json or -o"));
    else if (!platformer)
        cli_warn_idle(cli, "trajectories", _("to a grid"));
    if ((platformer && baked.with_points && !pt_baked_check_points(platformer, error)) ||
        (output && !pt_baked_save(&baked, document, NULL, output, error)))
        return CLI_BAD;
    if (cli_get(cli, "json")) {
        pt_baked_write(&baked,
                       platformer ? json_pack("{s:f}", "bake_seconds", platformer->seconds) : NULL,
                       print_piece, NULL);
        return CLI_YES;
    }
    g_autofree char *description = pt_world_describe(document->world);
    g_autofree char *links = platformer ? pt_explain_links(platformer) : NULL;
    g_print("%s\n", description);
    if (platformer)
        g_print(_("%s\nBaked in %s ms.\n"), links,
                pt_number_rounded(1000 * platformer->seconds, 1).text);
    if (output)
        g_print(_("Wrote %s\n"), output);
    return CLI_YES;
}

const CliCommand cli_bake = {
    .name = "bake",
    .arguments = "FILE",
    .summary = N_("Work out a platformer's nodes, and the jumps and drops between them"),
    .examples = "  pathtide-cli bake level.pathtide -o level-graph.json\n"
                "  pathtide-cli bake cave.map --as platformer --trajectories --json\n"
                "  pathtide-cli bake level.tscn --engine-units -o navigation.json\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG,
    .flags =
        (const CliFlag[]){{"trajectories", NULL, N_("Give each link its points, 60 a second")},
                          {"engine-units", NULL,
                           N_("Use the level's own coordinates; also for one seen from above")},
                          {"output", "OUT", N_("Write the JSON to a file"), 'o'},
                          {NULL}},
    .run = run_bake,
};

static CliStatus run_nearest(Cli *cli, GError **error)
{
    PtPoint at;
    if (!cli_get(cli, "at")) {
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID, _("--at X,Y is missing"));
        return CLI_BAD;
    }
    if (!pt_platformer_parse_position(cli_get(cli, "at"), &at, error)) {
        g_prefix_error(error, _("--at: "));
        return CLI_BAD;
    }
    g_autoptr(PtDocument) document = open_level(cli, error);
    if (!document)
        return CLI_BAD;
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    const PtLookup lookup = pt_platformer_look_up(platformer, at);
    const gboolean found = lookup.node != PT_NO_PLACE;
    const PtPoint node =
        found ? pt_platformer_locate(platformer, lookup.node) : (PtPoint){NAN, NAN};
    if (cli_get(cli, "json")) {
        cli_print_json(json_pack("{s:o, s:o, s:o, s:[i, i], s:o, s:i, s:i}", "node",
                                 found ? json_integer(lookup.node) : json_null(), "x",
                                 cli_json_number(node.x), "y", cli_json_number(node.y), "bucket",
                                 lookup.bucket.row, lookup.bucket.column, "distance",
                                 cli_json_number(lookup.distance), "buckets_read",
                                 (int)lookup.n_buckets, "nodes_read", (int)lookup.n_nodes));
    } else if (found) {
        g_autofree char *name = pt_world_name_place(document->world, lookup.node);
        g_autofree char *working = pt_explain_lookup(platformer, at);
        g_print(_("Node %u at %s, %s away.\n%s\n"), lookup.node, name,
                pt_number_brief(lookup.distance).text, working);
    } else {
        g_print(_("No node: %s.\n"), pt_nowhere_to_stand());
    }
    return found ? CLI_YES : CLI_NO;
}

const CliCommand cli_nearest = {
    .name = "nearest",
    .arguments = "FILE",
    .summary = N_("Find the node of a platformer that is nearest to a position"),
    .examples = "  pathtide-cli nearest level.pathtide --at 23,16\n",
    .groups = CLI_IMPORT_FLAGS,
    .flags =
        (const CliFlag[]){
            {"at", "X,Y", N_("The position; it may be in mid-air or outside the level")}, {NULL}},
    .run = run_nearest,
};

static CliStatus run_reach(Cli *cli, GError **error)
{
    g_autoptr(PtDocument) document = open_level(cli, error);
    PtQuery query;
    if (!document || !cli_get_query(document, cli->arguments[0], &query, error))
        return CLI_BAD;
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    const PtSpot *spot = pt_platformer_get_spot(platformer, query.start);
    if (spot && spot->landing == PT_NO_PLACE) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    _("%s: the character cannot stand at the start, or below it"),
                    cli->arguments[0]);
        return CLI_BAD;
    }
    query.start = pt_platformer_find_node(platformer, query.start);
    const PtAttempt attempt = pt_platformer_attempt(platformer, query.start, query.goals[0]);
    const gboolean possible = pt_attempt_succeeds(attempt.outcome);
    g_autofree char *message = pt_explain_attempt(&attempt);
    g_autofree char *from = pt_world_name_place(document->world, query.start);
    g_autofree char *to = pt_world_name_place(document->world, query.goals[0]);
    const PtPoint end = pt_motion_locate(&attempt.motion, attempt.until);
    if (cli_get(cli, "json"))
        cli_print_json(json_pack("{s:b, s:s, s:s, s:[o, o]}", "possible", possible, "outcome",
                                 pt_attempt_names[attempt.outcome].name, "message", message,
                                 "ends_at", cli_json_number(end.x), cli_json_number(end.y)));
    else
        g_print("%s → %s: %s\n", from, to, message);
    return possible ? CLI_YES : CLI_NO;
}

const CliCommand cli_reach = {
    .name = "reach",
    .arguments = "FILE",
    .summary = N_("Say whether one motion leads from a platformer's node to another, or why not"),
    .examples = "  pathtide-cli reach level.pathtide --from 4,1 --to 6,5.2\n",
    .groups = CLI_IMPORT_FLAGS | CLI_PLACE_FLAGS,
    .run = run_reach,
};

/* Editors count y downward, so a position in mid-air may well be a mistake. */
void cli_doubt_position(const Cli *cli, const PtWorld *world, const char *flag)
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    PtPoint at;
    if (!platformer || !cli_get(cli, flag) || pt_world_count_places(world) == 0 ||
        !pt_platformer_parse_position(cli_get(cli, flag), &at, NULL))
        return;
    const PtPlace node = pt_platformer_look_up(platformer, at).node;
    g_autofree char *name = pt_world_name_place(world, node);
    if (pt_point_distance(at, pt_platformer_locate(platformer, node)) >
        platformer->design->spacing + platformer->design->body.height)
        g_ptr_array_add(cli->warnings,
                        g_strdup_printf(_("--%s: the nearest place to stand is %s; y "
                                          "counts upward from the bottom of the level"),
                                        flag, name));
}

void cli_add_links(json_t *report, const PtRun *run, const PtSource *engine)
{
    const PtBaked baked = {pt_run_get_world(run), engine};
    if (engine)
        json_object_set_new(report, "path", pt_baked_write_places(&baked, run->result.path));
    if (pt_world_as_platformer(baked.world))
        json_object_set_new(report, "links", pt_baked_write_path(&baked, run->result.path));
}
