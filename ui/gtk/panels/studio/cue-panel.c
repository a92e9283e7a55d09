#include "ui/gtk/panels/studio/cue-panel.h"

#include "core/base/number.h"
#include "core/base/words.h"
#include "core/story/fill-ins.h"
#include "ui/gtk/common/number-entry.h"
#include "ui/gtk/window/workspace-story.h"

typedef enum {
    FIELD_TEXT,
    FIELD_PLACES,
    FIELD_NUMBER,
    FIELD_PANE,
    FIELD_AT,
    N_FIELDS,
} Field;

#define BETWEEN_PLACES ";"
#define MOST_PLACES_TYPED 200

struct _PtCuePanel {
    PtPanel parent;
    GtkLabel *heading, *fault;
    GtkGrid *fields;
    GtkWidget *titles[N_FIELDS], *rows[N_FIELDS], *entries[N_FIELDS];
    GtkWidget *choices, *moments, *pick;
    GtkLabel *preview;
    PtCue shown; /* what is being typed stays until this changes */
    guint index;
};

G_DEFINE_FINAL_TYPE(PtCuePanel, pt_cue_panel, PT_TYPE_PANEL)

static gboolean parse_step(const char *text, guint32 *step)
{
    guint64 number = 0;
    const gboolean is_end = g_ascii_strcasecmp(text, "end") == 0;
    if (!is_end && *text && !g_ascii_string_to_unsigned(text, 10, 0, PT_AT_END - 1, &number, NULL))
        return FALSE;
    *step = is_end ? PT_AT_END : (guint32)number;
    return TRUE;
}

static void parse_places(PtCue *cue, const char *text)
{
    const guint most = pt_cue_types[cue->kind].most_places;
    g_auto(GStrv) parts = g_strsplit(text, BETWEEN_PLACES, -1);
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (char **part = parts; *part && (most == 0 || places->len < most); part++) {
        if (*g_strstrip(*part))
            g_ptr_array_add(places, *part);
    }
    pt_cue_set_places(cue, (const char *const *)places->pdata, places->len);
}

/* NULL, or what is wrong with `text`, which the caller frees. */
static char *set_field(PtCue *cue, Field field, const char *text)
{
    const PtCueType *type = &pt_cue_types[cue->kind];
    guint32 step = 0;
    double number = type->number_key ? NAN : type->usual;
    g_autofree char *decimal = g_strdelimit(g_strdup(text), ",", '.');
    if (field == FIELD_PLACES) {
        parse_places(cue, text);
    } else if (field == FIELD_PANE) {
        if (!parse_step(text, &step) || step > PT_MOST_PANES)
            return g_strdup_printf(_("A pane is a number from 1 to %d"), PT_MOST_PANES);
        cue->pane = step;
    } else if (field == FIELD_AT) {
        if (!pt_cue_parse_moment(cue, text))
            return g_strdup(
                _("That must be a whole number, “end”, or “end 2” for the end of a pane"));
    } else if (type->value == PT_CUE_TAKES_STEP) {
        if (!parse_step(text, &step))
            return g_strdup(_("That must be a whole number, or “end”"));
        cue->number = step;
    } else {
        if (*text &&
            (!pt_number_parse(decimal, &number) || number < type->least || number > type->most))
            return g_strdup_printf(_("That must be a number from %s to %s"),
                                   pt_number_exact(type->least).text,
                                   pt_number_exact(type->most).text);
        cue->number = number;
    }
    return NULL;
}

static void on_entered(gpointer panel, guint field, const char *text)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    if (!pt_panel_is_listening(panel) || !pt_workspace_get_cue(workspace))
        return;
    PtCue cue = *pt_workspace_get_cue(workspace);
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    g_autofree char *fault = field == FIELD_TEXT ? NULL : set_field(&cue, field, stripped);
    if (field == FIELD_TEXT)
        cue.text = *text || !pt_cue_types[cue.kind].text_key ? g_intern_string(text) : NULL;
    if (fault)
        pt_workspace_tell(workspace, NULL, fault);
    else
        pt_workspace_set_cue(workspace, &cue);
}

static void choose(GtkWidget *panel, const char *action, GVariant *text)
{
    on_entered(panel, FIELD_TEXT, g_variant_get_string(text, NULL));
}

static void offer(GMenu *menu, const char *title, const char *text)
{
    g_autofree char *label = pt_escape_mnemonics(title);
    pt_menu_append(menu, label, "cue.choose", g_variant_new_string(text));
}

