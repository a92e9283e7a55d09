/* Writes a clip or a still to a file. Whatever goes wrong, no partial file is left and an older one
 * is kept. */
#pragma once

#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"

typedef enum {
    PT_MEDIUM_PNG,
    PT_MEDIUM_SVG,
    PT_MEDIUM_PDF,
    PT_MEDIUM_GIF, /* from here on they move */
    PT_MEDIUM_MP4,
    PT_MEDIUM_WEBM,
    PT_MEDIUM_FRAMES,
    PT_MEDIUM_SRT, /* from here on they hold only the captions */
    PT_MEDIUM_VTT,
} PtMedium;

static inline gboolean pt_medium_is_subtitles(PtMedium medium)
{
    return medium == PT_MEDIUM_SRT || medium == PT_MEDIUM_VTT;
}

/* Each name is its extension, but for a sequence of frames. */
extern const PtName pt_medium_names[];

/* By the extension. A PNG with %d or %04d in its name or a folder, is a sequence. -1 if unknown. */
int pt_medium_find(const char *path, GError **error);

static inline gboolean pt_medium_is_still(PtMedium medium)
{
    return medium == PT_MEDIUM_PNG || medium == PT_MEDIUM_SVG || medium == PT_MEDIUM_PDF;
}

/* Everything is borrowed. */
typedef struct {
    const PtClipAssets *assets;
    PtClip clip;
    PtMedium medium;
    const char *path;
    PtShot shot;          /* of a still */
    GPtrArray *warnings;  /* takes a string for each */
    PtProgress *progress; /* or NULL */
    PtCancel *cancel;     /* or NULL */
} PtExport;

/* FALSE if the program that the medium needs is missing; the message says what to install. */
gboolean pt_medium_check(PtMedium medium, GError **error);

/* The clip as the medium can hold it, with its frame rate settled. `warnings` may be NULL. */
PtClip pt_clip_adapt(const PtClip *clip, PtMedium medium, GPtrArray *warnings);

/* Of an adapted clip. */
guint pt_clip_count_frames(const PtClip *clip, const PtClipTimeline *timeline);

/* The last frame always shows the very end. */
PtShot pt_clip_look_at_frame(const PtClip *clip, const PtClipTimeline *timeline, guint frame);

/* The clip must have been adapted. Ignores SIGPIPE and SIGXFSZ from then on, which would end the
 * program without a word. */
gboolean pt_export_run(const PtExport *export, GError **error);

/* The file beside `path` that the captions go to; NULL if they do not. The caller frees it. */
char *pt_export_name_subtitles(const PtExport *export);
