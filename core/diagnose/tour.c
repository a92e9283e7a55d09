#include "core/diagnose/tour.h"

#define MOST_NAMED 4

static void clear_reach(PtTourReach *self)
{
    g_array_unref(self->starts);
    pt_reach_clear(&self->reach);
    g_free(self->unlocked);
}

static PtPlace find_landing(const PtTour *self, const PtEntrance *entrance)
{
    return pt_mark_find_landing(&entrance->mark, self->level->source, self->level->space->world);
}

static void add_entrance(PtTour *self, PtEntrance entrance)
{
    if (find_landing(self, &entrance) != PT_NO_PLACE)
        g_array_append_val(self->entrances, entrance);
}

/* Alone, a level without a player may be entered by any of its links. */
static void list_entrances(PtTour *self)
{
    const PtDocument *document = self->trip.diagnosis->document;
    const PtSource *source = document->source;
    const gboolean is_chosen = !pt_document_lacks_marker(document, PT_MARK_START) &&
                               (pt_marks_count(source->marks, PT_MARK_START) == 0 ||
                                pt_document_has_moved_marker(document, PT_MARK_START));
    if (is_chosen) {
        PtPoint at = pt_world_get_position(document->world, document->start);
        at.y -= source->side.is_on ? 0.5 : 0;
        add_entrance(self,
                     (PtEntrance){pt_mark_at(PT_MARK_START, pt_source_find_cell(source, at))});
    }
    self->has_player = is_chosen;
    PT_EACH (const PtMark, mark, source->marks) {
        self->has_player |= mark->kind == PT_MARK_START && !mark->is_derived;
        if (!self->around && !is_chosen &&
            (mark->kind == PT_MARK_START || mark->kind == PT_MARK_ENTRANCE))
            add_entrance(self, (PtEntrance){*mark});
    }
    for (guint i = 0; self->around && i < self->around->entrances->len; i++)
        add_entrance(self, g_array_index(self->around->entrances, PtEntrance, i));
    PT_EACH (const PtMark, mark, source->marks) {
        if (!self->around && !self->has_player && pt_mark_leaves_level(mark))
            add_entrance(self, (PtEntrance){*mark, .is_late = TRUE});
    }
}

