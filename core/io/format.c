#include "core/io/format.h"

#include "core/base/number.h"
#include "core/doc/command.h"
#include "core/io/json-read.h"
#include "core/io/json-write.h"
#include "core/io/output.h"
#include "core/io/plan-file.h"

const PtFormat *const pt_formats[] = {
    &pt_format_tiled,     &pt_format_ldtk,
    &pt_format_native,    &pt_format_movingai,
    &pt_format_scenario,  &pt_format_dot,
    &pt_format_graphml,   &pt_format_dimacs,
    &pt_format_godot,     &pt_format_text_grid,
    &pt_format_matrix,    &pt_format_image,
    &pt_format_edge_list, NULL,
};

static const PtFormat *find_by_extension(const char *path)
{
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        for (const char *const *extension = (*format)->extensions; *extension; extension++) {
            if (pt_path_has_extension(path, *extension))
                return *format;
        }
    }
    return NULL;
}

static char *list_formats(gboolean writable)
{
    GString *list = g_string_new(NULL);
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        if (!writable || (*format)->write)
            g_string_append_printf(list, "%s%s (%s)", list->len > 0 ? ", " : "", (*format)->title,
                                   (*format)->extensions[0]);
    }
    return g_string_free(list, FALSE);
}

static const PtFormat *identify(const PtInput *input, GError **error)
{
    if (input->length == 0 && pt_path_holds_image(input->path))
        return &pt_format_image;
    if (!pt_input_next_line(input, &(PtLine){0})) {
        pt_input_fail(input, 0, error, "the file is empty");
        return NULL;
    }
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        if ((*format)->recognise(input))
            return *format;
    }
    if (pt_plan_recognise(input)) {
        pt_input_fail(input, 0, error,
                      "this is a plan for agents. Open its map, and then choose Play a Plan in the "
                      "Agents view, or use \"agents MAP --validate PLAN\"");
        return NULL;
    }
    const PtFormat *format = find_by_extension(input->path);
    return format ? format : &pt_format_edge_list;
}

PtDocument *pt_document_read(const PtInput *input, const PtImportOptions *options,
                             const PtFormat **format, GError **error)
{
    const PtFormat *found = identify(input, error);
    if (!found)
        return NULL;
    if (format)
        *format = found;
    if (options && options->query > 0 && found != &pt_format_scenario)
        pt_input_warn(input, 0, "only a scenario has queries to choose from");
    if (options && options->mapping && !found->is_mapped) {
        pt_input_fail(input, 0, error,
                      "only a level editor's map has levels and layers to choose from");
        return NULL;
    }
    PtDocument *document = found->read(input, options ? options : &(PtImportOptions){0}, error);
    if (document && found != &pt_format_native)
        document->imported_from = g_canonicalize_filename(input->path, NULL);
    if (!document && error && found == &pt_format_edge_list && !find_by_extension(input->path)) {
        g_autofree char *known = list_formats(FALSE);
        g_autofree char *cause = (*error)->message;
        (*error)->message =
            g_strdup_printf("%s. It was tried as an edge list; Pathtide reads: %s", cause, known);
    }
    return document;
}

/* A picture is read by its path, and so has no text. */
static PtInput *open_input(const char *path, GPtrArray *warnings, GError **error)
{
    return pt_path_holds_image(path) ? pt_input_new(path, "", 0, warnings, error)
                                     : pt_input_open(path, warnings, error);
}

PtDocument *pt_document_open(const char *path, const PtImportOptions *options, GPtrArray *warnings,
                             const PtFormat **format, GError **error)
{
    g_autoptr(PtInput) input = open_input(path, warnings, error);
    return input ? pt_document_read(input, options, format, error) : NULL;
}

