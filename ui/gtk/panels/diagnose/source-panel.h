/* The levels of an imported map, and the role of each of its layers, values and kinds of object. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_SOURCE_PANEL (pt_source_panel_get_type())
G_DECLARE_FINAL_TYPE(PtSourcePanel, pt_source_panel, PT, SOURCE_PANEL, PtPanel)
