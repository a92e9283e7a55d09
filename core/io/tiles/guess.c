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
    return HAS(words, "deco", " non", " no ", " bg", "background", " above ", " overhead ",
               " shad");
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
    if (HAS(words, " player", " start ", " hero ", " spawn point ") && !HAS(words, " enemy "))
        return "start";
    if (HAS(words, " exit ", " goal ", " finish "))
        return "goal";
    return HAS(words, " door ") ? "door" : NULL;
}
