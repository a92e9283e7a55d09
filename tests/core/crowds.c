/* Small crowds whose story can be worked out by hand. */

#include "tests/support/crowds.h"
#include "core/agents/crowd-run.h"
#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "core/explain/incidents.h"
#include "tests/support/referee.h"

static PtCrowdRun *run_rows(const char *rows, const char *rest, const PtPolicy *policy)
{
    g_autoptr(PtDocument) document = make_crowd(rows, rest);
    PtCrowdRun *run = run_crowd(document, policy);
    referee_check(document, run);
    return run;
}

static guint count_troubles(const PtCrowdRun *run, PtTroubleKind kind)
{
    guint count = 0;
    for (guint i = 0; i < run->troubles->len; i++)
        count += g_array_index(run->troubles, PtTrouble, i).kind == kind;
    return count;
}

static void test_tower_defence(void)
{
    g_autoptr(PtDocument) document = open_example("tower-defence.pathtide");
    g_autoptr(PtCrowdRun) naive = run_crowd(document, &pt_policy_ignore);
    g_autoptr(PtCrowdRun) eager = run_crowd(document, &pt_policy_replan);
    g_autoptr(PtCrowdRun) regular = run_crowd(document, &pt_policy_periodic);
    referee_check(document, eager);
    g_assert_cmpint(naive->outcome, ==, PT_CROWD_COLLIDED);
    g_assert_cmpint(eager->outcome, ==, PT_CROWD_SOLVED);
    g_assert_cmpuint(count_troubles(eager, PT_TROUBLE_CHOKED), >, 0);
    g_assert_cmpuint(count_troubles(eager, PT_TROUBLE_STALE), >, 0);
    g_assert_cmpuint(regular->stale_ticks, <, eager->stale_ticks);
    g_assert_cmpuint(regular->sum_of_costs, <, eager->sum_of_costs);
}

/* The second stands in the gap until tick 1, and so is in the way of the first just once. */
#define GAP_ROWS "......../.######./........"
#define GAP_AGENTS                                                                              \
    "'agents': [{'start': [2, 0], 'goal': [5, 0]}, {'start': [3, 0], 'goal': [4, 0], 'speed': " \
    "0.5}], 'on_arrival': 'leave'"

static void test_waiting_spares_a_detour(void)
{
    g_autoptr(PtCrowdRun) eager = run_rows(GAP_ROWS, GAP_AGENTS, &pt_policy_replan);
    g_autoptr(PtCrowdRun) regular = run_rows(GAP_ROWS, GAP_AGENTS, &pt_policy_periodic);
    g_autoptr(PtCrowdRun) patient = run_rows(GAP_ROWS, GAP_AGENTS, &pt_policy_wait);
    g_assert_cmpuint(eager->tracks[0].arrival, ==, 15);
    g_assert_cmpuint(eager->stale_ticks, >, 0);
    g_assert_cmpuint(regular->tracks[0].arrival, ==, 3 + 6);
    g_assert_cmpuint(patient->replans, ==, 0);
    g_assert_cmpuint(patient->tracks[0].arrival, ==, 3 + patient->tracks[0].waits);
    g_assert_cmpuint(pt_crowd_run_look(patient, 0, 0)->blocker, ==, 1);
}

static void test_narrow_bridge(void)
{
    g_autoptr(PtDocument) document = open_example("narrow-bridge.pathtide");
    g_autoptr(PtCrowdRun) stuck = run_crowd(document, &pt_policy_replan);
    g_autoptr(PtCrowdRun) planned = run_crowd(document, &pt_policy_cooperative);
    g_autofree char *words = pt_explain_crowd(stuck);
    g_assert_cmpint(stuck->outcome, ==, PT_CROWD_DEADLOCK);
    assert_contains(words, "Agent 2 waits for Agent 3, who waits for Agent 2.");
    g_assert_cmpuint(count_troubles(stuck, PT_TROUBLE_DEADLOCK), ==, 1);
    g_assert_cmpint(planned->outcome, ==, PT_CROWD_SOLVED);
}

static char *list_incidents(const PtCrowdRun *run)
{
    g_autoptr(GArray) incidents = pt_incidents_list(run);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < incidents->len; i++) {
        const PtIncident *incident = &g_array_index(incidents, PtIncident, i);
        g_autofree char *words = pt_incident_describe(incident, run);
        g_string_append_printf(text, "%u %s; ", incident->tick, words);
    }
    return g_string_free(text, FALSE);
}

