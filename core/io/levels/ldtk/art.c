/* The artwork of an LDtk level. */
#include "core/io/levels/ldtk/ldtk.h"

/* FALSE for a tileset without a file, such as the icons that LDtk has built in. */
static gboolean find_sheet(PtTileMap *map, const json_t *tileset, guint *sheet)
{
    const char *name = pt_tile_text(tileset, "relPath");
    if (*name)
        *sheet = pt_tile_map_find_sheet(map, map->input->path, name, 0, PT_NO_TINT);
    return *name != '\0';
}

static PtSprite make_sprite(guint sheet, PtRect piece, PtRect box, double opacity)
{
    PtSprite sprite = {sheet, .opacity = (float)opacity};
    pt_sprite_cut(&sprite, piece);
    sprite.x = (float)(box.x + box.width / 2);
    sprite.y = (float)(box.y + box.height / 2);
    sprite.width = (float)box.width;
    sprite.height = (float)box.height;
    return sprite;
}

static void draw_tiles(PtTileMap *map, const json_t *tilesets, const json_t *layer, const char *key)
{
    const json_t *tiles = json_object_get(layer, key);
    const json_t *tileset =
        pt_ldtk_find(tilesets, "uid", pt_tile_number(layer, "__tilesetDefUid", -1));
    const double size = pt_tile_number(tileset, "tileGridSize", 16);
    guint sheet = 0;
    if (json_array_size(tiles) == 0 || !find_sheet(map, tileset, &sheet))
        return;
    for (gsize i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        const PtPoint from = pt_ldtk_get_pair(tile, "src");
        const PtPoint at = pt_ldtk_get_pair(tile, "px");
        const int flips = pt_floor_to_cell(pt_tile_number(tile, "f", 0));
        PtSprite sprite =
            make_sprite(sheet, (PtRect){from.x, from.y, size, size},
                        (PtRect){at.x + pt_tile_number(layer, "__pxTotalOffsetX", 0),
                                 at.y + pt_tile_number(layer, "__pxTotalOffsetY", 0), size, size},
                        pt_tile_number(layer, "__opacity", 1) * pt_tile_number(tile, "a", 1));
        sprite.flipped_across = (flips & 1) != 0;
        sprite.flipped_down = (flips & 2) != 0;
        pt_artwork_add(map->artwork, &sprite);
    }
}

/* Each keeps its proportions within its box, around its pivot. */
static void draw_entities(PtTileMap *map, const json_t *tilesets, const json_t *layer)
{
    const json_t *entities = json_object_get(layer, "entityInstances");
    for (gsize i = 0; i < json_array_size(entities); i++) {
        const json_t *entity = json_array_get(entities, i);
        const json_t *tile = json_object_get(entity, "__tile");
        const PtRect piece = {pt_tile_number(tile, "x", 0), pt_tile_number(tile, "y", 0),
                              pt_tile_number(tile, "w", 0), pt_tile_number(tile, "h", 0)};
        guint sheet = 0;
        if (piece.width < 1 || piece.height < 1 ||
            !find_sheet(map, pt_ldtk_find(tilesets, "uid", pt_tile_number(tile, "tilesetUid", -1)),
                        &sheet))
            continue;
        const PtRect box = pt_ldtk_get_entity_box(layer, entity);
        const PtPoint pivot = pt_ldtk_get_pair(entity, "__pivot");
        const double scale = fmin(box.width / piece.width, box.height / piece.height);
        const PtPoint size = {piece.width * scale, piece.height * scale};
        const PtSprite sprite =
            make_sprite(sheet, piece,
                        (PtRect){box.x + pivot.x * (box.width - size.x),
                                 box.y + pivot.y * (box.height - size.y), size.x, size.y},
                        pt_tile_number(layer, "__opacity", 1));
        pt_artwork_add(map->artwork, &sprite);
    }
}

static void draw_background(PtTileMap *map, const json_t *level)
{
    const json_t *position = json_object_get(level, "__bgPos");
    const json_t *crop = json_object_get(position, "cropRect");
    const char *name = pt_tile_text(level, "bgRelPath");
    map->artwork->background = pt_tile_colour(level, "__bgColor", 0);
    if (!*name || json_array_size(crop) != 4)
        return;
    const PtPoint at = pt_ldtk_get_pair(position, "topLeftPx");
    const PtPoint scale = pt_ldtk_get_pair(position, "scale");
    const PtRect piece = {
        json_number_value(json_array_get(crop, 0)), json_number_value(json_array_get(crop, 1)),
        json_number_value(json_array_get(crop, 2)), json_number_value(json_array_get(crop, 3))};
    const PtSprite sprite =
        make_sprite(pt_tile_map_find_sheet(map, map->input->path, name, 0, PT_NO_TINT), piece,
                    (PtRect){at.x, at.y, piece.width * scale.x, piece.height * scale.y}, 1);
    pt_artwork_add(map->artwork, &sprite);
}

void pt_ldtk_draw_level(PtTileMap *map, const json_t *definitions, const json_t *level)
{
    const json_t *layers = json_object_get(level, "layerInstances");
    const json_t *tilesets = json_object_get(definitions, "tilesets");
    draw_background(map, level);
    for (gsize i = json_array_size(layers); i-- > 0;) {
        const json_t *layer = json_array_get(layers, i);
        if (pt_tile_number(layer, "visible", 1) == 0)
            continue;
        draw_tiles(map, tilesets, layer, "autoLayerTiles");
        draw_tiles(map, tilesets, layer, "gridTiles");
        draw_entities(map, tilesets, layer);
    }
}
