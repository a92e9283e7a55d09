/* The tree of a Godot scene, with what it inherits and instantiates. */
#include "core/io/levels/godot/godot.h"

#define DEEPEST_SCENE 64

typedef struct {
    PtGodotNode *parent;
    guint index;
} Slot;

typedef struct {
    PtGodot *godot;
    const PtGodotFile *file;
    PtGodotNode *root;
    GHashTable *slots; /* by the path of a node whose parent is the file's to change */
} Maker;

void pt_godot_node_free(gpointer node)
{
    g_clear_pointer(&((PtGodotNode *)node)->children, g_ptr_array_unref);
    g_free(node);
}

/* `model` may be NULL. */
static PtGodotNode *make_node(PtGodot *godot, const PtGodotNode *model, const PtGodotFile *maker)
{
    PtGodotNode *node = pt_new(PtGodotNode, .name = "", .type = "");
    if (model)
        *node = *model;
    if (node->children)
        g_ptr_array_ref(node->children);
    node->maker = maker;
    node->owns_children = FALSE;
    g_ptr_array_add(godot->nodes, node);
    return node;
}

PtGodotNode *pt_godot_instantiate(PtGodot *self, PtGodotValue scene, GError **error)
{
    const char *path = pt_godot_locate(self, pt_godot_find_resource(scene));
    /* Any other is a model in three dimensions, or a drawing that an add-on imports. */
    const gboolean is_scene = g_str_has_suffix(path, "scn") || !*path;
    g_autoptr(GError) fault = NULL;
    const PtGodotFile *file = is_scene ? pt_godot_open(self, path, _("scene"), &fault) : NULL;
    const PtGodotNode *root = file ? pt_godot_make_tree(self, file, error) : NULL;
    if (file && !root)
        return NULL;
    PtGodotNode *node = make_node(self, root, scene.file);
    node->scene = path;
    if (fault)
        node->fault = g_string_chunk_insert_const(self->strings, fault->message);
    return node;
}

static char *join(const char *above, const char *name)
{
    return g_str_equal(above, ".") ? g_strdup(name) : g_strconcat(above, "/", name, NULL);
}

static void add_slot(const Maker *self, const char *path, PtGodotNode *parent, guint index)
{
    const PtGodotNode *child = g_ptr_array_index(parent->children, index);
    g_hash_table_insert(self->slots, join(path, child->name), pt_new(Slot, parent, index));
}

static void own_children(const Maker *self, const char *path, PtGodotNode *node)
{
    if (node->owns_children)
        return;
    g_autoptr(GPtrArray) shared = node->children;
    node->children = shared ? g_ptr_array_copy(shared, NULL, NULL) : g_ptr_array_new();
    node->owns_children = TRUE;
    for (guint i = 0; i < node->children->len; i++)
        add_slot(self, path, node, i);
}

/* The node at a path, made the file's own to change; or NULL. */
static PtGodotNode *take(const Maker *self, const char *path, guint depth)
{
    if (g_str_equal(path, "."))
        return self->root;
    if (!g_hash_table_contains(self->slots, path)) {
        const char *slash = strrchr(path, '/');
        g_autofree char *above = slash ? g_strndup(path, slash - path) : g_strdup(".");
        PtGodotNode *parent = depth < PT_DEEPEST_THING ? take(self, above, depth + 1) : NULL;
        if (parent)
            own_children(self, above, parent);
    }
    const Slot *slot = g_hash_table_lookup(self->slots, path);
    PtGodotNode **node = slot ? (PtGodotNode **)&slot->parent->children->pdata[slot->index] : NULL;
    if (node && (*node)->maker != self->file)
        *node = make_node(self->godot, *node, self->file);
    return node ? *node : NULL;
}

static void lay_over(PtGodotNode *node, PtGodotSection *section)
{
    section->base = node->section;
    node->section = section;
}

static gboolean add_node(Maker *self, PtGodotSection *section, GError **error)
{
    const char *name = pt_godot_get_attribute(section, "name");
    const char *type = pt_godot_get_attribute(section, "type");
    const char *above = pt_godot_get_attribute(section, "parent");
    const char *instance = pt_godot_get_attribute(section, "instance");
    if (self->root && !*type && !*instance) {
        g_autofree char *path = join(above, name);
        PtGodotNode *changed = take(self, path, 0);
        if (changed)
            lay_over(changed, section);
        return TRUE;
    }
    PtGodotNode *node =
        *instance ? pt_godot_instantiate(self->godot, (PtGodotValue){instance, self->file}, error)
                  : make_node(self->godot, NULL, self->file);
    if (!node)
        return FALSE;
    node->name = name;
    node->type = *type && !*node->type ? type : node->type;
    node->origin = self->file;
    lay_over(node, section);
    if (!self->root) {
        self->root = node;
        return TRUE;
    }
    /* As Godot does with a node whose parent has vanished. */
    PtGodotNode *parent = take(self, above, 0);
    above = parent ? above : ".";
    parent = parent ? parent : self->root;
    own_children(self, above, parent);
    g_ptr_array_add(parent->children, node);
    add_slot(self, above, parent, parent->children->len - 1);
    return TRUE;
}

static gboolean add_nodes(Maker *self, GError **error)
{
    PT_EACH (PtGodotSection, section, self->file->sections) {
        if (g_str_equal(section->tag, "node") && !add_node(self, section, error))
            return FALSE;
    }
    if (!self->root)
        self->root = make_node(self->godot, NULL, self->file);
    return TRUE;
}

const PtGodotNode *pt_godot_make_tree(PtGodot *self, const PtGodotFile *file, GError **error)
{
    gpointer known = NULL;
    const gboolean is_begun = g_hash_table_lookup_extended(self->trees, file, NULL, &known);
    if (known)
        return known;
    if (is_begun || self->n_open == DEEPEST_SCENE) {
        g_autofree char *name = g_path_get_basename(file->path);
        pt_input_fail(self->map->input, 0, error,
                      is_begun ? _("the scene \"%s\" holds an instance of itself")
                               : _("the scene \"%s\" lies within too many others"),
                      name);
        return NULL;
    }
    g_autoptr(GHashTable) slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Maker maker = {self, file, NULL, slots};
    g_hash_table_insert(self->trees, (gpointer)file, NULL);
    self->n_open++;
    const gboolean is_made = add_nodes(&maker, error);
    self->n_open--;
    g_hash_table_insert(self->trees, (gpointer)file, is_made ? maker.root : NULL);
    return is_made ? maker.root : NULL;
}
