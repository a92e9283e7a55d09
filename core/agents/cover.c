#include "core/agents/solvers.h"

#define LARGEST_GROUP 12
#define MOST_TRIES 20000

typedef struct {
    guint size;
    guint edges[LARGEST_GROUP][LARGEST_GROUP];
    guint shares[LARGEST_GROUP];
    guint best, tries;
} Group;

static void share_out(Group *group, guint member, guint total)
{
    if (total >= group->best || ++group->tries > MOST_TRIES)
        return;
    if (member == group->size) {
        group->best = total;
        return;
    }
    guint least = 0;
    guint most = 0;
    for (guint other = 0; other < group->size; other++) {
        const guint weight = group->edges[member][other];
        if (other >= member)
            most = MAX(most, weight);
        else if (weight > group->shares[other])
            least = MAX(least, weight - group->shares[other]);
    }
    for (guint share = least; share <= MAX(least, most); share++) {
        group->shares[member] = share;
        share_out(group, member + 1, total + share);
    }
}

/* A lower bound: the total weight of a greedy matching. */
static guint match_greedily(const Group *group)
{
    gboolean matched[LARGEST_GROUP] = {0};
    guint total = 0;
    for (guint a = 0; a < group->size; a++) {
        guint best = a;
        for (guint b = 0; !matched[a] && b < group->size; b++)
            best = !matched[b] && group->edges[a][b] > group->edges[a][best] ? b : best;
        total += group->edges[a][best];
        matched[a] = matched[best] = TRUE;
    }
    return total;
}

/* `slots` is by agent: 1 + its number in this component, 0 if it is in none yet, and G_MAXUINT if
 * it is in an earlier one. Edges between components are left out. */
static guint measure_group(const PtWdgEdge *edges, guint n_edges, guint first, guint *slots)
{
    Group group = {.size = 1, .best = G_MAXUINT};
    guint agents[LARGEST_GROUP] = {first};
    slots[first] = 1;
    for (guint member = 0; member < group.size; member++) {
        for (guint i = 0; i < n_edges; i++) {
            if (edges[i].a != agents[member] && edges[i].b != agents[member])
                continue;
            const guint other = edges[i].a + edges[i].b - agents[member];
            if (slots[other] == 0 && group.size < LARGEST_GROUP) {
                agents[group.size++] = other;
                slots[other] = group.size;
            }
            if (slots[other] != 0 && slots[other] != G_MAXUINT)
                group.edges[member][slots[other] - 1] = edges[i].weight;
        }
    }
    for (guint member = 0; member < group.size; member++)
        slots[agents[member]] = G_MAXUINT;
    share_out(&group, 0, 0);
    return group.tries > MOST_TRIES ? match_greedily(&group) : group.best;
}

guint pt_cover_measure(const PtWdgEdge *edges, guint n_edges, guint n_agents)
{
    g_autofree guint *slots = g_new0(guint, n_agents);
    guint total = 0;
    for (guint i = 0; i < n_edges; i++) {
        if (slots[edges[i].a] == 0)
            total += measure_group(edges, n_edges, edges[i].a, slots);
    }
    return total;
}
