/* All that is needed to draw a document's frames. Immutable and reference counted. */
#pragma once

#include "core/story/timeline.h"
#include "ui/scene/artwork-cache.h"

typedef struct {
    PtClipTimeline *timeline;
    char *title;              /* the document's, or else its name */
    PtArtworkCache *artwork;  /* or NULL */
    cairo_surface_t *picture; /* or NULL */
    gboolean withholds;       /* a picture is left out, since the user has not agreed to it */
} PtClipAssets;

/* What of the artwork is missing goes into `warnings`. Fails as pt_timeline_new() does. */
PtClipAssets *pt_clip_assets_new(const PtDocument *document, const char *name,
                                 const PtClipTimelineOptions *options, GPtrArray *warnings,
                                 PtCancel *cancel, GError **error);
PT_DECLARE_REF_COUNTED(PtClipAssets, pt_clip_assets)

/* The same with only the pictures: no timeline and no title. */
PtClipAssets *pt_clip_assets_new_pictures(const PtDocument *document, GPtrArray *warnings);

/* A copy for showing one step as the window does: of its cues, only a chase's keys and finish are
 * left. */
PtDocument *pt_document_without_cues(const PtDocument *document);
