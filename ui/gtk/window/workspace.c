#include "core/base/words.h"
#include "core/io/output.h"
#include "ui/gtk/window/workspace-diagnosis.h"
#include "ui/gtk/window/workspace-private.h"

G_DEFINE_FINAL_TYPE(PtWorkspace, pt_workspace, G_TYPE_OBJECT)

static guint changed_signal;
static guint message_signal;

void pt_workspace_changed(PtWorkspace *self, PtChanges changes)
{
    pt_workspace_hold_back(self);
    changes |= pt_workspace_follow_lesson(self);
    if (changes & PT_CHANGED_DOCUMENT)
        pt_workspace_refilm(self);
    if (self->view.fitted && (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_VIEW)))
        pt_view_fit(&self->view, self->document->world);
    g_signal_emit(self, changed_signal, 0, changes);
}

void pt_workspace_watch(PtWorkspace *self, PtWorkspaceWatch callback, gpointer watcher)
{
    g_signal_connect_object(self, "changed", G_CALLBACK(callback), watcher, G_CONNECT_SWAPPED);
    callback(watcher, PT_CHANGED_EVERYTHING);
}

void pt_workspace_show_results(PtWorkspace *self, const PtComparison *results, const char *absence)
{
    g_clear_pointer(&self->results, pt_comparison_unref);
    self->results = results ? pt_comparison_ref(results) : NULL;
    self->absence = absence;
    for (guint pane = 0; pane < PT_MOST_PANES; pane++)
        pt_timeline_set_run(self->timeline, pane, 0,
                            results && pane < results->length ? results->contenders[pane].run
                                                              : NULL);
    pt_playback_set_length(&self->playback, pt_timeline_get_length(self->timeline));
}

static void search(PtWorkspace *self)
{
    self->quiz.is_steered = self->quiz.is_following = FALSE;
    if (self->view.mode == PT_MODE_PLAY)
        return;
    if (self->view.mode == PT_MODE_DIAGNOSE)
        pt_workspace_diagnose(self);
    else if (self->view.mode == PT_MODE_AGENTS)
        pt_searcher_request_trial(self->searcher, self->document, self->stage.plan,
                                  self->stage.trial);
    else
        pt_searcher_request(self->searcher, self->document,
                            (PtSearchRequest){self->view.mode == PT_MODE_COMPARE,
                                              self->guest.log ? NULL : self->before_edit,
                                              self->guest.log, pt_workspace_is_strict(self)});
    pt_workspace_audit(self);
    if (pt_searcher_is_busy(self->searcher) || self->clinic.running || self->auditor.running)
        pt_workspace_changed(self, PT_CHANGED_BUSY);
}

/* Holds on to the results only if one of them can be repaired, for they may be large. */
static void prepare_to_edit(PtWorkspace *self)
{
    g_clear_pointer(&self->before_edit, pt_comparison_unref);
    for (guint i = 0; self->results && !self->before_edit && i < self->results->length; i++) {
        if (self->results->contenders[i].options.algorithm->repairs)
            self->before_edit = pt_comparison_ref(self->results);
    }
}

static void forget_results(PtWorkspace *self)
{
    pt_searcher_cancel(self->searcher);
    pt_workspace_forget_audit(self);
    pt_workspace_forget_diagnosis(self);
    pt_workspace_show_results(self, NULL, NULL);
}

void pt_workspace_start_playback(PtWorkspace *self)
{
    if (self->next_run != NEXT_RUN_FOLLOWS_AN_EDIT)
        pt_playback_choose_speed(&self->playback);
    if (self->next_run == NEXT_RUN_IS_PLAYED)
        pt_playback_toggle(&self->playback);
    if (self->opening_step >= 0)
        pt_playback_seek(&self->playback, (double)self->opening_step);
    self->opening_step = -1;
    if (self->view.predicting && self->quiz.is_following)
        pt_playback_seek(&self->playback, self->quiz.score.furthest);
    else if (self->view.predicting)
        pt_workspace_reset_quiz(self);
    self->quiz.is_following = FALSE;
    self->next_run = NEXT_RUN_FOLLOWS_AN_EDIT;
    pt_workspace_changed(self, PT_CHANGED_RUN | PT_CHANGED_TEACHING | PT_CHANGED_PLAYBACK |
                                   PT_CHANGED_BUSY);
}

