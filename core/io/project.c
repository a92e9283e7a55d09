#include "core/io/project.h"

#include <string.h>

#define MOST_ENTRIES 500000 /* that are looked at, should a folder hold a whole disk */
#define DEEPEST_FOLDER 32

static char *find_in(const char *folder, const char *ending)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_str_has_suffix(name, ending) && (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    }
    return first ? g_build_filename(folder, first, NULL) : NULL;
}

static char *find_holder(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(folder) : NULL;
}

static char *climb(const char *path, char *(*find)(const char *folder, const char *name),
                   const char *name)
{
    g_autofree char *below = g_canonicalize_filename(path, NULL);
    for (;;) {
        g_autofree char *folder = g_path_get_dirname(below);
        char *found = g_str_equal(folder, below) ? NULL : find(folder, name);
        if (found || g_str_equal(folder, below))
            return found;
        g_free(below);
        below = g_steal_pointer(&folder);
    }
}

char *pt_find_file_above(const char *path, const char *ending)
{
    return climb(path, find_in, ending);
}

char *pt_find_folder_above(const char *path, const char *name)
{
    return climb(path, find_holder, name);
}

static gboolean has_ending(const char *name, const char *const *endings)
{
    while (*endings && !g_str_has_suffix(name, *endings))
        endings++;
    return *endings != NULL;
}

static void list(const char *folder, const char *const *endings, int depth, guint *n_seen,
                 GPtrArray *paths)
{
    g_autoptr(GDir) dir = depth < DEEPEST_FOLDER ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; dir && (*n_seen)++ < MOST_ENTRIES && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (has_ending(name, endings))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (*name != '.' && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            list(path, endings, depth + 1, n_seen, paths);
    }
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *pt_list_files_below(const char *folder, const char *const *endings)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    list(folder, endings, 0, &(guint){0}, paths);
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}
