#include "core/base/words.h"
#include "core/base/number.h"

PtWords pt_words_count(const char *phrase, guint64 count)
{
    g_autoptr(GString) text = g_string_new(phrase);
    g_string_replace(text, "%s", pt_number_grouped(count).text, 1);
    PtWords words = {0};
    while (text->len >= sizeof words.text)
        g_string_truncate(text, g_utf8_prev_char(text->str + text->len) - text->str);
    g_strlcpy(words.text, text->str, sizeof words.text);
    return words;
}

char *pt_capitalise(char *text)
{
    const gunichar first = g_utf8_get_char_validated(text, -1);
    char capital[8];
    if (g_unichar_validate(first) &&
        g_unichar_to_utf8(g_unichar_totitle(first), capital) == g_unichar_to_utf8(first, NULL))
        memcpy(text, capital, g_unichar_to_utf8(first, NULL));
    return text;
}

char *pt_bind_cells(const char *text)
{
    static GRegex *cell;
    if (g_once_init_enter(&cell))
        g_once_init_leave(&cell, g_regex_new("(\\(-?\\d+,) (?=-?\\d+\\))", G_REGEX_RAW, 0, NULL));
    return g_regex_replace(cell, text, -1, 0, "\\1\u00a0", 0, NULL);
}

void pt_append_taken(GString *string, char *text)
{
    g_string_append(string, text);
    g_free(text);
}

char *pt_escape_taken(char *text)
{
    g_autofree char *plain = text;
    return g_markup_escape_text(plain, -1);
}

static void keep_text(GMarkupParseContext *context, const char *text, gsize length, gpointer plain,
                      GError **error)
{
    g_string_append_len(plain, text, (gssize)length);
}

char *pt_strip_taken(char *markup)
{
    if (!markup)
        return NULL;
    static const GMarkupParser parser = {.text = keep_text};
    g_autofree char *whole = g_strconcat("<markup>", markup, "</markup>", NULL);
    GString *plain = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, plain, NULL);
    g_markup_parse_context_parse(context, whole, -1, NULL);
    g_free(markup);
    return g_string_free(plain, FALSE);
}

gboolean pt_update_text(char **kept, const char *text)
{
    if (g_strcmp0(*kept, text) == 0)
        return FALSE;
    char *copy = g_strdup(text);
    g_free(*kept);
    *kept = copy;
    return TRUE;
}

char *pt_text_on_one_line(const char *text)
{
    char *line = g_strdup(text);
    for (char *at = line; *at; at++)
        *at = (char)(g_ascii_iscntrl(*at) ? ' ' : *at);
    return line;
}
