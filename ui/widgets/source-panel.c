#include "ui/widgets/source-panel.h"

#include "core/base/number.h"
#include "core/io/format.h"
#include "core/io/json-read.h"

#define MOST_ROWS 100

struct _PtSourcePanel {
    PtPanel parent;
    GtkListBox *rows;
    GtkWidget *hint;
    char *shown; /* the choices that the rows are of */
};

G_DEFINE_FINAL_TYPE(PtSourcePanel, pt_source_panel, PT_TYPE_PANEL)

typedef struct {
    PtWorkspace *workspace; /* the chore holds it */
    PtDocument *document;
    guint64 edition;
    char *name, *choice; /* without a name, the choice is a level */
    GError *error;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->document, pt_document_free);
    g_clear_error(&job->error);
    g_free(job->name);
    g_free(job->choice);
    g_free(job);
}

static void read_source(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(PtDocument) old = job->document;
    job->document = job->name ? pt_document_remap(old, job->name, job->choice, &job->error)
                              : pt_document_open_level(old, job->choice, &job->error);
    if (job->document)
        pt_document_suggest_endpoints(job->document);
}

static void take_result(gpointer data)
{
    Job *job = data;
    if (job->error)
        pt_workspace_tell(job->workspace, "Could Not Read the Source", job->error->message);
    else if (job->edition != pt_workspace_get_edition(job->workspace))
        pt_workspace_tell(job->workspace, NULL, "The map was edited meanwhile; choose again");
    else
        pt_workspace_edit(job->workspace, pt_command_replace(g_steal_pointer(&job->document)));
}

/* The parameter is the name of a layer, or nothing for the level; and the choice. */
static void choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
    static const PtChore chore = {"Reading the source…", PT_CHORE_REPLACES, read_source,
                                  take_result, free_job};
    PtWorkspace *workspace = pt_panel_get_workspace(widget);
    Job *job = g_new(Job, 1);
    *job = (Job){workspace, pt_document_copy(pt_workspace_get_document(workspace)),
                 pt_workspace_get_edition(workspace)};
    g_variant_get(parameter, "(mss)", &job->name, &job->choice);
    pt_workspace_start_chore(workspace, &chore, job);
}

static void offer(GMenu *menu, const char *name, const char *choice)
{
    g_autofree char *label = pt_escape_mnemonics(choice);
    pt_menu_append(menu, label, "source.choose", g_variant_new("(mss)", name, choice));
}

static void list_roles(GtkMenuButton *button, gpointer name)
{
    static const char *const roles[] = {"ignore", "wall", "floor", "one-way",
                                        "ladder", "door", "start", "goal"};
    static const char *const valued[] = {"cost:2",  "cost:5",    "cost:10", "lock:red",
                                         "key:red", "lock:blue", "key:blue"};
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) more = g_menu_new();
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        offer(menu, name, roles[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(valued); i++)
        offer(more, name, valued[i]);
    g_menu_append_submenu(menu, "Costs, Locks and Keys", G_MENU_MODEL(more));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkMenuButton *add_row(PtSourcePanel *self, const char *title, const char *subtitle,
                              const char *label)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                     "tooltip-text", title, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, "has-frame",
                     !g_str_equal(label, "ignore"), "focus-on-click", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(row, subtitle);
    adw_action_row_add_suffix(row, button);
    gtk_list_box_append(self->rows, GTK_WIDGET(row));
    return GTK_MENU_BUTTON(button);
}

static void add_rows(PtSourcePanel *self, const json_t *choices)
{
    const json_t *levels = json_object_get(choices, "levels");
    const json_t *layers = json_object_get(choices, "layers");
    g_autoptr(GMenu) menu = g_menu_new();
    for (gsize i = 0; i < json_array_size(levels); i++)
        offer(menu, NULL, json_string_value(json_array_get(levels, i)));
    if (json_array_size(levels) > 1)
        gtk_menu_button_set_menu_model(
            add_row(self, json_string_value(json_object_get(choices, "level")), "", "Level"),
            G_MENU_MODEL(menu));
    for (gsize i = 0; i < MIN(json_array_size(layers), MOST_ROWS); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *name = json_string_value(json_object_get(layer, "name"));
        const char *role = json_string_value(json_object_get(layer, "role"));
        const guint64 n_cells = json_integer_value(json_object_get(layer, "cells"));
        const gboolean guessed =
            json_is_true(json_object_get(layer, "guessed")) && !g_str_equal(role, "ignore");
        g_autofree char *subtitle =
            g_strdup_printf("%s cell%s%s", pt_number_grouped(n_cells).text, pt_plural(n_cells),
                            guessed ? " · guessed" : "");
        gtk_menu_button_set_create_popup_func(add_row(self, name, subtitle, role), list_roles,
                                              g_strdup(name), g_free);
    }
    if (json_array_size(layers) > MOST_ROWS)
        gtk_list_box_append(self->rows, gtk_label_new("pathtide-cli info lists the rest"));
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtSourcePanel *self = PT_SOURCE_PANEL(panel);
    const PtSource *source = pt_workspace_get_document(pt_panel_get_workspace(self))->source;
    const char *text = source ? source->choices : NULL;
    if (!(changes & PT_CHANGED_DOCUMENT))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), text || (source && source->mapping));
    gtk_widget_set_visible(self->hint, !text);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), text != NULL);
    if (g_strcmp0(text, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(text);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    g_autoptr(json_t) choices = text ? json_loads(text, 0, NULL) : NULL;
    add_rows(self, choices);
}

static void finalize(GObject *object)
{
    g_free(PT_SOURCE_PANEL(object)->shown);
    G_OBJECT_CLASS(pt_source_panel_parent_class)->finalize(object);
}

static void pt_source_panel_class_init(PtSourcePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/source-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtSourcePanel, rows);
    gtk_widget_class_bind_template_child(widget_class, PtSourcePanel, hint);
    gtk_widget_class_install_action(widget_class, "source.choose", "(mss)", choose);
}

static void pt_source_panel_init(PtSourcePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
