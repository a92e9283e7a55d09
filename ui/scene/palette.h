#pragma once

#include "ui/scene/colour.h"

/* The one family on the canvas, so that pictures match across machines. */
#define PT_FONT_FAMILY "Cantarell"

typedef struct {
    PtColour backdrop, floor, wall;
    PtColour grout;   /* between the tiles of a grid */
    PtColour line;    /* other faint lines are a little of this */
    guint tint_share; /* how much of a terrain's hue colours the floor, out of 256 */
    PtColour frontier, frontier_ring, frontier_text;
    PtColour visited_first, visited_last;
    PtColour far_first, far_last, far_frontier,
        far_ring;                   /* the goal's side of a search from both ends */
    PtColour value_low, value_high; /* a scale of g, h or f runs through `visited_last` */
    PtColour kept;                  /* known from an earlier round or search */
    PtColour panes[4];              /* each search of a comparison */
    PtColour path, start, cursor;
    PtColour path_core;    /* where it is not `path`, that glows around it */
    PtColour stale, alarm; /* a detour that is no longer needed; a collision or a deadlock */
    PtColour halo;         /* sets markers and the path off from what is under them */
    PtColour text, minor_text, arrow;
} PtPalette;

const PtPalette *pt_palette_get(gboolean is_dark, gboolean high_contrast);

/* The same over another backdrop, which is also the floor of a graph. */
static inline PtPalette pt_palette_put_over(const PtPalette *palette, PtColour backdrop,
                                            gboolean on_graph)
{
    PtPalette over = *palette;
    over.backdrop = backdrop;
    over.floor = on_graph ? backdrop : over.floor;
    return over;
}

static inline gboolean pt_palette_glows(const PtPalette *palette)
{
    return palette->path_core != palette->path;
}
