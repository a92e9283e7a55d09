/* The settings of the active pane's search. */

#include "core/explain/explain.h"
#include "core/search/algorithm.h"
#include "core/search/course.h"
#include "ui/editor/forms/forms.h"

#define CYCLE_CHECKING 2

typedef enum {
    COURSE,
    HEURISTIC,
    WEIGHT,
    TIES,
    EDGE_ORDER,
    GOAL_TEST,
    REOPENING,
    SEARCH_TYPE,
    MARK,
    LAST_FIRST,
    WIDTH,
    MAX_STEPS,
} Field;

/* Those that suit the world, and whichever is chosen; in order, and ending with a NULL name. */
static void list_heuristics(const PtEditor *editor, PtName *names, PtHeuristic *heuristics)
{
    const PtWorld *world = pt_editor_get_document(editor)->world;
    guint unsuited = pt_world_has(world, PT_WORLD_CELLS) ? 0 : 1U << PT_HEURISTIC_HEX;
    unsuited |= pt_world_has(world, PT_WORLD_TYPED_ESTIMATES) ? 0 : 1U << PT_HEURISTIC_TABLE;
    unsuited &= ~(1U << pt_editor_get_options(editor)->heuristic);
    for (PtHeuristic heuristic = 0; pt_heuristic_names[heuristic].name; heuristic++) {
        if (unsuited & 1U << heuristic)
            continue;
        *names++ = pt_heuristic_names[heuristic];
        *heuristics++ = heuristic;
    }
    *names = (PtName){NULL};
}

static void set_field(PtForm *form, const PtResponse *response)
{
    PtSearchOptions options = *pt_editor_get_options(form->editor);
    const guint choice = (guint)fmin(response->number, G_MAXUINT);
    PtName names[PT_HEURISTIC_TABLE + 2];
    PtHeuristic heuristics[G_N_ELEMENTS(names)] = {0};
    switch ((Field)response->index) {
    case COURSE:
        pt_search_options_use_course(
            &options, choice,
            pt_world_has(pt_editor_get_document(form->editor)->world, PT_WORLD_CELLS));
        break;
    case HEURISTIC:
        list_heuristics(form->editor, names, heuristics);
        options.heuristic = heuristics[choice];
        break;
    case WEIGHT:
        options.weight = response->number;
        break;
    case TIES:
        options.states_ties = FALSE;
        options.ties = choice;
        break;
    case EDGE_ORDER:
        g_strlcpy(options.neighbours, choice ? "name" : "", sizeof options.neighbours);
        break;
    case GOAL_TEST:
        options.goal_test = choice;
        break;
    case REOPENING:
        options.no_reopen = choice == 1;
        break;
    case SEARCH_TYPE:
        options.tree_search = choice == 1;
        options.cycle_check = choice == CYCLE_CHECKING;
        break;
    case MARK:
        options.mark = choice;
        break;
    case LAST_FIRST:
        options.last_first = choice == 1;
        break;
    case WIDTH:
        options.width = response->number;
        break;
    case MAX_STEPS:
        options.max_steps = (guint64)response->number;
        break;
    }
    pt_editor_set_options(form->editor, &options);
}

static void add_choice(PtForm *form, Field field, const PtName *names, guint chosen, PtItem item)
{
    item.kind = PT_ITEM_CHOICE;
    item.index = field;
    item.choices = pt_names_list_titles(names);
    item.value = chosen;
    item.respond = set_field;
    pt_form_add(form, item);
}

static void add_either(PtForm *form, Field field, const char *first, const char *second,
                       gboolean is_second, PtItem item)
{
    add_choice(form, field, (const PtName[]){{"", first}, {"", second}, {NULL}}, is_second != FALSE,
               item);
}

static void set_algorithm(PtForm *form, const PtResponse *response)
{
    g_autoptr(GArray) choices = pt_list_algorithm_choices();
    pt_editor_set_algorithm(
        form->editor, g_array_index(choices, PtAlgorithmChoice, (guint)response->number).name);
}

