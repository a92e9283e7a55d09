/* A platformer in the native document. */
#include "core/io/json-write.h"
#include "core/io/native/native.h"

static const PtName slope_names[] = {{"up"}, {"down"}, {NULL}};

/* Of the level, or with `of_body` of its character. Appends their keys to `known`. */
static gboolean read_numbers(PtJsonValue object, guint of_body, PtDesign *design,
                             const char **known, GError **error)
{
    while (*known)
        known++;
    for (PtDesignNumber i = 0; i < PT_N_DESIGN_NUMBERS; i++) {
        if (pt_design_settings[i].group != of_body)
            continue;
        *known++ = pt_design_settings[i].key;
        if (!pt_json_read_setting(object, &pt_design_settings[i], design, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean require_number(PtJsonValue object, const char *key, double *number, GError **error)
{
    const PtJsonValue value = pt_json_member(object, key);
    return value.json ? pt_json_read_number(value, number, error)
                      : pt_json_fail_type(value, _("a number"), error);
}

static gboolean read_kind(PtJsonValue object, PtPlatformKind *kind, GError **error)
{
    const PtJsonValue slope = pt_json_member(object, "slope");
    const char *direction = NULL;
    gboolean one_way = FALSE;
    gboolean ladder = FALSE;
    gboolean hazard = FALSE;
    if (!pt_json_read_flag(pt_json_member(object, "one_way"), &one_way, error) ||
        !pt_json_read_flag(pt_json_member(object, "ladder"), &ladder, error) ||
        !pt_json_read_flag(pt_json_member(object, "hazard"), &hazard, error) ||
        !pt_json_read_text(slope, &direction, error))
        return FALSE;
    if (one_way + ladder + hazard + (direction != NULL) > 1)
        return pt_json_fail(
            object, error,
            _("a platform can be only one of \"one_way\", \"ladder\", \"hazard\" and \"slope\""));
    const int falls = direction ? pt_names_parse(slope_names, N_("slope"), direction, error) : 0;
    *kind = PT_PLATFORM_SOLID;
    if (direction)
        *kind = PT_PLATFORM_RISING + falls;
    else if (one_way)
        *kind = PT_PLATFORM_ONE_WAY;
    else if (ladder)
        *kind = PT_PLATFORM_LADDER;
    else if (hazard)
        *kind = PT_PLATFORM_HAZARD;
    return falls >= 0 || pt_json_locate(slope, error);
}

static gboolean read_platforms(PtJsonValue list, PtDesign *design, GError **error)
{
    static const char *const known[] = {"x",      "y",      "w",     "h", "one_way",
                                        "ladder", "hazard", "slope", NULL};
    if (!pt_json_check_objects(list, error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue object = pt_json_element(list, i);
        PtPlatform platform = {.extras = pt_json_intern_extras(object, known)};
        if (!require_number(object, "x", &platform.area.x, error) ||
            !require_number(object, "y", &platform.area.y, error) ||
            !require_number(object, "w", &platform.area.width, error) ||
            !require_number(object, "h", &platform.area.height, error) ||
            !read_kind(object, &platform.kind, error))
            return FALSE;
        if (!pt_design_add_platform(design, platform, error))
            return pt_json_locate(object, error);
    }
    return TRUE;
}

static gboolean read_position(PtJsonValue value, PtPoint *position, GError **error)
{
    json_t *x = json_array_get(value.json, 0);
    json_t *y = json_array_get(value.json, 1);
    *position = (PtPoint){json_number_value(x), json_number_value(y)};
    return (json_array_size(value.json) == 2 && json_is_number(x) && json_is_number(y) &&
            MAX(fabs(position->x), fabs(position->y)) <= PT_MAX_COORDINATE) ||
           pt_json_fail_type(value, _("a position such as [3.5, 7]"), error);
}

static gboolean read_enemies(PtJsonValue list, PtDesign *design, GError **error)
{
    static const char *const known[] = {"start", "patrols", NULL};
    if (!pt_json_check_objects(list, error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue object = pt_json_element(list, i);
        PtEnemy enemy = {.extras = pt_json_intern_extras(object, known)};
        if (!read_position(pt_json_member(object, "start"), &enemy.position, error) ||
            !pt_json_read_flag(pt_json_member(object, "patrols"), &enemy.patrols, error))
            return FALSE;
        g_array_append_val(design->enemies, enemy);
    }
    return TRUE;
}

/* Without a size, the level is as large as its platforms need, with room to jump. */
static void choose_size(PtJsonValue value, PtDesign *design)
{
    PtRect extent = {0, 0, 1, 0};
    for (guint i = 0; i < design->platforms->len; i++)
        extent = pt_rect_join(extent, pt_design_platform(design, i)->area);
    if (!pt_json_member(value, "width").json)
        design->width = extent.x + extent.width;
    if (!pt_json_member(value, "height").json)
        design->height =
            MIN(ceil(extent.y + extent.height + design->body.jump_height + design->body.height),
                PT_MAX_DESIGN_NUMBER);
}

static PtWorld *read_world(PtJsonValue value, GError **error)
{
    const char *known[PT_N_DESIGN_NUMBERS + 6] = {"kind", "platforms", "character", "enemies",
                                                  "roof"};
    const char *known_of_body[PT_N_DESIGN_NUMBERS + 1] = {NULL};
    const PtJsonValue character = pt_json_member(value, "character");
    g_autoptr(PtDesign) design = pt_design_new();
    if (character.json && !json_is_object(character.json)) {
        pt_json_fail_type(character, _("an object"), error);
        return NULL;
    }
    if (!read_numbers(value, FALSE, design, known, error) ||
        !read_numbers(character, TRUE, design, known_of_body, error) ||
        !read_platforms(pt_json_member(value, "platforms"), design, error) ||
        !read_enemies(pt_json_member(value, "enemies"), design, error) ||
        !pt_json_read_flag(pt_json_member(value, "roof"), &design->has_roof, error))
        return NULL;
    design->extras = pt_json_intern_extras(value, known);
    design->body_extras = pt_json_intern_extras(character, known_of_body);
    if (!pt_json_member(character, "climb_speed").json)
        design->body.climb_speed =
            MAX(round(design->body.speed * 2000 / 3) / 1000, PT_MIN_DESIGN_NUMBER);
    choose_size(value, design);
    PtWorld *world = pt_platformer_bake(design, (PtBakeControl){0}, error);
    if (!world)
        pt_json_locate(value, error);
    return world;
}

static json_t *write_position(PtPoint position)
{
    return json_pack("[f, f]", position.x, position.y);
}

static json_t *write_platform(const PtPlatform *platform)
{
    const PtRect area = platform->area;
    json_t *object = json_pack("{s:f, s:f, s:f, s:f}", "x", area.x, "y", area.y, "w", area.width,
                               "h", area.height);
    if (platform->kind == PT_PLATFORM_ONE_WAY)
        json_object_set_new(object, "one_way", json_true());
    else if (platform->kind == PT_PLATFORM_LADDER || platform->kind == PT_PLATFORM_HAZARD)
        json_object_set_new(object, pt_platform_names[platform->kind].name, json_true());
    else if (platform->kind != PT_PLATFORM_SOLID)
        pt_json_add_text(object, "slope", slope_names[platform->kind == PT_PLATFORM_FALLING].name);
    pt_json_add_extras(object, platform->extras);
    return object;
}

static void write_numbers(const PtDesign *design, guint of_body, json_t *object)
{
    for (PtDesignNumber i = 0; i < PT_N_DESIGN_NUMBERS; i++) {
        const PtSetting *setting = &pt_design_settings[i];
        const gboolean is_rare = i == PT_DESIGN_ENEMY_PACE || i == PT_DESIGN_AIR_JUMPS;
        if (setting->group == of_body &&
            (!is_rare || pt_design_get_number(design, i) != setting->usual))
            json_object_set_new(object, setting->key, pt_json_write_setting(setting, design));
    }
}

json_t *pt_native_write_physique(const PtDesign *design)
{
    json_t *object = json_object();
    write_numbers(design, TRUE, object);
    pt_json_add_extras(object, design->body_extras);
    return object;
}

static void write_world(const PtWorld *world, const char *path, json_t *object)
{
    const PtDesign *design = pt_world_as_platformer(world)->design;
    write_numbers(design, FALSE, object);
    if (design->has_roof)
        json_object_set_new(object, "roof", json_true());
    json_t *platforms = json_array();
    for (guint i = 0; i < design->platforms->len; i++)
        json_array_append_new(platforms, write_platform(pt_design_platform(design, i)));
    json_object_set_new(object, "platforms", platforms);
    json_object_set_new(object, "character", pt_native_write_physique(design));
    g_autoptr(json_t) enemies = json_array();
    PT_EACH (const PtEnemy, enemy, design->enemies) {
        json_t *entry = json_pack("{s:o, s:o*}", "start", write_position(enemy->position),
                                  "patrols", enemy->patrols ? json_true() : NULL);
        pt_json_add_extras(entry, enemy->extras);
        json_array_append_new(enemies, entry);
    }
    if (design->enemies->len > 0)
        json_object_set(object, "enemies", enemies);
}

static PtPlace read_place(const PtWorld *world, PtJsonValue value, GError **error)
{
    PtPoint position;
    if (!read_position(value, &position, error))
        return PT_NO_PLACE;
    if (pt_world_count_places(world) == 0)
        (void)pt_json_fail(value, error, "%s", pt_nowhere_to_stand());
    return pt_platformer_pin(pt_world_as_platformer(world), position);
}

static json_t *write_place(const PtWorld *world, PtPlace place)
{
    return write_position(pt_platformer_locate(pt_world_as_platformer(world), place));
}

static json_t *write_marker(const PtWorld *world, PtPlace place)
{
    return write_position(pt_platformer_get_pin(pt_world_as_platformer(world), place));
}

const PtNativeKind pt_native_platformer = {"platformer", read_world,  write_world,
                                           read_place,   write_place, write_marker};
