/* Layouts and large agents, against moves that are worked out from the cells' corners. */
#include "core/agents/crowd-results.h"
#include "core/agents/policy.h"
#include "core/doc/crowd-edit.h"
#include "core/doc/document.h"
#include "core/explain/explain.h"
#include "core/search/algorithm.h"
#include "core/search/search.h"
#include "core/world/grid/room.h"
#include "core/world/grid/shapes.h"
#include "tests/support/worlds.h"

#define SIDE 7
#define N_CELLS (SIDE * SIDE)

static double solve(const PtProblem *problem)
{
    g_autoptr(PtSearch) search = pt_search_new(PT_SEARCH_FASTEST);
    pt_search_start(search, problem, NULL);
    pt_search_finish(search, NULL, NULL);
    g_auto(PtResult) result = pt_search_get_result(search);
    return result.outcome == PT_OUTCOME_FOUND ? result.cost : INFINITY;
}

static PtPoint get_corner(const PtGrid *grid, PtPlace place, int corner)
{
    const PtPoint centre = pt_world_get_position(&grid->world, place);
    const double sixth = corner * G_PI / 3 + (grid->tiling >= PT_TILING_ODD_COLUMNS ? 0 : G_PI / 6);
    if (grid->moves == PT_MOVES_HEX)
        return (PtPoint){centre.x + cos(sixth) / sqrt(3), centre.y + sin(sixth) / sqrt(3)};
    if (grid->tiling == PT_TILING_ORTHOGONAL)
        return (PtPoint){centre.x + (corner & 1) - 0.5, centre.y + (corner >> 1) - 0.5};
    return (PtPoint){centre.x + cos(corner * G_PI_2), centre.y + sin(corner * G_PI_2) / 2};
}

static int count_shared_corners(const PtGrid *grid, PtPlace a, PtPlace b)
{
    const int n = grid->moves == PT_MOVES_HEX ? 6 : 4;
    int count = 0;
    for (int i = 0; i < n * n; i++)
        count += pt_point_distance(get_corner(grid, a, i / n), get_corner(grid, b, i % n)) < 1e-6;
    return count;
}

static double measure_move(const PtGrid *grid, const guint8 *open, PtPlace a, PtPlace b)
{
    const int shared = open[a] && open[b] ? count_shared_corners(grid, a, b) : 0;
    if (shared != 1 || grid->moves == PT_MOVES_4)
        return shared == 2 ? 1 : INFINITY;
    int sides = 0;
    for (PtPlace c = 0; c < N_CELLS; c++)
        sides += open[c] && count_shared_corners(grid, a, c) == 2 &&
                 count_shared_corners(grid, b, c) == 2;
    return sides >= (grid->moves == PT_MOVES_8 ? 2 : grid->moves == PT_MOVES_8_CUT) ? G_SQRT2
                                                                                    : INFINITY;
}

static double find_cost(const PtGrid *grid, const guint8 *open, PtPlace start, PtPlace goal)
{
    double moves[N_CELLS * N_CELLS];
    double costs[N_CELLS];
    for (int i = 0; i < N_CELLS * N_CELLS; i++) {
        moves[i] = measure_move(grid, open, i / N_CELLS, i % N_CELLS);
        costs[i % N_CELLS] = (PtPlace)i % N_CELLS == start ? 0 : INFINITY;
    }
    for (int round = 0; round < N_CELLS; round++) {
        for (int i = 0; i < N_CELLS * N_CELLS; i++)
            costs[i % N_CELLS] = fmin(costs[i % N_CELLS], costs[i / N_CELLS] + moves[i]);
    }
    return costs[goal];
}

/* Returns whether there is a way. */
static gboolean check_searches(const PtGrid *grid, const guint8 *open, GRand *random)
{
    static const char *const names[] = {"dijkstra",   "astar", "bi-astar",
                                        "dstar-lite", "flow",  "jps"};
    const PtPlace start = g_rand_int_range(random, 0, N_CELLS);
    const PtPlace goal = g_rand_int_range(random, 0, N_CELLS);
    if (!open[start] || !open[goal])
        return FALSE;
    const double expected = find_cost(grid, open, start, goal);
    for (gsize i = 0; i < G_N_ELEMENTS(names) - pt_grid_is_staggered(grid); i++) {
        PtQuery query = {start, &goal, 1, pt_search_options_default()};
        query.options.algorithm = pt_algorithm_find(names[i], NULL);
        g_autoptr(PtProblem) problem = pt_problem_new_for_world(&grid->world, &query, NULL);
        const double cost = solve(problem);
        g_assert_cmpint(!isfinite(cost), ==, !isfinite(expected));
        if (isfinite(expected))
            g_assert_cmpfloat_with_epsilon(cost, expected, 1e-6);
    }
    return isfinite(expected);
}

