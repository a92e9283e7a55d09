/* Turns a command line into a Cli, and a command's tables into its --help. */
#include "app/cli/cli.h"
#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "ui/export/page.h"

static void add_flag(GOptionGroup *group, GStringChunk *strings, const CliFlag *flag,
                     GOptionArgFunc store)
{
    /* As a file name, a value is passed on as it is, whatever the locale's encoding. */
    const GOptionEntry entries[] = {
        {
            .long_name = g_string_chunk_insert(strings, flag->name),
            .short_name = flag->letter,
            .flags = flag->placeholder ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
            .arg = G_OPTION_ARG_CALLBACK,
            .arg_data = (gpointer)store,
            .description = g_string_chunk_insert(strings, _(flag->help)),
            .arg_description = flag->placeholder,
        },
        G_OPTION_ENTRY_NULL,
    };
    g_option_group_add_entries(group, entries);
}

typedef struct {
    Cli *cli;
    const CliCommand *command;
} Parse;

static gboolean add_to_mapping(json_t *mapping, const char *flag, const char *value, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(value, -1);
    char *equals = strrchr(text, '=');
    const gboolean blocks = g_str_equal(flag, "blocked");
    const char *key = blocks ? "blocked" : "roles";
    if (g_str_equal(flag, "cells-per-tile")) {
        gint64 count = 0;
        if (!g_ascii_string_to_signed(text, 10, 1, PT_MOST_CELLS_PER_TILE, &count, NULL))
            return pt_reject(error, _("--cells-per-tile must be from 1 to %d"),
                             PT_MOST_CELLS_PER_TILE);
        return json_object_set_new(mapping, PT_CELLS_PER_TILE_KEY, json_integer(count)) == 0;
    }
    if (g_str_equal(flag, "level"))
        return json_object_set_new(mapping, flag, json_string(text)) == 0;
    if (!json_object_get(mapping, key))
        json_object_set_new(mapping, key, blocks ? json_array() : json_object());
    if (blocks)
        return json_array_append_new(json_object_get(mapping, key), json_string(text)) == 0;
    if (!equals)
        return pt_reject(error, _("--map takes NAME=ROLE, as in Water=cost:5"));
    *equals = '\0';
    return json_object_set_new(json_object_get(mapping, key), text, json_string(equals + 1)) == 0;
}

static gboolean store_value(const char *flag, const char *value, gpointer data, GError **error)
{
    const Parse *parse = data;
    const char *name = flag + strspn(flag, "-");
    for (const CliFlag *own = parse->command->flags; own && own->name; own++) {
        if (name[1] == '\0' && own->letter == name[0])
            name = own->name;
    }
    if (value &&
        g_strv_contains((const char *const[]){"level", "blocked", "map", "cells-per-tile", NULL},
                        name))
        return add_to_mapping(parse->cli->mapping, name, value, error);
    if (g_str_equal(name, "or-to"))
        g_ptr_array_add(parse->cli->more_goals, g_strdup(value));
    g_hash_table_insert(parse->cli->values, g_strdup(name), g_strdup(value ? value : "true"));
    return TRUE;
}

char *cli_get_flag_name(const char *key)
{
    return g_strdelimit(g_strdup(key), "_", '-');
}

static void add_settings(GOptionGroup *group, GStringChunk *strings, const PtSetting *table)
{
    static const char *const placeholders[] = {
        [PT_SETTING_TEXT] = "NAME", [PT_SETTING_FLAG] = NULL,     [PT_SETTING_NUMBER] = "N",
        [PT_SETTING_WHOLE] = "N",   [PT_SETTING_CHOICE] = "NAME", [PT_SETTING_CHOICES] = "LIST"};
    for (const PtSetting *setting = table; setting->help; setting++) {
        g_autofree char *name = cli_get_flag_name(setting->key);
        g_autofree char *choices = setting->choices ? pt_names_join(setting->choices) : NULL;
        if (g_str_equal(name, "algorithm"))
            choices = pt_algorithms_join_names();
        g_autofree char *help = g_strconcat(_(setting->help), choices ? ": " : NULL, choices, NULL);
        add_flag(
            group, strings,
            &(CliFlag){name,
                       setting->placeholder ? setting->placeholder : placeholders[setting->type],
                       help},
            store_value);
    }
}

