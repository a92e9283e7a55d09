/* What `render` writes, read back by ffmpeg, librsvg and poppler. */
#include "tests/support/cli.h"
#include "tests/support/pictures.h"

#define CAPTION "<i>a</i> & \"b\" 'é' 世界"
#define RENDER "\"$PATHTIDE_CLI\" render "

static void copy_example(const char *example, const char *name)
{
    g_autofree char *file = g_strconcat(example, ".pathtide", NULL);
    g_autoptr(PtDocument) document = open_example(file);
    g_autofree char *json = write_json(document);
    g_free(write_scratch(name, json));
}

static void write_story(const char *middle_row)
{
    g_autofree char *json = g_strdup_printf(
        "{\"format\": \"pathtide\", \"version\": 1, \"start\": [0, 1], \"goal\": [7, 1], "
        "\"world\": "
        "{\"kind\": \"grid\", \"rows\": [\"...#....\", \"%s\", \"........\"]}, \"storyboard\": "
        "{\"clip\": {\"size\": \"400x240\", \"rate\": 8, \"hold\": 0.3, \"fps\": 10}, \"cues\": ["
        "{\"caption\": \"<i>a</i> & \\\"b\\\" 'é' 世界\"}, {\"at\": 4, \"arrow\": [3, 1]}, "
        "{\"caption\": \"two\\n\\n--> lines\"}, {\"pause\": 0.5}, {\"block\": [3, 1]}, "
        "{\"at\": 8, \"finish\": true}]}}",
        middle_row);
    g_free(write_scratch("story.pathtide", json));
}

static void assert_alike(const char *a, const char *b, int tolerance, double most)
{
    g_autoptr(GdkPixbuf) one = load_picture(a);
    g_autoptr(GdkPixbuf) other = load_picture(b);
    const double share = measure_difference(one, other, tolerance);
    if (share > most)
        g_error("%s and %s differ in %g of their pixels", a, b, share);
}

static void assert_unlike(const char *a, const char *b)
{
    g_autoptr(GdkPixbuf) one = load_picture(a);
    g_autoptr(GdkPixbuf) other = load_picture(b);
    g_assert_cmpfloat(measure_difference(one, other, 24), >, 0.001);
}

static void assert_pixel(const char *name, int x, int y, guint32 expected)
{
    g_autoptr(GdkPixbuf) picture = load_picture(name);
    const guint32 pixel = get_pixel(picture, x, y);
    g_assert_cmphex(pixel >> 24 ? pixel : 0, ==, expected);
}

/* Cells are 40 pixels wide here, from (14, 14). */
static void test_a_still_shows_its_step(void)
{
    write_story("........");
    const char *const flags =
        "story.pathtide --show none --size 348x148 --labels none --algorithm bfs";
    g_free(run_shell(0,
                     RENDER "%s -o 0.png --step 0 && " RENDER "%s -o 1.png --step 1 --theme dark",
                     flags, flags));
    assert_pixel("0.png", 3, 3, 0xFFF2F1EC);
    assert_pixel("0.png", 154, 34, 0xFF393F4D);
    assert_pixel("0.png", 74, 62, 0xFFFEFDFB);
    assert_pixel("1.png", 74, 62, 0xFFF2B43F);
    assert_pixel("1.png", 114, 62, 0xFF23262F);
    assert_json("render story.pathtide -o big.png --size 4k --step 99", 0,
                "'width': 3840, 'height': 2160, 'frames': 1, 'step': 8, 'format': 'png'");
    assert_shell(0, "ffprobe -v error -show_entries stream=width,height -of csv big.png",
                 "3840,2160");
}

