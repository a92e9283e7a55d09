/* Conflict-based search. Each agent takes its cheapest course; where two clash, one branch bans the
 * first from doing so and the other bans the second. Clashes that must cost something are split
 * first, an equally cheap way round is taken without branching, and what each clashing pair would
 * lose even alone gives an estimate. */
#include <string.h>

#include "core/agents/cover.h"
#include "core/agents/lacam.h"
#include "core/agents/leeway.h"
#include "core/agents/policy.h"
#include "core/base/mix.h"
#include "core/base/words.h"
#include "core/search/heap.h"

#define PAIR_STEPS 16
#define HOPELESS G_MAXUINT32

typedef struct {
    guint16 a, b; /* positions in a branch */
    guint32 tick;
    PtSite site;   /* where `a` is then */
    PtSite origin; /* where it came from, if they swap; else PT_NO_SITE */
} Clash;

typedef struct {
    guint64 cost, bound; /* no plan in this branch is cheaper than the bound */
    gboolean estimated;
    GArray *clashes;
    const PtLeeway *leeways[];
} Branch;

typedef struct {
    const PtLeeway *a, *b;
    guint32 loss;
} Pair;

typedef struct {
    const PtPuzzle *puzzle;
    PtLeeways *leeways;
    GHashTable *pairs;   /* of Pair; NULL in the search for a pair */
    guint size;          /* leeways in a branch */
    GPtrArray *branches; /* NULL where one is no longer open */
    PtHeap open;
    gsize bytes;
} Search;

static void free_branch(gpointer data)
{
    if (data)
        g_array_unref(((Branch *)data)->clashes);
    g_free(data);
}

static gsize get_branch_size(const Search *self)
{
    return sizeof(Branch) + self->size * sizeof(gpointer);
}

static gboolean is_parked(const Search *self, const PtLeeway *leeway, guint32 tick)
{
    return tick >= leeway->course->last && self->puzzle->trips[leeway->trip].home != PT_NO_SITE;
}

static void find_clashes(const Search *self, Branch *branch, guint a, guint b)
{
    const PtLeeway *one = branch->leeways[a];
    const PtLeeway *other = branch->leeways[b];
    PtSite before[] = {PT_NO_SITE, PT_NO_SITE};
    for (guint32 tick = 0; tick <= MAX(one->course->last, other->course->last); tick++) {
        const PtSite site = pt_leeway_get_site(one, self->puzzle, tick);
        const PtSite other_site = pt_leeway_get_site(other, self->puzzle, tick);
        const gboolean swap = site == before[1] && other_site == before[0] && site != other_site;
        if (site != PT_NO_SITE && other_site != PT_NO_SITE && (site == other_site || swap)) {
            const Clash clash = {(guint16)a, (guint16)b, tick, site, swap ? before[0] : PT_NO_SITE};
            g_array_append_val(branch->clashes, clash);
        }
        before[0] = site;
        before[1] = other_site;
    }
}

static Branch *new_root(const Search *self, const PtLeeway *const *leeways)
{
    Branch *branch = g_malloc0(get_branch_size(self));
    branch->clashes = g_array_new(FALSE, FALSE, sizeof(Clash));
    for (guint b = 0; b < self->size; b++) {
        branch->leeways[b] = leeways[b];
        branch->cost += leeways[b]->course->last;
        for (guint a = 0; a < b && !pt_deadline_has_passed(&self->puzzle->deadline); a++)
            find_clashes(self, branch, a, b);
    }
    branch->bound = branch->cost;
    return branch;
}

/* NULL if the ban leaves the agent no course. */
static Branch *new_child(const Search *self, const Branch *parent, guint agent, PtBan ban)
{
    const PtLeeway *old = parent->leeways[agent];
    const PtLeeway *leeway =
        pt_leeways_narrow(self->leeways, old->trip, old, ban, parent->leeways, self->size);
    if (!leeway)
        return NULL;
    Branch *child = g_memdup2(parent, get_branch_size(self));
    child->leeways[agent] = leeway;
    child->cost += leeway->course->last - old->course->last;
    child->bound = MAX(child->bound, child->cost);
    child->estimated = FALSE;
    child->clashes = g_array_new(FALSE, FALSE, sizeof(Clash));
    for (guint i = 0; i < parent->clashes->len; i++) {
        const Clash *clash = &g_array_index(parent->clashes, Clash, i);
        if (clash->a != agent && clash->b != agent)
            g_array_append_val(child->clashes, *clash);
    }
    for (guint other = 0; other < self->size; other++) {
        if (other != agent)
            find_clashes(self, child, MIN(agent, other), MAX(agent, other));
    }
    return child;
}

