/* The Diagnose view: what is wrong with a level. It has no steps. */
#include "core/view/view.h"

static gboolean evaluate(PtEvaluation *self, const PtEvaluationRequest *request, GError **error)
{
    g_autoptr(PtDocument) shipped =
        request->as_shipped ? pt_document_as_shipped(self->document, request->cancel, NULL) : NULL;
    self->diagnosis = pt_game_diagnose(
        request->game, shipped && shipped->edits_left_out ? shipped : self->document,
        request->survey, request->cancel);
    if (!self->diagnosis || !self->diagnosis->states || !request->legs)
        return TRUE;
    self->diagnosis->route = pt_places_new();
    PT_EACH (const PtGameLeg, leg, request->legs)
        g_array_append_vals(self->diagnosis->route, &(PtPlace){leg->map}, 1);
    return TRUE;
}

static void count(const PtEvaluation *self, guint pane, PtTime time, PtCounters *counters)
{
    if (!self->diagnosis)
        return;
    const guint errors = pt_diagnosis_count(self->diagnosis, PT_SEVERITY_ERROR);
    const guint warnings = pt_diagnosis_count(self->diagnosis, PT_SEVERITY_WARNING);
    pt_counters_add(counters, PT_COUNTER_IN_TITLE, pt_number_grouped(errors).text,
                    P_("error", "errors", errors));
    pt_counters_add(counters, PT_COUNTER_IN_TITLE, pt_number_grouped(warnings).text,
                    P_("warning", "warnings", warnings));
}

const PtViewClass pt_view_diagnose = {
    .time_unit = N_("step"), .evaluate = evaluate, .count = count};
