/* What the files that draw a frame share. Sizes are in pixels of the frame. */
#pragma once

#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"
#include "ui/scene/text.h"

/* Where everything goes. It holds for the whole clip, so nothing moves as captions come and go.
 * What is not shown has an empty box. */
typedef struct {
    double unit;  /* 1 at 1280 × 720 */
    double scale; /* of the map: pixels a logical one */
    double rim;   /* of each pane, that a map which fills it is kept out of */
    PtRect title, counters, legend, side, caption;
    PtParts parts; /* those of the clip that there is room for */
    guint n_panes;
    PtRect panes[PT_MOST_PANES], headings[PT_MOST_PANES]; /* on whole pixels */
} PtLayout;

/* Everything is borrowed. */
typedef struct {
    const PtClipAssets *assets;
    const PtClip *clip;
    const PtPalette *palette;
    PtText *text;
    PtLayout layout;
    cairo_t *cr;
    PtShot shot;
} PtRenderContext;

static inline gboolean pt_render_is_overlaid(const PtRenderContext *context)
{
    return pt_appearance_overlays(&context->clip->appearance, context->assets->timeline->view);
}

/* Its run is NULL unless the pane shows a search. */
static inline PtMoment pt_render_look(const PtRenderContext *context, guint pane)
{
    return pt_run_look(pt_evaluation_get_run(context->shot.evaluation, pane), context->shot.step);
}

/* One line, cut short at the box's width, and in the middle of its height. `align` is 0 for the
 * left and 1 for the right. Returns its width. */
double pt_render_write(const PtRenderContext *context, PtRect box, double align, const char *text,
                       double size, gboolean bold, PtColour colour);

/* layout.c. Needs neither `cr` nor `shot`. */
PtLayout pt_render_lay_out(const PtRenderContext *given);
void pt_layout_resize(PtLayout *layout, double factor);

/* camera-work.c. In logical pixels; the same for every pane. */
PtCamera pt_render_aim_camera(const PtRenderContext *context);

/* Whether it ever shows other than the whole map. */
gboolean pt_render_moves_camera(const PtRenderContext *context);

/* strips.c. Measuring gives the most height that any moment needs. */
double pt_measure_legend(const PtRenderContext *context, double width);
double pt_measure_captions(const PtRenderContext *context, double width);
void pt_draw_title(const PtRenderContext *context);
void pt_draw_legend(const PtRenderContext *context);
void pt_draw_caption(const PtRenderContext *context);

/* counters.c */
double pt_measure_counters(const PtRenderContext *context); /* their width; 0 if there are none */
void pt_draw_counters(const PtRenderContext *context);
void pt_draw_heading(const PtRenderContext *context, guint pane);

/* "A*", for the title of a single pane. The caller frees it. */
char *pt_render_name_pane(const PtRenderContext *context, guint pane);

/* side-column.c */
gboolean pt_render_has_side(const PtRenderContext *context);
void pt_draw_side(const PtRenderContext *context);

/* pointers.c. Highlights and arrows, from the pane's own origin. */
void pt_draw_pointers(const PtRenderContext *context, guint pane, const PtCamera *camera);
