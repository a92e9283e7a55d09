#include "core/io/overwrite.h"

#include "core/io/output.h"

#define HEAD_BYTES 65536

/* A byte order mark, a declaration and comments. */
#define XML_PROLOGUE "(\xEF\xBB\xBF)?\\s*(<[?!][^>]*>\\s*)*"

static const struct {
    const char *pattern;   /* of how such a file begins; NULL if nothing marks it */
    const char *extension; /* that only such a file has; or NULL */
} contents[] = {
    [PT_CONTENT_PNG] = {"\x89PNG", ".png"},
    [PT_CONTENT_SVG] = {XML_PROLOGUE "<svg\\b", ".svg"},
    [PT_CONTENT_PDF] = {"%PDF", ".pdf"},
    [PT_CONTENT_GIF] = {"GIF8", ".gif"},
    [PT_CONTENT_MP4] = {"....ftyp", ".mp4"},
    [PT_CONTENT_WEBM] = {"\x1A\x45\xDF\xA3", ".webm"},
    [PT_CONTENT_SRT] = {"(\xEF\xBB\xBF)?\\s*\\d+\\s+[\\d:,]+ --> ", ".srt"},
    [PT_CONTENT_VTT] = {"(\xEF\xBB\xBF)?WEBVTT", ".vtt"},
    [PT_CONTENT_MARKDOWN] = {NULL, ".md"},
    [PT_CONTENT_JUNIT] = {XML_PROLOGUE "<testsuites?\\b"},
    [PT_CONTENT_MOODLE] = {XML_PROLOGUE "<quiz\\b"},
    [PT_CONTENT_ANSWERS] = {"\\{\\s*\"format\": \"pathtide-answers\""},
    [PT_CONTENT_GRADES] = {"(\xEF\xBB\xBF)?file,student,score,"},
    [PT_CONTENT_TRACE] = {"\\s*\\{([^\\n{]*\"event\"\\s*:|\"version\": \"[\\d.]+\",\\s*\"views\")"},
    [PT_CONTENT_PLAN] = {"(\\w+=[^\\n]*\\n)*(agents=\\d|solution=|0:\\()"},
    [PT_CONTENT_BAKED] = {"\\{\"nodes\": \\[\\s*(\\{\"id\": 0, \"x\"|\\],\\s*\"links\")"},
    [PT_CONTENT_PHRASES] = {"PHRS\\+128|name:[^\\n]*\\s+\\[", ".phrs"},
    [PT_CONTENT_PAGE] = {"(?i)<!doctype html>\\s*<html[^>]* data-pathtide"},
    [PT_CONTENT_REPORT] = {"<!doctype html>\\s*<html[^>]* class=\"pathtide-report\""},
};

/* NULL if there is nothing to lose. Writing reports what is no regular file. */
static GBytes *read_head(const char *path)
{
    g_autoptr(GBytes) head = g_string_free_to_bytes(pt_file_read_head(path, HEAD_BYTES));
    return g_bytes_get_size(head) > 0 ? g_steal_pointer(&head) : NULL;
}

static gboolean begins_as(GBytes *head, const char *pattern)
{
    g_autoptr(GRegex) regex =
        pattern ? g_regex_new(pattern, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL)
                : NULL;
    return regex && g_regex_match_full(regex, g_bytes_get_data(head, NULL),
                                       (gssize)g_bytes_get_size(head), 0, 0, NULL, NULL);
}

/* One of those that Pathtide opens; or NULL. */
static const PtFormat *recognise(const char *path, GBytes *head)
{
    if (pt_path_holds_image(path))
        return &pt_format_image;
    g_autoptr(PtInput) input =
        pt_input_new(path, g_bytes_get_data(head, NULL), g_bytes_get_size(head), NULL, NULL);
    return input ? pt_format_recognise(input) : NULL;
}

static gboolean is_some_content(GBytes *head)
{
    for (gsize i = 0; i < G_N_ELEMENTS(contents); i++) {
        if (begins_as(head, contents[i].pattern))
            return TRUE;
    }
    return FALSE;
}

static gboolean refuse_other(const char *path, GError **error)
{
    return pt_reject(error,
                     _("%s: this is a file of another format, which is never overwritten; choose "
                       "another name"),
                     path);
}

gboolean pt_output_refuse_input(const char *path, GError **error)
{
    return pt_reject(
        error, _("%s: this file is read, and so is never overwritten; choose another name"), path);
}

static gboolean check_inputs(const char *path, const PtDocument *document, GError **error)
{
    return !document || !pt_document_reads(document, path) || pt_output_refuse_input(path, error);
}

/* A file that nothing marks goes by its extension, so that a damaged one can be made again. */
gboolean pt_output_check(const char *path, PtContent content, const PtDocument *document,
                         GError **error)
{
    g_autoptr(GBytes) head = read_head(path);
    if (!head)
        return TRUE;
    if (document && document->opened_from && pt_paths_are_same_file(path, document->opened_from))
        return pt_output_refuse_input(path, error);
    if (!check_inputs(path, document, error))
        return FALSE;
    const char *extension = contents[content].extension;
    return begins_as(head, contents[content].pattern) ||
           (extension && pt_path_has_extension(path, extension) && !is_some_content(head) &&
            !recognise(path, head)) ||
           refuse_other(path, error);
}

gboolean pt_output_check_format(const char *path, const PtFormat *format,
                                const PtDocument *document, GError **error)
{
    g_autoptr(GBytes) head = read_head(path);
    if (!head)
        return TRUE;
    if (!check_inputs(path, document, error))
        return FALSE;
    if (format->signature && !begins_as(head, format->signature))
        return pt_reject(error,
                         _("%s: Pathtide did not write this file, and so never overwrites it; "
                           "choose another name"),
                         path);
    const PtFormat *found = recognise(path, head);
    const gboolean is_named = pt_format_find_by_extension(path) == format;
    /* Any JSON object is tried as a document, but not every one is. */
    if (found == &pt_format_native && !is_named &&
        !begins_as(head, ".*\"format\"\\s*:\\s*\"pathtide\""))
        found = NULL;
    return (!is_some_content(head) && (found ? found == format : is_named)) ||
           refuse_other(path, error);
}
