/* Conflict-based search (CBS; Sharon et al., 2015). Each agent takes its cheapest path. Where two
 * conflict, the constraint tree branches: each child forbids the move to one of them. Three known
 * improvements are used: cardinal conflicts, found from the agents' MDDs, are split first; a
 * conflict is bypassed if an equally cheap path avoids it; and the WDG heuristic bounds each
 * branch. */
#include "core/agents/mdd.h"
#include "core/agents/policy.h"
#include "core/agents/solvers.h"
#include "core/base/mix.h"

#define PAIR_STEPS 16
#define HOPELESS G_MAXUINT32

typedef struct {
    guint16 a, b; /* positions in a branch */
    guint32 tick;
    PtSite site;   /* where `a` is then */
    PtSite origin; /* where it came from, if they swap; else PT_NO_SITE */
} Conflict;

typedef struct {
    guint64 cost, bound; /* no plan in this branch is cheaper than the bound */
    gboolean estimated;
    GArray *conflicts;
    const PtMdd *mdds[];
} Branch;

typedef struct {
    const PtMdd *a, *b;
    guint32 loss;
} Pair;

typedef struct {
    const PtMapfProblem *problem;
    PtMddSet *mdds;
    GHashTable *pairs;   /* of Pair; NULL in the search for a pair */
    guint size;          /* leeways in a branch */
    GPtrArray *branches; /* NULL where one is no longer open */
    PtHeap open;
    gsize bytes;
} Search;

static void free_branch(gpointer data)
{
    if (data)
        g_array_unref(((Branch *)data)->conflicts);
    g_free(data);
}

static gsize get_branch_size(const Search *self)
{
    return sizeof(Branch) + self->size * sizeof(gpointer);
}

static gboolean is_parked(const Search *self, const PtMdd *mdd, guint32 tick)
{
    return tick >= mdd->path->last && self->problem->tasks[mdd->task].home != PT_NO_SITE;
}

static void find_conflicts(const Search *self, Branch *branch, guint a, guint b)
{
    const PtMdd *one = branch->mdds[a];
    const PtMdd *other = branch->mdds[b];
    PtSite before[] = {PT_NO_SITE, PT_NO_SITE};
    for (guint32 tick = 0; tick <= MAX(one->path->last, other->path->last); tick++) {
        const PtSite site = pt_mdd_get_site(one, self->problem, tick);
        const PtSite other_site = pt_mdd_get_site(other, self->problem, tick);
        const gboolean swap = site == before[1] && other_site == before[0] && site != other_site;
        if (site != PT_NO_SITE && other_site != PT_NO_SITE && (site == other_site || swap)) {
            const Conflict conflict = {(guint16)a, (guint16)b, tick, site,
                                       swap ? before[0] : PT_NO_SITE};
            g_array_append_val(branch->conflicts, conflict);
        }
        before[0] = site;
        before[1] = other_site;
    }
}

static Branch *new_root(const Search *self, const PtMdd *const *mdds)
{
    Branch *branch = g_malloc0(get_branch_size(self));
    branch->conflicts = pt_array_new(Conflict);
    for (guint b = 0; b < self->size; b++) {
        branch->mdds[b] = mdds[b];
        branch->cost += mdds[b]->path->last;
        for (guint a = 0; a < b && !pt_deadline_has_passed(&self->problem->deadline); a++)
            find_conflicts(self, branch, a, b);
    }
    branch->bound = branch->cost;
    return branch;
}

