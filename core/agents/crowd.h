/* The agents of a document. Reference counted, and immutable while it is shared: edit a copy. Every
 * string is interned, so the structs are plain data without padding. */
#pragma once

#include "core/search/comparison.h"

typedef struct PtPolicy PtPolicy;

#define PT_NO_AGENT G_MAXUINT16
#define PT_ANY_COLOUR G_MAXUINT32

/* Speeds are in moves per hundred ticks. */
#define PT_FULL_SPEED 100

typedef enum {
    PT_AIM_OWN_GOAL,
    PT_AIM_SHARED_GOAL, /* the nearest of the document's */
    PT_AIM_TARGET,
    PT_AIM_AGENT,
} PtAim;

static inline gboolean pt_aim_moves(PtAim aim)
{
    return aim == PT_AIM_TARGET || aim == PT_AIM_AGENT;
}

/* A spawner's schedule. The fields are in ticks, except for the two counts. */
typedef struct {
    guint first;
    guint count; /* agents in a wave */
    guint every; /* from one of them to the next */
    guint waves;
    guint pause; /* from the last of a wave to the first of the next */
} PtWaves;

/* One agent, or a spawner of many alike. */
typedef struct {
    const char *name;   /* or NULL */
    const char *extras; /* the file's unknown keys, as a JSON object; or NULL */
    PtPlace start;
    PtAim aim;
    PtPlace goal;   /* PT_NO_PLACE unless it is its own */
    guint quarry;   /* the member that it chases, which is no spawner; else PT_NO_AGENT */
    guint32 colour; /* 0xRRGGBB or PT_ANY_COLOUR */
    guint speed;
    gboolean spawns;
    PtWaves waves; /* zeroed unless it spawns */
} PtMember;

typedef enum {
    PT_CHANGE_BLOCK,
    PT_CHANGE_OPEN,
    PT_CHANGE_TARGET,
} PtChangeKind;

extern const PtName pt_change_names[];

/* An edit on the timeline. Moves that begin at `tick` or later obey it. */
typedef struct {
    const char *extras;
    guint64 tick; /* from 1 */
    PtChangeKind kind;
    PtPlace place;
} PtChange;

typedef enum {
    PT_MOOD_CONTENT,
    PT_MOOD_BLOCKED,
    PT_MOOD_LOST,
    PT_MOOD_FOUND_KEY,
    PT_MOOD_ARRIVED,
    PT_N_MOODS,
} PtMood;

extern const PtName pt_mood_names[];

/* What the agents and spawners of one name say. */
typedef struct {
    const char *name; /* "" for everyone who has no phrases of their own */
    const char *extras;
    const char *phrases[PT_N_MOODS]; /* one a line; NULL for none */
} PtCharacter;

typedef enum {
    PT_CROWD_PATIENCE,
    PT_CROWD_PERIOD,
    PT_CROWD_SEED,
    PT_CROWD_MAX_TICKS,
    PT_CROWD_TIME_LIMIT,
    PT_CROWD_PHRASE_SECONDS, /* the first that makes no difference to how they move */
    PT_N_CROWD_NUMBERS,
} PtCrowdNumber;

extern const PtSetting pt_crowd_settings[];

typedef struct {
    GArray *members;    /* PtMember: the agents in their order, and then the spawners */
    GArray *changes;    /* PtChange, by tick */
    GArray *characters; /* PtCharacter */
    PtPlace target;     /* before any change moves it; or PT_NO_PLACE */
    gboolean leave;     /* on arrival, even from a goal that is not shared */
    gboolean refine;
    /* Shown side by side. The first is NULL until one is chosen; see pt_crowd_get_policy(). */
    const PtPolicy *policies[PT_MOST_PANES];
    guint n_policies;
    double numbers[PT_N_CROWD_NUMBERS];
    const char *extras;
} PtCrowd;

PtCrowd *pt_crowd_new(void);
PtCrowd *pt_crowd_copy(const PtCrowd *crowd);
PT_DECLARE_REF_COUNTED(PtCrowd, pt_crowd)

/* Replaces `*crowd` with a copy that is safe to change, and returns that. */
PtCrowd *pt_crowd_edit(PtCrowd **crowd);

