/* Turns a tile map into a grid, by the guesses and the user's mapping. */
#include <string.h>

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/doc/marks.h"
#include "core/io/json-write.h"
#include "core/io/tiles/tile-map.h"

#define MOST_CHOICES_NAMED 24
#define MOST_RUNS_BLAMED 500000 /* they are looked through whenever the pointer moves */
#define MOST_MARKS 1000         /* of a kind */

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
    SPAWN,
    N_KINDS
} Kind;

static const PtName kinds[] = {{"ignore"}, {"cost"},  {"one-way"}, {"wall"}, {"floor"},
                               {"ladder"}, {"door"},  {"lock"},    {"key"},  {"start"},
                               {"goal"},   {"spawn"}, {NULL}};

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
    const int kind = pt_names_parse(kinds, N_("role"), word, error);
    if (kind < 0)
        return FALSE;
    role->kind = kind;
    role->argument = colon ? colon + 1 : "";
    if ((kind == COST || kind == LOCK || kind == KEY) == !*role->argument)
        return pt_fail(error, PT_ERROR_INVALID,
                       _("\"%s\" is no role: cost, lock and key take a value, as in cost:3 or "
                         "key:red, and no others do"),
                       role->text);
    return TRUE;
}

/* Without its layer's. */
static const char *get_own_name(const PtFeature *feature)
{
    const char *slash = strrchr(feature->name, '/');
    return slash ? slash + 1 : feature->name;
}

static gboolean is_called(const PtFeature *feature, const char *name)
{
    return g_ascii_strcasecmp(feature->name, name) == 0 ||
           g_ascii_strcasecmp(get_own_name(feature), name) == 0 ||
           g_strcmp0(feature->alias, name) == 0;
}

/* Of those that have `role`, or of all for NULL. */
static char *list_names(const PtTileMap *map, const Role *roles, const char *role)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0, count = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->n_cells == 0 || feature->is_minor ||
            (role && !(roles[i].is_guess && g_str_equal(roles[i].text, role))))
            continue;
        if (count++ == MOST_CHOICES_NAMED)
            return g_string_free(g_string_append(names, _(" and more")), FALSE);
        g_string_append_printf(names, "%s\"%s\"", names->len > 0 ? ", " : "", feature->name);
    }
    return g_string_free(names, FALSE);
}

/* Takes the text. */
static void note_gap(const PtTileMap *map, char *text)
{
    pt_input_warn(map->input, 0, "%s", text);
    g_ptr_array_add(map->gaps, text);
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
        /* With several levels, it may be in another. */
        if (map->levels->len > 1 || g_strcmp0(role, "ignore") == 0)
            return TRUE;
        note_gap(map,
                 g_strdup_printf(
                     _("\"%s\" is no longer in the map; if it has a new name, give that its role"),
                     name));
        g_ptr_array_add(map->lost_names, g_strdup(name));
        return TRUE;
    }
    g_autofree char *choices = found ? NULL : list_names(map, roles, NULL);
    return found ||
           pt_fail(error, PT_ERROR_INVALID, _("nothing in the map is called \"%s\"; it has %s"),
                   name ? name : "", *choices ? choices : _("nothing"));
}

static gboolean has_role(const PtTileMap *map, const Role *roles, Kind kind, const char *argument)
{
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == kind && g_str_equal(roles[i].argument, argument))
            return TRUE;
    }
    return FALSE;
}

/* The one key that opens no lock; otherwise NULL. */
static const char *find_spare_key(const PtTileMap *map, const Role *roles)
{
    const char *spare = NULL;
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind != KEY || has_role(map, roles, LOCK, roles[i].argument))
            continue;
        if (spare && !g_str_equal(spare, roles[i].argument))
            return NULL;
        spare = roles[i].argument;
    }
    return spare;
}

/* Settles the guesses at locks that depend on which keys there are. */
static void match_locks(const PtTileMap *map, Role *roles)
{
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (roles[i].kind == LOCK && roles[i].is_guess && feature->is_lock_if_keyed &&
            !has_role(map, roles, KEY, roles[i].argument))
            roles[i] = (Role){"door", DOOR, "", TRUE};
    }
    const char *spare = has_role(map, roles, KEY, "plain") ? NULL : find_spare_key(map, roles);
    for (guint i = 0; spare && i < map->features->len; i++) {
        g_autofree char *text = g_strconcat("lock:", spare, NULL);
        if (roles[i].is_guess && g_str_equal(roles[i].text, "lock:plain"))
            roles[i] = (Role){g_intern_string(text), LOCK, spare, TRUE};
    }
}