static gsize weigh(const Search *self, const Branch *branch)
{
    return get_branch_size(self) + 2 * sizeof(Clash) * branch->clashes->len + 128;
}

static void open_branch(Search *self, Branch *branch)
{
    const guint32 index = self->branches->len;
    g_ptr_array_add(self->branches, branch);
    self->bytes += weigh(self, branch);
    pt_heap_push(&self->open,
                 (PtHeapEntry){(PtCost)branch->bound, branch->clashes->len, ~index, index});
}

/* Whether every cheapest course of the agent goes from `origin`, if that is given, to `site`. */
static gboolean is_forced(const PtLeeway *leeway, guint32 tick, PtSite site, PtSite origin)
{
    return leeway->forced[MIN(tick, leeway->course->last)] == site &&
           (origin == PT_NO_SITE || leeway->forced[tick - 1] == origin);
}

/* The higher, the more a split on it will raise the cost. */
static guint rate_clash(const Search *self, const Branch *branch, const Clash *clash)
{
    const PtLeeway *a = branch->leeways[clash->a];
    const PtLeeway *b = branch->leeways[clash->b];
    const gboolean swap = clash->origin != PT_NO_SITE;
    const guint n_forced = is_forced(a, clash->tick, clash->site, clash->origin) +
                           is_forced(b, clash->tick, swap ? clash->origin : clash->site,
                                     swap ? clash->site : PT_NO_SITE);
    return 2 * n_forced +
           (!swap && (is_parked(self, a, clash->tick) || is_parked(self, b, clash->tick)));
}

static Clash choose_clash(const Search *self, const Branch *branch)
{
    const Clash *best = NULL;
    guint best_rating = 0;
    for (guint i = 0; i < branch->clashes->len; i++) {
        const Clash *clash = &g_array_index(branch->clashes, Clash, i);
        const guint rating = rate_clash(self, branch, clash);
        if (!best || rating > best_rating || (rating == best_rating && clash->tick < best->tick)) {
            best = clash;
            best_rating = rating;
        }
    }
    g_assert(best);
    return *best;
}

/* An agent that is parked on the other's way either finishes later, or finishes by then and bars
 * its goal for good. That saves a split for every tick that the other might wait. */
static void split_at_goal(const Search *self, const Branch *branch, guint parked, guint passing,
                          Clash clash, Branch *children[2])
{
    children[0] = new_child(self, branch, parked, (PtBan){PT_BAN_EARLY_FINISH, clash.tick});
    children[1] =
        new_child(self, branch, passing, (PtBan){PT_BAN_SITE, clash.tick, PT_FOR_GOOD, clash.site});
    if (!children[1])
        return;
    PtLeeway *punctual = pt_leeways_copy(self->leeways, branch->leeways[parked]);
    punctual->parent = branch->leeways[parked];
    punctual->ban = (PtBan){PT_BAN_LATE_FINISH, clash.tick};
    children[1]->leeways[parked] = punctual;
}

static void split(const Search *self, const Branch *branch, Clash clash, Branch *children[2])
{
    const guint32 tick = clash.tick;
    if (clash.origin != PT_NO_SITE) {
        children[0] = new_child(self, branch, clash.a,
                                (PtBan){PT_BAN_MOVE, tick, tick, clash.site, clash.origin});
        children[1] = new_child(self, branch, clash.b,
                                (PtBan){PT_BAN_MOVE, tick, tick, clash.origin, clash.site});
    } else if (is_parked(self, branch->leeways[clash.a], tick)) {
        split_at_goal(self, branch, clash.a, clash.b, clash, children);
    } else if (is_parked(self, branch->leeways[clash.b], tick)) {
        split_at_goal(self, branch, clash.b, clash.a, clash, children);
    } else {
        children[0] =
            new_child(self, branch, clash.a, (PtBan){PT_BAN_SITE, tick, tick, clash.site});
        children[1] =
            new_child(self, branch, clash.b, (PtBan){PT_BAN_SITE, tick, tick, clash.site});
    }
}

/* Takes the child's courses without its bans. */
static void bypass(const Search *self, Branch *branch, Branch *child)
{
    for (guint i = 0; i < self->size; i++) {
        if (child->leeways[i]->course == branch->leeways[i]->course)
            continue;
        PtLeeway *leeway = pt_leeways_copy(self->leeways, branch->leeways[i]);
        leeway->course = child->leeways[i]->course;
        branch->leeways[i] = leeway;
    }
    GArray *clashes = branch->clashes;
    branch->clashes = child->clashes;
    child->clashes = clashes;
}

