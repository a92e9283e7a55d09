/* Grids in the native document. */
#include "core/io/json-write.h"
#include "core/io/native/native.h"

/* Adds to `sides`. */
static gboolean read_sides(PtJsonValue value, PtSides *sides, GError **error)
{
    const char *text = "";
    if (!pt_json_read_text(value, &text, error))
        return FALSE;
    const int given = pt_sides_parse(text);
    *sides |= (PtSides)MAX(given, 0);
    return given >= 0 || pt_json_fail_type(value, _("sides, such as \"NE\""), error);
}

static gboolean read_terrain(PtLegend *legend, PtJsonValue entry, GError **error)
{
    static const char *const known[] = {"name",     "cost",    "blocked",   "door",
                                        "lock",     "key",     "breakable", "walls",
                                        "no_entry", "no_exit", "outside",   NULL};
    if (g_utf8_strlen(entry.key, -1) != 1)
        return pt_json_fail(entry, error, _("a legend's key must be one character, not \"%s\""),
                            entry.key);
    if (!json_is_object(entry.json))
        return pt_json_fail_type(entry, _("an object such as {\"cost\": 5}"), error);

    g_autofree char *extras = pt_json_collect_extras(entry, known);
    const PtJsonValue breakable = pt_json_member(entry, "breakable");
    PtTerrain terrain = {
        .symbol = g_utf8_get_char(entry.key),
        .cost = 1,
        .breakable = breakable.json != NULL,
        .extras = extras,
    };
    if (!pt_json_read_text(pt_json_member(entry, "name"), &terrain.name, error) ||
        !pt_json_read_number(pt_json_member(entry, "cost"), &terrain.cost, error) ||
        !pt_json_read_flag(pt_json_member(entry, "blocked"), &terrain.blocked, error) ||
        !pt_json_read_flag(pt_json_member(entry, "door"), &terrain.door, error) ||
        !pt_json_read_text(pt_json_member(entry, "lock"), &terrain.lock, error) ||
        !pt_json_read_text(pt_json_member(entry, "key"), &terrain.key, error) ||
        !pt_json_read_number(breakable, &terrain.break_cost, error) ||
        !read_sides(pt_json_member(entry, "walls"), &terrain.no_entry, error) ||
        !read_sides(pt_json_member(entry, "walls"), &terrain.no_exit, error) ||
        !read_sides(pt_json_member(entry, "no_entry"), &terrain.no_entry, error) ||
        !read_sides(pt_json_member(entry, "no_exit"), &terrain.no_exit, error) ||
        !pt_json_read_flag(pt_json_member(entry, "outside"), &terrain.outside, error))
        return FALSE;
    terrain.blocked |= terrain.outside;
    if (pt_legend_set(legend, legend->length, &terrain, error))
        return TRUE;
    g_prefix_error(error, _("legend entry \"%s\": "), entry.key);
    return pt_json_locate(entry, error);
}

