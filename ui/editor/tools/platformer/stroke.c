#include "core/doc/platformer/platformer-edit.h"
#include "core/world/platformer/side-view.h"
#include "ui/editor/editor-private.h"

/* In pixels. */
#define EDGE_REACH 6
#define NODE_REACH 9
#define DRAG_SLOP 3

static const PtPlatformer *get_level(PtEditor *editor)
{
    return pt_world_as_platformer(editor->document->world);
}

static double get_zoom(PtEditor *editor)
{
    return editor->display.camera.zoom;
}

static gboolean is_within(PtRect area, PtPoint point, double reach)
{
    return point.x >= area.x - reach && point.x <= area.x + area.width + reach &&
           point.y >= area.y - reach && point.y <= area.y + area.height + reach;
}

/* The smallest of those at the point, so that none is hidden for good; or -1. */
static int find_platform(PtEditor *editor, PtPoint point)
{
    const PtDesign *design = pt_editor_get_design(editor);
    int best = -1;
    double least = INFINITY;
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        if (is_within(area, point, 2 / get_zoom(editor)) && area.width * area.height <= least) {
            best = (int)i;
            least = area.width * area.height;
        }
    }
    return best;
}

static gboolean is_on_body(PtEditor *editor, PtPoint feet, PtPoint point)
{
    const PtPhysique *body = &get_level(editor)->design->body;
    return is_within((PtRect){feet.x - body->width / 2, feet.y, body->width, body->height}, point,
                     2 / get_zoom(editor));
}

static int find_enemy(PtEditor *editor, PtPoint point)
{
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    for (int i = view.chase && !view.draft ? (int)pt_chase_count_enemies(view.chase) : 0;
         i-- > 0;) {
        if (is_on_body(editor, pt_chase_get_hunter(view.chase, view.frame, i)->position, point))
            return i;
    }
    return -1;
}

/* In a chase, the player stands for the start. */
static int find_own_marker(PtEditor *editor, PtPoint point)
{
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    if (view.chase &&
        is_on_body(editor, pt_chase_look(view.chase, view.frame)->player.position, point))
        return PT_MARKER_START;
    return find_enemy(editor, point) >= 0 ? PT_MARKER_NONE
                                          : pt_editor_find_badge(editor, pt_flip(point));
}

static PtPlace pick(PtEditor *editor, PtPoint point, gboolean anywhere)
{
    const PtLookup lookup = pt_platformer_look_up(get_level(editor), pt_flip(point));
    return anywhere || lookup.distance * get_zoom(editor) <= NODE_REACH ? lookup.node : PT_NO_PLACE;
}

/* Inside a thin platform, only its outermost part counts as an edge. */
static int find_side(double at, double low, double size, double reach)
{
    const double inward = MIN(reach, size / 5);
    return at < low + inward ? -1 : at > low + size - inward;
}

static gboolean feel_edges(PtPlatformerStroke *stroke)
{
    const PtPlatform *platform = pt_editor_get_platform(stroke->editor);
    const double reach = EDGE_REACH / get_zoom(stroke->editor);
    if (!platform)
        return FALSE;
    const PtRect area = platform->area;
    stroke->side_x = find_side(stroke->anchor.x, area.x, area.width, reach);
    stroke->side_y = find_side(stroke->anchor.y, area.y, area.height, reach);
    stroke->index = (int)stroke->editor->display.platformer.selected - 1;
    return is_within(area, stroke->anchor, reach) && (stroke->side_x != 0 || stroke->side_y != 0);
}

/* What a press at a point of the world would take hold of. */
static PtPlatformerStroke hit_test(PtEditor *editor, PtPoint point)
{
    const PtTool tool = editor->tools.tool;
    PtPlatformerStroke stroke = {editor, .anchor = pt_flip(point)};
    if (tool == PT_TOOL_REACH || tool == PT_TOOL_ERASE) {
        stroke.hold = tool == PT_TOOL_REACH ? PT_HOLDS_QUESTION : PT_HOLDS_NOTHING;
    } else if ((stroke.index = find_own_marker(editor, stroke.anchor)) != PT_MARKER_NONE) {
        stroke.hold = PT_HOLDS_MARKER;
    } else if ((stroke.index = find_enemy(editor, stroke.anchor)) >= 0 || tool == PT_TOOL_CHASER ||
               tool == PT_TOOL_PATROL) {
        stroke.hold = PT_HOLDS_ENEMY;
    } else if (tool != PT_TOOL_SELECT) {
        stroke.hold =
            pt_tool_has(tool, PT_TOOL_PLACES_AGENTS) ? PT_HOLDS_NOTHING : PT_HOLDS_NEW_PLATFORM;
        stroke.index = (int)pt_editor_get_design(editor)->platforms->len;
    } else if (feel_edges(&stroke)) {
        stroke.hold = PT_HOLDS_EDGES;
    } else if ((stroke.index = find_platform(editor, stroke.anchor)) >= 0) {
        stroke.hold = PT_HOLDS_PLATFORM;
    }
    return stroke;
}

