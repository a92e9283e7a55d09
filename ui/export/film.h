/* All that is needed to draw a document's frames. Immutable and reference counted. */
#pragma once

#include "ui/export/clip.h"

typedef struct {
    PtReel *reel;
    char *title;              /* the document's, or else its name */
    PtBackcloth *artwork;     /* or NULL */
    cairo_surface_t *picture; /* or NULL */
    gboolean withholds;       /* a picture is left out, since the user has not agreed to it */
} PtFilm;

/* What of the artwork is missing goes into `warnings`. Fails as pt_reel_new() does. */
PtFilm *pt_film_new(const PtDocument *document, const char *name, const PtReelOptions *options,
                    GPtrArray *warnings, PtCancel *cancel, GError **error);
PtFilm *pt_film_ref(const PtFilm *film);
void pt_film_unref(PtFilm *film);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtFilm, pt_film_unref)

/* A copy for showing one step as the window does: of its cues, only a chase's keys and finish are
 * left. */
PtDocument *pt_document_without_cues(const PtDocument *document);