static void on_searched(const PtComparison *results, gpointer data)
{
    pt_workspace_show_results(
        data, results, _("A search needs a start and a goal. Point at a place and press S or G."));
    pt_workspace_start_playback(data);
}

static void clear_selection(PtWorkspace *self)
{
    self->view.selection =
        (PtSelection){g_array_set_size(self->view.selection.nodes, 0), PT_NO_INDEX};
}

/* Without a word to the watchers, or a search. */
static void enter_mode(PtWorkspace *self, PtMode mode)
{
    pt_workspace_clear_stage(self);
    self->view.mode = mode;
    self->view.predicting = self->view.auditing = FALSE;
    self->view.pane = self->view.pointed_pane = 0;
    self->view.chosen = mode >= PT_MODE_PLAY ? PT_NO_PLACE : self->view.chosen;
    /* Or a digit meant for the view would type into a node that was chosen long ago. */
    clear_selection(self);
    self->view.level.n_asked = 0;
    self->playback.by_beats = FALSE;
    self->playback.in_frames = self->tools.in_play = mode == PT_MODE_PLAY;
    self->playback.in_ticks = self->tools.with_agents = mode == PT_MODE_AGENTS;
    self->next_run = MAX(self->next_run, NEXT_RUN_IS_SHOWN);
    forget_results(self);
    pt_workspace_restart_chase(self);
    pt_tools_follow_world(&self->tools, self->document->world);
    if (self->document->crowd->members->len == 0)
        pt_tools_choose(&self->tools, PT_TOOL_AGENT, self->document->world);
}

typedef enum {
    SAME_PLACES,  /* and edges, by the same numbers */
    OTHER_PLACES, /* nodes or edges have come or gone */
    OTHER_WORLD,
} Difference;

static Difference compare_worlds(const PtWorld *a, const PtWorld *b)
{
    if (!a || a->klass != b->klass)
        return OTHER_WORLD;
    if (pt_world_as_level(a))
        return a == b ? SAME_PLACES : OTHER_PLACES;
    const PtGraph *graphs[] = {pt_world_as_graph(a), pt_world_as_graph(b)};
    const gboolean as_many = pt_world_count_places(a) == pt_world_count_places(b);
    if (!graphs[0]) {
        const PtPlace last = pt_world_count_places(a) - 1;
        return as_many && pt_world_carry_place(a, last, b) == last ? SAME_PLACES : OTHER_WORLD;
    }
    if (graphs[0]->store != graphs[1]->store)
        return OTHER_WORLD;
    return as_many && graphs[0]->edges->len == graphs[1]->edges->len ? SAME_PLACES : OTHER_PLACES;
}

gboolean pt_workspace_has_places_of(PtWorkspace *self, const PtWorld *world)
{
    return compare_worlds(world, self->document->world) == SAME_PLACES;
}

/* Brings everything that depends on the document up to date, and only then tells the widgets. */
static void follow_document(PtWorkspace *self, PtChanges changes)
{
    const PtWorld *world = self->document->world;
    const Difference difference = compare_worlds(self->searched_world, world);
    self->edition++;
    if (self->view.mode == PT_MODE_REPLAN) {
        pt_workspace_leave_replan(self);
        changes = PT_CHANGED_EVERYTHING;
    }
    if (self->view.mode == PT_MODE_PLAY && !pt_world_as_level(world))
        enter_mode(self, PT_MODE_SEARCH);
    if (self->view.mode == PT_MODE_PLAY) {
        pt_workspace_restart_chase(self);
        changes |= PT_CHANGED_RUN | PT_CHANGED_PLAYBACK;
    }
    if (difference != SAME_PLACES) {
        forget_results(self);
        pt_workspace_drop_draft(self);
        self->view.pointed = self->view.marked = self->view.chosen = PT_NO_PLACE;
        clear_selection(self);
        changes |= PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_POINTER;
    }
    if (self->view.mode == PT_MODE_COMPARE &&
        self->searched_panes != self->document->lineup.length) {
        forget_results(self);
        changes |= PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT;
    }
    if (self->view.mode == PT_MODE_AGENTS)
        changes |= pt_workspace_prepare_stage(self, difference == SAME_PLACES);
    self->view.pane = MIN(self->view.pane, pt_workspace_count_panes(self) - 1);
    if (difference == OTHER_WORLD) {
        g_clear_pointer(&self->before_edit, pt_comparison_unref);
        self->view.fitted = TRUE;
        self->view.level.selected = self->view.level.n_asked = 0;
        self->playback.on_graph = pt_world_as_graph(world) != NULL;
        self->next_run = MAX(self->next_run, NEXT_RUN_IS_SHOWN);
        changes = PT_CHANGED_EVERYTHING;
    }
    g_clear_pointer(&self->searched_world, pt_world_unref);
    self->searched_world = pt_world_ref(world);
    self->searched_panes = self->document->lineup.length;
    self->searched_revision = pt_history_get_revision(self->history);
    if (pt_tools_follow_world(&self->tools, world))
        changes |= PT_CHANGED_TOOLS;
    pt_workspace_changed(self, changes | PT_CHANGED_DOCUMENT | PT_CHANGED_FILE);
    search(self);
}