/* `role` is the one that has just been given, or NULL. */
static PtDocument *read_again(const PtDocument *document, const char *mapping, const char *role,
                              GPtrArray *warnings, GError **error)
{
    const PtSource *source = document->source;
    g_autoptr(PtInput) input = open_input(source->path, warnings, error);
    g_autoptr(PtDocument) fresh =
        input
            ? pt_document_read(input, &(PtImportOptions){.mapping = mapping, .shows_guesses = TRUE},
                               NULL, error)
            : NULL;
    if (!fresh)
        return NULL;
    if (!pt_world_as_grid(fresh->world)) {
        pt_input_fail(input, 0, error, "the file no longer holds a grid");
        return NULL;
    }
    pt_legend_match_symbols(&pt_world_as_grid(fresh->world)->legend,
                            &pt_world_as_grid(document->world)->legend);
    guint n_lost = 0;
    g_autoptr(PtWorld) world = pt_source_carry_edits(
        source, pt_world_as_grid(document->world), pt_world_as_grid(fresh->world), &n_lost, error);
    if (!world) {
        pt_error_locate(error, source->path, 0);
        return NULL;
    }
    if (n_lost > 0)
        pt_input_warn(input, 0, "the map has shrunk, which drops %u edited cell%s", n_lost,
                      pt_plural(n_lost));

    PtDocument *reloaded = pt_document_copy(document);
    pt_document_replace_world(reloaded, world);
    const guint n_dropped = document->crowd->members->len - reloaded->crowd->members->len;
    if (n_dropped > 0)
        pt_input_warn(input, 0, "the map has shrunk, which drops %u agent%s", n_dropped,
                      pt_plural(n_dropped));
    pt_source_unref(reloaded->source);
    reloaded->source = pt_source_new(source->path, source->format, mapping, fresh->world);
    reloaded->source->choices = g_strdup(fresh->source ? fresh->source->choices : NULL);
    reloaded->source->extras = g_strdup(source->extras);
    if (g_strcmp0(role, "start") == 0 && fresh->start != PT_NO_PLACE)
        reloaded->start = fresh->start;
    if (g_strcmp0(role, "goal") == 0 && fresh->goals->len > 0)
        PT_SWAP(GArray *, reloaded->goals, fresh->goals);
    return reloaded;
}

PtDocument *pt_document_reload(const PtDocument *document, GPtrArray *warnings, GError **error)
{
    return read_again(document, document->source->mapping, NULL, warnings, error);
}

PtDocument *pt_document_remap(const PtDocument *document, const char *name, const char *role,
                              GError **error)
{
    g_autoptr(json_t) mapping =
        json_loads(document->source->mapping ? document->source->mapping : "{}", 0, NULL);
    if (!json_is_object(json_object_get(mapping, "roles")))
        json_object_set_new(mapping, "roles", json_object());
    pt_json_add_text(json_object_get(mapping, "roles"), name, role);
    g_autofree char *text = pt_json_to_line(mapping);
    return read_again(document, text, role, NULL, error);
}

PtDocument *pt_document_open_level(const PtDocument *document, const char *level, GError **error)
{
    g_autoptr(json_t) mapping = json_pack("{s:s}", "level", level);
    g_autofree char *text = pt_json_to_line(mapping);
    return pt_document_open(document->source->path, &(PtImportOptions){.mapping = text}, NULL, NULL,
                            error);
}

static GString *encode(const PtDocument *document, const char *path, const PtFormat *format,
                       GPtrArray *losses, GError **error)
{
    if ((document->source && pt_paths_are_same_file(path, document->source->path)) ||
        (document->imported_from && pt_paths_are_same_file(path, document->imported_from))) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    "this is the imported file, which is never overwritten; choose another name");
        return NULL;
    }
    if (!format || !format->write) {
        g_autofree char *known = list_formats(TRUE);
        g_set_error(error, PT_ERROR, PT_ERROR_UNSUPPORTED,
                    "the extension must name a format that Pathtide writes: %s", known);
        return NULL;
    }
    if (format != &pt_format_native && document->crowd->members->len > 0)
        g_ptr_array_add(losses, (gpointer) "the agents");
    if (format != &pt_format_native && document->checks.expectations->len > 0)
        g_ptr_array_add(losses, (gpointer) "the expectations");
    return format->write(document, path, losses, error);
}

gboolean pt_document_save(const PtDocument *document, const char *path, GPtrArray *warnings,
                          GError **error)
{
    return pt_document_save_as(document, path, find_by_extension(path), warnings, error);
}

gboolean pt_document_save_as(const PtDocument *document, const char *path, const PtFormat *format,
                             GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_autoptr(GString) contents = encode(document, path, format, losses, error);
    if (!contents)
        return pt_error_locate(error, path, 0);
    if (!pt_output_replace(path, contents, error))
        return FALSE;
    for (guint i = 0; warnings && i < losses->len; i++)
        g_ptr_array_add(warnings, g_strdup_printf("%s: this format cannot hold %s", path,
                                                  (const char *)g_ptr_array_index(losses, i)));
    return TRUE;
}
