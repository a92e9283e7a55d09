#include "core/io/exchange/baked.h"

#include "core/io/game-file.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

#include "core/world/space.h"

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

const PtSource *pt_document_get_engine(const PtDocument *document, GError **error)
{
    return document->source && document->source->game.cell.x > 0 &&
                   !pt_world_has(document->world, PT_WORLD_NETWORK)
               ? document->source
               : pt_fail_null(
                     error, PT_ERROR_UNSUPPORTED,
                     _("only a level of Tiled, LDtk, Godot or Unity has an engine's units"));
}

/* For a position of a platformer. */
static PtPoint convert(const PtBaked *self, PtPoint position)
{
    return self->engine ? pt_source_to_engine(self->engine, pt_flip(position)) : position;
}

static PtPoint locate(const PtBaked *self, PtPlace place)
{
    return self->engine
               ? pt_source_to_engine(self->engine, pt_world_get_position(self->world, place))
               : pt_world_get_coordinates(self->world, place);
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
        append_number(out, i == 0 ? ", \"inputs\": [[" : "], [", a.time);
        append_number(out, ", ", CLAMP(input, -1, 1));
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
        append_number(out, frame == 0 ? ", \"points\": [[" : "], [", time);
        append_number(out, ", ", point.x);
        append_number(out, ", ", point.y);
    }
    g_string_append(out, "]]");
}

static void append_link(GString *out, const PtBaked *self, PtEdgeId link)
{
    const PtPlatformer *platformer = pt_world_as_platformer(self->world);
    const PtPlatformLink *own = pt_platformer_link(platformer, link);
    const PtMotion motion = pt_platformer_get_motion(platformer, link);
    const PtPoint takeoff = convert(self, pt_motion_locate(&motion, motion.takeoff));
    append_number(out, "{\"from\": ", own->from);
    append_number(out, ", \"to\": ", own->to);
    g_string_append(g_string_append(out, ", \"kind\": \""), pt_motion_names[motion.kind].name);
    append_number(out, "\", \"cost\": ", motion.duration);
    append_number(out, ", \"duration\": ", motion.duration);
    append_number(out, ", \"takeoff\": [", takeoff.x);
    append_number(out, ", ", takeoff.y);
    append_number(out, "], \"takeoff_time\": ", motion.takeoff);
    append_number(out, ", \"launch_speed\": ", convert_launch(self, &motion));
    for (guint i = 1; i <= motion.n_air_jumps; i++)
        append_number(out, i == 1 ? ", \"air_jumps\": [" : ", ",
                      motion.takeoff + i * motion.arc_time);
    g_string_append(out, motion.n_air_jumps > 0 ? "]" : "");
    append_inputs(out, &motion, platformer->design->body.speed);
    if (motion.kind == PT_MOTION_CLIMB)
        append_number(out, ", \"climb\": ", motion.to.y > motion.from.y ? 1 : -1);
    else if (pt_platformer_is_rung(platformer, own->to))
        g_string_append(out, ", \"grabs\": true");
    if (self->with_points)
        append_points(out, self, &motion);
    g_string_append_c(out, '}');
}

