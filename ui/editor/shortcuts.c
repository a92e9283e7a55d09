#include "ui/editor/shortcuts.h"

#include "ui/editor/actions.h"
#include "ui/editor/tools/platformer/platformer-tools.h"

const PtShortcut pt_window_shortcuts[] = {
    {"<Control>1", "view", "search"},
    {"<Control>2", "view", "compare"},
    {"<Control>3", "view", "agents"},
    {"<Control>d", "diagnose"},
    {"<Control>4", "view", "chase"},
    {"<Control>5", "mode", "studio"},
    {"<Control><Shift>f", "present-frontier"},
    {"<Control><Shift>c", "present-code"},
    {"<Control>t", "tree"},
    {"<Control>n", "new"},
    {"<Control>o", "open"},
    {"<Control>s", "save"},
    {"<Control><Shift>s", "save-as"},
    {"<Control>r", "reload"},
    {"<Control>z", "undo"},
    {"<Control><Shift>z|<Control>y", "redo"},
    {"<Control>g", "generate"},
    {"F9", "sidebar"},
    {"<Control>e", "export"},
    {"<Control>h", "start-page"},
    {"<Control><Shift>p", "predict"},
    {"<Control><Shift>a", "audit"},
    {"<Control>p", "worksheet"},
    {"<Control>Return", "next-step"},
    {"<Control>b", "bookmark"},
    {"<Control><Shift>r", "record"},
    {"F5|<Shift>F5", "present"},
    {"<Control>l", "spotlight"},
    {"<Control>k", "show-keys"},
    {"<Control>question|F1", "shortcuts"},
    {NULL},
};

const PtShortcut pt_plain_shortcuts[] = {
    {"space", "play"},
    {"Right", "forward"},
    {"Left", "back"},
    {"Home", "first"},
    {"End", "last"},
    {"Page_Down", "next-bookmark"},
    {"Page_Up", "previous-bookmark"},
    {"period|greater", "faster"},
    {"comma|less", "slower"},
    {"bracketright", "increase"},
    {"bracketleft", "decrease"},
    {"plus|equal|KP_Add|<Control>plus|<Control>equal", "zoom-in"},
    {"minus|KP_Subtract|<Control>minus", "zoom-out"},
    {"0|KP_0|<Control>0", "fit"},
    {"<Control>Left", "pan", "left"},
    {"<Control>Right", "pan", "right"},
    {"<Control>Up", "pan", "up"},
    {"<Control>Down", "pan", "down"},
    {"<Shift>Left", "move-cursor", "left"},
    {"<Shift>Right", "move-cursor", "right"},
    {"<Shift>Up", "move-cursor", "up"},
    {"<Shift>Down", "move-cursor", "down"},
    {"<Control>a", "select-all"},
    {"<Control>c", "copy"},
    {"<Control>x", "cut"},
    {"<Control>v", "paste"},
    {"F2", "edit-selection"},
    {"s", "put-start"},
    {"g", "put-goal"},
    {"<Shift>g", "toggle-goal"},
    {"h", "history"},
    {"n", "by-neighbour"},
    {"<Shift>n", "by-ring"},
    {"r", "tool-by-key", "r"},
    {"f", "tool-by-key", "f"},
    {NULL},
};

const PtShortcut pt_canvas_shortcuts[] = {
    {"Menu|<Shift>F10", "context-menu"},
    {"Return|KP_Enter", "use-tool"},
    {"<Shift>Return|<Shift>KP_Enter", "hold-tool"},
    {"Delete|BackSpace", "erase"},
    {"Escape", "escape"},
    {NULL},
};

