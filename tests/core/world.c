#include <math.h>

#include "tests/support/reference.h"
#include "tests/support/worlds.h"

static void check_moves_of(const PtSpace *space, PtPlace place, gboolean inward)
{
    PtMove moves[8];
    const guint n_moves = inward ? space->klass->get_predecessors(space, place, moves)
                                 : space->klass->get_successors(space, place, moves);
    guint expected = 0;
    for (PtPlace other = 0; other < space->n_places; other++)
        expected += isfinite(reference_move_cost(space->world, place, other)) != 0;
    g_assert_cmpuint(n_moves, ==, expected);
    for (guint i = 0; i < n_moves; i++) {
        const PtPlace from = inward ? moves[i].other : place;
        const PtPlace to = inward ? place : moves[i].other;
        const double cost = reference_move_cost(space->world, from, to);
        PtAction action = PT_ACTION_WALK;
        g_assert_cmpfloat_with_epsilon((double)moves[i].cost / space->scale, cost, 1e-7 * cost);
        g_assert_cmpfloat_with_epsilon(
            space->klass->inspect_move(space, moves[i].edge, to, &action), cost, 1e-12);
        g_assert_cmpint(moves[i].cost % space->grain, ==, 0);
    }
}

static void test_moves_both_ways(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_random_grid(random, 8, seed % 4);
        g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
        for (PtPlace place = 0; place < space->n_places; place++) {
            check_moves_of(space, place, FALSE);
            check_moves_of(space, place, TRUE);
        }
    }
}

static void test_picking(void)
{
    for (guint32 seed = 0; seed < 50; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_random_grid(random, 8, WITH_WALLS_ONLY);
        const PtGrid *grid = pt_world_as_grid(document->world);
        for (PtPlace place = 0; place < pt_world_count_places(document->world); place++) {
            const PtPoint centre = pt_world_get_position(document->world, place);
            const double angle = g_rand_double_range(random, 0, 2 * G_PI);
            const PtPoint point = {centre.x + 0.49 * cos(angle), centre.y + 0.49 * sin(angle)};
            g_assert_cmpuint(pt_grid_get_place(grid, pt_grid_get_cell_at(grid, point)), ==, place);
        }
    }
}

static char *generate_rows(const PtGenerator *generator, int width, int height, guint32 seed)
{
    g_autoptr(PtDocument) document = pt_document_generate(generator, width, height, seed, NULL);
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_assert_cmpint(grid->width, ==, width);
    g_assert_cmpint(grid->height, ==, height);
    const double moves = reference_best(document, TRUE);
    g_assert_true(isfinite(moves));
    if (MIN(width, height) > 15)
        g_assert_cmpfloat(moves, >=, 10);
    return get_rows(document);
}

static void test_generator(gconstpointer data)
{
    static const PtCell sizes[] = {{1, 1}, {2, 1}, {1, 9}, {2, 2}, {3, 4}, {20, 16}, {41, 25}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        for (guint32 seed = 1; seed <= 4; seed++) {
            g_autofree char *first = generate_rows(data, sizes[i].x, sizes[i].y, seed);
            g_autofree char *again = generate_rows(data, sizes[i].x, sizes[i].y, seed);
            g_autofree char *other = generate_rows(data, sizes[i].x, sizes[i].y, seed + 10);
            g_assert_cmpstr(first, ==, again);
            if (sizes[i].x >= 20)
                g_assert_cmpstr(first, !=, other);
        }
    }
}

/* Everything open is joined, and a maze has no loop: one joint fewer than it has cells. */
static void test_dug_worlds_are_joined(void)
{
    const PtGenerator *dug[] = {&pt_generator_maze, &pt_generator_rooms, &pt_generator_caves};
    for (gsize i = 0; i < G_N_ELEMENTS(dug); i++) {
        g_autoptr(PtDocument) document = pt_document_generate(dug[i], 31, 22, 5, NULL);
        g_autofree double *costs = reference_costs(document, TRUE);
        int cells = 0;
        int joints = 0;
        for (PtPlace place = 0; place < 31 * 22; place++) {
            if (pt_world_is_blocked(document->world, place))
                continue;
            g_assert_true(isfinite(costs[place]));
            cells++;
            for (PtPlace other = 0; other < place; other++)
                joints += isfinite(reference_move_cost(document->world, place, other)) != 0;
        }
        if (dug[i] == &pt_generator_maze)
            g_assert_cmpint(joints, ==, cells - 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/world/moves-both-ways", test_moves_both_ways);
    g_test_add_func("/world/picking", test_picking);
    g_test_add_func("/world/dug-worlds-are-joined", test_dug_worlds_are_joined);
    for (const PtGenerator *const *generator = pt_generators; *generator; generator++) {
        if ((*generator)->makes_graph)
            continue; /* see graphs.c */
        g_autofree char *path = g_strconcat("/world/generate/", (*generator)->name, NULL);
        g_test_add_data_func(path, *generator, test_generator);
    }
    return g_test_run();
}
