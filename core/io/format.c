#include "core/io/format.h"

#include "core/io/exchange/exchange.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"

const PtFormat *const pt_formats[] = {
    &pt_format_tiled,
    &pt_format_ldtk,
    &pt_format_native,
    &pt_format_movingai,
    &pt_format_scenario,
    &pt_format_dot,
    &pt_format_graphml,
    &pt_format_dimacs,
    &pt_format_godot,
    &pt_format_unity,
    &pt_format_typed,
    &pt_format_image,
    NULL,
};

const PtFormat *pt_format_recognise(const PtInput *input)
{
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        if ((*format)->recognise && (*format)->recognise(input))
            return *format;
    }
    return NULL;
}

const PtFormat *pt_format_find_by_extension(const char *path)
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
            g_string_append_printf(list, "%s%s (%s)", list->len > 0 ? ", " : "",
                                   _((*format)->title), (*format)->extensions[0]);
    }
    return g_string_free(list, FALSE);
}

static gboolean check_not_foreign(const char *path, const char *head, GError **error)
{
    const char *kind = pt_name_foreign_format(path, head);
    return !kind || pt_fail(error, PT_ERROR_UNSUPPORTED, _("%s: this is %s"), path, kind);
}

static const PtFormat *identify(const PtInput *input, GError **error)
{
    if (input->length == 0 && pt_path_holds_image(input->path))
        return &pt_format_image;
    if (!pt_input_next_line(input, &(PtLine){0})) {
        pt_input_fail(input, 0, error, _("the file is empty"));
        return NULL;
    }
    const PtFormat *recognised = pt_format_recognise(input);
    if (recognised && recognised != &pt_format_typed)
        return recognised;
    if (!check_not_foreign(input->path, input->text, error))
        return NULL;
    if (recognised)
        return recognised;
    if (pt_plan_recognise(input)) {
        pt_input_fail(
            input, 0, error,
            _("this is a plan for agents. Open its map, and then choose Play a Plan in the "
              "Agents view, or use \"agents MAP --validate PLAN\""));
        return NULL;
    }
    const PtFormat *format = pt_format_find_by_extension(input->path);
    return format ? format : &pt_format_typed;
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
        pt_input_warn(input, 0, _("only a scenario has queries to choose from"));
    if (options && options->mapping && !found->is_mapped) {
        pt_input_fail(input, 0, error,
                      _("only a level editor's map has levels and layers to choose from"));
        return NULL;
    }
    PtImportOptions own = options ? *options : (PtImportOptions){0};
    g_autoptr(PtGameFile) game_file = NULL;
    if (found->is_level && !pt_game_file_find(input->path, own.game_file, &game_file, error))
        return NULL;
    own.game_file = game_file;
    PtDocument *document = found->read(input, &own, error);
    if (document && found != &pt_format_native)
        document->imported_from = g_canonicalize_filename(input->path, NULL);
    if (!document && error && (*error)->code == PT_ERROR_INVALID && found == &pt_format_typed &&
        !pt_format_find_by_extension(input->path) && strchr(input->path, '.')) {
        g_autofree char *known = list_formats(FALSE);
        g_autofree char *cause = (*error)->message;
        (*error)->message =
            g_strdup_printf(_("%s. It was tried as typed text; Pathtide reads: %s"), cause, known);
    }
    return document;
}

PtDocument *pt_document_open(const char *path, const PtImportOptions *options, GPtrArray *warnings,
                             const PtFormat **format, GError **error)
{
    if (!check_not_foreign(path, "", error))
        return NULL;
    /* A picture is read by its path, and so has no text. */
    g_autoptr(PtInput) input = pt_path_holds_image(path)
                                   ? pt_input_new(path, "", 0, warnings, error)
                                   : pt_input_open(path, warnings, error);
    PtDocument *document = input ? pt_document_read(input, options, format, error) : NULL;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (document)
        document->opened_from = g_intern_string(absolute);
    return document;
}

static gboolean is_among(const char *path, char *const *paths)
{
    while (paths && *paths && !pt_paths_are_same_file(path, *paths))
        paths++;
    return paths && *paths;
}

gboolean pt_document_reads(const PtDocument *document, const char *path)
{
    const PtSource *source = document->source;
    if (source && (is_among(path, source->parts) || is_among(path, source->pictures)))
        return TRUE;
    const char *const others[] = {source ? source->path : NULL, document->imported_from,
                                  pt_world_get_picture(document->world)};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (others[i] && pt_paths_are_same_file(path, others[i]))
            return TRUE;
    }
    return FALSE;
}

static GString *encode(const PtDocument *document, const char *path, const PtFormat *format,
                       GPtrArray *losses, GError **error)
{
    if (!format || !format->write) {
        g_autofree char *known = list_formats(TRUE);
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("the extension must name a format that Pathtide writes: %s"), known);
    }
    if (format != &pt_format_native && document->crowd->members->len > 0)
        g_ptr_array_add(losses, (gpointer)N_("the agents"));
    if (format != &pt_format_native && document->checks.expectations->len > 0)
        g_ptr_array_add(losses, (gpointer)N_("the expectations"));
    if (format != &pt_format_native && document->storyboard.cues->len > 0)
        g_ptr_array_add(losses, (gpointer)N_("the storyboard"));
    if (format != &pt_format_native && document->lesson)
        g_ptr_array_add(losses, (gpointer)N_("the lesson"));
    return format->write(document, path, losses, error);
}

gboolean pt_document_save(const PtDocument *document, const char *path, GPtrArray *warnings,
                          GError **error)
{
    return pt_document_save_as(document, path, pt_format_find_by_extension(path), warnings, error);
}

gboolean pt_document_save_as(const PtDocument *document, const char *path, const PtFormat *format,
                             GPtrArray *warnings, GError **error)
{
    if (format && format->write
            ? !pt_output_check_format(path, format, document, error)
            : pt_document_reads(document, path) && !pt_output_refuse_input(path, error))
        return FALSE;
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_autoptr(GString) contents = encode(document, path, format, losses, error);
    if (!contents)
        return pt_error_locate(error, path, 0);
    if (!pt_output_replace(path, contents, error))
        return FALSE;
    for (guint i = 0; warnings && i < losses->len; i++)
        g_ptr_array_add(warnings, g_strdup_printf(_("%s: this format cannot hold %s"), path,
                                                  _((const char *)g_ptr_array_index(losses, i))));
    return TRUE;
}
