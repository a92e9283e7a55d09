/* The "win.*" actions that change what is shown, and not the document. */
#include <math.h>

#include "core/base/words.h"
#include "core/explain/step.h"
#include "ui/gtk/window/window-private.h"
#include "ui/gtk/window/workspace-level.h"
#include "ui/gtk/window/workspace-story.h"
#include "ui/gtk/window/workspace-teaching.h"

#define STORY_STEP 0.1 /* seconds */
#define TREE_SHARE 0.4 /* of the height, until it is dragged */

static PtPlayback *get_playback(gpointer window)
{
    return pt_workspace_get_playback(PT_WINDOW(window)->workspace);
}

static PtView *get_view(gpointer window)
{
    return pt_workspace_get_view(PT_WINDOW(window)->workspace);
}

static void announce(gpointer window, PtChanges changes)
{
    pt_workspace_changed(PT_WINDOW(window)->workspace, changes);
}

/* Whoever moves along the timeline wants to read about it. */
static void announce_move(gpointer window)
{
    announce(window, PT_CHANGED_PLAYBACK);
    pt_window_show_explanation(window);
}

/* Says so, if the next step is still to be guessed. */
static gboolean is_held_back(PtWindow *self)
{
    if (!get_view(self)->predicting || pt_workspace_is_quiz_over(self->workspace) ||
        get_playback(self)->time < pt_workspace_get_quiz(self->workspace)->score.furthest)
        return FALSE;
    pt_window_toast(self, _("Click the node that comes next, or press Reveal"));
    return TRUE;
}

static void play(GSimpleAction *action, GVariant *unused, gpointer window)
{
    if (get_view(window)->on_story) {
        pt_workspace_toggle_story(PT_WINDOW(window)->workspace);
        return;
    }
    if (is_held_back(window))
        return;
    pt_playback_toggle(get_playback(window));
    announce_move(window);
}

/* FALSE if it is the timeline that has to move. */
static gboolean shift_story(gpointer window, double seconds)
{
    PtWorkspace *workspace = PT_WINDOW(window)->workspace;
    if (get_view(window)->on_story)
        pt_workspace_seek_story(workspace, pt_workspace_get_studio(workspace)->seconds + seconds);
    return get_view(window)->on_story;
}

static void step_by(gpointer window, int direction)
{
    if (shift_story(window, direction * STORY_STEP) || (direction > 0 && is_held_back(window)))
        return;
    PtPlayback *playback = get_playback(window);
    const double step = direction > 0 ? floor(playback->time) + 1 : ceil(playback->time);
    if (playback->by_beats) {
        const guint n_beats = pt_timeline_count_beats(
            pt_workspace_get_timeline(PT_WINDOW(window)->workspace), 0, step);
        const int beat = (int)ceil((playback->time - (step - 1)) * n_beats - PT_BEAT_TOLERANCE) - 1;
        pt_playback_seek_beat(playback, step, beat + direction, n_beats);
    } else {
        pt_playback_seek(playback, floor(playback->time) + direction);
    }
    announce_move(window);
}

static void go_back(GSimpleAction *action, GVariant *unused, gpointer window)
{
    step_by(window, -1);
}

static void go_forward(GSimpleAction *action, GVariant *unused, gpointer window)
{
    step_by(window, 1);
}

static void go_first(GSimpleAction *action, GVariant *unused, gpointer window)
{
    if (!shift_story(window, -INFINITY))
        pt_playback_seek(get_playback(window), 0);
    announce_move(window);
}

static void go_last(GSimpleAction *action, GVariant *unused, gpointer window)
{
    if (!shift_story(window, INFINITY))
        pt_playback_seek(get_playback(window), INFINITY);
    announce_move(window);
}

static void toggle_beats(GSimpleAction *action, GVariant *unused, gpointer window)
{
    PtPlayback *playback = get_playback(window);
    playback->time = pt_playback_get_step(playback);
    playback->by_beats = !playback->by_beats;
    announce_move(window);
}

