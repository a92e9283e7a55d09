/* What a designer says of a platformer level. Here, and everywhere in this folder, y grows upward
 * and a position is the middle of the character's feet. Strings are interned. */
#pragma once

#include "core/base/settings.h"
#include "core/world/types.h"

/* Things this close together touch; they do not overlap. */
#define PT_TOUCH 1e-7

typedef enum {
    PT_PLATFORM_SOLID,
    PT_PLATFORM_ONE_WAY, /* only its top counts, and only from above */
    PT_PLATFORM_RISING,  /* a solid triangle, highest on the right */
    PT_PLATFORM_FALLING,
    PT_PLATFORM_LADDER, /* its top is a one-way platform */
    PT_PLATFORM_HAZARD, /* no link passes through it, and nobody stands on it */
} PtPlatformKind;

extern const PtName pt_platform_names[];

typedef struct {
    PtRect area;        /* from its lower left corner */
    const char *extras; /* the file's unknown keys, as a JSON object; or NULL */
    PtPlatformKind kind;
} PtPlatform;

typedef struct {
    PtPoint position;
    const char *extras;
    gboolean patrols; /* otherwise it chases the player */
} PtEnemy;

/* A locked door or a key of an imported level, which fills a cell. */
typedef struct {
    PtPoint corner; /* the lower left */
    const char *name;
    gboolean is_key;
} PtFitting;

/* A link within an imported level. */
typedef struct {
    PtPoint from, to;
    const char *lock; /* the key that it asks for; or NULL */
} PtTeleporter;

#define PT_MOST_AIR_JUMPS 3

/* The character. Speeds are in units a second. */
typedef struct {
    double width, height;
    double speed, gravity, jump_height;
    double max_drop;      /* how far below its start a link may end */
    double drop_distance; /* how far a fall or a drop may carry sideways */
    double climb_speed;
    double air_jumps; /* a whole number; 1 is a double jump. Each is as strong as the first */
} PtPhysique;

typedef struct {
    double width, height, bucket, spacing;
    double enemy_pace; /* the share of its speed at which an enemy walks and climbs */
    PtPhysique body;
    const char *extras, *body_extras;
    gboolean has_roof; /* nobody stands on what is solid up to the level's top */
    GArray *platforms; /* PtPlatform */
    GArray *enemies;   /* PtEnemy */
    GArray *fittings;  /* PtFitting, by x; they come from a source, and are not saved or compared */
    GArray *teleporters; /* PtTeleporter; the same */
} PtDesign;

typedef enum {
    PT_DESIGN_WIDTH,
    PT_DESIGN_HEIGHT,
    PT_DESIGN_BUCKET,
    PT_DESIGN_SPACING,
    PT_DESIGN_ENEMY_PACE,
    PT_DESIGN_BODY_WIDTH,
    PT_DESIGN_BODY_HEIGHT,
    PT_DESIGN_SPEED,
    PT_DESIGN_GRAVITY,
    PT_DESIGN_JUMP_HEIGHT,
    PT_DESIGN_MAX_DROP,
    PT_DESIGN_DROP_DISTANCE,
    PT_DESIGN_CLIMB_SPEED,
    PT_DESIGN_AIR_JUMPS,
    PT_N_DESIGN_NUMBERS,
} PtDesignNumber;

/* By PtDesignNumber. The group is TRUE for those of the character. */
extern const PtSetting pt_design_settings[];

/* Empty, with the usual numbers. */
PtDesign *pt_design_new(void);
PtDesign *pt_design_copy(const PtDesign *design);
void pt_design_free(PtDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtDesign, pt_design_free)

gboolean pt_design_equal(const PtDesign *a, const PtDesign *b);

double pt_design_get_number(const PtDesign *design, PtDesignNumber which);

/* Refuses, by name, a value that makes no sense. */
gboolean pt_design_set_number(PtDesign *design, PtDesignNumber which, double value, GError **error);

/* Refuses one that has no size or lies absurdly far out, calling it by `number`. */
gboolean pt_platform_check(const PtPlatform *platform, guint number, GError **error);

/* Appends it unless it is refused, or one too many. */
gboolean pt_design_add_platform(PtDesign *design, PtPlatform platform, GError **error);

/* Whether feet at that position are on the platform's top. */
gboolean pt_platform_carries(const PtPlatform *platform, PtPoint feet);

/* Where they are once it has been moved or resized under them. */
PtPoint pt_platform_carry(PtRect was, PtRect now, PtPoint feet);

/* A bit for each enemy that stands on a platform. */
guint64 pt_design_find_riders(const PtDesign *design, guint index);

/* Those enemies go along. */
void pt_design_move_platform(PtDesign *design, guint index, PtRect area, guint64 riders);

/* The level and every platform. */
PtRect pt_design_get_extent(const PtDesign *design);

static inline PtPlatform *pt_design_platform(const PtDesign *design, guint index)
{
    return &g_array_index(design->platforms, PtPlatform, index);
}

static inline PtEnemy *pt_design_enemy(const PtDesign *design, guint index)
{
    return &g_array_index(design->enemies, PtEnemy, index);
}

/* The upward speed that peaks at `height`. */
static inline double pt_physique_get_launch(const PtPhysique *body, double height)
{
    return sqrt(2 * body->gravity * height);
}

/* When a flight comes down through `rise` above its start. It must get that high. */
static inline double pt_physique_get_air_time(const PtPhysique *body, double launch, double rise)
{
    return (launch + sqrt(MAX(launch * launch - 2 * body->gravity * rise, 0))) / body->gravity;
}

/* How high the feet get with every jump. */
static inline double pt_physique_get_highest(const PtPhysique *body)
{
    return (body->air_jumps + 1) * body->jump_height;
}

/* The longest that the character stays in the air before it comes down through `rise`. That is when
 * each of its jumps gains the same share of it. */
static inline double pt_physique_get_longest_flight(const PtPhysique *body, double rise)
{
    const double n_arcs = body->air_jumps + 1;
    return n_arcs * pt_physique_get_air_time(body, pt_physique_get_launch(body, body->jump_height),
                                             rise / n_arcs);
}

/* Without the noise of the last digits, so that 0.1 + 0.2 is level with 0.3. */
static inline double pt_tidy(double value)
{
    return round(value * 1e9) / 1e9 + 0.0;
}

/* To a world's coordinates, in which y grows downward, and back. */
static inline PtPoint pt_flip(PtPoint point)
{
    return (PtPoint){point.x, 0 - point.y};
}