/* Takes the branch. */
static void expand(Search *self, Branch *branch)
{
    Branch *children[2];
    split(self, branch, choose_clash(self, branch), children);
    for (int i = 0; i < 2; i++) {
        if (children[i] && children[i]->cost == branch->cost &&
            children[i]->clashes->len < branch->clashes->len) {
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
    return self->bytes + pt_leeways_count_bytes(self->leeways) > PT_CROWD_MEMORY;
}

static gboolean estimate(Search *self, Branch *branch);

/* The first open branch then has the lowest bound; it has no clashes if it is the answer. */
static const Branch *explore(Search *self, guint64 most_steps)
{
    for (guint64 step = 0; self->open.length > 0; step++) {
        Branch **slot = (Branch **)&self->branches->pdata[self->open.entries[0].state];
        if ((*slot)->clashes->len == 0 || step == most_steps || is_exhausted(self) ||
            pt_deadline_has_passed(&self->puzzle->deadline))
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

/* What the two must lose between them, at least; or HOPELESS. */
static guint32 measure_loss(Search *self, const PtLeeway *a, const PtLeeway *b)
{
    const Pair *known = g_hash_table_lookup(self->pairs, &(Pair){a, b});
    if (known)
        return known->loss;
    g_autoptr(GPtrArray) branches = g_ptr_array_new_with_free_func(free_branch);
    Search pair = {self->puzzle, self->leeways, NULL, 2, branches};
    open_branch(&pair, new_root(&pair, (const PtLeeway *[]){a, b}));
    const Branch *best = explore(&pair, PAIR_STEPS);
    const Pair found = {a, b,
                        best ? (guint32)best->bound - a->course->last - b->course->last : HOPELESS};
    pt_heap_clear(&pair.open);
    g_hash_table_add(self->pairs, g_memdup2(&found, sizeof found));
    self->bytes += 2 * sizeof found + 16;
    return found.loss;
}

/* FALSE if the branch has no plan. */
static gboolean estimate(Search *self, Branch *branch)
{
    g_autoptr(GArray) dues = g_array_new(FALSE, FALSE, sizeof(PtDue));
    for (guint i = 0; i < branch->clashes->len; i++) {
        const Clash *clash = &g_array_index(branch->clashes, Clash, i);
        if (i > 0 && clash[-1].a == clash->a && clash[-1].b == clash->b)
            continue;
        const PtDue due = {
            clash->a, clash->b,
            measure_loss(self, branch->leeways[clash->a], branch->leeways[clash->b])};
        if (due.due == HOPELESS)
            return FALSE;
        if (due.due > 0)
            g_array_append_val(dues, due);
    }
    branch->estimated = TRUE;
    branch->bound = MAX(
        branch->bound, branch->cost + pt_cover_measure((PtDue *)dues->data, dues->len, self->size));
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
    if (pt_deadline_has_passed(&self->puzzle->deadline))
        return pt_solution_new(PT_CROWD_OUT_OF_TIME, NULL);
    if (is_exhausted(self))
        return pt_solution_new(PT_CROWD_OUT_OF_MEMORY, NULL);
    if (!best)
        return pt_solution_new(PT_CROWD_IMPOSSIBLE, NULL);
    GPtrArray *courses = pt_courses_new(self->size);
    for (guint i = 0; i < self->size; i++) {
        const PtCourse *course = best->leeways[i]->course;
        PtCourse *copy = courses->pdata[i] = pt_course_new(course->first, course->last);
        memcpy(copy->nodes, course->nodes, (course->last - course->first + 1) * sizeof(PtNode));
    }
    return pt_solution_new(PT_CROWD_SOLVED, courses);
}

static PtSolution solve(const PtPuzzle *puzzle)
{
    /* Left to itself, this search would never end where there is no plan. */
    g_auto(PtSolution) probe = pt_lacam_probe(puzzle);
    if (probe.outcome == PT_CROWD_IMPOSSIBLE)
        return probe;

    g_autoptr(PtLeeways) leeways = pt_leeways_new(puzzle);
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(hash_pair, pairs_equal, g_free, NULL);
    g_autoptr(GPtrArray) branches = g_ptr_array_new_with_free_func(free_branch);
    g_autofree const PtLeeway **firsts = g_new0(const PtLeeway *, puzzle->n_trips + 1);
    Search self = {puzzle, leeways, pairs, puzzle->n_trips, branches};
    for (guint i = 0; i < puzzle->n_trips; i++) {
        firsts[i] = pt_leeways_narrow(leeways, i, NULL, (PtBan){PT_BAN_NOTHING}, firsts, i);
        if (!firsts[i] || pt_deadline_has_passed(&puzzle->deadline))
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