static void choose_speed(GSimpleAction *action, GVariant *index, gpointer window)
{
    for (guint speed = 0; pt_speeds[speed].title; speed++) {
        if (speed == g_variant_get_uint32(index))
            get_playback(window)->speed = speed;
    }
    announce(window, PT_CHANGED_PLAYBACK);
}

static void shift_speed(GSimpleAction *action, GVariant *direction, gpointer window)
{
    if (get_playback(window)->in_frames) {
        step_by(window, g_variant_get_int32(direction));
        return;
    }
    pt_playback_shift_speed(get_playback(window), g_variant_get_int32(direction));
    announce(window, PT_CHANGED_PLAYBACK);
}

static int parse_choice(const PtName *names, GVariant *name)
{
    const int value = pt_names_parse(names, "choice", g_variant_get_string(name, NULL), NULL);
    return MAX(value, 0);
}

static void choose_labels(GSimpleAction *action, GVariant *name, gpointer window)
{
    get_view(window)->labels = parse_choice(pt_labels_names, name);
    announce(window, PT_CHANGED_VIEW);
}

static void choose_shading(GSimpleAction *action, GVariant *name, gpointer window)
{
    PtView *view = get_view(window);
    const PtAlgorithm *algorithm =
        pt_workspace_get_options(PT_WINDOW(window)->workspace)->algorithm;
    view->shading = parse_choice(pt_shading_names, name);
    announce(window, PT_CHANGED_VIEW);
    if (pt_shading_resolve(view->shading, algorithm) == view->shading)
        return;
    g_autofree char *notice =
        g_strdup_printf(_("%s has no %s, so it stays coloured by order"), _(algorithm->title),
                        pt_shading_names[view->shading].name);
    pt_window_toast(window, notice);
}

static void choose_mode(GSimpleAction *action, GVariant *name, gpointer window)
{
    pt_window_commit_typing(window);
    pt_window_show_explanation(window);
    pt_workspace_set_mode(PT_WINDOW(window)->workspace, parse_choice(pt_mode_names, name));
    pt_workspace_retell_story(PT_WINDOW(window)->workspace);
    if (get_view(window)->mode == PT_MODE_AGENTS)
        pt_window_take_opened_scenario(window);
    if (get_view(window)->mode == PT_MODE_PLAY && !get_view(window)->on_story)
        gtk_widget_grab_focus(GTK_WIDGET(PT_WINDOW(window)->canvas));
}

static void choose_pane(GSimpleAction *action, GVariant *index, gpointer window)
{
    pt_window_commit_typing(window);
    get_view(window)->pane = MIN(g_variant_get_uint32(index),
                                 pt_workspace_count_panes(PT_WINDOW(window)->workspace) - 1);
    announce(window, PT_CHANGED_LAYOUT);
    pt_window_show_explanation(window);
    gtk_widget_set_visible(PT_WINDOW(window)->sidebar, !get_view(window)->presenting);
}

static void toggle_tree(GSimpleAction *action, GVariant *unused, gpointer window)
{
    get_view(window)->with_tree = !get_view(window)->with_tree;
    announce(window, PT_CHANGED_LAYOUT);
    GtkPaned *stage = PT_WINDOW(window)->stage;
    gtk_paned_set_position(stage,
                           (int)((1 - TREE_SHARE) * gtk_widget_get_height(GTK_WIDGET(stage))));
}

static void toggle_overlay(GSimpleAction *action, GVariant *unused, gpointer window)
{
    get_view(window)->overlaid = !get_view(window)->overlaid;
    get_view(window)->pointed_pane = 0;
    announce(window, PT_CHANGED_LAYOUT);
}

static const struct {
    const char *action;
    PtCrowdLayers layer;
} layers[] = {{"paths", PT_SHOW_PATHS}, {"heat", PT_SHOW_HEAT}, {"bubbles", PT_SHOW_BUBBLES}};

