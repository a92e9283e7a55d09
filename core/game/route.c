/* A way across maps: a breadth-first search over the links. */
#include "core/game/steps.h"

typedef struct {
    PtGameLeg leg; /* whose link is not known yet */
    guint before;  /* the arrival that it came from, by `by` */
    const PtGameLink *by;
} Arrival;

static GArray *trace_back(const GArray *arrivals, guint last)
{
    GArray *legs = pt_array_new(PtGameLeg);
    const PtGameLink *out = NULL;
    for (const Arrival *at = &g_array_index(arrivals, Arrival, last);;
         at = &g_array_index(arrivals, Arrival, at->before)) {
        g_array_prepend_vals(legs, &(PtGameLeg){at->leg.map, at->leg.from, out}, 1);
        if (!(out = at->by))
            return legs;
    }
}

static PtReach explore(const PtGameMap *map, PtPlace start)
{
    const PtSpace *space = map->around.level->space;
    return pt_reach_explore(
        space, (PtWalk){start, PT_NO_PLACE, .held = pt_space_find_keys(space, map->around.keys)});
}

/* `seen` holds, by map, the set of places that have been come to. */
static void follow_links(const PtGame *self, GArray *arrivals, guint index, guint8 **seen,
                         guint8 *is_passed)
{
    const PtGameLeg leg = g_array_index(arrivals, Arrival, index).leg;
    const PtGameMap *map = pt_game_get_map(self, leg.map);
    const PtLevel *level = map->around.level;
    const PtPlace start = pt_mark_find_landing(&leg.from, level->source, level->space->world);
    if (!seen[leg.map])
        seen[leg.map] = g_malloc0(level->space->n_places);
    if (start == PT_NO_PLACE || seen[leg.map][start])
        return;
    g_auto(PtReach) reach = explore(map, start);
    for (PtPlace place = 0; place < level->space->n_places; place++)
        seen[leg.map][place] |= reach.places[place];
    for (guint i = map->first_link; i < map->first_link + map->n_links; i++) {
        const PtGameLink *link = pt_game_get_link(self, i);
        if (is_passed[i] || !link->lands || link->is_broken || !link->target ||
            link->to == leg.map ||
            (link->mark.lock && !g_ptr_array_find(map->around.keys, link->mark.lock, NULL)) ||
            !pt_places_meet(link->target->touches, reach.places))
            continue;
        is_passed[i] = TRUE;
        g_array_append_vals(arrivals, &(Arrival){{link->to, link->landing}, index, link}, 1);
    }
}

/* The way in that leads to the most of the map. Another might be the very door to the far end. */
static const PtMark *find_main_entrance(const PtGameMap *map)
{
    const PtLevel *level = map->around.level;
    const PtMark *best = NULL;
    guint most = 0;
    PT_EACH (const PtEntrance, entrance, map->around.entrances) {
        const PtPlace start =
            pt_mark_find_landing(&entrance->mark, level->source, level->space->world);
        if (entrance->is_late || start == PT_NO_PLACE)
            continue;
        g_auto(PtReach) reach = explore(map, start);
        guint count = 0;
        for (PtPlace place = 0; place < level->space->n_places; place++)
            count += reach.places[place] != 0;
        best = count > most ? &entrance->mark : best;
        most = MAX(most, count);
    }
    return best;
}

GArray *pt_game_find_route(const PtGame *self, guint from, guint to)
{
    g_autoptr(GArray) arrivals = pt_array_new(Arrival);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    g_autofree guint8 *is_passed = g_malloc0(self->links->len + 1);
    g_ptr_array_set_size(seen, (int)self->maps->len);
    const PtMark *entrance = find_main_entrance(pt_game_get_map(self, from));
    if (entrance)
        g_array_append_vals(arrivals, &(Arrival){{from, *entrance}}, 1);
    for (guint i = 0; i < arrivals->len; i++) {
        if (g_array_index(arrivals, Arrival, i).leg.map == to)
            return trace_back(arrivals, i);
        follow_links(self, arrivals, i, (guint8 **)seen->pdata, is_passed);
    }
    return pt_array_new(PtGameLeg);
}

PtDocument *pt_game_open_leg(const PtGame *self, const PtGameLeg *leg)
{
    PtDocument *document = pt_document_copy(pt_game_get_map(self, leg->map)->document);
    const PtPlace start = pt_mark_find_landing(&leg->from, document->source, document->world);
    g_autoptr(GArray) ends =
        leg->link ? pt_mark_list_touches(&leg->link->mark, document->source, document->world)
                  : NULL;
    if (start != PT_NO_PLACE) {
        document->start = start;
        document->stand_ins[PT_MARK_START] = (PtStandIn){0};
    }
    if (ends && ends->len > 0) {
        pt_document_set_goal(document, pt_places_get(ends, 0));
        document->stand_ins[PT_MARK_GOAL] = (PtStandIn){0};
    }
    return document;
}

char *pt_game_describe_leg(const PtGame *self, const PtGameLeg *leg)
{
    const PtSource *source = pt_game_get_source(self, leg->map);
    g_autofree char *from = pt_source_name_cell(source, leg->from.cell);
    g_autofree char *to = leg->link ? pt_source_name_cell(source, leg->link->mark.cell) : NULL;
    return to ? g_strdup_printf(_("From %s to %s"), from, to)
              : g_strdup_printf(_("Arrives at %s"), from);
}
