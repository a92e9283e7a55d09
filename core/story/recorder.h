/* Turns what a user does into a storyboard. It samples the editor's state from time to time, and
 * derives the cues from what has changed. */
#pragma once

#include "core/view/view.h"

/* How things stand. The document is borrowed. */
typedef struct {
    double clock; /* in seconds, from any origin */
    const PtDocument *document;
    double step;
    guint32 length;
    gboolean playing;
    double rate; /* steps a second, while playing */
    PtRect area; /* that is in view; empty if that is the whole world */
} PtSample;

typedef struct PtRecorder PtRecorder;

PtRecorder *pt_recorder_new(PtView view, const PtSample *first);
void pt_recorder_free(PtRecorder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRecorder, pt_recorder_free)

/* FALSE once the storyboard is full. */
gboolean pt_recorder_sample(PtRecorder *self, const PtSample *now);

/* Adds a cue at the last moment sampled, or at its own step if that is later. */
void pt_recorder_add(PtRecorder *self, PtCue cue);

typedef struct {
    /* As it was at first, with the cues, and any terrain that they paint with. */
    PtDocument *document;
    double rate;       /* that the speed cues multiply */
    gboolean complete; /* otherwise something was done for which there is no cue */
} PtRecording;

/* The caller frees its document. */
PtRecording pt_recorder_finish(PtRecorder *self);
