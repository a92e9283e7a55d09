#include "core/doc/grid/grid-edit.h"
#include "core/explain/explain.h"
#include "core/search/algorithm.h"
#include "ui/gtk/panels/search/panels.h"

#define FIRST_WEIGHT 2

struct _PtSettingsPanel {
    PtPanel parent;
    AdwComboRow *algorithm, *heuristic;
    GtkImage *fold_icon;
    AdwComboRow *moves;
    GtkWidget *weight_row;
    GtkAdjustment *weight;
    AdwComboRow *ties;
    GtkWidget *compass;
    AdwComboRow *edge_order, *goal_test, *reopening, *tree_search;
    GtkWidget *max_steps_row;
    GtkAdjustment *max_steps;
    GtkWidget *verdict;
    GtkImage *verdict_icon;
    GtkLabel *verdict_text;
    PtHeuristic heuristics[PT_HEURISTIC_TABLE + 1]; /* by row of the list */
    guint n_heuristics;
    gboolean unfolded;
    AdwComboRow *godot_moves;
    GtkWidget *size_row;
    GtkAdjustment *size;
};

G_DEFINE_FINAL_TYPE(PtSettingsPanel, pt_settings_panel, PT_TYPE_PANEL)

/* The list has one row more than the registry: after A* comes the same with a weight. */
static guint get_weighted_row(void)
{
    guint index = 0;
    while (pt_algorithms[index] != &pt_algorithm_astar)
        index++;
    return index + 1;
}

static guint find_algorithm_row(const PtSearchOptions *options)
{
    guint index = 0;
    while (pt_algorithms[index] != options->algorithm)
        index++;
    return index + (index >= get_weighted_row() ||
                    (options->algorithm == &pt_algorithm_astar && options->weight != 1));
}

/* Lists those that suit the world, and whichever is chosen. */
static void show_heuristics(PtSettingsPanel *self, const PtWorld *world, PtHeuristic chosen)
{
    guint unsuited = pt_world_has(world, PT_WORLD_CELLS) ? 0 : 1U << PT_HEURISTIC_HEX;
    unsuited |= pt_world_has(world, PT_WORLD_TYPED_ESTIMATES) ? 0 : 1U << PT_HEURISTIC_TABLE;
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    gboolean same = TRUE;
    guint count = 0;
    guint selected = 0;
    for (PtHeuristic heuristic = 0; pt_heuristic_names[heuristic].name; heuristic++) {
        if (heuristic == chosen)
            selected = count;
        else if (unsuited & 1U << heuristic)
            continue;
        same &= self->heuristics[count] == heuristic;
        self->heuristics[count++] = heuristic;
        gtk_string_list_append(titles, _(pt_heuristic_names[heuristic].title));
    }
    if (!same || count != self->n_heuristics)
        adw_combo_row_set_model(self->heuristic, G_LIST_MODEL(titles));
    self->n_heuristics = count;
    adw_combo_row_set_selected(self->heuristic, selected);
}