static gboolean choose_roles(const PtTileMap *map, Role *roles, GError **error)
{
    const json_t *blocked = json_object_get(map->mapping, "blocked");
    json_t *chosen = json_object_get(map->mapping, "roles");
    PtWallHint surest = PT_HINT_PAINTED;
    gboolean has_start = FALSE; /* that the user has chosen */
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
        has_start |= roles[i].kind == START && !roles[i].is_guess;
    }
    gboolean has_player = FALSE;
    for (guint i = 0; i < map->features->len; i++)
        has_player |=
            roles[i].kind == START && pt_names_player(get_own_name(map->features->pdata[i]));
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == START && roles[i].is_guess &&
            (has_start || (has_player && !pt_names_player(get_own_name(map->features->pdata[i])))))
            roles[i] = (Role){"ignore", IGNORE, "", TRUE};
    }
    match_locks(map, roles);
    return TRUE;
}

/* Its index in the legend, or -1. */
static int find_terrain(PtGrid *grid, const Role *role, GError **error)
{
    if (role->kind == WALL || role->kind == FLOOR)
        return role->kind == WALL ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    /* "A door" would read as any door. */
    const gboolean is_letter = g_utf8_strlen(role->argument, -1) == 1;
    g_autofree char *name =
        role->kind == COST ? g_strconcat("terrain ", role->argument, NULL)
        : is_letter ? g_strdup_printf("%s “%s”", role->kind == KEY ? "key" : "door", role->argument)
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
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("the cost \"%s\" is not a number"),
                    role->argument);
        return -1;
    }
    return pt_legend_add(&grid->legend, &terrain, error) ? (int)grid->legend.length - 1 : -1;
}

static void paint_run(PtGrid *grid, PtTileRun run, int terrain)
{
    const int left = MAX(run.x - grid->origin.x, 0);
    const int length = MIN(run.x + run.length - grid->origin.x, grid->width) - left;
    const PtPlace place = pt_grid_get_place(grid, (PtCell){left, run.y - grid->origin.y});
    if (length > 0 && place != PT_NO_PLACE)
        memset(grid->cells + place, terrain, length);
}

static gboolean is_wall(const PtGrid *grid, PtCell cell)
{
    const PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, NULL);
    return place != PT_NO_PLACE && grid->cells[place] == PT_TERRAIN_WALL;
}

static gboolean paint(const PtTileMap *map, PtGrid *grid, const PtFeature *feature,
                      const Role *role, GError **error)
{
    const int terrain = find_terrain(grid, role, error);
    if (terrain < 0)
        return FALSE;
    /* A key lies in one cell, however large it is drawn. */
    const gboolean by_marks = role->kind == KEY && feature->marks->len > 0;
    for (guint i = 0; by_marks && i < feature->marks->len; i++) {
        const PtCell cell = g_array_index(feature->marks, PtCell, i);
        if (role->is_guess && is_wall(grid, cell))
            pt_input_warn(map->input, 0,
                          _("\"%s\" lies in a wall at %d,%d, and cannot be picked up"),
                          feature->name, cell.x, cell.y);
        else
            paint_run(grid, (PtTileRun){cell.x, cell.y, 1}, terrain);
    }
    for (guint i = 0; !by_marks && i < feature->runs->len; i++)
        paint_run(grid, g_array_index(feature->runs, PtTileRun, i), terrain);
    return TRUE;
}

/* FALSE if it is left out. */
static gboolean add_mark(GArray *marks, const PtGrid *grid, const PtMark *mark)
{
    if (!pt_grid_contains(grid,
                          (PtCell){mark->cell.x - grid->origin.x, mark->cell.y - grid->origin.y}))
        return FALSE;
    if (!pt_marks_have(marks, mark))
        g_array_append_vals(marks, mark, 1);
    return TRUE;
}

/* An exit is reached anywhere within it, so if its middle is not open the nearest other cell
 * serves.
 */
