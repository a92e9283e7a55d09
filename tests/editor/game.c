/* A game's folder in the editor. */
#include "ui/editor/game.h"
#include "tests/support/headless.h"
#include "tests/support/levels.h"
#include "tests/support/rooms.h"
#include "ui/editor/actions.h"
#include "ui/editor/diagnosis.h"
#include "ui/editor/files.h"
#include "ui/editor/tools/platformer/platformer-tools.h"

#define TO_TOWN "Warp 0 0 dest_map=town dest_x=3 dest_y=0"

enum {
    CAVE,
    TOWN
};

static void open_game(const char *cave)
{
    g_autofree char *folder = scratch_path("game");
    write_part("game/pathtide-game.json",
               "{'format': 'pathtide-game', 'version': 1, 'view': 'top-down'}");
    write_room("game/town.tmx", "P..../#####", "Warp 4 0 dest_map=cave dest_x=1 dest_y=0");
    write_room("game/cave.tmx", cave, TO_TOWN "; Urn 2 0");
    open_editor(folder);
    g_assert_true(pt_editor_shows_game(editor()));
}

static PtMapState get_state(guint map)
{
    return pt_diagnosis_get_state(
        pt_game_get_map(pt_editor_get_game_state(editor())->game, map)->diagnosis);
}

static gboolean game_file_has(const char *words)
{
    g_autofree char *path = scratch_path("game/pathtide-game.json");
    g_autofree char *text = read_file(path);
    return strstr(text, words) != NULL;
}

static void test_clicking_and_saving(void)
{
    open_game("...#c/#####");
    g_assert_cmpint(pt_editor_get_diagnosis(editor())->states[CAVE], ==, PT_MAP_FAILS);
    g_assert_cmpint(pt_editor_get_diagnosis(editor())->states[TOWN], ==, PT_MAP_PASSES);
    click_place(CAVE);
    g_assert_cmpstr(pt_editor_get_title(editor()), ==, "cave");
    g_assert_cmpint(pt_editor_get_finding(editor(), 0)->rule, ==, PT_RULE_UNREACHABLE);
    act("all-maps");
    write_room("game/cave.tmx", "....c/#####", TO_TOWN);
    AWAIT(get_state(CAVE) == PT_MAP_PASSES);
    settle();
    g_assert_cmpint(pt_editor_get_diagnosis(editor())->states[CAVE], ==, PT_MAP_PASSES);
    act("open-example::romania");
    g_assert_null(pt_editor_get_game_state(editor())->game);
    close_editor();
}

static void test_route(void)
{
    open_game("....c/#####");
    choose_from_menu(pt_world_get_position(document()->world, TOWN), "Route From");
    choose_from_menu(pt_world_get_position(document()->world, CAVE), "Route To");
    g_assert_cmpuint(pt_editor_get_diagnosis(editor())->route->len, ==, 2);
    act("open-leg::0");
    g_assert_true(costs("4"));
    close_editor();
}

static void test_accepting(void)
{
    open_game("...#c/#####");
    act("open-map::cave.tmx accept-finding::0");
    g_assert_true(game_file_has("unreachable"));
    g_assert_cmpint(get_state(CAVE), ==, PT_MAP_PASSES);
    g_assert_cmpuint(pt_diagnosis_count(pt_editor_get_diagnosis(editor()), PT_SEVERITY_ERROR), ==,
                     0);
    act("all-maps");
    write_room("game/cave.tmx", "...#c#E/#######", TO_TOWN);
    act("check-again");
    g_assert_cmpint(get_state(CAVE), ==, PT_MAP_FAILS);
    act("accept-all");
    answer("accept");
    g_assert_cmpint(get_state(CAVE), ==, PT_MAP_PASSES);
    close_editor();
}

static void test_sharing_settings(void)
{
    open_game("....c/#####");
    act("open-map::cave.tmx");
    pt_editor_reread_source(editor(), "Things/Urn", "wall");
    settle();
    act("share-roles");
    g_assert_true(game_file_has("\"Things/Urn\": \"wall\""));
    g_assert_cmpint(get_state(CAVE), ==, PT_MAP_FAILS);

    pt_editor_reread_source(editor(), NULL, NULL);
    settle();
    pt_editor_set_character_number(editor(), &pt_character_settings[0], 160);
    settle();
    g_assert_cmpfloat(pt_editor_get_design(editor())->body.speed, ==, 10);
    act("share-character");
    g_assert_true(game_file_has("\"run_speed\": 160"));
    close_editor();
}

static void test_new_ground_is_no_edit(void)
{
    g_autofree char *path = scratch_path("ledge.tmx");
    write_part("pathtide-game.json", "{'view': 'side'}");
    write_room("ledge.tmx", "....../....../....../P....E/######", "Slime 3 0; Slab 3 1");
    open_editor(path);
    pt_editor_reread_source(editor(), "Things/Slab", "wall");
    settle();
    g_assert_null(pt_document_sum_up_edits(document()));
    close_editor();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/clicking-and-saving", test_clicking_and_saving);
    g_test_add_func("/game/route", test_route);
    g_test_add_func("/game/accepting", test_accepting);
    g_test_add_func("/game/sharing-settings", test_sharing_settings);
    g_test_add_func("/game/new-ground-is-no-edit", test_new_ground_is_no_edit);
    return g_test_run();
}
