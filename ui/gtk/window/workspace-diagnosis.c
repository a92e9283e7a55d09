#include "ui/gtk/window/workspace-diagnosis.h"

#include "core/doc/shipped.h"
#include "ui/gtk/window/workspace-private.h"

/* World units around a finding that are shown with it. */
#define CONTEXT 7.0

typedef struct {
    PtDocument *document;
    PtSurveyKind survey;
    guint64 edition;
    gboolean as_shipped;
    PtDiagnosis *diagnosis;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    pt_document_free(job->document);
    g_clear_pointer(&job->diagnosis, pt_diagnosis_free);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(PtDocument) shipped =
        job->as_shipped ? pt_document_as_shipped(job->document, cancellable, NULL) : NULL;
    job->diagnosis = pt_diagnose(shipped && shipped->edits_left_out ? shipped : job->document,
                                 job->survey, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    PtWorkspace *self = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    /* Forgetting cancels, so that a workspace that has gone is not touched. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    g_clear_object(&self->clinic.running);
    g_clear_pointer(&self->clinic.diagnosis, pt_diagnosis_free);
    self->clinic.diagnosis = g_steal_pointer(&job->diagnosis);
    self->clinic.edition = job->edition;
    /* With no edit left there is only one map, and the next edit must be seen. */
    if (job->as_shipped && !self->clinic.diagnosis->has_edits)
        self->view.shows_shipped = FALSE;
    if (self->clinic.again)
        pt_workspace_diagnose(self);
    pt_workspace_changed(self, PT_CHANGED_RUN | PT_CHANGED_BUSY | PT_CHANGED_FILE);
}

void pt_workspace_diagnose(PtWorkspace *self)
{
    self->clinic.again = self->clinic.running != NULL;
    if (self->clinic.again)
        return;
    if (!pt_world_as_grid(self->document->world) && self->view.survey == PT_SURVEY_CLEARANCE)
        self->view.survey = PT_SURVEY_REACH;
    Job *job = g_new(Job, 1);
    *job = (Job){pt_document_copy(self->document), self->view.survey, self->edition,
                 self->view.shows_shipped};
    self->clinic.running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->clinic.running, on_finished, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

void pt_workspace_forget_diagnosis(PtWorkspace *self)
{
    g_cancellable_cancel(self->clinic.running);
    g_clear_object(&self->clinic.running);
    g_clear_pointer(&self->clinic.diagnosis, pt_diagnosis_free);
    self->view.shows_shipped = FALSE;
}

const PtDocument *pt_workspace_get_shipped(PtWorkspace *self)
{
    const PtDiagnosis *diagnosis = self->clinic.diagnosis;
    return self->view.shows_shipped && diagnosis && diagnosis->document->is_shipped &&
                   diagnosis->document->source == self->document->source &&
                   diagnosis->document->world->klass == self->document->world->klass
               ? diagnosis->document
               : NULL;
}

void pt_workspace_show_shipped(PtWorkspace *self, gboolean shipped)
{
    if (shipped == self->view.shows_shipped)
        return;
    self->view.shows_shipped = shipped;
    pt_workspace_diagnose(self);
    pt_workspace_changed(self, PT_CHANGED_RUN | PT_CHANGED_BUSY | PT_CHANGED_FILE);
}

const PtDiagnosis *pt_workspace_get_diagnosis(PtWorkspace *self)
{
    if (self->clinic.diagnosis && self->clinic.diagnosis->document->is_shipped)
        return pt_workspace_get_shipped(self) ? self->clinic.diagnosis : NULL;
    const PtDiagnosis *diagnosis = self->clinic.diagnosis;
    const PtWorld *world = self->document->world;
    /* An edit is drawn before the workspace has followed it. */
    return diagnosis && diagnosis->document->world->klass == world->klass &&
                   pt_world_count_places(diagnosis->document->world) == pt_world_count_places(world)
               ? diagnosis
               : NULL;
}

gboolean pt_workspace_is_diagnosed(PtWorkspace *self)
{
    return self->clinic.diagnosis && self->clinic.edition == self->edition && !self->workshop.draft;
}

void pt_workspace_set_survey(PtWorkspace *self, PtSurveyKind survey)
{
    self->view.survey = survey;
    pt_workspace_diagnose(self);
    pt_workspace_changed(self, PT_CHANGED_BUSY);
}

void pt_workspace_show_finding(PtWorkspace *self, const PtFinding *finding)
{
    const PtWorld *world = self->clinic.diagnosis->document->world;
    g_autoptr(GArray) places =
        g_array_copy(finding->fix.places ? finding->fix.places : finding->places);
    /* The door and its key explain the fix. */
    if (finding->fix.places && finding->rule == PT_RULE_LOCKED_OUT)
        g_array_append_vals(places, finding->places->data, finding->places->len);
    if (places->len == 0)
        return;
    PtRect area = {0};
    for (guint i = 0; i < places->len; i++) {
        const PtPoint at = pt_world_get_position(world, pt_places_get(places, i));
        const PtRect around = {at.x - CONTEXT, at.y - CONTEXT, 2 * CONTEXT, 2 * CONTEXT};
        area = i == 0 ? around : pt_rect_join(area, around);
    }
    self->view.fitted = FALSE;
    pt_camera_fit(&self->view.camera, area);
    if (!pt_workspace_get_shipped(self) || pt_world_as_grid(world))
        pt_workspace_mark(self, pt_places_get(places, 0));
    pt_workspace_changed(self, PT_CHANGED_VIEW);
}
