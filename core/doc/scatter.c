#include "core/agents/footprints.h"
#include "core/agents/roadmap.h"
#include "core/base/error.h"
#include "core/base/mix.h"
#include "core/doc/command.h"
#include "core/doc/marks.h"
#include "core/world/reach.h"

#define MOST_REGIONS_TRIED 40

typedef struct {
    const PtDocument *document;
    const PtSpace *space;
    PtRandom rng;
    guint enough; /* a region of more places would be refused for its memory anyway */
} Scatter;

GArray *pt_space_list_region(const PtSpace *space, const PtPlace *hubs, guint n_hubs,
                             gboolean both_ways, guint enough)
{
    g_autofree guint8 *seen = g_malloc0(space->n_places);
    GArray *places = pt_places_new();
    for (guint i = 0; i < n_hubs; i++) {
        if (!seen[hubs[i]] && !pt_space_is_shut(space, hubs[i]))
            g_array_append_val(places, hubs[i]);
        seen[hubs[i]] = 1;
    }
    const guint n_seeds = places->len;
    pt_flood_at_most(space, PT_BACKWARD, 0, places, seen, enough);
    /* On a grid every move can be taken back, but for that out of a lock. */
    if (!both_ways || (pt_world_has(space->world, PT_WORLD_CELLS) && space->n_keys == 0))
        return places;
    for (PtPlace place = 0; place < space->n_places; place++)
        seen[place] = !seen[place];
    pt_flood_at_most(space, PT_FORWARD, 0, g_array_set_size(places, n_seeds), seen, enough);
    return places;
}

/* The largest of a few, since most places are in the largest of all. */
static GArray *find_large_region(Scatter *self)
{
    const PtSpace *space = self->space;
    const PtPlace start = self->document->start;
    GArray *best = pt_places_new();
    for (int i = 0; i < MOST_REGIONS_TRIED && best->len < MIN(space->n_places / 2, self->enough);
         i++) {
        const PtPlace hub = i == 0 && start != PT_NO_PLACE
                                ? pt_space_find_room(space, start)
                                : pt_random_below(&self->rng, space->n_places);
        g_autoptr(GArray) region = pt_space_list_region(space, &hub, 1, TRUE, self->enough);
        if (region->len > 1 && region->len == best->len && i > 2)
            break;
        if (region->len > best->len)
            PT_SWAP(GArray *, best, region);
    }
    return best;
}

static GArray *list_beyond(const Scatter *self, PtPlace hub)
{
    g_autofree guint8 *seen = g_malloc0(self->space->n_places);
    GArray *places = pt_places_new_one(hub);
    pt_flood_at_most(self->space, PT_FORWARD, 0, places, seen, self->enough);
    return places;
}

/* The region in which agents with a shared aim start. It is not simply where the aim can be reached
 * from, or a walled-in aim would always look reachable. */
static GArray *find_approach(Scatter *self, const GArray *aims)
{
    const PtDocument *document = self->document;
    g_autoptr(GArray) region = pt_space_list_region(self->space, (const PtPlace *)aims->data,
                                                    aims->len, FALSE, self->enough);
    const PtPlace start = document->start == PT_NO_PLACE
                              ? PT_NO_PLACE
                              : pt_space_find_room(self->space, document->start);
    if (region->len >= self->enough)
        return g_steal_pointer(&region);
    if (start != PT_NO_PLACE && !pt_space_is_shut(self->space, start) &&
        !pt_places_have(aims, start))
        return pt_places_have(region, start) ? g_steal_pointer(&region) : list_beyond(self, start);
    /* The aim is the player, or there is none. A level's largest region may be the empty space
     * around it. */
    g_autoptr(GArray) hubs = g_array_copy(document->goals);
    for (guint i = 0; i < document->crowd->members->len; i++)
        g_array_append_val(hubs, pt_crowd_member(document->crowd, i)->start);
    for (guint i = 0; start != PT_NO_PLACE && i < MIN(hubs->len, MOST_REGIONS_TRIED); i++) {
        const PtPlace hub = pt_space_find_room(self->space, pt_places_get(hubs, i));
        g_autoptr(GArray) other = pt_places_have(region, hub) || pt_space_is_shut(self->space, hub)
                                      ? NULL
                                      : list_beyond(self, hub);
        if (other && other->len > region->len && !pt_places_have(other, start))
            PT_SWAP(GArray *, region, other);
    }
    g_autoptr(GArray) largest = start == PT_NO_PLACE ? find_large_region(self) : NULL;
    return largest && largest->len > region->len ? g_steal_pointer(&largest)
                                                 : g_steal_pointer(&region);
}

