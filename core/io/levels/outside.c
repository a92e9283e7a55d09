/* Finds the space around a top-down level: bare cells that the walls keep the player from. */
#include "core/io/levels/roles.h"
#include "core/world/grid/compass.h"
#include "core/world/grid/shapes.h"

#define MOST_CELLS (4 << 20)
#define WIDEST_MARGIN 3 /* tiles; things farther out than that stand in open space */
#define MOST_LEAKS 0.2  /* of the ground's rim, the share that may be open to bare cells */

/* What the cells of the survey hold. */
enum {
    GROUND = PT_TERRAIN_FLOOR,
    SHUT = PT_TERRAIN_WALL,
    BARE,
};

enum {
    END = 1, /* the start, a goal or where a link lands */
    PICKUP = 2,
};

typedef struct {
    PtGrid *survey;
    const GArray *marks;
    guint8 *is_end; /* by place: what is there, as bits */
    guint8 *bars;   /* by place: a bit for each side that is a wall between cells */
    guint8 *seen;
} Finder;

static PtPlace find_mark(const PtGrid *grid, const PtMark *mark)
{
    return pt_grid_find_place(grid, mark->cell.x, mark->cell.y, NULL);
}

static void take_survey(const PtPainting *painting, PtGrid *survey)
{
    const PtGrid *grid = painting->grid;
    const guint32 n_places = pt_world_count_places(&grid->world);
    memset(survey->cells, BARE, n_places);
    for (guint i = 0; i < painting->map->features->len; i++) {
        const PtFeature *feature = pt_painting_get_feature(painting, i);
        const PtRoleKind role = painting->roles[i].kind;
        if (!feature->is_drawn || role == PT_ROLE_WALL || role >= PT_ROLE_START)
            continue;
        g_autoptr(GArray) runs = pt_coverage_list_runs(&feature->coverage, FALSE);
        PT_EACH (const PtTileRun, run, runs)
            pt_grid_paint_run(grid, survey->cells, *run, GROUND);
    }
    for (PtPlace place = 0; place < n_places; place++) {
        if (grid->cells[place] != PT_TERRAIN_FLOOR)
            survey->cells[place] = pt_grid_get_terrain(grid, place)->blocked ? SHUT : GROUND;
    }
}

/* Notes them in `bars`. Ground that one parts from bare space counts as wall. */
static void shut_thin_walls(const PtPainting *painting, PtGrid *survey, guint8 *bars)
{
    for (guint i = 0; i < painting->map->features->len; i++) {
        const PtParts *parts = pt_painting_get_feature(painting, i)->coverage.parts;
        if (!parts || painting->roles[i].kind != PT_ROLE_WALL)
            continue;
        PT_EACH (const PtBar, bar, parts->bars) {
            const PtCell beyond = {bar->cell.x + (bar->side == PT_EAST),
                                   bar->cell.y + (bar->side == PT_SOUTH)};
            const PtPlace one = pt_grid_find_place(survey, bar->cell.x, bar->cell.y, NULL);
            const PtPlace other = pt_grid_find_place(survey, beyond.x, beyond.y, NULL);
            if (one == PT_NO_PLACE || other == PT_NO_PLACE)
                continue;
            bars[one] |= (guint8)(1U << bar->side);
            bars[other] |= (guint8)(1U << (bar->side + 2) % PT_N_STRAIGHT_DIRECTIONS);
            if (survey->cells[one] == GROUND && survey->cells[other] == BARE)
                survey->cells[one] = SHUT;
            else if (survey->cells[one] == BARE && survey->cells[other] == GROUND)
                survey->cells[other] = SHUT;
        }
    }
}

/* Adds to `counts`, by what they hold, the neighbours of a cell. Returns whether it is on the edge.
 */
static gboolean count_neighbours(const PtGrid *survey, PtPlace place, guint *counts)
{
    gboolean is_on_edge = FALSE;
    for (guint side = 0; side < PT_N_STRAIGHT_DIRECTIONS; side++) {
        const PtPlace other =
            pt_grid_get_place(survey, pt_grid_step(survey, pt_grid_get_cell(survey, place), side));
        is_on_edge |= other == PT_NO_PLACE;
        if (other != PT_NO_PLACE)
            counts[survey->cells[other]]++;
    }
    return is_on_edge;
}

typedef struct {
    gboolean is_on_edge;
    guint holds; /* the bits of its places */
    guint neighbours[BARE + 1];
} Region;

