
#include "ui/scene/crowd/poses.h"
#include "ui/scene/legend.h"
#include "ui/scene/renderer.h"

#define CHOKE_COLOUR 0x8A52CC
#define UNCHECKED_COLOUR 0x9AA0AC
#define PASSED_COLOUR 0x6FC7B5
#define TINT_SHARE 150
#define MOST_AGENTS_SHOWN 500

PtColour pt_findings_get_rule_colour(const PtPalette *palette, PtRule rule)
{
    if (rule == PT_RULE_CHOKE_POINT)
        return CHOKE_COLOUR;
    return pt_rule_get_severity(rule) == PT_SEVERITY_ERROR ? palette->alarm
                                                           : palette->frontier_ring;
}

PtColour pt_findings_get_level_colour(const PtPalette *palette, PtSurveyKind kind, guint level)
{
    static const PtColour regions[] = {0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7,
                                       0xF0E442, 0x0072B2, 0xD55E00};
    if (kind == PT_SURVEY_REACH)
        return pt_colour_average(palette->visited_first, palette->visited_last);
    if (kind == PT_SURVEY_REGIONS)
        return pt_colour_mix(palette->floor, regions[(level - 1) % G_N_ELEMENTS(regions)], 170);
    return level < 128 ? pt_colour_mix(palette->value_low, palette->visited_last, 2 * level)
                       : pt_colour_mix(palette->visited_last, palette->value_high, 2 * level - 256);
}

PtColour pt_findings_get_state_colour(const PtPalette *palette, PtMapState state)
{
    const PtColour colours[] = {[PT_MAP_FAILS] = palette->alarm,
                                [PT_MAP_UNCHECKED] = UNCHECKED_COLOUR,
                                [PT_MAP_WARNS] = palette->frontier,
                                [PT_MAP_PASSES] = PASSED_COLOUR};
    return colours[state];
}

static gboolean is_area(PtRule rule)
{
    return rule == PT_RULE_UNREACHABLE || rule == PT_RULE_ONE_WAY_TRAP ||
           rule == PT_RULE_SEALED_REGION;
}

gboolean pt_findings_get_tint(const PtFrame *frame, PtPlace place, PtColour *tint)
{
    const PtDiagnosis *diagnosis = frame->diagnosis;
    if (diagnosis && diagnosis->states) {
        *tint = pt_findings_get_state_colour(frame->palette, diagnosis->states[place]);
        return TRUE;
    }
    if (!diagnosis || !diagnosis->survey.levels)
        return FALSE;
    const guint mark = diagnosis->marks[place];
    if (diagnosis->survey.kind == PT_SURVEY_REACH && mark > 0 && is_area(mark - 1))
        *tint = pt_colour_mix(frame->palette->floor,
                              pt_findings_get_rule_colour(frame->palette, mark - 1), 120);
    else if (diagnosis->survey.levels[place] > 0)
        *tint = pt_findings_get_level_colour(frame->palette, diagnosis->survey.kind,
                                             diagnosis->survey.levels[place]);
    else
        return FALSE;
    return TRUE;
}

guint pt_findings_get_tint_share(const PtFrame *frame)
{
    return frame->diagnosis->survey.kind == PT_SURVEY_REACH ? TINT_SHARE : 215;
}

void pt_draw_tinted_cells(const PtPainter *painter, const PtGrid *grid)
{
    const PtPixels *pixels = &painter->pixels;
    const double step = 1 / painter->zoom;
    const guint share = pt_findings_get_tint_share(painter->frame);
    const PtRect bounds = pt_grid_get_bounds(grid);
    PtPlace last = PT_NO_PLACE;
    PtColour tint = 0;
    gboolean tinted = FALSE;
    for (int y = 0; y < pixels->height; y++) {
        guint32 *row = pixels->data + y * pixels->stride;
        for (int x = 0; x < pixels->width; x++) {
            const PtPoint at = {(x + 0.5 - painter->origin.x) * step,
                                (y + 0.5 - painter->origin.y) * step};
            if (at.x < 0 || at.y < 0 || at.x > bounds.width || at.y > bounds.height)
                continue;
            const PtPlace place =
                pt_grid_get_place(grid, pt_grid_get_outline(grid) != PT_OUTLINE_SQUARE
                                            ? pt_grid_get_cell_at(grid, at)
                                            : (PtCell){(int)at.x, (int)at.y});
            /* Doors and keys keep their colours. */
            if (place != last)
                tinted = place != PT_NO_PLACE &&
                         pt_findings_get_tint(painter->frame, place, &tint) &&
                         pt_terrain_is_ground(pt_grid_get_terrain(grid, place));
            last = place;
            if (tinted)
                row[x] = PT_OPAQUE | pt_colour_mix(row[x], tint, share);
        }
    }
}

