/* Collision polygons as platforms. Each is cut upright at its corners, and each slice is a box with
 * perhaps a slope on top. */
#include "core/base/number.h"
#include "core/world/platformer/side-view.h"

#define LINE_THICKNESS 0.0625
#define LEAST_SIZE 0.002
#define MOST_CORNERS 2000 /* of a polygon; the work grows with their square */

/* A side of a polygon, where it crosses a slice. */
typedef struct {
    double middle, left, right; /* its heights */
} Crossing;

typedef struct {
    GArray *pieces;
    PtPoint size; /* of the level */
    PtPlatformKind kind;
} Cutter;

static void add(const Cutter *self, PtPlatformKind kind, PtPoint low, PtPoint high)
{
    if (kind != PT_PLATFORM_RISING && kind != PT_PLATFORM_FALLING) {
        low = (PtPoint){MAX(low.x, -1), MAX(low.y, -1)};
        high = (PtPoint){MIN(high.x, self->size.x + 1), MIN(high.y, self->size.y + 1)};
    }
    if (high.x - low.x < LEAST_SIZE || high.y - low.y < LEAST_SIZE || high.x < 0 || high.y < 0 ||
        low.x > self->size.x || low.y > self->size.y)
        return;
    const PtPlatform piece = {
        {pt_tidy(low.x), pt_tidy(low.y), pt_tidy(high.x - low.x), pt_tidy(high.y - low.y)},
        NULL,
        kind};
    g_array_append_val(self->pieces, piece);
}

/* There is no one-way slope, so one becomes steps. */
static void add_steps(const Cutter *self, double from, double to, Crossing top)
{
    const int n_steps = (int)CLAMP(ceil(fabs(top.right - top.left) - 0.01), 1, 1000);
    for (int i = 0; i < n_steps; i++) {
        const double height = top.left + (top.right - top.left) * (i + 0.5) / n_steps;
        add(self, PT_PLATFORM_ONE_WAY,
            (PtPoint){from + (to - from) * i / n_steps, height - PT_ONE_WAY_THICKNESS},
            (PtPoint){from + (to - from) * (i + 1) / n_steps, height});
    }
}

/* A sloping ceiling is taken at its middle. */
static void add_slice(const Cutter *self, double from, double to, double bottom, Crossing top)
{
    const double shoulder = MIN(top.left, top.right);
    if (self->kind == PT_PLATFORM_ONE_WAY) {
        add_steps(self, from, to, top);
        return;
    }
    add(self, PT_PLATFORM_SOLID, (PtPoint){from, bottom}, (PtPoint){to, shoulder});
    add(self, top.right > top.left ? PT_PLATFORM_RISING : PT_PLATFORM_FALLING,
        (PtPoint){from, shoulder}, (PtPoint){to, MAX(top.left, top.right)});
}

