#include "ui/widgets/search-panel.h"

#include "core/base/number.h"
#include "core/explain/explain.h"
#include "core/explain/step-words.h"

#define MOST_PLACES_LISTED 30

struct _PtSearchPanel {
    PtPanel parent;
    AdwComboRow *algorithm;
    AdwComboRow *heuristic;
    AdwComboRow *moves;
    GtkWidget *verdict;
    GtkImage *verdict_icon;
    GtkLabel *verdict_text;
    GtkInscription *step_heading;
    GtkInscription *step_text;
    GtkLabel *result_text;
    GtkWidget *nearest;
    GtkInscription *visited;
    GtkInscription *frontier;
    GtkInscription *cost;
    GtkWidget *path;
    GtkLabel *path_text;
    PtHeuristic heuristics[PT_HEURISTIC_TABLE + 1]; /* by row of the list */
    guint n_heuristics;
};

G_DEFINE_FINAL_TYPE(PtSearchPanel, pt_search_panel, PT_TYPE_PANEL)

/* Lists those that suit the world, and whichever is chosen. */
static void show_heuristics(PtSearchPanel *self, const PtDocument *document)
{
    const PtHeuristic unsuited =
        pt_world_as_grid(document->world) ? PT_HEURISTIC_TABLE : PT_HEURISTIC_HEX;
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    gboolean same = TRUE;
    guint count = 0;
    guint selected = 0;
    for (PtHeuristic heuristic = 0; heuristic <= PT_HEURISTIC_TABLE; heuristic++) {
        if (heuristic == document->options.heuristic)
            selected = count;
        else if (heuristic == unsuited)
            continue;
        same &= self->heuristics[count] == heuristic;
        self->heuristics[count++] = heuristic;
        gtk_string_list_append(titles, pt_heuristic_names[heuristic].title);
    }
    if (!same || count != self->n_heuristics)
        adw_combo_row_set_model(self->heuristic, G_LIST_MODEL(titles));
    self->n_heuristics = count;
    adw_combo_row_set_selected(self->heuristic, selected);
}

static void show_settings(PtSearchPanel *self, const PtDocument *document)
{
    const PtSearchOptions *options = &document->options;
    guint index = 0;
    while (pt_algorithms[index] != options->algorithm)
        index++;
    adw_combo_row_set_selected(self->algorithm, index);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->algorithm), options->algorithm->summary);
    show_heuristics(self, document);
    gtk_widget_set_visible(GTK_WIDGET(self->heuristic),
                           options->algorithm->uses & PT_USES_HEURISTIC);
    const PtGrid *grid = pt_world_as_grid(document->world);
    gtk_widget_set_visible(GTK_WIDGET(self->moves), grid != NULL);
    if (grid)
        adw_combo_row_set_selected(self->moves, grid->moves);
}

static void show_verdict(PtSearchPanel *self, const PtRun *run)
{
    gtk_widget_set_visible(self->verdict, run != NULL);
    if (!run)
        return;
    g_autofree char *doubt = pt_problem_doubt(run->problem);
    gtk_widget_set_css_classes(self->verdict,
                               (const char *[]){doubt ? "warning" : "success", NULL});
    gtk_image_set_from_icon_name(self->verdict_icon, doubt ? "doubt-symbolic" : "sure-symbolic");
    pt_label_take(self->verdict_text,
                  doubt ? g_strconcat("May miss the cheapest path. ", doubt, NULL)
                        : g_strdup("Finds the cheapest path with these settings"));

    const gboolean automatic = run->problem->options.heuristic == PT_HEURISTIC_AUTO;
    g_autofree char *estimate = pt_explain_estimate(run->problem);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->heuristic), automatic ? estimate : "");
}

static char *describe_result(PtWorkspace *workspace, const PtRun *run)
{
    const char *error = pt_workspace_get_search_error(workspace);
    return run ? pt_explain_outcome(run) : g_strdup(error ? error : "Searching…");
}

/* Long numbers get smaller type, to fit their tile. */
static char *format_count(const char *number)
{
    const gsize length = strlen(number);
    return g_strdup_printf("<span size='%d%%'>%s</span>", length <= 7 ? 100 : (int)(700 / length),
                           number);
}

