/* Draws the frames of a film. A frame depends on the film, the clip and the shot alone. */
#pragma once

#include "ui/export/film.h"

typedef struct PtProjector PtProjector;

/* Keeps a reference to the film. The clip's options for the reel play no part. */
PtProjector *pt_projector_new(const PtFilm *film, const PtClip *clip);

/* For a preview: the same picture at another size of the same shape. */
PtProjector *pt_projector_new_resized(const PtFilm *film, const PtClip *clip, PtSize size);

void pt_projector_free(PtProjector *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtProjector, pt_projector_free)

/* Fills a 32-bit image of the clip's size, which is opaque unless the clip is transparent. Given
 * the same opaque image twice running, it takes the margins to be as it left them. */
void pt_projector_draw(PtProjector *self, const PtShot *shot, cairo_surface_t *image);

/* The same as shapes. */
void pt_projector_draw_vector(PtProjector *self, const PtShot *shot, cairo_t *cr);

/* A new image for pt_projector_draw(); NULL if there is no memory for it. */
cairo_surface_t *pt_projector_new_image(const PtProjector *self, GError **error);

/* The point of the world, in its units, that is nearest to a pixel in or beside any pane. */
PtPoint pt_projector_unproject(const PtProjector *self, const PtShot *shot, PtPoint pixel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
