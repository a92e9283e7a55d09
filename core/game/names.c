/* The ways in which a link names a map: by a path, a file's name, a level's name or an id. */
#include "core/game/steps.h"
#include "core/io/levels/godot/godot.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define MOST_SLIPS 2
#define LONGEST_NAME 200

struct PtMapIndex {
    const PtGame *game;
    GHashTable *maps;   /* an array of guint, by each name */
    GHashTable *others; /* the names of the files that are no maps; NULL until they are needed */
};

static void release_list(gpointer list)
{
    g_array_unref(list);
}

/* Takes the name. */
static void add(PtMapIndex *self, char *name, guint map)
{
    GArray *list = g_hash_table_lookup(self->maps, name);
    if (list)
        g_free(name);
    else
        g_hash_table_insert(self->maps, name, list = pt_array_new(guint));
    g_array_append_val(list, map);
}

PtMapIndex *pt_map_index_new(const PtGame *game)
{
    PtMapIndex *self = pt_new(PtMapIndex, game,
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release_list));
    for (guint i = 0; i < game->maps->len; i++) {
        const PtGameMap *map = pt_game_get_map(game, i);
        const PtSource *source = pt_game_get_source(game, i);
        add(self, g_strdup(map->stem), i);
        if (source && source->uid)
            add(self, g_strdup(source->uid), i);
    }
    return self;
}

void pt_map_index_free(PtMapIndex *self)
{
    g_hash_table_unref(self->maps);
    g_clear_pointer(&self->others, g_hash_table_unref);
    g_free(self);
}

static gboolean has_map_ending(const char *name)
{
    static const char *const endings[] = {".tmx",   ".tmj",  ".json", ".lua",  ".ldtk",
                                          ".ldtkl", ".tscn", ".scn",  ".unity"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (pt_path_has_extension(name, endings[i]))
            return TRUE;
    }
    return FALSE;
}

/* A game may load "cave.json" that was exported from "cave.tmx". The caller frees it. */
static char *drop_ending(const char *name)
{
    return g_strdelimit(
        g_strndup(name, has_map_ending(name) ? (gsize)(strrchr(name, '.') - name) : strlen(name)),
        "\\", '/');
}

/* How well the folders in a name, which has no ending, fit a file. -1 if they rule it out.
 * `is_exact` if the name had the file's own ending, and so is not that of an export elsewhere. */
static int rate(const char *from, const char *name, const char *path, gboolean is_exact)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *own = drop_ending(absolute);
    g_autofree char *beside = pt_path_resolve(from, name);
    g_autofree char *meant = g_canonicalize_filename(beside, NULL);
    const gboolean is_from_root = g_str_has_prefix(name, "res://");
    g_autofree char *tail =
        g_strconcat("/", name + (is_from_root ? strlen("res://") : strspn(name, "./")), NULL);
    if (g_str_equal(meant, own))
        return 2;
    if (g_str_has_suffix(own, tail))
        return 1;
    return is_from_root || (is_exact && strchr(name, '/')) ? -1 : 0;
}

guint pt_map_index_find(const PtMapIndex *self, guint from, const char *name)
{
    g_autofree char *bare = drop_ending(name);
    const GArray *list = g_hash_table_lookup(self->maps, name);
    if (!list)
        list = g_hash_table_lookup(self->maps, strrchr(bare, '/') ? strrchr(bare, '/') + 1 : bare);
    if (list && g_str_has_prefix(name, "uid://"))
        return g_array_index(list, guint, 0);
    const char *origin = pt_game_get_map(self->game, from)->path;
    guint best = PT_NO_MAP;
    int highest = -1;
    for (guint i = 0; list && i < list->len; i++) {
        const PtGameMap *map = pt_game_get_map(self->game, g_array_index(list, guint, i));
        const int rating = map->level ? g_str_equal(map->path, origin)
                                      : rate(origin, bare, map->path,
                                             g_str_has_suffix(name, strrchr(map->path, '.')));
        /* Of a map and its export, the one of the same kind. */
        const int score =
            rating < 0
                ? rating
                : 2 * rating + g_str_equal(strrchr(map->path, '.'),
                                           strrchr(has_map_ending(name) ? name : origin, '.'));
        best = score > highest ? g_array_index(list, guint, i) : best;
        highest = MAX(highest, score);
    }
    return best;
}

static void list_others(PtMapIndex *self, const char *from)
{
    g_autofree char *project = pt_find_folder_above(from, "project.godot");
    const char *root = self->game->file ? self->game->file->folder : self->game->folder;
    g_autoptr(GPtrArray) paths =
        pt_list_files_below(project ? project : root,
                            (const char *const[]){".tmx", ".tmj", ".tscn", ".scn", ".unity", NULL});
    self->others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    PT_EACH_POINTER (const char, path, paths) {
        if (!project && pt_path_is_of_tool(path + strlen(root)))
            continue;
        char *uid = g_str_has_suffix(path, ".tscn") ? pt_godot_read_uid(path) : NULL;
        if (uid)
            g_hash_table_add(self->others, uid);
        g_hash_table_add(self->others, project ? g_strconcat("res:/", path + strlen(project), NULL)
                                               : pt_path_get_stem(path));
    }
}

gboolean pt_map_index_knows(PtMapIndex *self, guint from, const char *name)
{
    const PtGameMap *map = pt_game_get_map(self->game, from);
    g_autofree char *beside = pt_path_resolve(map->path, name);
    g_autofree char *bare = drop_ending(name);
    const char *stem = strrchr(bare, '/') ? strrchr(bare, '/') + 1 : bare;
    if (!self->others)
        list_others(self, map->path);
    /* JSON that was not taken for a map may be a damaged one. */
    return (g_file_test(beside, G_FILE_TEST_IS_REGULAR) &&
            (!pt_path_has_extension(name, ".json") ||
             !g_str_has_prefix(beside, self->game->folder) ||
             pt_game_file_lists(self->game->file, "ignore", beside, NULL))) ||
           g_hash_table_contains(self->others, name) ||
           (!g_hash_table_contains(self->maps, stem) &&
            g_hash_table_contains(self->others, stem)) ||
           (map->level && pt_game_file_lists(self->game->file, "ignore", map->path, name));
}

/* By the Levenshtein distance. */
gboolean pt_names_are_alike(const char *a, const char *b)
{
    const gsize length = strlen(b);
    int row[LONGEST_NAME + 1];
    if (length > LONGEST_NAME || length <= MOST_SLIPS || strlen(a) + MOST_SLIPS < length ||
        strlen(a) > length + MOST_SLIPS)
        return FALSE;
    for (gsize k = 0; k <= length; k++)
        row[k] = (int)k;
    for (; *a; a++) {
        int diagonal = row[0]++;
        int least = row[0];
        for (gsize k = 1; k <= length; k++) {
            const int changed = diagonal + (g_ascii_tolower(*a) != g_ascii_tolower(b[k - 1]));
            diagonal = row[k];
            row[k] = MIN(changed, MIN(row[k], row[k - 1]) + 1);
            least = MIN(least, row[k]);
        }
        if (least > MOST_SLIPS)
            return FALSE;
    }
    return row[length] <= MOST_SLIPS;
}
