/* DIMACS shortest-path files: arcs in *.gr, and coordinates in a *.co beside it. */
#include "core/io/graphs/graph-builder.h"
#include "core/io/graphs/limit-scan.h"
#include "core/io/output.h"

static gboolean starts_with(const PtLine *line, char letter)
{
    return line->text[0] == letter && (line->length == 1 || g_ascii_isspace(line->text[1]));
}

static gboolean read_count(const char *word, guint64 most, guint64 *count)
{
    return g_ascii_string_to_unsigned(word, 10, 0, most, count, NULL);
}

static gboolean has_node_zero(const PtInput *input)
{
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        char *rest = (char *)line.text + 1;
        if (starts_with(&line, 'a') &&
            (g_ascii_strtoull(rest, &rest, 10) == 0 || g_ascii_strtoull(rest, NULL, 10) == 0))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_problem(PtGraphBuilder *builder, GStrv words, guint64 *n_arcs, GError **error)
{
    guint64 n_nodes = 0;
    if (builder->graph->nodes->len > 0)
        return pt_reject(error, _("the \"p\" line must come once, before the arcs"));
    if (g_strv_length(words) != 4 || !read_count(words[2], G_MAXUINT64, &n_nodes) ||
        !read_count(words[3], G_MAXUINT64, n_arcs))
        return pt_reject(error, _("expected \"p sp NODES ARCS\""));
    if (n_nodes > PT_MAX_NODES || *n_arcs > PT_MAX_EDGES)
        return pt_fail(error, PT_ERROR_TOO_BIG,
                       _("%s nodes and %s arcs are past the limit of %s and %s"), words[2],
                       words[3], pt_number_grouped(PT_MAX_NODES).text,
                       pt_number_grouped(PT_MAX_EDGES).text);
    const guint first = has_node_zero(builder->input) ? 0 : 1;
    for (guint i = 0; i < n_nodes; i++) {
        char id[16];
        g_snprintf(id, sizeof id, "%u", first + i);
        pt_graph_builder_add_node(builder, id, NULL);
    }
    return TRUE;
}

static gboolean read_arc(PtGraphBuilder *builder, GStrv words, gboolean declared, guint line,
                         GError **error)
{
    PtPlace ends[2];
    guint64 number = 0;
    if (g_strv_length(words) != 4 || !read_count(words[1], G_MAXUINT64, &number) ||
        !read_count(words[2], G_MAXUINT64, &number))
        return pt_reject(error, _("expected \"a FROM TO COST\", with the nodes as whole numbers"));
    for (int i = 0; i < 2; i++) {
        ends[i] = declared ? pt_graph_builder_find_node(builder, words[i + 1], error)
                           : pt_graph_builder_mention_node(builder, words[i + 1], error);
        if (ends[i] == PT_NO_PLACE)
            return FALSE;
    }
    return pt_graph_builder_add_edge(builder, ends[0], ends[1], TRUE, error) &&
           pt_graph_builder_set_edge(builder, "weight", words[3], line, error);
}

static gboolean read_arcs(PtGraphBuilder *builder, GError **error)
{
    const PtInput *input = builder->input;
    guint64 n_arcs = G_MAXUINT64;
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        if (line.text[0] == 'c')
            continue;
        g_auto(GStrv) words = pt_line_split(&line, " \t");
        gboolean read = FALSE;
        if (starts_with(&line, 'a'))
            read = read_arc(builder, words, n_arcs != G_MAXUINT64, line.number, error);
        else if (starts_with(&line, 'p'))
            read = read_problem(builder, words, &n_arcs, error);
        else
            read = pt_reject(error, _("a line must start with c, p or a"));
        if (!read)
            return pt_error_locate(error, input->path, line.number);
    }
    if (n_arcs != G_MAXUINT64 && n_arcs != builder->graph->edges->len)
        pt_input_warn(input, 0, _("the \"p\" line promises %s arcs, but there are %s"),
                      pt_number_grouped(n_arcs).text,
                      pt_number_grouped(builder->graph->edges->len).text);
    return TRUE;
}

static gboolean read_coordinates(PtGraphBuilder *builder, const PtInput *input, GError **error)
{
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        if (line.text[0] == 'c' || starts_with(&line, 'p'))
            continue;
        g_auto(GStrv) words = pt_line_split(&line, " \t");
        if (!starts_with(&line, 'v') || g_strv_length(words) != 4)
            return pt_input_fail(input, line.number, error, _("expected \"v NODE X Y\""));
        const PtPlace place = pt_graph_builder_mention_node(builder, words[1], error);
        if (place == PT_NO_PLACE ||
            !pt_graph_builder_set_node(builder, place, "x", words[2], error) ||
            !pt_graph_builder_set_node(builder, place, "y", words[3], error))
            return pt_error_locate(error, input->path, line.number);
        pt_graph_node(builder->graph, place)->position.y *= -1; /* it is a latitude */
    }
    return TRUE;
}

static gboolean read_coordinates_beside(PtGraphBuilder *builder, GError **error)
{
    const char *path = builder->input->path;
    g_autofree char *stem =
        g_strndup(path, strlen(path) - (pt_path_has_extension(path, ".gr") ? 3 : 0));
    static const char *const extensions[] = {".co", ".CO"};
    for (gsize i = 0; i < G_N_ELEMENTS(extensions); i++) {
        g_autofree char *beside = g_strconcat(stem, extensions[i], NULL);
        if (!g_file_test(beside, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autoptr(PtInput) input = pt_input_open(beside, builder->input->warnings, error);
        return input && read_coordinates(builder, input, error);
    }
    return TRUE;
}

static gboolean scan_ahead(const PtInput *input, GError **error)
{
    g_auto(PtLimitScan) scan = {input};
    for (PtLine line = {0}; pt_limit_scan_is_needed(input) && pt_input_next_line(input, &line);) {
        if (!starts_with(&line, 'a'))
            continue;
        const char *at = line.text + 1;
        for (int end = 0; end < 2; end++) {
            const PtLine name = pt_limit_scan_next_word(&at, line.text + line.length, ' ');
            pt_limit_scan_add_node(&scan, name.text, name.length);
        }
        scan.n_edges++;
        if (!pt_limit_scan_check(&scan, line.text, error))
            return FALSE;
    }
    return TRUE;
}

static PtDocument *read_dimacs(const PtInput *input, const PtImportOptions *options, GError **error)
{
    g_auto(PtGraphBuilder) builder = pt_graph_builder_new(input);
    builder.graph->settings.directed = TRUE;
    if (!scan_ahead(input, error) || !read_arcs(&builder, error) ||
        !read_coordinates_beside(&builder, error))
        return NULL;
    return pt_graph_builder_finish(&builder, options, error);
}

static gboolean recognise(const PtInput *input)
{
    PtLine line = {0};
    while (pt_input_next_line(input, &line) && starts_with(&line, 'c'))
        continue;
    g_autofree char *text = g_strndup(line.text, MIN(line.length, 100));
    return text &&
           g_regex_match_simple("^(p\\s+sp|a\\s+\\d+)\\s+\\d+\\s+\\S+$", text, G_REGEX_RAW, 0);
}

const PtFormat pt_format_dimacs = {
    .name = "dimacs",
    .title = "DIMACS",
    .extensions = {".gr"},
    .recognise = recognise,
    .read = read_dimacs,
};
