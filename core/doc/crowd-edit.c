#include "core/doc/crowd-edit.h"

#include "core/agents/policy.h"
#include "core/base/error.h"
#include "core/base/mix.h"
#include "core/base/number.h"
#include "core/base/words.h"

#define NEARBY_PLACES 40

/* Nearest first, the places that lead to the hubs and, if `both_ways`, that those lead to, with no
 * key needed. */
static GArray *list_region(const PtSpace *space, const PtPlace *hubs, guint n_hubs,
                           gboolean both_ways, guint enough)
{
    g_autofree guint8 *reached = g_malloc0(space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    GArray *places = pt_places_new();
    for (int pass = 0; pass <= (both_ways ? 1 : 0); pass++) {
        g_array_set_size(places, 0);
        for (guint i = 0; i < n_hubs; i++) {
            if (reached[hubs[i]] == pass && !pt_world_is_blocked(space->world, hubs[i]))
                g_array_append_val(places, hubs[i]);
            reached[hubs[i]] = pass + 1;
        }
        for (guint i = 0; i < places->len && places->len < enough; i++) {
            const guint n_moves =
                (pass ? space->klass->get_successors : space->klass->get_predecessors)(
                    space, g_array_index(places, PtPlace, i), moves);
            for (guint k = 0; k < n_moves; k++) {
                if (moves[k].lock || reached[moves[k].other] != pass)
                    continue;
                reached[moves[k].other]++;
                g_array_append_val(places, moves[k].other);
            }
        }
    }
    return places;
}

/* The largest of a few, since most places are in the largest of all. */
static GArray *find_large_region(const PtSpace *space, const PtDocument *document, PtDice *dice)
{
    GArray *best = pt_places_new();
    for (int i = 0; i < 40 && best->len * 2 < space->n_places; i++) {
        const PtPlace hub = i == 0 && document->start != PT_NO_PLACE
                                ? document->start
                                : pt_dice_roll(dice, space->n_places);
        g_autoptr(GArray) region = list_region(space, &hub, 1, TRUE, G_MAXUINT);
        if (region->len > 1 && region->len == best->len && i > 2)
            break;
        if (region->len > best->len) {
            g_array_unref(best);
            best = g_steal_pointer(&region);
        }
    }
    return best;
}

/* Those of `region` that no member has as its start, or as its goal, in random order. */
static GArray *list_free(const GArray *region, const PtCrowd *crowd, const GArray *goals,
                         gboolean as_goal, PtDice *dice)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        g_hash_table_add(taken, GUINT_TO_POINTER(as_goal ? member->goal : member->start));
    }
    for (guint i = 0; goals && i < goals->len; i++)
        g_hash_table_add(taken, GUINT_TO_POINTER(g_array_index(goals, PtPlace, i)));
    GArray *places = pt_places_new();
    for (guint i = 0; i < region->len; i++) {
        if (!g_hash_table_contains(taken, GUINT_TO_POINTER(g_array_index(region, PtPlace, i))))
            g_array_append_val(places, g_array_index(region, PtPlace, i));
    }
    pt_dice_shuffle(dice, (guint32 *)places->data, places->len);
    return places;
}

gboolean pt_crowd_scatter(PtCrowd *crowd, const PtDocument *document, guint count, PtAim aim,
                          guint32 seed, GError **error)
{
    if (pt_crowd_count_agents(crowd) + count > PT_MAX_AGENTS)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("there can be at most %s agents"),
                       pt_number_grouped(PT_MAX_AGENTS).text);
    PtDice dice = {pt_mix(seed, crowd->members->len)};
    const gboolean chases = aim == PT_AIM_TARGET || pt_crowd_only_chases(crowd);
    g_autoptr(GArray) target = pt_places_new_one(crowd->target);
    const GArray *goals = chases ? target : document->goals;
    const gboolean shared = chases || aim == PT_AIM_SHARED_GOAL;
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    g_autoptr(GArray) region =
        shared ? list_region(space, (const PtPlace *)goals->data, goals->len, FALSE, G_MAXUINT)
               : find_large_region(space, document, &dice);
    const GArray *exits = shared || pt_crowd_has_aim(crowd, PT_AIM_SHARED_GOAL) ? goals : NULL;
    g_autoptr(GArray) starts = list_free(region, crowd, exits, FALSE, &dice);
    g_autoptr(GArray) ends = list_free(region, crowd, exits, TRUE, &dice);
    const guint room = shared ? starts->len : MIN(starts->len, ends->len);
    if (count > room)
        return pt_fail(error, PT_ERROR_INVALID,
                       P_("there is room for %s more agent, not %s",
                          "there is room for %s more agents, not %s", room),
                       pt_number_grouped(room).text, pt_number_grouped(count).text);
    for (guint i = 0; i < count; i++) {
        PtMember member =
            pt_member_new(g_array_index(starts, PtPlace, i),
                          shared ? PT_NO_PLACE : g_array_index(ends, PtPlace, i), FALSE);
        member.aim = chases ? PT_AIM_TARGET : member.aim;
        pt_crowd_add_member(crowd, &member);
    }
    return TRUE;
}

