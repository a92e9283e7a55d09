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
} PtConstraintKind;

typedef struct {
    PtConstraintKind kind;
    guint32 tick, until;
    PtSite site, origin;
} PtConstraint;

typedef struct PtMdd PtMdd;

struct PtMdd {
    const PtMdd *parent; /* has the other constraint */
    PtConstraint constraint;
    guint task;
    const PtAgentPath *path; /* one of the cheapest */
    /* By tick up to the cost: the site that all cheapest paths pass, or PT_NO_SITE. */
    const PtSite *forced;
};

/* Owns every MDD that it makes. */
typedef struct PtMddSet PtMddSet;

PtMddSet *pt_mdd_set_new(const PtMapfProblem *problem);
void pt_mdd_set_free(PtMddSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtMddSet, pt_mdd_set_free)

gsize pt_mdd_set_count_bytes(const PtMddSet *self);

/* The MDD of `parent`, which may be NULL, with one more constraint. Its path is the cheapest one
 * with the fewest conflicts with `others`, ignoring NULLs and the agent's own. NULL if there is no
 * path, or no time left. */
const PtMdd *pt_mdd_set_narrow(PtMddSet *self, guint task, const PtMdd *parent,
                               PtConstraint constraint, const PtMdd *const *others, guint n_others);

/* A copy of `mdd`, to be changed by the caller. */
PtMdd *pt_mdd_set_copy(PtMddSet *self, const PtMdd *mdd);

/* PT_NO_SITE while the agent is off the map. */
static inline PtSite pt_mdd_get_site(const PtMdd *mdd, const PtMapfProblem *problem, guint32 tick)
{
    const PtNode node = pt_agent_path_get_node(mdd->path, &problem->tasks[mdd->task], tick);
    return node == PT_NO_NODE ? PT_NO_SITE : problem->map->sites[node];
}
