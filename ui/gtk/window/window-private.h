/* Shared by the files that make up the window. */
#pragma once

#include "core/io/recovery.h"
#include "ui/gtk/canvas/canvas.h"
#include "ui/gtk/canvas/spotlight.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/panels/graph/inline-editor.h"
#include "ui/gtk/panels/search/step-panel.h"
#include "ui/gtk/panels/studio/cue-panel.h"
#include "ui/gtk/window/start-page.h"
#include "ui/gtk/window/window.h"

struct _PtWindow {
    AdwApplicationWindow parent;
    PtWorkspace *workspace; /* NULL once the window is closed */
    AdwWindowTitle *heading;
    GtkWidget *toast, *reopen;
    GtkLabel *toast_text;
    guint toast_timer;
    GtkMenuButton *open_button;
    GMenu *recent_menu;
    GMenu *examples_menu;
    GtkStack *fronts; /* the start page, or all the rest */
    PtStartPage *start_page;
    guint64 start_page_edition; /* and mode, when it was last shown */
    PtMode start_page_mode;
    char *trace_to_play; /* once the file that is being opened is there */
    GtkWidget *header;
    GtkWidget *sidebar;
    gboolean had_sidebar; /* before presenting */
    GtkWidget *play_view; /* its button */
    PtCanvas *canvas;
    GtkPaned *stage;  /* the canvas over the search tree */
    GtkStack *stages; /* the canvas, or the story */
    PtSpotlight *spotlight;
    PtCuePanel *cue_panel;
    GtkStack *pages;         /* of the side panel */
    PtStepPanel *brief_step; /* so that an edit's result shows on the Edit page too */
    gboolean has_tabbed;     /* since the last click */
    PtTool last_tool;
    PtPlace last_chosen;
    guint last_platform;
    PtInlineEditor *inline_editor;
    GPtrArray *monitors; /* of the source and its parts; or NULL */
    char *watched_paths; /* one a line */
    guint reload_timer;
    guint present_timer;
    GQueue late_panels; /* PtLatePanel, owned by their boxes */

    /* What the user asked for before being asked about unsaved work. */
    void (*interrupted)(PtWindow *self, const char *argument);
    char *interrupted_argument;
    /* A save, or what was interrupted, waits for an edit that is still being baked. */
    gboolean awaits_baking;
    char *path_to_save;
    char *path_in_question; /* while the user is asked whether to write it */
    GHashTable *stamps;     /* of files by path, as they were last read or written here */
    char *mentioned_stamp;  /* of a change to it that the user has been told of */

    PtRecovery *recovery; /* NULL while there is no unsaved work */
    guint64 kept_edition; /* that it holds, or is being given */
    guint keep_timer;
    gboolean is_keeping, keeping_failed;
    PtRecovery *offered; /* left by a crash, while the user is asked about it; or NULL */
    PtRecoveryNote offered_note;
    GSList *passed_over; /* PtRecovery, held until all have been offered */
};

/* window-panels.c. Binding also starts to build the late panels, one with each frame. */
void pt_window_register_panels(void);
void pt_window_bind_panels(PtWindow *self);
void pt_window_finish_building(PtWindow *self);

/* window-actions.c */
void pt_window_add_actions(PtWindow *self);
void pt_window_update_actions(PtWindow *self);

typedef struct {
    const char *name;
    void (*activate)(PtWindow *self);
    gboolean is_toggle;
} PtWindowAction;

/* `actions` ends with a NULL name. */
void pt_window_install_actions(PtWindow *self, const PtWindowAction *actions);

/* view-actions.c */
void pt_window_add_view_actions(PtWindow *self);
void pt_window_update_view_actions(PtWindow *self);

/* window-keys.c */
void pt_window_add_keys(PtWindow *self);

/* window-open.c. All but the last first offer to save the document. */
void pt_window_start_new(PtWindow *self);
void pt_window_choose_and_open(PtWindow *self);
void pt_window_open_example(PtWindow *self, const char *name);
void pt_window_open_now(PtWindow *self, const char *path);

void pt_window_choose_picture(PtWindow *self);

/* A file in whose folder a chooser should start, or NULL. */
const char *pt_window_get_nearby_path(PtWindow *self);

/* window-save.c. What is tried out in a lesson is not work to be kept. */
gboolean pt_window_has_unsaved_work(PtWindow *self);
void pt_window_when_safe(PtWindow *self, void (*action)(PtWindow *, const char *),
                         const char *argument);
void pt_window_close_when_safe(PtWindow *self);
void pt_window_forget_interrupted(PtWindow *self);
void pt_window_resume_if_baked(PtWindow *self);
void pt_window_save(PtWindow *self);
void pt_window_save_as(PtWindow *self);
void pt_window_export_graph(PtWindow *self, const char *extension);

/* Both are of the document's file. A lesson returns to its own, so one stamp would not do. */
void pt_window_note_stamp(PtWindow *self, const char *stamp);
const char *pt_window_get_stamp(PtWindow *self);
void pt_window_mention_changed_file(PtWindow *self);

/* For a file named like the document. `extension` has its dot. */
void pt_window_ask_where(PtWindow *self, const char *extension, PtPathChosen chosen);

/* How a chore that writes a PtTransfer's file ends. */
void pt_window_confirm_exported(gpointer data);

/* window-recovery.c */
void pt_window_keep_work(PtWindow *self);
void pt_window_stop_keeping_work(PtWindow *self);

/* window-choices.c */
void pt_window_restore_choices(PtWindow *self);
void pt_window_remember_choices(PtWindow *self);

/* window-agents.c */
void pt_window_scatter(PtWindow *self);
void pt_window_choose_scenario(PtWindow *self);
void pt_window_choose_plan(PtWindow *self);
void pt_window_save_plan(PtWindow *self);

/* If the document is a scenario as it was opened, loads its agents. */
void pt_window_take_opened_scenario(PtWindow *self);

/* window-level.c */
void pt_window_make_level(PtWindow *self);
void pt_window_export_baked(PtWindow *self);
void pt_window_add_player_keys(PtWindow *self);

/* window-story.c. Add its actions after the other keys. */
void pt_window_add_story_actions(PtWindow *self);

/* Turns to the Story page and plays, if the document has more than bookmarks; else turns away. */
void pt_window_play_any_story(PtWindow *self);

/* window-teaching.c */
void pt_window_add_teaching_actions(PtWindow *self);
void pt_window_follow_teaching(PtWindow *self);
gboolean pt_window_is_on_start_page(PtWindow *self);
void pt_window_begin_any_lesson(PtWindow *self, const char *unused);
void pt_window_play_trace(PtWindow *self, const char *path);

/* window-toasts.c. `text` is plain. */
void pt_window_toast(PtWindow *self, const char *text);
void pt_window_offer_to_reopen(PtWindow *self, const char *path);
void pt_window_withdraw_offer(PtWindow *self);

/* window.c */
void pt_window_show_explanation(PtWindow *self);
void pt_window_reveal(PtWindow *self);

/* Applies a value that has been typed but not yet entered, and ends any stroke. */
void pt_window_commit_typing(PtWindow *self);

/* window-source.c. Watching reloads whenever the file is saved; NULL stops it. */
void pt_window_reload(PtWindow *self);
void pt_window_watch_source(PtWindow *self, const PtSource *source);
void pt_window_copy_edits(PtWindow *self);
