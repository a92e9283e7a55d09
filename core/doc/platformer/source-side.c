/* A source's two views, and the platforms that only its side view has. */
#include "core/doc/command.h"
#include "core/doc/source.h"

PtSource *pt_source_turn(const PtSource *source, PtWorld **grid, GError **error)
{
    g_autoptr(PtSource) turned = pt_source_copy(source);
    PtSourceSide *side = &turned->side;
    side->is_on = !side->is_on;
    if (side->is_on && side->polygons) {
        g_clear_pointer(&side->pieces, g_array_unref);
        side->pieces = pt_side_view_cut_pieces(pt_source_get_grid(source), side->polygons);
    }
    if (!side->other_base)
        return g_steal_pointer(&turned);
    PT_SWAP(PtWorld *, turned->base, side->other_base);
    pt_world_unshare(&turned->base);
    if (!grid)
        return g_steal_pointer(&turned);
    g_autoptr(PtWorld) edited = *grid;
    pt_legend_match_symbols(&pt_source_get_grid(turned)->legend, &pt_world_as_grid(edited)->legend);
    g_array_set_size(turned->outside_cells, 0);
    *grid = pt_source_carry_edits(source, pt_world_as_grid(edited), turned, error);
    return *grid ? g_steal_pointer(&turned) : NULL;
}

PtWorld *pt_source_flatten(const PtSource *source, const PtDesign *design, GArray *loose,
                           GArray *removed, GError **error)
{
    GArray *pieces = source->side.pieces;
    g_autoptr(PtDesign) rest = pt_design_copy(design);
    g_autofree guint8 *is_kept = g_malloc0(pieces ? pieces->len + 1 : 1);
    g_array_set_size(rest->platforms, 0);
    PT_EACH (const PtPlatform, platform, design->platforms) {
        guint index = 0;
        if (pieces && g_array_binary_search(pieces, platform, pt_platforms_compare, &index) &&
            !is_kept[index])
            is_kept[index] = TRUE;
        else
            g_array_append_vals(rest->platforms, platform, 1);
    }
    for (guint i = 0; pieces && i < pieces->len; i++) {
        if (!is_kept[i])
            g_array_append_val(removed, g_array_index(pieces, PtPlatform, i));
    }
    return pt_side_view_flatten(rest, pt_source_get_grid(source), loose, error);
}
