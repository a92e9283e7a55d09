/* Opens a FILE, and applies to it the flags that change a document. */
#include "app/cli/cli.h"
#include "core/doc/graph/graph-edit.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/format.h"
#include "core/io/json-write.h"
#include "core/io/reload.h"
#include "core/search/course.h"

static gboolean apply_moves(PtDocument *document, const char *name, GError **error)
{
    const int moves = g_ascii_strncasecmp(name, "godot", strlen("godot")) == 0
                          ? pt_names_parse(pt_godot_moves_names, N_("diagonal mode"), name, error)
                          : pt_names_parse(pt_moves_names, N_("movement rule"), name, error);
    if (moves < 0)
        return FALSE;
    if (!pt_world_has(document->world, PT_WORLD_CELLS))
        return pt_reject(error, _("only a grid has a movement rule"));
    pt_world_set_movement(&document->world, moves, pt_world_get_cells(document->world).agent_size);
    return TRUE;
}

static gboolean apply_agent_size(const Cli *cli, PtDocument *document, GError **error)
{
    guint size = 0;
    if (!cli_get_whole(cli, "agent-size", 1, &size, error))
        return FALSE;
    if (size > PT_LARGEST_AGENT)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("--agent-size must be at most %d"),
                       PT_LARGEST_AGENT);
    if (size > 0) {
        g_autoptr(PtWorld) old = document->world;
        document->world = pt_world_with_agent_size(old, (int)size);
    }
    const int wanted = size > 0 ? (int)size : pt_world_get_cells(document->world).agent_size;
    if (wanted != pt_world_get_agent_size(document->world))
        g_ptr_array_add(
            cli->warnings,
            g_strdup(_("the agent's size applies only to orthogonal and isometric grids")));
    return TRUE;
}

/* In a file with no goal, the node whose estimate is 0 is taken as the goal. */
static gboolean has_estimate_of_zero(const PtWorld *world, PtPlace place)
{
    return world->klass->get_estimate && world->klass->get_estimate(world, place) == 0;
}

/* A course's conventions depend on the algorithm, and give way to the other flags. */
static gboolean apply_search_flags(const Cli *cli, PtDocument *document, GError **error)
{
    PtSearchOptions *options = &document->options;
    const PtAlgorithm *before = options->algorithm;
    if (!cli_apply_settings(cli, pt_search_settings, options, error))
        return FALSE;
    if (cli_get(cli, "course"))
        pt_search_options_use_course(options, options->course,
                                     pt_world_has(document->world, PT_WORLD_CELLS));
    else if (options->algorithm != before)
        pt_search_options_follow_course(options);
    return cli_apply_settings(cli, pt_search_settings, options, error);
}

gboolean cli_apply_flags(const Cli *cli, PtDocument *document, GError **error)
{
    const char *moves = cli_get(cli, "moves");
    const char *from = cli_get(cli, "from");
    const char *to = cli_get(cli, "to");
    if (moves && !apply_moves(document, moves, error))
        return cli_blame_flag("moves", error);
    if (!apply_agent_size(cli, document, error))
        return FALSE;
    if (from) {
        document->start = pt_world_parse_marker(&document->world, from, error);
        if (document->start == PT_NO_PLACE)
            return cli_blame_flag("from", error);
        document->stand_ins[PT_MARK_START] = (PtStandIn){0};
    }
    if (to) {
        const PtPlace goal = pt_world_parse_marker(&document->world, to, error);
        if (goal == PT_NO_PLACE)
            return cli_blame_flag("to", error);
        document->goals_changed =
            document->goals->len > 0
                ? document->goals->len > 1 || pt_document_find_goal(document, goal) < 0
                : !has_estimate_of_zero(document->world, goal);
        pt_document_set_goal(document, goal);
        document->stand_ins[PT_MARK_GOAL] = (PtStandIn){0};
    }
    for (guint i = 0; i < cli->more_goals->len; i++) {
        const PtPlace goal =
            pt_world_parse_marker(&document->world, g_ptr_array_index(cli->more_goals, i), error);
        if (goal == PT_NO_PLACE)
            return cli_blame_flag("or-to", error);
        if (pt_document_find_goal(document, goal) < 0) {
            document->goals_changed = TRUE;
            g_array_append_val(document->goals, goal);
        }
    }
    cli_doubt_position(cli, document->world, "from");
    cli_doubt_position(cli, document->world, "to");
    return apply_search_flags(cli, document, error);
}

