/* Picks, adds and removes the Compare view's panes. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_PANE_CHOOSER (pt_pane_chooser_get_type())
G_DECLARE_FINAL_TYPE(PtPaneChooser, pt_pane_chooser, PT, PANE_CHOOSER, PtPanel)
