#include "core/teach/log.h"

#include "core/base/number.h"
#include "core/world/graph/graph.h"
#include "core/world/grid/grid.h"
#include "core/world/platformer/platformer.h"
#include "core/world/space.h"

PtLog *pt_log_new(const char *path)
{
    PtLog *log = g_atomic_rc_box_new(PtLog);
    *log = (PtLog){g_strdup(path), g_array_new(FALSE, FALSE, sizeof(PtEntry)),
                   g_string_chunk_new(1024)};
    return log;
}

PtLog *pt_log_ref(const PtLog *log)
{
    return g_atomic_rc_box_acquire((PtLog *)log);
}

static void clear_log(gpointer data)
{
    PtLog *log = data;
    g_free(log->path);
    g_array_unref(log->entries);
    g_string_chunk_free(log->strings);
}

void pt_log_unref(PtLog *log)
{
    g_atomic_rc_box_release_full(log, clear_log);
}

PtGazetteer pt_gazetteer_new(const PtWorld *world, gboolean swaps)
{
    return (PtGazetteer){world, swaps, pt_world_index_ids(world)};
}

void pt_gazetteer_clear(PtGazetteer *self)
{
    g_clear_pointer(&self->ids, g_hash_table_unref);
}

PtPlace pt_gazetteer_find(const PtGazetteer *self, PtMention mention)
{
    PtPoint at = mention.at;
    if (self->ids) {
        /* The graph of a grid has ids such as "3,7". */
        g_autofree char *pair = mention.id ? NULL
                                           : g_strconcat(pt_number_exact(at.x).text, ",",
                                                         pt_number_exact(at.y).text, NULL);
        return GPOINTER_TO_UINT(g_hash_table_lookup(self->ids, pair ? pair : mention.id)) - 1;
    }
    if (mention.id ? !pt_platformer_parse_position(mention.id, &at, NULL)
                   : !(MAX(fabs(at.x), fabs(at.y)) <= PT_MAX_COORDINATE))
        return PT_NO_PLACE;
    return pt_world_find_coordinates(self->world, self->swaps ? (PtPoint){at.y, at.x} : at);
}

char *pt_mention_name(PtMention mention)
{
    return mention.id ? g_strdup(mention.id)
                      : g_strdup_printf("(%s, %s)", pt_number_exact(mention.at.x).text,
                                        pt_number_exact(mention.at.y).text);
}

PtKeys pt_entry_get_keys(const PtEntry *entry, const PtSpace *space)
{
    g_auto(GStrv) names = g_strsplit(entry->keys, "\n", -1);
    PtKeys keys = 0;
    for (guint bit = 0; bit < space->n_keys; bit++)
        keys |= g_strv_contains((const char *const *)names, space->key_names[bit]) << bit;
    return keys;
}
