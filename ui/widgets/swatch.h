/* A small sample of something on the canvas, drawn by the same code. */
#pragma once

#include <gtk/gtk.h>

#include "core/level/motion.h"
#include "ui/scene/figures.h"

GtkWidget *pt_swatch_new_terrain(const PtLegend *legend, guint index, const PtPalette *palette,
                                 int size);

typedef enum {
    PT_SWATCH_FRONTIER,
    PT_SWATCH_VISITED,
    PT_SWATCH_CURRENT,
    PT_SWATCH_PATH,
    PT_SWATCH_SHORTCUT,
    PT_SWATCH_DEADLOCK,
    PT_SWATCH_COLLISION,
} PtSwatchKind;

GtkWidget *pt_swatch_new(PtSwatchKind kind, const PtPalette *palette, int size);

GtkWidget *pt_swatch_new_fill(PtColour colour, const PtPalette *palette, int size);

/* A stretch of the line that stands for a pane in the overlay and the chart. */
GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette);

GtkWidget *pt_swatch_new_link(PtMotionKind kind, const PtPalette *palette);

/* The colours of g, h or f, from low to high. */
GtkWidget *pt_swatch_new_scale(const PtPalette *palette, int size);

/* The same for congestion. */
GtkWidget *pt_swatch_new_heat(int size);

GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size);

/* Changes whenever the swatches or names of a legend would. The caller frees it. */
char *pt_legend_get_signature(const PtLegend *legend, const PtPalette *palette);
