/* Shared by the files that make up the window. */
#pragma once

#include "ui/widgets/canvas.h"
#include "ui/widgets/inline-editor.h"
#include "ui/widgets/window.h"

struct _PtWindow {
    AdwApplicationWindow parent;
    PtWorkspace *workspace; /* NULL once the window is closed */
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkMenuButton *open_button;
    GMenu *recent_menu;
    GMenu *examples_menu;
    GtkWidget *sidebar;
    PtCanvas *canvas;
    PtPanel *tool_strip, *legend_bar, *timeline_bar, *search_panel, *paint_panel, *canvas_notes,
        *activity_bar, *tool_options;
    PtInlineEditor *inline_editor;
    guint present_timer;

    /* What the user asked for before being asked about unsaved work. */
    void (*interrupted)(PtWindow *self, const char *argument);
    char *interrupted_argument;
    char *path_to_replace; /* while the user is asked about it */
};

/* window-actions.c */
void pt_window_add_actions(PtWindow *self);
void pt_window_update_actions(PtWindow *self);

/* window-keys.c */
void pt_window_add_keys(PtWindow *self);

/* window-files.c. Those that replace the document first offer to save it. */
void pt_window_start_new(PtWindow *self);
void pt_window_choose_and_open(PtWindow *self);
void pt_window_open(PtWindow *self, GFile *file);
void pt_window_open_example(PtWindow *self, const char *name);
void pt_window_reload(PtWindow *self);
void pt_window_save(PtWindow *self);
void pt_window_save_as(PtWindow *self);
void pt_window_export_graph(PtWindow *self, const char *extension);
void pt_window_choose_picture(PtWindow *self);
void pt_window_close_when_safe(PtWindow *self);

/* window.c. `text` is plain. */
void pt_window_toast(PtWindow *self, const char *text);
void pt_window_reveal(PtWindow *self);

/* Applies a value that has been typed but not yet entered, and ends any stroke. */
void pt_window_commit_typing(PtWindow *self);
