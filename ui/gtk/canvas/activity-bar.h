/* Appears over the canvas when background work takes long enough to notice. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_ACTIVITY_BAR (pt_activity_bar_get_type())
G_DECLARE_FINAL_TYPE(PtActivityBar, pt_activity_bar, PT, ACTIVITY_BAR, PtPanel)
