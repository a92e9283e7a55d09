/* No level passes that cannot be won or was not checked, and all commands agree on the map. */
#include "tests/support/cli.h"
#include "tests/support/pictures.h"

#define OBJECT(kind, x, y) "<object class='" kind "' x='" #x ".5' y='" #y ".5'/>"
#define OPEN "0,0,0,0,0, 0,0,0,0,0, 1,1,1,1,1"
#define SPLIT "0,0,1,0,0, 0,0,1,0,0, 1,1,1,1,1"
#define ROW "'start': [0, 0], 'goal': [2, 0], 'world': {'kind': 'grid', 'rows': ['...']"

static void write_layer(const char *attributes, const char *walls, const char *objects)
{
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='5' height='3' tilewidth='1' tileheight='1'><layer "
        "name='Walls' width='5' height='3' %s><data encoding='csv'>%s</data></layer>"
        "<objectgroup name='Things'>%s</objectgroup></map>",
        attributes, walls, objects);
    g_free(write_scratch("level.tmx", text));
}

static void write_map(const char *walls, const char *objects)
{
    write_layer("", walls, objects);
}

static void assert_unchecked(const char *file, int status, const char *words)
{
    g_autofree char *line = g_strdup_printf("check %s --json --junit report.xml", file);
    g_auto(Output) output = run_cli(line, status);
    assert_contains(output.out, words);
    g_assert_true(json_is_false(
        json_object_get(json_array_get(json_object_get(output.json, "files"), 0), "passed")));
    g_free(run_shell(0, "grep -E '<(failure|error)' report.xml"));
}

static void test_what_is_not_checked_fails(void)
{
    write_map(OPEN, OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1));
    assert_prints("convert level.tmx level.pathtide", 0, "level.pathtide");
    assert_prints("check level.pathtide", 0, "Nothing wrong");
    write_map(OPEN, OBJECT("Exit", 4, 1));
    assert_unchecked("level.pathtide", 1, "The start has left level.tmx");
    assert_unchecked("level.tmx", 2, "there is no start");
    write_map(OPEN, OBJECT("Player", 0, 1) OBJECT("Enemy", 3, 1) OBJECT("Exit sign", 4, 1));
    assert_unchecked("level.tmx", 1, "no route was checked");
    write_map(OPEN, OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1) OBJECT("Exit", 9, 1));
    assert_unchecked("level.tmx", 1, "outside the map");
    write_layer("offsety='1'", OPEN, OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1));
    assert_unchecked("level.tmx", 1, "is drawn offset");
    assert_prints("check level.tmx --blocked Walls", 0, "Nothing wrong");
    assert_unchecked("absent.tmx", 2, "absent.tmx");
    assert_json("check level.tmx --overlay nothing --json", 2, "'files': []");
    assert_json("check --json --nonsense", 2, "'files': []");

    static const char *const strays[] = {ROW "}, 'expect': [{'within': 1}]",
                                         ROW ", 'check': {'size': 2}}", ROW "}, 'agent_size': 2",
                                         ROW "}, 'search': {'within': 1}"};
    for (gsize i = 0; i < G_N_ELEMENTS(strays); i++) {
        write_document("stray.pathtide", strays[i]);
        assert_unchecked("stray.pathtide", 1, "has no effect where it stands");
    }
}

static void test_every_exit_counts(void)
{
    write_map(SPLIT, OBJECT("Player", 0, 1) OBJECT("Exit", 1, 1) OBJECT("Exit", 4, 1));
    assert_prints("check level.tmx", 1, "[unreachable]");
    assert_prints("check level.tmx --as platformer", 0, "Nothing wrong");
    assert_prints("check level.tmx --as graph", 1, "[unreachable]");
    assert_prints("check level.tmx --to 1,1 --or-to 4,1", 0, "level.tmx");
    assert_json("search level.tmx --json", 0, "'found': true");
}

#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define THING(kind, x, y, inside) \
    "<object class='" kind "' x='" #x "' y='" #y "' width='1' height='1'>" inside "</object>"
#define ENDS OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1)
#define GAP "0,0,1,0,0, 0,0,0,0,0, 1,1,1,1,1"

