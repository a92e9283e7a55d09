/* A game as a graph of its maps, and a diagnosis that knows of the game. */
#include "core/game/steps.h"
#include "core/world/graph/layout.h"

/* One edge for each pair of maps, which is directed if links lead only one way. */
static void add_edges(const PtGame *self, PtGraph *graph)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    PT_EACH (const PtGameLink, link, self->links) {
        if (link->to == PT_NO_MAP || link->to == link->from || link->is_misnamed)
            continue;
        gpointer pair = GSIZE_TO_POINTER((gsize)MIN(link->from, link->to) * self->maps->len +
                                         MAX(link->from, link->to));
        const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, pair));
        if (number > 0) {
            PtGraphEdge *edge = pt_graph_edge(graph, number - 1);
            edge->directed &= edge->from == link->from;
            continue;
        }
        pt_graph_add_edge(graph, link->from, link->to)->directed = TRUE;
        g_hash_table_insert(numbers, pair, GUINT_TO_POINTER(graph->edges->len));
    }
}

static GArray *list_positions(const PtWorld *world)
{
    GArray *positions = pt_array_new(PtPoint);
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const PtPoint at = pt_world_get_position(world, place);
        g_array_append_val(positions, at);
    }
    return positions;
}

PtDocument *pt_game_new_overview(const PtGame *self, const PtDocument *earlier, PtCancel *cancel)
{
    PtGraph *graph = pt_graph_new();
    g_autoptr(PtWorld) world = &graph->world;
    PT_EACH_POINTER (const PtGameMap, map, self->maps) {
        const char *label = pt_graph_intern(graph, map->title);
        pt_graph_add_node(graph, map->name)->label = label;
    }
    add_edges(self, graph);
    pt_graph_settle(graph);
    g_autoptr(GArray) positions = earlier && pt_game_is_overview(self, earlier)
                                      ? list_positions(earlier->world)
                                      : pt_graph_compute_layout(graph, cancel, NULL);
    if (positions)
        pt_graph_apply_layout(graph, positions);
    return pt_document_new(world);
}

gboolean pt_game_is_overview(const PtGame *self, const PtDocument *document)
{
    const PtGraph *graph = pt_world_as_graph(document->world);
    gboolean is_same = graph && graph->nodes->len == self->maps->len;
    for (guint i = 0; is_same && i < self->maps->len; i++)
        is_same = g_str_equal(pt_graph_node(graph, i)->id, pt_game_get_map(self, i)->name);
    return is_same;
}

static PtDiagnosis *diagnose_overview(const PtGame *self, const PtDocument *document)
{
    PtDiagnosis *diagnosis = pt_diagnosis_new(document);
    diagnosis->states = g_malloc(self->maps->len);
    for (guint i = 0; i < self->maps->len; i++) {
        const PtGameMap *map = pt_game_get_map(self, i);
        diagnosis->states[i] = pt_diagnosis_get_state(map->diagnosis);
        for (guint k = 0; map->diagnosis && k < map->diagnosis->findings->len; k++) {
            const PtFinding *own = map->diagnosis->findings->pdata[k];
            if (own->severity != PT_SEVERITY_INFO)
                pt_diagnosis_add(diagnosis, own->rule, pt_places_new_one(i),
                                 g_strdup_printf("%s: %s", map->title, own->headline),
                                 g_strdup(own->cause))
                    ->severity = own->severity;
        }
    }
    return diagnosis;
}

PtDiagnosis *pt_game_diagnose(const PtGame *self, const PtDocument *document, PtSurveyKind survey,
                              PtCancel *cancel)
{
    if (self && pt_game_is_overview(self, document))
        return diagnose_overview(self, document);
    const PtSource *source = document->source;
    const guint index = self ? pt_game_find_source(self, source) : PT_NO_MAP;
    const PtSource *checked = index != PT_NO_MAP ? pt_game_get_source(self, index) : NULL;
    /* What the game knows is in the cells that it read. */
    const gboolean fits = checked && pt_document_is_level(document) &&
                          checked->split == source->split &&
                          checked->side.is_on == source->side.is_on;
    return pt_diagnose_within(document, fits ? &pt_game_get_map(self, index)->around : NULL, survey,
                              cancel);
}
