/* Each rule against brute force over the reference's moves. */
#include "core/diagnose/diagnosis.h"
#include "core/world/platformer/platformer.h"
#include "tests/support/crowds.h"
#include "tests/support/reference.h"
#include "tests/support/replay.h"
#include "tests/support/worlds.h"

#define KEY_SETS 8
#define ALL_KEYS (KEY_SETS - 1)

static gboolean is_goal(const PtDocument *document, PtPlace place)
{
    return pt_document_find_goal(document, place) >= 0;
}

/* By place, a bit for each set of keys with which it is reached. */
static guint8 *explore(const PtDocument *document, PtPlace start, guint held, PtPlace avoided,
                       gboolean stops)
{
    const PtWorld *world = document->world;
    g_autoptr(GArray) moves = reference_list_moves(world);
    guint8 *states = g_malloc0(pt_world_count_places(world));
    if (!pt_world_is_blocked(world, start))
        states[start] = (guint8)(1U << (held | reference_key_at(world, start)));
    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (guint i = 0; i < moves->len * KEY_SETS; i++) {
            const ReferenceMove *move = &g_array_index(moves, ReferenceMove, i / KEY_SETS);
            const guint keys = i % KEY_SETS;
            if (!(states[move->from] >> keys & 1) || (move->lock & ~keys) || move->to == avoided ||
                (stops && is_goal(document, move->from)))
                continue;
            const guint8 bit = (guint8)(1U << (keys | reference_key_at(world, move->to)));
            changed |= !(states[move->to] & bit);
            states[move->to] |= bit;
        }
    }
    return states;
}

static gboolean arrives(const PtDocument *document, PtPlace start, guint held, PtPlace avoided)
{
    g_autofree guint8 *states = explore(document, start, held, avoided, FALSE);
    return pt_places_meet(document->goals, states);
}

static const PtFinding *find(const PtDiagnosis *diagnosis, PtRule rule, PtPlace place)
{
    for (guint i = 0; i < diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(diagnosis->findings, i);
        for (guint k = 0; finding->rule == rule && k < finding->places->len; k++) {
            if (place == PT_NO_PLACE || pt_places_get(finding->places, k) == place)
                return finding;
        }
    }
    return NULL;
}

