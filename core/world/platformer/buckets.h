/* A level's nodes filed in square buckets, for finding the nearest. Row 0 is at the top. What lies
 * outside the level belongs to the nearest bucket on its border. */
#pragma once

#include "core/world/platformer/surfaces.h"

typedef struct {
    int row, column;
} PtBucket;

typedef struct {
    int rows, columns;
    double size, top;
    PtRect extent;   /* of the nodes */
    guint32 *starts; /* by row * columns + column, and one more */
    PtPlace *places;
} PtBuckets;

/* Refuses a size that would make too many. Clear them in any case. */
gboolean pt_buckets_plan(PtBuckets *buckets, const PtDesign *design, GError **error);
void pt_buckets_fill(PtBuckets *buckets, const PtSurfaces *surfaces);
void pt_buckets_clear(PtBuckets *buckets);

PtBucket pt_buckets_locate(const PtBuckets *buckets, PtPoint position);

typedef struct {
    PtPlace node; /* the first of the nearest; PT_NO_PLACE if there are none */
    double distance;
    PtBucket bucket;
    int rings; /* that were read around it */
    guint n_buckets, n_nodes;
} PtLookup;

PtLookup pt_buckets_look_up(const PtBuckets *buckets, const PtSurfaces *surfaces, PtPoint position);
