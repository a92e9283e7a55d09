#include "core/world/platformer/surfaces.h"

#define SHORTEST 1e-6
#define WORK_OF_A_CUT 30

typedef struct {
    const PtDesign *design;
    const PtObstacles *obstacles;
    PtMeter *meter;
    GArray *spans;
    GArray *nearby; /* guint */
} Tracer;

/* The level part of one platform's top. */
typedef struct {
    double y;
    PtInterval held, firm;
} Top;

static GArray *new_intervals(void)
{
    return pt_array_new(PtInterval);
}

static void add_interval(GArray *intervals, double from, double to)
{
    const PtInterval interval = {from, to};
    g_array_append_val(intervals, interval);
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    const double difference = ((const PtInterval *)a)->from - ((const PtInterval *)b)->from;
    return (difference > 0) - (difference < 0);
}

/* The parts of a line that are outside every solid and inside the level's walls, as intervals of x
 * or, for an upright line, of y. The caller frees them. */
static GArray *find_clear(const Tracer *self, const PtSurface *line)
{
    const gboolean upright = line->kind == PT_SURFACE_LADDER;
    const double start = pt_surface_get_along(line, line->a);
    const double end = pt_surface_get_along(line, line->b);
    const PtObstacles *obstacles = self->obstacles;
    g_autoptr(GArray) cuts = new_intervals();
    if (self->meter->error)
        return new_intervals();
    pt_box_index_find(obstacles->index, pt_rect_between(line->a, line->b), self->nearby);
    pt_meter_spend(self->meter, (guint64)WORK_OF_A_CUT * self->nearby->len);
    for (guint i = 0; i < self->nearby->len; i++) {
        PtInterval cut;
        if (pt_obstacle_cut(&obstacles->all[g_array_index(self->nearby, guint, i)], line->a,
                            line->b, &cut.from, &cut.to))
            add_interval(cuts, pt_tidy(start + cut.from * (end - start)),
                         pt_tidy(start + cut.to * (end - start)));
    }
    const gboolean walled_out =
        upright && (line->a.x < obstacles->left || line->a.x > obstacles->right);
    const double wall = walled_out ? start : end;
    add_interval(cuts, upright ? wall : MIN(end, obstacles->right), INFINITY);
    g_array_sort(cuts, compare_starts);
    GArray *clear = new_intervals();
    double from = upright ? start : MAX(start, obstacles->left);
    PT_EACH (const PtInterval, cut, cuts) {
        if (cut->from > from + SHORTEST)
            add_interval(clear, from, cut->from);
        from = MAX(from, cut->to);
    }
    return clear;
}

static PtPoint get_point(const PtSurface *line, double along)
{
    if (line->kind == PT_SURFACE_LADDER)
        return (PtPoint){line->a.x, along};
    return (PtPoint){along, pt_tidy(line->a.y + (along - line->a.x) / (line->b.x - line->a.x) *
                                                    (line->b.y - line->a.y))};
}

/* Whether anything holds the feet up there; with `on_ramp`, any ramp. */
static gboolean is_held(const Tracer *self, PtPoint point, gboolean on_ramp)
{
    pt_box_index_find(self->obstacles->index, (PtRect){point.x, point.y}, self->nearby);
    for (guint i = 0; i < self->nearby->len; i++) {
        const PtObstacle *obstacle = &self->obstacles->all[g_array_index(self->nearby, guint, i)];
        if ((on_ramp ? point.y < obstacle->top : pt_obstacle_spans(obstacle, point.x)) &&
            fabs(pt_obstacle_get_top(obstacle, point.x) - point.y) < PT_TOUCH)
            return TRUE;
    }
    return FALSE;
}

/* `firm` is sorted and without overlaps; NULL if all of the line is. */
static void add_spans(const Tracer *self, const PtSurface *line, const GArray *firm)
{
    g_autoptr(GArray) clear = find_clear(self, line);
    guint next = 0;
    for (guint i = 0; i < clear->len; i++) {
        const PtInterval part = g_array_index(clear, PtInterval, i);
        g_autoptr(GArray) own = new_intervals();
        if (!firm)
            add_interval(own, part.from, part.to);
        while (firm && next < firm->len &&
               g_array_index(firm, PtInterval, next).to < part.from - PT_TOUCH)
            next++;
        for (guint k = next;
             firm && k < firm->len && g_array_index(firm, PtInterval, k).from <= part.to + PT_TOUCH;
             k++)
            add_interval(own, CLAMP(g_array_index(firm, PtInterval, k).from, part.from, part.to),
                         CLAMP(g_array_index(firm, PtInterval, k).to, part.from, part.to));
        /* A sliver that only the body's edge rests on has no nodes, unless a ramp leads onto it. */
        for (int end = 0; own->len == 0 && end < 2; end++) {
            const double x = end ? part.to : part.from;
            if (line->kind == PT_SURFACE_FLAT && is_held(self, (PtPoint){x, line->a.y}, TRUE))
                add_interval(own, x, x);
        }
        if (own->len == 0)
            continue;
        const gboolean floor = line->kind != PT_SURFACE_LADDER;
        const PtSurfaceSpan span = {
            {get_point(line, part.from), get_point(line, part.to), line->kind},
            {floor && part.from == line->a.x && line->a.y <= line->b.y,
             floor && part.to == line->b.x && line->b.y <= line->a.y},
            g_steal_pointer(&own)};
        g_array_append_val(self->spans, span);
    }
}

