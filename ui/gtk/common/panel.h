/* The base of every widget that shows part of the editor. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/gtk/common/template.h"

#define PT_TYPE_PANEL (pt_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(PtPanel, pt_panel, PT, PANEL, AdwBin)

struct _PtPanelClass {
    AdwBinClass parent_class;
    void (*update)(PtPanel *self, PtEditor *editor, PtChanges changes);
    void (*catch_up)(PtPanel *self, PtEditor *editor); /* see pt_panel_fall_behind() */
    void (*clear)(PtPanel *self); /* optional; frees what it holds, once, before its children go */
};

/* Call once. Keeps a reference to the editor. */
void pt_panel_bind(PtPanel *self, PtEditor *editor);

PtEditor *pt_panel_get_editor(gpointer panel);
const PtDisplay *pt_panel_get_display(gpointer panel);
const PtDocument *pt_panel_get_document(gpointer panel);

/* Updates the panel as if everything had changed. */
void pt_panel_refresh(gpointer panel);

/* FALSE while a control changes because the panel is being updated, and not by the user's hand. */
gboolean pt_panel_is_listening(gpointer panel);

/* For whatever shows the current step, some of which is too costly for every frame. Calls the
 * class's catch_up(), together with those of all other panels: before the next frame or, if that
 * was done a moment ago, shortly. A hidden panel catches up when it appears. */
void pt_panel_fall_behind(gpointer panel);

/* Whether changes are coming faster than that. Once they stop, the panel catches up once more. */
gboolean pt_panel_is_hurried(gpointer panel);

/* Like gtk_label_set_label(), but an unchanged text costs no relayout. Takes `text`. */
void pt_label_take(GtkLabel *label, char *text);

/* For text that changes with every frame: an inscription never asks for a relayout.
 * Takes `markup`. */
void pt_inscription_take(GtkInscription *inscription, char *markup);

/* These take any widget, without a cast. */
void pt_set_visible(gpointer widget, gboolean visible);
void pt_widget_set_class(gpointer widget, const char *name, gboolean wanted);

/* Of a GtkBox or a GtkListBox. */
void pt_remove_children(gpointer box);

/* Gives the keyboard back to the canvas, where the arrow keys step through the search. */
void pt_focus_canvas(gpointer widget);

/* Connects `handler(data, ...)` to a new event controller, and adds that to `widget`. Returns the
 * controller. */
gpointer pt_widget_listen(gpointer widget, gpointer controller, const char *signal,
                          GCallback handler, gpointer data);

/* For the many that are set at launch: GTK 4.8 asks the display server where the pointer is
 * whenever a visible widget is given a tooltip. */
void pt_widget_set_tooltip(gpointer widget, const char *text);

/* What a screen reader calls it. */
void pt_widget_set_label(gpointer widget, const char *label);

/* A row with a spin button, which calls `changed(owner)`. Its adjustment is put in `*adjustment`.
 */
typedef struct {
    const char *name, *title, *help;
    double least, most;
    guint digits;
} PtNumberRow;

GtkWidget *pt_number_row_new(const PtNumberRow *row, GtkAdjustment **adjustment, GCallback changed,
                             gpointer owner);

/* Fills a combo row with the titles of a table. */
void pt_combo_row_set_names(AdwComboRow *row, const PtName *names);

/* For the label of a menu item, in which '_' would otherwise vanish. The caller frees it. */
char *pt_escape_mnemonics(const char *text);

/* Adds an item that activates `action` with `target`, a floating GVariant. */
void pt_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target);

/* Calls `advance` once a frame, with the seconds since the last. Set the first two fields. */
typedef struct {
    GtkWidget *widget;
    void (*advance)(gpointer widget, double seconds);
    guint id; /* 0 while it is stopped */
    gint64 last_frame;
} PtTicker;

void pt_ticker_run(PtTicker *self, gboolean runs);
