/* Turns a tile map into a document, by the roles of its features. This is the one place where cells
 * and platforms are derived. */
#include "core/io/json-write.h"
#include "core/io/levels/guess.h"
#include "core/io/levels/roles.h"

#define BREAK_COST 5

static char *name_terrain(const PtRole *role)
{
    if (role->kind == PT_ROLE_COST)
        return g_strconcat("terrain ", role->argument, NULL);
    if (role->kind != PT_ROLE_LOCK && role->kind != PT_ROLE_KEY)
        return g_strdup(pt_role_names[role->kind].name);
    const char *noun = role->kind == PT_ROLE_KEY ? "key" : "door";
    /* In a sentence, "A door" would read as "any door". */
    return g_utf8_strlen(role->argument, -1) == 1 ? g_strdup_printf("%s “%s”", noun, role->argument)
                                                  : g_strconcat(role->argument, " ", noun, NULL);
}

/* Its index in the legend, or -1. */
static int find_terrain(PtGrid *grid, const PtRole *role, GError **error)
{
    static const gunichar symbols[PT_N_ROLES] = {
        [PT_ROLE_OUTSIDE] = '_', [PT_ROLE_COST] = '~',      [PT_ROLE_HAZARD] = '!',
        [PT_ROLE_ONE_WAY] = '=', [PT_ROLE_BREAKABLE] = '%', [PT_ROLE_LADDER] = 'H',
        [PT_ROLE_DOOR] = '+',    [PT_ROLE_LOCK] = 'L',      [PT_ROLE_KEY] = 'k'};
    if (!symbols[role->kind])
        return role->kind == PT_ROLE_WALL ? PT_TERRAIN_WALL : PT_TERRAIN_FLOOR;
    g_autofree char *name = name_terrain(role);
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < grid->legend.length; i++) {
        if (g_strcmp0(grid->legend.terrains[i].name, name) == 0)
            return (int)i;
    }
    PtTerrain terrain = {symbols[role->kind],
                         .name = name,
                         .blocked = role->kind == PT_ROLE_OUTSIDE,
                         .outside = role->kind == PT_ROLE_OUTSIDE,
                         .cost = role->kind == PT_ROLE_HAZARD ? PT_HAZARD_COST : 1,
                         .door = role->kind == PT_ROLE_DOOR,
                         .breakable = role->kind == PT_ROLE_BREAKABLE,
                         .break_cost = role->kind == PT_ROLE_BREAKABLE ? BREAK_COST : 0,
                         .lock = role->kind == PT_ROLE_LOCK ? role->argument : NULL,
                         .key = role->kind == PT_ROLE_KEY ? role->argument : NULL};
    if (role->kind == PT_ROLE_COST && !pt_number_parse(role->argument, &terrain.cost)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("the cost \"%s\" is not a number"),
                    role->argument);
        return -1;
    }
    return pt_legend_add(&grid->legend, &terrain, error) ? (int)grid->legend.length - 1 : -1;
}

/* Its length is 0 if it is off the grid. */
static PtTileRun clip(const PtGrid *grid, PtTileRun run)
{
    const int left = MAX(run.x, grid->origin.x);
    const int end = MIN(run.x + run.length, grid->origin.x + grid->width);
    const gboolean has_row = run.y >= grid->origin.y && run.y < grid->origin.y + grid->height;
    return (PtTileRun){left, run.y, has_row ? MAX(end - left, 0) : 0};
}

void pt_grid_paint_run(const PtGrid *grid, guint8 *cells, PtTileRun run, int value)
{
    run = clip(grid, run);
    if (run.length > 0)
        memset(cells + (gsize)(run.y - grid->origin.y) * grid->width + (run.x - grid->origin.x),
               value, run.length);
}

static void paint_runs(PtGrid *grid, const GArray *runs, int terrain)
{
    for (guint i = 0; runs && i < runs->len; i++)
        pt_grid_paint_run(grid, grid->cells, g_array_index(runs, PtTileRun, i), terrain);
}

static void paint_open_cells(PtGrid *grid, const PtFeature *feature, int terrain)
{
    g_autoptr(GArray) runs = pt_coverage_list_runs(&feature->coverage, TRUE);
    PT_EACH (const PtTileRun, given, runs) {
        const PtTileRun run = clip(grid, *given);
        for (int x = run.x; x < run.x + run.length; x++) {
            if (!pt_grid_has_wall_at(grid, (PtCell){x, run.y}))
                pt_grid_paint_run(grid, grid->cells, (PtTileRun){x, run.y, 1}, terrain);
        }
    }
}

