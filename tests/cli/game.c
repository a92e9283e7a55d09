/* Checking a folder of maps, and the game file. */
#include "tests/support/cli.h"
#include "tests/support/corpus.h"
#include "tests/support/levels.h"
#include "tests/support/rooms.h"

#define TO_CAVE "Warp 4 0 dest_map=cave dest_x=1 dest_y=0"
#define TO_TOWN "Warp 0 0 dest_map=town dest_x=3 dest_y=0"
#define JUMPER "--as platformer --run-speed 100 --gravity 1000 --physics-rate 0 "

/* `expected` lists the errors and warnings of the folder "game", as in "cave.tmx unreachable". */
static void assert_faults(const char *flags, int status, const char *expected)
{
    g_autofree char *arguments = g_strconcat("check game --json ", flags, NULL);
    g_auto(Output) output = run_cli(arguments, status);
    g_autoptr(GString) found = g_string_new(NULL);
    json_t *findings = json_object_get(output.json, "findings");
    for (gsize i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        if (!g_str_equal(json_string_value(json_object_get(finding, "severity")), "info"))
            g_string_append_printf(found, "%s%s %s", found->len > 0 ? ", " : "",
                                   json_string_value(json_object_get(finding, "file")) +
                                       strlen("game/"),
                                   json_string_value(json_object_get(finding, "rule")));
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void write_game_file(const char *members)
{
    g_autofree char *text =
        g_strdup_printf("{'format': 'pathtide-game', 'version': 1, %s}", members);
    write_part("game/pathtide-game.json", text);
}

static void write_pair(void)
{
    write_room("game/town.tmx", "P..../#####", TO_CAVE);
    write_room("game/cave.tmx", "....c/#####", TO_TOWN);
}

static void test_links(void)
{
    write_pair();
    assert_faults("--as grid --strict", 0, "");
    assert_json("check game --as grid", 0,
                "'links': [{'file': 'game/cave.tmx', 'at': [0, 0], 'to_file': 'game/town.tmx', "
                "'to': [3, 0]}, {'file': 'game/town.tmx', 'at': [4, 0], 'to_file': "
                "'game/cave.tmx', 'to': [1, 0]}]");
    write_room("game/town.tmx", "P..../#####", "Warp 4 0 dest_map=cvae dest_x=1 dest_y=0");
    assert_faults("--as grid", 1, "town.tmx broken-link");
    write_room("game/town.tmx", "P..../#####", "Warp 4 0 dest_map=cave dest_x=1 dest_y=1");
    assert_faults("--as grid", 1, "town.tmx broken-link");
    write_room("game/town.tmx", "P..../#####", "Warp 4 0 dest_map=cave dest_x=90 dest_y=70");
    assert_faults("--as grid", 1, "town.tmx broken-link");
}

static void test_one_cause_is_one_finding(void)
{
    write_pair();
    write_game_file("'view': 'top-down'");
    write_room("game/cave.tmx", "..#cccE/#######", TO_TOWN);
    assert_faults("", 1, "cave.tmx unreachable");
    assert_prints("check game", 1, "Opening (2, 0)");
    write_room("game/cave.tmx", "..#..../#######", TO_TOWN);
    assert_faults("--strict", 0, "");
    write_room("game/cave.tmx", "#.#..../#######", "Warp 5 0 dest_map=town dest_x=3 dest_y=0");
    assert_prints("check game", 1, "2 maps, 2 links: 1 with errors");
}

static void test_orphans(void)
{
    write_pair();
    write_room("game/attic.tmx", "P...c/#####", "");
    write_game_file("'view': 'top-down'");
    assert_faults("", 0, "attic.tmx orphan-map");
    write_game_file("'view': 'top-down', 'start': 'town.tmx'");
    assert_faults("", 1, "attic.tmx orphan-map");
    write_game_file("'view': 'top-down', 'start': 'town.tmx', 'ignore': ['att*']");
    assert_faults("", 0, "");
    write_game_file("'start': 'twon.tmx'");
    assert_prints("check game", 2, "names none of the maps");
}

static void test_keys_carry(void)
{
    write_game_file("'view': 'top-down'");
    write_room("game/town.tmx", "P..../#####", TO_CAVE "; Key 2 0 id=gold");
    write_room("game/cave.tmx", "....c/#####", TO_TOWN "; Door 3 0 key=gold");
    assert_faults("--strict", 0, "");
    write_room("game/town.tmx", "P..../#####", TO_CAVE);
    assert_faults("", 1, "cave.tmx locked-out");
    write_game_file("'view': 'top-down', 'keys': ['gold']");
    assert_faults("", 0, "");

    write_game_file("'view': 'top-down'");
    write_room("game/town.tmx", "P..../#####", TO_CAVE "; Door 2 0 key=gold");
    write_room("game/cave.tmx", "....c/#####", TO_TOWN "; Key 3 0 id=gold");
    assert_faults("", 1, "town.tmx locked-out");
    assert_prints("route game --from town --to cave", 1, "No route");
}

static void test_keys_that_do_not_count(void)
{
    write_game_file("'view': 'top-down'");
    write_room("game/town.tmx", "P..../#####", TO_CAVE);
    write_room("game/cave.tmx", "......E/#######", TO_TOWN "; Door 3 0 key=gold");
    write_room("game/attic.tmx", "P...E/#####", "Key 2 0 id=gold");
    assert_faults("", 1, "attic.tmx orphan-map, cave.tmx locked-out");

    /* The attic is now a dead end, from which no way leads to the cave. */
    write_room("game/town.tmx", "P..../#####",
               TO_CAVE "; Warp 2 0 dest_map=attic dest_x=0 dest_y=0");
    assert_faults("", 1, "cave.tmx locked-out");

    write_room("game/attic.tmx", "P...E/#####", "");
    write_room("game/cave.tmx", ".....PE/#######", TO_TOWN "; Door 3 0 key=gold; Key 4 0 id=gold");
    assert_faults("", 1, "cave.tmx locked-out");
}

static void test_nothing_is_passed_over(void)
{
    write_pair();
    write_game_file("'view': 'top-down'");
    write_room("game/backups/crypt.tmx", "P...E/#####", "");
    static const char *const wrong_names[] = {"crypt", "caves/cave.tmx"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong_names); i++) {
        g_autofree char *warp =
            g_strdup_printf(TO_CAVE "; Warp 2 0 dest_map=%s dest_x=1 dest_y=0", wrong_names[i]);
        write_room("game/town.tmx", "P..../#####", warp);
        assert_faults("", 1, "town.tmx broken-link");
    }
    write_room("game/town.tmx", "P...E/#####", "");
    write_room("game/cave.tmx", "....#E/######", "");
    assert_prints("check game", 1, "There is no start");
    write_room("game/cave.tmx", "P...E/#####", "");
    write_game_file("'view': 'top-down', 'start': 'town.tmx'");
    assert_faults("", 1, "cave.tmx orphan-map");

    write_part("game/torn.json", "{'height': 2, 'layers': [{'data': [0, 1");
    g_auto(Output) torn = run_cli("check game", 2);
    assert_contains(torn.err, "torn.json");
    write_part("game/torn.json", "{}");
    write_part("game/all.world", "{'maps': [");
    assert_prints("check game", 2, "all.world");
}

static void test_accepted_lock_gains_a_door(void)
{
    write_game_file("'view': 'top-down'");
    write_room("game/hall.tmx", "E..P..c/#######", "Door 5 0 key=red");
    assert_faults("--accept", 0, "hall.tmx locked-out");
    assert_faults("--strict", 0, "");
    write_room("game/hall.tmx", "E..P..c/#######", "Door 5 0 key=red; Door 1 0 key=red");
    assert_faults("", 1, "hall.tmx locked-out");
    assert_faults("--accept", 0, "hall.tmx locked-out");
    assert_faults("--strict", 0, "");
}

static void test_world_edges(void)
{
    write_game_file("'view': 'top-down'");
    write_part("game/all.world", "{'maps': [{'fileName': 'west.tmx', 'x': 0, 'y': 0}, "
                                 "{'fileName': 'east.tmx', 'x': 64, 'y': 0}], 'type': 'world'}");
    write_room("game/west.tmx", "####/#P../####", "");
    write_room("game/east.tmx", "####/..c#/####", "");
    assert_faults("--strict", 0, "");
    assert_prints("route game --from west --to east", 0, "east.tmx: Arrives at (0, 1)");
    write_room("game/east.tmx", "####/c#c#/####", "");
    assert_faults("", 1, "east.tmx unreachable");
}

static void test_accepting(void)
{
    write_pair();
    write_game_file("'view': 'top-down'");
    write_room("game/cave.tmx", "..#c.../#######", TO_TOWN);
    assert_faults("--accept", 0, "cave.tmx unreachable");
    assert_faults("--strict", 0, "");
    write_room("game/cave.tmx", "...#c../#######", TO_TOWN);
    assert_faults("--strict", 0, "");
    write_room("game/cave.tmx", "...#c#c/#######", TO_TOWN);
    assert_faults("", 1, "cave.tmx unreachable");

    write_room("game/cave.tmx", "....c../#######", TO_TOWN);
    assert_faults("--accept", 0, "");
    g_autofree char *path = scratch_path("game/pathtide-game.json");
    g_autofree char *text = read_file(path);
    g_assert_null(strstr(text, "unreachable"));
    assert_contains(text, "top-down");
}

static void test_saved_game_file(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-game.json", NULL));
    g_autofree char *path = write_scratch("game/pathtide-game.json", text);
    write_room("game/hall.tmx", "P..../#####", "Door 2 0 key=gold; Rune 4 0 do=go+vault+at+1+0");
    write_room("game/vault.tmx", "...../#####", "Rune 0 0 do=go+hall+at+3+0; Crate 3 0; Urn 4 0");
    write_room("game/test-1.tmx", "P#c/###", "");
    assert_prints("check game --strict", 0, "2 maps, 2 links: nothing wrong");
    assert_faults("--accept", 0, "");
    g_autoptr(json_t) before = json_loads(text, 0, NULL);
    g_autoptr(json_t) after = json_load_file(path, 0, NULL);
    g_assert_true(json_equal(before, after));
}

static void test_bad_game_files(void)
{
    static const char *const cases[][2] = {
        {"'veiw': 'side'", "veiw"},
        {"'roles': {'Urn': 'treasure'}", "treasure"},
        {"'character': {'gravity': 'much'}", "gravity"},
        {"'links': {'pattern': 'go {x}'}", "pattern"},
        {"'accepted': [{'file': 'town.tmx'}]", "rule"},
    };
    write_pair();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_game_file(cases[i][0]);
        assert_prints("check game", 2, cases[i][1]);
        assert_prints("check game/town.tmx --accept", 2, "pathtide-game.json");
    }
}

