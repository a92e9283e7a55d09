/* The storyboard's film in place of the canvas. It keeps the film's time, and lets a cue's places
 * be picked on the picture. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_STORY_STAGE (pt_story_stage_get_type())
G_DECLARE_FINAL_TYPE(PtStoryStage, pt_story_stage, PT, STORY_STAGE, PtPanel)
