/* Unity's sprites, which the *.meta file of each picture describes. */
#include "core/io/levels/silhouette.h"
#include "core/io/levels/unity/unity.h"

#define FIRST_SPRITE 21300000 /* its id; older projects count on from it in twos */
#define MODE_MULTIPLE 2
#define DRAW_TILED 2
#define MOST_REPEATS 256 /* along a side */
#define WHOLE_SHARE 0.8  /* of a sprite, from which all of it is taken to collide */

static const PtYaml *read_meta(PtUnity *self, const char *picture)
{
    PtYaml *meta = g_hash_table_lookup(self->metas, picture);
    if (!meta) {
        g_autofree char *path = g_strconcat(picture, ".meta", NULL);
        g_autoptr(PtInput) input = pt_input_open(path, NULL, NULL);
        meta = g_new0(PtYaml, 1);
        if (input)
            pt_yaml_parse(&self->store, input, input->text, input->length, meta, NULL);
        g_hash_table_insert(self->metas, (gpointer)picture, meta);
        g_hash_table_add(self->map->parts, g_steal_pointer(&path));
        pt_tile_map_name_picture(self->map, picture, picture);
    }
    return pt_yaml_get(meta, "TextureImporter");
}

static const char *name_slice(const PtYaml *importer, const char *id)
{
    const PtYaml *table = pt_yaml_get(importer, "internalIDToNameTable");
    for (guint i = 0; i < pt_yaml_count(table); i++) {
        if (g_str_equal(pt_yaml_text(pt_yaml_get(&table->children[i], "first"), "213"), id))
            return pt_yaml_text(&table->children[i], "second");
    }
    return pt_yaml_text(pt_yaml_get(importer, "fileIDToRecycleName"), id);
}

static const PtYaml *find_slice(const PtYaml *importer, const char *id)
{
    const PtYaml *slices = pt_yaml_get(pt_yaml_get(importer, "spriteSheet"), "sprites");
    const char *name = name_slice(importer, id);
    for (guint i = 0; i < pt_yaml_count(slices); i++) {
        if (g_str_equal(pt_yaml_text(&slices->children[i], *name ? "name" : "internalID"),
                        *name ? name : id))
            return &slices->children[i];
    }
    return pt_yaml_at(slices, (g_ascii_strtod(id, NULL) - FIRST_SPRITE) / 2);
}

/* In shares of its size, from the bottom left. */
static PtPoint get_pivot(const PtYaml *slice, const char *custom)
{
    static const PtPoint aligned[] = {{0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5},
                                      {1, 0.5},   {0, 0}, {0.5, 0}, {1, 0}};
    const guint alignment = (guint)pt_floor_to_cell(pt_yaml_number(slice, "alignment", 0));
    return alignment < G_N_ELEMENTS(aligned) ? aligned[alignment]
                                             : pt_yaml_pair(slice, custom, aligned[0]);
}

static PtUnitySprite *read_sprite(PtUnity *self, const char *path, const char *id)
{
    const PtYaml *importer = read_meta(self, path);
    const gboolean is_sliced = pt_yaml_number(importer, "spriteMode", 1) == MODE_MULTIPLE;
    const PtYaml *slice = is_sliced ? find_slice(importer, id) : importer;
    if (!slice)
        return NULL;
    const PtPoint whole = pt_tile_map_measure_picture(self->map, path);
    const PtYaml *rect = pt_yaml_get(slice, "rect");
    const PtPoint size = {pt_yaml_number(rect, "width", whole.x),
                          pt_yaml_number(rect, "height", whole.y)};
    const PtPoint pivot = get_pivot(slice, is_sliced ? "pivot" : "spritePivot");
    const double scale =
        PT_UNITY_UNIT / fmax(pt_yaml_number(importer, "spritePixelsToUnits", 100), 1e-3);
    return pt_new(
        PtUnitySprite, path,
        {pt_yaml_number(rect, "x", 0), whole.y - pt_yaml_number(rect, "y", 0) - size.y, size.x,
         size.y},
        {{(0.5 - pivot.x) * size.x * scale, (pivot.y - 0.5) * size.y * scale},
         {scale, 0},
         {0, scale}},
        pt_yaml_get(is_sliced ? slice : pt_yaml_get(importer, "spriteSheet"), "physicsShape"));
}

const PtUnitySprite *pt_unity_find_sprite(PtUnity *self, const PtYaml *reference)
{
    const char *path = pt_unity_locate(self, reference);
    const char *id = pt_yaml_text(reference, "fileID");
    g_autofree char *key = g_strconcat(pt_yaml_text(reference, "guid"), id, NULL);
    gpointer sprite = NULL;
    if (path && !g_hash_table_lookup_extended(self->sprites, key, NULL, &sprite)) {
        sprite = read_sprite(self, path, id);
        g_hash_table_insert(self->sprites, g_steal_pointer(&key), sprite);
    }
    return sprite;
}

