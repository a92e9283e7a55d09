/* What is written destroys nothing, leaks nothing, and keeps the user's text. */
#include "tests/support/cli.h"
#include "tests/support/pictures.h"

#define CLI "\"$PATHTIDE_CLI\" "
#define ROW "'start': [0, 0], 'goal': [2, 0], 'world': {'kind': 'grid', 'rows': ['...']}"

static void write_tiled_map(void)
{
    write_document("row.pathtide", ROW);
    assert_prints("render row.pathtide -o tiles.png --size 16x8", 0, "Wrote");
    g_free(write_scratch("set.tsx",
                         "<tileset tilewidth='8' tileheight='8' tilecount='2' columns='2'>"
                         "<image source='tiles.png' width='16' height='8'/></tileset>"));
    g_free(write_scratch(
        "level.tmx",
        "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='set.tsx'/><layer name='Walls' width='3' height='2'>"
        "<data encoding='csv'>0,0,0,1,1,1</data></layer><objectgroup name='Things'>"
        "<object class='Player' x='4' y='4'/><object class='Exit' x='20' "
        "y='4'/></objectgroup></map>"));
    assert_prints("convert level.tmx level.pathtide", 0, "level.pathtide");
}

static void test_nothing_is_overwritten(void)
{
    write_tiled_map();
    g_free(run_shell(0,
                     "echo notes > notes.txt; cp tiles.png notes.pdf; cp level.tmx notes.pathtide; "
                     "ln -s tiles.png link.png; cksum * > .sums"));
    static const char *const lines[] = {"render level.tmx -o tiles.png",
                                        "render level.pathtide -o link.png --artwork 0",
                                        "check level.pathtide --picture tiles.png",
                                        "check --junit set.tsx level.tmx",
                                        "check --junit level.tmx row.pathtide",
                                        "search level.pathtide --trace level.tmx",
                                        "search row.pathtide --trace notes.txt",
                                        "search row.pathtide --trace row.pathtide",
                                        "agents level.tmx --count 1 --plan notes.txt",
                                        "bake level.tmx --as platformer -o set.tsx",
                                        "worksheet row.pathtide -o notes.pdf",
                                        "render row.pathtide -o notes.pdf",
                                        "convert row.pathtide row.pathtide",
                                        "convert row.pathtide notes.pathtide",
                                        "generate maze -o notes.pathtide"};
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        g_free(run_shell(2, CLI "%s", lines[i]));
    g_free(run_shell(0, "cksum * | cmp - .sums"));

    static const char *const repeated[] = {"render level.tmx -o a.png",
                                           "render level.tmx -o a.svg",
                                           "render level.tmx -o a.pdf",
                                           "check level.tmx --junit a.xml",
                                           "search level.tmx --trace a.jsonl",
                                           "search level.tmx --trace a.trace.json",
                                           "agents level.tmx --count 1 --plan a.txt",
                                           "bake level.tmx --as platformer -o a.json",
                                           "worksheet level.tmx -o a.md",
                                           "convert level.tmx a.map"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(repeated); i++)
        g_free(run_shell(0, CLI "%s", repeated[i / 2]));
}

static void test_a_picture_from_outside_needs_trust(void)
{
    write_document("row.pathtide", ROW);
    g_free(run_shell(
        0, "mkdir -p home sent && " CLI "render row.pathtide -o home/secret.png --size 77x33"
           " && cp home/secret.png sent/own.png && ln -s ../home/secret.png sent/link.png"));
    g_autofree char *absolute = scratch_path("home/secret.png");
    const char *const paths[] = {"own.png", absolute, "../home/secret.png", "link.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *members =
            g_strdup_printf("'start': 'a', 'goal': 'a', 'world': {'kind': 'graph', 'nodes': "
                            "[{'id': 'a', 'x': 0, 'y': 0}], "
                            "'edges': [], 'picture': {'path': '%s', 'x': 0, 'y': 0, 'width': 0.01, "
                            "'height': 0.01}}",
                            paths[i]);
        write_document("sent/map.pathtide", members);
        assert_shell(0, CLI "render sent/map.pathtide -o out.pdf", i == 0 ? "Wrote" : "--trust");
        g_free(run_shell(i == 0 ? 0 : 1, "pdfimages -list out.pdf | grep ' 77 '"));
        assert_shell(0,
                     CLI "render sent/map.pathtide -o out.pdf --trust && pdfimages -list out.pdf",
                     " 77 ");
    }
}

