/* What the cells of a grid are made of. A cell holds an index into its grid's legend. */
#pragma once

#include <glib.h>

enum {
    PT_TERRAIN_FLOOR, /* '.' */
    PT_TERRAIN_WALL,  /* '#' */
    PT_TERRAIN_FIRST_CUSTOM,
};

/* The sides of a cell that has four, as a bit for each of north, east, south and west. */
typedef guint8 PtSides;
#define PT_ALL_SIDES 15

/* Strings may be NULL. A terrain inside a legend owns them. */
typedef struct {
    gunichar symbol;
    gboolean blocked;
    double cost; /* per length of 1 moved into the cell */
    gboolean door;
    gboolean breakable;
    double break_cost; /* added on entering, when breakable */
    const char *name;
    const char *lock;   /* the key needed to enter */
    const char *key;    /* the key picked up on entering */
    const char *extras; /* the file's unknown keys, as a JSON object */
    /* A side that is in both is a wall between two cells. One that is in either is one-way. */
    PtSides no_entry, no_exit;
    gboolean outside; /* it is blocked, being no part of the level */
} PtTerrain;

static inline gboolean pt_terrain_has_sides(const PtTerrain *terrain)
{
    return (terrain->no_entry | terrain->no_exit) != 0;
}

#define PT_HAZARD_COST 10

static inline gboolean pt_terrain_is_hazard(const PtTerrain *terrain)
{
    return !terrain->blocked && terrain->name && g_ascii_strcasecmp(terrain->name, "hazard") == 0;
}

/* Whether the two make no difference to a search. */
gboolean pt_terrains_act_alike(const PtTerrain *a, const PtTerrain *b);

/* Reads "NE", or words as in "up, left". -1 if it is neither. */
int pt_sides_parse(const char *text);

/* "NE", interned. */
const char *pt_sides_spell(PtSides sides);

typedef struct {
    PtTerrain *terrains;
    guint length;
} PtLegend;

/* Floor and wall only. */
PtLegend pt_legend_new(void);
PtLegend pt_legend_copy(const PtLegend *legend);
void pt_legend_clear(PtLegend *legend);

/* Copies `terrain` over entry `index`, or to the end when `index` is the length. Refuses a cost
 * out of range, a symbol in use, and too many terrains or key names. */
gboolean pt_legend_set(PtLegend *legend, guint index, const PtTerrain *terrain, GError **error);

/* Like pt_legend_set() at the end, but picks another symbol if that one is taken. */
gboolean pt_legend_add(PtLegend *legend, const PtTerrain *terrain, GError **error);

/* Gives each custom terrain the symbol of its namesake in `other`, or else one that neither uses,
 * so that a symbol means one thing in both. */
void pt_legend_match_symbols(PtLegend *legend, const PtLegend *other);

/* The index of the terrain that is like the one at `index`, but has these sides shut; or -1. */
int pt_legend_find_sided(const PtLegend *legend, guint index, PtSides no_entry, PtSides no_exit);

/* That terrain, to be added. It borrows its strings from the legend. */
PtTerrain pt_legend_make_sided(const PtLegend *legend, guint index, PtSides no_entry,
                               PtSides no_exit);

gboolean pt_legend_has_sides(const PtLegend *legend);

/* The index with that symbol, or -1. */
int pt_legend_find(const PtLegend *legend, gunichar symbol);

typedef enum {
    PT_STOCK_FOREST,
    PT_STOCK_WATER,
    PT_STOCK_ROAD,
    PT_STOCK_MUD,
    PT_STOCK_SAND,
    PT_N_STOCK_TERRAINS,
} PtStockTerrain;

/* Terrains that new worlds and the window offer. */
extern const PtTerrain pt_stock_terrains[PT_N_STOCK_TERRAINS];

/* Whether it is ground with a cost and nothing else: not a wall, door, lock, key or block. */
gboolean pt_terrain_is_ground(const PtTerrain *terrain);

/* Whether a diagonal move may brush past it. */
gboolean pt_terrain_is_open(const PtTerrain *terrain);

/* "Forest", "Red key". The caller frees it. */
char *pt_terrain_get_title(const PtTerrain *terrain);

/* The title with any cost: "Forest, cost 4". The caller frees it. */
char *pt_terrain_describe(const PtTerrain *terrain);