PtSprite pt_unity_make_sprite(PtUnity *self, const PtUnitySprite *sprite, guint32 tint)
{
    PtSprite look = {pt_artwork_find_sheet(self->map->artwork, sprite->path, 0, tint | 0xFF000000U),
                     .opacity = (float)(tint >> 24) / 255};
    pt_sprite_cut(&look, sprite->area);
    return pt_sprite_transform(look, &sprite->frame);
}

PtPolygons *pt_unity_outline_sprite(PtUnity *self, const PtUnitySprite *sprite)
{
    const PtRect area = sprite->area;
    g_autoptr(PtPolygons) shapes = pt_polygons_new();
    for (guint i = 0; i < pt_yaml_count(sprite->outline); i++)
        pt_unity_add_path(shapes, &sprite->frame, &sprite->outline->children[i], TRUE);
    if (shapes->all->len > 0)
        return g_steal_pointer(&shapes);
    const PtBitmap *picture = pt_tile_map_load_picture(self->map, sprite->path);
    g_autoptr(PtPolygons) traced = picture ? pt_silhouette_trace(picture, area, WHOLE_SHARE) : NULL;
    if (traced || area.width <= 0)
        return pt_polygons_transform(traced, &sprite->frame);
    pt_polygons_add_box(shapes, &sprite->frame,
                        (PtRect){-area.width / 2, -area.height / 2, area.width, area.height});
    return g_steal_pointer(&shapes);
}

guint32 pt_unity_to_tint(const PtYaml *colour)
{
    return pt_tint_new(pt_yaml_number(colour, "r", 1), pt_yaml_number(colour, "g", 1),
                       pt_yaml_number(colour, "b", 1), pt_yaml_number(colour, "a", 1));
}

PtSpriteRank pt_unity_get_rank(const PtUnityPlace *place, const PtYaml *renderer)
{
    const int layer = pt_floor_to_cell(pt_yaml_number(renderer, "m_SortingLayer", 0));
    const int order = pt_floor_to_cell(pt_yaml_number(renderer, "m_SortingOrder", 0));
    /* Among equals, tiles lie below. */
    const double nearness = g_str_equal(renderer->key, "SpriteRenderer") * 1e-3 - place->z;
    return (PtSpriteRank){layer, (guint)(order + PT_FARTHEST_CELL),
                          (float)fmax(-1e9, fmin(nearness, 1e9))};
}

void pt_unity_draw(PtUnity *self, const PtUnityPlace *place, const PtYaml *renderer)
{
    const PtYaml *reference = pt_yaml_get(renderer, "m_Sprite");
    const char *path = pt_unity_locate(self, reference);
    if (path && !self->map->artwork && g_hash_table_add(self->told, (gpointer)path))
        pt_tile_map_name_picture(self->map, path, path);
    const PtUnitySprite *sprite = self->map->artwork ? pt_unity_find_sprite(self, reference) : NULL;
    if (!sprite || sprite->area.width <= 0 || sprite->area.height <= 0)
        return;
    PtSprite look =
        pt_unity_make_sprite(self, sprite, pt_unity_to_tint(pt_yaml_get(renderer, "m_Color")));
    const double mode = pt_yaml_number(renderer, "m_DrawMode", 0);
    const PtPoint size = pt_yaml_pair(renderer, "m_Size", (PtPoint){1, 1});
    const PtPoint stretch = mode == 0 ? (PtPoint){1, 1}
                                      : (PtPoint){size.x * PT_UNITY_UNIT / look.width,
                                                  size.y * PT_UNITY_UNIT / look.height};
    const int columns = mode == DRAW_TILED ? (int)fmax(1, fmin(round(stretch.x), MOST_REPEATS)) : 1;
    const int rows = mode == DRAW_TILED ? (int)fmax(1, fmin(round(stretch.y), MOST_REPEATS)) : 1;
    const PtTransform frame = pt_transform_nest(
        &place->frame,
        (PtTransform){{0, 0},
                      {pt_yaml_number(renderer, "m_FlipX", 0) != 0 ? -stretch.x : stretch.x, 0},
                      {0, pt_yaml_number(renderer, "m_FlipY", 0) != 0 ? -stretch.y : stretch.y}});
    const PtPoint corner = {look.x - look.width / 2, look.y - look.height / 2};
    look.width /= (float)columns;
    look.height /= (float)rows;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            look.x = (float)(corner.x + (column + 0.5) * look.width);
            look.y = (float)(corner.y + (row + 0.5) * look.height);
            pt_things_draw(self->things, look, &frame, pt_unity_get_rank(place, renderer));
        }
    }
}
