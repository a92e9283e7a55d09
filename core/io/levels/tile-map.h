/* What every importer of a level makes: tiles and objects with their shapes, gathered into
 * features. A feature is named by where it is in the level's tree, and has a guessed role. The
 * user's mapping overrides the guesses, and paint.c derives the cells and the platforms.
 * Coordinates are the editor's. A mapping is a JSON object with "level", a name; "blocked", the
 * names of all walls; "roles", by name; and "cells_per_tile". The roles are in roles.h. */
#pragma once

#include "core/doc/marks.h"
#include "core/io/format.h"
#include "core/io/json-read.h"
#include "core/io/levels/lattice.h"

/* Why something is guessed to block, from the least sure. */
typedef enum {
    PT_HINT_NONE,
    PT_HINT_PAINTED, /* it counts only if nothing else blocks */
    PT_HINT_NAME,    /* tiles that are called wall, and may be only its picture */
    PT_HINT_SIGN,    /* a collision shape, a property, a tag or a name such as "collision" */
} PtWallHint;

typedef struct {
    char *name;  /* "Layer", or "Layer/what" */
    char *alias; /* another name, such as a value's number; or NULL */
    PtWallHint hint;
    const char *guess; /* a role other than wall, static or interned; or NULL */
    PtCoverage coverage;
    guint64 n_cells;        /* complete only once the map is finished */
    guint64 n_tiles;        /* that add to it, whose shapes may cover more cells or fewer */
    GArray *marks;          /* PtMark, of no kind yet: where each of its objects stands; or NULL */
    gboolean is_minor;      /* it is listed only if it is chosen, or if nothing says what blocks */
    gboolean is_tile_layer; /* the whole of one */
    gboolean is_object_layer;  /* the same */
    gboolean has_props;        /* some of its objects are tiles */
    gboolean is_drawn;         /* a layer of tiles that is seen in the game */
    gboolean is_lock_if_keyed; /* its guess is a lock that is a plain door if no key fits */
    gboolean may_be_one_way;   /* its tiles differ in colour from the solid ones of its layer */
    gboolean is_partly_read;   /* it has a shape of a kind that is not known */
    gboolean is_offset;        /* it is a layer that is drawn away from its cells */
    gboolean is_route;         /* of a moving platform, and so one-way in a side view */
    gboolean is_on_link;       /* a lock that shuts links, which in a side view one can walk past */
} PtFeature;

/* What an engine's own settings add to PtTileMap.side_votes, for a side view or against one. */
#define PT_SURE_VOTES 100

#define PT_LONGEST_SCRIPT 65536 /* bytes that are looked through for such votes */

typedef struct {
    const PtInput *input;
    json_t *mapping;
    const PtGameFile *game_file; /* or NULL */
    json_t *settings;            /* that it has for this level; the mapping outranks them */
    const json_t *more_settings; /* see PtImportOptions */
    PtParseCache *cache;         /* the same */
    GRegex *link_pattern;        /* among those; or NULL */
    PtSourceGame game;           /* as far as the importer knows it; it owns nothing */
    PtPoint units_a_pixel;       /* the engine's */
    GPtrArray *used_roles;       /* see PtSourceGame */
    GArray *movers;              /* routes.c's, like the next; or NULL */
    GHashTable *lines;
    GPtrArray *levels; /* their names */
    guint level;
    GPtrArray *features;
    GHashTable *by_name;
    PtCell first, last; /* the corner tiles; `last` is before `first` while it is empty */
    PtCell built[2];    /* the same before things enlarged it; zeroes if that is not known */
    PtLattice tiles, cells;
    int split;                    /* cells along the side of a tile */
    PtArtwork *artwork;           /* borrowed; NULL unless it is wanted */
    GHashTable *parts;            /* the paths of the other files that it is made of */
    GHashTable *pictures;         /* and of the pictures that those name */
    GHashTable *bitmaps;          /* PtBitmap or NULL, by path: those that have been looked at */
    GHashTable *sizes;            /* PtPoint, the same */
    GHashTable *feet;             /* PtCell by the id of each object that has one */
    GPtrArray *gaps, *lost_names; /* see PtSource */
    const char *uid;              /* the same */
    PtPoint body;                 /* the player's size in pixels; or 0 */
    int side_votes;               /* see pt_painting_guess_side_view() */
    gboolean is_plain;            /* its format says what a wall is, so it may well have none */
    gboolean is_level;            /* it is a level editor's, and not a picture or typed text */
    gboolean is_scene;            /* it is an engine's, so what has no collider stops nobody */
    gboolean hushed;              /* see PtImportOptions.shows_guesses */
    gsize weight;                 /* of the coverage of all features; finishing reports too much */
} PtTileMap;

