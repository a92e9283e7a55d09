/* How to use the tool in hand, its options, and where an imported graph's costs come from. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_TOOL_OPTIONS (pt_tool_options_get_type())
G_DECLARE_FINAL_TYPE(PtToolOptions, pt_tool_options, PT, TOOL_OPTIONS, PtPanel)
