/* Stock dialogs. Later releases of GTK and libadwaita deprecate all that these are built on, so
 * nothing else may use those. No callback is called once `parent` is gone. */
#pragma once

#include "ui/editor/editor.h"

#include <adwaita.h>

/* `heading` and `body` are plain text. */
void pt_dialog_tell(GtkWindow *parent, const char *heading, const char *body);

/* `answered` gets what a PtReply would. */
typedef void (*PtAnswered)(GtkWindow *parent, const char *id, gpointer data);
void pt_dialog_ask(GtkWindow *parent, const PtQuestion *question, PtAnswered answered,
                   gpointer data);

/* `chosen` gets the path, or NULL if the user cancels. */
void pt_dialog_choose_file(GtkWindow *parent, const PtFileChoice *choice, PtAnswered chosen,
                           gpointer data);

void pt_dialog_show_about(GtkWindow *parent);

/* A searchable window around `page`, which it takes. */
void pt_dialog_show_page(GtkWindow *parent, const char *title, AdwPreferencesPage *page);
