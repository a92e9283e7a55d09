/* The parts of the Tiled importer. */
#pragma once

#include "core/io/tiles/tile-map.h"

/* tiled-xml.c. A map, a tileset or a template in either syntax, in the shape of Tiled's JSON; but
 * from XML, numbers are text. The caller owns it. */
json_t *pt_tiled_parse(const PtInput *input, GError **error);

/* tiled-data.c. The `count` tile ids of a layer or of one of its chunks, which the caller frees. */
guint32 *pt_tiled_decode(const json_t *layer, const json_t *data, gsize count, GError **error);

/* tiled-objects.c. The outline of an object as PtPoint, in the map's pixels. */
GArray *pt_tiled_outline(const json_t *object, gboolean isometric, gboolean *closed);
