/* A view divided into panes of one size, each under a strip for its title. In logical pixels. */
#pragma once

#include "core/world/types.h"

typedef struct {
    guint count, columns;
    int width, height; /* of each, without its title */
    int title_height;
} PtPanes;

/* In whichever arrangement shows `bounds` largest. One pane alone has no title. */
PtPanes pt_panes_arrange(guint count, int width, int height, PtRect bounds);

/* The top left of a pane's picture. */
PtPoint pt_panes_get_origin(const PtPanes *panes, guint pane);

/* The pane whose picture holds the point, or -1. */
int pt_panes_find(const PtPanes *panes, PtPoint point);