static void spread_goal(PtMark *mark, const PtGrid *grid, PtCellBox box)
{
    const PtCell middle = mark->cell;
    const int top = MAX(box.first.y, grid->origin.y);
    const int left = MAX(box.first.x, grid->origin.x);
    const gboolean is_outside = pt_grid_find_place(grid, middle.x, middle.y, NULL) == PT_NO_PLACE;
    int least = is_outside || is_wall(grid, middle) ? G_MAXINT : 0;
    for (int y = top; least > 0 && y <= MIN(box.last.y, grid->origin.y + grid->height - 1); y++) {
        for (int x = left; x <= MIN(box.last.x, grid->origin.x + grid->width - 1); x++) {
            const int distance = ABS(x - middle.x) + ABS(y - middle.y);
            if (distance < least && !is_wall(grid, (PtCell){x, y})) {
                least = distance;
                mark->cell = (PtCell){x, y};
            }
        }
    }
    mark->depth = CLAMP(box.last.y - mark->cell.y, 0, grid->height);
}

/* One for each object, or else for each cell. Returns whether there was room for all. */
static gboolean add_marks(GArray *marks, const PtGrid *grid, const PtFeature *feature, Kind kind)
{
    const gboolean has_objects = feature->marks->len > 0;
    PtMark mark = {kind == START  ? PT_MARK_START
                   : kind == GOAL ? PT_MARK_GOAL
                                  : PT_MARK_SPAWN,
                   .name = g_intern_string(get_own_name(feature))};
    gboolean all = TRUE;
    guint count = pt_marks_count(marks, mark.kind);
    for (guint i = 0; i < (has_objects ? feature->marks : feature->runs)->len; i++) {
        const PtTileRun *run = has_objects ? NULL : &g_array_index(feature->runs, PtTileRun, i);
        for (int k = 0; k < (run && kind != START ? run->length : 1); k++) {
            if (count++ == MOST_MARKS)
                return FALSE;
            mark.cell =
                run ? (PtCell){run->x + k, run->y} : g_array_index(feature->marks, PtCell, i);
            if (kind == GOAL && !run && i < feature->boxes->len)
                spread_goal(&mark, grid, g_array_index(feature->boxes, PtCellBox, i));
            all &= add_mark(marks, grid, &mark);
        }
    }
    return all;
}

static gboolean is_part_of(const PtFeature *part, const PtFeature *layer)
{
    const gsize length = strlen(layer->name);
    return strncmp(part->name, layer->name, length) == 0 &&
           (!part->name[length] || part->name[length] == '/');
}

static void note_doubtful_exit(const PtTileMap *map, const Role *roles)
{
    const char *doubtful = NULL;
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (roles[i].kind != GOAL)
            continue;
        if (!roles[i].is_guess || !pt_is_doubtful_exit(get_own_name(feature)))
            return;
        doubtful = feature->name;
    }
    if (doubtful)
        note_gap(map, g_strdup_printf(
                          _("\"%s\" may not be an exit; if it is, give it the role \"goal\""),
                          doubtful));
}

static void note_doubts(const PtTileMap *map, const Role *roles)
{
    note_doubtful_exit(map, roles);
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->is_partly_read && roles[i].kind != IGNORE)
            note_gap(map, g_strdup_printf(_("\"%s\" has a shape of a kind that is not read; if it "
                                            "does not matter, give it the role \"ignore\""),
                                          feature->name));
        if (feature->hides_walls && roles[i].is_guess && roles[i].kind == IGNORE)
            note_gap(map, g_strdup_printf(_("\"%s\" is another scene, whose walls are not read; "
                                            "give it the role \"wall\" or \"ignore\""),
                                          feature->name));
        /* Some engines move such a layer's collisions too, and some only its picture. */
        for (guint k = 0; feature->is_offset && k < map->features->len; k++) {
            const PtFeature *part = g_ptr_array_index(map->features, k);
            if (roles[k].kind != IGNORE && roles[k].is_guess && is_part_of(part, feature))
                note_gap(map, g_strdup_printf(
                                  _("\"%s\" is drawn offset, but its tiles keep their cells; if "
                                    "the game has them there too, confirm its role"),
                                  part->name));
        }
    }
}

