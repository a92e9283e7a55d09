#pragma once

#include "ui/gtk/common/panel.h"

/* Edits what agents say, and opens and saves that for one character. Closing it keeps the edits, as
 * one step of undo. */

void pt_phrases_dialog_show(GtkWindow *parent, PtEditor *editor);
