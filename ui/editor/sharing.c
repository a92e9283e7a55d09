#include "ui/editor/sharing.h"

#include "ui/editor/editor-private.h"

const PtDocument *pt_editor_get_shared(const PtEditor *self)
{
    return self->lesson.document ? self->lesson.document : self->document;
}

PtPage pt_editor_suggest_page(const PtEditor *self)
{
    const PtDocument *document = pt_editor_get_shared(self);
    PtPage page = pt_page_default(document);
    page.name = pt_editor_get_heading(self);
    page.controls = (PtPageControls)pt_preferences_get_number(self->preferences, "page-controls", 0,
                                                              G_MAXINT, (int)page.controls);
    if (!pt_storyboard_tells_story(&document->storyboard) && !self->lesson.document) {
        page.clip.timeline.view = self->display.view;
        page.clip.timeline.by_rings = self->playback.rings != NULL;
        page.clip.appearance = self->display.appearance;
    }
    return page;
}

static void write_page(PtJob *job)
{
    pt_page_export(job->data, job->document, job->path, job->warnings, &job->cancel, &job->error);
}

static void on_chosen(PtEditor *self, const char *path)
{
    static const PtJobType type = {N_("Exporting…"),         PT_JOB_QUEUED,          write_page,
                                   pt_editor_confirm_export, N_("Could Not Export"), g_free,
                                   .cleans_up = TRUE};
    if (!path)
        return;
    PtJob *job = pt_job_new(self, &type, NULL);
    pt_document_free(job->document);
    job->document = pt_document_copy(pt_editor_get_shared(self));
    job->path = g_strconcat(path, pt_path_is_page(path) ? "" : PT_PAGE_EXTENSION, NULL);
    job->data = g_memdup2(&self->page, sizeof self->page);
    pt_job_start(job);
}

void pt_editor_share_page(PtEditor *self, const PtPage *page)
{
    self->page = *page;
    pt_preferences_set_number(self->preferences, "page-controls", (int)page->controls);
    pt_editor_ask_where(self, PT_PAGE_EXTENSION, on_chosen);
}

static void ask_for_page(PtEditor *self)
{
    g_autoptr(GError) error = NULL;
    if (pt_player_check(&error) && pt_page_check_world(pt_editor_get_shared(self)->world, &error))
        pt_editor_request(self, PT_REQUEST_PAGE_DIALOG, NULL);
    else
        pt_editor_refuse(self, _("Cannot Make a Web Page"), error);
}

const PtEditorAction pt_sharing_actions[] = {
    {"share-page", ask_for_page, .commits = TRUE},
    {NULL},
};
