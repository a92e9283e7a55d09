/* A crowd with its spawners expanded: one entry for each agent that will ever enter the map. */
#pragma once

#include "core/agents/crowd.h"

typedef struct {
    guint member;
    guint number;    /* among its spawner's, from 1; 0 for one that was placed */
    guint32 release; /* the tick from which it may enter the map */
    gboolean leaves; /* once it has arrived */
} PtAgent;

/* An array of PtAgent: those placed, under their members' indices, and then the spawned ones by
 * release. `goals` are the shared ones. */
GArray *pt_roster_new(const PtCrowd *crowd, const GArray *goals);

/* "Orc", or "Orc 3" from a spawner. The caller frees it. */
char *pt_agent_get_name(const PtAgent *agent, const PtCrowd *crowd);

/* FALSE, with the agents named, unless the crowd can set out. */
gboolean pt_crowd_check(const PtCrowd *crowd, const PtWorld *world, const GArray *goals,
                        GError **error);

/* Whether an agent of that speed may make a move from `tick` to the next. */
static inline gboolean pt_speed_allows(guint speed, guint32 tick)
{
    return (guint64)tick * speed % PT_FULL_SPEED < speed;
}
