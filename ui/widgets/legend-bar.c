#include "ui/widgets/legend-bar.h"

#include "core/base/number.h"
#include "ui/scene/findings.h"
#include "ui/scene/overlay.h"
#include "ui/scene/poses.h"
#include "ui/widgets/swatch.h"
#include "ui/widgets/workspace-agents.h"
#include "ui/widgets/workspace-diagnosis.h"
#include "ui/widgets/wrap-layout.h"

#define SWATCH_SIZE 16
#define LONGEST_NAME 18

/* The side panel lists them all. */
#define MOST_TERRAINS 10

struct _PtLegendBar {
    PtPanel parent;
    GtkBox *entries;
    GtkMenuButton *display;
    GtkWidget *tree;
    GtkWidget *overlay;
    GtkWidget *layers;
    GtkWidget *level_layers;
    GtkMenuButton *links;
    GtkLabel *zoom;
    GtkLabel *scale; /* NULL unless one search is shaded by a number */
    char *signature;
};

G_DEFINE_FINAL_TYPE(PtLegendBar, pt_legend_bar, PT_TYPE_PANEL)

static GtkLabel *add_entry(PtLegendBar *self, GtkWidget *swatch, const char *text)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(entry), swatch);
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", LONGEST_NAME, "xalign", 0.0, NULL);
    gtk_box_append(GTK_BOX(entry), GTK_WIDGET(label));
    gtk_box_append(self->entries, entry);
    return label;
}

/* What the searches in view need explained. */
typedef struct {
    guint n_overlaid;
    PtShading shading;
    gboolean two_sided, iterates, repairs;
    gboolean flights, plays, diagnoses;
    PtSurvey survey;
    gboolean agents, faces, detours, collisions, heat;
} Needs;

static Needs find_crowd_needs(PtWorkspace *workspace)
{
    const PtTrial *trial = pt_workspace_get_trial(workspace);
    Needs needs = {.agents = TRUE,
                   .faces = trial->length == 1,
                   .heat = (pt_workspace_get_view(workspace)->layers & PT_SHOW_HEAT) != 0};
    for (guint i = 0; i < trial->length; i++) {
        const PtPolicy *policy = trial->policies[i];
        needs.detours |= policy && policy->blocks;
        needs.collisions |= !policy || !(policy->blocks || policy->solve);
    }
    return needs;
}

static Needs find_needs(PtWorkspace *workspace)
{
    const PtView *view = pt_workspace_get_view(workspace);
    const PtDocument *document = pt_workspace_get_document(workspace);
    if (view->mode == PT_MODE_AGENTS)
        return find_crowd_needs(workspace);
    const gboolean compares = view->mode == PT_MODE_COMPARE;
    const PtSearchOptions *options =
        compares ? document->lineup.options : pt_workspace_get_options(workspace);
    const guint length = compares ? document->lineup.length : 1;
    Needs needs = {pt_view_is_overlaid(view) ? length : 0};
    for (guint i = 0; needs.n_overlaid == 0 && i < length; i++) {
        const PtAlgorithm *algorithm = options[i].algorithm;
        needs.shading = MAX(needs.shading, pt_shading_resolve(view->shading, algorithm));
        needs.two_sided |= algorithm->origin == PT_FROM_BOTH;
        needs.iterates |= algorithm->bound != PT_BOUND_NONE;
        needs.repairs |= algorithm->repairs;
    }
    return needs;
}

static void add_fill(PtLegendBar *self, PtColour colour, const PtPalette *palette, const char *text)
{
    add_entry(self, pt_swatch_new_fill(colour, palette, SWATCH_SIZE), text);
}

static void add_search_entries(PtLegendBar *self, Needs needs, const PtPalette *palette)
{
    add_entry(self, pt_swatch_new(PT_SWATCH_FRONTIER, palette, SWATCH_SIZE), "Frontier");
    if (needs.shading == PT_SHADING_ORDER)
        add_entry(self, pt_swatch_new(PT_SWATCH_VISITED, palette, SWATCH_SIZE), "Visited");
    else
        self->scale = add_entry(self, pt_swatch_new_scale(palette, SWATCH_SIZE), "");
    if (needs.two_sided && needs.shading == PT_SHADING_ORDER)
        add_fill(self, palette->far_last, palette, "From the goal");
    if (needs.iterates || needs.repairs)
        add_fill(self, palette->kept, palette, needs.repairs ? "Known before" : "Earlier rounds");
    add_entry(self, pt_swatch_new(PT_SWATCH_CURRENT, palette, SWATCH_SIZE), "Current");
    add_entry(self, pt_swatch_new(PT_SWATCH_PATH, palette, SWATCH_SIZE), "Path");
}

