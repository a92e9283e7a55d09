/* A space is a world prepared for searching: neighbours in order, and costs in whole units.
 * It is all that an algorithm sees. Immutable, reference counted, and safe on any thread. */
#pragma once

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/world/world.h"

/* Where several apply to one move, the last listed wins. */
typedef enum {
    PT_ACTION_WALK,
    PT_ACTION_STAIRS_UP,
    PT_ACTION_STAIRS_DOWN,
    PT_ACTION_CLIMB,
    PT_ACTION_JUMP,
    PT_ACTION_FALL,
    PT_ACTION_DROP,
    PT_ACTION_TELEPORT,
    PT_ACTION_OPEN,
    PT_ACTION_UNLOCK,
    PT_ACTION_BREAK,
    PT_ACTION_TAKE_KEY,
} PtAction;

extern const PtName pt_action_names[];

typedef enum {
    PT_METRIC_MANHATTAN,
    PT_METRIC_EUCLIDEAN,
    PT_METRIC_OCTILE,
    PT_METRIC_CHEBYSHEV,
    PT_METRIC_HEX,
} PtMetric;

#define PT_N_METRICS (PT_METRIC_HEX + 1)

/* In a plane, where HEX is the straight line too. */
static inline double pt_metric_measure(PtMetric metric, PtPoint a, PtPoint b)
{
    const double dx = fabs(b.x - a.x);
    const double dy = fabs(b.y - a.y);
    if (metric == PT_METRIC_MANHATTAN)
        return dx + dy;
    if (metric == PT_METRIC_OCTILE)
        return MAX(dx, dy) + (G_SQRT2 - 1) * MIN(dx, dy);
    return metric == PT_METRIC_CHEBYSHEV ? MAX(dx, dy) : sqrt(dx * dx + dy * dy);
}

typedef struct {
    PtCost cost;
    guint32 other; /* the far end: a place here, a state in states.h */
    PtEdgeId edge;
    PtKeys lock; /* keys that the move needs */
} PtMove;

/* The moves of place p are moves[starts[p]] up to moves[starts[p + 1]]. There is room for a few
 * more at the end, which may be pointed at but not read. */
#define PT_SPARE_MOVES 4
typedef struct {
    guint32 *starts;
    PtMove *moves;
} PtAdjacency;

typedef struct {
    /* Both fill `moves`, which has room for max_moves, and return how many there are. */
    guint (*get_successors)(const PtSpace *space, PtPlace place, PtMove *moves);
    guint (*get_predecessors)(const PtSpace *space, PtPlace place, PtMove *moves);
    PtKeys (*get_keys_at)(const PtSpace *space, PtPlace place);
    /* The unrounded cost of the move along `edge` into `to`, and what it takes apart from keys. */
    double (*inspect_move)(const PtSpace *space, PtEdgeId edge, PtPlace to, PtAction *action);
    /* In cost units, as if every length of 1 cost 1. */
    double (*measure)(const PtSpace *space, PtMetric metric, PtPlace from, PtPlace to);
    /* The most that `metric` can be multiplied by before it exceeds the cost of some move. */
    double (*get_safe_factor)(const PtSpace *space, PtMetric metric);
    /* In cost units. NULL for a kind of world that has none. */
    double (*get_typed_estimate)(const PtSpace *space, PtPlace place);
    /* Where the place comes in the order of names. NULL if that is the order of places. */
    guint32 (*rank_name)(const PtSpace *space, PtPlace place);
    /* These two may be NULL; see the functions of the same names. */
    PtPlace (*find_room)(const PtSpace *space, PtPlace place);
    void (*list_arrivals)(const PtSpace *space, PtPlace goal, GArray *places);
    /* Turns a move of `whole` into this space's. FALSE if an agent is in its way. */
    gboolean (*narrow)(const PtSpace *space, PtMove *move);
    void (*clear)(PtSpace *space);
} PtSpaceClass;

struct PtSpace {
    const PtSpaceClass *klass;
    PtWorld *world;
    PtSpace *whole; /* that this narrows to what one agent sees; otherwise NULL */
    guint32 n_places;
    guint max_moves;
    double scale;               /* cost units in a cost of 1 */
    PtCost grain;               /* divides the cost of every move */
    guint64 n_costs, cost_bits; /* of those that are not 0, and their binary digits in all */
    gboolean equal_costs;       /* every move costs the same */
    gboolean has_zero_costs;    /* some move is free */
    gboolean has_negative_costs;
    gboolean edges_implied;  /* two places are enough to name the move between them */
    PtMetric natural_metric; /* the tightest one for this kind of movement */
    gboolean coarse;         /* rounding to units has changed some cost noticeably */
    gboolean lacks_positions;
    gboolean is_schematic; /* it lacks them, or they are only a drawing: distances mean nothing */
    gboolean has_typed_estimates;
    /* Of a space that has its moves in arrays, for a search to read without a call. Otherwise NULL.
     */
    PtAdjacency out, in;
    PtPoint *positions; /* by place; `scale` times a metric between them is its measure */
    guint n_keys;
    const char *key_names[PT_MAX_KEYS]; /* by bit; the world owns them */
};

/* `neighbours` is "" for the world's own order, "name", or compass points such as "NESW".
 * Takes time in proportion to the size of the world. */
PtSpace *pt_space_new(const PtWorld *world, const char *neighbours, GError **error);

PT_DECLARE_REF_COUNTED(PtSpace, pt_space)

/* Where an agent stands that is put on `place`: there, unless it is too large for that or falls. */
PtPlace pt_space_find_room(const PtSpace *space, PtPlace place);

/* As PtPlace, the places at which an agent has reached one of the goals: at least one for each, the
 * nearest first. The caller frees them. */
GArray *pt_space_list_arrivals(const PtSpace *space, const PtPlace *goals, guint n_goals);

/* Whether the place is blocked, or has no room for the agent. */
gboolean pt_space_is_shut(const PtSpace *space, PtPlace place);

/* For a space kind's constructor. */
gpointer pt_space_alloc(const PtSpaceClass *klass, gsize size, const PtWorld *world);

static inline const PtSpace *pt_space_get_whole(const PtSpace *space)
{
    return space->whole ? space->whole : space;
}

/* The bit for a key or lock name, added if it is new; 0 for NULL. */
PtKeys pt_space_add_key(PtSpace *space, const char *name);

/* Folds the cost of one more move into grain and the flags about costs.
 * `first` holds the first cost seen, and starts at -1. */
void pt_space_note_cost(PtSpace *space, PtCost cost, PtCost *first);

/* About the geometric mean of those costs. */
static inline PtCost pt_space_get_typical_cost(const PtSpace *space)
{
    return G_GINT64_CONSTANT(1) << MIN(space->cost_bits / MAX(space->n_costs, 1), 62);
}

/* Rounds a cost that has been multiplied up, and notes in `coarse` if that changes it. */
PtCost pt_space_round(PtSpace *space, double units);

/* The largest power of ten, up to `most`, that keeps `total` times it within the 52 bits that
 * a double holds exactly. */
double pt_cost_choose_precision(double total, double most);
