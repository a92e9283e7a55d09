/* Finds one change to an edge or a node that makes a way. */
#include "core/diagnose/rule.h"
#include "core/doc/graph/graph-edit.h"

static PtPlace find_nearest(const PtSpace *space, const guint8 *set, PtPlace place)
{
    const PtPoint from = pt_world_get_position(space->world, place);
    PtPlace nearest = PT_NO_PLACE;
    double least = INFINITY;
    for (PtPlace other = 0; other < space->n_places; other++) {
        const double distance =
            set[other] && !pt_world_is_blocked(space->world, other)
                ? pt_point_distance(from, pt_world_get_position(space->world, other))
                : INFINITY;
        nearest = distance < least ? other : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static PtFix new_edge_fix(PtFixKind kind, PtPlace from, PtPlace to, guint edge)
{
    GArray *ends = pt_places_new_one(from);
    return (PtFix){kind, g_array_append_val(ends, to), edge};
}

/* An edge that would join the two sets if its direction, lock or block were changed. */
static PtFix find_faulty_edge(const PtGraph *graph, const guint8 *before, const guint8 *after,
                              char **sentence)
{
    for (guint i = 0; i < graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i);
        const gboolean along = before[edge->from] && after[edge->to];
        const gboolean wrong_way = !along && edge->directed;
        if (!(along || (before[edge->to] && after[edge->from])) ||
            wrong_way + !!edge->blocked + !!edge->lock != 1)
            continue;
        g_autofree char *name = pt_graph_name_edge(graph, edge);
        if (wrong_way) {
            *sentence =
                g_strdup_printf(_("%s is one-way; letting it go both ways makes a way."), name);
            return new_edge_fix(PT_FIX_TWO_WAY, edge->from, edge->to, i);
        }
        *sentence = g_strdup_printf(
            edge->blocked ? _("Unblocking %s makes a way.") : _("Unlocking %s makes a way."), name);
        return new_edge_fix(edge->blocked ? PT_FIX_UNBLOCK_EDGE : PT_FIX_UNLOCK_EDGE, edge->from,
                            edge->to, i);
    }
    return (PtFix){PT_FIX_NONE};
}

/* A blocked node with an edge in from one set and an edge out to the other. */
static PtPlace find_faulty_node(const PtGraph *graph, const guint8 *before, const guint8 *after)
{
    g_autofree guint8 *sides = g_malloc0(graph->nodes->len);
    for (guint i = 0; i < 2 * graph->edges->len; i++) {
        const PtGraphEdge *edge = pt_graph_edge(graph, i / 2);
        const PtPlace from = i % 2 ? edge->to : edge->from;
        const PtPlace to = i % 2 ? edge->from : edge->to;
        if (edge->blocked || edge->lock || (i % 2 && edge->directed))
            continue;
        sides[to] |= before[from] ? 1 : 0;
        sides[from] |= after[to] ? 2 : 0;
    }
    for (PtPlace place = 0; place < graph->nodes->len; place++) {
        if (sides[place] == 3 && pt_graph_node(graph, place)->blocked)
            return place;
    }
    return PT_NO_PLACE;
}

static PtFix find_fix(const PtTrip *trip, PtKeys keys, char **sentence)
{
    const PtGraph *graph = pt_world_as_graph(trip->space->world);
    const guint8 *before = trip->reach.places;
    g_autofree guint8 *after = pt_flood_from(trip->space, PT_BACKWARD, keys, trip->goals);
    for (PtPlace place = 0; place < graph->nodes->len; place++)
        after[place] &= !pt_graph_node(graph, place)->blocked;
    const PtFix of_edge = find_faulty_edge(graph, before, after, sentence);
    if (of_edge.kind != PT_FIX_NONE)
        return of_edge;
    PtPlace from = find_faulty_node(graph, before, after);
    if (from != PT_NO_PLACE) {
        g_autofree char *name = pt_world_name_place(&graph->world, from);
        *sentence = g_strdup_printf(_("Unblocking %s makes a way."), name);
        return (PtFix){PT_FIX_OPEN, pt_places_new_one(from)};
    }
    /* Alternates between the two sets until it has a pair that are each other's nearest. */
    PtPlace to = pt_places_get(trip->goals, 0);
    for (int round = 0; round < 4 && to != PT_NO_PLACE; round++) {
        from = find_nearest(trip->space, before, to);
        to = find_nearest(trip->space, after, from);
    }
    if (to == PT_NO_PLACE)
        return (PtFix){PT_FIX_NONE};
    g_autofree char *first = pt_world_name_place(&graph->world, from);
    g_autofree char *second = pt_world_name_place(&graph->world, to);
    *sentence = g_strdup_printf(_("A link from %s to %s makes a way."), first, second);
    return new_edge_fix(PT_FIX_LINK, from, to, 0);
}

static PtCommand *apply_fix(const PtDocument *document, const PtFix *fix, GError **error)
{
    g_autoptr(PtDocument) draft = pt_draft_new(document);
    PtGraph *graph = pt_draft_graph(draft);
    if (fix->kind == PT_FIX_OPEN) {
        PT_EACH_PLACE (place, fix->places)
            pt_graph_node(graph, place)->blocked = FALSE;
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

const PtWorldRules pt_graph_rules = {&pt_graph_class, find_fix, apply_fix};
