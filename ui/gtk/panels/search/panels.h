#pragma once

#include "ui/gtk/common/panel.h"

/* The Compare view's table, under the canvas. */
G_DECLARE_FINAL_TYPE(PtCompareTable, pt_compare_table, PT, COMPARE_TABLE, PtPanel)

/* The counters, in large figures. */
G_DECLARE_FINAL_TYPE(PtCountsBar, pt_counts_bar, PT, COUNTS_BAR, PtPanel)
/* For under one of several panes, with its verdict and how far it has got. Already bound. */
GtkWidget *pt_counts_bar_new_for_pane(PtEditor *editor, guint pane);

/* The search tree, under the canvas. */
G_DECLARE_FINAL_TYPE(PtTreePanel, pt_tree_panel, PT, TREE_PANEL, PtPanel)
