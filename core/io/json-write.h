/* Writes JSON that people can read and git can diff. jansson's own writer breaks either every
 * line or none, and prints 0.1 with seventeen digits. */
#pragma once

#include "core/base/settings.h"

#include <jansson.h>

/* On one line. The caller frees it. */
char *pt_json_to_line(json_t *json);

/* One entry a line for the root and, within it, the containers under `broken_keys`. Ends with a
 * newline. The caller frees it. */
GString *pt_json_to_lines(json_t *json, const char *const *broken_keys);

/* Adds the members of the JSON object in `extras`, which may be NULL. */
void pt_json_add_extras(json_t *object, const char *extras);

/* Removes, at any depth, each member that Pathtide does not show and that holds the path of a file
 * on some computer. Other programs leave those among a file's unknown keys. */
void pt_json_drop_paths(json_t *json);

/* Adds a string member, unless `text` is NULL. Bytes that are not UTF-8 become U+FFFD. */
void pt_json_add_text(json_t *object, const char *key, const char *text);

/* Adds `entry`, which it takes, to the list under `key`, which is made if it is missing. */
void pt_json_append_to(json_t *object, const char *key, json_t *entry);

/* The object under `key`, which is made if it is missing. It is borrowed. */
json_t *pt_json_ensure_object(json_t *object, const char *key);

json_t *pt_json_write_setting(const PtSetting *setting, gconstpointer owner);
