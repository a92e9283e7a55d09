/* Where agents are on the screen between two ticks: for drawing them, and for pointing at them. */
#pragma once

#include "ui/scene/scene.h"

/* In logical pixels. */
typedef struct {
    guint agent;
    const PtAgentState *stance;
    PtMood mood;
    gboolean is_deadlocked;
    PtPoint ground; /* on its way between two places */
    PtPoint centre; /* of its body */
    double radius;  /* smaller while it comes or goes */
} PtPose;

/* Of those on the map and in view, as an array of PtPose that the caller frees. */
GArray *pt_poses_list(const PtCrowdMoment *moment, const PtWorld *world, const PtCamera *camera);

double pt_poses_get_radius(const PtWorld *world, const PtCamera *camera);

/* The middle of a body that stands at a point of the view. On a graph it is above the node's name.
 */
PtPoint pt_poses_lift(const PtWorld *world, const PtCamera *camera, PtPoint ground);

PtColour pt_member_get_colour(const PtCrowd *crowd, guint member);

/* What members get in turn, unless they have a colour of their own. */
#define PT_N_AGENT_COLOURS 10
extern const PtColour pt_agent_colours[PT_N_AGENT_COLOURS];
extern const PtName pt_agent_colour_names[];
