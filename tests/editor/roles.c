/* The list of a level's roles, and the tools that act between cells. */
#include "tests/support/headless.h"
#include "tests/support/levels.h"
#include "ui/editor/diagnosis.h"
#include "ui/editor/forms/forms.h"

static void ignore(gpointer data)
{
}

static void open_yard(void)
{
    g_autofree char *path = scratch_path("yard.tmx");
    write_part("yard.tmx",
               "<map orientation='orthogonal' width='4' height='2' tilewidth='8' tileheight='8'>"
               "<layer name='Collision' width='4' height='2'><data encoding='csv'>0,1,0,0,0,0,0,0"
               "</data></layer><objectgroup name='Things'><object type='Player' x='4' y='4'/>"
               "<object type='Exit' x='28' y='4'/><object type='Barrel' x='16' y='8' width='8' "
               "height='8'/></objectgroup></map>");
    open_editor(path);
}

/* Describes the form afresh. */
static guint find_item(PtForm *form, const char *name)
{
    pt_form_describe(form);
    guint position = 0;
    while (position < form->items->len && g_strcmp0(pt_form_item(form, position)->name, name) != 0)
        position++;
    g_assert_cmpuint(position, <, form->items->len);
    return position;
}

static void test_searching_and_pointing(void)
{
    open_yard();
    PtForm *form = pt_form_new(&pt_source_form, editor(), ignore, NULL);
    pt_form_respond(form, find_item(form, "layer-search"),
                    (PtResponse){PT_RESPONSE_PASSING, .text = "BARR"});
    const guint position = find_item(form, "layers");
    const PtTable table = pt_form_item(form, position)->table;
    g_assert_cmpuint(table.length, ==, 2);
    table.source->point(form, 1);
    g_assert_cmpstr(pt_editor_get_frame(editor(), 0, 1).lit->name, ==, "Things/Barrel");
    table.source->point(form, PT_NO_ROW);
    g_assert_null(pt_editor_get_frame(editor(), 0, 1).lit);
    pt_form_free(form);
    close_editor();
}

static void test_a_click_finds_the_row(void)
{
    open_yard();
    PtForm *form = pt_form_new(&pt_source_form, editor(), ignore, NULL);
    click(cell(2, 1));
    g_assert_false(is_modified());
    const guint position = find_item(form, "role");
    g_assert_cmpstr(pt_form_item(form, position)->text, ==, "Things/Barrel");
    PtForm *menu = pt_form_open_menu(form, position);
    for (guint i = 0; i < menu->items->len; i++) {
        if (g_strcmp0(pt_form_item(menu, i)->target, "wall") == 0)
            pt_form_respond(menu, i, (PtResponse){PT_RESPONSE_GIVEN});
    }
    pt_form_free(menu);
    settle();
    g_autofree char *rows = get_rows(document());
    g_assert_cmpstr(rows, ==, ".#../..#.");
    click(cell(2, 1));
    g_assert_cmpstr(pt_editor_get_chosen_thing(editor()), ==, "Things");
    pt_form_free(form);
    close_editor();
}

static void test_cells_per_tile(void)
{
    open_yard();
    PtForm *form = pt_form_new(&pt_source_form, editor(), ignore, NULL);
    pt_form_respond(form, find_item(form, "cells-per-tile"), (PtResponse){PT_RESPONSE_GIVEN, 2});
    settle();
    g_assert_cmpint(pt_world_as_grid(document()->world)->width, ==, 8);
    act("undo");
    g_assert_cmpint(pt_world_as_grid(document()->world)->width, ==, 4);
    pt_form_free(form);
    close_editor();
}

static gboolean has_route(void)
{
    g_autoptr(PtRun) run = run_document(document());
    return run->result.path->len > 0;
}

static void test_side_tools(void)
{
    open_yard();
    act("tool::thin-wall");
    click((PtPoint){1.95, 1.5});
    g_assert_false(has_route());
    act("undo tool::one-way-side");
    click((PtPoint){1.9, 1.5});
    g_assert_true(has_route());
    act("undo");
    click((PtPoint){2.1, 1.5});
    g_assert_false(has_route());
    close_editor();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/roles/searching-and-pointing", test_searching_and_pointing);
    g_test_add_func("/roles/a-click-finds-the-row", test_a_click_finds_the_row);
    g_test_add_func("/roles/cells-per-tile", test_cells_per_tile);
    g_test_add_func("/roles/side-tools", test_side_tools);
    return g_test_run();
}
