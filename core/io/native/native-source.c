/* The "source" object of the native document. */
#include "core/doc/marks.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/world/platformer/side-view.h"

/* Puts back one [x, y, "cells"] that the user painted over. */
static gboolean restore_run(PtGrid *base, PtJsonValue run, GError **error)
{
    const PtPlace first = pt_native_read_leading_place(base, run, 3, error);
    if (first == PT_NO_PLACE)
        return FALSE;
    const char *text = json_string_value(json_array_get(run.json, 2));
    if (!text || g_utf8_strlen(text, -1) > base->width - pt_grid_get_cell(base, first).x)
        return pt_json_fail_type(run, _("[x, y, \"cells\"] within one row"), error);
    return pt_native_read_cells(base, first, text, error) || pt_json_locate(run, error);
}

static gboolean check_source(PtJsonValue value, GError **error)
{
    const PtJsonValue path = pt_json_member(value, "path");
    const PtJsonValue format = pt_json_member(value, "format");
    const PtJsonValue mapping = pt_json_member(value, "mapping");
    const PtJsonValue replaced = pt_json_member(value, "replaced");
    if (!json_is_object(value.json))
        return pt_json_fail_type(value, _("an object"), error);
    if (!json_is_string(path.json) || !json_is_string(format.json))
        return pt_json_fail_type(json_is_string(path.json) ? format : path, _("text in quotes"),
                                 error);
    if (mapping.json && !json_is_object(mapping.json))
        return pt_json_fail_type(mapping, _("an object"), error);
    return !replaced.json || json_is_array(replaced.json) ||
           pt_json_fail_type(replaced, _("a list"), error);
}

/* A grid has only what its edits replaced; a platformer has all of it. */
static PtWorld *read_base(const PtWorld *world, PtJsonValue value, GError **error)
{
    const PtJsonValue whole = pt_json_member(value, "base");
    const PtJsonValue replaced = pt_json_member(value, "replaced");
    if (!pt_world_as_grid(world) && !json_is_object(whole.json)) {
        pt_json_fail_type(whole, _("the grid that the platformer was made from"), error);
        return NULL;
    }
    if (!pt_world_as_grid(world))
        return pt_native_grid.read_world(whole, error);
    g_autoptr(PtWorld) base = pt_world_ref(world);
    for (gsize i = 0; i < json_array_size(replaced.json); i++) {
        pt_world_unshare(&base);
        if (!restore_run(pt_world_as_grid(base), pt_json_element(replaced, i), error))
            return NULL;
    }
    return g_steal_pointer(&base);
}

static gboolean read_marks(PtSource *source, PtJsonValue marks, GError **error)
{
    const PtGrid *base = pt_source_get_grid(source);
    if (marks.json && !json_is_array(marks.json))
        return pt_json_fail_type(marks, _("a list"), error);
    source->marks = marks.json ? pt_marks_new() : NULL;
    for (gsize i = 0; i < json_array_size(marks.json); i++) {
        const PtJsonValue entry = pt_json_element(marks, i);
        const PtPlace place = pt_native_read_leading_place(
            base, entry, json_array_size(entry.json) == 4 ? 4 : 3, error);
        if (place == PT_NO_PLACE)
            return FALSE;
        const char *name = json_string_value(json_array_get(entry.json, 2));
        const int kind = pt_names_parse(pt_mark_names, N_("mark"), name ? name : "", error);
        if (kind < 0)
            return pt_json_locate(entry, error);
        const PtCell cell = pt_grid_get_cell(base, place);
        const PtMark mark = {kind,
                             {cell.x + base->origin.x, cell.y + base->origin.y},
                             .depth = (int)CLAMP(json_integer_value(json_array_get(entry.json, 3)),
                                                 0, base->height)};
        g_array_append_val(source->marks, mark);
    }
    return TRUE;
}