json_t *pt_baked_write_places(const PtBaked *self, const GArray *path)
{
    json_t *places = json_array();
    PT_EACH (const PtWaypoint, waypoint, path)
        json_array_append_new(places, json_pack("[ff]", locate(self, waypoint->place).x,
                                                locate(self, waypoint->place).y));
    return places;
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

static void flush_if_full(GString *out, PtBakedSink write, gpointer data)
{
    if (out->len < PIECE_BYTES)
        return;
    write(out->str, data);
    g_string_truncate(out, 0);
}

static void append_node(GString *out, const PtBaked *self, PtPlace place, guint id)
{
    append_number(out, id > 0 ? ",\n{\"id\": " : "\n{\"id\": ", id);
    append_number(out, ", \"x\": ", locate(self, place).x);
    append_number(out, ", \"y\": ", locate(self, place).y);
}

static void append_platformer(GString *out, const PtBaked *self, json_t *rest, PtBakedSink write,
                              gpointer data)
{
    const PtPlatformer *platformer = pt_world_as_platformer(self->world);
    for (PtPlace place = 0; place < platformer->surfaces.nodes->len; place++) {
        append_node(out, self, place, place);
        g_string_append(out,
                        pt_platformer_is_rung(platformer, place) ? ", \"ladder\": true}" : "}");
        flush_if_full(out, write, data);
    }
    g_string_append(out, "],\n\"links\": [");
    for (PtEdgeId link = 0; link < platformer->links.all->len; link++) {
        append_link(g_string_append(out, link > 0 ? ",\n" : "\n"), self, link);
        flush_if_full(out, write, data);
    }
    if (!self->engine) {
        json_object_set_new(rest, "character", pt_native_write_physique(platformer->design));
        return;
    }
    const PtEngineCharacter character = pt_design_get_character(
        platformer->design, &self->engine->game.character, self->engine->game.cell);
    pt_game_settings_set_character(rest, &character);
}

static void append_move(GString *out, const PtSpace *space, const PtMove *move, guint from,
                        guint to)
{
    PtAction action = PT_ACTION_WALK;
    append_number(out, "{\"from\": ", from);
    append_number(out, ", \"to\": ", to);
    append_number(
        out, ", \"cost\": ", space->klass->inspect_move(space, move->edge, move->other, &action));
    g_string_append(g_string_append(out, ", \"kind\": \""),
                    pt_action_names[move->lock ? PT_ACTION_UNLOCK : action].name);
    g_string_append(out, "\"}");
}

/* The open cells are numbered from 0. A node's weight is what it costs to enter. */
static void append_cells(GString *out, const PtBaked *self, PtBakedSink write, gpointer data)
{
    g_autoptr(PtSpace) space = pt_space_new(self->world, "", NULL);
    const PtCells cells = pt_world_get_cells(self->world);
    g_autofree guint *ids = g_new0(guint, space->n_places + 1);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    for (PtPlace place = 0, n_nodes = 0; place < space->n_places; place++) {
        if (pt_space_is_shut(space, place))
            continue;
        append_node(out, self, place, ids[place] = n_nodes++);
        append_number(out, ", \"weight\": ", pt_cells_get_terrain(&cells, place)->cost);
        flush_if_full(g_string_append_c(out, '}'), write, data);
    }
    g_string_append(out, "],\n\"links\": [");
    const char *before = "\n";
    for (PtPlace place = 0; place < space->n_places; place++) {
        const guint n_moves =
            pt_space_is_shut(space, place) ? 0 : space->klass->get_successors(space, place, moves);
        for (guint k = 0; k < n_moves; k++, before = ",\n")
            append_move(g_string_append(out, before), space, &moves[k], ids[place],
                        ids[moves[k].other]);
        flush_if_full(out, write, data);
    }
}

void pt_baked_write(const PtBaked *self, json_t *more, PtBakedSink write, gpointer data)
{
    g_autoptr(json_t) rest = more ? more : json_object();
    g_autoptr(GString) out = g_string_new("{\"nodes\": [");
    if (pt_world_has(self->world, PT_WORLD_CELLS))
        append_cells(out, self, write, data);
    else
        append_platformer(out, self, rest, write, data);
    if (self->engine)
        pt_json_add_text(rest, "units", self->engine->game.is_in_units ? "units" : "pixels");
    g_autofree char *members = pt_json_to_line(rest);
    g_string_append_printf(out, "],\n%s\n", members + 1);
    write(out->str, data);
}

static void collect(const char *text, gpointer out)
{
    g_string_append(out, text);
}

gboolean pt_baked_save(const PtBaked *self, const PtDocument *document, const GArray *path,
                       const char *file, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_t *(*write_path)(const PtBaked *self, const GArray *path) =
        pt_world_has(self->world, PT_WORLD_CELLS) ? pt_baked_write_places : pt_baked_write_path;
    pt_baked_write(self, path ? json_pack("{s:o}", "path", write_path(self, path)) : NULL, collect,
                   text);
    return pt_output_check(file, PT_CONTENT_BAKED, document, error) &&
           pt_output_replace(file, text, error);
}
