#include "core/doc/source.h"

#include "core/base/limits.h"
#include "core/world/grid/shapes.h"

PtSource *pt_source_new(const char *path, const char *format, const char *mapping,
                        const PtWorld *base)
{
    PtSource *source = g_atomic_rc_box_new0(PtSource);
    source->path = g_canonicalize_filename(path, NULL);
    source->format = g_strdup(format);
    source->mapping = g_strdup(mapping);
    source->base = pt_world_ref(base);
    source->outside_cells = pt_array_new(PtOutsideCell);
    source->game.character = pt_character_new();
    return source;
}

static void clear_source(gpointer data)
{
    PtSource *source = data;
    g_free(source->path);
    g_free(source->format);
    g_free(source->mapping);
    g_free(source->choices);
    g_free(source->extras);
    g_free(source->outside);
    g_array_unref(source->outside_cells);
    g_clear_pointer(&source->marks, g_array_unref);
    g_strfreev(source->parts);
    g_strfreev(source->pictures);
    g_strfreev(source->gaps);
    g_strfreev(source->lost_names);
    g_clear_pointer(&source->things, g_array_unref);
    g_clear_pointer(&source->side.other_base, pt_world_unref);
    g_clear_pointer(&source->side.polygons, pt_polygons_unref);
    g_clear_pointer(&source->side.pieces, g_array_unref);
    g_clear_pointer(&source->game.accepted, g_array_unref);
    g_clear_pointer(&source->game.feet, g_hash_table_unref);
    g_clear_pointer(&source->game.used_roles, g_ptr_array_unref);
    pt_world_unref(source->base);
}

PT_DEFINE_REF_COUNTED(PtSource, pt_source, clear_source)

static GArray *share(GArray *array)
{
    return array ? g_array_ref(array) : NULL;
}

PtSource *pt_source_copy(const PtSource *source)
{
    PtSource *copy = g_atomic_rc_box_new(PtSource);
    *copy = *source;
    char **texts[] = {&copy->path,    &copy->format, &copy->mapping,
                      &copy->choices, &copy->extras, &copy->outside};
    GStrv *lists[] = {&copy->parts, &copy->pictures, &copy->gaps, &copy->lost_names};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = g_strdupv(*lists[i]);
    copy->base = pt_world_ref(source->base);
    copy->outside_cells = g_array_copy(source->outside_cells);
    copy->marks = share(source->marks);
    copy->things = share(source->things);
    copy->side.pieces = share(source->side.pieces);
    copy->game.accepted = share(source->game.accepted);
    if (source->game.feet)
        g_hash_table_ref(source->game.feet);
    if (source->game.used_roles)
        g_ptr_array_ref(source->game.used_roles);
    if (source->side.other_base)
        copy->side.other_base = pt_world_ref(source->side.other_base);
    if (source->side.polygons)
        copy->side.polygons = pt_polygons_ref(source->side.polygons);
    return copy;
}

gboolean pt_source_lacks_walls(const PtSource *source, const PtWorld *world)
{
    const PtCells cells = pt_world_get_cells(world);
    if (!source || !source->mapping || source->may_lack_walls || !cells.legend)
        return FALSE;
    for (guint i = 0; i < cells.legend->length; i++) {
        if ((cells.legend->terrains[i].blocked ||
             pt_terrain_has_sides(&cells.legend->terrains[i])) &&
            memchr(cells.terrains, (int)i, pt_world_count_places(world)))
            return FALSE;
    }
    return TRUE;
}

const char *pt_source_blame_wall(const PtSource *source, PtPlace place)
{
    if (!source || !source->things || !pt_world_is_blocked(source->base, place))
        return NULL;
    const PtGrid *base = pt_source_get_grid(source);
    const int x = pt_grid_get_cell(base, place).x + base->origin.x;
    const int y = pt_grid_get_cell(base, place).y + base->origin.y;
    PT_EACH (const PtSourceThing, thing, source->things) {
        if (thing->makes_walls && pt_source_thing_covers(thing, (PtCell){x, y}))
            return thing->name;
    }
    return NULL;
}

