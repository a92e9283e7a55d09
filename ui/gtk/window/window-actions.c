/* The "win.*" actions that menus, buttons and keys activate: those for files and editing. */
#include "core/base/words.h"
#include "ui/gtk/common/dialogs.h"
#include "ui/gtk/panels/agents/phrases-dialog.h"
#include "ui/gtk/window/graph-actions.h"
#include "ui/gtk/window/level-stroke.h"
#include "ui/gtk/window/shortcuts-window.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-agents.h"
#include "ui/gtk/window/workspace-level.h"
#include "ui/gtk/window/world-dialog.h"

static void diagnose(PtWindow *self)
{
    g_action_group_activate_action(G_ACTION_GROUP(self), "mode", g_variant_new_string("diagnose"));
    gtk_widget_set_visible(self->sidebar, !pt_workspace_get_view(self->workspace)->presenting);
}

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
    const PtDocument *document = pt_workspace_get_document(self->workspace);
    if (pt_world_as_grid(document->world)) {
        pt_workspace_edit(self->workspace, pt_command_clear(document));
    } else if (pt_world_as_level(document->world)) {
        pt_level_clear(self->workspace);
    } else {
        pt_graph_select_all(self->workspace);
        pt_graph_delete_selection(self->workspace);
    }
}

static void show_about(PtWindow *self)
{
    pt_dialog_show_about(GTK_WINDOW(self));
}

static void show_shortcuts(PtWindow *self)
{
    pt_shortcuts_window_show(GTK_WINDOW(self));
}

static void select_all(PtWindow *self)
{
    pt_graph_select_all(self->workspace);
}

static void copy(PtWindow *self)
{
    g_autofree char *text = pt_graph_copy_selection(self->workspace);
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void cut(PtWindow *self)
{
    /* An edge alone cannot be copied, so it is not cut either. */
    if (pt_workspace_get_view(self->workspace)->selection.nodes->len == 0)
        return;
    copy(self);
    pt_graph_delete_selection(self->workspace);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(PtWorkspace) workspace = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text)
        pt_graph_paste(workspace, text);
    else
        pt_workspace_tell(workspace, NULL, _("There is no text to paste"));
}

static void paste(PtWindow *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL,
                                  on_clipboard_read, g_object_ref(self->workspace));
}

static void edit_selection(PtWindow *self)
{
    pt_inline_editor_open(self->inline_editor, NULL);
}

static void on_title_given(GtkWidget *window, const char *text)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    g_autofree char *title = g_strstrip(g_strdup(text));
    pt_workspace_edit(workspace, pt_command_set_title(pt_workspace_get_document(workspace), title));
}

static void change_title(PtWindow *self)
{
    const char *title = pt_workspace_get_document(self->workspace)->title;
    pt_dialog_ask_for_text(
        GTK_WIDGET(self), _("Title"),
        _("For the window, worksheets and clips. Without one, the file’s name is used."),
        title ? title : "", on_title_given);
}

static void lay_out(PtWindow *self)
{
    pt_graph_start_layout(self->workspace, TRUE);
}

static void make_graph(PtWindow *self)
{
    pt_graph_start_from_grid(self->workspace);
}

static void remove_picture(PtWindow *self)
{
    pt_graph_set_picture(self->workspace, NULL);
}

static void export_dot(PtWindow *self)
{
    pt_window_export_graph(self, ".dot");
}

static void export_graphml(PtWindow *self)
{
    pt_window_export_graph(self, ".graphml");
}

static void edit_phrases(PtWindow *self)
{
    pt_phrases_dialog_show(GTK_WINDOW(self), self->workspace, pt_window_get_nearby_path(self));
}

/* What must hold for an action to be enabled. */
typedef enum {
    ON_GRID = 1 << 0,
    ON_GRAPH = 1 << 1,
    WITH_SOURCE = 1 << 2,
    WITH_PICTURE = 1 << 3,
    CAN_UNDO = 1 << 4,
    CAN_REDO = 1 << 5,
    NOTHING_ARRIVING = 1 << 6, /* no other document is on its way */
    WITH_MOVES = 1 << 7,       /* of agents, to save */
    ON_BAKED_LEVEL = 1 << 8,
} Conditions;

