#include "core/doc/crowd-edit.h"

#include "core/agents/policy.h"
#include "core/base/error.h"
#include "core/search/batch.h"
#include "core/world/grid/shapes.h"

#define NEARBY_PLACES 40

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
    g_autoptr(GArray) added = pt_array_new(PtChange);
    PT_EACH (const PtCellRun, run, shape) {
        for (PtPlace place = run->first;
             place < run->first + run->length && added->len <= PT_MAX_CHANGES; place++) {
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
    g_autoptr(GArray) region = pt_space_list_region(space, &near, 1, TRUE, NEARBY_PLACES);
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

void pt_crowd_add_policy(PtCrowd *crowd, const PtWorld *world)
{
    static const PtPolicy *const suggestions[PT_MOST_PANES] = {
        &pt_policy_replan, &pt_policy_wait, &pt_policy_periodic, &pt_policy_lacam};
    crowd->policies[0] = pt_crowd_get_policy(crowd, world, 0);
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