static void add_flags(GOptionGroup *group, GStringChunk *strings, const CliCommand *command)
{
    g_autofree char *rules = pt_names_join(pt_moves_names);
    g_autofree char *moves_help =
        g_strconcat(_("A grid's movement rule: "), rules,
                    _("; or a diagonal mode of Godot, such as godot-always"), NULL);
    const struct {
        CliFlagGroups group;
        CliFlag flag;
    } shared[] = {
        {CLI_START_FLAG, {"from", "PLACE", _("The start: x,y as in 3,7, or a node's id")}},
        {CLI_GOAL_FLAGS, {"to", "PLACE", _("The goal")}},
        {CLI_GOAL_FLAGS, {"or-to", "PLACE", _("Another goal; the nearest wins (may be repeated)")}},
        {CLI_MOVES_FLAG, {"moves", "RULE", moves_help}},
        {CLI_MOVES_FLAG, {"agent-size", "N", _("On a grid, agents are N × N cells")}},
        {CLI_IMPORT_FLAGS,
         {"cost-attribute", "NAME", _("The edge attribute that is the cost, or none")}},
        {CLI_IMPORT_FLAGS,
         {"as", "KIND", _("Read a map as another kind of world: grid, graph or platformer")}},
        {CLI_IMPORT_FLAGS,
         {"read-as", "FORM", _("How to read typed text: edges, adjacency, matrix, grid or costs")}},
        {CLI_IMPORT_FLAGS, {"directed", NULL, _("Typed edges that do not say are one-way")}},
        {CLI_IMPORT_FLAGS, {"undirected", NULL, _("They are two-way")}},
        {CLI_IMPORT_FLAGS, {"level", "NAME", _("Which level of an LDtk project")}},
        {CLI_IMPORT_FLAGS, {"cells-per-tile", "N", _("Cut each tile of a level into N × N cells")}},
        {CLI_IMPORT_FLAGS,
         {"blocked", "NAME",
          _("A layer, property or value that is wall, instead of the guess (may be repeated)")}},
        {CLI_IMPORT_FLAGS,
         {"map", "NAME=ROLE",
          _("Give one another role, such as ladder, cost:5 or key:red (may be repeated)")}},
        {CLI_IMPORT_FLAGS,
         {"trust", NULL, _("Let the file use pictures from outside its folder or project")}},
        {CLI_IMPORT_FLAGS, {"query", "N", _("Which query of a scenario (default: the dearest)")}},
    };
    for (const CliFlag *flag = command->flags; flag && flag->name; flag++)
        add_flag(group, strings, flag, store_value);
    if (command->groups & CLI_CLIP_FLAGS) {
        add_settings(group, strings, pt_clip_settings);
        add_settings(group, strings, pt_page_settings);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(shared); i++) {
        if (command->groups & shared[i].group)
            add_flag(group, strings, &shared[i].flag, store_value);
    }
    if (command->groups & CLI_IMPORT_FLAGS)
        add_settings(group, strings, pt_character_settings);
    if (command->groups & CLI_SEARCH_FLAGS)
        add_settings(group, strings, pt_search_settings);
    if (command->groups & CLI_CROWD_FLAGS)
        add_settings(group, strings, pt_crowd_settings);
    add_flag(group, strings, &(CliFlag){"json", NULL, _("Print one JSON object")}, store_value);
}

static gboolean take_arguments(Cli *cli, const CliCommand *command, GError **error)
{
    g_auto(GStrv) wanted = g_strsplit(command->arguments, " ", -1);
    const guint n_wanted = g_strv_length(wanted);
    const guint n_given = cli->arguments ? g_strv_length(cli->arguments) : 0;
    if (n_given < n_wanted)
        return pt_reject(error, _("%s is missing"), wanted[n_given]);
    if (n_given > n_wanted && !g_str_has_suffix(command->arguments, "…"))
        return pt_reject(error, _("unexpected argument \"%s\""), cli->arguments[n_wanted]);
    return TRUE;
}

gboolean cli_parse(Cli *cli, const CliCommand *command, char **argv, GError **error)
{
    cli->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    cli->more_goals = g_ptr_array_new_with_free_func(g_free);
    cli->mapping = json_object();
    cli->warnings = pt_warnings_new();

    g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *explanation = command->explain ? command->explain() : g_strdup("");
    g_autofree char *description =
        g_strconcat(explanation, _("Examples:\n"), command->examples, NULL);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, description);

    Parse parse = {cli, command};
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, &parse, NULL);
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->arguments, NULL,
         command->arguments},
        G_OPTION_ENTRY_NULL,
    };
    add_flags(group, strings, command);
    g_option_group_add_entries(group, remaining);
    g_option_context_set_main_group(context, group);

    g_auto(GStrv) words = g_strdupv(argv);
    return g_option_context_parse_strv(context, &words, error) &&
           take_arguments(cli, command, error);
}

void cli_clear(Cli *cli)
{
    g_clear_pointer(&cli->arguments, g_strfreev);
    g_clear_pointer(&cli->values, g_hash_table_unref);
    g_clear_pointer(&cli->more_goals, g_ptr_array_unref);
    g_clear_pointer(&cli->mapping, json_decref);
    g_clear_pointer(&cli->warnings, g_ptr_array_unref);
}

const char *cli_get(const Cli *cli, const char *flag)
{
    return g_hash_table_lookup(cli->values, flag);
}

gboolean cli_get_whole(const Cli *cli, const char *flag, guint least, guint *value, GError **error)
{
    const char *text = cli_get(cli, flag);
    guint64 number = *value;
    if (text && !g_ascii_string_to_unsigned(text, 10, least, G_MAXUINT, &number, NULL))
        return pt_reject(error, _("--%s must be a whole number from %u to %u, not \"%s\""), flag,
                         least, G_MAXUINT, text);
    *value = (guint)number;
    return TRUE;
}

gboolean cli_blame_flag(const char *flag, GError **error)
{
    g_prefix_error(error, "--%s: ", flag);
    return FALSE;
}
