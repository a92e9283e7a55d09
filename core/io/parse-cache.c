#include "core/io/parse-cache.h"

#include "core/io/json-read.h"

struct PtParseCache {
    GMutex lock;
    GHashTable *files; /* json_t, by absolute path */
};

PtParseCache *pt_parse_cache_new(void)
{
    PtParseCache *self = g_new0(PtParseCache, 1);
    g_mutex_init(&self->lock);
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, pt_json_release);
    return self;
}

void pt_parse_cache_free(PtParseCache *self)
{
    g_hash_table_unref(self->files);
    g_mutex_clear(&self->lock);
    g_free(self);
}

json_t *pt_parse_cache_find(PtParseCache *self, const char *path)
{
    if (!self)
        return NULL;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_mutex_lock(&self->lock);
    json_t *json = json_incref(g_hash_table_lookup(self->files, absolute));
    g_mutex_unlock(&self->lock);
    return json;
}

json_t *pt_parse_cache_keep(PtParseCache *self, const char *path, json_t *json)
{
    if (!self || !json)
        return json;
    g_mutex_lock(&self->lock);
    g_hash_table_insert(self->files, g_canonicalize_filename(path, NULL), json_incref(json));
    g_mutex_unlock(&self->lock);
    return json;
}
