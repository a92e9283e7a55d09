/* The list of cues, and what can be done with a storyboard. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_STORY_PANEL (pt_story_panel_get_type())
G_DECLARE_FINAL_TYPE(PtStoryPanel, pt_story_panel, PT, STORY_PANEL, PtPanel)
