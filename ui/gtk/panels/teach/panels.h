#pragma once

#include "ui/gtk/common/panel.h"

/* For the document as it is now. */
void pt_worksheet_dialog_show(GtkWindow *parent, PtEditor *editor);
