/* Shared by the files that make up the window. */
#pragma once

#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/panels/search/panels.h"
#include "ui/gtk/panels/studio/panels.h"
#include "ui/gtk/window/window.h"

/* Home: the kinds of map, recent files, and the built-in lessons and examples. */
G_DECLARE_FINAL_TYPE(PtStartPage, pt_start_page, PT, START_PAGE, PtPanel)

/* Call as it is shown. Until then it costs nothing. */
void pt_start_page_open(PtStartPage *self);

struct _PtWindow {
    AdwApplicationWindow parent;
    PtEditor *editor;   /* NULL once the window is closed */
    GPtrArray *actions; /* PtEditorAction */
    PtTicker ticker;
    guint present_timer;
    gboolean has_tabbed; /* since the last click */
    gboolean has_tree;   /* as last shown */
    guint subject;       /* what the inspector was last scrolled to its top for */

    GtkWidget *header, *split, *top_bar, *footer;
    GtkWidget *inspector, *canvas_panels, *studio_panels, *modes;
    GtkScrolledWindow *scroller; /* of the inspector */
    GtkWidget *presented;        /* what stands in for it while presenting */
    GtkWidget *presented_panels;
    AdwWindowTitle *heading;
    GtkWidget *play_view; /* its button */
    GtkStack *fronts;     /* the start page, or all the rest */
    GtkStack *stages;     /* the canvas, or the story */
    GtkPaned *stage;      /* the canvas over the search tree */
    PtStartPage *start_page;
    PtCanvas *canvas;
    PtSpotlight *spotlight;
    PtCuePanel *cue_panel;
    PtInlineEditor *inline_editor;

    GtkWidget *toast, *reopen;
    GtkLabel *toast_text;
    guint toast_timer;
};

/* window.c */
void pt_window_reveal(PtWindow *self);

/* window-panels.c */
void pt_window_register_panels(void);
void pt_window_bind_panels(PtWindow *self);

/* window-actions.c */
void pt_window_add_actions(PtWindow *self);
void pt_window_update_actions(PtWindow *self);

/* window-keys.c */
void pt_window_add_keys(PtWindow *self);

/* window-requests.c */
extern const PtFrontEnd pt_window_front_end;

/* split-layout.c. For a box of the main area and then side panels, of which one at most shows. */
GtkLayoutManager *pt_split_layout_new(void);

/* window-recent.c. The first gives GtkRecentInfo, newest first, in an array that the caller frees.
 */
GPtrArray *pt_recent_list(void);
void pt_recent_add(const char *path);

/* window-toasts.c. `text` is plain. A NULL path withdraws the offer. */
void pt_window_toast(PtWindow *self, const char *text);
void pt_window_offer_to_reopen(PtWindow *self, const char *path);

/* window-size.c */
void pt_window_restore_size(PtWindow *self);
void pt_window_remember_size(PtWindow *self);

/* Lists the keys and the pointer's gestures. */
void pt_shortcuts_window_show(GtkWindow *parent);

G_DECLARE_FINAL_TYPE(PtTextDialog, pt_text_dialog, PT, TEXT_DIALOG, AdwWindow)

/* Shows the editor's typing. */
void pt_text_dialog_show(GtkWindow *parent, PtEditor *editor);

G_DECLARE_FINAL_TYPE(PtFormDialog, pt_form_dialog, PT, FORM_DIALOG, AdwWindow)

/* See pt_request_get_dialog(). */
void pt_form_dialog_show(GtkWindow *parent, PtEditor *editor, PtRequest purpose);
