/* unreachable and locked-out, for a level: every exit, link and pickup must be reachable from some
 * entrance. Those that one fix mends are one finding. */
#include "core/diagnose/tour.h"

/* Findings of a level that get a fix. One for a platformer bakes it a dozen times. */
#define MOST_FIXES 24
#define MOST_BAKED_FIXES 3

#define MOST_FINDINGS 60 /* the last of which takes all the rest */
#define NEARBY 3         /* tiles */

static gboolean is_cut_off(const PtTour *self, const PtTarget *target)
{
    PT_EACH (const PtCell, cell, self->cut_off) {
        if (target->mark.kind == PT_MARK_LINK && cell->x == target->mark.cell.x &&
            cell->y == target->mark.cell.y)
            return TRUE;
    }
    return FALSE;
}

static const PtTourReach *get_reach(const PtTour *self, const PtTarget *target)
{
    return is_cut_off(self, target) ? &self->early : &self->all;
}

/* Moves the targets that are touched from `set` to `group`. */
static void take_touched(GPtrArray *missed, const guint8 *set, GPtrArray *group)
{
    guint n_left = 0;
    PT_EACH_POINTER (PtTarget, target, missed) {
        if (pt_places_meet(target->touches, set))
            g_ptr_array_add(group, target);
        else
            missed->pdata[n_left++] = target;
    }
    g_ptr_array_set_size(missed, (int)n_left);
}

/* What hangs in the air out of reach has no place that would join it to its neighbours. */
static void take_nearby(const PtTour *self, GPtrArray *missed, GPtrArray *group)
{
    for (guint i = 0; i < group->len; i++) {
        const PtTarget *known = group->pdata[i];
        for (guint k = 0; known->touches->len == 0 && k < missed->len; k++) {
            const PtTarget *other = missed->pdata[k];
            if (other->touches->len == 0 &&
                pt_marks_are_near(&known->mark, &other->mark, NEARBY * self->level->source->split))
                g_ptr_array_add(group, g_ptr_array_steal_index(missed, k--));
        }
    }
}

static void take_mended(const PtTrip *trip, const PtFix *fix, GPtrArray *missed, GPtrArray *group)
{
    g_autoptr(PtSpace) space = pt_fix_try(trip, fix);
    if (!space)
        return;
    g_auto(PtReach) reach = pt_reach_explore(space, pt_trip_get_walk(trip));
    take_touched(missed, reach.places, group);
}

/* The one that leads to the first, so that the way to it is the cause of both. */
static guint choose_first(const PtSpace *space, const GPtrArray *missed)
{
    g_autofree guint8 *leads = pt_flood_from(space, PT_BACKWARD, PT_ALL_KEYS,
                                             ((const PtTarget *)missed->pdata[0])->touches);
    g_autofree guint8 *follows = pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS,
                                               ((const PtTarget *)missed->pdata[0])->touches);
    for (guint i = 1; i < missed->len; i++) {
        const PtTarget *other = missed->pdata[i];
        if (pt_places_meet(other->touches, leads) && !pt_places_meet(other->touches, follows))
            return i;
    }
    return 0;
}

static char *make_headline(const PtTour *self, const GPtrArray *group)
{
    const PtTarget *first = group->pdata[0];
    if (group->len == 1 && first->mark.kind == PT_MARK_GOAL) {
        g_autofree char *where = pt_source_name_cell(self->level->source, first->mark.cell);
        return self->trip.diagnosis->document->goals->len == 1
                   ? g_strdup(_("The goal cannot be reached."))
                   : g_strdup_printf(_("The exit at %s cannot be reached."), where);
    }
    g_autofree char *names = pt_tour_name_targets(self, group);
    return g_strdup_printf(_("%s cannot be reached."), names);
}

static void report_unreachable(PtTour *self, GPtrArray *missed, guint n_before)
{
    const PtSpace *space = self->level->space;
    const gboolean is_baked = pt_world_has(space->world, PT_WORLD_BAKED);
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    PtTarget *first = g_ptr_array_steal_index(missed, choose_first(space, missed));
    g_ptr_array_add(group, first);
    PtTrip trip = pt_tour_get_trip(self, get_reach(self, first));
    g_autofree char *remedy = NULL;
    const PtFix fix = n_before < (is_baked ? MOST_BAKED_FIXES : MOST_FIXES)
                          ? pt_find_fix_for_mark(&trip, &first->mark, first->touches, &remedy)
                          : (PtFix){PT_FIX_NONE};
    g_autofree guint8 *beyond = pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, first->touches);
    take_touched(missed, beyond, group);
    take_mended(&trip, &fix, missed, group);
    take_nearby(self, missed, group);
    if (n_before + 1 == MOST_FINDINGS)
        g_ptr_array_extend_and_steal(group, g_ptr_array_copy(missed, NULL, NULL));
    g_ptr_array_set_size(missed, n_before + 1 == MOST_FINDINGS ? 0 : (int)missed->len);

    g_autofree char *why = first->touches->len > 0
                               ? pt_explain_isolation(&trip, first->touches, group->len)
                               : g_strdup(is_baked ? NULL : _("It lies in a wall."));
    g_autofree char *cause = g_strjoin(" ", why ? why : "", remedy, NULL);
    PtFinding *finding =
        pt_tour_report(self, PT_RULE_UNREACHABLE, group, make_headline(self, group),
                       g_strdup(*g_strstrip(cause) ? cause : _("No entrance leads there.")));
    finding->fix = fix;
    if (first->mark.kind == PT_MARK_GOAL && !is_baked && !trip.others &&
        self->trip.diagnosis->document->goals->len == 1 && group->len == 1)
        g_array_index(finding->anchors, PtPlace, 0) = trip.start;
    PT_EACH_POINTER (const PtTarget, target, group) {
        if (target->touches->len > 0 &&
            (target == first || !pt_places_meet(target->touches, beyond)))
            pt_trip_mark_unreachable(&trip, target->touches);
    }
}