/* NULL if the constraint leaves the agent no path. */
static Branch *new_child(const Search *self, const Branch *parent, guint agent,
                         PtConstraint constraint)
{
    const PtMdd *old = parent->mdds[agent];
    const PtMdd *mdd =
        pt_mdd_set_narrow(self->mdds, old->task, old, constraint, parent->mdds, self->size);
    if (!mdd)
        return NULL;
    Branch *child = g_memdup2(parent, get_branch_size(self));
    child->mdds[agent] = mdd;
    child->cost += mdd->path->last - old->path->last;
    child->bound = MAX(child->bound, child->cost);
    child->estimated = FALSE;
    child->conflicts = pt_array_new(Conflict);
    for (guint i = 0; i < parent->conflicts->len; i++) {
        const Conflict *conflict = &g_array_index(parent->conflicts, Conflict, i);
        if (conflict->a != agent && conflict->b != agent)
            g_array_append_val(child->conflicts, *conflict);
    }
    for (guint other = 0; other < self->size; other++) {
        if (other != agent)
            find_conflicts(self, child, MIN(agent, other), MAX(agent, other));
    }
    return child;
}

static gsize weigh(const Search *self, const Branch *branch)
{
    return get_branch_size(self) + 2 * sizeof(Conflict) * branch->conflicts->len + 128;
}

static void open_branch(Search *self, Branch *branch)
{
    const guint32 index = self->branches->len;
    g_ptr_array_add(self->branches, branch);
    self->bytes += weigh(self, branch);
    pt_heap_push(&self->open,
                 (PtHeapEntry){(PtCost)branch->bound, branch->conflicts->len, ~index, index});
}

/* Whether the agent's MDD is one node wide here: every cheapest path goes from `origin`, if that is
 * given, to `site`. */
static gboolean is_forced(const PtMdd *mdd, guint32 tick, PtSite site, PtSite origin)
{
    return mdd->forced[MIN(tick, mdd->path->last)] == site &&
           (origin == PT_NO_SITE || mdd->forced[tick - 1] == origin);
}

/* Cardinal conflicts rate highest, then semi-cardinal ones, since splitting them raises the cost.
 */
static guint rate_conflict(const Search *self, const Branch *branch, const Conflict *conflict)
{
    const PtMdd *a = branch->mdds[conflict->a];
    const PtMdd *b = branch->mdds[conflict->b];
    const gboolean swap = conflict->origin != PT_NO_SITE;
    const guint n_forced = is_forced(a, conflict->tick, conflict->site, conflict->origin) +
                           is_forced(b, conflict->tick, swap ? conflict->origin : conflict->site,
                                     swap ? conflict->site : PT_NO_SITE);
    return 2 * n_forced +
           (!swap && (is_parked(self, a, conflict->tick) || is_parked(self, b, conflict->tick)));
}

static Conflict choose_conflict(const Search *self, const Branch *branch)
{
    const Conflict *best = NULL;
    guint best_rating = 0;
    PT_EACH (const Conflict, conflict, branch->conflicts) {
        const guint rating = rate_conflict(self, branch, conflict);
        if (!best || rating > best_rating ||
            (rating == best_rating && conflict->tick < best->tick)) {
            best = conflict;
            best_rating = rating;
        }
    }
    g_assert(best);
    return *best;
}

/* Target reasoning. An agent parked in the other's way either finishes later, or finishes by then
 * and blocks its goal for good. That saves a split for every tick that the other might wait. */
static void split_at_goal(const Search *self, const Branch *branch, guint parked, guint passing,
                          Conflict conflict, Branch *children[2])
{
    children[0] =
        new_child(self, branch, parked, (PtConstraint){PT_FORBID_EARLY_FINISH, conflict.tick});
    children[1] =
        new_child(self, branch, passing,
                  (PtConstraint){PT_FORBID_SITE, conflict.tick, PT_FOR_GOOD, conflict.site});
    if (!children[1])
        return;
    PtMdd *punctual = pt_mdd_set_copy(self->mdds, branch->mdds[parked]);
    punctual->parent = branch->mdds[parked];
    punctual->constraint = (PtConstraint){PT_FORBID_LATE_FINISH, conflict.tick};
    children[1]->mdds[parked] = punctual;
}

