/* The openings between maps that touch: neighbours in an LDtk world, or in a world of Tiled. */
#include "core/game/steps.h"
#include "core/io/levels/tile-map.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define HIGHEST_LEDGE 2 /* tiles above an opening in a floor */

/* A map, where it lies in some world. */
typedef struct {
    guint map;
    PtPoint corner; /* in pixels */
} Site;

static PtRect get_area(const PtGame *self, const Site *site)
{
    const PtSource *source = pt_game_get_source(self, site->map);
    const PtGrid *base = pt_source_get_grid(source);
    const PtPoint cell = source->game.cell;
    return (PtRect){site->corner.x + base->origin.x * cell.x,
                    site->corner.y + base->origin.y * cell.y, base->width * cell.x,
                    base->height * cell.y};
}

/* NULL off the map. A side view has its own cells. */
static const PtTerrain *get_terrain(const PtSource *source, PtCell cell)
{
    const PtGrid *grid =
        source->side.is_guessed ? pt_source_get_other_grid(source) : pt_source_get_grid(source);
    const PtPlace place = pt_grid_find_place(grid, cell.x, cell.y, NULL);
    return place == PT_NO_PLACE ? NULL : pt_grid_get_terrain(grid, place);
}

static gboolean is_open(const PtSource *source, PtCell cell)
{
    return get_terrain(source, cell) &&
           (!get_terrain(source, cell)->blocked || get_terrain(source, cell)->outside);
}

static gboolean is_named(const PtSource *source, PtCell cell, const char *name)
{
    return get_terrain(source, cell) && g_strcmp0(get_terrain(source, cell)->name, name) == 0;
}

static void add_link(PtGame *self, const Site *from, const Site *to, PtMark mark, PtCell landing,
                     gboolean is_minor)
{
    mark.name = g_intern_string(_("Edge"));
    mark.to.map = pt_game_get_map(self, to->map)->title;
    g_array_append_val(pt_game_get_map(self, from->map)->around.edges, mark);
    g_array_append_vals(self->links,
                        &(PtGameLink){from->map, to->map, mark,
                                      pt_mark_at(PT_MARK_ENTRANCE, landing), .is_edge = TRUE,
                                      is_minor},
                        1);
}

/* Without a ladder, one gets into the room above by jumping onto a ledge in it. So the head must
 * rise that far beyond the lower room. Returns whether there is such a ledge. */
static gboolean add_way_up(PtGame *self, const Site *from, const Site *to, PtCell cell,
                           PtCell beyond, gboolean is_minor)
{
    const PtSource *upper = pt_game_get_source(self, to->map);
    gboolean has_ledge = FALSE;
    for (int side = -1; side <= 1; side++) {
        for (int rise = 0; rise <= HIGHEST_LEDGE * upper->split &&
                           is_open(upper, (PtCell){beyond.x, beyond.y - rise});
             rise++) {
            const PtCell feet = {beyond.x + side, beyond.y - rise};
            const PtCell ground = {feet.x, feet.y + 1};
            if (!is_open(upper, feet) ||
                !(is_named(upper, feet, "ladder") || is_named(upper, ground, "one-way") ||
                  (rise > 0 && !is_open(upper, ground))))
                continue;
            PtMark mark = pt_mark_at(PT_MARK_LINK, cell);
            if (!is_named(upper, feet, "ladder") || rise > 0)
                mark.area = (PtRect){cell.x + 0.4,
                                     cell.y - rise - 1 + is_named(upper, feet, "ladder"), 0.2, 0.1};
            add_link(self, from, to, mark, feet, is_minor || has_ledge);
            has_ledge = TRUE;
            break;
        }
    }
    return has_ledge;
}

/* `step` is the way out of `from`. Returns whether the two are open to each other. */
static gboolean add_openings(PtGame *self, const Site *from, const Site *to, PtCell step,
                             gboolean adds)
{
    const PtSource *one = pt_game_get_source(self, from->map);
    const PtSource *other = pt_game_get_source(self, to->map);
    const PtGrid *base = pt_source_get_grid(one);
    const gboolean is_side_view = one->side.is_guessed;
    gboolean has_any = FALSE;
    gboolean goes_on = FALSE;
    for (int i = 0; i < (step.x ? base->height : base->width); i++) {
        const PtCell cell = {base->origin.x + (step.x ? (step.x > 0) * (base->width - 1) : i),
                             base->origin.y + (step.y ? (step.y > 0) * (base->height - 1) : i)};
        const PtPoint pixel = {from->corner.x + (cell.x + 0.5 + 0.51 * step.x) * one->game.cell.x,
                               from->corner.y + (cell.y + 0.5 + 0.51 * step.y) * one->game.cell.y};
        const PtCell beyond = {pt_floor_to_cell((pixel.x - to->corner.x) / other->game.cell.x),
                               pt_floor_to_cell((pixel.y - to->corner.y) / other->game.cell.y)};
        gboolean leads = is_open(one, cell) && is_open(other, beyond) &&
                         (is_side_view || !(get_terrain(one, cell)->outside ||
                                            get_terrain(other, beyond)->outside));
        if (leads && adds && is_side_view && step.y < 0)
            leads = add_way_up(self, from, to, cell, beyond, goes_on);
        else if (leads && adds && (is_side_view || !goes_on))
            add_link(self, from, to, pt_mark_at(PT_MARK_LINK, cell), beyond, goes_on);
        goes_on = leads;
        has_any |= leads;
    }
    return has_any;
}

