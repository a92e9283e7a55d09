#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/common/widgets.h"
#include "ui/scene/legend.h"

#define SWATCH_SIZE 16
#define LONGEST_NAME 18

struct _PtLegendBar {
    PtPanel parent;
    GtkBox *entries;
    GtkMenuButton *display;
    GtkWidget *tree, *predict, *audit, *overlay, *layers, *platformer_layers;
    GtkMenuButton *links;
    GtkLabel *zoom;
    char *signature;
};

G_DEFINE_FINAL_TYPE(PtLegendBar, pt_legend_bar, PT_TYPE_PANEL)

static void add_entry(PtLegendBar *self, const PtLegendEntry *entry)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    const gboolean is_scale = entry->swatch.kind == PT_SWATCH_SCALE;
    gtk_box_append(
        GTK_BOX(box),
        pt_swatch_new(&entry->swatch, SWATCH_SIZE + 2 * (entry->swatch.kind == PT_SWATCH_AGENT)));
    /* A scale's numbers change with every edit, which must not move the rest. */
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", entry->text, "ellipsize",
                                PANGO_ELLIPSIZE_END, "width-chars", is_scale ? 12 : -1,
                                "max-width-chars", LONGEST_NAME, "xalign", 0.0, NULL));
    gtk_box_append(self->entries, box);
}

static void show_entries(PtLegendBar *self, const GArray *entries)
{
    g_autoptr(GString) signature = g_string_new(NULL);
    PT_EACH (const PtLegendEntry, entry, entries)
        g_string_append_printf(signature, "%s %x %x %d\n", entry->text,
                               entry->swatch.palette->frontier_ring, entry->swatch.look.fill,
                               entry->swatch.look.motif);
    if (!pt_update_text(&self->signature, signature->str))
        return;
    pt_remove_children(self->entries);
    for (guint i = 0; i < entries->len; i++)
        add_entry(self, &g_array_index(entries, PtLegendEntry, i));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtLegendBar *self = PT_LEGEND_BAR(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    if (!(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_VIEW | PT_CHANGED_RUN | PT_CHANGED_LAYOUT)))
        return;
    pt_set_visible(self, !pt_display_is_bare(display));
    g_autoptr(GArray) entries = pt_editor_list_legend(editor);
    show_entries(self, entries);
    pt_set_visible(self->tree, display->view == PT_VIEW_SEARCH);
    pt_set_visible(self->predict, display->view == PT_VIEW_SEARCH);
    pt_set_visible(self->audit, display->view == PT_VIEW_SEARCH);
    pt_set_visible(self->overlay, display->view == PT_VIEW_COMPARE);
    pt_set_visible(self->layers, display->shown == PT_VIEW_AGENTS);
    pt_set_visible(self->display, pt_display_shows_searches(display));
    pt_set_visible(self->platformer_layers,
                   pt_world_has(pt_editor_get_document(editor)->world, PT_WORLD_BAKED));
    const double percent = 100 * display->camera.zoom / PT_CAMERA_NATURAL_ZOOM;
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
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtLegendBar, "legend-bar", entries, display, tree, predict, audit,
                     overlay, layers, platformer_layers, links, zoom);
}

static void append_choices(GMenu *menu, const char *title, const PtName *names, const char *action)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (; names->name; names++)
        pt_menu_append(section, _(names->title), action, g_variant_new_string(names->name));
    g_menu_append_section(menu, title, G_MENU_MODEL(section));
}

static void pt_legend_bar_init(PtLegendBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self->entries), pt_wrap_layout_new());
    g_autoptr(GMenu) menu = g_menu_new();
    append_choices(menu, _("Labels"), pt_labels_names, "win.labels");
    append_choices(menu, _("Colour visited places by"), pt_shading_names, "win.shading");
    gtk_menu_button_set_menu_model(self->display, G_MENU_MODEL(menu));
    g_autoptr(GMenu) links = g_menu_new();
    append_choices(links, _("Jumps, falls and drops"), pt_links_shown_names, "win.links");
    gtk_menu_button_set_menu_model(self->links, G_MENU_MODEL(links));
}
