/* through-hazard: targets to which every route touches a hazard. */
#include "core/diagnose/tour.h"

void pt_check_hazards(const PtTour *self)
{
    const PtLevel *level = self->level;
    g_autoptr(PtWorld) small = pt_world_with_agent_size(level->world, 1);
    g_autoptr(PtWorld) safe =
        pt_world_get_rules(small)->with_hazards(small, TRUE, self->trip.cancel);
    g_autofree guint8 *reached = NULL;
    g_autoptr(GPtrArray) lost = safe ? pt_tour_list_lost(self, safe, &reached) : NULL;
    for (guint i = lost ? lost->len : 0; i-- > 0;) {
        if (pt_tour_excuses(self, PT_RULE_THROUGH_HAZARD, lost->pdata[i]))
            g_ptr_array_remove_index(lost, i);
    }
    if (!lost || lost->len == 0)
        return;
    g_autofree char *names = pt_tour_name_targets(self, lost);
    PtFinding *finding =
        pt_tour_report(self, PT_RULE_THROUGH_HAZARD, lost,
                       g_strdup_printf(_("%s can be reached only through a hazard."), names),
                       g_strdup(_("If it does no more than hurt, or comes and goes, accept this or "
                                  "give it the role “ignore”.")));
    /* Seen from the side, a hazard usually kills. */
    if (level->source->side.is_on && pt_target_is_way_out(lost->pdata[0]))
        finding->severity = PT_SEVERITY_ERROR;
}
