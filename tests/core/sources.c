/* What a document takes from its source, and keeps when that changes. */
#include "core/doc/document.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/reload.h"
#include "tests/support/worlds.h"

#include <stdio.h>

#define OBJECT(kind, x, y) "<object class='" kind "' x='" #x ".5' y='" #y ".5'/>"

/* Six cells wide, and a pixel a cell. */
static char *write_map(int height, const char *walls, const char *objects)
{
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='6' height='%d' tilewidth='1' tileheight='1'><layer "
        "name='Walls' width='6' height='%d'><data encoding='csv'>%s</data></layer>"
        "<objectgroup name='Things'>%s</objectgroup></map>",
        height, height, walls, objects);
    return write_scratch("level.tmx", text);
}

static PtDocument *open_map(int height, const char *walls, const char *objects)
{
    g_autofree char *path = write_map(height, walls, objects);
    g_autoptr(GError) error = NULL;
    PtDocument *document = pt_document_open(path, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    return document;
}

/* Through a saved file, and after the source has been written anew. */
static PtDocument *reopen(const PtDocument *document, int height, const char *walls,
                          const char *objects)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autofree char *path = scratch_path("level.pathtide");
    g_assert_true(pt_document_save(document, path, NULL, NULL));
    g_free(write_map(height, walls, objects));
    PtDocument *reopened = pt_document_open(path, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    pt_document_catch_up(&reopened, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(warnings->len, ==, pt_source_count_outside(reopened->source) > 0);
    return reopened;
}

static void assert_at(const PtDocument *document, PtPlace place, const char *expected)
{
    g_assert_cmpstr(pt_checks_spell_place(document->world, place), ==, expected);
}

#define FLOOR "0,0,0,0,0,0, 0,0,0,0,0,0, 1,1,1,1,1,1"

static void test_marks_follow(void)
{
    g_autoptr(PtDocument) first = open_map(3, FLOOR,
                                           OBJECT("Player", 0, 1) OBJECT("Exit", 5, 1)
                                               OBJECT("Enemy", 3, 1) OBJECT("Enemy", 4, 1));
    g_assert_cmpuint(first->crowd->members->len, ==, 2);
    assert_at(first, first->crowd->target, "0,1");
    pt_document_set_goal(first, 4);
    const PtMember own = pt_member_new(1, PT_NO_PLACE, FALSE);
    pt_crowd_add_member(pt_crowd_edit(&first->crowd), &own);

    g_autoptr(PtDocument) second = reopen(first, 3, FLOOR,
                                          OBJECT("Player", 1, 1) OBJECT("Exit", 5, 0)
                                              OBJECT("Enemy", 2, 0) OBJECT("Enemy", 4, 1));
    assert_at(second, second->start, "1,1");
    assert_at(second, second->crowd->target, "1,1");
    assert_at(second, g_array_index(second->goals, PtPlace, 0), "4,0");
    static const char *const starts[] = {"4,1", "1,0", "2,0"};
    g_assert_cmpuint(second->crowd->members->len, ==, G_N_ELEMENTS(starts));
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++)
        assert_at(second, pt_crowd_member(second->crowd, i)->start, starts[i]);
}

static void test_edits_outlast_a_shrinking(void)
{
    static const char tall[] = FLOOR ", 0,0,0,0,0,0, 0,0,0,0,0,0";
    g_autoptr(PtDocument) first = open_map(5, tall, OBJECT("Player", 0, 1) OBJECT("Exit", 5, 1));
    pt_world_unshare(&first->world);
    guint8 *cells = pt_world_as_grid(first->world)->cells;
    cells[2] = cells[19] = cells[20] = cells[29] = PT_TERRAIN_WALL;
    pt_document_set_goal(first, 24);
    const PtMember own = pt_member_new(27, 3, FALSE);
    pt_crowd_add_member(pt_crowd_edit(&first->crowd), &own);
    g_autofree char *before = write_json(first);

    g_autoptr(PtDocument) shrunk =
        reopen(first, 3, FLOOR, OBJECT("Player", 0, 1) OBJECT("Exit", 5, 1));
    g_autofree char *rows = get_rows(shrunk);
    g_assert_cmpstr(rows, ==, "..#.../....../######");
    g_assert_cmpuint(shrunk->crowd->members->len, ==, 0);
    g_autoptr(PtDocument) grown =
        reopen(shrunk, 5, tall, OBJECT("Player", 0, 1) OBJECT("Exit", 5, 1));
    g_autofree char *after = write_json(grown);
    g_assert_cmpstr(after, ==, before);
}

static void test_a_changed_enemy_outlasts_a_shrinking(void)
{
    static const char tall[] = FLOOR ", 0,0,0,0,0,0";
    static const char objects[] = OBJECT("Player", 0, 1) OBJECT("Enemy", 2, 3);
    g_autoptr(PtDocument) first = open_map(4, tall, objects);
    pt_crowd_member(pt_crowd_edit(&first->crowd), 0)->name = g_intern_string("Boss");
    g_autoptr(PtDocument) shrunk = reopen(first, 3, FLOOR, OBJECT("Player", 0, 1));
    g_autoptr(PtDocument) grown = reopen(shrunk, 4, tall, objects);
    g_assert_cmpuint(grown->crowd->members->len, ==, 1);
    g_assert_cmpstr(pt_crowd_member(grown->crowd, 0)->name, ==, "Boss");
}

/* The release that saved it let an exit fall to the ground. */
static void test_version_1_side_view_follows_its_exit(void)
{
    g_autofree char *saved =
        read_file(g_test_get_filename(G_TEST_DIST, "data", "version-1-side-view.pathtide", NULL));
    g_autofree char *path = write_scratch("old.pathtide", saved);
    g_free(write_map(3, FLOOR, OBJECT("Player", 0, 1) OBJECT("Exit", 5, 0)));
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(PtDocument) document = pt_document_open(path, NULL, warnings, NULL, NULL);
    g_assert_true(pt_document_catch_up(&document, warnings, NULL));
    g_assert_cmpuint(warnings->len, ==, 0);
    g_assert_null(pt_document_sum_up_edits(document));
}

static void test_keys_and_locks(void)
{
    g_autoptr(PtDocument) document = open_map(
        3, FLOOR,
        OBJECT("RedKey", 0,
               0) "<object class='Door' x='2' y='0' width='1' height='2'><properties><property "
                  "name='key' value='red'/></properties></object>"
                  "<object class='Item' x='4' y='0' width='2' height='2'><properties><property "
                  "name='type' value='KeyB'/></properties></object>" OBJECT("Door", 3, 0));
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_assert_cmpstr(pt_grid_get_terrain(grid, 0)->key, ==, "red");
    g_assert_cmpstr(pt_grid_get_terrain(grid, 2)->lock, ==, "red");
    g_assert_cmpstr(pt_grid_get_terrain(grid, 8)->lock, ==, "red");
    g_assert_true(pt_grid_get_terrain(grid, 3)->door);
    g_assert_cmpstr(pt_grid_get_terrain(grid, 11)->key, ==, "b");
    g_assert_null(pt_grid_get_terrain(grid, 4)->key);
}

static void test_platformer_follows(void)
{
    g_autoptr(PtDocument) grid = open_map(3, FLOOR, OBJECT("Player", 0, 0) OBJECT("Enemy", 5, 1));
    const PtExpectation expectation = {.to = "4,1", .within = NAN};
    g_array_append_val(grid->checks.expectations, expectation);
    g_autoptr(PtDocument) platformer = pt_document_to_platformer(grid, NULL, NULL, NULL);
    g_autoptr(PtDesign) design = pt_design_copy(pt_world_as_platformer(platformer->world)->design);
    design->body.jump_height = 1.25;
    pt_design_add_platform(design, (PtPlatform){{2, 1, 1, 1}}, NULL);
    pt_design_add_platform(design, (PtPlatform){{3, 1, 1, 1}, NULL, PT_PLATFORM_FALLING}, NULL);
    g_autoptr(PtWorld) edited = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
    pt_document_replace_world(platformer, edited);
    g_autofree char *edits = pt_document_list_edits(platformer);
    assert_contains(edits, "2,1: Floor → Wall\n3,1: ");

    /* A row is added below, and the enemy moves. */
    g_autoptr(PtDocument) grown =
        reopen(platformer, 4, "0,0,0,0,0,1, 0,0,0,0,0,0, 1,1,1,1,1,1, 1,1,1,1,1,1",
               OBJECT("Player", 0, 0) OBJECT("Enemy", 4, 1));
    const PtDesign *now = pt_world_as_platformer(grown->world)->design;
    g_autofree char *carried = pt_document_list_edits(grown);
    g_assert_cmpstr(carried, ==, edits);
    g_assert_cmpfloat(now->body.jump_height, ==, 1.25);
    g_assert_cmpuint(now->enemies->len, ==, 1);
    g_assert_cmpfloat(pt_point_distance(pt_design_enemy(now, 0)->position, (PtPoint){4.5, 2}), ==,
                      0);
    g_assert_cmpfloat(pt_platformer_locate(pt_world_as_platformer(grown->world), grown->start).y,
                      ==, 2);
    g_assert_cmpstr(g_array_index(grown->checks.expectations, PtExpectation, 0).to, ==, "4.5,2");

    g_autoptr(PtDocument) above = pt_document_to_top_down(grown, NULL);
    g_autofree char *rows = get_rows(above);
    g_assert_cmpstr(rows, ==, ".....#/..#.../######/######");
    g_assert_cmpstr(g_array_index(above->checks.expectations, PtExpectation, 0).to, ==, "4,1");
    assert_at(above, above->start, "0,0");
}

static void test_source_in_trouble(void)
{
    g_autoptr(PtDocument) document = open_map(3, FLOOR, "");
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&document->imported_from, g_free);
    g_free(write_scratch("level.tmx", "<map tilewidth='1'><layer"));
    g_assert_false(pt_document_catch_up(&document, warnings, &error));
    assert_contains(error->message, "not valid XML");
    g_assert_cmpint(remove(document->source->path), ==, 0);
    g_assert_true(pt_document_catch_up(&document, warnings, NULL));
    assert_contains((const char *)g_ptr_array_index(warnings, 0), "the source is missing");
    g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(document->world)), ==, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sources/marks-follow", test_marks_follow);
    g_test_add_func("/sources/keys-and-locks", test_keys_and_locks);
    g_test_add_func("/sources/platformer-follows", test_platformer_follows);
    g_test_add_func("/sources/in-trouble", test_source_in_trouble);
    g_test_add_func("/sources/edits-outlast-a-shrinking", test_edits_outlast_a_shrinking);
    g_test_add_func("/sources/a-changed-enemy-outlasts-a-shrinking",
                    test_a_changed_enemy_outlasts_a_shrinking);
    g_test_add_func("/sources/version-1-side-view-follows-its-exit",
                    test_version_1_side_view_follows_its_exit);
    return g_test_run();
}
