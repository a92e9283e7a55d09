#include "core/base/error.h"
#include "core/story/cues.h"

#define MOST_CELLS 20000

static gboolean keeps_costs(const PtLegend *before, const PtLegend *after)
{
    for (guint i = 0; i < MIN(before->length, after->length); i++) {
        const PtTerrain *was = &before->terrains[i];
        const PtTerrain *is = &after->terrains[i];
        if (!pt_terrains_act_alike(was, is))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_differences(GArray *cues, const PtWorld *old_world, const PtWorld *new_world)
{
    const PtGrid *before = pt_world_as_grid(old_world);
    const PtGrid *after = pt_world_as_grid(new_world);
    if (before->width != after->width || before->height != after->height)
        return FALSE;
    g_autoptr(GArray) changed = pt_places_new();
    for (PtPlace place = 0; place < pt_world_count_places(&after->world); place++) {
        if (before->cells[place] != after->cells[place])
            g_array_append_val(changed, place);
        if (changed->len > MOST_CELLS)
            return FALSE;
    }
    for (guint terrain = 0; terrain < after->legend.length; terrain++) {
        g_autoptr(GPtrArray) places = g_ptr_array_new();
        gboolean were_walls = TRUE;
        PT_EACH_PLACE (place, changed) {
            if (after->cells[place] != terrain)
                continue;
            g_ptr_array_add(places, (gpointer)pt_checks_spell_place(&after->world, place));
            were_walls &= pt_grid_get_terrain(before, place)->blocked;
        }
        PtCue cue = pt_cue_new(terrain == PT_TERRAIN_WALL ? PT_CUE_BLOCK : PT_CUE_PAINT, 0);
        if (terrain == PT_TERRAIN_FLOOR && were_walls)
            cue.kind = PT_CUE_OPEN;
        char symbol[8] = "";
        g_unichar_to_utf8(after->legend.terrains[terrain].symbol, symbol);
        cue.text = cue.kind == PT_CUE_PAINT ? g_intern_string(symbol) : NULL;
        if (places->len > 0)
            pt_cues_add(cues, cue, (const char *const *)places->pdata, places->len);
    }
    return before->moves == after->moves && before->agent_size == after->agent_size &&
           keeps_costs(&before->legend, &after->legend);
}

/* By its symbol or its name; or -1. */
static int find_terrain(const PtLegend *legend, const char *name)
{
    for (guint i = 0; i < legend->length; i++) {
        if (legend->terrains[i].name && g_ascii_strcasecmp(legend->terrains[i].name, name) == 0)
            return (int)i;
    }
    return g_utf8_strlen(name, -1) == 1 ? pt_legend_find(legend, g_utf8_get_char(name)) : -1;
}

static gboolean paint(const PtCue *cue, PtDocument *document, PtCancel *cancel, GError **error)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    g_autoptr(GArray) places = pt_cue_find_places(cue, document->world, error);
    if (!places)
        return FALSE;
    const int terrain = find_terrain(&grid->legend, cue->text ? cue->text : "");
    if (terrain < 0)
        return pt_reject(error, _("the map has no terrain \"%s\""), cue->text ? cue->text : "");
    pt_world_unshare(&document->world);
    PT_EACH_PLACE (place, places)
        pt_world_as_grid(document->world)->cells[place] = (guint8)terrain;
    return TRUE;
}

static GArray *list_within(const PtWorld *world, PtRect area, int most)
{
    const PtGrid *grid = pt_world_as_grid(world);
    GArray *places = pt_places_new();
    PtCell first;
    PtCell last;
    pt_grid_cover(grid, area, &first, &last);
    first = (PtCell){MAX(first.x, 0), MAX(first.y, 0)};
    last = (PtCell){MIN(last.x, grid->width - 1), MIN(last.y, grid->height - 1)};
    const int stride = MAX(last.x - first.x, last.y - first.y) / most + 1;
    for (int y = first.y; y <= last.y; y += stride) {
        for (int x = first.x; x <= last.x; x += stride) {
            const PtPlace place = pt_grid_get_place(grid, (PtCell){x, y});
            if (pt_rect_contains(area, pt_world_get_position(world, place)))
                g_array_append_val(places, place);
        }
    }
    return places;
}

static const char *spell_point(const PtWorld *world, PtPoint point)
{
    const PtGrid *grid = pt_world_as_grid(world);
    const PtPlace place = pt_grid_get_place(grid, pt_grid_get_cell_at(grid, point));
    return place == PT_NO_PLACE ? NULL : pt_checks_spell_place(world, place);
}

const PtWorldCues pt_grid_cues = {&pt_grid_class, add_differences, 1U << PT_CUE_PAINT,
                                  paint,          spell_point,     list_within};
