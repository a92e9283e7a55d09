/* Where an imported world came from. The user's edits are whatever differs from `base`, so they
 * can be laid over the source again when it is read afresh. Immutable and reference counted. */
#pragma once

#include "core/doc/character.h"
#include "core/doc/checks.h"
#include "core/world/platformer/side-view.h"

/* Cells in a row, in the editor's coordinates. */
typedef struct {
    int x, y, length;
} PtTileRun;

/* An edited cell that the source does not reach to now. */
typedef struct {
    PtCell cell; /* in the editor's coordinates */
    gunichar symbol;
} PtOutsideCell;

/* A layer, or the tiles or objects of one kind in it, to which a role can be given. */
typedef struct {
    const char *name; /* interned */
    GArray *runs;     /* PtTileRun */
    gboolean makes_walls, has_role;
} PtSourceThing;

/* What a side view has that a grid cannot hold. */
typedef struct {
    gboolean is_on;      /* the base is that of the side view */
    gboolean is_level;   /* it is a level editor's. Not saved */
    gboolean is_guessed; /* the level looks like a side view. Not saved */
    gboolean is_said;    /* its game file says which view it has. Not saved */
    /* The base of the other view, if it differs: a shape that is not made of whole cells is among
     * the cells of a top-down view only. Not saved. */
    PtWorld *other_base;
    PtPolygons *polygons; /* those shapes; see pt_side_view_cut_pieces(). Or NULL. Not saved */
    GArray *pieces;       /* PtPlatform: what they are cut into while it is on; or NULL */
    PtPoint body;         /* the player's size in cells; 0 if it is not known. Not saved */
} PtSourceSide;

/* What a level is to its game. None of it is saved. Strings are interned, or NULL. */
typedef struct {
    PtTransform
        frame;        /* from the middles of cells, as in a grid without an origin, to the engine */
    PtPoint cell;     /* the size of one in the engine's units; 0 if there is no engine */
    gboolean is_prop; /* an engine's scene without tiles */
    gboolean is_in_units;        /* those are Unity's, and not pixels */
    PtEngineCharacter character; /* from the engine and the game file */
    const char *file;            /* the absolute path of the game file */
    const char *level;           /* its name, in a file that has several */
    const char *world;           /* among whose levels it lies at `area`, in pixels */
    PtRect area;
    GArray *accepted;      /* PtAcceptance; or NULL */
    GHashTable *feet;      /* PtCell, by the id of each object that has one; or NULL */
    GPtrArray *used_roles; /* the names in the game file that something here has; or NULL */
} PtSourceGame;

typedef struct {
    char *path;    /* absolute */
    char *format;  /* the importer's name */
    char *mapping; /* how the importer is to read it, as a JSON object; or NULL */
    PtWorld
        *base; /* the grid that the importer made of it; a document's grid is of the same size */
    GArray *marks;  /* PtMark, see marks.h; NULL if they are not known */
    GArray *things; /* PtSourceThing, the more particular first; or NULL. Not saved */
    PtSourceSide side;
    PtSourceGame game;
    int split;       /* cells along the side of a tile; 0 until it is read */
    const char *uid; /* by which the engine's other files name it; interned, or NULL. Not saved */
    GStrv parts;     /* the absolute paths of its tilesets and the like; or NULL. Not saved */
    GStrv pictures;  /* the same of the pictures that those name */
    GStrv gaps; /* each thing that matters and could not be read for sure; or NULL. Not saved */
    GStrv lost_names; /* in the mapping, but no longer in the map; or NULL. Not saved */
    char *extras;     /* the file's unknown keys, as a JSON object; or NULL */
    char *choices; /* its levels and layers, as `info --json` has them; NULL until it is read. Not
                      saved */
    /* What was edited beyond the edges of a source that has shrunk, kept for when it grows again:
     */
    GArray *outside_cells;   /* PtOutsideCell */
    char *outside;           /* markers and agents, as JSON; see pt_document_set_aside(). Or NULL */
    gboolean may_lack_walls; /* nothing about them had to be guessed. Not saved */
    gboolean is_saved_copy;  /* the file has not been read since the document was opened */
} PtSource;

PtSource *pt_source_new(const char *path, const char *format, const char *mapping,
                        const PtWorld *base);
PT_DECLARE_REF_COUNTED(PtSource, pt_source)

/* One that can still be changed. */
PtSource *pt_source_copy(const PtSource *source);

/* Whether the importer had to guess at walls, and the world is a grid that has none. `source` may
 * be NULL. */
gboolean pt_source_lacks_walls(const PtSource *source, const PtWorld *world);

/* The layer or object that makes a cell of the base a wall; NULL if that is not known. `source` may
 * be NULL. */
const char *pt_source_blame_wall(const PtSource *source, PtPlace place);

/* Between a cell in the editor's coordinates and its middle in the world, from either view. */
PtPoint pt_source_locate_cell(const PtSource *source, PtCell cell);
PtCell pt_source_find_cell(const PtSource *source, PtPoint point);

/* A point of the world in the engine's coordinates. */
PtPoint pt_source_to_engine(const PtSource *source, PtPoint point);

/* `cell` is in the editor's coordinates. */
gboolean pt_source_thing_covers(const PtSourceThing *thing, PtCell cell);

/* The cells of `edited` that differ from the base, as a shape that the caller frees. */
GArray *pt_source_find_edits(const PtSource *source, const PtGrid *edited);

/* The same as lines such as "3,7: Floor → Wall". The caller frees it. */
char *pt_source_list_edits(const PtSource *source, const PtGrid *edited);

/* A new world: the base of `fresh_source` with the edits, the terrains and the movement rule of
 * `edited`. Fills in the outside cells of `fresh_source`. NULL if the terrains do not fit a legend.
 */
PtWorld *pt_source_carry_edits(const PtSource *source, const PtGrid *edited, PtSource *fresh_source,
                               GError **error);

/* source-side.c. A new source for the other view. `grid`, which may be NULL, is an edited base; it
 * is replaced by the new base with the same edits. NULL if the terrains do not fit a legend. */
PtSource *pt_source_turn(const PtSource *source, PtWorld **grid, GError **error);

/* pt_side_view_flatten() for a design that was made from a source. Its pieces are not among
 * `loose`, and those that the design lacks are appended to `removed`. Both are of PtPlatform. */
PtWorld *pt_source_flatten(const PtSource *source, const PtDesign *design, GArray *loose,
                           GArray *removed, GError **error);

/* The base is a grid, even if the document has since become a platformer. */
static inline PtGrid *pt_source_get_grid(const PtSource *source)
{
    return pt_world_as_grid(source->base);
}

/* That of the other view, which may be the same. */
static inline PtGrid *pt_source_get_other_grid(const PtSource *source)
{
    return pt_world_as_grid(source->side.other_base ? source->side.other_base : source->base);
}