static int find_marker(PtEditor *editor, PtPoint point)
{
    const PtPlatformerStroke hit = hit_test(editor, point);
    return hit.hold == PT_HOLDS_MARKER ? hit.index : PT_MARKER_NONE;
}

static const char *get_pointer_shape(PtEditor *editor, gconstpointer memory, PtPoint point)
{
    const PtPlatformerStroke stroke =
        memory ? *(const PtPlatformerStroke *)memory : hit_test(editor, point);
    if (stroke.hold == PT_HOLDS_EDGES && (stroke.side_x == 0 || stroke.side_y == 0))
        return stroke.side_x == 0 ? "ns-resize" : "ew-resize";
    if (stroke.hold == PT_HOLDS_EDGES)
        return stroke.side_x == stroke.side_y ? "nesw-resize" : "nwse-resize";
    if (stroke.hold == PT_HOLDS_PLATFORM)
        return "move";
    if (stroke.hold == PT_HOLDS_MARKER || (stroke.hold == PT_HOLDS_ENEMY && stroke.index >= 0))
        return "grab";
    return editor->tools.tool == PT_TOOL_SELECT ? "default" : "crosshair";
}

/* A copy of the design in which the enemies that stand in have become its own. */
static PtDesign *copy_with_enemies(PtEditor *editor)
{
    PtDesign *design = pt_design_copy(pt_editor_get_design(editor));
    const PtChase *chase = editor->evaluation->chase;
    for (guint i = 0,
               count = chase && design->enemies->len == 0 ? pt_chase_count_enemies(chase) : 0;
         i < count; i++) {
        const PtHunter *hunter = pt_chase_get_hunter(chase, 0, i);
        const PtEnemy enemy = {hunter->position, NULL, hunter->hunt == PT_HUNT_PATROLS};
        g_array_append_val(design->enemies, enemy);
    }
    return design;
}

static void put_enemy(PtPlatformerStroke *stroke, PtPoint point)
{
    PtEditor *editor = stroke->editor;
    g_autoptr(PtDesign) design = copy_with_enemies(editor);
    const PtPlace place = pt_platformer_look_up(get_level(editor), point).node;
    if (place == PT_NO_PLACE)
        return;
    if (stroke->index < 0 && design->enemies->len == PT_MAX_ENEMIES) {
        pt_editor_end_stroke(editor);
        pt_editor_toast(editor, _("A level can have at most %d enemies"), PT_MAX_ENEMIES);
        return;
    }
    if (stroke->index < 0) {
        const PtEnemy enemy = {.patrols = editor->tools.tool == PT_TOOL_PATROL};
        stroke->index = (int)design->enemies->len;
        g_array_append_val(design->enemies, enemy);
    }
    pt_design_enemy(design, stroke->index)->position =
        pt_platformer_locate(get_level(editor), place);
    pt_editor_redesign(editor, design);
}

static void ask(PtEditor *editor, guint end, PtPoint point)
{
    PtPlatformerView *view = &editor->display.platformer;
    const PtPlace place = pt_platformer_look_up(get_level(editor), point).node;
    if (place == PT_NO_PLACE)
        return;
    view->asked[end] = pt_platformer_locate(get_level(editor), place);
    view->n_asked = end + 1;
    pt_editor_notify(editor, PT_CHANGED_LAYOUT);
}

