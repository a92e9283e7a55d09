#include "core/io/reload.h"

#include <stdlib.h>

/* NULL if it is not there. The caller frees it. */
static char *resolve(const char *path)
{
    char *real = realpath(path, NULL);
    char *copy = g_strdup(real);
    free(real);
    return copy;
}

static gboolean is_within(const char *path, const char *folder)
{
    const gsize length = strlen(folder);
    return g_str_has_prefix(path, folder) && (!path[length] || G_IS_DIR_SEPARATOR(path[length]) ||
                                              G_IS_DIR_SEPARATOR(folder[length - 1]));
}

/* A home, downloads or temporary folder holds unrelated files, so it never counts as a project. */
static gboolean is_shared(const char *folder)
{
    const char *const shared[] = {g_get_home_dir(), g_get_tmp_dir(),
                                  g_get_user_special_dir(G_USER_DIRECTORY_DESKTOP),
                                  g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS),
                                  g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD)};
    for (gsize i = 0; i < G_N_ELEMENTS(shared); i++) {
        g_autofree char *real = shared[i] ? resolve(shared[i]) : NULL;
        if (real && is_within(real, folder))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_project_file(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_strv_contains((const char *const[]){".git", ".hg", ".svn", "project.godot",
                                                  "ProjectSettings", NULL},
                            name) ||
            g_str_has_suffix(name, ".tiled-project"))
            return TRUE;
    }
    return FALSE;
}

/* Games keep their maps in such a folder, and their artwork beside it. */
static gboolean holds_maps(const char *folder)
{
    static const char *const names[] = {"map",   "maps",   "level",  "levels", "tilemaps",
                                        "rooms", "scenes", "worlds", "tiled",  NULL};
    g_autofree char *name = g_path_get_basename(folder);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_strv_contains(names, lower);
}

/* The nearest folder that is marked as a project's; failing that, the one above its maps; or else
 * `own` itself. The caller frees it. */
static char *find_project(const char *own)
{
    g_autofree char *guess = NULL;
    g_autofree char *folder = g_strdup(own);
    for (gboolean is_above_maps = FALSE; !is_shared(folder);) {
        if (has_project_file(folder))
            return g_steal_pointer(&folder);
        if (is_above_maps && !guess)
            guess = g_strdup(folder);
        is_above_maps = holds_maps(folder);
        g_autofree char *child = folder;
        folder = g_path_get_dirname(child);
        if (g_str_equal(folder, child))
            break;
    }
    return guess ? g_steal_pointer(&guess) : g_strdup(own);
}

gboolean pt_document_may_use(const PtDocument *document, const char *path)
{
    g_autofree char *picture = resolve(path);
    if (!picture || document->is_trusted || g_strcmp0(path, document->chosen_picture) == 0)
        return TRUE;
    g_autofree char *file = document->opened_from ? resolve(document->opened_from) : NULL;
    if (!file)
        return FALSE;
    g_autofree char *own = g_path_get_dirname(file);
    g_autofree char *beside = g_path_get_dirname(picture);
    if (g_str_equal(own, beside) || is_shared(own))
        return g_str_equal(own, beside);
    g_autofree char *project = find_project(own);
    return is_within(picture, project);
}
