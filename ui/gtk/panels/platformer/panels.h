#pragma once

#include "ui/gtk/common/panel.h"

/* The player's keys, and what each enemy is doing. */
G_DECLARE_FINAL_TYPE(PtChasePanel, pt_chase_panel, PT, CHASE_PANEL, PtPanel)

/* The sliders of a platformer's character and level. */
G_DECLARE_FINAL_TYPE(PtPlatformerPanel, pt_platformer_panel, PT, PLATFORMER_PANEL, PtPanel)

/* The selected platform's kind, place and size. */
G_DECLARE_FINAL_TYPE(PtPlatformPanel, pt_platform_panel, PT, PLATFORM_PANEL, PtPanel)

/* The link between the two nodes that were picked, or why there is none. */
G_DECLARE_FINAL_TYPE(PtReachPanel, pt_reach_panel, PT, REACH_PANEL, PtPanel)
