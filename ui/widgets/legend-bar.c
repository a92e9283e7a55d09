#include "ui/widgets/legend-bar.h"

#include "core/base/number.h"
#include "ui/widgets/swatch.h"
#include "ui/widgets/wrap-layout.h"

#define SWATCH_SIZE 16
#define LONGEST_NAME 18

/* The side panel lists them all. */
#define MOST_TERRAINS 10

struct _PtLegendBar {
    PtPanel parent;
    GtkBox *entries;
    GtkMenuButton *labels;
    GtkLabel *zoom;
    char *signature;
};

G_DEFINE_FINAL_TYPE(PtLegendBar, pt_legend_bar, PT_TYPE_PANEL)

static void add_entry(PtLegendBar *self, GtkWidget *swatch, const char *text)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(entry), swatch);
    gtk_box_append(GTK_BOX(entry),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", LONGEST_NAME, NULL));
    gtk_box_append(self->entries, entry);
}

static void rebuild_entries(PtLegendBar *self, const PtLegend *legend, const PtPalette *palette)
{
    static const char *const titles[] = {"Frontier", "Visited", "Current", "Path"};
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->entries)));)
        gtk_box_remove(self->entries, child);
    for (PtSwatchKind kind = 0; kind < G_N_ELEMENTS(titles); kind++)
        add_entry(self, pt_swatch_new(kind, palette, SWATCH_SIZE), titles[kind]);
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
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_VIEW)))
        return;

    const PtGrid *grid = pt_world_as_grid(pt_workspace_get_document(workspace)->world);
    const PtLegend *legend = grid ? &grid->legend : &(PtLegend){0};
    g_autofree char *signature = pt_legend_get_signature(legend, view->palette);
    if (g_strcmp0(signature, self->signature) != 0) {
        g_free(self->signature);
        self->signature = g_steal_pointer(&signature);
        rebuild_entries(self, legend, view->palette);
    }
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
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, labels);
    gtk_widget_class_bind_template_child(widget_class, PtLegendBar, zoom);
}

static void pt_legend_bar_init(PtLegendBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self->entries), pt_wrap_layout_new());
    g_autoptr(GMenu) menu = g_menu_new();
    for (const PtName *labels = pt_labels_names; labels->name; labels++)
        pt_menu_append(menu, labels->title, "win.labels", g_variant_new_string(labels->name));
    gtk_menu_button_set_menu_model(self->labels, G_MENU_MODEL(menu));
}