gboolean cli_apply_settings(const Cli *cli, const PtSetting *table, gpointer owner, GError **error)
{
    for (const PtSetting *setting = table; setting->key; setting++) {
        g_autofree char *name = cli_get_flag_name(setting->key);
        const char *value = cli_get(cli, name);
        if (value && !pt_setting_set(setting, owner, value, error))
            return cli_blame_flag(name, error);
    }
    return TRUE;
}

static gboolean check_cost_flag(const Cli *cli, const PtDocument *document, GError **error)
{
    g_autoptr(GPtrArray) attributes = pt_world_list_cost_attributes(document->world);
    return !cli_get(cli, "cost-attribute") || attributes ||
           pt_reject(error, _("--cost-attribute: only an imported graph has attributes"));
}

/* That of --as; without it, a level that looks like a side view is a platformer. Or NULL. */
static const char *get_kind(const Cli *cli, const PtDocument *document)
{
    const gboolean asks_for_cells = cli_get(cli, "moves") || cli_get(cli, "agent-size");
    if (!cli_get(cli, "as") && !asks_for_cells && pt_document_looks_like_side_view(document))
        return "platformer";
    return cli_get(cli, "as");
}

static gboolean apply_kind(const Cli *cli, PtDocument **document, GError **error)
{
    static const PtName kinds[] = {{"grid"}, {"graph"}, {"platformer"}, {NULL}};
    const char *kind = get_kind(cli, *document);
    if (kind && pt_names_parse(kinds, N_("kind of world"), kind, error) < 0)
        return cli_blame_flag("as", error);
    if (!kind || g_str_equal(kind, (*document)->world->klass->kind))
        return TRUE;
    if (g_str_equal(kind, "grid") && (*document)->source && (*document)->source->side.is_on) {
        g_autoptr(PtDocument) side_view = *document;
        *document = pt_document_to_top_down(side_view, error);
        return *document != NULL;
    }
    if (!pt_world_has((*document)->world, PT_WORLD_CELLS))
        return pt_reject(error, _("--as: only a grid can be read as a %s"), kind);
    if (cli->keeps_source && (*document)->source && g_str_equal(kind, "graph")) {
        cli_warn_idle(cli, "as",
                      _("to a check of an imported level, which is checked as its grid"));
        return TRUE;
    }
    g_autoptr(PtDocument) grid = *document;
    *document = g_str_equal(kind, "graph") ? pt_document_to_graph(grid, error)
                                           : pt_document_to_platformer(grid, NULL, NULL, error);
    return *document != NULL;
}

static gboolean get_reading(const Cli *cli, PtImportOptions *options, GError **error)
{
    const char *name = cli_get(cli, "read-as");
    const int read_as = name ? pt_names_parse(pt_read_as_names, N_("reading"), name, error) : 0;
    if (read_as < 0)
        return cli_blame_flag("read-as", error);
    if (cli_get(cli, "directed") && cli_get(cli, "undirected"))
        return pt_reject(error, _("choose one of --directed and --undirected"));
    options->read_as = read_as;
    options->ways = cli_get(cli, "directed") ? PT_WAYS_ONE : PT_WAYS_UNSAID;
    options->ways = cli_get(cli, "undirected") ? PT_WAYS_TWO : options->ways;
    return TRUE;
}

/* On standard error, since the output may be a table for another program. */
static void tell_reading(Cli *cli, const PtDocument *document, const char *path)
{
    if (document->reading)
        g_printerr(_("%s: read as %s\n"), path, document->reading);
    else
        cli_warn_idle(cli, "read-as", _("to a file that is not typed text"));
    if (!document->reading || pt_world_has(document->world, PT_WORLD_CELLS)) {
        cli_warn_idle(cli, "directed", _("to a file that is not a typed graph"));
        cli_warn_idle(cli, "undirected", _("to a file that is not a typed graph"));
    }
}

