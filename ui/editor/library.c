#include "ui/editor/library.h"

#include "core/io/format.h"

const char *const pt_library_lessons[] = {"flooding", "breadcrumbs", "costs", "greedy",
                                          "astar",    "estimates",   "ties",  "keys",
                                          "crowds",   "jumping",     NULL};

const char *const pt_library_examples[] = {
    PT_FIRST_EXAMPLE, "dead-end", "courtyard",     "bfs-against-astar", "hex-valley",    "dungeon",
    "house",          "romania",  "tower-defence", "narrow-bridge",     "cat-and-mouse", "rooftops",
    "mine",           NULL};

PtDocument *pt_library_open_example(const char *name)
{
    g_autofree char *path =
        g_strdup_printf(PT_RESOURCES "/%s/%s.pathtide",
                        g_strv_contains(pt_library_lessons, name) ? "lessons" : "examples", name);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (!bytes)
        return NULL;
    g_autoptr(PtInput) input =
        pt_input_new(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL);
    return pt_document_read(input, NULL, NULL, NULL);
}

void pt_library_finish_lesson(PtPreferences *preferences, const char *name)
{
    g_autofree char *key = g_strconcat("finished-", name, NULL);
    pt_preferences_set_number(preferences, key, TRUE);
    pt_preferences_save(preferences);
}

gboolean pt_library_is_finished(const PtPreferences *preferences, const char *name)
{
    g_autofree char *key = g_strconcat("finished-", name, NULL);
    return pt_preferences_get_flag(preferences, key, FALSE);
}