static void count_cells(const PtGrid *grid, PtFeature *feature)
{
    g_autoptr(GArray) runs = pt_coverage_list_runs(&feature->coverage, TRUE);
    feature->n_cells = 0;
    PT_EACH (const PtTileRun, run, runs)
        feature->n_cells += (guint)clip(grid, *run).length;
    /* A wall along the map's edge, or an object beyond it, is there all the same. */
    feature->n_cells = MAX(feature->n_cells, runs->len > 0);
}

/* -1 for a role that is no platform. */
static int get_platform_kind(PtRoleKind role)
{
    if (role == PT_ROLE_WALL)
        return PT_PLATFORM_SOLID;
    if (role == PT_ROLE_ONE_WAY)
        return PT_PLATFORM_ONE_WAY;
    if (role == PT_ROLE_HAZARD)
        return PT_PLATFORM_HAZARD;
    return role == PT_ROLE_LADDER ? PT_PLATFORM_LADDER : -1;
}

/* A key lies in one cell, however large it is drawn. */
static void paint_keys(const PtPainting *self, PtGrid *grid, guint index, int terrain)
{
    const PtFeature *feature = pt_painting_get_feature(self, index);
    PT_EACH (const PtMark, given, feature->marks) {
        PtMark mark = *given;
        pt_painting_free_mark(self, &mark);
        if (!self->roles[index].is_guess || !pt_grid_has_wall_at(grid, mark.cell))
            pt_grid_paint_run(grid, grid->cells, (PtTileRun){mark.cell.x, mark.cell.y, 1}, terrain);
        else if (grid == self->grid)
            pt_input_warn(self->map->input, 0,
                          _("\"%s\" lies in a wall at %d,%d, and cannot be picked up"),
                          feature->name, mark.cell.x, mark.cell.y);
    }
}

static gboolean paint(const PtPainting *self, PtGrid *grid, guint index, GError **error)
{
    const PtFeature *feature = pt_painting_get_feature(self, index);
    const PtRole *role = &self->roles[index];
    const PtParts *parts = feature->coverage.parts;
    if (role->kind == PT_ROLE_LOCK && feature->is_on_link && self->is_side_view)
        return TRUE;
    const int terrain = find_terrain(grid, role, error);
    if (terrain < 0)
        return FALSE;
    if (role->kind == PT_ROLE_KEY && feature->marks) {
        paint_keys(self, grid, index, terrain);
        return TRUE;
    }
    /* An engine's wall stays one, whatever trigger lies over it. */
    if (self->map->is_scene && (role->is_guess || role->confirms_guess) &&
        role->kind >= PT_ROLE_LADDER && !(role->kind == PT_ROLE_LADDER && self->is_side_view)) {
        paint_open_cells(grid, feature, terrain);
        return TRUE;
    }
    paint_runs(grid, feature->coverage.runs, terrain);
    if (!parts || (grid != self->grid && get_platform_kind(role->kind) >= 0))
        return TRUE;
    paint_runs(grid, parts->runs, terrain);
    if (role->kind != PT_ROLE_WALL)
        paint_runs(grid, parts->thin, terrain);
    return TRUE;
}

/* Whether some tiles or objects of a wall's layer have a role of their own, which overrides it. */
static gboolean is_overridden(const PtPainting *self, guint index)
{
    const PtFeature *wall = pt_painting_get_feature(self, index);
    gsize length = strlen(wall->name);
    if (g_str_has_suffix(wall->name, "/" PT_TRAIT_SHAPES))
        length -= strlen("/" PT_TRAIT_SHAPES);
    for (guint i = 0; self->roles[index].kind == PT_ROLE_WALL && i < self->map->features->len;
         i++) {
        const PtRoleKind kind = self->roles[i].kind;
        const char *name = pt_painting_get_feature(self, i)->name;
        if ((kind == PT_ROLE_COST || kind == PT_ROLE_ONE_WAY || kind == PT_ROLE_HAZARD) &&
            strncmp(name, wall->name, length) == 0 && name[length] == '/')
            return TRUE;
    }
    return FALSE;
}