const PtKeyHelp pt_key_help[] = {
    {N_("Watch")},
    {N_("Play or pause"), N_("Space")},
    {N_("Step back, step forward"), "← →"},
    {N_("First step, last step"), "Home End"},
    {N_("Slower, faster"), ", ."},
    {N_("A neighbour at a time, a ring at a time"), N_("N Shift+N")},
    {N_("The history of a place"), N_("Ctrl+click H")},
    {N_("View")},
    {N_("Search, Compare, Agents"), N_("Ctrl+1 Ctrl+2 Ctrl+3"), TRUE},
    {N_("Play, Studio"), N_("Ctrl+4 Ctrl+5"), TRUE},
    {N_("Diagnose"), N_("Ctrl+D")},
    {N_("Search tree"), N_("Ctrl+T"), TRUE},
    {N_("Zoom at the pointer"), N_("Wheel Pinch − +")},
    {N_("Pan"), N_("Middle-drag Ctrl+Arrows")},
    {N_("Fit the map"), "0"},
    {N_("Inspector"), "F9"},
    {N_("Tools")},
    {N_("Move, wall, erase, terrain"), "M W E T"},
    {N_("Line, rectangle, fill"), "L R F"},
    {N_("Door, lock, key, breakable"), "I U K B"},
    {N_("Smaller, larger brush"), "[ ]"},
    {N_("Erase cells with any tool"), N_("Right-drag")},
    {N_("What can be done here"), N_("Right-click Menu")},
    {N_("Put the start or the goal under the pointer"), "S G"},
    {N_("Add or remove one more goal there"), N_("Shift+G")},
    {N_("Undo, redo"), N_("Ctrl+Z Ctrl+Shift+Z")},
    {N_("Graphs")},
    {N_("Move, draw, one-way, block"), "M D O W"},
    {N_("Stairs, ladder"), "T L"},
    {N_("Edit a name, h or cost"), N_("Double-click Enter F2")},
    {N_("Type the cost or h of what is selected"), "0…9"},
    {N_("Add to the selection, select all"), N_("Shift+click Ctrl+A")},
    {N_("Cut, copy, paste nodes or an edge list"), N_("Ctrl+X Ctrl+C Ctrl+V")},
    {N_("Agents")},
    {N_("Agent, spawner"), "A P"},
    {N_("Aim an agent at a place or another agent"), N_("Shift-drag")},
    {N_("Put the selected one’s start or goal under the pointer"), "S G"},
    {N_("Select the one under the pointer"), N_("Click H")},
    {N_("Back from a replan’s search"), N_("Esc")},
    {N_("Platformers")},
    {N_("Solid, one-way, slope, ladder"), "W O T L"},
    {N_("Why two nodes have no link"), "Y"},
    {N_("Drag without snapping"), N_("Shift-drag")},
    {N_("Select a platform, move it"), "[ ] Shift+Arrows"},
    {N_("In Play: run, climb, drop, jump"), N_("Arrows WASD Space")},
    {N_("In Play: rewind, pause, step"), "R P , ."},
    {N_("In Play: chaser, patrol"), "C V"},
    {N_("Teaching")},
    {N_("Home"), N_("Ctrl+H"), TRUE},
    {N_("The next step of a lesson"), N_("Ctrl+Enter")},
    {N_("Predict each step"), N_("Ctrl+Shift+P")},
    {N_("Audit the estimate"), N_("Ctrl+Shift+A")},
    {N_("Worksheet"), N_("Ctrl+P"), TRUE},
    {N_("Tutorials"), NULL, TRUE},
    {N_("Export a still or a clip"), N_("Ctrl+E"), TRUE},
    {N_("Record, or stop recording"), N_("Ctrl+Shift+R"), TRUE},
    {N_("Add a bookmark"), N_("Ctrl+B"), TRUE},
    {N_("Previous, next bookmark"), N_("PageUp PageDown"), TRUE},
    {N_("In the Studio: select a cue, remove it"), "↑ ↓ Delete", TRUE},
    {N_("Present"), "F5", TRUE},
    {N_("While presenting: spotlight, pressed keys"), N_("Ctrl+L Ctrl+K"), TRUE},
    {N_("Edit with the Keyboard")},
    {N_("Move the cursor"), N_("Shift+Arrows")},
    {N_("Use the tool; pick up or put down"), N_("Enter")},
    {N_("Paint as the cursor moves, until Enter"), N_("Shift+Enter")},
    {N_("Erase"), "Delete"},
    {N_("Cancel"), N_("Esc")},
    {N_("Files")},
    {N_("New, generate"), N_("Ctrl+N Ctrl+G"), TRUE},
    {N_("Open"), N_("Ctrl+O")},
    {N_("Save, save as"), N_("Ctrl+S Ctrl+Shift+S")},
    {N_("Reload from the source"), N_("Ctrl+R"), TRUE},
    {N_("Close, quit"), N_("Ctrl+W Ctrl+Q"), TRUE},
    {NULL},
};

gboolean pt_action_suits_story(const char *action)
{
    return g_strv_contains((const char *const[]){"play", "forward", "back", "first", "last",
                                                 "next-bookmark", "previous-bookmark", NULL},
                           action);
}

gboolean pt_editor_steer(PtEditor *self, const char *key, gboolean is_down)
{
    static const struct {
        const char *arrow, *letter;
        PtControls control;
    } controls[] = {
        {"Left", "a", PT_KEY_LEFT}, {"Right", "d", PT_KEY_RIGHT},    {"Up", "w", PT_KEY_UP},
        {"Down", "s", PT_KEY_DOWN}, {"space", "space", PT_KEY_JUMP},
    };
    const PtDisplay *display = pt_editor_get_display(self);
    if (is_down && (display->view != PT_VIEW_CHASE || display->on_story))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (g_str_equal(key, controls[i].arrow) || g_str_equal(key, controls[i].letter)) {
            pt_editor_press_keys(self, controls[i].control, is_down);
            return TRUE;
        }
    }
    if (g_str_equal(key, "r"))
        pt_editor_rewind_chase(self, is_down);
    else if (is_down && g_str_equal(key, "p"))
        pt_editor_activate(self, "play", NULL);
    else
        return FALSE;
    return TRUE;
}

void pt_editor_release_keys(PtEditor *self)
{
    pt_editor_press_keys(self, ~(PtControls)0, FALSE);
    pt_editor_rewind_chase(self, FALSE);
}
