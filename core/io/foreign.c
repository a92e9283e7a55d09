/* Kinds of file that people try and that Pathtide does not read, with what to do instead. */
#include "core/io/format.h"
#include "core/io/output.h"

#define HEAD_LENGTH 2000

static const struct {
    const char *extensions; /* of a file that is no text; or NULL */
    const char *pattern;    /* in the first bytes; or NULL */
    const char *kind;
} foreign[] = {
    {".xlsx .xls .ods .numbers", NULL,
     N_("a spreadsheet; save it as CSV, or copy its cells and paste them")},
    {".docx .doc .odt .pptx .ppt .odp .pages", "^\\{\\\\rtf",
     N_("a document; copy the graph or the grid out of it, and paste that")},
    {".pdf", "^%PDF-", N_("a PDF; copy the graph or the grid out of it, and paste that")},
    {".zip .gz .7z .bz2 .xz .tar .graphmlz", NULL, N_("an archive; unpack it first")},
    {".npy .npz .pickle .gpickle .pkl .mat", NULL,
     N_("a program's binary data; save it as text, such as CSV")},
    {".gephi", "<gexf\\b", N_("a graph of Gephi's; export it as GraphML")},
    {NULL, "(?m)^\\s*graph\\s*\\[\\s*$|^\\s*graph\\s*\\[\\s*(directed|node|comment)\\b",
     N_("a graph in GML; save it as GraphML")},
    {NULL, "(?im)^\\*vertices\\s+\\d", N_("a Pajek network; save it as GraphML")},
    {NULL, "^%%MatrixMarket", N_("a Matrix Market file; save it as a list of edges")},
    {NULL, "(?m)^(NODE_COORD_SECTION|EDGE_WEIGHT_TYPE\\s*:)",
     N_("a TSPLIB problem, which Pathtide does not solve")},
    {NULL, "(?m)\\A(```\\w*\\s+)?(flowchart|graph)\\s+(TD|TB|LR|RL|BT)\\b",
     N_("a Mermaid diagram; type its edges as \"A -> B: 2\"")},
    {NULL, "\\\\begin\\{(tikzpicture|tabular|document)\\}",
     N_("LaTeX; type the graph's edges as \"A B 2\"")},
    {NULL, "<mxfile\\b|<mxGraphModel\\b", N_("a draw.io diagram; type its edges as \"A B 2\"")},
    {NULL, "<osm\\b", N_("OpenStreetMap data; make GraphML of it with OSMnx")},
    {NULL, "(?i)<!doctype html|<html\\b",
     N_("a web page; copy the graph or the grid out of it, and paste that")},
    {NULL, "<svg\\b", N_("an SVG drawing; save it as a PNG with a pixel for each cell")},
    {".scn .res", "^RS[RC]C", N_("a binary file of Godot's; save it there as *.tscn or *.tres")},

};

const char *pt_name_foreign_format(const char *path, const char *head)
{
    if (!head)
        return pt_format_find_by_extension(path) == &pt_format_unity
                   ? _("a binary file of Unity's; set Asset Serialization to Force Text in the "
                       "project's Editor settings")
                   : NULL;
    g_autofree char *start = g_strndup(head, HEAD_LENGTH);
    for (gsize i = 0; i < G_N_ELEMENTS(foreign); i++) {
        g_auto(GStrv) extensions =
            g_strsplit(foreign[i].extensions ? foreign[i].extensions : "", " ", -1);
        gboolean is_it = *start && foreign[i].pattern &&
                         g_regex_match_simple(foreign[i].pattern, start, G_REGEX_RAW, 0);
        for (char **extension = extensions; *extension; extension++)
            is_it |= pt_path_has_extension(path, *extension);
        if (is_it)
            return _(foreign[i].kind);
    }
    return NULL;
}
