/* Everything that a menu, a button or a key can do, by name. */
#pragma once

#include "ui/editor/editor.h"

/* An action does the first of these that it has: `run`; `choose`; `open`; `request`. With none of
 * them it sets or toggles its state, and notifies of `changes`. */
typedef struct {
    const char *name;
    void (*run)(PtEditor *self);
    gboolean (*is_enabled)(const PtEditor *self); /* NULL for always */
    gboolean commits;                             /* it calls pt_editor_commit() first */
    int value;

    /* Gets the index of the target among `choices` or, without those, `value`. */
    void (*choose)(PtEditor *self, int value);
    const PtName *choices;

    void (*open)(PtEditor *self, const char *target);
    PtRequest request;

    /* The offset in PtEditor of an index into `choices`, or else of a flag; 0 for no state. */
    guint state;
    guint bit; /* of a flag that is one of several in its field */
    PtChanges changes;
    guint (*get_state)(const PtEditor *self); /* for a state that is in no field */
} PtEditorAction;

/* Every action of every kind of world, each name once. The caller frees the array. */
GPtrArray *pt_editor_list_actions(void);

static inline gboolean pt_editor_action_has_target(const PtEditorAction *action)
{
    return action->choices || action->open;
}

/* Whether the front end has the action at all. */
gboolean pt_editor_offers(const PtEditor *self, const char *name);

/* An action that is not offered, or is of another kind of world, is not enabled. */
gboolean pt_editor_is_enabled(const PtEditor *self, const char *name);

/* Does nothing unless the action is enabled. `target` is NULL if it takes none. */
void pt_editor_activate(PtEditor *self, const char *name, const char *target);

static inline gboolean pt_editor_action_has_state(const PtEditorAction *action)
{
    return action->state != 0 || action->get_state;
}

/* Of one that has a state: the index of its choice, or whether it is on. */
guint pt_editor_get_action_state(const PtEditor *self, const PtEditorAction *action);

/* Whether the action is on or, with a target, has that choice. -1 if it has no state. */
int pt_editor_is_active(const PtEditor *self, const char *name, const char *target);
