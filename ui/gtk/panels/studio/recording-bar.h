/* Shows that a recording is under way, and ends it. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_RECORDING_BAR (pt_recording_bar_get_type())
G_DECLARE_FINAL_TYPE(PtRecordingBar, pt_recording_bar, PT, RECORDING_BAR, PtPanel)
