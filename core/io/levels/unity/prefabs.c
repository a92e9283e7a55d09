/* Unfolds instances of prefabs into game objects and components. An object in an instance has the
 * id that it has in its prefab, xor that of the instance. */
#include "core/io/levels/unity/unity.h"

typedef struct {
    PtUnity *unity;
    PtUnityFile *file;
    guint64 salt;
    guint depth;
} Scope;

static gboolean unfold(const Scope *self, PtUnityObject **root, GError **error);

/* A scene's ids are so close to one another that their xors would clash. */
static guint64 scatter(guint64 id)
{
    id = (id ^ id >> 31) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return (id ^ id >> 29) & G_MAXINT64;
}

static guint64 get_inner_salt(const Scope *self, guint64 instance)
{
    return self->salt ^ (self->depth == 0 ? scatter(instance) : instance);
}

static PtUnityObject *find(const PtUnity *self, guint64 id)
{
    return g_hash_table_lookup(self->by_id, &id);
}

PtUnityObject *pt_unity_resolve(const PtUnity *self, const PtUnityObject *from,
                                const PtYaml *reference)
{
    if (reference && reference->text)
        return find(self, g_ascii_strtoull(reference->text, NULL, 10));
    const guint64 id = pt_unity_get_id(reference);
    return id && !pt_yaml_get(reference, "guid") ? find(self, id ^ from->salt) : NULL;
}

/* Members were renamed in Unity 2018. */
static const PtYaml *get_either(const PtYaml *node, const char *key, const char *older)
{
    return pt_yaml_get(node, key) ? pt_yaml_get(node, key) : pt_yaml_get(node, older);
}

static PtUnityObject *add_object(const Scope *self, const PtUnityRecord *record)
{
    GPtrArray *objects = self->unity->objects;
    PtUnityObject *object = pt_new(PtUnityObject, record->id ^ self->salt, self->salt, record->body,
                                   objects->len + 1, self->depth);
    g_ptr_array_add(objects, object);
    return object;
}

/* One to an object of this file is fixed now, since it is moved into another's. */
static PtYaml carry_reference(const Scope *self, const PtYaml *reference)
{
    if (!pt_unity_get_id(reference) || pt_yaml_get(reference, "guid"))
        return *reference;
    char id[24];
    g_snprintf(id, sizeof id, "%" G_GUINT64_FORMAT, pt_unity_get_id(reference) ^ self->salt);
    return (PtYaml){"", g_string_chunk_insert(self->unity->store.strings, id)};
}

static gboolean apply_changes(const Scope *self, const PtYaml *changes, guint64 salt,
                              gboolean of_sizes)
{
    for (guint i = 0; i < pt_yaml_count(changes); i++) {
        const PtYaml *change = &changes->children[i];
        const char *path = pt_yaml_text(change, "propertyPath");
        const PtYaml *reference = pt_yaml_get(change, "objectReference");
        PtUnityObject *target =
            find(self->unity, pt_unity_get_id(pt_yaml_get(change, "target")) ^ salt);
        if (target && *path && g_str_has_suffix(path, ".Array.size") == of_sizes &&
            !pt_unity_override(self->unity, target, path,
                               pt_unity_get_id(reference)
                                   ? carry_reference(self, reference)
                                   : (PtYaml){"", pt_yaml_text(change, "value")}))
            return FALSE;
    }
    return TRUE;
}

static void remove_all(const Scope *self, const PtYaml *references, guint64 salt)
{
    for (guint i = 0; i < pt_yaml_count(references); i++) {
        PtUnityObject *object = find(self->unity, pt_unity_get_id(&references->children[i]) ^ salt);
        if (object)
            object->is_removed = TRUE;
    }
}

static const char *name_instance(const PtYaml *changes)
{
    for (guint i = 0; i < pt_yaml_count(changes); i++) {
        if (g_str_equal(pt_yaml_text(&changes->children[i], "propertyPath"), "m_Name"))
            return pt_yaml_text(&changes->children[i], "value");
    }
    return _("an instance");
}

PtUnityFile *pt_unity_open_prefab(PtUnity *self, const PtYaml *reference, const char *name,
                                  GError **error)
{
    const char *guid = pt_yaml_text(reference, "guid");
    const char *path = pt_unity_locate(self, reference);
    const gboolean is_there = path && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (is_there && g_str_has_suffix(path, ".prefab"))
        return pt_unity_open(self, path, error);
    if (!*guid || !g_hash_table_add(self->told, (gpointer)guid))
        return NULL;
    g_autofree char *file = path ? g_path_get_basename(path) : g_strconcat("guid ", guid, NULL);
    pt_tile_map_note_gap(
        self->map, g_strdup_printf(
                       is_there ? _("only Unity can make a prefab of \"%s\", so \"%s\" is left out")
                                : _("the prefab \"%s\" is missing, so \"%s\" is left out"),
                       file, name));
    return NULL;
}

