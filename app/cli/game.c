/* The commands for a whole game, and what `check` needs of one. */
#include "app/cli/cli.h"
#include "core/io/format.h"
#include "core/io/json-write.h"

typedef struct {
    const char *folder;
    PtGameOptions options;
    PtGame *game;
    GError **error;
} Job;

static void check(gpointer data, PtProgress *progress, PtCancel *cancel)
{
    Job *job = data;
    job->options.progress = progress;
    job->options.cancel = cancel;
    job->game = pt_game_check(job->folder, &job->options, job->error);
}

static gboolean refuse_flags(const Cli *cli, GError **error)
{
    static const char *const flags[] = {"agent-size", "or-to", "read-as", "query",
                                        "cost-attribute"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (cli_get(cli, flags[i]))
            return pt_reject(error, _("--%s is for a file, not a folder"), flags[i]);
    }
    return !json_object_get(cli->mapping, "level") ||
           pt_reject(error, _("--%s is for a file, not a folder"), "level");
}

/* The flags as a game file would have them. The caller owns them. */
static json_t *gather_settings(const Cli *cli, GError **error)
{
    static const PtName kinds[] = {{"grid"}, {"platformer"}, {NULL}};
    const int kind = cli_get(cli, "as")
                         ? pt_names_parse(kinds, N_("kind of world"), cli_get(cli, "as"), error)
                         : 0;
    PtEngineCharacter character;
    if (kind < 0 || !refuse_flags(cli, error) || !cli_get_character(cli, &character, error) ||
        (cli_get(cli, "moves") &&
         pt_names_parse(pt_moves_names, N_("movement rule"), cli_get(cli, "moves"), error) < 0))
        return NULL;
    json_t *settings = json_deep_copy(cli->mapping);
    if (cli_get(cli, "as"))
        pt_json_add_text(settings, "view", kind == 0 ? "top-down" : "side");
    pt_json_add_text(settings, "moves", cli_get(cli, "moves"));
    pt_game_settings_set_character(settings, &character);
    return settings;
}

PtGame *cli_open_game(Cli *cli, const char *folder, gboolean only_reads, GError **error)
{
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return pt_fail_null(error, PT_ERROR_INVALID, _("%s: this is not a folder"), folder);
    g_autoptr(json_t) settings = gather_settings(cli, error);
    if (!settings)
        return NULL;
    /* In the mapping, so that the artwork is read with it too. */
    g_autoptr(json_t) mapping = json_pack("{s:O*}", PT_CELLS_PER_TILE_KEY,
                                          json_object_get(settings, PT_CELLS_PER_TILE_KEY));
    g_autofree char *text = pt_json_to_line(mapping);
    Job job = {folder, {settings, text, only_reads}, .error = error};
    cli_watch(check, &job, only_reads ? _("Reading") : _("Checking"));
    for (guint i = 0; job.game && i < job.game->warnings->len; i++)
        g_ptr_array_add(cli->warnings, g_strdup(job.game->warnings->pdata[i]));
    for (guint i = 0; job.game && i < job.game->maps->len; i++) {
        const PtGameMap *map = pt_game_get_map(job.game, i);
        if (map->diagnosis)
            map->diagnosis->document->is_trusted = cli_get(cli, "trust") != NULL;
    }
    return job.game;
}

static CliStatus run_init(Cli *cli, GError **error)
{
    const char *folder = cli->arguments[0];
    g_autofree char *path = g_build_filename(folder, PT_GAME_FILE_NAME, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    _("%s is there already; edit it, or remove it to begin again"), path);
        return CLI_BAD;
    }
    g_autoptr(PtGame) game = cli_open_game(cli, folder, TRUE, error);
    g_autoptr(PtGameFile) file = game ? pt_game_guess_file(game) : NULL;
    g_autoptr(json_t) given = game ? gather_settings(cli, NULL) : NULL;
    if (!file)
        return CLI_BAD;
    pt_game_settings_add(file->root, given);
    if (!pt_game_file_write(file, error))
        return CLI_BAD;
    gboolean lacks_jump = FALSE;
    PT_EACH_POINTER (const PtGameMap, map, game->maps) {
        lacks_jump |= map->document && map->document->source->side.is_guessed &&
                      isnan(map->document->source->game.character.jump_velocity);
        if (map->error)
            g_ptr_array_add(cli->warnings, g_strdup(map->error->message));
    }
    if (cli_get(cli, "json")) {
        json_t *report =
            json_pack("{s:i, s:O}", "maps", (int)game->maps->len, "settings", file->root);
        pt_json_add_text(report, "output", path);
        cli_print_json(report);
        return CLI_YES;
    }
    g_print(_("Wrote %s, for %s.\n"), path, PT_COUNTED("%s map", "%s maps", game->maps->len).text);
    if (lacks_jump)
        g_print(_(
            "The character's numbers are in your game's code. Add them under \"character\", as in\n"
            "  \"character\": {\"run_speed\": 130, \"jump_velocity\": 300, \"gravity\": 980}\n"));
    return CLI_YES;
}

