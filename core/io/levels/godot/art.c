/* Godot's textures and sprites. */
#include "core/io/levels/godot/godot.h"

#define MOST_WRAPPERS 4 /* textures that show another */

PtGodotTexture pt_godot_find_texture(PtGodot *self, PtGodotValue value)
{
    PtGodotTexture texture = {""};
    for (int i = 0; i < MOST_WRAPPERS && pt_godot_find_resource(value); i++) {
        const char *path = pt_godot_locate(self, pt_godot_find_resource(value));
        if (*path && !g_str_has_suffix(path, ".tres")) {
            texture.path = path;
            if (g_hash_table_add(self->told, (gpointer)path))
                pt_tile_map_name_picture(self->map, path, path);
            break;
        }
        const PtGodotSection *wrapper = pt_godot_follow(self, value, _("texture"), NULL);
        const PtRect region = pt_godot_to_rect(pt_godot_get(wrapper, "region"));
        texture.area = texture.area.width > 0
                           ? (PtRect){texture.area.x + region.x, texture.area.y + region.y,
                                      texture.area.width, texture.area.height}
                           : region;
        value = pt_godot_get(wrapper,
                             *pt_godot_get(wrapper, "atlas").text ? "atlas" : "diffuse_texture");
    }
    return texture;
}

PtSprite pt_godot_make_sprite(PtGodot *self, PtGodotTexture texture, guint32 tint, PtSprite look)
{
    if (!*texture.path)
        return (PtSprite){0};
    look.sheet = pt_artwork_find_sheet(self->map->artwork, texture.path, 0, tint | 0xFF000000U);
    look.opacity = (float)(tint >> 24) / 255;
    pt_sprite_cut(&look, texture.area);
    return look;
}

/* The first frame of the animation that is shown. */
static PtGodotValue find_frame(PtGodot *self, const PtGodotSection *node)
{
    const PtGodotSection *frames =
        pt_godot_follow(self, pt_godot_get(node, "sprite_frames"), _("animation"), NULL);
    PtGodotValue all = pt_godot_get(frames, "animations");
    const char *name = pt_godot_get(node, "animation").text;
    g_autofree char *entry = g_strconcat("\"name\": ", *name ? name : "&\"default\"", NULL);
    const char *named = strstr(all.text, entry);
    const char *list = named ? g_strrstr_len(all.text, named - all.text, "\"frames\":") : NULL;
    const char *texture = strstr(list ? list : all.text, "\"texture\": ");
    all.text = texture ? texture + strlen("\"texture\": ") : "";
    return all;
}

static PtRect find_area(PtGodot *self, const PtGodotSection *node, PtGodotTexture texture)
{
    PtRect area = texture.area;
    if (pt_godot_to_flag(pt_godot_get(node, "region_enabled"), FALSE)) {
        const PtRect region = pt_godot_to_rect(pt_godot_get(node, "region_rect"));
        area = (PtRect){area.x + region.x, area.y + region.y, region.width, region.height};
    } else if (area.width <= 0) {
        const PtPoint size = pt_tile_map_measure_picture(self->map, texture.path);
        area = (PtRect){0, 0, size.x, size.y};
    }
    const double columns = fmax(pt_godot_to_number(pt_godot_get(node, "hframes"), 1), 1);
    const double rows = fmax(pt_godot_to_number(pt_godot_get(node, "vframes"), 1), 1);
    const double frame =
        columns * rows > 1 ? pt_godot_to_number(pt_godot_get(node, "frame"), 0) : 0;
    return (PtRect){area.x + fmod(frame, columns) * area.width / columns,
                    area.y + floor(frame / columns) * area.height / rows, area.width / columns,
                    area.height / rows};
}

void pt_godot_draw(PtGodot *self, const PtGodotPlace *place)
{
    const PtGodotSection *node = place->node->section;
    const gboolean is_animated = *place->node->type == 'A';
    if (is_animated && !place->tint)
        return;
    PtGodotTexture texture = pt_godot_find_texture(
        self, is_animated ? find_frame(self, node) : pt_godot_get(node, "texture"));
    if (!place->tint || !*texture.path)
        return;
    texture.area = find_area(self, node, texture);
    const PtSprite sprite = pt_godot_make_sprite(
        self, texture,
        pt_tint_multiply(place->tint, pt_godot_to_colour(pt_godot_get(node, "self_modulate"))),
        (PtSprite){.flipped_across = (guint8)pt_godot_to_flag(pt_godot_get(node, "flip_h"), FALSE),
                   .flipped_down = (guint8)pt_godot_to_flag(pt_godot_get(node, "flip_v"), FALSE)});
    const PtPoint offset = pt_godot_to_pair(pt_godot_get(node, "offset"), (PtPoint){0, 0});
    const double share = pt_godot_to_flag(pt_godot_get(node, "centered"), TRUE) ? 0 : 0.5;
    const PtTransform frame = pt_transform_nest(
        &place->frame, pt_transform_moved((PtPoint){offset.x + share * sprite.width,
                                                    offset.y + share * sprite.height}));
    pt_things_draw(self->things, sprite, &frame, place->rank);
}
