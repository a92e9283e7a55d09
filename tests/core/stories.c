/* Storyboards: the file, their timing, their edits, and recording them. */
#include "core/doc/crowd-edit.h"
#include "core/doc/graph/graph-edit.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/story/cues.h"
#include "core/story/recorder.h"
#include "core/story/timeline.h"
#include "tests/support/worlds.h"

#define CORRIDOR "'world': {'kind': 'grid', 'rows': ['...........', '.#########.', '...........']}"
#define TRACING 1.2

/* Breadth-first search takes 20 steps here. */
static PtDocument *tell(const char *more, const char *cues)
{
    g_autofree char *json = g_strdup_printf(
        "{'format': 'pathtide', 'version': 1, " CORRIDOR ", 'start': [0, 0], 'goal': [10, 0], "
        "'search': {'algorithm': 'bfs'}, %s 'storyboard': {'cues': [%s]}}",
        more, cues);
    return read_json(json);
}

static PtClipTimeline *make_timeline(const PtDocument *document, PtClipTimelineOptions options)
{
    g_autoptr(GError) error = NULL;
    PtClipTimeline *timeline = pt_timeline_new(document, &options, NULL, &error);
    g_assert_no_error(error);
    return timeline;
}

static const PtRun *get_run(const PtClipTimeline *timeline, double seconds)
{
    return pt_timeline_look(timeline, seconds).evaluation->comparison->entries[0].run;
}

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon((a), (b), 1e-6)

static void test_version_1_opens_whole(void)
{
    g_autofree char *saved =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-storyboard.pathtide", NULL));
    g_autoptr(PtDocument) document = try_read_text("story.pathtide", saved, NULL, NULL);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, saved);
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(document, (PtClipTimelineOptions){.rate = 10});
    g_autoptr(GPtrArray) errors = pt_timeline_list_errors(timeline);
    g_assert_cmpuint(errors->len, ==, 0);
    g_assert_cmpuint(timeline->evaluations->len, ==, 2);
    const PtDocument *last = pt_timeline_look(timeline, timeline->duration).evaluation->document;
    g_autofree char *rows = get_rows(last);
    g_assert_cmpstr(rows, ==, ".....~../...#.~../...#...~");
    g_assert_cmpuint(last->goals->len, ==, 2);
    g_assert_cmpfloat(last->options.weight, ==, 2);
}

/* Along the open row A* takes 11 steps, and round the wall at (5, 0) it takes more. */
static void test_captions_follow_the_map(void)
{
    static const char *const panes = "'compare': [{'algorithm': 'bfs'}, {'algorithm': 'astar'}],";
    static const char *const caption = "{'at': 'end 2', 'caption': '{name 2}: {cost 2} in {visited "
                                       "2}, against {visited} {as is}'}";
    const PtClipTimelineOptions options = {PT_VIEW_COMPARE, .rate = 10, .hold = 2};
    g_autoptr(PtDocument) document = tell(panes, caption);
    g_autofree char *saved = write_json(document);
    g_assert_nonnull(strstr(saved, "\"end 2\""));
    g_autoptr(PtClipTimeline) timeline = make_timeline(document, options);
    assert_near(pt_timeline_timing(timeline, 0)->seconds, 1.1);
    g_assert_cmpstr(pt_timeline_get_caption(timeline, 1.2), ==, "A*: 10 in 11, against 20 {as is}");

    g_auto(PtStoryboard) more = pt_storyboard_copy(&document->storyboard);
    const PtCue added = pt_cue_new(PT_CUE_CAPTION, 0);
    guint index = pt_timeline_insert_cue(timeline, &more, added, 1.75);
    g_assert_cmpuint(pt_storyboard_cue(&more, index)->end_of, ==, 2);
    g_array_remove_index(more.cues, index);
    index = pt_timeline_insert_cue(timeline, &more, added, timeline->duration);
    g_assert_cmpuint(more.cues->len, ==, 2);
    g_assert_cmpstr(pt_cue_spell_moment(pt_storyboard_cue(&more, index)).text, ==, "end");

    pt_world_unshare(&document->world);
    pt_world_as_grid(document->world)->cells[5] = PT_TERRAIN_WALL;
    g_autoptr(PtClipTimeline) again = make_timeline(document, options);
    g_assert_cmpstr(pt_timeline_get_caption(again, again->duration), ==,
                    "A*: 14 in 19, against 19 {as is}");
    assert_near(pt_timeline_timing(again, 0)->seconds, 1.9 + TRACING);
}

