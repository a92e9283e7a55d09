#pragma once

#include <gtk/gtk.h>

/* Sets children side by side at their natural size and wraps them like words. GtkFlowBox would
 * line them up in columns. */
GtkLayoutManager *pt_wrap_layout_new(void);
