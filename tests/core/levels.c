/* Baking platformers, against a simulator, brute force and arithmetic. */

#include "core/doc/platformer/platformer-edit.h"
#include "core/explain/platformer-words.h"
#include "core/io/exchange/baked.h"
#include "core/io/json-read.h"
#include "core/world/platformer/shortfall.h"
#include "tests/support/explanations.h"
#include "tests/support/replay.h"
#include "tests/support/worlds.h"

static guint32 count_seeds(guint32 usual)
{
    return g_test_thorough() ? 40 * usual : usual;
}

static PtWorld *bake(const PtDesign *design)
{
    g_autoptr(GError) error = NULL;
    PtWorld *world = pt_platformer_bake(design, (PtBakeControl){0}, &error);
    g_assert_no_error(error);
    return world;
}

static PtWorld *bake_random(guint32 seed)
{
    g_test_message("seed %u", seed);
    g_autoptr(PtDesign) design = make_random_design(seed);
    return bake(design);
}

/* With the usual character: 0.8 × 1.6, speed 6, gravity 30, jump height 3.5. Ends with a zero
 * width. */
static PtWorld *bake_platforms(const PtPlatform *platforms, double spacing)
{
    g_autoptr(PtDesign) design = pt_design_new();
    design->spacing = spacing;
    for (; platforms->area.width > 0; platforms++)
        g_assert_true(pt_design_add_platform(design, *platforms, NULL));
    return bake(design);
}

static void collect(const char *text, gpointer out)
{
    g_string_append(out, text);
}

static json_t *export(const PtWorld *world, gboolean with_points)
{
    g_autoptr(GString) text = g_string_new(NULL);
    pt_baked_write(&(PtBaked){world, NULL, with_points}, NULL, collect, text);
    json_t *json = json_loads(text->str, 0, NULL);
    g_assert_nonnull(json);
    return json;
}

static void replay_all(const PtWorld *world, guint counts[PT_N_MOTIONS])
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    g_autoptr(json_t) baked = export(world, FALSE);
    json_t *links = json_object_get(baked, "links");
    for (gsize i = 0; i < json_array_size(links); i++) {
        replay_link(platformer->design, json_object_get(baked, "nodes"), json_array_get(links, i));
        counts[pt_platformer_link(platformer, i)->kind]++;
    }
}

static void test_every_link_replays(void)
{
    guint counts[PT_N_MOTIONS] = {0};
    for (guint32 seed = 0; seed < count_seeds(120); seed++) {
        g_autoptr(PtWorld) world = bake_random(seed);
        replay_all(world, counts);
    }
    for (PtMotionKind kind = 0; kind <= PT_MOTION_CLIMB; kind++)
        g_assert_cmpuint(counts[kind], >, 100);
}

static void test_air_jumps_and_hazards_replay(void)
{
    guint counts[PT_N_MOTIONS] = {0};
    guint n_with_air_jumps = 0;
    for (guint32 seed = 0; seed < count_seeds(40); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDesign) design = make_random_design(seed);
        design->body.air_jumps = seed % 3;
        for (guint32 i = 0; i < seed % 4; i++)
            pt_design_add_platform(
                design,
                (PtPlatform){{(seed + 7 * i) % 20, 1 + 3 * i, 2, 0.5}, NULL, PT_PLATFORM_HAZARD},
                NULL);
        g_autoptr(PtWorld) world = bake(design);
        replay_all(world, counts);
        g_autoptr(json_t) baked = export(world, FALSE);
        json_t *links = json_object_get(baked, "links");
        for (gsize i = 0; i < json_array_size(links); i++)
            n_with_air_jumps += json_object_get(json_array_get(links, i), "air_jumps") != NULL;
    }
    g_assert_cmpuint(n_with_air_jumps, >, 100);
}

static void test_nodes_cover_the_surfaces(void)
{
    for (guint32 seed = 0; seed < count_seeds(200); seed++) {
        g_autoptr(PtWorld) world = bake_random(seed);
        const PtPlatformer *platformer = pt_world_as_platformer(world);
        const PtDesign *design = platformer->design;
        for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
            g_assert_false(replay_is_buried(design, pt_platformer_locate(platformer, place)));
            g_assert_true(pt_platformer_is_rung(platformer, place) ||
                          replay_is_supported(design, pt_platformer_locate(platformer, place)));
        }
        for (guint i = 0; i < 7 * design->platforms->len; i++) {
            const PtPlatform *platform = pt_design_platform(design, i / 7);
            const PtPoint feet = {platform->area.x + platform->area.width * (i % 7) / 6,
                                  platform->area.y + platform->area.height};
            const double half = design->body.width / 2;
            if (platform->kind > PT_PLATFORM_ONE_WAY || feet.x < half ||
                feet.x > platformer->extent.width - half ||
                (replay_is_buried(design, (PtPoint){feet.x - 1e-3, feet.y}) ||
                 replay_is_buried(design, (PtPoint){feet.x + 1e-3, feet.y})))
                continue;
            g_assert_cmpfloat(pt_platformer_look_up(platformer, feet).distance, <=,
                              design->spacing / 2 + 1e-6);
        }
    }
}

