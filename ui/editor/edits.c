/* Loading and editing the document, and bringing everything else into line with it. */
#include "core/search/algorithm.h"
#include "ui/editor/editor-private.h"

static void follow_document(PtEditor *self, PtChanges changes, gboolean is_another)
{
    PtDisplay *display = &self->display;
    const PtWorld *world = self->document->world;
    if (pt_editor_leave_replan(self))
        changes = PT_CHANGED_EVERYTHING;
    const PtDocument *before = is_another ? NULL : self->evaluation->document;
    const PtWorldChange change = pt_world_compare(before ? before->world : NULL, world);
    const gboolean has_other_panes = before && display->view == PT_VIEW_COMPARE &&
                                     before->compared.length != self->document->compared.length;
    self->edition++;
    self->followed_revision = pt_history_get_revision(self->history);
    display->on_start_page = FALSE;

    if (!pt_view_suits(display->view, world))
        pt_editor_enter_view(self, PT_VIEW_SEARCH);
    if (display->view == PT_VIEW_AGENTS)
        changes |= pt_editor_follow_crowd(self, change == PT_SAME_PLACES);
    else if (change != PT_SAME_PLACES || has_other_panes)
        pt_editor_forget_evaluation(self, NULL);
    if (has_other_panes)
        changes |= PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_LAYOUT;
    if (change != PT_SAME_PLACES) {
        pt_editor_drop_draft(self);
        display->pointed = display->marked = display->chosen = self->gestures.cursor = PT_NO_PLACE;
        pt_selection_clear(&display->selection);
        changes |= PT_CHANGED_RUN | PT_CHANGED_PLAYBACK | PT_CHANGED_POINTER;
    }
    if (change == PT_OTHER_WORLD) {
        g_clear_pointer(&self->before_edit, pt_evaluation_unref);
        display->fitted = TRUE;
        display->platformer.selected = display->platformer.n_asked = 0;
        self->playback.on_graph = pt_world_has(world, PT_WORLD_NETWORK);
        self->opening.chooses_speed = TRUE;
        changes = PT_CHANGED_EVERYTHING;
    }
    if (pt_tools_follow_world(&self->tools, world))
        changes |= PT_CHANGED_TOOLS;
    /* An edit restarts a chase, and a clip must not be made from the old one's keys. */
    if (display->view == PT_VIEW_CHASE)
        pt_playback_set_length(&self->playback, 0);
    pt_editor_refit(self);
    pt_editor_notify(self, changes | PT_CHANGED_DOCUMENT | PT_CHANGED_FILE);
    pt_editor_evaluate(self, NULL);
}

static void follow_if_edited(PtEditor *self)
{
    if (pt_history_get_revision(self->history) != self->followed_revision)
        follow_document(self, 0, FALSE);
}

static PtView choose_first_view(const PtEditor *self, const PtDocument *document)
{
    const PtView current = self->display.view;
    const PtView told = pt_clip_read(&document->storyboard, NULL).timeline.view;
    if (told != PT_VIEW_AUTO && document->storyboard.cues->len > 0 &&
        pt_view_suits(told, document->world))
        return told;
    /* A level editor's map opens on the Search view, even if it has enemies. */
    const gboolean is_fresh_map =
        document->imported_from && document->source && document->source->marks;
    if (document->crowd->members->len > 0 && !is_fresh_map && current != PT_VIEW_DIAGNOSE)
        return PT_VIEW_AGENTS;
    return current == PT_VIEW_AGENTS && self->document->crowd->members->len > 0 ? PT_VIEW_SEARCH
                                                                                : current;
}

void pt_editor_load(PtEditor *self, PtDocument *document, const char *path, const char *name,
                    gboolean play)
{
    pt_editor_leave_replan(self);
    const PtView view = choose_first_view(self, document);
    PT_OBSERVE(self, unloading);
    g_clear_pointer(&self->history, pt_history_free);
    g_clear_pointer(&self->document, pt_document_free);
    self->document = document;
    self->history = pt_history_new(document);
    self->in_stroke = FALSE;
    self->display.section = PT_SECTION_NONE;
    self->display.welcomes = FALSE;
    pt_editor_name_file(self, path, name);
    if (view == PT_VIEW_AGENTS || view != self->display.view)
        pt_editor_enter_view(self, view);
    self->opening = (PtOpening){.chooses_speed = TRUE, .plays = play};
    pt_editor_cancel_jobs(self, NULL);
    follow_document(self, PT_CHANGED_EVERYTHING, TRUE);
}

/* Ends any stroke. Keeps the evaluation only if one of its searches repairs, since it may be large.
 */
static void prepare_to_edit(PtEditor *self)
{
    pt_editor_end_stroke(self);
    g_clear_pointer(&self->before_edit, pt_evaluation_unref);
    const PtEvaluation *evaluation = self->evaluation;
    for (guint i = 0; !self->before_edit && i < evaluation->compared.length; i++) {
        if (evaluation->compared.options[i].algorithm->repairs)
            self->before_edit = pt_evaluation_ref(evaluation);
    }
}

void pt_editor_edit(PtEditor *self, PtCommand *command)
{
    prepare_to_edit(self);
    pt_history_do(self->history, command);
    follow_if_edited(self);
}

