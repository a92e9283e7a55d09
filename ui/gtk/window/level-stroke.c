#include "ui/gtk/window/level-stroke.h"

#include "core/base/words.h"
#include "ui/gtk/window/level-shape.h"
#include "ui/gtk/window/markers.h"
#include "ui/gtk/window/workspace-level.h"

/* In pixels. */
#define EDGE_REACH 6
#define NODE_REACH 9
#define DRAG_SLOP 3

static const PtLevel *get_level(PtWorkspace *workspace)
{
    return pt_world_as_level(pt_workspace_get_document(workspace)->world);
}

static double get_zoom(PtWorkspace *workspace)
{
    return pt_workspace_get_view(workspace)->camera.zoom;
}

static gboolean is_within(PtRect area, PtPoint point, double reach)
{
    return point.x >= area.x - reach && point.x <= area.x + area.width + reach &&
           point.y >= area.y - reach && point.y <= area.y + area.height + reach;
}

/* The smallest of those at the point, so that none is hidden for good; or -1. */
static int find_platform(PtWorkspace *workspace, PtPoint point)
{
    const PtDesign *design = pt_workspace_get_design(workspace);
    int best = -1;
    double least = INFINITY;
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        if (is_within(area, point, 2 / get_zoom(workspace)) && area.width * area.height <= least) {
            best = (int)i;
            least = area.width * area.height;
        }
    }
    return best;
}

static gboolean is_on_body(PtWorkspace *workspace, PtPoint feet, PtPoint point)
{
    const PtPhysique *body = &get_level(workspace)->design->body;
    return is_within((PtRect){feet.x - body->width / 2, feet.y, body->width, body->height}, point,
                     2 / get_zoom(workspace));
}

static int find_enemy(PtWorkspace *workspace, PtPoint point)
{
    const PtLevelView view = pt_workspace_look_at_level(workspace);
    for (int i = view.chase && !view.draft ? (int)pt_chase_count_enemies(view.chase) : 0;
         i-- > 0;) {
        if (is_on_body(workspace, pt_chase_get_hunter(view.chase, view.frame, i)->position, point))
            return i;
    }
    return -1;
}

/* In a chase, the player stands for the start. */
static int find_marker(PtWorkspace *workspace, PtPoint point)
{
    const PtDocument *shown = pt_workspace_get_shown(workspace);
    const PtLevelView view = pt_workspace_look_at_level(workspace);
    const PtCamera *camera = &pt_workspace_get_view(workspace)->camera;
    if (view.chase &&
        is_on_body(workspace, pt_chase_look(view.chase, view.frame)->player.position, point))
        return PT_MARKER_START;
    if (find_enemy(workspace, point) >= 0)
        return PT_MARKER_NONE;
    for (int marker = PT_MARKER_START; marker < (int)shown->goals->len; marker++) {
        const PtPlace place = pt_marker_get_place(shown, marker);
        if (place == PT_NO_PLACE)
            continue;
        const PtBadge badge = pt_scene_get_badge(camera, shown->world, place, marker >= 0);
        if (pt_point_distance(badge.centre, pt_camera_to_view(camera, pt_flip(point))) <=
            badge.radius + 1)
            return marker;
    }
    return PT_MARKER_NONE;
}

PtPlace pt_level_pick_node(PtWorkspace *workspace, PtPoint point, gboolean anywhere)
{
    const PtLookup lookup = pt_level_look_up(get_level(workspace), pt_flip(point));
    return anywhere || lookup.distance * get_zoom(workspace) <= NODE_REACH ? lookup.node
                                                                           : PT_NO_PLACE;
}

/* Inside a thin platform, only its outermost part counts as an edge. */
static int find_side(double at, double low, double size, double reach)
{
    const double inward = MIN(reach, size / 5);
    return at < low + inward ? -1 : at > low + size - inward;
}

