#include "core/world/legend.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"

const PtTerrain pt_stock_terrains[PT_N_STOCK_TERRAINS] = {
    [PT_STOCK_FOREST] = {.symbol = 'f', .name = N_("forest"), .cost = 4},
    [PT_STOCK_WATER] = {.symbol = '~', .name = N_("water"), .cost = 8},
    [PT_STOCK_ROAD] = {.symbol = '=', .name = N_("road"), .cost = 0.5},
    [PT_STOCK_MUD] = {.symbol = 'm', .name = N_("mud"), .cost = 3},
    [PT_STOCK_SAND] = {.symbol = ':', .name = N_("sand"), .cost = 2},
};

static PtTerrain copy_terrain(const PtTerrain *terrain)
{
    PtTerrain copy = *terrain;
    copy.name = g_strdup(terrain->name);
    copy.lock = g_strdup(terrain->lock);
    copy.key = g_strdup(terrain->key);
    copy.extras = g_strdup(terrain->extras);
    return copy;
}

static void clear_terrain(PtTerrain *terrain)
{
    g_free((char *)terrain->name);
    g_free((char *)terrain->lock);
    g_free((char *)terrain->key);
    g_free((char *)terrain->extras);
}

PtLegend pt_legend_new(void)
{
    PtTerrain fixed[] = {
        [PT_TERRAIN_FLOOR] = {.symbol = '.', .name = N_("floor"), .cost = 1},
        [PT_TERRAIN_WALL] = {.symbol = '#', .name = N_("wall"), .cost = 1, .blocked = TRUE},
    };
    return pt_legend_copy(&(PtLegend){fixed, G_N_ELEMENTS(fixed)});
}

PtLegend pt_legend_copy(const PtLegend *legend)
{
    const PtLegend copy = {g_new(PtTerrain, legend->length), legend->length};
    for (guint i = 0; i < legend->length; i++)
        copy.terrains[i] = copy_terrain(&legend->terrains[i]);
    return copy;
}

void pt_legend_clear(PtLegend *legend)
{
    for (guint i = 0; i < legend->length; i++)
        clear_terrain(&legend->terrains[i]);
    g_clear_pointer(&legend->terrains, g_free);
    legend->length = 0;
}

static guint count_key_names(const PtLegend *legend, guint replaced, const PtTerrain *replacement)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < MAX(legend->length, replaced + 1); i++) {
        const PtTerrain *terrain = i == replaced ? replacement : &legend->terrains[i];
        if (terrain->lock)
            g_hash_table_add(names, (gpointer)terrain->lock);
        if (terrain->key)
            g_hash_table_add(names, (gpointer)terrain->key);
    }
    return g_hash_table_size(names);
}

static gboolean check_terrain(const PtLegend *legend, guint index, const PtTerrain *terrain,
                              GError **error)
{
    const int holder = pt_legend_find(legend, terrain->symbol);
    if (holder >= 0 && holder < PT_TERRAIN_FIRST_CUSTOM)
        return pt_reject(error,
                         _("\".\" is always floor and \"#\" always wall; use another character"));
    if (holder >= 0 && (guint)holder != index)
        return pt_reject(error, _("another terrain has that character"));
    if (!(terrain->cost > 0))
        return pt_reject(error, _("a cell's cost must be above 0, not %s"),
                         pt_number_exact(terrain->cost).text);
    if (terrain->cost < PT_MIN_CELL_COST || terrain->cost > PT_MAX_CELL_COST)
        return pt_fail(error, PT_ERROR_TOO_BIG,
                       _("a cell's cost must be from 0.000001 to 1000000, not %s"),
                       pt_number_exact(terrain->cost).text);
    if (!(terrain->break_cost >= 0 && terrain->break_cost <= PT_MAX_CELL_COST))
        return pt_reject(error, _("the cost of breaking must be from 0 to 1000000, not %s"),
                         pt_number_exact(terrain->break_cost).text);
    if (index >= PT_MAX_TERRAINS)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("a grid can have at most %d kinds of cell"),
                       PT_MAX_TERRAINS);
    if (count_key_names(legend, index, terrain) > PT_MAX_KEYS)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("a world can have at most %d key names"),
                       PT_MAX_KEYS);
    return TRUE;
}