static PtGrid *scatter(GRand *random, double walls)
{
    PtGrid *grid = pt_grid_new(SIDE, SIDE);
    grid->origin = (PtCell){g_rand_int_range(random, -2, 2), g_rand_int_range(random, -2, 2)};
    for (int i = 0; i < N_CELLS; i++)
        grid->cells[i] = g_rand_double(random) < walls;
    return grid;
}

static void test_neighbours(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_found = 0;
    for (int round = 0; round < 240; round++) {
        g_autoptr(PtWorld) world = &scatter(random, 0.22)->world;
        PtGrid *grid = pt_world_as_grid(world);
        guint8 open[N_CELLS];
        grid->tiling = round % 6;
        grid->moves = round / 6 % 5;
        const PtRect bounds = pt_world_get_bounds(world);
        for (PtPlace place = 0; place < N_CELLS; place++) {
            open[place] = !grid->cells[place];
            const PtPoint corner = get_corner(grid, place, g_rand_int_range(random, 0, 4));
            const PtPoint within = pt_point_mix(corner, pt_world_get_position(world, place), 0.05);
            g_assert_cmpuint(pt_grid_get_place(grid, pt_grid_get_cell_at(grid, within)), ==, place);
            g_assert_true(within.x > 0 && within.y > 0 && within.x < bounds.width &&
                          within.y < bounds.height);
        }
        n_found += check_searches(grid, open, random);
    }
    g_assert_cmpuint(n_found, >, 100);
}

static void test_fill_and_line(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 12; round++) {
        g_autoptr(PtWorld) world = &scatter(random, 0.35)->world;
        PtGrid *grid = pt_world_as_grid(world);
        grid->tiling = round % 6;
        grid->moves = round < 6 ? PT_MOVES_4 : PT_MOVES_HEX;
        guint8 alike[N_CELLS];
        guint8 filled[N_CELLS] = {0};
        g_autoptr(GArray) shape = pt_shape_new();
        pt_shape_add_unseen_flood(shape, grid, (PtCell){3, 3}, filled);
        for (int i = 0; i < N_CELLS; i++)
            alike[i] = grid->cells[i] == grid->cells[N_CELLS / 2];
        for (int i = 0; i < N_CELLS; i++)
            g_assert_cmpint(filled[i], ==, isfinite(find_cost(grid, alike, N_CELLS / 2, i)));

        pt_shape_add_line(g_array_set_size(shape, 0), grid, (PtCell){1, 1}, (PtCell){5, 4}, 1);
        g_assert_cmpuint(g_array_index(shape, PtCellRun, shape->len - 1).first, ==, 4 * SIDE + 5);
        for (guint i = 1; i < shape->len; i++)
            g_assert_cmpint(count_shared_corners(grid, g_array_index(shape, PtCellRun, i - 1).first,
                                                 g_array_index(shape, PtCellRun, i).first),
                            ==, 2);
    }
}

static void test_large_agents(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    guint n_found = 0;
    for (int round = 0; round < 600; round++) {
        g_autoptr(PtWorld) world = &scatter(random, 0.05)->world;
        PtGrid *grid = pt_world_as_grid(world);
        const int size = grid->agent_size = 2 + round % 2;
        guint8 open[N_CELLS];
        grid->moves = round / 2 % 4;
        for (int i = 0; i < N_CELLS; i++) {
            open[i] = TRUE;
            for (int k = 0; k < size * size; k++) {
                const PtPlace covered =
                    pt_grid_get_place(grid, (PtCell){i % SIDE + k % size - (size == 3),
                                                     i / SIDE + k / size - (size == 3)});
                open[i] &= covered != PT_NO_PLACE && !grid->cells[covered];
            }
        }
        n_found += check_searches(grid, open, random);
    }
    g_assert_cmpuint(n_found, >, 100);
}

