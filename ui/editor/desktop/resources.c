#include "resources/pathtide-resources.h"
#include "ui/editor/library.h"

GBytes *pt_resource_read(const char *name)
{
    g_autofree char *path = g_strconcat(PT_RESOURCES "/", name, NULL);
    pathtide_register_resource();
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