static void split(const Search *self, const Branch *branch, Conflict conflict, Branch *children[2])
{
    const guint32 tick = conflict.tick;
    if (conflict.origin != PT_NO_SITE) {
        children[0] =
            new_child(self, branch, conflict.a,
                      (PtConstraint){PT_FORBID_MOVE, tick, tick, conflict.site, conflict.origin});
        children[1] =
            new_child(self, branch, conflict.b,
                      (PtConstraint){PT_FORBID_MOVE, tick, tick, conflict.origin, conflict.site});
    } else if (is_parked(self, branch->mdds[conflict.a], tick)) {
        split_at_goal(self, branch, conflict.a, conflict.b, conflict, children);
    } else if (is_parked(self, branch->mdds[conflict.b], tick)) {
        split_at_goal(self, branch, conflict.b, conflict.a, conflict, children);
    } else {
        children[0] = new_child(self, branch, conflict.a,
                                (PtConstraint){PT_FORBID_SITE, tick, tick, conflict.site});
        children[1] = new_child(self, branch, conflict.b,
                                (PtConstraint){PT_FORBID_SITE, tick, tick, conflict.site});
    }
}

/* Takes the child's paths without its constraints. */
static void bypass(const Search *self, Branch *branch, Branch *child)
{
    for (guint i = 0; i < self->size; i++) {
        if (child->mdds[i]->path == branch->mdds[i]->path)
            continue;
        PtMdd *mdd = pt_mdd_set_copy(self->mdds, branch->mdds[i]);
        mdd->path = child->mdds[i]->path;
        branch->mdds[i] = mdd;
    }
    GArray *conflicts = branch->conflicts;
    branch->conflicts = child->conflicts;
    child->conflicts = conflicts;
}

/* Takes the branch. */
static void expand(Search *self, Branch *branch)
{
    Branch *children[2];
    split(self, branch, choose_conflict(self, branch), children);
    for (int i = 0; i < 2; i++) {
        if (children[i] && children[i]->cost == branch->cost &&
            children[i]->conflicts->len < branch->conflicts->len) {
            bypass(self, branch, children[i]);
            free_branch(children[0]);
            free_branch(children[1]);
            open_branch(self, branch);
            return;
        }
    }
    for (int i = 0; i < 2; i++) {
        if (children[i])
            open_branch(self, children[i]);
    }
    free_branch(branch);
}

static gboolean is_exhausted(const Search *self)
{
    return self->bytes + pt_mdd_set_count_bytes(self->mdds) > PT_CROWD_MEMORY;
}

static gboolean estimate(Search *self, Branch *branch);

/* Afterwards the first open branch has the lowest bound. If it has no conflicts, it is the answer.
 */
static const Branch *explore(Search *self, guint64 most_steps)
{
    for (guint64 step = 0; self->open.length > 0; step++) {
        Branch **slot = (Branch **)&self->branches->pdata[self->open.entries[0].state];
        if ((*slot)->conflicts->len == 0 || step == most_steps || is_exhausted(self) ||
            pt_deadline_has_passed(&self->problem->deadline))
            return *slot;
        Branch *branch = g_steal_pointer(slot);
        pt_heap_pop(&self->open);
        self->bytes -= weigh(self, branch);
        if (branch->estimated || !self->pairs)
            expand(self, branch);
        else if (estimate(self, branch))
            open_branch(self, branch);
        else
            free_branch(branch);
    }
    return NULL;
}

/* The weight of the pair's edge in the WDG: the least extra cost of planning the two together.
 * HOPELESS if they have no plan. */
static guint32 measure_loss(Search *self, const PtMdd *a, const PtMdd *b)
{
    const Pair *known = g_hash_table_lookup(self->pairs, &(Pair){a, b});
    if (known)
        return known->loss;
    g_autoptr(GPtrArray) branches = g_ptr_array_new_with_free_func(free_branch);
    Search pair = {self->problem, self->mdds, NULL, 2, branches};
    open_branch(&pair, new_root(&pair, (const PtMdd *[]){a, b}));
    const Branch *best = explore(&pair, PAIR_STEPS);
    const Pair found = {a, b,
                        best ? (guint32)best->bound - a->path->last - b->path->last : HOPELESS};
    pt_heap_clear(&pair.open);
    g_hash_table_add(self->pairs, g_memdup2(&found, sizeof found));
    self->bytes += 2 * sizeof found + 16;
    return found.loss;
}

