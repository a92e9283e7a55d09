#include "core/world/grid/grid-space.h"

#include "core/world/grid/room.h"

#include <stdlib.h>

/* Costs are exact to six decimals or to fewer where the sum of a huge, costly map needs the bits.
 */
#define FINEST_PRECISION 1e6

static PtMove make_move(const PtGridSpace *self, PtPlace from, PtPlace to, guint direction,
                        PtPlace other)
{
    if (G_UNLIKELY(self->covers))
        return (PtMove){self->lengths[direction] * self->weights[self->dearest[to]] +
                            self->covers[to].toll,
                        other, pt_grid_edge_id(from, direction), self->covers[to].locks};
    const guint8 entered = self->grid->cells[to];
    return (PtMove){
        .cost = self->lengths[direction] * self->weights[entered] + self->tolls[entered],
        .other = other,
        .edge = pt_grid_edge_id(from, direction),
        .lock = self->locks[entered],
    };
}

static PtMove make_link_move(const PtGridSpace *self, guint index, gboolean inward)
{
    const PtPlaceLink link = g_array_index(self->links, PtPlaceLink, index);
    return make_move(self, self->space.n_places + index, link.to, PT_NORTH,
                     inward ? link.from : link.to);
}

static guint get_link_moves(const PtGridSpace *self, PtPlace place, gboolean inward, PtMove *moves)
{
    guint n_moves = 0;
    for (guint i = 0; i < self->links->len; i++) {
        const PtPlaceLink link = g_array_index(self->links, PtPlaceLink, i);
        if ((inward ? link.to : link.from) == place)
            moves[n_moves++] = make_link_move(self, i, inward);
    }
    return n_moves;
}

static inline guint get_moves(const PtSpace *space, PtPlace place, gboolean inward, PtMove *moves)
{
    const PtGridSpace *self = (const PtGridSpace *)space;
    const PtGrid *grid = self->grid;
    const gboolean shifted =
        pt_grid_is_staggered(grid) && pt_grid_is_shifted(grid, pt_grid_get_cell(grid, place));
    const int *strides = shifted ? self->shifted_strides : self->strides;
    const guint exits = (inward ? self->entries : self->exits)[place];
    guint n_moves = 0;
    for (guint i = 0; i < self->order.length; i++) {
        const guint direction = self->order.directions[shifted][i];
        if (!(exits & (1U << direction)))
            continue;
        const PtPlace other = place + strides[direction];
        moves[n_moves++] =
            inward ? make_move(self, other, place, pt_direction_reverse(direction), other)
                   : make_move(self, place, other, direction, other);
    }
    if (G_UNLIKELY(self->linked) && self->linked[place])
        n_moves += get_link_moves(self, place, inward, moves + n_moves);
    return n_moves;
}

static guint get_successors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return get_moves(space, place, FALSE, moves);
}

static guint get_predecessors(const PtSpace *space, PtPlace place, PtMove *moves)
{
    return get_moves(space, place, TRUE, moves);
}

static PtKeys get_keys_at(const PtSpace *space, PtPlace place)
{
    const PtGridSpace *self = (const PtGridSpace *)space;
    return self->covers ? self->covers[place].keys : self->keys[self->grid->cells[place]];
}

static double add_up_breaking(const PtGrid *grid, PtPlace place)
{
    const PtCell corner = pt_grid_get_agent_corner(grid, pt_grid_get_cell(grid, place));
    double sum = 0;
    for (int i = 0; i < grid->agent_size * grid->agent_size; i++) {
        const PtPlace covered = pt_grid_get_place(
            grid, (PtCell){corner.x + i % grid->agent_size, corner.y + i / grid->agent_size});
        sum += covered == PT_NO_PLACE ? 0 : pt_grid_get_terrain(grid, covered)->break_cost;
    }
    return sum;
}

