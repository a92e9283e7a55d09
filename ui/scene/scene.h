/* Draws a frame. The picture depends on the PtFrame alone; a PtScene only remembers work that
 * need not be done again. */
#pragma once

#include "core/doc/document.h"
#include "core/search/timeline.h"
#include "ui/scene/camera.h"
#include "ui/scene/palette.h"

typedef enum {
    PT_LABELS_ALL, /* g, h and f, as far as the algorithm has them */
    PT_LABELS_G,
    PT_LABELS_ARROWS,
    PT_LABELS_NONE,
} PtLabels;

extern const PtName pt_labels_names[];

/* Everything is borrowed. */
typedef struct {
    const PtDocument *document; /* the world, the start and the goals */
    PtMoment moment; /* its run may be of an earlier revision of the world, of the same size */
    PtCamera camera;
    int pixel_scale; /* device pixels a logical one */
    const PtPalette *palette;
    PtLabels labels;
    PtPlace inspected;   /* has its trail drawn; or PT_NO_PLACE */
    PtPlace cursor;      /* the keyboard's; or PT_NO_PLACE */
    const GArray *brush; /* the shape that a click would paint; or NULL */
} PtFrame;

typedef struct PtScene PtScene;

PtScene *pt_scene_new(void);
void pt_scene_free(PtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtScene, pt_scene_free)

/* `image` is a 32-bit image surface of the camera's size times pixel_scale. Every pixel is set,
 * and opaque. */
void pt_scene_draw(PtScene *scene, const PtFrame *frame, cairo_surface_t *image);

/* The radius of the start and goal markers, in logical pixels. */
double pt_scene_get_marker_radius(const PtCamera *camera);