/* Adds the WDG heuristic to the branch's bound. FALSE if the branch has no plan. */
static gboolean estimate(Search *self, Branch *branch)
{
    g_autoptr(GArray) edges = pt_array_new(PtWdgEdge);
    for (guint i = 0; i < branch->conflicts->len; i++) {
        const Conflict *conflict = &g_array_index(branch->conflicts, Conflict, i);
        if (i > 0 && conflict[-1].a == conflict->a && conflict[-1].b == conflict->b)
            continue;
        const PtWdgEdge weight = {
            conflict->a, conflict->b,
            measure_loss(self, branch->mdds[conflict->a], branch->mdds[conflict->b])};
        if (weight.weight == HOPELESS)
            return FALSE;
        if (weight.weight > 0)
            g_array_append_val(edges, weight);
    }
    branch->estimated = TRUE;
    branch->bound = MAX(branch->bound, branch->cost + pt_cover_measure((PtWdgEdge *)edges->data,
                                                                       edges->len, self->size));
    return TRUE;
}

static guint hash_pair(gconstpointer data)
{
    const Pair *pair = data;
    return (guint)pt_mix(GPOINTER_TO_SIZE(pair->a), GPOINTER_TO_SIZE(pair->b));
}

static gboolean pairs_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, G_STRUCT_OFFSET(Pair, loss)) == 0;
}

static PtSolution conclude(const Search *self, const Branch *best)
{
    if (pt_deadline_has_passed(&self->problem->deadline))
        return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
    if (is_exhausted(self))
        return pt_solution_new(PT_CROWD_OUT_OF_MEMORY, NULL);
    if (!best)
        return pt_solution_new(PT_CROWD_IMPOSSIBLE, NULL);
    GPtrArray *paths = pt_agent_paths_new(self->size);
    for (guint i = 0; i < self->size; i++) {
        const PtAgentPath *path = best->mdds[i]->path;
        PtAgentPath *copy = paths->pdata[i] = pt_agent_path_new(path->first, path->last);
        memcpy(copy->nodes, path->nodes, (path->last - path->first + 1) * sizeof(PtNode));
    }
    return pt_solution_new(PT_CROWD_SOLVED, paths);
}

static PtSolution solve(const PtMapfProblem *problem)
{
    /* CBS never ends on a problem with no solution, so LaCAM first looks for such a case. */
    g_auto(PtSolution) probe = pt_lacam_probe(problem);
    if (probe.outcome == PT_CROWD_IMPOSSIBLE)
        return probe;

    g_autoptr(PtMddSet) mdds = pt_mdd_set_new(problem);
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(hash_pair, pairs_equal, g_free, NULL);
    g_autoptr(GPtrArray) branches = g_ptr_array_new_with_free_func(free_branch);
    g_autofree const PtMdd **firsts = g_new0(const PtMdd *, problem->n_tasks + 1);
    Search self = {problem, mdds, pairs, problem->n_tasks, branches};
    for (guint i = 0; i < problem->n_tasks; i++) {
        firsts[i] = pt_mdd_set_narrow(mdds, i, NULL, (PtConstraint){PT_FORBID_NOTHING}, firsts, i);
        if (!firsts[i] || pt_deadline_has_passed(&problem->deadline))
            return conclude(&self, NULL);
    }
    open_branch(&self, new_root(&self, firsts));
    const Branch *best = explore(&self, G_MAXUINT64);
    pt_heap_clear(&self.open);
    return conclude(&self, best);
}

const PtPolicy pt_policy_cbs = {
    .name = "cbs",
    .title = N_("Conflict-based search"),
    .summary = N_("Finds the lowest possible sum of costs. For small teams."),
    .solve = solve,
};
