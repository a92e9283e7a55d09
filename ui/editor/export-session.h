/* Setting up one export, with a preview, and writing it. */
#pragma once

#include "ui/editor/story.h"
#include "ui/export/export.h"

/* What the user has chosen. */
typedef struct {
    PtMedium medium;
    PtClip clip;
    gboolean with_story;
    gboolean zoomed; /* as the canvas is */
} PtExportOrder;

typedef struct {
    /* The order, the preview or whether it is writing has changed. */
    void (*changed)(gpointer data);

    /* With an error, which is PT_ERROR_CANCELLED if the user stopped it; with an image that is for
     * the clipboard; or with neither, once the file is written. Both are borrowed. */
    void (*finished)(gpointer data, const GError *error, cairo_surface_t *image);
} PtExportListener;

/* A front end only reads it. */
typedef struct {
    PtEditor *editor;
    const PtExportListener *listener;
    gpointer data;
    PtExportOrder order;
    PtClipLoader loader;
    double seconds; /* of the preview, for a clip or a storyboard's still */
    guint32 step;   /* for any other still */
    gboolean is_changed;

    /* An export that waits for the loader: */
    gboolean is_awaited;
    char *awaited_path;
    PtMedium awaited_medium;
} PtExportSession;

/* Pauses the editor, and starts from what it shows. Borrows the listener. */
PtExportSession *pt_export_session_new(PtEditor *editor, const PtExportListener *listener,
                                       gpointer data);

/* Cancels any export. */
void pt_export_session_free(PtExportSession *self);

/* Before freeing, if the user closes it: keeps changed settings of the storyboard's clip. */
void pt_export_session_close(PtExportSession *self);

void pt_export_session_set_order(PtExportSession *self, const PtExportOrder *order);

/* Agrees to pictures from outside the document's folder. */
void pt_export_session_trust(PtExportSession *self);

/* The preview's position is a step if it goes by steps, and otherwise seconds. The shot needs the
 * loader's assets. */
gboolean pt_export_session_goes_by_steps(const PtExportSession *self);
void pt_export_session_seek(PtExportSession *self, double position);
PtShot pt_export_session_get_shot(const PtExportSession *self);

/* The clip as it will be written. `summary` is set to its size and any warnings; the caller frees
 * that. */
PtClip pt_export_session_describe(const PtExportSession *self, char **summary);

/* The file to suggest. The caller frees its `name`. */
PtFileChoice pt_export_session_suggest_file(const PtExportSession *self);

/* Writes to a file that the user chose or, for NULL, draws the preview for the clipboard. */
void pt_export_session_start(PtExportSession *self, const char *chosen);

/* NULL unless it is writing. */
const PtProgress *pt_export_session_get_progress(const PtExportSession *self);
void pt_export_session_cancel(PtExportSession *self);
