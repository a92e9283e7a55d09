/* Small widgets and helpers that the window shares. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/scene/swatches.h"

#include <adwaita.h>
#include <gtk/gtk.h>

/* Stops controls from acting once they are hidden, by when the view or the world that they belong
 * to may be gone. Call once. */
void pt_hidden_controls_init(void);

void pt_hidden_controls_watch(GtkWindow *window);

/* Keeps menus beside a control that can be seen. GTK opens a menu wherever its control is, even out
 * of sight, follows it there, and cannot place it at all once that is off the screen. For a window
 * that has not been shown yet. */
void pt_menu_keeper_watch(GtkWindow *window);

/* Sets children side by side at their natural size and wraps them like words. GtkFlowBox would
 * line them up in columns. */
GtkLayoutManager *pt_wrap_layout_new(void);

/* Holds the place of a panel that is hidden at launch, so that the first frame need not wait for
 * it. Its parent is a GtkBox, and its "kind" is the panel's type. */
G_DECLARE_FINAL_TYPE(PtLatePanel, pt_late_panel, PT, LATE_PANEL, GtkWidget)

/* Puts the panel, bound to `editor`, in the place of `self`, which is then gone. */
void pt_late_panel_build(PtLatePanel *self, PtEditor *editor);

/* A swatch as a widget. */
GtkWidget *pt_swatch_new(const PtSwatch *swatch, int height);

GtkWidget *pt_swatch_new_terrain(const PtLegend *legend, guint index, const PtPalette *palette,
                                 int size);
GtkWidget *pt_swatch_new_pane(guint pane, const PtPalette *palette);
GtkWidget *pt_swatch_new_agent(PtColour colour, PtMood mood, int size);

/* Changes whenever the swatches or names of a legend would. The caller frees it. */
char *pt_legend_get_signature(const PtLegend *legend, const PtPalette *palette);
