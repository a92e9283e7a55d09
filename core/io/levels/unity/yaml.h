/* The YAML that Unity saves, as trees. */
#pragma once

#include "core/io/input.h"
#include "core/world/types.h"

/* A scalar, or else a mapping or a sequence. Every function takes NULL for one that is missing. */
typedef struct PtYaml {
    const char *key; /* "" in a sequence */
    const char *text;
    struct PtYaml *children;
    guint length;
    guint owner; /* for whoever changes a copy; 0 as it is parsed */
} PtYaml;

/* Owns nodes and their strings. */
typedef struct {
    GPtrArray *blocks;
    GStringChunk *strings;
} PtYamlStore;

PtYamlStore pt_yaml_store_new(void);
void pt_yaml_store_clear(PtYamlStore *store);

/* The one document in `length` bytes of the input, from `start`. */
gboolean pt_yaml_parse(PtYamlStore *store, const PtInput *input, const char *start, gsize length,
                       PtYaml *root, GError **error);

const PtYaml *pt_yaml_get(const PtYaml *node, const char *key);
const PtYaml *pt_yaml_at(const PtYaml *node, double index);

static inline guint pt_yaml_count(const PtYaml *node)
{
    return node ? node->length : 0;
}

/* Of a member: "" if it is missing; a finite number; its "x" and "y". */
const char *pt_yaml_text(const PtYaml *node, const char *key);
double pt_yaml_number(const PtYaml *node, const char *key, double otherwise);
PtPoint pt_yaml_pair(const PtYaml *node, const char *key, PtPoint otherwise);