static void test_init(void)
{
    write_pair();
    assert_json("init game --as grid --map Coin=hazard", 0, "'maps': 2");
    assert_prints("info game/cave.tmx", 0, "hazard");
    assert_prints("init game", 2, "is there already");
}

static void test_reports(void)
{
    write_pair();
    write_room("game/cave.tmx", "..#..../#######", TO_TOWN "; Coin>b 4 0");
    assert_faults("--as grid --report out.html --junit out.xml", 1, "cave.tmx unreachable");
    g_autofree char *html_path = scratch_path("out.html");
    g_autofree char *html = read_file(html_path);
    assert_contains(html, "Coin&gt;b");
    assert_contains(html, "src=\"data:image/");
    g_autofree char *xml_path = scratch_path("out.xml");
    g_autofree char *xml = read_file(xml_path);
    assert_contains(xml, "name=\"unreachable\"><failure");
    assert_prints("check game --report game/cave.tmx", 2, "cave.tmx");
}

static void test_hazards(void)
{
    write_room("game/pit.tmx", "P.^.E/#####", "");
    assert_faults("--as grid", 0, "pit.tmx through-hazard");
    write_room("game/pit.tmx", "...../P.^.E/#####", "");
    assert_faults("--as grid --strict", 0, "");

    write_room("game/pit.tmx", "......./......./......./P..^..E/#######", "");
    assert_faults(JUMPER "--jump-velocity 300", 0, "");
    assert_faults(JUMPER "--jump-velocity 100", 1, "pit.tmx through-hazard");
}

