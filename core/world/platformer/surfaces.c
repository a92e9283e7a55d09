/* Puts nodes on the surfaces: at their ends, at multiples of the spacing, where two meet, and
 * beside every ledge overhead. So what can be reached does not depend on the spacing. */
#include "core/world/platformer/surfaces.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"

/* Stops this close are one node. */
#define SAME 1e-6

/* For the meter. A junction is costly because it takes memory too. */
#define WORK_OF_A_NEIGHBOUR 30
#define WORK_OF_A_JUNCTION 1000

typedef struct {
    double along;
    PtPoint position;
    gboolean is_landmark, is_shared;
} Stop;

typedef struct {
    PtSurfaces *surfaces;
    const PtDesign *design;
    PtMeter *meter;
    const PtSurfaceSpan *spans;
    GPtrArray *stops;   /* by surface, an array of Stop */
    GArray *nearby;     /* guint */
    GHashTable *shared; /* a place + 1 by the name of its position */
} Placer;

gboolean pt_surface_has(const PtSurface *surface, PtPoint point)
{
    const PtPoint way = {surface->b.x - surface->a.x, surface->b.y - surface->a.y};
    const PtPoint to = {point.x - surface->a.x, point.y - surface->a.y};
    const double share =
        CLAMP((to.x * way.x + to.y * way.y) / (way.x * way.x + way.y * way.y), 0, 1);
    const PtPoint off = {to.x - share * way.x, to.y - share * way.y};
    return off.x * off.x + off.y * off.y < SAME * SAME;
}

static PtPoint locate(const PtSurface *surface, double along)
{
    const double start = pt_surface_get_along(surface, surface->a);
    const PtPoint point =
        pt_point_mix(surface->a, surface->b,
                     (along - start) / (pt_surface_get_along(surface, surface->b) - start));
    return (PtPoint){pt_tidy(point.x), pt_tidy(point.y)};
}

static void add_stop(const Placer *self, guint index, PtPoint position, gboolean is_landmark,
                     gboolean is_shared)
{
    const Stop stop = {pt_surface_get_along(&self->spans[index].surface, position), position,
                       is_landmark, is_shared};
    g_array_append_val(self->stops->pdata[index], stop);
}

static void add_regular_stops(const Placer *self, guint index)
{
    const PtSurfaceSpan *span = &self->spans[index];
    const PtSurface *surface = &span->surface;
    const double spacing = self->design->spacing;
    for (guint i = 0; i < span->firm->len; i++) {
        const PtInterval firm = g_array_index(span->firm, PtInterval, i);
        const gboolean is_ramp = surface->kind == PT_SURFACE_RAMP;
        const double step = is_ramp ? (firm.to - firm.from) /
                                          ceil(pt_point_distance(surface->a, surface->b) / spacing)
                                    : spacing;
        const double origin = is_ramp ? firm.from : floor(firm.from / spacing) * spacing;
        const gint64 apart = (gint64)ceil(self->design->body.width / spacing / 3);
        add_stop(self, index, locate(surface, firm.from), TRUE, FALSE);
        for (gint64 k = 1; origin + (double)k * step < firm.to; k++)
            add_stop(self, index, locate(surface, pt_tidy(origin + (double)k * step)),
                     surface->kind != PT_SURFACE_FLAT && k % apart == 0, FALSE);
        add_stop(self, index, locate(surface, firm.to), TRUE, FALSE);
    }
}

