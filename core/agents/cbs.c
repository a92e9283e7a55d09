/* Conflict-based search (CBS; Sharon et al., 2015). Each agent takes its cheapest path. Where two
 * conflict, the constraint tree branches: each child forbids the move to one of them. Known
 * improvements are used: cardinal conflicts are split first, by barriers where mutex propagation
 * finds them; a conflict is bypassed if an equally cheap path avoids it; and the WDG heuristic
 * bounds each branch. */
#include "core/agents/pairs.h"
#include "core/agents/policy.h"
#include "core/agents/solvers.h"

#define PAIR_STEPS 16
#define HOPELESS (PT_LOSS_UNKNOWN - 1)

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
    PtMddChoice agents[];
} Branch;

/* For the whole search, and for those of pairs. */
typedef struct {
    PtMddSet *mdds;
    PtAvoidance *avoidance;
    PtPairSet *pairs;
} Shared;

typedef struct {
    const PtMapfProblem *problem;
    Shared *shared;
    guint size;          /* agents in a branch */
    GPtrArray *branches; /* NULL where one is no longer open */
    GPtrArray *paths;    /* owns those of the branches */
    PtHeap open;
    gsize bytes;
} Search;

static void free_branch(gpointer data)
{
    if (data)
        g_array_unref(((Branch *)data)->conflicts);
    g_free(data);
}

static Search start_search(const PtMapfProblem *problem, Shared *shared, guint size)
{
    return (Search){problem, shared, size, g_ptr_array_new_with_free_func(free_branch),
                    g_ptr_array_new_with_free_func(g_free)};
}

