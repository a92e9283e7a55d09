/* The search tree, under the map. It follows the node that was taken last, and can be dragged. */

#include "app/web/web.h"
#include "core/explain/search-tree.h"
#include "ui/editor/teaching.h"
#include "ui/scene/charts.h"

#define HEIGHT 140
#define LEAST_LEGIBLE_SCALE 0.7
#define CLICK_SLOP 4

typedef struct {
    PtTreeDiagram *diagram; /* or NULL */
    PtMoment moment;        /* as last shown; the diagram holds its run */
    gboolean is_whole;
    PtPoint shift;  /* by which it has been dragged since this step */
    PtPoint held;   /* where the pointer last was */
    double dragged; /* how far, since the press; 0 between drags */
} State;

static void clear(gpointer state)
{
    g_clear_pointer(&((State *)state)->diagram, pt_tree_diagram_free);
}

static gboolean is_shown(const PtEditor *editor)
{
    const PtDisplay *display = pt_editor_get_display(editor);
    return display->with_tree && display->view == PT_VIEW_SEARCH && !display->on_story &&
           !pt_editor_hides_values(editor);
}

static double place(double room, double length, double current, double shift)
{
    return length <= room
               ? (room - length) / 2
               : CLAMP(CLAMP(room / 2 - current, room - length, 0) + shift, room - length, 0);
}

/* From the tree's own pixels to the drawing's. A tree that nearly fits is shrunk unasked. */
static cairo_matrix_t fit(const State *state, PtPoint room)
{
    const PtPoint size = pt_tree_diagram_get_size(state->diagram);
    const PtPoint current = pt_tree_diagram_find_current(state->diagram, &state->moment);
    const double fitting = MIN(room.x / size.x, room.y / size.y);
    const double scale =
        state->is_whole || fitting >= LEAST_LEGIBLE_SCALE ? CLAMP(fitting, 0.005, 1) : 1;
    return (cairo_matrix_t){
        scale,
        0,
        0,
        scale,
        round(place(room.x, size.x * scale, current.x * scale, state->shift.x)),
        round(place(room.y, size.y * scale, current.y * scale, state->shift.y))};
}

static void draw(PtForm *form, guint index, cairo_t *cr, PtPoint size, double pixel_scale)
{
    const State *state = form->state;
    const PtDisplay *display = pt_editor_get_display(form->editor);
    if (!state->diagram)
        return;
    const cairo_matrix_t matrix = fit(state, size);
    cairo_transform(cr, &matrix);
    pt_tree_diagram_draw(state->diagram, cr, &state->moment, display->style.palette,
                         display->marked != PT_NO_PLACE ? display->marked : display->pointed);
}

static PtPlace pick(const PtForm *form, const PtResponse *response)
{
    const State *state = form->state;
    if (!state->diagram || isnan(response->at.x) ||
        state->moment.run != pt_editor_look(form->editor).run)
        return PT_NO_PLACE;
    const cairo_matrix_t matrix = fit(state, response->size);
    return pt_tree_diagram_pick(state->diagram, &state->moment,
                                (PtPoint){(response->at.x - matrix.x0) / matrix.xx,
                                          (response->at.y - matrix.y0) / matrix.yy});
}

static void drag(State *state, PtPoint to)
{
    if (state->dragged > 0)
        state->shift =
            (PtPoint){state->shift.x + to.x - state->held.x, state->shift.y + to.y - state->held.y};
    state->dragged += state->dragged > 0 ? pt_point_distance(state->held, to) : 1;
    state->held = to;
}

static void use_tree(PtForm *form, const PtResponse *response)
{
    State *state = form->state;
    if (response->kind == PT_RESPONSE_PASSING) {
        drag(state, response->at);
        return;
    }
    if (response->kind == PT_RESPONSE_POINTED)
        pt_editor_mark(form->editor, pick(form, response));
    else if (state->dragged <= CLICK_SLOP)
        pt_editor_choose(form->editor, pick(form, response));
    state->dragged = 0;
}

static void toggle_whole(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->is_whole ^= TRUE;
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtMoment moment = pt_editor_look(editor);
    if (moment.run != state->moment.run || moment.cursor.step != state->moment.cursor.step)
        state->shift = (PtPoint){0, 0};
    state->moment = moment;
    if (state->diagram && !pt_tree_diagram_fits(state->diagram, &moment))
        clear(state);
    if (!state->diagram && moment.run)
        state->diagram = pt_tree_diagram_new(moment.run, moment.cursor.iteration_start);
    if (state->diagram)
        pt_tree_diagram_arrange(state->diagram, &moment);
    pt_form_add(form, (PtItem){PT_ITEM_DRAWING, _("Search tree"), "dragged", PT_ITEM_GROWS,
                               "search-tree", .respond = use_tree, .height = HEIGHT, .draw = draw});
    pt_form_add(form, (PtItem){PT_ITEM_TOGGLE, _("Whole Tree"), "small",
                               pt_traits_if(state->is_whole, PT_ITEM_IS_ON), "whole-tree",
                               .tip = _("Shrink the tree until all of it shows"),
                               .respond = toggle_whole});
    if (state->diagram && pt_tree_diagram_is_outgrown(state->diagram, &moment))
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("Only the first %d nodes are drawn"),
                                                  PT_LARGEST_SEARCH_TREE),
                                   "canvas-note", .name = "tree-notice"});
}

const PtFormClass pt_tree_form = {"tree-drawer", is_shown,
                                  describe,      PT_CHANGED_MOMENT | PT_CHANGED_POINTER,
                                  TRUE,          .state_size = sizeof(State),
                                  .clear = clear};
