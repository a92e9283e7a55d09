#pragma once

#include "ui/gtk/common/panel.h"

/* What the tools paint with, and what each terrain costs. */
#define PT_TYPE_PAINT_PANEL (pt_paint_panel_get_type())
G_DECLARE_FINAL_TYPE(PtPaintPanel, pt_paint_panel, PT, PAINT_PANEL, PtPanel)
