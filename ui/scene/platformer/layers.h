/* The layers of a platformer. */
#pragma once

#include "ui/scene/painter.h"

/* The nodes in view, and those from which a flight could come into it, as an array of PtPlace that
 * the caller frees. */
GArray *pt_platformer_list_in_view(const PtPainter *painter, const PtPlatformer *platformer);

/* From the bottom up. The ground sets every pixel; the notes go over the markers, and their
 * shortfall may be NULL. */
void pt_draw_platformer_ground(const PtPainter *painter, const PtPlatformer *platformer);
void pt_draw_platformer_links(const PtPainter *painter, const PtPlatformer *platformer,
                              const GArray *nodes);
void pt_draw_platformer_routes(const PtPainter *painter, const PtPlatformer *platformer,
                               const GArray *nodes);
void pt_draw_platformer_nodes(const PtPainter *painter, const PtPlatformer *platformer,
                              const GArray *nodes);
void pt_draw_chase(const PtPainter *painter, const PtPlatformer *platformer);
void pt_draw_platformer_notes(const PtPainter *painter, const PtPlatformer *platformer,
                              const PtShortfall *shortfall);

/* buckets.c: under the platforms, over them, and over everything. */
void pt_draw_buckets(const PtPainter *painter, const PtPlatformer *platformer);
void pt_draw_bucket_names(const PtPainter *painter, const PtPlatformer *platformer);
void pt_draw_lookup(const PtPainter *painter, const PtPlatformer *platformer);

typedef struct {
    PtColour colour;
    double width;
    double dash; /* logical pixels from one dash to the next; 0 for a solid line */
    gboolean arrow;
    PtPoint offset;
} PtArcPen;

/* A kind of link is told by its dashes as well as its colour. The width is 1. */
PtArcPen pt_motion_get_pen(PtMotionKind kind, const PtPalette *palette);

/* These write pixels. `from` and `until` are in seconds. */
void pt_draw_motion(const PtPainter *painter, const PtMotion *motion, double from, double until,
                    PtArcPen pen);
void pt_draw_link(const PtPainter *painter, const PtPlatformer *platformer, PtEdgeId link,
                  PtArcPen pen);

/* Adds the character's outline to the path. */
void pt_outline_body(const PtPainter *painter, const PtPhysique *body, PtPoint feet);

PtColour pt_hunter_get_colour(const PtHunter *hunter);

/* From the level's coordinates. */
static inline PtPoint pt_painter_place(const PtPainter *painter, PtPoint position)
{
    return pt_painter_project(painter, pt_flip(position));
}

static inline PtRect pt_painter_place_rect(const PtPainter *painter, PtRect area)
{
    return pt_rect_between(
        pt_painter_place(painter, (PtPoint){area.x, area.y}),
        pt_painter_place(painter, (PtPoint){area.x + area.width, area.y + area.height}));
}

/* What is in view, in the level's coordinates. */
static inline PtRect pt_painter_get_platformer_view(const PtPainter *painter)
{
    const PtCamera *camera = &painter->frame->camera;
    return pt_rect_between(
        pt_flip(pt_camera_to_world(camera, (PtPoint){0, 0})),
        pt_flip(pt_camera_to_world(camera, (PtPoint){camera->width, camera->height})));
}
