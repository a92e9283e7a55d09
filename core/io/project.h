/* Finding the files of the project that a level belongs to. */
#pragma once

#include <glib.h>

/* The absolute path of the nearest file whose name ends with `ending`, in the folder of `path` or
 * one above it; the first by name if there are several. NULL if there is none. The caller frees it.
 */
char *pt_find_file_above(const char *path, const char *ending);

/* The same for the folder that holds something called `name`. */
char *pt_find_folder_above(const char *path, const char *name);

/* The paths of the files below `folder` whose names end with any of `endings`, sorted. Hidden
 * folders and links to folders are not entered. The caller frees the array. */
GPtrArray *pt_list_files_below(const char *folder, const char *const *endings);
