#include "ui/gtk/window/library.h"

#include "core/io/format.h"
#include "core/io/output.h"
#include "ui/gtk/common/panel.h"
#include "ui/gtk/window/preferences.h"

#define MOST_RECENT 8
#define FINISHED "finished-"
#define APPLICATION_NAME "Pathtide"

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

void pt_library_finish_lesson(const char *name)
{
    g_autofree char *key = g_strconcat(FINISHED, name, NULL);
    pt_preferences_set_number(key, TRUE);
}

gboolean pt_library_is_finished(const char *name)
{
    g_autofree char *key = g_strconcat(FINISHED, name, NULL);
    return pt_preferences_get_number(key, FALSE, TRUE, FALSE);
}

void pt_library_list_examples(GMenu *menu)
{
    g_menu_remove_all(menu);
    for (const char *const *name = pt_library_examples; *name; name++) {
        g_autoptr(PtDocument) example = pt_library_open_example(*name);
        pt_menu_append(menu, example->title, "win.open-example", g_variant_new_string(*name));
    }
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

void pt_library_list_recent(GMenu *menu)
{
    g_menu_remove_all(menu);
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    for (const GList *item = items;
         item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_RECENT; item = item->next) {
        if (!gtk_recent_info_has_application(item->data, APPLICATION_NAME) ||
            !gtk_recent_info_exists(item->data))
            continue;
        g_autofree char *label = pt_escape_mnemonics(gtk_recent_info_get_display_name(item->data));
        pt_menu_append(menu, label, "win.open-file",
                       g_variant_new_string(gtk_recent_info_get_uri(item->data)));
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

void pt_library_add_recent(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    const GtkRecentData data = {
        .mime_type =
            (char *)(pt_path_has_extension(path, ".pathtide") ? "application/x-pathtide+json"
                                                              : "text/plain"),
        .app_name = (char *)APPLICATION_NAME,
        .app_exec = (char *)"pathtide %f",
    };
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}