static gboolean feel_edges(PtLevelStroke *stroke)
{
    const PtDesign *design = pt_workspace_get_design(stroke->workspace);
    const guint selected = pt_workspace_get_view(stroke->workspace)->level.selected;
    const double reach = EDGE_REACH / get_zoom(stroke->workspace);
    if (selected == 0 || selected > design->platforms->len)
        return FALSE;
    const PtRect area = pt_design_platform(design, selected - 1)->area;
    stroke->side_x = find_side(stroke->anchor.x, area.x, area.width, reach);
    stroke->side_y = find_side(stroke->anchor.y, area.y, area.height, reach);
    stroke->index = (int)selected - 1;
    return is_within(area, stroke->anchor, reach) && (stroke->side_x != 0 || stroke->side_y != 0);
}

PtLevelStroke pt_level_feel(PtWorkspace *workspace, PtPoint point)
{
    const PtTool tool = pt_workspace_get_tools(workspace)->tool;
    PtLevelStroke stroke = {workspace, .anchor = pt_flip(point)};
    if (tool == PT_TOOL_REACH || tool == PT_TOOL_ERASE) {
        stroke.hold = tool == PT_TOOL_REACH ? PT_HOLDS_QUESTION : PT_HOLDS_NOTHING;
    } else if ((stroke.index = find_marker(workspace, stroke.anchor)) != PT_MARKER_NONE) {
        stroke.hold = PT_HOLDS_MARKER;
    } else if ((stroke.index = find_enemy(workspace, stroke.anchor)) >= 0 ||
               tool == PT_TOOL_CHASER || tool == PT_TOOL_PATROL) {
        stroke.hold = PT_HOLDS_ENEMY;
    } else if (tool != PT_TOOL_SELECT) {
        stroke.hold = pt_tool_places_agents(tool) ? PT_HOLDS_NOTHING : PT_HOLDS_NEW_PLATFORM;
        stroke.index = (int)pt_workspace_get_design(workspace)->platforms->len;
    } else if (feel_edges(&stroke)) {
        stroke.hold = PT_HOLDS_EDGES;
    } else if ((stroke.index = find_platform(workspace, stroke.anchor)) >= 0) {
        stroke.hold = PT_HOLDS_PLATFORM;
    }
    return stroke;
}

const char *pt_level_stroke_get_cursor(const PtLevelStroke *stroke)
{
    if (stroke->hold == PT_HOLDS_EDGES)
        return stroke->side_x == 0                ? "ns-resize"
               : stroke->side_y == 0              ? "ew-resize"
               : stroke->side_x == stroke->side_y ? "nesw-resize"
                                                  : "nwse-resize";
    return stroke->hold == PT_HOLDS_PLATFORM ? "move"
           : stroke->hold == PT_HOLDS_MARKER ||
                   (stroke->hold == PT_HOLDS_ENEMY && stroke->index >= 0)
               ? "grab"
           : pt_workspace_get_tools(stroke->workspace)->tool == PT_TOOL_SELECT ? "default"
                                                                               : "crosshair";
}

/* A copy of the design in which the enemies that stand in have become its own. */
static PtDesign *copy_with_enemies(PtWorkspace *workspace)
{
    PtDesign *design = pt_design_copy(pt_workspace_get_design(workspace));
    const PtChase *chase = pt_workspace_get_view(workspace)->level.chase;
    for (guint i = 0,
               count = chase && design->enemies->len == 0 ? pt_chase_count_enemies(chase) : 0;
         i < count; i++) {
        const PtHunter *hunter = pt_chase_get_hunter(chase, 0, i);
        const PtEnemy enemy = {hunter->position, NULL, hunter->hunt == PT_HUNT_PATROLS};
        g_array_append_val(design->enemies, enemy);
    }
    return design;
}

static void put_enemy(PtLevelStroke *stroke, PtPoint point)
{
    PtWorkspace *workspace = stroke->workspace;
    g_autoptr(PtDesign) design = copy_with_enemies(workspace);
    const PtPlace place = pt_level_look_up(get_level(workspace), point).node;
    if (place == PT_NO_PLACE)
        return;
    if (stroke->index < 0 && design->enemies->len == PT_MAX_ENEMIES) {
        pt_workspace_end_stroke(workspace);
        g_autofree char *notice =
            g_strdup_printf(_("A level can have at most %d enemies"), PT_MAX_ENEMIES);
        pt_workspace_tell(workspace, NULL, notice);
        return;
    }
    if (stroke->index < 0) {
        const PtEnemy enemy = {.patrols =
                                   pt_workspace_get_tools(workspace)->tool == PT_TOOL_PATROL};
        stroke->index = (int)design->enemies->len;
        g_array_append_val(design->enemies, enemy);
    }
    pt_design_enemy(design, stroke->index)->position = pt_level_locate(get_level(workspace), place);
    pt_workspace_redesign(workspace, design);
}