static void follow_if_edited(PtWorkspace *self)
{
    if (pt_history_get_revision(self->history) != self->searched_revision)
        follow_document(self, 0);
}

static void drop_document(PtWorkspace *self)
{
    pt_workspace_forget_audit(self);
    pt_workspace_drop_guest(self);
    pt_tuition_clear(&self->tuition);
    pt_guess_clear(&self->quiz.last);
    self->view.predicting = self->view.auditing = FALSE;
    self->opening_step = -1;
    pt_workspace_forget_diagnosis(self);
    g_clear_pointer(&self->history, pt_history_free);
    g_clear_pointer(&self->document, pt_document_free);
    g_clear_pointer(&self->searched_world, pt_world_unref);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->name, g_free);
}

void pt_workspace_load(PtWorkspace *self, PtDocument *document, const char *path, const char *name,
                       gboolean play)
{
    pt_workspace_leave_replan(self);
    /* A level editor's enemies are not what one has come to see first. */
    const gboolean is_fresh_map =
        document->imported_from && document->source && document->source->marks;
    const PtStoryView told = pt_clip_read(&document->storyboard, NULL).reel.view;
    const PtMode mode =
        told != PT_STORY_AUTO && document->storyboard.cues->len > 0 &&
                (told != PT_STORY_CHASE || pt_world_as_level(document->world))
            ? pt_story_view_get_mode(told)
        : document->crowd->members->len > 0 && !is_fresh_map && self->view.mode != PT_MODE_DIAGNOSE
            ? PT_MODE_AGENTS
        : self->view.mode == PT_MODE_AGENTS && self->document->crowd->members->len > 0
            ? PT_MODE_SEARCH
            : self->view.mode;
    pt_workspace_drop_recording(self);
    pt_filmer_clear(&self->studio.filmer);
    self->studio = (PtStudio){self->studio.filmer, .selected = PT_NO_CUE};
    drop_document(self);
    self->document = document;
    if (mode == PT_MODE_AGENTS || mode != self->view.mode)
        enter_mode(self, mode);
    self->history = pt_history_new(document);
    self->path = g_strdup(path);
    self->name = g_strdup(name);
    self->in_stroke = FALSE;
    self->next_run = play ? NEXT_RUN_IS_PLAYED : NEXT_RUN_IS_SHOWN;
    follow_document(self, PT_CHANGED_EVERYTHING);
    pt_chores_cancel(&self->chores);
}

void pt_workspace_trust(PtWorkspace *self, const char *picture)
{
    if (picture)
        self->document->chosen_picture = g_intern_string(picture);
    else
        self->document->is_trusted = TRUE;
    follow_document(self, 0);
}

void pt_workspace_mark_saved(PtWorkspace *self, const char *path, guint64 revision)
{
    char *copy = g_strdup(path);
    g_free(self->path);
    g_free(self->name);
    self->path = copy;
    self->name = g_filename_display_basename(copy);
    pt_history_mark_saved(self->history, revision);
    pt_workspace_changed(self, PT_CHANGED_FILE);
}

void pt_workspace_mark_unsaved(PtWorkspace *self)
{
    pt_history_mark_saved(self->history, PT_NO_REVISION);
    pt_workspace_changed(self, PT_CHANGED_FILE);
}

void pt_workspace_edit(PtWorkspace *self, PtCommand *command)
{
    pt_workspace_end_stroke(self);
    prepare_to_edit(self);
    pt_history_do(self->history, command);
    follow_if_edited(self);
}