void pt_editor_annotate(PtEditor *self, PtCommand *command)
{
    /* A fix applies only to the exact edition of the document that was diagnosed. */
    if (self->display.view == PT_VIEW_DIAGNOSE) {
        pt_editor_edit(self, command);
        return;
    }
    pt_editor_end_stroke(self);
    if (!pt_history_do(self->history, command))
        return;
    self->edition++;
    self->followed_revision = pt_history_get_revision(self->history);
    self->display.on_start_page = FALSE;
    pt_editor_notify(self, PT_CHANGED_DOCUMENT | PT_CHANGED_FILE | PT_CHANGED_STORY);
}

void pt_editor_amend(PtEditor *self, PtCommand *command)
{
    if (!command)
        return;
    command->swap(command, self->document);
    pt_command_free(command);
    follow_document(self, 0, FALSE);
}

void pt_editor_try(PtEditor *self, PtCommand *command)
{
    prepare_to_edit(self);
    pt_history_try(self->history, command);
    follow_if_edited(self);
}

void pt_editor_choose_search(PtEditor *self, PtCommand *command)
{
    (self->files.path ? pt_editor_edit : pt_editor_try)(self, command);
}

void pt_editor_trust(PtEditor *self, const char *picture)
{
    if (picture)
        self->document->chosen_picture = g_intern_string(picture);
    else
        self->document->is_trusted = TRUE;
    follow_document(self, 0, FALSE);
}

void pt_editor_set_title(PtEditor *self, const char *title)
{
    if (!title)
        return;
    g_autofree char *stripped = g_strstrip(g_strdup(title));
    pt_editor_edit(self, pt_command_set_title(self->document, stripped));
}

void pt_editor_replace_world(PtEditor *self, const PtDocument *other)
{
    const gboolean drops_agents =
        self->document->crowd->members->len > 0 && other->crowd->members->len == 0;
    PtDocument *made = pt_document_take_world(self->document, other);
    /* An example's title would not fit another map. */
    if (!self->files.path && !pt_history_is_modified(self->history))
        g_clear_pointer(&made->title, g_free);
    pt_editor_edit(self, pt_command_replace(made));
    if (drops_agents)
        pt_editor_toast(self, _("The agents went with the old map. Undo brings both back"));
}

/* During a stroke both stay as they were, or their buttons would blink. */
static gboolean can_undo(const PtEditor *self)
{
    return self->in_stroke ? self->could_undo
                           : pt_history_can_undo(self->history) || self->platformer.draft;
}

static gboolean can_redo(const PtEditor *self)
{
    return self->in_stroke ? self->could_redo
                           : pt_history_can_redo(self->history) && !self->platformer.draft;
}

static void undo(PtEditor *self)
{
    prepare_to_edit(self);
    /* The last edit may be one that is still being baked. */
    if (self->platformer.draft) {
        pt_editor_drop_draft(self);
        pt_editor_cancel_jobs(self, NULL);
        pt_editor_notify(self, PT_CHANGED_DOCUMENT);
        return;
    }
    pt_history_undo(self->history);
    follow_if_edited(self);
}

static void redo(PtEditor *self)
{
    prepare_to_edit(self);
    pt_history_redo(self->history);
    follow_if_edited(self);
}

void pt_editor_begin_stroke(PtEditor *self)
{
    pt_editor_show_shipped(self, FALSE);
    prepare_to_edit(self);
    self->could_undo = can_undo(self);
    self->could_redo = can_redo(self);
    pt_history_begin(self->history);
    pt_editor_mark_draft(self);
    self->in_stroke = TRUE;
}

gboolean pt_editor_is_in_stroke(const PtEditor *self)
{
    return self->in_stroke;
}

void pt_editor_rewind_stroke(PtEditor *self)
{
    pt_history_rewind_open_step(self->history);
    pt_editor_set_draft(self, self->platformer.marked_draft);
}

void pt_editor_extend_stroke(PtEditor *self, PtCommand *command)
{
    g_assert(self->in_stroke);
    pt_history_do(self->history, command);
    follow_if_edited(self);
}

void pt_editor_end_stroke(PtEditor *self)
{
    if (!self->in_stroke)
        return;
    self->in_stroke = FALSE;
    self->display.selection.band = PT_BAND_NONE;
    pt_history_end(self->history);
    g_autoptr(PtDesign) unbaked = pt_editor_take_unbaked_draft(self);
    follow_if_edited(self);
    if (unbaked)
        pt_editor_bake_later(self, unbaked);
    pt_editor_notify(self, PT_CHANGED_FILE | PT_CHANGED_POINTER);
}

static void ask_for_title(PtEditor *self)
{
    const char *title = self->document->title;
    pt_editor_ask(
        self,
        (PtQuestion){
            _("Title"),
            _("For the window, worksheets and clips. Without one, the file’s name is used."),
            .typed = title ? title : ""},
        pt_editor_set_title);
}

const PtEditorAction pt_edit_actions[] = {
    {"undo", undo, can_undo},
    {"redo", redo, can_redo},
    {"commit-typing", pt_editor_commit},
    {"cancel-activity", pt_editor_cancel_activity},
    {"search-afresh", pt_editor_evaluate_afresh},
    {"title", ask_for_title},
    {"generate", .request = PT_REQUEST_GENERATE_DIALOG},
    {NULL},
};
