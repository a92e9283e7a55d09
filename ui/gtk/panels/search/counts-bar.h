/* The search in three numbers. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_COUNTS_BAR (pt_counts_bar_get_type())
G_DECLARE_FINAL_TYPE(PtCountsBar, pt_counts_bar, PT, COUNTS_BAR, PtPanel)
