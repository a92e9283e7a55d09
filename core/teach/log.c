#include "core/teach/log.h"
#include "core/world/space.h"

#include "core/base/number.h"
#include "core/world/platformer/platformer.h"

PtLog *pt_log_new(const char *path)
{
    PtLog *log = g_atomic_rc_box_new(PtLog);
    *log = (PtLog){g_strdup(path), pt_array_new(PtEntry), g_string_chunk_new(1024)};
    return log;
}

static void clear_log(gpointer data)
{
    PtLog *log = data;
    g_free(log->path);
    g_array_unref(log->entries);
    g_string_chunk_free(log->strings);
}

PT_DEFINE_REF_COUNTED(PtLog, pt_log, clear_log)

PtPlaceLookup pt_place_lookup_new(const PtWorld *world, gboolean swaps)
{
    return (PtPlaceLookup){world, swaps, pt_world_index_ids(world)};
}

void pt_place_lookup_clear(PtPlaceLookup *self)
{
    g_clear_pointer(&self->ids, g_hash_table_unref);
}

PtPlace pt_place_lookup_find(const PtPlaceLookup *self, PtPlaceRef mention)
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

char *pt_place_ref_name(PtPlaceRef mention)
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
