/* only-edited: the document has edits that the level which ships does not. */
#include "core/diagnose/rule.h"

static GArray *list_edited_cells(const PtDocument *document)
{
    const PtWorldRules *kind = pt_world_get_rules(document->world);
    return kind->list_edits ? kind->list_edits(document) : pt_places_new();
}

/* NULL if the level has no error without the edits. */
static char *find_shipped_error(const PtTrip *trip)
{
    g_autoptr(PtDocument) shipped =
        pt_document_as_shipped(trip->diagnosis->document, trip->cancel, NULL);
    g_autoptr(PtDiagnosis) diagnosis =
        shipped ? pt_diagnose_within(shipped, trip->around, PT_SURVEY_REACH, trip->cancel) : NULL;
    if (!diagnosis || pt_diagnosis_count(diagnosis, PT_SEVERITY_ERROR) == 0)
        return NULL;
    const PtFinding *first = g_ptr_array_index(diagnosis->findings, 0);
    return g_strdup_printf(_("Without them: %s"), first->headline);
}

void pt_check_edits(const PtTrip *trip)
{
    const PtDocument *document = trip->diagnosis->document;
    g_autofree char *edits = document->is_shipped ? g_strdup(document->edits_left_out)
                                                  : pt_document_sum_up_edits(document);
    if (!edits || !document->source)
        return;
    trip->diagnosis->has_edits = TRUE;
    g_autofree char *file = g_filename_display_basename(document->source->path);
    char *headline = g_strdup_printf(_("Edits to %s are not yet made in %s."), edits, file);
    if (document->is_shipped) {
        pt_report(trip, PT_RULE_ONLY_EDITED, pt_places_new(), headline,
                  g_strdup(_("The level was checked without them.")));
        return;
    }
    g_autofree char *error = find_shipped_error(trip);
    pt_report(trip, PT_RULE_ONLY_EDITED, list_edited_cells(document), headline,
              g_strjoin(" ", _("The level was checked with them."), error, NULL));
}