static void add_junctions(const Placer *self, guint index)
{
    const PtSurface *one = &self->spans[index].surface;
    pt_box_index_find(self->surfaces->index, pt_rect_between(one->a, one->b), self->nearby);
    for (guint i = 0; i < self->nearby->len; i++) {
        const guint other_index = g_array_index(self->nearby, guint, i);
        const PtSurface *other = &self->spans[other_index].surface;
        const PtPoint u = {one->b.x - one->a.x, one->b.y - one->a.y};
        const PtPoint v = {other->b.x - other->a.x, other->b.y - other->a.y};
        const double cross = u.x * v.y - u.y * v.x;
        const PtPoint crossing = pt_point_mix(
            one->a, one->b,
            cross == 0 ? 0
                       : ((other->a.x - one->a.x) * v.y - (other->a.y - one->a.y) * v.x) / cross);
        const PtPoint points[] = {
            other->a, other->b, one->a, one->b, {pt_tidy(crossing.x), pt_tidy(crossing.y)}};
        for (gsize k = 0; other_index < index && k < G_N_ELEMENTS(points); k++) {
            if (!pt_surface_has(one, points[k]) || !pt_surface_has(other, points[k]))
                continue;
            self->meter->spent += WORK_OF_A_JUNCTION;
            add_stop(self, index, points[k], TRUE, TRUE);
            add_stop(self, other_index, points[k], TRUE, TRUE);
        }
    }
}

static gboolean is_firm(const PtSurfaceSpan *span, double x)
{
    for (guint i = 0; i < span->firm->len; i++) {
        const PtInterval firm = g_array_index(span->firm, PtInterval, i);
        if (x >= firm.from && x <= firm.to)
            return TRUE;
    }
    return FALSE;
}

/* On the first floor below a ledge, just clear of it: the regular stop there, if one is close. */
static void add_footing(const Placer *self, PtPoint ledge, int side)
{
    const PtPhysique *body = &self->design->body;
    const double depth = MAX(body->jump_height, body->max_drop);
    const PtSurfaceSpan *below = NULL;
    pt_box_index_find(self->surfaces->index, (PtRect){ledge.x, ledge.y - depth, 0, depth},
                      self->nearby);
    for (guint i = 0; i < self->nearby->len; i++) {
        const PtSurfaceSpan *span = &self->spans[g_array_index(self->nearby, guint, i)];
        if (span->surface.kind == PT_SURFACE_LADDER || !is_firm(span, ledge.x))
            continue;
        const double y = locate(&span->surface, ledge.x).y;
        if (y < ledge.y - SAME && (!below || y > locate(&below->surface, ledge.x).y))
            below = span;
    }
    if (!below || below->surface.kind != PT_SURFACE_FLAT)
        return;
    const double spacing = self->design->spacing;
    const double regular = pt_tidy(side * ceil(side * ledge.x / spacing) * spacing);
    const gboolean serves = fabs(regular - ledge.x) <= body->width && is_firm(below, regular);
    add_stop(self, (guint)(below - self->spans),
             locate(&below->surface, serves ? regular : ledge.x), TRUE, FALSE);
}

static int compare_stops(gconstpointer a, gconstpointer b)
{
    const double difference = ((const Stop *)a)->along - ((const Stop *)b)->along;
    return (difference > 0) - (difference < 0);
}

static PtPlace find_node(const Placer *self, guint surface, const Stop *stop)
{
    GArray *nodes = self->surfaces->nodes;
    if (stop->is_shared) {
        char *name = g_strdup_printf("%lld %lld", llround(stop->position.x / SAME),
                                     llround(stop->position.y / SAME));
        const PtPlace known = GPOINTER_TO_UINT(g_hash_table_lookup(self->shared, name)) - 1;
        g_hash_table_insert(self->shared, name, GUINT_TO_POINTER(MIN(known, nodes->len) + 1));
        if (known != PT_NO_PLACE)
            return known;
    }
    const PtPlatformNode node = {
        stop->position, {PT_NO_LIP, PT_NO_LIP}, 0, surface, stop->is_landmark};
    g_array_append_val(nodes, node);
    return nodes->len - 1;
}

