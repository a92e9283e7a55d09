#pragma once

#include "ui/gtk/common/panel.h"

/* The Compare view's table, under the canvas. */
G_DECLARE_FINAL_TYPE(PtCompareTable, pt_compare_table, PT, COMPARE_TABLE, PtPanel)

/* The search in three numbers. */
G_DECLARE_FINAL_TYPE(PtCountsBar, pt_counts_bar, PT, COUNTS_BAR, PtPanel)

/* The frontier in the order in which it will be taken. */
G_DECLARE_FINAL_TYPE(PtFrontierPanel, pt_frontier_panel, PT, FRONTIER_PANEL, PtPanel)

/* Picks, adds and removes the Compare view's panes. */
G_DECLARE_FINAL_TYPE(PtPaneChooser, pt_pane_chooser, PT, PANE_CHOOSER, PtPanel)

/* Everything that the search does to the chosen place. */
G_DECLARE_FINAL_TYPE(PtPlacePanel, pt_place_panel, PT, PLACE_PANEL, PtPanel)

/* The active pane's algorithm and settings, and whether they guarantee the cheapest path. */
G_DECLARE_FINAL_TYPE(PtSettingsPanel, pt_settings_panel, PT, SETTINGS_PANEL, PtPanel)

/* What the step did and why, or the result; its neighbours; and the pseudocode. */
G_DECLARE_FINAL_TYPE(PtStepPanel, pt_step_panel, PT, STEP_PANEL, PtPanel)

/* Leaves out the neighbours and the pseudocode. Call it before binding. */
void pt_step_panel_make_brief(PtStepPanel *self);

/* The search tree, under the canvas. */
G_DECLARE_FINAL_TYPE(PtTreePanel, pt_tree_panel, PT, TREE_PANEL, PtPanel)

/* A comparison in words and as a chart. */
G_DECLARE_FINAL_TYPE(PtVerdictPanel, pt_verdict_panel, PT, VERDICT_PANEL, PtPanel)
