/* Where on the map a finding is. */
#include "core/diagnose/diagnosis.h"
#include "core/doc/marks.h"

/* World units around a finding that are shown with it. */
#define CONTEXT 7.0

PtPoint pt_finding_locate(const PtFinding *finding, const PtDocument *document, guint index)
{
    return finding->subjects
               ? pt_source_locate_cell(document->source,
                                       g_array_index(finding->subjects, PtMark, index).cell)
               : pt_world_get_position(document->world, pt_places_get(finding->places, index));
}

static PtRect include(PtRect area, PtPoint point)
{
    const PtRect around = {point.x - CONTEXT, point.y - CONTEXT, 2 * CONTEXT, 2 * CONTEXT};
    return area.width > 0 ? pt_rect_join(area, around) : around;
}

/* Along one axis. */
static void keep_within(double *start, double *length, double least, double most_length)
{
    *length = MIN(*length, most_length);
    *start = CLAMP(*start, least, least + most_length - *length);
}

PtRect pt_finding_get_area(const PtFinding *finding, const PtDocument *document)
{
    const GArray *mended = finding->fix.places;
    PtRect area = {0};
    for (guint i = 0; mended && i < mended->len; i++)
        area = include(area, pt_world_get_position(document->world, pt_places_get(mended, i)));
    /* A door and its key explain the fix, and so does the first thing that it frees. */
    guint n_shown = finding->places->len;
    if (mended && finding->rule != PT_RULE_LOCKED_OUT)
        n_shown = finding->subjects != NULL;
    for (guint i = 0; i < n_shown; i++)
        area = include(area, pt_finding_locate(finding, document, i));
    const PtRect bounds = pt_world_get_bounds(document->world);
    if (area.width == 0)
        return bounds;
    keep_within(&area.x, &area.width, bounds.x - 1, bounds.width + 2);
    keep_within(&area.y, &area.height, bounds.y - 1, bounds.height + 2);
    return area;
}
