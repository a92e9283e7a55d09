/* Tells a side view from a top-down one where the engine does not say, and makes the guesses that
 * hold only in a side view. */
#include "core/io/levels/guess.h"
#include "core/io/levels/roles.h"

#define VOTES_NEEDED 3
#define PILLAR_HEIGHT 6

static int vote_by_names(const PtPainting *self)
{
    gboolean has_ladder = FALSE;
    gboolean has_ledge = FALSE;
    gboolean has_sky = FALSE;
    gboolean has_one_way = FALSE;
    gboolean has_floor = FALSE;
    gboolean is_walked = FALSE;
    for (guint i = 0; i < self->map->features->len; i++) {
        const PtFeature *feature = pt_painting_get_feature(self, i);
        has_one_way |= feature->may_be_one_way && pt_painting_has_ledges(self, feature);
        if (feature->is_minor || feature->n_cells == 0 || strchr(feature->name, '='))
            continue;
        g_autofree char *words = pt_name_split(feature->name);
        const char *guess = feature->guess ? feature->guess : "";
        has_ladder |= g_str_equal(guess, "ladder");
        has_one_way |= g_str_equal(guess, "one-way");
        has_floor |= feature->is_tile_layer && self->roles[i].kind != PT_ROLE_WALL &&
                     PT_HAS(words, " floor", " ground", " grass") &&
                     pt_tile_map_is_covered_by(self->map, feature, 0.6);
        has_ledge |= has_one_way || PT_HAS(words, " platform", "platform ", " slope");
        has_sky |= PT_HAS(words, " sky ", " cloud", " parallax");
        is_walked |= self->roles[i].kind == PT_ROLE_WALKABLE ||
                     PT_HAS(words, " above player ", " overhead ");
    }
    return has_ladder + has_ledge + has_one_way + has_sky - 3 * is_walked - 2 * has_floor;
}

/* Things stand on walls, where seen from above they are as often under one. */
static int vote_by_things(const PtPainting *self)
{
    int n_things = 0;
    int n_upright = 0; /* such as doors, which a side view shows whole */
    int n_standing = 0;
    int lead = 0;
    for (guint i = 0; i < self->map->features->len; i++) {
        const PtFeature *feature = pt_painting_get_feature(self, i);
        const PtRoleKind role = self->roles[i].kind;
        if (role < PT_ROLE_DOOR || role == PT_ROLE_ENTER || role == PT_ROLE_LEAVE ||
            role == PT_ROLE_SPRING)
            continue;
        for (guint k = 0; k < pt_feature_count_objects(feature); k++) {
            const PtMark *mark = &g_array_index(feature->marks, PtMark, k);
            const int x = mark->cell.x;
            const gboolean is_within = pt_grid_has_wall_at(self->grid, mark->cell);
            const gboolean stands =
                pt_grid_has_wall_at(self->grid, (PtCell){x, mark->last.y + 1}) ||
                pt_grid_has_wall_at(self->grid, (PtCell){x, mark->last.y});
            n_things += !is_within;
            const gboolean is_upright =
                !is_within && mark->last.y - mark->first.y >= MAX(mark->last.x - mark->first.x, 1);
            n_upright += is_upright;
            n_standing += is_upright && stands &&
                          !pt_grid_has_wall_at(self->grid, (PtCell){x, mark->first.y - 1});
            if (!is_within)
                lead += stands - pt_grid_has_wall_at(self->grid, (PtCell){x, mark->first.y - 1});
        }
    }
    if (n_things < 2)
        return 0;
    if (lead <= 0)
        return -1;
    return (lead >= 2 && 3 * lead >= n_things) + (lead >= 4 && 2 * lead >= n_things) +
           2 * (n_upright > 0 && 3 * n_standing >= 2 * n_upright);
}

static double get_wall_share(const PtGrid *grid, int from, int to)
{
    int count = 0;
    for (int x = 0; x < grid->width; x++) {
        int y = from;
        while (y < to && grid->cells[(gsize)y * grid->width + x] != PT_TERRAIN_WALL)
            y++;
        count += y < to;
    }
    return (double)count / grid->width;
}

/* There is ground below, and sky above. */
static int vote_by_walls(const PtGrid *grid)
{
    if (grid->height < 8 || grid->width < 12)
        return 0;
    const int band = MIN(grid->height / 3, 64);
    const double lead =
        get_wall_share(grid, grid->height - band, grid->height) - get_wall_share(grid, 0, band);
    return (lead > 0.4) + (lead > 0.65);
}

gboolean pt_painting_guess_side_view(const PtPainting *self)
{
    const PtGrid *grid = self->grid;
    const char *view = pt_tile_text(self->map->settings, "view");
    if (*view)
        return g_ascii_strcasecmp(view, "side") == 0;
    if (!memchr(grid->cells, PT_TERRAIN_WALL, pt_world_count_places(&grid->world)))
        return FALSE;
    return self->map->side_votes + vote_by_names(self) + vote_by_things(self) +
               vote_by_walls(grid) >=
           VOTES_NEEDED;
}

/* The runs are in the order of rows. Nobody builds a wall of platforms that can be walked through.
 */
static gboolean has_pillar(const GArray *runs)
{
    g_autoptr(GHashTable) tops = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    PT_EACH (const PtTileRun, run, runs) {
        for (int x = run->x; x < run->x + run->length; x++) {
            PtCell *span =
                g_hash_table_lookup(tops, GINT_TO_POINTER(x)); /* its first and last row */
            if (!span)
                g_hash_table_insert(tops, GINT_TO_POINTER(x),
                                    span = pt_new(PtCell, run->y, run->y));
            *span = (PtCell){run->y == span->y + 1 ? span->x : run->y, run->y};
            if (span->y - span->x + 1 >= PILLAR_HEIGHT)
                return TRUE;
        }
    }
    return FALSE;
}

