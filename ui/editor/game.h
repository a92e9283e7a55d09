/* A whole game in the editor: its maps as an overview, and each map with what the rest tell. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/editor/file-watch.h"

typedef struct {
    PtGame *game; /* while the document is its overview or one of its maps; otherwise NULL */
    PtDocument *overview;
    const char *from, *to; /* the names of a route's ends; interned, or NULL */
    GArray *legs;          /* PtGameLeg: that route, once it has been looked for; or NULL */
    guint leg;             /* 1 + the index of the one that is open; or 0 */
    PtFileWatch watch;
} PtGameState;

const PtGameState *pt_editor_get_game_state(const PtEditor *self);

/* Whether the canvas shows all the maps, in the Diagnose view. */
gboolean pt_editor_shows_game(const PtEditor *self);

/* The map of that name; or PT_NO_MAP, also for NULL. */
guint pt_editor_find_game_map(const PtEditor *self, const char *name);

/* Its name, state and first finding, as markup. The caller frees it. */
char *pt_editor_describe_map(const PtEditor *self, guint index);

/* For desktop/game.c and desktop/game-file.c, which have the actions. */
void pt_editor_check_game_again(PtEditor *self);
void pt_editor_accept_finding(PtEditor *self, const char *index);
void pt_editor_share_roles(PtEditor *self);
void pt_editor_share_character(PtEditor *self);
