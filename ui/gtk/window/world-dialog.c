#include "ui/gtk/window/world-dialog.h"
#include "core/base/words.h"
#include "core/doc/platformer/level-edit.h"

/* The kinds that New lists before the generators. */
enum {
    EMPTY_GRID,
    EMPTY_GRAPH,
    EMPTY_LEVEL,
    N_EMPTY_KINDS
};

struct _PtWorldDialog {
    AdwWindow parent;
    PtWorkspace *workspace;
    PtWorldPurpose purpose;
    AdwPreferencesGroup *group;
    AdwComboRow *kind;
    AdwComboRow *moves;
    GtkWidget *width_row, *height_row;
    GtkSpinButton *columns;
    GtkSpinButton *rows;
    GtkWidget *seed_row;
    GtkSpinButton *seed;
    GtkButton *accept;
};

G_DEFINE_FINAL_TYPE(PtWorldDialog, pt_world_dialog, ADW_TYPE_WINDOW)

typedef struct {
    PtWorkspace *workspace; /* its chore keeps it alive */
    PtWorldPurpose purpose;
    const PtGenerator *generator; /* NULL for an empty world */
    gboolean graph, level;
    guint64 edition; /* of the workspace when it was ordered */
    int width, height;
    guint32 seed;
    PtMoves moves;
    PtDocument *made;
} Order;

static PtDocument *make_empty(int width, int height)
{
    g_autoptr(PtWorld) world = &pt_grid_new(width, height)->world;
    for (PtStockTerrain stock = PT_STOCK_FOREST; stock <= PT_STOCK_ROAD; stock++)
        pt_legend_add(&pt_world_as_grid(world)->legend, &pt_stock_terrains[stock], NULL);
    PtDocument *document = pt_document_new(world);
    document->start = height / 2 * width + width / 6;
    pt_document_set_goal(document, height / 2 * width + width - 1 - width / 6);
    return document;
}

static void make_world(gpointer data, GCancellable *cancellable)
{
    Order *order = data;
    if (order->generator) {
        order->made =
            pt_document_generate(order->generator, order->width, order->height, order->seed, NULL);
    } else if (order->graph) {
        g_autoptr(PtWorld) world = &pt_graph_new()->world;
        order->made = pt_document_new(world);
    } else {
        order->made =
            (order->level ? pt_document_new_level : make_empty)(order->width, order->height);
    }
    if (!order->graph && !order->level)
        pt_world_as_grid(order->made->world)->moves = order->moves;
}

/* The terrains that the user had, with their costs, stay at hand. */
static void keep_terrains(const PtGrid *old, PtGrid *made)
{
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; old && made && i < old->legend.length; i++) {
        const int index = pt_legend_find(&made->legend, old->legend.terrains[i].symbol);
        if (index < 0)
            pt_legend_add(&made->legend, &old->legend.terrains[i], NULL);
        else if (g_strcmp0(made->legend.terrains[index].name, old->legend.terrains[i].name) == 0)
            made->legend.terrains[index].cost = old->legend.terrains[i].cost;
    }
}

static void deliver_world(gpointer data)
{
    Order *order = data;
    /* Edits made while it was being generated must stay within reach of undo. */
    if (order->purpose == PT_WORLD_NEW &&
        order->edition == pt_workspace_get_edition(order->workspace)) {
        pt_workspace_load(order->workspace, g_steal_pointer(&order->made), NULL, _("Untitled"),
                          FALSE);
        return;
    }
    keep_terrains(pt_world_as_grid(pt_workspace_get_document(order->workspace)->world),
                  pt_world_as_grid(order->made->world));
    pt_workspace_replace_world(order->workspace, order->made);
}

static void free_order(gpointer data)
{
    Order *order = data;
    g_clear_pointer(&order->made, pt_document_free);
    g_free(order);
}

static const PtGenerator *get_generator(PtWorldDialog *self)
{
    const guint index = adw_combo_row_get_selected(self->kind);
    if (self->purpose == PT_WORLD_GENERATE)
        return pt_generators[index];
    return self->purpose == PT_WORLD_NEW && index >= N_EMPTY_KINDS
               ? pt_generators[index - N_EMPTY_KINDS]
               : NULL;
}

static gboolean wants_graph(PtWorldDialog *self)
{
    const PtGenerator *generator = get_generator(self);
    return generator ? generator->makes_graph
                     : self->purpose == PT_WORLD_NEW &&
                           adw_combo_row_get_selected(self->kind) == EMPTY_GRAPH;
}

static gboolean wants_level(PtWorldDialog *self)
{
    return self->purpose == PT_WORLD_NEW && adw_combo_row_get_selected(self->kind) == EMPTY_LEVEL;
}

static void on_kind_changed(PtWorldDialog *self)
{
    const PtGenerator *generator = get_generator(self);
    gtk_widget_set_visible(self->width_row, generator || !wants_graph(self));
    gtk_widget_set_visible(self->height_row, generator || !wants_graph(self));
    gtk_widget_set_visible(GTK_WIDGET(self->moves), !wants_graph(self) && !wants_level(self) &&
                                                        self->purpose != PT_WORLD_RESIZE);
    gtk_widget_set_visible(self->seed_row, generator != NULL);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->kind), generator ? _(generator->summary) : "");
}