/* Up to `count` places of `region`, which it shuffles, clear of each other, of `ends` and of the
 * members' starts or goals. */
static GArray *pick(Scatter *self, GArray *region, guint count, const GArray *ends,
                    gboolean as_goal)
{
    const PtCrowd *crowd = self->document->crowd;
    g_autoptr(PtFootprints) taken = pt_footprints_new(self->space->world);
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        const PtPlace place = as_goal ? member->goal : member->start;
        if (place != PT_NO_PLACE)
            pt_footprints_add(taken, pt_space_find_room(self->space, place), i);
    }
    for (guint i = 0; ends && i < ends->len; i++)
        pt_footprints_add(taken, pt_places_get(ends, i), i);
    GArray *picked = pt_places_new();
    PtPlace *places = (PtPlace *)region->data;
    for (guint i = 0; i < region->len && picked->len < count; i++) {
        const guint other = i + pt_random_below(&self->rng, region->len - i);
        PT_SWAP(PtPlace, places[i], places[other]);
        if (pt_footprints_find(taken, places[i])->len > 0)
            continue;
        pt_footprints_add(taken, places[i], i);
        g_array_append_val(picked, places[i]);
    }
    return picked;
}

static PtAim choose_aim(const PtDocument *document, gboolean to_goal)
{
    const PtCrowd *crowd = document->crowd;
    const PtSource *source = document->source;
    if (pt_crowd_only_chases(crowd))
        return PT_AIM_TARGET;
    if (to_goal)
        return PT_AIM_SHARED_GOAL;
    if (crowd->members->len == 0 && document->start != PT_NO_PLACE && source && source->mapping &&
        pt_marks_count(source->marks, PT_MARK_START) > 0)
        return PT_AIM_TARGET;
    return document->goals->len > 0 && pt_crowd_has_aim(crowd, PT_AIM_SHARED_GOAL) &&
                   !pt_crowd_has_aim(crowd, PT_AIM_OWN_GOAL)
               ? PT_AIM_SHARED_GOAL
               : PT_AIM_OWN_GOAL;
}

gboolean pt_document_scatter(PtDocument *document, guint count, gboolean to_goal, GError **error)
{
    const PtCrowd *before = document->crowd;
    if (pt_crowd_count_agents(before) + count > PT_MAX_AGENTS)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("there can be at most %s agents"),
                       pt_number_grouped(PT_MAX_AGENTS).text);
    const PtAim aim = choose_aim(document, to_goal);
    const gboolean has_own = aim == PT_AIM_OWN_GOAL;
    const PtPlace target = before->members->len > 0 ? before->target : document->start;
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    Scatter self = {document,
                    space,
                    {pt_mix((guint32)before->numbers[PT_CROWD_SEED], before->members->len)},
                    pt_roadmap_get_most_nodes(has_own ? count : 1) + 1};
    g_autoptr(GArray) aims =
        aim == PT_AIM_TARGET ? pt_places_new_one(pt_space_find_room(space, target))
                             : pt_space_list_arrivals(space, (const PtPlace *)document->goals->data,
                                                      document->goals->len);
    g_autoptr(GArray) region = has_own ? find_large_region(&self) : find_approach(&self, aims);
    const GArray *ends = !has_own || pt_crowd_has_aim(before, PT_AIM_SHARED_GOAL) ? aims : NULL;
    g_autoptr(GArray) starts = pick(&self, region, count, ends, FALSE);
    g_autoptr(GArray) goals = has_own ? pick(&self, region, count, ends, TRUE) : NULL;
    const guint room = goals ? MIN(starts->len, goals->len) : starts->len;
    if (count > room)
        return pt_reject(error,
                         P_("there is room for %s more agent, not %s",
                            "there is room for %s more agents, not %s", room),
                         pt_number_grouped(room).text, pt_number_grouped(count).text);
    PtCrowd *crowd = pt_crowd_edit(&document->crowd);
    if (aim == PT_AIM_TARGET)
        crowd->target = target;
    for (guint i = 0; i < count; i++) {
        PtMember member = pt_member_new(pt_places_get(starts, i),
                                        goals ? pt_places_get(goals, i) : PT_NO_PLACE, FALSE);
        member.aim = aim;
        pt_crowd_add_member(crowd, &member);
    }
    return TRUE;
}