static gboolean is_trap(const PtDocument *document, PtPlace place, guint8 states)
{
    for (guint keys = 0; keys < KEY_SETS; keys++) {
        if ((states >> keys & 1) && !arrives(document, place, keys, PT_NO_PLACE))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_shut_door(const PtDocument *document, const guint8 *reached)
{
    g_autoptr(GArray) moves = reference_list_moves(document->world);
    gboolean shut = FALSE;
    for (guint i = 0; i < moves->len; i++) {
        const ReferenceMove *move = &g_array_index(moves, ReferenceMove, i);
        shut |= reached[move->from] && !reached[move->to];
    }
    return shut;
}

static void assert_fix_arrives(const PtDocument *document, const PtFinding *finding)
{
    g_autoptr(PtDocument) mended = pt_document_copy(document);
    PtCommand *command = pt_command_apply_fix(mended, &finding->fix, NULL);
    g_assert_nonnull(command);
    command->swap(command, mended);
    g_assert_true(isfinite(reference_best(mended, TRUE)));
    command->swap(command, mended);
    g_assert_false(isfinite(reference_best(mended, TRUE)));
    pt_command_free(command);
}

static void check_world(const PtDocument *document, guint *counts)
{
    const PtWorld *world = document->world;
    const PtPlace start = document->start;
    g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
    g_autofree guint8 *reached = explore(document, start, 0, PT_NO_PLACE, FALSE);
    g_autofree guint8 *before_goal = explore(document, start, 0, PT_NO_PLACE, TRUE);
    g_autofree guint8 *unlocked = explore(document, start, ALL_KEYS, PT_NO_PLACE, FALSE);
    const gboolean found = pt_places_meet(document->goals, reached);
    const gboolean walled = !pt_places_meet(document->goals, unlocked);
    gboolean has_open_goal = FALSE;
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const gboolean blocked = pt_world_is_blocked(world, place);
        const gboolean is_end = place == start || is_goal(document, place);
        has_open_goal |= !blocked && is_goal(document, place);
        g_assert_cmpint(!!find(diagnosis, PT_RULE_BLOCKED_ENDPOINT, place), ==, blocked && is_end);
        if (pt_world_is_blocked(world, start))
            continue;
        g_assert_cmpint(!!find(diagnosis, PT_RULE_CHOKE_POINT, place), ==,
                        found && !is_end && !arrives(document, start, 0, place));
        g_assert_cmpint(!!find(diagnosis, PT_RULE_ONE_WAY_TRAP, place), ==,
                        found && is_trap(document, place, before_goal[place]));
        g_assert_cmpint(!!find(diagnosis, PT_RULE_SEALED_REGION, place), ==,
                        !blocked && !unlocked[place] &&
                            !(walled && arrives(document, place, ALL_KEYS, PT_NO_PLACE)));
    }
    if (pt_world_is_blocked(world, start))
        return;
    g_assert_cmpint(!!find(diagnosis, PT_RULE_UNREACHABLE, PT_NO_PLACE), ==,
                    walled && has_open_goal);
    g_assert_cmpint(!!find(diagnosis, PT_RULE_LOCKED_OUT, PT_NO_PLACE), ==,
                    has_shut_door(document, reached));
    guint n_fixes = 0;
    for (guint i = 0; i < diagnosis->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(diagnosis->findings, i);
        counts[finding->rule]++;
        if (finding->rule != PT_RULE_BLOCKED_ENDPOINT && finding->fix.kind != PT_FIX_NONE) {
            assert_fix_arrives(document, finding);
            n_fixes++;
        }
    }
    /* Some places are out of reach of any jump. */
    const PtFinding *unreachable = find(diagnosis, PT_RULE_UNREACHABLE, PT_NO_PLACE);
    n_fixes += unreachable && strstr(unreachable->cause, "No jump height was found");
    g_assert_cmpuint(n_fixes, ==, !found && has_open_goal);
}

static void test_rules_agree(void)
{
    guint counts[PT_N_RULES] = {0};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 40000U : 1600U); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const WorldFeatures features = seed % 4 < 2 ? WITH_KEYS : WITH_WALLS_ONLY;
        g_autoptr(PtDocument) document =
            seed % 2 ? make_random_graph(random, features) : make_random_grid(random, 7, features);
        check_world(document, counts);
    }
    for (PtRule rule = 0; rule < PT_N_RULES; rule++) {
        const gboolean is_of_levels = rule == PT_RULE_BROKEN_LINK || rule == PT_RULE_NO_WAY_OUT ||
                                      rule == PT_RULE_ORPHAN_MAP ||
                                      rule == PT_RULE_THROUGH_HAZARD || rule == PT_RULE_TIGHT_JUMP;
        if (!is_of_levels && rule != PT_RULE_EXPECTATION && rule != PT_RULE_TOO_NARROW &&
            rule != PT_RULE_ONLY_EDITED && rule != PT_RULE_STRANDED_ENEMY)
            g_assert_cmpuint(counts[rule], >, 3);
    }
}

/* Walls of that share, with the start and the goal in opposite corners. */
static PtDocument *make_scatter(guint32 seed, int side, double share, PtMoves moves)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    PtGrid *grid = pt_grid_new(side, side);
    g_autoptr(PtWorld) world = &grid->world;
    grid->moves = moves;
    for (int i = 1; i < side * side - 1; i++)
        grid->cells[i] = g_rand_double(random) < share;
    PtDocument *document = pt_document_new(world);
    document->start = 0;
    pt_document_set_goal(document, (PtPlace)(side * side - 1));
    return document;
}

/* Tries every set of that many walls. */
static gboolean can_dig(PtDocument *document, guint count, PtPlace first)
{
    PtGrid *grid = pt_world_as_grid(document->world);
    gboolean found = count == 0 && isfinite(reference_best(document, TRUE));
    for (PtPlace place = first; count > 0 && !found && place < pt_world_count_places(&grid->world);
         place++) {
        if (grid->cells[place] != PT_TERRAIN_WALL)
            continue;
        grid->cells[place] = PT_TERRAIN_FLOOR;
        found = can_dig(document, count - 1, place + 1);
        grid->cells[place] = PT_TERRAIN_WALL;
    }
    return found;
}

static void test_fewest_cells_and_corners(void)
{
    guint n_dug = 0;
    for (guint32 seed = 0; seed < 200; seed++) {
        const PtMoves moves = seed % (PT_MOVES_HEX + 1);
        g_autoptr(PtDocument) document = make_scatter(seed, 5, 0.5, moves);
        g_autoptr(PtDocument) strict = make_scatter(seed, 5, 0.5, PT_MOVES_8);
        g_autoptr(PtDocument) loose = make_scatter(seed, 5, 0.5, PT_MOVES_8_SQUEEZE);
        g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
        g_assert_cmpint(!!find(diagnosis, PT_RULE_DIAGONAL_GAP, PT_NO_PLACE), ==,
                        moves != PT_MOVES_HEX && can_dig(strict, 0, 0) != can_dig(loose, 0, 0));
        const PtFinding *finding = find(diagnosis, PT_RULE_UNREACHABLE, PT_NO_PLACE);
        if (!finding)
            continue;
        assert_fix_arrives(document, finding);
        g_assert_false(can_dig(document, finding->fix.places->len - 1, 0));
        n_dug += finding->fix.places->len > 1;
    }
    g_assert_cmpuint(n_dug, >, 20);
}