static guint32 read_spin(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return (guint32)gtk_spin_button_get_value(spin);
}

static void on_accept(PtWorldDialog *self)
{
    static const PtChore chore = {N_("Generating…"), PT_CHORE_REPLACES, make_world, deliver_world,
                                  free_order};
    const Order order = {
        .workspace = self->workspace,
        .purpose = self->purpose,
        .generator = get_generator(self),
        .graph = wants_graph(self),
        .level = wants_level(self),
        .edition = pt_workspace_get_edition(self->workspace),
        .width = (int)read_spin(self->columns),
        .height = (int)read_spin(self->rows),
        .seed = read_spin(self->seed),
        .moves = adw_combo_row_get_selected(self->moves),
    };
    if (self->purpose == PT_WORLD_RESIZE &&
        pt_world_as_grid(pt_workspace_get_document(self->workspace)->world))
        pt_workspace_edit(self->workspace,
                          pt_command_resize(pt_workspace_get_document(self->workspace), order.width,
                                            order.height));
    else if (self->purpose != PT_WORLD_RESIZE)
        pt_workspace_start_chore(self->workspace, &chore, g_memdup2(&order, sizeof order));
    gtk_window_destroy(GTK_WINDOW(self));
}

/* Enter in a number accepts the dialog, which a spin button does not do by itself. */
static void accept_on_enter(PtWorldDialog *self, GtkSpinButton *spin)
{
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                             G_CALLBACK(gtk_widget_activate), self->accept);
}

void pt_world_dialog_show(GtkWindow *parent, PtWorkspace *workspace, PtWorldPurpose purpose)
{
    const char *const titles[] = {_("New"), _("Generate"), _("Resize")};
    const char *const verbs[] = {_("C_reate"), _("_Generate"), _("_Resize")};
    PtWorldDialog *self =
        g_object_new(PT_TYPE_WORLD_DIALOG, "transient-for", parent, "title", titles[purpose], NULL);
    self->workspace = g_object_ref(workspace);
    self->purpose = purpose;
    gtk_button_set_label(self->accept, verbs[purpose]);

    g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
    if (purpose == PT_WORLD_NEW)
        gtk_string_list_splice(
            kinds, 0, 0,
            (const char *const[]){_("Empty grid"), _("Empty graph"), _("Empty platformer"), NULL});
    for (const PtGenerator *const *generator = pt_generators; *generator; generator++)
        gtk_string_list_append(kinds, _((*generator)->title));
    adw_combo_row_set_model(self->kind, G_LIST_MODEL(kinds));
    pt_combo_row_set_names(self->moves, pt_moves_names);
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, 10000));

    const PtDocument *document = pt_workspace_get_document(workspace);
    const PtGrid *grid = pt_world_as_grid(document->world);
    if (!grid && purpose == PT_WORLD_NEW)
        adw_combo_row_set_selected(self->kind,
                                   pt_world_as_level(document->world) ? EMPTY_LEVEL : EMPTY_GRAPH);
    if (grid && purpose != PT_WORLD_NEW) {
        gtk_spin_button_set_value(self->columns, grid->width);
        gtk_spin_button_set_value(self->rows, grid->height);
        adw_combo_row_set_selected(self->moves, grid->moves);
    }
    if (purpose == PT_WORLD_RESIZE) {
        gtk_widget_set_visible(GTK_WIDGET(self->kind), FALSE);
        g_autofree char *note = g_strconcat(
            _("Cells are added or cut on the right and at the bottom. A start or goal that is cut "
              "off moves to a new place."),
            document->source ? _(" The map will no longer follow its source file.") : "", NULL);
        adw_preferences_group_set_description(self->group, note);
    }
    on_kind_changed(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->accept));
    gtk_window_present(GTK_WINDOW(self));
    if (purpose == PT_WORLD_RESIZE)
        gtk_widget_grab_focus(GTK_WIDGET(self->columns));
}

static void dispose(GObject *object)
{
    g_clear_object(&PT_WORLD_DIALOG(object)->workspace);
    G_OBJECT_CLASS(pt_world_dialog_parent_class)->dispose(object);
}

static void pt_world_dialog_class_init(PtWorldDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/world-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, group);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, moves);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, width_row);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, height_row);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, columns);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, seed_row);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, PtWorldDialog, accept);
    gtk_widget_class_bind_template_callback(widget_class, on_kind_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void pt_world_dialog_init(PtWorldDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->columns, 1, PT_MAX_GRID_SIDE);
    gtk_spin_button_set_range(self->rows, 1, PT_MAX_GRID_SIDE);
    accept_on_enter(self, self->columns);
    accept_on_enter(self, self->rows);
    accept_on_enter(self, self->seed);
}
