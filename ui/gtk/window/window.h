#pragma once

#include "ui/editor/editor.h"

#include <adwaita.h>

#define PT_NARROWEST_INSPECTOR 284 /* logical pixels; every panel fits in it */

#define PT_TYPE_WINDOW (pt_window_get_type())
G_DECLARE_FINAL_TYPE(PtWindow, pt_window, PT, WINDOW, AdwApplicationWindow)

/* Presents a window on `file`, or on the first example if that is NULL or cannot be opened. */
PtWindow *pt_window_present_new(GtkApplication *application, GFile *file);

PtEditor *pt_window_get_editor(PtWindow *self);

/* Offers to save first. A student's trace is played on the document instead. */
void pt_window_open(PtWindow *self, GFile *file);

/* Opens a window for each file that it is given, or one on an example. */
AdwApplication *pt_application_new(void);

/* Borrowed. They are read when first wanted. */
PtPreferences *pt_application_get_preferences(GtkApplication *application);
