/* What has to be known of DOT text before libcgraph, which has no limits, is given it. */
#pragma once

#include "core/io/input.h"

/* Past white space and the three kinds of comment. */
const char *pt_dot_skip_comments(const char *at);

/* Refuses too many nodes or edges, and too deep a nesting. */
gboolean pt_dot_scan_ahead(const PtInput *input, GError **error);
