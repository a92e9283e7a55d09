#include "core/io/reload.h"
#include "core/io/json-read.h"

#include "core/doc/marks.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/format.h"
#include "core/io/json-write.h"

static PtSource *read_source(const PtSource *old, const char *mapping, GPtrArray *warnings,
                             GError **error)
{
    g_autoptr(PtDocument) fresh = pt_document_open(
        old->path,
        &(PtImportOptions){.mapping = mapping, .shows_guesses = TRUE, .read_as = PT_READ_AS_GRID},
        warnings, NULL, error);
    if (!fresh)
        return NULL;
    if (!pt_world_as_grid(fresh->world))
        return pt_fail_null(error, PT_ERROR_INVALID, _("%s: the file no longer holds a grid"),
                            old->path);
    g_autoptr(PtSource) source = fresh->source && fresh->imported_from
                                     ? g_steal_pointer(&fresh->source)
                                     : pt_source_new(old->path, old->format, mapping, fresh->world);
    pt_update_text(&source->path, old->path);
    pt_update_text(&source->format, old->format);
    pt_update_text(&source->mapping, mapping);
    pt_update_text(&source->extras, old->extras);
    return old->side.is_on ? pt_source_turn(source, NULL, error) : g_steal_pointer(&source);
}

static PtDocument *rebuild_grid(const PtDocument *document, PtSource *fresh, GError **error)
{
    const PtGrid *edited = pt_world_as_grid(document->world);
    pt_legend_match_symbols(&pt_source_get_grid(fresh)->legend, &edited->legend);
    g_autoptr(PtWorld) world = pt_source_carry_edits(document->source, edited, fresh, error);
    if (!world)
        return NULL;
    PtDocument *made = pt_document_copy(document);
    pt_document_set_aside(made, world, fresh);
    return made;
}

static void tell_changes(const PtDocument *document, const PtDocument *before, GPtrArray *warnings)
{
    const char *path = document->source->path;
    const guint n_outside = pt_source_count_outside(document->source);
    if (n_outside > pt_source_count_outside(before->source))
        g_ptr_array_add(
            warnings,
            g_strdup_printf(P_("%s: the map has shrunk; %s edit is kept until it grows again",
                               "%s: the map has shrunk; %s edits are kept until it grows again",
                               n_outside),
                            path, pt_number_grouped(n_outside).text));
    for (PtMarkKind kind = 0; kind < PT_N_END_MARKS; kind++) {
        if (document->stand_ins[kind].left_source && !before->stand_ins[kind].left_source)
            g_ptr_array_add(warnings, g_strdup_printf(kind == PT_MARK_START
                                                          ? _("%s: the map no longer has a start")
                                                          : _("%s: the map no longer has an exit"),
                                                      path));
    }
}

/* `is_chosen` if the user has just changed the mapping. */
static PtDocument *read_again(const PtDocument *document, const char *mapping, gboolean is_chosen,
                              GPtrArray *warnings, GError **error)
{
    g_autoptr(PtSource) source = read_source(document->source, mapping, warnings, error);
    if (!source)
        return NULL;
    g_autoptr(PtDocument) kept = pt_document_copy(document);
    pt_document_drop_spawns(kept, source);
    source->outside = g_strdup(document->source->outside);
    PtDocument *made =
        (pt_world_as_grid(kept->world) ? rebuild_grid
                                       : pt_document_rebuild_platformer)(kept, source, error);
    if (!made) {
        pt_error_locate(error, source->path, 0);
        return NULL;
    }
    pt_source_unref(made->source);
    made->source = g_steal_pointer(&source);
    pt_document_follow_marks(made, document, is_chosen);
    pt_document_follow_spawns(made, kept);
    pt_document_take_back(made);
    if (document->source->marks || is_chosen)
        pt_document_add_spawns(made, document->source->marks);
    if (warnings)
        tell_changes(made, document, warnings);
    return made;
}

PtDocument *pt_document_reload(const PtDocument *document, GPtrArray *warnings, GError **error)
{
    return read_again(document, document->source->mapping, FALSE, warnings, error);
}

static json_t *copy_mapping(const PtSource *source)
{
    return json_loads(source->mapping ? source->mapping : "{}", 0, NULL);
}

