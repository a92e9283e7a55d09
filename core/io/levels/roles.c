#include "core/io/levels/roles.h"

#include "core/io/json-write.h"

#define MOST_CHOICES_NAMED 24

const PtName pt_role_names[] = {{"ignore"}, {"cost"},  {"one-way"}, {"wall"}, {"floor"},
                                {"ladder"}, {"door"},  {"lock"},    {"key"},  {"start"},
                                {"goal"},   {"spawn"}, {NULL}};

static gboolean parse_role(PtRole *role, GError **error)
{
    const char *colon = strchr(role->text, ':');
    g_autofree char *word = g_strndup(role->text, strcspn(role->text, ":"));
    const int kind = pt_names_parse(pt_role_names, N_("role"), word, error);
    if (kind < 0)
        return FALSE;
    role->kind = kind;
    role->argument = colon ? colon + 1 : "";
    if ((kind == PT_ROLE_COST || kind == PT_ROLE_LOCK || kind == PT_ROLE_KEY) == !*role->argument)
        return pt_reject(error,
                         _("\"%s\" is no role: cost, lock and key take a value, as in cost:3 or "
                           "key:red, and no others do"),
                         role->text);
    return TRUE;
}

const char *pt_feature_get_own_name(const PtFeature *feature)
{
    const char *slash = strrchr(feature->name, '/');
    return slash ? slash + 1 : feature->name;
}

static gboolean is_called(const PtFeature *feature, const char *name)
{
    return g_ascii_strcasecmp(feature->name, name) == 0 ||
           g_ascii_strcasecmp(pt_feature_get_own_name(feature), name) == 0 ||
           g_strcmp0(feature->alias, name) == 0;
}

/* Of those that have `role`, or of all for NULL. */
static char *list_names(const PtTileMap *map, const PtRole *roles, const char *role)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0, count = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->n_cells == 0 || feature->is_minor ||
            (role && !(roles[i].is_guess && g_str_equal(roles[i].text, role))))
            continue;
        if (count++ == MOST_CHOICES_NAMED)
            return g_string_free(g_string_append(names, _(" and more")), FALSE);
        g_string_append_printf(names, "%s\"%s\"", names->len > 0 ? ", " : "", feature->name);
    }
    return g_string_free(names, FALSE);
}

void pt_tile_map_note_gap(const PtTileMap *map, char *text)
{
    pt_input_warn(map->input, 0, "%s", text);
    g_ptr_array_add(map->gaps, text);
}

static gboolean assign(const PtTileMap *map, PtRole *roles, const char *name, const char *role,
                       GError **error)
{
    const PtFeature *exact = name ? g_hash_table_lookup(map->by_name, name) : NULL;
    gboolean found = FALSE;
    for (guint i = 0; name && role && i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (exact ? feature == exact : is_called(feature, name)) {
            roles[i] = (PtRole){role};
            found = TRUE;
        }
    }
    /* What was chosen from the list may since have been taken out of the source. */
    if (!found && name && map->hushed) {
        /* With several levels, it may be in another. */
        if (map->levels->len > 1 || g_strcmp0(role, "ignore") == 0)
            return TRUE;
        pt_tile_map_note_gap(
            map, g_strdup_printf(
                     _("\"%s\" is no longer in the map; if it has a new name, give that its role"),
                     name));
        g_ptr_array_add(map->lost_names, g_strdup(name));
        return TRUE;
    }
    g_autofree char *choices = found ? NULL : list_names(map, roles, NULL);
    return found || pt_reject(error, _("nothing in the map is called \"%s\"; it has %s"),
                              name ? name : "", *choices ? choices : _("nothing"));
}

static gboolean has_role(const PtTileMap *map, const PtRole *roles, PtRoleKind kind,
                         const char *argument)
{
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == kind && g_str_equal(roles[i].argument, argument))
            return TRUE;
    }
    return FALSE;
}

/* The one key that opens no lock; otherwise NULL. */
static const char *find_spare_key(const PtTileMap *map, const PtRole *roles)
{
    const char *spare = NULL;
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind != PT_ROLE_KEY || has_role(map, roles, PT_ROLE_LOCK, roles[i].argument))
            continue;
        if (spare && !g_str_equal(spare, roles[i].argument))
            return NULL;
        spare = roles[i].argument;
    }
    return spare;
}

