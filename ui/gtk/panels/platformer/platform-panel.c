#include "ui/gtk/panels/platformer/platform-panel.h"

#include "core/base/words.h"
#include "ui/gtk/common/number-entry.h"
#include "ui/gtk/window/level-stroke.h"
#include "ui/gtk/window/workspace-level.h"

static const struct {
    const char *key, *name, *title;
    gsize offset;
} fields[] = {
    {"x", "platform-x", N_("Left edge"), G_STRUCT_OFFSET(PtRect, x)},
    {"y", "platform-y", N_("Bottom edge"), G_STRUCT_OFFSET(PtRect, y)},
    {"w", "platform-w", N_("Width"), G_STRUCT_OFFSET(PtRect, width)},
    {"h", "platform-h", N_("Height"), G_STRUCT_OFFSET(PtRect, height)},
};

struct _PtPlatformPanel {
    PtPanel parent;
    GtkDropDown *kind;
    GtkBox *numbers;
    GtkWidget *entries[G_N_ELEMENTS(fields)];
};

G_DEFINE_FINAL_TYPE(PtPlatformPanel, pt_platform_panel, PT_TYPE_PANEL)

/* Or NULL. */
static PtPlatform *get_selected(PtPlatformPanel *self, const PtDesign *design)
{
    const guint selected = pt_workspace_get_view(pt_panel_get_workspace(self))->level.selected;
    return design && selected > 0 && selected <= design->platforms->len
               ? pt_design_platform(design, selected - 1)
               : NULL;
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtPlatformPanel *self = PT_PLATFORM_PANEL(panel);
    const PtPlatform *platform =
        get_selected(self, pt_workspace_get_design(pt_panel_get_workspace(self)));
    gtk_widget_set_visible(GTK_WIDGET(self), platform != NULL);
    if (!platform || !(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    gtk_drop_down_set_selected(self->kind, platform->kind);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        pt_number_entry_show(self->entries[i],
                             G_STRUCT_MEMBER(double, &platform->area, fields[i].offset));
}

static void replace_selected(PtPlatformPanel *self, PtPlatform platform)
{
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    g_autoptr(PtDesign) design = pt_design_copy(pt_workspace_get_design(workspace));
    g_autoptr(GError) error = NULL;
    if (pt_platform_check(&platform, pt_workspace_get_view(workspace)->level.selected, &error)) {
        const guint index = pt_workspace_get_view(workspace)->level.selected - 1;
        pt_design_move_platform(design, index, platform.area, pt_design_find_riders(design, index));
        pt_design_platform(design, index)->kind = platform.kind;
        pt_workspace_redesign(workspace, design);
        return;
    }
    pt_capitalise(error->message);
    pt_workspace_tell(workspace, NULL, error->message);
}

static void on_number_entered(gpointer panel, guint field, double value)
{
    const PtPlatform *selected =
        get_selected(panel, pt_workspace_get_design(pt_panel_get_workspace(panel)));
    if (!selected)
        return;
    PtPlatform platform = *selected;
    G_STRUCT_MEMBER(double, &platform.area, fields[field].offset) = value;
    replace_selected(panel, platform);
}

static void on_kind_changed(PtPlatformPanel *self)
{
    const PtPlatform *selected =
        pt_panel_is_listening(self)
            ? get_selected(self, pt_workspace_get_design(pt_panel_get_workspace(self)))
            : NULL;
    if (selected)
        replace_selected(self, (PtPlatform){selected->area, selected->extras,
                                            gtk_drop_down_get_selected(self->kind)});
}

static void on_remove_clicked(PtPlatformPanel *self)
{
    pt_level_remove_selected(pt_panel_get_workspace(self));
}

static void pt_platform_panel_class_init(PtPlatformPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/platform-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtPlatformPanel, kind);
    gtk_widget_class_bind_template_child(widget_class, PtPlatformPanel, numbers);
    gtk_widget_class_bind_template_callback(widget_class, on_kind_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_remove_clicked);
}

static void pt_platform_panel_init(PtPlatformPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) kinds = gtk_string_list_new(NULL);
    for (const PtName *name = pt_platform_names; name->name; name++)
        gtk_string_list_append(kinds, _(name->title));
    gtk_drop_down_set_model(self->kind, G_LIST_MODEL(kinds));
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        self->entries[i] =
            pt_number_entry_new(fields[i].name, _(fields[i].title), i, on_number_entered, self);
        g_object_set(self->entries[i], "hexpand", TRUE, "tooltip-text", _(fields[i].title), NULL);
        gtk_box_append(self->numbers, gtk_label_new(fields[i].key));
        gtk_box_append(self->numbers, self->entries[i]);
    }
}
