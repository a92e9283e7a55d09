/* Searches as JSON Lines, one event a line, and in the trace format of Posthoc. */
#pragma once

#include "core/io/input.h"
#include "core/search/run.h"
#include "core/teach/log.h"

PtLog *pt_log_read(const PtInput *input, GError **error);

/* `warnings` may be NULL. */
PtLog *pt_log_open(const char *path, GPtrArray *warnings, GError **error);

/* Of a recorded run. A name that ends in .trace.json is for Posthoc. */
gboolean pt_trace_file_write(const PtRun *run, const char *path, GError **error);
