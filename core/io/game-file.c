#include "core/io/game-file.h"

#include "core/io/format.h"
#include "core/io/json-write.h"
#include "core/io/levels/guess.h"
#include "core/io/levels/roles.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define FORMAT "pathtide-game"
#define VERSION 1
#define LEVEL_KEYS "view", "roles", "blocked", PT_CELLS_PER_TILE_KEY, "moves", "character", "links"

static const PtName view_names[] = {{"top-down"}, {"side"}, {NULL}};
static const PtName unit_names[] = {{"tiles"}, {"pixels"}, {NULL}};

static void clear(gpointer data)
{
    PtGameFile *self = data;
    g_free(self->path);
    g_free(self->folder);
    json_decref(self->root);
}

PT_DEFINE_REF_COUNTED(PtGameFile, pt_game_file, clear)

PtGameFile *pt_game_file_new(const char *folder)
{
    PtGameFile *self = g_atomic_rc_box_new0(PtGameFile);
    self->folder = g_canonicalize_filename(folder, NULL);
    self->path = g_build_filename(self->folder, PT_GAME_FILE_NAME, NULL);
    self->root = json_pack("{s:s, s:i}", "format", FORMAT, "version", VERSION);
    return self;
}

static gboolean check_object(PtJsonValue value, const char *const *known, GError **error)
{
    if (value.json && !json_is_object(value.json))
        return pt_json_fail_type(value, _("an object"), error);
    return !value.json || !known || pt_json_check_keys(value, known, error);
}

static gboolean check_choice(PtJsonValue value, const PtName *names, const char *noun,
                             GError **error)
{
    const char *text = NULL;
    return pt_json_read_text(value, &text, error) &&
           (!text || pt_names_parse(names, noun, text, error) >= 0 || pt_json_locate(value, error));
}

/* One text stands for a list of it. */
static gboolean check_texts(PtJsonValue value, GError **error)
{
    if (value.json && !json_is_array(value.json) && !json_is_string(value.json))
        return pt_json_fail_type(value, _("a list of names"), error);
    for (gsize i = 0; i < json_array_size(value.json); i++) {
        if (!json_is_string(json_array_get(value.json, i)))
            return pt_json_fail_type(pt_json_element(value, i), _("a list of names"), error);
    }
    if (json_is_string(value.json))
        json_object_set_new(value.parent, value.key, json_pack("[O]", value.json));
    return TRUE;
}

static gboolean check_roles(PtJsonValue roles, GError **error)
{
    for (void *it = json_object_iter(roles.json); it; it = json_object_iter_next(roles.json, it)) {
        const PtJsonValue value = pt_json_member(roles, json_object_iter_key(it));
        PtRole role = {""};
        if (!pt_json_read_text(value, &role.text, error))
            return FALSE;
        if (!pt_role_parse(&role, error))
            return pt_json_locate(value, error);
    }
    return check_object(roles, NULL, error);
}

static gboolean check_character(PtJsonValue value, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    PtEngineCharacter character = pt_character_new();
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++) {
        g_ptr_array_add(known, (gpointer)setting->key);
        if (!pt_json_read_setting(value, setting, &character, error))
            return FALSE;
    }
    return check_object(value, (const char *const *)known->pdata, error);
}

static gboolean check_links(PtJsonValue value, GError **error)
{
    static const char *const known[] = {"map", "x", "y", "entrance", "pattern", "units", NULL};
    const char *text = NULL;
    for (const char *const *key = known; *key; key++) {
        if (!pt_json_read_text(pt_json_member(value, *key), &text, error))
            return FALSE;
    }
    const PtJsonValue pattern = pt_json_member(value, "pattern");
    g_autoptr(GRegex) regex =
        pattern.json ? pt_link_pattern_compile(json_string_value(pattern.json), error) : NULL;
    if (pattern.json && !regex)
        return pt_json_locate(pattern, error);
    return check_object(value, known, error) &&
           check_choice(pt_json_member(value, "units"), unit_names, N_("unit"), error);
}

