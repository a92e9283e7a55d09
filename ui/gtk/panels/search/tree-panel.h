/* The search tree, under the canvas. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_TREE_PANEL (pt_tree_panel_get_type())
G_DECLARE_FINAL_TYPE(PtTreePanel, pt_tree_panel, PT, TREE_PANEL, PtPanel)
