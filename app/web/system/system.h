/* What stands in for the desktop's libraries and for an operating system. */
#pragma once

#include "app/web/host.h"
#include "ui/editor/jobs.h"

#include <cairo.h>

/* For PtFrontEnd.execute. */
void pt_execute_in_turns(PtJob *job);

/* Does a job's work, pausing now and then. */
void pt_work_in_turns(PtJob *job);

/* While a lock is held, no job pauses. */
void pt_turns_hold(int change);

/* Calls the timeouts and idle functions that are due. */
void pt_sources_dispatch(void);

/* A 32-bit image's pixels as a browser takes them. Valid until the next call. */
const guint8 *pt_image_get_rgba(cairo_surface_t *image, gboolean is_opaque);
