#include "core/world/platformer/buckets.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"

gboolean pt_buckets_plan(PtBuckets *buckets, const PtDesign *design, GError **error)
{
    const double rows = MAX(ceil(design->height / design->bucket - 1e-9), 1);
    const double columns = MAX(ceil(design->width / design->bucket - 1e-9), 1);
    *buckets = (PtBuckets){0};
    if (rows * columns > PT_MAX_BUCKETS)
        return pt_fail(
            error, PT_ERROR_TOO_BIG,
            _("a \"bucket\" of %s makes more than the limit of %s buckets; choose a larger one"),
            pt_number_exact(design->bucket).text, pt_number_grouped(PT_MAX_BUCKETS).text);
    *buckets = (PtBuckets){(int)rows, (int)columns, design->bucket, design->height};
    return TRUE;
}

PtBucket pt_buckets_locate(const PtBuckets *buckets, PtPoint position)
{
    return (PtBucket){(int)CLAMP((buckets->top - position.y) / buckets->size, 0, buckets->rows - 1),
                      (int)CLAMP(position.x / buckets->size, 0, buckets->columns - 1)};
}

static int get_index(const PtBuckets *buckets, PtPoint position)
{
    const PtBucket bucket = pt_buckets_locate(buckets, position);
    return bucket.row * buckets->columns + bucket.column;
}

void pt_buckets_fill(PtBuckets *buckets, const PtSurfaces *surfaces)
{
    const int count = buckets->rows * buckets->columns;
    buckets->starts = g_new0(guint32, count + 1);
    buckets->places = g_new(PtPlace, surfaces->nodes->len + 1);
    for (PtPlace place = 0; place < surfaces->nodes->len; place++) {
        const PtPoint position = pt_surfaces_node(surfaces, place)->position;
        const PtRect point = {position.x, position.y};
        buckets->starts[get_index(buckets, position)]++;
        buckets->extent = place == 0 ? point : pt_rect_join(buckets->extent, point);
    }
    for (int i = 0; i < count; i++)
        buckets->starts[i + 1] += buckets->starts[i];
    for (PtPlace place = surfaces->nodes->len; place-- > 0;)
        buckets->places[--buckets->starts[get_index(
            buckets, pt_surfaces_node(surfaces, place)->position)]] = place;
}

void pt_buckets_clear(PtBuckets *buckets)
{
    g_free(buckets->starts);
    g_free(buckets->places);
}

static void read_bucket(const PtBuckets *buckets, const PtSurfaces *surfaces, int row, int column,
                        PtPoint position, PtLookup *lookup)
{
    if (column < 0 || column >= buckets->columns)
        return;
    const guint32 *start = &buckets->starts[row * buckets->columns + column];
    lookup->n_buckets++;
    for (guint32 i = start[0]; i < start[1]; i++) {
        const PtPlace place = buckets->places[i];
        const double distance =
            pt_point_distance(position, pt_surfaces_node(surfaces, place)->position);
        lookup->n_nodes++;
        if (distance < lookup->distance || (distance == lookup->distance && place < lookup->node)) {
            lookup->node = place;
            lookup->distance = distance;
        }
    }
}

/* No node in an unread bucket is nearer than this. */
static double get_bound(const PtBuckets *buckets, const PtLookup *lookup, PtPoint position)
{
    const PtRect extent = buckets->extent;
    const double beside = MAX(MAX(extent.x - position.x, position.x - extent.x - extent.width), 0);
    const double beyond = MAX(MAX(extent.y - position.y, position.y - extent.y - extent.height), 0);
    const PtBucket first = {lookup->bucket.row - lookup->rings,
                            lookup->bucket.column - lookup->rings};
    const PtBucket end = {lookup->bucket.row + lookup->rings + 1,
                          lookup->bucket.column + lookup->rings + 1};
    const double down = buckets->top - position.y;
    const double across =
        MIN(first.column > 0 ? position.x - first.column * buckets->size : INFINITY,
            end.column < buckets->columns ? end.column * buckets->size - position.x : INFINITY);
    const double upright = MIN(first.row > 0 ? down - first.row * buckets->size : INFINITY,
                               end.row < buckets->rows ? end.row * buckets->size - down : INFINITY);
    return MIN(hypot(across, beyond), hypot(beside, upright));
}

PtLookup pt_buckets_look_up(const PtBuckets *buckets, const PtSurfaces *surfaces, PtPoint position)
{
    PtLookup lookup = {PT_NO_PLACE, INFINITY, pt_buckets_locate(buckets, position)};
    const PtBucket middle = lookup.bucket;
    for (;; lookup.rings++) {
        const int ring = lookup.rings;
        for (int row = MAX(middle.row - ring, 0); row <= MIN(middle.row + ring, buckets->rows - 1);
             row++) {
            const gboolean whole = abs(row - middle.row) == ring;
            const int last =
                whole ? MIN(middle.column + ring, buckets->columns - 1) : middle.column + ring;
            for (int column = whole ? MAX(middle.column - ring, 0) : middle.column - ring;
                 column <= last; column += whole ? 1 : 2 * ring)
                read_bucket(buckets, surfaces, row, column, position, &lookup);
        }
        const double bound = get_bound(buckets, &lookup, position);
        if (isinf(bound) || bound > lookup.distance + PT_TOUCH || surfaces->nodes->len == 0)
            return lookup;
    }
}
