#include "core/io/levels/godot-text.h"

#include "core/base/number.h"

static void free_section(gpointer data)
{
    PtGodotSection *section = data;
    g_free(section->heading);
    g_hash_table_unref(section->properties);
    g_free(section);
}

GPtrArray *pt_godot_parse(const PtInput *input)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(free_section);
    PtGodotSection *section = NULL;
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        const char *equals = g_strstr_len(line.text, (gssize)line.length, " = ");
        if (line.text[0] == '[' && g_ascii_islower(line.text[1])) {
            section = g_new(PtGodotSection, 1);
            *section =
                (PtGodotSection){g_strndup(line.text, line.length),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
            g_ptr_array_add(sections, section);
        } else if (section && equals) {
            const gsize length = equals - line.text;
            g_hash_table_insert(section->properties, g_strndup(line.text, length),
                                g_strndup(equals + 3, line.length - length - 3));
        }
    }
    return sections;
}

static char *take_quoted(const char *text)
{
    const char *quote = text ? strchr(text, '"') : NULL;
    return quote ? g_strndup(quote + 1, strcspn(quote + 1, "\"")) : g_strdup("");
}

char *pt_godot_get_attribute(const PtGodotSection *section, const char *name)
{
    g_autofree char *lead = g_strconcat(" ", name, "=\"", NULL);
    return take_quoted(strstr(section->heading, lead));
}

const char *pt_godot_get(const PtGodotSection *section, const char *key)
{
    const char *value = g_hash_table_lookup(section->properties, key);
    return value ? value : "";
}

const PtGodotSection *pt_godot_follow(const GPtrArray *sections, const char *reference)
{
    g_autofree char *wanted = take_quoted(reference);
    for (guint i = 0; *wanted && i < sections->len; i++) {
        const PtGodotSection *section = g_ptr_array_index(sections, i);
        g_autofree char *id = pt_godot_get_attribute(section, "id");
        if (g_str_equal(id, wanted) &&
            g_str_has_prefix(section->heading, *reference == 'E' ? "[ext_" : "[sub_"))
            return section;
    }
    return NULL;
}

GByteArray *pt_godot_read_bytes(const char *value)
{
    GByteArray *bytes = g_byte_array_new();
    if (strchr(value, '"')) {
        g_autofree char *text = take_quoted(value);
        gsize length = 0;
        g_autofree guint8 *decoded = g_base64_decode(text, &length);
        return g_byte_array_append(bytes, decoded, (guint)length);
    }
    const guint size = g_str_has_prefix(value, "PackedInt32") ? 4 : 1;
    char *end = NULL;
    for (const char *at = strchr(value, '('); at && *at && *at != ')'; at = end) {
        const guint32 number = GUINT32_TO_LE((guint32)g_ascii_strtoll(at + 1, &end, 10));
        if (end == at + 1)
            break;
        g_byte_array_append(bytes, (const guint8 *)&number, size);
    }
    return bytes;
}

GArray *pt_godot_read_numbers(const char *value)
{
    GArray *numbers = pt_array_new(double);
    char *end = NULL;
    for (const char *at = strchr(value, '('); at && *at && *at != ')'; at = end) {
        const double number = g_ascii_strtod(at + 1, &end);
        if (end == at + 1 || !isfinite(number))
            break;
        g_array_append_val(numbers, number);
    }
    return numbers;
}

PtPoint pt_godot_get_pair(const PtGodotSection *section, const char *key, PtPoint otherwise)
{
    g_autoptr(GArray) numbers = pt_godot_read_numbers(pt_godot_get(section, key));
    return numbers->len == 2
               ? (PtPoint){g_array_index(numbers, double, 0), g_array_index(numbers, double, 1)}
               : otherwise;
}

double pt_godot_get_number(const PtGodotSection *section, const char *key, double otherwise)
{
    double number = 0;
    return pt_number_parse(pt_godot_get(section, key), &number) ? number : otherwise;
}

/* res:// is the nearest folder above the file that has a project.godot; without one, the file's.
 */
char *pt_godot_locate(const PtInput *file, const PtGodotSection *resource)
{
    g_autofree char *path = pt_godot_get_attribute(resource, "path");
    if (!g_str_has_prefix(path, "res://"))
        return g_strdup(path);
    g_autofree char *folder = g_canonicalize_filename(file->path, NULL);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *project = g_strconcat(folder, "/project.godot", NULL);
        if (g_file_test(project, G_FILE_TEST_EXISTS))
            return g_strconcat(folder, "/", path + strlen("res://"), NULL);
    }
    return g_strdup(path + strlen("res://"));
}