static gboolean check_settings(PtJsonValue object, GError **error)
{
    return check_choice(pt_json_member(object, "view"), view_names, N_("view"), error) &&
           check_choice(pt_json_member(object, "moves"), pt_moves_names, N_("movement rule"),
                        error) &&
           pt_json_read_whole(pt_json_member(object, PT_CELLS_PER_TILE_KEY), 1,
                              PT_MOST_CELLS_PER_TILE, &(guint){0}, error) &&
           check_texts(pt_json_member(object, "blocked"), error) &&
           check_roles(pt_json_member(object, "roles"), error) &&
           check_character(pt_json_member(object, "character"), error) &&
           check_links(pt_json_member(object, "links"), error);
}

/* -1 if it is none. */
static int parse_rule(const char *name, GError **error)
{
    return g_str_equal(name, PT_UNCHECKED_NAME)
               ? PT_RULE_UNCHECKED
               : pt_names_parse(pt_rule_names, N_("rule"), name, error);
}

static gboolean check_acceptance(PtJsonValue entry, GError **error)
{
    const PtJsonValue at = pt_json_member(entry, "at");
    const char *texts[5] = {NULL};
    static const char *const known[] = {"file", "rule", "level", "what", "why", "at", NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        const PtJsonValue value = pt_json_member(entry, known[i]);
        if (i < 2 && !value.json)
            return pt_json_fail_type(value, _("text"), error);
        if (!pt_json_read_text(value, &texts[i], error))
            return FALSE;
    }
    return pt_json_check_keys(entry, known, error) &&
           (parse_rule(texts[1] ? texts[1] : "", error) >= 0 || pt_json_locate(entry, error)) &&
           (!at.json || pt_json_read_pair(at, 2, &(int){0}, &(int){0}, error));
}

static gboolean check_root(PtJsonValue root, GError **error)
{
    static const char *const known[] = {"format", "version", "start",    "ignore",   "keys",
                                        "edges",  "maps",    "accepted", LEVEL_KEYS, NULL};
    const PtJsonValue maps = pt_json_member(root, "maps");
    const PtJsonValue accepted = pt_json_member(root, "accepted");
    guint version = VERSION;
    if (!pt_json_read_whole(pt_json_member(root, "version"), 1, G_MAXINT, &version, error))
        return FALSE;
    if (version > VERSION)
        return pt_json_fail(pt_json_member(root, "version"), error,
                            _("this game file needs a newer Pathtide"));
    if (!check_object(root, known, error) || !check_settings(root, error) ||
        !check_texts(pt_json_member(root, "start"), error) ||
        !check_texts(pt_json_member(root, "ignore"), error) ||
        !check_texts(pt_json_member(root, "keys"), error) ||
        !pt_json_read_flag(pt_json_member(root, "edges"), &(gboolean){FALSE}, error) ||
        !check_object(maps, NULL, error) || !pt_json_check_objects(accepted, error))
        return FALSE;
    for (void *it = json_object_iter(maps.json); it; it = json_object_iter_next(maps.json, it)) {
        const PtJsonValue own = pt_json_member(maps, json_object_iter_key(it));
        if (!check_object(own, (const char *const[]){LEVEL_KEYS, NULL}, error) ||
            !check_settings(own, error))
            return FALSE;
    }
    for (gsize i = 0; i < json_array_size(accepted.json); i++) {
        if (!check_acceptance(pt_json_element(accepted, i), error))
            return FALSE;
    }
    return TRUE;
}

PtGameFile *pt_game_file_read(const char *path, GError **error)
{
    g_autoptr(PtInput) input = pt_input_open(path, NULL, error);
    g_autoptr(PtJsonFile) file =
        input ? pt_json_file_parse(input, (const PtJsonLimit[]){{NULL}}, error) : NULL;
    if (!file || !check_root(pt_json_root(file), error))
        return NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    PtGameFile *self = pt_game_file_new(folder);
    json_object_update(self->root, file->root);
    return self;
}

