/* Stock dialogs. Later releases of GTK and libadwaita deprecate all that these are built on, so
 * nothing else may use those. No callback is called once `parent` is gone. */
#pragma once

#include <adwaita.h>

/* `heading` and `body` are plain text. */
void pt_dialog_tell(GtkWindow *parent, const char *heading, const char *body);

/* `warnings` holds strings. */
void pt_dialog_tell_warnings(GtkWindow *parent, const GPtrArray *warnings);

typedef struct {
    const char *id;
    const char *label;
    AdwResponseAppearance appearance;
} PtAnswer;

/* There is always a "cancel", which may come first to be given another label. `answers` ends with a
 * NULL id. */
typedef void (*PtAnswered)(GtkWindow *parent, const char *id);
void pt_dialog_ask(GtkWindow *parent, const char *heading, const char *body,
                   const PtAnswer *answers, PtAnswered answered);

/* Over the window of `owner`. Not called if the user cancels. */
typedef void (*PtTextGiven)(GtkWidget *owner, const char *text);
void pt_dialog_ask_for_text(GtkWidget *owner, const char *heading, const char *body,
                            const char *text, PtTextGiven given);

/* `path` is NULL if the user cancels. `near` is a file whose folder to start in, or NULL. */
typedef void (*PtPathChosen)(GtkWindow *parent, const char *path);
void pt_dialog_choose_to_open(GtkWindow *parent, const char *near, PtPathChosen chosen);
void pt_dialog_choose_picture(GtkWindow *parent, const char *near, PtPathChosen chosen);
/* For files that end with `extension`, which has its dot; they are called `kind`. */
void pt_dialog_choose_kind(GtkWindow *parent, const char *title, const char *kind,
                           const char *extension, const char *near, PtPathChosen chosen);
void pt_dialog_choose_to_save(GtkWindow *parent, const char *near, const char *name,
                              PtPathChosen chosen);

/* The name of `near` without its extension, or else the title; and then `ending`. The caller frees
 * it. */
char *pt_dialog_suggest_name(const char *near, const char *title, const char *ending);

void pt_dialog_show_about(GtkWindow *parent);

/* A searchable window around `page`, which it takes. */
void pt_dialog_show_page(GtkWindow *parent, const char *title, AdwPreferencesPage *page);
