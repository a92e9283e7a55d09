#include "ui/scene/crowd/poses.h"

#include "ui/scene/renderer.h"

#define LEAST_RADIUS 2.5
#define CHEERING_TICKS 3

const PtColour pt_agent_colours[PT_N_AGENT_COLOURS] = {
    0x4A9FF0, 0xF5923E, 0x3CBF8A, 0xC58AE8, 0xF2CC3D,
    0xF07A94, 0x45C8D6, 0xA3C94A, 0xC49A6C, 0x9AA5F5,
};

const PtName pt_agent_colour_names[] = {
    {"blue", N_("Blue")},
    {"orange", N_("Orange")},
    {"green", N_("Green")},
    {"purple", N_("Purple")},
    {"yellow", N_("Yellow")},
    {"pink", N_("Pink")},
    {"teal", N_("Teal")},
    {"lime", N_("Lime")},
    {"brown", N_("Brown")},
    {"lavender", N_("Lavender")},
    {NULL, NULL},
};

PtColour pt_member_get_colour(const PtCrowd *crowd, guint member)
{
    const guint32 own = pt_crowd_member(crowd, member)->colour;
    return own != PT_ANY_COLOUR ? own : pt_agent_colours[member % PT_N_AGENT_COLOURS];
}

double pt_poses_get_radius(const PtWorld *world, const PtCamera *camera)
{
    return MAX(pt_world_get_renderer(world)->get_agent_radius(world, camera), LEAST_RADIUS);
}

PtPoint pt_poses_lift(const PtWorld *world, const PtCamera *camera, PtPoint ground)
{
    const PtRenderer *kind = pt_world_get_renderer(world);
    return (PtPoint){ground.x,
                     ground.y - (kind->get_agent_lift ? kind->get_agent_lift(world, camera) : 0)};
}

static PtPoint find_ground(const PtWorld *world, const PtAgentState *now, const PtAgentState *next,
                           double phase)
{
    const PtRenderer *kind = pt_world_get_renderer(world);
    const PtPoint from = pt_world_get_position(world, now->place);
    if (!next || next->place == now->place || phase == 0)
        return from;
    if (kind->locate_on_edge && now->edge != PT_NO_EDGE)
        return kind->locate_on_edge(world, now->edge, phase);
    const PtPoint to = pt_world_get_position(world, next->place);
    return (PtPoint){from.x + phase * (to.x - from.x), from.y + phase * (to.y - from.y)};
}

/* In radii. Every gesture is at rest on a whole tick. */
static PtPoint make_gesture(const PtPose *pose, guint ticks_in_mood, double phase)
{
    const double swell = sin(G_PI * phase);
    switch (pose->mood) {
    case PT_MOOD_BLOCKED:
        return (PtPoint){0.14 * sin(4 * G_PI * phase) * swell, 0};
    case PT_MOOD_LOST:
        return (PtPoint){0.2 * sin(2 * G_PI * phase), 0.08 * swell};
    case PT_MOOD_FOUND_KEY:
        return (PtPoint){0, -0.6 * swell};
    case PT_MOOD_ARRIVED:
        return (PtPoint){0,
                         ticks_in_mood < CHEERING_TICKS ? -0.5 * swell / (ticks_in_mood + 1) : 0};
    default:
        return (PtPoint){0, pose->stance->doing == PT_DOING_MOVE ? -0.14 * swell : 0};
    }
}

GArray *pt_poses_list(const PtCrowdMoment *moment, const PtWorld *world, const PtCamera *camera)
{
    const PtCrowdRun *run = moment->run;
    const guint32 tick = (guint32)MIN(moment->time, run->length);
    const double phase = tick < run->length ? moment->time - tick : 0;
    const double radius = pt_poses_get_radius(world, camera);
    GArray *poses = pt_array_new(PtPose);
    for (guint i = 0; i < run->agents->len; i++) {
        const PtAgentState *now = pt_crowd_run_look(run, i, tick);
        const PtAgentState *next = phase > 0 ? pt_crowd_run_look(run, i, tick + 1) : now;
        const PtPlace at_turn =
            moment->at_turn ? pt_crowd_run_locate_at_turn(run, moment->agent, tick, i) : 0;
        if ((!now && !next) || at_turn == PT_NO_PLACE)
            continue;
        double share = 1;
        if (!now)
            share = phase;
        else if (!next)
            share = 1 - phase;
        PtPose pose = {i, now ? now : next, .radius = radius * share};
        pose.ground = pt_camera_to_view(camera, moment->at_turn
                                                    ? pt_world_get_position(world, at_turn)
                                                    : find_ground(world, pose.stance, next, phase));
        pose.centre = pt_poses_lift(world, camera, pose.ground);
        if (pose.centre.x < -2 * radius || pose.centre.y < -2 * radius ||
            pose.centre.x > camera->width + 2 * radius ||
            pose.centre.y > camera->height + 2 * radius)
            continue;
        pose.is_deadlocked = pt_crowd_run_is_deadlocked(run, i, tick);
        guint ticks_in_mood = 0;
        pose.mood = pt_crowd_run_get_mood(run, i, now ? tick : tick + 1, &ticks_in_mood);
        const PtPoint gesture =
            make_gesture(&pose, ticks_in_mood, moment->layers & PT_SHOW_GESTURES ? phase : 0);
        pose.centre =
            (PtPoint){pose.centre.x + gesture.x * radius, pose.centre.y + gesture.y * radius};
        g_array_append_val(poses, pose);
    }
    return poses;
}
