/* Graphviz's DOT language, parsed by libcgraph. */
#include "core/io/graphs/graph-builder.h"
#include "core/io/graphs/limit-scan.h"
#include "core/world/graph/layout.h"

#include <cgraph.h>

/* Points a world unit, when writing positions for Graphviz. */
#define POINTS_PER_UNIT 30

/* More labels than this could not be read in a drawing, and they slow the parser. */
#define MOST_LABELLED_EDGES 2000

/* libcgraph reserves names that begin with '%' and drops them, so '%' is replaced by a noncharacter
 * while parsing. */
#define PERCENT_IN_DISGUISE "\xEF\xB7\x90"

static Agraph_t *parse(const PtInput *input, GError **error)
{
    agseterr(AGMAX);     /* keeps messages for aglasterr() instead of printing them */
#ifdef PT_HAS_AGREADLINE /* later releases start each text at line 1 themselves */
    agreadline(1);
#endif
    g_autoptr(GString) disguised = NULL;
    if (strchr(input->text, '%')) {
        disguised = g_string_sized_new(input->length);
        for (const char *c = input->text; *c; c++) {
            if (*c == '%' && c > input->text && (c[-1] == '"' || c[-1] == '<'))
                g_string_append(disguised, PERCENT_IN_DISGUISE);
            else
                g_string_append_c(disguised, *c);
        }
    }
    Agraph_t *parsed = agmemread(disguised ? disguised->str : input->text);
    const gboolean failed = agreseterrors() >= AGERR;
    /* The lexer keeps the rest of the line, and would give it to whoever parses next. */
    for (Agraph_t *rest; parsed && (rest = agmemread(""));)
        agclose(rest);
    agreseterrors();
    if (parsed && !failed)
        return parsed;
    if (parsed)
        agclose(parsed);
    char *logged = failed ? aglasterr() : NULL;
    g_autofree char *cause =
        g_strstrip(g_utf8_make_valid(logged ? logged : _("there is no graph in it"), -1));
    free(logged);
    const char *line = strstr(cause, "in line ");
    pt_input_fail(input, line ? (guint)g_ascii_strtoull(line + strlen("in line "), NULL, 10) : 0,
                  error, _("this is not valid DOT: %s"), g_strdelimit(cause, "\n", ' '));
    return NULL;
}

/* The parser leaves every backslash in. The caller frees the result. */
static char *unescape(const char *text, gboolean is_label)
{
    GString *plain = g_string_sized_new(strlen(text));
    for (; *text; text++) {
        if (is_label && text[0] == '\\' && text[1] && strchr("nlr", text[1])) {
            g_string_append_c(plain, ' ');
            text++;
            continue;
        }
        text += text[0] == '\\' && text[1] == '\\';
        g_string_append_c(plain, *text);
    }
    g_string_replace(plain, PERCENT_IN_DISGUISE, "%", 0);
    char *result = g_string_free(plain, FALSE);
    return is_label ? g_strstrip(result) : result;
}

/* Graphviz's y grows upward. What Pathtide writes has its own x and y too, which come later. */
static gboolean read_position(PtGraphBuilder *builder, PtPlace place, const char *pos,
                              GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(pos, ",!", 3);
    PtGraphNode *node = pt_graph_node(builder->graph, place);
    if (!parts[0] || !parts[1])
        return !parts[0] ||
               pt_reject(error, _("node \"%s\": the pos \"%s\" is not x,y"), node->id, pos);
    if (!pt_graph_builder_set_node(builder, place, "x", parts[0], error) ||
        !pt_graph_builder_set_node(builder, place, "y", parts[1], error))
        return FALSE;
    node->position.y = -node->position.y;
    return TRUE;
}

/* Records, HTML and the stand-in for the id make poor names. */
static gboolean is_plain_label(Agnode_t *node, char *raw)
{
    const char *shape = agget(node, (char *)"shape");
    for (const char *c = strchr(raw, '\\'); c && c[1]; c = strchr(c + 2, '\\')) {
        if (c[1] == 'N')
            return FALSE;
    }
    return !aghtmlstr(raw) && !(shape && g_str_has_suffix(shape, "record") && strchr(raw, '|'));
}