static Region flood(const Finder *self, PtPlace seed, GArray *runs)
{
    Region region = {0};
    g_array_set_size(runs, 0);
    pt_shape_add_unseen_flood(runs, self->survey, pt_grid_get_cell(self->survey, seed), self->seen);
    PT_EACH (const PtCellRun, run, runs) {
        for (PtPlace place = run->first; place < run->first + run->length; place++) {
            region.is_on_edge |= count_neighbours(self->survey, place, region.neighbours);
            region.holds |= self->is_end[place];
        }
    }
    return region;
}

static gboolean has_walled_ground(const PtGrid *survey)
{
    guint counts[BARE + 1] = {0};
    for (PtPlace place = 0; place < pt_world_count_places(&survey->world); place++) {
        if (survey->cells[place] == GROUND)
            count_neighbours(survey, place, counts);
    }
    return counts[GROUND] > 0 && counts[SHUT] > 0 &&
           counts[BARE] <= MOST_LEAKS * (counts[BARE] + counts[SHUT]);
}

/* The marks that the start is joined to when the cells of `outside`, or NULL, are walls too. Sets
 * whether its region is on the edge. Without a start, another mark stands in; -1 without any. */
static int count_joined(const Finder *self, const PtGrid *grid, const GArray *outside,
                        gboolean *is_on_edge)
{
    const guint32 n_places = pt_world_count_places(&self->survey->world);
    const PtMark *start = NULL;
    PT_EACH (const PtMark, mark, self->marks) {
        if (mark->kind != PT_MARK_NAMED && (!start || mark->kind < start->kind) &&
            !pt_grid_get_terrain(grid, find_mark(grid, mark))->blocked)
            start = mark;
    }
    if (!start)
        return -1;
    enum {
        UNSEEN,
        SEEN,
        CLOSED
    };
    g_autofree guint8 *state = g_malloc(n_places);
    g_autoptr(GArray) queue = pt_places_new_one(find_mark(grid, start));
    for (PtPlace place = 0; place < n_places; place++)
        state[place] = pt_grid_get_terrain(grid, place)->blocked ? CLOSED : UNSEEN;
    for (guint i = 0; outside && i < outside->len; i++) {
        const PtCellRun run = g_array_index(outside, PtCellRun, i);
        memset(state + run.first, CLOSED, run.length);
    }
    state[find_mark(grid, start)] = SEEN;
    *is_on_edge = FALSE;
    for (guint i = 0; i < queue->len; i++) {
        const PtPlace place = g_array_index(queue, PtPlace, i);
        for (guint side = 0; side < PT_N_STRAIGHT_DIRECTIONS; side++) {
            const PtPlace next =
                pt_grid_get_place(grid, pt_grid_step(grid, pt_grid_get_cell(grid, place), side));
            *is_on_edge |= next == PT_NO_PLACE;
            if (next != PT_NO_PLACE && state[next] == UNSEEN && !(self->bars[place] >> side & 1)) {
                state[next] = SEEN;
                g_array_append_val(queue, next);
            }
        }
    }
    int count = 0;
    PT_EACH (const PtMark, mark, self->marks)
        count += mark->kind != PT_MARK_NAMED && state[find_mark(grid, mark)] == SEEN;
    return count;
}

/* With `touching`, bare space that the ground is open to counts too. Returns whether there was any.
 */
static gboolean list_outside(const Finder *self, gboolean has_ground, gboolean touching,
                             GArray *outside)
{
    const guint32 n_places = pt_world_count_places(&self->survey->world);
    g_autoptr(GArray) runs = pt_shape_new();
    gboolean leaks = FALSE;
    memset(self->seen, 0, n_places);
    g_array_set_size(outside, 0);
    for (PtPlace place = 0; place < n_places; place++) {
        if (self->seen[place] || self->survey->cells[place] != BARE)
            continue;
        const Region region = flood(self, place, runs);
        const gboolean touches = region.neighbours[GROUND] > 0;
        if (region.holds & (region.is_on_edge ? END : END | PICKUP) || (touches && !touching) ||
            !(region.is_on_edge || (has_ground && !touches)))
            continue;
        leaks |= touches;
        g_array_append_vals(outside, runs->data, runs->len);
    }
    return leaks;
}

static void fill_box(PtGrid *survey, PtCell first, PtCell last, int value)
{
    for (int y = MAX(first.y, survey->origin.y);
         y <= MIN(last.y, survey->origin.y + survey->height - 1); y++)
        pt_grid_paint_run(survey, survey->cells, (PtTileRun){first.x, y, last.x - first.x + 1},
                          value);
}