void pt_workspace_undo(PtWorkspace *self)
{
    pt_workspace_end_stroke(self);
    /* The last edit is the one that is still being baked. */
    if (self->workshop.draft) {
        pt_workspace_drop_draft(self);
        pt_chores_cancel(&self->chores);
        pt_workspace_changed(self, PT_CHANGED_DOCUMENT);
        return;
    }
    prepare_to_edit(self);
    pt_history_undo(self->history);
    follow_if_edited(self);
}

void pt_workspace_redo(PtWorkspace *self)
{
    pt_workspace_end_stroke(self);
    prepare_to_edit(self);
    pt_history_redo(self->history);
    follow_if_edited(self);
}

void pt_workspace_begin_stroke(PtWorkspace *self)
{
    pt_workspace_show_shipped(self, FALSE);
    prepare_to_edit(self);
    pt_history_begin(self->history);
    g_clear_pointer(&self->workshop.earlier_draft, pt_design_free);
    self->workshop.earlier_draft =
        self->workshop.draft ? pt_design_copy(self->workshop.draft) : NULL;
    self->in_stroke = TRUE;
}

gboolean pt_workspace_is_in_stroke(PtWorkspace *self)
{
    return self->in_stroke;
}

void pt_workspace_rewind_stroke(PtWorkspace *self)
{
    pt_history_rewind_open_step(self->history);
    pt_workspace_set_draft(self, self->workshop.earlier_draft);
    pt_workspace_forget_shown(self);
}

void pt_workspace_extend_stroke(PtWorkspace *self, PtCommand *command)
{
    g_assert(self->in_stroke);
    pt_history_do(self->history, command);
    follow_if_edited(self);
}

void pt_workspace_end_stroke(PtWorkspace *self)
{
    if (!self->in_stroke)
        return;
    self->in_stroke = FALSE;
    self->view.selection.band = PT_BAND_NONE;
    g_clear_pointer(&self->workshop.earlier_draft, pt_design_free);
    pt_history_end(self->history);
    g_autoptr(PtDesign) waiting =
        self->workshop.draft_waits ? g_steal_pointer(&self->workshop.draft) : NULL;
    follow_if_edited(self);
    if (waiting)
        pt_workspace_set_draft(self, waiting);
    pt_workspace_bake_draft(self);
    pt_workspace_changed(self, PT_CHANGED_FILE | PT_CHANGED_POINTER);
}

guint64 pt_workspace_get_edition(PtWorkspace *self)
{
    return self->edition;
}

void pt_workspace_replace_world(PtWorkspace *self, const PtDocument *other)
{
    const gboolean drops_agents =
        self->document->crowd->members->len > 0 && other->crowd->members->len == 0;
    PtDocument *made = pt_document_take_world(self->document, other);
    /* An example's title would not fit another map. */
    if (!self->path && !pt_history_can_undo(self->history))
        g_clear_pointer(&made->title, g_free);
    pt_workspace_edit(self, pt_command_replace(made));
    if (drops_agents)
        pt_workspace_tell(self, NULL, _("The agents went with the old map. Undo brings both back"));
}

void pt_workspace_amend(PtWorkspace *self, PtCommand *command)
{
    if (!command)
        return;
    command->swap(command, self->document);
    pt_command_free(command);
    follow_document(self, 0);
}

void pt_workspace_select(PtWorkspace *self, PtPlace node, guint edge)
{
    g_array_set_size(self->view.selection.nodes, 0);
    if (node != PT_NO_PLACE)
        g_array_append_val(self->view.selection.nodes, node);
    self->view.selection.edge = edge;
    pt_workspace_changed(self, PT_CHANGED_POINTER);
}

void pt_workspace_tell(PtWorkspace *self, const char *heading, const char *body)
{
    g_signal_emit(self, message_signal, 0, heading, body);
}

void pt_workspace_set_mode(PtWorkspace *self, PtMode mode)
{
    if (mode == self->view.mode ||
        (mode == PT_MODE_PLAY && !pt_world_as_level(self->document->world)))
        return;
    pt_workspace_end_stroke(self);
    pt_workspace_stop_recording(self);
    if (self->view.mode == PT_MODE_REPLAN && mode == PT_MODE_AGENTS) {
        pt_workspace_leave_replan(self);
        pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
        return;
    }
    enter_mode(self, mode);
    if (mode == PT_MODE_AGENTS)
        pt_workspace_prepare_stage(self, FALSE);
    pt_workspace_changed(self, PT_CHANGED_EVERYTHING);
    pt_workspace_search_afresh(self);
}