/* A guess must not make a map fail for having too many keys. */
static void limit_keys(const PtTileMap *map, Role *roles)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int guessed = FALSE; guessed <= TRUE; guessed++) {
        for (guint i = 0; i < map->features->len; i++) {
            Role *role = &roles[i];
            if ((role->kind != KEY && role->kind != LOCK) || role->is_guess != guessed)
                continue;
            if (!guessed || g_hash_table_size(names) < PT_MAX_KEYS ||
                g_hash_table_contains(names, role->argument)) {
                g_hash_table_add(names, (gpointer)role->argument);
                continue;
            }
            note_gap(map,
                     g_strdup_printf(_("\"%s\" is ignored, as a map has at most %d kinds of key"),
                                     ((const PtFeature *)g_ptr_array_index(map->features, i))->name,
                                     PT_MAX_KEYS));
            *role = (Role){"ignore", IGNORE, "", TRUE};
        }
    }
}

static char *describe_choices(const PtTileMap *map, const Role *roles)
{
    g_autoptr(json_t) choices = json_pack("{s:[], s:[]}", "levels", "layers");
    for (guint i = 0; i < map->levels->len; i++)
        json_array_append_new(json_object_get(choices, "levels"),
                              json_string(g_ptr_array_index(map->levels, i)));
    pt_json_add_text(choices, "level",
                     map->levels->len > 0 ? g_ptr_array_index(map->levels, map->level) : NULL);
    gboolean has_clue = FALSE;
    for (guint i = 0; i < map->features->len; i++)
        has_clue |= ((const PtFeature *)g_ptr_array_index(map->features, i))->hint != PT_HINT_NONE;
    /* First what might mean something, whatever its role is now, so that the order holds still. */
    for (guint k = 0; k < 3 * map->features->len; k++) {
        const guint i = k % map->features->len;
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        const guint rank = feature->hint || feature->guess ? 0 : feature->is_minor ? 2 : 1;
        if (rank != k / map->features->len || (feature->is_minor && has_clue && roles[i].is_guess))
            continue;
        json_array_append_new(json_object_get(choices, "layers"),
                              json_pack("{s:s, s:I, s:i, s:s, s:b}", "name", feature->name, "cells",
                                        (json_int_t)feature->n_cells, "objects",
                                        (int)feature->marks->len, "role", roles[i].text, "guessed",
                                        roles[i].is_guess));
    }
    return pt_json_to_line(choices);
}

static void tell_guess(const PtTileMap *map, const Role *roles, const PtGrid *grid)
{
    g_autofree char *walls = list_names(map, roles, "wall");
    g_autofree char *all = list_names(map, roles, NULL);
    if (pt_grid_count_blocked(grid) == 0)
        pt_input_warn(map->input, 0,
                      _("nothing says what blocks, so the map has no walls yet. It has %s"),
                      *all ? all : _("no layers"));
    else if (*walls && !map->hushed)
        pt_input_warn(map->input, 0, _("guessed that these are walls: %s"), walls);
}

/* A layer that is wall as a whole gives way to what is said of some of its tiles or objects. */
static int get_turn(const PtTileMap *map, const Role *roles, guint index)
{
    const PtFeature *wall = g_ptr_array_index(map->features, index);
    gsize length = strlen(wall->name);
    if (g_str_has_suffix(wall->name, "/" PT_TRAIT_SHAPES))
        length -= strlen("/" PT_TRAIT_SHAPES);
    for (guint i = 0; roles[index].kind == WALL && i < map->features->len; i++) {
        const char *name = ((const PtFeature *)g_ptr_array_index(map->features, i))->name;
        if ((roles[i].kind == COST || roles[i].kind == ONE_WAY) &&
            strncmp(name, wall->name, length) == 0 && name[length] == '/')
            return IGNORE;
    }
    return roles[index].kind == IGNORE ? -1 : (int)roles[index].kind;
}