static double inspect_move(const PtSpace *space, PtEdgeId edge, PtPlace to, PtAction *action)
{
    const PtGridSpace *self = (const PtGridSpace *)space;
    const PtTerrain *terrain = pt_grid_get_terrain(self->grid, to);
    const gboolean diagonal = self->lengths[edge % PT_N_DIRECTIONS] == PT_DIAGONAL_LENGTH;
    *action = pt_grid_edge_is_link(self, edge) ? PT_ACTION_TELEPORT : PT_ACTION_WALK;
    if (terrain->breakable)
        *action = PT_ACTION_BREAK;
    else if (terrain->lock)
        *action = PT_ACTION_UNLOCK;
    else if (terrain->door)
        *action = PT_ACTION_OPEN;
    if (!self->covers)
        return (diagonal ? G_SQRT2 : 1) * terrain->cost + terrain->break_cost;
    const double breaking = add_up_breaking(pt_world_as_grid(space->world), to);
    *action = breaking > 0 ? PT_ACTION_BREAK : *action;
    return (diagonal ? G_SQRT2 : 1) * self->grid->legend.terrains[self->dearest[to]].cost +
           breaking;
}

double pt_grid_measure_straight_line(const PtGrid *grid, PtCell from, PtCell to)
{
    const PtCell offset = pt_grid_get_offset(grid, from, to);
    const double rows = pt_grid_shifts_columns(grid) ? offset.x : offset.y;
    double columns = pt_grid_shifts_columns(grid) ? offset.y : offset.x;
    if (grid->moves == PT_MOVES_HEX) {
        columns += 0.5 * (pt_grid_is_shifted(grid, to) - pt_grid_is_shifted(grid, from));
        return PT_STRAIGHT_LENGTH * sqrt(columns * columns + 0.75 * rows * rows);
    }
    /* A whole multiple of √2 is counted in diagonal moves, so that it ties with them. */
    const double squared = columns * columns + rows * rows;
    const double diagonals = sqrt(squared / 2);
    return diagonals == floor(diagonals) ? PT_DIAGONAL_LENGTH * diagonals
                                         : PT_STRAIGHT_LENGTH * sqrt(squared);
}

static double measure(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to)
{
    const PtGridSpace *self = (const PtGridSpace *)space;
    return pt_grid_space_measure(self, metric, pt_grid_get_cell(self->grid, from),
                                 pt_grid_get_cell(self->grid, to));
}

static double get_safe_factor(const PtSpace *space, PtMetric metric)
{
    return ((const PtGridSpace *)space)->safe_factors[metric];
}

static double find_safe_factor(const PtGridSpace *self, PtMetric metric)
{
    double factor = INFINITY;
    for (int line = 0; line < 2; line++) {
        const PtCell cell = {line, line};
        for (guint i = 0; i < self->order.length; i++) {
            const guint direction = self->order.directions[pt_grid_is_shifted(self->grid, cell)][i];
            const double length = pt_grid_space_measure(self, metric, cell,
                                                        pt_grid_step(self->grid, cell, direction));
            factor = MIN(factor, (double)(self->lengths[direction] * self->least_weight) / length);
        }
    }
    for (guint i = 0; i < self->links->len; i++) {
        const PtPlaceLink link = g_array_index(self->links, PtPlaceLink, i);
        factor = MIN(factor, (double)make_link_move(self, i, FALSE).cost /
                                 measure(&self->space, metric, link.from, link.to));
    }
    return factor;
}

static PtPlace find_room(const PtSpace *space, PtPlace place)
{
    return pt_grid_find_room(pt_world_as_grid(space->world), ((const PtGridSpace *)space)->grid,
                             place);
}

static void clear(PtSpace *space)
{
    PtGridSpace *self = (PtGridSpace *)space;
    pt_world_unref(&self->grid->world);
    if (self->entries != self->exits)
        g_free(self->entries);
    g_free(self->exits);
    g_array_unref(self->links);
    g_free(self->linked);
    g_free(self->bits);
    g_free(self->covers);
    g_free(self->dearest);
}

static const PtSpaceClass grid_space_class = {
    .get_successors = get_successors,
    .get_predecessors = get_predecessors,
    .get_keys_at = get_keys_at,
    .inspect_move = inspect_move,
    .measure = measure,
    .get_safe_factor = get_safe_factor,
    .find_room = find_room,
    .clear = clear,
};

