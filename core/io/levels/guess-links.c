/* Where a door, a teleporter or an event leads, by its properties. */
#include "core/base/number.h"
#include "core/io/levels/guess.h"

#define FAR_WORDS \
    " dest", " target ", " to ", " next ", " warp ", " teleport", " exit ", " link", " goto "
#define MAP_WORDS " map ", " level ", " scene ", " room ", " stage "

/* A command, as in "teleport cave,4,6" or "warp(cave, 4, 6)". */
static gboolean read_command(const char *text, PtDestination *to)
{
    const char *verb = strstr(text, "teleport") ? strstr(text, "teleport") : strstr(text, "warp");
    const char *arguments = verb ? strpbrk(verb, " :(") : NULL;
    g_auto(GStrv) parts = arguments ? g_strsplit_set(arguments + 1, ",)", 8) : NULL;
    for (guint i = 0; parts && parts[i] && parts[i + 1] && parts[i + 2]; i++) {
        PtPoint position = {0};
        if (*g_strstrip(g_strdelimit(parts[i], "\"'", ' ')) &&
            pt_number_parse(g_strstrip(parts[i + 1]), &position.x) &&
            pt_number_parse(g_strstrip(parts[i + 2]), &position.y)) {
            *to = (PtDestination){g_intern_string(parts[i]), NULL, TRUE, position};
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_position(const char *words, const char *value, PtPoint *position)
{
    if (g_str_has_suffix(words, " x ") || g_str_has_suffix(words, " y "))
        return pt_number_parse(value, g_str_has_suffix(words, " x ") ? &position->x : &position->y);
    g_auto(GStrv) pair = g_strsplit(value, ",", 3);
    return g_strv_length(pair) == 2 && pt_number_parse(g_strstrip(pair[0]), &position->x) &&
           pt_number_parse(g_strstrip(pair[1]), &position->y);
}

static gboolean names_map_file(const char *value)
{
    static const char *const endings[] = {".tmx", ".tmj", ".tscn", ".unity"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(value, endings[i]))
            return TRUE;
    }
    return FALSE;
}

PtDestination pt_guess_destination(const GPtrArray *traits, gboolean may_lead)
{
    PtDestination to = {.position = {NAN, NAN}};
    const char *vague = NULL; /* "destination", which is a map unless another property is */
    PT_EACH_POINTER (const char, trait, traits) {
        const char *equals = strchr(trait, '=');
        if (!equals)
            continue;
        const char *value = equals + 1;
        if (read_command(value, &to))
            return to;
        g_autofree char *property = g_strndup(trait, equals - trait);
        g_autofree char *words = pt_name_split(property);
        const gboolean is_far = PT_HAS(words, FAR_WORDS);
        const gboolean is_number = pt_number_parse(value, &(double){0});
        if (is_far && read_position(words, value, &to.position))
            continue;
        if (*value == '@' && may_lead && !pt_asks_for_key(property))
            to.name = g_intern_string(value);
        else if (PT_HAS(words, MAP_WORDS) && !is_number && (is_far || may_lead) &&
                 !PT_HAS(words, " spawn", " door "))
            to.map = g_intern_string(value);
        else if (may_lead && names_map_file(value))
            to.map = g_intern_string(value);
        else if (may_lead && !is_number && PT_HAS(words, " spawn ", " entrance ", " entry "))
            to.name = g_intern_string(value);
        else if (may_lead && !is_number && is_far)
            vague = g_intern_string(value);
    }
    to.has_position = !isnan(to.position.x + to.position.y) && (to.map || may_lead || vague);
    if (!to.has_position)
        to.position = (PtPoint){0};
    if (!to.map && (to.name || to.has_position) && (!to.name || *to.name != '@'))
        to.map = vague;
    else if (!to.name)
        to.name = vague;
    return to;
}
