/* Chooses how to fly from one node to another: the lowest jump that works, with room to spare at
 * corners where there is any, and with a run to the very lip of a ledge only if nothing else will
 * do. */
#pragma once

#include "core/world/platformer/motion.h"
#include "core/world/platformer/surfaces.h"

typedef struct PtPilot PtPilot;

/* Borrows all three. Once the meter stops, no flight works. Use it from one thread at a time. */
PtPilot *pt_pilot_new(const PtPhysique *body, const PtObstacles *obstacles, PtMeter *meter);
void pt_pilot_free(PtPilot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPilot, pt_pilot_free)

/* Makes `from`, which it borrows, the start of the flights that follow. Returns the area that they
 * could reach. */
PtRect pt_pilot_start_at(PtPilot *self, const PtPlatformNode *from, gboolean on_ladder);

/* The PtObstacle in that area. The caller may remove some, to see what would be possible without.
 */
GArray *pt_pilot_get_obstacles(PtPilot *self);

/* Whether a jump, a fall or a drop can begin there at all. */
gboolean pt_pilot_can_begin(const PtPilot *self, PtMotionKind kind);

/* Whether it could get to `to` with nothing in the way. */
gboolean pt_pilot_is_in_range(const PtPilot *self, PtMotionKind kind, const PtPlatformNode *to);

/* Unless `thorough`, only the most obvious way is tried. */
gboolean pt_pilot_fly(PtPilot *self, PtMotionKind kind, const PtPlatformNode *to, gboolean thorough,
                      PtMotion *motion);

/* By a drop, a fall or a jump, whichever works first. */
gboolean pt_pilot_fly_somehow(PtPilot *self, const PtPlatformNode *to, PtMotion *motion);
