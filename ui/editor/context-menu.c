/* The canvas's context menu. Its items act where it was opened, wherever the pointer is by then. */
#include "ui/editor/editor-private.h"
#include "ui/editor/gestures.h"

void pt_editor_open_menu(PtEditor *self)
{
    PtGestures *gestures = &self->gestures;
    const PtPlace keyed = pt_editor_get_keyed_place(self);
    const gboolean has_cursor = gestures->cursor != PT_NO_PLACE || !gestures->has_pointer;
    gestures->menu_pane = self->display.pointed_pane;
    gestures->menu_pointer = gestures->pointer;
    if (has_cursor)
        gestures->menu_pointer = pt_camera_to_view(
            &self->display.camera, keyed != PT_NO_PLACE
                                       ? pt_world_get_position(self->document->world, keyed)
                                       : self->display.camera.centre);
    pt_editor_request(self, PT_REQUEST_CONTEXT_MENU, NULL);
}

static void point_at_menu(PtEditor *self)
{
    PtGestures *gestures = &self->gestures;
    self->display.pointed_pane = MIN(gestures->menu_pane, self->evaluation->n_panes - 1);
    gestures->pointer = gestures->menu_pointer;
    gestures->has_pointer = TRUE;
    gestures->cursor = PT_NO_PLACE;
    pt_editor_update_pointed(self);
}

void pt_menu_items_add(GArray *items, const char *action, const char *label)
{
    const PtMenuItem item = {action, g_strdup(label)};
    g_array_append_val(items, item);
}

static void clear_item(gpointer item)
{
    g_free(((PtMenuItem *)item)->label);
}

static void add_markers(PtEditor *self, GArray *items)
{
    const PtDocument *document = self->document;
    const PtPlace place = pt_editor_get_keyed_place(self);
    if (place == PT_NO_PLACE || pt_world_is_blocked(document->world, place))
        return;

    const gboolean among_agents = self->display.shown == PT_VIEW_AGENTS;
    const gboolean follows = among_agents && self->display.member != PT_NO_AGENT;
    const gboolean is_goal = pt_document_find_goal(document, place) >= 0;
    if (follows || (!among_agents && place != document->start))
        pt_menu_items_add(items, "put-start",
                          follows ? _("Start the Followed Agent Here") : _("Put the Start Here"));
    if (follows || !is_goal)
        pt_menu_items_add(items, "put-goal",
                          follows ? _("Send the Followed Agent Here") : _("Put the Goal Here"));
    if (is_goal && document->goals->len == 1 && !among_agents)
        pt_menu_items_add(items, "toggle-goal", _("Remove the Goal, to Find Every Distance"));
    else if (document->goals->len > (is_goal ? 1U : 0U))
        pt_menu_items_add(items, "toggle-goal",
                          is_goal ? _("Remove This Goal") : _("Add Another Goal Here"));
}

static void add_editing(PtEditor *self, GArray *items, PtGrip grip)
{
    const PtWorldTools *kind = pt_world_get_tools(self->document->world);
    const PtPoint point = pt_editor_get_target(self);
    if (kind->add_menu_items)
        kind->add_menu_items(self, point, items);

    g_autofree char *erasing = kind->name_erasing ? kind->name_erasing(self, point) : NULL;
    if (pt_grip_can_erase(self, grip))
        pt_menu_items_add(items, "erase-here",
                          grip.agent == PT_NO_AGENT ? _("Remove This Spawner")
                                                    : _("Remove This Agent"));
    else if (erasing)
        pt_menu_items_add(items, "erase-here", erasing);
}

GArray *pt_editor_list_context(PtEditor *self, PtPoint *at)
{
    GArray *items = pt_array_new(PtMenuItem);
    g_array_set_clear_func(items, clear_item);
    point_at_menu(self);
    /* Or its items would be those of a node that is selected elsewhere. */
    if (self->display.pointed == PT_NO_PLACE)
        pt_editor_select(self, PT_NO_PLACE, PT_NO_INDEX);
    const PtPoint origin = pt_panes_get_origin(&self->display.panes, self->display.pointed_pane);
    *at = (PtPoint){origin.x + self->gestures.pointer.x, origin.y + self->gestures.pointer.y};

    const PtGrip grip = pt_grip_find(self, self->gestures.pointer);
    if (grip.kind == PT_GRIP_BODY)
        pt_menu_items_add(items, "history", _("Follow It"));
    else if (pt_display_shows_searches(&self->display) && !self->quiz.active &&
             pt_editor_get_keyed_place(self) != PT_NO_PLACE)
        pt_menu_items_add(items, "history", _("Show What Happens Here"));
    if (pt_editor_shows_game(self) && self->display.pointed != PT_NO_PLACE) {
        pt_menu_items_add(items, "history", _("Open This Map"));
        pt_menu_items_add(items, "route-from-here", _("Route From Here"));
        pt_menu_items_add(items, "route-to-here", _("Route To Here"));
    }
    if (!pt_editor_only_looks(self)) {
        pt_menu_items_add(items, NULL, NULL);
        add_markers(self, items);
        pt_menu_items_add(items, NULL, NULL);
        add_editing(self, items, grip);
    }
    pt_menu_items_add(items, NULL, NULL);
    pt_menu_items_add(items, "fit", _("Show the Whole Map"));
    return items;
}

static void use_item(PtEditor *self, const char *action)
{
    point_at_menu(self);
    pt_editor_activate(self, action, NULL);
    pt_editor_leave(self);
}

static void erase_here(PtEditor *self)
{
    if (!pt_editor_press_among_agents(self, TRUE, FALSE))
        pt_editor_begin_gesture(self, (PtPress){.erases = TRUE, .ignores_brush = TRUE});
    pt_editor_finish_gesture(self);
}

static gboolean can_edit(const PtEditor *self)
{
    return !pt_editor_only_looks(self);
}

const PtEditorAction pt_context_actions[] = {
    {"context-menu", pt_editor_open_menu, .commits = TRUE},
    {"context", .commits = TRUE, .open = use_item},
    {"erase-here", erase_here, can_edit},
    {NULL},
};
