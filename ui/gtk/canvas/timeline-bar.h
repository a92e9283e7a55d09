/* Play, step and scrub. It also drives the playback from the frame clock. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_TIMELINE_BAR (pt_timeline_bar_get_type())
G_DECLARE_FINAL_TYPE(PtTimelineBar, pt_timeline_bar, PT, TIMELINE_BAR, PtPanel)
