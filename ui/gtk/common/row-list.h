/* A table of any length that costs only the few rows in view, and never changes its height by
 * itself. It holds no data: its owner fills in the rows as they are asked for. GtkColumnView keeps
 * 200 rows of widgets, and building them drops frames as a search plays. */
#pragma once

#include <gtk/gtk.h>

#define PT_TYPE_ROW_LIST (pt_row_list_get_type())
G_DECLARE_FINAL_TYPE(PtRowList, pt_row_list, PT, ROW_LIST, GtkBox)

#define PT_MOST_ROW_CELLS 5
#define PT_NO_ROW G_MAXUINT

typedef struct {
    guint chars; /* its least width */
    gboolean grows;
    float xalign;
} PtRowColumn;

typedef struct {
    const PtRowColumn *columns;
    guint n_columns;
    gboolean has_header;
    /* Sets a cell for each column, to markup that the list frees, or leaves it NULL. Returns
     * whether the row is dimmed. */
    gboolean (*fill)(gpointer owner, guint row, char **cells);
    void (*point)(gpointer owner, guint row); /* PT_NO_ROW on leaving; may be NULL */
    void (*activate)(gpointer owner, guint row);
} PtRowSource;

/* Call once. Borrows both. */
void pt_row_list_bind(PtRowList *self, const PtRowSource *source, gpointer owner);

/* How many rows are in view. */
void pt_row_list_set_height(PtRowList *self, guint n_rows);

/* A NULL title hides the column. `chars` is the width that it needs; one that grows may get less.
 */
void pt_row_list_set_column(PtRowList *self, guint column, const char *title, guint chars);

/* Shows `length` rows anew, with `lit` highlighted and scrolled into view; it may be PT_NO_ROW. */
void pt_row_list_show(PtRowList *self, guint length, guint lit);

/* Turns a row of plain text into markup. */
void pt_row_cells_escape(char **cells);
