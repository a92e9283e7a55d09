/* Lies over the picture while presenting. It dims all but what is under the pointer, and shows
 * the keys that are pressed. */
#pragma once

#include "ui/gtk/common/panel.h"

#define PT_TYPE_SPOTLIGHT (pt_spotlight_get_type())
G_DECLARE_FINAL_TYPE(PtSpotlight, pt_spotlight, PT, SPOTLIGHT, PtPanel)

/* Call after the window's other keys have been added, so that it hears of each first. */
void pt_spotlight_listen(PtSpotlight *self, GtkWidget *window);