static void add_crowd_entries(PtLegendBar *self, Needs needs, const PtPalette *palette)
{
    for (PtMood mood = PT_MOOD_BLOCKED; needs.faces && mood <= PT_MOOD_LOST; mood++)
        add_entry(self, pt_swatch_new_agent(pt_agent_colours[0], mood, SWATCH_SIZE + 2),
                  pt_mood_names[mood].title);
    if (needs.detours) {
        add_entry(self, pt_swatch_new(PT_SWATCH_SHORTCUT, palette, SWATCH_SIZE), "Stale detour");
        add_entry(self, pt_swatch_new(PT_SWATCH_DEADLOCK, palette, SWATCH_SIZE), "Deadlock");
    }
    if (needs.collisions)
        add_entry(self, pt_swatch_new(PT_SWATCH_COLLISION, palette, SWATCH_SIZE), "Collision");
    if (needs.heat)
        add_entry(self, pt_swatch_new_heat(SWATCH_SIZE), "Congestion");
}

static void add_diagnosis_entries(PtLegendBar *self, PtSurvey survey, const PtPalette *palette)
{
    g_autofree char *text =
        survey.kind == PT_SURVEY_DISTANCE ? g_strdup_printf("0 to %u moves", survey.most)
        : survey.kind == PT_SURVEY_CLEARANCE
            ? g_strdup_printf("1 to %u from a wall", survey.most + 1)
        : survey.kind == PT_SURVEY_REGIONS
            ? g_strdup_printf("%u region%s", survey.most, pt_plural(survey.most))
        : survey.kind == PT_SURVEY_TRAFFIC ? g_strdup("Quiet to busy")
                                           : g_strdup("Within reach");
    if (survey.kind >= PT_SURVEY_DISTANCE)
        add_entry(self, pt_swatch_new_scale(palette, SWATCH_SIZE), text);
    else
        add_fill(self, pt_findings_get_level_colour(palette, survey.kind, 1), palette, text);
    add_fill(self, pt_findings_get_rule_colour(palette, PT_RULE_UNREACHABLE), palette, "Error");
    add_fill(self, pt_findings_get_rule_colour(palette, PT_RULE_SEALED_REGION), palette, "Warning");
    add_fill(self, pt_findings_get_rule_colour(palette, PT_RULE_CHOKE_POINT), palette,
             "Choke point");
}

/* Each pane of a comparison has its own scale. */
static void show_scale(PtLegendBar *self, PtWorkspace *workspace, PtShading shading)
{
    const PtRun *run = pt_mode_shows_one_search(pt_workspace_get_view(workspace)->mode)
                           ? pt_workspace_look(workspace).run
                           : NULL;
    const PtScale scale = run ? pt_scale_measure(run, shading) : (PtScale){0};
    gtk_label_set_width_chars(self->scale, 12);
    gtk_label_set_max_width_chars(self->scale, scale.high < 1000 ? 12 : LONGEST_NAME);
    pt_label_take(
        self->scale,
        g_strdup_printf("%s: %s to %s", pt_shading_names[shading].name,
                        run ? pt_number_rounded(scale.low, scale.high < 100).text : "low",
                        run ? pt_number_rounded(scale.high, scale.high < 100).text : "high"));
}

