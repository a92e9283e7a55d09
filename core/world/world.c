#include "core/world/world.h"

gpointer pt_world_alloc(const PtWorldClass *klass, gsize size)
{
    PtWorld *world = g_malloc0(size);
    world->klass = klass;
    g_atomic_ref_count_init(&world->references);
    return world;
}

PtWorld *pt_world_ref(const PtWorld *world)
{
    PtWorld *shared = (PtWorld *)world;
    g_atomic_ref_count_inc(&shared->references);
    return shared;
}

void pt_world_unref(PtWorld *world)
{
    if (!g_atomic_ref_count_dec(&world->references))
        return;
    world->klass->clear(world);
    g_free(world->extras);
    g_free(world);
}

void pt_world_unshare(PtWorld **world)
{
    PtWorld *shared = *world;
    if (g_atomic_ref_count_compare(&shared->references, 1))
        return;
    *world = shared->klass->copy(shared);
    pt_world_unref(shared);
}

guint32 pt_world_count_places(const PtWorld *world)
{
    return world->klass->count_places(world);
}

gboolean pt_world_is_blocked(const PtWorld *world, PtPlace place)
{
    return world->klass->is_blocked(world, place);
}

PtPoint pt_world_get_position(const PtWorld *world, PtPlace place)
{
    return world->klass->get_position(world, place);
}

PtRect pt_world_get_bounds(const PtWorld *world)
{
    return world->klass->get_bounds(world);
}

char *pt_world_describe(const PtWorld *world)
{
    return world->klass->describe(world);
}

char *pt_world_name_place(const PtWorld *world, PtPlace place)
{
    return world->klass->name_place(world, place);
}

char *pt_world_describe_place(const PtWorld *world, PtPlace place)
{
    return world->klass->describe_place(world, place);
}

PtPlace pt_world_parse_place(const PtWorld *world, const char *text, GError **error)
{
    return world->klass->parse_place(world, text, error);
}

PtPlace pt_world_parse_marker(PtWorld **world, const char *text, GError **error)
{
    const PtWorldClass *klass = (*world)->klass;
    return klass->parse_marker ? klass->parse_marker(world, text, error)
                               : klass->parse_place(*world, text, error);
}

PtPlace pt_world_carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    return world->klass == other->klass ? world->klass->carry_place(world, place, other)
                                        : PT_NO_PLACE;
}

gboolean pt_world_suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    return world->klass->suggest_endpoints(world, start, goal);
}

PtWords pt_world_say_count(const PtWorld *world, guint count)
{
    return pt_world_has(world, PT_WORLD_CELLS) ? PT_COUNTED("%s cell", "%s cells", count)
                                               : PT_COUNTED("%s node", "%s nodes", count);
}

gconstpointer pt_world_find_table(const PtWorld *world, const void *const *tables)
{
    while (*tables && *(const PtWorldClass *const *)*tables != world->klass)
        tables++;
    return *tables;
}

PtWorldChange pt_world_compare(const PtWorld *before, const PtWorld *after)
{
    if (!before || before->klass != after->klass)
        return PT_OTHER_WORLD;
    if (after->klass->compare)
        return after->klass->compare(before, after);
    const PtPlace last = pt_world_count_places(before) - 1;
    const gboolean is_same = last == pt_world_count_places(after) - 1 &&
                             pt_world_carry_place(before, last, after) == last;
    return is_same ? PT_SAME_PLACES : PT_OTHER_WORLD;
}

guint64 pt_world_weigh_edges(const PtWorld *world)
{
    return world->klass->weigh_edges ? world->klass->weigh_edges(world) : 0;
}

PtCells pt_world_get_cells(const PtWorld *world)
{
    return world->klass->get_cells ? world->klass->get_cells(world) : (PtCells){.agent_size = 1};
}

const PtLegend *pt_world_get_legend(const PtWorld *world)
{
    return pt_world_get_cells(world).legend;
}

int pt_world_get_agent_size(const PtWorld *world)
{
    const PtCells cells = pt_world_get_cells(world);
    return cells.is_staggered ? 1 : cells.agent_size;
}

void pt_world_set_movement(PtWorld **world, PtMoves moves, int agent_size)
{
    const PtCells cells = pt_world_get_cells(*world);
    if (!(*world)->klass->set_movement || (cells.moves == moves && cells.agent_size == agent_size))
        return;
    pt_world_unshare(world);
    (*world)->klass->set_movement(*world, moves, agent_size);
}

PtWorld *pt_world_with_agent_size(const PtWorld *world, int size)
{
    PtWorld *sized = pt_world_ref(world);
    pt_world_set_movement(&sized, pt_world_get_cells(world).moves, size);
    return sized;
}

void pt_world_set_blocked(PtWorld **world, const PtWorld *original, PtPlace place, gboolean blocked)
{
    if ((*world)->klass->set_blocked)
        (*world)->klass->set_blocked(world, original, place, blocked);
}

const char *pt_world_get_id(const PtWorld *world, PtPlace place)
{
    return world->klass->get_id ? world->klass->get_id(world, place) : NULL;
}

PtPoint pt_world_get_coordinates(const PtWorld *world, PtPlace place)
{
    return (world->klass->get_coordinates ? world->klass->get_coordinates
                                          : pt_world_get_position)(world, place);
}

PtPlace pt_world_find_coordinates(const PtWorld *world, PtPoint at)
{
    return world->klass->find_coordinates ? world->klass->find_coordinates(world, at) : PT_NO_PLACE;
}

GHashTable *pt_world_index_ids(const PtWorld *world)
{
    GHashTable *ids = world->klass->get_id ? g_hash_table_new(g_str_hash, g_str_equal) : NULL;
    for (PtPlace place = 0; ids && place < pt_world_count_places(world); place++)
        g_hash_table_insert(ids, (gpointer)pt_world_get_id(world, place),
                            GUINT_TO_POINTER(place + 1));
    return ids;
}

PtSupport pt_world_get_support(const PtWorld *world, PtPlace place)
{
    return world->klass->get_support ? world->klass->get_support(world, place) : PT_SUPPORT_FIRM;
}

gboolean pt_world_is_undirected(const PtWorld *world)
{
    return world->klass->is_undirected && world->klass->is_undirected(world);
}

GPtrArray *pt_world_list_cost_attributes(const PtWorld *world)
{
    return world->klass->list_cost_attributes ? world->klass->list_cost_attributes(world) : NULL;
}

const char *pt_world_get_picture(const PtWorld *world)
{
    return world->klass->get_picture ? world->klass->get_picture(world) : NULL;
}

const char *pt_world_get_cost_attribute(const PtWorld *world)
{
    return world->klass->get_cost_attribute ? world->klass->get_cost_attribute(world) : NULL;
}
