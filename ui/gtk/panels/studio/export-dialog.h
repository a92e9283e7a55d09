#pragma once

#include <adwaita.h>

#include "ui/gtk/window/workspace.h"

/* `near` is a file in whose folder to start, and after which the export is named; or NULL. */
void pt_export_dialog_show(GtkWindow *parent, PtWorkspace *workspace, const char *near);
