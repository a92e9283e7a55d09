/* What the names and properties that designers give to things suggest. A trait is a property as
 * text: "name" for what is true, and else "name=value". Roles are static or interned, and NULL for
 * none. */
#pragma once

#include "core/doc/marks.h"

#include <jansson.h>

/* The trait of a tile that has collision shapes. */
#define PT_TRAIT_SHAPES "(shapes)"

/* words.c. In lower case, with a space around each word: "bgWalls2" is " bg walls ". The caller
 * frees it. */
char *pt_name_split(const char *name);

/* Whether such words hold any of `parts`; whether one of `nouns` is their head. "Exit" is the head
 * of "Exit to the cave", but not of "Path to the exit". Both lists end with NULL. */
gboolean pt_name_has(const char *words, const char *const *parts);
gboolean pt_name_has_head(const char *words, const char *const *nouns);
#define PT_HAS(words, ...) pt_name_has((words), (const char *const[]){__VA_ARGS__, NULL})
#define PT_IS(words, ...) pt_name_has_head((words), (const char *const[]){__VA_ARGS__, NULL})

gboolean pt_name_is_negated(const char *words);

/* Whether it is of something that stands beside what it is named after. */
gboolean pt_name_is_of_prop(const char *words);

/* Whether the name, like "Trigger" or "Door", leaves open what the object is for. */
gboolean pt_is_generic_name(const char *name);

/* guess.c. Markers are for objects alone. */
const char *pt_guess_role(const char *name, gboolean is_object);

/* For tiles, beyond what that gives: the few markers that are painted. */
const char *pt_guess_tile_role(const char *name);

gboolean pt_is_decoration(const char *name);
gboolean pt_names_ground(const char *name);
gboolean pt_names_platforms(const char *name);
gboolean pt_names_moving_platform(const char *name);

/* The tiles from which a thing of that name is used if it is in a wall: none for a coin. */
int pt_guess_reach(const char *name);

/* Whether it is like "collides" or "solid"; like "walkable"; like "obstacles", which may be art. */
gboolean pt_says_collision(const char *name);
gboolean pt_says_passage(const char *name);
gboolean pt_names_obstacle(const char *name);

/* Whether a name that suggests an exit might as well be of something that stands beside one. */
gboolean pt_is_doubtful_exit(const char *name);

/* Whether a name that suggests a start says that it is the player's. */
gboolean pt_names_player(const char *name);
gboolean pt_names_bare_link(const char *name); /* "Portal", and nothing more */
gboolean pt_names_character(const char *name); /* who is the player only if nobody else is */

/* Whether it is that of a character who is neither the player nor an enemy. */
gboolean pt_names_bystander(const char *name);

/* Whether it is that of the door by which a level is first entered. */
gboolean pt_names_main_entrance(const char *name);

/* Whether it is that of a region anywhere in which things appear. */
gboolean pt_names_spawn_area(const char *name);

/* Whether a name or a trait says that an enemy goes after the player. */
gboolean pt_says_chase(const char *trait);

/* guess-keys.c. Whether the trait is like "locked"; whether the property is like "key". */
gboolean pt_says_locked(const char *trait);
gboolean pt_asks_for_key(const char *property);

/* "lock:red" for a door such as "RedDoor", which is locked if there is such a key. */
const char *pt_guess_possible_lock(const char *kind, const GPtrArray *traits);

/* "key:card" for a trait such as "type=Card", which is a key if there is such a lock. */
const char *pt_guess_possible_key(const char *trait);

/* A key's name as the guesses spell it, as "red" for "Red_Key". Interned. */
const char *pt_key_name_tidy(const char *name);

/* "key:red" or "lock:red" for an object whose kind or traits say so. */
const char *pt_guess_key_role(const char *kind, const GPtrArray *traits);

/* guess-links.c. For a pattern such as "warp {map},{x},{y}", with a group for each of its fields.
 */
GRegex *pt_link_pattern_compile(const char *pattern, GError **error);

/* That one thing may have. */
#define PT_MOST_TRAITS 256

/* traits.c. A list for them. */
static inline GPtrArray *pt_traits_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* Spells a value as a trait, unless it is empty, or false and so says nothing. */
void pt_tile_add_trait(GPtrArray *traits, const char *name, const json_t *value);

/* Drops what another of a thing's traits makes void. */
void pt_traits_settle(GPtrArray *traits);

/* Whether it is a flag that is set, in any of the usual spellings. */
gboolean pt_trait_is_true(const char *trait);

/* Whether it says outright that what has it blocks. */
gboolean pt_trait_blocks(const char *trait);

/* "enter:N" or "leave:SW" for a trait such as "enter_from=up". */
const char *pt_guess_side_role(const char *trait);