/* Either grid of the painting. */
static gboolean paint_all(const PtPainting *self, PtGrid *grid, GError **error)
{
    const guint n_features = self->map->features->len;
    g_autofree PtRoleKind *turns = g_new0(PtRoleKind, n_features + 1);
    int background = PT_TERRAIN_FLOOR;
    for (guint i = 0; i < n_features; i++) {
        if (pt_painting_get_feature(self, i)->n_cells > 0)
            turns[i] = is_overridden(self, i) ? PT_ROLE_OUTSIDE : self->roles[i].kind;
        if (turns[i] == PT_ROLE_WALKABLE)
            background = find_terrain(grid, &(PtRole){.kind = PT_ROLE_OUTSIDE}, NULL);
    }
    memset(grid->cells, MAX(background, 0), (gsize)grid->width * grid->height);
    for (PtRoleKind turn = PT_ROLE_WALKABLE; turn <= PT_ROLE_KEY; turn++) {
        for (guint i = 0; i < n_features; i++) {
            if (turns[i] == turn && !paint(self, grid, i, error))
                return FALSE;
        }
    }
    return TRUE;
}

/* A spring is a ladder at each of its ends, from whose top a jump peaks where the spring would. */
static void add_springs(const PtPainting *self, const PtFeature *feature, double velocity,
                        PtPolygons *all)
{
    PtEngineCharacter character = pt_game_settings_get_character(self->map->settings);
    const PtPoint cell = {self->map->cells.size.x * self->map->units_a_pixel.x,
                          self->map->cells.size.y * self->map->units_a_pixel.x};
    g_autoptr(PtDesign) design = pt_design_new();
    pt_design_take_character(design, &character, cell, NULL);
    const double own = design->body.jump_height;
    character.jump_velocity = fabs(velocity);
    pt_design_take_character(design, &character, cell, NULL);
    const double height = MAX(design->body.jump_height - own, PT_ONE_WAY_THICKNESS);
    const guint first = all->all->len;
    for (guint i = 0; i < pt_feature_count_objects(feature); i++) {
        const PtRect area = g_array_index(feature->marks, PtMark, i).area;
        for (int end = 0; end < 1 + (area.width > 2); end++)
            pt_polygons_add_box(all, &PT_IDENTITY,
                                (PtRect){area.x + end * (area.width - 1), area.y - height,
                                         MIN(area.width, 1), height + area.height});
    }
    pt_polygons_tag(all, first, PT_PLATFORM_LADDER);
}

/* The shapes that are platforms but not whole cells. NULL if there are none, or too many. */
static PtPolygons *gather_polygons(const PtPainting *self)
{
    g_autoptr(PtPolygons) all = pt_polygons_new();
    for (guint i = 0; i < self->map->features->len; i++) {
        const PtParts *parts = pt_painting_get_feature(self, i)->coverage.parts;
        const int kind = get_platform_kind(self->roles[i].kind);
        if (self->roles[i].kind == PT_ROLE_SPRING)
            add_springs(self, pt_painting_get_feature(self, i),
                        g_ascii_strtod(self->roles[i].argument, NULL), all);
        if (!parts || kind < 0)
            continue;
        const gboolean may_give_way = is_overridden(self, i);
        PT_EACH (const PtPolygon, polygon, parts->polygons->all) {
            const PtPoint *points = pt_polygons_get_points(parts->polygons, polygon);
            const PtPoint middle =
                pt_rect_get_middle(pt_points_get_bounds(points, polygon->length));
            const PtPlace place = pt_grid_find_place(self->grid, pt_floor_to_cell(middle.x),
                                                     pt_floor_to_cell(middle.y), NULL);
            if (may_give_way && place != PT_NO_PLACE &&
                self->grid->cells[place] >= PT_TERRAIN_FIRST_CUSTOM)
                continue;
            const guint first = all->all->len;
            pt_polygons_add(all, &PT_IDENTITY, points, polygon->length, polygon->closed);
            pt_polygons_tag(all, first, kind);
        }
    }
    return all->all->len > 0 && all->all->len <= PT_MAX_PLATFORMS ? g_steal_pointer(&all) : NULL;
}

