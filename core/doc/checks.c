#include "core/doc/checks.h"

#include "core/base/number.h"
#include "core/world/platformer/platformer.h"

const PtName pt_rule_names[] = {
    [PT_RULE_BLOCKED_ENDPOINT] = {"blocked-endpoint", N_("Blocked start or goal")},
    [PT_RULE_UNREACHABLE] = {"unreachable", N_("Out of reach")},
    [PT_RULE_LOCKED_OUT] = {"locked-out", N_("Locked out")},
    [PT_RULE_BROKEN_LINK] = {"broken-link", N_("Broken link")},
    [PT_RULE_NO_WAY_OUT] = {"no-way-out", N_("No way out")},
    [PT_RULE_ORPHAN_MAP] = {"orphan-map", N_("Nothing leads here")},
    [PT_RULE_THROUGH_HAZARD] = {"through-hazard", N_("Only through a hazard")},
    [PT_RULE_TIGHT_JUMP] = {"tight-jump", N_("Tight jump")},
    [PT_RULE_EXPECTATION] = {"expectation", N_("Expectation not met")},
    [PT_RULE_ONLY_EDITED] = {"only-edited", N_("Edited only here")},
    [PT_RULE_TOO_NARROW] = {"too-narrow", N_("Too narrow")},
    [PT_RULE_DIAGONAL_GAP] = {"diagonal-gap", N_("Diagonal gap")},
    [PT_RULE_ONE_WAY_TRAP] = {"one-way-trap", N_("One-way trap")},
    [PT_RULE_SEALED_REGION] = {"sealed-region", N_("Sealed region")},
    [PT_RULE_STRANDED_ENEMY] = {"stranded-enemy", N_("Enemy out of reach")},
    [PT_RULE_CHOKE_POINT] = {"choke-point", N_("Choke point")},
    {NULL, NULL},
};

PtChecks pt_checks_new(void)
{
    return (PtChecks){pt_array_new(PtExpectation), pt_array_new(PtDismissal)};
}

PtChecks pt_checks_copy(const PtChecks *checks)
{
    return (PtChecks){g_array_copy(checks->expectations), g_array_copy(checks->dismissals),
                      checks->error, checks->stray};
}

void pt_checks_clear(PtChecks *checks)
{
    g_clear_pointer(&checks->expectations, g_array_unref);
    g_clear_pointer(&checks->dismissals, g_array_unref);
}

const char *pt_checks_spell_position(PtPoint at)
{
    g_autofree char *text =
        g_strconcat(pt_number_rounded(at.x, 4).text, ",", pt_number_rounded(at.y, 4).text, NULL);
    return g_intern_string(text);
}

const char *pt_checks_spell_place(const PtWorld *world, PtPlace place)
{
    const char *id = pt_world_get_id(world, place);
    return id ? g_intern_string(id)
              : pt_checks_spell_position(pt_world_get_coordinates(world, place));
}

const char *pt_checks_move_place(const char *place, PtPlaceMover move, gconstpointer data)
{
    PtPoint at;
    return place && pt_platformer_parse_position(place, &at, NULL)
               ? pt_checks_spell_position(move(at, data))
               : place;
}

static void move_place(const char **place, PtPlaceMover move, gconstpointer data)
{
    *place = pt_checks_move_place(*place, move, data);
}

void pt_checks_move_places(PtChecks *checks, PtPlaceMover move, gconstpointer data)
{
    for (guint i = 0; i < checks->expectations->len; i++) {
        move_place(&g_array_index(checks->expectations, PtExpectation, i).from, move, data);
        move_place(&g_array_index(checks->expectations, PtExpectation, i).to, move, data);
    }
    for (guint i = 0; i < checks->dismissals->len; i++)
        move_place(&g_array_index(checks->dismissals, PtDismissal, i).at, move, data);
}

char *pt_expectation_describe(const PtExpectation *expectation)
{
    GString *text = g_string_new(expectation->from ? expectation->from : _("The start"));
    g_string_append_printf(text, " %s %s", expectation->never ? _("never reaches") : _("reaches"),
                           expectation->to ? expectation->to : _("the goal"));
    if (!isnan(expectation->within))
        g_string_append_printf(text, _(" within %s"), pt_number_exact(expectation->within).text);
    if (expectation->needs)
        g_string_append_printf(text, _(", but not without the %s key"), expectation->needs);
    return g_string_free(text, FALSE);
}
