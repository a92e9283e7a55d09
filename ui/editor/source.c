/* Following the file that a map was imported from, and reading it in another way. */
#include "core/doc/marks.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/io/reload.h"
#include "ui/editor/editor-private.h"

#define MOST_WATCHED 200 /* of its parts, and of its pictures */

const char *pt_editor_get_source_error(const PtEditor *self)
{
    return self->source.error;
}

static void read_again(PtJob *job)
{
    job->made = pt_document_reload(job->document, job->warnings, &job->error);
    if (job->made)
        pt_document_suggest_endpoints(job->made);
}

static void use_reloaded(PtEditor *self, PtJob *job)
{
    const GPtrArray *warnings = job->warnings;
    if (job->error) {
        g_free(self->source.error);
        self->source.error = g_utf8_make_valid(job->error->message, -1);
        pt_editor_notify(self, PT_CHANGED_FILE);
        pt_editor_toast(self, _("The source cannot be read now, so the map stays"));
    } else if (pt_job_is_outdated(job)) {
        pt_file_watch_touch(&self->source.watch); /* so that the newer edits are carried over too */
    } else {
        g_autofree char *edits = pt_document_sum_up_edits(job->made);
        const char *done = edits ? _("Reloaded, keeping your edits") : _("Reloaded");
        /* An import that has not been touched holds nothing that its source does not. */
        const gboolean is_untouched = !self->files.path && !pt_history_is_modified(self->history);
        pt_editor_edit(self, pt_command_replace(g_steal_pointer(&job->made)));
        if (is_untouched)
            pt_history_mark_saved(self->history, pt_history_get_revision(self->history));
        pt_editor_notify(self, PT_CHANGED_FILE);
        pt_editor_tell(self, NULL, warnings->len > 0 ? warnings->pdata[warnings->len - 1] : done);
    }
}

static gboolean has_source(const PtEditor *self)
{
    return self->document->source != NULL;
}

static void reload(PtEditor *self)
{
    static const PtJobType type = {N_("Reloading…"), PT_JOB_LATEST_WINS, read_again, use_reloaded,
                                   N_("Could Not Reload the Source")};
    pt_editor_start_job(self, &type, NULL);
}

/* The user is in another program, so this shows no dialog. */
static gboolean reload_unasked(gpointer data)
{
    static const PtJobType type = {N_("Reloading…"), PT_JOB_LATEST_WINS, read_again, use_reloaded};
    PtEditor *self = data;
    if (self->in_stroke || pt_editor_find_job(self, NULL))
        return G_SOURCE_CONTINUE;
    if (has_source(self))
        pt_editor_start_job(self, &type, NULL);
    return G_SOURCE_REMOVE;
}

static void add_paths(GString *list, char *const *paths)
{
    for (guint i = 0; paths && paths[i] && i < MOST_WATCHED; i++)
        g_string_append_printf(list, "\n%s", paths[i]);
}

static void stop_watching(PtEditor *self)
{
    pt_file_watch_clear(&self->source.watch);
    g_clear_pointer(&self->source.watched, g_free);
    g_clear_pointer(&self->source.error, g_free);
}

/* A click is then to find a thing among the roles, and not to paint over it. */
static void follow_section(PtEditor *self)
{
    const gboolean is_unfolded = self->display.section == PT_SECTION_SOURCE;
    if (is_unfolded && !self->source.is_unfolded) {
        pt_editor_take_tool(self, PT_TOOL_MOVE);
        pt_editor_take_tool(self, PT_TOOL_SELECT);
    }
    if (is_unfolded != self->source.is_unfolded) {
        self->source.pointed = self->source.chosen = NULL;
        pt_editor_notify_later(self, PT_CHANGED_TOOLS | PT_CHANGED_POINTER | PT_CHANGED_LAYOUT);
    }
    self->source.is_unfolded = is_unfolded;
}

static void watch(PtEditor *self, PtChanges changes)
{
    PtSourceState *state = &self->source;
    const PtSource *source = self->document->source;
    follow_section(self);
    if (!(changes & PT_CHANGED_FILE))
        return;
    if (source != state->seen)
        g_clear_pointer(&state->error, g_free);
    state->seen = source;
    if (!source || (state->watched && !g_str_has_prefix(state->watched, source->path)))
        stop_watching(self);
    if (!source)
        return;

    g_autoptr(GString) wanted = g_string_new(source->path);
    add_paths(wanted, source->parts);
    add_paths(wanted, self->artwork.loaded.sheets);
    if (g_strcmp0(wanted->str, state->watched) == 0)
        return;
    pt_update_text(&state->watched, wanted->str);
    state->watch.changed = reload_unasked;
    state->watch.data = self;
    g_auto(GStrv) paths = g_strsplit(wanted->str, "\n", -1);
    pt_file_watch_set_paths(&state->watch, (const char *const *)paths);
}

