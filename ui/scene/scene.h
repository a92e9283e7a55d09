/* Draws a frame. The picture depends on the PtFrame alone; a PtScene only remembers work that
 * need not be done again. */
#pragma once

#include "core/teach/audit.h"
#include "core/view/view.h"
#include "ui/scene/animation.h"
#include "ui/scene/artwork-cache.h"
#include "ui/scene/camera.h"
#include "ui/scene/shades.h"

typedef enum {
    PT_LABELS_ALL, /* g, h and f, as far as the algorithm has them */
    PT_LABELS_G,
    PT_LABELS_ARROWS,
    PT_LABELS_NONE,
    PT_LABELS_SIMPLE,  /* nothing on cells; on a graph, the values of the nodes that have been
                          reached */
    PT_LABELS_NUMBERS, /* as PT_LABELS_ALL, without the parents */
} PtLabels;

static inline gboolean pt_labels_have_numbers(PtLabels labels)
{
    return labels == PT_LABELS_ALL || labels == PT_LABELS_G || labels == PT_LABELS_NUMBERS;
}

static inline gboolean pt_labels_have_parents(PtLabels labels)
{
    return labels == PT_LABELS_ALL || labels == PT_LABELS_G || labels == PT_LABELS_ARROWS;
}

extern const PtName pt_labels_names[];

typedef enum {
    PT_BAND_NONE,
    PT_BAND_LINK,
    PT_BAND_BOX,
} PtBand;

/* On a graph: some nodes or one edge, and the line or box that is being dragged out. */
typedef struct {
    GArray *nodes; /* PtPlace */
    guint edge;    /* or PT_NO_INDEX */
    PtBand band;
    PtPoint band_from, band_to;
} PtSelection;

typedef enum {
    PT_SHOW_PATHS = 1 << 0, /* of every agent, unless there are many */
    PT_SHOW_HEAT = 1 << 1,
    PT_SHOW_BUBBLES = 1 << 2,
    PT_SHOW_GESTURES = 1 << 3, /* the small movements of moods */
} PtCrowdLayers;

typedef struct {
    const PtCrowdRun *run; /* NULL for a frame without agents */
    double time;           /* in ticks */
    double seconds;        /* of playing until then, by which phrases change */
    PtCrowdLayers layers;
    guint agent, member; /* selected; or PT_NO_AGENT */
    gboolean at_turn;    /* everybody stands where the selected agent found them when it searched */
} PtCrowdMoment;

typedef enum {
    PT_LINKS_MAIN, /* one between neighbouring surfaces, and all that leave the node pointed at */
    PT_LINKS_ALL,
    PT_LINKS_NONE,
} PtLinksShown;

extern const PtName pt_links_shown_names[];

/* What is shown on a platformer. Positions are the level's, so that they outlast a baking. */
typedef struct {
    PtLinksShown links;
    gboolean buckets;
    guint selected; /* 1 + the index of a platform; or 0 */
    guint n_asked;  /* of the two ends of an attempt; the pointer stands in for the second */
    PtPoint asked[2];
    gboolean has_pointer;
    PtPoint pointer;
    const PtDesign *draft; /* that is still to be baked; or NULL */
    const PtChase *chase;  /* or NULL */
    guint32 frame;         /* of the chase */
} PtPlatformerView;

/* The user's choices of what to draw. The window has them, and so does a clip. */
typedef struct {
    PtLabels labels;
    PtShading shading;
    gboolean overlaid; /* Compare shows all its searches in one pane */
    PtCrowdLayers layers;
    PtLinksShown links;
    gboolean buckets;
    double artwork_opacity;
} PtAppearance;

static inline gboolean pt_appearance_overlays(const PtAppearance *appearance, PtView view)
{
    return appearance->overlaid && view == PT_VIEW_COMPARE;
}

/* Everything is borrowed. */
struct PtFrame {
    const PtDocument *document; /* the world, the start and the goals */
    PtMoment moment; /* its run may be of an earlier revision of the world, of the same size */
    PtCrowdMoment crowd;
    PtPlatformerView platformer;
    const PtDiagnosis *diagnosis; /* of a world with the same places; or NULL */
    const PtAudit *audit;         /* the same */
    PtCamera camera;
    double pixel_scale; /* device pixels a logical one */
    const PtPalette *palette;
    PtLabels labels;
    PtShading shading;
    PtMoment overlay[PT_MOST_PANES]; /* searches to show together, when `moment` has no run */
    guint n_overlaid;
    PtPlace chosen;                /* whose history is shown; or PT_NO_PLACE */
    PtPlace inspected;             /* has its trail drawn; or PT_NO_PLACE */
    PtPlace cursor;                /* the keyboard's; or PT_NO_PLACE */
    const GArray *brush;           /* the shape that a click would paint; or NULL */
    const PtSourceThing *lit;      /* of the document's source; or NULL */
    const PtSelection *selection;  /* or NULL */
    cairo_surface_t *picture;      /* the graph's background, as an image; or NULL */
    const PtArtworkCache *artwork; /* of the document's source; or NULL */
    double artwork_opacity;
    double path_hidden;         /* from 0 to 1: how much of the path is still to be traced */
    const PtProblem *estimated; /* whose h is written beside every node; or NULL */
    gboolean on_paper;          /* so a graph has no dots behind it */
    PtAnimation animation;
};

/* What one pane of an evaluation shows at one time. `shown` is from pt_evaluation_show(). The
 * caller adds the camera, the pixel scale, the palette, any pictures and what the user points at.
 */
PtFrame pt_frame_new(const PtEvaluation *evaluation, const PtDocument *shown, guint pane,
                     PtTime time, const PtAppearance *appearance);

typedef struct PtScene PtScene;

PtScene *pt_scene_new(void);
void pt_scene_free(PtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtScene, pt_scene_free)

/* `image` is a 32-bit image surface of the camera's size times pixel_scale. Every pixel is set,
 * and opaque. */
void pt_scene_draw(PtScene *scene, const PtFrame *frame, cairo_surface_t *image);

/* The same as shapes, from the origin of `cr` and within its clip. The backdrop is left to the
 * caller, and so is a graph's floor. */
void pt_scene_draw_vector(PtScene *scene, const PtFrame *frame, cairo_t *cr);

/* Where the start's or a goal's marker is drawn, in logical pixels: on a cell, or beside a node. */
typedef struct {
    PtPoint centre;
    double radius;
} PtBadge;

PtBadge pt_scene_get_badge(const PtCamera *camera, const PtWorld *world, PtPlace place,
                           gboolean is_goal);

/* In logical pixels. */
double pt_scene_get_marker_radius(const PtCamera *camera);
double pt_scene_get_node_radius(const PtCamera *camera);
double pt_scene_get_platformer_node_radius(const PtCamera *camera, const PtPlatformer *platformer);
