/* Holds the place of a panel that is hidden at launch, so that the first frame need not wait for
 * it. Its parent is a GtkBox, and its "kind" is the panel's type. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/gtk/common/panel.h"

#define PT_TYPE_LATE_PANEL (pt_late_panel_get_type())
G_DECLARE_FINAL_TYPE(PtLatePanel, pt_late_panel, PT, LATE_PANEL, GtkWidget)

/* Puts the panel, bound to `editor`, in the place of `self`, which is then gone. */
void pt_late_panel_build(PtLatePanel *self, PtEditor *editor);
