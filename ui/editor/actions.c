#include "ui/editor/actions.h"

#include "ui/editor/editor-private.h"

static const PtEditorAction *const groups[] = {
    pt_transport_actions, pt_display_actions, pt_edit_actions,   pt_keyboard_actions,
    pt_tool_actions,      pt_pane_actions,    pt_open_actions,   pt_save_actions,
    pt_source_actions,    pt_agent_actions,   pt_story_actions,  pt_recorder_actions,
    pt_lesson_actions,    pt_quiz_actions,    pt_audit_actions,  pt_trace_actions,
    pt_algorithm_actions, pt_context_actions, pt_typing_actions, pt_homework_actions,
    pt_authoring_actions, pt_sharing_actions, pt_export_actions, pt_game_actions,
};

static const PtEditorAction *find_in(const PtEditorAction *group, const char *name)
{
    for (; group && group->name; group++) {
        if (*group->name == *name && g_str_equal(group->name, name))
            return group;
    }
    return NULL;
}

static const PtEditorAction *find(const PtEditor *self, const char *name)
{
    const PtEditorAction *action =
        find_in(pt_world_get_tools(self->document->world)->actions, name);
    for (gsize i = 0; !action && i < G_N_ELEMENTS(groups); i++)
        action = find_in(groups[i], name);
    return action;
}

gboolean pt_editor_offers(const PtEditor *self, const char *name)
{
    return !self->front_end || !self->front_end->lacks ||
           !g_strv_contains(self->front_end->lacks, name);
}

static const PtEditorAction *find_enabled(const PtEditor *self, const char *name)
{
    const PtEditorAction *action = pt_editor_offers(self, name) ? find(self, name) : NULL;
    return action && (!action->is_enabled || action->is_enabled(self)) ? action : NULL;
}

static gboolean have_same_name(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const PtEditorAction *)a)->name, ((const PtEditorAction *)b)->name);
}

static void add_group(GPtrArray *actions, const PtEditorAction *group)
{
    for (; group && group->name; group++) {
        if (!g_ptr_array_find_with_equal_func(actions, group, have_same_name, NULL))
            g_ptr_array_add(actions, (gpointer)group);
    }
}

GPtrArray *pt_editor_list_actions(void)
{
    GPtrArray *actions = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
        add_group(actions, groups[i]);
    for (gsize i = 0; pt_world_tools[i]; i++)
        add_group(actions, pt_world_tools[i]->actions);
    return actions;
}

gboolean pt_editor_is_enabled(const PtEditor *self, const char *name)
{
    return find_enabled(self, name) != NULL;
}

void pt_editor_activate(PtEditor *self, const char *name, const char *target)
{
    const PtEditorAction *action = find_enabled(self, name);
    const int choice =
        action && action->choices ? pt_names_parse(action->choices, name, target, NULL) : 0;
    if (!action || choice < 0)
        return;
    if (action->commits)
        pt_editor_commit(self);
    if (action->run) {
        action->run(self);
    } else if (action->choose) {
        action->choose(self, action->choices ? choice : action->value);
    } else if (action->open) {
        action->open(self, target);
    } else if (action->request) {
        pt_editor_request(self, action->request, NULL);
    } else {
        guint *state = G_STRUCT_MEMBER_P(self, action->state);
        *state = action->choices ? (guint)choice : *state ^ MAX(action->bit, 1);
        pt_editor_notify(self, action->changes);
    }
}

guint pt_editor_get_action_state(const PtEditor *self, const PtEditorAction *action)
{
    const guint state =
        action->get_state ? action->get_state(self) : G_STRUCT_MEMBER(guint, self, action->state);
    return action->choices ? state : (state & MAX(action->bit, 1)) != 0;
}

int pt_editor_is_active(const PtEditor *self, const char *name, const char *target)
{
    const PtEditorAction *action = find(self, name);
    if (!action || !pt_editor_action_has_state(action))
        return -1;
    const guint state = pt_editor_get_action_state(self, action);
    return action->choices ? g_strcmp0(action->choices[state].name, target) == 0 : (int)state;
}
