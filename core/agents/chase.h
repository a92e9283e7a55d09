/* A player and enemies in a level, frame by frame. Every frame is kept, so any can be shown again,
 * and play can go on from it. For one thread at a time. */
#pragma once

#include "core/world/platformer/body.h"

#define PT_CHASE_RATE 60 /* frames a second */
#define PT_LONGEST_CHASE (10 * 60 * PT_CHASE_RATE)

typedef enum {
    PT_HUNT_CHASES,
    PT_HUNT_CUT_OFF, /* there is no way to the player, so it gets as near as it can */
    PT_HUNT_CAUGHT,  /* it is touching the player */
    PT_HUNT_PATROLS,
} PtHunt;

/* One enemy in one frame. */
typedef struct {
    PtPoint position;
    double progress; /* seconds along its link */
    PtPlace node;    /* where it is, or last was */
    PtEdgeId link;   /* that it is on; or PT_NO_EDGE */
    PtPlace quarry;  /* the player's node when it last planned */
    guint32 way;     /* the links after that one; see pt_chase_get_way() */
    PtHunt hunt;
    int heading; /* of a patrol: -1 or 1 */
    guint32 n_plans;
    guint32 n_made[PT_N_MOTIONS]; /* links that it has set out on, by kind */
} PtHunter;

typedef struct {
    PtBody player;
    PtPlace nearest;            /* to the player */
    guint32 n_catches, n_falls; /* out of the level, and so back to the start */
    PtControls controls;        /* that led to it */
    guint32 n_ways;             /* links planned so far */
} PtChaseFrame;

typedef struct PtChase PtChase;

/* The level must have nodes. If it has no enemies, a chaser is put at `goal`, and a patrol on the
 * longest floor where nobody starts. */
PtChase *pt_chase_new(const PtPlatformer *platformer, PtPlace start, PtPlace goal);
void pt_chase_free(PtChase *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtChase, pt_chase_free)

/* Forgets whatever came after `frame`, and adds the next. */
void pt_chase_advance(PtChase *self, guint32 frame, PtControls controls);

/* The number of the last frame. */
guint32 pt_chase_get_length(const PtChase *self);
guint pt_chase_count_enemies(const PtChase *self);
const PtPlatformer *pt_chase_get_platformer(const PtChase *self);

/* These last until it advances. */
const PtChaseFrame *pt_chase_look(const PtChase *self, guint32 frame);
const PtHunter *pt_chase_get_hunter(const PtChase *self, guint32 frame, guint enemy);

/* Ends with PT_NO_EDGE. */
const PtEdgeId *pt_chase_get_way(const PtChase *self, const PtHunter *hunter);
