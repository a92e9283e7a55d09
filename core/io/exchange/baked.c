#include "core/io/exchange/baked.h"

#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

#define POINTS_A_SECOND 60
#define PIECE_BYTES 65536

/* To nine decimals. There are hundreds of thousands of these, which printf would take far longer
 * over than the baking does. */
static void append_number(GString *out, const char *before, double value)
{
    const double magnitude = fabs(value);
    guint64 whole = (guint64)magnitude;
    guint64 fraction = (guint64)llround((magnitude - (double)whole) * 1e9);
    whole += fraction / 1000000000;
    fraction %= 1000000000;
    g_string_append(out, before);
    if (value < 0 && whole + fraction > 0)
        g_string_append_c(out, '-');
    char text[32];
    char *at = text + sizeof text;
    int decimals = fraction > 0 ? 9 : 0;
    for (; decimals > 0 && fraction % 10 == 0; decimals--)
        fraction /= 10;
    for (int i = 0; i < decimals; i++, fraction /= 10)
        *--at = (char)('0' + fraction % 10);
    if (decimals > 0)
        *--at = '.';
    do
        *--at = (char)('0' + whole % 10);
    while ((whole /= 10) > 0);
    g_string_append_len(out, at, text + sizeof text - at);
}

static void append_inputs(GString *out, const PtMotion *motion, double speed)
{
    for (guint i = 0; i <= motion->n_knots; i++) {
        const PtKnot a = pt_motion_get_knot(motion, i);
        const PtKnot b = pt_motion_get_knot(motion, i + 1);
        const double input = motion->air_time > 0 && a.time >= motion->takeoff
                                 ? (b.x - a.x) / (b.time - a.time) / speed
                                 : (b.x > a.x) - (b.x < a.x);
        append_number(out, i == 0 ? ", \"inputs\": [[" : "], [", a.time);
        append_number(out, ", ", CLAMP(input, -1, 1));
    }
    g_string_append(out, "]]");
}

static void append_points(GString *out, const PtMotion *motion)
{
    double time = -1;
    for (gint64 frame = 0; time < motion->duration; frame++) {
        time = (double)frame / POINTS_A_SECOND;
        time = frame > 0 && time > motion->duration - 1e-8 ? motion->duration : time;
        const PtPoint point = pt_motion_locate(motion, time);
        append_number(out, frame == 0 ? ", \"points\": [[" : "], [", time);
        append_number(out, ", ", point.x);
        append_number(out, ", ", point.y);
    }
    g_string_append(out, "]]");
}

static void append_link(GString *out, const PtPlatformer *platformer, PtEdgeId link,
                        gboolean with_points)
{
    const PtPlatformLink *own = pt_platformer_link(platformer, link);
    const PtMotion motion = pt_platformer_get_motion(platformer, link);
    const PtPoint takeoff = pt_motion_locate(&motion, motion.takeoff);
    append_number(out, "{\"from\": ", own->from);
    append_number(out, ", \"to\": ", own->to);
    g_string_append(g_string_append(out, ", \"kind\": \""), pt_motion_names[motion.kind].name);
    append_number(out, "\", \"cost\": ", motion.duration);
    append_number(out, ", \"duration\": ", motion.duration);
    append_number(out, ", \"takeoff\": [", takeoff.x);
    append_number(out, ", ", takeoff.y);
    append_number(out, "], \"takeoff_time\": ", motion.takeoff);
    append_number(out, ", \"launch_speed\": ", motion.launch);
    append_inputs(out, &motion, platformer->design->body.speed);
    if (motion.kind == PT_MOTION_CLIMB)
        append_number(out, ", \"climb\": ", motion.to.y > motion.from.y ? 1 : -1);
    else if (pt_platformer_is_rung(platformer, own->to))
        g_string_append(out, ", \"grabs\": true");
    if (with_points)
        append_points(out, &motion);
    g_string_append_c(out, '}');
}

json_t *pt_baked_write_path(const PtPlatformer *platformer, const GArray *path)
{
    g_autoptr(GString) text = g_string_new("[");
    for (guint i = 1; i < path->len; i++)
        append_link(g_string_append(text, i > 1 ? "," : ""), platformer,
                    g_array_index(path, PtWaypoint, i).edge, FALSE);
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

static void flush_if_full(GString *out, PtBakedSink write, gpointer data)
{
    if (out->len < PIECE_BYTES)
        return;
    write(out->str, data);
    g_string_truncate(out, 0);
}

void pt_baked_write(const PtPlatformer *platformer, gboolean with_points, json_t *more,
                    PtBakedSink write, gpointer data)
{
    g_autoptr(json_t) rest = more ? more : json_object();
    g_autoptr(GString) out = g_string_new("{\"nodes\": [");
    for (PtPlace place = 0; place < platformer->surfaces.nodes->len; place++) {
        append_number(out, place > 0 ? ",\n{\"id\": " : "\n{\"id\": ", place);
        append_number(out, ", \"x\": ", pt_platformer_locate(platformer, place).x);
        append_number(out, ", \"y\": ", pt_platformer_locate(platformer, place).y);
        g_string_append(out,
                        pt_platformer_is_rung(platformer, place) ? ", \"ladder\": true}" : "}");
        flush_if_full(out, write, data);
    }
    g_string_append(out, "],\n\"links\": [");
    for (PtEdgeId link = 0; link < platformer->links.all->len; link++) {
        append_link(g_string_append(out, link > 0 ? ",\n" : "\n"), platformer, link, with_points);
        flush_if_full(out, write, data);
    }
    json_object_set_new(rest, "character", pt_native_write_physique(platformer->design));
    g_autofree char *members = pt_json_to_line(rest);
    g_string_append_printf(out, "],\n%s\n", members + 1);
    write(out->str, data);
}

static void collect(const char *text, gpointer out)
{
    g_string_append(out, text);
}

gboolean pt_baked_save(const PtDocument *document, const PtPlatformer *platformer,
                       const GArray *path, gboolean with_points, const char *file, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    pt_baked_write(platformer, with_points,
                   path ? json_pack("{s:o}", "path", pt_baked_write_path(platformer, path)) : NULL,
                   collect, text);
    return pt_output_check(file, PT_CONTENT_BAKED, document, error) &&
           pt_output_replace(file, text, error);
}