static void choose_moment(GtkWidget *panel, const char *action, GVariant *text)
{
    on_entered(panel, FIELD_AT, g_variant_get_string(text, NULL));
}

static void insert_fill_in(GtkWidget *panel, const char *action, GVariant *text)
{
    GtkWidget *entry = PT_CUE_PANEL(panel)->entries[FIELD_TEXT];
    int position = gtk_editable_get_position(GTK_EDITABLE(entry));
    gtk_editable_insert_text(GTK_EDITABLE(entry), g_variant_get_string(text, NULL), -1, &position);
    pt_number_entry_commit(entry);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
    gtk_editable_set_position(GTK_EDITABLE(entry), position);
}

/* The search that a pane shows at the selected cue; or NULL. */
static const PtRun *find_run(gpointer panel, guint pane)
{
    const PtStudio *studio = pt_workspace_get_studio(pt_panel_get_workspace(panel));
    const PtFilm *film = studio->filmer.film;
    return film ? pt_act_get_run(pt_reel_look(film->reel, studio->seconds).act, pane) : NULL;
}

static void list_moments(GtkMenuButton *button, gpointer panel)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint pane = 0; find_run(panel, 1) && pane < PT_MOST_PANES; pane++) {
        const PtRun *run = find_run(panel, pane);
        if (!run)
            continue;
        g_autofree char *label = g_strdup_printf(_("When %s ends, in pane %u"),
                                                 _(pt_run_get_algorithm(run)->title), pane + 1);
        pt_menu_append(menu, label, "cue.at", g_variant_new_printf("end %u", pane + 1));
    }
    pt_menu_append(menu, _("At the end"), "cue.at", g_variant_new_string("end"));
    pt_menu_append(menu, _("With the cue before"), "cue.at", g_variant_new_string(""));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void offer_fill_ins(GMenu *menu, gpointer panel)
{
    for (guint pane = 0; pane < PT_MOST_PANES; pane++) {
        const PtRun *run = find_run(panel, pane);
        g_autoptr(GMenu) section = g_menu_new();
        for (const PtName *each = pt_fill_in_names; run && each->name; each++)
            pt_menu_append(section, _(each->title), "cue.fill-in",
                           find_run(panel, 1)
                               ? g_variant_new_printf("{%s %u}", each->name, pane + 1)
                               : g_variant_new_printf("{%s}", each->name));
        if (run)
            g_menu_append_section(menu, _(pt_run_get_algorithm(run)->title), G_MENU_MODEL(section));
    }
}

static void list_choices(GtkMenuButton *button, gpointer panel)
{
    const PtCueKind kind = PT_CUE_PANEL(panel)->shown.kind;
    const PtGrid *grid =
        pt_world_as_grid(pt_workspace_get_document(pt_panel_get_workspace(panel))->world);
    g_autoptr(GMenu) menu = g_menu_new();
    if (kind == PT_CUE_CAPTION)
        offer_fill_ins(menu, panel);
    for (gsize i = 0; kind == PT_CUE_ALGORITHM && pt_algorithms[i]; i++)
        offer(menu, _(pt_algorithms[i]->title), pt_algorithms[i]->name);
    for (gsize i = 0; kind == PT_CUE_POLICY && pt_policies[i]; i++)
        offer(menu, _(pt_policies[i]->title), pt_policies[i]->name);
    for (gsize i = 0; kind == PT_CUE_PAINT && !grid && pt_platform_names[i].name; i++)
        offer(menu, _(pt_platform_names[i].title), pt_platform_names[i].name);
    for (guint i = 0; kind == PT_CUE_PAINT && grid && i < grid->legend.length; i++) {
        g_autofree char *title = pt_terrain_get_title(&grid->legend.terrains[i]);
        char symbol[8] = "";
        g_unichar_to_utf8(grid->legend.terrains[i].symbol, symbol);
        offer(menu, title, symbol);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void on_pick_toggled(PtCuePanel *self)
{
    if (!pt_panel_is_listening(self))
        return;
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const gboolean picks = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pick));
    gtk_widget_activate_action(GTK_WIDGET(self), "canvas.focus", NULL);
    pt_workspace_select_cue(workspace, self->index);
    pt_workspace_get_studio(workspace)->picking = picks;
    pt_workspace_changed(workspace, PT_CHANGED_STORY);
}

static void remove_cue(GtkWidget *panel, const char *action, GVariant *unused)
{
    gtk_widget_activate_action(panel, "canvas.focus", NULL);
    pt_workspace_remove_cue(pt_panel_get_workspace(panel));
}

