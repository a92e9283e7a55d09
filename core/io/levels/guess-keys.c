/* Which things are keys and locks, and which key fits which. */
#include "core/io/levels/guess.h"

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
    return !pt_name_is_negated(words) &&
           PT_HAS(words, " locked ", " lock ", " needs key ", " requires key ", " key required ",
                  " key door ", " key gate ");
}

/* Dialogue, and not a name. */
static gboolean is_prose(const char *text)
{
    guint n_spaces = 0;
    for (const char *c = text; *c; c++)
        n_spaces += *c == ' ';
    return n_spaces > 3 || (n_spaces > 0 && strpbrk(text, ".!?"));
}

const char *pt_key_name_tidy(const char *name)
{
    return g_intern_string(make_role("", name) + 1);
}

gboolean pt_asks_for_key(const char *property)
{
    g_autofree char *name = pt_name_split(property);
    return PT_HAS(name, " key ", " keys ", " keyid ", " locked ", " lock ", " requires ",
                  " required ", " needs ");
}

/* The key that a door's trait asks for: "" for one without a name, and NULL for none. */
static const char *find_wanted_key(const char *trait)
{
    const char *equals = strchr(trait, '=');
    g_autofree char *property = g_strndup(trait, strcspn(trait, "="));
    g_autofree char *name = pt_name_split(property);
    /* In "key=1", the 1 is a name and no flag. */
    const gboolean is_flag =
        PT_HAS(name, " locked ", " needs key ", " requires key ", " key required ");
    if (!equals || (is_flag && pt_trait_is_true(trait)))
        return says_locked(name) ? "" : NULL;
    if (is_prose(equals + 1))
        return NULL;
    g_autofree char *value = pt_name_split(equals + 1);
    if (g_str_equal(equals, "=0") || PT_HAS(value, " none ", " no ", " unlocked ", " open "))
        return NULL;
    if (pt_asks_for_key(property) || PT_HAS(value, " key "))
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
        g_autofree char *name = pt_name_split(g_ptr_array_index(traits, i));
        if (g_str_has_suffix(g_ptr_array_index(traits, i), "=0") &&
            PT_HAS(name, " key ", " keyid "))
            return make_role("lock", "0");
    }
    g_autofree char *lower = g_ascii_strdown(kind, -1);
    g_autoptr(GString) rest = g_string_new(lower);
    g_string_replace(rest, "door", "", 1);
    return *g_strstrip(rest->str) ? make_role("lock", rest->str) : NULL;
}

const char *pt_guess_possible_key(const char *trait)
{
    const char *equals = strchr(trait, '=');
    g_autofree char *property = g_strndup(trait, strcspn(trait, "="));
    g_autofree char *words = pt_name_split(property);
    return equals && !pt_asks_for_key(property) &&
                   PT_HAS(words, " type ", " item", " content", " kind ")
               ? make_role("key", equals + 1)
               : NULL;
}

gboolean pt_says_locked(const char *trait)
{
    g_autofree char *words = pt_name_split(trait);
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
    g_autofree char *words = pt_name_split(kind);
    const char *role = pt_guess_role(kind, TRUE);
    const gboolean is_key = PT_IS(words, "key", "keys") && !PT_HAS(words, " key door", " key gate");
    if (!is_key && (PT_HAS(words, " door", " gate", " lock") || g_strcmp0(role, "goal") == 0))
        return guess_lock(words, traits);
    /* A chest that holds a key counts as a key. An enemy that drops one is still an enemy. */
    if (role && !is_key && !g_str_equal(role, "target"))
        return NULL;
    const gboolean names_key =
        is_key || (PT_HAS(words, " key ", " keys ") && !pt_name_is_of_prop(words));
    for (guint i = 0; i < traits->len; i++) {
        g_auto(GStrv) parts = g_strsplit(g_ptr_array_index(traits, i), "=", 2);
        g_autofree char *name = pt_name_split(parts[0] ? parts[0] : "");
        g_autofree char *value =
            parts[0] && parts[1] && !is_prose(parts[1]) ? pt_name_split(parts[1]) : NULL;
        if (value &&
            (names_key
                 ? PT_HAS(name, " key ", " keyid ", " name ", " id ", " colo", " type ")
                 : PT_HAS(value, " key ") && PT_HAS(name, " type ", " item", " content", " kind ")))
            return make_role("key", parts[1]);
    }
    if (names_key)
        return make_role("key", kind);
    return has_locked_trait(traits) ? guess_lock(words, traits) : NULL;
}