gboolean cli_get_character(const Cli *cli, PtEngineCharacter *character, GError **error)
{
    *character = pt_character_new();
    return cli_apply_settings(cli, pt_character_settings, character, error);
}

/* A level takes the character before it is baked, and anything else afterwards. */
static gboolean apply_side_view(const Cli *cli, PtDocument **document, GError **error)
{
    PtEngineCharacter character;
    if (!cli_get_character(cli, &character, error))
        return FALSE;
    if (!pt_character_is_given(&character))
        return apply_kind(cli, document, error);
    const gboolean is_level = pt_document_is_level(*document) && !(*document)->source->side.is_on;
    if ((is_level && !pt_document_set_character(document, &character, error)) ||
        !apply_kind(cli, document, error))
        return FALSE;
    if (!pt_world_has((*document)->world, PT_WORLD_BAKED))
        return pt_reject(
            error, _("only a platformer has a character; --as platformer reads a grid as one"));
    return is_level || pt_document_set_character(document, &character, error);
}

PtDocument *cli_open(Cli *cli, const char *path, GError **error)
{
    g_autofree char *mapping =
        json_object_size(cli->mapping) > 0 ? pt_json_to_line(cli->mapping) : NULL;
    PtImportOptions options = {.cost_attribute = cli_get(cli, "cost-attribute"),
                               .mapping = mapping};
    if (!cli_get_whole(cli, "query", 1, &options.query, error) ||
        !get_reading(cli, &options, error))
        return NULL;
    g_autoptr(PtDocument) document = pt_document_open(path, &options, cli->warnings, NULL, error);
    if (document) {
        document->is_trusted = cli_get(cli, "trust") != NULL;
        tell_reading(cli, document, path);
    }
    const gboolean had_walls =
        document && !pt_source_lacks_walls(document->source, document->world);
    if (!document || !pt_document_catch_up(&document, cli->warnings, error))
        return NULL;
    if (cli->drops_edits && document->source) {
        g_autoptr(PtDocument) edited = document;
        document = pt_document_as_shipped(edited, NULL, error);
        if (!document) {
            pt_error_locate(error, path, 0);
            return NULL;
        }
    }
    if (!cli->takes_no_walls && (document->imported_from || had_walls) &&
        pt_source_lacks_walls(document->source, document->world))
        return pt_fail_null(
            error, PT_ERROR_INVALID,
            _("%s: the map has no walls; name what blocks with --blocked. \"info\" lists "
              "the choices%s"),
            path, document->reading ? _(". If the numbers are costs, use --read-as costs") : "");
    /* A graph is made under the flags' movement rule, and a platformer's places are positions. */
    const gboolean side_view = g_strcmp0(get_kind(cli, document), "graph") != 0;
    if (side_view && !cli_get(cli, "as") && get_kind(cli, document) && document->source &&
        !document->source->side.is_said)
        g_ptr_array_add(cli->warnings,
                        g_strdup_printf(_("%s: guessed that this is a side view; if it is seen "
                                          "from above, give --as grid"),
                                        path));
    if (!check_cost_flag(cli, document, error) ||
        (side_view && !apply_side_view(cli, &document, error)) ||
        !cli_apply_flags(cli, document, error) || !apply_kind(cli, &document, error)) {
        pt_error_locate(error, path, 0);
        return NULL;
    }
    return g_steal_pointer(&document);
}

PtEvaluation *cli_evaluate(const PtDocument *document, const char *path,
                           const PtEvaluationRequest *request, GError **error)
{
    g_autoptr(PtEvaluation) evaluation = pt_evaluate(document, request, error);
    const GError *refusal = evaluation ? pt_evaluation_get_refusal(evaluation, 0) : NULL;
    if (evaluation && !refusal)
        return g_steal_pointer(&evaluation);
    if (refusal)
        g_propagate_error(error, g_error_copy(refusal));
    pt_error_locate(error, path, 0);
    return NULL;
}
