#include "core/io/levels/roles.h"

#include "core/io/levels/guess.h"

/* Cells beyond which a layer called "start" or "exit" is a picture of one. */
#define MOST_PAINTED_END_CELLS 16

#define MOST_PAINTED 0.9 /* of the map; a layer that covers more is its ground */
/* Of the art of walls, what shapes or tiles cover if they are its collisions. */
#define LEAST_TRACED 0.25
#define LEAST_PAINTED 0.05

const PtName pt_role_names[] = {{"ignore"},  {"walkable"}, {"outside"},   {"cost"},  {"hazard"},
                                {"one-way"}, {"wall"},     {"breakable"}, {"floor"}, {"ladder"},
                                {"door"},    {"lock"},     {"key"},       {"enter"}, {"leave"},
                                {"spring"},  {"start"},    {"goal"},      {"spawn"}, {"entrance"},
                                {"target"},  {"link"},     {NULL}};

gboolean pt_role_parse(PtRole *role, GError **error)
{
    const char *colon = strchr(role->text, ':');
    g_autofree char *word = g_strndup(role->text, strcspn(role->text, ":"));
    const int kind = pt_names_parse(pt_role_names, N_("role"), word, error);
    if (kind < 0)
        return FALSE;
    role->kind = kind;
    role->argument = colon ? colon + 1 : "";
    if (kind == PT_ROLE_ENTER || kind == PT_ROLE_LEAVE)
        return pt_sides_parse(role->argument) > 0 ||
               pt_reject(error, _("\"%s\" is no role: enter and leave take sides, as in enter:NW"),
                         role->text);
    if (kind == PT_ROLE_SPRING)
        return pt_number_parse(role->argument, &(double){0}) ||
               pt_reject(error,
                         _("\"%s\" is no role: a spring takes its velocity, as in spring:600"),
                         role->text);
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
    g_autofree char *choices = found ? NULL : pt_roles_list_names(map, roles, NULL);
    return found || pt_reject(error, _("nothing in the map is called \"%s\"; it has %s"),
                              name ? name : "", *choices ? choices : _("nothing"));
}

/* Not every level has all that the game file names. A name there may have wildcards. */
static void assign_for_game(const PtTileMap *map, PtRole *roles, const char *name, const char *role)
{
    const gboolean is_pattern = strpbrk(name, "*?") != NULL;
    gboolean found = FALSE;
    for (guint i = 0; i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        if (is_called(feature, name) ||
            (is_pattern && (g_pattern_match_simple(name, feature->name) ||
                            g_pattern_match_simple(name, pt_feature_get_own_name(feature))))) {
            roles[i] = (PtRole){role, .confirms_guess =
                                          roles[i].is_guess && g_str_equal(roles[i].text, role)};
            found = TRUE;
        }
    }
    if (found)
        g_ptr_array_add(map->used_roles, (gpointer)g_intern_string(name));
}

static void assign_game_roles(const PtTileMap *map, PtRole *roles)
{
    const json_t *blocked =
        json_object_get(map->mapping, "blocked") ? NULL : json_object_get(map->settings, "blocked");
    json_t *chosen = json_object_get(map->settings, "roles");
    for (gsize i = 0; i < json_array_size(blocked); i++)
        assign_for_game(map, roles, json_string_value(json_array_get(blocked, i)), "wall");
    for (void *it = json_object_iter(chosen); it; it = json_object_iter_next(chosen, it))
        assign_for_game(map, roles, json_object_iter_key(it),
                        json_string_value(json_object_iter_value(it)));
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

/* A door that asks for "RedCard" is opened by the item whose type is that. */
static void find_keys_by_value(const PtTileMap *map, PtRole *roles)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == PT_ROLE_LOCK && !has_role(map, roles, PT_ROLE_KEY, roles[i].argument))
            g_hash_table_add(wanted, g_strconcat("key:", roles[i].argument, NULL));
    }
    for (guint i = 0; g_hash_table_size(wanted) > 0 && i < map->features->len; i++) {
        const PtFeature *feature = g_ptr_array_index(map->features, i);
        const char *key = feature->marks && roles[i].is_guess && roles[i].kind == PT_ROLE_IGNORE
                              ? pt_guess_possible_key(pt_feature_get_own_name(feature))
                              : NULL;
        if (key && g_hash_table_contains(wanted, key))
            roles[i] = (PtRole){key, PT_ROLE_KEY, strchr(key, ':') + 1, TRUE};
    }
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
    find_keys_by_value(map, roles);
    const char *spare =
        has_role(map, roles, PT_ROLE_KEY, "plain") ? NULL : find_spare_key(map, roles);
    for (guint i = 0; spare && i < map->features->len; i++) {
        g_autofree char *text = g_strconcat("lock:", spare, NULL);
        if (roles[i].is_guess && g_str_equal(roles[i].text, "lock:plain"))
            roles[i] = (PtRole){g_intern_string(text), PT_ROLE_LOCK, spare, TRUE};
    }
}

