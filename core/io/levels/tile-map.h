/* What the importers of level editors produce: named sets of cells (features), each with a guessed
 * role. The user's mapping overrides the guesses, and the result is a grid. Coordinates are the
 * editor's. A mapping is a JSON object with "level", a name; "blocked", the names of all walls; and
 * "roles", by name. The roles are in roles.h. */
#pragma once

#include "core/io/format.h"
#include "core/io/json-read.h"

/* Coordinates beyond this are no level's, and keep arithmetic on cells within an int. */
#define PT_FARTHEST_CELL (1 << 24)

/* Why something is guessed to block. Every explicit sign counts. Painted tiles count only if there
 * is no sign. */
typedef enum {
    PT_HINT_NONE,
    PT_HINT_PAINTED,
    PT_HINT_SIGN, /* a name, a property, a tag or a collision shape */
} PtWallHint;

static inline PtWallHint pt_hint_choose_surer(PtWallHint a, PtWallHint b)
{
    return a == PT_HINT_SIGN || b == PT_HINT_NONE ? a : b;
}

#define PT_MOST_TILE_RUNS 40000000

typedef struct {
    PtCell first, last;
} PtCellBox;

typedef struct {
    char *name;  /* "Layer", or "Layer/what" */
    char *alias; /* another name, such as a value's number; or NULL */
    PtWallHint hint;
    const char *guess; /* a role other than wall, static or interned; or NULL */
    GArray *runs;      /* PtTileRun */
    gboolean is_minor; /* it is listed only if it is chosen, or if nothing says what blocks */
    guint64 n_cells;
    GArray *marks;             /* PtCell: where each of its objects stands */
    GArray *boxes;             /* PtCellBox: the cells around each of them */
    gboolean is_lock_if_keyed; /* its guess is a lock that is a plain door if no key fits */
    gboolean hides_walls;      /* it is an instance of a scene that has some */
    gboolean is_partly_read;   /* it has a shape of a kind that is not known */
    gboolean is_offset;        /* it is a layer that is drawn away from its cells */
} PtFeature;

typedef struct {
    const PtInput *input;
    json_t *mapping;
    GPtrArray *levels; /* their names */
    guint level;
    GPtrArray *features;
    GHashTable *by_name;
    PtCell first, last;   /* corners of the grid; `last` is before `first` while it is empty */
    PtGrid lattice;       /* has only its moves and its tiling */
    PtPoint anchor, unit; /* as in PtArtwork */
    PtArtwork *artwork;   /* borrowed; NULL unless it is wanted */
    GHashTable *parts;    /* the paths of the other files that it is made of */
    GHashTable *pictures; /* and of the pictures that those name */
    GPtrArray *gaps, *lost_names; /* see PtSource */
    gboolean is_plain;            /* its format says what a wall is, so it may well have none */
    gboolean hushed;              /* see PtImportOptions.shows_guesses */
    gsize n_runs; /* of all features; adding stops at a limit, which finishing reports */
} PtTileMap;

PtTileMap pt_tile_map_new(const PtInput *input, const PtImportOptions *options);
void pt_tile_map_clear(PtTileMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtTileMap, pt_tile_map_clear)

/* Sets `level` to the one of `levels` that the mapping names, or to the first. */
gboolean pt_tile_map_choose_level(PtTileMap *map, GError **error);

/* Made if it is new. `what` may be NULL. The map owns it. */
PtFeature *pt_tile_map_get_feature(PtTileMap *map, const char *layer, const char *what);

/* The same for a new feature whose name is its only clue. `hint` applies if that says "wall". */
PtFeature *pt_tile_map_get_named(PtTileMap *map, const char *layer, const char *what,
                                 PtWallHint hint);

/* Cells outside the grid count for nothing. */
void pt_tile_map_add(PtTileMap *map, PtFeature *feature, PtCell cell);
void pt_tile_map_add_run(PtTileMap *map, PtFeature *feature, PtTileRun run);

/* Grows the grid to hold a cell. */
void pt_tile_map_include(PtTileMap *map, PtCell cell);

/* Notes that the file `from` names a picture, whether or not this level needs it. `name` may be "".
 */
void pt_tile_map_name_picture(PtTileMap *map, const char *from, const char *name);

/* A file that `from` names. Its errors say so. */
PtInput *pt_tile_map_open_part(PtTileMap *map, const PtInput *from, const char *name,
                               const char *what, GError **error);

