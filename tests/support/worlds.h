/* Small worlds for tests. Every function asserts that it succeeds. */
#pragma once

#include <string.h>

#include "core/io/format.h"
#include "core/search/algorithm.h"
#include "core/search/run.h"
#include "core/world/graph/graph.h"

/* JSON in which ' stands for ", to keep the tests readable. */
PtDocument *try_read_json(const char *json, GPtrArray *warnings, GError **error);
PtDocument *read_json(const char *json);

/* `rows` are separated by '/'. `legend` is the inside of the legend object, or NULL. */
PtDocument *make_grid(const char *rows, const char *moves, const char *legend, PtCell start,
                      PtCell goal);

/* The rows again, separated by '/'. The caller frees it. */
char *get_rows(const PtDocument *document);

typedef enum {
    WITH_WALLS_ONLY = 0,
    WITH_TERRAIN = 1 << 0,
    WITH_KEYS = 1 << 1, /* and doors and breakable blocks */
} WorldFeatures;

/* Any movement rule; one to three goals. The start or a goal may be a wall. */
PtDocument *make_random_grid(GRand *random, int largest_side, WorldFeatures features);

/* Up to 14 nodes, with loops, parallel, one-way, free and blocked edges, and sometimes positions in
 * odd units or typed estimates that may be wrong. */
PtDocument *make_random_graph(GRand *random, WorldFeatures features);

/* Reads `text` as a file of that name. The start and goal are ids, or NULL. */
PtDocument *try_read_text(const char *name, const char *text, const char *cost_attribute,
                          GError **error);
PtDocument *read_graph(const char *text, const char *start, const char *goal);

/* One of resources/examples, by its file name. */
PtDocument *open_example(const char *name);

/* As in "S>A 2, A-B 1". The caller frees it. */
char *get_edges(const PtDocument *document);

/* `settings` is like "algorithm=bfs ties=name". */
void apply_settings(PtDocument *document, const char *settings);

PtProblem *make_problem(const PtDocument *document);
PtRun *run_document(const PtDocument *document);

/* As saved. The caller frees it. */
char *write_json(const PtDocument *document);

void assert_same_events(const PtTrace *a, const PtTrace *b);

/* A file in a folder of the test's own, which is removed at the end. The caller frees the path. */
char *scratch_path(const char *name);
char *write_scratch(const char *name, const char *contents);
/* Writes JSON there in which ' stands for ", after the keys that every document begins with. */
void write_document(const char *name, const char *members);
char *read_file(const char *path);

#define assert_contains(text, part)                             \
    G_STMT_START                                                \
    {                                                           \
        if (!strstr((text), (part)))                            \
            g_error("\"%s\" is not in \"%s\"", (part), (text)); \
    }                                                           \
    G_STMT_END