static void make_nodes(const Placer *self, guint index)
{
    GArray *stops = self->stops->pdata[index];
    PtSurface surface = self->spans[index].surface;
    surface.nodes = pt_places_new();
    surface.landmarks = pt_places_new();
    g_array_sort(stops, compare_stops);
    for (guint i = 0; i < stops->len;) {
        Stop stop = g_array_index(stops, Stop, i);
        while (++i < stops->len && g_array_index(stops, Stop, i).along - stop.along < SAME) {
            const Stop *twin = &g_array_index(stops, Stop, i);
            stop = twin->is_shared ? *twin : stop;
            stop.is_landmark |= twin->is_landmark;
        }
        const PtPlace place = find_node(self, index, &stop);
        g_array_append_val(surface.nodes, place);
        if (stop.is_landmark)
            g_array_append_val(surface.landmarks, place);
    }
    for (int end = 0; end < 2; end++) {
        PtPlatformNode *node =
            &g_array_index(self->surfaces->nodes, PtPlatformNode,
                           g_array_index(surface.nodes, PtPlace, end ? surface.nodes->len - 1 : 0));
        const PtPoint lip = end ? surface.b : surface.a;
        if (self->spans[index].open[end]) {
            node->lips[end] = fabs(lip.x - node->position.x);
            node->sink = node->position.y - lip.y;
        }
    }
    g_array_append_val(self->surfaces->all, surface);
}

static gboolean check_count(const PtDesign *design, double count, GError **error)
{
    return count <= PT_MAX_NODES ||
           pt_fail(error, PT_ERROR_TOO_BIG,
                   _("a \"spacing\" of %s needs %s nodes or more, past the "
                     "limit of %s; choose a wider one"),
                   pt_number_exact(design->spacing).text,
                   pt_number_grouped((guint64)MIN(count, 1e18)).text,
                   pt_number_grouped(PT_MAX_NODES).text);
}

static double estimate_count(const GArray *spans, double spacing)
{
    double length = 0;
    PT_EACH (const PtSurfaceSpan, span, spans) {
        for (guint k = 0; k < span->firm->len; k++) {
            const PtInterval firm = g_array_index(span->firm, PtInterval, k);
            length += pt_point_distance(locate(&span->surface, firm.from),
                                        locate(&span->surface, firm.to));
        }
    }
    return length / spacing;
}

static void clear_surface(gpointer data)
{
    const PtSurface *surface = data;
    g_array_unref(surface->nodes);
    g_array_unref(surface->landmarks);
}

gboolean pt_surfaces_find(PtSurfaces *surfaces, const PtDesign *design,
                          const PtObstacles *obstacles, PtMeter *meter)
{
    g_autoptr(GArray) spans = pt_trace_spans(design, obstacles, meter);
    GArray *boxes = pt_array_new(PtRect);
    for (guint i = 0; i < spans->len; i++) {
        const PtSurface *surface = &g_array_index(spans, PtSurfaceSpan, i).surface;
        const PtRect box = pt_rect_between(surface->a, surface->b);
        g_array_append_val(boxes, box);
    }
    *surfaces = (PtSurfaces){pt_array_new(PtSurface), pt_array_new(PtPlatformNode),
                             pt_box_index_new(boxes)};
    g_array_set_clear_func(surfaces->all, clear_surface);
    if (meter->error || !check_count(design, estimate_count(spans, design->spacing), &meter->error))
        return FALSE;

    g_autoptr(GPtrArray) stops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GArray) nearby = pt_array_new(guint);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Placer self = {surfaces, design, meter, (const PtSurfaceSpan *)spans->data,
                         stops,    nearby, shared};
    for (guint i = 0; i < spans->len; i++)
        g_ptr_array_add(stops, pt_array_new(Stop));
    for (guint i = 0;
         i < spans->len && pt_meter_spend(meter, (guint64)WORK_OF_A_NEIGHBOUR * nearby->len); i++) {
        const PtSurfaceSpan *span = &self.spans[i];
        add_regular_stops(&self, i);
        if (span->surface.kind != PT_SURFACE_FLAT)
            add_junctions(&self, i);
        for (int end = 0; end < 2; end++) {
            if (span->open[end])
                add_footing(&self, end ? span->surface.b : span->surface.a, end ? 1 : -1);
        }
    }
    for (guint i = 0; i < spans->len && pt_meter_spend(meter, ((GArray *)stops->pdata[i])->len);
         i++)
        make_nodes(&self, i);
    return !meter->error && check_count(design, surfaces->nodes->len, &meter->error);
}

void pt_surfaces_clear(PtSurfaces *surfaces)
{
    g_array_unref(surfaces->all);
    g_array_unref(surfaces->nodes);
    pt_box_index_free(surfaces->index);
}