/* The index in the artwork, which must be wanted, of a picture that the file `from` names. */
guint pt_tile_map_find_sheet(PtTileMap *map, const char *from, const char *name, guint32 clear,
                             guint32 tint);

/* lattice.c. From here on, points are the editor's pixels. Sets where the cells lie, with the box
 * around cell (0, 0), before any shift, at the origin. `overlap` is how much of a hexagon's length
 * lies between one line and the next, and 0 for other cells. */
void pt_tile_map_lay_out(PtTileMap *map, PtTiling tiling, PtPoint tile, double overlap);
PtPoint pt_tile_map_get_middle(const PtTileMap *map, PtCell cell);
PtCell pt_tile_map_find_cell(const PtTileMap *map, PtPoint point);

/* Adds the cells whose middles lie in a polygon of PtPoint; for one too thin for that, or that is
 * not `closed`, the cells that its line passes. */
void pt_tile_map_add_shape(PtTileMap *map, PtFeature *feature, const GArray *points,
                           gboolean closed);

/* The corners, as PtPoint in an array that the caller frees. */
GArray *pt_tile_outline_box(PtRect box);

/* objects.c. Something that the designer has placed freely. */
typedef struct {
    const char *layer;
    const char *kind;        /* may be "" */
    const GPtrArray *traits; /* "name" for what is true, and else "name=value" */
    const GArray *outline;   /* PtPoint */
    gboolean closed;
    PtPoint foot; /* where it counts as standing */
} PtTileObject;

void pt_tile_map_add_object(PtTileMap *map, const PtTileObject *object);

/* Spells a value as a trait, unless it is empty, or false and so says nothing. */
void pt_tile_add_trait(GPtrArray *traits, const char *name, const json_t *value);

/* Whether it is a flag that is set, in any of the usual spellings. */
gboolean pt_trait_is_true(const char *trait);

/* Whether it says outright that what has it blocks. */
gboolean pt_trait_blocks(const char *trait);

/* The feature for the things in a layer that have a trait. */
PtFeature *pt_tile_map_get_trait(PtTileMap *map, const char *layer, const char *trait);

/* The same for one of a tile's `traits`, where a locked door has no object to stand for it. */
PtFeature *pt_tile_map_get_tile_trait(PtTileMap *map, const char *layer, const GPtrArray *traits,
                                      guint index);

/* The trait of a tile that has collision shapes. */
#define PT_TRAIT_SHAPES "(shapes)"

/* paint.c */
PtDocument *pt_tile_map_finish(PtTileMap *map, const PtFormat *format, GError **error);

/* Rounds down, to within the farthest cells. */
int pt_floor_to_cell(double value);

/* guess.c. The role that a name suggests; NULL for none. Markers are for objects alone. */
const char *pt_guess_role(const char *name, gboolean is_object);
gboolean pt_is_decoration(const char *name);

/* Whether it is like "collides" or "solid"; like "walkable"; like "locked". */
gboolean pt_says_collision(const char *name);
gboolean pt_says_passage(const char *name);
gboolean pt_says_locked(const char *trait);

/* Whether the name, like "Trigger" or "Door", leaves open what the object is for. */
gboolean pt_is_generic_name(const char *name);

/* Whether a name that suggests an exit might as well be of something that stands beside one. */
gboolean pt_is_doubtful_exit(const char *name);

/* Whether a name that suggests a start says that it is the player's. */
gboolean pt_names_player(const char *name);

/* "lock:red", interned, for a door such as "RedDoor" that is locked if there is such a key; or
 * NULL. */
const char *pt_guess_possible_lock(const char *kind, const GPtrArray *traits);

/* "key:red" or "lock:red", interned, for an object whose kind or traits say so; else NULL. */
const char *pt_guess_key_role(const char *kind, const GPtrArray *traits);

/* A member that is a number, or text that spells one, as in XML. */
double pt_tile_number(const json_t *object, const char *key, double otherwise);

/* "" if it is missing. */
const char *pt_tile_text(const json_t *object, const char *key);

/* The parsed text, which the caller owns. */
json_t *pt_tile_parse_json(const PtInput *input, GError **error);

/* Reads "#RRGGBB" or "#AARRGGBB", with or without its '#', as 0xAARRGGBB. */
guint32 pt_tile_colour(const json_t *object, const char *key, guint32 otherwise);
