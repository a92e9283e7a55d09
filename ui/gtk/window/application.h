#pragma once

#include <adwaita.h>

/* Opens a window for each file that it is given, or one on an example. */
AdwApplication *pt_application_new(void);