const PtObserver pt_source_observer = {.changed = watch, .closing = stop_watching};

static void copy_edits(PtEditor *self)
{
    g_autofree char *text = pt_document_list_edits(self->document);
    if (*text)
        pt_editor_request(self, PT_REQUEST_COPY, text);
    pt_editor_tell(self, NULL,
                   *text ? _("Copied the edited cells") : _("No cell differs from the source"));
}

static void take_role(PtEditor *self, const char *role)
{
    if (role)
        pt_editor_reread_source(self, self->source.asked_for, role);
}

void pt_editor_ask_for_role(PtEditor *self, const char *name)
{
    self->source.asked_for = g_intern_string(name);
    pt_editor_ask(self,
                  (PtQuestion){name, _("Type a role, such as cost:3.5, lock:gold or key:gold."),
                               .typed = "cost:"},
                  take_role);
}

const PtEditorAction pt_source_actions[] = {
    {"reload", reload, has_source},
    {"copy-edits", copy_edits, has_source},
    {"restore-dismissed", pt_editor_restore_dismissed},
    {NULL},
};

/* Unless the source places them, the markers were chosen for a map without the new walls. */
static void free_buried_markers(PtDocument *document, const PtDocument *old)
{
    const GArray *marks = document->source->marks;
    if (document->start != PT_NO_PLACE && old->start != PT_NO_PLACE &&
        pt_marks_count(marks, PT_MARK_START) == 0 &&
        pt_world_is_blocked(document->world, document->start) &&
        !pt_world_is_blocked(old->world, old->start))
        document->start = PT_NO_PLACE;
    if (document->goals->len == 1 && pt_marks_count(marks, PT_MARK_GOAL) == 0 &&
        pt_world_is_blocked(document->world, pt_places_get(document->goals, 0)))
        g_array_set_size(document->goals, 0);
}

/* The job's `data` is the layer's name and its `text` the choice. Its `number` is set to whether
 * edits were lost. */
static void read_otherwise(PtJob *job)
{
    const PtDocument *old = job->document;
    const char *name = job->data;
    if (name)
        job->made = pt_document_remap(old, name, job->text, &job->error);
    else if (job->text)
        job->made = pt_document_open_level(old, job->text, &job->error);
    else if (pt_world_has(old->world, PT_WORLD_CELLS))
        job->made = pt_document_to_platformer(old, NULL, &job->cancel, &job->error);
    else
        job->made = pt_document_to_top_down(old, &job->error);
    if (!job->made)
        return;
    if (name)
        free_buried_markers(job->made, old);
    pt_document_suggest_endpoints(job->made);
    g_autofree char *before = name ? NULL : pt_document_list_edits(old);
    g_autofree char *after = name ? NULL : pt_document_list_edits(job->made);
    job->number = g_strcmp0(before, after) != 0;
}

static void use_reading(PtEditor *self, PtJob *job)
{
    if (pt_job_is_outdated(job)) {
        pt_editor_toast(self, _("The map was edited meanwhile; choose again"));
        return;
    }
    pt_editor_edit(self, pt_command_replace(g_steal_pointer(&job->made)));
    if (job->number)
        pt_editor_tell(self, NULL,
                       job->text
                           ? _("Your edits stay with the other level. Undo brings them back")
                           : _("Some edits mean nothing in this view. Undo brings them back"));
}

void pt_editor_reread_source(PtEditor *self, const char *name, const char *choice)
{
    static const PtJobType type = {N_("Reading the source…"),
                                   PT_JOB_LATEST_WINS,
                                   read_otherwise,
                                   use_reading,
                                   N_("Could Not Change the Map"),
                                   g_free};
    if (!has_source(self))
        return;
    PtJob *job = pt_job_new(self, &type, NULL);
    job->data = g_strdup(name);
    job->text = g_strdup(choice);
    pt_job_start(job);
}

static void read_finer(PtJob *job)
{
    g_autofree char *edits = pt_document_list_edits(job->document);
    job->made = pt_document_split_tiles(job->document, GPOINTER_TO_UINT(job->data), &job->error);
    job->number = *edits != '\0';
    if (job->made)
        pt_document_suggest_endpoints(job->made);
}

void pt_editor_split_tiles(PtEditor *self, guint count)
{
    static const PtJobType type = {N_("Reading the source…"), PT_JOB_LATEST_WINS, read_finer,
                                   use_reading, N_("Could Not Change the Map")};
    if (!has_source(self))
        return;
    PtJob *job = pt_job_new(self, &type, NULL);
    job->data = GUINT_TO_POINTER(count);
    pt_job_start(job);
}
