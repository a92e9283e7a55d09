#include "tests/support/oversize.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "core/base/limits.h"

#define SIDE (PT_MAX_GRID_SIDE + 1)
#define NODES (PT_MAX_NODES + 1)
#define PAIRS (PT_MAX_NODES / 2 + 1)
#define EDGES (PT_MAX_EDGES + 1)
#define DEPTH (PT_MAX_NESTING + 1)
#define OF_GRID "the limit is 8192 × 8192"
#define OF_NODES "more nodes than the limit of 2,000,000"
#define OF_EDGES "more edges than the limit of 8,000,000"
#define OF_DEPTH "nested more than 128"
#define WORLD "{'format': 'pathtide', 'version': 1, 'world': {'kind': "
#define TMX "<map orientation='orthogonal' tilewidth='8' tileheight='8' "

const Oversize oversize_files[] = {
    {"wide.pathtide", OF_GRID, WORLD "'grid', 'rows': [", "'*',", "'.']}}", SIDE - 2, SIDE, "."},
    {"tall.pathtide", "more rows than the limit", WORLD "'grid', 'rows': [", "'*',", "'.']}}",
     SIDE - 1, SIDE - 1, "."},
    {"grid.map", OF_GRID, "type octile\nheight 8193\nwidth 8193\nmap\n", "*\n", "", SIDE, SIDE,
     "."},
    {"grid.txt", OF_GRID, "", "#*\n", "", SIDE, SIDE - 2, "."},
    {"grid.csv", OF_GRID, "", "1*\n", "", SIDE, SIDE - 2, ",0"},
    {"row.csv", "more cells than the limit of 8192", "", "*", "\n1,0\n", SIDE, SIDE, "0,"},
    {"row.txt", "more cells than the limit of 8192", "", "*", "\n1 0\n", SIDE, SIDE, "0 "},
    {"grid.tmx", OF_GRID, TMX "width='8193' height='8193'><layer><data encoding='csv'>", "*\n",
     "</data></layer></map>", SIDE, SIDE, "0,"},
    {"grid.tmj", OF_GRID, "{'layers': [{'data': [", "*\n",
     "0]}], 'orientation': 'orthogonal', 'tilewidth': 8, 'width': 8193, 'height': 8193}", SIDE,
     SIDE, "0,"},
    {"grid.ldtk", OF_GRID, "{'levels': [{'layerInstances': [{'intGridCsv': [", "*\n",
     "0], '__cWid': 8193, '__cHei': 8193}]}]}", SIDE, SIDE, "0,"},
    {"nodes.pathtide", OF_NODES, WORLD "'graph', 'nodes': [", "{'id':'$'},", "{'id':'z'}]}}",
     NODES - 1},
    {"edges.pathtide", OF_EDGES, WORLD "'graph', 'nodes': [{'id': 'a'}], 'edges': [",
     "{'from':'a','to':'a'},", "{'from':'a','to':'a'}]}}", EDGES - 1},
    {"nodes.dot", OF_NODES, "graph {", "n$ [label=x];\n", "}", NODES},
    {"edges.dot", OF_EDGES, "graph {", "a--b\n", "}", EDGES},
    {"product.dot", OF_EDGES, "graph { {", "n$ ", "} -- {a b c d e f g h i j} }", EDGES / 10 + 1},
    {"nodes.graphml", OF_NODES, "<graphml><graph>", "<node id='$'/>", "</graph></graphml>", NODES},
    {"edges.graphml", OF_EDGES, "<graphml><graph><node id='a'/>", "<edge source='a' target='a'/>",
     "</graph></graphml>", EDGES},
    {"nodes.csv", OF_NODES, "from,to,cost\n", "n$,m$,1\n", "", PAIRS},
    {"arrows.txt", OF_NODES, "", "n$ -> m$: 1\n", "", PAIRS},
    {"edges.txt", OF_EDGES, "", "1 2 5\n", "", EDGES},
    {"nodes.gr", OF_NODES, "", "a 1$0 1$1 1\n", "", PAIRS},
    {"edges.gr", OF_EDGES, "p sp 2 1\n", "a 1 2 3\n", "", EDGES},
    {"agents.pathtide", "more agents than the limit", WORLD "'grid', 'rows': ['..']}, 'agents': [",
     "{'start': [0, 0]},", "{'start': [0, 0]}]}", PT_MAX_AGENTS},
    {"keys.dot", "at most 16 key names", "graph {", "n$ [key=k$];", "}", PT_MAX_KEYS + 1},
    {"deep.pathtide", OF_DEPTH, "{'x': ", "[", "", DEPTH - 1},
    {"deep.dot", OF_DEPTH, "graph ", "{", "", DEPTH},
    {"deep.graphml", OF_DEPTH, "<graphml>", "<graph>", "", DEPTH - 1},
    {"deep.tmx", OF_DEPTH, TMX ">", "<group>", "</map>", DEPTH - 1},
    {"huge.pathtide", "larger than the limit of 512 MB"},
    {NULL},
};

static void put(const char *text, FILE *stream)
{
    g_assert_cmpint(fputs(text, stream), !=, EOF);
}

void oversize_write(const Oversize *file, const char *path)
{
    FILE *stream = g_fopen(path, "wb");
    g_assert_nonnull(stream);
    if (!file->head) {
        g_assert_cmpint(fseek(stream, PT_MAX_FILE_BYTES, SEEK_SET), ==, 0);
        put("}", stream);
        g_assert_cmpint(fclose(stream), ==, 0);
        return;
    }
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint x = 0; x < file->width; x++)
        g_string_append(row, file->cell);
    g_autoptr(GString) piece = g_string_new(file->piece);
    g_string_replace(piece, "*", row->str, 0);
    g_auto(GStrv) parts = g_strsplit(g_strdelimit(piece->str, "'", '"'), "$", -1);
    g_autofree char *head = g_strdelimit(g_strdup(file->head), "'", '"');
    g_autofree char *tail = g_strdelimit(g_strdup(file->tail), "'", '"');
    put(head, stream);
    for (guint i = 0; i < file->count; i++) {
        put(parts[0], stream);
        for (gsize k = 1; parts[k]; k++)
            g_assert_cmpint(fprintf(stream, "%u%s", i, parts[k]), >, 0);
    }
    put(tail, stream);
    g_assert_cmpint(fclose(stream), ==, 0);
}

static void cap_memory(gpointer unused)
{
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    if (setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30}) != 0)
        abort();
#endif
}

int oversize_open(const char *program, const char *path, char **message)
{
    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char *[]){(char *)program, (char *)"info", (char *)path, NULL}, NULL,
                     G_SPAWN_STDOUT_TO_DEV_NULL, cap_memory, NULL, NULL, message, &status, NULL));
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
