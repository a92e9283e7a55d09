/* Several searches on one picture: their paths side by side, and in a search's own colour what only
 * that one has visited. */
#pragma once

#include "ui/scene/graph/graph-layers.h"

/* A bit for each of the frame's overlaid searches that has visited the place. */
static inline guint pt_overlay_find_visitors(const PtFrame *frame, PtPlace place)
{
    guint visitors = 0;
    for (guint i = 0; i < frame->n_overlaid; i++) {
        const PtCursor *cursor = &frame->overlay[i].cursor;
        if (!frame->overlay[i].run)
            continue;
        const PtSpan span = cursor->index->spans[place];
        const gboolean visited =
            span.settled < cursor->end || (!cursor->index->simple && span.reached < cursor->end &&
                                           pt_cursor_get_status(cursor, place) == PT_VISITED);
        visitors |= (guint)visited << i;
    }
    return visitors;
}

/* For a set of visitors that is not empty. */
PtColour pt_overlay_get_colour(const PtPalette *palette, guint visitors);

/* Each search has its own pattern of dashes, as well as its colour. */
void pt_overlay_set_dashes(cairo_t *cr, guint pane, double line_width);

/* `in_view` is NULL on a grid. */
void pt_draw_overlaid_routes(const PtPainter *painter, const PtInView *in_view);
