/* The player's physics, and the enemies that follow. */

#include "core/agents/chase.h"
#include "core/base/mix.h"
#include "tests/support/replay.h"
#include "tests/support/worlds.h"

static PtBody play(PtBody body, const PtPlatformer *platformer, PtControls controls, int frames,
                   double *highest)
{
    for (int i = 0; i < frames; i++) {
        pt_body_advance(&body, platformer, controls, 1.0 / PT_CHASE_RATE);
        *highest = fmax(*highest, body.position.y);
    }
    return body;
}

static PtBody stand_at(const PtPlatformer *platformer, double x, double y)
{
    return pt_body_new(platformer, pt_platformer_look_up(platformer, (PtPoint){x, y}).node);
}

static void test_player(void)
{
    g_autoptr(PtDocument) document = open_example("mine.pathtide");
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    double full = 0;
    double hop = 0;
    double other = 0;
    PtBody body = play(stand_at(platformer, 2, 1), platformer, PT_KEY_JUMP, 120, &full);
    g_assert_cmpfloat_with_epsilon(full, 1 + 3.5, 1e-3);
    g_assert_cmpfloat(body.position.y, ==, 1);
    play(play(stand_at(platformer, 2, 1), platformer, PT_KEY_JUMP, 3, &hop), platformer, 0, 60,
         &hop);
    g_assert_true(hop > 1.5 && hop < 2.5);

    /* 2.6 along the floor, the square root of 20 up the slope, and the rest along its top. */
    body = play(stand_at(platformer, 2, 1), platformer, PT_KEY_RIGHT, 90, &other);
    g_assert_cmpfloat_with_epsilon(body.position.x, 8.6 + 9 - 2.6 - sqrt(20), 0.01);
    g_assert_cmpfloat(body.position.y, ==, 3);

    body = play(stand_at(platformer, 30.5, 1), platformer, PT_KEY_UP, 60, &other);
    g_assert_cmpfloat_with_epsilon(body.position.y, 1 + 4, 1e-6);
    body = play(body, platformer, PT_KEY_UP, 90, &other);
    g_assert_true(body.position.y == 9 && body.footing == PT_FOOTING_GROUND);

    g_assert_cmpfloat(play(stand_at(platformer, 12, 9), platformer, 0, 60, &other).position.y, ==,
                      9);
    g_assert_cmpfloat(
        play(stand_at(platformer, 12, 9), platformer, PT_KEY_DOWN, 60, &other).position.y, ==, 3);
    g_assert_cmpfloat(
        play(stand_at(platformer, 5, 9), platformer, PT_KEY_DOWN, 60, &other).position.y, ==, 9);
}

static void check_hunter(const PtPlatformer *platformer, const PtHunter *before,
                         const PtHunter *after)
{
    const PtPhysique *body = &platformer->design->body;
    g_assert_false(replay_is_buried(platformer->design, after->position));
    g_assert_cmpfloat(fabs(after->position.x - before->position.x), <=,
                      body->speed / PT_CHASE_RATE + 1e-6);
    if (before->link != PT_NO_EDGE &&
        pt_platformer_link(platformer, before->link)->duration - before->progress >
            1.001 / PT_CHASE_RATE) {
        g_assert_cmpuint(after->link, ==, before->link);
        g_assert_cmpuint(after->n_plans, ==, before->n_plans);
    }
    g_assert_true(after->hunt != PT_HUNT_PATROLS || after->n_made[PT_MOTION_JUMP] +
                                                            after->n_made[PT_MOTION_FALL] +
                                                            after->n_made[PT_MOTION_DROP] ==
                                                        0);
}

static PtControls get_controls(guint32 seed, guint32 frame)
{
    return pt_mix(seed, frame / 17) % 32;
}

static void test_random_play(void)
{
    guint n_catches = 0;
    for (guint32 seed = 0; seed < (g_test_thorough() ? 3000U : 60U); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDesign) design = make_random_design(seed);
        g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
        const PtPlatformer *platformer = pt_world_as_platformer(world);
        g_autoptr(PtChase) chase = pt_chase_new(platformer, 0, seed % pt_world_count_places(world));
        for (guint32 frame = 0; frame < 600; frame++) {
            pt_chase_advance(chase, frame, get_controls(seed, frame));
            const PtBody *player = &pt_chase_look(chase, frame + 1)->player;
            g_assert_false(replay_is_buried(design, player->position));
            g_assert_true(player->footing != PT_FOOTING_GROUND ||
                          replay_is_supported(design, player->position));
            for (guint i = 0; i < pt_chase_count_enemies(chase); i++)
                check_hunter(platformer, pt_chase_get_hunter(chase, frame, i),
                             pt_chase_get_hunter(chase, frame + 1, i));
        }
        const PtHunter first = *pt_chase_get_hunter(chase, 600, 0);
        n_catches += pt_chase_look(chase, 600)->n_catches;

        /* Rewound, and played the same way again. */
        for (guint32 frame = 250; frame < 600; frame++) {
            pt_chase_advance(chase, frame, get_controls(seed, frame));
            g_assert_cmpuint(pt_chase_get_length(chase), ==, frame + 1);
        }
        g_assert_cmpfloat(
            pt_point_distance(pt_chase_get_hunter(chase, 600, 0)->position, first.position), ==, 0);
    }
    g_assert_cmpuint(n_catches, >, 30);
}

static void test_examples_end_in_a_catch(void)
{
    static const char *const names[] = {"rooftops.pathtide", "mine.pathtide"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(PtDocument) document = open_example(names[i]);
        g_autoptr(PtRun) run = run_document(document);
        g_autoptr(PtChase) chase =
            pt_chase_new(pt_world_as_platformer(document->world), document->start, 0);
        g_assert_cmpint(run->result.outcome, ==, PT_OUTCOME_FOUND);
        for (guint32 frame = 0; frame < 20 * PT_CHASE_RATE; frame++)
            pt_chase_advance(chase, frame, 0);
        for (guint k = 0; k < pt_chase_count_enemies(chase); k++)
            g_assert_cmpint(pt_chase_get_hunter(chase, 20 * PT_CHASE_RATE, k)->hunt, >=,
                            PT_HUNT_CAUGHT);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chase/player", test_player);
    g_test_add_func("/chase/random-play", test_random_play);
    g_test_add_func("/chase/examples-end-in-a-catch", test_examples_end_in_a_catch);
    return g_test_run();
}
