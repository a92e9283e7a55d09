#include "core/io/output.h"

#include <gio/gio.h>

char *pt_file_get_stamp(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup_printf("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                                  g_file_info_get_size(info))
                : NULL;
}

static char *identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean pt_paths_are_same_file(const char *a, const char *b)
{
    g_autofree char *first = identify(a);
    g_autofree char *second = identify(b);
    return first && g_strcmp0(first, second) == 0;
}
