#include "tests/support/reference.h"

#include <math.h>
#include <stdlib.h>

#include "core/search/search.h"
#include "core/world/graph/graph.h"
#include "core/world/platformer/platformer.h"

#define KEY_SETS 8

static guint key_bit(const char *name)
{
    static const char *const names[] = {"red", "blue", "lost"};
    for (guint i = 0; name && i < G_N_ELEMENTS(names); i++) {
        if (g_str_equal(names[i], name))
            return 1U << i;
    }
    g_assert_null(name);
    return 0;
}

static const PtTerrain *terrain_at(const PtGrid *grid, int x, int y)
{
    return &grid->legend.terrains[grid->cells[y * grid->width + x]];
}

static int is_open_side(const PtTerrain *terrain)
{
    return !(terrain->blocked || terrain->door || terrain->lock || terrain->breakable);
}

/* Whether the side between a cell and the next, straight on, may be crossed that way. */
static int may_cross(const PtGrid *grid, int x, int y, int dx, int dy)
{
    const int out = dy < 0 ? 1 : dx > 0 ? 2 : dy > 0 ? 4 : 8;
    const int in = out < 4 ? out * 4 : out / 4;
    return grid->moves == PT_MOVES_HEX || !((terrain_at(grid, x, y)->no_exit & out) ||
                                            (terrain_at(grid, x + dx, y + dy)->no_entry & in));
}

static double get_length(const PtGrid *grid, int x, int y, int dx, int dy)
{
    if (abs(dx) > 1 || abs(dy) > 1 || (dx == 0 && dy == 0))
        return INFINITY;
    if (dx == 0 || dy == 0)
        return may_cross(grid, x, y, dx, dy) ? 1 : INFINITY;
    const int by_x = may_cross(grid, x, y, dx, 0) && may_cross(grid, x + dx, y, 0, dy);
    const int by_y = may_cross(grid, x, y, 0, dy) && may_cross(grid, x, y + dy, dx, 0);
    const int sides = (by_x && is_open_side(terrain_at(grid, x + dx, y))) +
                      (by_y && is_open_side(terrain_at(grid, x, y + dy)));
    switch (grid->moves) {
    case PT_MOVES_HEX:
        return dx == ((y + grid->origin.y) % 2 != 0 ? 1 : -1) ? 1 : INFINITY;
    case PT_MOVES_8:
        return sides == 2 ? sqrt(2) : INFINITY;
    case PT_MOVES_8_CUT:
        return sides >= 1 ? sqrt(2) : INFINITY;
    case PT_MOVES_8_SQUEEZE:
        return by_x || by_y ? sqrt(2) : INFINITY;
    default:
        return INFINITY;
    }
}

double reference_move_cost(const PtWorld *world, PtPlace from, PtPlace to)
{
    const PtGrid *grid = pt_world_as_grid(world);
    const PtCell a = {(int)from % grid->width, (int)from / grid->width};
    const PtCell b = {(int)to % grid->width, (int)to / grid->width};
    const PtTerrain *entered = terrain_at(grid, b.x, b.y);
    if (terrain_at(grid, a.x, a.y)->blocked || entered->blocked)
        return INFINITY;
    double length = get_length(grid, a.x, a.y, b.x - a.x, b.y - a.y);
    PT_EACH (const PtGridLink, link, grid->links) {
        if (from != to && link->from.x == a.x + grid->origin.x &&
            link->from.y == a.y + grid->origin.y && link->to.x == b.x + grid->origin.x &&
            link->to.y == b.y + grid->origin.y)
            length = 1;
    }
    return length * entered->cost + entered->break_cost;
}

guint reference_key_at(const PtWorld *world, PtPlace place)
{
    const PtGraph *graph = pt_world_as_graph(world);
    if (pt_world_as_platformer(world))
        return 0;
    return key_bit(graph ? pt_graph_node(graph, place)->key
                         : pt_grid_get_terrain(pt_world_as_grid(world), place)->key);
}

static GArray *list_edges(GArray *moves, const PtGraph *graph)
{
    for (guint i = 0; i < graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        const PtGraphNode *a = pt_graph_node(graph, edge->from);
        const PtGraphNode *b = pt_graph_node(graph, edge->to);
        const double length =
            sqrt(pow(a->position.x - b->position.x, 2) + pow(a->position.y - b->position.y, 2));
        const double cost = (isnan(edge->cost) ? length : edge->cost) +
                            (isnan(edge->break_cost) ? 0 : edge->break_cost);
        const ReferenceMove ways[] = {{edge->from, edge->to, cost, key_bit(edge->lock), i},
                                      {edge->to, edge->from, cost, key_bit(edge->lock), i}};
        if (!edge->blocked && !a->blocked && !b->blocked)
            g_array_append_vals(moves, ways, edge->directed ? 1 : 2);
    }
    return moves;
}

GArray *reference_list_moves(const PtWorld *world)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(ReferenceMove));
    const PtGrid *grid = pt_world_as_grid(world);
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    for (guint i = 0; platformer && i < platformer->links.all->len; i++) {
        const PtPlatformLink *link = pt_platformer_link(platformer, i);
        const ReferenceMove move = {link->from, link->to, link->duration, 0, i};
        g_array_append_val(moves, move);
    }
    if (platformer)
        return moves;
    if (!grid)
        return list_edges(moves, pt_world_as_graph(world));
    const int n_places = grid->width * grid->height;
    const int reach = grid->links->len > 0 ? n_places : grid->width + 1;
    for (int from = 0; from < n_places; from++) {
        for (int to = MAX(0, from - reach); to < MIN(n_places, from + reach + 1); to++) {
            const ReferenceMove move = {from, to, reference_move_cost(world, from, to),
                                        key_bit(pt_grid_get_terrain(grid, to)->lock)};
            if (isfinite(move.cost))
                g_array_append_val(moves, move);
        }
    }
    return moves;
}