static int compare_tops(gconstpointer a, gconstpointer b)
{
    const Top *one = a;
    const Top *other = b;
    if (one->y != other->y)
        return one->y < other->y ? -1 : 1;
    return compare_starts(&one->held, &other->held);
}

static GArray *list_tops(const Tracer *self)
{
    GArray *tops = pt_array_new(Top);
    for (guint i = 0; i < self->design->platforms->len; i++) {
        const PtObstacle *obstacle = &self->obstacles->all[i];
        const PtRect area = pt_design_platform(self->design, i)->area;
        if (pt_design_platform(self->design, i)->kind == PT_PLATFORM_HAZARD)
            continue;
        if (self->design->has_roof &&
            pt_design_platform(self->design, i)->kind == PT_PLATFORM_SOLID &&
            fabs(obstacle->top - self->design->height) < PT_TOUCH)
            continue;
        Top top = {obstacle->top,
                   {obstacle->left, obstacle->right},
                   {pt_tidy(area.x), pt_tidy(area.x + area.width)}};
        if (obstacle->slope > 0)
            top.held.from = top.firm.from = obstacle->crest;
        else if (obstacle->slope < 0)
            top.held.to = top.firm.to = obstacle->crest;
        g_array_append_val(tops, top);
    }
    g_array_sort(tops, compare_tops);
    return tops;
}

static void merge_intervals(GArray *intervals)
{
    g_array_sort(intervals, compare_starts);
    PtInterval *all = (PtInterval *)intervals->data;
    guint last = 0;
    for (guint i = 1; i < intervals->len; i++) {
        if (all[i].from > all[last].to + PT_TOUCH)
            all[++last] = all[i];
        all[last].to = MAX(all[last].to, all[i].to);
    }
    g_array_set_size(intervals, last + 1);
}

/* Tops at one height are one floor wherever the body bridges the gap between them. */
static void trace_flats(const Tracer *self)
{
    g_autoptr(GArray) tops = list_tops(self);
    g_autoptr(GArray) firm = new_intervals();
    if (tops->len == 0)
        return;
    const Top *end = (const Top *)tops->data + tops->len;
    for (const Top *top = (const Top *)tops->data; top < end;) {
        PtSurface line = {{top->held.from, top->y}, {top->held.to, top->y}, PT_SURFACE_FLAT};
        g_array_set_size(firm, 0);
        do {
            line.b.x = MAX(line.b.x, top->held.to);
            g_array_append_val(firm, top->firm);
        } while (++top < end && top->y == line.a.y && top->held.from <= line.b.x + PT_TOUCH);
        merge_intervals(firm);
        add_spans(self, &line, firm);
    }
}

static void trace_ramp(const Tracer *self, const PtObstacle *obstacle)
{
    const double foot = obstacle->slope > 0 ? obstacle->left : obstacle->right;
    const PtPoint low = {foot, pt_tidy(pt_obstacle_get_top(obstacle, foot))};
    const PtPoint high = {obstacle->crest, obstacle->top};
    /* With nothing under its foot, the last node must keep a hold on the ramp itself. */
    const double inset = self->meter->error || is_held(self, low, FALSE)
                             ? 0
                             : MIN(PT_TOEHOLD * self->design->body.width, fabs(high.x - foot) / 2);
    const double last = pt_tidy(foot + copysign(inset, obstacle->slope));
    g_autoptr(GArray) firm = new_intervals();
    add_interval(firm, MIN(last, high.x), MAX(last, high.x));
    add_spans(self,
              &(PtSurface){obstacle->slope > 0 ? low : high, obstacle->slope > 0 ? high : low,
                           PT_SURFACE_RAMP},
              firm);
}

/* Up its middle or, where a wall is too close for that, up one of its rails. */
static void trace_ladder(const Tracer *self, PtRect area)
{
    static const double shares[] = {0.5, 0, 1};
    PtSurface best = {0};
    double longest = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(shares); i++) {
        const double x = pt_tidy(area.x + shares[i] * area.width);
        const PtSurface line = {
            {x, pt_tidy(area.y)}, {x, pt_tidy(area.y + area.height)}, PT_SURFACE_LADDER};
        g_autoptr(GArray) clear = find_clear(self, &line);
        double length = 0;
        PT_EACH (const PtInterval, interval, clear)
            length += interval->to - interval->from;
        best = length > longest + SHORTEST ? line : best;
        longest = MAX(longest, length);
    }
    if (longest > SHORTEST)
        add_spans(self, &best, NULL);
}

static void clear_span(gpointer span)
{
    g_array_unref(((PtSurfaceSpan *)span)->firm);
}

GArray *pt_trace_spans(const PtDesign *design, const PtObstacles *obstacles, PtMeter *meter)
{
    g_autoptr(GArray) nearby = pt_array_new(guint);
    const Tracer self = {design, obstacles, meter, pt_array_new(PtSurfaceSpan), nearby};
    g_array_set_clear_func(self.spans, clear_span);
    trace_flats(&self);
    for (guint i = 0; i < design->platforms->len; i++) {
        if (obstacles->all[i].slope != 0)
            trace_ramp(&self, &obstacles->all[i]);
    }
    for (guint i = 0; i < design->platforms->len; i++) {
        if (pt_design_platform(design, i)->kind == PT_PLATFORM_LADDER)
            trace_ladder(&self, pt_design_platform(design, i)->area);
    }
    return self.spans;
}
