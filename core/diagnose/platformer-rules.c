/* What the character lacks: jump height, or a smaller body. */
#include "core/diagnose/rule.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/explain/platformer-words.h"

#define MOST_PROBES 24 /* along a side of an area */
#define INSET 0.01

/* Of several entrances, one that leads to where the trip comes closest. */
static PtPlace choose_start(const PtTrip *trip, const PtPlatformer *platformer)
{
    const PtPoint goal = pt_platformer_locate(platformer, pt_places_get(trip->given_goals, 0));
    PtPlace nearest = trip->start;
    for (PtPlace node = 0; trip->others && node < platformer->surfaces.nodes->len; node++) {
        if (trip->reach.places[node] &&
            pt_point_distance(pt_platformer_locate(platformer, node), goal) <
                pt_point_distance(pt_platformer_locate(platformer, nearest), goal))
            nearest = node;
    }
    g_autoptr(GArray) seeds = pt_places_new_one(nearest);
    g_autofree guint8 *leads =
        trip->others ? pt_flood_from(trip->space, PT_BACKWARD, PT_ALL_KEYS, seeds) : NULL;
    for (guint i = 0; leads && i < trip->others->len; i++) {
        if (leads[pt_places_get(trip->others, i)])
            return pt_places_get(trip->others, i);
    }
    return trip->start;
}

static char *explain(const PtShortfall *shortfall, const PtPlatformer *platformer,
                     const PtSource *source)
{
    g_autofree char *plain = pt_explain_shortfall(shortfall, platformer);
    if (!source || !source->side.is_level)
        return g_steal_pointer(&plain);
    if (isnan(source->game.character.jump_velocity))
        return g_strjoin(" ", plain, _("Check that the character's speed and jump are the game's."),
                         NULL);
    PtDesign mended = *platformer->design;
    mended.body.jump_height = shortfall->jump_height;
    const double velocity =
        pt_design_get_character(&mended, &source->game.character, source->game.cell).jump_velocity;
    return shortfall->jump_height > 0
               ? g_strdup_printf(_("%s That takes a jump velocity of %s."), plain,
                                 pt_number_rounded(velocity + 0.05, 1).text)
               : g_steal_pointer(&plain);
}

static PtFix find_fix(const PtTrip *trip, PtKeys keys, char **sentence)
{
    const PtDocument *document = trip->diagnosis->document;
    const PtPlatformer *platformer = pt_world_as_platformer(trip->space->world);
    const PtShortfall shortfall = pt_platformer_find_shortfall(
        platformer, choose_start(trip, platformer), trip->given_goals, trip->cancel);
    if (!trip->agent && trip->diagnosis->shortfall.from == PT_NO_PLACE &&
        pt_trip_has_own_places(trip))
        trip->diagnosis->shortfall = shortfall;
    *sentence = explain(&shortfall, platformer, document->source);
    PtWorld *mended = shortfall.jump_height > 0
                          ? pt_platformer_with_jump_height(pt_world_as_platformer(document->world),
                                                           shortfall.jump_height, trip->cancel)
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

static void add_footing(const PtPlatformer *platformer, PtPoint position, GArray *places)
{
    const PtPlace node = pt_platformer_find_footing(platformer, position);
    if (node != PT_NO_PLACE && !pt_places_have(places, node))
        g_array_append_val(places, node);
}

/* What one can stand in needs no flight. The rest is tried at the middles of its sides, which a
 * round thing has too. */
static void list_touches(const PtWorld *world, const PtSource *source, const PtMark *mark,
                         GArray *places)
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    const PtRect area = pt_mark_get_side_area(mark, source);
    const PtPoint middle = pt_rect_get_middle(area);
    const PtPoint sides[] = {{middle.x, area.y + INSET},
                             {area.x + INSET, middle.y},
                             {area.x + area.width - INSET, middle.y},
                             {middle.x, area.y + area.height - INSET}};
    const int n_across = (int)fmin(ceil(area.width), MOST_PROBES);
    const int n_up = (int)fmin(ceil(area.height), MOST_PROBES);
    for (int i = 0; i < n_across * n_up; i++)
        add_footing(platformer,
                    (PtPoint){area.x + area.width * (i % n_across + 0.5) / n_across,
                              area.y + area.height * (floor((double)i / n_across) + 0.5) / n_up},
                    places);
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        add_footing(platformer, sides[i], places);
    if (places->len > 0 && mark->kind != PT_MARK_TARGET && area.height > 1)
        return;
    pt_platformer_list_clear_takeoffs_around(platformer, sides, G_N_ELEMENTS(sides), places);
}

static PtPlace find_landing(const PtWorld *world, const PtSource *source, const PtMark *mark)
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    PtMark entrance = *mark;
    entrance.kind = PT_MARK_ENTRANCE;
    const PtPlace node = pt_platformer_find_landing(platformer, pt_mark_locate(&entrance, source));
    /* A door may reach into the ground, or stand on the very end of a ledge. */
    return node != PT_NO_PLACE || mark->area.height == 0
               ? node
               : pt_platformer_find_landing(
                     platformer, pt_rect_get_middle(pt_mark_get_side_area(mark, source)));
}

static PtPlace find_nearest(const PtWorld *world, PtPoint point)
{
    return pt_platformer_look_up(pt_world_as_platformer(world), pt_flip(point)).node;
}

static PtPlace pin(PtWorld **world, const PtSource *source, const PtMark *mark)
{
    const gboolean is_marker = mark->kind == PT_MARK_GOAL;
    const PtPoint under = pt_mark_get_underside(mark, source);
    const PtPoint position =
        is_marker ? pt_mark_locate(mark, source) : (PtPoint){under.x, under.y + INSET};
    const PtPlace known = pt_platformer_find_pin(pt_world_as_platformer(*world), position);
    if (known == PT_NO_PLACE)
        pt_world_unshare(world);
    return known != PT_NO_PLACE ? known
                                : pt_platformer_pin(pt_world_as_platformer(*world), position);
}

static PtWorld *with_hazards(const PtWorld *world, gboolean are_barred, PtCancel *cancel)
{
    const PtDesign *whole = pt_world_as_platformer(world)->design;
    g_autoptr(PtDesign) design = pt_design_copy(whole);
    g_array_set_size(design->platforms, 0);
    PT_EACH (const PtPlatform, platform, whole->platforms) {
        if (platform->kind != PT_PLATFORM_HAZARD)
            g_array_append_vals(design->platforms, platform, 1);
    }
    if (design->platforms->len == whole->platforms->len)
        return NULL;
    return are_barred ? pt_world_ref(world)
                      : pt_platformer_bake(design, (PtBakeControl){cancel}, NULL);
}

static gboolean is_in_hazard(const PtWorld *world, PtPlace place)
{
    const PtPlatformer *platformer = pt_world_as_platformer(world);
    return pt_body_touches_hazard(&(PtBody){pt_platformer_locate(platformer, place)}, platformer);
}

const PtWorldRules pt_platformer_rules = {
    &pt_platformer_class, find_fix,           apply_fix,
    check_size,           has_key_in_the_air, .list_touches = list_touches,
    find_landing,         find_nearest,       pin,
    with_hazards,         is_in_hazard};
