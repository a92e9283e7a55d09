/* What must hold under every policy, against the referee, brute force and published optima. */

#include "core/agents/crowd-run.h"
#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "core/explain/incidents.h"
#include "tests/support/corpus.h"
#include "tests/support/crowds.h"
#include "tests/support/referee.h"

#define EVERY_FEATURE (CROWD_SHARING | CROWD_CHANGES | CROWD_CHASING)

static guint32 count_seeds(guint32 usual)
{
    return g_test_thorough() ? 50 * usual : usual;
}

static PtDocument *make_crowd_for(const PtPolicy *policy, guint32 seed)
{
    PtDocument *document =
        make_random_crowd(seed, seed / 3 % (policy->solve ? CROWD_CHASING : EVERY_FEATURE + 1));
    /* Proving an optimum, or that there is no plan, can take any time. The referee judges a run
     * that was cut short as well. */
    if (policy->solve)
        document->crowd->numbers[PT_CROWD_TIME_LIMIT] = 0.1;
    return document;
}

static void check_words(const PtCrowdRun *run, guint32 tick)
{
    g_autofree char *outcome = pt_explain_crowd(run);
    g_assert_true(g_str_has_suffix(outcome, "."));
    for (guint i = 0; i < run->agents->len; i++) {
        g_autofree char *state = pt_explain_agent(run, i, tick);
        g_assert_true(g_str_has_suffix(state, "."));
    }
}

static void check_incidents(const PtCrowdRun *run)
{
    g_autoptr(GArray) incidents = pt_incidents_list(run);
    guint32 tick = 0;
    gboolean names_outcome = FALSE;
    for (guint i = 0; i < incidents->len; i++) {
        const PtIncident *incident = &g_array_index(incidents, PtIncident, i);
        g_autofree char *words = pt_incident_describe(incident, run);
        g_assert_cmpuint(incident->tick, >=, tick);
        tick = incident->tick;
        names_outcome |=
            g_str_has_prefix(words, run->outcome == PT_CROWD_DEADLOCK ? "Deadlock" : "Livelock");
    }
    g_assert_cmpint(names_outcome, ==,
                    run->outcome == PT_CROWD_DEADLOCK || run->outcome == PT_CROWD_LIVELOCK);
}

static void test_referee_passes(gconstpointer data)
{
    const PtPolicy *policy = data;
    guint n_solved = 0;
    for (guint32 seed = 0; seed < count_seeds(480); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDocument) document = make_crowd_for(policy, seed);
        g_autoptr(PtCrowdRun) run = run_crowd(document, policy);
        referee_check(document, run);
        check_words(run, seed % 7);
        check_incidents(run);
        n_solved += run->outcome == PT_CROWD_SOLVED;
        g_assert_cmpint(run->outcome, !=, PT_CROWD_OUT_OF_TICKS);
        if (run->outcome == PT_CROWD_OUT_OF_TIME && policy->solve)
            continue;
        g_autoptr(PtCrowdRun) again = run_crowd(document, policy);
        if (again->outcome != PT_CROWD_OUT_OF_TIME || !policy->solve)
            assert_same_walks(run, again, PT_NO_TICK);
    }
    g_assert_cmpuint(n_solved, >, count_seeds(100));
}

static void test_no_time_at_all(void)
{
    for (guint32 seed = 0; seed < count_seeds(200); seed++) {
        g_autoptr(PtDocument) document = make_crowd_for(&pt_policy_cbs, seed);
        g_autoptr(PtCrowdRun) run =
            pt_crowd_run_new(document->world, document->goals, document->crowd, &pt_policy_cbs,
                             &(PtCrowdControl){.most_seconds = 1e-9}, NULL);
        referee_check(document, run);
    }
}

static void test_change_spares_the_past(gconstpointer policy)
{
    for (guint32 seed = 0; seed < count_seeds(150); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDocument) document = make_crowd_for(policy, seed);
        g_autoptr(PtCrowdRun) before = run_crowd(document, policy);
        const PtChange change = {NULL, 1 + seed % 4, PT_CHANGE_BLOCK,
                                 seed % pt_world_count_places(document->world)};
        PtCrowd *crowd = pt_crowd_edit(&document->crowd);
        g_array_insert_val(crowd->changes, pt_crowd_count_changes(crowd, change.tick), change);
        g_autoptr(PtCrowdRun) after =
            pt_crowd_run_new(document->world, document->goals, crowd, policy,
                             &(PtCrowdControl){.earlier = before}, NULL);
        referee_check(document, after);
        /* On a busy machine the second run may be out of time before it gets to the change. */
        const guint32 reached = after->outcome == PT_CROWD_OUT_OF_TIME ? after->length : PT_NO_TICK;
        if (before->outcome != PT_CROWD_OUT_OF_TIME && before->outcome != PT_CROWD_LIVELOCK)
            assert_same_walks(before, after, MIN(MIN(change.tick, before->length), reached));
    }
}

