/* The built-in lessons and examples, each with its picture. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_START_PAGE (pt_start_page_get_type())
G_DECLARE_FINAL_TYPE(PtStartPage, pt_start_page, PT, START_PAGE, PtPanel)

/* Call before it is shown. Until then it costs nothing. */
void pt_start_page_fill(PtStartPage *self);
