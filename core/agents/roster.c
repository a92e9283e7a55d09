#include "core/agents/roster.h"

#include "core/agents/footprints.h"
#include "core/base/error.h"

static int compare_releases(gconstpointer a, gconstpointer b)
{
    const PtAgent *one = a;
    const PtAgent *other = b;
    return (one->release > other->release) - (one->release < other->release);
}

static guint count_heading_for(GHashTable *counts, PtPlace goal, guint more)
{
    const guint count =
        GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(goal))) + more;
    g_hash_table_insert(counts, GUINT_TO_POINTER(goal), GUINT_TO_POINTER(count));
    return count;
}

/* The largest number of agents that head for any of this agent's goals, after adding `more` to
 * each. */
static guint count_sharers(GHashTable *counts, const PtMember *member, const GArray *goals,
                           guint more)
{
    guint most = member->aim == PT_AIM_OWN_GOAL ? count_heading_for(counts, member->goal, more) : 0;
    for (guint i = 0; member->aim == PT_AIM_SHARED_GOAL && i < goals->len; i++) {
        const guint count = count_heading_for(counts, g_array_index(goals, PtPlace, i), more);
        most = MAX(most, count);
    }
    return most;
}

GArray *pt_roster_new(const PtCrowd *crowd, const GArray *goals)
{
    GArray *roster = pt_array_new(PtAgent);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    PT_EACH (const PtMember, member, crowd->members)
        count_sharers(counts, member, goals,
                      member->spawns ? member->waves.count * member->waves.waves : 1);
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        const PtWaves waves = member->waves;
        PtAgent agent = {i, 0, waves.first,
                         !pt_aim_moves(member->aim) &&
                             (crowd->leave || count_sharers(counts, member, goals, 0) > 1)};
        if (!member->spawns)
            g_array_append_val(roster, agent);
        for (agent.number = 1; agent.number <= waves.count * waves.waves; agent.number++) {
            g_array_append_val(roster, agent);
            agent.release += agent.number % waves.count == 0 ? waves.pause : waves.every;
        }
    }
    g_array_sort(roster, compare_releases); /* stable */
    return roster;
}

char *pt_agent_get_name(const PtAgent *agent, const PtCrowd *crowd)
{
    const char *given = pt_crowd_member(crowd, agent->member)->name;
    g_autofree char *name = pt_crowd_name_member(crowd, agent->member);
    if (agent->number == 0)
        return g_steal_pointer(&name);
    return given && *given ? g_strdup_printf("%s %u", name, agent->number)
                           : g_strdup_printf("%s%u", strchr(name, ' ') + 1, agent->number);
}

gboolean pt_crowd_check(const PtCrowd *crowd, const PtWorld *world, const GArray *goals,
                        GError **error)
{
    if (crowd->members->len == 0)
        return pt_reject(error, _("there are no agents"));
    g_autoptr(PtCrowd) placed = pt_crowd_ref(crowd);
    g_autoptr(GArray) ends = pt_places_new();
    const gboolean is_large = pt_world_get_agent_size(world) > 1;
    g_autoptr(PtSpace) space =
        is_large || pt_world_has(world, PT_WORLD_BAKED) ? pt_space_new(world, "", NULL) : NULL;
    if (space)
        pt_crowd_make_room(&placed, &ends, space);
    g_autoptr(PtFootprints) taken = pt_footprints_new(world);
    for (guint i = 0; i < placed->members->len; i++) {
        const PtMember *member = pt_crowd_member(placed, i);
        const GArray *holders = member->spawns ? NULL : pt_footprints_find(taken, member->start);
        const gboolean crowded = holders && holders->len > 0;
        const guint holder = crowded ? g_array_index(holders, guint, 0) : PT_NO_AGENT;
        pt_footprints_add(taken, member->start, i);
        if (!crowded && (member->aim != PT_AIM_SHARED_GOAL || goals->len > 0))
            continue;
        g_autofree char *name = pt_crowd_name_member(crowd, i);
        if (!crowded)
            return pt_reject(error, _("%s has no goal of its own, and there is no goal to share"),
                             name);
        g_autofree char *other = pt_crowd_name_member(crowd, holder);
        g_autofree char *place = pt_world_name_place(world, member->start);
        return pt_reject(error,
                         is_large ? _("%s and %s are too large to start so close together, at %s")
                                  : _("%s and %s both start at %s"),
                         other, name, place);
    }
    return TRUE;
}