/* The ledge is 48 pixels high. A launch at v peaks at v² / 2g. */
static void test_engine_units(void)
{
    write_room("game/ledge.tmx",
               "......../......../......../.......E/....####/....####/P...####/########", "");
    assert_faults(JUMPER "--jump-velocity 305", 1, "ledge.tmx unreachable");
    assert_prints("check game " JUMPER "--jump-velocity 315", 0, "[tight-jump]");
    g_auto(Output) easy = run_cli("check game " JUMPER "--jump-velocity 340", 0);
    g_assert_null(strstr(easy.out, "tight-jump"));
    assert_faults(JUMPER "--jump-velocity 230 --air-jumps 1", 0, "");
    assert_faults(JUMPER "--jump-velocity 210 --air-jumps 1", 1, "ledge.tmx unreachable");

    for (int first = FALSE; first <= TRUE; first++) {
        for (int velocity = 295; velocity <= 325; velocity += 6) {
            double speed = velocity - (first ? 1000.0 / 60 : 0);
            double peak = 0;
            for (int step = 0; speed > 0; step++) {
                peak += speed / 60;
                speed -= 1000.0 / 60;
            }
            g_autofree char *flags =
                g_strdup_printf("--as platformer --run-speed 100 --gravity 1000 --physics-rate 60 "
                                "--gravity-first %d --jump-velocity %d",
                                first, velocity);
            assert_faults(flags, peak < 48, peak < 48 ? "ledge.tmx unreachable" : "");
        }
    }
}

