/* blocked-endpoint: a start or a goal inside a wall. */
#include "core/base/words.h"
#include "core/diagnose/rule.h"

/* A platformer's marker snaps to a node, but remembers where it was put. */
static gboolean is_buried(const PtLevel *level, PtPlace place)
{
    const PtPoint at = pt_level_get_pin(level, place);
    for (guint i = 0; i < level->design->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(level->design, i);
        const PtRect area = platform->area;
        if (platform->kind == PT_PLATFORM_SOLID && at.x > area.x && at.x < area.x + area.width &&
            at.y > area.y && at.y + level->design->body.height / 2 < area.y + area.height)
            return TRUE;
    }
    return FALSE;
}

static void check(const PtTrip *trip, PtPlace place, gboolean is_start)
{
    const PtWorld *world = trip->space->world;
    const PtLevel *level = pt_world_as_level(world);
    if (level ? !is_buried(level, place) : !pt_world_is_blocked(world, place))
        return;
    g_autofree char *name = pt_world_name_place(world, place);
    PtFinding *finding = pt_report(
        trip, PT_RULE_BLOCKED_ENDPOINT, pt_places_new_one(place),
        trip->agent ? g_strdup_printf(is_start ? _("The start of %s is blocked.")
                                               : _("The goal of %s is blocked."),
                                      trip->agent)
                    : g_strdup(is_start ? _("The start is blocked.") : _("The goal is blocked.")),
        level ? g_strdup_printf(_("It was put inside a solid; the nearest node is %s."), name)
              : g_strdup_printf(is_start
                                    ? _("Nobody can stand at %s. Move the start, or open that %s.")
                                    : _("Nobody can stand at %s. Move the goal, or open that %s."),
                                name, _(world->klass->noun)));
    if (!level)
        finding->fix = (PtFix){PT_FIX_OPEN, pt_places_new_one(place)};
}

void pt_check_endpoints(const PtTrip *trip)
{
    check(trip, trip->start, TRUE);
    for (guint i = 0; i < trip->goals->len; i++) {
        if (pt_places_get(trip->goals, i) != trip->start)
            check(trip, pt_places_get(trip->goals, i), FALSE);
    }
}
