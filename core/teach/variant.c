/* Another problem on a world of the same size. Many are tried, and the one is kept whose search is
 * nearest in length to the original's. Sheets and their keys may be printed years apart, so a
 * seed must go on giving the same problem. */
#include "core/teach/audit.h"
#include "core/teach/exercise.h"
#include "core/world/graph.h"
#include "core/world/grid.h"

#define MOST_TRIES 3000
#define MOVED_SHARE 0.4 /* of the cells that are not floor */

static PtPlace pick(GRand *random, const PtWorld *world)
{
    return (PtPlace)g_rand_int_range(random, 0, (gint32)pt_world_count_places(world));
}

static void vary_cells(PtDocument *document, GRand *random)
{
    pt_world_unshare(&document->world);
    guint8 *cells = pt_world_as_grid(document->world)->cells;
    for (PtPlace place = 0; place < pt_world_count_places(document->world); place++) {
        const PtPlace other = pick(random, document->world);
        const guint8 held = cells[place];
        if (held != PT_TERRAIN_FLOOR && g_rand_double(random) < MOVED_SHARE) {
            cells[place] = cells[other];
            cells[other] = held;
        }
    }
}

static void vary_costs(PtDocument *document, GRand *random)
{
    const PtGraph *graph = pt_graph_edit(&document->world);
    for (guint i = 0; i < graph->edges->len; i++) {
        PtGraphEdge *edge = pt_graph_edge(graph, i);
        const double cost = pt_graph_get_cost(graph, edge);
        edge->cost =
            fmax(round(cost + fmax(0.4 * cost, 2) * g_rand_double_range(random, -1, 1)), 1);
    }
}

/* A share of the true cost, rounded down, is consistent wherever costs are whole numbers. */
static void vary_estimates(PtDocument *document, gboolean overestimates, GRand *random)
{
    const double share = g_rand_double_range(random, 0.4, 0.95);
    g_autoptr(PtAudit) audit = pt_audit_new(document, NULL, NULL);
    const PtGraph *graph = pt_graph_edit(&document->world);
    for (PtPlace place = 0; audit && place < graph->nodes->len; place++)
        pt_graph_node(graph, place)->h =
            audit->remaining[place] == PT_COST_INFINITE
                ? 0
                : floor(share * (double)audit->remaining[place] / audit->problem->space->scale);
    if (!overestimates)
        return;
    const PtPlace spoilt = pick(random, document->world);
    if (audit && audit->remaining[spoilt] > 0 && audit->remaining[spoilt] != PT_COST_INFINITE)
        pt_graph_node(graph, spoilt)->h =
            ceil(g_rand_double_range(random, 1.3, 2.2) * (double)audit->remaining[spoilt] /
                 audit->problem->space->scale);
}

static PtDocument *try_variant(const PtDocument *document, const PtRun *original,
                               gboolean overestimates, gboolean keeps_ends, GRand *random)
{
    PtDocument *variant = pt_document_copy(document);
    if (!keeps_ends) {
        variant->start = pick(random, variant->world);
        pt_document_set_goal(variant, pick(random, variant->world));
    }
    variant->goals_changed = FALSE;
    if (pt_world_as_grid(variant->world))
        vary_cells(variant, random);
    if (pt_world_as_graph(variant->world))
        vary_costs(variant, random);
    if (original->problem->space->has_typed_estimates)
        vary_estimates(variant, overestimates, random);
    return variant;
}

static gboolean misses_cheapest(const PtDocument *document, const PtRun *run)
{
    return run->result.outcome == PT_OUTCOME_FOUND &&
           pt_exercise_find_least_cost(document, run) < run->result.cost;
}

PtDocument *pt_document_vary(const PtDocument *document, const PtRun *original, PtVariant which)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(which.seed);
    const gint64 wanted = MAX(original->index->n_steps, 2);
    g_autoptr(PtAudit) audit = which.is_alike ? pt_audit_new(document, NULL, NULL) : NULL;
    const gboolean overestimates = audit && audit->overestimates->len > 0;
    const gboolean misses = which.is_alike && misses_cheapest(document, original);
    /* Nodes are often named for their part, and other costs make another problem of it anyway. */
    const gboolean keeps_ends = which.is_alike && pt_world_as_graph(document->world) &&
                                pt_algorithm_compares_costs(pt_run_get_algorithm(original));
    PtDocument *best = NULL;
    gint64 least = G_MAXINT64;
    for (int i = 0; i < MOST_TRIES && least > 0; i++) {
        g_autoptr(PtDocument) variant =
            try_variant(document, original, overestimates, keeps_ends, random);
        PtQuery query;
        pt_document_get_query(variant, &query, NULL);
        query.options.max_steps = query.options.max_steps > 0
                                      ? MIN(query.options.max_steps, PT_LONGEST_EXERCISE)
                                      : PT_LONGEST_EXERCISE;
        g_autoptr(PtRun) run =
            pt_run_new(variant->world, &query, &(PtRunControl){.unrecorded = TRUE}, NULL);
        const gboolean is_cut = original->result.outcome == PT_OUTCOME_STEP_LIMIT;
        if (!run || run->result.outcome != (is_cut ? PT_OUTCOME_STEP_LIMIT : PT_OUTCOME_FOUND))
            continue;
        const gint64 distance =
            ABS((gint64)run->result.expanded - wanted) +
            (misses && !misses_cheapest(variant, run) ? PT_LONGEST_EXERCISE : 0);
        if (distance >= least)
            continue;
        least = distance;
        g_clear_pointer(&best, pt_document_free);
        best = g_steal_pointer(&variant);
    }
    return best;
}
