/* Counts a graph's nodes and edges in its text, so that one past a limit is refused before anything
 * is built. A count may be too low, so the graph builder checks again. */
#pragma once

#include "core/io/input.h"

/* Start with only `input` set. */
typedef struct {
    const PtInput *input;
    guint64 n_edges; /* for the caller to add to */
    guint n_nodes;
    guint64 *hashes; /* of the nodes' names */
} PtLimitScan;

void pt_limit_scan_clear(PtLimitScan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtLimitScan, pt_limit_scan_clear)

/* Whether the text is long enough to spell out too much. Parsing a shorter one costs little. */
gboolean pt_limit_scan_is_needed(const PtInput *input);

/* A name counts once. */
void pt_limit_scan_add_node(PtLimitScan *scan, const char *name, gsize length);

/* `at` points into the text, for the error's line. */
gboolean pt_limit_scan_check(const PtLimitScan *scan, const char *at, GError **error);

/* The next word from `*at` on, which moves past it; an empty one at `end`. */
PtLine pt_limit_scan_next_word(const char **at, const char *end, char separator);

/* Refuses too many <node> or <edge> elements. */
gboolean pt_limit_scan_scan_graphml(const PtInput *input, GError **error);

/* Skips white space and the three kinds of DOT comment. */
const char *pt_dot_skip_comments(const char *at);

/* Refuses too many nodes or edges, and too deep a nesting, since libcgraph has no limits. */
gboolean pt_dot_scan_ahead(const PtInput *input, GError **error);
