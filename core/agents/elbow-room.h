/* Large agents start and arrive where they cover the places that were given; see world/room.h. */
#pragma once

#include "core/agents/crowd.h"
#include "core/world/space.h"

/* Replaces `*crowd` with such a copy, if the agents of `space` are large. Starts and goals that
 * were apart stay apart. */
void pt_crowd_make_room(PtCrowd **crowd, const PtSpace *space);
