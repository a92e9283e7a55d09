#include "core/world/grid/compass.h"

#include "core/base/error.h"

const PtCell pt_direction_offsets[PT_N_DIRECTIONS] = {
    {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1},
};

static const PtName point_names[] = {
    {"N"}, {"E"}, {"S"}, {"W"}, {"NE"}, {"SE"}, {"SW"}, {"NW"}, {NULL},
};

static gboolean has_point(const PtGrid *grid, int point)
{
    if (pt_grid_get_outline(grid) == PT_OUTLINE_FLAT)
        return point != PT_EAST && point != PT_WEST;
    if (grid->moves == PT_MOVES_HEX)
        return point != PT_NORTH && point != PT_SOUTH;
    return grid->moves != PT_MOVES_4 || !pt_direction_is_diagonal(point);
}

/* On hexagons, the two neighbours towards which a row is not shifted share its column. */
static guint8 get_direction(const PtGrid *grid, int point, gboolean shifted)
{
    const PtCell offset = pt_direction_offsets[point];
    const PtOutline outline = pt_grid_get_outline(grid);
    if (outline == PT_OUTLINE_POINTY && offset.y != 0 && (offset.x > 0) != shifted)
        return offset.y < 0 ? PT_NORTH : PT_SOUTH;
    if (outline == PT_OUTLINE_FLAT && offset.x != 0 && (offset.y > 0) != shifted)
        return offset.x < 0 ? PT_WEST : PT_EAST;
    return (guint8)point;
}

static GStrv split_points(const char *text)
{
    if (g_ascii_strcasecmp(text, "name") == 0)
        text = "NW,N,NE,W,E,SW,S,SE";
    if (strpbrk(text, ", ") || !g_str_is_ascii(text))
        return g_strsplit_set(text, ", ", -1);
    GStrv letters = g_new0(char *, strlen(text) + 1);
    for (gsize i = 0; text[i]; i++)
        letters[i] = g_strndup(text + i, 1);
    return letters;
}

static gboolean append_points(const char *text, gboolean skip_repeats, const PtGrid *grid,
                              PtCompassOrder *order, guint *seen, GError **error)
{
    g_auto(GStrv) words = split_points(text);
    for (gsize i = 0; words[i]; i++) {
        if (!*words[i])
            continue;
        const int point = pt_names_parse(point_names, N_("compass point"), words[i], error);
        if (point < 0)
            return FALSE;
        const gboolean repeated = (*seen >> point) & 1;
        if (repeated && !skip_repeats)
            return pt_reject(
                error, _("%s comes twice in \"%s\"; to name diagonals use commas, as in N,NE,E"),
                point_names[point].name, text);
        *seen |= 1U << point;
        if (repeated || !has_point(grid, point))
            continue;
        order->directions[0][order->length] = get_direction(grid, point, FALSE);
        order->directions[1][order->length++] = get_direction(grid, point, TRUE);
    }
    return TRUE;
}

gboolean pt_compass_order_parse(const char *text, const PtGrid *grid, PtCompassOrder *order,
                                GError **error)
{
    const char *usual = grid->moves == PT_MOVES_HEX ? "NE,E,SE,S,SW,W,NW,N" : "N,E,S,W,NE,SE,SW,NW";
    guint seen = 0;
    *order = (PtCompassOrder){0};
    return append_points(text, FALSE, grid, order, &seen, error) &&
           append_points(usual, TRUE, grid, order, &seen, error);
}
