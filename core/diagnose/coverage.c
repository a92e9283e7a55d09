/* Notes what a diagnosis did not check, so that a check with nothing to test does not pass. */
#include "core/diagnose/rule.h"
#include "core/doc/marks.h"

/* Enemies that spawn in waves follow a route of the game's own. Others only chase a player, so they
 * give nothing to check. */
static gboolean has_only_idle_enemies(const PtSource *source)
{
    const GArray *marks = source ? source->marks : NULL;
    for (guint i = 0; marks && i < marks->len; i++) {
        const PtMark *mark = &g_array_index(marks, PtMark, i);
        if (mark->kind == PT_MARK_SPAWN && mark->name &&
            g_regex_match_simple("spawn", mark->name, G_REGEX_CASELESS, 0))
            return FALSE;
    }
    return pt_marks_count(marks, PT_MARK_SPAWN) > 0;
}

/* In an imported level only a route to a goal counts, since the level must be winnable. */
static gboolean has_other_route(const PtDocument *document)
{
    const gboolean has_start = !pt_document_lacks_marker(document, PT_MARK_START);
    const gboolean has_goal = !pt_document_lacks_marker(document, PT_MARK_GOAL);
    PT_EACH (const PtExpectation, each, document->checks.expectations) {
        if ((each->from || has_start) && (each->to || has_goal) &&
            !(each->never && document->source))
            return TRUE;
    }
    const gboolean are_idle = has_only_idle_enemies(document->source);
    for (guint i = 0; i < document->crowd->members->len; i++) {
        const PtAim aim = pt_crowd_member(document->crowd, i)->aim;
        if (aim == PT_AIM_OWN_GOAL || (aim == PT_AIM_SHARED_GOAL && has_goal && !are_idle) ||
            (aim == PT_AIM_TARGET && !document->source))
            return TRUE;
    }
    return FALSE;
}

static const char *explain_lack(const PtDocument *document, PtMarkKind kind)
{
    if (kind == PT_MARK_START)
        return document->start == PT_NO_PLACE
                   ? _("There is no start, so no route was checked.")
                   : _("The map has no start, and this one is only a suggestion. Move it to where "
                       "the player begins, or give something the role “start”.");
    return document->goals->len == 0
               ? _("There is no goal, so no route was checked.")
               : _("The map has no exit, and this goal is only a suggestion. Move it to where the "
                   "level ends, or give something the role “goal”.");
}

void pt_check_coverage(const PtTrip *trip)
{
    const PtDocument *document = trip->diagnosis->document;
    g_autofree char *file =
        document->source ? g_filename_display_basename(document->source->path) : NULL;
    if (document->source && document->source->is_saved_copy) {
        g_autofree char *note =
            g_strdup_printf(_("%s cannot be read, so this is the map as it was saved."), file);
        pt_report_note(trip, note);
    }
    for (char **gap = document->source ? document->source->gaps : NULL; gap && *gap; gap++) {
        g_autofree char *note = g_strdup_printf(_("In %s, %s."), file, *gap);
        pt_report_note(trip, note);
    }
    for (PtMarkKind kind = 0; kind < PT_N_END_MARKS; kind++) {
        if (!pt_document_lacks_marker(document, kind))
            continue;
        if (file && document->stand_ins[kind].left_source) {
            g_autofree char *note = g_strdup_printf(
                kind == PT_MARK_START
                    ? _("The start has left %s. Put it back there, or choose another start.")
                    : _("The exit has left %s. Put it back there, or choose another goal."),
                file);
            pt_report_note(trip, note);
        } else if (!has_other_route(document) && trip->diagnosis->n_targets == 0 &&
                   !(trip->around && trip->around->is_linked)) {
            pt_report_note(trip, explain_lack(document, kind));
        }
    }
}
