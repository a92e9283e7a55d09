/* The part of a map that agents can reach, packed for many searches. Every move takes one tick. A
 * node is a place plus the keys held there. A site is the place alone, and holds one agent at a
 * time. */
#pragma once

#include "core/world/states.h"

typedef guint32 PtNode;
typedef guint32 PtSite;
#define PT_NO_NODE G_MAXUINT32
#define PT_NO_SITE G_MAXUINT32

/* So many nodes with consecutive numbers lie close together, unless the map has keys. */
#define PT_PAGE_OF_NODES 256

#define PT_N_LANDMARKS 8

/* Of one node: the links to each landmark, whichever way they lead. */
typedef struct {
    gint16 distances[PT_N_LANDMARKS];
} PtLandmarks;

/* No more than the moves between two nodes, by the triangle inequality. */
static inline guint32 pt_landmarks_estimate(const PtLandmarks *a, const PtLandmarks *b)
{
    gint16 most = 0;
    /* As a loop it becomes a few vector instructions, and unrolled it does not. */
#pragma GCC unroll 1
    for (int i = 0; i < PT_N_LANDMARKS; i++) {
        const gint16 ahead = (gint16)(a->distances[i] - b->distances[i]);
        const gint16 behind = (gint16)-ahead;
        const gint16 apart = MAX(ahead, behind);
        most = MAX(most, apart);
    }
    return (guint32)most;
}

/* Node n's neighbours are nodes[starts[n]] up to nodes[starts[n + 1]], in the space's order. */
typedef struct {
    guint32 *starts;
    PtNode *nodes;
} PtLinks;

typedef struct {
    guint32 n_nodes, n_sites;
    gboolean keyed; /* otherwise a node's number is its site's */
    PtLinks out, in;
    PtSite *sites;          /* by node */
    PtPlace *places;        /* by site */
    PtNode *twins;          /* by node: the next at the same site, or PT_NO_NODE */
    guint32 *first_at;      /* by place: one more than its first node, or 0 */
    PtNode *queue;          /* room for every node, for whoever floods */
    PtLandmarks *landmarks; /* by node; or NULL. The map owns them */
} PtRoadmap;

/* Everything that can be reached from `seeds`, whose nodes it puts in `nodes`. A seed on a blocked
 * place leaves it by the moves of `unblocked`, which may be NULL. NULL if there is too much, or
 * once g_get_monotonic_time() has passed `deadline`. */
PtRoadmap *pt_roadmap_new(const PtSpace *space, const PtSpace *unblocked, const PtKeyedPlace *seeds,
                          guint n_seeds, PtNode *nodes, gint64 deadline);
void pt_roadmap_free(PtRoadmap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRoadmap, pt_roadmap_free)

/* The most nodes that a roadmap with so many tables of distances may have. */
guint32 pt_roadmap_get_most_nodes(guint n_tables);

/* Whether the seeds' roadmap and tables are within their budgets. It finds that out in a small part
 * of the time and memory that making them takes. */
gboolean pt_roadmap_would_fit(const PtSpace *space, const PtKeyedPlace *seeds, guint n_seeds,
                              guint n_tables);

/* By node; the caller frees them. They take as long as two dozen whole tables of distances. */
PtLandmarks *pt_landmarks_new(const PtRoadmap *map);

/* The neighbour of `node` at `site`, or PT_NO_NODE. */
PtNode pt_roadmap_follow(const PtRoadmap *map, PtNode node, PtSite site);

/* PT_NO_SITE for a place that nobody can reach. */
static inline PtSite pt_roadmap_find_site(const PtRoadmap *map, PtPlace place)
{
    return map->first_at[place] ? map->sites[map->first_at[place] - 1] : PT_NO_SITE;
}

static inline PtPlace pt_roadmap_get_place(const PtRoadmap *map, PtNode node)
{
    return map->places[map->sites[node]];
}

static inline guint pt_links_count(const PtLinks *links, PtNode node)
{
    return links->starts[node + 1] - links->starts[node];
}

static inline const PtNode *pt_links_get(const PtLinks *links, PtNode node)
{
    return links->nodes + links->starts[node];
}
