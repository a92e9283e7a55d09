/* What the character lacks: jump height, or a smaller body. */
#include "core/diagnose/rule.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/explain/platformer-words.h"

static PtFix find_fix(const PtTrip *trip, PtKeys keys, char **sentence)
{
    const PtPlatformer *platformer = pt_world_as_platformer(trip->space->world);
    const PtShortfall shortfall =
        pt_platformer_find_shortfall(platformer, trip->start, trip->given_goals, trip->cancel);
    if (!trip->agent && trip->diagnosis->shortfall.from == PT_NO_PLACE)
        trip->diagnosis->shortfall = shortfall;
    *sentence = pt_explain_shortfall(&shortfall, platformer);
    PtWorld *mended =
        shortfall.jump_height > 0
            ? pt_platformer_with_jump_height(platformer, shortfall.jump_height, trip->cancel)
            : NULL;
    return (PtFix){mended ? PT_FIX_JUMP_HEIGHT : PT_FIX_NONE, .platformer = mended,
                   shortfall.jump_height};
}

static PtCommand *apply_fix(const PtDocument *document, const PtFix *fix, GError **error)
{
    /* A copy, since the markers are pinned to it. */
    g_autoptr(PtWorld) platformer = pt_world_ref(fix->platformer);
    pt_world_unshare(&platformer);
    return pt_command_set_platformer(document, platformer);
}

static void check_size(const PtTrip *trip)
{
    const PtPlatformer *platformer = pt_world_as_platformer(trip->space->world);
    g_autoptr(PtDesign) design = pt_design_copy(platformer->design);
    design->body.width /= 2;
    design->body.height /= 2;
    g_autoptr(PtDocument) small = pt_try_design(trip, design);
    if (!small)
        return;
    g_auto(PtResult) way = pt_find_cheapest(small->world, small->start, small->goals, trip->cancel);
    PtPlace last = trip->start;
    PT_EACH (const PtWaypoint, waypoint, way.path) {
        const PtPoint at =
            pt_platformer_locate(pt_world_as_platformer(small->world), waypoint->place);
        const PtPlace nearest = pt_platformer_look_up(platformer, at).node;
        last = trip->reach.places[nearest] ? nearest : last;
    }
    g_autofree char *name = pt_world_name_place(&platformer->world, last);
    pt_report(trip, PT_RULE_TOO_NARROW, pt_places_new_one(last),
              g_strdup(_("The character is too large to get through.")),
              g_strdup_printf(_("One of half its size goes on from %s to the goal."), name));
}

static gboolean has_key_in_the_air(const PtWorld *world, const char *name)
{
    const GArray *fittings = pt_world_as_platformer(world)->design->fittings;
    for (guint i = 0; fittings && i < fittings->len; i++) {
        const PtFitting *fitting = &g_array_index(fittings, PtFitting, i);
        if (fitting->is_key && g_str_equal(fitting->name, name))
            return TRUE;
    }
    return FALSE;
}

const PtWorldRules pt_platformer_rules = {&pt_platformer_class, find_fix, apply_fix, check_size,
                                          has_key_in_the_air};
