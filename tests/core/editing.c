#include "core/doc/grid/grid-edit.h"
#include "core/doc/history.h"
#include "core/io/reload.h"
#include "core/world/grid/shapes.h"
#include "tests/support/reference.h"
#include "tests/support/worlds.h"

#include <math.h>

static void assert_rows(const PtDocument *document, const char *expected)
{
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, expected);
}

/* Paints the shape and empties it. */
static gboolean paint(PtHistory *history, const PtDocument *document, GArray *shape, guint8 terrain)
{
    PtCommand *command = pt_command_paint(document, shape, terrain);
    g_array_set_size(shape, 0);
    return pt_history_do(history, command);
}

static void test_shapes(void)
{
    g_autoptr(PtDocument) document = make_grid("......./......./......./......./.......", "4",
                                               "'~': {'cost': 2}", (PtCell){0, 0}, (PtCell){6, 4});
    g_autoptr(PtHistory) history = pt_history_new(document);
    g_autoptr(GArray) shape = pt_shape_new();
    pt_shape_add_rectangle(shape, pt_world_as_grid(document->world), (PtCell){4, 3}, (PtCell){0, 0},
                           1);
    paint(history, document, shape, PT_TERRAIN_WALL);
    assert_rows(document, ".####../#...#../#...#../#####../.......");

    pt_shape_add_flood(shape, pt_world_as_grid(document->world), (PtCell){2, 2});
    paint(history, document, shape, PT_TERRAIN_FIRST_CUSTOM);
    assert_rows(document, ".####../#~~~#../#~~~#../#####../.......");

    pt_shape_add_line(shape, pt_world_as_grid(document->world), (PtCell){3, -5}, (PtCell){3, 0}, 3);
    paint(history, document, shape, PT_TERRAIN_FLOOR);
    assert_rows(document, ".#...../#~...../#~~~#../#####../.......");
}

/* Whatever its slope, a line across the map stops even moves that squeeze between corners. */
static void test_lines_have_no_gaps(void)
{
    for (int i = 0; i < 2 * 7 * 7; i++) {
        g_autoptr(PtDocument) document =
            make_grid("........./........./........./........./.........",
                      i % 2 ? "hex" : "8-squeeze", NULL, (PtCell){0, 2}, (PtCell){8, 2});
        g_autoptr(PtHistory) history = pt_history_new(document);
        g_autoptr(GArray) shape = pt_shape_new();
        pt_shape_add_line(shape, pt_world_as_grid(document->world), (PtCell){1 + i / 14, 0},
                          (PtCell){1 + i / 2 % 7, 4}, 1);
        paint(history, document, shape, PT_TERRAIN_WALL);
        g_assert_true(isinf(reference_best(document, TRUE)));
    }
}

static void test_stroke_is_one_step(void)
{
    g_autoptr(PtDocument) document = make_grid(".....", "4", NULL, (PtCell){0, 0}, (PtCell){4, 0});
    g_autoptr(PtWorld) snapshot = pt_world_ref(document->world);
    g_autoptr(PtHistory) history = pt_history_new(document);
    g_autoptr(GArray) shape = pt_shape_new();
    pt_history_begin(history);
    for (int x = 0; x < 5; x++) {
        pt_shape_add_line(shape, pt_world_as_grid(snapshot), (PtCell){x, 0}, (PtCell){x, 0}, 1);
        g_assert_cmpint(paint(history, document, shape, PT_TERRAIN_WALL), ==, x > 0 && x < 4);
    }
    g_assert_false(pt_history_undo(history));
    pt_history_end(history);
    assert_rows(document, ".###.");
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(snapshot)), ==, 0);
    g_assert_true(pt_history_is_modified(history));

    g_assert_true(pt_history_undo(history));
    assert_rows(document, ".....");
    g_assert_false(pt_history_is_modified(history));
    g_assert_false(pt_history_can_undo(history));

    /* A step that is taken back leaves redo as it was. */
    pt_history_begin(history);
    pt_history_do(history, pt_command_move_start(document, 2));
    g_assert_true(pt_history_rewind_open_step(history));
    pt_history_end(history);
    g_assert_cmpuint(document->start, ==, 0);
    g_assert_true(pt_history_redo(history));
    assert_rows(document, ".###.");
}