PtTileMap pt_tile_map_new(const PtInput *input, const PtImportOptions *options);
void pt_tile_map_clear(PtTileMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtTileMap, pt_tile_map_clear)

/* Sets `level` to the one of `levels` that the mapping names, or to the first. */
gboolean pt_tile_map_choose_level(PtTileMap *map, GError **error);

/* Sets where the tiles of a level lie, and so the cells. */
void pt_tile_map_lay_out(PtTileMap *map, PtLattice tiles);

/* Made if it is new. `what` may be NULL. The map owns it. */
PtFeature *pt_tile_map_get_feature(PtTileMap *map, const char *layer, const char *what);

/* The same for a new feature whose name is its only clue. `hint` applies if that says "wall". */
PtFeature *pt_tile_map_get_named(PtTileMap *map, const char *layer, const char *what,
                                 PtWallHint hint);

/* The same for a whole layer of tiles. */
PtFeature *pt_tile_map_get_tile_layer(PtTileMap *map, const char *layer);

/* Replaces the guess from its name by a role that the level gives it outright, unless that is NULL.
 */
void pt_feature_take_role(PtFeature *feature, const char *role);

/* Cells outside the grid count for nothing. */
void pt_tile_map_add(PtTileMap *map, PtFeature *feature, PtCell cell);
void pt_tile_map_add_run(PtTileMap *map, PtFeature *feature, PtTileRun run);

/* `polygons` are in pixels once they are moved by `frame`. */
void pt_tile_map_add_shapes(PtTileMap *map, PtFeature *feature, const PtTransform *frame,
                            const PtPolygons *polygons);

/* Grows the grid to hold a tile, or a box of pixels. */
void pt_tile_map_include(PtTileMap *map, PtCell cell);
void pt_tile_map_include_box(PtTileMap *map, PtRect box);

/* Warns of it, and keeps it for the source. Takes the text. */
void pt_tile_map_note_gap(const PtTileMap *map, char *text);

/* Notes that the file `from` names a picture, whether or not this level needs it. `name` may be "".
 */
void pt_tile_map_name_picture(PtTileMap *map, const char *from, const char *name);

/* A file that `from` names. Its errors say so. */
PtInput *pt_tile_map_open_part(PtTileMap *map, const PtInput *from, const char *name,
                               const char *what, GError **error);

/* The index in the artwork, which must be wanted, of a picture that the file `from` names. */
guint pt_tile_map_find_sheet(PtTileMap *map, const char *from, const char *name, guint32 clear,
                             guint32 tint);

/* The picture at an absolute path, whose pixels then count as a part of the level. The map owns it.
 * NULL if it cannot be read, or is too large to be meant for that. */
const PtBitmap *pt_tile_map_load_picture(PtTileMap *map, const char *path);

/* In pixels; 0 if it cannot be read. */
PtPoint pt_tile_map_measure_picture(PtTileMap *map, const char *path);

/* tiles.c. A layer of tiles, which may lie otherwise than the map's. */
typedef struct {
    PtTileMap *map;
    PtLattice lattice;
    PtTransform frame;   /* from its own pixels to the map's */
    gboolean is_aligned; /* each of its tiles is one of the map's */
    PtCell shift;        /* to that tile */
    gboolean grows_map;
    GHashTable *kinds; /* PtTileKind, by the importer's number for it */
} PtTileLayer;

/* What one kind of tile adds to which features. */
typedef struct PtTileKind PtTileKind;

PtTileLayer pt_tile_layer_new(PtTileMap *map, PtLattice lattice, PtTransform frame);
void pt_tile_layer_clear(PtTileLayer *layer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtTileLayer, pt_tile_layer_clear)

