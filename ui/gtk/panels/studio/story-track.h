/* The storyboard along the film's time. A cue can be clicked and dragged. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_STORY_TRACK (pt_story_track_get_type())
G_DECLARE_FINAL_TYPE(PtStoryTrack, pt_story_track, PT, STORY_TRACK, PtPanel)
