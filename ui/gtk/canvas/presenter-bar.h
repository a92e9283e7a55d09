/* Under the canvas while presenting: the step and what happens in it, in large type. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_PRESENTER_BAR (pt_presenter_bar_get_type())
G_DECLARE_FINAL_TYPE(PtPresenterBar, pt_presenter_bar, PT, PRESENTER_BAR, PtPanel)
