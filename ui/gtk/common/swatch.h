/* A swatch as a widget. */
#pragma once

#include <gtk/gtk.h>

#include "ui/scene/swatches.h"

GtkWidget *pt_swatch_new(const PtSwatch *swatch, int height);

GtkWidget *pt_swatch_new_terrain(const PtLegend *legend, guint index, const PtPalette *palette,
                                 int size);
GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette);
GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size);

/* Changes whenever the swatches or names of a legend would. The caller frees it. */
char *pt_legend_get_signature(const PtLegend *legend, const PtPalette *palette);