/* The layer owns it. One that `*is_new` is still to be filled in. */
PtTileKind *pt_tile_layer_get_kind(PtTileLayer *layer, guint64 number, gboolean *is_new);

/* Shapes are in the layer's pixels, from the middle of the tile. The first adds the whole tile; a
 * side view takes its `profile` instead, unless that is NULL. */
void pt_tile_kind_fill(PtTileKind *kind, PtFeature *feature, const PtPolygons *profile);
void pt_tile_kind_add_shapes(PtTileKind *kind, PtFeature *feature, const PtPolygons *shapes);

/* Its picture, which lies in the same way. The width is 0 until it is given one. */
PtSprite *pt_tile_kind_get_sprite(PtTileKind *kind);

void pt_tile_layer_add(PtTileLayer *layer, PtTileKind *kind, PtCell tile);

/* From around the middle of a tile to the map's pixels. */
PtTransform pt_tile_layer_locate(const PtTileLayer *layer, PtCell tile);

/* objects.c. Something that the designer has placed freely. */
typedef struct {
    const char *layer;
    const char *kind;        /* may be "" */
    const GPtrArray *traits; /* see traits.h; each is a feature too */
    const PtPolygons *shapes;
    PtPoint foot; /* where it counts as standing */
    /* The rest may be NULL. */
    const char *name;          /* its own, if that is not its kind */
    const char *id;            /* by which another object's trait refers to it, as "name=@id" */
    const GPtrArray *settings; /* more traits, which are only clues */
    const char *role;          /* that other clues than its kind suggest */
    gboolean has_own_walls;    /* so its name does not make it one */
    gboolean chases;
    gboolean is_plain;    /* it is known to suggest no role */
    gboolean is_prop;     /* it is a tile */
    gboolean is_scripted; /* it cannot be touched, so only a script follows its link */
} PtTileObject;

void pt_tile_map_add_object(PtTileMap *map, const PtTileObject *object);

/* The feature for the things in a layer that have a trait. */
PtFeature *pt_tile_map_get_trait(PtTileMap *map, const char *layer, const char *trait);

/* The same for one of a tile's `traits`, where a locked door has no object to stand for it. */
PtFeature *pt_tile_map_get_tile_trait(PtTileMap *map, const char *layer, const GPtrArray *traits,
                                      guint index);

/* guess-links.c. Where the traits say that a thing leads; zeroed for nowhere. Those of a thing that
 * `may_lead` by its name need be less plain. */
PtDestination pt_tile_map_find_destination(const PtTileMap *map, const GPtrArray *traits,
                                           gboolean may_lead);

/* routes.c. For a platform at `box` that moves by each of `offsets`, which are PtPoint, in turn. */
void pt_tile_map_add_route(PtTileMap *map, const char *layer, const char *kind, PtRect box,
                           const GArray *offsets);

/* Keeps an object that is a line, or a platform that may name one. The second gives those platforms
 * their routes. */
void pt_tile_map_note_mover(PtTileMap *map, const PtTileObject *object);
void pt_tile_map_route_movers(PtTileMap *map);

/* paint.c */
PtDocument *pt_tile_map_finish(PtTileMap *map, const PtFormat *format, GError **error);

/* members.c. A member that is a number, or text that spells one, as in XML. */
double pt_tile_number(const json_t *object, const char *key, double otherwise);

/* "" if it is missing. */
const char *pt_tile_text(const json_t *object, const char *key);

/* The parsed text, which the caller owns. */
json_t *pt_tile_parse_json(const PtInput *input, GError **error);

/* Reads "#RRGGBB" or "#AARRGGBB", with or without its '#', as 0xAARRGGBB. */
guint32 pt_tile_colour(const json_t *object, const char *key, guint32 otherwise);

/* The name by which links know it as an entrance, if a property gives one; interned, or NULL. */
const char *pt_tile_map_find_tag(const PtTileMap *map, const GPtrArray *traits);

/* Of a link whose class may be the name of a map. */
PtDestination pt_tile_map_lead_to_kind(const PtTileMap *map, const char *kind);
