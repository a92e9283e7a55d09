/* Gives cells the walls between them and their one-way sides. */
#include "core/io/levels/roles.h"
#include "core/world/grid/compass.h"

/* By place: the sides that cannot be entered by, and above those the ones that cannot be left by.
 */
#define EXIT_SHIFT 4

static PtPlace find_open(const PtGrid *grid, PtCell cell)
{
    const PtPlace place =
        pt_grid_get_place(grid, (PtCell){cell.x - grid->origin.x, cell.y - grid->origin.y});
    return place != PT_NO_PLACE && !pt_grid_get_terrain(grid, place)->blocked ? place : PT_NO_PLACE;
}

static void add_bars(const PtGrid *grid, const GArray *bars, guint8 *shut)
{
    PT_EACH (const PtBar, bar, bars) {
        const PtCell step = pt_direction_offsets[bar->side];
        const PtPlace place = find_open(grid, bar->cell);
        if (place != PT_NO_PLACE &&
            find_open(grid, (PtCell){bar->cell.x + step.x, bar->cell.y + step.y}) != PT_NO_PLACE)
            shut[place] |= (guint8)((1U | 1U << EXIT_SHIFT) << bar->side);
    }
}

/* Where a tile is several cells, each of them has the sides. */
static void add_one_way(const PtGrid *grid, const PtFeature *feature, const PtRole *role,
                        guint8 *shut)
{
    const int sides = (PT_ALL_SIDES & ~pt_sides_parse(role->argument))
                      << (role->kind == PT_ROLE_LEAVE ? EXIT_SHIFT : 0);
    g_autoptr(GArray) runs = pt_coverage_list_runs(&feature->coverage, TRUE);
    PT_EACH (const PtTileRun, run, runs) {
        const int end = MIN(run->x + run->length, grid->origin.x + grid->width);
        for (int x = MAX(run->x, grid->origin.x); x < end; x++) {
            const PtPlace place = find_open(grid, (PtCell){x, run->y});
            if (place != PT_NO_PLACE)
                shut[place] |= (guint8)sides;
        }
    }
}

static gboolean give_terrains(PtGrid *grid, const guint8 *shut, GError **error)
{
    g_autofree guint8 *known = g_malloc0((gsize)PT_MAX_TERRAINS << 8);
    for (PtPlace place = 0; place < pt_world_count_places(&grid->world); place++) {
        if (!shut[place])
            continue;
        guint8 *sided = &known[grid->cells[place] << 8 | shut[place]];
        if (!*sided) {
            const PtTerrain terrain =
                pt_legend_make_sided(&grid->legend, grid->cells[place], shut[place] & PT_ALL_SIDES,
                                     shut[place] >> EXIT_SHIFT);
            if (!pt_legend_add(&grid->legend, &terrain, error))
                return FALSE;
            *sided = (guint8)(grid->legend.length - 1);
        }
        grid->cells[place] = *sided;
    }
    return TRUE;
}

gboolean pt_painting_shut_sides(const PtPainting *self, GError **error)
{
    g_autofree guint8 *shut = NULL;
    for (guint i = 0; self->grid->moves != PT_MOVES_HEX && i < self->map->features->len; i++) {
        const PtFeature *feature = pt_painting_get_feature(self, i);
        const PtParts *parts = feature->coverage.parts;
        /* An engine's one-way collider stops what comes from above, in any view. */
        static const PtRole ledge = {"", PT_ROLE_ENTER, "ESW"};
        const PtRole *role =
            self->map->is_scene && self->roles[i].kind == PT_ROLE_ONE_WAY && !self->is_side_view
                ? &ledge
                : &self->roles[i];
        const gboolean bars = role->kind == PT_ROLE_WALL && parts && parts->bars->len > 0;
        if (!bars && role->kind != PT_ROLE_ENTER && role->kind != PT_ROLE_LEAVE)
            continue;
        if (!shut)
            shut = g_malloc0(pt_world_count_places(&self->grid->world));
        if (bars)
            add_bars(self->grid, parts->bars, shut);
        else
            add_one_way(self->grid, feature, role, shut);
    }
    return !shut || give_terrains(self->grid, shut, error);
}
