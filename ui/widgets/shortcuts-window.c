/* GtkShortcutsWindow would not do: it cannot scroll, and in GTK 4.8 its second page warns. */
#include "ui/widgets/shortcuts-window.h"

#include "ui/widgets/dialogs.h"

/* A row without keys starts a group. */
static const struct {
    const char *title;
    const char *keys;
} rows[] = {
    {"Watch"},
    {"Play or pause", "Space"},
    {"Step back, step forward", "← →"},
    {"First step, last step", "Home End"},
    {"Slower, faster", ", ."},
    {"Step neighbour by neighbour", "N"},
    {"The history of a place", "Ctrl+click H"},
    {"View"},
    {"Search, Compare, Agents, Play", "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4"},
    {"Diagnose", "Ctrl+D"},
    {"Search tree", "Ctrl+T"},
    {"Zoom at the pointer", "Wheel Pinch − +"},
    {"Pan", "Middle-drag Ctrl+Arrows"},
    {"Fit the map", "0"},
    {"Side panel", "F9"},
    {"Tools"},
    {"Move, wall, erase, terrain", "M W E T"},
    {"Line, rectangle, fill", "L R F"},
    {"Door, lock, key, breakable", "I U K B"},
    {"Smaller, larger brush", "[ ]"},
    {"Erase with any tool", "Right-drag"},
    {"Put the start or the goal under the pointer", "S G"},
    {"Add or remove one more goal there", "Shift+G"},
    {"Undo, redo", "Ctrl+Z Ctrl+Shift+Z"},
    {"Graphs"},
    {"Move, draw, one-way, block", "M D O W"},
    {"Stairs, ladder", "T L"},
    {"Edit a name, h or cost", "Double-click Enter F2"},
    {"Type the cost or h of what is selected", "0…9"},
    {"Add to the selection, select all", "Shift+click Ctrl+A"},
    {"Cut, copy, paste nodes or an edge list", "Ctrl+X Ctrl+C Ctrl+V"},
    {"Agents"},
    {"Agent, spawner", "A P"},
    {"Aim an agent at a place or another agent", "Shift-drag"},
    {"Put the selected one’s start or goal under the pointer", "S G"},
    {"Select the one under the pointer", "Click H"},
    {"Back from a replan’s search", "Esc"},
    {"Platformers"},
    {"Solid, one-way, slope, ladder", "W O T L"},
    {"Why two nodes have no link", "Y"},
    {"Drag without snapping", "Shift-drag"},
    {"Select a platform, move it", "[ ] Shift+Arrows"},
    {"In Play: run, climb, drop, jump", "Arrows WASD Space"},
    {"In Play: rewind, pause, step", "R P , ."},
    {"In Play: chaser, patrol", "C V"},
    {"Teaching"},
    {"Lessons and examples", "Ctrl+H"},
    {"The next step of a lesson", "Ctrl+Enter"},
    {"Predict each step", "Ctrl+Shift+P"},
    {"Audit the estimate", "Ctrl+Shift+A"},
    {"Worksheet", "Ctrl+P"},
    {"Tutorials"},
    {"Export a still or a clip", "Ctrl+E"},
    {"Record, or stop recording", "Ctrl+Shift+R"},
    {"Add a bookmark", "Ctrl+B"},
    {"Previous, next bookmark", "PageUp PageDown"},
    {"On the Story page: select a cue, remove it", "↑ ↓ Delete"},
    {"Present", "F5"},
    {"While presenting: spotlight, pressed keys", "Ctrl+L Ctrl+K"},
    {"Edit with the Keyboard"},
    {"Move the cursor", "Shift+Arrows"},
    {"Use the tool; pick up or put down", "Enter"},
    {"Paint as the cursor moves, until Enter", "Shift+Enter"},
    {"Erase", "Delete"},
    {"Cancel", "Esc"},
    {"Files"},
    {"New, generate", "Ctrl+N Ctrl+G"},
    {"Open", "Ctrl+O"},
    {"Save, save as", "Ctrl+S Ctrl+Shift+S"},
    {"Reload from the source", "Ctrl+R"},
    {"Close, quit", "Ctrl+W Ctrl+Q"},
};

static GtkWidget *new_row(const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (gsize i = 0; names[i]; i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", names[i], "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(label, "key");
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    }
    return row;
}

void pt_shortcuts_window_show(GtkWindow *parent)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *group = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].keys) {
            adw_preferences_group_add(group, new_row(rows[i].title, rows[i].keys));
        } else {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", rows[i].title, NULL);
            adw_preferences_page_add(page, group);
        }
    }
    pt_dialog_show_page(parent, "Shortcuts", page);
}
