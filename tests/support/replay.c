#include "tests/support/replay.h"

#define FRAME (1.0 / 240)
#define GIVE 1e-6
#define NO_FLOOR (-INFINITY)

typedef struct {
    const PtDesign *design;
    PtPoint feet;
    double rising;
    gboolean airborne;
    double ignored; /* the height of one-way platforms that it has dropped through */
} Runner;

static gboolean is_solid(const PtPlatform *platform)
{
    return platform->kind != PT_PLATFORM_ONE_WAY && platform->kind != PT_PLATFORM_LADDER &&
           platform->kind != PT_PLATFORM_HAZARD;
}

/* The platform's highest point under the body. */
static double get_height(const PtDesign *design, const PtPlatform *platform, double x,
                         double overlap)
{
    if (platform->kind == PT_PLATFORM_HAZARD)
        return NO_FLOOR;
    const PtRect area = platform->area;
    const double left = fmax(x - design->body.width / 2, area.x);
    const double right = fmin(x + design->body.width / 2, area.x + area.width);
    double share = 1;
    if (platform->kind == PT_PLATFORM_RISING)
        share = (right - area.x) / area.width;
    else if (platform->kind == PT_PLATFORM_FALLING)
        share = 1 - (left - area.x) / area.width;
    return right - left > overlap ? area.y + share * area.height : NO_FLOOR;
}

gboolean replay_is_buried(const PtDesign *design, PtPoint feet)
{
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(design, i);
        /* The give is at right angles to a surface, so on a slope it is more in height. */
        const double steepness =
            platform->kind == PT_PLATFORM_SOLID ? 0 : platform->area.height / platform->area.width;
        if (is_solid(platform) &&
            feet.y < get_height(design, platform, feet.x, GIVE) - GIVE * hypot(1, steepness) &&
            feet.y + design->body.height > platform->area.y + GIVE)
            return TRUE;
    }
    return FALSE;
}

static double find_floor(const Runner *self, double x, double reach, double overlap)
{
    double best = NO_FLOOR;
    for (guint i = 0; i < self->design->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(self->design, i);
        const double height = get_height(self->design, platform, x, overlap);
        const gboolean sloped =
            platform->kind == PT_PLATFORM_RISING || platform->kind == PT_PLATFORM_FALLING;
        if (fabs(height - self->feet.y) <=
                GIVE + (sloped ? reach * platform->area.height / platform->area.width : 0) &&
            (is_solid(platform) || fabs(height - self->ignored) > GIVE))
            best = fmax(best, height);
    }
    return best;
}

gboolean replay_is_supported(const PtDesign *design, PtPoint feet)
{
    return find_floor(&(Runner){design, feet, .ignored = NO_FLOOR}, feet.x, 0, -GIVE) > NO_FLOOR;
}

static void run(Runner *self, double input, double seconds)
{
    const double stride = input * self->design->body.speed * seconds;
    const double probe = copysign(2e-5, input);
    const double measured =
        (find_floor(self, self->feet.x + probe, fabs(probe), GIVE) - self->feet.y) / fabs(probe);
    const double slope = isfinite(measured) && fabs(measured) > 0.01 ? measured : 0;
    const double across = stride / hypot(1, slope);
    self->feet = (PtPoint){self->feet.x + across, self->feet.y + slope * fabs(across)};
    self->feet.y = find_floor(self, self->feet.x, slope == 0 ? 0 : 1e-4, -1e-4);
}

/* Returns the seconds that it was in the air. */
static double fly(Runner *self, double input, double seconds)
{
    const PtDesign *design = self->design;
    const double gravity = design->body.gravity;
    const double speed = input * design->body.speed;
    double flown = seconds;
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtPlatform *platform = pt_design_platform(design, i);
        const double top = platform->area.y + platform->area.height;
        const double square = self->rising * self->rising + 2 * gravity * (self->feet.y - top);
        const double time = (self->rising + sqrt(fmax(square, 0))) / gravity;
        if (square >= 0 && time > -1e-8 && time <= flown &&
            fabs(get_height(design, platform, self->feet.x + speed * time, GIVE) - top) < GIVE &&
            (is_solid(platform) || fabs(top - self->ignored) > GIVE)) {
            flown = fmax(time, 0);
            self->airborne = FALSE;
        }
    }
    self->feet = (PtPoint){self->feet.x + speed * flown,
                           self->feet.y + self->rising * flown - gravity * flown * flown / 2};
    self->rising -= gravity * flown;
    return flown;
}

