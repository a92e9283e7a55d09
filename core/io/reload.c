#include "core/io/reload.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/doc/marks.h"
#include "core/doc/side-document.h"
#include "core/io/json-read.h"
#include "core/io/json-write.h"
#include "core/level/level.h"

static PtSource *read_source(const PtSource *old, const char *mapping, GPtrArray *warnings,
                             GError **error)
{
    g_autoptr(PtDocument) fresh =
        pt_document_open(old->path, &(PtImportOptions){.mapping = mapping, .shows_guesses = TRUE},
                         warnings, NULL, error);
    if (!fresh)
        return NULL;
    if (!pt_world_as_grid(fresh->world)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID, _("%s: the file no longer holds a grid"),
                    old->path);
        return NULL;
    }
    PtSource *source = pt_source_new(old->path, old->format, mapping, fresh->world);
    source->extras = g_strdup(old->extras);
    if (fresh->source && fresh->imported_from) {
        source->choices = g_steal_pointer(&fresh->source->choices);
        source->marks = g_steal_pointer(&fresh->source->marks);
        source->parts = g_steal_pointer(&fresh->source->parts);
        source->wall_makers = g_steal_pointer(&fresh->source->wall_makers);
    }
    return source;
}

static PtDocument *rebuild_grid(const PtDocument *document, const PtSource *fresh, guint *n_lost,
                                GError **error)
{
    const PtGrid *edited = pt_world_as_grid(document->world);
    pt_legend_match_symbols(&pt_world_as_grid(fresh->base)->legend, &edited->legend);
    g_autoptr(PtWorld) world = pt_source_carry_edits(document->source, edited,
                                                     pt_world_as_grid(fresh->base), n_lost, error);
    if (!world)
        return NULL;
    PtDocument *made = pt_document_copy(document);
    pt_document_replace_world(made, world);
    return made;
}

static void tell_loss(GPtrArray *warnings, const char *path, guint count, PtWords lost)
{
    if (warnings && count > 0)
        g_ptr_array_add(warnings, g_strdup_printf(_("%s: the map has shrunk, which drops %s"), path,
                                                  lost.text));
}

/* `is_chosen` if the user has just changed the mapping. */
static PtDocument *read_again(const PtDocument *document, const char *mapping, gboolean is_chosen,
                              GPtrArray *warnings, GError **error)
{
    g_autoptr(PtSource) source = read_source(document->source, mapping, warnings, error);
    if (!source)
        return NULL;
    g_autoptr(PtDocument) kept = pt_document_copy(document);
    pt_document_drop_spawns(kept, source->marks);
    guint n_lost = 0;
    PtDocument *made = (pt_world_as_grid(kept->world) ? rebuild_grid : pt_document_rebuild_level)(
        kept, source, &n_lost, error);
    if (!made) {
        pt_error_locate(error, source->path, 0);
        return NULL;
    }
    tell_loss(warnings, source->path, n_lost,
              PT_COUNTED("%s edited cell", "%s edited cells", n_lost));
    const guint n_dropped = kept->crowd->members->len - made->crowd->members->len;
    tell_loss(warnings, source->path, n_dropped, PT_COUNTED("%s agent", "%s agents", n_dropped));
    pt_source_unref(made->source);
    made->source = g_steal_pointer(&source);
    pt_document_follow_marks(made, document, is_chosen);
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
    if (!json_is_object(json_object_get(mapping, "roles")))
        json_object_set_new(mapping, "roles", json_object());
    pt_json_add_text(json_object_get(mapping, "roles"), name, role);
    g_autofree char *text = pt_json_to_line(mapping);
    return read_again(document, text, TRUE, NULL, error);
}

PtDocument *pt_document_open_level(const PtDocument *document, const char *level, GError **error)
{
    g_autoptr(json_t) mapping = copy_mapping(document->source);
    pt_json_add_text(mapping, "level", level);
    g_autofree char *text = pt_json_to_line(mapping);
    g_autoptr(PtDocument) opened = pt_document_open(
        document->source->path, &(PtImportOptions){.mapping = text, .shows_guesses = TRUE}, NULL,
        NULL, error);
    if (!opened)
        return NULL;
    opened->options = document->options;
    const PtGrid *old = pt_world_as_grid(document->world);
    if (!old)
        return pt_document_to_level(opened, pt_world_as_level(document->world)->design, NULL,
                                    error);
    pt_world_unshare(&opened->world);
    pt_world_as_grid(opened->world)->moves = old->moves;
    pt_world_as_grid(opened->world)->agent_size = old->agent_size;
    return g_steal_pointer(&opened);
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
    PtDocument *reloaded = pt_document_reload(*document, warnings, error);
    if (!reloaded)
        return FALSE;
    pt_document_free(*document);
    *document = reloaded;
    return TRUE;
}

PtArtwork *pt_source_load_artwork(const PtSource *source, GPtrArray *warnings)
{
    g_autoptr(PtArtwork) artwork = pt_artwork_new();
    const PtImportOptions options = {
        .mapping = source->mapping, .shows_guesses = TRUE, .artwork = artwork};
    g_autoptr(PtDocument) document =
        source->mapping ? pt_document_open(source->path, &options, NULL, NULL, NULL) : NULL;
    if (!document || artwork->sprites->len == 0)
        return NULL;
    pt_artwork_load_sheets(artwork, warnings);
    return g_steal_pointer(&artwork);
}
