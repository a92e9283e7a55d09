/* Edge lists as people type or paste them: "S A 2", "S,A,2", "S -> A: 2"; and among them,
 * estimates: "h(S) = 5". */
#include "core/io/graphs/graph-builder.h"
#include "core/io/graphs/limit-scan.h"
#include "core/io/typed/table.h"

/* A title and a header are looked for among this many rows. */
#define MOST_LEADING_ROWS 8
#define ROWS_TO_COMPARE 2000

typedef struct {
    GStrv fields;
    guint line;
    gboolean directed;
    gboolean typed;      /* with a connector, not as a table */
    gboolean loose_cost; /* only a space set its cost off from the name before it */
} Row;

static void clear_row(gpointer row)
{
    g_strfreev(((Row *)row)->fields);
}

/* One edge with a connector between its ends. The cost follows a colon, a comma or a space. */
static gboolean add_arrow_row(GArray *rows, const GRegex *pattern, const char *text, guint line)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return FALSE;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const gboolean backward = g_str_equal(parts[2], "<-") || g_str_equal(parts[2], "←");
    const gboolean forward =
        !strchr(parts[2], '<') && (strchr(parts[2], '>') || g_str_equal(parts[2], "→"));
    const Row row = {
        g_strdupv((char *[]){parts[backward ? 3 : 1], parts[backward ? 1 : 3], parts[4], NULL}),
        line, forward || backward, TRUE,
        parts[4] && !backward && !strpbrk(text, ":=\t(\"") && !strstr(text, ", ")};
    g_array_append_val(rows, row);
    return TRUE;
}

#define CONNECTOR "<-+>|↔|-+>|=>|→|<-|←|--|\\s[-–—]\\s"

/* "h(S) = 5", and not an edge from a node called "h(x)". */
static gboolean gives_estimates(const PtLine *line)
{
    if (!pt_text_starts_with(line->text, "h("))
        return FALSE;
    const char *after = line->text + strcspn(line->text, ")=\n");
    after += *after == ')' ? 1 + strspn(after + 1, " \t") : 0;
    return *after == ':' || (*after == '=' && after[1] != '>');
}

static GArray *read_rows(const PtInput *input, char separator)
{
    g_autoptr(GRegex) arrow =
        g_regex_new("^\\s*\"?([^,;\\t\"]+?)\"?\\s*(" CONNECTOR ")\\s*\"?(.+?)\"?"
                    "(?|\\s*[:=,;\\t]\\s*(\\S+?)|\\s+\\(?([-−]?[\\d.][\\d.,eE+-]*?)\\)?)?[\\s,;]*$",
                    0, 0, NULL);
    g_autoptr(GRegex) between_edges =
        g_regex_new("[,;]\\s*(?=[^,;]+(?:" CONNECTOR "))", 0, 0, NULL);
    GArray *rows = pt_array_new(Row);
    g_array_set_clear_func(rows, clear_row);
    for (PtLine line = {0};
         pt_input_next_line(input, &line) && rows->len <= PT_MAX_EDGES + MOST_LEADING_ROWS;) {
        if (pt_table_is_remark(&line) || gives_estimates(&line))
            continue;
        Row row = {pt_table_split(line.text, line.length, separator), line.number, FALSE};
        g_autofree char *text = g_strndup(line.text, line.length);
        /* In a table of names and a number, a dash belongs to a name. */
        const gboolean tabular =
            separator != ' ' && g_strv_length(row.fields) >= 3 && pt_table_is_number(row.fields[2]);
        if (!tabular && strpbrk(text, "-=\xE2") && g_regex_match(arrow, text, 0, NULL)) {
            g_auto(GStrv) pieces = g_regex_split(between_edges, text, 0);
            for (gsize i = 0; pieces[i]; i++)
                add_arrow_row(rows, arrow, pieces[i], line.number);
            clear_row(&row);
        } else if (row.fields[0]) {
            g_array_append_val(rows, row);
        } else {
            clear_row(&row);
        }
    }
    return rows;
}

/* What was typed around an arrow can end up inside a name. Such a name is refused, not guessed at.
 */
static gboolean check_name(const Row *row, const char *name, GError **error)
{
    if (!row->typed ||
        !g_regex_match_simple(CONNECTOR "|[,\\[\\]{}]|\\s-\\d|\\s\\d[\\d.]*\\s", name, 0, 0))
        return TRUE;
    return pt_reject(
        error, _("\"%s\" does not look like one node; write each edge as \"S -> A: 2\""), name);
}

