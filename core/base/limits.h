/* Input past these is refused before anything of that size is allocated. */
#pragma once

#include <glib.h>

/* A browser gives a page far less memory, and draws with one processor. */
#define PT_PAGE_MAX_GRID_SIDE 2048
#define PT_PAGE_MAX_NODES 200000
#define PT_PAGE_MAX_EDGES 800000
#define PT_PAGE_MAX_FILE_BYTES ((gsize)32 * 1024 * 1024)

#ifdef PT_IN_PAGE
#define PT_MAX_GRID_SIDE PT_PAGE_MAX_GRID_SIDE
#define PT_MAX_NODES PT_PAGE_MAX_NODES
#define PT_MAX_EDGES PT_PAGE_MAX_EDGES
#define PT_MAX_FILE_BYTES PT_PAGE_MAX_FILE_BYTES
#define PT_JOB_MEMORY ((guint64)1 << 30)
#else
#define PT_MAX_GRID_SIDE 8192
#define PT_MAX_NODES 2000000
#define PT_MAX_EDGES 8000000
#define PT_MAX_FILE_BYTES ((gsize)512 * 1024 * 1024)
/* Bytes, for a search with its recording, a whole comparison, or a crowd's map. */
#define PT_JOB_MEMORY ((guint64)4 << 30)
#endif
#define PT_MAX_COORDINATE 1000000000
#define PT_MAX_TERRAINS 256
#define PT_MIN_CELL_COST 1e-6
#define PT_MAX_CELL_COST 1e6
#define PT_MAX_PLATFORMS 200000
#define PT_MAX_BUCKETS 4000000
#define PT_MAX_TRAJECTORY_POINTS 10000000
#define PT_MAX_ENEMIES 50
#define PT_MIN_DESIGN_NUMBER 0.001
#define PT_MAX_DESIGN_NUMBER 1000000
#define PT_MAX_AGENTS 10000
#define PT_MAX_TICKS 1000000
#define PT_MAX_CHANGES 100000
#define PT_MAX_CUES 5000
#define PT_LONGEST_CLIP 3600 /* seconds */
#define PT_MAX_KEYS 16
#define PT_MAX_NESTING 128

/* A search that reaches one of these stops and says so. */
#define PT_MAX_KEYED_STATES 8000000
#define PT_MAX_EVENTS 250000000

/* Steps, unless the user sets a limit, for searches that can go round in circles or repeat
 * themselves. */
#define PT_TREE_SEARCH_BUDGET 100000
#define PT_DEEPENING_BUDGET 1000000

/* Bytes, for each of a crowd's distance tables, its solver and its record. */
#define PT_CROWD_MEMORY ((gsize)800 * 1024 * 1024)

/* Large jobs ask this first, since running out of memory would end the program. TRUE if `held` plus
 * `more` bytes are within the budget above, and the system can give `more`. */
gboolean pt_memory_has_room(guint64 held, guint64 more);
