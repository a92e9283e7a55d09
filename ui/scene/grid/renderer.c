#include "core/world/grid/room.h"
#include "ui/scene/overlay.h"

void pt_painter_get_visible_cells(const PtPainter *painter, PtCell *first, PtCell *last)
{
    const PtGrid *grid = pt_world_as_grid(painter->frame->document->world);
    const PtCamera *camera = &painter->frame->camera;
    PtCell low;
    PtCell high;
    pt_grid_cover(
        grid,
        pt_rect_between(pt_camera_to_world(camera, (PtPoint){0, 0}),
                        pt_camera_to_world(camera, (PtPoint){camera->width, camera->height})),
        &low, &high);
    *first = (PtCell){MAX(low.x, 0), MAX(low.y, 0)};
    *last = (PtCell){MIN(high.x, grid->width - 1), MIN(high.y, grid->height - 1)};
}

static void prepare(const PtPainter *painter, const PtGrid *grid)
{
    pt_stamps_set_size(painter->stamps, painter->zoom, pt_grid_get_outline(grid));
    pt_reduced_follow(painter->reduced, grid, painter->run, painter->palette);
}

static void draw_ground(const PtPainter *painter, gpointer grid)
{
    prepare(painter, grid);
    pt_draw_cells(painter, grid);
    if (painter->frame->diagnosis)
        pt_draw_tinted_cells(painter, grid);
    pt_draw_artwork(painter);
}

static void draw(const PtPainter *painter)
{
    PtGrid *grid = pt_world_as_grid(painter->frame->document->world);
    cairo_surface_t *image = cairo_get_target(painter->cr);
    prepare(painter, grid);
    if (!painter->pixels.vector) {
        draw_ground(painter, grid);
    } else if (!pt_draw_vector_cells(painter, grid)) {
        pt_painter_embed_image(painter, draw_ground, grid);
        prepare(painter, grid);
    }
    pt_draw_contours(painter, grid);
    pt_draw_frontier_cells(painter, grid);
    cairo_surface_mark_dirty(image);
    pt_draw_sides(painter, grid);
    pt_draw_rays(painter, grid);
    pt_draw_routes(painter, grid);
    pt_draw_overlaid_routes(painter, NULL);
    cairo_surface_flush(image);
    pt_draw_cell_labels(painter, grid);
    cairo_surface_mark_dirty(image);
}

void pt_draw_footprint(const PtPainter *painter, PtPoint at, PtColour colour)
{
    const PtGrid *grid = pt_world_as_grid(painter->frame->document->world);
    const int size = grid ? pt_grid_get_agent_size(grid) : 1;
    if (size == 1 || !pt_painter_may_show(painter, at, at, 2 * size * painter->zoom))
        return;
    cairo_t *cr = painter->cr;
    const PtPoint zero = pt_grid_get_centre(grid, (PtCell){0, 0});
    const PtPoint beyond =
        pt_point_mix(zero, pt_grid_get_centre(grid, (PtCell){1, 1}), size % 2 == 0 ? 0.5 : 0);
    cairo_save(cr);
    cairo_translate(cr, at.x + (beyond.x - zero.x) * painter->zoom,
                    at.y + (beyond.y - zero.y) * painter->zoom);
    cairo_scale(cr, size * painter->zoom, size * painter->zoom);
    pt_figure_outline(cr, pt_grid_get_outline(grid), 0.02);
    cairo_restore(cr);
    pt_set_source(cr, colour, 0.16);
    cairo_fill_preserve(cr);
    pt_set_source(cr, colour, 0.9);
    cairo_set_line_width(cr, 1.5 * painter->unit);
    cairo_stroke(cr);
}

static double get_agent_radius(const PtWorld *world, const PtCamera *camera)
{
    return PT_BODY_RADIUS * camera->zoom;
}

static void draw_edits(const PtPainter *painter)
{
    pt_draw_edited_cells(painter, pt_world_as_grid(painter->frame->document->world));
}

static void draw_notes(const PtPainter *painter)
{
    pt_draw_axes(painter, pt_world_as_grid(painter->frame->document->world));
}

const PtRenderer pt_grid_renderer = {&pt_grid_class, draw, get_agent_radius,
                                     .draw_edits = draw_edits, .draw_notes = draw_notes};