gboolean pt_legend_set(PtLegend *legend, guint index, const PtTerrain *terrain, GError **error)
{
    g_assert(index >= PT_TERRAIN_FIRST_CUSTOM && index <= legend->length);
    if (!check_terrain(legend, index, terrain, error))
        return FALSE;
    const PtTerrain copy = copy_terrain(terrain);
    if (index == legend->length)
        legend->terrains = g_renew(PtTerrain, legend->terrains, ++legend->length);
    else
        clear_terrain(&legend->terrains[index]);
    legend->terrains[index] = copy;
    return TRUE;
}

gboolean pt_legend_add(PtLegend *legend, const PtTerrain *terrain, GError **error)
{
    PtTerrain added = *terrain;
    for (gunichar spare = '0'; added.symbol == 0 || pt_legend_find(legend, added.symbol) >= 0;
         spare++) {
        if (g_unichar_isalnum(spare))
            added.symbol = spare;
    }
    return pt_legend_set(legend, legend->length, &added, error);
}

int pt_legend_find(const PtLegend *legend, gunichar symbol)
{
    for (guint i = 0; i < legend->length; i++) {
        if (legend->terrains[i].symbol == symbol)
            return (int)i;
    }
    return -1;
}

gboolean pt_terrains_act_alike(const PtTerrain *a, const PtTerrain *b)
{
    return a->blocked == b->blocked && a->cost == b->cost && a->door == b->door &&
           a->breakable == b->breakable && a->break_cost == b->break_cost &&
           g_strcmp0(a->lock, b->lock) == 0 && g_strcmp0(a->key, b->key) == 0 &&
           a->no_entry == b->no_entry && a->no_exit == b->no_exit;
}

PtTerrain pt_legend_make_sided(const PtLegend *legend, guint index, PtSides no_entry,
                               PtSides no_exit)
{
    PtTerrain terrain = legend->terrains[index];
    terrain.symbol = 0;
    terrain.no_entry = no_entry;
    terrain.no_exit = no_exit;
    return terrain;
}

int pt_legend_find_sided(const PtLegend *legend, guint index, PtSides no_entry, PtSides no_exit)
{
    const PtTerrain wanted = pt_legend_make_sided(legend, index, no_entry, no_exit);
    for (guint i = 0; i < legend->length; i++) {
        if (pt_terrains_act_alike(&legend->terrains[i], &wanted) &&
            g_strcmp0(legend->terrains[i].name, wanted.name) == 0)
            return (int)i;
    }
    return -1;
}

gboolean pt_legend_has_sides(const PtLegend *legend)
{
    for (guint i = 0; i < legend->length; i++) {
        if (pt_terrain_has_sides(&legend->terrains[i]))
            return TRUE;
    }
    return FALSE;
}

int pt_sides_parse(const char *text)
{
    static const char *const words[] = {"north", "east", "south", "west",  "up",     "right",
                                        "down",  "left", "top",   "right", "bottom", "left",
                                        "n",     "e",    "s",     "w"};
    int sides = 0;
    if (!g_ascii_strcasecmp(text, "none"))
        return 0;
    while (*(text += strspn(text, " ,;|+"))) {
        gsize i = 0;
        while (i < G_N_ELEMENTS(words) && g_ascii_strncasecmp(text, words[i], strlen(words[i])))
            i++;
        if (i == G_N_ELEMENTS(words))
            return -1;
        sides |= 1 << i % 4;
        text += strlen(words[i]);
    }
    return sides;
}

const char *pt_sides_spell(PtSides sides)
{
    char letters[5] = "";
    for (int side = 0, length = 0; side < 4; side++) {
        if (sides & 1 << side)
            letters[length++] = "NESW"[side];
    }
    return g_intern_string(letters);
}