static const struct {
    const char *name;
    void (*activate)(PtWindow *self);
    Conditions needs;
} plain_actions[] = {
    {"new", pt_window_start_new},
    {"open", pt_window_choose_and_open},
    {"save", pt_window_save, NOTHING_ARRIVING},
    {"save-as", pt_window_save_as, NOTHING_ARRIVING},
    {"export-dot", export_dot, ON_GRAPH | NOTHING_ARRIVING},
    {"export-graphml", export_graphml, ON_GRAPH | NOTHING_ARRIVING},
    {"export-baked", pt_window_export_baked, ON_BAKED_LEVEL | NOTHING_ARRIVING},
    {"reload", pt_window_reload, WITH_SOURCE},
    {"copy-edits", pt_window_copy_edits, WITH_SOURCE},
    {"diagnose", diagnose},
    {"undo", undo, CAN_UNDO},
    {"redo", redo, CAN_REDO},
    {"select-all", select_all, ON_GRAPH},
    {"copy", copy, ON_GRAPH},
    {"cut", cut, ON_GRAPH},
    {"paste", paste},
    {"edit-selection", edit_selection, ON_GRAPH},
    {"commit-typing", pt_window_commit_typing},
    {"title", change_title},
    {"generate", generate},
    {"resize", resize, ON_GRID},
    {"clear", clear},
    {"make-graph", make_graph, ON_GRID},
    {"make-level", pt_window_make_level, ON_GRID},
    {"lay-out", lay_out, ON_GRAPH},
    {"choose-picture", pt_window_choose_picture, ON_GRAPH},
    {"remove-picture", remove_picture, WITH_PICTURE},
    {"scatter", pt_window_scatter},
    {"load-scenario", pt_window_choose_scenario, ON_GRID},
    {"play-plan", pt_window_choose_plan},
    {"save-plan", pt_window_save_plan, WITH_MOVES},
    {"phrases", edit_phrases},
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

/* By its name or its key, which tools of different worlds may share. */
static void choose_tool(GSimpleAction *action, GVariant *name, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    for (PtTool tool = 0; tool < PT_N_TOOLS; tool++) {
        if (g_str_equal(pt_tool_infos[tool].name, g_variant_get_string(name, NULL)) ||
            g_str_equal(pt_tool_infos[tool].key, g_variant_get_string(name, NULL)))
            pt_tools_choose(pt_workspace_get_tools(workspace), tool,
                            pt_workspace_get_document(workspace)->world);
    }
    pt_workspace_changed(workspace, PT_CHANGED_TOOLS);
}

static void grow_brush(GSimpleAction *action, GVariant *by, gpointer window)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    PtTools *tools = pt_workspace_get_tools(workspace);
    if (pt_workspace_get_design(workspace)) {
        pt_level_select_next(workspace, g_variant_get_int32(by));
        return;
    }
    tools->brush = CLAMP(tools->brush + g_variant_get_int32(by), 1, PT_LARGEST_BRUSH);
    pt_workspace_changed(workspace, PT_CHANGED_TOOLS);
}

void pt_window_install_actions(PtWindow *self, const PtWindowAction *actions)
{
    for (; actions->name; actions++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
            actions->name, NULL, actions->is_toggle ? g_variant_new_boolean(FALSE) : NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(actions->activate), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}

void pt_window_add_actions(PtWindow *self)
{
    static const GActionEntry entries[] = {
        {"open-file", open_file, "s"},
        {"open-example", open_example, "s"},
        {"tool", choose_tool, "s", "'wall'"},
        {"grow-brush", grow_brush, "i"},
    };
    GActionMap *map = G_ACTION_MAP(self);
    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++)
        pt_window_install_actions(
            self,
            (const PtWindowAction[]){{plain_actions[i].name, plain_actions[i].activate}, {NULL}});
}

static GSimpleAction *find(PtWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void pt_window_update_actions(PtWindow *self)
{
    PtWorkspace *workspace = self->workspace;
    const PtHistory *history = pt_workspace_get_history(workspace);
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtGraph *graph = pt_world_as_graph(document->world);
    const PtChore *chore = pt_chores_get_current(pt_workspace_get_chores(workspace));
    const PtCrowdRun *run = pt_workspace_look_at_agents(workspace).run;
    const gboolean is_baking = pt_workspace_get_view(workspace)->level.draft != NULL;
    const Conditions holding =
        (run && run->outcome != PT_CROWD_PENDING ? WITH_MOVES : 0) |
        (graph                               ? ON_GRAPH
         : pt_world_as_grid(document->world) ? ON_GRID
         : is_baking                         ? 0
                                             : ON_BAKED_LEVEL) |
        (document->source ? WITH_SOURCE : 0) |
        (graph && graph->settings.picture ? WITH_PICTURE : 0) |
        (pt_history_can_undo(history) || is_baking ? CAN_UNDO : 0) |
        (pt_history_can_redo(history) && !is_baking ? CAN_REDO : 0) |
        (chore && chore->kind == PT_CHORE_REPLACES && !is_baking ? 0 : NOTHING_ARRIVING);
    /* Left alone in a stroke, or their buttons would blink with each. */
    const Conditions frozen = pt_workspace_is_in_stroke(workspace) ? CAN_UNDO | CAN_REDO : 0;
    for (gsize i = 0; i < G_N_ELEMENTS(plain_actions); i++) {
        if (!(plain_actions[i].needs & frozen))
            g_simple_action_set_enabled(find(self, plain_actions[i].name),
                                        !(plain_actions[i].needs & ~holding));
    }
    g_simple_action_set_state(
        find(self, "tool"),
        g_variant_new_string(pt_tool_infos[pt_workspace_get_tools(workspace)->tool].name));
}
