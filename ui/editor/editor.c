#include "ui/editor/editor.h"

#include "core/io/input.h"
#include "ui/editor/editor-private.h"

const PtObserver *const pt_observers[] = {
    &pt_recorder_observer,  &pt_agents_observer,   &pt_baking_observer,   &pt_chase_observer,
    &pt_diagnosis_observer, &pt_game_observer,     &pt_gestures_observer, &pt_quiz_observer,
    &pt_typing_observer,    &pt_audit_observer,    &pt_trace_observer,    &pt_lesson_observer,
    &pt_homework_observer,  &pt_story_observer,    &pt_artwork_observer,  &pt_source_observer,
    &pt_save_observer,      &pt_recovery_observer, &pt_animator_observer, NULL,
};

void pt_editor_observe(PtEditor *self, gsize event)
{
    for (gsize i = 0; self->front_end && pt_observers[i]; i++) {
        void (*const *callback)(PtEditor *) =
            (gconstpointer)((const char *)pt_observers[i] + event);
        if (*callback)
            (*callback)(self);
    }
}

static void call_watcher(GHook *hook, gpointer changes)
{
    ((PtWatch)hook->func)(hook->data, GPOINTER_TO_UINT(changes));
}

void pt_editor_notify(PtEditor *self, PtChanges changes)
{
    for (gsize i = 0; self->front_end && pt_observers[i]; i++) {
        if (pt_observers[i]->changed)
            pt_observers[i]->changed(self, changes);
    }
    if (self->front_end)
        g_hook_list_marshal(&self->watchers, TRUE, call_watcher, GUINT_TO_POINTER(changes));
}

static gboolean notify_now(gpointer data)
{
    g_autoptr(PtEditor) self = pt_editor_ref(data);
    const PtChanges changes = self->postponed;
    self->postponed = self->postponed_idle = 0;
    pt_editor_notify(self, changes);
    return G_SOURCE_REMOVE;
}

void pt_editor_notify_later(PtEditor *self, PtChanges changes)
{
    self->postponed |= changes;
    if (self->front_end && !self->postponed_idle)
        self->postponed_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, notify_now, self, NULL);
}

void pt_editor_watch(PtEditor *self, PtWatch callback, gpointer watcher)
{
    GHook *hook = g_hook_alloc(&self->watchers);
    hook->func = (gpointer)callback;
    hook->data = watcher;
    g_hook_append(&self->watchers, hook);
    callback(watcher, PT_CHANGED_EVERYTHING);
}

void pt_editor_unwatch(PtEditor *self, gpointer watcher)
{
    GHook *hook = g_hook_find_data(&self->watchers, TRUE, watcher);
    if (hook)
        g_hook_destroy_link(&self->watchers, hook);
}

void pt_editor_tell(PtEditor *self, const char *heading, const char *body)
{
    if (self->front_end)
        self->front_end->tell(self->front_end_data, heading, body);
}

void pt_editor_toast(PtEditor *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    pt_editor_tell(self, NULL, text);
}

void pt_editor_tell_warnings(PtEditor *self, const GPtrArray *warnings)
{
    g_autofree char *text = pt_warnings_join(warnings, "\n");
    if (warnings->len > 0)
        pt_editor_tell(self, _("Done, with Warnings"), text);
}

void pt_editor_refuse(PtEditor *self, const char *heading, GError *error)
{
    pt_editor_tell(self, heading, pt_capitalise(error->message));
}

void pt_editor_request(PtEditor *self, PtRequest request, const char *text)
{
    if (self->front_end)
        self->front_end->request(self->front_end_data, request, text);
}

void pt_editor_ask(PtEditor *self, PtQuestion question, PtReply reply)
{
    if (self->front_end)
        self->front_end->ask(self->front_end_data, &question, reply);
}

void pt_editor_choose_file(PtEditor *self, PtFileChoice choice, PtReply reply)
{
    choice.near = pt_editor_get_nearby_path(self);
    if (self->front_end)
        self->front_end->choose_file(self->front_end_data, &choice, reply);
}

void pt_editor_commit(PtEditor *self)
{
    pt_editor_request(self, PT_REQUEST_COMMIT_TYPING, NULL);
    pt_editor_end_stroke(self);
}

const PtDocument *pt_editor_get_document(const PtEditor *self)
{
    return self->document;
}

const PtHistory *pt_editor_get_history(const PtEditor *self)
{
    return self->history;
}

const PtDisplay *pt_editor_get_display(const PtEditor *self)
{
    return &self->display;
}

const PtPlayback *pt_editor_get_playback(const PtEditor *self)
{
    return &self->playback;
}

const PtTools *pt_editor_get_tools(const PtEditor *self)
{
    return &self->tools;
}

PtPreferences *pt_editor_get_preferences(const PtEditor *self)
{
    return self->preferences;
}

PtEditor *pt_editor_new(const PtFrontEnd *front_end, gpointer data, PtPreferences *preferences)
{
    PtEditor *self = g_rc_box_new(PtEditor);
    *self = (PtEditor){front_end,
                       data,
                       preferences,
                       .execute = front_end->execute,
                       .tools = pt_tools_default(),
                       .playback.limit = PT_AT_END,
                       .gestures.cursor = PT_NO_PLACE};
    g_hook_list_init(&self->watchers, sizeof(GHook));
    pt_editor_restore_appearance(self);
    g_autoptr(PtWorld) world = &pt_grid_new(1, 1)->world;
    pt_editor_load(self, pt_document_new(world), NULL, _("Untitled"), FALSE);
    return self;
}

void pt_editor_close(PtEditor *self)
{
    PT_OBSERVE(self, unloading);
    PT_OBSERVE(self, closing);
    self->front_end = NULL;
    pt_editor_cancel_all_jobs(self);
    g_clear_handle_id(&self->postponed_idle, g_source_remove);
}

PtEditor *pt_editor_ref(PtEditor *self)
{
    return g_rc_box_acquire(self);
}

static void clear_editor(gpointer data)
{
    PtEditor *self = data;
    g_hook_list_clear(&self->watchers);
    pt_shown_cache_clear(&self->shown);
    g_clear_pointer(&self->playback.rings, g_array_unref);
    g_clear_pointer(&self->before_edit, pt_evaluation_unref);
    pt_evaluation_unref(self->evaluation);
    pt_history_free(self->history);
    pt_document_free(self->document);
    g_array_unref(self->display.selection.nodes);
    g_free(self->absence);
    g_free(self->files.path);
    g_free(self->files.name);
}

void pt_editor_unref(PtEditor *self)
{
    g_rc_box_release_full(self, clear_editor);
}