static void erase_at(PtEditor *editor, PtPoint point)
{
    const int enemy = find_enemy(editor, point);
    if (enemy < 0) {
        editor->display.platformer.selected = find_platform(editor, point) + 1;
        pt_editor_remove_platform(editor);
        pt_editor_notify(editor, PT_CHANGED_LAYOUT);
        return;
    }
    g_autoptr(PtDesign) design = copy_with_enemies(editor);
    g_array_remove_index(design->enemies, enemy);
    pt_editor_redesign(editor, design);
    if (design->enemies->len == 0)
        pt_editor_toast(editor, _("With no enemies, two stand in"));
}

static PtGesture begin(PtEditor *editor, gpointer memory, const PtPress *press)
{
    if (press->erases || editor->tools.tool == PT_TOOL_ERASE) {
        erase_at(editor, pt_flip(press->point));
        return PT_GESTURE_NONE;
    }
    PtPlatformerStroke *stroke = memory;
    *stroke = hit_test(editor, press->point);
    if (stroke->hold == PT_HOLDS_NOTHING) {
        pt_editor_select_platform(editor, 0);
        return PT_GESTURE_PAN;
    }
    pt_editor_begin_stroke(editor);
    if (stroke->hold == PT_HOLDS_PLATFORM || stroke->hold == PT_HOLDS_EDGES) {
        stroke->area = pt_design_platform(pt_editor_get_design(editor), stroke->index)->area;
        stroke->riders = pt_design_find_riders(pt_editor_get_design(editor), stroke->index);
    } else if (stroke->hold == PT_HOLDS_QUESTION) {
        ask(editor, editor->display.platformer.n_asked == 1, stroke->anchor);
    } else if (stroke->hold == PT_HOLDS_ENEMY && stroke->index < 0) {
        put_enemy(stroke, stroke->anchor);
    }
    return PT_GESTURE_STROKE;
}

static void shape_platform(const PtPlatformerStroke *stroke, PtPoint point, gboolean freely)
{
    g_autoptr(PtDesign) design = pt_design_copy(pt_editor_get_design(stroke->editor));
    if (stroke->hold == PT_HOLDS_NEW_PLATFORM) {
        g_array_set_size(design->platforms, stroke->index);
        if (!pt_design_add_platform(design, pt_platformer_shape_new(stroke, point, freely), NULL))
            return;
    } else {
        const PtRect area = stroke->hold == PT_HOLDS_EDGES
                                ? pt_platformer_shape_resized(stroke, point, freely)
                                : pt_platformer_shape_moved(stroke, point, freely);
        pt_design_move_platform(design, stroke->index, area, stroke->riders);
    }
    pt_editor_redesign(stroke->editor, design);
    pt_editor_select_platform(stroke->editor, stroke->index + 1);
}

static void move(gpointer memory, PtPoint point, gboolean freely)
{
    PtPlatformerStroke *stroke = memory;
    PtEditor *editor = stroke->editor;
    point = pt_flip(point);
    stroke->dragged |= pt_point_distance(point, stroke->anchor) * get_zoom(editor) >= DRAG_SLOP;
    if (!stroke->dragged)
        return;
    if (stroke->hold == PT_HOLDS_MARKER)
        pt_editor_extend_stroke(
            editor, pt_marker_move(editor->document, stroke->index,
                                   pt_platformer_look_up(get_level(editor), point).node));
    else if (stroke->hold == PT_HOLDS_ENEMY)
        put_enemy(stroke, point);
    else if (stroke->hold == PT_HOLDS_QUESTION)
        ask(editor, 1, point);
    else
        shape_platform(stroke, point, freely || !editor->tools.snap);
}

static gboolean end(gpointer memory)
{
    const PtPlatformerStroke *stroke = memory;
    PtEditor *editor = stroke->editor;
    if (!stroke->dragged && stroke->hold == PT_HOLDS_NEW_PLATFORM) {
        /* A click makes a platform of a handy size. These are in steps of snapping. */
        static const double rises[PT_N_TOOLS] = {[PT_TOOL_SOLID] = -2,
                                                 [PT_TOOL_LEDGE] = -2,
                                                 [PT_TOOL_SLOPE] = 4,
                                                 [PT_TOOL_RUNGS] = 8,
                                                 [PT_TOOL_HAZARD] = 1};
        const double grain = pt_design_get_grain(pt_editor_get_design(editor));
        shape_platform(stroke,
                       (PtPoint){stroke->anchor.x + 8 * grain,
                                 stroke->anchor.y + rises[editor->tools.tool] * grain},
                       FALSE);
    } else if (!stroke->dragged && stroke->hold == PT_HOLDS_PLATFORM) {
        pt_editor_select_platform(editor, stroke->index + 1);
    }
    pt_editor_end_stroke(editor);
    return TRUE;
}

