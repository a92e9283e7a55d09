/* Agents in documents, plans and phrase files. */

#include "core/agents/policy.h"
#include "core/explain/crowd-words.h"
#include "core/io/exchange/exchange.h"
#include "tests/support/crowds.h"

static void test_version_1_opens_whole(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-agents.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    g_assert_null(document->crowd_error);
    g_assert_cmpuint(pt_crowd_count_agents(document->crowd), ==, 3 + 2 * 3);
    g_assert_cmpuint(pt_crowd_member(document->crowd, 1)->speed, ==, 35);
    g_assert_cmpuint(document->crowd->changes->len, ==, 3);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
}

static void test_documents_round_trip(void)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(PtDocument) document = make_random_crowd(seed, seed % 8);
        g_autofree char *text = write_json(document);
        g_autoptr(PtDocument) read = read_json(text);
        g_assert_true(pt_crowd_equal(document->crowd, read->crowd));
    }
}

static void test_unusable_agents_are_kept(void)
{
    static const char *const cases[][2] = {
        {"'agents': [{'start': [9, 9], 'mark': 'KEPT'}]", "(9, 9)"},
        {"'agents': [{'start': [0, 0], 'speed': 2, 'mark': 'KEPT'}]", "speed"},
        {"'agents': [{'start': [0, 0], 'chases': 'KEPT'}]", "no agent is named"},
        {"'crowd': {'policy': 'KEPT'}", "choose from"},
        {"'crowd': {'changes': [{'block': [0, 0], 'mark': 'KEPT'}]}", "tick"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PtDocument) document = make_crowd("...", cases[i][0]);
        assert_contains(document->crowd_error, cases[i][1]);
        g_autofree char *text = write_json(document);
        assert_contains(text, "KEPT");
    }
}

static PtCrowdRun *play(const PtDocument *document, const char *path, GError **error)
{
    g_autoptr(PtInput) input = pt_input_open(path, NULL, error);
    g_autoptr(PtPlan) plan = input ? pt_plan_read(input, document->world, error) : NULL;
    return plan ? pt_plan_play(plan, document->world, document->goals, document->crowd, NULL)
                : NULL;
}

static void test_plans_round_trip(void)
{
    g_autofree char *path = scratch_path("plan.txt");
    guint n_played = 0;
    for (guint32 seed = 0; seed < 200; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(PtDocument) document = make_random_crowd(seed, seed % 8);
        g_autoptr(PtCrowdRun) run = run_crowd(document, &pt_policy_periodic);
        if (run->outcome != PT_CROWD_SOLVED)
            continue;
        g_assert_true(pt_plan_save(run, path, document, NULL, NULL));
        g_autoptr(PtCrowdRun) played = play(document, path, NULL);
        g_assert_cmpint(played->outcome, ==, PT_CROWD_SOLVED);
        assert_same_walks(run, played, run->length);
        n_played++;
    }
    g_assert_cmpuint(n_played, >, 50);
}

static void test_faulty_plans(void)
{
    static const char *const cases[][2] = {
        {"0:(0,0),(2,0),\n1:(1,0),(1,0),\n2:(2,0),(0,0),\n", "both at (1, 0) at tick 1"},
        {"0:(0,0),(1,0),\n1:(1,0),(0,0),\n", "pass through each other"},
        {"0:(0,0),\n1:(0,1),\n", "(0, 1), which is blocked"},
        {"0:(0,0),\n1:(2,0),\n", "not one move"},
        {"0:(1,0),\n1:(1,1),\n", "without the key"},
        {"goals=(2,0),\nsolution=\n0:(0,0),\n1:(1,0),\n", "not at (2, 0)"},
        {"0:(0,0),\n2:(1,0),\n", ":2: tick 1 should come here"},
        {"0:(0,0),(1,0),\n1:(0,0),\n", ":2: "},
        {"0:(7,0),\n", "(7, 0)"},
    };
    g_autoptr(PtDocument) document = make_crowd(".../#Rr", "'title': 'Yard'");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = write_scratch("plan.txt", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_autoptr(PtCrowdRun) run = play(document, path, &error);
        g_autofree char *words = run ? pt_explain_crowd(run) : g_strdup(error->message);
        assert_contains(words, cases[i][1]);
    }
}

static void test_phrases(void)
{
    const PtCharacter orc = {
        .name = "Orc & <Co>",
        .phrases = {[PT_MOOD_CONTENT] = "[lost]\n\\o/\nÇa va, 世界", [PT_MOOD_ARRIVED] = "Secret"}};
    g_autofree char *path = scratch_path("orc.phrs");
    PtCharacter read = {0};
    for (gboolean shifted = FALSE; shifted <= TRUE; shifted++) {
        gboolean was_shifted = FALSE;
        g_assert_true(pt_phrases_save(path, &orc, shifted, NULL));
        g_autofree char *bytes = read_file(path);
        g_assert_cmpint(strstr(bytes, "Secret") == NULL, ==, shifted);
        g_assert_true(pt_phrases_open(path, &read, &was_shifted, NULL, NULL));
        g_assert_cmpint(was_shifted, ==, shifted);
        g_assert_cmpstr(read.name, ==, orc.name);
        for (PtMood mood = 0; mood < PT_N_MOODS; mood++)
            g_assert_cmpstr(read.phrases[mood], ==, orc.phrases[mood]);
    }
    g_autofree char *bad = write_scratch("bad.phrs", "name: Orc\n[sleepy]\nZzz\n");
    g_autoptr(GError) error = NULL;
    g_assert_false(pt_phrases_open(bad, &read, &(gboolean){FALSE}, NULL, &error));
    assert_contains(error->message, "bad.phrs:2: ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/crowd-files/version-1-opens-whole", test_version_1_opens_whole);
    g_test_add_func("/crowd-files/documents-round-trip", test_documents_round_trip);
    g_test_add_func("/crowd-files/unusable-agents-are-kept", test_unusable_agents_are_kept);
    g_test_add_func("/crowd-files/plans-round-trip", test_plans_round_trip);
    g_test_add_func("/crowd-files/faulty-plans", test_faulty_plans);
    g_test_add_func("/crowd-files/phrases", test_phrases);
    return g_test_run();
}
