/* Edits the selected cue. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_CUE_PANEL (pt_cue_panel_get_type())
G_DECLARE_FINAL_TYPE(PtCuePanel, pt_cue_panel, PT, CUE_PANEL, PtPanel)

/* Puts the keyboard where a new cue needs it first. */
void pt_cue_panel_begin(PtCuePanel *self);
