#include "ui/scene/shades.h"

#include "core/search/algorithm.h"

#define MOST_SAMPLES 3000
#define CONTOURS 18

const PtName pt_shading_names[] = {
    [PT_SHADING_ORDER] = {"order", N_("Visiting Order")},
    [PT_SHADING_G] = {"g", N_("g, the Cost So Far")},
    [PT_SHADING_H] = {"h", N_("h, the Estimate")},
    [PT_SHADING_F] = {"f", "f = g + h"},
    {NULL, NULL},
};

PtShading pt_shading_resolve(PtShading wanted, const PtAlgorithm *algorithm)
{
    if (wanted == PT_SHADING_H && !(algorithm->uses & PT_USES_HEURISTIC))
        return PT_SHADING_ORDER;
    return wanted == PT_SHADING_F && !pt_algorithm_has_f(algorithm) ? PT_SHADING_ORDER : wanted;
}

static double get_value(const PtRun *run, PtShading shading, guint32 position)
{
    const PtRecord record = run->trace->records[position];
    const PtLabel label = {.state = record.state,
                           .g = pt_trace_get_g(run->trace, position),
                           .side = pt_record_get_side(record)};
    if (shading == PT_SHADING_ORDER || shading == PT_SHADING_G)
        return (double)label.g / run->problem->space->scale;
    const PtScores scores = pt_run_get_scores(run, &label);
    return shading == PT_SHADING_H ? scores.h : scores.f;
}

PtScale pt_scale_measure(const PtRun *run, PtShading shading)
{
    const guint32 n_steps = run->index->n_steps;
    const guint32 n_samples = MIN(n_steps, MOST_SAMPLES);
    PtScale scale = {n_steps > 0 ? INFINITY : 0, 0};
    for (guint64 i = 0; i < n_samples; i++) {
        const guint32 step = 1 + (guint32)(i * (n_steps - 1) / MAX(n_samples - 1, 1));
        const double value = get_value(run, shading, pt_index_seek(run->index, step).first);
        scale = (PtScale){fmin(scale.low, value), fmax(scale.high, value)};
    }
    return scale;
}

PtColour pt_scale_get_colour(const PtPalette *palette, double share)
{
    return share < 0.5
               ? pt_colour_mix(palette->value_low, palette->visited_last, (guint)(512 * share))
               : pt_colour_mix(palette->visited_last, palette->value_high,
                               (guint)(512 * share - 256));
}

/* 1, 2 or 5 times a power of ten. */
static double round_up(double value)
{
    const double power = pow(10, floor(log10(value)));
    double factor = 10;
    if (value <= power)
        factor = 1;
    else if (value <= 2 * power)
        factor = 2;
    else if (value <= 5 * power)
        factor = 5;
    return power * factor;
}

static void mix_colours(PtShades *self)
{
    const PtPalette *palette = self->palette;
    for (guint i = 0; i < PT_N_SHADES; i++) {
        const guint share = 256 * i / PT_N_SHADES;
        const gboolean by_order = self->shading == PT_SHADING_ORDER;
        self->colours[i] = by_order
                               ? pt_colour_mix(palette->visited_first, palette->visited_last, share)
                               : pt_scale_get_colour(palette, i / (PT_N_SHADES - 1.0));
        PtColour second = 0;
        if (self->contour_interval > 0)
            second = pt_colour_mix(self->colours[i], palette->arrow, 26);
        else if (by_order)
            second = pt_colour_mix(palette->far_first, palette->far_last, share);
        else
            second = self->colours[i];
        self->colours[PT_N_SHADES + i] = second;
    }
}

void pt_shades_follow(PtShades *shades, const PtRun *run, PtShading shading,
                      const PtPalette *palette)
{
    shading = run ? pt_shading_resolve(shading, pt_run_get_algorithm(run)) : PT_SHADING_ORDER;
    if (shades->run == run && shades->shading == shading && shades->palette == palette)
        return;
    pt_shades_clear(shades);
    *shades = (PtShades){run ? pt_run_ref(run) : NULL, palette, shading};
    if (run) {
        const PtAlgorithm *algorithm = pt_run_get_algorithm(run);
        shades->two_sided = algorithm->origin == PT_FROM_BOTH;
        if (shading != PT_SHADING_ORDER || algorithm->floods)
            shades->scale = pt_scale_measure(run, shading);
        if (algorithm->floods && shades->scale.high > 0)
            shades->contour_interval =
                round_up(fmax(shades->scale.high / CONTOURS, fmin(2, shades->scale.high / 4)));
        if (!pt_shades_are_plain(shades))
            shades->tones = g_malloc0(run->problem->space->n_places);
    }
    mix_colours(shades);
}

void pt_shades_clear(PtShades *shades)
{
    g_clear_pointer(&shades->run, pt_run_unref);
    g_clear_pointer(&shades->tones, g_free);
}

/* Shading by order adds the shade later, since it changes with time. */
static guint find_tone(const PtShades *self, guint32 position)
{
    const double value = get_value(self->run, self->shading, position);
    const gboolean other =
        self->contour_interval > 0
            ? (gint64)floor(pt_shades_get_level(self, value)) % 2 != 0
            : pt_record_get_side(self->run->trace->records[position]) == PT_SIDE_BACKWARD;
    const double span = self->scale.high - self->scale.low;
    double share = 0.5;
    if (self->shading == PT_SHADING_ORDER)
        share = 0;
    else if (span > 0)
        share = (value - self->scale.low) / span;
    return (other ? PT_N_SHADES : 0) + (guint)lround(CLAMP(share, 0, 1) * (PT_N_SHADES - 1));
}

PtColour pt_shades_get(const PtShades *shades, PtPlace place, guint32 position, guint32 now)
{
    guint tone = 0;
    if (shades->tones && position != shades->run->index->spans[place].settled) {
        tone = find_tone(shades, position);
    } else if (shades->tones) {
        tone = __atomic_load_n(&shades->tones[place], __ATOMIC_RELAXED);
        if (tone == 0) {
            tone = 1 + find_tone(shades, position);
            __atomic_store_n(&shades->tones[place], (guint8)tone, __ATOMIC_RELAXED);
        }
        tone--;
    }
    if (shades->shading == PT_SHADING_ORDER)
        tone += (guint)((float)position * (PT_N_SHADES - 0.01F) / (float)now);
    return shades->colours[tone];
}