const CliCommand cli_init = {
    .name = "init",
    .arguments = "FOLDER",
    .summary = N_("Write a game file with what is guessed for a folder's levels"),
    .examples = "  pathtide-cli init my-game\n"
                "  pathtide-cli init my-game --run-speed 130 --jump-velocity 300 --gravity 980\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG,
    .run = run_init,
};

static guint find_end(const Cli *cli, const PtGame *game, const char *flag, GError **error)
{
    const guint map = pt_game_find_map(game, cli_get(cli, flag), error);
    if (map == PT_NO_MAP)
        cli_blame_flag(flag, error);
    return map;
}

static json_t *describe_legs(const PtGame *game, const GArray *legs)
{
    json_t *list = json_array();
    PT_EACH (const PtGameLeg, leg, legs) {
        json_t *entry = json_object();
        pt_json_add_text(entry, "file", pt_game_get_map(game, leg->map)->path);
        pt_json_add_text(entry, "level", pt_game_get_map(game, leg->map)->level);
        json_object_set_new(entry, "from", json_pack("[ii]", leg->from.cell.x, leg->from.cell.y));
        json_object_set_new(entry, "to",
                            leg->link
                                ? json_pack("[ii]", leg->link->mark.cell.x, leg->link->mark.cell.y)
                                : json_null());
        json_array_append_new(list, entry);
    }
    return list;
}

static CliStatus run_route(Cli *cli, GError **error)
{
    if (!cli_get(cli, "from") || !cli_get(cli, "to")) {
        g_set_error_literal(error, PT_ERROR, PT_ERROR_INVALID, _("give --from MAP and --to MAP"));
        return CLI_BAD;
    }
    g_autoptr(PtGame) game = cli_open_game(cli, cli->arguments[0], FALSE, error);
    const guint from = game ? find_end(cli, game, "from", error) : PT_NO_MAP;
    const guint to = from != PT_NO_MAP ? find_end(cli, game, "to", error) : PT_NO_MAP;
    if (to == PT_NO_MAP)
        return CLI_BAD;
    g_autoptr(GArray) legs = pt_game_find_route(game, from, to);
    if (cli_get(cli, "json"))
        cli_print_json(
            json_pack("{s:b, s:o}", "found", legs->len > 0, "legs", describe_legs(game, legs)));
    else if (legs->len == 0)
        g_print(_("No route leads from %s to %s.\n"), pt_game_get_map(game, from)->name,
                pt_game_get_map(game, to)->name);
    for (guint i = 0; !cli_get(cli, "json") && i < legs->len; i++) {
        g_autofree char *words = pt_game_describe_leg(game, &g_array_index(legs, PtGameLeg, i));
        g_print("%s: %s\n", pt_game_get_map(game, g_array_index(legs, PtGameLeg, i).map)->name,
                words);
    }
    return legs->len > 0 ? CLI_YES : CLI_NO;
}

const CliCommand cli_route = {
    .name = "route",
    .arguments = "FOLDER",
    .summary = N_("Find the way from one map of a game to another"),
    .examples = "  pathtide-cli route my-game --from village --to crypt\n",
    .groups = CLI_IMPORT_FLAGS | CLI_MOVES_FLAG,
    .flags = (const CliFlag[]){{"from", "MAP", N_("The map to begin in")},
                               {"to", "MAP", N_("The map to get to")},
                               {NULL}},
    .run = run_route,
};