static gboolean has_door(const PtGame *self, guint from, guint to)
{
    PT_EACH (const PtGameLink, link, self->links) {
        if (link->from == from && link->to == to && !link->is_edge)
            return TRUE;
    }
    return FALSE;
}

/* Without `adds`, it only counts: 1 for each pair that touches and is open, less 3 for each of
 * those that has a door as well. */
static int join_world(PtGame *self, const GArray *sites, gboolean adds)
{
    static const PtCell steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int balance = 0;
    PT_EACH (const Site, from, sites) {
        const PtRect a = get_area(self, from);
        PT_EACH (const Site, to, sites) {
            const PtRect b = get_area(self, to);
            const double gaps[] = {a.y - b.y - b.height, b.x - a.x - a.width, b.y - a.y - a.height,
                                   a.x - b.x - b.width};
            for (gsize side = 0; side < G_N_ELEMENTS(steps); side++) {
                if (from != to && fabs(gaps[side]) < 1 && gaps[(side + 1) % 4] < 0 &&
                    gaps[(side + 3) % 4] < 0 && add_openings(self, from, to, steps[side], adds))
                    balance += adds || !has_door(self, from->map, to->map) ? 1 : -2;
            }
        }
    }
    return balance;
}

/* A world whose neighbours have doors between them is only laid out for the designer's eye. */
static void add_world(PtGame *self, const GArray *sites)
{
    const json_t *chosen = self->file ? json_object_get(self->file->root, "edges") : NULL;
    if (json_is_true(chosen) || (!json_is_false(chosen) && join_world(self, sites, FALSE) > 0))
        join_world(self, sites, TRUE);
}

static void add_site(const PtGame *self, GArray *sites, guint map, PtPoint corner)
{
    const PtSource *source = pt_game_get_source(self, map);
    if (source && pt_grid_get_outline(pt_source_get_grid(source)) == PT_OUTLINE_SQUARE)
        g_array_append_vals(sites, &(Site){map, corner}, 1);
}

/* A pattern takes the two coordinates from the name of each file beside the world. */
static void add_pattern(const PtGame *self, GArray *sites, const char *path, const json_t *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pt_tile_text(pattern, "regexp"), G_REGEX_RAW, 0, NULL);
    for (guint i = 0; regex && i < self->maps->len; i++) {
        g_autofree char *name = pt_path_make_relative(path, pt_game_get_map(self, i)->path);
        g_autoptr(GMatchInfo) match = NULL;
        if (strchr(name, '/') || !g_regex_match(regex, name, 0, &match) ||
            g_match_info_get_match_count(match) < 3)
            continue;
        g_autofree char *x = g_match_info_fetch(match, 1);
        g_autofree char *y = g_match_info_fetch(match, 2);
        add_site(self, sites, i,
                 (PtPoint){g_ascii_strtod(x, NULL) * pt_tile_number(pattern, "multiplierX", 1) +
                               pt_tile_number(pattern, "offsetX", 0),
                           g_ascii_strtod(y, NULL) * pt_tile_number(pattern, "multiplierY", 1) +
                               pt_tile_number(pattern, "offsetY", 0)});
    }
}

static gboolean read_tiled_world(PtGame *self, const char *path, GError **error)
{
    g_autoptr(PtInput) input = pt_input_open(path, NULL, error);
    g_autoptr(json_t) root = input ? pt_tile_parse_json(input, error) : NULL;
    g_autoptr(GArray) sites = pt_array_new(Site);
    const json_t *maps = json_object_get(root, "maps");
    if (!root)
        return FALSE;
    for (gsize i = 0; i < json_array_size(maps); i++) {
        const json_t *entry = json_array_get(maps, i);
        g_autofree char *named = pt_path_resolve(path, pt_tile_text(entry, "fileName"));
        g_autofree char *absolute = g_canonicalize_filename(named, NULL);
        add_site(self, sites, pt_game_find_source(self, &(PtSource){absolute}),
                 (PtPoint){pt_tile_number(entry, "x", 0), pt_tile_number(entry, "y", 0)});
    }
    for (gsize i = 0; i < json_array_size(json_object_get(root, "patterns")); i++)
        add_pattern(self, sites, path, json_array_get(json_object_get(root, "patterns"), i));
    add_world(self, sites);
    return TRUE;
}

gboolean pt_game_add_edges(PtGame *self, GError **error)
{
    g_autoptr(GPtrArray) paths =
        pt_list_files_below(self->folder, (const char *const[]){".world", NULL});
    g_autoptr(GHashTable) worlds = g_hash_table_new(NULL, NULL);
    PT_EACH_POINTER (const char, path, paths) {
        if (!pt_path_is_of_tool(path + strlen(self->folder)) &&
            !pt_game_file_lists(self->file, "ignore", path, NULL) &&
            !read_tiled_world(self, path, error))
            return FALSE;
    }
    for (guint i = 0; i < self->maps->len; i++) {
        const char *world =
            pt_game_get_source(self, i) ? pt_game_get_source(self, i)->game.world : NULL;
        if (!world || !g_hash_table_add(worlds, (gpointer)world))
            continue;
        g_autoptr(GArray) sites = pt_array_new(Site);
        for (guint k = i; k < self->maps->len; k++) {
            const PtSource *source = pt_game_get_source(self, k);
            if (source && source->game.world == world)
                add_site(self, sites, k, (PtPoint){source->game.area.x, source->game.area.y});
        }
        add_world(self, sites);
    }
    return TRUE;
}
