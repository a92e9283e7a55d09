/* What each feature of a tile map is taken for, by the guesses and the user's mapping. A list of
 * roles has one for each feature. */
#pragma once

#include "core/io/levels/tile-map.h"

/* In the order of painting: a later one covers an earlier. */
typedef enum {
    PT_ROLE_IGNORE,
    PT_ROLE_COST,
    PT_ROLE_ONE_WAY,
    PT_ROLE_WALL,
    PT_ROLE_FLOOR,
    PT_ROLE_LADDER,
    PT_ROLE_DOOR,
    PT_ROLE_LOCK,
    PT_ROLE_KEY,
    PT_ROLE_START,
    PT_ROLE_GOAL,
    PT_ROLE_SPAWN,
    PT_N_ROLES
} PtRoleKind;

static inline gboolean pt_role_is_mark(PtRoleKind kind)
{
    return kind == PT_ROLE_START || kind == PT_ROLE_GOAL || kind == PT_ROLE_SPAWN;
}

extern const PtName pt_role_names[];

typedef struct {
    const char *text;
    PtRoleKind kind;
    const char *argument; /* within the text */
    gboolean is_guess;
} PtRole;

gboolean pt_roles_choose(const PtTileMap *map, PtRole *roles, GError **error);

/* The levels and layers as a JSON object, which the caller frees. */
char *pt_roles_describe(const PtTileMap *map, const PtRole *roles);

/* Warns of which walls were guessed, or that there are none. */
void pt_roles_tell_guess(const PtTileMap *map, const PtRole *roles, const PtGrid *grid);

/* Warns of it, and keeps it for the source. Takes the text. */
void pt_tile_map_note_gap(const PtTileMap *map, char *text);

/* Without its layer's. */
const char *pt_feature_get_own_name(const PtFeature *feature);
