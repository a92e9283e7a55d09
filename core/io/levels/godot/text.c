#include "core/io/levels/godot/text.h"

#include "core/base/words.h"

#define LONGEST_UNINDEXED 24
#define BLANKS " \t\n"

/* At its closing quote; NULL if there is none. */
static char *skip_string(char *quote)
{
    for (char *at = quote + 1; (at = strpbrk(at, "\"\\")); at += 2) {
        if (*at == '"' || !at[1])
            return *at == '"' ? at : NULL;
    }
    return NULL;
}

/* At the first of `stops` that is in no string and no brackets, or at the text's end. NULL if one
 * of those is left open. */
static char *skip_value(char *at, const char *stops)
{
    for (int depth = 0;; at++) {
        at += strcspn(at, depth > 0 ? "\"()[]{}" : "\"()[]{} \n");
        if (!*at || (depth == 0 && strchr(stops, *at)))
            return depth == 0 ? at : NULL;
        if (*at == '"' && !(at = skip_string(at)))
            return NULL;
        depth += (strchr("([{", *at) != NULL) - (depth > 0 && strchr(")]}", *at));
    }
}

/* In place. */
static char *unquote(char *text)
{
    if (*text != '"')
        return text;
    g_autofree char *plain = pt_godot_read_string(text, NULL);
    return plain ? memcpy(text, plain, strlen(plain) + 1) : text;
}

static void add_entry(PtGodotFile *file, PtGodotSection *section, const char *key, const char *text)
{
    g_array_append_vals(file->entries, (&(PtGodotEntry){key, text}), 1);
    section->length++;
}

/* Returns what follows it; NULL if it is cut short. */
static char *read_heading(PtGodotFile *file, char *at)
{
    PtGodotSection section = {file, ++at, file->entries->len};
    at += strcspn(at, " ]\n");
    while (*at == ' ') {
        *at = '\0';
        char *key = at + 1 + strspn(at + 1, " ");
        char *equals = key + strcspn(key, "=]\n");
        at = *equals == '=' ? skip_value(equals + 1 + strspn(equals + 1, " "), " ]\n") : equals;
        if (!at)
            return NULL;
        if (*equals != '=')
            break;
        *equals = '\0';
        add_entry(file, &section, key, equals + 1 + strspn(equals + 1, " "));
    }
    if (*at != ']')
        return NULL;
    *at = '\0';
    section.n_attributes = section.length;
    for (guint i = 0; i < section.length; i++)
        unquote((char *)pt_godot_get_entry(&section, i)->text);
    g_array_append_val(file->sections, section);
    return at + 1;
}

static char *read_property(PtGodotFile *file, char *key)
{
    char *quoted = *key == '"' ? skip_string(key) : key;
    char *equals = quoted ? quoted + strcspn(quoted, "=\n") : NULL;
    char *text = equals && *equals == '=' ? equals + 1 + strspn(equals + 1, " \t") : NULL;
    char *end = text ? skip_value(text, "\n") : NULL;
    if (!end)
        return NULL;
    char *next = end + (*end != '\0');
    *equals = *end = '\0';
    /* A project's version comes before any section. */
    if (file->sections->len == 0)
        return next;
    add_entry(file, &g_array_index(file->sections, PtGodotSection, file->sections->len - 1),
              unquote(g_strchomp(key)), g_strchomp(text));
    return next;
}

static void index_section(PtGodotFile *file, PtGodotSection *section)
{
    if (g_str_has_suffix(section->tag, "_resource") && *pt_godot_get_attribute(section, "id"))
        g_hash_table_insert(*section->tag == 'e' ? file->external : file->internal,
                            (gpointer)pt_godot_get_attribute(section, "id"), section);
    if (section->length <= LONGEST_UNINDEXED)
        return;
    section->index = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = section->n_attributes; i < section->length; i++)
        g_hash_table_insert(section->index, (gpointer)pt_godot_get_entry(section, i)->key,
                            (gpointer)pt_godot_get_entry(section, i)->text);
}

PtGodotFile *pt_godot_parse(const PtInput *input, GError **error)
{
    PtGodotFile *file =
        pt_new(PtGodotFile, g_canonicalize_filename(input->path, NULL),
               g_memdup2(input->text, input->length + 1), pt_array_new(PtGodotEntry),
               pt_array_new(PtGodotSection), g_hash_table_new(g_str_hash, g_str_equal),
               g_hash_table_new(g_str_hash, g_str_equal));
    for (char *at = file->text; *(at += strspn(at, BLANKS));) {
        const gsize offset = at - file->text;
        const gboolean is_conflict = pt_text_starts_with(at, "<<<<<<<");
        if (*at == ';')
            at += strcspn(at, "\n");
        else
            at = *at == '[' ? read_heading(file, at) : read_property(file, at);
        if (at)
            continue;
        pt_input_fail(input, pt_input_get_line_at(input, offset), error, "%s",
                      is_conflict ? _("the file has an unresolved merge conflict")
                                  : _("this is cut short, or is not in Godot's text format"));
        pt_godot_file_free(file);
        return NULL;
    }
    PT_EACH (PtGodotSection, section, file->sections)
        index_section(file, section);
    return file;
}

void pt_godot_file_free(PtGodotFile *file)
{
    PT_EACH (PtGodotSection, section, file->sections)
        g_clear_pointer(&section->index, g_hash_table_unref);
    g_array_unref(file->sections);
    g_array_unref(file->entries);
    g_hash_table_unref(file->external);
    g_hash_table_unref(file->internal);
    g_free(file->text);
    g_free(file->path);
    g_free(file);
}

static const char *find(const PtGodotSection *section, guint from, guint to, const char *key)
{
    for (guint i = to; i-- > from;) {
        const PtGodotEntry *entry = pt_godot_get_entry(section, i);
        if (*entry->key == *key && g_str_equal(entry->key, key))
            return entry->text;
    }
    return NULL;
}

const char *pt_godot_get_attribute(const PtGodotSection *section, const char *name)
{
    const char *text = section ? find(section, 0, section->n_attributes, name) : NULL;
    return text ? text : "";
}

PtGodotValue pt_godot_get(const PtGodotSection *section, const char *key)
{
    for (; section; section = section->base) {
        const char *text = section->index
                               ? g_hash_table_lookup(section->index, key)
                               : find(section, section->n_attributes, section->length, key);
        if (text)
            return (PtGodotValue){text, section->file};
    }
    return (PtGodotValue){""};
}

PtGodotValue pt_godot_get_printf(const PtGodotSection *section, const char *format, ...)
{
    char key[128];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    return pt_godot_get(section, key);
}

const PtGodotSection *pt_godot_find_resource(PtGodotValue value)
{
    const gboolean is_external = pt_text_starts_with(value.text, "ExtResource(");
    if (!is_external && !pt_text_starts_with(value.text, "SubResource("))
        return NULL;
    const char *start = value.text + strlen("ExtResource(");
    start += strspn(start, " \"");
    g_autofree char *id = g_strndup(start, strcspn(start, " \")"));
    return g_hash_table_lookup(is_external ? value.file->external : value.file->internal, id);
}