static void test_a_divided_pause_stays_with_its_pane(void)
{
    const PtClipTimelineOptions options = {PT_VIEW_COMPARE, .rate = 10, .hold = 2};
    g_autoptr(PtDocument) document =
        tell("'compare': [{'algorithm': 'bfs'}, {'algorithm': 'astar'}],",
             "{'at': 'end 2', 'pause': 2}");
    g_autoptr(PtClipTimeline) timeline = make_timeline(document, options);
    const guint index = pt_timeline_insert_cue(timeline, &document->storyboard,
                                               pt_cue_new(PT_CUE_BOOKMARK, 0), 1.4);
    g_autoptr(PtClipTimeline) again = make_timeline(document, options);
    assert_near(pt_timeline_timing(again, index)->seconds, 1.4);
    assert_near(again->duration, timeline->duration);
}

static void test_closing_captions(void)
{
    g_autoptr(PtDocument) document =
        tell("", "{'at': 99, 'caption': 'a'}, {'at': 'end', 'caption': '{cost 3}', 'seconds': 6}");
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(document, (PtClipTimelineOptions){.rate = 10, .hold = 2});
    assert_near(timeline->duration, 2 + TRACING + 6);
    g_autoptr(PtClipTimeline) held =
        make_timeline(document, (PtClipTimelineOptions){.rate = 10, .hold = 1});
    assert_near(held->duration, 2 + TRACING + 1);
    g_assert_nonnull(strstr(pt_timeline_timing(timeline, 0)->error, "the next caption hides it"));
    g_assert_cmpstr(pt_timeline_timing(timeline, 1)->error, ==, "there is no search for {cost 3}");
}

