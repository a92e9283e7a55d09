/* Affine transforms of the plane. */
#pragma once

#include "core/world/types.h"

/* Where (0, 0) goes, and what the unit vectors along x and y become. */
typedef struct {
    PtPoint origin, across, down;
} PtTransform;

#define PT_IDENTITY ((PtTransform){{0, 0}, {1, 0}, {0, 1}})

/* Scales, then turns clockwise by `angle` radians, and then moves. */
static inline PtTransform pt_transform_new(PtPoint origin, double angle, PtPoint scale)
{
    return (PtTransform){origin,
                         {scale.x * cos(angle), scale.x * sin(angle)},
                         {-scale.y * sin(angle), scale.y * cos(angle)}};
}

static inline PtTransform pt_transform_moved(PtPoint by)
{
    return (PtTransform){by, {1, 0}, {0, 1}};
}

static inline PtPoint pt_transform_vector(const PtTransform *self, PtPoint vector)
{
    return (PtPoint){self->across.x * vector.x + self->down.x * vector.y,
                     self->across.y * vector.x + self->down.y * vector.y};
}

static inline PtPoint pt_transform_point(const PtTransform *self, PtPoint point)
{
    const PtPoint off = pt_transform_vector(self, point);
    return (PtPoint){self->origin.x + off.x, self->origin.y + off.y};
}

/* Negative if it mirrors. */
static inline double pt_transform_get_determinant(const PtTransform *self)
{
    return self->across.x * self->down.y - self->across.y * self->down.x;
}

/* The point that goes to `point`. */
static inline PtPoint pt_transform_undo(const PtTransform *self, PtPoint point)
{
    const PtPoint off = {point.x - self->origin.x, point.y - self->origin.y};
    const double determinant = pt_transform_get_determinant(self);
    return (PtPoint){(off.x * self->down.y - off.y * self->down.x) / determinant,
                     (off.y * self->across.x - off.x * self->across.y) / determinant};
}

/* First `inner`, and then `outer`. */
static inline PtTransform pt_transform_nest(const PtTransform *outer, PtTransform inner)
{
    return (PtTransform){pt_transform_point(outer, inner.origin),
                         pt_transform_vector(outer, inner.across),
                         pt_transform_vector(outer, inner.down)};
}
