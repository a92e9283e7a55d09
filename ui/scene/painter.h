/* What the layers of one frame share. All lengths are device pixels. */
#pragma once

#include "core/explain/step.h"
#include "core/search/algorithm.h"
#include "core/world/transform.h"
#include "ui/scene/grid/reduced.h"
#include "ui/scene/scene.h"
#include "ui/scene/stamps.h"
#include "ui/scene/text.h"

typedef struct PtRenderer PtRenderer;

typedef struct {
    const PtFrame *frame;
    const PtRenderer *renderer;
    const PtPalette *palette;
    const PtRun *run;        /* or NULL */
    const PtCursor *cursor;  /* NULL without a run */
    const PtCursor *settled; /* the same, with only the events that have come to rest */
    const guint32 *ends;     /* the cursor's end at each of the animation's recent steps */
    gboolean fades_out;      /* it is the picture before a cut */
    const PtStep *step; /* the cursor's, in full; NULL without a run, and once that has ended */
    const PtShades *shades;
    GHashTable *keyed_path; /* PtLabel by place + 1, when a finished path fetches keys; or NULL */
    cairo_t *cr;
    PtPixels pixels; /* the same image */
    PtStamps *stamps;
    PtReduced *reduced;
    struct PtGraphGround *ground;
    PtText *text;
    double zoom;         /* pixels a world unit */
    double logical_zoom; /* the same in logical pixels, which decides how much detail is drawn */
    double unit;         /* pixels a logical one */
    PtPoint origin;      /* where the world's (0, 0) falls */
    GArray *rivals;      /* the numbers of the labels in view, as in number.h; or NULL */
} PtPainter;

static inline PtPoint pt_painter_project(const PtPainter *painter, PtPoint point)
{
    return (PtPoint){painter->origin.x + point.x * painter->zoom,
                     painter->origin.y + point.y * painter->zoom};
}

static inline PtPoint pt_painter_unproject(const PtPainter *painter, PtPoint pixel)
{
    return (PtPoint){(pixel.x - painter->origin.x) / painter->zoom,
                     (pixel.y - painter->origin.y) / painter->zoom};
}

static inline PtPoint pt_painter_locate(const PtPainter *painter, PtPlace place)
{
    return pt_painter_project(painter,
                              pt_world_get_position(painter->frame->document->world, place));
}

static inline PtOutline pt_painter_get_outline(const PtPainter *painter)
{
    return pt_world_get_cells(painter->frame->document->world).outline;
}

/* Whether the box around two points comes within `margin` of the view. */
static inline gboolean pt_painter_may_show(const PtPainter *painter, PtPoint a, PtPoint b,
                                           double margin)
{
    return MAX(a.x, b.x) > -margin && MIN(a.x, b.x) < painter->pixels.width + margin &&
           MAX(a.y, b.y) > -margin && MIN(a.y, b.y) < painter->pixels.height + margin;
}

/* Logical pixels a cell from which each kind of detail is drawn. */
#define PT_ZOOM_FOR_SHAPES 8.0
#define PT_ZOOM_FOR_TEXTURES 11.0
#define PT_ZOOM_FOR_ARROWS 17.0
#define PT_ZOOM_FOR_ONE_NUMBER 23.0
#define PT_ZOOM_FOR_ALL_NUMBERS 33.0
#define PT_ZOOM_FOR_NODE_VALUES 24.0

/* A flow field has an arrow in the middle of each cell, unless g is asked for. */
static inline gboolean pt_painter_shows_flow(const PtPainter *painter)
{
    return painter->run && pt_run_get_algorithm(painter->run)->floods &&
           painter->frame->labels != PT_LABELS_G && painter->logical_zoom >= PT_ZOOM_FOR_TEXTURES;
}

static inline gboolean pt_painter_shows_numbers(const PtPainter *painter)
{
    return painter->logical_zoom >= PT_ZOOM_FOR_ONE_NUMBER &&
           pt_labels_have_numbers(painter->frame->labels) && !pt_painter_shows_flow(painter);
}

/* With keys, a place has several states. One on the path shows the path's, and any other its
 * latest. */
const PtLabel *pt_painter_find_on_path(const PtPainter *painter, PtPlace place);
PtLabel pt_painter_get_label(const PtPainter *painter, PtPlace place);
PtStatus pt_painter_get_status(const PtPainter *painter, PtPlace place);

/* The colours of a node of a graph or a level. */
typedef struct {
    PtColour fill, rim;
    PtStatus status;
} PtNodeLook;

PtNodeLook pt_painter_get_node_look(const PtPainter *painter, PtPlace place, const PtLabel *label);

static inline gboolean pt_painter_is_easing(const PtPainter *painter)
{
    return painter->cursor && painter->settled->end < painter->cursor->end;
}