static void test_unreadable_is_kept(void)
{
    static const char *const cases[][2] = {
        {"{'at': -1, 'pause': 1}", "a step from 0"},
        {"{'pause': 1, 'speed': 2}", "need a cue each"},
        {"{'captoin': 'x'}", "one of the keys"},
        {"{'speed': 0}", "must be from"},
        {"{'arrow': [[1, 1], [2, 2]]}", "takes 1 place"},
        {"{'block': [null]}", "null for a place"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = tell("", cases[i][0]);
        g_autofree char *saved = write_json(document);
        g_autofree char *cue = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_auto(PtStoryboard) empty = pt_storyboard_new();
        assert_contains(document->storyboard.error, cases[i][1]);
        assert_contains(saved, cue);
        g_assert_null(pt_command_set_storyboard(document, &empty));
    }
}

static void test_timing(void)
{
    g_autoptr(PtDocument) document =
        tell("", "{'caption': 'one'}, {'at': 4, 'pause': 1.5}, {'caption': 'two', 'seconds': 0.5}, "
                 "{'at': 8, 'speed': 3}, {'at': 'end', 'caption': 'three'}");
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(document, (PtClipTimelineOptions){.rate = 4, .hold = 2});
    g_assert_cmpuint(pt_timeline_look(timeline, 0).evaluation->length, ==, 20);
    assert_near(timeline->duration, 1 + 1.5 + 1 + 1 + TRACING + 2);
    static const double steps[][2] = {{0.5, 2}, {1, 4}, {2.4, 4}, {3, 6}, {4, 14}, {4.6, 20}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        assert_near(pt_timeline_look(timeline, steps[i][0]).step, steps[i][1]);
    g_assert_cmpstr(pt_timeline_get_caption(timeline, 2.49), ==, "one");
    g_assert_cmpstr(pt_timeline_get_caption(timeline, 2.5), ==, "two");
    g_assert_null(pt_timeline_get_caption(timeline, 3.01));
    g_assert_cmpstr(pt_timeline_get_caption(timeline, timeline->duration), ==, "three");
    assert_near(pt_timeline_look(timeline, 4.5).path_hidden[0], 1);
    assert_near(pt_timeline_look(timeline, 4.5 + TRACING / 2).path_hidden[0], 0.5);
    g_assert_cmpfloat(pt_timeline_look(timeline, 4.5 + TRACING / 10).path_hidden[0], >, 0.95);
    assert_near(pt_timeline_look(timeline, 4.5 + TRACING).path_hidden[0], 0);

    /* A duration is met by the pace, and only then by shortening what stands still. */
    g_autoptr(PtClipTimeline) longer =
        make_timeline(document, (PtClipTimelineOptions){.duration = 16.7, .hold = 2});
    assert_near(longer->rate, 1);
    g_autoptr(PtClipTimeline) brief =
        make_timeline(document, (PtClipTimelineOptions){.duration = 1, .hold = 2});
    g_assert_cmpfloat(brief->squeeze, <, 0.2);
    assert_near(pt_timeline_look(brief, 0.99).step, 20);
    assert_near(pt_timeline_look(brief, 0.99).path_hidden[0], 0);
}

static void test_a_door_shuts(void)
{
    g_autoptr(PtDocument) document = tell("", "{'at': 5, 'block': [8, 0]}, {'at': 'end', 'open': "
                                              "[8, 0]}, {'algorithm': 'dstar-lite'}, {'at': 'end', "
                                              "'block': [1, 0]}");
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(document, (PtClipTimelineOptions){.rate = 1});
    g_assert_cmpuint(timeline->evaluations->len, ==, 4);
    assert_near(get_run(timeline, 4.9)->result.cost, 10);
    assert_near(get_run(timeline, 5)->result.cost, 14);
    assert_near(pt_timeline_look(timeline, 5).step, 0);
    assert_near(get_run(timeline, timeline->duration)->result.cost, 14);
    g_assert_nonnull(get_run(timeline, timeline->duration)->problem->inherited);
    g_assert_false(pt_world_is_blocked(document->world, 8));
}

static void test_agents_meet_a_change(void)
{
    g_autoptr(PtDocument) document =
        tell("'agents': [{'start': [0, 0], 'goal': [10, 0]}], 'crowd': {'policy': 'replan'},",
             "{'at': 3, 'block': [8, 0]}, {'at': 6, 'caption': 'Back'}");
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(document, (PtClipTimelineOptions){.rate = 1, .hold = 1});
    g_assert_cmpint(timeline->view, ==, PT_VIEW_AGENTS);
    g_assert_cmpuint(timeline->evaluations->len, ==, 1);
    /* Three moves on, three back, and fourteen the long way round. */
    g_assert_cmpuint(pt_timeline_look(timeline, 0).evaluation->length, ==, 20);
    assert_near(pt_timeline_timing(timeline, 1)->seconds, 6);
}

static void test_dangling_cues(void)
{
    static const struct {
        const char *cues, *error;
        gboolean works;
    } cases[] = {
        {"{'arrow': [40, 0]}", "off the map", FALSE},
        {"{'block': [1, 1]}", "blocked already", FALSE},
        {"{'paint': [0, 0], 'with': 'lava'}", "no terrain", FALSE},
        {"{'algorithm': 'astra'}", "astra", FALSE},
        {"{'cut': [[0, 0], [1, 0]]}", "only a graph", FALSE},
        {"{'policy': 'cbs'}", "nothing in this view", FALSE},
        {"{'highlight': [0, 0], 'pane': 2}", "no pane 2", FALSE},
        {"{'at': 3, 'finish': true}, {'pause': 1}", "after the finish", FALSE},
        {"{'at': 99, 'bookmark': ''}", "no step 99", TRUE},
        {"{'at': 9, 'pause': 1}, {'at': 2, 'pause': 1}", "has gone by", TRUE},
        {"{'caption': 'lost'}, {'caption': 'seen'}", "no time on screen", TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = tell("", cases[i].cues);
        g_autoptr(PtClipTimeline) timeline = make_timeline(document, (PtClipTimelineOptions){0});
        g_autoptr(GPtrArray) errors = pt_timeline_list_errors(timeline);
        g_assert_cmpuint(errors->len, ==, 1);
        assert_contains((const char *)errors->pdata[0], cases[i].error);
        g_assert_cmpint(!strstr(errors->pdata[0], "left out") &&
                            !strstr(errors->pdata[0], "changes nothing"),
                        ==, cases[i].works);
    }
}

/* A cue that takes no time lands where it is put, and moves no other. */
static void test_placing_by_time(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(PtDocument) document = tell(
        "", "{'pause': 1}, {'at': 6, 'pause': 2}, {'at': 12, 'block': [8, 0]}, {'pause': 1}, "
            "{'at': 5, 'jump': 2}, {'at': 9, 'bookmark': 'fixed'}, {'at': 11, 'finish': true}");
    const PtClipTimelineOptions options = {.rate = 20};
    for (int round = 0; round < 60; round++) {
        g_autoptr(PtClipTimeline) before = make_timeline(document, options);
        const double seconds = g_rand_double_range(random, 0, before->duration);
        guint moved = 0;
        while (moved < before->timings->len &&
               pt_storyboard_cue(&before->storyboard, moved)->kind != PT_CUE_SPEED)
            moved++;
        PtCue cue = pt_cue_new(PT_CUE_SPEED, 0);
        cue.number = 1;
        const guint index =
            round % 2 ? pt_timeline_move_cue(before, &document->storyboard, moved, seconds)
                      : pt_timeline_insert_cue(before, &document->storyboard, cue, seconds);
        g_autoptr(PtClipTimeline) after = make_timeline(document, options);
        g_autoptr(GPtrArray) errors = pt_timeline_list_errors(after);
        g_assert_cmpuint(errors->len, ==, 0);
        g_assert_cmpint(pt_storyboard_cue(&after->storyboard, index)->kind, ==, PT_CUE_SPEED);
        g_assert_cmpfloat_with_epsilon(pt_timeline_timing(after, index)->seconds, seconds, 0.06);
        assert_near(after->duration, before->duration);
        assert_near(pt_timeline_find_bookmark(after, 0, 1),
                    pt_timeline_find_bookmark(before, 0, 1));
    }
}

static void apply_differences(PtDocument *before, const PtDocument *after)
{
    g_autoptr(GArray) cues = g_array_new(FALSE, FALSE, sizeof(PtCue));
    g_assert_true(pt_cues_add_differences(cues, before, after, PT_VIEW_SEARCH));
    for (guint i = 0; i < cues->len; i++) {
        g_autoptr(GError) error = NULL;
        pt_cue_apply(&g_array_index(cues, PtCue, i), before, PT_VIEW_SEARCH, 0, NULL, &error);
        g_assert_no_error(error);
    }
}

static void test_differences_of_grids(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 200; round++) {
        g_autoptr(PtDocument) before = make_random_grid(random, 8, WITH_TERRAIN | WITH_KEYS);
        g_autoptr(PtDocument) after = pt_document_copy(before);
        const int n_places = (int)pt_world_count_places(after->world);
        pt_world_unshare(&after->world);
        PtGrid *grid = pt_world_as_grid(after->world);
        for (int i = 0; i < 6; i++)
            grid->cells[g_rand_int_range(random, 0, n_places)] =
                (guint8)g_rand_int_range(random, 0, (int)grid->legend.length);
        after->start = g_rand_int_range(random, 0, n_places);
        pt_document_set_goal(after, g_rand_int_range(random, 0, n_places));
        apply_settings(before, "algorithm=astar weight=3 tree_search=true");
        apply_settings(after, round % 2 ? "algorithm=astar ties=lifo" : "algorithm=astar weight=2");
        apply_differences(before, after);
        g_autofree char *made = write_json(before);
        g_autofree char *wanted = write_json(after);
        g_assert_cmpstr(made, ==, wanted);
    }
}

static void test_differences_of_other_worlds(void)
{
    g_autoptr(PtDocument) before = read_graph("S A 1\nA G 1\nS B 2\nB G 2\n", "S", "G");
    g_autoptr(PtDocument) after = pt_draft_new(before);
    g_autoptr(PtDocument) start = pt_document_copy(after);
    PtGraph *graph = pt_graph_edit(&after->world);
    g_array_remove_index(graph->edges, 1);
    pt_graph_edge(graph, 1)->cost = 7;
    pt_graph_add_edge(graph, pt_graph_find_node(graph, "A"), pt_graph_find_node(graph, "B"))->cost =
        3;
    apply_differences(start, after);
    g_autoptr(PtRun) run = run_document(start);
    assert_near(run->result.cost, 6);

    g_autoptr(PtDocument) platformer = open_example("rooftops.pathtide");
    g_autoptr(PtDocument) rebuilt = pt_document_copy(platformer);
    g_autoptr(PtDesign) design = pt_design_copy(pt_world_as_platformer(platformer->world)->design);
    g_array_remove_index(design->platforms, 2);
    pt_design_add_platform(design, (PtPlatform){{8, 6, 3, 0.5}, NULL, PT_PLATFORM_ONE_WAY}, NULL);
    g_autoptr(PtWorld) baked = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
    pt_document_replace_world(rebuilt, baked);
    apply_differences(platformer, rebuilt);
    g_assert_true(pt_design_equal(pt_world_as_platformer(platformer->world)->design, design));
}

/* What is played back shows, at each moment, the step and the map that the user saw then. */
static void test_recording(void)
{
    enum {
        TICKS = 200
    };
    const double tick = 0.1;
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(PtDocument) document = open_example("forest-detour.pathtide");
    apply_settings(document, "algorithm=dijkstra");
    PtSample now = {0, document, 0, 200, FALSE, 10};
    g_autoptr(PtRecorder) recorder = pt_recorder_new(PT_VIEW_SEARCH, &now);
    double steps[TICKS];
    guint32 walls[TICKS];
    for (int i = 0; i < TICKS; i++) {
        steps[i] = now.step;
        walls[i] = pt_grid_count_blocked(pt_world_as_grid(document->world));
        now.clock += tick;
        now.step += now.playing ? now.rate * tick : 0;
        g_assert_true(pt_recorder_sample(recorder, &now));
        const int action = now.step > 150 ? 0 : g_rand_int_range(random, 0, 16);
        now.playing = action == 1 || (now.playing && action != 0 && action != 2);
        now.rate = action == 3 ? 10 * g_rand_int_range(random, 1, 4) : now.rate;
        if (action == 0) {
            pt_recorder_sample(recorder, &now);
            now.step = g_rand_int_range(random, 0, 100);
        } else if (action == 4) {
            pt_crowd_set_blocked(&document->world, document->world, g_rand_int_range(random, 0, 22),
                                 TRUE);
        }
        pt_recorder_sample(recorder, &now);
    }
    const PtRecording recording = pt_recorder_finish(recorder);
    g_autoptr(PtDocument) recorded = recording.document;
    g_autoptr(PtClipTimeline) timeline =
        make_timeline(recorded, (PtClipTimelineOptions){.rate = recording.rate});
    g_autoptr(GPtrArray) errors = pt_timeline_list_errors(timeline);
    g_assert_true(recording.complete);
    g_assert_cmpuint(errors->len, ==, 0);
    g_assert_cmpuint(timeline->evaluations->len, >, 3);
    g_assert_cmpfloat_with_epsilon(timeline->duration, TICKS * tick, 0.001);
    for (int i = 0; i < TICKS; i++) {
        const PtShot shot = pt_timeline_look(timeline, i * tick + 0.002);
        assert_near(floor(shot.step), steps[i]);
        g_assert_cmpuint(pt_grid_count_blocked(pt_world_as_grid(shot.evaluation->document->world)),
                         ==, walls[i]);
    }
}

static void test_chase_is_played_again(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(PtDocument) document = open_example("rooftops.pathtide");
    g_autoptr(PtChase) played = pt_document_begin_chase(document);
    PtControls controls = 0;
    for (guint32 frame = 0; frame < 400; frame++) {
        controls = frame % 17 == 3 ? (PtControls)g_rand_int_range(random, 0, 32) : controls;
        pt_chase_advance(played, frame, controls);
    }
    pt_storyboard_take_keys(&document->storyboard, played, 400);
    g_autofree char *saved = write_json(document);
    g_autoptr(PtDocument) opened = try_read_text("chase.pathtide", saved, NULL, NULL);
    g_autoptr(PtClipTimeline) timeline = make_timeline(opened, (PtClipTimelineOptions){0});
    const PtChase *again = pt_timeline_look(timeline, 0).evaluation->chase;
    assert_near(timeline->duration, 400.0 / PT_CHASE_RATE);
    for (guint32 frame = 0; frame <= 400; frame++) {
        assert_near(pt_point_distance(pt_chase_look(again, frame)->player.position,
                                      pt_chase_look(played, frame)->player.position),
                    0);
        assert_near(pt_point_distance(pt_chase_get_hunter(again, frame, 0)->position,
                                      pt_chase_get_hunter(played, frame, 0)->position),
                    0);
    }
}

static void test_framing(void)
{
    g_autoptr(PtDocument) document = tell("", "");
    PtCue cue = pt_cue_new(PT_CUE_CAMERA, 0);
    g_assert_true(pt_cue_frame_area(&cue, document->world, (PtRect){1.8, -4, 4.4, 6.1}));
    g_autoptr(GArray) spots = pt_cue_find_spots(&cue, document->world, NULL);
    g_assert_cmpuint(spots->len, ==, 2);
    g_assert_true(pt_rect_equal(pt_spots_get_frame(spots, document->world), (PtRect){2, 0, 4, 2}));
    g_assert_false(pt_cue_frame_area(&cue, document->world, (PtRect){20, 0, 4, 4}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stories/version-1-opens-whole", test_version_1_opens_whole);
    g_test_add_func("/stories/unreadable-is-kept", test_unreadable_is_kept);
    g_test_add_func("/stories/timing", test_timing);
    g_test_add_func("/stories/captions-follow-the-map", test_captions_follow_the_map);
    g_test_add_func("/stories/closing-captions", test_closing_captions);
    g_test_add_func("/stories/a-door-shuts", test_a_door_shuts);
    g_test_add_func("/stories/agents-meet-a-change", test_agents_meet_a_change);
    g_test_add_func("/stories/dangling-cues", test_dangling_cues);
    g_test_add_func("/stories/placing-by-time", test_placing_by_time);
    g_test_add_func("/stories/differences-of-grids", test_differences_of_grids);
    g_test_add_func("/stories/differences-of-other-worlds", test_differences_of_other_worlds);
    g_test_add_func("/stories/recording", test_recording);
    g_test_add_func("/stories/chase-is-played-again", test_chase_is_played_again);
    g_test_add_func("/stories/framing", test_framing);
    g_test_add_func("/stories/a-divided-pause-stays-with-its-pane",
                    test_a_divided_pause_stays_with_its_pane);
    return g_test_run();
}