static void test_vectors_match_pixels(void)
{
    static const char *const cases[][2] = {
        {"forest-detour", "--step 40 --show title,legend,counters,frontier,pseudocode"},
        {"hex-valley", "--algorithms bfs,astar --theme dark"},
        {"romania", "--step 3"},
        {"narrow-bridge", "--policy replan,cbs --step 4"},
        {"dungeon", "--view diagnose"},
        {"mine", ""},
        {"rooftops", "--view chase --step 90"},
        {"bfs-against-astar", "--time 18.5"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        copy_example(cases[i][0], "in.pathtide");
        g_free(run_shell(
            0,
            "set -e; for kind in png svg pdf; do " RENDER
            "in.pathtide -o out.$kind --size 1001x603 %s; done; "
            "rsvg-convert out.svg -o svg.png; pdftoppm -r 72 -png -singlefile out.pdf pdf; "
            "test $(grep -c '<image' out.svg) = 0; test $(pdfimages -list out.pdf | wc -l) = 2",
            cases[i][1]));
        /* Only the edges of things may differ. */
        assert_alike("out.png", "svg.png", 64, 0.025);
        assert_alike("out.png", "pdf.png", 64, 0.025);
    }
}

static void test_large_maps_as_svg(void)
{
    for (const char *const *kind = (const char *const[]){"caves --size 256x256 --moves hex",
                                                         "geometric --size 400x300", NULL};
         *kind; kind++) {
        g_free(run_shell(
            0,
            "set -e; $PATHTIDE_CLI generate %s -o large.pathtide; for kind in png svg; do " RENDER
            "large.pathtide -o large.$kind --algorithm dijkstra --size 640x480 --transparent; "
            "done; "
            "rsvg-convert large.svg -o svg.png; test $(wc -c <large.svg) -lt 4000000",
            *kind));
        assert_alike("large.png", "svg.png", 96, 0.15);
    }
}

static void test_clips_hold_their_frames(void)
{
    static const struct {
        const char *name, *stream;
        int tolerance;
    } media[] = {{"-clip.gif", "gif,400,240", 12},
                 {"-clip.mp4", "h264,400,240", 56},
                 {"-clip.webm", "vp9,400,240", 56}};
    write_story("........");
    assert_json("render story.pathtide -o frames/", 0, "'frames': 23, 'duration': 2.3, 'fps': 10");
    assert_shell(0, "ls -A frames | wc -l", "23");
    assert_prints("render story.pathtide -o 0.7.png --time 0.7", 0, "step 4");
    assert_alike("frames/frame-0008.png", "0.7.png", 0, 0);
    assert_unlike("frames/frame-0008.png", "frames/frame-0012.png");
    for (gsize i = 0; i < G_N_ELEMENTS(media); i++) {
        g_autofree char *probed =
            run_shell(0,
                      "set -e; " RENDER "story.pathtide -o %s; cp ./%s first; " RENDER
                      "story.pathtide -o %s; "
                      "cmp first ./%s; ffprobe -v error -count_frames -of csv -show_entries "
                      "stream=codec_name,width,height,nb_read_frames:format=duration first; "
                      "ffmpeg -v error -y -i first -fps_mode passthrough seen%%d.png",
                      media[i].name, media[i].name, media[i].name, media[i].name);
        assert_contains(probed, media[i].stream);
        assert_contains(probed, ",23\n");
        assert_contains(probed, "format,2.300000");
        assert_alike("seen1.png", "frames/frame-0001.png", media[i].tolerance, 0.01);
        assert_alike("seen8.png", "frames/frame-0008.png", media[i].tolerance, 0.01);
        assert_alike("seen23.png", "frames/frame-0023.png", media[i].tolerance, 0.01);
    }
    assert_shell(0, RENDER "story.pathtide -o frames/frame-%04d.png --duration 1", "10 frames");
    assert_shell(0, "echo $(ls frames | wc -l) files", "10 files");
    assert_shell(0, "rm -r frames", "");
}

static void test_every_view_moves(void)
{
    static const char *const cases[][2] = {{"romania", "--algorithms bfs,greedy"},
                                           {"tower-defence", ""},
                                           {"mine", ""},
                                           {"rooftops", "--view chase"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        copy_example(cases[i][0], "in.pathtide");
        g_free(run_shell(0,
                         "set -e; for to in a b; do " RENDER
                         "in.pathtide -o $to%%d.png --show none "
                         "--size 480x270 --duration 2 --hold 0 --fps 2 %s; done; for n in 1 2 3 4; "
                         "do cmp a$n.png b$n.png; done",
                         cases[i][1]));
        assert_unlike("a1.png", "a4.png");
    }
}

static void test_transparency(void)
{
    write_story("........");
    assert_shell(
        0,
        "set -e; for kind in png svg gif webm; do " RENDER "story.pathtide -o clear.$kind "
        "--transparent --show none --captions none --size 348x148; done; "
        "rsvg-convert clear.svg -o svg.png; ffmpeg -v error -y -i clear.gif -update 1 gif.png; "
        "ffmpeg -v error -y -c:v libvpx-vp9 -i clear.webm -update 1 webm.png",
        "");
    for (const char *const *name = (const char *const[]){"clear.png", "svg.png", "gif.png", NULL};
         *name; name++) {
        assert_pixel(*name, 3, 3, 0);
        assert_pixel(*name, 154, 34, 0xFF393F4D);
    }
    g_autoptr(GdkPixbuf) video = load_picture("webm.png");
    g_assert_cmphex(get_pixel(video, 3, 3) >> 24, <, 8);
    g_assert_cmphex(get_pixel(video, 154, 34) >> 24, >, 247);
}

static void test_captions_come_out_as_typed(void)
{
    write_story("........");
    assert_prints("render story.pathtide -o talk.gif --captions srt", 0, "Wrote talk.srt");
    assert_shell(0, "ffmpeg -v error -i talk.srt -c:s text -f srt - | tr -d '\\r'",
                 "1\n00:00:00,000 --> 00:00:00,500\n" CAPTION
                 "\n\n2\n00:00:00,500 --> 00:00:02,300\ntwo\n--> lines\n\n");
    assert_shell(
        0, RENDER "story.pathtide -o talk.vtt; ffmpeg -v error -i talk.vtt -c:s text -f srt -",
        CAPTION);
    assert_shell(0, "cat talk.vtt", "two\n--&gt; lines\n");
    /* A glyph that no font has would not be in the PDF's text. */
    assert_shell(
        0,
        RENDER
        "story.pathtide -o talk.pdf --time 0 --size 720p; pdftotext talk.pdf - | tr -d ' \\n'",
        "<i>a</i>&\"b\"'é'世界");
    assert_shell(0,
                 RENDER
                 "story.pathtide -o talk.svg --time 0 --title '</svg>&' && rsvg-convert talk.svg "
                 "-o svg.png && " RENDER "story.pathtide -o talk.png --time 0 --title '</svg>&'",
                 "");
    assert_alike("talk.png", "svg.png", 64, 0.025);
}

static void test_odd_sizes(void)
{
    write_story("........");
    static const char *const cases[][3] = {{"odd.mp4", "201x133", "202,134"},
                                           {"odd.webm", "201x133", "201,133"},
                                           {"odd.gif", "201x133", "201,133"},
                                           {"dot.gif", "1x1", "1,1"},
                                           {"thin.png", "3x999", "3,999"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *out =
            run_shell(0,
                      RENDER "story.pathtide -o %s --size %s && ffprobe -v error -of csv "
                             "-show_entries stream=width,height %s",
                      cases[i][0], cases[i][1], cases[i][0]);
        assert_contains(out, cases[i][2]);
        g_assert_cmpint(strstr(out, "needs even sides") != NULL, ==, i == 0);
    }
}

static void test_a_moved_wall_is_reported(void)
{
    write_story("........");
    assert_prints("render story.pathtide -o wall.gif --strict", 0, "23 frames");
    write_story("...#....");
    assert_shell(0, RENDER "story.pathtide -o wall.gif",
                 "cue 5 (block) changes nothing: it is blocked already");
    assert_shell(1, RENDER "story.pathtide -o wall.gif --strict --json", "\"used\": false");
}

/* `how` goes before the command, which must fail with `words` and leave the folder as it was. */
static void assert_fails_cleanly(const char *how, const char *name, const char *more,
                                 const char *words)
{
    g_autofree char *out =
        run_shell(0,
                  "mkdir safe && echo old > safe/%s; (%s " RENDER "in.pathtide -o safe/%s %s); "
                  "echo status $? files $(ls -A safe) hold $(cat safe/*); rm -r safe",
                  name, how, strchr(name, '1') ? "f%d.png" : name, more);
    g_autofree char *ending = g_strdup_printf("status 2 files %s hold old\n", name);
    assert_contains(out, words);
    assert_contains(out, ending);
}

static void test_a_full_disk(void)
{
    copy_example("forest-detour", "in.pathtide");
    static const char *const names[] = {"a.png",  "a.svg", "a.pdf", "a.gif",
                                        "f1.png", "a.mp4", "a.webm"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_fails_cleanly("ulimit -f 8;", names[i], "--size 640x360 --fps 3", "File too large");
}

static void test_ffmpeg_fails(void)
{
    static const char *const cases[][2] = {
        {"head -c 100000 > /dev/null; kill -9 $$", "ended by a signal"},
        {"echo Unknown encoder >&2; exit 1", "ffmpeg failed: Unknown encoder"},
        {"cat > /dev/null", "stopped early"},
        {"echo Encoders: V..... mpeg4 libx264rgb", "no H.264 encoder"},
        {"case $* in *-encoders) echo Encoders: V..... libopenh264 H.264;; *) echo $* | grep -o "
         "\"c:v.*\" >&2;; esac",
         "c:v libopenh264"},
    };
    copy_example("forest-detour", "in.pathtide");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(run_shell(0, "mkdir -p bin; echo '#!/bin/sh\n%s' > bin/ffmpeg; chmod +x bin/ffmpeg",
                         cases[i][0]));
        assert_fails_cleanly("PATH=$PWD/bin:$PATH", "a.mp4", "--size 640x360 --fps 1", cases[i][1]);
    }
    assert_shell(0, "rm -r bin", "");
    assert_fails_cleanly("PATH=/nonexistent", "a.webm", "", "apt install ffmpeg");
    assert_shell(0, "PATH=/nonexistent " RENDER "in.pathtide -o a.gif --size 64x64", "Wrote a.gif");
}

static void test_cancelling(void)
{
    copy_example("forest-detour", "in.pathtide");
    static const char *const names[] = {"a.gif", "a.mp4", "f1.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_fails_cleanly("", names[i],
                             "--duration 3600 & until [ $(ls -A safe | wc -l) = 2 ]; do sleep 0.1; "
                             "done; sleep 0.5; kill $!; wait $!",
                             "cancelled");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "-o clip.gif"},
        {"-o a.avi", "must end in"},
        {"-o a.png --size 0x5", "from 1 to 16384"},
        {"-o a.png --size huge", "1080p"},
        {"-o a.gif --fps nan", "--fps"},
        {"-o a.gif --duration 2 --rate 3", "not both"},
        {"-o a.gif --rate 0.01", "give it a duration"},
        {"-o a.gif --time 1", "for a still"},
        {"-o a.png --theme sepia", "light"},
        {"-o a.png --view chase", "only a platformer"},
        {"-o a.png --policy cbs", "no agents"},
        {"-o a.png --view diagnose --algorithms bfs,astar", "for the compare view"},
        {"-o nowhere/a.png", "No such file"},
    };
    copy_example("forest-detour", "in.pathtide");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("render in.pathtide ", cases[i][0], NULL);
        assert_prints(arguments, 2, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/a-still-shows-its-step", test_a_still_shows_its_step);
    g_test_add_func("/render/vectors-match-pixels", test_vectors_match_pixels);
    g_test_add_func("/render/clips-hold-their-frames", test_clips_hold_their_frames);
    g_test_add_func("/render/every-view-moves", test_every_view_moves);
    g_test_add_func("/render/transparency", test_transparency);
    g_test_add_func("/render/captions-come-out-as-typed", test_captions_come_out_as_typed);
    g_test_add_func("/render/odd-sizes", test_odd_sizes);
    g_test_add_func("/render/a-moved-wall-is-reported", test_a_moved_wall_is_reported);
    g_test_add_func("/render/a-full-disk", test_a_full_disk);
    g_test_add_func("/render/ffmpeg-fails", test_ffmpeg_fails);
    g_test_add_func("/render/cancelling", test_cancelling);
    g_test_add_func("/render/refusals", test_refusals);
    g_test_add_func("/render/large-maps-as-svg", test_large_maps_as_svg);
    return g_test_run();
}
