#include "core/agents/mdd.h"

typedef struct {
    guint64 layer; /* for which the rest holds */
    guint32 n_holders;
    PtSite origin; /* of one of them */
} Holders;

typedef struct {
    guint32 conflicts, parent;
} Label;

struct PtAvoidance {
    const PtMapfProblem *problem;
    Holders *holders; /* by site */
    guint64 layer;
};

PtAvoidance *pt_avoidance_new(const PtMapfProblem *problem)
{
    return pt_new(PtAvoidance, problem, g_new0(Holders, problem->map->n_sites));
}

void pt_avoidance_free(PtAvoidance *self)
{
    g_free(self->holders);
    g_free(self);
}

static void mark_holders(PtAvoidance *self, guint task, const PtMddChoice *others, guint n_others,
                         guint32 tick)
{
    self->layer++;
    for (const PtMddChoice *other = others; other < others + n_others; other++) {
        const PtSite site = pt_mdd_choice_get_site(other, self->problem, tick);
        if (site == PT_NO_SITE || other->mdd->task == task)
            continue;
        Holders *holders = &self->holders[site];
        *holders =
            (Holders){self->layer, holders->layer == self->layer ? holders->n_holders + 1 : 1,
                      pt_mdd_choice_get_site(other, self->problem, tick - 1)};
    }
}

static guint32 count_conflicts(const PtAvoidance *self, PtSite origin, PtSite site)
{
    if (site == PT_NO_SITE)
        return 0;
    const Holders *there = &self->holders[site];
    const Holders *here = origin == PT_NO_SITE || origin == site ? NULL : &self->holders[origin];
    return (there->layer == self->layer ? there->n_holders : 0) +
           (here && here->layer == self->layer && here->origin == site);
}

static PtAgentPath *trace_back(const PtDiagram *diagram, const Label *labels)
{
    guint32 end = diagram->layers[diagram->depth];
    for (guint32 i = end; i < diagram->layers[diagram->depth + 1]; i++)
        end = labels[i].conflicts < labels[end].conflicts ? i : end;
    guint32 first = diagram->depth;
    for (guint32 i = end; first > 0 && diagram->nodes[labels[i].parent].site != PT_NO_SITE;
         i = labels[i].parent)
        first--;
    PtAgentPath *path = pt_agent_path_new(first, diagram->depth);
    for (guint32 i = diagram->depth - first + 1; i-- > 0; end = labels[end].parent)
        path->nodes[i] = diagram->nodes[end].node;
    return path;
}

PtAgentPath *pt_avoidance_choose_path(PtAvoidance *self, const PtDiagram *diagram,
                                      const PtMddChoice *others, guint n_others)
{
    const PtDiagramNode *nodes = diagram->nodes;
    const guint32 n_nodes = diagram->layers[diagram->depth + 1];
    g_autofree Label *labels = g_new(Label, n_nodes);
    memset(labels, 0xFF, n_nodes * sizeof *labels);
    labels[0].conflicts = 0;
    for (guint32 tick = 1; tick <= diagram->depth; tick++) {
        mark_holders(self, diagram->mdd->task, others, n_others, tick);
        for (guint32 i = diagram->layers[tick - 1]; i < diagram->layers[tick]; i++) {
            for (guint32 k = nodes[i].first_child; k < nodes[i + 1].first_child; k++) {
                const guint32 child = diagram->children[k];
                const guint32 conflicts =
                    labels[i].conflicts + count_conflicts(self, nodes[i].site, nodes[child].site);
                /* Waiting at the goal is no arrival. */
                if (conflicts < labels[child].conflicts &&
                    (tick < diagram->depth || nodes[child].site != nodes[i].site))
                    labels[child] = (Label){conflicts, i};
            }
        }
    }
    return trace_back(diagram, labels);
}