void pt_workspace_search_afresh(PtWorkspace *self)
{
    g_clear_pointer(&self->before_edit, pt_comparison_unref);
    search(self);
}

void pt_workspace_mark(PtWorkspace *self, PtPlace place)
{
    if (place == self->view.marked)
        return;
    self->view.marked = place;
    pt_workspace_changed(self, PT_CHANGED_POINTER);
}

void pt_workspace_choose(PtWorkspace *self, PtPlace place)
{
    self->view.chosen = place;
    if (place != PT_NO_PLACE && !self->view.fitted)
        pt_camera_reveal(&self->view.camera, pt_world_get_position(self->document->world, place));
    pt_workspace_changed(self, PT_CHANGED_POINTER | PT_CHANGED_VIEW | PT_CHANGED_LAYOUT);
}

const PtDocument *pt_workspace_get_document(PtWorkspace *self)
{
    return self->document;
}

const PtHistory *pt_workspace_get_history(PtWorkspace *self)
{
    return self->history;
}

const char *pt_workspace_get_path(PtWorkspace *self)
{
    return self->path;
}

const char *pt_workspace_get_title(PtWorkspace *self)
{
    const char *title = self->document->title;
    return title && *title ? title : self->name;
}

const char *pt_workspace_get_heading(PtWorkspace *self)
{
    const char *title = pt_workspace_get_title(self);
    g_autofree char *heading = title == self->name ? pt_path_get_stem(title) : g_strdup(title);
    return g_intern_string(heading);
}

PtPlayback *pt_workspace_get_playback(PtWorkspace *self)
{
    return &self->playback;
}

PtTools *pt_workspace_get_tools(PtWorkspace *self)
{
    return &self->tools;
}

PtView *pt_workspace_get_view(PtWorkspace *self)
{
    return &self->view;
}

static void on_chores_changed(GObject *workspace)
{
    pt_workspace_changed(PT_WORKSPACE(workspace), PT_CHANGED_BUSY);
}

static void finalize(GObject *object)
{
    PtWorkspace *self = PT_WORKSPACE(object);
    pt_workspace_follow_artwork(self, NULL);
    pt_workspace_drop_recording(self);
    pt_filmer_clear(&self->studio.filmer);
    pt_searcher_free(self->searcher);
    pt_timeline_free(self->timeline);
    pt_workspace_clear_stage(self);
    pt_workspace_drop_draft(self);
    g_clear_pointer(&self->workshop.earlier_draft, pt_design_free);
    g_clear_pointer(&self->workshop.chase, pt_chase_free);
    drop_document(self);
    g_clear_pointer(&self->results, pt_comparison_unref);
    g_clear_pointer(&self->before_edit, pt_comparison_unref);
    g_array_unref(self->view.selection.nodes);
    G_OBJECT_CLASS(pt_workspace_parent_class)->finalize(object);
}

static void pt_workspace_class_init(PtWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", PT_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    message_signal = g_signal_new("message", PT_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void pt_workspace_init(PtWorkspace *self)
{
    self->searcher = pt_searcher_new(on_searched, pt_workspace_take_trial, self);
    self->timeline = pt_timeline_new(PT_MOST_PANES);
    self->tools = pt_tools_default();
    self->view = (PtView){.palette = pt_palette_get(FALSE, FALSE),
                          .panes = {1, 1},
                          .text_scale = 1,
                          .artwork_opacity = PT_USUAL_ARTWORK_OPACITY,
                          .layers = PT_SHOW_PATHS | PT_SHOW_BUBBLES,
                          .agent = PT_NO_AGENT,
                          .member = PT_NO_AGENT};
    self->view.selection.nodes = pt_places_new();
    self->chores = (PtChores){G_OBJECT(self), on_chores_changed};
    g_autoptr(PtWorld) world = &pt_grid_new(1, 1)->world;
    pt_workspace_load(self, pt_document_new(world), NULL, _("Untitled"), FALSE);
}

PtWorkspace *pt_workspace_new(void)
{
    return g_object_new(PT_TYPE_WORKSPACE, NULL);
}