static double find_height(PtPoint a, PtPoint b, double x)
{
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

static void cut_polygon(const Cutter *self, const PtPoint *points, guint length)
{
    g_autoptr(GArray) cuts = pt_array_new(double);
    g_autoptr(GArray) crossings = pt_array_new(Crossing);
    for (guint i = 0; i < length; i++)
        g_array_append_vals(cuts, &points[i].x, 1);
    g_array_sort(cuts, pt_compare_doubles);
    for (guint k = 0; k + 1 < length; k++) {
        const double from = MAX(g_array_index(cuts, double, k), -1);
        const double to = MIN(g_array_index(cuts, double, k + 1), self->size.x + 1);
        const double middle = (from + to) / 2;
        g_array_set_size(crossings, 0);
        for (guint i = 0; to - from >= LEAST_SIZE && i < length; i++) {
            const PtPoint a = points[i];
            const PtPoint b = points[(i + 1) % length];
            if ((a.x <= middle) == (b.x <= middle))
                continue;
            const Crossing crossing = {find_height(a, b, middle), find_height(a, b, from),
                                       find_height(a, b, to)};
            g_array_append_val(crossings, crossing);
        }
        g_array_sort(crossings, pt_compare_doubles);
        for (guint i = 0; i + 1 < crossings->len; i += 2)
            add_slice(self, from, to, g_array_index(crossings, Crossing, i).middle,
                      g_array_index(crossings, Crossing, i + 1));
    }
}

static void cut_line(const Cutter *self, const PtPoint *points, guint length)
{
    for (guint i = 0; i + 1 < length; i++) {
        const PtPoint a = points[i + (points[i].x > points[i + 1].x)];
        const PtPoint b = points[i + (points[i].x <= points[i + 1].x)];
        if (b.x - a.x > LINE_THICKNESS)
            add_slice(self, a.x, b.x, MIN(a.y, b.y) - LINE_THICKNESS, (Crossing){0, a.y, b.y});
        else if (self->kind == PT_PLATFORM_SOLID)
            add(self, self->kind, (PtPoint){a.x - LINE_THICKNESS / 2, MIN(a.y, b.y)},
                (PtPoint){a.x + LINE_THICKNESS / 2, MAX(a.y, b.y)});
    }
}

int pt_platforms_compare(gconstpointer a, gconstpointer b)
{
    const PtPlatform *both[] = {a, b};
    double keys[2][5];
    for (int i = 0; i < 2; i++) {
        const PtRect area = both[i]->area;
        memcpy(keys[i], (const double[]){both[i]->kind, area.y, area.height, area.x, area.width},
               sizeof keys[i]);
    }
    int k = 0;
    while (k < 4 && keys[0][k] == keys[1][k])
        k++;
    return pt_compare_doubles(&keys[0][k], &keys[1][k]);
}

/* Joins boxes that lie side by side, as the tiles of a ledge do, and drops repeats. */
static void join(GArray *pieces)
{
    guint length = 0;
    g_array_sort(pieces, pt_platforms_compare);
    PT_EACH (const PtPlatform, piece, pieces) {
        PtPlatform *last = length > 0 ? &g_array_index(pieces, PtPlatform, length - 1) : NULL;
        const gboolean is_box = piece->kind == PT_PLATFORM_SOLID ||
                                piece->kind == PT_PLATFORM_ONE_WAY ||
                                piece->kind == PT_PLATFORM_HAZARD;
        if (last && is_box && last->kind == piece->kind && last->area.y == piece->area.y &&
            last->area.height == piece->area.height &&
            piece->area.x <= last->area.x + last->area.width + PT_TOUCH)
            last->area.width =
                MAX(last->area.width, pt_tidy(piece->area.x + piece->area.width - last->area.x));
        else if (!last || pt_platforms_compare(last, piece) != 0)
            g_array_index(pieces, PtPlatform, length++) = *piece;
    }
    g_array_set_size(pieces, length);
}

GArray *pt_side_view_cut_pieces(const PtGrid *grid, const PtPolygons *polygons)
{
    Cutter self = {pt_array_new(PtPlatform), {grid->width, grid->height}};
    g_autoptr(PtPolygons) upright = pt_polygons_new();
    pt_polygons_append(
        upright, &(PtTransform){{-grid->origin.x, grid->origin.y + grid->height}, {1, 0}, {0, -1}},
        polygons);
    PT_EACH (const PtPolygon, polygon, upright->all) {
        const PtPoint *points = pt_polygons_get_points(upright, polygon);
        const PtRect box = pt_points_get_bounds(points, polygon->length);
        const double spare = MAX(LINE_THICKNESS - box.width, 0) / 2;
        self.kind = polygon->tag;
        if (self.kind == PT_PLATFORM_LADDER || self.kind == PT_PLATFORM_HAZARD)
            add(&self, self.kind, (PtPoint){box.x - spare, box.y},
                (PtPoint){box.x + box.width + spare, box.y + box.height});
        else if (polygon->closed && polygon->length <= MOST_CORNERS && box.height >= LEAST_SIZE &&
                 box.width >= LEAST_SIZE)
            cut_polygon(&self, points, polygon->length);
        else
            cut_line(&self, points, polygon->length);
    }
    join(self.pieces);
    return self.pieces;
}
