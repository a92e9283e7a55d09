/* Where a door, a teleporter or an event leads, by its properties. */
#include "core/base/number.h"
#include "core/io/levels/guess.h"
#include "core/io/levels/tile-map.h"

#define FAR_WORDS \
    " dest", " target ", " to ", " next ", " warp ", " teleport", " exit ", " link", " goto "
#define ENTRANCE_WORDS " spawn ", " entrance ", " entry ", " transition "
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
            *to = (PtDestination){g_intern_string(parts[i]), .has_position = TRUE, position};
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

static PtDestination guess_destination(const GPtrArray *traits, gboolean may_lead)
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
        const gboolean is_reference = *value == '@' && may_lead && !pt_asks_for_key(property);
        const gboolean is_map = (may_lead && names_map_file(value)) ||
                                (PT_HAS(words, MAP_WORDS) && !is_number && (is_far || may_lead) &&
                                 !PT_HAS(words, " spawn", " door ", ENTRANCE_WORDS));
        if (is_map && !is_reference)
            to.map = g_intern_string(value);
        else if (is_reference || (may_lead && !is_number && PT_HAS(words, ENTRANCE_WORDS)))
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
        to = (PtDestination){to.map, vague, !to.map && vague, to.has_position, to.position};
    return to;
}

GRegex *pt_link_pattern_compile(const char *pattern, GError **error)
{
    static const struct {
        const char *field, *group;
    } fields[] = {
        {"\\{map\\}", "\\s*[\"']?(?<map>[^,;()\"']+?)[\"']?\\s*"},
        {"\\{entrance\\}", "\\s*[\"']?(?<entrance>[^,;()\"']+?)[\"']?\\s*"},
        {"\\{x\\}", "\\s*(?<x>-?[0-9.]+)\\s*"},
        {"\\{y\\}", "\\s*(?<y>-?[0-9.]+)\\s*"},
        {"\\*", ".*?"},
    };
    g_autofree char *escaped = g_regex_escape_string(pattern, -1);
    g_autoptr(GString) text = g_string_new(escaped);
    guint n_fields = 0;
    /* The star goes first, since the groups have stars of their own. */
    for (gsize i = G_N_ELEMENTS(fields); i-- > 0;)
        n_fields += g_string_replace(text, fields[i].field, fields[i].group, 0) > 0 &&
                    fields[i].field[1] == '{';
    const gboolean is_plain = n_fields > 0 && !strstr(text->str, "\\{") &&
                              !strstr(pattern, "{x}") == !strstr(pattern, "{y}");
    GRegex *regex =
        is_plain
            ? g_regex_new(
                  g_string_append(text, g_str_has_suffix(pattern, "}") ? "(?:[,;)]|$)" : "")->str,
                  0, 0, NULL)
            : NULL;
    if (!regex)
        g_set_error(error, PT_ERROR, PT_ERROR_INVALID,
                    _("a pattern has {map}, {entrance}, or {x} and {y}, each once, as in \"warp "
                      "{map},{x},{y}\""));
    return regex;
}

static void set_field(PtDestination *to, const char *field, const char *value)
{
    if (!value || !*value)
        return;
    if (g_str_equal(field, "map"))
        to->map = g_intern_string(value);
    else if (g_str_equal(field, "entrance"))
        to->name = g_intern_string(value);
    else
        pt_number_parse(value, *field == 'x' ? &to->position.x : &to->position.y);
}

static gboolean is_property(const char *trait, const char *property)
{
    return *property && pt_text_starts_with(trait, property) && trait[strlen(property)] == '=';
}

const char *pt_tile_map_find_tag(const PtTileMap *map, const GPtrArray *traits)
{
    const char *spelled = pt_tile_text(json_object_get(map->settings, "links"), "entrance");
    const char *guessed = NULL;
    PT_EACH_POINTER (const char, trait, traits) {
        const char *equals = strchr(trait, '=');
        if (is_property(trait, spelled))
            return g_intern_string(equals + 1);
        g_autofree char *property = equals && !guessed ? g_strndup(trait, equals - trait) : NULL;
        g_autofree char *words = property ? pt_name_split(property) : NULL;
        if (words && equals[1] && PT_HAS(words, ENTRANCE_WORDS) &&
            (PT_HAS(words, " name ", " id ", " tag ") || PT_IS(words, "entrance", "entry")))
            guessed = g_intern_string(equals + 1);
    }
    return guessed;
}

static PtDestination read_spelling(const PtTileMap *map, const json_t *spelling,
                                   const GPtrArray *traits)
{
    static const char *const fields[] = {"map", "entrance", "x", "y"};
    PtDestination to = {.position = {NAN, NAN}};
    PT_EACH_POINTER (const char, trait, traits) {
        const char *equals = strchr(trait, '=');
        g_autoptr(GMatchInfo) match = NULL;
        const gboolean matches =
            equals && map->link_pattern && g_regex_match(map->link_pattern, equals + 1, 0, &match);
        for (gsize i = 0; equals && i < G_N_ELEMENTS(fields); i++) {
            const char *property = pt_tile_text(spelling, fields[i]);
            g_autofree char *found = matches ? g_match_info_fetch_named(match, fields[i]) : NULL;
            set_field(&to, fields[i], is_property(trait, property) ? equals + 1 : found);
        }
    }
    to.has_position = !isnan(to.position.x + to.position.y);
    to.position = to.has_position ? to.position : (PtPoint){0};
    return to;
}

/* An event with conditions, none of which is about where the player is. */
static gboolean is_scripted(const GPtrArray *traits)
{
    gboolean has_condition = FALSE;
    PT_EACH_POINTER (const char, trait, traits) {
        if (g_ascii_strncasecmp(trait, "cond", strlen("cond")) != 0)
            continue;
        g_autofree char *words = pt_name_split(trait);
        if (PT_HAS(words, " at ", " facing ", " touch", " enter", " collid", " overlap", " near ",
                   " step", " press"))
            return FALSE;
        has_condition = TRUE;
    }
    return has_condition;
}

PtDestination pt_tile_map_find_destination(const PtTileMap *map, const GPtrArray *traits,
                                           gboolean may_lead)
{
    const json_t *spelling = json_object_get(map->settings, "links");
    const char *units = pt_tile_text(spelling, "units");
    PtDestination to = spelling ? read_spelling(map, spelling, traits) : (PtDestination){0};
    /* The place where a link lands may be marked by the same property as the link. */
    to.is_spelled =
        *pt_tile_text(spelling, "map") && !may_lead ? to.map != NULL : pt_destination_is_given(&to);
    if (!to.is_spelled)
        to = guess_destination(traits, may_lead);
    if (*units)
        to.units = g_ascii_strcasecmp(units, "tiles") == 0 ? PT_UNITS_TILES : PT_UNITS_PIXELS;
    to.is_scripted = pt_destination_is_given(&to) && is_scripted(traits);
    return to;
}

PtDestination pt_tile_map_lead_to_kind(const PtTileMap *map, const char *kind)
{
    const char *property = pt_tile_text(json_object_get(map->settings, "links"), "map");
    return g_str_equal(property, "type") || g_str_equal(property, "class")
               ? (PtDestination){g_intern_string(kind), .is_spelled = TRUE}
               : (PtDestination){NULL, g_intern_string(kind), .is_vague = TRUE};
}
