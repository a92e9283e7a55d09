/* The ring as data, as a space to search, and in a document. */
#include "tests/toy/ring.h"

#include <math.h>

#define RADIUS 5

PtWorld *ring_new(guint32 n_stones)
{
    Ring *ring = pt_world_alloc(&ring_class, sizeof *ring);
    ring->n_stones = n_stones;
    return &ring->world;
}

static PtWorld *copy(const PtWorld *world)
{
    PtWorld *made = ring_new(((const Ring *)world)->n_stones);
    ((Ring *)made)->sunk = ((const Ring *)world)->sunk;
    return made;
}

static void clear(PtWorld *world)
{
}

static guint32 count_places(const PtWorld *world)
{
    return ((const Ring *)world)->n_stones;
}

static gboolean is_blocked(const PtWorld *world, PtPlace place)
{
    return (((const Ring *)world)->sunk >> place & 1) != 0;
}

static void set_blocked(PtWorld **world, const PtWorld *original, PtPlace place, gboolean blocked)
{
    pt_world_unshare(world);
    Ring *ring = (Ring *)*world;
    ring->sunk = blocked ? ring->sunk | 1U << place : ring->sunk & ~(1U << place);
}

static PtPoint get_position(const PtWorld *world, PtPlace place)
{
    const double angle = 2 * G_PI * place / count_places(world);
    return (PtPoint){RADIUS * cos(angle), RADIUS * sin(angle)};
}

static PtRect get_bounds(const PtWorld *world)
{
    return (PtRect){-RADIUS - 1, -RADIUS - 1, 2 * RADIUS + 2, 2 * RADIUS + 2};
}

static char *describe(const PtWorld *world)
{
    return g_strdup_printf("Ring of %u", count_places(world));
}

static const char *get_id(const PtWorld *world, PtPlace place)
{
    return g_intern_string(pt_number_exact(place).text);
}

static char *name_place(const PtWorld *world, PtPlace place)
{
    return g_strdup(get_id(world, place));
}

static char *describe_place(const PtWorld *world, PtPlace place)
{
    return g_strdup(is_blocked(world, place) ? "Sunk" : "");
}

static PtPlace parse_place(const PtWorld *world, const char *text, GError **error)
{
    guint64 place = PT_NO_PLACE;
    return g_ascii_string_to_unsigned(text, 10, 0, count_places(world) - 1, &place, error)
               ? (PtPlace)place
               : PT_NO_PLACE;
}

static PtPlace carry_place(const PtWorld *world, PtPlace place, const PtWorld *other)
{
    return other->klass == &ring_class && place < count_places(other) ? place : PT_NO_PLACE;
}

static gboolean suggest_endpoints(const PtWorld *world, PtPlace *start, PtPlace *goal)
{
    *start = 0;
    *goal = count_places(world) / 2;
    return TRUE;
}

static guint list_moves(const PtSpace *space, PtPlace place, PtMove *moves)
{
    guint count = 0;
    for (guint side = 0; side < 2; side++) {
        const PtPlace other = (place + (side == 0 ? 1 : space->n_places - 1)) % space->n_places;
        if (!is_blocked(space->world, other))
            moves[count++] = (PtMove){1, other, 2 * place + side};
    }
    return count;
}

static PtKeys get_keys_at(const PtSpace *space, PtPlace place)
{
    return 0;
}

static double inspect_move(const PtSpace *space, PtEdgeId edge, PtPlace to, PtAction *action)
{
    *action = PT_ACTION_WALK;
    return 1;
}

static double measure(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to)
{
    const guint32 one_way = MAX(from, to) - MIN(from, to);
    return MIN(one_way, space->n_places - one_way);
}

static double get_safe_factor(const PtSpace *space, PtMetric metric)
{
    return 1;
}

static void clear_space(PtSpace *space)
{
}

static PtSpace *new_space(const PtWorld *world, const char *neighbours, GError **error)
{
    static const PtSpaceClass klass = {list_moves,          list_moves, get_keys_at,
                                       inspect_move,        measure,    get_safe_factor,
                                       .clear = clear_space};
    PtSpace *space = pt_space_alloc(&klass, sizeof *space, world);
    space->max_moves = 2;
    space->scale = 1;
    space->grain = 1;
    space->equal_costs = space->edges_implied = TRUE;
    return space;
}

const PtWorldClass ring_class = {
    .kind = "ring",
    .noun = "stone",
    .copy = copy,
    .clear = clear,
    .count_places = count_places,
    .is_blocked = is_blocked,
    .get_position = get_position,
    .get_bounds = get_bounds,
    .describe = describe,
    .name_place = name_place,
    .describe_place = describe_place,
    .parse_place = parse_place,
    .carry_place = carry_place,
    .suggest_endpoints = suggest_endpoints,
    .new_space = new_space,
    .set_blocked = set_blocked,
    .get_id = get_id,
};

static PtWorld *read_world(PtJsonValue value, GError **error)
{
    PtWorld *world =
        ring_new(CLAMP(json_integer_value(pt_json_member(value, "stones").json), 3, MOST_STONES));
    ((Ring *)world)->sunk = json_integer_value(pt_json_member(value, "sunk").json);
    return world;
}

static void write_world(const PtWorld *world, const char *path, json_t *object)
{
    json_object_set_new(object, "stones", json_integer(count_places(world)));
    json_object_set_new(object, "sunk", json_integer(((const Ring *)world)->sunk));
}

static PtPlace read_place(const PtWorld *world, PtJsonValue value, GError **error)
{
    return parse_place(world, json_is_string(value.json) ? json_string_value(value.json) : "",
                       error);
}

static json_t *write_place(const PtWorld *world, PtPlace place)
{
    return json_string(get_id(world, place));
}

const PtNativeKind ring_native = {"ring", read_world, write_world, read_place, write_place};