static gboolean needs_covers(const PtGrid *grid)
{
    guint32 counts[PT_MAX_TERRAINS];
    if (pt_grid_get_agent_size(grid) == 1)
        return FALSE;
    pt_grid_count_terrains(grid, counts);
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        if (counts[i] > 0 && !terrain->blocked && !pt_terrain_is_ground(terrain))
            return TRUE;
    }
    return FALSE;
}

/* Each key, lock and block counts at every place from which it is covered. */
static void find_covers(PtGridSpace *self, const PtGrid *grid)
{
    const int size = grid->agent_size;
    self->dearest = pt_grid_find_dearest(grid);
    self->covers = g_new0(PtCover, self->space.n_places);
    for (PtPlace place = 0; place < self->space.n_places; place++) {
        const guint8 terrain = grid->cells[place];
        if (!self->tolls[terrain] && !self->locks[terrain] && !self->keys[terrain])
            continue;
        const PtCell cell = pt_grid_get_cell(grid, place);
        for (int i = 0; i < size * size; i++) {
            const PtPlace stance = pt_grid_get_place(
                grid, (PtCell){cell.x + i % size - size / 2, cell.y + i / size - size / 2});
            if (stance == PT_NO_PLACE)
                continue;
            self->covers[stance].toll += self->tolls[terrain];
            self->covers[stance].locks |= self->locks[terrain];
            self->covers[stance].keys |= self->keys[terrain];
        }
    }
}

/* `covered` is how many cells of `priced` may count in one move. */
static void price_terrains(PtGridSpace *self, const PtGrid *priced, int covered)
{
    PtSpace *space = &self->space;
    const PtLegend *legend = &priced->legend;
    guint32 counts[PT_MAX_TERRAINS];
    pt_grid_count_terrains(priced, counts);

    double total = 0;
    double cheapest = PT_MAX_CELL_COST;
    for (guint i = 0; i < legend->length; i++) {
        const PtTerrain *terrain = &legend->terrains[i];
        if (terrain->blocked)
            counts[i] = 0;
        if (counts[i] == 0)
            continue;
        total += (double)counts[i] * PT_DIAGONAL_LENGTH * (terrain->cost + terrain->break_cost);
        cheapest = MIN(cheapest, terrain->cost);
        self->locks[i] = pt_space_add_key(space, terrain->lock);
        self->keys[i] = pt_space_add_key(space, terrain->key);
    }
    /* A path passes a cell at most once for each key that it picks up, and once more. */
    total *= (space->n_keys + 1) * covered;
    /* Sums may take 61 bits. Estimates pass through doubles, so they must keep to 52. */
    const double farthest =
        (self->grid->width + self->grid->height) * PT_DIAGONAL_LENGTH * cheapest;
    self->precision =
        MAX(1, pt_cost_choose_precision(MAX(total / 512, farthest), FINEST_PRECISION));
    space->scale = PT_STRAIGHT_LENGTH * self->precision;

    PtCost first_cost = -1;
    self->plain = TRUE;
    self->uniform = space->n_keys == 0;
    for (guint i = 0; i < legend->length; i++) {
        if (counts[i] == 0)
            continue;
        const PtCost weight =
            MAX(1, pt_space_round(space, legend->terrains[i].cost * self->precision));
        self->weights[i] = weight;
        self->open[i] = (guint8)pt_terrain_is_open(&legend->terrains[i]);
        self->plain &= self->open[i] && legend->terrains[i].cost == cheapest;
        self->tolls[i] = PT_STRAIGHT_LENGTH *
                         pt_space_round(space, legend->terrains[i].break_cost * self->precision);
        self->uniform &= self->tolls[i] == 0 && (first_cost < 0 || weight == self->least_weight);
        self->least_weight = first_cost < 0 ? weight : MIN(weight, self->least_weight);
        for (guint k = 0; k < self->order.length; k++)
            pt_space_note_cost(
                space, self->lengths[self->order.directions[0][k]] * weight + self->tolls[i],
                &first_cost);
        /* A toll may then go with any ground, and with other tolls. */
        if (covered > 1 && self->tolls[i] > 0)
            pt_space_note_cost(space, self->tolls[i], &first_cost);
    }
    self->least_weight = MAX(1, self->least_weight);
}