static PtDocument *build(PtTileMap *map, Role *roles, GArray *marks, GError **error)
{
    const gint64 width = (gint64)map->last.x - map->first.x + 1;
    const gint64 height = (gint64)map->last.y - map->first.y + 1;
    if (map->n_runs > PT_MOST_TILE_RUNS || width == 0) {
        g_set_error_literal(error, PT_ERROR, width == 0 ? PT_ERROR_INVALID : PT_ERROR_TOO_BIG,
                            width == 0 ? _("the map has no cells")
                                       : _("the map's layers hold too much detail"));
        return NULL;
    }
    if (!pt_grid_check_size(width, height, error) || !choose_roles(map, roles, error))
        return NULL;
    limit_keys(map, roles);
    note_doubts(map, roles);
    PtGrid *grid = pt_grid_new((int)width, (int)height);
    g_autoptr(PtWorld) world = &grid->world;
    grid->origin = map->first;
    grid->moves = map->lattice.moves;
    grid->tiling = map->lattice.tiling;
    g_autoptr(PtDocument) document = pt_document_new(world);
    for (Kind kind = IGNORE; kind < N_KINDS; kind++) {
        for (guint i = 0; i < map->features->len; i++) {
            const PtFeature *feature = g_ptr_array_index(map->features, i);
            if (get_turn(map, roles, i) != (int)kind || feature->n_cells == 0)
                continue;
            if (kind < START && !paint(map, grid, feature, &roles[i], error))
                return NULL;
            if (kind < START || add_marks(marks, grid, feature, kind))
                continue;
            g_autofree char *text =
                g_strdup_printf(_("\"%s\" is left out %s"), feature->name,
                                feature->n_cells > MOST_MARKS ? _("after the first 1,000")
                                                              : _("where it lies outside the map"));
            if (kind == GOAL)
                note_gap(map, g_steal_pointer(&text));
            else
                pt_input_warn(map->input, 0, "%s", text);
        }
    }
    if (!map->is_plain)
        tell_guess(map, roles, grid);
    return g_steal_pointer(&document);
}

static void clear_wall_maker(gpointer maker)
{
    g_array_unref(((PtWallMaker *)maker)->runs);
}

static gboolean is_object_in_wall_layer(const PtFeature *feature, GHashTable *walls)
{
    const char *slash = strrchr(feature->name, '/');
    g_autofree char *layer = slash ? g_strndup(feature->name, slash - feature->name) : NULL;
    return layer && feature->marks->len > 0 && g_hash_table_contains(walls, layer);
}

static GArray *list_wall_makers(const PtTileMap *map, const Role *roles)
{
    if (map->is_plain || map->n_runs > MOST_RUNS_BLAMED)
        return NULL;
    g_autoptr(GHashTable) walls = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == WALL)
            g_hash_table_add(walls, ((const PtFeature *)g_ptr_array_index(map->features, i))->name);
    }
    GArray *makers = g_array_new(FALSE, FALSE, sizeof(PtWallMaker));
    g_array_set_clear_func(makers, clear_wall_maker);
    for (guint k = 0; k < 2 * map->features->len; k++) {
        const guint i = k % map->features->len;
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (k == i ? !is_object_in_wall_layer(feature, walls) : roles[i].kind != WALL)
            continue;
        const PtWallMaker maker = {g_intern_string(feature->name), g_array_ref(feature->runs)};
        g_array_append_val(makers, maker);
    }
    return makers;
}

PtDocument *pt_tile_map_finish(PtTileMap *map, const PtFormat *format, GError **error)
{
    if (map->levels->len == 0 && json_object_get(map->mapping, "level") &&
        !pt_tile_map_choose_level(map, error))
        return NULL;
    g_autofree Role *roles = g_new0(Role, map->features->len + 1);
    g_autoptr(GArray) marks = pt_marks_new();
    PtDocument *document = build(map, roles, marks, error);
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
    document->source->marks = g_steal_pointer(&marks);
    document->source->wall_makers = list_wall_makers(map, roles);
    g_autofree gpointer *parts = g_hash_table_get_keys_as_array(map->parts, NULL);
    document->source->parts = g_strdupv((char **)parts);
    g_autofree gpointer *pictures = g_hash_table_get_keys_as_array(map->pictures, NULL);
    document->source->pictures = g_strdupv((char **)pictures);
    document->source->gaps = g_strdupv((char **)map->gaps->pdata);
    document->source->lost_names = g_strdupv((char **)map->lost_names->pdata);
    pt_document_follow_marks(document, NULL, FALSE);
    pt_document_add_spawns(document, NULL);
    if (map->artwork) {
        map->artwork->anchor = map->anchor;
        map->artwork->unit = map->unit;
    }
    return document;
}
