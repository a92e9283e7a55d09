#include "core/diagnose/fix.h"

#include "core/doc/graph/graph-edit.h"
#include "core/doc/platformer/level-edit.h"
#include "core/world/grid/shapes.h"
#include "core/world/reach.h"

const PtName pt_fix_names[] = {
    [PT_FIX_NONE] = {"none"},
    [PT_FIX_OPEN] = {"open"},
    [PT_FIX_LINK] = {"link"},
    [PT_FIX_UNBLOCK_EDGE] = {"unblock"},
    [PT_FIX_UNLOCK_EDGE] = {"unlock"},
    [PT_FIX_TWO_WAY] = {"two_way"},
    [PT_FIX_JUMP_HEIGHT] = {"jump_height"},
    {NULL},
};

void pt_fix_clear(PtFix *fix)
{
    g_clear_pointer(&fix->places, g_array_unref);
    g_clear_pointer(&fix->level, pt_world_unref);
}

static PtCommand *open_cells(const PtDocument *document, const GArray *places)
{
    g_autoptr(GArray) shape = pt_shape_new();
    for (guint i = 0; i < places->len; i++) {
        const PtCellRun run = {pt_places_get(places, i), 1};
        g_array_append_val(shape, run);
    }
    return pt_command_paint(document, shape, PT_TERRAIN_FLOOR);
}

static PtCommand *mend_graph(const PtDocument *document, const PtFix *fix, GError **error)
{
    g_autoptr(PtDocument) draft = pt_draft_new(document);
    PtGraph *graph = pt_draft_graph(draft);
    if (fix->kind == PT_FIX_OPEN) {
        for (guint i = 0; i < fix->places->len; i++)
            pt_graph_node(graph, pt_places_get(fix->places, i))->blocked = FALSE;
    } else if (fix->kind == PT_FIX_LINK) {
        const PtPlace from = pt_places_get(fix->places, 0);
        pt_graph_add_edge(graph, from, pt_places_get(fix->places, 1))->cost =
            graph->settings.schematic || graph->settings.imported ? 1 : NAN;
    } else if (fix->kind == PT_FIX_UNBLOCK_EDGE) {
        pt_graph_edge(graph, fix->edge)->blocked = FALSE;
    } else if (fix->kind == PT_FIX_UNLOCK_EDGE) {
        pt_graph_edge(graph, fix->edge)->lock = NULL;
    } else {
        pt_graph_edge(graph, fix->edge)->directed = FALSE;
    }
    return pt_command_take_draft(document, draft, error);
}

PtCommand *pt_command_apply_fix(const PtDocument *document, const PtFix *fix, GError **error)
{
    if (fix->kind == PT_FIX_NONE)
        return NULL;
    if (fix->kind == PT_FIX_JUMP_HEIGHT) {
        /* A copy, since the markers are pinned to it. */
        g_autoptr(PtWorld) level = pt_world_ref(fix->level);
        pt_world_unshare(&level);
        return pt_command_set_level(document, level);
    }
    return pt_world_as_grid(document->world) ? open_cells(document, fix->places)
                                             : mend_graph(document, fix, error);
}
