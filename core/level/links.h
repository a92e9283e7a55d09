/* The links of a level. Between two surfaces only the flights worth making are kept: from each
 * node, the nearest landing, and the farthest on either side that takes no longer. */
#pragma once

#include <gio/gio.h>

#include "core/level/motion.h"
#include "core/level/surfaces.h"

/* A PtMotion, stored compactly. */
typedef struct {
    PtPlace from, to;
    double duration, takeoff, air_time, launch;
    guint32 first_knot;
    guint8 n_knots;
    guint8 kind;     /* PtMotionKind */
    guint8 featured; /* a flight that stands for all of its kind between two surfaces */
} PtLevelLink;

typedef struct {
    GArray *all;     /* PtLevelLink, by `from` and then `to`; one for a pair at most */
    GArray *knots;   /* PtKnot */
    guint32 *starts; /* by node, and one more */
} PtLevelLinks;

typedef struct {
    GCancellable *cancellable; /* or NULL */
    gint64 deadline;           /* as g_get_monotonic_time(); or 0 */
} PtBakeControl;

/* Clear them even after a failure: too many, or G_IO_ERROR_CANCELLED, which a deadline gives too.
 */
gboolean pt_level_links_find(PtLevelLinks *links, const PtDesign *design,
                             const PtObstacles *obstacles, const PtSurfaces *surfaces,
                             PtBakeControl control, GError **error);
void pt_level_links_clear(PtLevelLinks *links);
