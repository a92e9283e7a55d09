/* What the picture of a tile that only marks a collision says of its shape. */
#pragma once

#include "core/base/bitmap.h"
#include "core/world/polygons.h"

/* The static name of the one colour that `area` is painted in; NULL if it has several, or none. */
const char *pt_silhouette_name_colour(const PtBitmap *picture, PtRect area);

/* A slab or a slope, from the middle of `area`. NULL if it is of another shape, or fills `share` of
 * the area or more. */
PtPolygons *pt_silhouette_trace(const PtBitmap *picture, PtRect area, double share);