/* In device pixels: of a ring that goes round a node, or fits in a cell. */
static double get_radius(const PtPainter *painter)
{
    const int gap = pt_world_has(painter->frame->document->world, PT_WORLD_NETWORK) ? 4 : 3;
    if (!painter->renderer->get_node_radius)
        return painter->unit * MAX(0.28 * painter->logical_zoom, 1.5);
    return painter->unit * (pt_painter_get_node_radius(painter) + gap);
}

static PtColour get_colour(const PtPalette *palette, const PtFinding *finding)
{
    if (finding->rule == PT_RULE_CHOKE_POINT)
        return CHOKE_COLOUR;
    return finding->severity == PT_SEVERITY_ERROR ? palette->alarm : palette->frontier_ring;
}

static void draw_rings(const PtPainter *painter, const PtFinding *finding)
{
    const GArray *places = finding->places;
    const PtDocument *document = painter->frame->diagnosis->document;
    const PtColour colour = get_colour(painter->palette, finding);
    /* A door, a key or a marker fills its cell, so the ring goes outside. */
    const gboolean outside = finding->rule != PT_RULE_CHOKE_POINT &&
                             (finding->subjects || pt_world_has(document->world, PT_WORLD_CELLS));
    const double radius =
        outside ? MAX(0.62 * painter->zoom, 11 * painter->unit) : get_radius(painter);
    const gboolean small = radius < 4 * painter->unit;
    for (guint i = 0; i < places->len; i++) {
        const PtPoint at =
            finding->subjects ? pt_painter_project(painter, pt_finding_locate(finding, document, i))
                              : pt_painter_locate(painter, pt_places_get(places, i));
        if (!pt_painter_may_show(painter, at, at, radius))
            continue;
        if (small) {
            pt_pixels_plot(&painter->pixels, at, (int)(2 * radius), colour);
            continue;
        }
        cairo_new_sub_path(painter->cr);
        cairo_arc(painter->cr, at.x, at.y, radius, 0, 2 * G_PI);
    }
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    cairo_set_line_width(painter->cr, 2.4 * painter->unit);
    pt_set_source(painter->cr, colour, 1);
    cairo_stroke(painter->cr);
    cairo_surface_flush(cairo_get_target(painter->cr));
}

static void draw_fix(const PtPainter *painter, const PtFix *fix)
{
    const double half =
        MAX(pt_world_has(painter->frame->document->world, PT_WORLD_CELLS) ? painter->zoom / 2
                                                                          : get_radius(painter),
            5 * painter->unit);
    for (guint i = 0; fix->places && i < fix->places->len; i++) {
        const PtPoint at = pt_painter_locate(painter, pt_places_get(fix->places, i));
        if (fix->kind != PT_FIX_OPEN) {
            const PtPoint other = pt_painter_locate(painter, pt_places_get(fix->places, 1 - i));
            const PtPoint end =
                pt_point_mix(at, other, MIN(half / MAX(pt_point_distance(at, other), 1), 0.5));
            cairo_set_dash(painter->cr, (const double[]){7 * painter->unit}, 1, 0);
            cairo_line_to(painter->cr, end.x, end.y);
        } else if (pt_painter_may_show(painter, at, at, half)) {
            cairo_save(painter->cr);
            cairo_translate(painter->cr, at.x, at.y);
            cairo_scale(painter->cr, 2 * half, 2 * half);
            pt_figure_outline(painter->cr, pt_painter_get_outline(painter), 0);
            cairo_restore(painter->cr);
        }
    }
    cairo_set_line_width(painter->cr, 3 * painter->unit);
    pt_set_source(painter->cr, painter->palette->stale, 1);
    cairo_stroke(painter->cr);
    cairo_set_dash(painter->cr, NULL, 0, 0);
    cairo_surface_flush(cairo_get_target(painter->cr));
}

