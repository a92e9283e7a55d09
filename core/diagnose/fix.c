#include "core/diagnose/fix.h"

#include "core/diagnose/rule.h"

const PtName pt_fix_names[] = {
    [PT_FIX_NONE] = {"none"},
    [PT_FIX_OPEN] = {"open"},
    [PT_FIX_LINK] = {"link"},
    [PT_FIX_UNBLOCK_EDGE] = {"unblock"},
    [PT_FIX_UNLOCK_EDGE] = {"unlock"},
    [PT_FIX_TWO_WAY] = {"two_way"},
    [PT_FIX_JUMP_HEIGHT] = {"jump_height"},
    {NULL},
};

void pt_fix_clear(PtFix *fix)
{
    g_clear_pointer(&fix->places, g_array_unref);
    g_clear_pointer(&fix->platformer, pt_world_unref);
}

const PtWorldRules *pt_world_get_rules(const PtWorld *world)
{
    static const void *const tables[] = {&pt_grid_rules, &pt_graph_rules, &pt_platformer_rules,
                                         NULL};
    static const PtWorldRules none = {0};
    const PtWorldRules *table = pt_world_find_table(world, tables);
    return table ? table : &none;
}

PtFix pt_find_fix(const PtTrip *trip, char **sentence)
{
    const PtWorldRules *kind = pt_world_get_rules(trip->space->world);
    /* After a one-way move, a reachable key is not sure to be held. */
    const PtKeys keys = trip->reach.layers
                            ? trip->space->klass->get_keys_at(trip->space, trip->start) | trip->held
                            : trip->reach.keys;
    return kind->find_fix ? kind->find_fix(trip, keys, sentence) : (PtFix){PT_FIX_NONE};
}

PtFix pt_find_fix_for_mark(const PtTrip *trip, const PtMark *mark, const GArray *touches,
                           char **sentence)
{
    g_autoptr(PtWorld) world = pt_world_ref(trip->space->world);
    const PtWorldRules *kind = pt_world_get_rules(world);
    const PtPlace own =
        kind->pin ? kind->pin(&world, trip->diagnosis->document->source, mark) : PT_NO_PLACE;
    if (own == PT_NO_PLACE)
        return (PtFix){PT_FIX_NONE};
    g_autoptr(PtSpace) space =
        world == trip->space->world ? pt_space_ref(trip->space) : pt_space_new(world, "", NULL);
    g_autoptr(GArray) given = pt_places_new_one(own);
    PtTrip aimed = *trip;
    aimed.space = space;
    aimed.given_goals = given;
    aimed.goals = touches->len > 0 ? touches : given;
    return pt_find_fix(&aimed, sentence);
}

PtSpace *pt_fix_try(const PtTrip *trip, const PtFix *fix)
{
    const PtWorldRules *kind = pt_world_get_rules(trip->space->world);
    g_autoptr(PtWorld) world =
        fix->kind != PT_FIX_NONE && kind->try_fix ? kind->try_fix(trip, fix) : NULL;
    return world ? pt_space_new(world, "", NULL) : NULL;
}

PtCommand *pt_command_apply_fix(const PtDocument *document, const PtFix *fix, GError **error)
{
    const PtWorldRules *kind = pt_world_get_rules(document->world);
    return fix->kind != PT_FIX_NONE && kind->apply_fix ? kind->apply_fix(document, fix, error)
                                                       : NULL;
}
