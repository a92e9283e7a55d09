/* A tree of bounding boxes, split at the median. Unlike a grid, it does not mind a floor that is as
 * wide as the level. */
#include "core/world/platformer/obstacles.h"

#define LEAF_SIZE 8
#define SLACK 1e-6

typedef struct {
    double low[2], high[2];
    guint index;
} Box;

struct PtBoxIndex {
    guint length;
    Box *boxes;
    Box *bounds; /* of each branch; the children of i are 2i + 1 and 2i + 2 */
};

static int compare_middles(gconstpointer a, gconstpointer b, gpointer data)
{
    const int axis = GPOINTER_TO_INT(data);
    const double difference = ((const Box *)a)->low[axis] + ((const Box *)a)->high[axis] -
                              ((const Box *)b)->low[axis] - ((const Box *)b)->high[axis];
    return (difference > 0) - (difference < 0);
}

static void build(PtBoxIndex *self, guint branch, guint first, guint end)
{
    Box *bounds = &self->bounds[branch];
    double least[2] = {G_MAXDOUBLE, G_MAXDOUBLE};
    double most[2] = {-G_MAXDOUBLE, -G_MAXDOUBLE};
    *bounds = (Box){{G_MAXDOUBLE, G_MAXDOUBLE}, {-G_MAXDOUBLE, -G_MAXDOUBLE}};
    for (const Box *box = self->boxes + first; box < self->boxes + end; box++) {
        for (int axis = 0; axis < 2; axis++) {
            bounds->low[axis] = MIN(bounds->low[axis], box->low[axis]);
            bounds->high[axis] = MAX(bounds->high[axis], box->high[axis]);
            least[axis] = MIN(least[axis], box->low[axis] + box->high[axis]);
            most[axis] = MAX(most[axis], box->low[axis] + box->high[axis]);
        }
    }
    if (end - first <= LEAF_SIZE)
        return;
    g_qsort_with_data(self->boxes + first, (int)(end - first), sizeof(Box), compare_middles,
                      GINT_TO_POINTER(most[1] - least[1] > most[0] - least[0]));
    build(self, 2 * branch + 1, first, (first + end) / 2);
    build(self, 2 * branch + 2, (first + end) / 2, end);
}

static Box make_box(PtRect area, double slack, guint index)
{
    return (Box){{area.x - slack, area.y - slack},
                 {area.x + area.width + slack, area.y + area.height + slack},
                 index};
}

PtBoxIndex *pt_box_index_new(GArray *boxes)
{
    PtBoxIndex *self = pt_new(PtBoxIndex, boxes->len, g_new0(Box, boxes->len + 1),
                              g_new(Box, 4 * (boxes->len / LEAF_SIZE + 1)));
    for (guint i = 0; i < boxes->len; i++)
        self->boxes[i] = make_box(g_array_index(boxes, PtRect, i), 0, i);
    build(self, 0, 0, self->length);
    g_array_unref(boxes);
    return self;
}

void pt_box_index_free(PtBoxIndex *self)
{
    g_free(self->boxes);
    g_free(self->bounds);
    g_free(self);
}

static gboolean touch(const Box *a, const Box *b)
{
    return a->low[0] <= b->high[0] && b->low[0] <= a->high[0] && a->low[1] <= b->high[1] &&
           b->low[1] <= a->high[1];
}

static void visit(const PtBoxIndex *self, guint branch, guint first, guint end, const Box *area,
                  GArray *found)
{
    if (!touch(&self->bounds[branch], area))
        return;
    if (end - first > LEAF_SIZE) {
        visit(self, 2 * branch + 1, first, (first + end) / 2, area, found);
        visit(self, 2 * branch + 2, (first + end) / 2, end, area, found);
        return;
    }
    for (guint i = first; i < end; i++) {
        if (touch(&self->boxes[i], area))
            g_array_append_val(found, self->boxes[i].index);
    }
}

void pt_box_index_find(const PtBoxIndex *self, PtRect area, GArray *found)
{
    const Box box = make_box(area, SLACK, 0);
    visit(self, 0, 0, self->length, &box, g_array_set_size(found, 0));
}