static void draw_agents(const PtPainter *painter)
{
    const PtDocument *document = painter->frame->diagnosis->document;
    const PtCamera *camera = &painter->frame->camera;
    const double size =
        painter->unit * pt_poses_get_radius(document->world, camera) / PT_BODY_RADIUS;
    for (guint i = 0; i < MIN(document->crowd->members->len, MOST_AGENTS_SHOWN); i++) {
        const PtPoint ground =
            pt_world_get_position(document->world, pt_crowd_member(document->crowd, i)->start);
        const PtPoint lifted =
            pt_poses_lift(document->world, camera, pt_camera_to_view(camera, ground));
        const PtPoint at = {lifted.x * painter->unit, lifted.y * painter->unit};
        if (!pt_painter_may_show(painter, at, at, size))
            continue;
        cairo_save(painter->cr);
        cairo_translate(painter->cr, at.x, at.y);
        cairo_scale(painter->cr, size, size);
        pt_figure_agent(painter->cr, pt_member_get_colour(document->crowd, i), PT_MOOD_CONTENT);
        cairo_restore(painter->cr);
    }
}

/* From rim to rim, so that the maps keep their colours. */
static void draw_route(const PtPainter *painter, const GArray *route)
{
    const double radius = get_radius(painter);
    for (guint i = 0; i < route->len; i++) {
        const PtPoint at = pt_painter_locate(painter, pt_places_get(route, i));
        const PtPoint before = pt_painter_locate(painter, pt_places_get(route, i > 0 ? i - 1 : 0));
        const double share = radius / MAX(pt_point_distance(at, before), 2 * radius);
        const PtPoint from = pt_point_mix(before, at, share);
        const PtPoint to = pt_point_mix(at, before, share);
        cairo_move_to(painter->cr, from.x, from.y);
        cairo_line_to(painter->cr, to.x, to.y);
        cairo_new_sub_path(painter->cr);
        cairo_arc(painter->cr, at.x, at.y, radius, 0, 2 * G_PI);
    }
    cairo_set_line_width(painter->cr, 3.5 * painter->unit);
    pt_set_source(painter->cr, CHOKE_COLOUR, 1);
    cairo_stroke(painter->cr);
}

/* A map with errors has a ring too, for those who cannot tell the colours apart. */
static void draw_states(const PtPainter *painter, const PtDiagnosis *diagnosis)
{
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    cairo_new_path(painter->cr);
    if (diagnosis->route)
        draw_route(painter, diagnosis->route);
    for (PtPlace place = 0; place < pt_world_count_places(diagnosis->document->world); place++) {
        const PtPoint at = pt_painter_locate(painter, place);
        cairo_new_sub_path(painter->cr);
        if (diagnosis->states[place] == PT_MAP_FAILS)
            cairo_arc(painter->cr, at.x, at.y, get_radius(painter), 0, 2 * G_PI);
    }
    cairo_set_line_width(painter->cr, 2 * painter->unit);
    pt_set_source(painter->cr, painter->palette->alarm, 1);
    cairo_stroke(painter->cr);
}

void pt_draw_findings(const PtPainter *painter)
{
    if (painter->frame->diagnosis->states) {
        draw_states(painter, painter->frame->diagnosis);
        return;
    }
    const GPtrArray *findings = painter->frame->diagnosis->findings;
    cairo_new_path(painter->cr);
    draw_agents(painter);
    cairo_surface_flush(cairo_get_target(painter->cr));
    for (guint i = findings->len; i-- > 0;) {
        const PtFinding *finding = g_ptr_array_index(findings, i);
        /* A side view has roofs and the like, whose rings would hide the rest. */
        if (finding->rule == PT_RULE_SEALED_REGION && finding->severity == PT_SEVERITY_INFO &&
            findings->len > 1)
            continue;
        /* A platformer's nodes are too small to show a tint. */
        if (!is_area(finding->rule) || finding->subjects ||
            pt_world_has(painter->frame->document->world, PT_WORLD_BAKED))
            draw_rings(painter, finding);
        draw_fix(painter, &finding->fix);
    }
}
