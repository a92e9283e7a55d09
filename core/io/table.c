#include "core/io/table.h"

#include <string.h>

#include "core/base/number.h"

#define LINES_TO_GUESS_FROM 60
#define NO_BREAK_SPACE "\xC2\xA0"
#define NARROW_SPACE "\xE2\x80\xAF"
#define MINUS_SIGN "\xE2\x88\x92"

static gboolean separates(char character, char separator)
{
    return separator == ' ' ? g_ascii_isspace(character) : character == separator;
}

static const char *read_field(const char *at, const char *end, char separator, GString *field)
{
    while (at < end && g_ascii_isspace(*at) && (separator == ' ' || *at != separator))
        at++;
    gboolean quoted = at < end && *at == '"';
    for (at += quoted; at < end && (quoted || !separates(*at, separator)); at++) {
        if (quoted && *at == '"' && !(at + 1 < end && at[1] == '"')) {
            quoted = FALSE;
            continue;
        }
        at += quoted && *at == '"';
        g_string_append_c(field, *at);
    }
    return at + 1;
}

GStrv pt_table_split(const char *text, gsize length, char separator)
{
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    guint n_filled = 0;
    for (const char *at = text; at < text + length;) {
        GString *field = g_string_new(NULL);
        at = read_field(at, text + length, separator, field);
        g_string_replace(field, NO_BREAK_SPACE, " ", 0);
        char *trimmed = g_strstrip(g_string_free(field, FALSE));
        g_ptr_array_add(fields, trimmed);
        n_filled = *trimmed ? fields->len : n_filled;
    }
    g_ptr_array_set_size(fields, (int)n_filled);
    g_ptr_array_add(fields, NULL);
    return (GStrv)g_ptr_array_free(fields, FALSE);
}

char *pt_table_normalise_number(const char *field, char separator, GError **error)
{
    double number = 0;
    if (pt_number_parse(field, &number))
        return g_strdup(field);
    g_autoptr(GString) text = g_string_new(field);
    g_string_replace(text, MINUS_SIGN, "-", 0);
    g_string_replace(text, NARROW_SPACE, " ", 0);
    if (g_regex_match_simple("^-?\\d{1,3}([ ']\\d{3})+([.,]\\d+)?$", text->str, 0, 0)) {
        g_string_replace(text, " ", "", 0);
        g_string_replace(text, "'", "", 0);
    } else if (g_regex_match_simple("^-?\\d{1,3}(\\.\\d{3})+,\\d+$", text->str, 0, 0)) {
        g_string_replace(text, ".", "", 0);
    } else if (g_regex_match_simple("^-?\\d{1,3}((,\\d{3})+\\.\\d+|(,\\d{3}){2,})$", text->str, 0,
                                    0)) {
        g_string_replace(text, ",", "", 0);
    } else if (separator != ';' &&
               g_regex_match_simple("^-?[1-9]\\d{0,2},\\d{3}$", text->str, 0, 0)) {
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    "the comma in \"%s\" could mark decimals or thousands; write it without one",
                    field);
        return NULL;
    }
    g_string_replace(text, ",", ".", 0);
    return g_strdup(pt_number_parse(text->str, &number) ? text->str : field);
}

gboolean pt_table_is_number(const char *field)
{
    double number = 0;
    g_autofree char *plain = pt_table_normalise_number(field, ';', NULL);
    return pt_number_parse(plain, &number);
}

gboolean pt_table_is_remark(const PtLine *line)
{
    return strchr("#%", line->text[0]) || strncmp(line->text, "//", 2) == 0 ||
           (line->length <= 5 && g_ascii_strncasecmp(line->text, "sep=", 4) == 0);
}

char pt_table_guess_separator(const PtInput *input)
{
    char best = ' ';
    guint best_score = 0;
    for (const char *separator = "\t;,| "; *separator; separator++) {
        guint score = 0;
        PtLine line = {0};
        for (int i = 0; i < LINES_TO_GUESS_FROM && pt_input_next_line(input, &line); i++) {
            g_auto(GStrv) fields = pt_table_split(line.text, line.length, *separator);
            const guint n_fields = pt_table_is_remark(&line) ? 0 : g_strv_length(fields);
            gboolean has_number = FALSE;
            for (guint k = 2; k < MIN(n_fields, 16); k++)
                has_number |= pt_table_is_number(fields[k]);
            score += (n_fields >= 2) + has_number;
        }
        if (score > best_score) {
            best_score = score;
            best = *separator;
        }
    }
    return best;
}
