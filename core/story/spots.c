
#include "core/base/error.h"
#include "core/story/cues.h"

#define MOST_FILLED 10000
#define SAMPLES 256    /* along each side of an area */
#define NODE_REACH 1.5 /* in world units */

GArray *pt_cue_find_places(const PtCue *cue, const PtWorld *world, GError **error)
{
    g_auto(GStrv) names = pt_cue_list_places(cue);
    g_autoptr(GArray) places = pt_places_new();
    for (char **name = names; *name; name++) {
        const PtPlace place = pt_world_parse_place(world, *name, error);
        if (place == PT_NO_PLACE)
            return NULL;
        g_array_append_val(places, place);
    }
    const guint fewest = pt_cue_types[cue->kind].fewest_places;
    if (places->len >= fewest)
        return g_steal_pointer(&places);
    return pt_fail_null(error, PT_ERROR_INVALID, _("it needs %s"),
                        fewest > 1 ? _("two places") : _("a place"));
}

GArray *pt_cue_find_spots(const PtCue *cue, const PtWorld *world, GError **error)
{
    g_autoptr(GArray) places = pt_cue_find_places(cue, world, error);
    if (!places)
        return NULL;
    g_auto(GStrv) names = pt_cue_list_places(cue);
    GArray *spots = pt_array_new(PtPoint);
    for (guint i = 0; i < places->len; i++) {
        PtPoint spot = pt_world_get_position(world, pt_places_get(places, i));
        if (pt_world_has(world, PT_WORLD_BAKED) &&
            pt_platformer_parse_position(names[i], &spot, NULL))
            spot = pt_flip(spot);
        g_array_append_val(spots, spot);
    }
    return spots;
}

PtRect pt_spots_get_frame(const GArray *spots, const PtWorld *world)
{
    if (spots->len == 0)
        return pt_world_get_bounds(world);
    const PtPoint *points = (const PtPoint *)spots->data;
    PtRect box = pt_rect_between(points[0], points[0]);
    for (guint i = 1; i < spots->len; i++)
        box = pt_rect_join(box, pt_rect_between(points[i], points[i]));
    const double room =
        (pt_world_has(world, PT_WORLD_NETWORK) ? 1.5 : 0.5) * (spots->len == 1 ? 5 : 1);
    return (PtRect){box.x - room, box.y - room, box.width + 2 * room, box.height + 2 * room};
}

static GArray *list_within(const PtWorld *world, PtRect area, int most)
{
    if (pt_world_get_cues(world)->list_within)
        return pt_world_get_cues(world)->list_within(world, area, most);
    GArray *places = pt_places_new();
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        if (pt_rect_contains(area, pt_world_get_position(world, place)))
            g_array_append_val(places, place);
    }
    return places;
}

static gboolean set_corners(PtCue *cue, const PtWorld *world, PtRect area)
{
    const char *corners[] = {pt_spot_spell(world, (PtPoint){area.x, area.y + area.height}),
                             pt_spot_spell(world, (PtPoint){area.x + area.width, area.y})};
    pt_cue_set_places(cue, corners, 2);
    return TRUE;
}

static gboolean set_places(PtCue *cue, const PtWorld *world, const GArray *places)
{
    g_autofree const char **names = g_new(const char *, places->len);
    for (guint i = 0; i < places->len; i++)
        names[i] = pt_checks_spell_place(world, pt_places_get(places, i));
    if (places->len > 0)
        pt_cue_set_places(cue, names, places->len);
    return places->len > 0;
}

gboolean pt_cue_frame_area(PtCue *cue, const PtWorld *world, PtRect area)
{
    /* Slightly rotated, so that only two corners of a box of cells are kept. */
    static const PtPoint outward[] = {{-1, -1e-6}, {-1e-6, -1}, {1, 1e-6}, {1e-6, 1}};
    if (pt_world_has(world, PT_WORLD_BAKED))
        return set_corners(cue, world, area);
    g_autoptr(GArray) within = list_within(world, area, SAMPLES);
    g_autoptr(GArray) outermost = pt_places_new();
    for (gsize side = 0; within->len > 0 && side < G_N_ELEMENTS(outward); side++) {
        PtPlace best = 0;
        double farthest = -INFINITY;
        PT_EACH_PLACE (place, within) {
            const PtPoint at = pt_world_get_position(world, place);
            const double reach = at.x * outward[side].x + at.y * outward[side].y;
            best = reach > farthest ? place : best;
            farthest = MAX(farthest, reach);
        }
        gboolean known = FALSE;
        for (guint i = 0; i < outermost->len; i++)
            known |= pt_places_get(outermost, i) == best;
        if (!known)
            g_array_append_val(outermost, best);
    }
    return set_places(cue, world, outermost);
}

gboolean pt_cue_fill_area(PtCue *cue, const PtWorld *world, PtRect area)
{
    if (pt_world_has(world, PT_WORLD_BAKED))
        return set_corners(cue, world, area);
    if (pt_world_has(world, PT_WORLD_CELLS) && area.width * area.height > MOST_FILLED)
        return FALSE;
    g_autoptr(GArray) within = list_within(world, area, G_MAXINT);
    return within->len <= MOST_FILLED && set_places(cue, world, within);
}

const char *pt_spot_spell(const PtWorld *world, PtPoint point)
{
    if (pt_world_get_cues(world)->spell_point)
        return pt_world_get_cues(world)->spell_point(world, point);
    PtPlace nearest = PT_NO_PLACE;
    double least = NODE_REACH;
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const double distance = pt_point_distance(point, pt_world_get_position(world, place));
        nearest = distance < least ? place : nearest;
        least = MIN(least, distance);
    }
    return nearest == PT_NO_PLACE ? NULL : pt_checks_spell_place(world, nearest);
}
