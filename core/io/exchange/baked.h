/* A baked level as JSON, for a game's controller to follow. */
#pragma once

#include "core/doc/document.h"

#include <jansson.h>

/* The links of a path of PtWaypoint. The caller owns the array. */
json_t *pt_baked_write_path(const PtPlatformer *platformer, const GArray *path);

/* Refuses a level whose links have too many points to write. */
gboolean pt_baked_check_points(const PtPlatformer *platformer, GError **error);

/* One object, with a node or a link a line, and then the members of `more`, which it takes and may
 * be NULL. Passed to `write` in pieces, since it can be large. */
typedef void (*PtBakedSink)(const char *text, gpointer data);
void pt_baked_write(const PtPlatformer *platformer, gboolean with_points, json_t *more,
                    PtBakedSink write, gpointer data);

/* The same as a file, with `path` unless that is NULL. */
gboolean pt_baked_save(const PtDocument *document, const PtPlatformer *platformer,
                       const GArray *path, gboolean with_points, const char *file, GError **error);
