/* Short labels of the user's own text, for graphs. Digits on grids are stamps instead. */
#pragma once

#include "core/world/types.h"
#include "ui/scene/colour.h"

typedef struct PtText PtText;

PtText *pt_text_new(void);
void pt_text_free(PtText *text);

/* Lays out one line of plain text, `size` pixels high, cutting a very long one short. Returns its
 * width and height. */
PtPoint pt_text_set(PtText *text, const char *plain, double size, gboolean bold);

/* The same, cut short at `width` pixels. */
PtPoint pt_text_set_within(PtText *text, const char *plain, double size, gboolean bold,
                           double width);

/* All of it, on as many centred lines as it needs. */
PtPoint pt_text_set_centred(PtText *text, const char *plain, double size, double width);

/* From the left, on up to a dozen lines. */
PtPoint pt_text_set_paragraph(PtText *text, const char *plain, double size, gboolean bold,
                              double width);

/* One line, however long. */
PtPoint pt_text_set_whole(PtText *text, const char *plain, double size, gboolean bold);

/* The same on up to four lines. */
PtPoint pt_text_set_wrapped(PtText *text, const char *plain, double size);

/* Draws what was last set. */
void pt_text_show(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour);
void pt_text_show_faded(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour, double alpha);

/* The same on a patch of `ground`, which hides lines under it. */
void pt_text_show_over(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour, PtColour ground);

/* The same on a rounded plate. */
void pt_text_show_on_plate(PtText *text, cairo_t *cr, PtPoint centre, PtColour colour,
                           PtColour fill, PtColour border, double border_width);