static gboolean is_part_of(const PtFeature *part, const PtFeature *layer)
{
    const gsize length = strlen(layer->name);
    return strncmp(part->name, layer->name, length) == 0 &&
           (!part->name[length] || part->name[length] == '/');
}

/* The share of a feature's cells that another covers too. */
static double get_overlap(const PtTileMap *map, const PtFeature *feature, const PtFeature *other)
{
    const PtGrid frame = {.width = (map->last.x - map->first.x + 1) * map->split,
                          .height = (map->last.y - map->first.y + 1) * map->split,
                          .origin = {map->first.x * map->split, map->first.y * map->split}};
    const gsize n_places = (gsize)frame.width * frame.height;
    g_autofree guint8 *cells = g_malloc0(2 * n_places);
    for (int i = 0; i < 2; i++) {
        g_autoptr(GArray) runs = pt_coverage_list_runs(&(i ? other : feature)->coverage, TRUE);
        PT_EACH (const PtTileRun, run, runs)
            pt_grid_paint_run(&frame, cells + i * n_places, *run, 1);
    }
    gsize n_own = 0;
    gsize n_shared = 0;
    for (gsize place = 0; place < n_places; place++) {
        n_own += cells[place];
        n_shared += cells[place] & cells[n_places + place];
    }
    return (double)n_shared / (double)MAX(n_own, 1);
}

static gboolean holds_player(const PtTileMap *map, const PtFeature *layer)
{
    PT_EACH_POINTER (const PtFeature, other, map->features) {
        if ((g_strcmp0(other->guess, "start") == 0 || g_strcmp0(other->guess, "entrance") == 0) &&
            get_overlap(map, other, layer) > 0.5)
            return TRUE;
    }
    return FALSE;
}

/* Tiles that are called wall are only its picture where collisions have been painted, or drawn over
 * them; where the engine says which of them collide; or where one walks on them. */
static gboolean is_outranked(const PtTileMap *map, const PtFeature *layer)
{
    PT_EACH_POINTER (const PtFeature, other, map->features) {
        if (other->n_cells > 0 && g_strcmp0(other->guess, "walkable") == 0 &&
            get_overlap(map, other, layer) > 0.5)
            return TRUE;
        if (other->hint != PT_HINT_SIGN || other->n_cells == 0)
            continue;
        const gboolean is_layer = other->is_tile_layer || !strchr(other->name, '/');
        g_autofree char *words = is_layer ? pt_name_split(other->name) : NULL;
        if (is_layer ? PT_IS(words, "collision", "collisions", "collider", "colliders") &&
                           (holds_player(map, layer) ||
                            get_overlap(map, layer, other) >
                                (other->is_object_layer ? LEAST_TRACED : LEAST_PAINTED))
                     : is_part_of(other, layer))
            return TRUE;
    }
    return FALSE;
}