static void add_algorithm(PtForm *form, const PtSearchOptions *options)
{
    g_autoptr(GArray) choices = pt_list_algorithm_choices();
    PtItem item = {PT_ITEM_CHOICE, _("Algorithm"), .name = "algorithm", .respond = set_algorithm,
                   .choices = g_new0(char *, choices->len + 1)};
    for (guint i = 0; i < choices->len; i++) {
        const PtAlgorithmChoice *choice = &g_array_index(choices, PtAlgorithmChoice, i);
        item.choices[i] = g_strdup(_(choice->title));
        if (g_str_equal(choice->name, pt_search_options_name_choice(options)))
            item.value = i;
    }
    pt_form_add(form, item);
}

static void add_heuristic(PtForm *form, const PtSearchOptions *options)
{
    const PtRun *run = pt_editor_look(form->editor).run;
    const gboolean is_automatic = run && !pt_run_get_algorithm(run)->is_played &&
                                  run->problem->options.heuristic == PT_HEURISTIC_AUTO;
    PtName names[PT_HEURISTIC_TABLE + 2];
    PtHeuristic heuristics[G_N_ELEMENTS(names)] = {0};
    guint chosen = 0;
    list_heuristics(form->editor, names, heuristics);
    while (names[chosen].name && heuristics[chosen] != options->heuristic)
        chosen++;
    add_choice(form, HEURISTIC, names, chosen,
               (PtItem){.text = _("Estimate (h)"),
                        .name = "heuristic",
                        .tip = _("The heuristic: a guess at the cost from a place to the goal. "
                                 "Automatic picks one that is never too high"),
                        .note = is_automatic
                                    ? pt_form_keep(form, pt_explain_estimate_plainly(run->problem))
                                    : NULL});
}

static void set_moves(PtForm *form, const PtResponse *response)
{
    pt_editor_set_moves(form->editor, (PtMoves)response->number);
}

void pt_form_add_moves(PtForm *form, const char *name)
{
    const PtMoves moves = pt_world_get_cells(pt_editor_get_document(form->editor)->world).moves;
    PtItem item = {PT_ITEM_CHOICE, _("Moves"),
                   .name = name,   .respond = set_moves,
                   .value = moves, .choices = pt_names_list_titles(pt_moves_names)};
    if (moves != PT_MOVES_HEX) {
        g_autofree char *mode =
            g_ascii_strup(pt_godot_moves_names[moves].name + strlen("godot-"), -1);
        item.tip = pt_form_printf(form,
                                  _("A diagonal move needs both cells beside it open; or one, to "
                                    "cut corners; or neither, to squeeze through.\nFor the same "
                                    "moves in Godot, give AStarGrid2D the DIAGONAL_MODE_%s."),
                                  g_strdelimit(mode, "-", '_'));
    }
    pt_form_add(form, item);
}

static void set_agent_size(PtForm *form, const PtResponse *response)
{
    pt_editor_set_agent_size(form->editor, (int)response->number);
}

void pt_form_add_agent_size(PtForm *form, const char *name)
{
    const PtWorld *world = pt_editor_get_document(form->editor)->world;
    const PtCells cells = pt_world_get_cells(world);
    if (pt_world_has(world, PT_WORLD_CELLS) && (!cells.is_staggered || cells.agent_size > 1))
        pt_form_add(form,
                    (PtItem){PT_ITEM_NUMBER, _("Agent size"), .name = name,
                             .tip = _("In cells a side"), .respond = set_agent_size,
                             .value = cells.agent_size, .least = 1, .most = PT_LARGEST_AGENT});
}

static void set_compass(PtForm *form, const PtResponse *response)
{
    PtSearchOptions options = *pt_editor_get_options(form->editor);
    g_autoptr(GError) error = NULL;
    if (pt_setting_set(pt_setting_find(pt_search_settings, "neighbours"), &options, response->text,
                       &error))
        pt_editor_set_options(form->editor, &options);
    else
        pt_editor_tell(form->editor, _("Cannot Use That Order"), pt_capitalise(error->message));
}

static void add_order(PtForm *form, const PtSearchOptions *options, gboolean on_grid)
{
    if (pt_search_options_get_uses(options) & PT_USES_TIES)
        add_choice(
            form, TIES, pt_ties_names, options->ties,
            (PtItem){.text = _("On a tie, take"),
                     .name = "ties",
                     .tip = _("Which of several nodes with the same priority is taken first")});
    if (on_grid)
        pt_form_add(
            form,
            (PtItem){PT_ITEM_ENTRY, _("Neighbour order, as N, E, S, W"), .name = "compass",
                     .respond = set_compass, .typed = options->neighbours,
                     .tip = _("The compass directions in the order that they are tried. Diagonals "
                              "are NE, SE, SW and NW. Or type “name” for reading order")});
    else
        add_either(form, EDGE_ORDER, N_("As listed"), N_("By name"), *options->neighbours != '\0',
                   (PtItem){.text = _("Order of neighbours"), .name = "edge-order"});
}