PtDocument *pt_document_remap(const PtDocument *document, const char *name, const char *role,
                              GError **error)
{
    g_autoptr(json_t) mapping = copy_mapping(document->source);
    pt_json_ensure_object(mapping, "roles");
    /* The user has just reviewed the roles, so those of missing layers are dropped. */
    for (char **lost = document->source->lost_names; lost && *lost; lost++) {
        json_t *blocked = json_object_get(mapping, "blocked");
        json_object_del(json_object_get(mapping, "roles"), *lost);
        for (gsize i = json_array_size(blocked); i-- > 0;) {
            if (g_strcmp0(json_string_value(json_array_get(blocked, i)), *lost) == 0)
                json_array_remove(blocked, i);
        }
    }
    pt_json_add_text(json_object_get(mapping, "roles"), name, role);
    g_autofree char *text = pt_json_to_line(mapping);
    return read_again(document, text, TRUE, NULL, error);
}

static PtDocument *open_afresh(const PtDocument *document, json_t *mapping, GError **error)
{
    g_autofree char *text = pt_json_to_line(mapping);
    g_autoptr(PtDocument) opened = pt_document_open(
        document->source->path, &(PtImportOptions){.mapping = text, .shows_guesses = TRUE}, NULL,
        NULL, error);
    if (!opened)
        return NULL;
    opened->options = document->options;
    opened->opened_from = document->opened_from;
    opened->is_trusted = document->is_trusted;
    const PtGrid *old = pt_world_as_grid(document->world);
    if (!old)
        return pt_document_to_platformer(opened, pt_world_as_platformer(document->world)->design,
                                         NULL, error);
    pt_world_set_movement(&opened->world, old->moves, old->agent_size);
    return g_steal_pointer(&opened);
}

PtDocument *pt_document_open_level(const PtDocument *document, const char *level, GError **error)
{
    g_autoptr(json_t) mapping = copy_mapping(document->source);
    pt_json_add_text(mapping, "level", level);
    return open_afresh(document, mapping, error);
}

PtDocument *pt_document_split_tiles(const PtDocument *document, guint count, GError **error)
{
    g_autoptr(json_t) mapping = copy_mapping(document->source);
    json_object_set_new(mapping, PT_CELLS_PER_TILE_KEY, json_integer(count));
    return open_afresh(document, mapping, error);
}

static gboolean have_same_cells(const PtGrid *a, const PtGrid *b)
{
    gboolean same = a->width == b->width && a->height == b->height;
    for (PtPlace place = 0; same && place < pt_world_count_places(&a->world); place++)
        same = pt_grid_get_terrain(a, place)->symbol == pt_grid_get_terrain(b, place)->symbol;
    return same;
}

gboolean pt_document_catch_up(PtDocument **document, GPtrArray *warnings, GError **error)
{
    const PtSource *source = (*document)->source;
    if (!source || (*document)->imported_from)
        return TRUE;
    if (!g_file_test(source->path, G_FILE_TEST_EXISTS)) {
        g_ptr_array_add(
            warnings, g_strdup_printf(_("%s: the source is missing, so the map is as it was saved"),
                                      source->path));
        return TRUE;
    }
    g_autoptr(PtDocument) reloaded = pt_document_reload(*document, warnings, error);
    if (!reloaded)
        return FALSE;
    /* Its pixels would be the cells, and so go into whatever is exported. */
    if (pt_path_holds_image(source->path) && !pt_document_may_use(*document, source->path) &&
        !have_same_cells(pt_source_get_grid(source), pt_source_get_grid(reloaded->source)))
        return pt_reject(
            error,
            _("%s: this picture lies outside the document's folder, and is not what the "
              "document has saved of it. To read it, choose Reload or give --trust"),
            source->path);
    pt_document_free(*document);
    *document = g_steal_pointer(&reloaded);
    return TRUE;
}

PtArtwork *pt_source_read_artwork(const PtSource *source)
{
    g_autoptr(PtArtwork) artwork = pt_artwork_new();
    const PtImportOptions options = {
        .mapping = source->mapping, .shows_guesses = TRUE, .artwork = artwork};
    g_autoptr(PtDocument) document =
        source->mapping ? pt_document_open(source->path, &options, NULL, NULL, NULL) : NULL;
    if (!document || artwork->sprites->len == 0)
        return NULL;
    return g_steal_pointer(&artwork);
}