static PtCommand *make_random_command(const PtDocument *document, GRand *random)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    PtCell cells[2];
    for (int i = 0; i < 2; i++) {
        cells[i].x = g_rand_int_range(random, -2, 14);
        cells[i].y = g_rand_int_range(random, -2, 14);
    }
    const int number = g_rand_int_range(random, 1, 5);
    const PtPlace place = g_rand_int_range(random, 0, grid->width * grid->height);
    PtSearchOptions options = document->options;
    g_autoptr(GArray) shape = pt_shape_new();
    switch (g_rand_int_range(random, 0, 14)) {
    case 0:
        return pt_command_move_start(document, place);
    case 1:
        return pt_command_move_goal(document, 0, place);
    case 2:
        return pt_command_set_moves(document, number);
    case 3:
        return pt_command_add_terrain(document, &pt_stock_terrains[number], NULL);
    case 4:
        return pt_command_resize(document, 3 * number, cells[0].y + 3);
    case 5:
        return pt_command_clear(document);
    case 6:
        options.weight = number;
        return pt_command_set_options(document, &options);
    case 7:
        return pt_command_replace(pt_document_generate(pt_generators[number], 9, 9, place, NULL));
    case 8:
        pt_shape_add_flood(shape, grid, cells[0]);
        break;
    case 9:
        pt_shape_add_rectangle(shape, grid, cells[0], cells[1], number);
        break;
    default:
        pt_shape_add_line(shape, grid, cells[0], cells[1], number);
    }
    return pt_command_paint(document, shape, (guint8)(place % grid->legend.length));
}

static void assert_saves_as(const PtDocument *document, const char *expected)
{
    g_autofree char *json = write_json(document);
    g_assert_cmpstr(json, ==, expected);
}

static void test_undo_restores_the_bytes(void)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = make_random_grid(random, 12, seed % 4);
        g_autoptr(PtHistory) history = pt_history_new(document);
        g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(versions, write_json(document));
        for (int i = 0; i < 40; i++) {
            if (pt_history_do(history, make_random_command(document, random)))
                g_ptr_array_add(versions, write_json(document));
        }
        for (guint i = versions->len - 1; i-- > 0;) {
            g_assert_true(pt_history_undo(history));
            assert_saves_as(document, g_ptr_array_index(versions, i));
        }
        for (guint i = 1; i < versions->len; i++) {
            g_assert_true(pt_history_redo(history));
            assert_saves_as(document, g_ptr_array_index(versions, i));
        }
    }
}

static void test_resize_keeps_markers(void)
{
    g_autoptr(PtDocument) document =
        make_grid("..#./..../....", "4", NULL, (PtCell){1, 1}, (PtCell){3, 2});
    g_autoptr(PtHistory) history = pt_history_new(document);
    pt_history_do(history, pt_command_resize(document, 3, 4));
    assert_rows(document, "..#/.../.../...");
    g_assert_cmpuint(document->start, ==, 1 * 3 + 1);
    g_assert_cmpuint(document->goals->len, ==, 1);
    g_assert_cmpfloat(reference_best(document, TRUE), >, 0);
}

static void test_edits_survive_a_reload(void)
{
    g_autofree char *map = write_scratch("maps/a.map", "type octile\nheight 2\nwidth 4\nmap\n"
                                                       ".@..\n....\n");
    g_autofree char *saved = scratch_path("work/a.pathtide");
    g_autoptr(PtDocument) imported = pt_document_open(map, NULL, NULL, NULL, NULL);
    g_autoptr(PtHistory) history = pt_history_new(imported);
    g_autoptr(GArray) shape = pt_shape_new();
    pt_shape_add_line(shape, pt_world_as_grid(imported->world), (PtCell){2, 1}, (PtCell){3, 1}, 1);
    paint(history, imported, shape, PT_TERRAIN_WALL);
    pt_shape_add_flood(shape, pt_world_as_grid(imported->world), (PtCell){1, 0});
    paint(history, imported, shape, PT_TERRAIN_FLOOR);
    g_assert_true(pt_document_save(imported, saved, NULL, NULL));
    g_autofree char *json = read_file(saved);
    assert_contains(json, "\"../maps/a.map\"");

    g_free(write_scratch("maps/a.map", "type octile\nheight 3\nwidth 3\nmap\n@@.\n...\n.@.\n"));
    g_autoptr(PtDocument) reopened = pt_document_open(saved, NULL, NULL, NULL, NULL);
    assert_rows(reopened, "..../..##");
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) reloaded = pt_document_reload(reopened, warnings, NULL);
    assert_rows(reloaded, "#../..#/.#.");
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains((char *)g_ptr_array_index(warnings, 0), "1 edit is kept");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/editing/shapes", test_shapes);
    g_test_add_func("/editing/lines-have-no-gaps", test_lines_have_no_gaps);
    g_test_add_func("/editing/stroke-is-one-step", test_stroke_is_one_step);
    g_test_add_func("/editing/undo-restores-the-bytes", test_undo_restores_the_bytes);
    g_test_add_func("/editing/resize-keeps-markers", test_resize_keeps_markers);
    g_test_add_func("/editing/edits-survive-a-reload", test_edits_survive_a_reload);
    return g_test_run();
}
