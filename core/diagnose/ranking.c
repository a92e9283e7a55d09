/* Turns what the rules report into a short list. */
#include "core/diagnose/rule.h"

G_STATIC_ASSERT(PT_N_RULES <= 16); /* see map_dismissals() */

void pt_finding_free(gpointer data)
{
    PtFinding *finding = data;
    g_free(finding->headline);
    g_free(finding->cause);
    g_array_unref(finding->places);
    g_array_unref(finding->anchors);
    g_clear_pointer(&finding->subjects, g_array_unref);
    pt_fix_clear(&finding->fix);
    g_free(finding);
}

/* By place, a bit for each rule that is dismissed there. */
static guint16 *map_dismissals(const PtDocument *document, guint *everywhere)
{
    guint16 *dismissed = g_new0(guint16, pt_world_count_places(document->world) + 1);
    PT_EACH (const PtDismissal, each, document->checks.dismissals) {
        const PtPlace place =
            each->at ? pt_world_parse_place(document->world, each->at, NULL) : PT_NO_PLACE;
        if (place != PT_NO_PLACE)
            dismissed[place] |= (guint16)(1U << each->rule);
        *everywhere |= each->at ? 0 : 1U << each->rule;
    }
    return dismissed;
}

static int compare_findings(gconstpointer a, gconstpointer b)
{
    const PtFinding *first = *(const PtFinding *const *)a;
    const PtFinding *second = *(const PtFinding *const *)b;
    if (first->severity != second->severity)
        return (int)first->severity - (int)second->severity;
    if (first->rule != second->rule)
        return (int)first->rule - (int)second->rule;
    return first->severity == PT_SEVERITY_ERROR ? 0
                                                : (first->places->len < second->places->len) -
                                                      (first->places->len > second->places->len);
}

static void fold(PtFinding *rest, const PtFinding *finding)
{
    rest->is_folded = TRUE;
    g_array_append_vals(rest->places, finding->places->data, finding->places->len);
    g_array_append_vals(rest->anchors, finding->anchors->data, finding->anchors->len);
}

static char *count_folded(const PtFinding *rest)
{
    const guint count = rest->anchors->len;
    switch (rest->rule) {
    case PT_RULE_DIAGONAL_GAP:
        return g_strdup(PT_COUNTED("%s more diagonal gap.", "%s more diagonal gaps.", count).text);
    case PT_RULE_ONE_WAY_TRAP:
        return g_strdup(PT_COUNTED("%s more one-way trap.", "%s more one-way traps.", count).text);
    case PT_RULE_SEALED_REGION:
        return g_strdup(
            PT_COUNTED("%s more sealed region.", "%s more sealed regions.", count).text);
    case PT_RULE_CHOKE_POINT:
        return g_strdup(PT_COUNTED("%s more choke point.", "%s more choke points.", count).text);
    default:
        return g_strdup_printf(_("%s: %s more."), _(pt_rule_names[rest->rule].title),
                               pt_number_grouped(count).text);
    }
}

static void describe_folded(PtFinding *rest, const PtWorld *world)
{
    const PtWords size = pt_world_say_count(world, rest->places->len);
    g_autofree char *where = pt_list_places(world, rest->anchors);
    g_free(rest->headline);
    g_free(rest->cause);
    rest->headline = count_folded(rest);
    rest->cause = g_strdup_printf(_("They have %s in all, and are at %s."), size.text, where);
}

/* A lock that bars an exit is reported again for that exit, with a fix. */
static gboolean is_superseded(const GPtrArray *all, guint index)
{
    const PtFinding *finding = g_ptr_array_index(all, index);
    for (guint i = index + 1; finding->rule == PT_RULE_LOCKED_OUT && i < all->len; i++) {
        const PtFinding *later = g_ptr_array_index(all, i);
        if (finding->fix.kind == PT_FIX_NONE && g_str_equal(later->headline, finding->headline))
            return TRUE;
    }
    return FALSE;
}

/* An error must not be silenced by the dismissal of another that shares a place. */
static gboolean is_dismissed(const PtFinding *finding, const guint16 *dismissed, guint everywhere)
{
    const gboolean is_error = finding->severity == PT_SEVERITY_ERROR;
    const GArray *known_by = is_error ? finding->anchors : finding->places;
    guint count = 0;
    PT_EACH_PLACE (place, known_by)
        count += dismissed[place] >> finding->rule & 1;
    return finding->rule != PT_RULE_EXPECTATION &&
           ((everywhere >> finding->rule & 1) ||
            (count > 0 && (!is_error || count == known_by->len)));
}

/* Those that are where they were come first, so that they are not taken for ones that have moved.
 */
static void drop_accepted(PtDiagnosis *self, GPtrArray *all)
{
    for (int may_drift = FALSE; may_drift <= TRUE; may_drift++) {
        for (guint i = 0; self->unused->len > 0 && i < all->len; i++) {
            if (pt_diagnosis_accepts(self, all->pdata[i], may_drift))
                pt_finding_free(g_ptr_array_steal_index(all, i--));
        }
    }
    pt_diagnosis_drop_accepted_notes(self);
}

static void count_agents(PtFinding *finding)
{
    g_autofree char *cause = finding->cause;
    finding->cause = g_strjoin(" ", cause,
                               PT_COUNTED("That lets %s more agent arrive.",
                                          "That lets %s more agents arrive.", finding->n_agents)
                                   .text,
                               NULL);
}

void pt_diagnosis_rank(PtDiagnosis *self)
{
    guint everywhere = 0;
    g_autofree guint16 *dismissed = map_dismissals(self->document, &everywhere);
    g_autoptr(GPtrArray) all = g_steal_pointer(&self->findings);
    guint listed[PT_N_RULES] = {0};
    PtFinding *last = NULL;
    self->findings = g_ptr_array_new_with_free_func(pt_finding_free);
    g_ptr_array_set_free_func(all, NULL);
    drop_accepted(self, all);
    g_ptr_array_sort(all, compare_findings);
    for (guint i = 0; i < all->len; i++) {
        PtFinding *finding = g_ptr_array_index(all, i);
        if (is_superseded(all, i)) {
            pt_finding_free(finding);
            continue;
        }
        if (is_dismissed(finding, dismissed, everywhere)) {
            self->n_dismissed++;
            pt_finding_free(finding);
            continue;
        }
        for (guint k = 0; k < finding->places->len; k++) {
            guint8 *mark = &self->marks[pt_places_get(finding->places, k)];
            *mark = *mark ? *mark : (guint8)(finding->rule + 1);
        }
        if (finding->severity != PT_SEVERITY_ERROR && !finding->subjects &&
            listed[finding->rule]++ > PT_MOST_LISTED && last) {
            fold(last, finding);
            pt_finding_free(finding);
        } else {
            g_ptr_array_add(self->findings, last = finding);
        }
    }
    PT_EACH_POINTER (PtFinding, finding, self->findings) {
        if (finding->n_agents > 0)
            count_agents(finding);
        if (finding->is_folded)
            describe_folded(finding, self->document->world);
    }
}
