/* Graphviz's layouts, linked in: a page cannot start a program. */

#include "app/web/system/system.h"
#include "core/base/error.h"
#include "core/world/graph/layout.h"

#include <gvc.h>
#include <gvplugin_layout.h>

/* Its layout for large graphs is not in the page, and the other takes seconds beyond this. */
#define MOST_NODES 600
#define POINTS_AN_INCH 72.0
#define LOG_BYTES (1 << 20)

void dot_layout(Agraph_t *graph);
void dot_cleanup(Agraph_t *graph);
void neato_layout(Agraph_t *graph);
void neato_cleanup(Agraph_t *graph);

/* What it asks of a system. The first two are only for its verbose output, and the third holds its
 * error log. */
void start_timer(void);
double elapsed_sec(void);

void start_timer(void)
{
}

double elapsed_sec(void)
{
    return 0;
}

FILE *tmpfile(void)
{
    return fmemopen(NULL, LOG_BYTES, "w+");
}

static GVC_t *get_context(void)
{
    static gvlayout_engine_t engines[] = {{dot_layout, dot_cleanup}, {neato_layout, neato_cleanup}};
    static gvlayout_features_t features[] = {{LAYOUT_USES_RANKDIR}, {0}};
    static gvplugin_installed_t layouts[] = {
        {0, "dot", 0, &engines[0], &features[0]}, {0, "neato", 0, &engines[1], &features[1]}, {0}};
    static gvplugin_api_t interfaces[] = {{API_layout, layouts}, {0}};
    static gvplugin_library_t library = {(char *)"layouts", interfaces};
    static GVC_t *context;
    if (!context) {
        context = gvContextPlugins(NULL, FALSE);
        gvAddLibrary(context, &library);
    }
    return context;
}

/* As Graphviz's plain output has them, to five figures. */
static char *list_positions(Agraph_t *graph)
{
    GString *plain = g_string_new("graph");
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        g_string_append_printf(plain, "\nnode %s %.5g %.5g", agnameof(node),
                               ND_coord(node).x / POINTS_AN_INCH,
                               ND_coord(node).y / POINTS_AN_INCH);
    return g_string_free(g_string_append_c(plain, '\n'), FALSE);
}

static char *lay_out(Agraph_t *graph, GError **error)
{
    if (agnnodes(graph) > MOST_NODES)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("a web page lays out up to %d nodes, so these stay where they are. "
                              "The desktop app lays out any number"),
                            MOST_NODES);
    if (g_str_equal(agget(graph, (char *)"layout"), "sfdp"))
        agset(graph, (char *)"layout", (char *)"neato");
    if (gvLayout(get_context(), graph, "dot") != 0)
        return g_strdup("");
    char *plain = list_positions(graph);
    gvFreeLayout(get_context(), graph);
    return plain;
}

char *pt_graphviz_run(const char *input, PtCancel *cancel, GError **error)
{
    if (pt_fail_if_cancelled(cancel, error))
        return NULL;
    pt_graphviz_lock();
    get_context();
    Agraph_t *graph = agmemread(input);
    char *plain = lay_out(graph, error);
    agclose(graph);
    pt_graphviz_unlock();
    return plain;
}