gboolean pt_crowd_take_tasks(PtCrowd *crowd, const GArray *tasks, guint count, GError **error)
{
    if (count > MIN(tasks->len, PT_MAX_AGENTS))
        return pt_fail(error, count > tasks->len ? PT_ERROR_INVALID : PT_ERROR_TOO_BIG,
                       count > tasks->len ? _("the scenario has %s agents, not %s")
                                          : _("there can be at most %s agents, not %s"),
                       pt_number_grouped(count > tasks->len ? tasks->len : PT_MAX_AGENTS).text,
                       pt_number_grouped(count).text);
    pt_crowd_remove_all(crowd);
    for (guint i = 0; i < count; i++) {
        const PtTask *task = &g_array_index(tasks, PtTask, i);
        const PtMember member = pt_member_new(task->start, task->goal, FALSE);
        g_array_append_val(crowd->members, member);
    }
    return TRUE;
}

/* Whether each place is blocked, for those that the first `n_changes` touch. */
static GHashTable *list_changed(const PtCrowd *crowd, guint n_changes)
{
    GHashTable *kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n_changes; i++) {
        const PtChange *change = pt_crowd_change(crowd, i);
        if (change->kind != PT_CHANGE_TARGET)
            g_hash_table_insert(kinds, GUINT_TO_POINTER(change->place),
                                GUINT_TO_POINTER(change->kind == PT_CHANGE_BLOCK));
    }
    return kinds;
}

void pt_crowd_change_places(PtCrowd *crowd, const PtWorld *world, const GArray *shape,
                            gboolean blocked, guint32 tick)
{
    const guint n_before = pt_crowd_count_changes(crowd, tick - 1);
    g_autoptr(GHashTable) before = list_changed(crowd, n_before);
    g_autoptr(GHashTable) so_far = list_changed(crowd, pt_crowd_count_changes(crowd, tick));
    g_autoptr(GHashTable) touched = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(PtChange));
    for (guint i = 0; i < shape->len; i++) {
        const PtCellRun run = g_array_index(shape, PtCellRun, i);
        for (PtPlace place = run.first;
             place < run.first + run.length && added->len <= PT_MAX_CHANGES; place++) {
            gpointer was = GUINT_TO_POINTER(pt_world_is_blocked(world, place));
            if (!was == !blocked && !g_hash_table_contains(so_far, GUINT_TO_POINTER(place)))
                continue;
            g_hash_table_lookup_extended(before, GUINT_TO_POINTER(place), NULL, &was);
            const PtChange change = {NULL, tick, blocked ? PT_CHANGE_BLOCK : PT_CHANGE_OPEN, place};
            if (g_hash_table_add(touched, GUINT_TO_POINTER(place)) && !was != !blocked)
                g_array_append_val(added, change);
        }
    }
    /* What this tick already did to those places is overruled. */
    guint end = pt_crowd_count_changes(crowd, tick);
    for (guint i = end; i-- > n_before;) {
        const PtChange *change = pt_crowd_change(crowd, i);
        if (change->kind != PT_CHANGE_TARGET &&
            g_hash_table_contains(touched, GUINT_TO_POINTER(change->place))) {
            g_array_remove_index(crowd->changes, i);
            end--;
        }
    }
    g_array_insert_vals(crowd->changes, end, added->data, added->len);
}

