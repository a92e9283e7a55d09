/* libxml2, set up alike for every format: no network, no entities, and a limit on nesting. */
#pragma once

#include <libxml/tree.h>

#include "core/io/input.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Hears of each element as it closes, and may empty it. The root's depth is 1. FALSE, with `error`
 * set, ends the parsing. */
typedef gboolean (*PtXmlListener)(xmlNode *element, int depth, gpointer data, GError **error);

/* `listener` may be NULL. The caller frees the result. */
xmlDoc *pt_xml_parse(const PtInput *input, PtXmlListener listener, gpointer data, GError **error);

static inline gboolean pt_xml_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, name);
}