/* By node, whether it can be reached. The caller frees it. */
static guint8 *flood(const PtPlatformer *platformer, PtPlace start)
{
    guint8 *reached = g_new0(guint8, platformer->surfaces.nodes->len);
    reached[start] = TRUE;
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (PtEdgeId link = 0; link < platformer->links.all->len; link++) {
            const PtPlatformLink *own = pt_platformer_link(platformer, link);
            grew |= reached[own->from] && !reached[own->to];
            reached[own->to] |= reached[own->from];
        }
    }
    return reached;
}

static void test_no_way_is_left_out(void)
{
    guint n_unreachable = 0;
    for (guint32 seed = 0; seed < count_seeds(40); seed++) {
        g_autoptr(PtWorld) world = bake_random(seed);
        const PtPlatformer *platformer = pt_world_as_platformer(world);
        for (PtPlace from = 0; from < pt_world_count_places(world); from++) {
            g_autofree guint8 *reached = flood(platformer, from);
            for (PtPlace to = 0; to < pt_world_count_places(world); to++) {
                if (reached[to])
                    continue;
                const PtAttempt attempt = pt_platformer_attempt(platformer, from, to);
                g_autofree char *words = pt_explain_attempt(&attempt);
                if (pt_attempt_succeeds(attempt.outcome))
                    g_error("(%g, %g) to (%g, %g): %s", attempt.motion.from.x,
                            attempt.motion.from.y, attempt.motion.to.x, attempt.motion.to.y, words);
                n_unreachable++;
            }
        }
    }
    g_assert_cmpuint(n_unreachable, >, 1000);
}

static gboolean leads(const PtWorld *world, PtPoint from, PtPoint to)
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    guint counts[PT_N_MOTIONS] = {0};
    replay_all(world, counts);
    g_autofree guint8 *reached = flood(platformer, pt_platformer_look_up(platformer, from).node);
    return reached[pt_platformer_look_up(platformer, to).node];
}

static void test_edge_of_reach(void)
{
    for (int i = 0; i < 12; i++) {
        const double off = i % 2 ? 0.01 : -0.01;
        const double spacing = (const double[]){1, 0.3, 7}[i / 2 % 3];
        const PtPlatformKind kind = i / 6 ? PT_PLATFORM_ONE_WAY : PT_PLATFORM_SOLID;
        g_autoptr(PtWorld) ledge = bake_platforms(
            (PtPlatform[]){{{0, 0, 30, 1}}, {{10.3, 4 + off, 3, 0.5}, NULL, kind}, {{0}}}, spacing);
        g_assert_cmpint(leads(ledge, (PtPoint){1, 1}, (PtPoint){12, 4.5}), ==, off < 0);
        g_autoptr(PtWorld) cliff = bake_platforms(
            (PtPlatform[]){{{0, 0, 30, 1}}, {{10.3, 12.5 + off, 3, 0.5}, NULL, kind}, {{0}}},
            spacing);
        g_assert_cmpint(leads(cliff, (PtPoint){12, 13}, (PtPoint){1, 1}), ==, off < 0);
        /* The body takes off and lands by its edges, so it gains its own width. */
        for (int rise = -4; rise <= 2; rise += 2) {
            const double gap =
                6 * (sqrt(2 * 3.5 / 30) + sqrt(2 * (3.5 - rise) / 30)) + 0.8 + 5 * off;
            g_autoptr(PtWorld) gulf = bake_platforms(
                (PtPlatform[]){{{0, 5, 5, 1}}, {{5 + gap, 5 + rise, 5, 1}, NULL, kind}, {{0}}},
                spacing);
            g_assert_cmpint(leads(gulf, (PtPoint){1, 6}, (PtPoint){8 + gap, 6 + rise}), ==,
                            off < 0);
        }
    }
}

