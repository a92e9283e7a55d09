#include "ui/editor/editor-private.h"

typedef struct {
    PtClipTimelineOptions options;
    PtClipAssets *assets;
} Loading;

static void free_loading(gpointer data)
{
    g_clear_pointer(&((Loading *)data)->assets, pt_clip_assets_unref);
    g_free(data);
}

static void load(PtJob *job)
{
    Loading *loading = job->data;
    loading->assets = pt_clip_assets_new(job->document, job->text, &loading->options, job->warnings,
                                         &job->cancel, &job->error);
}

static void deliver(PtEditor *editor, PtJob *job)
{
    PtClipLoader *self = job->owner;
    pt_clip_loader_clear(self);
    self->assets = g_steal_pointer(&((Loading *)job->data)->assets);
    self->warnings = g_ptr_array_ref(job->warnings);
    self->error = job->error ? pt_capitalise(g_strconcat(job->error->message, ".", NULL)) : NULL;
    self->loaded(self->data);
}

static void give_up(PtEditor *editor)
{
    pt_clip_loader_clear(&editor->story.loader);
    editor->story.loader.error = g_strdup(_("Cancelled. Any edit starts it again."));
    pt_editor_notify(editor, PT_CHANGED_STORY);
}

void pt_clip_loader_request(PtClipLoader *self, PtDocument *document, const char *name,
                            const PtClipTimelineOptions *options)
{
    static const PtJobType for_story = {
        N_("Preparing the clip…"), PT_JOB_LATEST_WINS,  load, deliver,
        .free_data = free_loading, .cancelled = give_up};
    static const PtJobType for_preview = {NULL, PT_JOB_LATEST_WINS, load, deliver,
                                          .free_data = free_loading};
    PtJob *job = pt_job_new(self->editor,
                            self == &self->editor->story.loader ? &for_story : &for_preview, self);
    pt_document_free(job->document);
    job->document = document;
    job->text = g_strdup(name);
    job->data = g_memdup2(&(Loading){*options}, sizeof(Loading));
    pt_job_start(job);
}

void pt_clip_loader_clear(PtClipLoader *self)
{
    pt_editor_cancel_jobs(self->editor, self);
    g_clear_pointer(&self->assets, pt_clip_assets_unref);
    g_clear_pointer(&self->error, g_free);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
}

gboolean pt_clip_loader_is_busy(const PtClipLoader *self)
{
    return pt_editor_find_job(self->editor, self) != NULL;
}

const PtClipAssets *pt_clip_loader_get_current(const PtClipLoader *self)
{
    return pt_clip_loader_is_busy(self) ? NULL : self->assets;
}