static void ask(PtWorkspace *workspace, guint end, PtPoint point)
{
    PtLevelView *view = &pt_workspace_get_view(workspace)->level;
    const PtPlace place = pt_level_look_up(get_level(workspace), point).node;
    if (place == PT_NO_PLACE)
        return;
    view->asked[end] = pt_level_locate(get_level(workspace), place);
    view->n_asked = end + 1;
    pt_workspace_changed(workspace, PT_CHANGED_LAYOUT);
}

PtLevelStroke pt_level_stroke_begin(PtWorkspace *workspace, PtPoint point)
{
    PtLevelStroke stroke = pt_level_feel(workspace, point);
    if (stroke.hold == PT_HOLDS_NOTHING) {
        pt_workspace_select_platform(workspace, 0);
        return stroke;
    }
    pt_workspace_begin_stroke(workspace);
    if (stroke.hold == PT_HOLDS_PLATFORM || stroke.hold == PT_HOLDS_EDGES) {
        stroke.area = pt_design_platform(pt_workspace_get_design(workspace), stroke.index)->area;
        stroke.riders = pt_design_find_riders(pt_workspace_get_design(workspace), stroke.index);
    } else if (stroke.hold == PT_HOLDS_QUESTION) {
        ask(workspace, pt_workspace_get_view(workspace)->level.n_asked == 1, stroke.anchor);
    } else if (stroke.hold == PT_HOLDS_ENEMY && stroke.index < 0) {
        put_enemy(&stroke, stroke.anchor);
    }
    return stroke;
}

static void shape_platform(const PtLevelStroke *stroke, PtPoint point, gboolean freely)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_workspace_get_design(stroke->workspace));
    if (stroke->hold == PT_HOLDS_NEW_PLATFORM) {
        g_array_set_size(design->platforms, stroke->index);
        if (!pt_design_add_platform(design, pt_level_shape_new(stroke, point, freely), NULL))
            return;
    } else {
        const PtRect area = stroke->hold == PT_HOLDS_EDGES
                                ? pt_level_shape_resized(stroke, point, freely)
                                : pt_level_shape_moved(stroke, point, freely);
        pt_design_move_platform(design, stroke->index, area, stroke->riders);
    }
    pt_workspace_redesign(stroke->workspace, design);
    pt_workspace_select_platform(stroke->workspace, stroke->index + 1);
}

void pt_level_stroke_move(PtLevelStroke *stroke, PtPoint point, gboolean freely)
{
    PtWorkspace *workspace = stroke->workspace;
    point = pt_flip(point);
    stroke->dragged |= pt_point_distance(point, stroke->anchor) * get_zoom(workspace) >= DRAG_SLOP;
    if (!pt_workspace_is_in_stroke(workspace) || !stroke->dragged)
        return;
    if (stroke->hold == PT_HOLDS_MARKER)
        pt_workspace_extend_stroke(
            workspace, pt_marker_move(pt_workspace_get_document(workspace), stroke->index,
                                      pt_level_look_up(get_level(workspace), point).node));
    else if (stroke->hold == PT_HOLDS_ENEMY)
        put_enemy(stroke, point);
    else if (stroke->hold == PT_HOLDS_QUESTION)
        ask(workspace, 1, point);
    else
        shape_platform(stroke, point, freely || !pt_workspace_get_tools(workspace)->snap);
}