/* A setting that has been changed is never folded away. */
static void show_rows(PtSettingsPanel *self, const PtSearchOptions *options, const PtWorld *world)
{
    const gboolean on_grid = pt_world_has(world, PT_WORLD_CELLS);
    const PtCells cells = pt_world_get_cells(world);
    const PtUses uses = pt_search_options_get_uses(options);
    const struct {
        gpointer row;
        gboolean applies, changed;
    } rows[] = {
        {self->heuristic, uses & PT_USES_HEURISTIC, TRUE},
        {self->moves, on_grid, FALSE},
        {self->godot_moves, on_grid && cells.moves != PT_MOVES_HEX, FALSE},
        {self->size_row, on_grid && !cells.is_staggered, cells.agent_size > 1},
        {self->weight_row, uses & PT_USES_WEIGHT, options->weight != 1},
        {self->ties, uses & PT_USES_TIES, options->ties != PT_TIES_LARGER_G},
        {self->compass, on_grid, *options->neighbours},
        {self->edge_order, !on_grid, *options->neighbours},
        {self->goal_test, uses & PT_USES_GOAL_TEST, options->goal_test != PT_GOAL_TEST_EXPAND},
        {self->reopening, uses & PT_USES_REOPENING, options->no_reopen},
        {self->tree_search, uses & PT_USES_TREE_SEARCH, options->tree_search},
        {self->max_steps_row, TRUE, options->max_steps > 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        pt_set_visible(rows[i].row, rows[i].applies && (rows[i].changed || self->unfolded));
    gtk_image_set_from_icon_name(self->fold_icon,
                                 self->unfolded ? "pan-up-symbolic" : "pan-down-symbolic");
}

static void show_settings(PtSettingsPanel *self, PtEditor *editor)
{
    const PtSearchOptions *options = pt_editor_get_options(editor);
    const PtWorld *world = pt_editor_get_document(editor)->world;
    const PtCells cells = pt_world_get_cells(world);
    adw_combo_row_set_selected(self->algorithm, find_algorithm_row(options));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->algorithm), _(options->algorithm->summary));
    show_heuristics(self, world, options->heuristic);
    adw_combo_row_set_selected(self->moves, cells.moves);
    if (cells.moves != PT_MOVES_HEX)
        adw_combo_row_set_selected(self->godot_moves, cells.moves);
    gtk_adjustment_set_value(self->size, cells.agent_size);
    gtk_adjustment_set_value(self->weight, options->weight);
    adw_combo_row_set_selected(self->ties, options->ties);
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->compass)), options->neighbours))
        gtk_editable_set_text(GTK_EDITABLE(self->compass), options->neighbours);
    adw_combo_row_set_selected(self->edge_order, *options->neighbours != '\0');
    adw_combo_row_set_selected(self->goal_test, options->goal_test);
    adw_combo_row_set_selected(self->reopening, options->no_reopen);
    adw_combo_row_set_selected(self->tree_search, options->tree_search);
    gtk_adjustment_set_value(self->max_steps, (double)options->max_steps);
    show_rows(self, options, world);
}

static void show_verdict(PtSettingsPanel *self, const PtRun *run)
{
    run = run && pt_run_get_algorithm(run)->is_played ? NULL : run;
    pt_set_visible(self->verdict, run != NULL);
    g_autofree char *estimate = run && run->problem->options.heuristic == PT_HEURISTIC_AUTO
                                    ? pt_explain_estimate(run->problem)
                                    : g_strdup("");
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->heuristic), estimate);
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(self->heuristic),
        strstr(estimate, "×")
            ? _("The distance times the largest factor that overestimates no move’s cost")
            : NULL);
    if (!run)
        return;
    g_autofree char *doubt = pt_problem_doubt(run->problem);
    gtk_widget_set_css_classes(self->verdict,
                               (const char *[]){doubt ? "warning" : "success", NULL});
    gtk_image_set_from_icon_name(self->verdict_icon, doubt ? "doubt-symbolic" : "sure-symbolic");
    pt_label_take(self->verdict_text,
                  doubt ? g_strdup_printf(_("May miss the cheapest path. %s"), doubt)
                        : g_strdup(_("Finds the cheapest path with these settings")));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtSettingsPanel *self = PT_SETTINGS_PANEL(panel);
    pt_set_visible(self, pt_display_searches(pt_editor_get_display(editor)));
    if (changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT))
        show_settings(self, editor);
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_LAYOUT))
        show_verdict(self, pt_editor_look(editor).run);
}

static void choose_algorithm(PtSearchOptions *options, guint row)
{
    options->algorithm = pt_algorithms[row - (row >= get_weighted_row())];
    options->weight = row == get_weighted_row() ? FIRST_WEIGHT : 1;
}

static void on_changed(PtSettingsPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtEditor *editor = pt_panel_get_editor(self);
    PtSearchOptions options = *pt_editor_get_options(editor);
    options.heuristic = self->heuristics[adw_combo_row_get_selected(self->heuristic)];
    options.weight = gtk_adjustment_get_value(self->weight);
    options.states_ties &= options.ties == adw_combo_row_get_selected(self->ties);
    options.ties = adw_combo_row_get_selected(self->ties);
    options.goal_test = adw_combo_row_get_selected(self->goal_test);
    options.no_reopen = adw_combo_row_get_selected(self->reopening) == 1;
    options.tree_search = adw_combo_row_get_selected(self->tree_search) == 1;
    options.max_steps = (guint64)gtk_adjustment_get_value(self->max_steps);
    if (adw_combo_row_get_selected(self->edge_order) != (*options.neighbours != '\0'))
        g_strlcpy(options.neighbours, *options.neighbours ? "" : "name", sizeof options.neighbours);
    const guint row = adw_combo_row_get_selected(self->algorithm);
    if (row != find_algorithm_row(pt_editor_get_options(editor)))
        choose_algorithm(&options, row);
    else /* Otherwise a row that is set back to its default would vanish under the pointer. */
        self->unfolded |= options.heuristic == pt_editor_get_options(editor)->heuristic;
    pt_editor_set_options(editor, &options);
}

