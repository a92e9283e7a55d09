/* The low level of conflict-based search. A multi-valued decision diagram (MDD) holds all of one
 * agent's cheapest paths under its constraints. */
#pragma once

#include "core/agents/mapf.h"

#define PT_FOR_GOOD G_MAXUINT32

typedef enum {
    PT_FORBID_NOTHING,
    PT_FORBID_SITE,         /* from `tick` to `until` */
    PT_FORBID_MOVE,         /* from `origin` to `site`, arriving at `tick` */
    PT_FORBID_EARLY_FINISH, /* at `tick` or before */
    PT_FORBID_LATE_FINISH,  /* after `tick` */
    PT_FORBID_BARRIER,
} PtConstraintKind;

typedef struct {
    guint32 tick;
    PtSite site;
} PtTimedSite;

typedef struct {
    PtConstraintKind kind;
    guint32 tick, until;
    PtSite site, origin;
    const GArray *barrier; /* PtTimedSite; borrowed for as long as the MDD is used */
} PtConstraint;

typedef struct PtMdd PtMdd;

/* The same constraints in the same order give the same pointer. */
struct PtMdd {
    const PtMdd *parent; /* has the other constraints */
    PtConstraint constraint;
    guint task;
    guint32 cost;
    /* By tick up to the cost: the site that all cheapest paths pass, or PT_NO_SITE. */
    PtSite *forced;
};

typedef struct {
    PtNode node; /* the map's `n_nodes` before the agent enters it */
    PtSite site; /* PT_NO_SITE then */
    guint32 first_child;
} PtDiagramNode;

/* All the ways to be at a goal at tick `depth`. The nodes of tick t are from layers[t] up to
 * layers[t + 1], and a node's children are from children[first_child] up to the next node's. */
typedef struct {
    const PtMdd *mdd;
    guint32 depth;
    guint32 *layers;
    PtDiagramNode *nodes;
    guint32 *children;
} PtDiagram;

static inline guint32 pt_diagram_get_width(const PtDiagram *diagram, guint32 tick)
{
    return diagram->layers[tick + 1] - diagram->layers[tick];
}

/* Owns every MDD and diagram that it makes. */
typedef struct PtMddSet PtMddSet;

PtMddSet *pt_mdd_set_new(const PtMapfProblem *problem);
void pt_mdd_set_free(PtMddSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtMddSet, pt_mdd_set_free)

gsize pt_mdd_set_count_bytes(const PtMddSet *self);

/* The MDD of `parent`, which may be NULL, with one more constraint. NULL if there is no path, or no
 * time or memory left. */
const PtMdd *pt_mdd_set_narrow(PtMddSet *self, guint task, const PtMdd *parent,
                               PtConstraint constraint);

/* The MDD's nodes, with those of the paths that cost up to `slack` more. Valid until the next
 * trimming. NULL if there is no memory left. */
const PtDiagram *pt_mdd_set_get_diagram(PtMddSet *self, const PtMdd *mdd, guint32 slack);

/* Forgets the diagrams, if they have come to take much memory. */
void pt_mdd_set_trim(PtMddSet *self);

/* avoidance.c. A conflict avoidance table. */
typedef struct PtAvoidance PtAvoidance;

typedef struct {
    const PtMdd *mdd;
    const PtAgentPath *path; /* one of its cheapest */
} PtMddChoice;

/* Borrows the problem. */
PtAvoidance *pt_avoidance_new(const PtMapfProblem *problem);
void pt_avoidance_free(PtAvoidance *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtAvoidance, pt_avoidance_free)

/* Of a diagram without slack, the path with the fewest conflicts with the other agents among
 * `others`. The caller frees it. */
PtAgentPath *pt_avoidance_choose_path(PtAvoidance *self, const PtDiagram *diagram,
                                      const PtMddChoice *others, guint n_others);

/* PT_NO_SITE while the agent is off the map. */
static inline PtSite pt_mdd_choice_get_site(const PtMddChoice *choice, const PtMapfProblem *problem,
                                            guint32 tick)
{
    const PtNode node =
        pt_agent_path_get_node(choice->path, &problem->tasks[choice->mdd->task], tick);
    return node == PT_NO_NODE ? PT_NO_SITE : problem->map->sites[node];
}