gboolean pt_terrain_is_open(const PtTerrain *terrain)
{
    return !terrain->blocked && !terrain->door && !terrain->lock && !terrain->breakable;
}

gboolean pt_terrain_is_ground(const PtTerrain *terrain)
{
    return pt_terrain_is_open(terrain) && !terrain->key;
}

static char *name_terrain(const PtTerrain *terrain)
{
    /* A stock name is saved as it is, and translated only here. */
    gboolean is_stock = g_strcmp0(terrain->name, "floor") == 0 ||
                        g_strcmp0(terrain->name, "wall") == 0 || terrain->outside;
    for (int i = 0; i < PT_N_STOCK_TERRAINS; i++)
        is_stock |= g_strcmp0(terrain->name, pt_stock_terrains[i].name) == 0;
    if (terrain->name && *terrain->name)
        return g_strdup(is_stock ? _(terrain->name) : terrain->name);
    if (terrain->key)
        return g_strdup_printf(_("%s key"), terrain->key);
    if (terrain->lock)
        return g_strdup_printf(_("%s door"), terrain->lock);
    if (terrain->door || terrain->breakable)
        return g_strdup(terrain->door ? _("door") : _("breakable block"));
    char symbol[8] = {0};
    g_unichar_to_utf8(terrain->symbol, symbol);
    return g_strdup_printf(terrain->blocked ? _("wall %s") : _("terrain %s"), symbol);
}

char *pt_terrain_get_title(const PtTerrain *terrain)
{
    g_autofree char *name = name_terrain(terrain);
    char initial[8] = {0};
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(name)), initial);
    GString *title = g_string_append(g_string_new(initial), g_utf8_next_char(name));
    const PtSides walls = terrain->no_entry & terrain->no_exit;
    if (walls)
        g_string_append_printf(title, _(", walled to the %s"), pt_sides_spell(walls));
    if (terrain->no_entry & ~walls)
        g_string_append_printf(title, _(", no entry from the %s"),
                               pt_sides_spell(terrain->no_entry & ~walls));
    if (terrain->no_exit & ~walls)
        g_string_append_printf(title, _(", no exit to the %s"),
                               pt_sides_spell(terrain->no_exit & ~walls));
    return g_string_free(title, FALSE);
}

char *pt_terrain_describe(const PtTerrain *terrain)
{
    g_autofree char *title = pt_terrain_get_title(terrain);
    if (terrain->blocked || (terrain->cost == 1 && !terrain->breakable &&
                             (!pt_terrain_is_ground(terrain) || pt_terrain_has_sides(terrain))))
        return g_steal_pointer(&title);
    if (terrain->breakable)
        return g_strdup_printf(_("%s, %s to break"), title,
                               pt_number_brief(terrain->break_cost).text);
    return g_strdup_printf(_("%s, cost %s"), title, pt_number_brief(terrain->cost).text);
}

void pt_legend_match_symbols(PtLegend *legend, const PtLegend *other)
{
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < legend->length; i++) {
        PtTerrain *terrain = &legend->terrains[i];
        gunichar symbol = 0;
        for (guint k = PT_TERRAIN_FIRST_CUSTOM; k < other->length; k++) {
            const PtTerrain *twin = &other->terrains[k];
            if (terrain->name && g_strcmp0(terrain->name, twin->name) == 0 &&
                terrain->no_entry == twin->no_entry && terrain->no_exit == twin->no_exit)
                symbol = twin->symbol;
        }
        if (symbol == 0 && pt_legend_find(other, terrain->symbol) < 0)
            continue;
        for (gunichar next = 'a'; symbol == 0; next++) {
            if (g_unichar_isalpha(next) && pt_legend_find(legend, next) < 0 &&
                pt_legend_find(other, next) < 0)
                symbol = next;
        }
        terrain->symbol = symbol;
    }
}
