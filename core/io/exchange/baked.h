/* A level's graph as JSON, for a game to follow: a platformer's links, or the moves of a grid. */
#pragma once

#include "core/doc/document.h"

#include <jansson.h>

/* Everything is borrowed. */
typedef struct {
    const PtWorld *world;
    const PtSource *engine; /* in whose units it is written; or NULL, for the world's own */
    gboolean with_points;   /* of each link of a platformer */
} PtBaked;

/* The source, if it is a level of an editor or an engine; otherwise NULL and an error. */
const PtSource *pt_document_get_engine(const PtDocument *document, GError **error);

/* Both are for a path of PtWaypoint, and the caller owns the array: the [x, y] of its places, and
 * the links of a platformer. */
json_t *pt_baked_write_places(const PtBaked *self, const GArray *path);
json_t *pt_baked_write_path(const PtBaked *self, const GArray *path);

/* Refuses a level whose links have too many points to write. */
gboolean pt_baked_check_points(const PtPlatformer *platformer, GError **error);

/* One object, with a node or a link a line, and then the members of `more`, which it takes and may
 * be NULL. Passed to `write` in pieces, since it can be large. */
typedef void (*PtBakedSink)(const char *text, gpointer data);
void pt_baked_write(const PtBaked *self, json_t *more, PtBakedSink write, gpointer data);

/* The same as a file, with `path` unless that is NULL. */
gboolean pt_baked_save(const PtBaked *self, const PtDocument *document, const GArray *path,
                       const char *file, GError **error);