static void test_deadlock_is_an_incident(void)
{
    /* Face to face, and behind one who has arrived. */
    static const char *const cases[] = {
        "'agents': [{'start': [0, 0], 'goal': [5, 0]}, {'start': [5, 0], 'goal': [0, 0]}]",
        "'agents': [{'start': [0, 0], 'goal': [5, 0]}, {'start': [4, 0], 'goal': [3, 0]}]",
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtCrowdRun) run =
            run_rows("......", cases[i / 2], i % 2 ? &pt_policy_wait : &pt_policy_replan);
        g_autofree char *incidents = list_incidents(run);
        g_assert_cmpint(run->outcome, ==, PT_CROWD_DEADLOCK);
        g_assert_true(
            g_regex_match_simple("^\\d+ Deadlock: Agent 1 and Agent 2; $", incidents, 0, 0));
        g_assert_true(pt_crowd_run_is_deadlocked(run, 0, run->length));
        g_assert_false(pt_crowd_run_is_deadlocked(run, 0, 0));
        g_assert_cmpint(pt_crowd_run_is_deadlocked(run, 1, run->length), ==, i < 2);
    }
}

static void test_slow_agent_that_is_lost(void)
{
    g_autoptr(PtCrowdRun) run =
        run_rows(".....",
                 "'agents': [{'start': [0, 0], 'goal': [4, 0], 'speed': 0.1}], 'crowd': "
                 "{'changes': [{'tick': 2, 'block': [3, 0]}, {'tick': 25, 'open': [3, 0]}]}",
                 &pt_policy_replan);
    g_assert_cmpint(run->outcome, ==, PT_CROWD_SOLVED);
    g_assert_cmpint(pt_crowd_run_get_mood(run, 0, 20, NULL), ==, PT_MOOD_LOST);
}

static void test_moods_and_phrases(void)
{
    g_autoptr(PtCrowdRun) run = run_rows(
        "r......R.",
        "'agents': [{'name': 'Orc', 'start': [2, 0], 'goal': [8, 0]}], 'crowd': {'characters': "
        "[{'name': 'Orc', 'content': ['Hm.', 'Ha.']}, {'name': '', 'arrived': ['Home.']}]}",
        &pt_policy_replan);
    g_assert_cmpuint(run->makespan, ==, 10);
    g_assert_cmpint(pt_crowd_run_get_mood(run, 0, 1, NULL), ==, PT_MOOD_CONTENT);
    g_assert_cmpint(pt_crowd_run_get_mood(run, 0, 2, NULL), ==, PT_MOOD_FOUND_KEY);
    g_assert_cmpint(pt_crowd_run_get_mood(run, 0, 9, NULL), ==, PT_MOOD_CONTENT);
    g_assert_cmpint(pt_crowd_run_get_mood(run, 0, 10, NULL), ==, PT_MOOD_ARRIVED);
    g_autofree char *first = pt_crowd_run_get_phrase(run, 0, PT_MOOD_CONTENT, 0);
    g_autofree char *second = pt_crowd_run_get_phrase(run, 0, PT_MOOD_CONTENT, 1);
    g_autofree char *borrowed = pt_crowd_run_get_phrase(run, 0, PT_MOOD_ARRIVED, 0);
    g_autofree char *stock = pt_crowd_run_get_phrase(run, 0, PT_MOOD_LOST, 0);
    assert_contains("Hm. Ha.", first);
    g_assert_cmpstr(second, ==, g_str_equal(first, "Hm.") ? "Ha." : "Hm.");
    g_assert_cmpstr(borrowed, ==, "Home.");
    assert_contains(pt_stock_character.phrases[PT_MOOD_LOST], stock);
}

static void test_chase(void)
{
    g_autoptr(PtDocument) document = open_example("cat-and-mouse.pathtide");
    g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_periodic);
    g_assert_cmpint(run->outcome, ==, PT_CROWD_SOLVED);
    g_assert_cmpuint(pt_crowd_run_look(run, 0, run->length)->place, ==, document->crowd->target);
    g_autoptr(GError) error = NULL;
    g_assert_null(pt_crowd_run_new(document->world, document->goals, document->crowd,
                                   &pt_policy_cbs, NULL, &error));
    assert_contains(error->message, "cannot honour");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/crowds/tower-defence", test_tower_defence);
    g_test_add_func("/crowds/waiting-spares-a-detour", test_waiting_spares_a_detour);
    g_test_add_func("/crowds/narrow-bridge", test_narrow_bridge);
    g_test_add_func("/crowds/deadlock-is-an-incident", test_deadlock_is_an_incident);
    g_test_add_func("/crowds/slow-agent-that-is-lost", test_slow_agent_that_is_lost);
    g_test_add_func("/crowds/moods-and-phrases", test_moods_and_phrases);
    g_test_add_func("/crowds/chase", test_chase);
    return g_test_run();
}