static gboolean is_pair_and_number(const Row *row)
{
    const char *dash = strchr(row->fields[0], '-');
    return g_strv_length(row->fields) == 2 && dash && dash != row->fields[0] && dash[1] &&
           !strchr(dash + 1, '-') && pt_table_is_number(row->fields[1]);
}

/* Corrects rows whose meaning is only clear from the whole list. */
static void reread_rows(GArray *rows, char separator)
{
    g_autoptr(GHashTable) sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean all_pairs = TRUE;
    gboolean all_colons = separator == ' ';
    gboolean all_numbered = TRUE;
    PT_EACH (const Row, row, rows) {
        all_pairs &= is_pair_and_number(row);
        all_colons &= g_str_has_suffix(row->fields[0], ":") && row->fields[0][1];
        const char *space = strrchr(row->fields[0], ' ');
        all_numbered &= row->typed && space && pt_table_is_number(space + 1);
        if (row->typed)
            g_hash_table_add(sources, g_strdup(row->fields[0]));
    }
    PT_EACH (Row, row, rows) {
        GStrv old = row->fields;
        if (all_colons || (all_pairs && g_str_has_suffix(old[0], ":"))) /* "S: A 2" */
            old[0][strlen(old[0]) - 1] = '\0';
        g_autofree char *joined = row->loose_cost ? g_strconcat(old[1], " ", old[2], NULL) : NULL;
        if (joined &&
            (all_numbered || g_hash_table_contains(sources, joined))) { /* "Room 1 -> Room 2" */
            row->fields = g_strdupv((char *[]){old[0], joined, NULL});
        } else if (all_pairs) { /* "S-A 2" */
            char *dash = strchr(old[0], '-');
            *dash = '\0';
            row->fields = g_strdupv((char *[]){old[0], dash + 1, old[1], NULL});
        }
        if (row->fields != old)
            g_strfreev(old);
    }
}

/* "4 3" over three edges gives the numbers of nodes and edges, as programming exercises do. */
static gboolean starts_with_counts(const GArray *rows)
{
    char *const *fields = g_array_index(rows, Row, 0).fields;
    guint64 count = 0;
    return rows->len > 1 && g_strv_length((GStrv)fields) == 2 &&
           g_strv_length(g_array_index(rows, Row, 1).fields) == 3 &&
           g_ascii_string_to_unsigned(fields[0], 10, 1, G_MAXUINT, &count, NULL) &&
           g_ascii_string_to_unsigned(fields[1], 10, rows->len - 1, rows->len - 1, &count, NULL);
}

static gboolean has_cost(const Row *row)
{
    return g_strv_length(row->fields) >= 3 && pt_table_is_number(row->fields[2]);
}

static gboolean shares_a_node(const GArray *rows, guint index)
{
    const GStrv own = g_array_index(rows, Row, index).fields;
    for (guint i = index + 1; i < MIN(rows->len, ROWS_TO_COMPARE); i++) {
        const GStrv other = g_array_index(rows, Row, i).fields;
        for (int end = 0; own[1] && other[1] && end < 4; end++) {
            if (g_str_equal(own[end / 2], other[end % 2]))
                return TRUE;
        }
    }
    return FALSE;
}

typedef struct {
    guint first_row;
    const Row *header; /* or NULL */
    int from, to;      /* columns */
    char decimal_mark; /* or 0 */
} Layout;

static Layout find_layout(const PtInput *input, const GArray *rows)
{
    Layout layout = {starts_with_counts(rows) ? 1 : 0, NULL, 0, 1};
    const guint n_leading = MIN(rows->len, MOST_LEADING_ROWS);
    for (guint i = 0; i < n_leading && !layout.header; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        int from = 0;
        int to = 0;
        if (has_cost(row))
            break;
        if (pt_table_find_ends(row->fields, &from, &to) && !row->directed &&
            !shares_a_node(rows, i))
            layout = (Layout){i + 1, row, from, to};
    }
    /* Without such words, leading rows are skipped if their shape differs from the last row's and
     * they name none of its nodes. */
    const Row *last = &g_array_index(rows, Row, rows->len - 1);
    const guint n_fields = g_strv_length(last->fields);
    for (guint i = 0; !layout.header && i + 1 < n_leading; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        const gboolean as_wide = g_strv_length(row->fields) == n_fields;
        if (has_cost(row) || row->directed || shares_a_node(rows, i) ||
            (as_wide && !has_cost(last)))
            break;
        layout.first_row = i + 1;
        if (as_wide && has_cost(row + 1))
            layout.header = row;
    }
    for (guint i = 0; i + (layout.header != NULL) < layout.first_row; i++)
        pt_input_warn(input, g_array_index(rows, Row, i).line,
                      _("this line is not an edge, and was skipped"));
    gboolean points = FALSE;
    gboolean commas = FALSE;
    for (guint i = layout.first_row; i < rows->len; i++) {
        char *const *fields = g_array_index(rows, Row, i).fields;
        for (int k = 0; fields[k]; k++) {
            const int mark =
                k == layout.from || k == layout.to ? 0 : pt_table_find_decimal_mark(fields[k]);
            points |= mark == '.';
            commas |= mark == ',';
        }
    }
    if (points == commas)
        layout.decimal_mark = 0;
    else
        layout.decimal_mark = points ? '.' : ',';
    return layout;
}

