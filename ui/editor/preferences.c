#include "ui/editor/preferences.h"

#define GROUP "Pathtide"

struct PtPreferences {
    char *path;
    GKeyFile *values;
    GPtrArray *unsaved; /* interned keys */
};

static GKeyFile *read_file(const char *path)
{
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

PtPreferences *pt_preferences_load(void)
{
    PtPreferences *self = g_new(PtPreferences, 1);
    self->path = g_build_filename(g_get_user_config_dir(), "pathtide", "preferences.ini", NULL);
    self->values = read_file(self->path);
    self->unsaved = g_ptr_array_new();
    return self;
}

void pt_preferences_free(PtPreferences *self)
{
    g_free(self->path);
    g_key_file_unref(self->values);
    g_ptr_array_unref(self->unsaved);
    g_free(self);
}

void pt_preferences_save(PtPreferences *self)
{
    if (self->unsaved->len == 0)
        return;
    g_autoptr(GKeyFile) file = read_file(self->path);
    for (guint i = 0; i < self->unsaved->len; i++) {
        g_autofree char *value =
            g_key_file_get_string(self->values, GROUP, self->unsaved->pdata[i], NULL);
        g_key_file_set_string(file, GROUP, self->unsaved->pdata[i], value);
    }
    g_ptr_array_set_size(self->unsaved, 0);
    g_autofree char *folder = g_path_get_dirname(self->path);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, self->path, NULL);
}

void pt_preferences_reload(PtPreferences *self)
{
    pt_preferences_save(self);
    /* What could not be written is still known. */
    g_autoptr(GKeyFile) file = read_file(self->path);
    g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP, NULL, NULL);
    for (gsize i = 0; keys && keys[i]; i++) {
        g_autofree char *value = g_key_file_get_value(file, GROUP, keys[i], NULL);
        g_key_file_set_value(self->values, GROUP, keys[i], value);
    }
}

int pt_preferences_get_number(const PtPreferences *self, const char *key, int least, int most,
                              int otherwise)
{
    g_autofree char *text = g_key_file_get_string(self->values, GROUP, key, NULL);
    gint64 number = 0;
    return text && g_ascii_string_to_signed(text, 10, least, most, &number, NULL) ? (int)number
                                                                                  : otherwise;
}

gboolean pt_preferences_get_flag(const PtPreferences *self, const char *key, gboolean otherwise)
{
    return pt_preferences_get_number(self, key, FALSE, TRUE, otherwise);
}

char *pt_preferences_get_text(const PtPreferences *self, const char *key)
{
    return g_key_file_get_string(self->values, GROUP, key, NULL);
}

int pt_preferences_get_choice(const PtPreferences *self, const char *key, const PtName *names,
                              int otherwise)
{
    g_autofree char *text = pt_preferences_get_text(self, key);
    const int choice = text ? pt_names_parse(names, key, text, NULL) : -1;
    return choice < 0 ? otherwise : choice;
}

void pt_preferences_set(PtPreferences *self, const char *key, const char *value)
{
    g_autofree char *old = g_key_file_get_string(self->values, GROUP, key, NULL);
    if (g_strcmp0(old, value) == 0)
        return;
    g_key_file_set_string(self->values, GROUP, key, value);
    g_ptr_array_add(self->unsaved, (gpointer)g_intern_string(key));
}

void pt_preferences_set_number(PtPreferences *self, const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    pt_preferences_set(self, key, text);
}
