/* The files of a Unity project, and its settings. */
#include "core/io/project.h"
#include "core/io/levels/unity/unity.h"

#define HEAD_LENGTH 128 /* within which a *.meta file gives its guid */
#define GUID_LENGTH 32
#define HEADER "--- !u!"

static void index_guids(PtUnity *self)
{
    g_autofree char *own = g_canonicalize_filename(self->map->input->path, NULL);
    g_autofree char *folder =
        self->root ? g_build_filename(self->root, "Assets", NULL) : g_path_get_dirname(own);
    g_autoptr(GPtrArray) paths = pt_list_files_below(folder, (const char *const[]){".meta", NULL});
    self->guids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    PT_EACH_POINTER (const char, path, paths) {
        g_autoptr(GString) head = pt_file_read_head(path, HEAD_LENGTH);
        const char *guid = strstr(head->str, "guid: ");
        if (guid)
            g_hash_table_insert(self->guids, g_strndup(guid + strlen("guid: "), GUID_LENGTH),
                                g_strndup(path, strlen(path) - strlen(".meta")));
    }
}

const char *pt_unity_locate(PtUnity *self, const PtYaml *reference)
{
    const char *guid = pt_yaml_text(reference, "guid");
    if (*guid && !self->guids)
        index_guids(self);
    return *guid ? g_hash_table_lookup(self->guids, guid) : NULL;
}

static gboolean is_wanted(const char *line)
{
    static const char *const types[] = {"GameObject:",
                                        "Transform:",
                                        "Prefab",
                                        "MonoBehaviour:",
                                        "Grid:",
                                        "Camera:",
                                        "SpriteRenderer:",
                                        "Tilemap",
                                        "Rigidbody2D:",
                                        "TagManager:",
                                        "PlatformEffector2D:",
                                        "Physics2DSettings:"};
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        if (pt_text_starts_with(line, types[i]))
            return TRUE;
    }
    return g_strstr_len(line, (gssize)strcspn(line, "\n"), "Collider2D:") != NULL;
}

/* A header may end with "stripped", which is not YAML, so each object is parsed apart. */
static gboolean add_record(PtUnity *self, const PtInput *input, const char *header, const char *end,
                           GArray *records, GError **error)
{
    const char *body = memchr(header, '\n', end - header);
    const char *anchor = body ? memchr(header, '&', body - header) : NULL;
    if (!anchor)
        return pt_input_fail(input, pt_input_get_line_at(input, header - input->text), error,
                             _("this object has no id or no body; the file may be cut short"));
    body += strspn(body, "\n");
    if (body >= end || !is_wanted(body))
        return TRUE;
    /* A script's own fields may hold anything, and are only clues. */
    const gboolean is_script = pt_text_starts_with(body, "MonoBehaviour:");
    PtYaml root = {0};
    if (!pt_yaml_parse(&self->store, input, body, end - body, &root, is_script ? NULL : error))
        return is_script;
    if (root.length == 0)
        return TRUE;
    const PtUnityRecord record = {(guint64)g_ascii_strtoll(anchor + 1, NULL, 10) & G_MAXINT64,
                                  g_strstr_len(anchor, body - anchor, "stripped") != NULL,
                                  root.children[0]};
    g_array_append_val(records, record);
    return TRUE;
}

/* The end of the text if there is none. */
static const char *find_header(const char *at)
{
    while (*at && !pt_text_starts_with(at, HEADER)) {
        at += strcspn(at, "\n");
        at += *at != '\0';
    }
    return at;
}

PtUnityFile *pt_unity_parse(PtUnity *self, const PtInput *input, GError **error)
{
    g_autoptr(GArray) records = pt_array_new(PtUnityRecord);
    for (const char *at = find_header(input->text), *end; *at; at = end) {
        end = find_header(at + 1);
        if (!add_record(self, input, at, end, records, error))
            return NULL;
    }
    g_autofree char *path = g_canonicalize_filename(input->path, NULL);
    PtUnityFile *file = pt_new(PtUnityFile, g_string_chunk_insert(self->store.strings, path),
                               g_steal_pointer(&records));
    g_hash_table_insert(self->files, (gpointer)file->path, file);
    return file;
}

void pt_unity_file_free(gpointer file)
{
    g_array_unref(((PtUnityFile *)file)->records);
    g_free(file);
}

PtUnityFile *pt_unity_open(PtUnity *self, const char *path, GError **error)
{
    PtUnityFile *file = g_hash_table_lookup(self->files, path);
    if (file || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return file;
    g_hash_table_add(self->map->parts, g_strdup(path));
    g_autoptr(PtInput) input = pt_input_open(path, NULL, error);
    return input ? pt_unity_parse(self, input, error) : NULL;
}

const PtYaml *pt_unity_follow(PtUnity *self, const PtYaml *reference)
{
    const char *path = pt_unity_locate(self, reference);
    const PtUnityFile *file =
        path && g_str_has_suffix(path, ".asset") ? pt_unity_open(self, path, NULL) : NULL;
    const guint64 id = pt_unity_get_id(reference);
    for (guint i = 0; file && i < file->records->len; i++) {
        if (g_array_index(file->records, PtUnityRecord, i).id == id)
            return &g_array_index(file->records, PtUnityRecord, i).body;
    }
    return NULL;
}

static const PtYaml *read_settings(PtUnity *self, const char *name)
{
    g_autofree char *path =
        self->root ? g_build_filename(self->root, "ProjectSettings", name, NULL) : NULL;
    const PtUnityFile *file = path ? pt_unity_open(self, path, NULL) : NULL;
    return file && file->records->len > 0 ? &g_array_index(file->records, PtUnityRecord, 0).body
                                          : NULL;
}

void pt_unity_read_project(PtUnity *self)
{
    const PtYaml *physics = read_settings(self, "Physics2DSettings.asset");
    const PtYaml *names = pt_yaml_get(read_settings(self, "TagManager.asset"), "layers");
    const char *matrix = pt_yaml_text(physics, "m_LayerCollisionMatrix");
    self->has_gravity = pt_yaml_pair(physics, "m_Gravity", (PtPoint){0, -1}).y != 0;
    for (gsize i = 0; i < G_N_ELEMENTS(self->masks); i++) {
        /* Each row is four bytes in hexadecimal, the lowest first. */
        char row[9] = "ffffffff";
        if (strlen(matrix) >= 8 * (i + 1))
            memcpy(row, matrix + 8 * i, 8);
        const guint32 bytes = (guint32)g_ascii_strtoull(row, NULL, 16);
        self->masks[i] = GUINT32_SWAP_LE_BE(bytes);
        self->things->layer_names[i] = i < pt_yaml_count(names) ? names->children[i].text : NULL;
    }
}
