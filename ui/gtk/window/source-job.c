#include "ui/gtk/window/source-job.h"

#include "core/base/words.h"
#include "core/doc/marks.h"
#include "core/doc/platformer/side-document.h"
#include "core/io/reload.h"

typedef struct {
    PtWorkspace *workspace; /* the chore holds it */
    PtDocument *document;
    guint64 edition;
    char *name, *choice;
    GError *error;
    gboolean drops_edits;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->document, pt_document_free);
    g_clear_error(&job->error);
    g_free(job->name);
    g_free(job->choice);
    g_free(job);
}

/* Unless the source places them, they were chosen for a map without the new walls. */
static void free_buried_endpoints(PtDocument *document, const PtDocument *old)
{
    const GArray *marks = document->source->marks;
    if (document->start != PT_NO_PLACE && old->start != PT_NO_PLACE &&
        pt_marks_count(marks, PT_MARK_START) == 0 &&
        pt_world_is_blocked(document->world, document->start) &&
        !pt_world_is_blocked(old->world, old->start))
        document->start = PT_NO_PLACE;
    if (document->goals->len == 1 && pt_marks_count(marks, PT_MARK_GOAL) == 0 &&
        pt_world_is_blocked(document->world, g_array_index(document->goals, PtPlace, 0)))
        g_array_set_size(document->goals, 0);
}

static void read_source(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(PtDocument) old = job->document;
    if (job->name)
        job->document = pt_document_remap(old, job->name, job->choice, &job->error);
    else if (job->choice)
        job->document = pt_document_open_level(old, job->choice, &job->error);
    else if (pt_world_as_grid(old->world))
        job->document = pt_document_to_level(old, NULL, cancellable, &job->error);
    else
        job->document = pt_document_to_top_down(old, &job->error);
    if (!job->document)
        return;
    if (job->name)
        free_buried_endpoints(job->document, old);
    pt_document_suggest_endpoints(job->document);
    g_autofree char *before = job->name ? NULL : pt_document_list_edits(old);
    g_autofree char *after = job->name ? NULL : pt_document_list_edits(job->document);
    job->drops_edits = g_strcmp0(before, after) != 0;
}

static void take_result(gpointer data)
{
    Job *job = data;
    if (job->error)
        pt_workspace_tell(job->workspace, _("Could Not Change the Map"), job->error->message);
    else if (job->edition != pt_workspace_get_edition(job->workspace))
        pt_workspace_tell(job->workspace, NULL, _("The map was edited meanwhile; choose again"));
    else
        pt_workspace_edit(job->workspace, pt_command_replace(g_steal_pointer(&job->document)));
    if (job->drops_edits && !job->document)
        pt_workspace_tell(job->workspace, NULL,
                          job->choice
                              ? _("Your edits stay with the other level. Undo brings them back")
                              : _("Some edits mean nothing in this view. Undo brings them back"));
}

void pt_source_job_start(PtWorkspace *workspace, const char *name, const char *choice)
{
    static const PtChore chore = {N_("Reading the source…"), PT_CHORE_REPLACES, read_source,
                                  take_result, free_job};
    if (!pt_workspace_get_document(workspace)->source)
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){workspace, pt_document_copy(pt_workspace_get_document(workspace)),
                 pt_workspace_get_edition(workspace), g_strdup(name), g_strdup(choice)};
    pt_workspace_start_chore(workspace, &chore, job);
}
