/* Grids of whole numbers: CSV and its like, or a list of lists from Python or JSON. */
#include "core/io/levels/tile-map.h"
#include "core/io/output.h"
#include "core/io/typed/table.h"

#define SEPARATORS ",; \t\""

/* A table with fewer columns is an edge list, unless it holds only 0 and 1. */
#define FEWEST_COLUMNS 5
#define MOST_TITLE_LINES 6
#define LONGEST_HEADER 300
#define FENCE "```"

typedef struct {
    const char *at;
    gboolean bracketed; /* so a row ends at ']' */
} Scanner;

/* Fills `row` with the next one that has anything. FALSE at the end, or at what is no number. */
static gboolean read_row(Scanner *scanner, GArray *row)
{
    const char *skipped = scanner->bracketed ? SEPARATORS "[\n" : SEPARATORS;
    g_array_set_size(row, 0);
    for (const char **at = &scanner->at; *(*at += strspn(*at, skipped));) {
        if (**at == (scanner->bracketed ? ']' : '\n')) {
            (*at)++;
            if (row->len > 0)
                return TRUE;
            continue;
        }
        if (pt_text_starts_with(*at, FENCE)) {
            *at += strspn(*at, "` \t\n");
            break;
        }
        char *end = NULL;
        const double number = g_ascii_strtod(*at, &end);
        const gint64 value = fabs(number) <= G_MAXUINT32 ? (gint64)number : 0;
        const gboolean skips_cell = (*end == ',' || *end == ';') && end[1] == *end &&
                                    !strchr("\n", end[strspn(end, SEPARATORS)]);
        if (end == *at || (double)value != number || skips_cell ||
            !strchr(SEPARATORS "]\n", *end) || row->len > PT_MAX_GRID_SIDE)
            return FALSE;
        g_array_append_val(row, value);
        *at = end;
    }
    return row->len > 0;
}

/* How many cells a line has, if it is plainly a row even though one may be mistyped; else 0. */
static guint measure_wide_row(const PtLine *line)
{
    g_auto(GStrv) words = pt_line_split(line, SEPARATORS);
    guint n_numbers = 0;
    double number = 0;
    for (char **word = words; *word; word++)
        n_numbers += pt_number_parse(*word, &number);
    const guint n_words = g_strv_length(words);
    return n_words >= FEWEST_COLUMNS && n_numbers + 1 >= n_words ? n_words : 0;
}

/* Past a title, or the "grid =" before a list. A header with a name for each column is no title. */
static Scanner begin(const PtInput *input)
{
    PtLine line = {0};
    g_autoptr(GArray) row = pt_array_new(gint64);
    if (!pt_input_next_line(input, &line))
        return (Scanner){input->text};
    const char *bracket = memchr(line.text, '[', line.length);
    if (bracket && bracket[1 + strspn(bracket + 1, " \t\n")] == '[' && line.text[0] != '{')
        return (Scanner){bracket, TRUE};
    if (read_row(&(Scanner){line.text}, row) || measure_wide_row(&line) > 0)
        return (Scanner){line.text};
    PtLine before = line;
    for (PtLine next = line;
         next.number < line.number + MOST_TITLE_LINES && pt_input_next_line(input, &next);
         before = next) {
        if (measure_wide_row(&next) > 0) {
            line = before;
            break;
        }
        if (read_row(&(Scanner){next.text}, row))
            break;
    }
    const char *rest = line.text + line.length + strspn(line.text + line.length, " \t\n");
    g_auto(GStrv) words = pt_line_split(&line, strpbrk(rest, ",;\t") ? ",;\t" : " ");
    const guint n_columns = read_row(&(Scanner){rest}, row)
                                ? row->len
                                : measure_wide_row(&(PtLine){rest, strcspn(rest, "\n")});
    if (n_columns > 0 && n_columns == g_strv_length(words))
        return (Scanner){line.text};
    return (Scanner){rest, *rest == '['};
}

typedef struct {
    guint width, height;
    const char *ragged; /* within the first row that is not like the first; or NULL */
    gboolean is_whole, is_binary, bracketed;
} Outline;

/* Without reading their numbers. */
static guint count_rows_left(Scanner scanner)
{
    guint count = 0;
    for (const char *at = scanner.at; at && *(at += strspn(at, SEPARATORS "[\n"));) {
        count += g_ascii_isdigit(*at) || *at == '-';
        at = strchr(at, scanner.bracketed ? ']' : '\n');
        at = at ? at + 1 : NULL;
    }
    return count;
}

