/* Predict mode: the verdict on a guess, the score, and the frontier in an order that tells nothing.
 */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_QUIZ_PANEL (pt_quiz_panel_get_type())
G_DECLARE_FINAL_TYPE(PtQuizPanel, pt_quiz_panel, PT, QUIZ_PANEL, PtPanel)
