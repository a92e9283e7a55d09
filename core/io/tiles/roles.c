/* Turns a tile map into a grid, by the guesses and the user's mapping. */
#include <string.h>

#include "core/base/number.h"
#include "core/io/json-write.h"
#include "core/io/tiles/tile-map.h"

#define MOST_CHOICES_NAMED 24
#define MOST_GOALS 1000

/* In the order of painting: a later one covers an earlier. */
typedef enum {
    IGNORE,
    COST,
    ONE_WAY,
    WALL,
    FLOOR,
    LADDER,
    DOOR,
    LOCK,
    KEY,
    START,
    GOAL,
    N_KINDS
} Kind;

static const PtName kinds[] = {{"ignore"}, {"cost"}, {"one-way"}, {"wall"},  {"floor"}, {"ladder"},
                               {"door"},   {"lock"}, {"key"},     {"start"}, {"goal"},  {NULL}};

typedef struct {
    const char *text;
    Kind kind;
    const char *argument; /* within the text */
    gboolean is_guess;
} Role;

static gboolean parse_role(Role *role, GError **error)
{
    const char *colon = strchr(role->text, ':');
    g_autofree char *word = g_strndup(role->text, strcspn(role->text, ":"));
    const int kind = pt_names_parse(kinds, "role", word, error);
    if (kind < 0)
        return FALSE;
    role->kind = kind;
    role->argument = colon ? colon + 1 : "";
    if ((kind == COST || kind == LOCK || kind == KEY) == !*role->argument)
        return pt_fail(error, PT_ERROR_INVALID,
                       "\"%s\" is no role: cost, lock and key take a value, as in cost:3 or "
                       "key:red, and no others do",
                       role->text);
    return TRUE;
}

static gboolean is_called(const PtFeature *feature, const char *name)
{
    const char *slash = strrchr(feature->name, '/');
    return g_ascii_strcasecmp(feature->name, name) == 0 ||
           (slash && g_ascii_strcasecmp(slash + 1, name) == 0) ||
           g_strcmp0(feature->alias, name) == 0;
}

/* Of those that have `role`, or of all for NULL. */
static char *list_names(const PtTileMap *map, const Role *roles, const char *role)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0, count = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->n_cells == 0 ||
            (role && !(roles[i].is_guess && g_str_equal(roles[i].text, role))))
            continue;
        if (count++ == MOST_CHOICES_NAMED)
            return g_string_free(g_string_append(names, " and more"), FALSE);
        g_string_append_printf(names, "%s\"%s\"", names->len > 0 ? ", " : "", feature->name);
    }
    return g_string_free(names, FALSE);
}

static gboolean assign(const PtTileMap *map, Role *roles, const char *name, const char *role,
                       GError **error)
{
    const PtFeature *exact = name ? g_hash_table_lookup(map->by_name, name) : NULL;
    gboolean found = FALSE;
    for (guint i = 0; name && role && i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (exact ? feature == exact : is_called(feature, name)) {
            roles[i] = (Role){role};
            found = TRUE;
        }
    }
    /* What was chosen from the list may since have been taken out of the source. */
    if (!found && name && map->hushed) {
        pt_input_warn(map->input, 0, "\"%s\" is no longer in the map", name);
        return TRUE;
    }
    g_autofree char *choices = found ? NULL : list_names(map, roles, NULL);
    return found ||
           pt_fail(error, PT_ERROR_INVALID, "nothing in the map is called \"%s\"; it has %s",
                   name ? name : "", *choices ? choices : "nothing");
}

static gboolean choose_roles(const PtTileMap *map, Role *roles, GError **error)
{
    const json_t *blocked = json_object_get(map->mapping, "blocked");
    json_t *chosen = json_object_get(map->mapping, "roles");
    PtWallHint surest = PT_HINT_PAINTED;
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        surest = feature->n_cells > 0 ? MAX(surest, feature->hint) : surest;
    }
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        const char *guess = feature->guess                        ? feature->guess
                            : feature->hint == surest && !blocked ? "wall"
                                                                  : "ignore";
        roles[i] = (Role){guess, .is_guess = TRUE};
    }
    for (gsize i = 0; i < json_array_size(blocked); i++) {
        if (!assign(map, roles, json_string_value(json_array_get(blocked, i)), "wall", error))
            return FALSE;
    }
    for (void *it = json_object_iter(chosen); it; it = json_object_iter_next(chosen, it)) {
        if (!assign(map, roles, json_object_iter_key(it),
                    json_string_value(json_object_iter_value(it)), error))
            return FALSE;
    }
    for (guint i = 0; i < map->features->len; i++) {
        if (!parse_role(&roles[i], error))
            return FALSE;
    }
    return TRUE;
}

/* Its index in the legend, or -1. */
static int find_terrain(PtGrid *grid, const Role *role, GError **error)
{
    if (role->kind == WALL || role->kind == FLOOR)
        return role->kind == WALL ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    g_autofree char *name = role->kind == COST   ? g_strconcat("terrain ", role->argument, NULL)
                            : role->kind == LOCK ? g_strconcat(role->argument, " door", NULL)
                            : role->kind == KEY  ? g_strconcat(role->argument, " key", NULL)
                                                 : g_strdup(kinds[role->kind].name);
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < grid->legend.length; i++) {
        if (g_strcmp0(grid->legend.terrains[i].name, name) == 0)
            return (int)i;
    }
    PtTerrain terrain = {(gunichar) " ~=  H+Lk"[role->kind],
                         .name = name,
                         .cost = 1,
                         .door = role->kind == DOOR,
                         .lock = role->kind == LOCK ? role->argument : NULL,
                         .key = role->kind == KEY ? role->argument : NULL};
    if (role->kind == COST && !pt_number_parse(role->argument, &terrain.cost)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, "the cost \"%s\" is not a number",
                    role->argument);
        return -1;
    }
    return pt_legend_add(&grid->legend, &terrain, error) ? (int)grid->legend.length - 1 : -1;
}

