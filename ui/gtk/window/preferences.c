#include "ui/gtk/window/preferences.h"

#define GROUP "Pathtide"

static char *get_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "pathtide", "preferences.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = get_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

char *pt_preferences_get(const char *key)
{
    g_autoptr(GKeyFile) file = load();
    return g_key_file_get_string(file, GROUP, key, NULL);
}

int pt_preferences_get_number(const char *key, int least, int most, int otherwise)
{
    g_autofree char *text = pt_preferences_get(key);
    gint64 number = 0;
    return text && g_ascii_string_to_signed(text, 10, least, most, &number, NULL) ? (int)number
                                                                                  : otherwise;
}

int pt_preferences_get_choice(const char *key, const PtName *names, int otherwise)
{
    g_autofree char *text = pt_preferences_get(key);
    const int choice = text ? pt_names_parse(names, key, text, NULL) : -1;
    return choice < 0 ? otherwise : choice;
}

void pt_preferences_set(const char *key, const char *value)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *old = g_key_file_get_string(file, GROUP, key, NULL);
    if (g_strcmp0(old, value) == 0)
        return;
    g_key_file_set_string(file, GROUP, key, value);
    g_autofree char *path = get_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

void pt_preferences_set_number(const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    pt_preferences_set(key, text);
}
