#include "core/io/typed/table.h"

#include "core/base/number.h"
#include "core/base/words.h"

#define DIGITS "0123456789"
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

/* Whether its one point or comma has one to three digits before it and three after, as in 1,234. */
static gboolean could_be_thousands(const char *number)
{
    const gsize before = strspn(number, DIGITS);
    return before >= 1 && before <= 3 && number[0] != '0' && number[before] &&
           strchr(".,", number[before]) && strspn(number + before + 1, DIGITS) == 3 &&
           number[before + 4] == '\0';
}

char pt_table_find_decimal_mark(const char *field)
{
    const char *point = strrchr(field, '.');
    const char *comma = strrchr(field, ',');
    if (field[strspn(field, DIGITS "., '")] != '\0' || (!point && !comma) ||
        could_be_thousands(field))
        return 0;
    const char *last = !comma || (point && point > comma) ? point : comma;
    /* One that comes twice groups thousands, which makes the other the decimal mark. */
    if (strchr(field, *last) == last)
        return *last;
    return *last == '.' ? ',' : '.';
}

/* Whether thousands, if they are set apart at all, are in threes. */
static gboolean is_well_grouped(const char *number, char mark)
{
    return g_regex_match_simple(mark == '.'
                                    ? "^-?(\\d*|\\d{1,3}([ ',]\\d{3})+)(\\.\\d*)?([eE][-+]?\\d+)?$"
                                    : "^-?(\\d*|\\d{1,3}([ '.]\\d{3})+)(,\\d*)?([eE][-+]?\\d+)?$",
                                number, 0, 0);
}

char *pt_table_normalise_number(const char *field, char separator, char mark, GError **error)
{
    double number = 0;
    if (could_be_thousands(field) && mark == 0) {
        /* Semicolons suggest decimal commas, and other separators suggest decimal points. */
        mark = separator == ';' ? ',' : '.';
        if (!strchr(field, mark))
            return pt_fail_null(
                error, PT_ERROR_INVALID,
                _("in \"%s\", \"%c\" could mark decimals or thousands; write it another way"),
                field, mark == '.' ? ',' : '.');
    }
    if (pt_number_parse(field, &number) && (mark != ',' || !could_be_thousands(field)))
        return g_strdup(field);
    g_autoptr(GString) text = g_string_new(field);
    g_string_replace(text, MINUS_SIGN, "-", 0);
    g_string_replace(text, NARROW_SPACE, " ", 0);
    const char own = pt_table_find_decimal_mark(text->str + (text->str[0] == '-'));
    if (own)
        mark = own;
    else
        mark = mark ? mark : ',';
    if (!strpbrk(text->str, DIGITS) || !is_well_grouped(text->str, mark))
        return g_strdup(field);
    g_string_replace(text, " ", "", 0);
    g_string_replace(text, "'", "", 0);
    g_string_replace(text, mark == '.' ? "," : ".", "", 0);
    return g_strdup(g_strdelimit(text->str, ",", '.'));
}

gboolean pt_table_is_number(const char *field)
{
    double number = 0;
    g_autofree char *plain = pt_table_normalise_number(field, ' ', '.', NULL);
    return pt_number_parse(plain, &number);
}

gboolean pt_table_is_remark(const PtLine *line)
{
    return strchr("#%", line->text[0]) || strncmp(line->text, "//", 2) == 0 ||
           strncmp(line->text, "```", 3) == 0 ||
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

static const char *const from_words[] = {"from",      "source", "src",    "start",  "origin",
                                         "tail",      "u",      "node1",  "node 1", "from_node",
                                         "from node", "node_1", "node a", NULL};
static const char *const to_words[] = {"to",      "target",  "dst",    "dest",   "destination",
                                       "end",     "head",    "v",      "node2",  "node 2",
                                       "to_node", "to node", "node_2", "node b", NULL};

static int find_word(GStrv fields, const char *const *words)
{
    for (int i = 0; fields[i]; i++) {
        g_autofree char *lower = g_ascii_strdown(fields[i], -1);
        if (g_strv_contains(words, lower))
            return i;
    }
    return -1;
}

gboolean pt_table_find_ends(GStrv fields, int *from, int *to)
{
    *from = find_word(fields, from_words);
    *to = find_word(fields, to_words);
    return *from >= 0 && *to >= 0;
}