/* Sets `*root` to its transform if that has no parent. */
static gboolean instantiate(const Scope *self, const PtUnityRecord *record, PtUnityObject **root,
                            GError **error)
{
    const PtYaml *how = pt_yaml_get(&record->body, "m_Modification");
    const PtYaml *changes = pt_yaml_get(how, "m_Modifications");
    const PtYaml *parent = pt_yaml_get(how, "m_TransformParent");
    const Scope inner = {
        self->unity,
        pt_unity_open_prefab(self->unity,
                             get_either(&record->body, "m_SourcePrefab", "m_ParentPrefab"),
                             name_instance(changes), error),
        get_inner_salt(self, record->id), self->depth + 1};
    PtUnityObject *top = NULL;
    if (!inner.file || !unfold(&inner, &top, error))
        return *error == NULL;
    remove_all(self, pt_yaml_get(how, "m_RemovedComponents"), inner.salt);
    remove_all(self, pt_yaml_get(how, "m_RemovedGameObjects"), inner.salt);
    if (!apply_changes(self, changes, inner.salt, TRUE) ||
        !apply_changes(self, changes, inner.salt, FALSE))
        return pt_input_fail(self->unity->map->input, 0, error,
                             _("the map's layers hold too much detail"));
    PtUnityObject *object =
        top ? pt_unity_resolve(self->unity, top, pt_yaml_get(&top->body, "m_GameObject")) : NULL;
    if (!object)
        return TRUE;
    object->prefab = inner.file->path;
    object->depth = self->depth;
    if (pt_unity_get_id(parent))
        pt_unity_override(self->unity, top, "m_Father", carry_reference(self, parent));
    else
        *root = top;
    return TRUE;
}

static void add_alias(const Scope *self, const PtUnityRecord *record)
{
    const PtYaml *body = &record->body;
    PtUnityObject *meant = find(
        self->unity,
        pt_unity_get_id(get_either(body, "m_CorrespondingSourceObject", "m_PrefabParentObject")) ^
            get_inner_salt(
                self, pt_unity_get_id(get_either(body, "m_PrefabInstance", "m_PrefabInternal"))));
    if (meant)
        g_hash_table_insert(self->unity->by_id,
                            &add_object(self, &(PtUnityRecord){record->id, TRUE, {""}})->id, meant);
}

static gboolean unfold(const Scope *self, PtUnityObject **root, GError **error)
{
    PtUnity *unity = self->unity;
    if (self->file->is_unfolding) {
        g_autofree char *name = g_path_get_basename(self->file->path);
        return pt_input_fail(unity->map->input, 0, error,
                             _("the prefab \"%s\" holds an instance of itself"), name);
    }
    /* A game object has a few components. */
    unity->n_visited += self->file->records->len / 8 + 1;
    if (!pt_things_check_size(unity->things, unity->n_visited, self->depth, error))
        return FALSE;
    self->file->is_unfolding = TRUE;
    PT_EACH (const PtUnityRecord, record, self->file->records) {
        if (pt_text_starts_with(record->body.key, "Prefab")) {
            if (!instantiate(self, record, root, error))
                return FALSE;
        } else if (!record->is_stripped) {
            PtUnityObject *object = add_object(self, record);
            g_hash_table_insert(unity->by_id, &object->id, object);
            if (pt_unity_is(object, "Transform") &&
                !pt_unity_get_id(pt_yaml_get(&record->body, "m_Father")))
                *root = object;
        }
    }
    PT_EACH (const PtUnityRecord, record, self->file->records) {
        if (record->is_stripped)
            add_alias(self, record);
    }
    self->file->is_unfolding = FALSE;
    return TRUE;
}

/* What lies below an object that is not read, such as a canvas, is left out with it. */
static void link_objects(const PtUnity *self, PtUnityObject *scene)
{
    for (guint i = self->objects->len; i-- > scene->number;) {
        PtUnityObject *part = g_ptr_array_index(self->objects, i);
        PtUnityObject *owner =
            pt_unity_resolve(self, part, pt_yaml_get(&part->body, "m_GameObject"));
        if (!owner || !pt_unity_is(owner, "GameObject") || pt_unity_is(part, "GameObject") ||
            part->is_removed || owner->number < scene->number)
            continue;
        part->owner = owner;
        part->next = owner->components;
        owner->components = part;
    }
    for (guint i = self->objects->len; i-- > scene->number;) {
        PtUnityObject *object = g_ptr_array_index(self->objects, i);
        const PtUnityObject *transform = object->components;
        while (transform && !pt_unity_is(transform, "Transform"))
            transform = transform->next;
        const PtYaml *father = transform ? pt_yaml_get(&transform->body, "m_Father") : NULL;
        const PtUnityObject *above = father ? pt_unity_resolve(self, transform, father) : NULL;
        PtUnityObject *parent = above ? above->owner : scene;
        if (!transform || !parent || object->is_removed ||
            (!above && father && (father->text || pt_unity_get_id(father))))
            continue;
        object->next = parent->children;
        parent->children = object;
    }
}

PtUnityObject *pt_unity_unfold(PtUnity *self, PtUnityFile *file, GError **error)
{
    const Scope scope = {self, file,
                         scatter(self->objects->len + G_GUINT64_CONSTANT(0x5CE9E00000000))};
    PtUnityObject *scene = add_object(&scope, &(PtUnityRecord){.body = {"GameObject"}});
    PtUnityObject *root = NULL;
    g_autoptr(GError) fault = NULL;
    if (!unfold(&scope, &root, &fault)) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return NULL;
    }
    link_objects(self, scene);
    return scene;
}
