/* Public benchmark files, which are not part of the project. PATHTIDE_CORPUS names their folder. */
#pragma once

#include "core/doc/document.h"
#include "core/search/batch.h"
#include "core/world/grid/grid.h"

#define CORPUS_ADVICE "Set PATHTIDE_CORPUS to a folder with Moving AI maps in maps/single."

typedef struct {
    PtSpace *space;
    GArray *tasks; /* PtTask */
} CorpusMap;

gboolean corpus_is_present(void);

/* The caller frees both. Map names have no extension. */
char *corpus_get_path(const char *relative);
GStrv corpus_list_maps(void);

/* A map of maps/agents with 4-way moves, and the first `count` agents of its first scenario. */
PtDocument *corpus_open_crowd(const char *name, guint count);

CorpusMap corpus_open_map(const char *name);
void corpus_map_clear(CorpusMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CorpusMap, corpus_map_clear)
