#include "core/base/error.h"
#include "core/base/number.h"
#include "core/world/graph/graph.h"
#include "core/world/grid/grid-space.h"

/* Positions are in cells, which are drawn this many world units apart. */
#define UNIT 0.25

static void add_node(PtGraph *graph, const PtGrid *grid, PtPlace place)
{
    const PtCell cell = pt_grid_get_cell(grid, place);
    g_autofree char *id =
        g_strdup_printf("%d,%d", cell.x + grid->origin.x, cell.y + grid->origin.y);
    PtGraphNode *node = pt_graph_add_node(graph, id);
    const PtPoint centre = pt_grid_get_centre(grid, cell);
    node->position = (PtPoint){centre.x - 0.5, centre.y - 0.5};
    node->placed = TRUE;
    node->blocked = pt_grid_get_terrain(grid, place)->blocked;
    node->key = pt_graph_intern(graph, pt_grid_get_terrain(grid, place)->key);
}

/* One edge serves both ways where the two cells are entered alike. */
static void add_edges(PtGraph *graph, const PtGridSpace *space, const PtPlace *node_of,
                      PtPlace place, PtMove *moves)
{
    const PtTerrain *here = pt_grid_get_terrain(space->grid, place);

    const guint n_moves = space->space.klass->get_successors(&space->space, place, moves);
    for (guint i = 0; i < n_moves; i++) {
        const PtTerrain *there = pt_grid_get_terrain(space->grid, moves[i].other);
        const gboolean is_two_way = !pt_grid_edge_is_link(space, moves[i].edge) &&
                                    (space->entries[place] & 1U << moves[i].edge % PT_N_DIRECTIONS);
        const gboolean alike =
            is_two_way &&
            (here == there ||
             (here->cost == there->cost && pt_terrain_is_open(here) && pt_terrain_is_open(there)));
        if (alike && moves[i].other < place)
            continue;
        PtGraphEdge *edge = pt_graph_add_edge(graph, node_of[place], node_of[moves[i].other]);
        const gboolean diagonal =
            space->lengths[moves[i].edge % PT_N_DIRECTIONS] == PT_DIAGONAL_LENGTH;
        edge->cost = there->cost * (diagonal ? G_SQRT2 : 1);
        edge->directed = !alike;
        edge->kind = there->door || there->lock ? PT_EDGE_DOOR : PT_EDGE_WALK;
        edge->lock = pt_graph_intern(graph, there->lock);
        edge->break_cost = there->breakable ? there->break_cost : NAN;
    }
}

PtWorld *pt_grid_to_graph(const PtGrid *grid, PtPlace *const *kept, guint n_kept, GError **error)
{
    const guint32 n_places = pt_world_count_places(&grid->world);
    const guint32 n_open = n_places - pt_grid_count_blocked(grid);
    if (n_open > PT_MAX_NODES)
        return pt_fail_null(error, PT_ERROR_TOO_BIG,
                            _("the grid has %s open cells, but a graph can have at most %s nodes"),
                            pt_number_grouped(n_open).text, pt_number_grouped(PT_MAX_NODES).text);
    g_autoptr(PtSpace) space = pt_space_new(&grid->world, "", NULL);
    if (pt_space_as_grid(space)->covers)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("a graph cannot hold the keys, doors and blocks that a large agent "
                              "covers; set the agent size to 1"));
    g_autoptr(PtWorld) world = &pt_graph_new()->world;
    PtGraph *graph = pt_world_as_graph(world);
    graph->settings.unit = UNIT;
    g_autofree PtPlace *node_of = g_new0(PtPlace, n_places);
    for (guint i = 0; i < n_kept; i++)
        node_of[pt_space_find_room(space, *kept[i])] = TRUE;
    for (PtPlace place = 0; place < n_places; place++) {
        if (pt_world_is_blocked(&grid->world, place) && !node_of[place])
            continue;
        node_of[place] = graph->nodes->len;
        add_node(graph, grid, place);
    }
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves);
    for (PtPlace place = 0; place < n_places; place++)
        add_edges(graph, pt_space_as_grid(space), node_of, place, moves);
    for (guint i = 0; i < n_kept; i++)
        *kept[i] = node_of[pt_space_find_room(space, *kept[i])];
    return pt_graph_check_limits(graph, error) ? g_steal_pointer(&world) : NULL;
}