/* Settles the guesses at locks that depend on which keys there are. */
static void match_locks(const PtTileMap *map, PtRole *roles)
{
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (roles[i].kind == PT_ROLE_LOCK && roles[i].is_guess && feature->is_lock_if_keyed &&
            !has_role(map, roles, PT_ROLE_KEY, roles[i].argument))
            roles[i] = (PtRole){"door", PT_ROLE_DOOR, "", TRUE};
    }
    const char *spare =
        has_role(map, roles, PT_ROLE_KEY, "plain") ? NULL : find_spare_key(map, roles);
    for (guint i = 0; spare && i < map->features->len; i++) {
        g_autofree char *text = g_strconcat("lock:", spare, NULL);
        if (roles[i].is_guess && g_str_equal(roles[i].text, "lock:plain"))
            roles[i] = (PtRole){g_intern_string(text), PT_ROLE_LOCK, spare, TRUE};
    }
}

static gboolean assign_all(const PtTileMap *map, PtRole *roles, GError **error)
{
    const json_t *blocked = json_object_get(map->mapping, "blocked");
    json_t *chosen = json_object_get(map->mapping, "roles");
    PtWallHint surest = PT_HINT_PAINTED;
    gboolean has_start = FALSE; /* that the user has chosen */
    PT_EACH_POINTER (const PtFeature, feature, map->features)
        surest = feature->n_cells > 0 ? pt_hint_choose_surer(surest, feature->hint) : surest;
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        const char *guess = "ignore";
        if (feature->guess)
            guess = feature->guess;
        else if (feature->hint == surest && !blocked)
            guess = "wall";
        roles[i] = (PtRole){guess, .is_guess = TRUE};
    }
    for (gsize i = 0; i < json_array_size(blocked); i++) {
        if (!assign(map, roles, json_string_value(json_array_get(blocked, i)), "wall", error))
            return FALSE;
    }
    for (void *it = json_object_iter(chosen); it; it = json_object_iter_next(chosen, it)) {
        if (!assign(map, roles, json_object_iter_key(it),
                    json_string_value(json_object_iter_value(it)), error))
            return FALSE;
    }
    for (guint i = 0; i < map->features->len; i++) {
        if (!parse_role(&roles[i], error))
            return FALSE;
        has_start |= roles[i].kind == PT_ROLE_START && !roles[i].is_guess;
    }
    gboolean has_player = FALSE;
    for (guint i = 0; i < map->features->len; i++)
        has_player |= roles[i].kind == PT_ROLE_START &&
                      pt_names_player(pt_feature_get_own_name(map->features->pdata[i]));
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == PT_ROLE_START && roles[i].is_guess &&
            (has_start ||
             (has_player && !pt_names_player(pt_feature_get_own_name(map->features->pdata[i])))))
            roles[i] = (PtRole){"ignore", PT_ROLE_IGNORE, "", TRUE};
    }
    match_locks(map, roles);
    return TRUE;
}

static gboolean is_part_of(const PtFeature *part, const PtFeature *layer)
{
    const gsize length = strlen(layer->name);
    return strncmp(part->name, layer->name, length) == 0 &&
           (!part->name[length] || part->name[length] == '/');
}

static void note_doubtful_exit(const PtTileMap *map, const PtRole *roles)
{
    const char *doubtful = NULL;
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (roles[i].kind != PT_ROLE_GOAL)
            continue;
        if (!roles[i].is_guess || !pt_is_doubtful_exit(pt_feature_get_own_name(feature)))
            return;
        doubtful = feature->name;
    }
    if (doubtful)
        pt_tile_map_note_gap(
            map,
            g_strdup_printf(_("\"%s\" may not be an exit; if it is, give it the role \"goal\""),
                            doubtful));
}

