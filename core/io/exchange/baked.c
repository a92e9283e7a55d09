#include "core/io/exchange/baked-text.h"
#include "core/io/json-write.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

#include "core/world/space.h"

#define PIECE_BYTES 65536

/* To nine decimals. There are hundreds of thousands of these, which printf would take far longer
 * over than the baking does. */
void pt_baked_append_number(GString *out, const char *before, double value)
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

static PtPoint locate(const PtBaked *self, PtPlace place)
{
    return self->engine
               ? pt_source_to_engine(self->engine, pt_world_get_position(self->world, place))
               : pt_world_get_coordinates(self->world, place);
}

json_t *pt_baked_write_places(const PtBaked *self, const GArray *path)
{
    json_t *places = json_array();
    PT_EACH (const PtWaypoint, waypoint, path)
        json_array_append_new(places, json_pack("[ff]", locate(self, waypoint->place).x,
                                                locate(self, waypoint->place).y));
    return places;
}

void pt_baked_flush_if_full(GString *out, PtBakedSink write, gpointer data)
{
    if (out->len < PIECE_BYTES)
        return;
    write(out->str, data);
    g_string_truncate(out, 0);
}

void pt_baked_append_node(GString *out, const PtBaked *self, PtPlace place, guint id)
{
    pt_baked_append_number(out, id > 0 ? ",\n{\"id\": " : "\n{\"id\": ", id);
    pt_baked_append_number(out, ", \"x\": ", locate(self, place).x);
    pt_baked_append_number(out, ", \"y\": ", locate(self, place).y);
}

static void append_move(GString *out, const PtSpace *space, const PtMove *move, guint from,
                        guint to)
{
    PtAction action = PT_ACTION_WALK;
    pt_baked_append_number(out, "{\"from\": ", from);
    pt_baked_append_number(out, ", \"to\": ", to);
    pt_baked_append_number(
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
        pt_baked_append_node(out, self, place, ids[place] = n_nodes++);
        pt_baked_append_number(out, ", \"weight\": ", pt_cells_get_terrain(&cells, place)->cost);
        pt_baked_flush_if_full(g_string_append_c(out, '}'), write, data);
    }
    g_string_append(out, "],\n\"links\": [");
    const char *before = "\n";
    for (PtPlace place = 0; place < space->n_places; place++) {
        const guint n_moves =
            pt_space_is_shut(space, place) ? 0 : space->klass->get_successors(space, place, moves);
        for (guint k = 0; k < n_moves; k++, before = ",\n")
            append_move(g_string_append(out, before), space, &moves[k], ids[place],
                        ids[moves[k].other]);
        pt_baked_flush_if_full(out, write, data);
    }
}

void pt_baked_write(const PtBaked *self, json_t *more, PtBakedSink write, gpointer data)
{
    g_autoptr(json_t) rest = more ? more : json_object();
    g_autoptr(GString) out = g_string_new("{\"nodes\": [");
    if (pt_world_has(self->world, PT_WORLD_CELLS))
        append_cells(out, self, write, data);
    else
        pt_baked_append_platformer(out, self, rest, write, data);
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
