/* Agents that cannot stand exactly where they are put: those larger than one cell, which must not
 * overlap, and those in mid-air. */
#pragma once

#include "core/agents/crowd.h"

/* Moves the starts, the goals and the target to places where an agent fits. `*crowd` and the shared
 * `*goals` are replaced if anything may move. Two on one place stay together. */
void pt_crowd_make_room(PtCrowd **crowd, GArray **goals, const PtSpace *space);

/* Places where agents stand, filed for finding those that another agent would overlap. */
typedef struct PtFootprints PtFootprints;

/* Borrows the world. */
PtFootprints *pt_footprints_new(const PtWorld *world);
void pt_footprints_free(PtFootprints *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtFootprints, pt_footprints_free)

void pt_footprints_add(PtFootprints *self, PtPlace place, guint owner);

/* As guint, the owners of all that overlap an agent at `place`. It lasts until the next call. */
const GArray *pt_footprints_find(PtFootprints *self, PtPlace place);

/* Sets `places` to those at which another agent would overlap one at `place`. */
void pt_footprints_list_zone(const PtWorld *world, PtPlace place, GArray *places);