static gboolean read_node(PtGraphBuilder *builder, Agraph_t *parsed, Agnode_t *node, GError **error)
{
    g_autofree char *id = unescape(agnameof(node), FALSE);
    const PtPlace place = pt_graph_builder_add_node(builder, id, error);
    const char *pos = agget(node, (char *)"pos");
    if (place == PT_NO_PLACE || (pos && !read_position(builder, place, pos, error)))
        return FALSE;
    for (Agsym_t *symbol = NULL; (symbol = agnxtattr(parsed, AGNODE, symbol));) {
        char *raw = agxget(node, symbol);
        const gboolean is_label = g_str_equal(symbol->name, "label");
        if (!*raw || (is_label && !is_plain_label(node, raw)))
            continue;
        g_autofree char *value = unescape(raw, is_label);
        if (!pt_graph_builder_set_node(builder, place, symbol->name, value, error))
            return FALSE;
    }
    return TRUE;
}

/* Nodes are numbered in the order in which they are listed, without gaps. */
static PtPlace get_place(Agraph_t *parsed, Agnode_t *node)
{
    return AGSEQ(node) - AGSEQ(agfstnode(parsed));
}

static gboolean read_edge(PtGraphBuilder *builder, Agraph_t *parsed, Agedge_t *edge, GError **error)
{
    static const char *const looks[] = {"fontsize",  "labelfontsize", "penwidth",
                                        "arrowsize", "minlen",        NULL};
    const char *dir = agget(edge, (char *)"dir");
    const gboolean back = g_strcmp0(dir, "back") == 0;
    const gboolean directed = builder->graph->settings.directed
                                  ? g_strcmp0(dir, "none") != 0 && g_strcmp0(dir, "both") != 0
                                  : g_strcmp0(dir, "forward") == 0 || back;
    if (!pt_graph_builder_add_edge(builder, get_place(parsed, back ? aghead(edge) : agtail(edge)),
                                   get_place(parsed, back ? agtail(edge) : aghead(edge)), directed,
                                   error))
        return FALSE;
    for (Agsym_t *symbol = NULL; (symbol = agnxtattr(parsed, AGEDGE, symbol));) {
        g_autofree char *value = unescape(agxget(edge, symbol), g_str_equal(symbol->name, "label"));
        if (!g_strv_contains(looks, symbol->name) &&
            !pt_graph_builder_set_edge(builder, symbol->name, value, 0, error))
            return FALSE;
    }
    return TRUE;
}

static int compare_as_written(gconstpointer a, gconstpointer b)
{
    return (int)AGSEQ(*(Agedge_t *const *)a) - (int)AGSEQ(*(Agedge_t *const *)b);
}

static gboolean read_graph(PtGraphBuilder *builder, Agraph_t *parsed, GError **error)
{
    builder->graph->settings.directed = agisdirected(parsed) != 0;
    for (Agsym_t *symbol = NULL; (symbol = agnxtattr(parsed, AGRAPH, symbol));) {
        g_autofree char *value = unescape(agxget(parsed, symbol), FALSE);
        pt_graph_builder_set_graph(builder, symbol->name, value);
    }
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    for (Agnode_t *node = agfstnode(parsed); node; node = agnxtnode(parsed, node)) {
        if (!read_node(builder, parsed, node, error))
            return FALSE;
        for (Agedge_t *edge = agfstout(parsed, node); edge; edge = agnxtout(parsed, edge))
            g_ptr_array_add(edges, edge);
    }
    g_ptr_array_sort(edges, compare_as_written);
    for (guint i = 0; i < edges->len; i++) {
        if (!read_edge(builder, parsed, g_ptr_array_index(edges, i), error))
            return FALSE;
    }
    return TRUE;
}