static gboolean read_legend(PtGrid *grid, PtJsonValue legend, GError **error)
{
    if (legend.json && !json_is_object(legend.json))
        return pt_json_fail_type(legend, _("an object"), error);
    const char *key = NULL;
    json_t *entry = NULL;
    json_object_foreach (legend.json, key, entry) {
        if (!read_terrain(&grid->legend, pt_json_member(legend, key), error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_native_read_cells(PtGrid *grid, PtPlace first, const char *text, GError **error)
{
    guint8 by_ascii[128] = {0};
    for (guint i = 0; i < grid->legend.length; i++) {
        if (grid->legend.terrains[i].symbol < G_N_ELEMENTS(by_ascii))
            by_ascii[grid->legend.terrains[i].symbol] = (guint8)i;
    }
    for (PtPlace place = first; *text; place++, text = g_utf8_next_char(text)) {
        int terrain = (guchar)*text < G_N_ELEMENTS(by_ascii) ? by_ascii[(guchar)*text] : 0;
        if (terrain == PT_TERRAIN_FLOOR && *text != '.')
            terrain = pt_legend_find(&grid->legend, g_utf8_get_char(text));
        if (terrain < 0) {
            g_autofree char *where = pt_world_name_place(&grid->world, place);
            return pt_reject(error,
                             _("\"%.*s\" at %s is not \".\", \"#\" or a character in the legend"),
                             (int)(g_utf8_next_char(text) - text), text, where);
        }
        grid->cells[place] = (guint8)terrain;
    }
    return TRUE;
}

static gboolean measure_rows(PtJsonValue rows, int *width, int *height, GError **error)
{
    if (!json_is_array(rows.json))
        return pt_json_fail_type(rows, _("a list of strings, one a row"), error);
    const gsize n_rows = json_array_size(rows.json);
    glong first_length = 0;
    for (gsize y = 0; y < n_rows; y++) {
        const PtJsonValue row = pt_json_element(rows, y);
        if (!json_is_string(row.json))
            return pt_json_fail_type(row, _("text in quotes"), error);
        const char *text = json_string_value(row.json);
        const glong length = g_str_is_ascii(text) ? (glong)strlen(text) : g_utf8_strlen(text, -1);
        first_length = y == 0 ? length : first_length;
        if (length != first_length)
            return pt_json_fail(row, error, _("row %zu has %ld cells, but row 0 has %ld"), y,
                                length, first_length);
    }
    if (!pt_grid_check_size(first_length, (gint64)n_rows, error))
        return pt_json_locate(rows, error);
    *width = (int)first_length;
    *height = (int)n_rows;
    return TRUE;
}

static gboolean read_moves(PtGrid *grid, PtJsonValue value, GError **error)
{
    if (!value.json)
        return TRUE;
    /* 8 without its quotes can only mean "8". */
    g_autofree char *literal = pt_json_to_line(value.json);
    const char *name = json_is_string(value.json) ? json_string_value(value.json) : literal;
    const int moves = pt_names_parse(pt_moves_names, N_("movement rule"), name, error);
    if (moves < 0)
        return pt_json_locate(value, error);
    grid->moves = moves;
    return TRUE;
}

static gboolean read_tiling(PtGrid *grid, PtJsonValue value, GError **error)
{
    const char *name = pt_tiling_names[PT_TILING_ORTHOGONAL].name;
    if (!pt_json_read_text(value, &name, error))
        return FALSE;
    const int tiling = pt_names_parse(pt_tiling_names, N_("layout"), name, error);
    grid->tiling = MAX(tiling, 0);
    return tiling >= 0 || pt_json_locate(value, error);
}

gboolean pt_native_read_agent_size(PtJsonValue value, int *size, GError **error)
{
    guint number = (guint)*size;
    if (!pt_json_read_whole(value, 1, PT_LARGEST_AGENT, &number, error))
        return FALSE;
    *size = (int)number;
    return TRUE;
}

static gboolean read_links(PtGrid *grid, PtJsonValue list, GError **error)
{
    if (list.json && (!json_is_array(list.json) || json_array_size(list.json) > PT_MOST_GRID_LINKS))
        return pt_json_fail_type(list, _("a list of at most 4,000 links"), error);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue entry = pt_json_element(list, i);
        PtGridLink link = {0};
        if (json_array_size(entry.json) != 2)
            return pt_json_fail_type(entry, "[[x, y], [x, y]]", error);
        if (!pt_json_read_pair(pt_json_element(entry, 0), 2, &link.from.x, &link.from.y, error) ||
            !pt_json_read_pair(pt_json_element(entry, 1), 2, &link.to.x, &link.to.y, error))
            return FALSE;
        g_array_append_val(grid->links, link);
    }
    return TRUE;
}

static PtWorld *read_world(PtJsonValue value, GError **error)
{
    static const char *const known[] = {"kind", "moves",  "layout", "agent_size", "origin",
                                        "rows", "legend", "links",  NULL};
    g_autofree char *extras = pt_json_collect_extras(value, known);
    const PtJsonValue rows = pt_json_member(value, "rows");
    int width = 0;
    int height = 0;
    if (!measure_rows(rows, &width, &height, error))
        return NULL;

    g_autoptr(PtWorld) world = &pt_grid_new(width, height)->world;
    PtGrid *grid = pt_world_as_grid(world);
    world->extras = g_steal_pointer(&extras);
    if (!read_moves(grid, pt_json_member(value, "moves"), error) ||
        !read_tiling(grid, pt_json_member(value, "layout"), error) ||
        !pt_native_read_agent_size(pt_json_member(value, "agent_size"), &grid->agent_size, error) ||
        !pt_json_read_pair(pt_json_member(value, "origin"), 2, &grid->origin.x, &grid->origin.y,
                           error) ||
        !read_links(grid, pt_json_member(value, "links"), error) ||
        !read_legend(grid, pt_json_member(value, "legend"), error))
        return NULL;
    for (int y = 0; y < height; y++) {
        const PtJsonValue row = pt_json_element(rows, y);
        if (!pt_native_read_cells(grid, y * width, json_string_value(row.json), error)) {
            pt_json_locate(row, error);
            return NULL;
        }
    }
    return g_steal_pointer(&world);
}

PtPlace pt_native_read_leading_place(const PtGrid *grid, PtJsonValue value, gsize length,
                                     GError **error)
{
    PtCell cell = {0, 0};
    if (!(value.json ? pt_json_read_pair(value, length, &cell.x, &cell.y, error)
                     : pt_json_fail_type(value, "[x, y]", error)))
        return PT_NO_PLACE;
    const PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, error);
    if (place == PT_NO_PLACE) {
        g_prefix_error(error, "\"%s\": ", value.key);
        pt_json_locate(value, error);
    }
    return place;
}

static PtPlace read_place(const PtWorld *world, PtJsonValue value, GError **error)
{
    return pt_native_read_leading_place(pt_world_as_grid(world), value, 2, error);
}

static json_t *write_place(const PtWorld *world, PtPlace place)
{
    const PtGrid *grid = pt_world_as_grid(world);
    const PtCell cell = pt_grid_get_cell(grid, place);
    return json_pack("[i, i]", cell.x + grid->origin.x, cell.y + grid->origin.y);
}

json_t *pt_native_write_cells(const PtGrid *grid, PtCellRun run)
{
    g_autoptr(GString) text = g_string_sized_new(run.length);
    for (PtPlace place = run.first; place < run.first + run.length; place++) {
        const gunichar symbol = pt_grid_get_terrain(grid, place)->symbol;
        if (symbol < 128)
            g_string_append_c(text, (char)symbol);
        else
            g_string_append_unichar(text, symbol);
    }
    return json_stringn_nocheck(text->str, text->len);
}

static void write_sides(json_t *entry, const char *key, PtSides sides)
{
    pt_json_add_text(entry, key, sides ? pt_sides_spell(sides) : NULL);
}

static json_t *write_terrain(const PtTerrain *terrain)
{
    json_t *entry = json_object();
    pt_json_add_text(entry, "name", terrain->name);
    if (terrain->cost != 1 || pt_terrain_is_ground(terrain))
        json_object_set_new(entry, "cost", json_real(terrain->cost));
    if (terrain->blocked)
        json_object_set_new(entry, "blocked", json_true());
    if (terrain->door)
        json_object_set_new(entry, "door", json_true());
    pt_json_add_text(entry, "lock", terrain->lock);
    pt_json_add_text(entry, "key", terrain->key);
    if (terrain->breakable)
        json_object_set_new(entry, "breakable", json_real(terrain->break_cost));
    if (terrain->outside)
        json_object_set_new(entry, "outside", json_true());
    const PtSides walls = terrain->no_entry & terrain->no_exit;
    write_sides(entry, "walls", walls);
    write_sides(entry, "no_entry", terrain->no_entry & ~walls);
    write_sides(entry, "no_exit", terrain->no_exit & ~walls);
    pt_json_add_extras(entry, terrain->extras);
    return entry;
}

static void write_world(const PtWorld *world, const char *path, json_t *object)
{
    const PtGrid *grid = pt_world_as_grid(world);
    pt_json_add_text(object, "moves", pt_moves_names[grid->moves].name);
    if (grid->tiling != PT_TILING_ORTHOGONAL)
        pt_json_add_text(object, "layout", pt_tiling_names[grid->tiling].name);
    if (grid->agent_size > 1)
        json_object_set_new(object, "agent_size", json_integer(grid->agent_size));
    if (grid->origin.x != 0 || grid->origin.y != 0)
        json_object_set_new(object, "origin", write_place(world, 0));

    json_t *rows = json_array();
    for (int y = 0; y < grid->height; y++)
        json_array_append_new(
            rows, pt_native_write_cells(grid, (PtCellRun){y * grid->width, grid->width}));
    json_object_set_new(object, "rows", rows);

    g_autoptr(json_t) legend = json_object();
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < grid->legend.length; i++) {
        char symbol[8] = {0};
        g_unichar_to_utf8(grid->legend.terrains[i].symbol, symbol);
        json_object_set_new(legend, symbol, write_terrain(&grid->legend.terrains[i]));
    }
    if (json_object_size(legend) > 0)
        json_object_set(object, "legend", legend);
    PT_EACH (const PtGridLink, link, grid->links)
        pt_json_append_to(
            object, "links",
            json_pack("[[i, i], [i, i]]", link->from.x, link->from.y, link->to.x, link->to.y));
}

const PtNativeKind pt_native_grid = {"grid", read_world, write_world, read_place, write_place};
