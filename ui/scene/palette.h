#pragma once

#include "ui/scene/colour.h"

/* The one family on the canvas, so that pictures match across machines. */
#define PT_FONT_FAMILY "Cantarell"

typedef struct {
    PtColour backdrop, floor, wall;
    PtColour line;    /* grid lines are a little of this over the cell */
    guint line_share; /* out of 256 */
    guint tint_share; /* how much of a terrain's hue colours the floor, out of 256 */
    PtColour frontier, frontier_ring;
    PtColour visited_first, visited_last;
    PtColour path, start, cursor;
    PtColour halo; /* sets markers and the path off from what is under them */
    PtColour text, minor_text, arrow;
} PtPalette;

const PtPalette *pt_palette_get(gboolean is_dark, gboolean high_contrast);