static PtDocument *read_dot(const PtInput *input, const PtImportOptions *options, GError **error)
{
    if (!pt_dot_scan_ahead(input, error))
        return NULL;
    g_auto(PtGraphBuilder) builder = pt_graph_builder_new(input);
    pt_graphviz_lock();
    Agraph_t *parsed = parse(input, error);
    const gboolean read =
        parsed && (read_graph(&builder, parsed, error) || pt_error_locate(error, input->path, 0));
    if (parsed)
        agclose(parsed);
    pt_graphviz_unlock();
    if (read &&
        g_regex_match_simple("^\\}\\s*(strict\\s+)?(di)?graph\\b[^{}=]*\\{|\\}\\s*^(strict\\s+)?("
                             "di)?graph\\b[^{}=]*\\{",
                             input->text, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0))
        pt_input_warn(input, 0, _("it has more than one graph, and only the first was read"));
    return read ? pt_graph_builder_finish(&builder, options, error) : NULL;
}

static void write_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void write_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, "%s%s=", out->str[out->len - 1] == '[' ? "" : ", ", name);
    write_quoted(out, value);
}

static void write_node(GString *out, const PtGraph *graph, PtPlace place)
{
    const PtGraphNode *node = pt_graph_node(graph, place);
    write_quoted(g_string_append(out, "  "), node->id);
    g_string_append(out, " [");
    if (node->placed) {
        const PtPoint point = pt_graph_locate(graph, place);
        g_autofree char *pos =
            g_strdup_printf("%s,%s!", pt_number_rounded(point.x * POINTS_PER_UNIT, 2).text,
                            pt_number_rounded(-point.y * POINTS_PER_UNIT, 2).text);
        write_attribute(out, "pos", pos);
        write_attribute(out, "x", pt_number_exact(node->position.x).text);
        write_attribute(out, "y", pt_number_exact(node->position.y).text);
    }
    pt_graph_write_node(out, node, write_attribute);
    /* Otherwise Graphviz would label it with a number of its own. */
    if (node->id[0] == '%' && !node->label)
        write_attribute(out, "label", node->id);
    g_string_append(out, "];\n");
}

static GString *write_dot(const PtDocument *document, const char *path, GPtrArray *losses,
                          GError **error)
{
    const PtGraph *graph = pt_graph_for_writing(document, losses, error);
    if (!graph)
        return NULL;
    gboolean directed = graph->settings.directed;
    for (guint i = 0; i < graph->edges->len; i++)
        directed |= pt_graph_edge(graph, i)->directed;
    GString *out = g_string_new(directed ? "digraph {\n" : "graph {\n");
    g_string_append(out, "  graph [inputscale=72");
    pt_graph_write_graph(out, document, write_attribute);
    g_string_append(out, "];\n");
    for (PtPlace place = 0; place < graph->nodes->len; place++)
        write_node(out, graph, place);
    PT_EACH (const PtGraphEdge, edge, graph->edges) {
        write_quoted(g_string_append(out, "  "), pt_graph_node(graph, edge->from)->id);
        write_quoted(g_string_append(out, directed ? " -> " : " -- "),
                     pt_graph_node(graph, edge->to)->id);
        g_string_append(out, " [");
        pt_graph_write_edge(out, graph, edge, write_attribute);
        if (graph->edges->len <= MOST_LABELLED_EDGES)
            write_attribute(out, "label", pt_number_brief(pt_graph_get_cost(graph, edge)).text);
        if (directed && !edge->directed)
            write_attribute(out, "dir", "none");
        g_string_append(out, "];\n");
    }
    return g_string_append(out, "}\n");
}

static gboolean recognise(const PtInput *input)
{
    g_autofree char *start = g_strndup(pt_dot_skip_comments(input->text), 300);
    return g_regex_match_simple("^(strict\\s+)?(di)?graph\\b\\s*(\"[^\"]*\"|[^\\s{=]*)\\s*\\{",
                                start, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

const PtFormat pt_format_dot = {
    .name = "dot",
    .title = N_("Graphviz DOT"),
    .extensions = {".dot", ".gv"},
    .recognise = recognise,
    .read = read_dot,
    .write = write_dot,
};