void pt_crowd_move_target(PtCrowd *crowd, PtPlace place, guint32 tick)
{
    for (guint i = crowd->changes->len; i-- > 0 && pt_crowd_change(crowd, i)->tick >= tick;) {
        if (pt_crowd_change(crowd, i)->kind == PT_CHANGE_TARGET)
            g_array_remove_index(crowd->changes, i);
    }
    const PtChange change = {NULL, tick, PT_CHANGE_TARGET, place};
    if (tick == 0)
        crowd->target = place;
    else if (place != pt_crowd_get_target(crowd, tick))
        g_array_insert_val(crowd->changes, pt_crowd_count_changes(crowd, tick), change);
}

PtPlace pt_crowd_suggest_place(const PtDocument *document, PtPlace near)
{
    g_autoptr(PtSpace) space = pt_space_new(document->world, "", NULL);
    g_autoptr(GArray) region = list_region(space, &near, 1, TRUE, NEARBY_PLACES);
    g_autoptr(GPtrArray) taken = pt_crowd_list_places(document->crowd);
    for (guint i = region->len; i-- > 0;) {
        const PtPlace place = g_array_index(region, PtPlace, i);
        gboolean is_free = pt_document_find_goal(document, place) < 0;
        for (guint k = 0; k < taken->len; k++)
            is_free &= *(const PtPlace *)g_ptr_array_index(taken, k) != place;
        if (is_free)
            return place;
    }
    return near;
}

guint pt_crowd_find_start(const PtCrowd *crowd, PtPlace place)
{
    for (guint i = 0; i < crowd->members->len; i++) {
        if (pt_crowd_member(crowd, i)->start == place)
            return i;
    }
    return PT_NO_AGENT;
}

static gboolean has_policy(const PtCrowd *crowd, const PtPolicy *policy)
{
    for (guint pane = 0; pane < crowd->n_policies; pane++) {
        if (crowd->policies[pane] == policy)
            return TRUE;
    }
    return FALSE;
}

void pt_crowd_add_policy(PtCrowd *crowd)
{
    static const PtPolicy *const suggestions[PT_MOST_PANES] = {
        &pt_policy_replan, &pt_policy_wait, &pt_policy_periodic, &pt_policy_lacam};
    crowd->policies[0] = pt_crowd_get_policy(crowd, 0);
    guint next = 0;
    while (next < PT_MOST_PANES - 1 && has_policy(crowd, suggestions[next]))
        next++;
    crowd->policies[crowd->n_policies++] = suggestions[next];
}

void pt_crowd_remove_policy(PtCrowd *crowd, guint pane)
{
    crowd->n_policies--;
    for (guint i = pane; i < crowd->n_policies; i++)
        crowd->policies[i] = crowd->policies[i + 1];
    crowd->policies[crowd->n_policies] = NULL;
}

void pt_crowd_set_aim(PtCrowd *crowd, const PtDocument *document, guint index, PtAim aim,
                      guint quarry)
{
    PtMember *member = pt_crowd_member(crowd, index);
    if (aim != PT_AIM_OWN_GOAL || member->aim != aim)
        member->goal =
            aim == PT_AIM_OWN_GOAL ? pt_crowd_suggest_place(document, member->start) : PT_NO_PLACE;
    if (aim == PT_AIM_TARGET && crowd->target == PT_NO_PLACE)
        crowd->target = pt_crowd_suggest_place(document, member->start);
    member->aim = aim;
    member->quarry = aim == PT_AIM_AGENT ? quarry : PT_NO_AGENT;
}

void pt_crowd_rename(PtCrowd *crowd, guint index, const char *name)
{
    PtMember *member = pt_crowd_member(crowd, index);
    const char *old = member->name;
    const PtCharacter *own = old && *old ? pt_crowd_find_character(crowd, old) : NULL;
    member->name = *name ? g_intern_string(name) : NULL;
    if (!own || !*name || pt_crowd_find_character(crowd, name))
        return;
    PtCharacter renamed = *own;
    renamed.name = member->name;
    pt_crowd_set_character(crowd, &renamed);
    for (guint i = 0; i < crowd->members->len; i++) {
        if (pt_crowd_member(crowd, i)->name == old)
            return;
    }
    pt_crowd_set_character(crowd, &(PtCharacter){old});
}