/* Where props are sorted into layers that collide, those in the other layers do not. */
static gboolean is_loose_prop(const PtTileMap *map, const PtFeature *feature)
{
    gboolean is_sorted = FALSE;
    if (!feature->has_props || g_str_has_suffix(feature->name, PT_TRAIT_SHAPES))
        return FALSE;
    PT_EACH_POINTER (const PtFeature, layer, map->features) {
        if (!layer->is_object_layer || !layer->has_props || !pt_says_collision(layer->name))
            continue;
        if (is_part_of(feature, layer))
            return FALSE;
        is_sorted = TRUE;
    }
    return is_sorted;
}

static const char *guess_role(const PtTileMap *map, const PtFeature *feature, PtWallHint surest)
{
    const gboolean may_block =
        !json_object_get(map->mapping, "blocked") && !json_object_get(map->settings, "blocked");
    const gboolean is_end =
        g_strcmp0(feature->guess, "start") == 0 || g_strcmp0(feature->guess, "goal") == 0;
    /* Where there are walls, a navigation mesh is only the part that enemies keep to. */
    if (g_strcmp0(feature->guess, "walkable") == 0)
        return surest < PT_HINT_SIGN && may_block ? feature->guess : "ignore";
    if (is_end && map->is_level && !feature->marks &&
        feature->n_cells > (guint64)MOST_PAINTED_END_CELLS * map->split * map->split)
        return "ignore";
    if (feature->guess)
        return may_block || !g_str_equal(feature->guess, "wall") ? feature->guess : "ignore";
    gboolean blocks = feature->hint == PT_HINT_SIGN && !is_loose_prop(map, feature);
    if (feature->hint == PT_HINT_NAME)
        blocks = !is_outranked(map, feature);
    else if (feature->hint == PT_HINT_PAINTED)
        blocks = surest == PT_HINT_PAINTED && feature->n_cells > 0 &&
                 !pt_tile_map_is_covered_by(map, feature, MOST_PAINTED);
    return blocks && may_block ? "wall" : "ignore";
}

static gboolean assign_all(const PtTileMap *map, PtRole *roles, GError **error)
{
    const json_t *blocked = json_object_get(map->mapping, "blocked");
    json_t *chosen = json_object_get(map->mapping, "roles");
    PtWallHint surest = PT_HINT_NONE;
    gboolean has_mesh = FALSE;
    gboolean has_start = FALSE; /* that the user has chosen */
    PT_EACH_POINTER (const PtFeature, feature, map->features) {
        surest = feature->n_cells > 0 ? MAX(surest, feature->hint) : surest;
        has_mesh |= feature->n_cells > 0 && g_strcmp0(feature->guess, "walkable") == 0;
    }
    if (has_mesh && surest == PT_HINT_PAINTED)
        surest = PT_HINT_NONE;
    for (guint i = 0; i < map->features->len; i++)
        roles[i] = (PtRole){guess_role(map, map->features->pdata[i], surest), .is_guess = TRUE};
    assign_game_roles(map, roles);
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
        if (!pt_role_parse(&roles[i], error))
            return FALSE;
        has_start |=
            roles[i].kind == PT_ROLE_START && !roles[i].is_guess && !roles[i].confirms_guess;
    }
    gboolean has_player = FALSE;
    for (guint i = 0; i < map->features->len; i++)
        has_player |= roles[i].kind == PT_ROLE_START &&
                      pt_names_player(pt_feature_get_own_name(map->features->pdata[i]));
    for (guint i = 0; i < map->features->len; i++) {
        if (roles[i].kind == PT_ROLE_START && (roles[i].is_guess || roles[i].confirms_guess) &&
            (has_start ||
             (has_player && !pt_names_player(pt_feature_get_own_name(map->features->pdata[i])))))
            roles[i] = pt_names_character(pt_feature_get_own_name(map->features->pdata[i]))
                           ? (PtRole){"target", PT_ROLE_TARGET, "", TRUE}
                           : (PtRole){"entrance", PT_ROLE_ENTRANCE, "", TRUE};
    }
    match_locks(map, roles);
    return TRUE;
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

gboolean pt_roles_choose(const PtTileMap *map, PtRole *roles, GError **error)
{
    if (!assign_all(map, roles, error))
        return FALSE;
    limit_keys(map, roles);
    note_doubts(map, roles);
    return TRUE;
}