static void test_seams(void)
{
    g_autoptr(PtWorld) whole = bake_platforms((PtPlatform[]){{{2, 0, 10, 0.3}}, {{0}}}, 1);
    g_autoptr(PtWorld) pieced = bake_platforms((PtPlatform[]){{{2, 0.1, 3.3, 0.2}},
                                                              {{5.3, 0, 2.2, 0.3}},
                                                              {{7, -1, 5, 1.3}},
                                                              {{7, -1, 5, 1.3}},
                                                              {{8, -0.5, 1, 0.2}},
                                                              {{0}}},
                                               1);
    g_autoptr(json_t) one = export(whole, TRUE);
    g_autoptr(json_t) other = export(pieced, TRUE);
    g_assert_cmpuint(pt_world_count_places(whole), ==, 11);
    g_assert_true(json_equal(one, other));
}

static void test_reasons(void)
{
    static const struct {
        PtPoint from, to;
        const char *words;
    } cases[] = {
        {{5, 1}, {6, 1}, "Walk, 0.167 s."},
        {{5, 1}, {9, 1}, "A row of links"},
        {{1, 1}, {3, 5.2}, "Needs a jump of 4.2, has 3.5."},
        {{9, 1}, {27, 18}, "Needs a jump of 4"},
        {{2, 1}, {13, 3}, "Too far: 11 away, and it reaches"},
        {{14, 1}, {14, 3}, "Jump"},
        {{24, 1}, {23, 4}, "Hits the ceiling here"},
        {{28, 18}, {28, 1}, "A drop of 17, and it may drop 12."},
        {{19, 1}, {21, 1}, "Hits the wall here"},
    };
    g_autoptr(PtWorld) world =
        bake_platforms((PtPlatform[]){{{0, 0, 30, 1}},
                                      {{2, 4.7, 3, 0.5}},
                                      {{13, 2.5, 2, 0.5}, NULL, PT_PLATFORM_ONE_WAY},
                                      {{19.5, 1, 1, 9}},
                                      {{20.5, 3, 9.5, 0.5}},
                                      {{22, 3.5, 2, 0.5}, NULL, PT_PLATFORM_ONE_WAY},
                                      {{27, 17, 2, 1}},
                                      {{0}}},
                       1);
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PtAttempt attempt =
            pt_platformer_attempt(platformer, pt_platformer_look_up(platformer, cases[i].from).node,
                                  pt_platformer_look_up(platformer, cases[i].to).node);
        g_autofree char *words = pt_explain_attempt(&attempt);
        assert_contains(words, cases[i].words);
    }
}

static void test_gap(void)
{
    /* The crate is nearest to the goal, but the second step is the one that is nearly in reach. */
    g_autoptr(PtWorld) world = bake_platforms((PtPlatform[]){{{0, 0, 30, 1}},
                                                             {{25, 1, 3, 3}},
                                                             {{8, 3, 3, 1}},
                                                             {{12, 6.6, 3, 1}},
                                                             {{17, 9, 13, 1}},
                                                             {{0}}},
                                              1);
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    g_autoptr(PtDocument) document = pt_document_new(world);
    pt_document_set_goal(document, pt_platformer_look_up(platformer, (PtPoint){27, 10}).node);
    const PtShortfall gap = pt_platformer_find_shortfall(platformer, 0, document->goals, NULL);
    g_assert_cmpfloat_with_epsilon(gap.jump_height, 3.65, 1e-9);
    const PtAttempt attempt = pt_platformer_attempt(platformer, gap.from, gap.to);
    g_assert_cmpfloat_with_epsilon(attempt.needed, 3.6, 1e-9);
    g_autoptr(PtDesign) design = pt_design_copy(platformer->design);
    design->body.jump_height = attempt.enough_height;
    g_autoptr(PtWorld) mended = bake(design);
    g_assert_true(leads(mended, (PtPoint){1, 1}, (PtPoint){27, 10}));
}

static void test_tangle_is_refused(void)
{
    g_autoptr(PtDesign) design = pt_design_new();
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < 3000; i++)
        pt_design_add_platform(design, (PtPlatform){{3, 0, 1, 9}, NULL, PT_PLATFORM_LADDER}, NULL);
    g_assert_null(pt_platformer_bake(design, (PtBakeControl){0}, &error));
    assert_contains(error->message, "too many platforms overlap");
}

