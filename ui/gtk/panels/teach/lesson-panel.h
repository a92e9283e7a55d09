/* A lesson's step, and what the student can do about it. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_LESSON_PANEL (pt_lesson_panel_get_type())
G_DECLARE_FINAL_TYPE(PtLessonPanel, pt_lesson_panel, PT, LESSON_PANEL, PtPanel)
