/* Edits what agents say, and opens and saves that for one character. Closing it keeps the edits, as
 * one step of undo. */
#pragma once

#include <adwaita.h>

#include "ui/gtk/window/workspace.h"

/* `near` is a file in whose folder choosers start, or NULL. */
void pt_phrases_dialog_show(GtkWindow *parent, PtWorkspace *workspace, const char *near);
