#include "ui/gtk/panels/studio/story-panel.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/words.h"
#include "core/story/cue-edits.h"
#include "ui/gtk/common/number-entry.h"
#include "ui/gtk/common/row-list.h"
#include "ui/gtk/window/workspace-story.h"

#define MOST_ROWS 14

struct _PtStoryPanel {
    PtPanel parent;
    GtkLabel *heading, *note;
    GtkWidget *clear, *length;
    GtkBox *length_row;
    GtkMenuButton *add;
    PtRowList *rows;
};

G_DEFINE_FINAL_TYPE(PtStoryPanel, pt_story_panel, PT_TYPE_PANEL)

/* Of the film on show, if that has the same cues; or NULL. */
static const PtTiming *find_timing(PtWorkspace *workspace, guint cue)
{
    const PtFilm *film = pt_workspace_get_studio(workspace)->filmer.film;
    return film && film->reel->timings->len ==
                       pt_workspace_get_document(workspace)->storyboard.cues->len
               ? pt_reel_timing(film->reel, cue)
               : NULL;
}

static gboolean fill_row(gpointer owner, guint row, char **cells)
{
    PtWorkspace *workspace = pt_panel_get_workspace(owner);
    const PtStoryboard *storyboard = &pt_workspace_get_document(workspace)->storyboard;
    if (row >= storyboard->cues->len)
        return FALSE;
    const PtCue *cue = pt_storyboard_cue(storyboard, row);
    const PtTiming *timing = find_timing(workspace, row);
    const guint tenths = timing ? (guint)lround(10 * timing->seconds) : 0;
    g_autofree char *words = pt_cue_describe(cue);
    g_autofree char *escaped = g_markup_escape_text(words, -1);
    g_autofree char *alarm = g_strdup_printf("<span color='#%06x'><b>!</b></span> ",
                                             pt_workspace_get_view(workspace)->palette->alarm);
    cells[0] = timing ? g_strdup_printf("%u.%u", tenths / 10, tenths % 10) : g_strdup("");
    cells[1] = g_strdup_printf("%s<b>%s</b> %s", timing && timing->fault ? alarm : "",
                               _(pt_cue_types[cue->kind].title), escaped);
    return timing && !timing->works;
}

static void select_row(gpointer owner, guint row)
{
    gtk_widget_activate_action(owner, "win.commit-typing", NULL);
    pt_workspace_select_cue(pt_panel_get_workspace(owner), row);
}

static const PtRowColumn columns[] = {{4, FALSE, 1}, {10, TRUE}};
static const PtRowSource source = {columns, 2, FALSE, fill_row, NULL, select_row};

static char *summarise(PtWorkspace *workspace)
{
    const PtStoryboard *storyboard = &pt_workspace_get_document(workspace)->storyboard;
    guint n_faults = 0;
    for (guint i = 0; i < storyboard->cues->len; i++)
        n_faults += find_timing(workspace, i) && find_timing(workspace, i)->fault;
    if (storyboard->fault)
        return g_strdup_printf(_("The file’s storyboard is kept but not used: %s"),
                               storyboard->fault);
    if (storyboard->cues->len == 0)
        return g_strdup(
            _("Move along the bar below the picture and add captions, pauses, arrows or "
              "edits. Or press Record, and work as usual."));
    return n_faults > 0 ? g_strdup_printf(P_("%u cue needs attention, marked with “!”.",
                                             "%u cues need attention, marked with “!”.", n_faults),
                                          n_faults)
                        : g_strdup("");
}

static void on_length_entered(gpointer panel, guint id, const char *text)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    g_autofree char *typed = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
    double seconds = 0;
    if (*typed && (!pt_number_parse(typed, &seconds) || seconds < 1 || seconds > PT_LONGEST_CLIP)) {
        g_autofree char *fault =
            g_strdup_printf(_("A clip lasts from 1 to %d seconds"), PT_LONGEST_CLIP);
        pt_workspace_tell(workspace, NULL, fault);
        return;
    }
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(workspace);
    PtClip clip = pt_clip_read(&storyboard, NULL);
    clip.reel.duration = seconds;
    clip.reel.rate = 0;
    pt_clip_write(&clip, &storyboard);
    pt_workspace_set_story(workspace, &storyboard);
}

static void update(PtPanel *panel, PtChanges changes)
{
    const PtStoryPanel *self = PT_STORY_PANEL(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const PtStudio *studio = pt_workspace_get_studio(workspace);
    const PtStoryboard *storyboard = &pt_workspace_get_document(workspace)->storyboard;
    const guint length = storyboard->cues->len;
    if (!pt_workspace_get_view(workspace)->on_story ||
        !(changes & (PT_CHANGED_STORY | PT_CHANGED_DOCUMENT)))
        return;
    pt_label_take(self->heading,
                  length > 0 ? g_strdup_printf(_("Cues (%s)"), pt_number_grouped(length).text)
                             : g_strdup(_("Cues")));
    pt_label_take(self->note, summarise(workspace));
    const double duration = pt_clip_read(storyboard, NULL).reel.duration;
    pt_text_entry_show(self->length, duration > 0 ? pt_number_exact(duration).text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->note), *gtk_label_get_label(self->note) != '\0');
    gtk_widget_set_visible(self->clear, length > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->add), !storyboard->fault && !studio->filmer.fault);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), length > 0);
    pt_row_list_set_height(self->rows, CLAMP(length, 1, MOST_ROWS));
    pt_row_list_show(self->rows, length, studio->selected < length ? studio->selected : PT_NO_ROW);
}