/* A door just beyond the tiles has enlarged the grid by a whole row, which is no way around the
 * level. Only the way to the door is open. */
static void add_margin(const PtPainting *painting, const GArray *marks, PtFeature *feature)
{
    PtTileMap *map = painting->map;
    const PtCell *built = map->built;
    const int margin = MAX(MAX(built[0].x - map->first.x, map->last.x - built[1].x),
                           MAX(built[0].y - map->first.y, map->last.y - built[1].y));
    if (built[1].x <= built[0].x || margin == 0 || margin > WIDEST_MARGIN)
        return;
    PtGrid *survey =
        pt_grid_new_resized(painting->grid, painting->grid->width, painting->grid->height);
    g_autoptr(PtWorld) world = &survey->world;
    const PtCell first = {built[0].x * map->split, built[0].y * map->split};
    const PtCell last = {(built[1].x + 1) * map->split - 1, (built[1].y + 1) * map->split - 1};
    fill_box(survey, first, last, SHUT);
    PT_EACH (const PtMark, mark, marks) {
        const PtCell at = mark->cell;
        if (at.x >= first.x && at.y >= first.y && at.x <= last.x && at.y <= last.y)
            continue;
        /* Where the player begins out there, the tiles are only obstacles in the open. */
        if (mark->kind == PT_MARK_START && !pt_destination_is_given(&mark->to))
            return;
        fill_box(survey, (PtCell){MIN(mark->first.x, last.x), MIN(mark->first.y, last.y)},
                 (PtCell){MAX(mark->last.x, first.x), MAX(mark->last.y, first.y)}, SHUT);
    }
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const PtCell cell = pt_grid_get_cell(survey, place);
        if (survey->cells[place] == GROUND)
            pt_tile_map_add(map, feature,
                            (PtCell){cell.x + survey->origin.x, cell.y + survey->origin.y});
    }
}

void pt_painting_find_outside(const PtPainting *painting, const GArray *marks, PtFeature *feature)
{
    const PtGrid *grid = painting->grid;
    const guint32 n_places = pt_world_count_places(&grid->world);
    if (n_places > MOST_CELLS || !memchr(grid->cells, PT_TERRAIN_WALL, n_places))
        return;
    add_margin(painting, marks, feature);
    PtGrid *survey = pt_grid_new_resized(grid, grid->width, grid->height);
    G_GNUC_UNUSED g_autoptr(PtWorld) world = &survey->world;
    take_survey(painting, survey);
    g_autofree guint8 *bars = g_malloc0(n_places);
    shut_thin_walls(painting, survey, bars);
    for (guint i = 0; feature->coverage.runs && i < feature->coverage.runs->len; i++)
        pt_grid_paint_run(grid, survey->cells, g_array_index(feature->coverage.runs, PtTileRun, i),
                          SHUT);
    if (!memchr(survey->cells, BARE, n_places))
        return;
    g_autofree guint8 *is_end = g_malloc0(n_places);
    g_autofree guint8 *seen = g_malloc(n_places);
    const Finder self = {survey, marks, is_end, bars, seen};
    PT_EACH (const PtMark, mark, marks)
        is_end[find_mark(grid, mark)] |=
            (mark->kind < PT_N_END_MARKS ? END : 0) | (mark->kind == PT_MARK_TARGET ? PICKUP : 0);
    PT_EACH (const PtGridLink, link, grid->links) {
        const PtPlace landing = pt_grid_find_place(grid, link->to.x, link->to.y, NULL);
        if (landing != PT_NO_PLACE)
            is_end[landing] |= END;
    }
    const gboolean has_ground = has_walled_ground(survey);
    gboolean is_open = TRUE;
    const int n_joined = count_joined(&self, grid, NULL, &is_open);
    if (!has_ground && is_open)
        return;
    g_autoptr(GArray) outside = pt_shape_new();
    /* A way over bare cells may be a bridge that is no tile. */
    if (list_outside(&self, has_ground, TRUE, outside) &&
        count_joined(&self, grid, outside, &is_open) < n_joined)
        list_outside(&self, has_ground, FALSE, outside);
    PT_EACH (const PtCellRun, run, outside) {
        const PtCell cell = pt_grid_get_cell(grid, run->first);
        pt_tile_map_add_run(
            painting->map, feature,
            (PtTileRun){cell.x + grid->origin.x, cell.y + grid->origin.y, (int)run->length});
    }
}
