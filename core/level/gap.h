/* Where a level comes closest to having a path. */
#pragma once

#include "core/world/space.h"

typedef struct {
    PtPlace from, to;
} PtGap;

/* Of the flights from where `start` leads to somewhere that leads to one of `goals`, the one that
 * the least jump height would make possible. Leaves `*gap` alone if it finds none. */
void pt_level_find_gap(const PtSpace *space, PtPlace start, const GArray *goals, PtGap *gap);