static void test_nearest(void)
{
    guint64 n_read = 0;
    guint64 n_nodes = 0;
    for (guint32 seed = 0; seed < 50; seed++) {
        g_autoptr(PtWorld) world = bake_random(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const PtPlatformer *platformer = pt_world_as_platformer(world);
        for (int i = 0; i < 200; i++) {
            const double beyond = i % 4 ? 0 : 60;
            const PtPoint at = {g_rand_double_range(random, -beyond, 24 + beyond),
                                g_rand_double_range(random, -beyond, 16 + beyond)};
            PtPlace best = 0;
            for (PtPlace place = 1; place < pt_world_count_places(world); place++)
                best = pt_point_distance(at, pt_platformer_locate(platformer, place)) <
                               pt_point_distance(at, pt_platformer_locate(platformer, best))
                           ? place
                           : best;
            g_assert_cmpuint(pt_platformer_look_up(platformer, at).node, ==, best);
            n_read += pt_platformer_look_up(platformer, at).n_nodes;
            n_nodes += pt_world_count_places(world);
        }
    }
    g_assert_cmpuint(n_read, <, n_nodes * 2 / 3);
    g_autoptr(PtWorld) world = bake_platforms((PtPlatform[]){{{0, 0, 30, 1}}, {{0}}}, 1);
    const PtBucket bucket =
        pt_platformer_look_up(pt_world_as_platformer(world), (PtPoint){23, 16}).bucket;
    g_assert_true(bucket.row == 0 && bucket.column == 4);
}

/* Bellman and Ford. */
static double find_cheapest(const PtPlatformer *platformer, PtPlace start, PtPlace goal)
{
    g_autofree double *costs = g_new0(double, platformer->surfaces.nodes->len);
    for (PtPlace place = 0; place < platformer->surfaces.nodes->len; place++)
        costs[place] = place == start ? 0 : INFINITY;
    for (guint i = 0; i < platformer->surfaces.nodes->len * platformer->links.all->len; i++) {
        const PtPlatformLink *link = pt_platformer_link(platformer, i % platformer->links.all->len);
        costs[link->to] = fmin(costs[link->to], costs[link->from] + link->duration);
    }
    return costs[goal];
}

static void test_algorithms(void)
{
    guint n_found = 0;
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(PtWorld) world = bake_random(seed);
        g_autoptr(PtDocument) document = pt_document_new(world);
        document->start = seed * 7 % pt_world_count_places(world);
        pt_document_set_goal(document, (seed * 31 + 11) % pt_world_count_places(world));
        const double cheapest = find_cheapest(pt_world_as_platformer(world), document->start,
                                              g_array_index(document->goals, PtPlace, 0));
        for (const PtAlgorithm *const *algorithm = pt_algorithms; *algorithm; algorithm++) {
            document->options.algorithm = *algorithm;
            document->options.max_steps = 20000;
            if (*algorithm == &pt_algorithm_jps || *algorithm == &pt_algorithm_theta)
                continue;
            g_autoptr(PtRun) run = run_document(document);
            g_autofree char *doubt = pt_problem_doubt(run->problem);
            for (guint32 step = 0; step <= MIN(run->index->n_steps, 12); step++)
                assert_step_is_explained(run, step);
            if (run->result.outcome == PT_OUTCOME_STEP_LIMIT ||
                ((*algorithm)->prunes && run->result.outcome == PT_OUTCOME_PRUNED))
                continue;
            g_assert_cmpint(run->result.outcome == PT_OUTCOME_FOUND, ==, isfinite(cheapest));
            if (!doubt && isfinite(cheapest))
                g_assert_cmpfloat_with_epsilon(run->result.cost, cheapest, 1e-6);
            n_found += isfinite(cheapest) != 0;
        }
    }
    g_assert_cmpuint(n_found, >, 80);
}

static void test_documents(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-platformer.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    g_assert_cmpuint(platformer->design->platforms->len, ==, 5);
    g_assert_cmpfloat(pt_platformer_locate(platformer, document->start).y, ==, 1);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);

    /* The goal rides on its platform, and the start keeps its place in mid-air. */
    g_autoptr(PtDesign) design = pt_design_copy(platformer->design);
    const PtRect raised = {5, 12.5, 4, 0.5};
    pt_design_move_platform(design, 1, raised, pt_design_find_riders(design, 1));
    design->spacing = 0.7;
    g_autoptr(PtWorld) moved = bake(design);
    PtCommand *command = pt_command_set_platformer(document, moved);
    command->swap(command, document);
    g_autofree char *edited = write_json(document);
    assert_contains(edited, "\"start\": [2.3, 1.5],\n  \"goal\": [7, 13]");
    assert_contains(edited, "{\"start\": [6, 13], \"patrols\": true}");
    pt_command_free(command);
}

