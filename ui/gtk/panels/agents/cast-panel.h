/* Edits of the crowd as a whole: many agents at once, their phrases, and the changes on the
 * timeline. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_CAST_PANEL (pt_cast_panel_get_type())
G_DECLARE_FINAL_TYPE(PtCastPanel, pt_cast_panel, PT, CAST_PANEL, PtPanel)
