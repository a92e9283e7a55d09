/* The "win.*" actions that menus, buttons and keys activate. */
#include <math.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/shortcuts-window.h"
#include "ui/widgets/window-private.h"
#include "ui/widgets/world-dialog.h"

static void undo(PtWindow *self)
{
    pt_workspace_undo(self->workspace);
}

static void redo(PtWindow *self)
{
    pt_workspace_redo(self->workspace);
}

static void generate(PtWindow *self)
{
    pt_world_dialog_show(GTK_WINDOW(self), self->workspace, PT_WORLD_GENERATE);
}

static void resize(PtWindow *self)
{
    pt_world_dialog_show(GTK_WINDOW(self), self->workspace, PT_WORLD_RESIZE);
}

static void clear(PtWindow *self)
{
    pt_workspace_edit(self->workspace,
                      pt_command_clear(pt_workspace_get_document(self->workspace)));
}

static void play(PtWindow *self)
{
    pt_playback_toggle(pt_workspace_get_playback(self->workspace));
    pt_workspace_changed(self->workspace, PT_CHANGED_PLAYBACK);
}

static void seek_by(PtWindow *self, double steps)
{
    PtPlayback *playback = pt_workspace_get_playback(self->workspace);
    pt_playback_seek(playback, floor(playback->time) + steps);
    pt_workspace_changed(self->workspace, PT_CHANGED_PLAYBACK);
}

static void go_first(PtWindow *self)
{
    seek_by(self, -INFINITY);
}

static void go_back(PtWindow *self)
{
    seek_by(self, -1);
}

static void go_forward(PtWindow *self)
{
    seek_by(self, 1);
}

static void go_last(PtWindow *self)
{
    seek_by(self, INFINITY);
}

static void show_about(PtWindow *self)
{
    pt_dialog_show_about(GTK_WINDOW(self));
}

static void show_shortcuts(PtWindow *self)
{
    pt_shortcuts_window_show(GTK_WINDOW(self));
}

static const struct {
    const char *name;
    void (*activate)(PtWindow *self);
} plain_actions[] = {
    {"new", pt_window_start_new},
    {"open", pt_window_choose_and_open},
    {"save", pt_window_save},
    {"save-as", pt_window_save_as},
    {"reload", pt_window_reload},
    {"undo", undo},
    {"redo", redo},
    {"generate", generate},
    {"resize", resize},
    {"clear", clear},
    {"play", play},
    {"first", go_first},
    {"back", go_back},
    {"forward", go_forward},
    {"last", go_last},
    {"about", show_about},
    {"shortcuts", show_shortcuts},
};

static void open_file(GSimpleAction *action, GVariant *uri, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    pt_window_open(window, file);
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window)
{
    pt_window_open_example(window, g_variant_get_string(name, NULL));
}

static void choose_tool(GSimpleAction *action, GVariant *name, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (g_str_equal(pt_tool_infos[tool].name, g_variant_get_string(name, NULL)))
            pt_tools_choose(pt_workspace_get_tools(workspace), tool,
                            pt_workspace_get_document(workspace)->world);
    }
    pt_workspace_changed(workspace, PT_CHANGED_TOOLS);
}

static void grow_brush(GSimpleAction *action, GVariant *by, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    PtTools *tools = pt_workspace_get_tools(workspace);
    tools->brush = CLAMP(tools->brush + g_variant_get_int32(by), 1, PT_LARGEST_BRUSH);
    pt_workspace_changed(workspace, PT_CHANGED_TOOLS);
}

static void choose_labels(GSimpleAction *action, GVariant *name, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    const int labels =
        pt_names_parse(pt_labels_names, "labels", g_variant_get_string(name, NULL), NULL);
    pt_workspace_get_view(workspace)->labels = MAX(labels, 0);
    pt_workspace_changed(workspace, PT_CHANGED_VIEW);
}

static void choose_speed(GSimpleAction *action, GVariant *index, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    for (guint speed = 0; pt_speeds[speed].title; speed++) {
        if (speed == g_variant_get_uint32(index))
            pt_workspace_get_playback(workspace)->speed = speed;
    }
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
}

static void shift_speed(GSimpleAction *action, GVariant *direction, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    pt_playback_shift_speed(pt_workspace_get_playback(workspace), g_variant_get_int32(direction));
    pt_workspace_changed(workspace, PT_CHANGED_PLAYBACK);
}

void pt_window_add_actions(PtWindow *self)
{
    static const GActionEntry entries[] = {
        {"open-file", open_file, "s"},        {"open-example", open_example, "s"},
        {"tool", choose_tool, "s", "'wall'"}, {"grow-brush", grow_brush, "i"},
        {"labels", choose_labels, "s", "''"}, {"speed", choose_speed, "u", "uint32 0"},
        {"shift-speed", shift_speed, "i"},
    };
    GActionMap *map = G_ACTION_MAP(self);
    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(plain_actions[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(plain_actions[i].activate), self);
        g_action_map_add_action(map, G_ACTION(action));
    }
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");
    g_action_map_add_action(map, G_ACTION(sidebar));
}

static GSimpleAction *find(PtWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void pt_window_update_actions(PtWindow *self)
{
    PtWorkspace *workspace = self->workspace;
    const PtHistory *history = pt_workspace_get_history(workspace);
    const PtPlayback *playback = pt_workspace_get_playback(workspace);
    /* Otherwise the buttons would blink with every stroke. */
    if (!pt_workspace_is_in_stroke(workspace)) {
        g_simple_action_set_enabled(find(self, "undo"), pt_history_can_undo(history));
        g_simple_action_set_enabled(find(self, "redo"), pt_history_can_redo(history));
    }
    g_simple_action_set_enabled(find(self, "reload"),
                                pt_workspace_get_document(workspace)->source != NULL);
    g_simple_action_set_enabled(find(self, "play"), playback->length > 0);
    g_simple_action_set_state(find(self, "speed"), g_variant_new_uint32(playback->speed));
    g_simple_action_set_state(
        find(self, "tool"),
        g_variant_new_string(pt_tool_infos[pt_workspace_get_tools(workspace)->tool].name));
    g_simple_action_set_state(
        find(self, "labels"),
        g_variant_new_string(pt_labels_names[pt_workspace_get_view(workspace)->labels].name));
}
