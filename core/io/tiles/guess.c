/* What the names that designers give to layers, values and objects suggest. */
#include <string.h>

#include "core/io/tiles/tile-map.h"

/* In lower case, with a space around each word: "bgWalls2" is " bg walls ". */
static char *split_words(const char *name)
{
    GString *words = g_string_new(" ");
    for (const char *c = name; *c; c++) {
        const gboolean breaks =
            !g_ascii_isalpha(*c) || (c > name && g_ascii_isupper(*c) && g_ascii_islower(c[-1]));
        if (breaks && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
        if (g_ascii_isalpha(*c))
            g_string_append_c(words, g_ascii_tolower(*c));
    }
    return g_string_free(g_string_append_c(words, ' '), FALSE);
}

static gboolean has_any(const char *words, const char *const *parts)
{
    while (*parts && !strstr(words, *parts))
        parts++;
    return *parts != NULL;
}

#define HAS(words, ...) has_any((words), (const char *const[]){__VA_ARGS__, NULL})

gboolean pt_is_decoration(const char *name)
{
    g_autofree char *words = split_words(name);
    return HAS(words, "deco", " non", " no ", " not ", " bg", "background", " above ", " overhead ",
               " shad", " parallax");
}

const char *pt_guess_role(const char *name, gboolean is_object)
{
    g_autofree char *words = split_words(name);
    if (pt_is_decoration(name))
        return NULL;
    if (HAS(words, " ladder"))
        return "ladder";
    if (HAS(words, " one way ", " oneway "))
        return "one-way";
    if (HAS(words, " colli", " blocking ", " blocked ", " solid", " wall ", " walls ", " obstacle",
            " impassable "))
        return "wall";
    if (!is_object)
        return NULL;
    if (HAS(words, " enem", " mob ", " mobs ", " monster"))
        return "spawn";
    if (HAS(words, " player", " start ", " hero ", " spawn point ", " character "))
        return "start";
    if (HAS(words, " exit ", " goal ", " finish "))
        return "goal";
    return HAS(words, " door ", " doors ") ? "door" : HAS(words, " spawn") ? "spawn" : NULL;
}

/* What is left of "KeyA" or "red_key" without the word that all keys share. */
static const char *make_role(const char *kind, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autoptr(GString) rest = g_string_new(lower);
    g_string_replace(rest, "key", "", 1);
    g_strstrip(g_strdelimit(rest->str, "_-", ' '));
    g_autofree char *role = g_strconcat(kind, ":", *rest->str ? rest->str : "plain", NULL);
    return g_intern_string(role);
}

const char *pt_guess_key_role(const char *kind, const GPtrArray *traits)
{
    g_autofree char *words = split_words(kind);
    const gboolean is_door = HAS(words, " door", " gate ", " lock");
    const gboolean is_key = !is_door && HAS(words, " key ", " keys ");
    /* A chest that holds a key is one; an enemy that drops one is still an enemy. */
    if (!is_door && pt_guess_role(kind, TRUE))
        return NULL;
    for (guint i = 0; i < traits->len; i++) {
        g_auto(GStrv) parts = g_strsplit(g_ptr_array_index(traits, i), "=", 2);
        g_autofree char *name = split_words(parts[0] ? parts[0] : "");
        g_autofree char *value = parts[0] && parts[1] ? split_words(parts[1]) : NULL;
        if (!value)
            continue;
        if (is_door &&
            (HAS(name, " key", " locked with ", " locked by ", " lock ") || HAS(value, " key ")))
            return make_role("lock", parts[1]);
        if (is_key ? HAS(name, " key", " name ", " id ", " colo", " type ")
                   : !is_door && HAS(value, " key ") &&
                         HAS(name, " type ", " item", " content", " kind "))
            return make_role("key", parts[1]);
    }
    return is_key ? make_role("key", kind) : NULL;
}