PtPoint pt_source_locate_cell(const PtSource *source, PtCell cell)
{
    const PtGrid *base = pt_source_get_grid(source);
    const PtPoint centre =
        pt_grid_get_centre(base, (PtCell){cell.x - base->origin.x, cell.y - base->origin.y});
    return (PtPoint){centre.x, centre.y - (source->side.is_on ? base->height : 0)};
}

PtCell pt_source_find_cell(const PtSource *source, PtPoint point)
{
    const PtGrid *base = pt_source_get_grid(source);
    const PtCell cell = pt_grid_get_cell_at(
        base, (PtPoint){point.x, point.y + (source->side.is_on ? base->height : 0)});
    return (PtCell){cell.x + base->origin.x, cell.y + base->origin.y};
}

PtPoint pt_source_to_engine(const PtSource *source, PtPoint point)
{
    const PtGrid *base = pt_source_get_grid(source);
    const PtPoint first = pt_source_locate_cell(source, base->origin);
    const PtPoint true_first =
        pt_grid_get_centre(&(PtGrid){.moves = base->moves, .tiling = base->tiling}, base->origin);
    const PtPoint at =
        pt_transform_point(&source->game.frame, (PtPoint){point.x - first.x + true_first.x,
                                                          point.y - first.y + true_first.y});
    return (PtPoint){pt_tidy(at.x), pt_tidy(at.y)};
}

gboolean pt_source_thing_covers(const PtSourceThing *thing, PtCell cell)
{
    PT_EACH (const PtTileRun, run, thing->runs) {
        if (run->y == cell.y && cell.x >= run->x && cell.x < run->x + run->length)
            return TRUE;
    }
    return FALSE;
}

GArray *pt_source_find_edits(const PtSource *source, const PtGrid *edited)
{
    const PtGrid *base = pt_source_get_grid(source);
    g_assert(base->width == edited->width && base->height == edited->height);
    gboolean numbered_alike = TRUE;
    for (guint i = 0; i < MIN(base->legend.length, edited->legend.length); i++)
        numbered_alike &= base->legend.terrains[i].symbol == edited->legend.terrains[i].symbol;
    GArray *edits = pt_shape_new();
    for (int y = 0; base != edited && y < edited->height; y++) {
        const gsize row = (gsize)y * edited->width;
        if (numbered_alike && memcmp(base->cells + row, edited->cells + row, edited->width) == 0)
            continue;
        PtCellRun run = {0, 0};
        for (int x = 0; x <= edited->width; x++) {
            const PtPlace place = pt_grid_get_place(edited, (PtCell){x, y});
            if (place != PT_NO_PLACE && pt_grid_get_terrain(base, place)->symbol !=
                                            pt_grid_get_terrain(edited, place)->symbol) {
                run.first = place - run.length++;
            } else if (run.length > 0) {
                g_array_append_val(edits, run);
                run.length = 0;
            }
        }
    }
    return edits;
}

/* pt_source_blame_wall() for all places at once: 1 more than the maker's index, or 0. */
static guint16 *blame_all_walls(const PtSource *source)
{
    const PtGrid *base = pt_source_get_grid(source);
    guint16 *blamed = g_new0(guint16, (gsize)base->width * base->height);
    for (guint i = MIN(source->things->len, G_MAXUINT16); i > 0; i--) {
        const PtSourceThing *thing = &g_array_index(source->things, PtSourceThing, i - 1);
        if (!thing->makes_walls)
            continue;
        PT_EACH (const PtTileRun, run, thing->runs) {
            for (int x = run->x; x < run->x + run->length; x++) {
                const PtPlace place =
                    pt_grid_get_place(base, (PtCell){x - base->origin.x, run->y - base->origin.y});
                if (place != PT_NO_PLACE && pt_grid_get_terrain(base, place)->blocked)
                    blamed[place] = (guint16)i;
            }
        }
    }
    return blamed;
}

