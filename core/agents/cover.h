/* The least total that can be shared out among agents so that each listed pair gets its due: a
 * minimum vertex cover with weighted edges. */
#pragma once

#include <glib.h>

typedef struct {
    guint a, b; /* agents, below `n_agents` */
    guint due;
} PtDue;

/* Exact for small groups of linked pairs; for a large one, never too high. */
guint pt_cover_measure(const PtDue *dues, guint n_dues, guint n_agents);