void pt_level_stroke_end(PtLevelStroke *stroke)
{
    PtWorkspace *workspace = stroke->workspace;
    const gboolean clicked = pt_workspace_is_in_stroke(workspace) && !stroke->dragged;
    if (clicked && stroke->hold == PT_HOLDS_NEW_PLATFORM) {
        const PtTool tool = pt_workspace_get_tools(workspace)->tool;
        const double grain = pt_design_get_grain(pt_workspace_get_design(workspace));
        const double rise = tool == PT_TOOL_RUNGS ? 8 : tool == PT_TOOL_SLOPE ? 4 : -2;
        shape_platform(stroke,
                       (PtPoint){stroke->anchor.x + 8 * grain, stroke->anchor.y + rise * grain},
                       FALSE);
    } else if (clicked && stroke->hold == PT_HOLDS_PLATFORM) {
        pt_workspace_select_platform(workspace, stroke->index + 1);
    }
    pt_workspace_end_stroke(workspace);
}

void pt_level_erase_at(PtWorkspace *workspace, PtPoint point)
{
    const int enemy = find_enemy(workspace, pt_flip(point));
    if (enemy < 0) {
        pt_workspace_get_view(workspace)->level.selected =
            find_platform(workspace, pt_flip(point)) + 1;
        pt_level_remove_selected(workspace);
        return;
    }
    g_autoptr(PtDesign) design = copy_with_enemies(workspace);
    g_array_remove_index(design->enemies, enemy);
    pt_workspace_redesign(workspace, design);
    if (design->enemies->len == 0)
        pt_workspace_tell(workspace, NULL, _("With no enemies, two stand in"));
}

void pt_level_clear(PtWorkspace *workspace)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_workspace_get_design(workspace));
    g_array_set_size(design->platforms, 0);
    g_array_set_size(design->enemies, 0);
    pt_design_add_platform(
        design, (PtPlatform){{0, 0, design->width, 2 * pt_design_get_grain(design)}}, NULL);
    pt_workspace_select_platform(workspace, 0);
    pt_workspace_redesign(workspace, design);
}

void pt_level_use_tool(PtWorkspace *workspace)
{
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtView *view = pt_workspace_get_view(workspace);
    if (pt_workspace_get_tools(workspace)->tool != PT_TOOL_REACH) {
        PtLevelStroke stroke = pt_level_stroke_begin(workspace, view->camera.centre);
        pt_level_stroke_end(&stroke);
    } else if (document->start != PT_NO_PLACE && document->goals->len > 0) {
        ask(workspace, 0, pt_level_locate(get_level(workspace), document->start));
        ask(workspace, 1,
            pt_level_locate(get_level(workspace), g_array_index(document->goals, PtPlace, 0)));
    }
}

void pt_level_select_next(PtWorkspace *workspace, int direction)
{
    const guint choices = pt_workspace_get_design(workspace)->platforms->len + 1;
    pt_workspace_select_platform(
        workspace,
        (pt_workspace_get_view(workspace)->level.selected + choices + direction) % choices);
}

void pt_level_nudge(PtWorkspace *workspace, PtCell step)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_workspace_get_design(workspace));
    const guint selected = pt_workspace_get_view(workspace)->level.selected;
    if (selected == 0 || selected > design->platforms->len)
        return;
    const PtRect extent = get_level(workspace)->extent;
    PtRect area = pt_design_platform(design, selected - 1)->area;
    area.x = pt_tidy(CLAMP(area.x + step.x * pt_design_get_grain(design), extent.x,
                           extent.x + extent.width - area.width));
    area.y = pt_tidy(CLAMP(area.y - step.y * pt_design_get_grain(design), extent.y,
                           extent.y + extent.height - area.height));
    pt_design_move_platform(design, selected - 1, area,
                            pt_design_find_riders(design, selected - 1));
    pt_workspace_redesign(workspace, design);
}

void pt_level_remove_selected(PtWorkspace *workspace)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_workspace_get_design(workspace));
    PtLevelView *view = &pt_workspace_get_view(workspace)->level;
    if (view->selected > 0 && view->selected <= design->platforms->len)
        g_array_remove_index(design->platforms, view->selected - 1);
    view->selected = 0;
    pt_workspace_redesign(workspace, design);
    pt_workspace_changed(workspace, PT_CHANGED_LAYOUT);
}
