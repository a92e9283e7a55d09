/* Collision geometry: polygons and lines, in whatever units their owner states. */
#pragma once

#include "core/world/transform.h"

typedef struct {
    guint first, length; /* of its points */
    gboolean closed;     /* it is filled; otherwise only its line counts */
    int tag;             /* the owner's */
} PtPolygon;

typedef struct {
    GArray *points; /* PtPoint */
    GArray *all;    /* PtPolygon */
} PtPolygons;

PtPolygons *pt_polygons_new(void);
PT_DECLARE_REF_COUNTED(PtPolygons, pt_polygons)

static inline PtPoint *pt_polygons_get_points(const PtPolygons *self, const PtPolygon *polygon)
{
    return &g_array_index(self->points, PtPoint, polygon->first);
}

/* Each moves what it adds by `frame`. A polygon without points, or with one that is not finite, is
 * left out. */
void pt_polygons_add(PtPolygons *self, const PtTransform *frame, const PtPoint *points,
                     guint length, gboolean closed);
void pt_polygons_add_box(PtPolygons *self, const PtTransform *frame, PtRect box);

/* With corners rounded by these radii, so an ellipse or a capsule. */
void pt_polygons_add_rounded(PtPolygons *self, const PtTransform *frame, PtRect box, PtPoint radii);
void pt_polygons_add_capsule(PtPolygons *self, const PtTransform *frame, PtRect box);

/* All of `other`, with their tags. */
void pt_polygons_append(PtPolygons *self, const PtTransform *frame, const PtPolygons *other);

/* A new set, which the caller owns; NULL for NULL. */
PtPolygons *pt_polygons_transform(const PtPolygons *self, const PtTransform *frame);

/* Tags those from `first` on. */
void pt_polygons_tag(PtPolygons *self, guint first, int tag);

/* `length` is at least 1. */
PtRect pt_points_get_bounds(const PtPoint *points, guint length);
gboolean pt_points_enclose(const PtPoint *points, guint length, PtPoint point);

/* There must be a polygon. */
static inline PtRect pt_polygons_get_bounds(const PtPolygons *self)
{
    return pt_points_get_bounds((const PtPoint *)self->points->data, self->points->len);
}

static inline PtPoint pt_rect_get_middle(PtRect box)
{
    return (PtPoint){box.x + box.width / 2, box.y + box.height / 2};
}
