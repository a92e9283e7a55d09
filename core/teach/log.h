/* What somebody's own program says that it did. It names places as the program did, so it can be
 * held against any revision of a world. Immutable and reference counted. */
#pragma once

#include "core/world/world.h"

/* A pair of numbers, or else an id. */
typedef struct {
    const char *id;
    PtPoint at; /* NAN without either */
} PtMention;

typedef enum {
    PT_ENTRY_FRONTIER,
    PT_ENTRY_VISIT,
    PT_ENTRY_PATH, /* one for each of its nodes */
} PtEntryKind;

typedef struct {
    PtEntryKind kind;
    guint line;
    PtMention node, parent;
    double g, h;      /* or NAN */
    const char *keys; /* the names of those held, each followed by a newline; NULL if not said */
} PtEntry;

typedef struct {
    char *path;
    GArray *entries; /* PtEntry */
    GStringChunk *strings;
    guint empty_path_line; /* of a path with no nodes; or 0 */
} PtLog;

PtLog *pt_log_new(const char *path);
PtLog *pt_log_ref(const PtLog *log);
void pt_log_unref(PtLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtLog, pt_log_unref)

static inline const PtEntry *pt_log_entry(const PtLog *log, guint index)
{
    return &g_array_index(log->entries, PtEntry, index);
}

static inline gboolean pt_mention_is_given(PtMention mention)
{
    return mention.id || !isnan(mention.at.x);
}

/* Looks mentions up in one world, which it borrows. */
typedef struct {
    const PtWorld *world;
    gboolean swaps;  /* x and y */
    GHashTable *ids; /* of a graph: place + 1 */
} PtGazetteer;

PtGazetteer pt_gazetteer_new(const PtWorld *world, gboolean swaps);
void pt_gazetteer_clear(PtGazetteer *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PtGazetteer, pt_gazetteer_clear)

/* PT_NO_PLACE if there is none such. */
PtPlace pt_gazetteer_find(const PtGazetteer *self, PtMention mention);

/* As a place is named. The caller frees it. */
char *pt_mention_name(PtMention mention);

/* Of those that an entry lists, the keys that the space has. */
PtKeys pt_entry_get_keys(const PtEntry *entry, const PtSpace *space);
