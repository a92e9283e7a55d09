#include "core/doc/character.h"

#include "core/base/limits.h"
#include "core/base/words.h"

#define MOST 1e7

/* Engines count y downward, so a jump's velocity or gravity is often written with a minus. */
static gboolean set_magnitude(const PtSetting *setting, gpointer owner, const char *text,
                              GError **error)
{
    return pt_setting_parse(setting, owner, text + (*text == '-'), error);
}

#define NUMBER(key, field, smallest, name, words)                            \
    {                                                                        \
        key, PT_SETTING_NUMBER, offsetof(PtEngineCharacter, field), words,   \
            .least = (smallest), MOST, .title = (name), .set = set_magnitude \
    }
#define WHOLE(key, field, largest, name, words)                                              \
    {                                                                                        \
        key, PT_SETTING_WHOLE, offsetof(PtEngineCharacter, field), words, .most = (largest), \
                                                                          .title = (name)    \
    }
#define SMALL PT_MIN_DESIGN_NUMBER

const PtSetting pt_character_settings[] = {
    NUMBER("run_speed", run_speed, SMALL, N_("Speed"), N_("In a side view: pixels a second")),
    NUMBER("jump_velocity", jump_velocity, 0, N_("Jump velocity"),
           N_("Upward, in pixels a second")),
    NUMBER("gravity", gravity, SMALL, N_("Gravity"), N_("In pixels a second, each second")),
    WHOLE("physics_rate", rate, 10000, N_("Steps a second"),
          N_("Steps of the physics a second; 0 for exact arcs (default: the engine's)")),
    WHOLE("gravity_first", gravity_first, 1, NULL,
          N_("1 if a step adds gravity before it moves, as in Unity")),
    WHOLE("air_jumps", air_jumps, PT_MOST_AIR_JUMPS, N_("Air jumps"),
          N_("Jumps in mid-air; 1 is a double jump")),
    NUMBER("body_width", width, SMALL, N_("Body width"), N_("The character's width in pixels")),
    NUMBER("body_height", height, SMALL, N_("Body height"), N_("Its height")),
    NUMBER("climb_speed", climb_speed, SMALL, N_("Climbing speed"),
           N_("On a ladder, in pixels a second")),
    NUMBER("max_drop", max_drop, 0, N_("Largest drop"), N_("The pixels that it may fall")),
    {NULL},
};

static double *get_field(const PtEngineCharacter *self, const PtSetting *setting)
{
    return G_STRUCT_MEMBER_P(self, setting->offset);
}

PtEngineCharacter pt_character_new(void)
{
    PtEngineCharacter self = {0};
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++)
        *get_field(&self, setting) = NAN;
    return self;
}

gboolean pt_character_equal(const PtEngineCharacter *a, const PtEngineCharacter *b)
{
    gboolean equal = TRUE;
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++)
        equal &= *get_field(a, setting) == *get_field(b, setting) ||
                 (isnan(*get_field(a, setting)) && isnan(*get_field(b, setting)));
    return equal;
}

gboolean pt_character_is_given(const PtEngineCharacter *self)
{
    const PtEngineCharacter nothing = pt_character_new();
    return !pt_character_equal(self, &nothing);
}

void pt_character_update(PtEngineCharacter *self, const PtEngineCharacter *other)
{
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++) {
        if (!isnan(*get_field(other, setting)))
            *get_field(self, setting) = *get_field(other, setting);
    }
}

/* An engine that steps by `dt` passes through the points of an exact arc whose launch is faster by
 * half a step's gravity, or slower by that if gravity comes first. */
static double get_launch_gain(const PtEngineCharacter *stepping, double gravity)
{
    const double gain = stepping->rate > 0 ? gravity / stepping->rate / 2 : 0;
    return stepping->gravity_first > 0 ? -gain : gain;
}

gboolean pt_design_take_character(PtDesign *design, const PtEngineCharacter *character,
                                  PtPoint cell, GError **error)
{
    const double gravity =
        isnan(character->gravity) ? design->body.gravity * cell.y : character->gravity;
    const double launch = character->jump_velocity + get_launch_gain(character, gravity);
    const double height =
        character->jump_velocity == 0 || launch < 0 ? 0 : launch * launch / (2 * gravity);
    const struct {
        PtDesignNumber which;
        double value;
    } numbers[] = {
        {PT_DESIGN_BODY_WIDTH, character->width / cell.x},
        {PT_DESIGN_BODY_HEIGHT, character->height / cell.y},
        {PT_DESIGN_SPEED, character->run_speed / cell.x},
        {PT_DESIGN_GRAVITY, character->gravity / cell.y},
        {PT_DESIGN_JUMP_HEIGHT, height / cell.y},
        {PT_DESIGN_AIR_JUMPS, character->air_jumps},
        {PT_DESIGN_CLIMB_SPEED, character->climb_speed / cell.y},
        {PT_DESIGN_MAX_DROP, character->max_drop / cell.y},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (!isnan(numbers[i].value) &&
            !pt_design_set_number(design, numbers[i].which, pt_tidy(numbers[i].value), error))
            return FALSE;
    }
    return TRUE;
}

PtEngineCharacter pt_design_get_character(const PtDesign *design, const PtEngineCharacter *stepping,
                                          PtPoint cell)
{
    const PtPhysique *body = &design->body;
    const double gravity = body->gravity * cell.y;
    const double launch = pt_physique_get_launch(body, body->jump_height) * cell.y;
    PtEngineCharacter self = {body->width * cell.x,
                              body->height * cell.y,
                              body->speed * cell.x,
                              launch > 0 ? MAX(launch - get_launch_gain(stepping, gravity), 0) : 0,
                              gravity,
                              stepping->rate > 0 ? stepping->rate : 0,
                              stepping->gravity_first > 0,
                              body->air_jumps,
                              body->climb_speed * cell.y,
                              body->max_drop * cell.y};
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++)
        *get_field(&self, setting) = round(*get_field(&self, setting) * 1e4) / 1e4;
    return self;
}