static void test_too_narrow(void)
{
    guint counts[2] = {0};
    for (guint32 seed = 0; seed < 200; seed++) {
        const int size = 2 + (int)(seed % 2);
        const int side = 10 - size;
        g_autoptr(PtDocument) document = make_scatter(seed, 9, 0.16 / size, PT_MOVES_4);
        g_autoptr(PtDocument) stances = make_scatter(seed, side, 0, PT_MOVES_4);
        for (int i = 0; i < side * side * size * size; i++) {
            const int at = i / (size * size);
            const int x = at % side + i % size;
            const int y = at / side + i / size % size;
            pt_world_as_grid(stances->world)->cells[at] |=
                pt_world_as_grid(document->world)->cells[y * 9 + x];
        }
        pt_world_as_grid(document->world)->agent_size = size;
        g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
        const gboolean narrow = can_dig(document, 0, 0) && !can_dig(stances, 0, 0);
        g_assert_cmpint(!!find(diagnosis, PT_RULE_TOO_NARROW, PT_NO_PLACE), ==, narrow);
        counts[narrow]++;
    }
    g_assert_cmpuint(MIN(counts[0], counts[1]), >, 20);
}

static PtDocument *read_level(const char *platform, const char *goal)
{
    g_autofree char *json = g_strdup_printf(
        "{'format': 'pathtide', 'version': 1, 'world': {'kind': 'platformer', 'width': 20, "
        "'height': 14,"
        "'platforms': [{'x': 0, 'y': 0, 'w': 20, 'h': 1}, %s]}, 'start': [1, 1], 'goal': %s}",
        platform, goal);
    return read_json(json);
}

static void test_platformer(void)
{
    g_autoptr(PtDocument) high = read_level("{'x': 12, 'y': 1, 'w': 8, 'h': 4.22}", "[18, 5.22]");
    g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(high, PT_SURVEY_REACH, NULL);
    const PtFinding *finding = find(diagnosis, PT_RULE_UNREACHABLE, PT_NO_PLACE);
    assert_contains(finding->cause, "A jump height of 4.25 makes a way");
    PtCommand *command = pt_command_apply_fix(high, &finding->fix, NULL);
    command->swap(command, high);
    pt_command_free(command);
    g_autoptr(PtRun) run = run_document(high);
    g_assert_cmpint(run->result.outcome, ==, PT_OUTCOME_FOUND);

    g_autoptr(PtDocument) low = read_level("{'x': 8, 'y': 2, 'w': 3, 'h': 400}", "[18, 1]");
    g_autoptr(PtDiagnosis) tight = pt_diagnose(low, PT_SURVEY_REACH, NULL);
    g_assert_nonnull(find(tight, PT_RULE_TOO_NARROW, PT_NO_PLACE));
}

static void test_platformer_rules_agree(void)
{
    guint counts[PT_N_RULES] = {0};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 400U : 40U); seed++) {
        g_autoptr(PtDesign) design = make_random_design(seed);
        design->spacing *= 3;
        design->body.jump_height /= 1 + seed % 2;
        g_autoptr(PtWorld) world = pt_platformer_bake(design, (PtBakeControl){0}, NULL);
        const guint32 n_places = pt_world_count_places(world);
        if (n_places < 2)
            continue;
        g_autoptr(PtDocument) document = pt_document_new(world);
        document->start = seed % n_places;
        pt_document_set_goal(document, (document->start + n_places / 2) % n_places);
        check_world(document, counts);
    }
    g_assert_cmpuint(counts[PT_RULE_UNREACHABLE], >, 3);
    g_assert_cmpuint(counts[PT_RULE_SEALED_REGION], >, 3);
    g_assert_cmpuint(counts[PT_RULE_ONE_WAY_TRAP], >, 0);
    g_assert_cmpuint(counts[PT_RULE_CHOKE_POINT], >, 3);
}

static void test_digging_to_a_key(void)
{
    g_autoptr(PtDocument) document =
        make_grid("r#..R.R.R.", "4", "'r': {'key': 'red'}, 'R': {'lock': 'red'}", (PtCell){2, 0},
                  (PtCell){9, 0});
    g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
    const PtFinding *finding = find(diagnosis, PT_RULE_LOCKED_OUT, PT_NO_PLACE);
    g_assert_cmpuint(finding->fix.places->len, ==, 1);
    assert_fix_arrives(document, finding);
}