/* How far the event at that position of the trace has eased in: from 0 to 1, at a steady rate. */
double pt_painter_get_progress(const PtPainter *painter, guint32 position);

typedef void (*PtDrawLayer)(const PtPainter *painter, gpointer data);

/* In vector output, draws as an image a bottom layer that has too many shapes. It must set every
 * pixel, and is drawn with palettes that do not last. */
void pt_painter_embed_image(const PtPainter *painter, PtDrawLayer draw_layer, gpointer data);

/* Of that time, what an edge takes to draw itself. */
#define PT_EDGE_SHARE 0.7

/* A node's old look and its new one. Returns how far it has got between them, from 0 to 1. */
double pt_painter_ease_node(const PtPainter *painter, PtPlace place, PtNodeLook *before,
                            PtNodeLook *after);

/* A node that is, or has just been, the current one. */
typedef struct {
    PtState state;
    double strength; /* from 0 to 1 */
} PtCurrent;

/* The one that fades out and then the one that fades in, as far as they show. Returns how many. */
guint pt_painter_list_current(const PtPainter *painter, PtCurrent current[2]);

/* Whether a label is of the goal's side in a search from both ends. */
static inline gboolean pt_painter_is_far(const PtPainter *painter, const PtLabel *label)
{
    return painter->shades->two_sided && label->side == PT_SIDE_BACKWARD;
}

/* Whether a place that is unseen now was reached in an earlier round, or by the search before a
 * repair. */
static inline gboolean pt_painter_is_kept(const PtPainter *painter, PtPlace place)
{
    return painter->run &&
           (painter->cursor->index->spans[place].reached < painter->cursor->iteration_start ||
            pt_run_get_inherited(painter->run, place) != PT_COST_INFINITE);
}

/* How many of the step's neighbours have been dealt with. */
static inline guint pt_painter_count_neighbours(const PtPainter *painter)
{
    const PtMoment *moment = &painter->frame->moment;
    if (!painter->step)
        return 0;
    return moment->in_beats ? moment->beat : painter->step->neighbours->len;
}

/* The columns and rows that touch the view; `last` is before `first` if there are none. */
void pt_painter_get_visible_cells(const PtPainter *painter, PtCell *first, PtCell *last);

/* How much of a level's artwork shows through a colour of the ground, out of 256. */
guint pt_painter_get_artwork_share(const PtPainter *painter, PtColour ground);
gboolean pt_painter_shows_artwork(const PtPainter *painter);

/* Whether a visited cell grows as a tile, and so is left out of the bottom layer until it is whole.
 */
static inline gboolean pt_painter_grows_cells(const PtPainter *painter)
{
    return pt_painter_is_easing(painter) && painter->logical_zoom >= PT_ZOOM_FOR_SHAPES &&
           !pt_painter_shows_artwork(painter);
}

/* The layers, from the bottom up. */
void pt_draw_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_artwork(const PtPainter *painter);
/* For those two. FALSE, having drawn nothing, if it would take too many shapes. */
gboolean pt_draw_vector_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_vector_artwork(const PtPainter *painter, double share);
void pt_draw_frontier_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_edited_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_axes(const PtPainter *painter, const PtGrid *grid);
void pt_draw_contours(const PtPainter *painter, const PtGrid *grid);
void pt_draw_sides(const PtPainter *painter, const PtGrid *grid);
void pt_draw_source_marks(const PtPainter *painter);
void pt_draw_rays(const PtPainter *painter, const PtGrid *grid);
void pt_draw_routes(const PtPainter *painter, const PtGrid *grid);
void pt_draw_cell_labels(const PtPainter *painter, const PtGrid *grid);
void pt_draw_audit(const PtPainter *painter);
void pt_draw_markers(const PtPainter *painter);

/* The cells that a large agent covers from the pixel `at`; nothing for one of a single cell. */
void pt_draw_footprint(const PtPainter *painter, PtPoint at, PtColour colour);

/* A diagnosis on the map: the survey and the places that findings name, then the fixes. */
PtColour pt_findings_get_rule_colour(const PtPalette *palette, PtRule rule);
PtColour pt_findings_get_level_colour(const PtPalette *palette, PtSurveyKind kind, guint level);

/* FALSE if the place is left as it is. */
gboolean pt_findings_get_tint(const PtFrame *frame, PtPlace place, PtColour *tint);

/* Straight into the pixels, over the cells. */
void pt_draw_tinted_cells(const PtPainter *painter, const PtGrid *grid);
void pt_draw_findings(const PtPainter *painter);

/* How much of its tint a cell takes, out of 256. */
guint pt_findings_get_tint_share(const PtFrame *frame);