static void clear_search(Search *self)
{
    g_ptr_array_unref(self->branches);
    g_ptr_array_unref(self->paths);
    pt_heap_clear(&self->open);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static gsize get_branch_size(const Search *self)
{
    return sizeof(Branch) + self->size * sizeof(PtMddChoice);
}

static gboolean is_parked(const Search *self, const PtMdd *mdd, guint32 tick)
{
    return tick >= mdd->cost && self->problem->tasks[mdd->task].home != PT_NO_SITE;
}

static void find_conflicts(const Search *self, Branch *branch, guint a, guint b)
{
    const PtMddChoice *one = &branch->agents[a];
    const PtMddChoice *other = &branch->agents[b];
    PtSite before[] = {PT_NO_SITE, PT_NO_SITE};
    for (guint32 tick = 0; tick <= MAX(one->path->last, other->path->last); tick++) {
        const PtSite site = pt_mdd_choice_get_site(one, self->problem, tick);
        const PtSite other_site = pt_mdd_choice_get_site(other, self->problem, tick);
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

static Branch *new_root(const Search *self, const PtMddChoice *agents)
{
    Branch *branch = g_malloc0(get_branch_size(self));
    branch->conflicts = pt_array_new(Conflict);
    for (guint b = 0; b < self->size; b++) {
        branch->agents[b] = agents[b];
        branch->cost += agents[b].mdd->cost;
        for (guint a = 0; a < b && !pt_deadline_has_passed(&self->problem->deadline); a++)
            find_conflicts(self, branch, a, b);
    }
    branch->bound = branch->cost;
    return branch;
}

/* Both fields are NULL if the constraint leaves the task no path. */
static PtMddChoice constrain(Search *self, guint task, const PtMdd *parent, PtConstraint constraint,
                             const PtMddChoice *others, guint n_others)
{
    pt_mdd_set_trim(self->shared->mdds);
    const PtMdd *mdd = pt_mdd_set_narrow(self->shared->mdds, task, parent, constraint);
    const PtDiagram *diagram = mdd ? pt_mdd_set_get_diagram(self->shared->mdds, mdd, 0) : NULL;
    if (!diagram)
        return (PtMddChoice){0};
    PtAgentPath *path =
        pt_avoidance_choose_path(self->shared->avoidance, diagram, others, n_others);
    g_ptr_array_add(self->paths, path);
    self->bytes += (mdd->cost + 10) * sizeof(PtNode);
    return (PtMddChoice){mdd, path};
}

/* NULL if the constraint leaves the agent no path. */
static Branch *new_child(Search *self, const Branch *parent, guint agent, PtConstraint constraint)
{
    const PtMdd *old = parent->agents[agent].mdd;
    const PtMddChoice choice =
        constrain(self, old->task, old, constraint, parent->agents, self->size);
    if (!choice.mdd)
        return NULL;
    Branch *child = g_memdup2(parent, get_branch_size(self));
    child->agents[agent] = choice;
    child->cost += choice.mdd->cost - old->cost;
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
    return mdd->forced[MIN(tick, mdd->cost)] == site &&
           (origin == PT_NO_SITE || mdd->forced[tick - 1] == origin);
}

static PtPair *get_pair(const Search *self, const Branch *branch, const Conflict *conflict)
{
    return pt_pair_set_get(self->shared->pairs, branch->agents[conflict->a].mdd,
                           branch->agents[conflict->b].mdd);
}

static gboolean is_at_goal(const Search *self, const Branch *branch, const Conflict *conflict)
{
    return conflict->origin == PT_NO_SITE &&
           (is_parked(self, branch->agents[conflict->a].mdd, conflict->tick) ||
            is_parked(self, branch->agents[conflict->b].mdd, conflict->tick));
}

/* Conflicts at a goal rate highest, then cardinal ones, then semi-cardinal ones, since splitting
 * them raises the cost most. */
static guint rate_conflict(const Search *self, const Branch *branch, const Conflict *conflict)
{
    const gboolean swap = conflict->origin != PT_NO_SITE;
    const guint n_forced =
        is_forced(branch->agents[conflict->a].mdd, conflict->tick, conflict->site,
                  conflict->origin) +
        is_forced(branch->agents[conflict->b].mdd, conflict->tick,
                  swap ? conflict->origin : conflict->site, swap ? conflict->site : PT_NO_SITE);
    return 3 * is_at_goal(self, branch, conflict) +
           (get_pair(self, branch, conflict)->barriers.sites[0] ? 2 : n_forced);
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
static void split_at_goal(Search *self, const Branch *branch, guint parked, guint passing,
                          Conflict conflict, Branch *children[2])
{
    children[0] =
        new_child(self, branch, parked, (PtConstraint){PT_FORBID_EARLY_FINISH, conflict.tick});
    children[1] =
        new_child(self, branch, passing,
                  (PtConstraint){PT_FORBID_SITE, conflict.tick, PT_FOR_GOOD, conflict.site});
    if (!children[1])
        return;
    const PtMdd *mdd = branch->agents[parked].mdd;
    const PtMdd *punctual = pt_mdd_set_narrow(self->shared->mdds, mdd->task, mdd,
                                              (PtConstraint){PT_FORBID_LATE_FINISH, conflict.tick});
    if (punctual)
        children[1]->agents[parked].mdd = punctual;
}

static void split(Search *self, const Branch *branch, Conflict conflict, Branch *children[2])
{
    const guint32 tick = conflict.tick;
    const PtBarriers barriers =
        is_at_goal(self, branch, &conflict)
            ? (PtBarriers){{NULL}}
            : pt_pair_set_find_barriers(self->shared->pairs, &branch->agents[conflict.a],
                                        &branch->agents[conflict.b], tick);
    if (barriers.sites[0]) {
        for (int i = 0; i < 2; i++)
            children[i] =
                new_child(self, branch, i == 0 ? conflict.a : conflict.b,
                          (PtConstraint){PT_FORBID_BARRIER, .barrier = barriers.sites[i]});
    } else if (conflict.origin != PT_NO_SITE) {
        children[0] =
            new_child(self, branch, conflict.a,
                      (PtConstraint){PT_FORBID_MOVE, tick, tick, conflict.site, conflict.origin});
        children[1] =
            new_child(self, branch, conflict.b,
                      (PtConstraint){PT_FORBID_MOVE, tick, tick, conflict.origin, conflict.site});
    } else if (is_parked(self, branch->agents[conflict.a].mdd, tick)) {
        split_at_goal(self, branch, conflict.a, conflict.b, conflict, children);
    } else if (is_parked(self, branch->agents[conflict.b].mdd, tick)) {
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
    for (guint i = 0; i < self->size; i++)
        branch->agents[i].path = child->agents[i].path;
    PT_SWAP(GArray *, branch->conflicts, child->conflicts);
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
    return self->bytes + pt_pair_set_count_bytes(self->shared->pairs) +
               pt_mdd_set_count_bytes(self->shared->mdds) >
           PT_CROWD_MEMORY;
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
        if (branch->estimated || self->size == 2)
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
static guint32 measure_loss(const Search *self, const Branch *branch, const Conflict *conflict)
{
    PtPair *pair = get_pair(self, branch, conflict);
    if (pair->loss != PT_LOSS_UNKNOWN)
        return pair->loss;
    g_auto(Search) alone = start_search(self->problem, self->shared, 2);
    open_branch(&alone, new_root(&alone, (PtMddChoice[]){branch->agents[conflict->a],
                                                         branch->agents[conflict->b]}));
    const Branch *best = explore(&alone, PAIR_STEPS);
    pair->loss = best ? (guint32)best->bound - pair->mdds[0]->cost - pair->mdds[1]->cost : HOPELESS;
    return pair->loss;
}

/* Adds the WDG heuristic to the branch's bound. FALSE if the branch has no plan. */
static gboolean estimate(Search *self, Branch *branch)
{
    g_autoptr(GArray) edges = pt_array_new(PtWdgEdge);
    for (guint i = 0; i < branch->conflicts->len; i++) {
        const Conflict *conflict = &g_array_index(branch->conflicts, Conflict, i);
        if (i > 0 && conflict[-1].a == conflict->a && conflict[-1].b == conflict->b)
            continue;
        const PtWdgEdge weight = {conflict->a, conflict->b, measure_loss(self, branch, conflict)};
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
        const PtAgentPath *path = best->agents[i].path;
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
    g_autoptr(PtAvoidance) avoidance = pt_avoidance_new(problem);
    g_autoptr(PtPairSet) pairs = pt_pair_set_new(problem, mdds);
    g_autofree PtMddChoice *firsts = g_new0(PtMddChoice, problem->n_tasks + 1);
    Shared shared = {mdds, avoidance, pairs};
    g_auto(Search) self = start_search(problem, &shared, problem->n_tasks);
    for (guint i = 0; i < problem->n_tasks; i++) {
        firsts[i] = constrain(&self, i, NULL, (PtConstraint){PT_FORBID_NOTHING}, firsts, i);
        if (!firsts[i].mdd || pt_deadline_has_passed(&problem->deadline))
            return conclude(&self, NULL);
    }
    open_branch(&self, new_root(&self, firsts));
    return conclude(&self, explore(&self, G_MAXUINT64));
}

const PtPolicy pt_policy_cbs = {
    .name = "cbs",
    .title = N_("Conflict-based search"),
    .summary = N_("Finds the lowest possible sum of costs. For small teams."),
    .solve = solve,
};
