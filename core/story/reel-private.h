#pragma once

#include "core/base/cancel.h"
#include "core/doc/document.h"
#include "core/story/reel.h"

#define PT_TRACING_SECONDS 1.2

/* script.c. Carries out the cues, which fills in all but the times. */
gboolean pt_reel_follow_script(PtReel *reel, const PtDocument *document,
                               const PtReelOptions *options, PtCancel *cancel, GError **error);

static inline PtStretch *pt_reel_stretch(const PtReel *reel, guint index)
{
    return &g_array_index(reel->stretches, PtStretch, index);
}

/* The one that shows then. */
guint pt_reel_find_stretch(const PtReel *reel, double seconds);
