/* Small samples of what is on the canvas. */
#pragma once

#include "ui/scene/figures.h"

typedef enum {
    PT_SWATCH_CELL,
    PT_SWATCH_RINGED, /* in the look's ink */
    PT_SWATCH_PATH,
    PT_SWATCH_ARROW, /* to a cell's parent */
    PT_SWATCH_KNOB,  /* the same for a node */
    PT_SWATCH_PANE,  /* the line that stands for it in the overlay and the chart */
    PT_SWATCH_LINK,
    PT_SWATCH_SCALE, /* the colours of g, h or f, from low to high */
    PT_SWATCH_HEAT,
    PT_SWATCH_AGENT,
    PT_SWATCH_SHORTCUT,
    PT_SWATCH_DEADLOCK,
    PT_SWATCH_COLLISION,
    PT_SWATCH_NONE, /* for words that stand alone */
} PtSwatchKind;

typedef struct {
    PtSwatchKind kind;
    const PtPalette *palette; /* an agent needs none */
    PtLook look;
    guint index; /* a pane, a PtMotionKind or a PtMood */
} PtSwatch;

static inline gboolean pt_swatch_equal(const PtSwatch *a, const PtSwatch *b)
{
    return a->kind == b->kind && a->palette == b->palette && a->look.fill == b->look.fill &&
           a->look.ink == b->look.ink && a->look.motif == b->look.motif && a->index == b->index;
}

int pt_swatch_get_width(const PtSwatch *swatch, int height);

/* From the origin of `cr`, which it leaves as it was. */
void pt_swatch_draw(const PtSwatch *swatch, cairo_t *cr, int height);
