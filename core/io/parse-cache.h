/* Files that many levels of a game share, such as tilesets, kept parsed. Safe on any thread. */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct PtParseCache PtParseCache;

PtParseCache *pt_parse_cache_new(void);
void pt_parse_cache_free(PtParseCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtParseCache, pt_parse_cache_free)

/* In both, `self` may be NULL. The first gives a reference that the caller owns, or NULL. The
 * second keeps one unless `json` is NULL, and returns `json`. */
json_t *pt_parse_cache_find(PtParseCache *self, const char *path);
json_t *pt_parse_cache_keep(PtParseCache *self, const char *path, json_t *json);