char *pt_source_list_edits(const PtSource *source, const PtGrid *edited)
{
    g_autoptr(GArray) edits = pt_source_find_edits(source, edited);
    g_autofree guint16 *blamed = source->things && edits->len > 0 ? blame_all_walls(source) : NULL;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < edits->len; i++) {
        const PtCellRun run = g_array_index(edits, PtCellRun, i);
        for (PtPlace place = run.first; place < run.first + run.length; place++) {
            const PtCell cell = pt_grid_get_cell(edited, place);
            g_autofree char *was =
                pt_terrain_get_title(pt_grid_get_terrain(pt_source_get_grid(source), place));
            g_autofree char *now = pt_terrain_get_title(pt_grid_get_terrain(edited, place));
            g_string_append_printf(text, "%d,%d: %s → %s", cell.x + edited->origin.x,
                                   cell.y + edited->origin.y, was, now);
            if (blamed && blamed[place] > 0)
                g_string_append_printf(
                    text, " (%s)",
                    g_array_index(source->things, PtSourceThing, blamed[place] - 1).name);
            g_string_append_c(text, '\n');
        }
    }
    return g_string_free(text, FALSE);
}

/* Gives `result` the edited legend, plus any terrain that only the fresh import has. */
static gboolean merge_legends(PtGrid *result, const PtGrid *edited, const PtGrid *fresh,
                              GError **error)
{
    pt_legend_clear(&result->legend);
    result->legend = pt_legend_copy(&edited->legend);
    guint8 renumbered[PT_MAX_TERRAINS] = {0};
    for (guint i = 0; i < fresh->legend.length; i++) {
        const PtTerrain *terrain = &fresh->legend.terrains[i];
        if (pt_legend_find(&result->legend, terrain->symbol) < 0 &&
            !pt_legend_add(&result->legend, terrain, error))
            return FALSE;
        renumbered[i] = (guint8)pt_legend_find(&result->legend, terrain->symbol);
    }
    for (int place = 0; place < result->width * result->height; place++)
        result->cells[place] = renumbered[result->cells[place]];
    return TRUE;
}

static void carry_cell(PtGrid *result, PtOutsideCell edit, int terrain, GArray *outside)
{
    const PtPlace place = pt_grid_get_place(
        result, (PtCell){edit.cell.x - result->origin.x, edit.cell.y - result->origin.y});
    if (place == PT_NO_PLACE || terrain < 0)
        g_array_append_val(outside, edit);
    else
        result->cells[place] = (guint8)terrain;
}

PtWorld *pt_source_carry_edits(const PtSource *source, const PtGrid *edited, PtSource *fresh_source,
                               GError **error)
{
    const PtGrid *fresh = pt_source_get_grid(fresh_source);
    PtGrid *result = pt_grid_new_resized(fresh, fresh->width, fresh->height);
    g_autoptr(PtWorld) world = &result->world;
    if (!merge_legends(result, edited, fresh, error))
        return NULL;
    /* Unless the source has been laid out anew. */
    if (edited->tiling == fresh->tiling)
        result->moves = edited->moves;
    result->agent_size = edited->agent_size;
    pt_update_text(&world->extras, edited->world.extras);

    g_autoptr(GArray) edits = pt_source_find_edits(source, edited);
    for (guint i = 0; i < source->outside_cells->len; i++) {
        const PtOutsideCell edit = g_array_index(source->outside_cells, PtOutsideCell, i);
        carry_cell(result, edit, pt_legend_find(&result->legend, edit.symbol),
                   fresh_source->outside_cells);
    }
    PT_EACH (const PtCellRun, run, edits) {
        for (PtPlace place = run->first; place < run->first + run->length; place++) {
            const PtCell cell = pt_grid_get_cell(edited, place);
            const PtOutsideCell edit = {{cell.x + edited->origin.x, cell.y + edited->origin.y},
                                        pt_grid_get_terrain(edited, place)->symbol};
            carry_cell(result, edit, edited->cells[place], fresh_source->outside_cells);
        }
    }
    return g_steal_pointer(&world);
}
