/* The Compare view's table, under the canvas. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_COMPARE_TABLE (pt_compare_table_get_type())
G_DECLARE_FINAL_TYPE(PtCompareTable, pt_compare_table, PT, COMPARE_TABLE, PtPanel)