/* Like a click in the middle of the view or, for Why Not, on the start and the goal. */
static void use_tool(PtEditor *editor, gboolean holds, gboolean erases)
{
    const PtDocument *document = editor->document;
    PtPlatformerStroke stroke;
    if (erases) {
        pt_editor_remove_platform(editor);
    } else if (editor->tools.tool == PT_TOOL_REACH) {
        if (document->start == PT_NO_PLACE || document->goals->len == 0)
            return;
        ask(editor, 0, pt_platformer_locate(get_level(editor), document->start));
        ask(editor, 1, pt_platformer_locate(get_level(editor), pt_places_get(document->goals, 0)));
    } else if (editor->tools.tool != PT_TOOL_ERASE &&
               begin(editor, &stroke, &(PtPress){editor->display.camera.centre}) ==
                   PT_GESTURE_STROKE) {
        end(&stroke);
    }
}

/* A platformer counts upward from its floor, unlike the level editor that it came from. */
static char *describe_place(const PtDocument *document, PtPlace place)
{
    if (!document->source)
        return NULL;
    const PtGrid *base = pt_source_get_grid(document->source);
    const PtCell cell = pt_side_view_find_cell(
        base, pt_platformer_locate(pt_world_as_platformer(document->world), place));
    return g_strdup_printf(_("  Cell (%d, %d) in the source"), cell.x + base->origin.x,
                           cell.y + base->origin.y);
}

static char *name_erasing(PtEditor *editor, PtPoint point)
{
    if (find_enemy(editor, pt_flip(point)) >= 0)
        return g_strdup(_("Remove This Enemy"));
    return find_platform(editor, pt_flip(point)) >= 0 ? g_strdup(_("Delete This Platform")) : NULL;
}

static const char *get_hint(const PtDocument *document, gboolean is_new)
{
    return is_new ? _("Drag to draw a platform, and see where the character can jump") : NULL;
}

const PtWorldTools pt_platformer_tools = {
    .kind = &pt_platformer_class,
    .hints =
        {
            [PT_TOOL_SELECT] =
                N_("Drag a platform, its edges once it is selected, the start or the goal"),
            [PT_TOOL_SOLID] = N_("Drag out a solid platform or a wall"),
            [PT_TOOL_LEDGE] = N_("Drag out a platform that can be jumped and dropped through"),
            [PT_TOOL_SLOPE] = N_("Drag from one end of a slope to the other"),
            [PT_TOOL_RUNGS] = N_("Drag from the foot of a ladder to its top"),
            [PT_TOOL_HAZARD] = N_("Drag out spikes or lava, which every route avoids"),
            [PT_TOOL_ERASE] = N_("Click a platform or an enemy to delete it"),
            [PT_TOOL_REACH] = N_("Click two nodes, or drag between them, for their link or the "
                                 "reason that there is none"),
            [PT_TOOL_CHASER] = N_("Click for an enemy that chases the player"),
            [PT_TOOL_PATROL] = N_("Click for an enemy that only paces its ledge"),
        },
    .usual_tool = PT_TOOL_SELECT,
    .first_tool = PT_TOOL_SOLID,
    .name_erasing = name_erasing,
    .get_hint = get_hint,
    .actions = pt_platformer_actions,
    .pick = pick,
    .find_marker = find_marker,
    .stroke_size = sizeof(PtPlatformerStroke),
    .begin = begin,
    .move = move,
    .end = end,
    .move_cursor = pt_editor_nudge_platform,
    .use_tool = use_tool,
    .get_pointer_shape = get_pointer_shape,
    .describe_place = describe_place,
    .audit_hint = N_("Point at a node for h and its true cost."),
    .name = "platformer",
    .title = N_("Platformer"),
    .summary = N_("Build ledges, and see where a character can jump"),
    .example = "rooftops",
    .empty_title = N_("Empty platformer"),
    .has_size = TRUE,
    .new_empty = pt_document_new_platformer,
};
