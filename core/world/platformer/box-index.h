/* Finds the boxes that touch another, in a time that follows their number and not the level's. */
#pragma once

#include "core/world/types.h"

typedef struct PtBoxIndex PtBoxIndex;

/* Takes the array of PtRect. */
PtBoxIndex *pt_box_index_new(GArray *boxes);
void pt_box_index_free(PtBoxIndex *self);

/* Sets `found`, an array of guint, to their indices. Safe on any thread. */
void pt_box_index_find(const PtBoxIndex *self, PtRect area, GArray *found);