/* PT_NO_PLACE if the agent cannot be there. */
static PtPlace find_link_end(const PtGridSpace *self, const PtGrid *grid, PtCell cell)
{
    PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, NULL);
    if (place != PT_NO_PLACE)
        place = pt_grid_find_room(grid, self->grid, place);
    return place != PT_NO_PLACE && !pt_grid_get_terrain(self->grid, place)->blocked ? place
                                                                                    : PT_NO_PLACE;
}

static void find_links(PtGridSpace *self, const PtGrid *grid)
{
    self->links = pt_array_new(PtPlaceLink);
    PT_EACH (const PtGridLink, each, grid->links) {
        const PtPlaceLink link = {find_link_end(self, grid, each->from),
                                  find_link_end(self, grid, each->to)};
        if (link.from == PT_NO_PLACE || link.to == PT_NO_PLACE || link.from == link.to)
            continue;
        if (!self->linked)
            self->linked = g_malloc0(self->space.n_places);
        self->linked[link.from] = self->linked[link.to] = TRUE;
        g_array_append_val(self->links, link);
    }
    self->space.max_moves += self->links->len;
}

PtSpace *pt_grid_space_new(const PtWorld *world, const char *neighbours, GError **error)
{
    const PtGrid *grid = pt_world_as_grid(world);
    PtCompassOrder order;
    if (!pt_compass_order_parse(neighbours, grid, &order, error))
        return NULL;

    PtGridSpace *self = pt_space_alloc(&grid_space_class, sizeof *self, world);
    self->grid = pt_grid_new_as_found(grid);
    self->order = order;
    self->is_folded = pt_grid_is_staggered(grid) && grid->moves != PT_MOVES_HEX;
    self->space.max_moves = PT_N_DIRECTIONS;
    self->space.edges_implied = TRUE;
    if (grid->moves == PT_MOVES_4)
        self->space.natural_metric = PT_METRIC_MANHATTAN;
    else
        self->space.natural_metric = grid->moves == PT_MOVES_HEX ? PT_METRIC_HEX : PT_METRIC_OCTILE;
    for (guint direction = 0; direction < PT_N_DIRECTIONS; direction++) {
        for (int shifted = 0; shifted < 2; shifted++) {
            const PtCell offset =
                pt_grid_unfold_offset(grid, pt_direction_offsets[direction], shifted);
            (shifted ? self->shifted_strides : self->strides)[direction] =
                offset.y * grid->width + offset.x;
        }
        self->lengths[direction] =
            pt_direction_is_diagonal(direction) && grid->moves != PT_MOVES_HEX ? PT_DIAGONAL_LENGTH
                                                                               : PT_STRAIGHT_LENGTH;
    }
    if (needs_covers(grid)) {
        price_terrains(self, grid, grid->agent_size * grid->agent_size);
        find_covers(self, grid);
    } else {
        price_terrains(self, self->grid, 1);
    }
    self->entries = self->exits = pt_grid_find_exits(self->grid, &order);
    if (pt_grid_has_sides(grid))
        self->entries = pt_grid_shut_sides(grid, self->grid, self->exits);
    find_links(self, grid);
    self->uniform &= self->entries == self->exits && !self->linked;
    for (PtMetric metric = 0; metric < PT_N_METRICS; metric++)
        self->safe_factors[metric] = find_safe_factor(self, metric);
    return &self->space;
}

const PtGridSpace *pt_space_as_grid(const PtSpace *space)
{
    return space->klass == &grid_space_class ? (const PtGridSpace *)space : NULL;
}

const PtBitGrid *pt_grid_space_get_bits(const PtGridSpace *space)
{
    PtGridSpace *self = (PtGridSpace *)space;
    if (g_once_init_enter(&self->bits))
        g_once_init_leave(&self->bits, pt_bit_grid_new(self->grid));
    return self->bits;
}

gboolean pt_space_is_shut(const PtSpace *space, PtPlace place)
{
    const PtGridSpace *self = pt_space_as_grid(pt_space_get_whole(space));
    return pt_world_is_blocked(self ? &self->grid->world : space->world, place);
}
