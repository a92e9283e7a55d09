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
    GArray *now, *later;   /* PtPlace: at the least number of openings so far, and at one more */
    const guint8 *reached; /* from several entrances, any of which will do; or NULL */
    PtPlace end;           /* the start, or a place that is reached */
    GArray *barred;        /* PtPlaceLink: moves across a shut side, which cost one more too */
} Digging;

static void reach_back(Digging *self, PtPlace from, PtPlace to)
{
    if (self->seen[from])
        return;
    self->seen[from] = 1;
    self->next[from] = to;
    if (self->reached && self->reached[from] && !self->seen[self->end])
        self->end = from;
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
    g_autofree PtPlace *next = g_new0(PtPlace, lattice->n_places);
    g_autofree guint8 *seen = g_malloc0(lattice->n_places);
    g_autoptr(GArray) now = pt_places_new();
    g_autoptr(GArray) later = pt_places_new();
    g_autoptr(GArray) barred = pt_array_new(PtPlaceLink);
    Digging self = {
        grid,        closed, next, seen, now, later, trip->others ? trip->reach.places : NULL,
        trip->start, barred};
    PT_EACH_PLACE (goal, trip->goals)
        reach_back(&self, goal, PT_NO_PLACE);
    while (!seen[self.end] && self.now->len + self.later->len > 0) {
        for (guint i = 0; i < self.now->len && !seen[self.end]; i++) {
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
    for (PtPlace place = self.end; seen[place] && next[place] != PT_NO_PLACE; place = next[place]) {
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
    return pt_can_reach(space, pt_trip_get_walk(trip), trip->goals);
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
    g_auto(PtReach) reach = pt_reach_explore(space, pt_trip_get_walk(trip));
    leg = *trip;
    leg.space = space;
    leg.reach = reach;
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

static PtWorld *try_fix(const PtTrip *trip, const PtFix *fix)
{
    return open_cells(trip, fix->places, G_MAXUINT);
}

static void add_if_open(const PtGrid *grid, PtCell cell, GArray *places)
{
    const PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, NULL);
    if (place != PT_NO_PLACE && !pt_grid_get_terrain(grid, place)->blocked)
        g_array_append_val(places, place);
}

/* The open cells of its box, grown by `reach` along one axis at a time. */
static void list_around(const PtGrid *grid, const PtMark *mark, int reach, GArray *places)
{
    const PtCell first = {MIN(mark->first.x, mark->cell.x), MIN(mark->first.y, mark->cell.y)};
    const PtCell last = {MAX(mark->last.x, mark->cell.x), MAX(mark->last.y, mark->cell.y)};
    for (int y = MAX(first.y - reach, grid->origin.y);
         y <= MIN(last.y + reach, grid->origin.y + grid->height); y++) {
        const int sideways = y >= first.y && y <= last.y ? reach : 0;
        for (int x = MAX(first.x - sideways, grid->origin.x);
             x <= MIN(last.x + sideways, grid->origin.x + grid->width); x++)
            add_if_open(grid, (PtCell){x, y}, places);
    }
}

/* A way out is used anywhere in its area. A pickup's shape may reach through a thin wall. */
static void list_touches(const PtWorld *world, const PtSource *source, const PtMark *mark,
                         GArray *places)
{
    const PtGrid *grid = pt_world_as_grid(world);
    add_if_open(grid, mark->cell, places);
    const PtPlace middle =
        pt_grid_find_place(grid, pt_floor_to_cell(mark->area.x + mark->area.width / 2),
                           pt_floor_to_cell(mark->area.y + mark->area.height / 2), NULL);
    const gboolean is_solid =
        places->len == 0 || mark->reach > source->split ||
        (mark->area.width > 0 && middle != PT_NO_PLACE && pt_world_is_blocked(world, middle));
    if (mark->kind != PT_MARK_TARGET && (mark->kind != PT_MARK_GOAL || places->len > 0))
        list_around(grid, mark, 0, places);
    if (mark->reach > 0 && is_solid)
        list_around(grid, mark, mark->reach, places);
}

static PtPlace find_landing(const PtWorld *world, const PtSource *source, const PtMark *mark)
{
    g_autoptr(GArray) places = pt_places_new();
    add_if_open(pt_world_as_grid(world), mark->cell, places);
    if (places->len == 0)
        list_around(pt_world_as_grid(world), mark, mark->reach, places);
    return places->len > 0 ? pt_places_get(places, mark->reach > 0 ? places->len - 1 : 0)
                           : PT_NO_PLACE;
}

static PtPlace pin(PtWorld **world, const PtSource *source, const PtMark *mark)
{
    return pt_grid_find_place(pt_world_as_grid(*world), mark->cell.x, mark->cell.y, NULL);
}

static PtWorld *with_hazards(const PtWorld *world, gboolean are_barred, PtCancel *cancel)
{
    const PtLegend *legend = pt_world_get_legend(world);
    PtWorld *safe = NULL;
    for (guint i = 0; are_barred && i < legend->length; i++) {
        if (!pt_terrain_is_hazard(&legend->terrains[i]))
            continue;
        safe = safe ? safe : pt_world_ref(world);
        pt_world_unshare(&safe);
        pt_world_as_grid(safe)->legend.terrains[i].blocked = TRUE;
    }
    return safe;
}

const PtWorldRules pt_grid_rules = {
    &pt_grid_class, find_fix,   apply_fix,   .list_edits = list_edits, try_fix, list_touches,
    find_landing,   .pin = pin, with_hazards};
