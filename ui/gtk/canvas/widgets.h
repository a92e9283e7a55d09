#pragma once

#include "ui/gtk/common/panel.h"

/* Appears over the canvas when background work takes long enough to notice. */
G_DECLARE_FINAL_TYPE(PtActivityBar, pt_activity_bar, PT, ACTIVITY_BAR, PtPanel)

/* The note over the canvas that gives the values of the place under the pointer, or says how to
 * begin. */
G_DECLARE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT, CANVAS_NOTES, PtPanel)

/* Shows the editor's world and searches, in one pane or several.
 */
G_DECLARE_FINAL_TYPE(PtCanvas, pt_canvas, PT, CANVAS, GtkWidget)

/* Call once. Like every widget's bind function, it keeps a reference to the editor. */
void pt_canvas_bind(PtCanvas *self, PtEditor *editor);
void pt_canvas_forward_input(GtkWidget *canvas, PtEditor *editor); /* for that */
/* Opens the editor's context menu. */
void pt_canvas_show_menu(PtCanvas *self);

/* What the colours and the numbers on the canvas mean. */
G_DECLARE_FINAL_TYPE(PtLegendBar, pt_legend_bar, PT, LEGEND_BAR, PtPanel)

/* The name over one of several panes. */
G_DECLARE_FINAL_TYPE(PtPaneTitle, pt_pane_title, PT, PANE_TITLE, PtPanel)

/* Already bound. */
GtkWidget *pt_pane_title_new(PtEditor *editor, guint pane);

/* Under the canvas while presenting: the step and what happens in it, in large type. */
G_DECLARE_FINAL_TYPE(PtPresenterBar, pt_presenter_bar, PT, PRESENTER_BAR, PtPanel)

/* Lies over the picture while presenting. It dims all but what is under the pointer, and shows
 * the keys that are pressed. */
G_DECLARE_FINAL_TYPE(PtSpotlight, pt_spotlight, PT, SPOTLIGHT, PtPanel)

/* Call after the window's other keys have been added, so that it hears of each first. */
void pt_spotlight_listen(PtSpotlight *self, GtkWidget *window);

/* Play, step and scrub.  */
G_DECLARE_FINAL_TYPE(PtTimelineBar, pt_timeline_bar, PT, TIMELINE_BAR, PtPanel)

/* The tools, and the shape and size of the brush. */
G_DECLARE_FINAL_TYPE(PtToolStrip, pt_tool_strip, PT, TOOL_STRIP, PtPanel)

/* Edits a node's name and estimate, or an edge's cost, where it stands on the canvas. */
G_DECLARE_FINAL_TYPE(PtInlineEditor, pt_inline_editor, PT, INLINE_EDITOR, PtPanel)

/* Opens on the selection if that is one node or one edge. With `typed`, the number starts afresh
 * with that text. Returns whether it opened. */
gboolean pt_inline_editor_open(PtInlineEditor *self, const char *typed);

/* Applies what has been typed, if it is open. */
void pt_inline_editor_commit(PtInlineEditor *self);