static gboolean is_offered(PtCueKind kind, const PtWorld *world, PtStoryView view)
{
    const gboolean on_graph = pt_world_as_graph(world) != NULL;
    return pt_cue_suits_view(kind, view) && (kind != PT_CUE_PAINT || !on_graph) &&
           (kind < PT_CUE_CUT || kind > PT_CUE_ESTIMATE || on_graph) &&
           (kind != PT_CUE_START || view != PT_STORY_AGENTS) &&
           (view != PT_STORY_DIAGNOSE ||
            (kind != PT_CUE_SPEED && kind != PT_CUE_JUMP && kind != PT_CUE_FINISH));
}

static void list_kinds(GtkMenuButton *button, gpointer panel)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtStoryView view =
        pt_story_view_resolve(pt_workspace_get_studio(workspace)->clip.reel.view, document);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) changes = g_menu_new();
    for (PtCueKind kind = 0; kind < PT_N_CUE_KINDS; kind++) {
        if (is_offered(kind, document->world, view))
            pt_menu_append(kind >= PT_CUE_ALGORITHM ? changes : menu, _(pt_cue_types[kind].title),
                           "story.add", g_variant_new_uint32(kind));
    }
    g_menu_append_section(menu, _("Change"), G_MENU_MODEL(changes));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* Something that works as it is. */
static const char *suggest_text(PtCueKind kind, const PtDocument *document)
{
    const PtGrid *grid = pt_world_as_grid(document->world);
    char symbol[8] = "";
    if (grid)
        g_unichar_to_utf8(grid->legend.terrains[grid->legend.length - 1].symbol, symbol);
    switch (kind) {
    case PT_CUE_CAPTION:
        return g_intern_string(_("A caption"));
    case PT_CUE_ALGORITHM:
        return g_intern_string(document->options.algorithm == &pt_algorithm_bfs ? "astar" : "bfs");
    case PT_CUE_POLICY:
        return g_intern_string(pt_policy_wait.name);
    case PT_CUE_PAINT:
        return g_intern_string(grid ? symbol : pt_platform_names[PT_PLATFORM_ONE_WAY].name);
    default:
        return pt_cue_types[kind].value == PT_CUE_TAKES_TEXT ? g_intern_static_string("") : NULL;
    }
}

static void add_cue(GtkWidget *panel, const char *action, GVariant *kind)
{
    PtWorkspace *workspace = pt_panel_get_workspace(panel);
    PtCue cue = pt_cue_new(MIN(g_variant_get_uint32(kind), PT_N_CUE_KINDS - 1), 0);
    const PtCueValue value = pt_cue_types[cue.kind].value;
    cue.text = suggest_text(cue.kind, pt_workspace_get_document(workspace));
    if (value == PT_CUE_TAKES_NUMBER || value == PT_CUE_TAKES_STEP)
        cue.number = pt_cue_types[cue.kind].usual;
    gtk_widget_activate_action(panel, "win.commit-typing", NULL);
    pt_workspace_add_cue(workspace, cue);
    gtk_widget_activate_action(panel, "win.edit-cue", NULL);
}

static void clear(GtkWidget *panel, const char *action, GVariant *unused)
{
    g_auto(PtStoryboard) storyboard = pt_workspace_copy_story(pt_panel_get_workspace(panel));
    g_array_set_size(storyboard.cues, 0);
    pt_workspace_set_story(pt_panel_get_workspace(panel), &storyboard);
}

static gboolean remove_cue(GtkWidget *panel, GVariant *unused, gpointer data)
{
    pt_workspace_remove_cue(pt_panel_get_workspace(panel));
    return TRUE;
}

static void pt_story_panel_class_init(PtStoryPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    g_type_ensure(PT_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/story-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, note);
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, clear);
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, add);
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, PtStoryPanel, length_row);
    gtk_widget_class_install_action(widget_class, "story.add", "u", add_cue);
    gtk_widget_class_install_action(widget_class, "story.clear", NULL, clear);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, remove_cue, NULL);
}

static void pt_story_panel_init(PtStoryPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_row_list_bind(self->rows, &source, self);
    self->length =
        pt_text_entry_new("story-length", _("Length in seconds"), 0, on_length_entered, self);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->length), _("Automatic"));
    gtk_box_append(self->length_row, self->length);
    gtk_menu_button_set_create_popup_func(self->add, list_kinds, self, NULL);
}