/* With `hasty`, it stops once the text looks like an edge list. */
static Outline measure(const PtInput *input, gboolean hasty)
{
    Scanner scanner = begin(input);
    Outline outline = {.is_binary = TRUE, .bracketed = scanner.bracketed};
    g_autoptr(GArray) row = pt_array_new(gint64);
    for (; read_row(&scanner, row); outline.height++) {
        outline.width = outline.height == 0 ? row->len : outline.width;
        const guint height =
            outline.height == 0 && row->len >= FEWEST_COLUMNS ? 1 + count_rows_left(scanner) : 0;
        if (height > PT_MAX_GRID_SIDE || (height > 0 && row->len > PT_MAX_GRID_SIDE))
            return (Outline){row->len, height, .is_whole = TRUE};
        if (hasty && !outline.is_binary && !outline.bracketed && outline.width < FEWEST_COLUMNS)
            return outline;
        outline.ragged =
            outline.ragged || row->len == outline.width ? outline.ragged : scanner.at - 1;
        for (guint x = 0; x < row->len; x++)
            outline.is_binary &= (guint64)g_array_index(row, gint64, x) <= 1;
    }
    if (outline.height == 0) {
        const char *start = begin(input).at;
        outline.width = measure_wide_row(&(PtLine){start, strcspn(start, "\n")});
    }
    if (*scanner.at && !outline.ragged)
        outline.ragged = scanner.at;
    outline.is_whole = !*scanner.at && outline.height > 0;
    return outline;
}

static PtDocument *read_matrix(const PtInput *input, const PtImportOptions *options, GError **error)
{
    const Outline outline = measure(input, FALSE);
    if (!outline.is_whole && outline.width > PT_MAX_GRID_SIDE) {
        pt_input_fail(input, pt_input_get_line_at(input, begin(input).at - input->text), error,
                      _("a row has more cells than the limit of %d"), PT_MAX_GRID_SIDE);
        return NULL;
    }
    if (outline.ragged || !outline.is_whole) {
        pt_input_fail(
            input, outline.ragged ? pt_input_get_line_at(input, outline.ragged - input->text) : 0,
            error, _("every row must have %u whole numbers"), outline.width);
        return NULL;
    }
    if (!pt_grid_check_size(outline.width, outline.height, error)) {
        pt_error_locate(error, input->path, 0);
        return NULL;
    }
    g_auto(PtTileMap) map = pt_tile_map_new(input, options);
    g_autoptr(GArray) row = pt_array_new(gint64);
    Scanner scanner = begin(input);
    map.is_plain = outline.is_binary;
    map.last = (PtCell){(int)outline.width - 1, (int)outline.height - 1};
    for (int y = 0; read_row(&scanner, row); y++) {
        PtFeature *feature = NULL;
        for (guint x = 0; x < row->len; x++) {
            const gint64 value = g_array_index(row, gint64, x);
            if (!feature || value != g_array_index(row, gint64, x - 1)) {
                g_autofree char *name = g_strdup_printf("%" G_GINT64_FORMAT, value);
                feature = pt_tile_map_get_feature(&map, name, NULL);
                feature->hint = outline.is_binary && value == 1 ? PT_HINT_SIGN : PT_HINT_NONE;
            }
            pt_tile_map_add(&map, feature, (PtCell){(int)x, y});
        }
    }
    return pt_tile_map_finish(&map, &pt_format_matrix, error);
}

static gboolean is_headed_as_edges(const PtInput *input)
{
    PtLine first = {0};
    if (!pt_input_next_line(input, &first))
        return FALSE;
    g_autofree char *header = g_strndup(first.text, MIN(first.length, LONGEST_HEADER));
    const char separator = header[strcspn(header, ",;\t")];
    g_auto(GStrv) fields = separator ? pt_table_split(header, strlen(header), separator) : NULL;
    int from = 0;
    int to = 0;
    return fields && pt_table_find_ends(fields, &from, &to);
}

static gboolean recognise(const PtInput *input)
{
    /* Zeros and ones could be either, and then the name decides. */
    if (pt_path_has_extension(input->path, ".edges") ||
        pt_path_has_extension(input->path, ".edgelist"))
        return FALSE;
    if (is_headed_as_edges(input))
        return FALSE;
    const Outline outline = measure(input, TRUE);
    /* No edge list without a header is that wide, so a stray cell is reported as one. */
    if (!outline.is_whole)
        return outline.width >= FEWEST_COLUMNS;
    return (outline.bracketed ||
            (outline.height > 1 && outline.width >= (outline.is_binary ? 2 : FEWEST_COLUMNS)));
}

const PtFormat pt_format_matrix = {
    .name = "matrix",
    .title = N_("Grid of numbers"),
    .extensions = {".matrix"},
    .recognise = recognise,
    .read = read_matrix,
    .is_mapped = TRUE,
};