static void note_doubts(const PtTileMap *map, const PtRole *roles)
{
    note_doubtful_exit(map, roles);
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (feature->is_partly_read && roles[i].kind != PT_ROLE_IGNORE)
            pt_tile_map_note_gap(
                map, g_strdup_printf(_("\"%s\" has a shape of a kind that is not read; if it "
                                       "does not matter, give it the role \"ignore\""),
                                     feature->name));
        if (feature->hides_walls && roles[i].is_guess && roles[i].kind == PT_ROLE_IGNORE)
            pt_tile_map_note_gap(
                map, g_strdup_printf(_("\"%s\" is another scene, whose walls are not read; "
                                       "give it the role \"wall\" or \"ignore\""),
                                     feature->name));
        /* Some engines move such a layer's collisions too, and some only its picture. */
        for (guint k = 0; feature->is_offset && k < map->features->len; k++) {
            const PtFeature *part = g_ptr_array_index(map->features, k);
            if (roles[k].kind != PT_ROLE_IGNORE && roles[k].is_guess && is_part_of(part, feature))
                pt_tile_map_note_gap(
                    map,
                    g_strdup_printf(_("\"%s\" is drawn offset, but its tiles keep their cells; if "
                                      "the game has them there too, confirm its role"),
                                    part->name));
        }
    }
}

/* A guess must not make a map fail for having too many keys. */
static void limit_keys(const PtTileMap *map, PtRole *roles)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int guessed = FALSE; guessed <= TRUE; guessed++) {
        for (guint i = 0; i < map->features->len; i++) {
            PtRole *role = &roles[i];
            if ((role->kind != PT_ROLE_KEY && role->kind != PT_ROLE_LOCK) ||
                role->is_guess != guessed)
                continue;
            if (!guessed || g_hash_table_size(names) < PT_MAX_KEYS ||
                g_hash_table_contains(names, role->argument)) {
                g_hash_table_add(names, (gpointer)role->argument);
                continue;
            }
            pt_tile_map_note_gap(
                map, g_strdup_printf(_("\"%s\" is ignored, as a map has at most %d kinds of key"),
                                     ((const PtFeature *)g_ptr_array_index(map->features, i))->name,
                                     PT_MAX_KEYS));
            *role = (PtRole){"ignore", PT_ROLE_IGNORE, "", TRUE};
        }
    }
}

char *pt_roles_describe(const PtTileMap *map, const PtRole *roles)
{
    g_autoptr(json_t) choices = json_pack("{s:[], s:[]}", "levels", "layers");
    for (guint i = 0; i < map->levels->len; i++)
        json_array_append_new(json_object_get(choices, "levels"),
                              json_string(g_ptr_array_index(map->levels, i)));
    pt_json_add_text(choices, "level",
                     map->levels->len > 0 ? g_ptr_array_index(map->levels, map->level) : NULL);
    gboolean has_clue = FALSE;
    for (guint i = 0; i < map->features->len; i++)
        has_clue |= ((const PtFeature *)g_ptr_array_index(map->features, i))->hint != PT_HINT_NONE;
    /* Features that may have a role come first, whatever their role is now, so that the order is
     * stable. */
    for (guint k = 0; k < 3 * map->features->len; k++) {
        const guint i = k % map->features->len;
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        guint rank = 1;
        if (feature->hint || feature->guess)
            rank = 0;
        else if (feature->is_minor)
            rank = 2;
        if (rank != k / map->features->len || (feature->is_minor && has_clue && roles[i].is_guess))
            continue;
        json_array_append_new(json_object_get(choices, "layers"),
                              json_pack("{s:s, s:I, s:i, s:s, s:b}", "name", feature->name, "cells",
                                        (json_int_t)feature->n_cells, "objects",
                                        (int)feature->marks->len, "role", roles[i].text, "guessed",
                                        roles[i].is_guess));
    }
    return pt_json_to_line(choices);
}

void pt_roles_tell_guess(const PtTileMap *map, const PtRole *roles, const PtGrid *grid)
{
    g_autofree char *walls = list_names(map, roles, "wall");
    g_autofree char *all = list_names(map, roles, NULL);
    if (pt_grid_count_blocked(grid) == 0)
        pt_input_warn(map->input, 0,
                      _("nothing says what blocks, so the map has no walls yet. It has %s"),
                      *all ? all : _("no layers"));
    else if (*walls && !map->hushed)
        pt_input_warn(map->input, 0, _("guessed that these are walls: %s"), walls);
}

gboolean pt_roles_choose(const PtTileMap *map, PtRole *roles, GError **error)
{
    if (!assign_all(map, roles, error))
        return FALSE;
    limit_keys(map, roles);
    note_doubts(map, roles);
    return TRUE;
}
