/* Large jobs ask first, since running out of memory would end the program. */
#pragma once

#include <glib.h>

/* Whether a job that holds `held` bytes may take `more`: together they are within the budget of
 * limits.h, and the system has so much to give. */
gboolean pt_memory_has_room(guint64 held, guint64 more);