static void test_large_agent_in_a_document(void)
{
    /* It starts and arrives in corners, and brushes both the key and the door. */
    g_autoptr(PtDocument) document =
        read_json("{'format': 'pathtide', 'version': 1, 'world': {'kind': 'grid', 'layout': "
                  "'isometric', 'rows': "
                  "['...D..', '......', '...#..', '..k#..'], 'legend': {'D': {'lock': 'a'}, 'k': "
                  "{'key': 'a'}}},"
                  "'start': [0, 0], 'goal': [5, 0], 'check': {'size': 2}}");
    g_autofree char *path = scratch_path("large.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    g_autoptr(PtDocument) reread = pt_document_open(path, NULL, NULL, NULL, NULL);
    g_assert_cmpint(pt_world_as_grid(reread->world)->tiling, ==, PT_TILING_ISOMETRIC);
    PtQuery query;
    g_assert_true(pt_document_get_query(reread, &query, NULL));
    g_autoptr(PtProblem) problem = pt_problem_new_for_world(reread->world, &query, NULL);
    g_assert_cmpfloat(solve(problem), ==, 8);
}

static PtDocument *make_corridor(const char *rows, int size)
{
    PtDocument *document = make_grid(rows, "4",
                                     "'r': {'key': 'red'}, 'R': {'lock': 'red'}, 'B': {'lock': "
                                     "'blue'}, 'm': {'cost': 50}, '+': {'door': true}",
                                     (PtCell){0, 0}, (PtCell){5, 0});
    pt_world_as_grid(document->world)->agent_size = size;
    return document;
}

static void assert_outcome(const char *rows, int size, const char *words)
{
    g_autoptr(PtDocument) document = make_corridor(rows, size);
    g_autoptr(PtRun) run = run_document(document);
    g_autofree char *outcome = pt_explain_outcome(run);
    assert_contains(outcome, words);
}

static void test_all_that_is_covered_counts(void)
{
    assert_outcome("...#.../...#...", 1, "cut off");
    assert_outcome("......./.....#.", 2, "no room for the agent at the goal");
    assert_outcome("r..R.../...B...", 2, "No path");
    assert_outcome("...+.../...m...", 2, "costs 103");
}

/* The cheapest cost over places and keys, by relaxing until nothing changes. */
static double solve_large_by_hand(const PtGrid *grid, PtPlace start, PtPlace goal)
{
    static const PtCell steps[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int size = grid->agent_size;
    double best[N_CELLS][4];
    for (int i = 0; i < N_CELLS * 4; i++)
        best[i / 4][i % 4] = INFINITY;
    for (int round = 0, changed = TRUE; changed; round++) {
        changed = FALSE;
        for (int i = 0; i < N_CELLS * 4 * 5; i++) {
            const int from = i / 20;
            const int held = i / 5 % 4;
            const gboolean begins = i % 5 == 0;
            if (begins ? from != (int)start || held != 0 : isinf(best[from][held]))
                continue;
            const PtCell to = {from % SIDE + steps[i % 5].x, from / SIDE + steps[i % 5].y};
            double ground = 0;
            double breaking = 0;
            int keys = held;
            for (int k = 0; k < size * size; k++) {
                const PtPlace place =
                    pt_grid_get_place(grid, (PtCell){to.x + k % size - (size - 1) / 2,
                                                     to.y + k / size - (size - 1) / 2});
                const PtTerrain *cell =
                    place == PT_NO_PLACE ? NULL : pt_grid_get_terrain(grid, place);
                if (!cell || cell->blocked ||
                    (!begins && cell->lock && !(held >> (*cell->lock - 'a') & 1))) {
                    ground = INFINITY;
                    continue;
                }
                ground = fmax(ground, cell->cost);
                breaking += cell->break_cost;
                keys |= cell->key ? 1 << (*cell->key - 'a') : 0;
            }
            const double cost = begins ? 0 : best[from][held] + ground + breaking;
            if (isfinite(ground) && cost < best[to.y * SIDE + to.x][keys]) {
                best[to.y * SIDE + to.x][keys] = cost;
                changed = TRUE;
            }
        }
    }
    return fmin(fmin(best[goal][0], best[goal][1]), fmin(best[goal][2], best[goal][3]));
}

static void test_large_agents_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint n_found = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) rows = g_string_new(NULL);
        for (int i = 0; i < N_CELLS; i++) {
            const int roll = g_rand_int_range(random, 0, 60);
            g_string_append_printf(rows, "%s%c", i > 0 && i % SIDE == 0 ? "/" : "",
                                   roll < 12 ? "#abAB%%&mm+a"[roll] : '.');
        }
        g_autoptr(PtDocument) document =
            make_grid(rows->str, "4",
                      "'a': {'key': 'a'}, 'b': {'key': 'b', 'cost': 2}, 'A': {'lock': 'a'}, 'B': "
                      "{'lock': 'b'},"
                      "'%': {'breakable': 7}, '&': {'breakable': 0.5, 'cost': 3}, 'm': {'cost': "
                      "4}, '+': {'door': true}",
                      (PtCell){1, 1}, (PtCell){SIDE - 2, SIDE - 2});
        PtGrid *grid = pt_world_as_grid(document->world);
        grid->agent_size = 2 + round % 2;
        g_autoptr(PtRun) run = run_document(document);
        const PtPlace goal =
            pt_space_find_room(run->problem->space, g_array_index(document->goals, PtPlace, 0));
        const double expected = solve_large_by_hand(grid, run->problem->start, goal);
        g_assert_cmpfloat(run->result.outcome == PT_OUTCOME_FOUND ? run->result.cost : INFINITY, ==,
                          expected);
        n_found += isfinite(expected);
    }
    g_assert_cmpuint(n_found, >, 100);
}