static void rebuild_entries(PtLegendBar *self, const PtLegend *legend, Needs needs,
                            const PtPalette *palette)
{
    self->scale = NULL;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->entries)));)
        gtk_box_remove(self->entries, child);
    for (guint pane = 0; pane < needs.n_overlaid; pane++) {
        g_autofree char *text = g_strdup_printf("Only %u", pane + 1);
        add_fill(self, pt_overlay_get_colour(palette, 1U << pane), palette, text);
    }
    if (needs.n_overlaid > 0)
        add_fill(self, pt_overlay_get_colour(palette, 3), palette,
                 needs.n_overlaid > 2 ? "Several" : "Both");
    else if (needs.agents)
        add_crowd_entries(self, needs, palette);
    else if (needs.diagnoses)
        add_diagnosis_entries(self, needs.survey, palette);
    else if (!needs.plays)
        add_search_entries(self, needs, palette);
    for (PtMotionKind kind = PT_MOTION_JUMP; needs.flights && kind <= PT_MOTION_DROP; kind++)
        add_entry(self, pt_swatch_new_link(kind, palette), pt_motion_names[kind].title);
    for (guint i = PT_TERRAIN_WALL; i < MIN(legend->length, MOST_TERRAINS); i++) {
        g_autofree char *title = pt_terrain_get_title(&legend->terrains[i]);
        add_entry(self, pt_swatch_new_terrain(legend, i, palette, SWATCH_SIZE), title);
    }
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtLegendBar *self = PT_LEGEND_BAR(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_VIEW | PT_CHANGED_RUN | PT_CHANGED_LAYOUT)))
        return;

    const PtGrid *grid = pt_world_as_grid(pt_workspace_get_document(workspace)->world);
    const PtLegend *legend = grid ? &grid->legend : &(PtLegend){0};
    Needs needs = find_needs(workspace);
    needs.flights = pt_world_as_level(pt_workspace_get_document(workspace)->world) != NULL;
    needs.plays = view->mode == PT_MODE_PLAY;
    needs.diagnoses = view->mode == PT_MODE_DIAGNOSE;
    if (pt_workspace_get_diagnosis(workspace))
        needs.survey = pt_workspace_get_diagnosis(workspace)->survey;
    g_autofree char *terrains = pt_legend_get_signature(legend, view->palette);
    g_autofree char *signature =
        g_strdup_printf("%s %u %d %d%d%d%d%d%d%d%d%d%d%d%d %u", terrains, needs.n_overlaid,
                        needs.shading, needs.two_sided, needs.iterates, needs.repairs, needs.agents,
                        needs.faces, needs.detours, needs.collisions, needs.heat, needs.flights,
                        needs.plays, needs.diagnoses, needs.survey.kind, needs.survey.most);
    if (g_strcmp0(signature, self->signature) != 0) {
        g_free(self->signature);
        self->signature = g_steal_pointer(&signature);
        rebuild_entries(self, legend, needs, view->palette);
        changes |= PT_CHANGED_RUN;
    }
    if (self->scale && (changes & PT_CHANGED_RUN))
        show_scale(self, workspace, needs.shading);
    gtk_widget_set_visible(self->tree, view->mode == PT_MODE_SEARCH);
    gtk_widget_set_visible(self->overlay, view->mode == PT_MODE_COMPARE);
    gtk_widget_set_visible(self->layers, needs.agents);
    gtk_widget_set_visible(GTK_WIDGET(self->display),
                           !needs.agents && !needs.plays && !needs.diagnoses);
    gtk_widget_set_visible(self->level_layers, needs.flights);
    const double percent = 100 * view->camera.zoom / PT_CAMERA_NATURAL_ZOOM;
    pt_label_take(self->zoom,
                  g_strconcat(pt_number_rounded(percent, percent < 10 ? 1 : 0).text, "%", NULL));
}

static void finalize(GObject *object)
{
    g_free(PT_LEGEND_BAR(object)->signature);
    G_OBJECT_CLASS(pt_legend_bar_parent_class)->finalize(object);
}

static void pt_legend_bar_class_init(PtLegendBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/legend-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, entries);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, display);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, tree);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, overlay);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, layers);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, level_layers);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, links);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, zoom);
}

static void append_choices(GMenu *menu, const char *title, const PtName *names, const char *action)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (; names->name; names++)
        pt_menu_append(section, names->title, action, g_variant_new_string(names->name));
    g_menu_append_section(menu, title, G_MENU_MODEL(section));
}

static void pt_legend_bar_init(PtLegendBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self->entries), pt_wrap_layout_new());
    g_autoptr(GMenu) menu = g_menu_new();
    append_choices(menu, "Labels", pt_labels_names, "win.labels");
    append_choices(menu, "Colour visited places by", pt_shading_names, "win.shading");
    gtk_menu_button_set_menu_model(self->display, G_MENU_MODEL(menu));
    g_autoptr(GMenu) links = g_menu_new();
    append_choices(links, "Jumps, falls and drops", pt_links_shown_names, "win.links");
    gtk_menu_button_set_menu_model(self->links, G_MENU_MODEL(links));
}
