#include "ui/gtk/common/panel.h"
#include "ui/gtk/common/widgets.h"

#define PROPERTY_KIND 1

struct _PtLatePanel {
    GtkWidget parent;
    GType kind;
};

G_DEFINE_FINAL_TYPE(PtLatePanel, pt_late_panel, GTK_TYPE_WIDGET)

void pt_late_panel_build(PtLatePanel *self, PtEditor *editor)
{
    GtkBox *box = GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self)));
    GtkWidget *panel = g_object_new(self->kind, NULL);
    gtk_box_insert_child_after(box, panel, GTK_WIDGET(self));
    gtk_box_remove(box, GTK_WIDGET(self));
    pt_panel_bind(PT_PANEL(panel), editor);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    PT_LATE_PANEL(object)->kind = g_value_get_gtype(value);
}

static void pt_late_panel_class_init(PtLatePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROPERTY_KIND,
        g_param_spec_gtype("kind", NULL, NULL, PT_TYPE_PANEL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void pt_late_panel_init(PtLatePanel *self)
{
    pt_set_visible(self, FALSE);
}
