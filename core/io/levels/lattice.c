#include "core/io/levels/lattice.h"

PtLattice pt_lattice_new(PtTiling tiling, PtPoint size, double overlap)
{
    const gboolean hexagons = overlap > 0;
    PtLattice self = {{.moves = hexagons ? PT_MOVES_HEX : PT_MOVES_4, .tiling = tiling},
                      {size.x / 2, size.y / 2},
                      {tiling == PT_TILING_ORTHOGONAL ? size.x : size.x / 2, size.y},
                      size};
    const gboolean by_columns = pt_grid_shifts_columns(&self.grid);
    const double pitch = overlap / PT_HEX_ROW_PITCH;
    if (hexagons)
        self.unit = (PtPoint){size.x * (by_columns ? pitch : 1), size.y * (by_columns ? 1 : pitch)};
    if (pt_grid_is_shifted(&self.grid, (PtCell){0, 0}))
        *(by_columns ? &self.anchor.y : &self.anchor.x) *= 2;
    return self;
}

PtLattice pt_lattice_subdivide(const PtLattice *self, int count)
{
    const double inward = (1 - 1.0 / count) / 2;
    const gboolean is_square = self->grid.tiling == PT_TILING_ORTHOGONAL;
    return (PtLattice){self->grid,
                       {self->anchor.x - (is_square ? inward * self->size.x : 0),
                        self->anchor.y - inward * self->size.y},
                       {self->unit.x / count, self->unit.y / count},
                       {self->size.x / count, self->size.y / count}};
}

PtPoint pt_lattice_get_middle(const PtLattice *self, PtCell cell)
{
    const PtPoint zero = pt_grid_get_centre(&self->grid, (PtCell){0, 0});
    const PtPoint centre = pt_grid_get_centre(&self->grid, cell);
    return (PtPoint){self->anchor.x + (centre.x - zero.x) * self->unit.x,
                     self->anchor.y + (centre.y - zero.y) * self->unit.y};
}

PtTransform pt_lattice_get_plane(const PtLattice *self)
{
    const PtTransform from_anchor = {
        {-self->anchor.x / self->unit.x, -self->anchor.y / self->unit.y},
        {1 / self->unit.x, 0},
        {0, 1 / self->unit.y}};
    const PtTransform rest =
        self->grid.tiling == PT_TILING_ISOMETRIC
            ? (PtTransform){{0.5, 0.5}, {0.5, -0.5}, {1, 1}}
            : pt_transform_moved(pt_grid_get_centre(&self->grid, (PtCell){0, 0}));
    return pt_transform_nest(&rest, from_anchor);
}

PtCell pt_lattice_find_in_plane(const PtLattice *self, PtPoint point)
{
    /* A point on a border belongs to the next cell, whatever its last digits. */
    const double hair = 1e-9;
    return pt_grid_is_staggered(&self->grid)
               ? pt_grid_get_cell_at(&self->grid, point)
               : (PtCell){pt_floor_to_cell(point.x + hair), pt_floor_to_cell(point.y + hair)};
}

PtCell pt_lattice_find_cell(const PtLattice *self, PtPoint pixel)
{
    const PtTransform plane = pt_lattice_get_plane(self);
    return pt_lattice_find_in_plane(self, pt_transform_point(&plane, pixel));
}
