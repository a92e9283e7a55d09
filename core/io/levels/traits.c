/* The properties of tiles and objects, as text. */
#include "core/base/number.h"
#include "core/io/levels/guess.h"

/* "enter" or "leave" for a property that lists the sides for that; otherwise NULL. */
static const char *find_crossing(const char *property)
{
    g_autofree char *words = pt_name_split(property);
    if (!PT_HAS(words, " from ", " to ", " side", " dir"))
        return NULL;
    if (PT_HAS(words, " enter ", " entry "))
        return "enter";
    return PT_HAS(words, " exit from ", " exit to ", " leave ") ? "leave" : NULL;
}

const char *pt_guess_side_role(const char *trait)
{
    const char *equals = strchr(trait, '=');
    const int sides = equals ? pt_sides_parse(equals + 1) : -1;
    g_autofree char *property = sides >= 0 ? g_strndup(trait, equals - trait) : NULL;
    const char *crossing = property ? find_crossing(property) : NULL;
    if (!crossing)
        return NULL;
    g_autofree char *role = g_strconcat(crossing, ":", pt_sides_spell((PtSides)sides), NULL);
    return sides > 0 ? g_intern_string(role) : "wall";
}

void pt_tile_add_trait(GPtrArray *traits, const char *name, const json_t *value)
{
    const char *text = json_string_value(value);
    const gboolean is_false = json_is_false(value) || (text && !g_ascii_strcasecmp(text, "false"));
    if (json_is_true(value) || (text && !g_ascii_strcasecmp(text, "true")))
        g_ptr_array_add(traits, g_strdup(name));
    else if (is_false && pt_says_passage(name))
        g_ptr_array_add(traits, g_strconcat(name, "=false", NULL));
    else if (text && !*text && g_strcmp0(find_crossing(name), "enter") == 0)
        g_ptr_array_add(traits, g_strconcat(name, "=none", NULL));
    else if (json_is_number(value) || (text && *text && !is_false))
        g_ptr_array_add(traits,
                        g_strconcat(name, "=",
                                    text ? text : pt_number_exact(json_number_value(value)).text,
                                    NULL));
}

/* An empty list of ways in, beside a list of ways out, was only left unfilled. */
void pt_traits_settle(GPtrArray *traits)
{
    guint shut = traits->len;
    gboolean has_way_out = FALSE;
    for (guint i = 0; i < traits->len; i++) {
        const char *role = pt_guess_side_role(g_ptr_array_index(traits, i));
        shut = g_strcmp0(role, "wall") == 0 ? i : shut;
        has_way_out |= role && g_str_has_prefix(role, "leave:");
    }
    if (has_way_out && shut < traits->len)
        g_ptr_array_remove_index(traits, shut);
}

gboolean pt_trait_is_true(const char *trait)
{
    const char *equals = strchr(trait, '=');
    return !equals || g_str_equal(equals, "=1") || !g_ascii_strcasecmp(equals, "=yes") ||
           !g_ascii_strcasecmp(equals, "=on");
}

gboolean pt_trait_blocks(const char *trait)
{
    if (pt_trait_is_true(trait))
        return g_str_equal(trait, PT_TRAIT_SHAPES) ||
               (pt_says_collision(trait) && g_strcmp0(pt_guess_role(trait, FALSE), "wall") == 0);
    if (g_strcmp0(pt_guess_side_role(trait), "wall") == 0)
        return TRUE;
    const char *equals = strchr(trait, '=');
    g_autofree char *name = g_strndup(trait, equals - trait);
    return pt_says_passage(name) && (g_str_equal(equals, "=false") || g_str_equal(equals, "=0") ||
                                     !g_ascii_strcasecmp(equals, "=no"));
}