static gboolean holds_more_than(const PtTour *self, const guint8 *pocket, const PtTarget *link)
{
    PT_EACH (const PtTarget, other, self->level->targets) {
        /* What a jump from the pocket touches may lie far from it. */
        gboolean is_within = other->touches->len > 0;
        PT_EACH_PLACE (place, other->touches)
            is_within &= pocket[place] != 0;
        if (is_within &&
            (other->mark.kind != PT_MARK_LINK || other->mark.to.map != link->mark.to.map))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_player(const PtEntrance *entrance)
{
    return entrance->mark.kind == PT_MARK_START && !entrance->mark.is_derived;
}

/* A door that is walled in, or raised, together with the place where one comes out of it is not
 * thereby within reach. */
static void find_whether_cut_off(PtTour *self, const PtTarget *link, guint8 *pocket)
{
    const int split = self->level->source->split;
    const guint most = PT_POCKET_TILES * split * split;
    g_autoptr(GArray) places = g_array_copy(link->touches);
    pt_flood_at_most(self->level->space, PT_BACKWARD, PT_ALL_KEYS, places, pocket, most + 1);
    gboolean is_shut = places->len <= most && !holds_more_than(self, pocket, link);
    gboolean has_other = FALSE;
    for (guint i = 0; is_shut && i < self->entrances->len; i++) {
        const PtEntrance *entrance = &g_array_index(self->entrances, PtEntrance, i);
        const gboolean is_within = pocket[find_landing(self, entrance)];
        is_shut &= !is_within || !is_player(entrance);
        has_other |= !is_within && (!entrance->is_late || !self->around);
    }
    for (guint i = 0; is_shut && has_other && i < self->entrances->len; i++) {
        PtEntrance *entrance = &g_array_index(self->entrances, PtEntrance, i);
        entrance->is_late =
            pocket[find_landing(self, entrance)] || (entrance->is_late && self->around);
    }
    if (is_shut && has_other)
        g_array_append_vals(self->cut_off, &link->mark.cell, 1);
    PT_EACH_PLACE (place, places)
        pocket[place] = 0;
}

static PtTourReach explore(const PtTour *self, gboolean with_late)
{
    const PtSpace *space = self->level->space;
    PtTourReach found = {pt_places_new()};
    PT_EACH (const PtEntrance, entrance, self->entrances) {
        if (with_late || !entrance->is_late)
            g_array_append_vals(found.starts, &(PtPlace){find_landing(self, entrance)}, 1);
    }
    if (found.starts->len == 0)
        g_array_append_vals(
            found.starts, &(PtPlace){find_landing(self, (const PtEntrance *)self->entrances->data)},
            1);
    found.reach =
        pt_reach_explore(space, pt_trip_get_walk(&(PtTrip){.start = pt_places_get(found.starts, 0),
                                                           .others = found.starts,
                                                           .held = self->trip.held}));
    found.unlocked = space->n_keys > 0 ? pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, found.starts)
                                       : g_memdup2(found.reach.places, space->n_places);
    return found;
}

PtTrip pt_tour_get_trip(const PtTour *self, const PtTourReach *from)
{
    PtTrip trip = self->trip;
    trip.start = pt_places_get(from->starts, 0);
    trip.others = from->starts->len > 1 ? from->starts : NULL;
    trip.reach = from->reach;
    trip.unlocked = from->unlocked;
    return trip;
}

GPtrArray *pt_tour_list_lost(const PtTour *self, const PtWorld *world, guint8 **reached)
{
    const PtSource *source = self->level->source;
    g_autoptr(PtSpace) space = pt_space_new(world, "", NULL);
    g_autoptr(GArray) starts = pt_places_new();
    GPtrArray *lost = g_ptr_array_new();
    PT_EACH (const PtEntrance, entrance, self->entrances) {
        const PtPlace place = pt_mark_find_landing(&entrance->mark, source, world);
        if (place != PT_NO_PLACE)
            g_array_append_val(starts, place);
    }
    *reached = pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, starts);
    PT_EACH (PtTarget, target, self->level->targets) {
        if (target->is_edge || !pt_places_meet(target->touches, self->all.reach.places) ||
            pt_is_cancelled(self->trip.cancel))
            continue;
        g_autoptr(GArray) touches = pt_mark_list_touches(&target->mark, source, world);
        if (!pt_places_meet(touches, *reached))
            g_ptr_array_add(lost, target);
    }
    return lost;
}

PtFinding *pt_tour_report(const PtTour *self, PtRule rule, const GPtrArray *targets, char *headline,
                          char *cause)
{
    PtFinding *finding = pt_report(&self->trip, rule, pt_places_new(), headline, cause);
    PT_EACH_POINTER (const PtTarget, target, targets)
        pt_finding_add_subject(finding, self->trip.diagnosis->document, &target->mark);
    return finding;
}

char *pt_tour_name_targets(const PtTour *self, const GPtrArray *targets)
{
    GString *text = g_string_new(NULL);
    const guint n_named = targets->len > MOST_NAMED ? MOST_NAMED - 1 : targets->len;
    for (guint i = 0; i < n_named; i++) {
        const PtMark *mark = &((const PtTarget *)targets->pdata[i])->mark;
        const char *title = pt_mark_get_title(mark);
        g_autofree char *where = pt_source_name_cell(self->level->source, mark->cell);
        if (i > 0)
            g_string_append(text, i + 1 == targets->len ? _(" and ") : ", ");
        if (i > 0 && title == pt_mark_get_title(&((const PtTarget *)targets->pdata[i - 1])->mark))
            g_string_append(text, where);
        else
            g_string_append_printf(text, _("“%s” at %s"), title, where);
    }
    if (n_named < targets->len)
        g_string_append_printf(text, _(" and %s more"),
                               pt_number_grouped(targets->len - n_named).text);
    return g_string_free(text, FALSE);
}

