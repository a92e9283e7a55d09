#include "tests/support/levels.h"

#include "core/io/json-read.h"

void write_part(const char *name, const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_free(write_scratch(name, quoted));
}

static PtDocument *try_level(const char *name, const char *text, GError **error)
{
    g_autofree char *path = scratch_path(name);
    write_part(name, text);
    return pt_document_open(path, NULL, NULL, NULL, error);
}

PtDocument *open_level(const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    PtDocument *document = try_level(name, text, &error);
    g_assert_no_error(error);
    return document;
}

void assert_level_rows(const char *name, const char *text, const char *expected)
{
    g_autoptr(PtDocument) document = open_level(name, text);
    g_autofree char *rows = get_rows(document);
    g_assert_cmpstr(rows, ==, expected);
}

void assert_level_refused(const char *name, const char *text, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_level(name, text, &error));
    assert_contains(error->message, words);
}

void assert_marks(const PtDocument *document, PtMarkKind kind, const char *expected)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    PT_EACH (const PtMark, mark, document->source->marks) {
        if (mark->kind == kind)
            g_string_append_printf(cells, "%s%d,%d", cells->len > 0 ? " " : "", mark->cell.x,
                                   mark->cell.y);
    }
    g_assert_cmpstr(cells->str, ==, expected);
}

gint64 count_role_cells(const PtDocument *document, const char *name, const char *role)
{
    g_autoptr(json_t) choices = json_loads(document->source->choices, 0, NULL);
    const json_t *layers = json_object_get(choices, "layers");
    for (gsize i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (g_str_equal(json_string_value(json_object_get(layer, "name")), name) &&
            g_str_equal(json_string_value(json_object_get(layer, "role")), role))
            return json_integer_value(json_object_get(layer, "cells"));
    }
    return -1;
}
