/* The words that a designer's name is made of. */
#include "core/io/levels/guess.h"

char *pt_name_split(const char *name)
{
    char *words = g_malloc(2 * strlen(name) + 3);
    char *end = words;
    *end++ = ' ';
    for (const char *c = name; *c; c++) {
        const gboolean breaks =
            !g_ascii_isalpha(*c) || (c > name && g_ascii_isupper(*c) && g_ascii_islower(c[-1]));
        if (breaks && end[-1] != ' ')
            *end++ = ' ';
        if (g_ascii_isalpha(*c))
            *end++ = g_ascii_tolower(*c);
    }
    if (end[-1] != ' ')
        *end++ = ' ';
    *end = '\0';
    return words;
}

gboolean pt_name_has(const char *words, const char *const *parts)
{
    while (*parts && !strstr(words, *parts))
        parts++;
    return *parts != NULL;
}

gboolean pt_name_is_negated(const char *words)
{
    return PT_HAS(words, " non", " no ", " not ", " fake ", " false ", " decoy ");
}

/* `word` is one of a name's, with the space before it and the one after it. */
static gboolean is_among(const char *word, gsize length, const char *const *list)
{
    while (*list && !(strncmp(*list, word + 1, length - 2) == 0 && (*list)[length - 2] == '\0'))
        list++;
    return *list != NULL;
}

/* Words that do not change what a marker is: "Exit zone" is an exit, but "Exit sign" is not. */
static gboolean is_filler(const char *word, gsize length)
{
    static const char fillers[] =
        " area zone point points pos position location spot marker trigger sensor tile cell node "
        "object entity instance body character controller spawn spawner start door doors gate "
        "portal warp teleport teleporter stairs hatch line flag pole level map room locked secret "
        "main final north east south west left right top bottom up down upper lower ne nw se sw "
        "instantiator one two three four copy variant clone prefab ";
    char spaced[16] = "";
    return length <= 3 || (length < sizeof spaced && strstr(fillers, memcpy(spaced, word, length)));
}

static gsize measure_word(const char *word)
{
    return strcspn(word + 1, " ") + 2;
}

gboolean pt_is_generic_name(const char *name)
{
    g_autofree char *words = pt_name_split(name);
    const char *word = words;
    while (word[1] && is_filler(word, measure_word(word)))
        word += measure_word(word) - 1;
    return word[1] == '\0';
}

gboolean pt_name_has_head(const char *words, const char *const *nouns)
{
    static const char *const prepositions[] = {"to", "from", "for", "near", "by", "at", NULL};
    gboolean found = FALSE;
    for (const char *word = words; word[1]; word += measure_word(word) - 1) {
        const gsize length = measure_word(word);
        if (word > words && is_among(word, length, prepositions))
            break;
        found = is_among(word, length, nouns) || (found && is_filler(word, length));
    }
    return found;
}

gboolean pt_name_is_of_prop(const char *words)
{
    return PT_HAS(words, " sign", " light", " lamp", " torch", " arrow", " label", " text",
                  " button", " sound", " sfx", " music", " message", " hint", " guard", " npc",
                  " switch", " lever", " effect", " particle", " camera", " anim", " sprite",
                  " icon", " menu", " dialog", " prompt", " post", " plaque", " banner", " statue",
                  " indicator", " glow", " board", " mat ", " note", " info", " timer", " blocker",
                  " hole ", " painting", " clock", " candle", " ui ", " hud ", " manager",
                  " counter", " health", " projectile", " bullet");
}
