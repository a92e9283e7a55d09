/* A grid for a game to load: as rows of numbers, or as a map of Tiled. */
#include "core/io/format.h"
#include "core/io/output.h"

#define USUAL_TILE 16 /* pixels */

/* A side view gives the cells that it was made from. */
static const PtGrid *find_grid(const PtDocument *document, const char *path, const char *extension,
                               GPtrArray *losses, GError **error)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    if (!pt_path_has_extension(path, extension))
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED,
                            _("of this kind of file, Pathtide writes only *%s"), extension);
    if (!grid && document->source && document->source->side.is_on) {
        grid = pt_source_get_grid(document->source);
        g_ptr_array_add(losses,
                        (gpointer)N_("edited platforms, and those that are not whole cells"));
    }
    if (!grid)
        return pt_fail_null(error, PT_ERROR_UNSUPPORTED, _("only a grid can be written as *%s"),
                            extension);
    if (pt_grid_has_sides(grid))
        g_ptr_array_add(losses, (gpointer)N_("the walls between cells"));
    if (grid->links->len > 0)
        g_ptr_array_add(losses, (gpointer)N_("the teleporters"));
    return grid;
}

/* `numbers` are by terrain. */
static void append_rows(GString *out, const PtGrid *grid, const guint *numbers, const char *between)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const guint number = numbers[grid->cells[(gsize)y * grid->width + x]];
            if (x > 0)
                g_string_append_c(out, ',');
            if (number < 10)
                g_string_append_c(out, (char)('0' + number));
            else
                g_string_append_printf(out, "%u", number);
        }
        g_string_append(out, y + 1 < grid->height ? between : "\n");
    }
}

GString *pt_write_csv(const PtDocument *document, const char *path, GPtrArray *losses,
                      GError **error)
{
    const PtGrid *grid = find_grid(document, path, ".csv", losses, error);
    guint numbers[PT_MAX_TERRAINS] = {0};
    gboolean has_more = FALSE;
    if (!grid)
        return NULL;
    for (guint i = 0; i < grid->legend.length; i++) {
        const PtTerrain *terrain = &grid->legend.terrains[i];
        numbers[i] = terrain->blocked != FALSE;
        has_more |= !terrain->blocked && (terrain->cost != 1 || !pt_terrain_is_ground(terrain));
    }
    if (has_more)
        g_ptr_array_add(losses, (gpointer)N_("costs, doors and keys"));
    GString *out = g_string_new(NULL);
    append_rows(out, grid, numbers, "\n");
    return out;
}

static void append_property(GString *out, const char *name, const char *type, const char *value)
{
    if (value)
        pt_append_taken(out,
                        g_markup_printf_escaped("<property name=\"%s\" type=\"%s\" value=\"%s\"/>",
                                                name, type, value));
}

/* NULL for plain floor, and for a wall, which is known by its other properties. */
static char *name_role(const PtTerrain *terrain)
{
    if (terrain->lock || terrain->key)
        return g_strconcat(
            terrain->lock ? "lock:" : "key:", terrain->lock ? terrain->lock : terrain->key, NULL);
    if (terrain->breakable || terrain->door)
        return g_strdup(terrain->breakable ? "breakable" : "door");
    return terrain->blocked || terrain->cost == 1
               ? NULL
               : g_strconcat("cost:", pt_number_exact(terrain->cost).text, NULL);
}

static void append_tile(GString *out, const PtTerrain *terrain, guint id)
{
    g_autofree char *title = pt_terrain_get_title(terrain);
    pt_append_taken(
        out, g_markup_printf_escaped("  <tile id=\"%u\" type=\"%s\"><properties>", id, title));
    append_property(out, "collides", "bool", terrain->blocked ? "true" : "false");
    if (!terrain->blocked)
        append_property(out, "cost", "float", pt_number_exact(terrain->cost).text);
    append_property(out, "lock", "string", terrain->lock);
    append_property(out, "key", "string", terrain->key);
    g_autofree char *role = name_role(terrain);
    append_property(out, PT_ROLE_PROPERTY, "string", role);
    g_string_append(out, "</properties></tile>\n");
}