static void test_unknown_keys_outlast_baking(void)
{
    g_autoptr(PtDocument) document =
        try_read_json("{'format': 'pathtide', 'version': 1, 'world': {'kind': 'platformer', "
                      "'tiles': 1, 'character': {'hat': 2},"
                      " 'platforms': [{'x': 0, 'y': 0, 'w': 3, 'h': 1, 'ice': 3}], 'enemies': "
                      "[{'start': [1, 1], 'name': 4}]}}",
                      NULL, NULL);
    g_autoptr(PtWorld) again = bake(pt_world_as_platformer(document->world)->design);
    pt_document_replace_world(document, again);
    g_autofree char *text = write_json(document);
    g_assert_true(strstr(text, "\"tiles\": 1") && strstr(text, "\"hat\": 2") &&
                  strstr(text, "\"ice\": 3") && strstr(text, "\"name\": 4"));
}

static void test_bad_input(void)
{
    static const char *const cases[][2] = {
        {"'platforms': [{'x': 0, 'y': 0, 'w': 3, 'h': 1},\n{'x': 5, 'y': 2, 'w': 0, 'h': 1}]",
         ":2: platform 2, at (5, 2), has no size: \"w\" is 0"},
        {"'platforms': [{'x': 0, 'y': 0, 'w': 3, 'h': -1}]", "\"h\" is -1"},
        {"'platforms': [{'x': 0, 'y': 0, 'w': 3}]", "\"h\" is missing"},
        {"'platforms': [{'x': 0, 'y': 0, 'w': 1e300, 'h': 1}]", "platform 1 reaches farther"},
        {"'platforms': [{'x': 0, 'y': 0, 'w': 3, 'h': 1, 'slope': 'left'}]", "choose from up"},
        {"'character': {'gravity': 0}", "\"gravity\" must be positive"},
        {"'character': {'jump_height': -1}", "\"jump_height\" must be 0 or more"},
        {"'spacing': 1e-9, 'platforms': [{'x': 0, 'y': 0, 'w': 30, 'h': 1}]", "\"spacing\" of"},
        {"'bucket': 1e-300", "\"bucket\" of"},
        {"'enemies': [{'start': 3}]", "a position"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdup_printf(
            "{'format': 'pathtide', 'version': 1, 'world': {'kind': 'platformer', %s}}",
            cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(try_read_json(json, NULL, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_side_view(void)
{
    g_autoptr(PtDocument) grid = make_grid("......../###H#.../...H..../...H..--/...H..../########",
                                           "4", "'H': {'name': 'Ladder'}, '-': {'name': 'one-way'}",
                                           (PtCell){0, 4}, (PtCell){0, 0});
    g_autoptr(PtDocument) document = pt_document_to_platformer(grid, NULL, NULL, NULL);
    g_autofree char *text = write_json(document);
    assert_contains(text, "{\"x\": 3, \"y\": 1, \"w\": 1, \"h\": 4, \"ladder\": true}");
    assert_contains(text, "{\"x\": 6, \"y\": 2.75, \"w\": 2, \"h\": 0.25, \"one_way\": true}");
    assert_contains(text, "\"goal\": [0.5, 5]");
    g_assert_true(leads(document->world, (PtPoint){0.5, 1}, (PtPoint){0.5, 5}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/levels/every-link-replays", test_every_link_replays);
    g_test_add_func("/levels/nodes-cover-the-surfaces", test_nodes_cover_the_surfaces);
    g_test_add_func("/levels/no-way-is-left-out", test_no_way_is_left_out);
    g_test_add_func("/levels/edge-of-reach", test_edge_of_reach);
    g_test_add_func("/levels/seams", test_seams);
    g_test_add_func("/levels/reasons", test_reasons);
    g_test_add_func("/levels/gap", test_gap);
    g_test_add_func("/levels/tangle-is-refused", test_tangle_is_refused);
    g_test_add_func("/levels/nearest", test_nearest);
    g_test_add_func("/levels/algorithms", test_algorithms);
    g_test_add_func("/levels/documents", test_documents);
    g_test_add_func("/levels/unknown-keys-outlast-baking", test_unknown_keys_outlast_baking);
    g_test_add_func("/levels/bad-input", test_bad_input);
    g_test_add_func("/levels/side-view", test_side_view);
    g_test_add_func("/levels/air-jumps-and-hazards-replay", test_air_jumps_and_hazards_replay);
    return g_test_run();
}