static PtGrid *new_grid(const PtTileMap *map, GError **error)
{
    const gint64 width = ((gint64)map->last.x - map->first.x + 1) * map->split;
    const gint64 height = ((gint64)map->last.y - map->first.y + 1) * map->split;
    if (width == 0)
        return pt_fail_null(error, PT_ERROR_INVALID, _("the map has no cells"));
    if (map->weight > PT_MOST_TILE_RUNS)
        return pt_fail_null(error, PT_ERROR_TOO_BIG, _("the map's layers hold too much detail"));
    if (!pt_grid_check_size(width, height, error))
        return NULL;
    PtGrid *grid = pt_grid_new((int)width, (int)height);
    grid->origin = (PtCell){map->first.x * map->split, map->first.y * map->split};
    grid->moves = map->cells.grid.moves;
    grid->tiling = map->cells.grid.tiling;
    const int moves =
        json_object_get(map->settings, "moves")
            ? pt_names_parse(pt_moves_names, "", pt_tile_text(map->settings, "moves"), NULL)
            : -1;
    if (moves >= 0 && moves != PT_MOVES_HEX && grid->moves != PT_MOVES_HEX)
        grid->moves = moves;
    return grid;
}

static guint find_index(const PtTileMap *map, const char *name)
{
    guint index = 0;
    g_ptr_array_find(map->features, g_hash_table_lookup(map->by_name, name), &index);
    return index;
}

/* Returns whether that changes what is painted. */
static gboolean guess_for_side_view(const PtPainting *self)
{
    PtFeature *hatches = g_hash_table_lookup(self->map->by_name, PT_FEATURE_HATCHES);
    pt_painting_find_hatches(self, hatches);
    gboolean changes = hatches->n_cells > 0;
    for (guint i = 0; i < self->map->features->len; i++) {
        PtFeature *feature = pt_painting_get_feature(self, i);
        const char *role = pt_painting_guess_side_role(self, i);
        changes |= feature->is_on_link;
        if (!role)
            continue;
        feature->guess = role;
        changes = TRUE;
        if (self->roles[i].is_guess)
            self->roles[i] =
                (PtRole){role, pt_names_parse(pt_role_names, N_("role"), role, NULL), "", TRUE};
    }
    return changes;
}

/* Paints both grids. `side` takes the one that is not `grid`, if there is need of one. */
static gboolean paint_views(PtPainting *self, PtSourceSide *side, GError **error)
{
    PtTileMap *map = self->map;
    const gboolean is_square = pt_grid_get_outline(self->grid) == PT_OUTLINE_SQUARE;
    /* The first painting shows the walls, by which keys are placed and the view is guessed. */
    GPtrArray *warnings = map->input->warnings;
    const guint n_warnings = warnings ? warnings->len : 0;
    if (!paint_all(self, self->grid, error))
        return FALSE;
    self->is_side_view = map->is_level && is_square && pt_painting_guess_side_view(self);
    const gboolean has_changed = self->is_side_view && (guess_for_side_view(self) || map->is_scene);
    if (has_changed && !paint_all(self, self->grid, error))
        return FALSE;
    side->is_guessed = self->is_side_view;
    side->is_level = map->is_level;
    side->is_said = json_object_get(map->settings, "view") != NULL;
    side->polygons = is_square ? gather_polygons(self) : NULL;
    PtGrid *whole_cells =
        side->polygons ? pt_grid_new_resized(self->grid, self->grid->width, self->grid->height)
                       : NULL;
    if (whole_cells) {
        self->side = whole_cells;
        side->other_base = &whole_cells->world;
    }
    if (warnings && (has_changed || side->polygons))
        g_ptr_array_set_size(warnings, (int)n_warnings);
    return !(has_changed || side->polygons) ||
           ((!whole_cells || paint_all(self, whole_cells, error)) &&
            paint_all(self, self->grid, error));
}

static void describe_engine(const PtTileMap *map, PtSource *source)
{
    const PtLattice *cells = &map->cells;
    const PtPoint zero = pt_grid_get_centre(&cells->grid, (PtCell){0, 0});
    const PtTransform to_units = pt_transform_new((PtPoint){0, 0}, 0, map->units_a_pixel);
    const PtEngineCharacter given = pt_game_settings_get_character(map->settings);
    PtSourceGame *game = &source->game;
    source->split = map->split;
    *game = map->game;
    game->frame = pt_transform_nest(
        &to_units, pt_transform_new((PtPoint){cells->anchor.x - zero.x * cells->unit.x,
                                              cells->anchor.y - zero.y * cells->unit.y},
                                    0, cells->unit));
    if (!map->is_level)
        return;
    game->cell =
        (PtPoint){cells->size.x * map->units_a_pixel.x, cells->size.y * map->units_a_pixel.x};
    game->is_in_units = map->units_a_pixel.x != 1;
    game->is_prop = map->is_scene;
    PT_EACH_POINTER (const PtFeature, feature, map->features)
        game->is_prop &= feature->n_tiles == 0;
    game->feet = g_hash_table_ref(map->feet);
    game->used_roles = g_ptr_array_ref(map->used_roles);
    pt_character_update(&game->character, &given);
    if (map->game_file) {
        game->file = g_intern_string(map->game_file->path);
        game->accepted = pt_game_file_list_accepted(map->game_file, map->input->path, game->level);
    }
}

