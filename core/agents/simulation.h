/* The tick loop. It records the run, and asks a driver (a policy or a plan) for the moves. For use
 * within this folder. */
#pragma once

#include "core/agents/crowd-run.h"

typedef struct {
    PtAgentState now; /* its place is PT_NO_PLACE while the agent is off the map */
    PtPlace next;     /* for the next tick */
    /* From the survey: */
    PtNode node;                /* where it is or will enter; a driver keeps it up to date */
    PtDistanceTable *distances; /* NULL for a chaser, and once it has left */
} PtWalker;

typedef struct {
    PtCrowdRun *run;
    const PtCrowdControl *control;
    gconstpointer script; /* for the driver */
    PtDeadline deadline;
    guint32 tick;
    guint n_agents;
    PtWalker *walkers;
    PtSpace *space;     /* of the world as it is now */
    PtRoadmap *map;     /* NULL until the first survey */
    GHashTable *tables; /* PtDistanceTable by goal */
    PtTableBudget table_budget;
    gsize bytes; /* of the record */
} PtSimulation;

typedef struct {
    gpointer (*begin)(PtSimulation *sim);
    /* At tick 0, and whenever the map has changed. */
    void (*follow_map)(gpointer driver);
    /* Sets what every agent does, and its next place. Returns PT_CROWD_PENDING if anything more
     * will happen on this map, and otherwise why not. */
    PtCrowdOutcome (*decide)(gpointer driver);
    GDestroyNotify end;
} PtDriver;

extern const PtDriver pt_driver_reactive;
extern const PtDriver pt_driver_planned;

/* Without a driver, the run has only tick 0. */
PtCrowdRun *pt_simulate(const PtWorld *world, const GArray *goals, const PtCrowd *crowd,
                        const PtPolicy *policy, const PtDriver *driver, gconstpointer script,
                        const PtCrowdControl *control);

/* survey.c. Makes the roadmap, and gives each walker its node and distances. FALSE if time or
 * memory runs out. */
gboolean pt_simulation_survey(PtSimulation *sim);

/* The goal of an agent that cannot reach its own. */
#define PT_ANYWHERE (PT_NO_PLACE - 1)

/* To one place or, for PT_NO_PLACE, to the shared goals. The simulation owns them. `from` is where
 * they will first be read. */
PtDistanceTable *pt_simulation_measure(PtSimulation *sim, PtPlace goal, PtNode from);

/* record.c. Appends a way, without its waits, to the run's and returns where it begins. */
guint32 pt_simulation_add_way(PtSimulation *sim, const PtNode *nodes, guint length);

/* Takes the tick from the simulation. */
void pt_simulation_add_planning(PtSimulation *sim, guint agent, PtPlanning planning);
void pt_simulation_add_fault(PtSimulation *sim, PtFault fault);

/* Files the tick's stances and collisions; and at the end, the totals. */
typedef struct PtRunRecorder PtRunRecorder;
PtRunRecorder *pt_run_recorder_new(PtSimulation *sim);
void pt_run_recorder_free(PtRunRecorder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRunRecorder, pt_run_recorder_free)
void pt_run_recorder_add_tick(PtRunRecorder *self);
void pt_run_recorder_sum_up(PtRunRecorder *self);

static inline gboolean pt_walker_is_present(const PtWalker *walker)
{
    return walker->now.place != PT_NO_PLACE;
}

static inline gboolean pt_simulation_is_awaited(const PtSimulation *sim, guint agent)
{
    return !pt_walker_is_present(&sim->walkers[agent]) &&
           sim->run->tracks[agent].first == PT_NO_TICK;
}
