/* The Open menu: recent files and the examples. */
#include "core/io/output.h"
#include "ui/gtk/window/window-private.h"

#define MOST_RECENT 8
#define APPLICATION_NAME "Pathtide"

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void list_recent(GMenu *menu)
{
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    for (const GList *item = items;
         item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_RECENT; item = item->next) {
        if (!gtk_recent_info_has_application(item->data, APPLICATION_NAME) ||
            !gtk_recent_info_exists(item->data))
            continue;
        g_autofree char *label = pt_escape_mnemonics(gtk_recent_info_get_display_name(item->data));
        pt_menu_append(menu, label, "win.open-uri",
                       g_variant_new_string(gtk_recent_info_get_uri(item->data)));
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

/* Filled as it opens, so that it never changes under the pointer. */
void pt_window_list_recent(GtkMenuButton *button, gpointer window)
{
    const PtWindow *self = window;
    g_menu_remove_all(self->recent_menu);
    g_menu_remove_all(self->examples_menu);
    list_recent(self->recent_menu);
    for (const char *const *name = pt_library_examples; *name; name++) {
        g_autoptr(PtDocument) example = pt_library_open_example(*name);
        pt_menu_append(self->examples_menu, example->title, "win.open-example",
                       g_variant_new_string(*name));
    }
}

void pt_recent_add(const char *path)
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
