/* orphan-map: where a game begins, and the maps that no link leads to from there. */
#include "core/game/steps.h"
#include "core/io/output.h"
#include "core/io/project.h"

#define LONGEST_SCRIPT (4 << 20) /* bytes */

/* Appends the maps that `from` leads to and that are not yet `seen`, and sets them there. */
static void flood(const PtGame *self, guint from, guint8 *seen, GArray *queue)
{
    const guint first = queue->len;
    seen[from] = TRUE;
    g_array_append_val(queue, from);
    for (guint i = first; i < queue->len; i++) {
        const PtGameMap *map = pt_game_get_map(self, g_array_index(queue, guint, i));
        for (guint k = 0; k < map->n_links; k++) {
            const guint to = pt_game_get_link(self, map->first_link + k)->to;
            if (to != PT_NO_MAP && !seen[to]) {
                seen[to] = TRUE;
                g_array_append_val(queue, to);
            }
        }
    }
}

static gboolean has_player(const PtGame *self, guint map)
{
    const PtSource *source = pt_game_get_source(self, map);
    for (guint i = 0; source && i < source->marks->len; i++) {
        if (g_array_index(source->marks, PtMark, i).kind == PT_MARK_START &&
            !g_array_index(source->marks, PtMark, i).is_derived)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    guint map, size;
    gboolean is_start, has_player;
    guint n_places;
} Candidate;

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const Candidate *one = a;
    const Candidate *other = b;
    if (one->is_start != other->is_start)
        return other->is_start - one->is_start;
    if (one->size != other->size)
        return (int)other->size - (int)one->size;
    return one->has_player != other->has_player ? other->has_player - one->has_player
                                                : (int)other->n_places - (int)one->n_places;
}

/* The map where the game must begin, if none is said to and no other has a player; or PT_NO_MAP. */
static guint find_only_player(const PtGame *self)
{
    guint found = PT_NO_MAP;
    guint count = 0;
    for (guint i = 0; i < self->maps->len; i++) {
        count += has_player(self, i) + 2 * pt_game_get_map(self, i)->is_start;
        found = has_player(self, i) ? i : found;
    }
    return count == 1 ? found : PT_NO_MAP;
}

/* Those that lead to the most come first, so none is listed before one that leads to it. */
static GArray *rank_maps(const PtGame *self)
{
    GArray *ranked = pt_array_new(Candidate);
    const guint only_player = find_only_player(self);
    g_autoptr(GArray) queue = pt_array_new(guint);
    for (guint i = 0; i < self->maps->len; i++) {
        g_autofree guint8 *seen = g_malloc0(self->maps->len);
        flood(self, i, seen, g_array_set_size(queue, 0));
        g_array_append_vals(ranked,
                            &(Candidate){i, queue->len,
                                         pt_game_get_map(self, i)->is_start || i == only_player,
                                         has_player(self, i), pt_game_get_map(self, i)->n_links},
                            1);
    }
    g_array_sort(ranked, compare_candidates);
    return ranked;
}

/* Adds the last part of each short text in quotes. A scene names many things, so only its files and
 * ids count. */
static void add_quoted(GHashTable *names, const char *path)
{
    const gboolean is_scene = g_str_has_suffix(path, ".tscn") || g_str_has_suffix(path, ".tres");
    g_autoptr(GString) text = pt_file_read_head(path, LONGEST_SCRIPT);
    const char *start = is_scene ? strchr(text->str, '\n') : text->str; /* past its own id */
    for (const char *at = start; at && (at = strpbrk(at, "\"'")); at++) {
        const gsize length = strcspn(at + 1, "\"'\n");
        if (length == 0 || length > 300 || at[length + 1] != *at)
            continue;
        g_autofree char *quoted = g_strndup(at + 1, length);
        if (g_str_has_prefix(quoted, "uid://") || g_str_has_prefix(quoted, "res://"))
            g_hash_table_add(names, g_steal_pointer(&quoted));
        else if (!is_scene)
            g_hash_table_add(names, pt_path_get_stem(quoted));
        at += length + 1;
    }
}