static void test_only_an_enemys_closet_is_marked(void)
{
    g_autoptr(PtDocument) document = make_crowd(
        ".#....",
        "'start': [2, 0], 'goals': [[5, 0]], 'agents': [{'start': [0, 0], 'goal': [5, 0]}]");
    g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
    g_assert_cmpint(diagnosis->marks[0], ==, PT_RULE_UNREACHABLE + 1);
    for (PtPlace place = 2; place < 5; place++)
        g_assert_cmpint(diagnosis->marks[place], !=, PT_RULE_UNREACHABLE + 1);
}

static void test_surveys(void)
{
    g_autoptr(PtDocument) document = make_grid("...#.../......./...#.../#######/..#....", "4", NULL,
                                               (PtCell){0, 0}, (PtCell){6, 0});
    const guint expected[] = {
        [PT_SURVEY_REGIONS] = 3, [PT_SURVEY_DISTANCE] = 8, [PT_SURVEY_CLEARANCE] = 1};
    for (PtSurveyKind kind = PT_SURVEY_REGIONS; kind <= PT_SURVEY_TRAFFIC; kind++) {
        g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, kind, NULL);
        if (kind == PT_SURVEY_TRAFFIC)
            g_assert_cmpuint(diagnosis->survey.levels[7 + 3], >,
                             2 * (guint64)diagnosis->survey.levels[0]);
        else
            g_assert_cmpuint(diagnosis->survey.most, ==, expected[kind]);
    }
}

static void test_short_list_and_dismissal(void)
{
    g_autoptr(PtDocument) document = make_scatter(3, 60, 0.3, PT_MOVES_4);
    g_autoptr(PtDiagnosis) first = pt_diagnose(document, PT_SURVEY_REACH, NULL);
    g_assert_cmpuint(first->findings->len, <, 22);
    guint n_regions = 0;
    for (guint i = 0; i < first->findings->len; i++) {
        const PtFinding *finding = g_ptr_array_index(first->findings, i);
        if (finding->rule != PT_RULE_SEALED_REGION)
            continue;
        PtCommand *command = pt_command_dismiss(document, first, finding);
        command->swap(command, document);
        pt_command_free(command);
        n_regions += finding->anchors->len;
        g_autofree char *folded = g_strdup_printf("%u more sealed regions.", finding->anchors->len);
        g_assert_cmpint(g_str_equal(finding->headline, folded), ==, finding->anchors->len > 1);
    }
    g_autofree char *saved = write_json(document);
    g_autoptr(PtDocument) reread = read_json(saved);
    g_autofree char *again = write_json(reread);
    g_assert_cmpstr(saved, ==, again);
    g_autoptr(PtDiagnosis) second = pt_diagnose(reread, PT_SURVEY_REACH, NULL);
    g_assert_cmpuint(n_regions, >, 20);
    g_assert_cmpuint(second->n_dismissed, ==, n_regions);
    g_assert_null(find(second, PT_RULE_SEALED_REGION, PT_NO_PLACE));
}

static void test_saved_file(void)
{
    g_autofree char *text =
        read_file(g_test_get_filename(G_TEST_DIST, "data/version-1-checks.pathtide", NULL));
    g_autoptr(PtDocument) document = read_json(text);
    g_autofree char *again = write_json(document);
    g_assert_cmpstr(again, ==, text);
    g_autoptr(PtDiagnosis) diagnosis = pt_diagnose(document, PT_SURVEY_REACH, NULL);
    g_assert_cmpuint(document->checks.expectations->len, ==, 3);
    g_assert_cmpuint(diagnosis->n_dismissed, ==, 2);
    g_assert_cmpuint(diagnosis->findings->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diagnosis/rules-agree", test_rules_agree);
    g_test_add_func("/diagnosis/fewest-cells-and-corners", test_fewest_cells_and_corners);
    g_test_add_func("/diagnosis/too-narrow", test_too_narrow);
    g_test_add_func("/diagnosis/platformer", test_platformer);
    g_test_add_func("/diagnosis/surveys", test_surveys);
    g_test_add_func("/diagnosis/short-list-and-dismissal", test_short_list_and_dismissal);
    g_test_add_func("/diagnosis/saved-file", test_saved_file);
    g_test_add_func("/diagnosis/platformer-rules-agree", test_platformer_rules_agree);
    g_test_add_func("/diagnosis/only-an-enemys-closet-is-marked",
                    test_only_an_enemys_closet_is_marked);
    g_test_add_func("/diagnosis/digging-to-a-key", test_digging_to_a_key);
    return g_test_run();
}
