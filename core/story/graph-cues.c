#include "core/base/error.h"
#include "core/story/cues.h"
#include "core/world/graph/graph.h"

static void add_edge(GArray *cues, const PtGraph *graph, const PtGraphEdge *edge, gboolean is_cut)
{
    PtCue cue = pt_cue_new(is_cut ? PT_CUE_CUT : PT_CUE_JOIN, 0);
    cue.number = is_cut ? NAN : edge->cost;
    pt_cues_add(
        cues, cue,
        (const char *[]){pt_graph_node(graph, edge->from)->id, pt_graph_node(graph, edge->to)->id},
        2);
}

/* Edits keep the order of the edges, and new ones come last. */
static gboolean add_differences(GArray *cues, const PtWorld *old_world, const PtWorld *new_world)
{
    const PtGraph *before = pt_world_as_graph(old_world);
    const PtGraph *after = pt_world_as_graph(new_world);
    if (before->nodes->len != after->nodes->len)
        return FALSE;
    gboolean complete = TRUE;
    for (PtPlace place = 0; place < after->nodes->len; place++) {
        const PtGraphNode *was = pt_graph_node(before, place);
        const PtGraphNode *is = pt_graph_node(after, place);
        if (!g_str_equal(was->id, is->id))
            return FALSE;
        if (was->blocked != is->blocked)
            pt_cues_add_at(cues, is->blocked ? PT_CUE_BLOCK : PT_CUE_OPEN, 0, &after->world, place);
        complete &= pt_point_distance(was->position, is->position) == 0 && was->key == is->key;
        PtCue estimate = pt_cue_new(PT_CUE_ESTIMATE, 0);
        estimate.number = isnan(is->h) ? 0 : is->h;
        if (estimate.number != (isnan(was->h) ? 0 : was->h))
            pt_cues_add(cues, estimate, &is->id, 1);
    }
    guint next = 0;
    PT_EACH (const PtGraphEdge, was, before->edges) {
        const PtGraphEdge *is = next < after->edges->len ? pt_graph_edge(after, next) : NULL;
        if (!is || is->from != was->from || is->to != was->to) {
            add_edge(cues, before, was, TRUE);
            continue;
        }
        next++;
        if (is->blocked != was->blocked ||
            pt_graph_get_cost(after, is) != pt_graph_get_cost(before, was))
            add_edge(cues, after, is, is->blocked);
        complete &= is->directed == was->directed && is->lock == was->lock && is->kind == was->kind;
    }
    for (; next < after->edges->len; next++)
        add_edge(cues, after, pt_graph_edge(after, next), FALSE);
    return complete;
}

static gboolean change_edge(const PtCue *cue, PtDocument *document, const GArray *ends,
                            GError **error)
{
    const PtPlace from = pt_places_get(ends, 0);
    const PtPlace to = pt_places_get(ends, 1);
    PtGraph *graph = pt_graph_edit(&document->world);
    gboolean found = FALSE;
    for (guint i = 0; i < graph->edges->len || (!found && cue->kind == PT_CUE_JOIN); i++) {
        PtGraphEdge *edge =
            i < graph->edges->len ? pt_graph_edge(graph, i) : pt_graph_add_edge(graph, from, to);
        if ((edge->from != from || edge->to != to) &&
            (edge->directed || edge->from != to || edge->to != from))
            continue;
        found = TRUE;
        edge->blocked = cue->kind == PT_CUE_CUT;
        edge->cost = isnan(cue->number) ? edge->cost : cue->number;
    }
    return found || pt_reject(error, _("no edge leads from %s to %s"),
                              pt_graph_node(graph, from)->id, pt_graph_node(graph, to)->id);
}

static gboolean apply(const PtCue *cue, PtDocument *document, PtCancel *cancel, GError **error)
{
    g_autoptr(GArray) places = pt_cue_find_places(cue, document->world, error);
    if (!places || cue->kind != PT_CUE_ESTIMATE)
        return places && change_edge(cue, document, places, error);
    PT_EACH_PLACE (place, places)
        pt_graph_node(pt_graph_edit(&document->world), place)->h = pt_cue_get_number(cue);
    return TRUE;
}

const PtWorldCues pt_graph_cues = {&pt_graph_class, add_differences,
                                   1U << PT_CUE_CUT | 1U << PT_CUE_JOIN | 1U << PT_CUE_ESTIMATE,
                                   apply};