/* What the game's code, its menus and its cut scenes name. The caller frees it. */
static GHashTable *list_mentions(const PtGame *self, PtCancel *cancel)
{
    static const char *const endings[] = {
        ".gd",  ".cs", ".lua", ".js", ".ts",   ".py",   ".java", ".kt",           ".rs",
        ".cpp", ".c",  ".hx",  ".go", ".dart", ".tscn", ".tres", "project.godot", NULL};
    g_autoptr(GPtrArray) paths =
        pt_list_files_below(self->file ? self->file->folder : self->folder, endings);
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    PT_EACH_POINTER (const char, path, paths) {
        if (!strstr(path, "node_modules") && !pt_is_cancelled(cancel))
            add_quoted(names, path);
    }
    return names;
}

static gboolean is_mentioned(const PtGame *self, guint index, GHashTable *mentions)
{
    const PtGameMap *map = pt_game_get_map(self, index);
    const PtSource *source = pt_game_get_source(self, index);

    g_autofree char *project = source ? pt_find_folder_above(source->path, "project.godot") : NULL;
    g_autofree char *resource =
        project ? g_strconcat("res:/", source->path + strlen(project), NULL) : NULL;
    return !source || g_hash_table_contains(mentions, map->stem) ||
           (source->uid && g_hash_table_contains(mentions, source->uid)) ||
           (resource && g_hash_table_contains(mentions, resource));
}

static void report(const PtGame *self, const GArray *cluster, gboolean knows_start)
{
    PtGameMap *map = pt_game_get_map(self, g_array_index(cluster, guint, 0));
    const guint n_more = cluster->len - 1;
    map->around.is_linked = TRUE;
    pt_game_map_report(
        map, PT_RULE_ORPHAN_MAP, knows_start ? PT_SEVERITY_ERROR : PT_SEVERITY_WARNING, NULL,
        n_more == 0
            ? g_strdup(_("Nothing leads to this map."))
            : g_strdup_printf(
                  _("Nothing leads from the rest of the game to this map, or to the %s beyond it."),
                  PT_COUNTED("%s map", "%s maps", n_more).text),
        g_strdup(_("If the game's code enters it, list it under “start” in the game file; if it is "
                   "not in use, under “ignore”.")));
}

GArray *pt_game_find_roots(PtGame *self, PtCancel *cancel)
{
    g_autoptr(GArray) ranked = rank_maps(self);
    g_autofree guint8 *seen = g_malloc0(self->maps->len);
    g_autoptr(GHashTable) mentions = NULL;
    GArray *roots = pt_array_new(PtGameRoot);
    const gboolean knows_start = g_array_index(ranked, Candidate, 0).is_start;
    /* Without links, the game's code goes from level to level. So it may into a part of the game.
     */
    gboolean has_links = pt_game_get_map(self, g_array_index(ranked, Candidate, 0).map)->is_start;
    PT_EACH_POINTER (PtGameMap, map, self->maps)
        map->around.knows_start = has_links;
    PT_EACH (const PtGameLink, link, self->links)
        has_links |= link->to != PT_NO_MAP && link->to != link->from;
    has_links &= !self->file || pt_game_is_whole(self);
    PT_EACH (const Candidate, candidate, ranked) {
        if (seen[candidate->map] && !candidate->is_start)
            continue;
        g_autoptr(GArray) cluster = pt_array_new(guint);
        flood(self, candidate->map, seen, cluster);
        PtGameRoot root = {candidate->map};
        if (!candidate->is_start && roots->len > 0 && has_links) {
            mentions = mentions ? mentions : list_mentions(self, cancel);
            root.is_orphan = !is_mentioned(self, candidate->map, mentions);
        }
        if (root.is_orphan)
            report(self, cluster, knows_start);
        g_array_append_val(roots, root);
    }
    return roots;
}