/* Each is [x, y, "cells"], in a row. */
static gboolean read_outside_cells(PtSource *source, PtJsonValue list, GError **error)
{
    if (list.json && !json_is_array(list.json))
        return pt_json_fail_type(list, _("a list"), error);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue run = pt_json_element(list, i);
        json_int_t x = 0;
        json_int_t y = 0;
        const char *text = NULL;
        if (json_unpack(run.json, "[I, I, s!]", &x, &y, &text) != 0 ||
            MAX(x, y) > PT_MAX_COORDINATE || MIN(x, y) < -PT_MAX_COORDINATE)
            return pt_json_fail_type(run, _("[x, y, \"cells\"] within one row"), error);
        for (; *text; text = g_utf8_next_char(text)) {
            const PtOutsideCell edit = {{(int)x++, (int)y}, g_utf8_get_char(text)};
            g_array_append_val(source->outside_cells, edit);
        }
    }
    return TRUE;
}

static gboolean read_outside(PtSource *source, PtJsonValue outside, GError **error)
{
    if (!outside.json)
        return TRUE;
    if (!json_is_object(outside.json))
        return pt_json_fail_type(outside, _("an object"), error);
    g_autoptr(json_t) rest = json_copy(outside.json);
    json_object_del(rest, "cells");
    source->outside = json_object_size(rest) > 0 ? pt_json_to_line(rest) : NULL;
    return read_outside_cells(source, pt_json_member(outside, "cells"), error);
}

/* Each is [x, y, width, height, "kind"]. */
static gboolean read_pieces(PtSource *source, PtJsonValue list, GError **error)
{
    if (!list.json)
        return TRUE;
    if (!json_is_array(list.json))
        return pt_json_fail_type(list, _("a list"), error);
    source->side.pieces = pt_array_new(PtPlatform);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue entry = pt_json_element(list, i);
        PtPlatform piece = {0};
        const char *name = NULL;
        if (json_unpack(entry.json, "[F, F, F, F, s!]", &piece.area.x, &piece.area.y,
                        &piece.area.width, &piece.area.height, &name) != 0)
            return pt_json_fail_type(entry, "[x, y, width, height, \"kind\"]", error);
        const int kind = pt_names_parse(pt_platform_names, N_("kind of platform"), name, error);
        piece.kind = MAX(kind, 0);
        if (kind < 0 || !pt_platform_check(&piece, (guint)i + 1, error))
            return pt_json_locate(entry, error);
        g_array_append_val(source->side.pieces, piece);
    }
    g_array_sort(source->side.pieces, pt_platforms_compare);
    return TRUE;
}

static void write_pieces(const GArray *pieces, json_t *object)
{
    for (guint i = 0; pieces && i < pieces->len; i++) {
        const PtPlatform *piece = &g_array_index(pieces, PtPlatform, i);
        pt_json_append_to(object, "pieces",
                          json_pack("[f, f, f, f, s]", piece->area.x, piece->area.y,
                                    piece->area.width, piece->area.height,
                                    pt_platform_names[piece->kind].name));
    }
}