static gboolean paint(PtDocument *document, const PtFeature *feature, const Role *role,
                      GError **error)
{
    PtGrid *grid = pt_world_as_grid(document->world);
    const int terrain = role->kind < START ? find_terrain(grid, role, error) : 0;
    for (guint i = 0; terrain >= 0 && i < feature->runs->len; i++) {
        const PtTileRun run = g_array_index(feature->runs, PtTileRun, i);
        const int left = MAX(run.x - grid->origin.x, 0);
        const int length = MIN(run.x + run.length - grid->origin.x, grid->width) - left;
        const PtPlace place = pt_grid_get_place(grid, (PtCell){left, run.y - grid->origin.y});
        if (length <= 0 || place == PT_NO_PLACE)
            continue;
        if (role->kind < START)
            memset(grid->cells + place, terrain, length);
        else if (role->kind == START && document->start == PT_NO_PLACE)
            document->start = place;
        else if (role->kind == GOAL && document->goals->len < MOST_GOALS &&
                 pt_document_find_goal(document, place) < 0)
            g_array_append_val(document->goals, place);
    }
    return terrain >= 0;
}

static char *describe_choices(const PtTileMap *map, const Role *roles)
{
    g_autoptr(json_t) choices = json_pack("{s:[], s:[]}", "levels", "layers");
    for (guint i = 0; i < map->levels->len; i++)
        json_array_append_new(json_object_get(choices, "levels"),
                              json_string(g_ptr_array_index(map->levels, i)));
    pt_json_add_text(choices, "level",
                     map->levels->len > 0 ? g_ptr_array_index(map->levels, map->level) : NULL);
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        json_array_append_new(json_object_get(choices, "layers"),
                              json_pack("{s:s, s:I, s:s, s:b}", "name", feature->name, "cells",
                                        (json_int_t)feature->n_cells, "role", roles[i].text,
                                        "guessed", roles[i].is_guess));
    }
    return pt_json_to_line(choices);
}

static void tell_guess(const PtTileMap *map, const Role *roles, const PtGrid *grid)
{
    g_autofree char *walls = list_names(map, roles, "wall");
    g_autofree char *all = list_names(map, roles, NULL);
    if (pt_grid_count_blocked(grid) == 0)
        pt_input_warn(map->input, 0,
                      "nothing says what blocks, so the map has no walls yet. It has %s",
                      *all ? all : "no layers");
    else if (*walls && !map->hushed)
        pt_input_warn(map->input, 0, "guessed that these are walls: %s", walls);
}

static PtDocument *build(PtTileMap *map, Role *roles, GError **error)
{
    const gint64 width = (gint64)map->last.x - map->first.x + 1;
    const gint64 height = (gint64)map->last.y - map->first.y + 1;
    if (map->n_runs > PT_MOST_TILE_RUNS || width == 0) {
        g_set_error_literal(error, PT_ERROR, width == 0 ? PT_ERROR_INVALID : PT_ERROR_TOO_BIG,
                            width == 0 ? "the map has no cells"
                                       : "the map's layers hold too much detail");
        return NULL;
    }
    if (!pt_grid_check_size(width, height, error) || !choose_roles(map, roles, error))
        return NULL;
    PtGrid *grid = pt_grid_new((int)width, (int)height);
    g_autoptr(PtWorld) world = &grid->world;
    grid->origin = map->first;
    grid->moves = map->moves;
    g_autoptr(PtDocument) document = pt_document_new(world);
    for (Kind kind = COST; kind < N_KINDS; kind++) {
        for (guint i = 0; i < map->features->len; i++) {
            const PtFeature *feature = g_ptr_array_index(map->features, i);
            if (roles[i].kind == kind && feature->n_cells > 0 &&
                !paint(document, feature, &roles[i], error))
                return NULL;
        }
    }
    if (!map->is_plain)
        tell_guess(map, roles, grid);
    return g_steal_pointer(&document);
}

PtDocument *pt_tile_map_finish(PtTileMap *map, const PtFormat *format, GError **error)
{
    if (map->levels->len == 0 && json_object_get(map->mapping, "level") &&
        !pt_tile_map_choose_level(map, error))
        return NULL;
    g_autofree Role *roles = g_new0(Role, map->features->len + 1);
    PtDocument *document = build(map, roles, error);
    if (!document) {
        pt_error_locate(error, map->input->path, 0);
        return NULL;
    }
    /* So that a level put in front of it later does not take its place. */
    if (map->levels->len > 0)
        pt_json_add_text(map->mapping, "level", g_ptr_array_index(map->levels, map->level));
    g_autofree char *mapping = pt_json_to_line(map->mapping);
    document->source = pt_source_new(
        map->input->path, format->name,
        map->is_plain && json_object_size(map->mapping) == 0 ? NULL : mapping, document->world);
    document->source->choices = describe_choices(map, roles);
    return document;
}
