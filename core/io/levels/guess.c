/* What the names that designers give to layers, values and objects suggest. */

#include "core/io/levels/tile-map.h"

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

static gboolean is_negated(const char *words)
{
    return HAS(words, " non", " no ", " not ", " fake ", " false ", " decoy ");
}

static gboolean is_backdrop(const char *words)
{
    return HAS(words, "deco", " bg", "background", " above ", " overhead ", " shad", " parallax");
}

gboolean pt_is_decoration(const char *name)
{
    g_autofree char *words = split_words(name);
    return is_negated(words) || (is_backdrop(words) && !HAS(words, " colli"));
}

/* "Wall" is left out, since it may name only what a tile looks like. */
static gboolean says_blocking(const char *words)
{
    return HAS(words, " colli", " blocking ", " blocked ", " solid", " obstacle", " impassable ",
               " unwalkable ");
}

gboolean pt_says_collision(const char *name)
{
    g_autofree char *words = split_words(name);
    return !is_negated(words) && says_blocking(words);
}

gboolean pt_says_passage(const char *name)
{
    g_autofree char *words = split_words(name);
    return !is_negated(words) && HAS(words, " walkable ", " passable ");
}

/* Words that do not change what a marker is: "Exit zone" is an exit, but "Exit sign" is not. */
static gboolean is_filler(const char *word)
{
    static const char fillers[] =
        " area zone point points pos position location spot marker trigger sensor tile cell node "
        "object entity instance body character controller spawn spawner start door doors gate "
        "portal warp teleport teleporter stairs hatch line flag pole level map room locked secret "
        "main final north east south west left right top bottom up down upper lower ne nw se sw "
        "one two three four copy ";
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strlen(word) <= 1 || strstr(fillers, spaced);
}

gboolean pt_is_generic_name(const char *name)
{
    g_autofree char *words = split_words(name);
    g_auto(GStrv) list = g_strsplit(g_strstrip(words), " ", -1);
    char **word = list;
    while (*word && is_filler(*word))
        word++;
    return *word == NULL;
}

/* Whether one of `nouns` is the head of the name. "Exit" is the head of "Exit to the cave", but not
 * of "Path to the exit". */
static gboolean has_head(const char *words, const char *const *nouns)
{
    static const char *const prepositions[] = {"to", "from", "for", "near", "by", "at", NULL};
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    gboolean found = FALSE;
    for (char **word = list; *word && !(word > list + 1 && g_strv_contains(prepositions, *word));
         word++)
        found = g_strv_contains(nouns, *word) || (found && is_filler(*word));
    return found;
}

#define IS(words, ...) has_head((words), (const char *const[]){__VA_ARGS__, NULL})

/* Something that stands beside what it is named after. */
static gboolean names_a_prop(const char *words)
{
    return HAS(words, " sign", " light", " lamp", " torch", " arrow", " label", " text", " button",
               " sound", " sfx", " music", " message", " hint", " guard", " npc", " switch",
               " lever", " effect", " particle", " camera", " anim", " sprite", " icon", " menu",
               " dialog", " prompt", " post", " plaque", " banner", " statue", " indicator",
               " glow", " board", " mat ", " note", " info", " timer", " blocker", " hole ");
}

/* "Exit cave" may be named for where it leads. */
static gboolean may_name_an_exit(const char *words)
{
    return g_str_has_prefix(words, " exit ") && !names_a_prop(words) && !HAS(words, " key");
}

#define EXIT_NOUNS "exit", "exits", "goal", "goals", "finish"

gboolean pt_is_doubtful_exit(const char *name)
{
    g_autofree char *words = split_words(name);
    return may_name_an_exit(words) && !IS(words, EXIT_NOUNS) &&
           !HAS(words, " cave ", " town ", " forest ", " house ", " village ", " castle ",
                " dungeon ", " boss ", " world ", " overworld ");
}

gboolean pt_names_player(const char *name)
{
    g_autofree char *words = split_words(name);
    return HAS(words, " player", " hero ");
}

