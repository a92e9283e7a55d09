#include "core/teach/log.h"

#include "core/base/number.h"
#include "core/world/graph/graph.h"
#include "core/world/grid/grid.h"
#include "core/world/platformer/level.h"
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
    const PtGraph *graph = pt_world_as_graph(world);
    PtGazetteer self = {world, swaps, graph ? g_hash_table_new(g_str_hash, g_str_equal) : NULL};
    for (PtPlace place = 0; graph && place < graph->nodes->len; place++)
        g_hash_table_insert(self.ids, (gpointer)pt_graph_node(graph, place)->id,
                            GUINT_TO_POINTER(place + 1));
    return self;
}

void pt_gazetteer_clear(PtGazetteer *self)
{
    g_clear_pointer(&self->ids, g_hash_table_unref);
}

PtPlace pt_gazetteer_find(const PtGazetteer *self, PtMention mention)
{
    const PtGrid *grid = pt_world_as_grid(self->world);
    PtPoint at = mention.at;
    if (self->ids) {
        /* The graph of a grid has ids such as "3,7". */
        g_autofree char *pair = mention.id ? NULL
                                           : g_strconcat(pt_number_exact(at.x).text, ",",
                                                         pt_number_exact(at.y).text, NULL);
        return GPOINTER_TO_UINT(g_hash_table_lookup(self->ids, pair ? pair : mention.id)) - 1;
    }
    if (mention.id ? !pt_level_parse_position(mention.id, &at, NULL)
                   : !(MAX(fabs(at.x), fabs(at.y)) <= PT_MAX_COORDINATE))
        return PT_NO_PLACE;
    at = self->swaps ? (PtPoint){at.y, at.x} : at;
    if (grid)
        return at.x == floor(at.x) && at.y == floor(at.y)
                   ? pt_grid_find_place(grid, (gint64)at.x, (gint64)at.y, NULL)
                   : PT_NO_PLACE;
    const PtLevel *level = pt_world_as_level(self->world);
    const PtLookup nearest = pt_level_look_up(level, at);
    return nearest.distance <= level->design->spacing / 2 ? nearest.node : PT_NO_PLACE;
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
