/* Tables of the moves to a goal, by node of a roadmap. A table is filled as it is read, by reverse
 * resumable A* (Silver, 2005), so an agent pays only for the part of the map that it comes near. */
#pragma once

#include "core/agents/roadmap.h"

typedef guint32 PtDistance;
/* Leaves room to add any tick. */
#define PT_OUT_OF_REACH ((PtDistance)1 << 30)

/* An entry for a distance that it has no room for, as in a large maze. */
#define PT_FAR_ENTRY G_MAXUINT16

/* What the tables of one run take together. Reading a table cannot fail, so work must stop soon
 * after this is spent. Zeroed memory is a fresh one. */
typedef struct {
    gsize bytes, asked_at;
    gboolean is_spent;
} PtTableBudget;

typedef struct {
    PtNode *nodes;
    guint32 length, capacity;
} PtNodeList;

/* Reading one changes it, so it belongs to one thread unless it is whole. */
typedef struct {
    /* Each entry is one more than the distance, or 0 while that is unknown. Untouched pages share
     * one. */
    guint16 **pages;
    PtDistance *far; /* by node, for those entries; NULL until there is one */
    PtRoadmap *map;
    PtTableBudget *budget; /* or NULL */
    gsize bytes;
    GArray *goals;         /* PtNode */
    PtNode toward;         /* where the search heads; PT_NO_NODE if it spreads evenly */
    guint32 f;             /* up to which every node is settled */
    PtNodeList waiting[2]; /* with an f of one and two more; empty once it is whole */
} PtDistanceTable;

/* To the nearest of `goals`. It is quickest to read on the way from `toward`, if the map has
 * landmarks. Both `toward` and `budget` may be absent. Borrows the map and the budget. */
PtDistanceTable *pt_distance_table_new(PtRoadmap *map, const PtPlace *goals, guint n_goals,
                                       PtNode toward, PtTableBudget *budget);

/* A whole table of zeros. */
PtDistanceTable *pt_distance_table_new_zero(PtRoadmap *map, PtTableBudget *budget);

void pt_distance_table_free(PtDistanceTable *self);

/* Makes it whole. */
void pt_distance_table_finish(PtDistanceTable *self);

/* For pt_distance_table_get(). */
PtDistance pt_distance_table_resume(PtDistanceTable *self, PtNode node);

static inline guint16 *pt_distance_table_get_entry(const PtDistanceTable *self, PtNode node)
{
    return &self->pages[node / PT_PAGE_OF_NODES][node % PT_PAGE_OF_NODES];
}

static inline PtDistance pt_distance_table_get(PtDistanceTable *self, PtNode node)
{
    const PtDistance distance = *pt_distance_table_get_entry(self, node) - 1U;
    return G_LIKELY(distance < PT_FAR_ENTRY - 1) ? distance : pt_distance_table_resume(self, node);
}

/* Never searches. */
static inline gboolean pt_distance_table_is_goal(const PtDistanceTable *self, PtNode node)
{
    return *pt_distance_table_get_entry(self, node) == 1;
}