gboolean pt_tour_excuses(const PtTour *self, PtRule rule, const PtTarget *target)
{
    return pt_diagnosis_excuses(self->trip.diagnosis, rule, &target->mark);
}

/* The rules for one route, with every way out as a goal. */
static void check_regions(const PtTour *self)
{
    g_autoptr(GArray) ways_out = pt_places_new();
    PT_EACH (const PtTarget, target, self->level->targets) {
        if (pt_target_is_way_out(target))
            g_array_append_vals(ways_out, target->touches->data, target->touches->len);
    }
    PtTrip trip = pt_tour_get_trip(self, &self->all);
    trip.goals = ways_out;
    trip.arrives = !self->misses_way_out && pt_places_meet(ways_out, trip.reach.places);
    if (self->checks_exits && !(self->around && self->around->has_script_out))
        pt_check_traps(&trip);
    pt_check_sealed_regions(&trip);
}

static guint8 *check_all(PtTour *self)
{
    const PtSpace *space = self->level->space;
    g_autofree guint8 *pocket = g_malloc0(space->n_places + 1);
    PT_EACH (const PtTarget, target, self->level->targets) {
        if (pt_mark_leaves_level(&target->mark) && !target->is_edge && target->touches->len > 0)
            find_whether_cut_off(self, target, pocket);
    }
    self->all = explore(self, TRUE);
    self->early = explore(self, FALSE);
    if (self->all.reach.partial) {
        pt_report_too_many_keys(&self->trip);
    } else {
        pt_check_targets(self);
        pt_check_ways_out(self);
        pt_check_hazards(self);
        pt_check_platformer_margins(self);
        check_regions(self);
    }
    guint8 *reached = pt_trip_carry_set(&self->trip, self->all.reach.places);
    clear_reach(&self->all);
    clear_reach(&self->early);
    return reached;
}

guint8 *pt_tour_level(const PtTrip *trip, gboolean checks_exits)
{
    const PtDocument *document = trip->diagnosis->document;
    const PtSurroundings *around = trip->around;
    g_autoptr(PtLevel) level = around && around->level->world == document->world
                                   ? pt_level_ref(around->level)
                                   : pt_level_new(document, around ? around->edges : NULL,
                                                  around && around->links_need_floor, trip->cancel);
    if (!level)
        return NULL;
    g_autoptr(GArray) nothing = pt_places_new();
    g_autoptr(GArray) cut_off = around ? g_array_copy(around->cut_off) : pt_array_new(PtCell);
    PtTour self = {{trip->diagnosis, level->space, trip->cancel, .goals = nothing,
                    .given_goals = nothing, .around = around,
                    .held = pt_space_find_keys(level->space, around ? around->keys : NULL)},
                   level,
                   around,
                   pt_array_new(PtEntrance),
                   .cut_off = cut_off,
                   .checks_exits = checks_exits};
    list_entrances(&self);
    pt_check_links(&self);
    /* A key is only a means, so a level with nothing else has had nothing checked. */
    PT_EACH (const PtTarget, target, level->targets)
        trip->diagnosis->n_targets += self.entrances->len > 0 && !target->key;
    if (self.entrances->len == 0 && level->targets->len > 0 &&
        ((around && around->is_linked) || !pt_document_lacks_marker(document, PT_MARK_START)) &&
        pt_diagnosis_count(trip->diagnosis, PT_SEVERITY_ERROR) == 0)
        pt_report_note(
            trip,
            _("There is no start or entrance at which one can stand, so no route was checked."));
    guint8 *reached = self.entrances->len > 0 ? check_all(&self) : NULL;
    g_array_unref(self.entrances);
    return reached;
}
