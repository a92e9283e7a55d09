#include "core/io/levels/unity/yaml.h"

#include "core/base/number.h"
#include "core/base/words.h"

#include <yaml.h>

#define DEEPEST 64

typedef struct {
    PtYamlStore *store;
    GArray *pending;      /* the open collections, each followed by its members so far */
    guint first[DEEPEST]; /* where those of each begin */
    gboolean is_mapping[DEEPEST];
    guint depth;
    const char *key; /* of the next value; or NULL */
} Builder;

PtYamlStore pt_yaml_store_new(void)
{
    return (PtYamlStore){g_ptr_array_new_with_free_func(g_free), g_string_chunk_new(65536)};
}

void pt_yaml_store_clear(PtYamlStore *store)
{
    g_ptr_array_unref(store->blocks);
    g_string_chunk_free(store->strings);
}

static void add(Builder *self, const char *text)
{
    const PtYaml node = {self->key ? self->key : "", text};
    g_array_append_val(self->pending, node);
    self->key = NULL;
}

static void close_collection(Builder *self)
{
    const guint first = self->first[self->depth--];
    PtYaml *node = &g_array_index(self->pending, PtYaml, first - 1);
    node->length = self->pending->len - first;
    node->children = g_memdup2(node + 1, node->length * sizeof *node);
    g_ptr_array_add(self->store->blocks, node->children);
    g_array_set_size(self->pending, first);
    self->key = NULL;
}

static void take_event(Builder *self, const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT) {
        const char *text = g_string_chunk_insert_const(self->store->strings,
                                                       (const char *)event->data.scalar.value);
        if (self->is_mapping[self->depth] && !self->key)
            self->key = text;
        else
            add(self, text);
    } else if (event->type == YAML_MAPPING_START_EVENT ||
               event->type == YAML_SEQUENCE_START_EVENT) {
        add(self, NULL);
        self->first[++self->depth] = self->pending->len;
        self->is_mapping[self->depth] = event->type == YAML_MAPPING_START_EVENT;
    } else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        close_collection(self);
    } else if (event->type == YAML_ALIAS_EVENT) {
        add(self, "");
    }
}

gboolean pt_yaml_parse(PtYamlStore *store, const PtInput *input, const char *start, gsize length,
                       PtYaml *root, GError **error)
{
    g_autoptr(GArray) pending = pt_array_new(PtYaml);
    Builder builder = {store, pending};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)start, length);
    gboolean is_done = FALSE;
    for (yaml_event_t event;
         !is_done && builder.depth < DEEPEST - 1 && yaml_parser_parse(&parser, &event);
         yaml_event_delete(&event)) {
        take_event(&builder, &event);
        is_done = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
    }
    *root = is_done && pending->len > 0 ? g_array_index(pending, PtYaml, 0) : (PtYaml){""};
    if (!is_done && error)
        pt_input_fail(input,
                      pt_input_get_line_at(input, start - input->text) +
                          (guint)parser.problem_mark.line,
                      error, _("this is not YAML as Unity saves it: %s"),
                      parser.problem ? parser.problem : _("it is nested too deep"));
    yaml_parser_delete(&parser);
    return is_done;
}

const PtYaml *pt_yaml_get(const PtYaml *node, const char *key)
{
    for (guint i = 0; node && i < node->length; i++) {
        if (g_str_equal(node->children[i].key, key))
            return &node->children[i];
    }
    return NULL;
}

const PtYaml *pt_yaml_at(const PtYaml *node, double index)
{
    return node && index >= 0 && index < node->length ? &node->children[(guint)index] : NULL;
}

const char *pt_yaml_text(const PtYaml *node, const char *key)
{
    const PtYaml *member = pt_yaml_get(node, key);
    return member && member->text ? member->text : "";
}

double pt_yaml_number(const PtYaml *node, const char *key, double otherwise)
{
    double number = 0;
    return pt_number_parse(pt_yaml_text(node, key), &number) && isfinite(number) ? number
                                                                                 : otherwise;
}

PtPoint pt_yaml_pair(const PtYaml *node, const char *key, PtPoint otherwise)
{
    const PtYaml *pair = pt_yaml_get(node, key);
    return (PtPoint){pt_yaml_number(pair, "x", otherwise.x),
                     pt_yaml_number(pair, "y", otherwise.y)};
}
