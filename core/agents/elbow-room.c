#include "core/agents/elbow-room.h"

#include "core/world/reach.h"
#include "core/world/room.h"

/* `given` has, by place, 1 + the place for which it stands, or 0. */
static PtPlace find_free_room(const PtSpace *space, GHashTable *given, PtPlace place)
{
    g_autoptr(GArray) near = pt_places_new_one(pt_space_find_room(space, place));
    for (guint i = 0; i < near->len; i++) {
        gpointer key = GUINT_TO_POINTER(pt_places_get(near, i));
        const guint owner = GPOINTER_TO_UINT(g_hash_table_lookup(given, key));
        if (owner == 0 || owner == place + 1) {
            g_hash_table_insert(given, key, GUINT_TO_POINTER(place + 1));
            return pt_places_get(near, i);
        }
        g_autofree guint8 *seen = i == 0 ? g_malloc0(space->n_places) : NULL;
        if (seen)
            pt_flood(space, PT_FORWARD, 0, near, seen);
    }
    return pt_places_get(near, 0);
}

void pt_crowd_make_room(PtCrowd **crowd, const PtSpace *space)
{
    const PtGrid *grid = pt_world_as_grid(space->world);
    if (!grid || pt_grid_get_agent_size(grid) == 1)
        return;
    PtCrowd *edited = pt_crowd_edit(crowd);
    g_autoptr(GHashTable) starts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) goals = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < edited->members->len; i++) {
        PtMember *member = pt_crowd_member(edited, i);
        member->start = find_free_room(space, starts, member->start);
        if (member->goal != PT_NO_PLACE)
            member->goal = find_free_room(space, goals, member->goal);
    }
    if (edited->target != PT_NO_PLACE)
        edited->target = pt_space_find_room(space, edited->target);
    for (guint i = 0; i < edited->changes->len; i++) {
        PtChange *change = &g_array_index(edited->changes, PtChange, i);
        if (change->kind == PT_CHANGE_TARGET)
            change->place = pt_space_find_room(space, change->place);
    }
}