gboolean pt_painting_has_ledges(const PtPainting *self, const PtFeature *feature)
{
    g_autoptr(GArray) runs = pt_coverage_list_runs(&feature->coverage, FALSE);
    int lead = 0;
    PT_EACH (const PtTileRun, run, runs) {
        for (int x = run->x; x < run->x + run->length; x++)
            lead += pt_grid_has_wall_at(self->grid, (PtCell){x, run->y - 1}) ? -1 : 1;
    }
    return lead > 0 && !has_pillar(runs);
}

/* The rows from the player down to a layer: 0 if it is on it, and G_MAXINT if none lies below. */
static int measure_drop(const PtFeature *layer, PtCell player)
{
    g_autoptr(GArray) runs = pt_coverage_list_runs(&layer->coverage, FALSE);
    int nearest = G_MAXINT;
    PT_EACH (const PtTileRun, run, runs) {
        if (run->y >= player.y && player.x >= run->x && player.x < run->x + run->length)
            nearest = MIN(nearest, run->y - player.y);
    }
    return nearest;
}

void pt_tile_map_guess_ground(PtTileMap *map)
{
    const PtMark *player = NULL;
    PT_EACH_POINTER (const PtFeature, feature, map->features) {
        if (map->is_scene || (feature->hint && feature->n_cells > 0))
            return;
        if (!player && pt_feature_count_objects(feature) > 0 &&
            (g_strcmp0(feature->guess, "start") == 0 || g_strcmp0(feature->guess, "entrance") == 0))
            player = (const PtMark *)feature->marks->data;
    }
    PtFeature *ground = NULL;
    PT_EACH_POINTER (PtFeature, feature, map->features) {
        g_autofree char *words =
            player && feature->is_tile_layer ? pt_name_split(feature->name) : NULL;
        if (!words || feature->guess || pt_is_decoration(feature->name))
            continue;
        const int drop = measure_drop(feature, player->cell);
        /* Seen from above, the player is on the ground. */
        if (drop == 0 &&
            (pt_names_ground(feature->name) || PT_HAS(words, " ground", " bridge", " terrain")))
            return;
        if (drop > 0 && drop < G_MAXINT &&
            PT_HAS(words, " terrain", " ground", " floor", " platform", " foreground ",
                   " blocks ") &&
            (!ground || feature->n_cells > ground->n_cells))
            ground = feature;
    }
    if (ground) {
        ground->hint = PT_HINT_PAINTED;
        map->side_votes +=
            VOTES_NEEDED - 1 + (measure_drop(ground, player->cell) <= 2 * map->split);
    }
}

const char *pt_painting_guess_side_role(const PtPainting *self, guint index)
{
    const PtFeature *feature = pt_painting_get_feature(self, index);
    if (feature->is_route || (feature->may_be_one_way && pt_painting_has_ledges(self, feature)))
        return "one-way";
    if (self->roles[index].kind != PT_ROLE_IGNORE || feature->hint || feature->guess ||
        feature->is_minor || strchr(feature->name, '='))
        return NULL;
    if (!self->map->is_scene && !strchr(feature->name, '/') && pt_names_platforms(feature->name))
        return "one-way";
    g_autofree char *words = pt_name_split(pt_feature_get_own_name(feature));
    if (pt_feature_count_objects(feature) != 1 ||
        !(g_str_equal(words, " flag ") || g_str_equal(words, " end ")))
        return NULL;
    for (guint i = 0; i < self->map->features->len; i++) {
        if (self->roles[i].kind == PT_ROLE_GOAL)
            return NULL;
    }
    return "goal";
}

static gboolean is_ladder(const PtGrid *grid, PtPlace place)
{
    return g_strcmp0(pt_grid_get_terrain(grid, place)->name, "ladder") == 0;
}

void pt_painting_find_hatches(const PtPainting *self, PtFeature *feature)
{
    const PtGrid *grid = self->grid;
    g_autoptr(GArray) hatches = pt_places_new();
    int n_open = 0; /* ladders that end in the open, less those that go on through a platform */
    for (PtPlace place = 2 * grid->width; grid->legend.length > PT_TERRAIN_FIRST_CUSTOM &&
                                          place < pt_world_count_places(&grid->world);
         place++) {
        const PtPlace above = place - grid->width;
        if (grid->cells[place] < PT_TERRAIN_FIRST_CUSTOM || !is_ladder(grid, place) ||
            is_ladder(grid, above))
            continue;
        if (g_strcmp0(pt_grid_get_terrain(grid, above)->name, "one-way") == 0)
            n_open--;
        else if (grid->cells[above] != PT_TERRAIN_WALL)
            n_open++;
        else if (grid->cells[above - grid->width] != PT_TERRAIN_WALL)
            g_array_append_val(hatches, above);
    }
    /* One among ladders that end in the open is a slip. */
    for (guint i = 0; (int)hatches->len >= n_open && i < hatches->len; i++) {
        const PtCell cell = pt_grid_get_cell(grid, g_array_index(hatches, PtPlace, i));
        pt_tile_map_add(self->map, feature,
                        (PtCell){cell.x + grid->origin.x, cell.y + grid->origin.y});
    }
}
