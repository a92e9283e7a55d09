
#include "core/io/output.h"
#include "resources/pathtide-resources.h"
#include "ui/editor/files.h"
#include "ui/editor/shortcuts.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/window/window.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (const GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

PtPreferences *pt_application_get_preferences(GtkApplication *application)
{
    if (!g_object_get_data(G_OBJECT(application), "preferences"))
        g_object_set_data_full(G_OBJECT(application), "preferences", pt_preferences_load(),
                               (GDestroyNotify)pt_preferences_free);
    return g_object_get_data(G_OBJECT(application), "preferences");
}

static const PtName style_names[] = {{"system"}, {"light"}, {"dark"}, {NULL}};

static void choose_style(GSimpleAction *action, GVariant *state, gpointer application)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    const int style =
        MAX(pt_names_parse(style_names, "style", g_variant_get_string(state, NULL), NULL), 0);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), schemes[style]);
    g_simple_action_set_state(action, state);
    pt_preferences_set(pt_application_get_preferences(application), "style",
                       style_names[style].name);
    pt_preferences_save(pt_application_get_preferences(application));
}

/* Dialogs too, which the application is not told of. */
static void watch_new_windows(GListModel *windows, guint first, guint n_removed, guint n_added)
{
    for (guint i = first; i < first + n_added; i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        pt_menu_keeper_watch(window);
        pt_hidden_controls_watch(window);
    }
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry entries[] = {
        {"quit", quit},
        {"style", NULL, "s", "'system'", choose_style},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    for (const PtShortcut *shortcut = pt_window_shortcuts; shortcut->triggers; shortcut++) {
        g_autofree char *action = g_strconcat(
            "win.", shortcut->action, shortcut->target ? "::" : NULL, shortcut->target, NULL);
        g_auto(GStrv) triggers = g_strsplit(shortcut->triggers, "|", -1);
        gtk_application_set_accels_for_action(application, action, (const char *const *)triggers);
    }
    gtk_application_set_accels_for_action(application, "window.close",
                                          (const char *const[]){"<Control>w", NULL});
    gtk_application_set_accels_for_action(application, "app.quit",
                                          (const char *const[]){"<Control>q", NULL});
    gtk_window_set_default_icon_name(PT_APP_ID);
    pt_hidden_controls_init();
    pt_menu_keeper_init();
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(watch_new_windows),
                     NULL);
    const int style = pt_preferences_get_choice(pt_application_get_preferences(application),
                                                "style", style_names, 0);
    if (style > 0)
        g_action_group_activate_action(G_ACTION_GROUP(application), "style",
                                       g_variant_new_string(style_names[style].name));
}

static void on_activate(GtkApplication *application)
{
    pt_editor_offer_recovery(pt_window_get_editor(pt_window_present_new(application, NULL)));
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    PtWindow *last = NULL;
    for (int i = 0; i < n_files; i++) {
        g_autofree char *name = g_file_get_basename(files[i]);
        if (last && name && pt_path_has_extension(name, PT_TRACE_EXTENSION))
            pt_window_open(last, files[i]);
        else
            last = pt_window_present_new(application, files[i]);
    }
    if (last)
        pt_editor_offer_recovery(pt_window_get_editor(last));
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("pathtide %s\n", PT_VERSION);
    return 0;
}

/* Every frame allocates several window-sized images. By default each comes fresh from the kernel
 * and goes back to it, and those page faults take longer than the drawing. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

AdwApplication *pt_application_new(void)
{
    pt_words_init();
    keep_freed_memory();
    pathtide_register_resource();
    g_set_application_name("Pathtide");
    AdwApplication *application =
        adw_application_new(PT_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_add_main_option(G_APPLICATION(application), "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), "[FILE…]");
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