static void test_names_as_designers_give_them(void)
{
    static const struct {
        const char *walls, *objects;
        int status;
    } cases[] = {
        {GAP,
         ENDS THING("Door", 2, 1, PROPERTY("key", "1")) THING("Key", 3, 1, PROPERTY("id", "1")), 1},
        {GAP,
         ENDS THING("Door", 2, 1, PROPERTY("key", "1")) THING("Key", 1, 1, PROPERTY("id", "1")), 0},
        {GAP, ENDS THING("Door", 2, 1, PROPERTY("key", "0")), 0},
        {GAP, ENDS THING("Door", 2, 1, PROPERTY("requires", "gold")), 1},
        {GAP, ENDS THING("Door", 2, 1, PROPERTY("keyframe", "3")), 0},
        {GAP, ENDS THING("Door", 2, 1, PROPERTY("locked", "true")) OBJECT("Gold Key", 1, 1), 0},
        {GAP, ENDS OBJECT("RedDoor", 2, 1) OBJECT("RedKey", 3, 1), 1},
        {GAP, ENDS OBJECT("RedDoor", 2, 1), 0},
        {GAP, ENDS OBJECT("KeyDoor", 2, 1), 1},
        {SPLIT, ENDS OBJECT("Key", 2, 1), 1},
        {SPLIT, OBJECT("Start", 3, 1) ENDS, 1},
        {SPLIT, OBJECT("Player", 0, 1) OBJECT("Exit", 1, 1) OBJECT("Exit_Attic", 4, 1), 1},
        {SPLIT, OBJECT("Player", 0, 1) OBJECT("Exit", 1, 1) OBJECT("ExitLight", 4, 1), 0},
        {OPEN, OBJECT("Player", 0, 1) OBJECT("Exit_Town", 4, 1), 0},
        {OPEN, OBJECT("Player", 0, 1) OBJECT("Exit_Thing", 4, 1), 1},
        {OPEN, OBJECT("Enemy", 0, 1) OBJECT("Exit", 4, 1), 1},
        {OPEN, OBJECT("Spawner", 0, 1) OBJECT("Exit", 4, 1), 0},
        {OPEN, OBJECT("Player", 0, 1) "<object class='Exit' x='4' y='1' width='1' height='3'/>", 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].objects);
        write_map(cases[i].walls, cases[i].objects);
        assert_prints("check level.tmx", cases[i].status, "level.tmx");
    }
}

static void test_a_renamed_layer_is_missed(void)
{
    write_map(OPEN, ENDS OBJECT("Rock", 2, 1) OBJECT("Rock", 2, 0));
    assert_prints("convert level.tmx level.pathtide --map Rock=wall", 0, "level.pathtide");
    write_map(OPEN, ENDS OBJECT("Boulder", 2, 1) OBJECT("Boulder", 2, 0));
    assert_unchecked("level.pathtide", 1, "is no longer in the map");
}

static void test_every_level_of_a_project(void)
{
#define LEVEL(name, cells)                                                                         \
    "{'identifier': '" name                                                                        \
    "', 'pxWid': 3, 'pxHei': 2, 'layerInstances': [{'__identifier': 'Things', "                    \
    "'__type': 'Entities', '__gridSize': 1, 'entityInstances': [{'__identifier': 'Player', 'px': " \
    "[0, 0], "                                                                                     \
    "'width': 1, 'height': 1}, {'__identifier': 'Exit', 'px': [2, 0], 'width': 1, 'height': "      \
    "1}]}, "                                                                                       \
    "{'__identifier': 'Collisions', '__type': 'IntGrid', '__gridSize': 1, '__cWid': 3, '__cHei': " \
    "2, "                                                                                          \
    "'intGridCsv': [" cells ", 1, 1, 1]}]}"
    char project[] = "{'jsonVersion': '1.5.3', 'defs': {'layers': []}, 'levels': [" LEVEL(
        "Easy", "0, 0, 0") ", " LEVEL("Hard", "0, 1, 0") "]}";
    g_free(write_scratch("game.ldtk", g_strdelimit(project, "'", '"')));
    assert_prints("check game.ldtk --picture game.png", 1, "game.ldtk (Hard): 1 error");
    g_free(run_shell(0, "test -f game.png"));
    assert_prints("check game.ldtk --level Easy", 0, "Nothing wrong");
}

static void test_a_lock_is_shut_from_the_side_too(void)
{
#define GATE                                                                                   \
    "<object class='Door' x='2' y='-5' width='1' height='7'><properties><property name='key' " \
    "value='red'/></properties></object>" OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1)
    write_map("1,1,1,1,1, 0,0,0,0,0, 1,1,1,1,1", GATE);
    assert_prints("check level.tmx --as platformer", 1, "error");
    write_map("1,1,1,1,1, 0,0,0,0,0, 1,1,1,1,1", GATE OBJECT("RedKey", 3, 1));
    assert_prints("check level.tmx --as platformer", 1, "[locked-out]");
    assert_json("search level.tmx --as platformer --json", 1, "'found': false");
    write_map("1,1,1,1,1, 0,0,0,0,0, 1,1,1,1,1", GATE OBJECT("RedKey", 1, 1));
    assert_prints("check level.tmx --as platformer", 0, "level.tmx");
}

static void write_yard(const char *more_platforms, const char *start, const char *goal)
{
    g_autofree char *members = g_strdup_printf(
        "'start': [%s], 'goal': [%s], 'world': {'kind': 'platformer', 'width': 30, 'height': 30, "
        "'platforms': [{'x': 0, 'y': 0, 'w': 10, 'h': 1}%s]}",
        start, goal, more_platforms);
    write_document("yard.pathtide", members);
}