static void test_a_killed_write_is_cleared_up(void)
{
    write_document("row.pathtide", ROW);
    g_free(run_shell(0, "mkdir -p clips/.pathtide-backup; " CLI
                        "render row.pathtide -o clips/a.gif --duration 3000 & "
                        "until ls -A clips | grep partial; do sleep 0.02; done; " CLI
                        "convert row.pathtide clips/a.pathtide && ls -A clips | grep partial && "
                        "kill -9 $! && { wait; true; }"));
    g_autofree char *left =
        run_shell(0, CLI "convert row.pathtide clips/a.pathtide > /dev/null; ls -A clips");
    g_assert_cmpstr(left, ==, ".pathtide-backup\na.pathtide\n");
}

static void test_only_a_clips_own_frames_are_removed(void)
{
    write_document("row.pathtide", ROW);
    assert_shell(
        0,
        CLI "render row.pathtide -o f%d.png --size 64x36 --fps 5 --duration 1 && " CLI
            "render row.pathtide -o f6.png --size 64x36 && " CLI
            "render row.pathtide -o f%d.png --size 64x36 --fps 2 --duration 1 && echo [ f*.png ]",
        "[ f1.png f2.png f6.png ]");
}

static void test_text_stays_text(void)
{
    write_document("ids.pathtide", "'start': '%a', 'goal': '%1', 'world': {'kind': 'graph', "
                                   "'nodes': [{'id': '%a'}, {'id': '%1'}], "
                                   "'edges': [{'from': '%a', 'to': '%1'}]}, 'storyboard': {'cues': "
                                   "[{'caption': 'g<best and h>0, <i>so</i>'}]}");
    assert_prints("convert ids.pathtide ids.dot", 0, "ids.dot");
    assert_json("search ids.dot --json", 0, "'path': ['%a', '%1']");
    assert_shell(
        0, CLI "render ids.pathtide -o ids.srt && ffmpeg -v error -i ids.srt -c:s text -f srt -",
        "g<best and h>0, <i>so</i>");
}

static void test_idle_flags_say_so(void)
{
    static const char *const cases[][2] = {
        {"render row.pathtide -o a.png --algorithms bfs,astar --show pseudocode",
         "--show pseudocode makes no difference in the compare view"},
        {"render row.pathtide -o a.png --size 60x40 --show legend", "in a frame this small"},
        {"render row.pathtide -o a.png --fps 10", "--fps makes no"},
        {"render row.pathtide -o a.png --links all", "--links makes no"},
        {"render row.pathtide -o a.png --patience 3", "--patience makes no"},
        {"render row.pathtide -o a.png --algorithm bfs --weight 2", "--weight makes no"},
        {"compare row.pathtide --algorithms bfs,dfs --ties name", "--ties makes no"},
        {"agents row.pathtide --count 1 --policy wait --period 2", "--period makes no"},
        {"worksheet row.pathtide --markdown --paper letter", "--paper makes no"},
    };
    write_document("row.pathtide", ROW);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Output) output = run_cli(cases[i][0], 0);
        assert_contains(output.err, cases[i][1]);
    }
    g_auto(Output) quiet =
        run_cli("render row.pathtide -o a.png --show title,pseudocode --weight 2 --title T", 0);
    g_assert_null(strstr(quiet.err, "warning"));
    assert_prints("render row.pathtide -o s-%04d.pdf", 2, "PNG");
}

static void test_a_job_too_large_is_refused(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("the sanitizer cannot start under a cap on address space");
#else
    g_free(run_shell(0, "{ printf 'type octile\\nheight 4096\\nwidth 4096\\nmap\\n'; "
                        "yes $(printf %%04096d 0 | tr 0 .) | head -n 4096; } > large.map"));
    assert_shell(1, "ulimit -v 900000; " CLI "agents large.map --count 100", "memory");
    assert_shell(1, "ulimit -v 700000; " CLI "compare large.map --from 0,0 --to 4095,4095",
                 "memory");
#endif
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outputs/nothing-is-overwritten", test_nothing_is_overwritten);
    g_test_add_func("/outputs/a-picture-from-outside-needs-trust",
                    test_a_picture_from_outside_needs_trust);
    g_test_add_func("/outputs/a-killed-write-is-cleared-up", test_a_killed_write_is_cleared_up);
    g_test_add_func("/outputs/only-a-clips-own-frames-are-removed",
                    test_only_a_clips_own_frames_are_removed);
    g_test_add_func("/outputs/text-stays-text", test_text_stays_text);
    g_test_add_func("/outputs/idle-flags-say-so", test_idle_flags_say_so);
    g_test_add_func("/outputs/a-job-too-large-is-refused", test_a_job_too_large_is_refused);
    return g_test_run();
}
