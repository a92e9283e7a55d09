#include "ui/editor/editor-private.h"

#define SNAP_REACH 6 /* pixels */

double pt_design_get_grain(const PtDesign *design)
{
    return design->body.height < 6 ? 0.5 : exp2(round(log2(design->body.height / 4)));
}

/* Where an edge at `at` goes, along with one `size` farther on: to another platform's edge if one
 * is close, and otherwise to the grid; and never out of the level. */
static double snap(const PtPlatformerStroke *stroke, gboolean upright, double at, double size,
                   gboolean freely)
{
    const PtDesign *design = pt_editor_get_design(stroke->editor);
    const double zoom = stroke->editor->display.camera.zoom;
    const PtRect extent = pt_world_as_platformer(stroke->editor->document->world)->extent;
    const double grain = freely ? pow(10, floor(-log10(zoom))) : pt_design_get_grain(design);
    double best = round((at + size * upright) / grain) * grain - size * upright;
    double nearest = MIN(SNAP_REACH / zoom, grain / 3);
    for (guint i = 0; !freely && i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        for (int k = 0; k < 4 && (int)i != stroke->index; k++) {
            const double edge =
                (upright ? area.y + (k & 1) * area.height : area.x + (k & 1) * area.width) -
                (k >> 1) * size;
            best = fabs(edge - at) < nearest ? edge : best;
            nearest = MIN(nearest, fabs(edge - at));
        }
    }
    const double least = upright ? extent.y : extent.x;
    return pt_tidy(MAX(MIN(best, least + (upright ? extent.height : extent.width) - size), least));
}

static PtPoint snap_point(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely)
{
    return (PtPoint){snap(stroke, FALSE, point.x, 0, freely),
                     snap(stroke, TRUE, point.y, 0, freely)};
}

PtPlatform pt_platformer_shape_new(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely)
{
    const double grain = pt_design_get_grain(pt_editor_get_design(stroke->editor));
    const PtTool tool = stroke->editor->tools.tool;
    const PtPoint a = snap_point(stroke, stroke->anchor, freely);
    const PtPoint b = snap_point(stroke, point, freely);
    PtPlatform platform = {pt_rect_between(a, b)};
    PtRect *area = &platform.area;
    if (tool == PT_TOOL_RUNGS) {
        const double width = 2 * grain;
        platform = (PtPlatform){{snap(stroke, FALSE, stroke->anchor.x - grain, width, freely),
                                 area->y, width, MAX(area->height, grain)},
                                NULL,
                                PT_PLATFORM_LADDER};
    } else if (tool == PT_TOOL_LEDGE || area->height == 0) {
        *area = (PtRect){area->x, MAX(a.y - grain, MIN(a.y, 0)), area->width, grain};
    }
    if (tool == PT_TOOL_LEDGE)
        platform.kind = PT_PLATFORM_ONE_WAY;
    else if (tool == PT_TOOL_HAZARD)
        platform.kind = PT_PLATFORM_HAZARD;
    else if (tool == PT_TOOL_SLOPE)
        platform.kind = (b.x - a.x) * (b.y - a.y) >= 0 ? PT_PLATFORM_RISING : PT_PLATFORM_FALLING;
    *area = (PtRect){pt_tidy(area->x), pt_tidy(area->y),
                     area->width == 0 ? grain : pt_tidy(area->width), pt_tidy(area->height)};
    return platform;
}

PtRect pt_platformer_shape_resized(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely)
{
    const PtRect was = stroke->area;
    const double least =
        pt_design_get_grain(pt_editor_get_design(stroke->editor)) / (freely ? 5 : 1);
    const PtPoint edge = snap_point(stroke, point, freely);
    PtPoint low = {was.x, was.y};
    PtPoint high = {was.x + was.width, was.y + was.height};
    low = (PtPoint){stroke->side_x < 0 ? MIN(edge.x, high.x - least) : low.x,
                    stroke->side_y < 0 ? MIN(edge.y, high.y - least) : low.y};
    high = (PtPoint){stroke->side_x > 0 ? MAX(edge.x, low.x + least) : high.x,
                     stroke->side_y > 0 ? MAX(edge.y, low.y + least) : high.y};
    return (PtRect){pt_tidy(low.x), pt_tidy(low.y), pt_tidy(high.x - low.x),
                    pt_tidy(high.y - low.y)};
}

PtRect pt_platformer_shape_moved(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely)
{
    const PtRect was = stroke->area;
    return (PtRect){snap(stroke, FALSE, was.x + point.x - stroke->anchor.x, was.width, freely),
                    snap(stroke, TRUE, was.y + point.y - stroke->anchor.y, was.height, freely),
                    was.width, was.height};
}