/* A NULL title hides it. */
static void show_field(const PtCuePanel *self, Field field, const char *title, const char *text,
                       const char *placeholder)
{
    gtk_widget_set_visible(self->titles[field], title != NULL);
    gtk_widget_set_visible(self->rows[field], title != NULL);
    if (!title)
        return;
    gtk_label_set_label(GTK_LABEL(self->titles[field]), title);
    pt_widget_set_label(self->entries[field], title);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entries[field]), placeholder);
    pt_text_entry_show(self->entries[field], text);
}

/* A sentence needs the whole width, and the heading says what it is. */
static void widen_text_field(const PtCuePanel *self, gboolean wide)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->fields));
    g_object_set(gtk_layout_manager_get_layout_child(layout, self->rows[FIELD_TEXT]), "column",
                 wide ? 0 : 1, "column-span", wide ? 2 : 1, NULL);
    if (wide)
        gtk_widget_set_visible(self->titles[FIELD_TEXT], FALSE);
}

static PtNumberText spell_step(double step)
{
    return step == PT_AT_END ? (PtNumberText){"end"} : pt_number_exact(step);
}

static void show_fields(const PtCuePanel *self, const PtCue *cue, PtStoryView view)
{
    const PtCueType *type = &pt_cue_types[cue->kind];
    g_auto(GStrv) places = pt_cue_list_places(cue);
    const gboolean is_typed = g_strv_length(places) <= MOST_PLACES_TYPED;
    g_autofree char *list =
        is_typed ? g_strjoinv(BETWEEN_PLACES " ", places) : pt_cue_describe(cue);
    g_autofree char *at = g_strdup_printf(_("At %s"), pt_story_view_get_noun(view));
    const gboolean has_choices =
        pt_cue_edits(cue) && (type->value == PT_CUE_TAKES_TEXT || type->text_key);
    gtk_label_set_label(self->heading, _(type->title));
    show_field(self, FIELD_TEXT,
               cue->kind == PT_CUE_PAINT                            ? _("With")
               : cue->kind == PT_CUE_BOOKMARK || has_choices        ? _("Name")
               : type->value == PT_CUE_TAKES_TEXT || type->text_key ? _("Text")
                                                                    : NULL,
               cue->text, cue->kind == PT_CUE_KEYS ? _("left right up down jump") : _("None"));
    widen_text_field(self, cue->kind == PT_CUE_CAPTION);
    const gboolean quotes =
        cue->kind == PT_CUE_CAPTION && (view == PT_STORY_SEARCH || view == PT_STORY_COMPARE);
    const char *offering =
        quotes ? _("Insert a result, which follows changes to the map") : _("Choose from a list");
    gtk_widget_set_visible(self->choices, has_choices || quotes);
    gtk_widget_set_tooltip_text(self->choices, offering);
    pt_widget_set_label(self->choices, offering);
    show_field(self, FIELD_PLACES,
               type->value != PT_CUE_TAKES_PLACES ? NULL
               : type->most_places == 1           ? _("Place")
                                                  : _("Places"),
               list, cue->kind == PT_CUE_CAMERA ? _("The whole map") : _("None yet"));
    gtk_widget_set_sensitive(self->entries[FIELD_PLACES], is_typed);
    show_field(self, FIELD_NUMBER,
               cue->kind == PT_CUE_SPEED                       ? _("Times")
               : cue->kind == PT_CUE_JUMP                      ? _("To")
               : cue->kind == PT_CUE_ESTIMATE                  ? "h"
               : cue->kind == PT_CUE_JOIN                      ? _("Cost")
               : type->number_key || cue->kind == PT_CUE_PAUSE ? _("Seconds")
                                                               : NULL,
               isnan(pt_cue_get_number(cue)) ? "" : spell_step(pt_cue_get_number(cue)).text,
               cue->kind == PT_CUE_CAPTION ? _("Until the next") : _("As it is"));
    show_field(
        self, FIELD_PANE,
        type->has_pane && (cue->pane > 0 || view == PT_STORY_COMPARE || view == PT_STORY_AGENTS)
            ? _("Pane")
            : NULL,
        cue->pane > 0 ? pt_number_exact(cue->pane).text : "", pt_cue_edits(cue) ? "1" : _("All"));
    show_field(self, FIELD_AT, view == PT_STORY_DIAGNOSE ? NULL : at,
               cue->at > 0 ? pt_cue_spell_moment(cue).text : "",
               self->index > 0 ? _("With the cue before") : "0");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtCuePanel *self = PT_CUE_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtStudio *studio = pt_workspace_get_studio(workspace);
    const PtFilm *film = pt_filmer_get_current(&studio->filmer);
    const PtCue *cue = pt_workspace_get_cue(workspace);
    if (!(changes & (PT_CHANGED_STORY | PT_CHANGED_DOCUMENT)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), cue != NULL);
    if (!cue)
        return;
    if (!pt_cue_equal(cue, &self->shown) || studio->selected != self->index ||
        changes == PT_CHANGED_EVERYTHING) {
        self->shown = *cue;
        self->index = studio->selected;
        show_fields(
            self, cue,
            pt_story_view_resolve(studio->clip.reel.view, pt_workspace_get_document(workspace)));
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->pick), studio->picking);
    const char *fault =
        film && !studio->picking ? pt_reel_timing(film->reel, self->index)->fault : NULL;
    char *sentence = fault ? g_strconcat(fault, ".", NULL) : g_strdup("");
    pt_capitalise(sentence);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), fault != NULL);
    pt_label_take(self->fault, sentence);
    const char *caption = film ? pt_reel_timing(film->reel, self->index)->caption : NULL;
    pt_label_take(self->preview, g_strdup(caption ? caption : ""));
    gtk_widget_set_visible(GTK_WIDGET(self->preview), caption && *caption);
}

