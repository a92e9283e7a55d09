/* What each feature of a tile map is taken for, by the guesses and the user's mapping. A list of
 * roles has one for each feature. */
#pragma once

#include "core/io/levels/tile-map.h"

/* In the order of painting: a later one covers an earlier. */
typedef enum {
    PT_ROLE_IGNORE,
    PT_ROLE_WALKABLE, /* all else is outside */
    PT_ROLE_OUTSIDE,
    PT_ROLE_COST,
    PT_ROLE_HAZARD,
    PT_ROLE_ONE_WAY,
    PT_ROLE_WALL,
    PT_ROLE_BREAKABLE,
    PT_ROLE_FLOOR,
    PT_ROLE_LADDER,
    PT_ROLE_DOOR,
    PT_ROLE_LOCK,
    PT_ROLE_KEY,
    PT_ROLE_ENTER, /* these two leave the terrain as it is, but for its sides */
    PT_ROLE_LEAVE,
    PT_ROLE_SPRING, /* and this one adds only to a side view */
    PT_ROLE_START,  /* the rest are marks */
    PT_ROLE_GOAL,
    PT_ROLE_SPAWN,
    PT_ROLE_ENTRANCE,
    PT_ROLE_TARGET,
    PT_ROLE_LINK,
    PT_N_ROLES
} PtRoleKind;

extern const PtName pt_role_names[];

typedef struct {
    const char *text;
    PtRoleKind kind;
    const char *argument; /* within the text */
    gboolean is_guess;
    gboolean confirms_guess; /* the game file says what would be guessed anyway */
} PtRole;

/* The features that are derived from the rest. Each is empty until its walls are painted. */
#define PT_FEATURE_OUTSIDE "(outside)"
#define PT_FEATURE_HATCHES "(above ladders)"

/* Fills in a role from its text. */
gboolean pt_role_parse(PtRole *role, GError **error);

gboolean pt_roles_choose(const PtTileMap *map, PtRole *roles, GError **error);

/* roles-report.c. The levels and layers as a JSON object, which the caller frees. */
char *pt_roles_describe(const PtTileMap *map, const PtRole *roles);

/* The names of the features that have been guessed to have `role`, or of all for NULL. The caller
 * frees it. */
char *pt_roles_list_names(const PtTileMap *map, const PtRole *roles, const char *role);

/* Warns of which walls were guessed, or that there are none. */
void pt_roles_tell_guess(const PtTileMap *map, const PtRole *roles, const PtGrid *grid);

/* As PtSourceThing; NULL if they are too large to look through whenever the pointer moves. */
GArray *pt_roles_list_things(const PtTileMap *map, const PtRole *roles);

/* Without its layer's. */
const char *pt_feature_get_own_name(const PtFeature *feature);

static inline guint pt_feature_count_objects(const PtFeature *feature)
{
    return feature->marks ? feature->marks->len : 0;
}

static inline gboolean pt_tile_map_is_covered_by(const PtTileMap *map, const PtFeature *feature,
                                                 double share)
{
    return (double)feature->n_cells > share * (map->last.x - map->first.x + 1) *
                                          (map->last.y - map->first.y + 1) * map->split *
                                          map->split;
}

/* A level while its cells are painted. */
typedef struct {
    PtTileMap *map;
    PtRole *roles;
    PtGrid *grid;       /* as it is seen from above */
    const PtGrid *side; /* with only what is made of whole cells; it may be `grid` */
    gboolean is_side_view;
} PtPainting;

static inline PtFeature *pt_painting_get_feature(const PtPainting *self, guint index)
{
    return g_ptr_array_index(self->map->features, index);
}

/* Whether a cell, in the editor's coordinates, is on the grid and is a wall. */
static inline gboolean pt_grid_has_wall_at(const PtGrid *grid, PtCell cell)
{
    const PtPlace place =
        pt_grid_get_place(grid, (PtCell){cell.x - grid->origin.x, cell.y - grid->origin.y});
    return place != PT_NO_PLACE && grid->cells[place] == PT_TERRAIN_WALL;
}

/* paint.c. Sets the part of a run, in the editor's coordinates, that is on the grid. */
void pt_grid_paint_run(const PtGrid *grid, guint8 *cells, PtTileRun run, int value);

/* paint-sides.c. Adds the walls between cells and the one-way sides. */
gboolean pt_painting_shut_sides(const PtPainting *self, GError **error);

/* paint-marks.c. Moves a mark that is in a wall to the nearest open cell that its thing reaches. */
void pt_painting_free_mark(const PtPainting *self, PtMark *mark);

/* The marks, which the caller owns. Links within the level are added to the grid. */
GArray *pt_painting_place_marks(const PtPainting *painting, const PtSource *source);

/* outside.c. Adds to `feature` the space that is no part of the level. */
void pt_painting_find_outside(const PtPainting *painting, const GArray *marks, PtFeature *feature);

/* side-guess.c. Weighs the map's votes, the names of its features and the lie of its walls. */
gboolean pt_painting_guess_side_view(const PtPainting *self);

/* Where nothing says what blocks, marks a layer of terrain that the player stands on top of. */
void pt_tile_map_guess_ground(PtTileMap *map);

/* The role that a feature without one has in a side view; or NULL. */
const char *pt_painting_guess_side_role(const PtPainting *self, guint index);

/* Whether the feature lies as one-way platforms do. */
gboolean pt_painting_has_ledges(const PtPainting *self, const PtFeature *feature);

/* Adds to `feature` the single solid cells between ladders and the floors above, if that is how
 * this level's ladders are made. */
void pt_painting_find_hatches(const PtPainting *self, PtFeature *feature);