static gboolean read_edge(PtGraphBuilder *builder, const Layout *layout, const Row *row,
                          char separator, GError **error)
{
    const int n_fields = (int)g_strv_length(row->fields);
    const int n_columns = layout->header ? (int)g_strv_length(layout->header->fields) : 3;
    if (n_fields <= MAX(layout->from, layout->to) || n_fields > n_columns)
        return pt_reject(
            error,
            P_("an edge is two nodes and perhaps a cost, as in \"S A 2\", but this line has %d "
               "field",
               "an edge is two nodes and perhaps a cost, as in \"S A 2\", but this line has %d "
               "fields; use commas between names that have spaces, or a header for more columns",
               n_fields),
            n_fields);
    if (!check_name(row, row->fields[0], error) || !check_name(row, row->fields[1], error))
        return FALSE;
    const PtPlace from = pt_graph_builder_mention_node(builder, row->fields[layout->from], error);
    const PtPlace to = from == PT_NO_PLACE
                           ? from
                           : pt_graph_builder_mention_node(builder, row->fields[layout->to], error);
    if (to == PT_NO_PLACE || !pt_graph_builder_add_edge(builder, from, to, row->directed, error))
        return FALSE;
    for (int i = 0; i < n_fields; i++) {
        const char *name = layout->header ? layout->header->fields[i] : "cost";
        if (i == layout->from || i == layout->to || !*name)
            continue;
        /* Gephi's way of telling the direction. */
        if (g_ascii_strcasecmp(name, "type") == 0 &&
            g_ascii_strcasecmp(row->fields[i], "directed") == 0)
            pt_graph_edge(builder->graph, builder->graph->edges->len - 1)->directed = TRUE;
        g_autofree char *value =
            pt_table_normalise_number(row->fields[i], separator, layout->decimal_mark, error);
        if (!value || !pt_graph_builder_set_edge(builder, name, value, row->line, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_connector(PtLine word)
{
    return word.length >= 2 && word.length <= 3 && strspn(word.text, "<->=") >= word.length;
}

/* Only a name that is plainly one is counted. */
static void count_edge(PtLimitScan *scan, const PtLine *line, const Layout *layout, char separator,
                       gboolean typed)
{
    const char *at = line->text;
    PtLine ends[2] = {{0}};
    gboolean plain = !memchr(line->text, '"', line->length);
    for (int i = 0; i <= (typed ? 2 : MAX(layout->from, layout->to)); i++) {
        const PtLine word =
            pt_limit_scan_next_word(&at, line->text + line->length, typed ? ' ' : separator);
        if (typed && i == 1)
            plain &= is_connector(word);
        else if (typed || i == layout->from || i == layout->to)
            ends[typed ? i / 2 : i == layout->to] = word;
    }
    scan->n_edges += ends[0].length > 0;
    for (int i = 0; plain && i < 2; i++) {
        const gboolean has_mark =
            ends[i].length > 0 && strchr(":,;", ends[i].text[ends[i].length - 1]);
        if (!typed ||
            (ends[i].length > 0 && strcspn(ends[i].text, ":=,; \t\n") + has_mark >= ends[i].length))
            pt_limit_scan_add_node(scan, ends[i].text, ends[i].length - has_mark);
    }
}

static gboolean scan_ahead(const PtInput *input, char separator, GError **error)
{
    if (!pt_limit_scan_is_needed(input))
        return TRUE;
    PtLine line = {0};
    for (int i = 0; i < ROWS_TO_COMPARE; i++)
        pt_input_next_line(input, &line);
    const PtInput start = {input->path, input->text, MIN(line.next, input->length)};
    g_autoptr(GArray) rows = read_rows(&start, separator);
    const Layout layout = rows->len > 0 ? find_layout(&start, rows) : (Layout){0};
    if (layout.first_row == rows->len)
        return TRUE;
    const Row *first = &g_array_index(rows, Row, layout.first_row);
    /* "4 3" may give the counts, and in "S-A 2" a name is not a field. */
    const gboolean has_counts =
        rows->len > 1 && g_strv_length(first->fields) == 2 && has_cost(first + 1);
    const gboolean has_pairs = is_pair_and_number(first);
    g_auto(PtLimitScan) scan = {input};
    for (line = (PtLine){0}; pt_input_next_line(input, &line);) {
        if (line.number < first->line + has_counts || pt_table_is_remark(&line) ||
            gives_estimates(&line))
            continue;
        count_edge(&scan, &line, &layout, separator, first->typed || has_pairs);
        if (!pt_limit_scan_check(&scan, line.text, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_estimates(PtGraphBuilder *builder, const GRegex *pattern, const PtLine *line,
                               GError **error)
{
    g_autofree char *text = g_strndup(line->text, line->length);
    for (int at = 0; text[at];) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match_full(pattern, text, (gssize)line->length, at, G_REGEX_MATCH_ANCHORED,
                                &match, NULL))
            return pt_reject(error, _("write an estimate as \"h(S) = 5\""));
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        const PtPlace place = pt_graph_builder_find_node(builder, g_strstrip(parts[1]), error);
        if (place == PT_NO_PLACE ||
            !pt_graph_builder_set_node(builder, place, "h", g_strdelimit(parts[2], ",", '.'),
                                       error))
            return FALSE;
        g_match_info_fetch_pos(match, 0, NULL, &at);
    }
    return TRUE;
}

static gboolean read_all_estimates(PtGraphBuilder *builder, GError **error)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "\\s*h\\(([^()]+)\\)\\s*[=:]?\\s*([^\\s,;]+(?:,\\d+)?)[\\s,;]*", G_REGEX_RAW, 0, NULL);
    for (PtLine line = {0}; pt_input_next_line(builder->input, &line);) {
        if (gives_estimates(&line) && !read_estimates(builder, pattern, &line, error))
            return pt_error_locate(error, builder->input->path, line.number);
    }
    return TRUE;
}

/* "S 5" among edges that all have costs was probably meant as an estimate. */
static void doubt_bare_numbers(const PtInput *input, const GArray *rows, guint first)
{
    const Row *top = &g_array_index(rows, Row, first);
    for (guint i = first; has_cost(top) && !pt_table_is_number(top->fields[1]) && i < rows->len;
         i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (row->fields[1] && !row->fields[2] && pt_table_is_number(row->fields[1])) {
            pt_input_warn(input, row->line,
                          _("this was read as an edge; an estimate is written \"h(%s) = %s\""),
                          row->fields[0], row->fields[1]);
            return;
        }
    }
}

static PtDocument *read_list(const PtInput *input, const PtImportOptions *options, GError **error)
{
    const char separator = pt_table_guess_separator(input);
    if (!scan_ahead(input, separator, error))
        return NULL;
    g_autoptr(GArray) rows = read_rows(input, separator);
    reread_rows(rows, separator);
    const Layout layout = rows->len > 0 ? find_layout(input, rows) : (Layout){0};
    if (layout.first_row == rows->len) {
        pt_input_fail(input, 0, error, _("there are no edges in it"));
        return NULL;
    }
    g_auto(PtGraphBuilder) builder = pt_graph_builder_new(input);
    for (guint i = layout.first_row; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (!read_edge(&builder, &layout, row, separator, error)) {
            pt_error_locate(error, input->path, row->line);
            return NULL;
        }
    }
    if (!read_all_estimates(&builder, error))
        return NULL;
    doubt_bare_numbers(input, rows, layout.first_row);
    builder.graph->settings.directed = pt_graph_edge(builder.graph, 0)->directed;

    /* A lone third column of numbers is the cost, whatever its heading. */
    PtImportOptions chosen = *options;
    const Row *first = &g_array_index(rows, Row, layout.first_row);
    if (!chosen.cost_attribute && layout.header && g_strv_length(layout.header->fields) == 3 &&
        layout.from + layout.to == 1 && has_cost(first))
        chosen.cost_attribute = layout.header->fields[2];
    return pt_graph_builder_finish(&builder, &chosen, error);
}

/* Nothing marks an edge list for certain; it is what is left when no other format fits. */
const PtFormat pt_format_edge_list = {
    .name = "edges",
    .title = N_("Edge list"),
    .extensions = {".edges", ".csv", ".tsv", ".txt", ".edgelist"},
    .read = read_list,
};