static guint count_overlaps(const PtCrowdRun *run, int size)
{
    guint count = 0;
    for (guint32 tick = 0; tick <= run->length; tick++) {
        for (guint i = 0; i < run->agents->len * run->agents->len; i++) {
            const PtAgentState *a = pt_crowd_run_look(run, i / run->agents->len, tick);
            const PtAgentState *b = pt_crowd_run_look(run, i % run->agents->len, tick);
            count += a && b && i / run->agents->len < i % run->agents->len &&
                     abs((int)a->place % SIDE - (int)b->place % SIDE) < size &&
                     abs((int)a->place / SIDE - (int)b->place / SIDE) < size;
        }
    }
    return count;
}

static void test_large_agents_keep_apart(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    guint n_solved = 0;
    guint n_collided = 0;
    for (int round = 0; round < 150; round++) {
        g_autoptr(PtWorld) world = &scatter(random, 0.01)->world;
        pt_world_as_grid(world)->agent_size = 2;
        pt_world_as_grid(world)->moves = round % 2 ? PT_MOVES_4 : PT_MOVES_8;
        g_autoptr(PtDocument) document = pt_document_new(world);
        document->crowd->numbers[PT_CROWD_SEED] = round;
        if (!pt_document_scatter(document, 3, FALSE, NULL))
            continue;
        if (round % 3 == 0)
            pt_crowd_set_aim(document->crowd, document, 0, PT_AIM_AGENT, 1);
        if (round % 5 == 0) {
            const PtMember *model = pt_crowd_member(document->crowd, 2);
            const PtMember spawner = pt_member_new(model->start, model->goal, TRUE);
            pt_crowd_add_member(document->crowd, &spawner);
        }
        g_assert_true(pt_crowd_get_policy(document->crowd, world, 0) == &pt_policy_periodic);
        for (const PtPolicy *const *policy = pt_policies; *policy; policy++) {
            g_autoptr(PtCrowdRun) run =
                pt_crowd_run_new(world, document->goals, document->crowd, *policy, NULL, NULL);
            g_assert_cmpint(run == NULL, ==, (*policy)->solve != NULL);
            if (!run)
                continue;
            g_assert_cmpuint(run->collisions, ==, count_overlaps(run, 2));
            g_assert_true(run->collisions == 0 || !(*policy)->blocks);
            n_solved += (*policy)->blocks && run->outcome == PT_CROWD_SOLVED;
            n_collided += run->outcome == PT_CROWD_COLLIDED;
        }
    }
    g_assert_cmpuint(n_solved, >, 200);
    g_assert_cmpuint(n_collided, >, 20);
}

static void test_large_agents_start_apart(void)
{
    g_autoptr(PtDocument) document = make_corridor("......./......./......./.......", 3);
    for (PtPlace start = 0; start <= 8; start += 8) {
        const PtMember member = pt_member_new(start, 27 - start, FALSE);
        pt_crowd_add_member(pt_crowd_edit(&document->crowd), &member);
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(pt_crowd_check(document->crowd, document->world, document->goals, &error));
    assert_contains(error->message, "too large to start so close together");
    /* This one is still covered from a place that is clear of the first. */
    pt_crowd_member(document->crowd, 1)->start = 10;
    g_assert_true(pt_crowd_check(document->crowd, document->world, document->goals, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tilings/neighbours", test_neighbours);
    g_test_add_func("/tilings/fill-and-line", test_fill_and_line);
    g_test_add_func("/tilings/large-agents", test_large_agents);
    g_test_add_func("/tilings/large-agent-in-a-document", test_large_agent_in_a_document);
    g_test_add_func("/tilings/all-that-is-covered-counts", test_all_that_is_covered_counts);
    g_test_add_func("/tilings/large-agents-start-apart", test_large_agents_start_apart);
    g_test_add_func("/tilings/large-agents-against-brute-force",
                    test_large_agents_against_brute_force);
    g_test_add_func("/tilings/large-agents-keep-apart", test_large_agents_keep_apart);
    return g_test_run();
}