static gboolean is_on_ladder(const PtDesign *design, PtPoint feet)
{
    for (guint i = 0; i < design->platforms->len; i++) {
        const PtRect area = pt_design_platform(design, i)->area;
        if (pt_design_platform(design, i)->kind == PT_PLATFORM_LADDER &&
            fabs(feet.x - area.x - area.width / 2) <= area.width / 2 + GIVE &&
            fabs(feet.y - area.y - area.height / 2) <= area.height / 2 + GIVE)
            return TRUE;
    }
    return FALSE;
}

static double get_number(json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static PtPoint get_end(json_t *nodes, json_t *link, const char *key)
{
    json_t *node = json_array_get(nodes, json_integer_value(json_object_get(link, key)));
    g_assert_cmpfloat(get_number(node, "id"), ==, get_number(link, key));
    return (PtPoint){get_number(node, "x"), get_number(node, "y")};
}

static void expect(gboolean holds, const char *what, const Runner *self, json_t *link)
{
    if (!holds)
        g_error("%s at (%.7f, %.7f): %s", what, self->feet.x, self->feet.y, json_dumps(link, 0));
}

static void take_off(Runner *self, const char *kind, json_t *link)
{
    json_t *point = json_object_get(link, "takeoff");
    const gboolean holds_on =
        replay_is_supported(self->design, self->feet) || is_on_ladder(self->design, self->feet);
    expect(holds_on && hypot(json_number_value(json_array_get(point, 0)) - self->feet.x,
                             json_number_value(json_array_get(point, 1)) - self->feet.y) < 1e-5,
           "not at its take-off", self, link);
    self->rising = get_number(link, "launch_speed");
    expect(g_str_equal(kind, "jump")
               ? self->rising <=
                     sqrt(2 * self->design->body.gravity * self->design->body.jump_height) + GIVE
               : self->rising == 0,
           "launched too fast", self, link);
    if (g_str_equal(kind, "drop"))
        self->ignored = self->feet.y;
    self->airborne =
        !g_str_equal(kind, "drop") || find_floor(self, self->feet.x, 0, GIVE) == NO_FLOOR;
}

static gboolean is_hurt(const PtDesign *design, PtPoint feet)
{
    PT_EACH (const PtPlatform, platform, design->platforms) {
        const PtRect area = platform->area;
        if (platform->kind == PT_PLATFORM_HAZARD &&
            fabs(feet.x - area.x - area.width / 2) < (area.width + design->body.width) / 2 - 1e-4 &&
            feet.y < area.y + area.height - 1e-4 && feet.y + design->body.height > area.y + 1e-4)
            return TRUE;
    }
    return FALSE;
}

static void play_input(Runner *self, json_t *link, double input, double seconds)
{
    const double climb = get_number(link, "climb");
    expect(fabs(input) <= 1, "too fast", self, link);
    while (seconds > 1e-12) {
        const double frame = fmin(seconds, FRAME);
        const double flown = self->airborne ? fly(self, input, frame) : 0;
        seconds -= frame;
        self->feet.y += climb * self->design->body.climb_speed * frame;
        if (climb == 0 && frame - flown > 1e-7)
            run(self, input, frame - flown);
        expect(climb == 0 || is_on_ladder(self->design, self->feet), "off the ladder", self, link);
        expect(isfinite(self->feet.y), "no floor", self, link);
        expect(!replay_is_buried(self->design, self->feet), "in a solid", self, link);
        expect(!is_hurt(self->design, self->feet), "in a hazard", self, link);
    }
}

/* Plays one input from `begins` to `ends`, with the jumps in mid-air that fall between. */
static void play_with_jumps(Runner *self, json_t *link, double input, double begins, double ends)
{
    json_t *jumps = json_object_get(link, "air_jumps");
    expect((double)json_array_size(jumps) <= self->design->body.air_jumps, "too many jumps", self,
           link);
    for (gsize i = 0; i < json_array_size(jumps); i++) {
        const double time = json_number_value(json_array_get(jumps, i));
        if (time < begins || time >= ends)
            continue;
        play_input(self, link, input, time - begins);
        self->rising = get_number(link, "launch_speed");
        self->airborne = TRUE;
        begins = time;
    }
    play_input(self, link, input, ends - begins);
}

void replay_link(const PtDesign *design, json_t *nodes, json_t *link)
{
    const char *kind = json_string_value(json_object_get(link, "kind"));
    const PtPoint from = get_end(nodes, link, "from");
    const PtPoint to = get_end(nodes, link, "to");
    const gboolean flies = !g_str_equal(kind, "walk") && !g_str_equal(kind, "climb");
    json_t *inputs = json_object_get(link, "inputs");
    Runner self = {design, from, .ignored = NO_FLOOR};
    for (gsize i = 0; i < json_array_size(inputs); i++) {
        const double begins = json_number_value(json_array_get(json_array_get(inputs, i), 0));
        const double ends =
            i + 1 < json_array_size(inputs)
                ? json_number_value(json_array_get(json_array_get(inputs, i + 1), 0))
                : get_number(link, "duration");
        if (flies && begins == get_number(link, "takeoff_time"))
            take_off(&self, kind, link);
        play_with_jumps(&self, link,
                        json_number_value(json_array_get(json_array_get(inputs, i), 1)), begins,
                        ends);
    }
    expect(hypot(self.feet.x - to.x, self.feet.y - to.y) < 1e-4, "not on its target", &self, link);
    expect(json_object_get(link, "grabs") || get_number(link, "climb") != 0
               ? is_on_ladder(design, to)
               : replay_is_supported(design, to),
           "ends in mid-air", &self, link);
    expect(!self.airborne || self.rising <= 0, "still rising", &self, link);
    expect(!self.airborne || from.y - to.y <= design->body.max_drop + GIVE, "too deep", &self,
           link);
    expect(!self.airborne || g_str_equal(kind, "jump") ||
               fabs(to.x - from.x) <= design->body.drop_distance + GIVE,
           "too wide", &self, link);
}

PtDesign *make_random_design(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PtDesign *design = pt_design_new();
    /* On a coarse lattice, platforms touch and line up exactly. */
    const double step = seed % 2 ? 0.5 : 0.01;
    design->width = 24;
    design->height = 16;
    design->bucket = g_rand_double_range(random, 1, 9);
    design->spacing = (const double[]){1, 1, 0.7, 2.5}[seed / 2 % 4];
    if (seed % 3 == 0)
        design->body = (PtPhysique){
            g_rand_int_range(random, 2, 7) * 0.25, g_rand_int_range(random, 2, 9) * 0.25,
            g_rand_double_range(random, 2, 10),    g_rand_double_range(random, 8, 50),
            g_rand_int_range(random, 0, 12) * 0.5, g_rand_int_range(random, 1, 14),
            g_rand_int_range(random, 0, 7),        3};
    if (seed % 5 != 0)
        pt_design_add_platform(design, (PtPlatform){{0, 0, 24, 1}}, NULL);
    for (int left = g_rand_int_range(random, 3, 22); left > 0; left--) {
        const int roll = g_rand_int_range(random, 0, seed % 4 < 2 ? 12 : 9);
        PtPlatformKind kind = 0;
        if (roll < 6)
            kind = PT_PLATFORM_SOLID;
        else if (roll < 9)
            kind = PT_PLATFORM_ONE_WAY;
        else
            kind = PT_PLATFORM_RISING + roll - 9;
        double tallest = 3;
        if (roll == 0 || kind == PT_PLATFORM_LADDER)
            tallest = 7;
        else if (roll < 9)
            tallest = 1.5;
        const double numbers[] = {
            g_rand_double_range(random, 0, 21), g_rand_double_range(random, 0, 13),
            g_rand_double_range(random, 0.5, kind == PT_PLATFORM_LADDER ? 1.2 : 6),
            g_rand_double_range(random, 0.5, tallest)};
        pt_design_add_platform(
            design,
            (PtPlatform){{round(numbers[0] / step) * step, round(numbers[1] / step) * step,
                          round(numbers[2] / step) * step, round(numbers[3] / step) * step},
                         NULL,
                         kind},
            NULL);
    }
    return design;
}
