#include "core/io/levels/silhouette.h"

#define FAINTEST 32      /* alpha that counts as painted */
#define LEAST_SHARE 0.8  /* of the painted pixels, that have the one colour */
#define MOST_MISFIT 0.08 /* of the tile, by which the outline may differ from the pixels */

static gboolean is_within(const PtBitmap *picture, PtRect area)
{
    return area.x >= 0 && area.y >= 0 && area.width >= 4 && area.height >= 4 &&
           area.x + area.width <= picture->width && area.y + area.height <= picture->height;
}

static const guint8 *get_pixel(const PtBitmap *picture, PtRect area, int x, int y)
{
    return picture->pixels + 4 * (((gsize)area.y + y) * picture->width + (gsize)area.x + x);
}

/* A bit for each of red, green and blue that is strong in it. */
static guint classify(const guint8 *pixel)
{
    const int most = MAX(pixel[0], MAX(pixel[1], pixel[2]));
    return (2 * pixel[0] > most) | (2 * pixel[1] > most) << 1 | (2 * pixel[2] > most) << 2;
}

const char *pt_silhouette_name_colour(const PtBitmap *picture, PtRect area)
{
    static const char *const names[] = {"black", "red",     "green", "yellow",
                                        "blue",  "magenta", "cyan",  "grey"};
    guint counts[G_N_ELEMENTS(names)] = {0};
    guint n_painted = 0;
    for (int y = 0; is_within(picture, area) && y < (int)area.height; y++) {
        for (int x = 0; x < (int)area.width; x++) {
            const guint8 *pixel = get_pixel(picture, area, x, y);
            counts[classify(pixel)] += pixel[3] >= FAINTEST;
            n_painted += pixel[3] >= FAINTEST;
        }
    }
    /* Black on a colour is a label or an outline. */
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (counts[i] > LEAST_SHARE * (n_painted - (i > 0 ? counts[0] : 0)))
            return names[i];
    }
    return NULL;
}

/* Where the paint of a column begins and ends; equal if it has none. */
static PtPoint measure_column(const PtBitmap *picture, PtRect area, int x, guint *n_painted)
{
    PtPoint span = {0};
    for (int y = 0; y < (int)area.height; y++) {
        if (get_pixel(picture, area, x, y)[3] < FAINTEST)
            continue;
        span = (PtPoint){span.y > 0 ? span.x : y, y + 1};
        (*n_painted)++;
    }
    return span;
}

/* A slope's steps of pixels fall just short of the quarter or the third that is meant. */
static double snap(double at, double length)
{
    static const double parts[] = {1, 2, 4, 3};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        const double nearest = round(at / length * parts[i]) * length / parts[i];
        if (fabs(nearest - at) <= MAX(1, length / 24))
            return nearest;
    }
    return at;
}

PtPolygons *pt_silhouette_trace(const PtBitmap *picture, PtRect area, double share)
{
    PtPoint first = {0};
    PtPoint last = {0};
    PtPoint across = {0};
    guint n_painted = 0;
    for (int x = 0; is_within(picture, area) && x < (int)area.width; x++) {
        const PtPoint span = measure_column(picture, area, x, &n_painted);
        if (span.y == 0)
            continue;
        first = across.y > 0 ? first : span;
        across = (PtPoint){across.y > 0 ? across.x : x, x + 1};
        last = span;
    }
    const double left = snap(across.x, area.width);
    const double right = snap(across.y, area.width);
    const PtPoint corners[] = {{left, snap(first.x, area.height)},
                               {right, snap(last.x, area.height)},
                               {right, snap(last.y, area.height)},
                               {left, snap(first.y, area.height)}};
    const double size =
        (right - left) * (corners[3].y - corners[0].y + corners[2].y - corners[1].y) / 2;
    const double whole = area.width * area.height;
    if (size <= 0 || size >= share * whole || fabs(size - n_painted) > MOST_MISFIT * whole)
        return NULL;
    const PtTransform frame = pt_transform_moved((PtPoint){-area.width / 2, -area.height / 2});
    PtPolygons *outline = pt_polygons_new();
    pt_polygons_add(outline, &frame, corners, G_N_ELEMENTS(corners), TRUE);
    return outline;
}