void pt_cue_panel_begin(PtCuePanel *self)
{
    const PtCueValue value = pt_cue_types[self->shown.kind].value;
    if (self->shown.places &&
        (self->shown.kind == PT_CUE_ARROW || self->shown.kind == PT_CUE_HIGHLIGHT))
        gtk_widget_grab_focus(self->entries[FIELD_TEXT]);
    else if (value == PT_CUE_TAKES_PLACES || value == PT_CUE_TAKES_NOTHING)
        gtk_widget_activate_action(GTK_WIDGET(self), "canvas.focus", NULL);
    else
        gtk_widget_grab_focus(
            self->entries[value == PT_CUE_TAKES_TEXT ? FIELD_TEXT : FIELD_NUMBER]);
}

static void pt_cue_panel_class_init(PtCuePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/cue-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtCuePanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtCuePanel, fields);
    gtk_widget_class_bind_template_child(widget_class, PtCuePanel, fault);
    gtk_widget_class_install_action(widget_class, "cue.choose", "s", choose);
    gtk_widget_class_bind_template_child(widget_class, PtCuePanel, preview);
    gtk_widget_class_install_action(widget_class, "cue.at", "s", choose_moment);
    gtk_widget_class_install_action(widget_class, "cue.fill-in", "s", insert_fill_in);
    gtk_widget_class_install_action(widget_class, "cue.remove", NULL, remove_cue);
}

static void pt_cue_panel_init(PtCuePanel *self)
{
    static const char *const names[N_FIELDS] = {"cue-text", "cue-places", "cue-number", "cue-pane",
                                                "cue-at"};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->index = PT_NO_CUE;
    for (Field field = 0; field < N_FIELDS; field++) {
        self->titles[field] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
        self->entries[field] = pt_text_entry_new(names[field], "", field, on_entered, self);
        self->rows[field] = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        gtk_widget_add_css_class(self->rows[field], "linked");
        gtk_box_append(GTK_BOX(self->rows[field]), self->entries[field]);
        gtk_grid_attach(self->fields, self->titles[field], 0, field, 1, 1);
        gtk_grid_attach(self->fields, self->rows[field], 1, field, 1, 1);
    }
    self->choices =
        g_object_new(GTK_TYPE_MENU_BUTTON, "name", "cue-choices", "focus-on-click", FALSE, NULL);
    self->pick =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", "pick", "label", _("Pick"), "tooltip-text",
                     _("Choose on the picture"), "focus-on-click", FALSE, NULL);
    self->moments =
        g_object_new(GTK_TYPE_MENU_BUTTON, "name", "cue-moments", "focus-on-click", FALSE, NULL);
    pt_widget_set_label(self->moments, _("Choose a moment"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->moments), list_moments, self, NULL);
    gtk_box_append(GTK_BOX(self->rows[FIELD_AT]), self->moments);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->choices), list_choices, self, NULL);
    g_signal_connect_swapped(self->pick, "toggled", G_CALLBACK(on_pick_toggled), self);
    gtk_box_append(GTK_BOX(self->rows[FIELD_TEXT]), self->choices);
    gtk_box_append(GTK_BOX(self->rows[FIELD_PLACES]), self->pick);
}
