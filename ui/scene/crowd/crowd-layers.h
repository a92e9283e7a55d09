/* The layers of a frame with agents, from the bottom up. `poses` is of PtPose. */
#pragma once

#include "ui/scene/crowd/poses.h"
#include "ui/scene/painter.h"

/* Heat, changed places, paths, own goals and spawners. */
void pt_draw_crowd_ground(const PtPainter *painter, const GArray *poses);

/* Bodies and faces, and what is marked on them. */
void pt_draw_agents(const PtPainter *painter, const GArray *poses);

/* Names, notes and bubbles, as far as there is room. */
void pt_draw_agent_words(const PtPainter *painter, const GArray *poses);

/* `share` is from 0 to 1. */
PtColour pt_heat_get_colour(double share);

/* Whether a member's own goal is drawn, and so can be picked up. */
gboolean pt_crowd_moment_shows_goal(const PtCrowdMoment *moment, guint member);

static inline PtPoint pt_painter_from_view(const PtPainter *painter, PtPoint point)
{
    return pt_painter_project(painter, pt_camera_to_world(&painter->frame->camera, point));
}

/* In device pixels. */
static inline double pt_painter_agent_radius(const PtPainter *painter)
{
    return pt_poses_get_radius(painter->frame->document->world, &painter->frame->camera) *
           painter->unit;
}

static inline guint32 pt_crowd_moment_get_tick(const PtCrowdMoment *moment)
{
    return (guint32)MIN(moment->time, moment->run->length);
}
