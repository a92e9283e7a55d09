#pragma once

#include "ui/editor/preferences.h"

#include <adwaita.h>

/* Opens a window for each file that it is given, or one on an example. */
AdwApplication *pt_application_new(void);

/* Borrowed. They are read when first wanted. */
PtPreferences *pt_application_get_preferences(GtkApplication *application);
