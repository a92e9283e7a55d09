/* The editor's actions, as GActions named "win.*". */
#include "ui/editor/actions.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/window/window-private.h"

static void forward(GAction *action, GVariant *target, PtWindow *self)
{
    if (!self->editor)
        return;
    /* The action may close the window. */
    g_autoptr(PtEditor) editor = pt_editor_ref(self->editor);
    pt_editor_activate(editor, g_action_get_name(action),
                       target ? g_variant_get_string(target, NULL) : NULL);
}

/* A URI, since a GVariant's string cannot hold every file name. */
static void open_uri(GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    pt_window_open(window, file);
}

static void show_about(GSimpleAction *action, GVariant *unused, gpointer window)
{
    pt_dialog_show_about(window);
}

static void show_shortcuts(GSimpleAction *action, GVariant *unused, gpointer window)
{
    pt_shortcuts_window_show(window);
}

/* A floating reference; NULL if it has none. */
static GVariant *get_state(const PtEditor *editor, const PtEditorAction *action)
{
    if (!pt_editor_action_has_state(action))
        return NULL;
    const guint state = pt_editor_get_action_state(editor, action);
    return action->choices ? g_variant_new_string(action->choices[state].name)
                           : g_variant_new_boolean((gboolean)state);
}

void pt_window_add_actions(PtWindow *self)
{
    static const GActionEntry own[] = {
        {"open-uri", open_uri, "s"}, {"about", show_about}, {"shortcuts", show_shortcuts}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), own, G_N_ELEMENTS(own), self);
    self->actions = pt_editor_list_actions();
    PT_EACH_POINTER (const PtEditorAction, action, self->actions) {
        const GVariantType *type =
            pt_editor_action_has_target(action) ? G_VARIANT_TYPE_STRING : NULL;
        GVariant *state = get_state(self->editor, action);
        g_autoptr(GSimpleAction) made =
            state ? g_simple_action_new_stateful(action->name, type, state)
                  : g_simple_action_new(action->name, type);
        g_signal_connect(made, "activate", G_CALLBACK(forward), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(made));
    }
}

void pt_window_update_actions(PtWindow *self)
{
    PT_EACH_POINTER (const PtEditorAction, action, self->actions) {
        GSimpleAction *shown =
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action->name));
        GVariant *state = get_state(self->editor, action);
        g_simple_action_set_enabled(shown, pt_editor_is_enabled(self->editor, action->name));
        if (state)
            g_simple_action_set_state(shown, state);
    }
}
