/* A platformer's links, with the inputs that fly them. */
#include "core/io/exchange/baked-text.h"
#include "core/io/game-file.h"
#include "core/io/native/native.h"
#include "core/search/search.h"

#define POINTS_A_SECOND 60

/* For a position of a platformer. */
static PtPoint convert(const PtBaked *self, PtPoint position)
{
    return self->engine ? pt_source_to_engine(self->engine, pt_flip(position)) : position;
}

/* The velocity with which the engine, stepping as it does, flies the same arc. */
static double convert_launch(const PtBaked *self, const PtMotion *motion)
{
    if (!self->engine || motion->launch == 0)
        return motion->launch;
    const PtDesign flown = {
        .body = {.gravity = motion->gravity,
                 .jump_height = motion->launch * motion->launch / (2 * motion->gravity)}};
    return pt_design_get_character(&flown, &self->engine->game.character, self->engine->game.cell)
        .jump_velocity;
}

static void append_inputs(GString *out, const PtMotion *motion, double speed)
{
    for (guint i = 0; i <= motion->n_knots; i++) {
        const PtKnot a = pt_motion_get_knot(motion, i);
        const PtKnot b = pt_motion_get_knot(motion, i + 1);
        const double input = motion->air_time > 0 && a.time >= motion->takeoff
                                 ? (b.x - a.x) / (b.time - a.time) / speed
                                 : (b.x > a.x) - (b.x < a.x);
        pt_baked_append_number(out, i == 0 ? ", \"inputs\": [[" : "], [", a.time);
        pt_baked_append_number(out, ", ", CLAMP(input, -1, 1));
    }
    g_string_append(out, "]]");
}

static void append_points(GString *out, const PtBaked *self, const PtMotion *motion)
{
    double time = -1;
    for (gint64 frame = 0; time < motion->duration; frame++) {
        time = (double)frame / POINTS_A_SECOND;
        time = frame > 0 && time > motion->duration - 1e-8 ? motion->duration : time;
        const PtPoint point = convert(self, pt_motion_locate(motion, time));
        pt_baked_append_number(out, frame == 0 ? ", \"points\": [[" : "], [", time);
        pt_baked_append_number(out, ", ", point.x);
        pt_baked_append_number(out, ", ", point.y);
    }
    g_string_append(out, "]]");
}

static void append_link(GString *out, const PtBaked *self, PtEdgeId link)
{
    const PtPlatformer *platformer = pt_world_as_platformer(self->world);
    const PtPlatformLink *own = pt_platformer_link(platformer, link);
    const PtMotion motion = pt_platformer_get_motion(platformer, link);
    const PtPoint takeoff = convert(self, pt_motion_locate(&motion, motion.takeoff));
    pt_baked_append_number(out, "{\"from\": ", own->from);
    pt_baked_append_number(out, ", \"to\": ", own->to);
    g_string_append(g_string_append(out, ", \"kind\": \""), pt_motion_names[motion.kind].name);
    pt_baked_append_number(out, "\", \"cost\": ", motion.duration);
    pt_baked_append_number(out, ", \"duration\": ", motion.duration);
    pt_baked_append_number(out, ", \"takeoff\": [", takeoff.x);
    pt_baked_append_number(out, ", ", takeoff.y);
    pt_baked_append_number(out, "], \"takeoff_time\": ", motion.takeoff);
    pt_baked_append_number(out, ", \"launch_speed\": ", convert_launch(self, &motion));
    for (guint i = 1; i <= motion.n_air_jumps; i++)
        pt_baked_append_number(out, i == 1 ? ", \"air_jumps\": [" : ", ",
                               motion.takeoff + i * motion.arc_time);
    g_string_append(out, motion.n_air_jumps > 0 ? "]" : "");
    append_inputs(out, &motion, platformer->design->body.speed);
    if (motion.kind == PT_MOTION_CLIMB)
        pt_baked_append_number(out, ", \"climb\": ", motion.to.y > motion.from.y ? 1 : -1);
    else if (pt_platformer_is_rung(platformer, own->to))
        g_string_append(out, ", \"grabs\": true");
    if (self->with_points)
        append_points(out, self, &motion);
    g_string_append_c(out, '}');
}

json_t *pt_baked_write_path(const PtBaked *self, const GArray *path)
{
    g_autoptr(GString) text = g_string_new("[");
    for (guint i = 1; i < path->len; i++)
        append_link(g_string_append(text, i > 1 ? "," : ""), &(PtBaked){self->world, self->engine},
                    g_array_index(path, PtWaypoint, i).edge);
    return json_loads(g_string_append_c(text, ']')->str, 0, NULL);
}

gboolean pt_baked_check_points(const PtPlatformer *platformer, GError **error)
{
    double count = 0;
    for (PtEdgeId link = 0; link < platformer->links.all->len; link++)
        count += 2 + POINTS_A_SECOND * pt_platformer_link(platformer, link)->duration;
    return count <= PT_MAX_TRAJECTORY_POINTS ||
           pt_fail(error, PT_ERROR_TOO_BIG,
                   _("the trajectories have more than the limit of %s points"),
                   pt_number_grouped(PT_MAX_TRAJECTORY_POINTS).text);
}

void pt_baked_append_platformer(GString *out, const PtBaked *self, json_t *rest, PtBakedSink write,
                                gpointer data)
{
    const PtPlatformer *platformer = pt_world_as_platformer(self->world);
    for (PtPlace place = 0; place < platformer->surfaces.nodes->len; place++) {
        pt_baked_append_node(out, self, place, place);
        g_string_append(out,
                        pt_platformer_is_rung(platformer, place) ? ", \"ladder\": true}" : "}");
        pt_baked_flush_if_full(out, write, data);
    }
    g_string_append(out, "],\n\"links\": [");
    for (PtEdgeId link = 0; link < platformer->links.all->len; link++) {
        append_link(g_string_append(out, link > 0 ? ",\n" : "\n"), self, link);
        pt_baked_flush_if_full(out, write, data);
    }
    if (!self->engine) {
        json_object_set_new(rest, "character", pt_native_write_physique(platformer->design));
        return;
    }
    const PtEngineCharacter character = pt_design_get_character(
        platformer->design, &self->engine->game.character, self->engine->game.cell);
    pt_game_settings_set_character(rest, &character);
}