/* Returns whether a lock was found that cannot be opened. */
static gboolean check_locks(const PtTour *self, const PtTourReach *from, const GPtrArray *locked)
{
    const guint n_before = self->trip.diagnosis->findings->len;
    g_autoptr(GArray) goals = pt_places_new();
    PtTrip trip = pt_tour_get_trip(self, from);

    g_autofree char *failure = locked->len > 0 ? make_headline(self, locked) : NULL;
    if (locked->len > 0)
        g_array_append_vals(goals, ((const PtTarget *)locked->pdata[0])->touches->data,
                            ((const PtTarget *)locked->pdata[0])->touches->len);
    trip.goals = trip.given_goals = goals;
    trip.failure = failure;
    pt_check_locks(&trip);
    return self->trip.diagnosis->findings->len > n_before;
}

static gboolean has_key(const PtTour *self, const char *name)
{
    PT_EACH (const PtTarget, target, self->level->targets) {
        if (target->key == name)
            return TRUE;
    }
    return self->around && g_ptr_array_find(self->around->keys, name, NULL);
}

/* In a side view a door does not bar the way past it. Alone, a level cannot tell which keys the
 * player brings. */
static void check_locked_link(const PtTour *self, PtTarget *target)
{
    const char *name = target->mark.lock;
    const PtMissingKey *missing = pt_trip_find_missing_key(&self->trip, name);
    if (!self->level->source->side.is_on || (self->around ? !missing : has_key(self, name)) ||
        pt_tour_excuses(self, PT_RULE_LOCKED_OUT, target))
        return;
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    g_ptr_array_add(group, target);
    g_autofree char *title = pt_tour_name_targets(self, group);
    PtFinding *finding = pt_tour_report(
        self, PT_RULE_LOCKED_OUT, group, g_strdup_printf(_("%s cannot be opened."), title),
        missing ? pt_missing_key_explain(missing)
                : g_strdup_printf(_("The %s key is not in this level. Check the game's folder to "
                                    "look for it in the others."),
                                  name));
    finding->severity = missing ? PT_SEVERITY_ERROR : PT_SEVERITY_WARNING;
}

/* Only the whole game can tell whether the player comes in there. */
static void warn_of_other_part(const PtTour *self, const GPtrArray *links)
{
    g_autofree char *names = pt_tour_name_targets(self, links);
    pt_tour_report(
        self, PT_RULE_UNREACHABLE, links,
        g_strdup_printf(_("%s cannot be reached from the rest of the level."), names),
        g_strdup(_("The player may come in that way. Check the game's folder to be sure.")))
        ->severity = PT_SEVERITY_WARNING;
}

/* A key that a lock here is waiting for is reported with that lock. */
static gboolean is_awaited(const PtTour *self, const PtTarget *target)
{
    PT_EACH_POINTER (const PtFinding, finding, self->trip.diagnosis->findings) {
        if (target->key && finding->rule == PT_RULE_LOCKED_OUT && finding->what == target->key)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_checked(const PtTour *self, const PtTarget *target)
{
    const PtDocument *document = self->trip.diagnosis->document;
    if (target->is_edge)
        return is_cut_off(self, target);
    if (target->mark.kind != PT_MARK_GOAL)
        return self->checks_exits || !pt_target_is_way_out(target);
    /* One in a wall is a blocked endpoint. */
    return self->checks_exits &&
           (target->touches->len > 0 ||
            !pt_world_is_blocked(document->world, pt_document_find_mark(document, &target->mark)));
}

/* One cell of an edge may lead to several ledges beyond it. */
static gboolean repeats_edge(const PtTour *self, const PtTarget *target)
{
    const PtTarget *before = target - 1;
    return target->is_edge && (const char *)target > self->level->targets->data &&
           before->is_edge && pt_marks_are_near(&before->mark, &target->mark, 0);
}

void pt_check_targets(PtTour *self)
{
    g_autoptr(GPtrArray) missed = g_ptr_array_new();
    g_autoptr(GPtrArray) locked = g_ptr_array_new();
    g_autoptr(GPtrArray) apart = g_ptr_array_new();
    PT_EACH (PtTarget, target, self->level->targets) {
        const PtTourReach *from = get_reach(self, target);
        if (!is_checked(self, target) || repeats_edge(self, target))
            continue;
        if (pt_places_meet(target->touches, from->reach.places)) {
            if (target->mark.lock && !target->mark.to.is_joined)
                check_locked_link(self, target);
            if (!self->around && !pt_places_meet(target->touches, self->early.unlocked) &&
                pt_target_is_way_out(target) && !pt_tour_excuses(self, PT_RULE_UNREACHABLE, target))
                g_ptr_array_add(apart, target);
        } else if (pt_places_meet(target->touches, from->unlocked)) {
            g_ptr_array_add(locked, target);
        } else if (!pt_tour_excuses(self, PT_RULE_UNREACHABLE, target)) {
            g_ptr_array_add(missed, target);
            self->misses_way_out |= pt_target_is_way_out(target);
        }
    }
    if (self->checks_exits &&
        !check_locks(self, self->around ? &self->early : &self->all, locked) && self->around)
        check_locks(self, &self->all, locked);
    for (guint i = missed->len; i-- > 0;) {
        if (is_awaited(self, missed->pdata[i]))
            g_ptr_array_remove_index(missed, i);
    }
    for (guint n = 0; missed->len > 0 && !pt_is_cancelled(self->trip.cancel); n++)
        report_unreachable(self, missed, n);
    if (apart->len > 0)
        warn_of_other_part(self, apart);
}
