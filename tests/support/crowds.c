#include "tests/support/crowds.h"

#include <math.h>

#include "core/doc/crowd-edit.h"
#include "tests/support/reference.h"

static guint pick(GRand *random, guint count)
{
    return g_rand_int_range(random, 0, (int)count);
}

static gboolean is_wanted(const PtCrowd *crowd, PtPlace goal)
{
    gboolean wanted = FALSE;
    for (guint i = 0; i < crowd->members->len; i++)
        wanted |= pt_crowd_member(crowd, i)->goal == goal;
    return wanted;
}

static void add_member(PtDocument *document, GRand *random, CrowdFeatures features)
{
    const guint n_places = pt_world_count_places(document->world);
    PtDocument alone = *document;
    alone.start = pick(random, n_places);
    if (pt_world_is_blocked(document->world, alone.start) ||
        pt_crowd_find_start(document->crowd, alone.start) != PT_NO_AGENT)
        return;
    g_autofree double *costs = reference_costs(&alone, TRUE);
    PtPlace goal = pick(random, n_places);
    for (guint left = pick(random, 30) > 0 ? 200 : 0; left > 0 && isinf(costs[goal]); left--)
        goal = pick(random, n_places);
    const gboolean shares = (features & CROWD_SHARING) && pick(random, 2) == 0 &&
                            isfinite(reference_best(&alone, TRUE));
    if (!shares && is_wanted(document->crowd, goal))
        return;
    PtMember member = pt_member_new(alone.start, shares ? PT_NO_PLACE : goal,
                                    (features & CROWD_SHARING) && pick(random, 3) == 0);
    for (gsize i = 0; member.spawns && i < sizeof member.waves / sizeof(guint); i++)
        G_STRUCT_MEMBER(guint, &member.waves, i * sizeof(guint)) = 1 + pick(random, 3) - (i == 0);
    if ((features & CROWD_CHASING) && pick(random, 2) == 0)
        member.speed = 15 + pick(random, 85);
    pt_crowd_add_member(document->crowd, &member);
}

static void add_chaser(PtDocument *document, GRand *random)
{
    PtCrowd *crowd = document->crowd;
    const guint chaser = pick(random, crowd->members->len);
    const guint quarry = pick(random, crowd->members->len);
    const gboolean lured = quarry == chaser || pt_crowd_member(crowd, quarry)->spawns;
    pt_crowd_set_aim(crowd, document, chaser, lured ? PT_AIM_TARGET : PT_AIM_AGENT,
                     lured ? PT_NO_AGENT : quarry);
    if (lured) {
        const PtPlace place = pick(random, pt_world_count_places(document->world));
        pt_crowd_move_target(crowd, place, pick(random, 8));
    }
}

gboolean add_random_crowd(PtDocument *document, GRand *random, guint most, CrowdFeatures features)
{
    PtCrowd *crowd = pt_crowd_edit(&document->crowd);
    crowd->leave = pick(random, 4) == 0;
    crowd->numbers[PT_CROWD_SEED] = pick(random, 100);
    for (guint left = 4 * most; left > 0 && crowd->members->len < most; left--)
        add_member(document, random, features);
    if (crowd->members->len == 0)
        return FALSE;
    for (guint left = features & CROWD_CHANGES ? pick(random, 5) : 0, tick = 0; left > 0; left--) {
        PtChange change = {NULL, tick += 1 + pick(random, 3)};
        change.place = pick(random, pt_world_count_places(document->world));
        change.kind = pick(random, 2) ? PT_CHANGE_BLOCK : PT_CHANGE_OPEN;
        g_array_append_val(crowd->changes, change);
    }
    for (guint left = features & CROWD_CHASING ? pick(random, 3) : 0; left > 0; left--)
        add_chaser(document, random);
    return TRUE;
}

PtDocument *make_random_crowd(guint32 seed, CrowdFeatures features)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    while (TRUE) {
        const WorldFeatures furniture = pick(random, 4);
        g_autoptr(PtDocument) document = seed % 3 ? make_random_grid(random, 9, furniture)
                                                  : make_random_graph(random, furniture);
        if (add_random_crowd(document, random, 2 + pick(random, 6), features))
            return g_steal_pointer(&document);
    }
}

PtDocument *make_crowd(const char *rows, const char *rest)
{
    g_auto(GStrv) split = g_strsplit(rows, "/", -1);
    g_autofree char *joined = g_strjoinv("', '", split);
    g_autofree char *json = g_strdup_printf(
        "{'format': 'pathtide', 'version': 1, 'world': {'kind': 'grid', 'rows': ['%s'],"
        " 'legend': {'r': {'key': 'red'}, 'R': {'lock': 'red'}}}, %s}",
        joined, rest);
    return read_json(json);
}

PtCrowdRun *run_crowd(const PtDocument *document, const PtPolicy *policy)
{
    g_autoptr(GError) error = NULL;
    PtCrowdRun *run =
        pt_crowd_run_new(document->world, document->goals, document->crowd, policy, NULL, &error);
    g_assert_no_error(error);
    return run;
}

void assert_same_walks(const PtCrowdRun *a, const PtCrowdRun *b, guint32 last)
{
    g_assert_cmpuint(a->agents->len, ==, b->agents->len);
    for (guint32 tick = 0; tick <= MIN(last, MAX(a->length, b->length)); tick++) {
        for (guint agent = 0; agent < a->agents->len; agent++) {
            const PtAgentState *one = pt_crowd_run_look(a, agent, tick);
            const PtAgentState *other = pt_crowd_run_look(b, agent, tick);
            g_assert_cmpuint(one ? one->place : PT_NO_PLACE, ==,
                             other ? other->place : PT_NO_PLACE);
        }
    }
}