static gboolean read_stand_ins(PtDocument *document, PtJsonValue object, GError **error)
{
    for (PtMarkKind kind = 0; object.json && kind < PT_N_END_MARKS; kind++) {
        const PtJsonValue value = pt_json_member(object, pt_mark_names[kind].name);
        PtStandIn *stand_in = &document->stand_ins[kind];
        if (!pt_native_read_spelled(pt_json_member(value, "at"), &stand_in->place, error) ||
            !pt_json_read_flag(pt_json_member(value, "left_source"), &stand_in->left_source, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_native_read_source(PtDocument *document, PtJsonValue value, GError **error)
{
    static const char *const known[] = {"path",  "format",  "mapping",   "replaced", "base",
                                        "marks", "outside", "stand_ins", "pieces",   NULL};
    g_autoptr(PtWorld) base =
        check_source(value, error) ? read_base(document->world, value, error) : NULL;
    if (!base)
        return FALSE;
    json_t *mapping = pt_json_member(value, "mapping").json;
    g_autofree char *mapping_text = mapping ? pt_json_to_line(mapping) : NULL;
    g_autofree char *path = pt_path_resolve(value.file->input->path,
                                            json_string_value(json_object_get(value.json, "path")));
    PtSource *source = document->source = pt_source_new(
        path, json_string_value(json_object_get(value.json, "format")), mapping_text, base);
    source->extras = pt_json_collect_extras(value, known);
    source->is_saved_copy = TRUE;
    source->side.is_on = pt_world_as_platformer(document->world) != NULL;
    if (source->side.is_on)
        pt_design_take_fittings(pt_world_as_platformer(document->world)->design,
                                pt_world_as_grid(base));
    return read_marks(source, pt_json_member(value, "marks"), error) &&
           read_outside(source, pt_json_member(value, "outside"), error) &&
           read_pieces(source, pt_json_member(value, "pieces"), error) &&
           read_stand_ins(document, pt_json_member(value, "stand_ins"), error);
}

static void write_outside(const PtSource *source, json_t *object)
{
    g_autoptr(json_t) outside = json_loads(source->outside ? source->outside : "{}", 0, NULL);
    const PtOutsideCell *cells = (const PtOutsideCell *)source->outside_cells->data;
    for (guint i = 0; i < source->outside_cells->len;) {
        const PtCell first = cells[i].cell;
        g_autoptr(GString) text = g_string_new(NULL);
        for (int x = first.x;
             i < source->outside_cells->len && cells[i].cell.x == x && cells[i].cell.y == first.y;
             x++)
            g_string_append_unichar(text, cells[i++].symbol);
        pt_json_append_to(outside, "cells", json_pack("[i, i, s]", first.x, first.y, text->str));
    }
    if (json_object_size(outside) > 0)
        json_object_set(object, "outside", outside);
}

static void write_stand_ins(const PtDocument *document, json_t *object)
{
    g_autoptr(json_t) both = json_object();
    for (PtMarkKind kind = 0; kind < PT_N_END_MARKS; kind++) {
        const PtStandIn *stand_in = &document->stand_ins[kind];
        if (!pt_document_lacks_marker(document, kind) ||
            !(stand_in->place || stand_in->left_source))
            continue;
        json_object_set_new(
            both, pt_mark_names[kind].name,
            json_pack("{s:o*, s:o*}", "at",
                      stand_in->place ? pt_native_write_spelled(stand_in->place, document->world)
                                      : NULL,
                      "left_source", stand_in->left_source ? json_true() : NULL));
    }
    if (json_object_size(both) > 0)
        json_object_set(object, "stand_ins", both);
}

static void write_replaced(const PtSource *source, const PtGrid *grid, json_t *object)
{
    g_autoptr(GArray) edits = pt_source_find_edits(source, grid);
    g_autoptr(json_t) replaced = json_array();
    PT_EACH (const PtCellRun, run, edits) {
        json_t *entry = pt_native_write_place(&grid->world, run->first);
        json_array_append_new(entry, pt_native_write_cells(pt_source_get_grid(source), *run));
        json_array_append_new(replaced, entry);
    }
    if (edits->len > 0)
        json_object_set(object, "replaced", replaced);
}

json_t *pt_native_write_source(const PtDocument *document, const char *path)
{
    const PtSource *source = document->source;
    const PtWorld *world = document->world;
    json_t *object = json_object();
    g_autofree char *relative = pt_path_make_relative(path, source->path);
    pt_json_add_text(object, "path", relative);
    pt_json_add_text(object, "format", source->format);
    if (source->mapping)
        json_object_set_new(object, "mapping", json_loads(source->mapping, 0, NULL));

    json_t *marks = source->marks ? json_array() : NULL;
    for (guint i = 0; marks && i < source->marks->len; i++) {
        const PtMark *mark = &g_array_index(source->marks, PtMark, i);
        if (pt_mark_is_followed(mark))
            json_array_append_new(marks,
                                  json_pack("[i, i, s, o*]", mark->cell.x, mark->cell.y,
                                            pt_mark_names[mark->kind].name,
                                            mark->depth > 0 ? json_integer(mark->depth) : NULL));
    }
    if (marks)
        json_object_set_new(object, "marks", marks);
    if (pt_world_as_grid(world)) {
        write_replaced(source, pt_world_as_grid(world), object);
    } else {
        json_object_set_new(object, "base", json_object());
        pt_native_grid.write_world(source->base, path, json_object_get(object, "base"));
        write_pieces(source->side.pieces, object);
    }
    write_stand_ins(document, object);
    write_outside(source, object);
    pt_json_add_extras(object, source->extras);
    return object;
}
