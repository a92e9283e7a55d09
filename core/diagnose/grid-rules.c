/* Finds the fewest cells whose opening makes a way. */
#include "core/diagnose/rule.h"
#include "core/doc/grid/grid-edit.h"
#include "core/world/grid/grid-space.h"
#include "core/world/grid/shapes.h"

/* For this many doors of a fix, it tests whether a key on the way would open them anyway. */
#define MOST_DOORS_TRIED 16

/* The cells' adjacency if all were floor. Diagonal moves add nothing unless they may squeeze
 * between corners. */
static PtSpace *new_lattice(const PtGrid *grid, gboolean has_sides)
{
    PtGrid *bare = pt_grid_new(grid->width, grid->height);
    g_autoptr(PtWorld) world = &bare->world;
    bare->origin = grid->origin;
    bare->tiling = grid->tiling;
    if (grid->moves == PT_MOVES_HEX || (grid->moves == PT_MOVES_8_SQUEEZE && !has_sides))
        bare->moves = grid->moves;
    g_array_append_vals(bare->links, grid->links->data, grid->links->len);
    return pt_space_new(world, "", NULL);
}

static void find_closed_terrains(const PtTrip *trip, const PtGrid *grid, PtKeys keys,
                                 guint8 *closed)
{
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        closed[i] = terrain->blocked || terrain->lock;
        for (guint key = 0; key < trip->space->n_keys && !terrain->blocked; key++) {
            if ((keys & (1U << key)) && g_strcmp0(terrain->lock, trip->space->key_names[key]) == 0)
                closed[i] = FALSE;
        }
    }
}

/* A search from the goals to the start for the way that needs the fewest cells opened. */
typedef struct {
    const PtGrid *grid;
    const guint8 *closed; /* by terrain */
    PtPlace *next;
    guint8 *seen;
    GArray *now, *later; /* PtPlace: at the least number of openings so far, and at one more */
    GArray *barred;      /* PtPlaceLink: moves across a shut side, which cost one more too */
} Digging;

static void reach_back(Digging *self, PtPlace from, PtPlace to)
{
    if (self->seen[from])
        return;
    self->seen[from] = 1;
    self->next[from] = to;
    g_array_append_val(self->closed[self->grid->cells[from]] ? self->later : self->now, from);
}

/* The cell whose shut side lies between two neighbours; or PT_NO_PLACE. */
static PtPlace find_bar(const PtGrid *grid, PtPlace from, PtPlace to)
{
    const PtCell cell = pt_grid_get_cell(grid, from);
    for (guint side = 0; side < PT_N_STRAIGHT_DIRECTIONS; side++) {
        if (pt_grid_get_place(grid, pt_grid_step(grid, cell, side)) == to &&
            pt_grid_bars(grid, cell, side))
            return pt_grid_get_terrain(grid, from)->no_exit & 1U << side ? from : to;
    }
    return PT_NO_PLACE;
}

static GArray *dig(const PtTrip *trip, const PtGrid *grid, const guint8 *closed)
{
    const gboolean has_sides = pt_grid_has_sides(grid);
    g_autoptr(PtSpace) lattice = new_lattice(grid, has_sides);
    g_autofree PtMove *moves = g_new(PtMove, lattice->max_moves);
    g_autofree PtPlace *next = g_new(PtPlace, lattice->n_places);
    g_autofree guint8 *seen = g_malloc0(lattice->n_places);
    g_autoptr(GArray) now = pt_places_new();
    g_autoptr(GArray) later = pt_places_new();
    g_autoptr(GArray) barred = pt_array_new(PtPlaceLink);
    Digging self = {grid, closed, next, seen, now, later, barred};
    PT_EACH_PLACE (goal, trip->goals)
        reach_back(&self, goal, PT_NO_PLACE);
    while (!seen[trip->start] && self.now->len + self.later->len > 0) {
        for (guint i = 0; i < self.now->len && !seen[trip->start]; i++) {
            const PtPlace place = pt_places_get(self.now, i);
            const guint n_moves = lattice->klass->get_predecessors(lattice, place, moves);
            for (guint k = 0; k < n_moves; k++) {
                const PtPlaceLink move = {moves[k].other, place};
                if (has_sides && find_bar(grid, move.from, place) != PT_NO_PLACE)
                    g_array_append_val(barred, move);
                else
                    reach_back(&self, move.from, place);
            }
        }
        g_array_set_size(self.now, 0);
        PT_SWAP(GArray *, self.now, self.later);
        PT_EACH (const PtPlaceLink, move, barred)
            reach_back(&self, move->from, move->to);
        g_array_set_size(barred, 0);
    }
    GArray *cells = pt_places_new();
    for (PtPlace place = trip->start; seen[place] && next[place] != PT_NO_PLACE;
         place = next[place]) {
        const PtPlace bar = has_sides ? find_bar(grid, place, next[place]) : PT_NO_PLACE;
        if (bar != PT_NO_PLACE && !pt_places_have(cells, bar))
            g_array_append_val(cells, bar);
        if (closed[grid->cells[next[place]]] && bar != next[place])
            g_array_append_val(cells, next[place]);
    }
    return cells;
}

