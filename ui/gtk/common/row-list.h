/* A table of any length that costs only the few rows in view, and never changes its height by
 * itself. It holds no data: its form fills in the rows as they are asked for. GtkColumnView keeps
 * 200 rows of widgets, and building them drops frames as a search plays. */
#pragma once

#include "ui/editor/forms/form.h"

#include <gtk/gtk.h>

#define PT_TYPE_ROW_LIST (pt_row_list_get_type())
G_DECLARE_FINAL_TYPE(PtRowList, pt_row_list, PT, ROW_LIST, GtkBox)

/* Borrows both. */
GtkWidget *pt_row_list_new(const PtRowSource *source, PtForm *form);

/* Asks for the rows anew. */
void pt_row_list_show(PtRowList *self, const PtTable *table);
