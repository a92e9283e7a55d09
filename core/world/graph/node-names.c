#include "core/world/graph/graph.h"

char *pt_make_node_name(guint index, gboolean numbered)
{
    if (numbered)
        return g_strdup_printf("%u", index + 1);
    GString *name = g_string_new(NULL);
    for (guint rest = index + 1; rest > 0; rest = (rest - 1) / 26)
        g_string_prepend_c(name, (char)('A' + (rest - 1) % 26));
    return g_string_free(name, FALSE);
}
