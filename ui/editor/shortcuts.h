/* What the keys do. Keys have GDK's names, and triggers are written as GTK parses them, such as
 * "<Control>z|F5". Each table ends with a NULL first field. */
#pragma once

#include "ui/editor/editor.h"

typedef struct {
    const char *triggers;
    const char *action, *target; /* the second may be NULL */
} PtShortcut;

/* Those that work anywhere; those that give way to typing and to menus, as each tool's own key
 * does; and those that need the canvas to have the keyboard. */
extern const PtShortcut pt_window_shortcuts[];
extern const PtShortcut pt_plain_shortcuts[];
extern const PtShortcut pt_canvas_shortcuts[];

/* While the storyboard's clip hides the canvas, the other plain shortcuts do nothing. */
gboolean pt_action_suits_story(const char *action);

/* For the list of shortcuts. Untranslated. */
typedef struct {
    const char *title;
    const char *keys;       /* with spaces between them; NULL for a title that starts a group */
    gboolean needs_desktop; /* the page lacks the feature, or the browser keeps the keys */
} PtKeyHelp;

extern const PtKeyHelp pt_key_help[];

/* A key without modifiers goes down or up. Returns whether the player in the Play view takes it. */
gboolean pt_editor_steer(PtEditor *self, const char *key, gboolean is_down);

/* A key that goes up in another window is never heard of. */
void pt_editor_release_keys(PtEditor *self);
