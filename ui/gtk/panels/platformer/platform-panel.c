#include "ui/editor/tools/platformer/platformer-tools.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/platformer/panels.h"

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

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtPlatformPanel *self = PT_PLATFORM_PANEL(panel);
    const PtPlatform *platform = pt_editor_get_platform(editor);
    pt_set_visible(self, platform != NULL);
    if (!platform || !(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    gtk_drop_down_set_selected(self->kind, platform->kind);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        pt_number_entry_show(self->entries[i],
                             G_STRUCT_MEMBER(double, &platform->area, fields[i].offset));
}

static void on_number_entered(gpointer panel, guint field, double value)
{
    const PtPlatform *selected = pt_editor_get_platform(pt_panel_get_editor(panel));
    if (!selected)
        return;
    PtPlatform platform = *selected;
    G_STRUCT_MEMBER(double, &platform.area, fields[field].offset) = value;
    pt_editor_set_platform(pt_panel_get_editor(panel), &platform);
}

static void on_kind_changed(PtPlatformPanel *self)
{
    const PtPlatform *selected =
        pt_panel_is_listening(self) ? pt_editor_get_platform(pt_panel_get_editor(self)) : NULL;
    if (selected)
        pt_editor_set_platform(pt_panel_get_editor(self),
                               &(PtPlatform){selected->area, selected->extras,
                                             gtk_drop_down_get_selected(self->kind)});
}

static void pt_platform_panel_class_init(PtPlatformPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtPlatformPanel, "platform-panel", kind, numbers);
    PT_BIND_HANDLERS(klass, on_kind_changed);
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
