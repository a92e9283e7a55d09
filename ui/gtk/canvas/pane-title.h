/* The strip over a pane of the Compare view: what it runs, and how far that has got. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_PANE_TITLE (pt_pane_title_get_type())
G_DECLARE_FINAL_TYPE(PtPaneTitle, pt_pane_title, PT, PANE_TITLE, PtPanel)

/* Already bound. */
GtkWidget *pt_pane_title_new(PtWorkspace *workspace, guint pane);