static void toggle_layer(GSimpleAction *action, GVariant *unused, gpointer window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
        if (g_str_equal(layers[i].action, g_action_get_name(G_ACTION(action))))
            get_view(window)->layers ^= layers[i].layer;
    }
    announce(window, PT_CHANGED_VIEW);
}

static void choose_links(GSimpleAction *action, GVariant *name, gpointer window)
{
    get_view(window)->level.links = parse_choice(pt_links_shown_names, name);
    announce(window, PT_CHANGED_VIEW);
}

static void toggle_buckets(GSimpleAction *action, GVariant *unused, gpointer window)
{
    get_view(window)->level.buckets = !get_view(window)->level.buckets;
    announce(window, PT_CHANGED_VIEW);
}

static void show_edit_page(GSimpleAction *action, GVariant *unused, gpointer window)
{
    gtk_stack_set_visible_child_name(PT_WINDOW(window)->pages, "edit");
}

void pt_window_add_view_actions(PtWindow *self)
{
    static const GActionEntry entries[] = {
        {"play", play},
        {"first", go_first},
        {"back", go_back},
        {"forward", go_forward},
        {"last", go_last},
        {"by-neighbour", toggle_beats, NULL, "false"},
        {"speed", choose_speed, "u", "uint32 0"},
        {"shift-speed", shift_speed, "i"},
        {"labels", choose_labels, "s", "''"},
        {"shading", choose_shading, "s", "''"},
        {"mode", choose_mode, "s", "''"},
        {"pane", choose_pane, "u", "uint32 0"},
        {"tree", toggle_tree, NULL, "false"},
        {"overlay", toggle_overlay, NULL, "false"},
        {"paths", toggle_layer, NULL, "false"},
        {"heat", toggle_layer, NULL, "false"},
        {"bubbles", toggle_layer, NULL, "false"},
        {"links", choose_links, "s", "''"},
        {"buckets", toggle_buckets, NULL, "false"},
        {"edit-page", show_edit_page},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(sidebar));
}

static GSimpleAction *find(PtWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void pt_window_update_view_actions(PtWindow *self)
{
    const PtPlayback *playback = get_playback(self);
    const PtView *view = get_view(self);
    g_simple_action_set_enabled(find(self, "play"),
                                playback->length > 0 || view->level.chase || view->on_story);
    g_simple_action_set_enabled(find(self, "by-neighbour"), pt_mode_shows_one_search(view->mode));
    g_simple_action_set_enabled(find(self, "tree"), view->mode == PT_MODE_SEARCH);
    g_simple_action_set_state(find(self, "by-neighbour"),
                              g_variant_new_boolean(playback->by_beats));
    g_simple_action_set_state(find(self, "speed"), g_variant_new_uint32(playback->speed));
    g_simple_action_set_state(find(self, "labels"),
                              g_variant_new_string(pt_labels_names[view->labels].name));
    g_simple_action_set_state(find(self, "shading"),
                              g_variant_new_string(pt_shading_names[view->shading].name));
    g_simple_action_set_state(
        find(self, "mode"),
        g_variant_new_string(pt_mode_names[MIN(view->mode, PT_MODE_AGENTS)].name));
    gtk_widget_set_visible(self->play_view, pt_workspace_get_design(self->workspace) != NULL);
    g_simple_action_set_state(find(self, "links"),
                              g_variant_new_string(pt_links_shown_names[view->level.links].name));
    g_simple_action_set_state(find(self, "buckets"), g_variant_new_boolean(view->level.buckets));
    g_simple_action_set_state(find(self, "pane"), g_variant_new_uint32(view->pane));
    g_simple_action_set_state(find(self, "tree"), g_variant_new_boolean(view->with_tree));
    g_simple_action_set_state(find(self, "overlay"), g_variant_new_boolean(view->overlaid));
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++)
        g_simple_action_set_state(find(self, layers[i].action),
                                  g_variant_new_boolean((view->layers & layers[i].layer) != 0));
}