static void on_compass_applied(PtSettingsPanel *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    PtSearchOptions options = *pt_editor_get_options(editor);
    g_autoptr(GError) error = NULL;
    self->unfolded = TRUE;
    if (!pt_setting_set(pt_setting_find(pt_search_settings, "neighbours"), &options,
                        gtk_editable_get_text(GTK_EDITABLE(self->compass)), &error)) {
        pt_capitalise(error->message);
        pt_editor_tell(editor, _("Cannot Use That Order"), error->message);
        return;
    }
    pt_editor_set_options(editor, &options);
    pt_focus_canvas(self);
}

static void on_moves_changed(PtSettingsPanel *self, GParamSpec *property, AdwComboRow *row)
{
    if (!pt_panel_is_listening(self))
        return;
    PtEditor *editor = pt_panel_get_editor(self);
    pt_editor_edit(editor, pt_command_set_moves(pt_editor_get_document(editor),
                                                adw_combo_row_get_selected(row)));
}

static void on_size_changed(PtSettingsPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtEditor *editor = pt_panel_get_editor(self);
    pt_editor_edit(editor, pt_command_set_agent_size(pt_editor_get_document(editor),
                                                     (int)gtk_adjustment_get_value(self->size)));
}

static void on_fold_activated(PtSettingsPanel *self)
{
    PtEditor *editor = pt_panel_get_editor(self);
    self->unfolded = !self->unfolded;
    show_rows(self, pt_editor_get_options(editor), pt_editor_get_document(editor)->world);
}

static void set_choices(AdwComboRow *row, const char *first, const char *second)
{
    pt_combo_row_set_names(row, (const PtName[]){{"", first}, {"", second}, {NULL}});
}

static void pt_settings_panel_class_init(PtSettingsPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtSettingsPanel, "settings-panel", algorithm, heuristic, fold_icon,
                     moves, godot_moves, weight_row, weight, ties, compass, edge_order, goal_test,
                     reopening, tree_search, max_steps_row, max_steps, verdict, verdict_icon,
                     verdict_text);
    PT_BIND_HANDLERS(klass, on_changed, on_compass_applied, on_moves_changed, on_fold_activated);
}

static void pt_settings_panel_init(PtSettingsPanel *self)
{
    static const PtNumberRow size = {"moving-size", N_("Agent size"), N_("In cells a side"), 1,
                                     PT_LARGEST_AGENT};
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const PtAlgorithm *const *algorithm = pt_algorithms; *algorithm; algorithm++) {
        gtk_string_list_append(titles, _((*algorithm)->title));
        if (*algorithm == &pt_algorithm_astar)
            gtk_string_list_append(titles, _("Weighted A*"));
    }
    adw_combo_row_set_model(self->algorithm, G_LIST_MODEL(titles));
    pt_combo_row_set_names(self->moves, pt_moves_names);
    pt_combo_row_set_names(self->godot_moves, pt_godot_moves_names);
    self->size_row = pt_number_row_new(&size, &self->size, G_CALLBACK(on_size_changed), self);
    gtk_list_box_insert(GTK_LIST_BOX(gtk_widget_get_parent(GTK_WIDGET(self->moves))),
                        self->size_row,
                        gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self->godot_moves)) + 1);
    pt_combo_row_set_names(self->ties, pt_ties_names);
    pt_combo_row_set_names(self->goal_test, pt_goal_test_names);
    set_choices(self->edge_order, _("As listed"), _("By name"));
    set_choices(self->reopening, _("If cheaper"), _("Never"));
    set_choices(self->tree_search, _("Graph search"), _("Tree search"));
}
