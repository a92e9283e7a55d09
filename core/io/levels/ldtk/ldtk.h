/* The parts of the LDtk importer. */
#pragma once

#include "core/io/levels/tile-map.h"

/* The element of `list` whose `key` has that value, or NULL. */
const json_t *pt_ldtk_find(const json_t *list, const char *key, double value);

PtPoint pt_ldtk_get_pair(const json_t *object, const char *key);

/* In the level's pixels. */
PtRect pt_ldtk_get_entity_box(const json_t *layer, const json_t *entity);

/* entities.c */
void pt_ldtk_read_entities(PtTileMap *map, const json_t *definitions, const json_t *level,
                           const json_t *layer);

/* art.c */
void pt_ldtk_draw_level(PtTileMap *map, const json_t *definitions, const json_t *level);