static void test_solvers_against_brute_force(void)
{
    guint n_impossible = 0;
    guint n_crowded = 0;
    for (guint32 seed = 0; seed < count_seeds(900); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PtDocument) document = seed % 2 ? make_random_grid(random, 4, seed / 2 % 4)
                                                  : make_random_graph(random, seed / 2 % 4);
        if (!add_random_crowd(document, random, REFEREE_MOST_AGENTS, CROWD_PLAIN))
            continue;
        const guint optimum = referee_find_optimum(document);
        g_autoptr(PtCrowdRun) fast = run_crowd(document, &pt_policy_lacam);
        g_assert_cmpint(fast->outcome == PT_CROWD_SOLVED, ==, optimum != REFEREE_UNSOLVABLE);
        /* Its work grows exponentially with the difference. */
        if (optimum != REFEREE_UNSOLVABLE && optimum > fast->lower_bound + 8)
            continue;
        g_autoptr(PtCrowdRun) best = run_crowd(document, &pt_policy_cbs);
        if (optimum == REFEREE_UNSOLVABLE) {
            g_assert_true(best->outcome == PT_CROWD_IMPOSSIBLE ||
                          best->outcome == PT_CROWD_UNREACHABLE);
            g_assert_cmpint(fast->outcome, ==, best->outcome);
            n_impossible += best->outcome == PT_CROWD_IMPOSSIBLE;
            continue;
        }
        g_assert_cmpint(best->outcome, ==, PT_CROWD_SOLVED);
        g_assert_cmpuint(best->sum_of_costs, ==, optimum);
        n_crowded += optimum > best->lower_bound;
    }
    g_assert_cmpuint(n_impossible, >, 30);
    g_assert_cmpuint(n_crowded, >, 30);
}

static void test_published_optima(void)
{
    if (!corpus_is_present()) {
        g_test_skip(CORPUS_ADVICE);
        return;
    }
    g_autofree char *path = corpus_get_path("maps/agents/OPTIMAL.tsv");
    g_autofree char *table = read_file(path);
    g_auto(GStrv) rows = g_strsplit(g_strstrip(table), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 20);
    for (gsize i = 1; rows[i]; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i], "\t", -1);
        const guint64 count = g_ascii_strtoull(cells[2], NULL, 10);
        if (count > 30)
            continue;
        g_autoptr(PtDocument) document = corpus_open_crowd(cells[0], count);
        g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_cbs);
        referee_check(document, run);
        g_assert_cmpint(run->outcome, ==, PT_CROWD_SOLVED);
        g_assert_cmpuint(run->sum_of_costs, ==, g_ascii_strtoull(cells[3], NULL, 10));
        g_assert_cmpuint(run->lower_bound, ==, g_ascii_strtoull(cells[4], NULL, 10));
    }
}

/* The optima are those that CBSH2-RTC finds. Both need reasoning about rectangles or corridors. */
static void test_symmetric_conflicts(void)
{
    static const struct {
        const char *map;
        guint count, optimum;
    } cases[] = {{"den520d", 80, 13038}, {"room-32-32-4", 35, 962}};
    if (!corpus_is_present()) {
        g_test_skip(CORPUS_ADVICE);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = corpus_open_crowd(cases[i].map, cases[i].count);
        g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_cbs);
        referee_check(document, run);
        g_assert_cmpuint(run->sum_of_costs, ==, cases[i].optimum);
    }
}

/* Those that arrive first would wall the others out. */
static void test_cooperative_in_aisles(void)
{
    if (!corpus_is_present()) {
        g_test_skip(CORPUS_ADVICE);
        return;
    }
    g_autoptr(PtDocument) document = corpus_open_crowd("warehouse-10-20-10-2-1", 500);
    g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_cooperative);
    referee_check(document, run);
    g_assert_cmpint(run->outcome, ==, PT_CROWD_SOLVED);
}

