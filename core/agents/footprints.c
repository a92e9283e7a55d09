#include "core/agents/footprints.h"

#include "core/world/reach.h"

#include <stdlib.h>

typedef struct {
    PtPlace place;
    guint owner;
    guint before; /* 1 + the index of the previous entry in this bucket, or 0 */
} Print;

struct PtFootprints {
    PtCells cells;
    int size;           /* of an agent */
    GHashTable *latest; /* as Print.before, by bucket: a square as large as an agent */
    GArray *prints, *found;
};

PtFootprints *pt_footprints_new(const PtWorld *world)
{
    return pt_new(PtFootprints, pt_world_get_cells(world), pt_world_get_agent_size(world),
                  g_hash_table_new(NULL, NULL), pt_array_new(Print), pt_array_new(guint));
}

void pt_footprints_free(PtFootprints *self)
{
    g_hash_table_unref(self->latest);
    g_array_unref(self->prints);
    g_array_unref(self->found);
    g_free(self);
}

/* The bucket so many across and down from that of `place`. */
static gpointer find_bucket(const PtFootprints *self, PtPlace place, PtCell offset)
{
    const int size = self->size;
    if (size == 1)
        return GUINT_TO_POINTER(place);
    const PtCell cell = pt_cells_locate(&self->cells, place);
    return GINT_TO_POINTER((cell.y / size + offset.y + 1) * PT_MAX_GRID_SIDE + cell.x / size +
                           offset.x + 1);
}

void pt_footprints_add(PtFootprints *self, PtPlace place, guint owner)
{
    gpointer bucket = find_bucket(self, place, (PtCell){0, 0});
    const Print print = {place, owner, GPOINTER_TO_UINT(g_hash_table_lookup(self->latest, bucket))};
    g_array_append_val(self->prints, print);
    g_hash_table_insert(self->latest, bucket, GUINT_TO_POINTER(self->prints->len));
}

static gboolean overlap(const PtFootprints *self, PtPlace first, PtPlace second)
{
    const PtCell a = pt_cells_locate(&self->cells, first);
    const PtCell b = pt_cells_locate(&self->cells, second);
    return abs(a.x - b.x) < self->size && abs(a.y - b.y) < self->size;
}

const GArray *pt_footprints_find(PtFootprints *self, PtPlace place)
{
    g_array_set_size(self->found, 0);
    for (int i = 0; i < (self->size > 1 ? 3 * 3 : 1); i++) {
        gpointer bucket = find_bucket(self, place, (PtCell){i % 3 - 1, i / 3 - 1});
        for (guint next = GPOINTER_TO_UINT(g_hash_table_lookup(self->latest, bucket)); next > 0;) {
            const Print *print = &g_array_index(self->prints, Print, next - 1);
            if (self->size == 1 || overlap(self, place, print->place))
                g_array_append_val(self->found, print->owner);
            next = print->before;
        }
    }
    return self->found;
}

void pt_footprints_list_zone(const PtWorld *world, PtPlace place, GArray *places)
{
    const int reach = pt_world_get_agent_size(world) - 1;
    g_array_set_size(places, 0);
    if (reach == 0) {
        g_array_append_val(places, place);
        return;
    }
    const PtCells cells = pt_world_get_cells(world);
    const PtCell cell = pt_cells_locate(&cells, place);
    for (int y = cell.y - reach; y <= cell.y + reach; y++) {
        for (int x = cell.x - reach; x <= cell.x + reach; x++) {
            const PtPlace other = pt_cells_get_place(&cells, (PtCell){x, y});
            if (other != PT_NO_PLACE)
                g_array_append_val(places, other);
        }
    }
}

/* Each footprint's owner is the place that was asked for. */
static gboolean is_free(PtFootprints *taken, PtPlace stance, PtPlace given)
{
    const GArray *owners = pt_footprints_find(taken, stance);
    for (guint i = 0; i < owners->len; i++) {
        if (g_array_index(owners, guint, i) != given)
            return FALSE;
    }
    return TRUE;
}

/* The nearest place from which the agent covers `given` without overlapping earlier agents; or else
 * just the nearest. */
static PtPlace take_room(const PtSpace *space, PtFootprints *taken, PtPlace given)
{
    const int size = taken->size;
    const PtCell cell = pt_cells_locate(&taken->cells, given);
    PtPlace best = pt_space_find_room(space, given);
    int least = is_free(taken, best, given) ? 0 : G_MAXINT;
    for (int i = 0; least > 0 && i < size * size; i++) {
        const PtCell offset = {i % size - size / 2, i / size - size / 2};
        const PtPlace other =
            pt_cells_get_place(&taken->cells, (PtCell){cell.x + offset.x, cell.y + offset.y});
        if (other != PT_NO_PLACE && abs(offset.x) + abs(offset.y) < least &&
            !pt_space_is_shut(space, other) && is_free(taken, other, given)) {
            best = other;
            least = abs(offset.x) + abs(offset.y);
        }
    }
    pt_footprints_add(taken, best, given);
    return best;
}

/* Of the nodes that touch a goal in mid-air, the nearest that the start leads to. */
static PtPlace choose_arrival(const PtSpace *space, PtPlace start, PtPlace goal)
{
    g_autoptr(GArray) arrivals = pt_space_list_arrivals(space, &goal, 1);
    g_autoptr(GArray) seeds = pt_places_new_one(start);
    g_autofree guint8 *reached =
        arrivals->len > 1 ? pt_flood_from(space, PT_FORWARD, PT_ALL_KEYS, seeds) : NULL;
    for (guint i = 0; reached && i < arrivals->len; i++) {
        if (reached[pt_places_get(arrivals, i)])
            return pt_places_get(arrivals, i);
    }
    return pt_places_get(arrivals, 0);
}

void pt_crowd_make_room(PtCrowd **crowd, GArray **goals, const PtSpace *space)
{
    const gboolean is_large = pt_world_get_agent_size(space->world) > 1;
    /* Places without support are numbered last. */
    if (!is_large && (space->n_places == 0 ||
                      pt_world_get_support(space->world, space->n_places - 1) == PT_SUPPORT_FIRM))
        return;
    PtCrowd *edited = pt_crowd_edit(crowd);
    g_autoptr(PtFootprints) starts = pt_footprints_new(space->world);
    g_autoptr(PtFootprints) ends = pt_footprints_new(space->world);
    PT_EACH (PtMember, member, edited->members) {
        /* A spawner waits for its place to be free. */
        member->start = is_large && !member->spawns ? take_room(space, starts, member->start)
                                                    : pt_space_find_room(space, member->start);
        if (member->goal != PT_NO_PLACE)
            member->goal = is_large ? take_room(space, ends, member->goal)
                                    : choose_arrival(space, member->start, member->goal);
    }
    if (edited->target != PT_NO_PLACE)
        edited->target = pt_space_find_room(space, edited->target);
    PT_EACH (PtChange, change, edited->changes) {
        if (change->kind == PT_CHANGE_TARGET)
            change->place = pt_space_find_room(space, change->place);
    }
    g_autoptr(GArray) given = *goals;
    *goals = pt_space_list_arrivals(space, (const PtPlace *)given->data, given->len);
}