gboolean pt_game_file_find(const char *path, const PtGameFile *known, PtGameFile **found,
                           GError **error)
{
    g_autofree char *folder = pt_find_folder_above(path, PT_GAME_FILE_NAME);
    g_autofree char *own = folder ? g_build_filename(folder, PT_GAME_FILE_NAME, NULL) : NULL;
    *found = NULL;
    if (own)
        *found = known && g_str_equal(known->path, own) ? pt_game_file_ref(known)
                                                        : pt_game_file_read(own, error);
    return !own || *found;
}

gboolean pt_game_file_write(const PtGameFile *self, GError **error)
{
    g_autoptr(json_t) root = json_copy(self->root);
    g_autoptr(json_t) accepted = json_incref(json_object_get(root, "accepted"));
    /* The long list goes last. */
    json_object_del(root, "accepted");
    if (json_array_size(accepted) > 0)
        json_object_set(root, "accepted", accepted);
    g_autoptr(GString) text = pt_json_to_lines(
        root, (const char *const[]){"roles", "character", "maps", "accepted", NULL});
    return pt_output_replace(self->path, text, error);
}

char *pt_game_file_name_level(const PtGameFile *self, const char *path)
{
    g_autofree char *name = pt_path_make_relative(self->path, path);
    return g_utf8_make_valid(name, -1);
}

static gboolean is_named(const char *pattern, const char *name, const char *level)
{
    const char *slash = strrchr(name, '/');
    const gsize length = strlen(pattern) - g_str_has_suffix(pattern, "/");
    g_autofree char *stem = pt_path_get_stem(name);
    return g_pattern_match_simple(pattern, name) || g_str_equal(pattern, stem) ||
           (slash && g_pattern_match_simple(pattern, slash + 1)) ||
           (level && g_pattern_match_simple(pattern, level)) ||
           (strncmp(name, pattern, length) == 0 && name[length] == '/');
}

gboolean pt_game_file_names(const PtGameFile *self, const char *pattern, const char *path,
                            const char *level)
{
    g_autofree char *name = pt_game_file_name_level(self, path);
    return is_named(pattern, name, level);
}

gboolean pt_game_file_lists(const PtGameFile *self, const char *key, const char *path,
                            const char *level)
{
    const json_t *patterns = self ? json_object_get(self->root, key) : NULL;
    g_autofree char *name = patterns ? pt_game_file_name_level(self, path) : NULL;
    for (gsize i = 0; name && i < json_array_size(patterns); i++) {
        if (is_named(json_string_value(json_array_get(patterns, i)), name, level))
            return TRUE;
    }
    return FALSE;
}

void pt_game_settings_add(json_t *settings, const json_t *more)
{
    static const char *const keys[] = {LEVEL_KEYS};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const json_t *value = json_object_get(more, keys[i]);
        if (json_is_object(json_object_get(settings, keys[i])))
            json_object_update_new(json_object_get(settings, keys[i]), json_deep_copy(value));
        else if (value && !json_is_null(value))
            json_object_set_new(settings, keys[i], json_deep_copy(value));
    }
}

json_t *pt_game_file_get_settings(const PtGameFile *self, const char *path, const char *level)
{
    json_t *settings = json_object();
    json_t *maps = self ? json_object_get(self->root, "maps") : NULL;
    g_autofree char *name = maps ? pt_game_file_name_level(self, path) : NULL;
    pt_game_settings_add(settings, self ? self->root : NULL);
    for (void *it = json_object_iter(maps); name && it; it = json_object_iter_next(maps, it)) {
        if (is_named(json_object_iter_key(it), name, level))
            pt_game_settings_add(settings, json_object_iter_value(it));
    }
    return settings;
}

PtEngineCharacter pt_game_settings_get_character(const json_t *settings)
{
    PtEngineCharacter character = pt_character_new();
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++)
        G_STRUCT_MEMBER(double, &character, setting->offset) =
            fabs(pt_tile_number(json_object_get(settings, "character"), setting->key, NAN));
    return character;
}

void pt_game_settings_set_character(json_t *settings, const PtEngineCharacter *character)
{
    for (const PtSetting *setting = pt_character_settings; setting->key; setting++) {
        const double value = G_STRUCT_MEMBER(double, character, setting->offset);
        if (!isnan(value))
            json_object_set_new(pt_json_ensure_object(settings, "character"), setting->key,
                                json_real(value));
    }
}

