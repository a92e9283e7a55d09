#include "core/world/platformer/design.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"

const PtName pt_platform_names[] = {
    [PT_PLATFORM_SOLID] = {"solid", N_("Solid")},
    [PT_PLATFORM_ONE_WAY] = {"one-way", N_("One-way")},
    [PT_PLATFORM_RISING] = {"rising", N_("Rising slope")},
    [PT_PLATFORM_FALLING] = {"falling", N_("Falling slope")},
    [PT_PLATFORM_LADDER] = {"ladder", N_("Ladder")},
    [PT_PLATFORM_HAZARD] = {"hazard", N_("Hazard")},
    {NULL, NULL},
};

static gboolean set_number(const PtSetting *setting, gpointer design, const char *text,
                           GError **error)
{
    return pt_design_set_number(design, setting - pt_design_settings, g_ascii_strtod(text, NULL),
                                error);
}

#define NUMBER(key, field, smallest, value, name, of_body)                                        \
    {                                                                                             \
        key, PT_SETTING_NUMBER, offsetof(PtDesign, field), .least = (smallest), .usual = (value), \
                                                           name, .group = (of_body), set_number   \
    }
#define SMALL PT_MIN_DESIGN_NUMBER

const PtSetting pt_design_settings[PT_N_DESIGN_NUMBERS + 1] = {
    [PT_DESIGN_WIDTH] = NUMBER("width", width, SMALL, 30, N_("Level width"), FALSE),
    [PT_DESIGN_HEIGHT] = NUMBER("height", height, SMALL, 20, N_("Level height"), FALSE),
    /* Baking refuses too small a bucket or spacing, with the count that it would give. */
    [PT_DESIGN_BUCKET] = NUMBER("bucket", bucket, DBL_MIN, 5, N_("Bucket size"), FALSE),
    [PT_DESIGN_SPACING] = NUMBER("spacing", spacing, DBL_MIN, 1, N_("Node spacing"), FALSE),
    [PT_DESIGN_ENEMY_PACE] = NUMBER("enemy_pace", enemy_pace, SMALL, 0.6, N_("Enemy pace"), FALSE),
    [PT_DESIGN_BODY_WIDTH] = NUMBER("width", body.width, SMALL, 0.8, N_("Body width"), TRUE),
    [PT_DESIGN_BODY_HEIGHT] = NUMBER("height", body.height, SMALL, 1.6, N_("Body height"), TRUE),
    [PT_DESIGN_SPEED] = NUMBER("speed", body.speed, SMALL, 6, N_("Speed"), TRUE),
    [PT_DESIGN_GRAVITY] = NUMBER("gravity", body.gravity, SMALL, 30, N_("Gravity"), TRUE),
    [PT_DESIGN_JUMP_HEIGHT] =
        NUMBER("jump_height", body.jump_height, 0, 3.5, N_("Jump height"), TRUE),
    [PT_DESIGN_MAX_DROP] = NUMBER("max_drop", body.max_drop, 0, 12, N_("Largest drop"), TRUE),
    [PT_DESIGN_DROP_DISTANCE] =
        NUMBER("drop_distance", body.drop_distance, 0, 5, N_("Drop sideways"), TRUE),
    [PT_DESIGN_CLIMB_SPEED] =
        NUMBER("climb_speed", body.climb_speed, SMALL, 4, N_("Climbing speed"), TRUE),
    [PT_DESIGN_AIR_JUMPS] = NUMBER("air_jumps", body.air_jumps, 0, 0, N_("Air jumps"), TRUE),
};

PtDesign *pt_design_new(void)
{
    PtDesign *design = g_new0(PtDesign, 1);
    for (PtDesignNumber i = 0; i < PT_N_DESIGN_NUMBERS; i++)
        pt_design_set_number(design, i, pt_design_settings[i].usual, NULL);
    design->platforms = pt_array_new(PtPlatform);
    design->fittings = pt_array_new(PtFitting);
    design->teleporters = pt_array_new(PtTeleporter);
    design->enemies = pt_array_new(PtEnemy);
    return design;
}

PtDesign *pt_design_copy(const PtDesign *design)
{
    PtDesign *copy = g_new(PtDesign, 1);
    *copy = *design;
    copy->platforms = g_array_copy(design->platforms);
    copy->enemies = g_array_copy(design->enemies);
    copy->fittings = g_array_copy(design->fittings);
    copy->teleporters = g_array_copy(design->teleporters);
    return copy;
}

void pt_design_free(PtDesign *design)
{
    g_array_unref(design->platforms);
    g_array_unref(design->enemies);
    g_array_unref(design->fittings);
    g_array_unref(design->teleporters);
    g_free(design);
}

gboolean pt_design_equal(const PtDesign *a, const PtDesign *b)
{
    gboolean equal = a->platforms->len == b->platforms->len && a->enemies->len == b->enemies->len &&
                     a->has_roof == b->has_roof;
    for (PtDesignNumber i = 0; i < PT_N_DESIGN_NUMBERS; i++)
        equal &= pt_design_get_number(a, i) == pt_design_get_number(b, i);
    for (guint i = 0; equal && i < a->platforms->len; i++)
        equal = pt_design_platform(a, i)->kind == pt_design_platform(b, i)->kind &&
                pt_rect_equal(pt_design_platform(a, i)->area, pt_design_platform(b, i)->area);
    for (guint i = 0; equal && i < a->enemies->len; i++) {
        const PtEnemy *pair[] = {pt_design_enemy(a, i), pt_design_enemy(b, i)};
        equal = pair[0]->patrols == pair[1]->patrols &&
                pair[0]->position.x == pair[1]->position.x &&
                pair[0]->position.y == pair[1]->position.y;
    }
    return equal;
}

