#include "ui/scene/palette.h"

static const PtPalette light = {
    .backdrop = 0xEBEAE5,
    .floor = 0xF7F6F1,
    .wall = 0x393F4D,
    .line = 0x393F4D,
    .line_share = 26,
    .tint_share = 92,
    .frontier = 0xFFE9AD,
    .frontier_ring = 0xEDA912,
    .visited_first = 0xDAEAF8,
    .visited_last = 0x8BBEEA,
    .path = 0xC2255C,
    .start = 0x00875F,
    .cursor = 0x1C71D8,
    .halo = 0xFFFFFF,
    .text = 0x20242C,
    .minor_text = 0x45505F,
    .arrow = 0x386898,
};

static const PtPalette dark = {
    .backdrop = 0x18191D,
    .floor = 0x26282E,
    .wall = 0x858DA0,
    .line = 0x858DA0,
    .line_share = 34,
    .tint_share = 84,
    .frontier = 0x594614,
    .frontier_ring = 0xF5C04A,
    .visited_first = 0x263A52,
    .visited_last = 0x2C5F96,
    .path = 0xFF6B9D,
    .start = 0x35CC93,
    .cursor = 0x8FC1FF,
    .halo = 0x15161A,
    .text = 0xF4F6FA,
    .minor_text = 0xC6D0DE,
    .arrow = 0x9CC4EE,
};

static const PtPalette light_contrast = {
    .backdrop = 0xEBEAE5,
    .floor = 0xFFFFFF,
    .wall = 0x000000,
    .line = 0x000000,
    .line_share = 90,
    .tint_share = 120,
    .frontier = 0xFFE27A,
    .frontier_ring = 0x8F5400,
    .visited_first = 0xC2DEF8,
    .visited_last = 0x7DB7EE,
    .path = 0xA30040,
    .start = 0x005C3F,
    .cursor = 0x0038B8,
    .halo = 0xFFFFFF,
    .text = 0x000000,
    .minor_text = 0x000000,
    .arrow = 0x0B2F57,
};

static const PtPalette dark_contrast = {
    .backdrop = 0x18191D,
    .floor = 0x000000,
    .wall = 0xE6E9F0,
    .line = 0xE6E9F0,
    .line_share = 90,
    .tint_share = 110,
    .frontier = 0x4D3B00,
    .frontier_ring = 0xFFD84D,
    .visited_first = 0x16365E,
    .visited_last = 0x1B549B,
    .path = 0xFF8AB3,
    .start = 0x4DF0B0,
    .cursor = 0x66E0FF,
    .halo = 0x000000,
    .text = 0xFFFFFF,
    .minor_text = 0xFFFFFF,
    .arrow = 0xD6E9FF,
};

const PtPalette *pt_palette_get(gboolean is_dark, gboolean high_contrast)
{
    if (high_contrast)
        return is_dark ? &dark_contrast : &light_contrast;
    return is_dark ? &dark : &light;
}