static gboolean derive(PtPainting *self, PtSource *source, GError **error)
{
    PtTileMap *map = self->map;
    for (guint i = 0; map->is_level && i < map->features->len; i++)
        count_cells(self->grid, pt_painting_get_feature(self, i));
    if (map->is_level)
        pt_tile_map_guess_ground(map);
    if (!pt_roles_choose(map, self->roles, error) || !paint_views(self, &source->side, error))
        return FALSE;
    describe_engine(map, source);
    source->marks = pt_painting_place_marks(self, source);
    if (map->is_level && !self->is_side_view) {
        const guint outside = find_index(map, PT_FEATURE_OUTSIDE);
        PtFeature *feature = pt_painting_get_feature(self, outside);
        pt_painting_find_outside(self, source->marks, feature);
        if (feature->n_cells > 0 && self->roles[outside].kind >= PT_ROLE_OUTSIDE &&
            self->roles[outside].kind <= PT_ROLE_KEY && !paint(self, self->grid, outside, error))
            return FALSE;
    }
    return pt_painting_shut_sides(self, error);
}

static GStrv list_keys(GHashTable *set)
{
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(set, NULL);
    return g_strdupv((char **)keys);
}

static void describe_source(const PtPainting *self, PtSource *source)
{
    const PtTileMap *map = self->map;
    source->may_lack_walls = map->is_plain;
    for (guint i = 0; i < map->features->len; i++)
        source->may_lack_walls |= self->roles[i].kind == PT_ROLE_WALKABLE ||
                                  (self->is_side_view && self->roles[i].kind == PT_ROLE_ONE_WAY &&
                                   pt_grid_count_blocked(self->grid) == 0);
    if (!source->may_lack_walls)
        pt_roles_tell_guess(map, self->roles, self->grid);
    source->choices = pt_roles_describe(map, self->roles);
    source->things = pt_roles_list_things(map, self->roles);
    source->parts = list_keys(map->parts);
    source->pictures = list_keys(map->pictures);
    source->gaps = g_strdupv((char **)map->gaps->pdata);
    source->lost_names = g_strdupv((char **)map->lost_names->pdata);
    source->uid = map->uid;
    source->side.body = (PtPoint){map->body.x / map->cells.size.x, map->body.y / map->cells.size.y};
}

PtDocument *pt_tile_map_finish(PtTileMap *map, const PtFormat *format, GError **error)
{
    if (map->levels->len == 0 && json_object_get(map->mapping, "level") &&
        !pt_tile_map_choose_level(map, error))
        return NULL;
    pt_tile_map_route_movers(map);
    PtGrid *grid = new_grid(map, error);
    if (!grid) {
        pt_error_locate(error, map->input->path, 0);
        return NULL;
    }
    g_autoptr(PtWorld) world = &grid->world;
    if (map->is_level) {
        pt_tile_map_get_feature(map, PT_FEATURE_OUTSIDE, NULL)->guess = "outside";
        pt_tile_map_get_feature(map, PT_FEATURE_HATCHES, NULL)->guess = "ladder";
    }
    /* The level's name is stored, so that adding a level before it does not change the choice. */
    if (map->levels->len > 0)
        pt_json_add_text(map->mapping, "level", g_ptr_array_index(map->levels, map->level));
    g_autofree char *mapping = pt_json_to_line(map->mapping);
    g_autoptr(PtDocument) document = pt_document_new(world);
    document->source =
        pt_source_new(map->input->path, format->name,
                      map->is_plain && json_object_size(map->mapping) == 0 ? NULL : mapping, world);
    g_autofree PtRole *roles = g_new0(PtRole, map->features->len + 1);
    PtPainting painting = {map, roles, grid, grid};
    if (!derive(&painting, document->source, error)) {
        pt_error_locate(error, map->input->path, 0);
        return NULL;
    }
    describe_source(&painting, document->source);
    pt_document_follow_marks(document, NULL, FALSE);
    pt_document_add_spawns(document, NULL);
    if (map->artwork) {
        map->artwork->anchor = map->cells.anchor;
        map->artwork->unit = map->cells.unit;
    }
    return g_steal_pointer(&document);
}
