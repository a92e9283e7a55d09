/* Public benchmark files, which are not part of the project. PATHTIDE_CORPUS names their folder. */
#pragma once

#include "core/search/batch.h"
#include "core/world/grid.h"

#define CORPUS_ADVICE "Set PATHTIDE_CORPUS to a folder with Moving AI maps in maps/single."

typedef struct {
    PtSpace *space;
    GArray *tasks; /* PtTask */
} CorpusMap;

gboolean corpus_is_present(void);

/* The caller frees both. Map names have no extension. */
char *corpus_get_path(const char *relative);
GStrv corpus_list_maps(void);

CorpusMap corpus_open_map(const char *name);
void corpus_map_clear(CorpusMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CorpusMap, corpus_map_clear)