double *reference_costs(const PtDocument *document, gboolean count_moves)
{
    const PtWorld *world = document->world;
    const gsize n_places = pt_world_count_places(world);
    g_autoptr(GArray) moves = reference_list_moves(world);
    double *costs = g_new0(double, KEY_SETS *n_places);
    for (gsize i = 0; i < n_places * KEY_SETS; i++)
        costs[i] = INFINITY;
    if (!pt_world_is_blocked(world, document->start))
        costs[reference_key_at(world, document->start) * n_places + document->start] = 0;

    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (guint i = 0; i < moves->len * KEY_SETS; i++) {
            const ReferenceMove *move = &g_array_index(moves, ReferenceMove, i / KEY_SETS);
            const guint held = i % KEY_SETS;
            const double cost =
                costs[held * n_places + move->from] + (count_moves ? 1 : move->cost);
            if (isinf(cost) || (move->lock & ~held))
                continue;
            double *known =
                &costs[(held | reference_key_at(world, move->to)) * n_places + move->to];
            changed |= cost < *known - 1e-12;
            *known = fmin(*known, cost);
        }
    }
    for (gsize place = 0; place < n_places; place++) {
        for (gsize held = 1; held < KEY_SETS; held++)
            costs[place] = fmin(costs[place], costs[held * n_places + place]);
    }
    return costs;
}

double reference_best(const PtDocument *document, gboolean count_moves)
{
    g_autofree double *costs = reference_costs(document, count_moves);
    double best = INFINITY;
    for (guint i = 0; i < document->goals->len; i++)
        best = fmin(best, costs[g_array_index(document->goals, PtPlace, i)]);
    return best;
}

double reference_check_path(const PtDocument *document, const GArray *path)
{
    const PtWorld *world = document->world;
    const PtWaypoint *waypoints = (const PtWaypoint *)path->data;
    g_assert_cmpuint(path->len, >, 0);
    g_assert_cmpuint(waypoints[0].place, ==, document->start);
    g_assert_cmpint(pt_document_find_goal(document, waypoints[path->len - 1].place), >=, 0);
    g_autoptr(GArray) moves = reference_list_moves(world);
    guint held = reference_key_at(world, document->start);
    double total = 0;
    for (guint i = 1; i < path->len; i++) {
        double cost = INFINITY;
        for (guint k = 0; k < moves->len; k++) {
            const ReferenceMove *move = &g_array_index(moves, ReferenceMove, k);
            if (move->from == waypoints[i - 1].place && move->to == waypoints[i].place &&
                (!pt_world_as_graph(world) ||
                 move->edge == pt_graph_edge_index(waypoints[i].edge)) &&
                !(move->lock & ~held))
                cost = move->cost;
        }
        g_assert_true(isfinite(cost));
        total += cost;
        held |= reference_key_at(world, waypoints[i].place);
    }
    return total;
}

static void check_line(const PtGrid *grid, PtCell a, PtCell b)
{
    const int dx = b.x - a.x;
    const int dy = b.y - a.y;
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
        for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++) {
            /* Twice the area between the line and the cell's middle, against that to its corner. */
            const int aside = 2 * ((x - a.x) * dy - (y - a.y) * dx);
            const gboolean is_end = (x == a.x && y == a.y) || (x == b.x && y == b.y);
            if (is_end)
                g_assert_false(terrain_at(grid, x, y)->blocked);
            else if (abs(aside) < abs(dx) + abs(dy))
                g_assert_true(is_open_side(terrain_at(grid, x, y)));
            if (dx == 0 || dy == 0 || aside != (abs(dx) + abs(dy)) * (dx * dy > 0 ? 1 : -1))
                continue;
            /* It touches this cell's corner, and that of the cell across from it. */
            const int sides =
                is_open_side(terrain_at(grid, x, y)) +
                is_open_side(terrain_at(grid, x - (dx > 0 ? 1 : -1), y + (dy > 0 ? 1 : -1)));
            int least = 2;
            if (grid->moves == PT_MOVES_8_SQUEEZE)
                least = 0;
            else if (grid->moves == PT_MOVES_8_CUT)
                least = 1;
            g_assert_cmpint(sides, >=, least);
        }
    }
}

double reference_check_lines(const PtDocument *document, const GArray *path)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    const PtWaypoint *waypoints = (const PtWaypoint *)path->data;
    g_assert_cmpuint(waypoints[0].place, ==, document->start);
    g_assert_cmpint(pt_document_find_goal(document, waypoints[path->len - 1].place), >=, 0);
    double total = 0;
    for (guint i = 1; i < path->len; i++) {
        const PtCell a = pt_grid_get_cell(grid, waypoints[i - 1].place);
        const PtCell b = pt_grid_get_cell(grid, waypoints[i].place);
        check_line(grid, a, b);
        total += sqrt(pow(b.x - a.x, 2) + pow(b.y - a.y, 2)) * terrain_at(grid, b.x, b.y)->cost;
    }
    return total;
}
