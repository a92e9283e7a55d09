#pragma once

#include <gtk/gtk.h>

#include "ui/gtk/window/workspace.h"

/* For the document as it is now. `near` is a file in whose folder to save, or NULL. */
void pt_worksheet_dialog_show(GtkWindow *parent, PtWorkspace *workspace, const char *near);