static void add_variations(PtForm *form, const PtSearchOptions *options)
{
    static const PtName types[] = {{"graph", N_("Graph search")},
                                   {"tree", N_("Tree search")},
                                   [CYCLE_CHECKING] = {"cycles", N_("Cycle checking")},
                                   {NULL}};
    const PtUses uses = pt_search_options_get_uses(options);
    if (uses & PT_USES_GOAL_TEST)
        add_choice(form, GOAL_TEST, pt_goal_test_names, options->goal_test,
                   (PtItem){.text = _("Stop at the goal"), .name = "goal-test"});
    if (uses & PT_USES_REOPENING)
        add_either(
            form, REOPENING, N_("If cheaper"), N_("Never"), options->no_reopen,
            (PtItem){
                .text = _("Visit again"),
                .name = "reopening",
                .tip =
                    _("Whether a visited node is queued again when a cheaper way to it turns up")});
    if (uses & PT_USES_TREE_SEARCH)
        add_choice(form, SEARCH_TYPE, types,
                   options->cycle_check ? CYCLE_CHECKING : options->tree_search,
                   (PtItem){.text = _("Search type"),
                            .name = "tree-search",
                            .tip = _("A tree search keeps no visited set, so a place can be queued "
                                     "any number of times")});
    if (uses & PT_USES_STACK) {
        add_choice(form, MARK, pt_marking_names, options->mark,
                   (PtItem){.text = _("Mark a node"),
                            .name = "mark",
                            .tip = _("A marked node is not pushed again")});
        add_either(form, LAST_FIRST, N_("First neighbour"), N_("Last neighbour"),
                   options->last_first,
                   (PtItem){.text = _("On top"),
                            .name = "last-first",
                            .tip = _("Which of a node’s neighbours is taken first")});
    }
    if (uses & PT_USES_WIDTH)
        pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _("Beam width"), NULL, 0, "beam-width", WIDTH,
                                   .respond = set_field, .value = options->width, .least = 1,
                                   .most = 1e6});
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtSearchOptions *options = pt_editor_get_options(editor);
    const PtUses uses = pt_search_options_get_uses(options);
    const gboolean on_grid = pt_world_has(pt_editor_get_document(editor)->world, PT_WORLD_CELLS);
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    /* One search has the chips for that, but they cannot give two panes the same algorithm. */
    if (pt_editor_get_display(editor)->view == PT_VIEW_COMPARE)
        add_algorithm(form, options);
    add_choice(
        form, COURSE, pt_course_names, options->course,
        (PtItem){
            .text = _("Course"),
            .name = "course",
            .tip =
                _("Sets the ties, the order of neighbours and the rest as that course has them")});
    if (uses & PT_USES_HEURISTIC)
        add_heuristic(form, options);
    if (on_grid)
        pt_form_add_moves(form, "moves");
    pt_form_add_agent_size(form, "moving-size");
    if (uses & PT_USES_WEIGHT)
        pt_form_add(
            form,
            (PtItem){PT_ITEM_NUMBER, _("Weight"), NULL, 0, "weight", WEIGHT,
                     _("Multiplies the estimate: above 1 is quicker, but the path may be dearer"),
                     .respond = set_field, .value = options->weight, .most = 1000, .step = 0.25,
                     .digits = 2});
    add_order(form, options, on_grid);
    add_variations(form, options);
    pt_form_add(form, (PtItem){PT_ITEM_NUMBER, _("Step limit"), NULL, 0, "max-steps", MAX_STEPS,
                               .note = _("0 is automatic"), .respond = set_field,
                               .value = (double)options->max_steps, .most = 1e14, .step = 100});
    pt_form_end(form);
}

const PtFormClass pt_settings_form = {"search-settings", NULL, describe,
                                      PT_CHANGED_DOCUMENT | PT_CHANGED_RUN,
                                      .section = PT_SECTION_SEARCH};