gboolean pt_crowd_equal(const PtCrowd *a, const PtCrowd *b);

/* Whether the same agents set out under the same rules, whatever their names, colours and phrases,
 * the choice of policies, and the changes on the way. */
gboolean pt_crowd_starts_alike(const PtCrowd *a, const PtCrowd *b);

/* The tick of the first change that differs between the two crowds; G_MAXUINT32 if there is none.
 */
guint32 pt_crowd_find_parting(const PtCrowd *a, const PtCrowd *b);

/* At full speed, heading for `goal`, or for the shared goal if that is PT_NO_PLACE. */
PtMember pt_member_new(PtPlace start, PtPlace goal, gboolean spawns);

static inline PtMember *pt_crowd_member(const PtCrowd *crowd, guint index)
{
    return &g_array_index(crowd->members, PtMember, index);
}

static inline const PtChange *pt_crowd_change(const PtCrowd *crowd, guint index)
{
    return &g_array_index(crowd->changes, PtChange, index);
}

/* The places where the member has arrived: the `shared` goals, its own goal, or for a chaser
 * `*quarry`. */
static inline const PtPlace *pt_member_get_goals(const PtMember *member, const GArray *shared,
                                                 const PtPlace *quarry, guint *count)
{
    *count = member->aim == PT_AIM_SHARED_GOAL ? shared->len : 1;
    if (member->aim == PT_AIM_SHARED_GOAL)
        return (const PtPlace *)shared->data;
    return member->aim == PT_AIM_OWN_GOAL ? &member->goal : quarry;
}

/* Of PtPlace. */
gboolean pt_goals_equal(const GArray *a, const GArray *b);

/* Its name, or one like "Agent 3" or "Spawner B". The caller frees it. */
char *pt_crowd_name_member(const PtCrowd *crowd, guint index);

/* The members before the first spawner. */
guint pt_crowd_count_placed(const PtCrowd *crowd);

/* Those that spawners release included. */
guint64 pt_crowd_count_agents(const PtCrowd *crowd);

gboolean pt_crowd_has_same_policies(const PtCrowd *a, const PtCrowd *b);

/* Whether it has a target, and members that all go for it, as imported enemies do. */
gboolean pt_crowd_only_chases(const PtCrowd *crowd);

gboolean pt_crowd_has_aim(const PtCrowd *crowd, PtAim aim);

/* Refuses too many agents or changes, and waves that go on too long. */
gboolean pt_crowd_check_limits(const PtCrowd *crowd, GError **error);

/* Returns its index. */
guint pt_crowd_add_member(PtCrowd *crowd, const PtMember *member);

/* Whoever chased it heads for the shared goal instead. */
void pt_crowd_remove_member(PtCrowd *crowd, guint index);

/* Every member and change, and the target. */
void pt_crowd_remove_all(PtCrowd *crowd);

/* Pointers to every place that the crowd names, in an array that the caller frees. After setting
 * some to PT_NO_PLACE, call pt_crowd_drop_unplaced(), which removes what stood there. */
GPtrArray *pt_crowd_list_places(PtCrowd *crowd);
void pt_crowd_drop_unplaced(PtCrowd *crowd);

/* How many changes are in force at `tick`. */
guint pt_crowd_count_changes(const PtCrowd *crowd, guint32 tick);

/* A new reference to `world` as the first `n_changes` leave it. */
PtWorld *pt_crowd_change_world(const PtCrowd *crowd, const PtWorld *world, guint n_changes);

/* Blocks or opens one place of `*world`. An opened cell is what it is in `base`, or else floor. */
void pt_crowd_set_blocked(PtWorld **world, const PtWorld *base, PtPlace place, gboolean blocked);

PtPlace pt_crowd_get_target(const PtCrowd *crowd, guint32 tick);

/* NULL if there is none of that name. */
const PtCharacter *pt_crowd_find_character(const PtCrowd *crowd, const char *name);

/* Replaces the one of its name, or removes that if this has nothing to say. */
void pt_crowd_set_character(PtCrowd *crowd, const PtCharacter *character);