static void append_layout(GString *out, const PtGrid *grid, PtCell tile)
{
    const gboolean by_columns = pt_grid_shifts_columns(grid);
    if (!pt_grid_is_staggered(grid)) {
        g_string_append_printf(out, "orientation=\"%s\"",
                               grid->tiling == PT_TILING_ISOMETRIC ? "isometric" : "orthogonal");
        return;
    }
    g_string_append_printf(out, "orientation=\"%s\" staggeraxis=\"%s\" staggerindex=\"%s\"",
                           grid->moves == PT_MOVES_HEX ? "hexagonal" : "staggered",
                           by_columns ? "x" : "y",
                           pt_grid_is_shifted(grid, (PtCell){0, 0}) ? "even" : "odd");
    if (grid->moves == PT_MOVES_HEX)
        g_string_append_printf(out, " hexsidelength=\"%d\"", (by_columns ? tile.x : tile.y) / 2);
}

/* The middle of a cell, in the coordinates that Tiled gives to objects. */
static PtPoint locate(const PtGrid *grid, PtCell tile, PtPlace place)
{
    const PtCell cell = pt_grid_get_cell(grid, place);
    if (!pt_grid_is_staggered(grid))
        return (PtPoint){(cell.x + 0.5) * (grid->tiling == PT_TILING_ISOMETRIC ? tile.y : tile.x),
                         (cell.y + 0.5) * tile.y};
    const double pitch = grid->moves == PT_MOVES_HEX ? 0.75 : 0.5;
    const double shift = pt_grid_is_shifted(grid, cell) ? 1 : 0.5;
    return pt_grid_shifts_columns(grid)
               ? (PtPoint){(cell.x * pitch + 0.5) * tile.x, (cell.y + shift) * tile.y}
               : (PtPoint){(cell.x + shift) * tile.x, (cell.y * pitch + 0.5) * tile.y};
}

static void append_marker(GString *out, guint id, const char *name, PtPoint at)
{
    g_string_append_printf(out,
                           "  <object id=\"%u\" name=\"%s\" x=\"%s\" y=\"%s\"><point/></object>\n",
                           id, name, pt_number_exact(at.x).text, pt_number_exact(at.y).text);
}

static void append_markers(GString *out, const PtDocument *document, const PtGrid *grid,
                           PtCell tile)
{
    g_string_append(out, " <objectgroup id=\"2\" name=\"Markers\">\n");
    if (document->start != PT_NO_PLACE)
        append_marker(out, 1, "Start", locate(grid, tile, document->start));
    for (guint i = 0; i < document->goals->len; i++)
        append_marker(out, i + 2, "Goal",
                      locate(grid, tile, g_array_index(document->goals, PtPlace, i)));
    g_string_append(out, " </objectgroup>\n");
}

GString *pt_write_tmx(const PtDocument *document, const char *path, GPtrArray *losses,
                      GError **error)
{
    const PtGrid *grid = find_grid(document, path, ".tmx", losses, error);
    if (!grid)
        return NULL;
    const PtSourceGame *game = document->source ? &document->source->game : NULL;
    PtCell tile = {pt_grid_get_outline(grid) == PT_OUTLINE_DIAMOND ? 2 * USUAL_TILE : USUAL_TILE,
                   USUAL_TILE};
    if (game && MIN(game->cell.x, game->cell.y) >= 1 && !game->is_in_units)
        tile = (PtCell){pt_floor_to_cell(game->cell.x + 0.5), pt_floor_to_cell(game->cell.y + 0.5)};
    guint numbers[PT_MAX_TERRAINS] = {0};
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Written by "
                                "Pathtide -->\n<map version=\"1.8\" ");
    append_layout(out, grid, tile);
    g_string_append_printf(
        out,
        " renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" "
        "infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"%u\">\n"
        " <properties><property name=\"origin_x\" type=\"int\" value=\"%d\"/><property "
        "name=\"origin_y\" type=\"int\" value=\"%d\"/></properties>\n"
        " <tileset firstgid=\"1\" name=\"Terrains\" tilewidth=\"%d\" tileheight=\"%d\" "
        "tilecount=\"%u\" columns=\"0\">\n",
        grid->width, grid->height, tile.x, tile.y, document->goals->len + 2, grid->origin.x,
        grid->origin.y, tile.x, tile.y, grid->legend.length);
    for (guint i = 0; i < grid->legend.length; i++) {
        numbers[i] = i + 1;
        append_tile(out, &grid->legend.terrains[i], i);
    }
    g_string_append_printf(out,
                           " </tileset>\n <layer id=\"1\" name=\"Cells\" width=\"%d\" "
                           "height=\"%d\">\n  <data encoding=\"csv\">\n",
                           grid->width, grid->height);
    append_rows(out, grid, numbers, ",\n");
    g_string_append(out, "</data>\n </layer>\n");
    if (&grid->world == document->world)
        append_markers(out, document, grid, tile);
    return g_string_append(out, "</map>\n");
}