double pt_design_get_number(const PtDesign *design, PtDesignNumber which)
{
    return G_STRUCT_MEMBER(double, design, pt_design_settings[which].offset);
}

gboolean pt_design_set_number(PtDesign *design, PtDesignNumber which, double value, GError **error)
{
    const PtSetting *setting = &pt_design_settings[which];
    const double most = which == PT_DESIGN_ENEMY_PACE ? 1 : PT_MAX_DESIGN_NUMBER;
    const double least = setting->least;
    const char *owner = setting->group ? _("the character's ") : "";
    if (which == PT_DESIGN_AIR_JUMPS && (value != floor(value) || value > PT_MOST_AIR_JUMPS))
        return pt_reject(error, _("%s\"%s\" must be a whole number up to %d, not %s"), owner,
                         setting->key, PT_MOST_AIR_JUMPS, pt_number_exact(value).text);
    if (value < 0 || (value == 0 && least > 0))
        return pt_reject(error, _("%s\"%s\" must be %s, not %s"), owner, setting->key,
                         least == 0 ? _("0 or more") : _("positive"), pt_number_exact(value).text);
    if (!(value >= least && value <= most))
        return pt_reject(error, _("%s\"%s\" must be from %s to %s, not %s"), owner, setting->key,
                         pt_number_brief(least).text, pt_number_grouped((guint64)most).text,
                         pt_number_exact(value).text);
    G_STRUCT_MEMBER(double, design, setting->offset) = value;
    return TRUE;
}

gboolean pt_platform_check(const PtPlatform *platform, guint number, GError **error)
{
    const PtRect area = platform->area;
    if (number > PT_MAX_PLATFORMS)
        return pt_fail(error, PT_ERROR_TOO_BIG, _("a level can have at most %s platforms"),
                       pt_number_grouped(PT_MAX_PLATFORMS).text);
    if (!(area.width >= PT_MIN_DESIGN_NUMBER && area.height >= PT_MIN_DESIGN_NUMBER))
        return pt_reject(
            error,
            _("platform %u, at (%s, %s), has no size: \"%s\" is %s, and must be at least %s"),
            number, pt_number_brief(area.x).text, pt_number_brief(area.y).text,
            area.width < PT_MIN_DESIGN_NUMBER ? "w" : "h",
            pt_number_exact(area.width < PT_MIN_DESIGN_NUMBER ? area.width : area.height).text,
            pt_number_brief(PT_MIN_DESIGN_NUMBER).text);
    if (MIN(area.x, area.y) < -PT_MAX_DESIGN_NUMBER ||
        MAX(area.x + area.width, area.y + area.height) > PT_MAX_DESIGN_NUMBER)
        return pt_fail(error, PT_ERROR_TOO_BIG,
                       _("platform %u reaches farther than %s from the origin"), number,
                       pt_number_grouped(PT_MAX_DESIGN_NUMBER).text);
    return TRUE;
}

gboolean pt_design_add_platform(PtDesign *design, PtPlatform platform, GError **error)
{
    if (!pt_platform_check(&platform, design->platforms->len + 1, error))
        return FALSE;
    g_array_append_val(design->platforms, platform);
    return TRUE;
}

PtRect pt_design_get_extent(const PtDesign *design)
{
    PtRect extent = {0, 0, design->width, design->height};
    for (guint i = 0; i < design->platforms->len; i++)
        extent = pt_rect_join(extent, pt_design_platform(design, i)->area);
    return extent;
}

gboolean pt_platform_carries(const PtPlatform *platform, PtPoint feet)
{
    const PtRect area = platform->area;
    return feet.x >= area.x && feet.x <= area.x + area.width &&
           fabs(feet.y - area.y - area.height) < PT_TOUCH;
}

PtPoint pt_platform_carry(PtRect was, PtRect now, PtPoint feet)
{
    const double x = feet.x + (was.width == now.width ? now.x - was.x : 0);
    return (PtPoint){pt_tidy(CLAMP(x, now.x, now.x + now.width)), pt_tidy(now.y + now.height)};
}

G_STATIC_ASSERT(PT_MAX_ENEMIES <= 64);

guint64 pt_design_find_riders(const PtDesign *design, guint index)
{
    guint64 riders = 0;
    for (guint i = 0; i < design->enemies->len; i++)
        riders |= (guint64)pt_platform_carries(pt_design_platform(design, index),
                                               pt_design_enemy(design, i)->position)
                  << i;
    return riders;
}

void pt_design_move_platform(PtDesign *design, guint index, PtRect area, guint64 riders)
{
    PtPlatform *platform = pt_design_platform(design, index);
    for (guint i = 0; i < design->enemies->len; i++) {
        PtEnemy *enemy = pt_design_enemy(design, i);
        if (riders >> i & 1)
            enemy->position = pt_platform_carry(platform->area, area, enemy->position);
    }
    platform->area = area;
}