/* The body is 1.6 high and jumps 3.5, so from a floor at 1 it touches up to 6.1. */
static void test_a_goal_must_be_touched(void)
{
    static const struct {
        const char *platforms, *start, *goal;
        int status;
    } cases[] = {
        {"", "1, 1", "8, 6", 0},
        {"", "1, 1", "8, 6.2", 1},
        {"", "1, 1", "8, 25", 1},
        {"", "1, 20", "8, 1", 0},
        {"", "20, 20", "8, 1", 1},
        {", {'x': 6, 'y': 1, 'w': 3, 'h': 3}", "1, 1", "7.5, 2.5", 1},
        {", {'x': 6, 'y': 1, 'w': 0.2, 'h': 1}, {'x': 6, 'y': 2, 'w': 1.4, 'h': 0.2}, "
         "{'x': 7.2, 'y': 1, 'w': 0.2, 'h': 1}",
         "1, 1", "6.7, 1.3", 1},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_yard(cases[i].platforms, cases[i].start, cases[i].goal);
        assert_prints("check yard.pathtide", cases[i].status, "yard.pathtide");
        assert_json("search yard.pathtide --json", cases[i].status,
                    cases[i].status ? "'found': false" : "'found': true");
    }
}

static void test_search_and_check_ask_for_one_jump(void)
{
    write_yard(", {'x': 12, 'y': 0, 'w': 4, 'h': 7}", "1, 1", "14, 7");
    g_auto(Output) checked = run_cli("check yard.pathtide --json", 1);
    const double height = json_number_value(json_object_get(
        json_object_get(json_array_get(json_object_get(checked.json, "findings"), 0), "fix"),
        "jump_height"));
    g_assert_cmpfloat_with_epsilon(height, 6.05, 0.051);
    g_autofree char *number = g_strdup_printf(" %g", height);
    assert_prints("search yard.pathtide", 1, number);
}

static void test_every_command_follows_the_source(void)
{
    write_map(OPEN, OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1));
    assert_prints("convert level.tmx level.pathtide", 0, "level.pathtide");
    write_map(SPLIT, OBJECT("Player", 0, 1) OBJECT("Exit", 4, 1));
    assert_json("search level.pathtide --json", 1, "'found': false");
    assert_json("compare level.pathtide --json", 1, "'cheapest': null");
    assert_json("info level.pathtide --json", 0, "'blocked': 7");
    assert_json("convert level.pathtide copy.pathtide --json", 0, "'blocked': 7");
    assert_json("agents level.pathtide --count 2 --to 4,1 --json", 1, "'outcome': 'unreachable'");
}

static void test_verify_obeys_the_document(void)
{
    static const struct {
        const char *settings;
        int status;
    } cases[] = {{"", 0},
                 {", 'neighbours': 'NESW'", 1},
                 {", 'ties': 'larger-g'", 1},
                 {", 'ties': 'lifo'", 0}};
    write_document(
        "square.pathtide",
        "'start': [0, 0], 'goal': [1, 1], 'world': {'kind': 'grid', 'rows': ['..', '..']}");
    assert_prints("search square.pathtide --algorithm dijkstra --ties lifo --trace mine.jsonl", 0,
                  "2");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *members = g_strdup_printf(
            "'start': [0, 0], 'goal': [1, 1], 'world': {'kind': 'grid', 'rows': ['..', '..']}, "
            "'search': {'algorithm': 'dijkstra'%s}",
            cases[i].settings);
        write_document("square.pathtide", members);
        assert_prints("convert square.pathtide saved.pathtide", 0, "saved.pathtide");
        assert_prints("verify saved.pathtide mine.jsonl", cases[i].status, "tep");
        assert_prints("verify saved.pathtide mine.jsonl --any-order", 0, "Every step is right");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdicts/what-is-not-checked-fails", test_what_is_not_checked_fails);
    g_test_add_func("/verdicts/names-as-designers-give-them", test_names_as_designers_give_them);
    g_test_add_func("/verdicts/a-renamed-layer-is-missed", test_a_renamed_layer_is_missed);
    g_test_add_func("/verdicts/every-level-of-a-project", test_every_level_of_a_project);
    g_test_add_func("/verdicts/every-exit-counts", test_every_exit_counts);
    g_test_add_func("/verdicts/a-lock-is-shut-from-the-side-too",
                    test_a_lock_is_shut_from_the_side_too);
    g_test_add_func("/verdicts/a-goal-must-be-touched", test_a_goal_must_be_touched);
    g_test_add_func("/verdicts/search-and-check-ask-for-one-jump",
                    test_search_and_check_ask_for_one_jump);
    g_test_add_func("/verdicts/every-command-follows-the-source",
                    test_every_command_follows_the_source);
    g_test_add_func("/verdicts/verify-obeys-the-document", test_verify_obeys_the_document);
    return g_test_run();
}
