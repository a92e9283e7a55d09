#include "ui/editor/diagnosis.h"

#include "ui/editor/editor-private.h"

static void show_edits(PtEditor *self)
{
    self->display.shows_shipped = FALSE;
}

static void choose_survey(PtEditor *self)
{
    if (self->display.survey == PT_SURVEY_CLEARANCE &&
        !pt_world_has(self->document->world, PT_WORLD_CELLS))
        self->display.survey = PT_SURVEY_REACH;
}

/* With no edit left there is only one map, and the next edit must be seen. */
static void check_edits(PtEditor *self)
{
    if (self->evaluation->diagnosis && !self->evaluation->diagnosis->has_edits)
        show_edits(self);
}

const PtObserver pt_diagnosis_observer = {
    .forgetting = show_edits, .evaluating = choose_survey, .evaluated = check_edits};

const PtDocument *pt_editor_get_shipped(const PtEditor *self)
{
    const PtDiagnosis *diagnosis = self->evaluation->diagnosis;
    const PtDocument *shipped =
        diagnosis && diagnosis->document->is_shipped ? diagnosis->document : NULL;
    return self->display.shows_shipped && shipped && shipped->source == self->document->source
               ? shipped
               : NULL;
}

void pt_editor_show_shipped(PtEditor *self, gboolean shipped)
{
    if (shipped == self->display.shows_shipped)
        return;
    self->display.shows_shipped = shipped;
    pt_editor_evaluate(self, NULL);
    pt_editor_notify(self, PT_CHANGED_RUN | PT_CHANGED_BUSY | PT_CHANGED_FILE);
}

const PtDiagnosis *pt_editor_get_diagnosis(const PtEditor *self)
{
    const PtDiagnosis *diagnosis = self->evaluation->diagnosis;
    if (diagnosis && diagnosis->document->is_shipped)
        return pt_editor_get_shipped(self) ? diagnosis : NULL;
    /* After a stroke is rewound, a frame may be drawn before the evaluation has caught up. */
    return diagnosis && pt_world_count_places(diagnosis->document->world) ==
                            pt_world_count_places(self->document->world)
               ? diagnosis
               : NULL;
}

void pt_editor_set_survey(PtEditor *self, PtSurveyKind survey)
{
    self->display.survey = survey;
    pt_editor_evaluate(self, NULL);
    if (self->display.survey != survey)
        pt_editor_toast(self, _("Only a grid has clearance"));
    pt_editor_notify(self, PT_CHANGED_BUSY);
}

const PtFinding *pt_editor_get_finding(const PtEditor *self, guint index)
{
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(self);
    const gboolean is_current =
        diagnosis && self->evaluated_edition == self->edition && !self->platformer.draft;
    return is_current && index < diagnosis->findings->len ? diagnosis->findings->pdata[index]
                                                          : NULL;
}

void pt_editor_show_finding(PtEditor *self, guint index)
{
    const PtFinding *finding = pt_editor_get_finding(self, index);
    if (!finding)
        return;
    const PtDocument *document = self->evaluation->diagnosis->document;
    const PtWorld *world = document->world;
    const GArray *places = finding->fix.places ? finding->fix.places : finding->places;
    if (places->len == 0)
        return;
    self->display.fitted = FALSE;
    pt_camera_fit(&self->display.camera, pt_finding_get_area(finding, document));
    if (!pt_editor_get_shipped(self) || !pt_world_has(world, PT_WORLD_BAKED))
        pt_editor_mark(self, pt_places_get(places, 0));
    pt_editor_notify(self, PT_CHANGED_VIEW);
}

void pt_editor_apply_fix(PtEditor *self, guint index)
{
    const PtFinding *finding = pt_editor_get_finding(self, index);
    g_autoptr(GError) error = NULL;
    if (finding)
        pt_editor_edit(self, pt_command_apply_fix(self->document, &finding->fix, &error));
    if (error)
        pt_editor_tell(self, _("The Fix Cannot Be Applied"), error->message);
}

void pt_editor_dismiss(PtEditor *self, guint index)
{
    const PtFinding *finding = pt_editor_get_finding(self, index);
    if (finding)
        pt_editor_edit(self,
                       pt_command_dismiss(self->document, self->evaluation->diagnosis, finding));
}

void pt_editor_restore_dismissed(PtEditor *self)
{
    g_auto(PtChecks) checks = pt_checks_copy(&self->document->checks);
    g_array_set_size(checks.dismissals, 0);
    pt_editor_edit(self, pt_command_set_checks(self->document, &checks));
}

GArray *pt_editor_suggest_expectations(const PtEditor *self)
{
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(self);
    const PtDocument *document = self->document;
    const char *from = pt_checks_spell_place(document->world, document->start);
    const char *to = document->goals->len == 1
                         ? pt_checks_spell_place(document->world, pt_places_get(document->goals, 0))
                         : NULL;
    GArray *list = pt_array_new(PtExpectation);
    g_array_append_vals(list, &(PtExpectation){from, to, NULL, NAN}, 1);
    if (diagnosis && !isnan(diagnosis->cost))
        g_array_append_vals(list, &(PtExpectation){from, to, NULL, ceil(diagnosis->cost)}, 1);
    for (guint key = 0; diagnosis && key < diagnosis->n_keys; key++)
        g_array_append_vals(list, &(PtExpectation){from, to, diagnosis->key_names[key], NAN}, 1);
    return g_array_append_vals(list, &(PtExpectation){from, to, NULL, NAN, TRUE}, 1);
}

void pt_editor_add_expectation(PtEditor *self, const PtExpectation *expectation)
{
    g_auto(PtChecks) checks = pt_checks_copy(&self->document->checks);
    g_array_append_vals(checks.expectations, expectation, 1);
    pt_editor_edit(self, pt_command_set_checks(self->document, &checks));
}

void pt_editor_remove_expectation(PtEditor *self, guint index)
{
    g_auto(PtChecks) checks = pt_checks_copy(&self->document->checks);
    g_array_remove_index(checks.expectations, index);
    pt_editor_edit(self, pt_command_set_checks(self->document, &checks));
}