static void test_dense_crowd(void)
{
    if (!corpus_is_present()) {
        g_test_skip(CORPUS_ADVICE);
        return;
    }
    g_autoptr(PtDocument) document = corpus_open_crowd("random-32-32-20", 400);
    g_autoptr(PtCrowdRun) first = run_crowd(document, &pt_policy_lacam);
    referee_check(document, first);
    g_assert_cmpint(first->outcome, ==, PT_CROWD_SOLVED);
    g_assert_cmpfloat((double)first->sum_of_costs / (double)first->lower_bound, <=, 2.97);
}

static void test_refining_never_harms(void)
{
    for (guint32 seed = 0; seed < count_seeds(90); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDocument) document =
            make_random_crowd(seed, seed / 3 % 2 ? CROWD_SHARING : CROWD_PLAIN);
        document->crowd->numbers[PT_CROWD_TIME_LIMIT] = 0.1;
        g_autoptr(PtCrowdRun) first = run_crowd(document, &pt_policy_lacam);
        pt_crowd_edit(&document->crowd)->refine = TRUE;
        g_autoptr(PtCrowdRun) refined = run_crowd(document, &pt_policy_lacam);
        referee_check(document, refined);
        if (first->outcome == PT_CROWD_SOLVED && refined->outcome == PT_CROWD_SOLVED)
            g_assert_cmpuint(refined->sum_of_costs, <=, first->sum_of_costs);
    }
}

static void check_shown_search(const PtCrowdRun *run, guint agent, guint index)
{
    const PtPlanning *planning = &g_array_index(run->tracks[agent].plannings, PtPlanning, index);
    g_autoptr(PtRun) search = pt_crowd_run_search_again(run, agent, index, NULL);
    const GArray *path = search->result.path;
    const guint32 moves = path && path->len > 0 ? path->len - 1 : PT_NO_WAY;
    if (planning->cause == PT_CAUSE_PERIOD && planning->moves == PT_NO_WAY) {
        g_assert_cmpuint(moves, >=, planning->before);
        return;
    }
    g_assert_cmpuint(moves, ==, planning->moves);
    const gboolean overtaken =
        index + 1 < run->tracks[agent].plannings->len && planning[1].tick == planning->tick;
    const guint32 way = pt_crowd_run_look(run, agent, planning->tick)->way;
    for (guint i = 0; moves != PT_NO_WAY && way != PT_NO_WAY && !overtaken && i <= moves; i++)
        g_assert_cmpuint(g_array_index(path, PtWaypoint, i).place, ==,
                         g_array_index(run->ways, PtPlace, way + i));
}

static void test_shown_search_is_the_real_one(void)
{
    const PtPolicy *const policies[] = {&pt_policy_ignore, &pt_policy_replan, &pt_policy_wait,
                                        &pt_policy_periodic, &pt_policy_periodic};
    for (guint32 seed = 0; seed < count_seeds(300); seed++) {
        g_test_message("seed %u", seed);
        const PtPolicy *policy = policies[seed % G_N_ELEMENTS(policies)];
        g_autoptr(PtDocument) document = make_crowd_for(policy, seed);
        g_autoptr(PtCrowdRun) run = run_crowd(document, policy);
        for (guint agent = 0; agent < run->agents->len; agent++) {
            for (guint i = 0; i < MIN(run->tracks[agent].plannings->len, 6); i++)
                check_shown_search(run, agent, i);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const PtPolicy *const *policy = pt_policies; *policy; policy++) {
        g_autofree char *legal = g_strconcat("/policies/referee-passes/", (*policy)->name, NULL);
        g_autofree char *past =
            g_strconcat("/policies/change-spares-the-past/", (*policy)->name, NULL);
        g_test_add_data_func(legal, *policy, test_referee_passes);
        g_test_add_data_func(past, *policy, test_change_spares_the_past);
    }
    g_test_add_func("/policies/solvers-against-brute-force", test_solvers_against_brute_force);
    g_test_add_func("/policies/published-optima", test_published_optima);
    g_test_add_func("/policies/symmetric-conflicts", test_symmetric_conflicts);
    g_test_add_func("/policies/cooperative-in-aisles", test_cooperative_in_aisles);
    g_test_add_func("/policies/dense-crowd", test_dense_crowd);
    g_test_add_func("/policies/refining-never-harms", test_refining_never_harms);
    g_test_add_func("/policies/shown-search-is-the-real-one", test_shown_search_is_the_real_one);
    g_test_add_func("/policies/no-time-at-all", test_no_time_at_all);
    return g_test_run();
}
