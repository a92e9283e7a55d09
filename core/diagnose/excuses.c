/* Findings that are intended: dismissed in the document, or accepted in the game file. */
#include "core/diagnose/rule.h"

static gboolean is_at(const PtAcceptance *accepted, PtCell cell)
{
    return accepted->has_cell && accepted->cell.x == cell.x && accepted->cell.y == cell.y;
}

static PtCell find_cell(const PtDocument *document, PtPlace place)
{
    const PtPoint at = pt_world_get_position(document->world, place);
    return pt_source_find_cell(document->source,
                               (PtPoint){at.x, at.y - (document->source->side.is_on ? 0.01 : 0)});
}

static PtPlace find_place(const PtDocument *document, const PtMark *mark)
{
    const PtGrid *base = pt_source_get_grid(document->source);
    PtMark within = *mark;
    within.cell = (PtCell){CLAMP(mark->cell.x, base->origin.x, base->origin.x + base->width - 1),
                           CLAMP(mark->cell.y, base->origin.y, base->origin.y + base->height - 1)};
    const PtPlace place = pt_document_find_mark(document, &within);
    const PtPoint at = pt_mark_get_underside(&within, document->source);
    return place != PT_NO_PLACE
               ? place
               : pt_world_get_rules(document->world)->find_nearest(document->world, pt_flip(at));
}

void pt_finding_add_subject(PtFinding *finding, const PtDocument *document, const PtMark *mark)
{
    const PtPlace place = find_place(document, mark);
    if (!finding->subjects)
        finding->subjects = pt_marks_new();
    g_array_append_vals(finding->subjects, mark, 1);
    g_array_append_val(finding->places, place);
    g_array_append_val(finding->anchors, place);
}

/* Whether what it names is no longer where it was, as when the map has been shifted. */
static gboolean is_adrift(const PtAcceptance *accepted, const PtSource *source)
{
    PT_EACH (const PtMark, mark, source->marks) {
        if (is_at(accepted, mark->cell) && pt_mark_get_title(mark) == accepted->what)
            return FALSE;
    }
    return TRUE;
}

static gboolean take(PtDiagnosis *self, guint index, PtAcceptance now)
{
    now.why = g_array_index(self->unused, PtAcceptance, index).why;
    g_array_remove_index(self->unused, index);
    g_array_append_val(self->accepted, now);
    return TRUE;
}

static gboolean is_dismissed(const PtDocument *document, PtRule rule, const PtMark *mark)
{
    PT_EACH (const PtDismissal, each, document->checks.dismissals) {
        if (each->rule == rule &&
            (!each->at ||
             pt_world_parse_place(document->world, each->at, NULL) == find_place(document, mark)))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_diagnosis_excuses(PtDiagnosis *self, PtRule rule, const PtMark *mark)
{
    const PtAcceptance now = {rule, pt_mark_get_title(mark), TRUE, mark->cell};
    for (int may_drift = FALSE; may_drift <= TRUE; may_drift++) {
        for (guint i = 0; i < self->unused->len; i++) {
            const PtAcceptance *each = &g_array_index(self->unused, PtAcceptance, i);
            if (each->rule == rule && each->what == now.what &&
                (may_drift ? is_adrift(each, self->document->source) : is_at(each, mark->cell)))
                return take(self, i, now);
        }
    }
    const gboolean dismissed = is_dismissed(self->document, rule, mark);
    self->n_dismissed += dismissed;
    return dismissed;
}

/* A finding about several doors needs an entry for each, so that a new one is not passed over. */
static guint count_entries(const PtFinding *finding)
{
    return finding->is_folded ? finding->anchors->len : MAX(finding->n_doors, 1);
}

static PtAcceptance describe(const PtDocument *document, const PtFinding *finding, guint entry)
{
    const GArray *places = finding->n_doors > 0 ? finding->places : finding->anchors;
    const gboolean has_cell = entry < places->len;
    return (PtAcceptance){
        finding->rule, g_intern_string(finding->what ? finding->what : ""), has_cell,
        has_cell ? find_cell(document, pt_places_get(places, entry)) : (PtCell){0}};
}

static gboolean has_cell(const PtDocument *document, const GArray *places,
                         const PtAcceptance *accepted)
{
    PT_EACH_PLACE (place, places) {
        if (is_at(accepted, find_cell(document, place)))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_diagnosis_accepts(PtDiagnosis *self, const PtFinding *finding, gboolean may_drift)
{
    g_autoptr(GArray) found = pt_array_new(guint);
    const PtAcceptance first = describe(self->document, finding, 0);
    const guint needed = count_entries(finding);
    for (guint i = 0; !finding->subjects && i < self->unused->len && found->len < needed; i++) {
        const PtAcceptance *each = &g_array_index(self->unused, PtAcceptance, i);
        if (each->rule == first.rule && each->what == first.what &&
            (may_drift || has_cell(self->document, finding->anchors, each) ||
             has_cell(self->document, finding->places, each)))
            g_array_append_val(found, i);
    }
    if (finding->subjects || found->len < needed)
        return FALSE;
    for (guint i = needed; i-- > 0;)
        take(self, g_array_index(found, guint, i), describe(self->document, finding, i));
    return TRUE;
}

void pt_diagnosis_drop_accepted_notes(PtDiagnosis *self)
{
    for (guint i = self->unused->len; i-- > 0;) {
        const PtAcceptance each = g_array_index(self->unused, PtAcceptance, i);
        guint index = 0;
        if (each.rule == PT_RULE_UNCHECKED &&
            g_ptr_array_find_with_equal_func(self->notes, each.what, g_str_equal, &index)) {
            g_ptr_array_remove_index(self->notes, index);
            take(self, i, each);
        }
    }
}

void pt_finding_list_acceptances(const PtFinding *finding, const PtDocument *document, GArray *list)
{
    for (guint i = 0; finding->subjects && i < finding->subjects->len; i++) {
        const PtMark *mark = &g_array_index(finding->subjects, PtMark, i);
        g_array_append_vals(
            list, &(PtAcceptance){finding->rule, pt_mark_get_title(mark), TRUE, mark->cell}, 1);
    }
    for (guint i = 0; !finding->subjects && i < count_entries(finding); i++) {
        const PtAcceptance each = describe(document, finding, i);
        g_array_append_val(list, each);
    }
}

GArray *pt_diagnosis_list_acceptances(const PtDiagnosis *self)
{
    GArray *list = g_array_copy(self->accepted);
    PT_EACH_POINTER (const PtFinding, finding, self->findings) {
        if (pt_finding_can_be_accepted(finding))
            pt_finding_list_acceptances(finding, self->document, list);
    }
    PT_EACH_POINTER (const char, note, self->notes)
        g_array_append_vals(list, &(PtAcceptance){PT_RULE_UNCHECKED, g_intern_string(note)}, 1);
    /* A lock that has gained a door is accepted afresh, but keeps its remark. */
    PT_EACH (const PtAcceptance, old, self->unused) {
        PT_EACH (PtAcceptance, each, list) {
            if (!each->why && each->rule == old->rule && each->what == old->what &&
                is_at(each, old->cell))
                each->why = old->why;
        }
    }
    return list;
}