/* With all the cells opened but the one at index `spared`. */
static PtWorld *open_cells(const PtTrip *trip, const GArray *cells, guint spared)
{
    PtWorld *world = pt_world_ref(trip->space->world);
    pt_world_unshare(&world);
    for (guint i = 0; i < cells->len; i++) {
        if (i != spared)
            pt_world_as_grid(world)->cells[pt_places_get(cells, i)] = PT_TERRAIN_FLOOR;
    }
    return world;
}

static gboolean arrives_without(const PtTrip *trip, const GArray *cells, guint spared)
{
    g_autoptr(PtWorld) world = open_cells(trip, cells, spared);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    return pt_can_reach(space, pt_walk_from(trip->start), trip->goals);
}

static GArray *dig_with_keys(const PtTrip *trip, PtKeys keys)
{
    const PtGrid *grid = pt_world_as_grid(trip->space->world);
    guint8 closed[PT_MAX_TERRAINS] = {0};
    find_closed_terrains(trip, grid, keys, closed);
    return dig(trip, grid, closed);
}

/* Digs to the nearest key that is not held, and on from there with that key. NULL if that needs at
 * least `most` cells. */
static GArray *dig_by_way_of_key(const PtTrip *trip, PtKeys keys, guint key, guint most)
{
    g_autoptr(GArray) spots = pt_places_new();
    for (PtPlace place = 0; place < trip->space->n_places; place++) {
        if (trip->space->klass->get_keys_at(trip->space, place) & (1U << key))
            g_array_append_val(spots, place);
    }
    PtTrip leg = *trip;
    leg.goals = spots;
    g_autoptr(GArray) cells = dig_with_keys(&leg, keys);
    if (cells->len == 0 || cells->len >= most)
        return NULL;
    g_autoptr(PtWorld) world = open_cells(trip, cells, G_MAXUINT);
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_auto(PtReach) reach = pt_reach_explore(space, pt_walk_from(trip->start));
    leg = *trip;
    leg.space = space;
    g_autoptr(GArray) rest = dig_with_keys(&leg, reach.keys);
    g_array_append_vals(cells, rest->data, rest->len);
    return cells->len < most ? g_steal_pointer(&cells) : NULL;
}

static gboolean has_door(const PtGrid *grid, const GArray *cells)
{
    PT_EACH_PLACE (place, cells) {
        if (pt_grid_get_terrain(grid, place)->lock)
            return TRUE;
    }
    return FALSE;
}

/* An object that sticks out is likelier to be the mistake than a wall beside it. */
static void prefer_object(const PtTrip *trip, const PtGrid *grid, GArray *cells)
{
    const PtSource *source = trip->diagnosis->document->source;
    const PtCell found = pt_grid_get_cell(grid, pt_places_get(cells, 0));
    for (int i = 0; i < 3 * 3; i++) {
        const PtPlace other =
            pt_grid_get_place(grid, (PtCell){found.x + i % 3 - 1, found.y + i / 3 - 1});
        const char *maker = other != PT_NO_PLACE ? pt_source_blame_wall(source, other) : NULL;
        g_autoptr(GArray) tried = pt_places_new_one(other);
        if (maker && strchr(maker, '/') && arrives_without(trip, tried, G_MAXUINT)) {
            g_array_index(cells, PtPlace, 0) = other;
            return;
        }
    }
}

static PtFix find_fix(const PtTrip *trip, PtKeys keys, char **sentence)
{
    const PtGrid *grid = pt_world_as_grid(trip->space->world);
    GArray *cells = dig_with_keys(trip, keys);
    for (guint key = 0; key < trip->space->n_keys; key++) {
        /* A lock is there on purpose, so freeing its key wins a tie with removing it. */
        const guint most = cells->len + has_door(grid, cells);
        GArray *fewer =
            most < 2 || (keys & (1U << key)) ? NULL : dig_by_way_of_key(trip, keys, key, most);
        if (fewer) {
            g_array_unref(cells);
            cells = fewer;
        }
    }
    for (guint i = cells->len, tried = 0; i-- > 0 && tried < MOST_DOORS_TRIED;) {
        if (pt_world_is_blocked(&grid->world, pt_places_get(cells, i)))
            continue;
        tried++;
        if (arrives_without(trip, cells, i))
            g_array_remove_index(cells, i);
    }
    if (cells->len == 1)
        prefer_object(trip, grid, cells);
    g_autofree char *names = pt_list_walls(trip, cells);
    *sentence = g_strdup_printf(_("Opening %s makes a way."), names);
    return (PtFix){PT_FIX_OPEN, cells};
}

static PtCommand *apply_fix(const PtDocument *document, const PtFix *fix, GError **error)
{
    g_autoptr(GArray) shape = pt_shape_new();
    PT_EACH_PLACE (place, fix->places) {
        const PtCellRun run = {place, 1};
        g_array_append_val(shape, run);
    }
    return pt_command_paint(document, shape, PT_TERRAIN_FLOOR);
}

static GArray *list_edits(const PtDocument *document)
{
    GArray *cells = pt_places_new();
    g_autoptr(GArray) runs =
        pt_source_find_edits(document->source, pt_world_as_grid(document->world));
    PT_EACH (const PtCellRun, run, runs) {
        for (PtPlace place = run->first; place < run->first + run->length; place++)
            g_array_append_val(cells, place);
    }
    return cells;
}

const PtWorldRules pt_grid_rules = {&pt_grid_class, find_fix, apply_fix, .list_edits = list_edits};
