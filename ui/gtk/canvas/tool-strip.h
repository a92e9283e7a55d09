/* The tools, and the size of the brush. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_TOOL_STRIP (pt_tool_strip_get_type())
G_DECLARE_FINAL_TYPE(PtToolStrip, pt_tool_strip, PT, TOOL_STRIP, PtPanel)
