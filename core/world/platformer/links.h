/* The links of a level. Between two surfaces only the flights worth making are kept: from each
 * node, the nearest landing, and the farthest on either side that takes no longer. */
#pragma once

#include "core/world/platformer/surfaces.h"

/* A PtMotion, stored compactly. */
typedef struct {
    PtPlace from, to;
    double duration, takeoff, air_time, launch, arc_time;
    guint32 first_knot; /* of a teleport, the index of its teleporter instead */
    guint8 n_knots, n_air_jumps;
    guint8 kind;     /* PtMotionKind */
    guint8 featured; /* see pt_links_feature() */
} PtPlatformLink;

typedef struct {
    GArray *all;     /* PtPlatformLink, by `from` and then `to`; one for a pair at most */
    GArray *knots;   /* PtKnot */
    guint32 *starts; /* by node, and one more */
} PtPlatformLinks;

/* Clear them even after a failure, which the meter explains. */
gboolean pt_links_find(PtPlatformLinks *links, const PtDesign *design, const PtObstacles *obstacles,
                       const PtSurfaces *surfaces, PtMeter *meter);
/* `more` are PtPlatformLink without knots. */
void pt_links_add(PtPlatformLinks *links, const GArray *more, guint n_nodes);
void pt_links_clear(PtPlatformLinks *links);

/* featured.c. Marks the few flights that tell what leads where: one between two surfaces, unless
 * two shorter ones by way of a third do the same. */
void pt_links_feature(PtPlatformLinks *links, const PtPhysique *body, const PtSurfaces *surfaces);
