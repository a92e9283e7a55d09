/* Plays the storyboard's film, in place of the timeline. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_STORY_BAR (pt_story_bar_get_type())
G_DECLARE_FINAL_TYPE(PtStoryBar, pt_story_bar, PT, STORY_BAR, PtPanel)
