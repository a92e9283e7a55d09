/* Baking edits into the document. While a slow bake runs, its design is shown as a draft. */
#include "core/base/error.h"
#include "core/doc/platformer/platformer-edit.h"
#include "ui/editor/editor-private.h"

/* Baking may take this long before it becomes a job. */
#define SECONDS_AT_ONCE 0.06

const PtDesign *pt_editor_get_design(const PtEditor *self)
{
    const PtPlatformer *platformer = pt_world_as_platformer(self->document->world);
    if (!platformer)
        return NULL;
    return self->platformer.draft ? self->platformer.draft : platformer->design;
}

void pt_editor_set_draft(PtEditor *self, const PtDesign *design)
{
    PtDesign *draft = design ? pt_design_copy(design) : NULL;
    g_clear_pointer(&self->platformer.draft, pt_design_free);
    self->platformer.draft = draft;
    self->platformer.draft_waits = draft != NULL;
    self->platformer.n_drafts++;
}

void pt_editor_drop_draft(PtEditor *self)
{
    pt_editor_set_draft(self, NULL);
}

void pt_editor_mark_draft(PtEditor *self)
{
    g_clear_pointer(&self->platformer.marked_draft, pt_design_free);
    self->platformer.marked_draft =
        self->platformer.draft ? pt_design_copy(self->platformer.draft) : NULL;
}

PtDesign *pt_editor_take_unbaked_draft(PtEditor *self)
{
    g_clear_pointer(&self->platformer.marked_draft, pt_design_free);
    return self->platformer.draft_waits ? g_steal_pointer(&self->platformer.draft) : NULL;
}

static void refuse(PtEditor *self, GError *error)
{
    pt_editor_drop_draft(self);
    pt_editor_end_stroke(self);
    pt_editor_refuse(self, _("Could Not Bake the Level"), error);
    pt_editor_notify(self, PT_CHANGED_DOCUMENT); /* so that controls go back */
}

static gboolean has_footing(const PtPlatformer *platformer, const PtPlatformer *old, PtPlace place)
{
    return pt_platformer_find_footing(platformer, pt_platformer_get_pin(old, place)) != PT_NO_PLACE;
}

static gboolean has_lost_footing(PtDocument *before, const PtDocument *after)
{
    const PtPlatformer *old = pt_world_as_platformer(before->world);
    const PtPlatformer *platformer = pt_world_as_platformer(after->world);
    g_autoptr(GPtrArray) places = pt_document_list_places(before);
    gboolean lost = FALSE;
    for (guint i = 0;
         platformer->design->platforms->len < old->design->platforms->len && i < places->len; i++)
        lost |= has_footing(old, old, *(const PtPlace *)places->pdata[i]) &&
                !has_footing(platformer, old, *(const PtPlace *)places->pdata[i]);
    return lost;
}

static void use_platformer(PtEditor *self, const PtWorld *platformer)
{
    if (self->in_stroke) {
        pt_editor_rewind_stroke(self);
        pt_editor_drop_draft(self);
        pt_editor_extend_stroke(self, pt_command_set_platformer(self->document, platformer));
        return;
    }
    g_autoptr(PtDocument) before = pt_document_copy(self->document);
    pt_editor_drop_draft(self);
    pt_editor_edit(self, pt_command_set_platformer(self->document, platformer));
    if (has_lost_footing(before, self->document))
        pt_editor_toast(self, _("What stood there is now in mid-air"));
}

static void bake(PtJob *job)
{
    g_autoptr(PtWorld) platformer =
        pt_platformer_bake(job->data, (PtBakeControl){&job->cancel}, &job->error);
    job->made = platformer ? pt_document_new(platformer) : NULL;
}

static void deliver(PtEditor *self, PtJob *job)
{
    if (job->number != self->platformer.n_drafts)
        return;
    /* A stroke that has not changed the design must not be rewound over this one. */
    pt_editor_end_stroke(self);
    if (job->made)
        use_platformer(self, job->made->world);
    else
        refuse(self, job->error);
}

static void abandon(PtEditor *self, PtJob *job)
{
    if (job->number != self->platformer.n_drafts)
        return;
    pt_editor_drop_draft(self);
    pt_editor_notify_later(self, PT_CHANGED_DOCUMENT);
}

void pt_editor_bake_later(PtEditor *self, const PtDesign *design)
{
    static const PtJobType type = {N_("Baking…"),
                                   PT_JOB_LATEST_WINS,
                                   bake,
                                   deliver,
                                   .free_data = (GDestroyNotify)pt_design_free,
                                   .dropped = abandon};
    pt_editor_set_draft(self, design);
    if (self->in_stroke)
        return;
    self->platformer.draft_waits = FALSE;
    PtJob *job = pt_job_new(self, &type, NULL);
    job->data = pt_design_copy(self->platformer.draft);
    job->number = self->platformer.n_drafts;
    pt_job_start(job);
}

void pt_editor_redesign(PtEditor *self, const PtDesign *design)
{
    if (pt_design_equal(design, pt_editor_get_design(self)))
        return;
    const gboolean may_be_quick =
        pt_world_as_platformer(self->document->world)->seconds < SECONDS_AT_ONCE;
    const PtBakeControl control = {NULL, g_get_monotonic_time() +
                                             (gint64)(SECONDS_AT_ONCE * G_USEC_PER_SEC)};
    g_autoptr(GError) error = NULL;
    g_autoptr(PtWorld) platformer =
        may_be_quick ? pt_platformer_bake(design, control, &error) : NULL;
    if (platformer) {
        use_platformer(self, platformer);
    } else if (error && error->code != PT_ERROR_CANCELLED) {
        refuse(self, error);
    } else {
        pt_editor_bake_later(self, design);
        pt_editor_notify(self, PT_CHANGED_DOCUMENT);
    }
}

static void clear(PtEditor *self)
{
    pt_editor_drop_draft(self);
    pt_editor_mark_draft(self);
    self->platformer.has_own_rate = FALSE;
}

const PtObserver pt_baking_observer = {.unloading = clear};
