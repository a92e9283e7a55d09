/* Turns what the rules report into a short list. */
#include "core/diagnose/rule.h"

G_STATIC_ASSERT(PT_N_RULES <= 16); /* see map_dismissals() */

static void free_finding(gpointer data)
{
    PtFinding *finding = data;
    g_free(finding->headline);
    g_free(finding->cause);
    g_array_unref(finding->places);
    g_array_unref(finding->anchors);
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
    if (first->rule != second->rule)
        return (int)first->rule - (int)second->rule;
    return pt_rule_get_severity(first->rule) == PT_SEVERITY_ERROR
               ? 0
               : (first->places->len < second->places->len) -
                     (first->places->len > second->places->len);
}

static void fold(PtFinding *rest, const PtFinding *finding)
{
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

void pt_diagnosis_rank(PtDiagnosis *self)
{
    guint everywhere = 0;
    g_autofree guint16 *dismissed = map_dismissals(self->document, &everywhere);
    g_autoptr(GPtrArray) all = g_steal_pointer(&self->findings);
    guint listed[PT_N_RULES] = {0};
    PtFinding *last = NULL;
    self->findings = g_ptr_array_new_with_free_func(free_finding);
    g_ptr_array_sort(all, compare_findings);
    for (guint i = 0; i < all->len; i++) {
        PtFinding *finding = g_ptr_array_index(all, i);
        if (is_superseded(all, i)) {
            free_finding(finding);
            continue;
        }
        guint silenced = everywhere;
        /* An error must not be silenced by the dismissal of another that shares a place. */
        const GArray *known_by = pt_rule_get_severity(finding->rule) == PT_SEVERITY_ERROR
                                     ? finding->anchors
                                     : finding->places;
        PT_EACH_PLACE (place, known_by)
            silenced |= dismissed[place];
        if (finding->rule != PT_RULE_EXPECTATION && (silenced & (1U << finding->rule))) {
            self->n_dismissed++;
            free_finding(finding);
            continue;
        }
        for (guint k = 0; k < finding->places->len; k++) {
            guint8 *mark = &self->marks[pt_places_get(finding->places, k)];
            *mark = *mark ? *mark : (guint8)(finding->rule + 1);
        }
        if (pt_rule_get_severity(finding->rule) != PT_SEVERITY_ERROR &&
            listed[finding->rule]++ > PT_MOST_LISTED && last) {
            fold(last, finding);
            free_finding(finding);
        } else {
            g_ptr_array_add(self->findings, last = finding);
        }
    }
    PT_EACH_POINTER (PtFinding, finding, self->findings) {
        if (finding->anchors->len > 1)
            describe_folded(finding, self->document->world);
    }
}
