/* Where cells or tiles lie among an editor's pixels, and which of them a shape covers. */
#pragma once

#include "core/doc/source.h"

typedef struct {
    PtGrid grid;          /* has only its moves and its tiling */
    PtPoint anchor, unit; /* as in PtArtwork */
    PtPoint size;         /* of the box around a cell */
} PtLattice;

/* With the box around cell (0, 0), before any shift, at the origin. `overlap` is how much of a
 * hexagon's length lies between one line and the next, and 0 for other cells. */
PtLattice pt_lattice_new(PtTiling tiling, PtPoint size, double overlap);

/* With `count` × `count` cells in each. It must not be staggered. */
PtLattice pt_lattice_subdivide(const PtLattice *self, int count);

PtPoint pt_lattice_get_middle(const PtLattice *self, PtCell cell);
PtCell pt_lattice_find_cell(const PtLattice *self, PtPoint pixel);

/* From pixels to a plane where the cells are unit squares or, if they are staggered, where they lie
 * as in the world. */
PtTransform pt_lattice_get_plane(const PtLattice *self);
PtCell pt_lattice_find_in_plane(const PtLattice *self, PtPoint point);

/* The wall between a cell and its neighbour to the east or the south. */
typedef struct {
    PtCell cell;
    guint side; /* a PtDirection */
} PtBar;

/* What shapes that are not made of whole cells come to. */
typedef struct {
    GArray *runs;         /* PtTileRun: the cells that they fill, seen from above */
    GArray *bars;         /* PtBar: where they are too thin for that, and part two cells */
    GArray *thin;         /* PtTileRun: the cells that they then pass, for any role but wall */
    PtPolygons *polygons; /* the shapes themselves, in the plane */
} PtParts;

/* What some shapes come to. Zeroed, it is empty. */
typedef struct {
    GArray *runs;   /* PtTileRun: whole cells; or NULL */
    PtParts *parts; /* or NULL */
    gsize weight;   /* the runs and bars that it holds, or would; adding stops at the most */
} PtCoverage;

#define PT_MOST_TILE_RUNS 40000000

/* coverage.c */
void pt_coverage_clear(PtCoverage *self);
void pt_coverage_add_run(PtCoverage *self, PtTileRun run);

/* `polygons` are in pixels once they are moved by `frame`. */
void pt_coverage_add(PtCoverage *self, const PtLattice *lattice, const PtTransform *frame,
                     const PtPolygons *polygons);

/* The same for shapes that count only in a side view. From above, `cells` stand for them. */
void pt_coverage_add_profile(PtCoverage *self, const PtLattice *lattice, const PtTransform *frame,
                             const PtPolygons *polygons, const GArray *cells);

void pt_coverage_append(PtCoverage *self, const PtCoverage *other, PtCell shift);

/* A new array of PtTileRun, with whole cells and the others. */
GArray *pt_coverage_list_runs(const PtCoverage *self, gboolean with_thin);
