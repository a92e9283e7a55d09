/* Edits of a crowd that need to know its world. Make them on a copy, and pass that to
 * pt_command_set_crowd(). */
#pragma once

#include "core/doc/document.h"

/* Replaces the agents with the first `count` of a scenario's PtTask. */
gboolean pt_crowd_take_tasks(PtCrowd *crowd, const GArray *tasks, guint count, GError **error);

/* From `tick` on, the places of the shape are blocked, or open. */
void pt_crowd_change_places(PtCrowd *crowd, const PtWorld *world, const GArray *shape,
                            gboolean blocked, guint32 tick);

/* At tick 0 this is where the target starts. Its later moves are dropped. */
void pt_crowd_move_target(PtCrowd *crowd, PtPlace place, guint32 tick);

/* A place a few moves from `near` that is no start or goal, or else `near`. */
PtPlace pt_crowd_suggest_place(const PtDocument *document, PtPlace near);

/* The member that starts at `place`, an agent before a spawner; or PT_NO_AGENT. */
guint pt_crowd_find_start(const PtCrowd *crowd, PtPlace place);

/* Adds a pane, with a policy that none has yet. There must be room for it. */
void pt_crowd_add_policy(PtCrowd *crowd, const PtWorld *world);
void pt_crowd_remove_policy(PtCrowd *crowd, guint pane);

/* Gives a member another aim, and whatever that needs: a goal or the target nearby, or `quarry`. */
void pt_crowd_set_aim(PtCrowd *crowd, const PtDocument *document, guint index, PtAim aim,
                      guint quarry);

/* Its phrases go with it, unless the new name has some. "" is no name. */
void pt_crowd_rename(PtCrowd *crowd, guint index, const char *name);