static void test_moving_platform(void)
{
    const char *rows = "................/................/................/P..............E/"
                       "##............##";
    write_room("game/gap.tmx", rows, "");
    assert_faults(JUMPER "--jump-velocity 200", 1, "gap.tmx unreachable");
    write_room("game/gap.tmx", rows, "MovingPlatform 3 4 line=track");
    g_autofree char *path = scratch_path("game/gap.tmx");
    g_autofree char *text = read_file(path);
    g_autoptr(GString) xml = g_string_new(text);
    g_string_replace(xml, "</objectgroup>",
                     "<object name='track' x='56' y='72'><polyline points='0,0 144,0'/></object>"
                     "</objectgroup>",
                     1);
    write_part("game/gap.tmx", xml->str);
    assert_faults(JUMPER "--jump-velocity 200", 0, "");
}

static void test_back_into_the_game(void)
{
    write_room("maze.tmx", "P#E/.#./.#.", "Warp 0 2 dest_x=2 dest_y=2");
    assert_json("search maze.tmx --as grid --moves 4 --engine-units", 0,
                "'path': [[8, 8], [8, 24], [8, 40], [40, 40], [40, 24], "
                "[40, 8]]");
    assert_json("agents maze.tmx --as grid --count 1", 0, "'arrived': 1");
    assert_json("bake maze.tmx --as grid --engine-units", 0, "'units': 'pixels'");

    write_document("plain.pathtide",
                   "'start': [0, 0], 'goal': [2, 0], 'world': {'kind': 'grid', 'moves': '4', "
                   "'rows': ['.#.', '.~.'], 'legend': {'~': {'cost': 5}}}");
    assert_prints("convert plain.pathtide plain.tmx", 0, "Wrote");
    assert_json("search plain.tmx --as grid --moves 4", 0, "'cost': 8");
    assert_prints("convert plain.pathtide plain.csv", 0, "Wrote");
    g_autofree char *path = scratch_path("plain.csv");
    g_autofree char *text = read_file(path);
    g_assert_cmpstr(g_strchomp(text), ==, "0,1,0\n0,0,0");
    assert_prints("convert plain.pathtide maze.tmx", 2, "maze.tmx");
}

static void test_public_pickups(void)
{
    static const struct {
        const char *game, *flags;
        int n_targets;
    } cases[] = {{"games/brackeys", "--run-speed 130 --jump-velocity 300 --gravity 980", 9},
                 {"games/unity-pacman", "", 244 + 2 /* passages */}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = corpus_is_present() ? corpus_get_path(cases[i].game) : NULL;
        if (!path || !g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_test_skip("PATHTIDE_CORPUS has no such game.");
            return;
        }
        g_autofree char *arguments = g_strdup_printf("check '%s' --json %s", path, cases[i].flags);
        g_auto(Output) output = run_cli(arguments, 0);
        json_t *file = json_array_get(json_object_get(output.json, "files"), 0);
        g_assert_cmpint(json_integer_value(json_object_get(file, "targets")), ==,
                        cases[i].n_targets);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/links", test_links);
    g_test_add_func("/game/one-cause-is-one-finding", test_one_cause_is_one_finding);
    g_test_add_func("/game/orphans", test_orphans);
    g_test_add_func("/game/keys-carry", test_keys_carry);
    g_test_add_func("/game/keys-that-do-not-count", test_keys_that_do_not_count);
    g_test_add_func("/game/nothing-is-passed-over", test_nothing_is_passed_over);
    g_test_add_func("/game/accepted-lock-gains-a-door", test_accepted_lock_gains_a_door);
    g_test_add_func("/game/world-edges", test_world_edges);
    g_test_add_func("/game/accepting", test_accepting);
    g_test_add_func("/game/saved-game-file", test_saved_game_file);
    g_test_add_func("/game/bad-game-files", test_bad_game_files);
    g_test_add_func("/game/init", test_init);
    g_test_add_func("/game/reports", test_reports);
    g_test_add_func("/game/hazards", test_hazards);
    g_test_add_func("/game/engine-units", test_engine_units);
    g_test_add_func("/game/moving-platform", test_moving_platform);
    g_test_add_func("/game/back-into-the-game", test_back_into_the_game);
    g_test_add_func("/game/public-pickups", test_public_pickups);
    return g_test_run();
}
