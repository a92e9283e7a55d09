/* The colour of a visited place: by when it was visited, or by one of its numbers. */
#pragma once

#include "core/search/run.h"
#include "ui/scene/palette.h"

typedef enum {
    PT_SHADING_ORDER,
    PT_SHADING_G,
    PT_SHADING_H,
    PT_SHADING_F,
} PtShading;

extern const PtName pt_shading_names[];

#define PT_N_SHADES 64

/* `wanted`, or the order if the algorithm lacks that number. */
PtShading pt_shading_resolve(PtShading wanted, const PtAlgorithm *algorithm);

/* The span of a number over a run's visits; in a long run, over a sample of them. */
typedef struct {
    double low, high;
} PtScale;

PtScale pt_scale_measure(const PtRun *run, PtShading shading);

/* `share` is from 0 to 1 along a scale. */
PtColour pt_scale_get_colour(const PtPalette *palette, double share);

/* Zeroed memory follows nothing. */
typedef struct {
    PtRun *run;
    const PtPalette *palette;
    PtShading shading; /* resolved */
    gboolean two_sided;
    PtScale scale;
    double contour_interval;           /* of a flow field, in g; otherwise 0 */
    PtColour colours[2 * PT_N_SHADES]; /* then the far side's, or a darker band's */
    guint8 *tones; /* by place: 1 + the index of the colour of its last visit; 0 until needed */
} PtShades;

/* `run` may be NULL. */
void pt_shades_follow(PtShades *shades, const PtRun *run, PtShading shading,
                      const PtPalette *palette);
void pt_shades_clear(PtShades *shades);

/* Whether a visit's colour depends on nothing but how long ago it was. */
static inline gboolean pt_shades_are_plain(const PtShades *shades)
{
    return shades->shading == PT_SHADING_ORDER && !shades->two_sided &&
           shades->contour_interval == 0;
}

/* A g in contour intervals. Contours lie a little beyond the round numbers, between cells. */
static inline double pt_shades_get_level(const PtShades *shades, double g)
{
    return (g - 0.5 * MIN(shades->contour_interval, 1)) / shades->contour_interval;
}

/* For the visit at `position`, when the events before `now` have happened. Several threads may ask
 * at once. */
PtColour pt_shades_get(const PtShades *shades, PtPlace place, guint32 position, guint32 now);
