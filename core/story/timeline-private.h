#pragma once

#include "core/base/cancel.h"
#include "core/doc/document.h"
#include "core/story/timeline.h"

#define PT_TRACING_SECONDS 1.2

/* script.c. Carries out the cues, which fills in all but the times. */
gboolean pt_timeline_follow_script(PtClipTimeline *timeline, const PtDocument *document,
                                   const PtClipTimelineOptions *options, PtCancel *cancel,
                                   GError **error);

static inline PtStretch *pt_timeline_stretch(const PtClipTimeline *timeline, guint index)
{
    return &g_array_index(timeline->stretches, PtStretch, index);
}

/* The one that shows then. */
guint pt_timeline_find_stretch(const PtClipTimeline *timeline, double seconds);
