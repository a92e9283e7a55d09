/* The steps of checking a game, in their order. */
#pragma once

#include "core/game/game.h"

/* maps.c. Adds the maps, each as a grid. */
void pt_game_read_maps(PtGame *self, const PtGameOptions *options);
void pt_game_map_free(gpointer data);

/* names.c. Finds the map that a link names. */
typedef struct PtMapIndex PtMapIndex;

PtMapIndex *pt_map_index_new(const PtGame *game);
void pt_map_index_free(PtMapIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtMapIndex, pt_map_index_free)

/* PT_NO_MAP if there is none. */
guint pt_map_index_find(const PtMapIndex *self, guint from, const char *name);

/* Whether it names a file that is there, though it is none of the maps. */
gboolean pt_map_index_knows(PtMapIndex *self, guint from, const char *name);

/* Whether two names differ by no more than a slip of the keys. */
gboolean pt_names_are_alike(const char *a, const char *b);

/* links.c. Lists the links with the maps that they lead to; and, once the maps have their levels,
 * finds where they land and what is wrong with them. */
void pt_game_list_links(PtGame *self);
void pt_game_land_links(PtGame *self);

/* edges.c. Adds the openings between maps that touch. */
gboolean pt_game_add_edges(PtGame *self, GError **error);

/* Whether the folder is that of its game file, and so no mere part of a game. */
gboolean pt_game_is_whole(const PtGame *self);

/* maps.c. Whether a path within a game leads through a folder that a tool keeps. */
gboolean pt_path_is_of_tool(const char *relative);

typedef struct {
    guint map;
    gboolean is_orphan;
} PtGameRoot;

/* roots.c. As PtGameRoot, maps from which links lead to all the others, the main one first. Reports
 * those that nothing leads to. The caller frees them. */
GArray *pt_game_find_roots(PtGame *self, PtCancel *cancel);

/* travel.c. Follows the player from the roots, and fills in the maps' surroundings. */
void pt_game_travel(PtGame *self, const GArray *roots, PtCancel *cancel);

/* Takes both texts. `mark` may be NULL. */
void pt_game_map_report(PtGameMap *map, PtRule rule, PtSeverity severity, const PtMark *mark,
                        char *headline, char *cause);

static inline const PtSource *pt_game_get_source(const PtGame *self, guint map)
{
    return map != PT_NO_MAP && pt_game_get_map(self, map)->document
               ? pt_game_get_map(self, map)->document->source
               : NULL;
}
