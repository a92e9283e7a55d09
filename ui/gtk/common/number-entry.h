/* A small field for any number, without the buttons, limits and rounding of a spin button. */
#pragma once

#include <gtk/gtk.h>

/* Called once the user has entered a different number. Whether or not it is taken, the field then
 * goes back to what it was last told to show. */
typedef void (*PtNumberEntered)(gpointer owner, guint id, double value);

/* `title` is its accessible label. */
GtkWidget *pt_number_entry_new(const char *name, const char *title, guint id,
                               PtNumberEntered entered, gpointer owner);

void pt_number_entry_show(GtkWidget *entry, double value);

/* The same for a line of text. */
typedef void (*PtTextEntered)(gpointer owner, guint id, const char *text);
GtkWidget *pt_text_entry_new(const char *name, const char *title, guint id, PtTextEntered entered,
                             gpointer owner);
void pt_text_entry_show(GtkWidget *entry, const char *text);

/* Enters what has been typed, if `focus` is within such a field. */
void pt_number_entry_commit(GtkWidget *focus);

/* The same for whatever has the focus, a spin button too. */
void pt_typing_commit(GtkWindow *window);
