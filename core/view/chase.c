/* The Play view: a player and enemies. Its frames are added by playing, or by replaying keys. */
#include "core/base/error.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/view/view.h"

static gboolean evaluate(PtEvaluation *self, const PtEvaluationRequest *request, GError **error)
{
    if (!pt_view_suits(PT_VIEW_CHASE, self->document->world))
        return pt_reject(error, _("only a platformer has a chase"));
    self->chase = pt_document_begin_chase(self->document);
    return self->chase || pt_reject(error, "%s", pt_nowhere_to_stand());
}

static void count(const PtEvaluation *self, guint pane, PtTime time, PtCounters *counters)
{
    if (!self->chase)
        return;
    const guint32 catches = pt_chase_look(self->chase, (guint32)time.steps)->n_catches;
    const guint32 seconds = (guint32)time.steps / PT_CHASE_RATE;
    g_autofree char *clock = g_strdup_printf("%u:%02u", seconds / 60, seconds % 60);
    pt_counters_add(counters, PT_COUNTER_IN_TITLE, clock, _("played"));
    pt_counters_add(counters, PT_COUNTER_IN_TITLE, pt_number_grouped(catches).text, _("× caught"));
}

const PtViewClass pt_view_chase = {
    .time_unit = N_("frame"), .needs = PT_WORLD_PLAYABLE, .evaluate = evaluate, .count = count};
