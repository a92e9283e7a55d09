/* An instance's changes to its prefab. It shares the prefab's nodes, and copies those on the way to
 * what it changes. */
#include "core/io/levels/unity/unity.h"

#define MOST_COPIED 40000000

/* Gives `node` that many children of the object's own. A sequence grows by its last. */
static gboolean resize(PtUnity *self, const PtUnityObject *object, PtYaml *node, guint64 length)
{
    if (node->owner == object->number && length <= node->length) {
        node->length = (guint)length;
        return TRUE;
    }
    if (length > MOST_COPIED || (self->n_copied += length) > MOST_COPIED)
        return FALSE;
    PtYaml *children = g_new(PtYaml, length + 1);
    for (guint i = 0; i < length; i++) {
        children[i] = node->length > 0 ? node->children[MIN(i, node->length - 1)] : (PtYaml){""};
        children[i].owner = 0;
    }
    g_ptr_array_add(self->store.blocks, children);
    *node = (PtYaml){node->key, NULL, children, (guint)length, object->number};
    return TRUE;
}

static PtYaml *enter(PtUnity *self, const PtUnityObject *object, PtYaml *node, const char *step)
{
    const gboolean is_index = pt_text_starts_with(step, "data[");
    const PtYaml *member = is_index ? NULL : pt_yaml_get(node, step);
    guint64 index = member ? (guint64)(member - node->children) : node->length;
    if (is_index)
        index = MIN(g_ascii_strtoull(step + strlen("data["), NULL, 10), MOST_COPIED);
    if (!resize(self, object, node, MAX(node->length, index + 1)))
        return NULL;
    if (!member && !is_index)
        node->children[index] = (PtYaml){g_string_chunk_insert_const(self->store.strings, step)};
    return &node->children[index];
}

gboolean pt_unity_override(PtUnity *self, PtUnityObject *object, const char *path, PtYaml value)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", 16);
    PtYaml *node = &object->body;
    for (char **step = steps; node && *step; step++) {
        if (!g_str_equal(*step, "Array"))
            node = enter(self, object, node, *step);
        else if (g_strcmp0(step[1], "size") == 0)
            return resize(self, object, node,
                          g_ascii_strtoull(value.text ? value.text : "", NULL, 10));
    }
    if (node)
        *node = (PtYaml){node->key, value.text, value.children, value.length};
    return node != NULL;
}
