/* pathtide-game.json: what holds for all the levels of a game. A level uses the nearest one in its
 * folder or above. */
#pragma once

#include "core/doc/character.h"
#include "core/doc/checks.h"
#include "core/io/json-read.h"

#define PT_GAME_FILE_NAME "pathtide-game.json"

/* Change one only while no other thread has it. */
typedef struct {
    char *path, *folder; /* absolute */
    json_t *root;        /* which has been checked */
} PtGameFile;

/* An empty one, which is not written yet. */
PtGameFile *pt_game_file_new(const char *folder);
PtGameFile *pt_game_file_read(const char *path, GError **error);
PT_DECLARE_REF_COUNTED(PtGameFile, pt_game_file)

/* Sets `*found` to that of the level at `path`, or to NULL if it has none. `known`, which may be
 * NULL, is not read again. */
gboolean pt_game_file_find(const char *path, const PtGameFile *known, PtGameFile **found,
                           GError **error);

gboolean pt_game_file_write(const PtGameFile *self, GError **error);

/* In the rest, `path` is a level's file and `level` its name there, or NULL.
 *
 * The way to it from the game file. The caller frees it. */
char *pt_game_file_name_level(const PtGameFile *self, const char *path);

/* Whether a pattern such as "maps/test*" names the level. */
gboolean pt_game_file_names(const PtGameFile *self, const char *pattern, const char *path,
                            const char *level);

/* Whether any under `key` does. `self` may be NULL. */
gboolean pt_game_file_lists(const PtGameFile *self, const char *key, const char *path,
                            const char *level);

/* The game's settings with those for this level on top. The caller owns them. `self` may be NULL.
 */
json_t *pt_game_file_get_settings(const PtGameFile *self, const char *path, const char *level);

/* `more` may be NULL. */
void pt_game_settings_add(json_t *settings, const json_t *more);
void pt_game_settings_set_character(json_t *settings, const PtEngineCharacter *character);
PtEngineCharacter pt_game_settings_get_character(const json_t *settings);

/* As PtAcceptance. The caller frees them. */
GArray *pt_game_file_list_accepted(const PtGameFile *self, const char *path, const char *level);

/* Replaces those. */
void pt_game_file_set_accepted(PtGameFile *self, const char *path, const char *level,
                               const GArray *accepted);

/* Takes out what is accepted in files that no longer exist. */
void pt_game_file_drop_lost_maps(PtGameFile *self);