static const char *guess_marker(const char *words)
{
    if (IS(words, EXIT_NOUNS) || may_name_an_exit(words))
        return "goal";
    if (HAS(words, " enem", " mob ", " mobs ", " monster", " boss start ", " boss spawn"))
        return "spawn";
    if (IS(words, "player", "players", "playerstart", "playerspawn", "start", "hero",
           "character") ||
        (HAS(words, " spawn point ") && IS(words, "spawn")))
        return "start";
    if (HAS(words, " door ", " doors "))
        return "door";
    return HAS(words, " spawn") ? "spawn" : NULL;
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
    if (says_blocking(words) || HAS(words, " wall ", " walls "))
        return "wall";
    return is_object ? guess_marker(words) : NULL;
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

static gboolean says_locked(const char *words)
{
    return !is_negated(words) && HAS(words, " locked ", " lock ", " needs key ", " requires key ",
                                     " key required ", " key door ", " key gate ");
}

/* The key that a door's trait asks for: "" for one without a name, and NULL for none. */
static const char *find_wanted_key(const char *trait)
{
    const char *equals = strchr(trait, '=');
    g_autofree char *property = g_strndup(trait, strcspn(trait, "="));
    g_autofree char *name = split_words(property);
    /* In "key=1", the 1 is a name and no flag. */
    const gboolean is_flag =
        HAS(name, " locked ", " needs key ", " requires key ", " key required ");
    if (!equals || (is_flag && pt_trait_is_true(trait)))
        return says_locked(name) ? "" : NULL;
    g_autofree char *value = split_words(equals + 1);
    if (g_str_equal(equals, "=0") || HAS(value, " none ", " no ", " unlocked ", " open "))
        return NULL;
    if (HAS(name, " key ", " keys ", " keyid ", " locked ", " lock ", " requires ", " required ",
            " needs ") ||
        HAS(value, " key "))
        return equals + 1;
    return g_str_equal(value, " locked ") ? "" : NULL;
}

static const char *guess_lock(const char *words, const GPtrArray *traits)
{
    gboolean is_locked = says_locked(words);
    for (guint i = 0; i < traits->len; i++) {
        const char *key = find_wanted_key(g_ptr_array_index(traits, i));
        if (key && *key)
            return make_role("lock", key);
        is_locked |= key != NULL;
    }
    return is_locked ? make_role("lock", "") : NULL;
}

const char *pt_guess_possible_lock(const char *kind, const GPtrArray *traits)
{
    if (g_strcmp0(pt_guess_role(kind, TRUE), "door") != 0)
        return NULL;
    for (guint i = 0; i < traits->len; i++) {
        g_autofree char *name = split_words(g_ptr_array_index(traits, i));
        if (g_str_has_suffix(g_ptr_array_index(traits, i), "=0") && HAS(name, " key ", " keyid "))
            return make_role("lock", "0");
    }
    g_autofree char *lower = g_ascii_strdown(kind, -1);
    g_autoptr(GString) rest = g_string_new(lower);
    g_string_replace(rest, "door", "", 1);
    return *g_strstrip(rest->str) ? make_role("lock", rest->str) : NULL;
}

gboolean pt_says_locked(const char *trait)
{
    g_autofree char *words = split_words(trait);
    return (g_str_has_prefix(words, " locked ") || g_str_has_prefix(words, " is locked ")) &&
           find_wanted_key(trait);
}

static gboolean has_locked_trait(const GPtrArray *traits)
{
    for (guint i = 0; i < traits->len; i++) {
        if (pt_says_locked(g_ptr_array_index(traits, i)))
            return TRUE;
    }
    return FALSE;
}

const char *pt_guess_key_role(const char *kind, const GPtrArray *traits)
{
    g_autofree char *words = split_words(kind);
    const char *role = pt_guess_role(kind, TRUE);
    const gboolean is_key = IS(words, "key", "keys") && !HAS(words, " key door", " key gate");
    if (!is_key && (HAS(words, " door", " gate", " lock") || g_strcmp0(role, "goal") == 0))
        return guess_lock(words, traits);
    /* A chest that holds a key counts as a key. An enemy that drops one is still an enemy. */
    if (role && !is_key)
        return NULL;
    const gboolean names_key = is_key || (HAS(words, " key ", " keys ") && !names_a_prop(words));
    for (guint i = 0; i < traits->len; i++) {
        g_auto(GStrv) parts = g_strsplit(g_ptr_array_index(traits, i), "=", 2);
        g_autofree char *name = split_words(parts[0] ? parts[0] : "");
        g_autofree char *value = parts[0] && parts[1] ? split_words(parts[1]) : NULL;
        if (value &&
            (names_key ? HAS(name, " key ", " keyid ", " name ", " id ", " colo", " type ")
                       : HAS(value, " key ") && HAS(name, " type ", " item", " content", " kind ")))
            return make_role("key", parts[1]);
    }
    if (names_key)
        return make_role("key", kind);
    return has_locked_trait(traits) ? guess_lock(words, traits) : NULL;
}
