#include "core/world/compass.h"

#include <string.h>

#include "core/base/error.h"

const PtCell pt_direction_offsets[PT_N_DIRECTIONS] = {
    {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1},
};

static const PtName point_names[] = {
    {"N"}, {"E"}, {"S"}, {"W"}, {"NE"}, {"SE"}, {"SW"}, {"NW"}, {NULL},
};

static gboolean has_point(PtMoves moves, int point)
{
    if (moves == PT_MOVES_HEX)
        return point != PT_NORTH && point != PT_SOUTH;
    return moves != PT_MOVES_4 || !pt_direction_is_diagonal(point);
}

/* On hexagons, the two neighbours towards which a row is not shifted share its column. */
static guint8 get_direction(PtMoves moves, int point, gboolean odd_row)
{
    const PtCell offset = pt_direction_offsets[point];
    if (moves == PT_MOVES_HEX && offset.y != 0 && (offset.x > 0) != odd_row)
        return offset.y < 0 ? PT_NORTH : PT_SOUTH;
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

static gboolean append_points(const char *text, gboolean skip_repeats, PtMoves moves,
                              PtCompassOrder *order, guint *seen, GError **error)
{
    g_auto(GStrv) words = split_points(text);
    for (gsize i = 0; words[i]; i++) {
        if (!*words[i])
            continue;
        const int point = pt_names_parse(point_names, "compass point", words[i], error);
        if (point < 0)
            return FALSE;
        const gboolean repeated = (*seen >> point) & 1;
        if (repeated && !skip_repeats)
            return pt_fail(error, PT_ERROR_INVALID,
                           "%s comes twice in \"%s\"; to name diagonals use commas, as in N,NE,E",
                           point_names[point].name, text);
        *seen |= 1U << point;
        if (repeated || !has_point(moves, point))
            continue;
        order->directions[0][order->length] = get_direction(moves, point, FALSE);
        order->directions[1][order->length++] = get_direction(moves, point, TRUE);
    }
    return TRUE;
}

gboolean pt_compass_order_parse(const char *text, PtMoves moves, PtCompassOrder *order,
                                GError **error)
{
    const char *usual = moves == PT_MOVES_HEX ? "NE,E,SE,SW,W,NW" : "N,E,S,W,NE,SE,SW,NW";
    guint seen = 0;
    *order = (PtCompassOrder){0};
    return append_points(text, FALSE, moves, order, &seen, error) &&
           append_points(usual, TRUE, moves, order, &seen, error);
}
