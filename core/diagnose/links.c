/* broken-link, for the links within a level; and what the whole game has found. */
#include "core/diagnose/tour.h"

static gboolean is_half_of(const PtFinding *finding, const PtMark *link)
{
    for (guint i = 0; finding->subjects && i < finding->subjects->len; i++) {
        const PtMark *other = &g_array_index(finding->subjects, PtMark, i);
        if (other->to.map == link->to.map && pt_marks_are_near(other, link, 1))
            return TRUE;
    }
    return FALSE;
}

static void report(const PtTour *self, const PtOuterFinding *given)
{
    PtTarget subject = {given->mark ? *given->mark : (PtMark){0}};
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    if (given->mark && pt_tour_excuses(self, given->rule, &subject))
        return;
    /* The two halves of a wide door have one fault. */
    PT_EACH_POINTER (PtFinding, known, self->trip.diagnosis->findings) {
        if (given->mark && known->rule == given->rule &&
            (g_str_equal(known->cause, given->cause) || is_half_of(known, given->mark))) {
            pt_finding_add_subject(known, self->trip.diagnosis->document, given->mark);
            return;
        }
    }
    if (given->mark)
        g_ptr_array_add(group, &subject);
    pt_tour_report(self, given->rule, group, g_strdup(given->headline), g_strdup(given->cause))
        ->severity = given->severity;
}

/* NULL if nothing is wrong. */
static char *find_fault(const PtTour *self, const PtMark *link)
{
    const PtSource *source = self->level->source;
    if (!link->to.is_joined)
        return link->to.name && !link->to.map && link->to.is_spelled
                   ? g_strdup_printf(_("Nothing here is called “%s”."), link->to.name)
                   : NULL;
    const PtMark end =
        pt_mark_at(PT_MARK_ENTRANCE, (PtCell){(int)link->to.position.x, (int)link->to.position.y});
    g_autofree char *where = pt_source_name_cell(source, end.cell);
    if (pt_grid_find_place(pt_source_get_grid(source), end.cell.x, end.cell.y, NULL) == PT_NO_PLACE)
        return g_strdup_printf(_("It lands at %s, which is outside the map."), where);
    return pt_mark_find_landing(&end, source, self->level->space->world) == PT_NO_PLACE
               ? g_strdup_printf(_("It lands at %s, where nobody can stand."), where)
               : NULL;
}

char *pt_link_say_broken(const PtMark *link, const PtSource *source)
{
    g_autofree char *where = pt_source_name_cell(source, link->cell);
    return g_strdup_printf(_("The link “%s” at %s is broken."), pt_mark_get_title(link), where);
}

void pt_check_links(const PtTour *self)
{
    PT_EACH (const PtMark, mark, self->level->source->marks) {
        g_autofree char *fault = mark->kind == PT_MARK_LINK ? find_fault(self, mark) : NULL;
        g_autofree char *headline = fault ? pt_link_say_broken(mark, self->level->source) : NULL;
        if (fault)
            report(self, &(PtOuterFinding){PT_RULE_BROKEN_LINK, PT_SEVERITY_ERROR, mark, headline,
                                           fault});
    }
    for (guint i = 0; self->around && i < self->around->findings->len; i++)
        report(self, &g_array_index(self->around->findings, PtOuterFinding, i));
}
