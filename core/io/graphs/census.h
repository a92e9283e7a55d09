/* Counts a graph's nodes and edges in its text, so that one past a limit is refused before anything
 * is built. A count may be too low; the builder has the last word. */
#pragma once

#include "core/io/input.h"

/* Start with only `input` set. */
typedef struct {
    const PtInput *input;
    guint64 n_edges; /* for the caller to add to */
    guint n_nodes;
    guint64 *hashes; /* of the nodes' names */
} PtCensus;

void pt_census_clear(PtCensus *census);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtCensus, pt_census_clear)

/* Whether the text is long enough to spell out too much. Parsing a shorter one costs little. */
gboolean pt_census_is_needed(const PtInput *input);

/* A name counts once. */
void pt_census_add_node(PtCensus *census, const char *name, gsize length);

/* `at` points into the text, for the error's line. */
gboolean pt_census_check(const PtCensus *census, const char *at, GError **error);

/* The next word from `*at` on, which moves past it; an empty one at `end`. */
PtLine pt_census_next_word(const char **at, const char *end, char separator);

/* Refuses too many <node> or <edge> elements. */
gboolean pt_census_scan_graphml(const PtInput *input, GError **error);