static void show_moment(PtSearchPanel *self, PtWorkspace *workspace)
{
    const PtMoment moment = pt_workspace_look(workspace);
    const PtRun *run = moment.run;
    const gboolean found = moment.ended && run->result.outcome == PT_OUTCOME_FOUND;
    const gboolean under_way = run && !moment.ended;
    /* A found path's sentence is short, and shown in the step's place it costs no relayout. */
    const gboolean brief = under_way || found;
    gtk_inscription_set_text(self->step_heading, under_way ? "This step" : "Result");
    gtk_widget_set_visible(GTK_WIDGET(self->step_text), brief);
    gtk_widget_set_visible(GTK_WIDGET(self->result_text), !brief);
    g_auto(PtStep) step = run ? pt_step_read(run, &moment.cursor) : (PtStep){0};
    if (brief)
        pt_inscription_take(self->step_text, under_way ? pt_explain_step(&step, PT_WHOLE_STEP)
                                                       : pt_explain_outcome(run));
    else
        pt_label_take(self->result_text, describe_result(workspace, run));
    gtk_widget_set_visible(self->nearest, moment.ended && run->nearest != PT_NO_PLACE);
    pt_inscription_take(self->visited,
                        format_count(run ? pt_number_grouped(moment.cursor.step).text : "–"));
    pt_inscription_take(self->frontier,
                        format_count(run ? pt_number_grouped(moment.cursor.n_frontier).text : "–"));
    pt_inscription_take(self->cost,
                        format_count(found ? pt_number_brief(run->result.cost).text : "–"));

    /* A plain path on a grid says nothing that the canvas does not. */
    const gboolean listed =
        found && (!run->problem->space->edges_implied || run->problem->space->n_keys > 0);
    gtk_widget_set_visible(self->path, listed);
    if (listed)
        pt_label_take(self->path_text,
                      pt_explain_path(run, " → ",
                                      run->problem->space->edges_implied ? PT_PATH_ACTIONS_ONLY
                                                                         : PT_PATH_ACTIONS,
                                      MOST_PLACES_LISTED));
}

static void on_copy_clicked(PtSearchPanel *self, GtkButton *button)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const gboolean actions = g_str_equal(gtk_widget_get_name(GTK_WIDGET(button)), "copy-actions");
    g_autofree char *text = pt_explain_path(pt_workspace_look(workspace).run, actions ? "\n" : ", ",
                                            actions ? PT_PATH_ACTIONS : PT_PATH_PLACES, G_MAXUINT);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    pt_workspace_tell(workspace, NULL, "Copied the path");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtSearchPanel *self = PT_SEARCH_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    if (changes & PT_CHANGED_DOCUMENT)
        show_settings(self, pt_workspace_get_document(workspace));
    if (changes & PT_CHANGED_RUN)
        show_verdict(self, pt_workspace_look(workspace).run);
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_PLAYBACK))
        show_moment(self, workspace);
}

static void on_options_changed(PtSearchPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtDocument *document = pt_workspace_get_document(workspace);
    PtSearchOptions options = document->options;
    options.algorithm = pt_algorithms[adw_combo_row_get_selected(self->algorithm)];
    options.heuristic = self->heuristics[adw_combo_row_get_selected(self->heuristic)];
    pt_workspace_edit(workspace, pt_command_set_options(document, &options));
}

static void on_moves_changed(PtSearchPanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    pt_workspace_edit(workspace, pt_command_set_moves(pt_workspace_get_document(workspace),
                                                      adw_combo_row_get_selected(self->moves)));
}

static void on_nearest_clicked(PtSearchPanel *self)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    pt_workspace_edit(workspace, pt_command_move_goal(pt_workspace_get_document(workspace), 0,
                                                      pt_workspace_look(workspace).run->nearest));
}

static void pt_search_panel_class_init(PtSearchPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/search-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, algorithm);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, heuristic);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, moves);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, verdict);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, verdict_icon);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, verdict_text);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, step_heading);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, step_text);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, result_text);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, nearest);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, visited);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, frontier);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, cost);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, path);
    gtk_widget_class_bind_template_child(widget_class, PtSearchPanel, path_text);
    gtk_widget_class_bind_template_callback(widget_class, on_copy_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_moves_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_nearest_clicked);
}

static void pt_search_panel_init(PtSearchPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const PtAlgorithm *const *algorithm = pt_algorithms; *algorithm; algorithm++)
        gtk_string_list_append(titles, (*algorithm)->title);
    adw_combo_row_set_model(self->algorithm, G_LIST_MODEL(titles));
    pt_combo_row_set_names(self->moves, pt_moves_names);
}