static gboolean is_of_level(const json_t *entry, const char *name, const char *level)
{
    return g_str_equal(pt_tile_text(entry, "file"), name) &&
           g_str_equal(pt_tile_text(entry, "level"), level ? level : "");
}

static PtAcceptance read_acceptance(const json_t *entry)
{
    const json_t *at = json_object_get(entry, "at");
    return (PtAcceptance){parse_rule(pt_tile_text(entry, "rule"), NULL),
                          g_intern_string(pt_tile_text(entry, "what")),
                          json_is_array(at),
                          {(int)json_number_value(json_array_get(at, 0)),
                           (int)json_number_value(json_array_get(at, 1))},
                          g_intern_string(json_string_value(json_object_get(entry, "why")))};
}

GArray *pt_game_file_list_accepted(const PtGameFile *self, const char *path, const char *level)
{
    const json_t *all = json_object_get(self->root, "accepted");
    g_autofree char *name = pt_game_file_name_level(self, path);
    GArray *accepted = pt_array_new(PtAcceptance);
    for (gsize i = 0; i < json_array_size(all); i++) {
        if (!is_of_level(json_array_get(all, i), name, level))
            continue;
        const PtAcceptance entry = read_acceptance(json_array_get(all, i));
        g_array_append_val(accepted, entry);
    }
    return accepted;
}

static json_t *write_acceptance(const PtAcceptance *accepted, const char *name, const char *level)
{
    json_t *entry = json_pack("{s:s}", "file", name);
    pt_json_add_text(entry, "level", level);
    pt_json_add_text(entry, "rule",
                     accepted->rule == PT_RULE_UNCHECKED ? PT_UNCHECKED_NAME
                                                         : pt_rule_names[accepted->rule].name);
    pt_json_add_text(entry, "what", *accepted->what ? accepted->what : NULL);
    if (accepted->has_cell)
        json_object_set_new(entry, "at", json_pack("[ii]", accepted->cell.x, accepted->cell.y));
    pt_json_add_text(entry, "why", accepted->why);
    return entry;
}

static int compare_acceptances(gconstpointer a, gconstpointer b)
{
    const PtAcceptance *one = a;
    const PtAcceptance *other = b;
    if (one->rule != other->rule)
        return (int)one->rule - (int)other->rule;
    if (one->what != other->what)
        return strcmp(one->what, other->what);
    return one->cell.y != other->cell.y ? one->cell.y - other->cell.y : one->cell.x - other->cell.x;
}

/* They are kept in order, so that a diff shows only what has changed. */
void pt_game_file_set_accepted(PtGameFile *self, const char *path, const char *level,
                               const GArray *accepted)
{
    if (!json_is_array(json_object_get(self->root, "accepted")))
        json_object_set_new(self->root, "accepted", json_array());
    json_t *all = json_object_get(self->root, "accepted");
    g_autofree char *name = pt_game_file_name_level(self, path);
    gboolean had_any = FALSE;
    gsize position = json_array_size(all);
    for (gsize i = json_array_size(all); i-- > 0;) {
        json_t *entry = json_array_get(all, i);
        if (is_of_level(entry, name, level)) {
            had_any = TRUE;
            json_array_remove(all, i);
            position = i;
        } else if (!had_any && strcmp(pt_tile_text(entry, "file"), name) > 0) {
            position = i;
        }
    }
    g_autoptr(GArray) sorted = g_array_copy((GArray *)accepted);
    g_array_sort(sorted, compare_acceptances);
    PT_EACH (const PtAcceptance, each, sorted)
        json_array_insert_new(all, position++, write_acceptance(each, name, level));
}

void pt_game_file_drop_lost_maps(PtGameFile *self)
{
    json_t *all = json_object_get(self->root, "accepted");
    for (gsize i = json_array_size(all); i-- > 0;) {
        g_autofree char *path =
            pt_path_resolve(self->path, pt_tile_text(json_array_get(all, i), "file"));
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            json_array_remove(all, i);
    }
}
