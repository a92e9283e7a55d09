/* Turns text into pictures: by Pango on the desktop, and by the browser in the page. */
#pragma once

#include "core/world/types.h"
#include "ui/scene/palette.h"

#define PT_OVERHANG 2 /* pixels by which ink may pass the ends of a line */
#define PT_START_LETTER_SIZE 1.25

/* Lengths are pixels. */
typedef struct {
    char *plain;
    int size;
    int n_lines; /* after which it is cut short, unless it is centred */
    int width;   /* at which it wraps or is cut short; or 0 */
    gboolean bold, centred;
} PtTextBlock;

typedef struct PtTypesetter PtTypesetter;

PtTypesetter *pt_typesetter_new(void);
void pt_typesetter_free(PtTypesetter *self);

/* A new A8 image of the lines, with the overhang on either side. */
cairo_surface_t *pt_typeset_mask(PtTypesetter *self, const PtTextBlock *label);

/* The rest draw with the current source. For vector output, from the top left of the lines: */
void pt_typeset_shapes(PtTypesetter *self, const PtTextBlock *label, cairo_t *cr, PtPoint corner);

/* From (0, 0) on its baseline, `size` high in the current coordinates. Returns its width; with a
 * NULL `cr`, only that. */
double pt_typeset_line(cairo_t *cr, const char *text, double size, gboolean bold);

/* An S in the middle of a disc of radius 1. */
void pt_typeset_start_letter(cairo_t *cr);
