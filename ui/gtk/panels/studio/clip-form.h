/* The settings of an export, as rows. */
#pragma once

#include "ui/editor/export-session.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(PtClipForm, pt_clip_form, PT, CLIP_FORM, GtkBox)

/* What decides which rows there are. */
typedef struct {
    gboolean has_story, has_captions, is_zoomed;
    PtView view;
    const char *title;     /* the document's */
    double duration, rate; /* of the clip as it is, to start from; or 0 */
} PtFormFacts;

/* Emits "changed" when the user changes a row, but not for this. */
void pt_clip_form_show(PtClipForm *self, const PtExportOrder *order, const PtFormFacts *facts);

PtExportOrder pt_clip_form_get_order(PtClipForm *self);
