#include "ui/editor/readouts.h"
#include "ui/gtk/canvas/widgets.h"
#include "ui/gtk/common/widgets.h"

struct _PtPaneTitle {
    PtPanel parent;
    guint pane;
    GtkWidget *button;
    AdwBin *key;
    GtkLabel *name;
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtPaneTitle, pt_pane_title, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtPaneTitle *self = PT_PANE_TITLE(panel);
    const PtDisplay *display = pt_editor_get_display(editor);

    if (self->pane >= pt_editor_count_panes(editor) || pt_editor_count_panes(editor) == 1 ||
        changes == PT_CHANGED_PHASE)
        return;
    /* The line ties it to the table and the chart. */
    pt_set_visible(self->key, display->view == PT_VIEW_COMPARE && display->with_details);
    pt_widget_set_class(self, "chooses", pt_editor_shows_inspector(editor));
    if (self->palette != display->style.palette)
        adw_bin_set_child(self->key, pt_swatch_new_pane(self->pane, display->style.palette));
    self->palette = display->style.palette;
    if (changes & (PT_CHANGED_RUN | PT_CHANGED_LAYOUT | PT_CHANGED_PAGE))
        pt_label_take(self->name, pt_editor_name_pane(editor, self->pane));
}

static void pt_pane_title_class_init(PtPaneTitleClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_pane_title_init(PtPaneTitle *self)
{
    self->key = ADW_BIN(adw_bin_new());
    self->name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->key));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->name));
    self->button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE, "halign",
                     GTK_ALIGN_START, "tooltip-text", _("Show this pane’s settings"), "css-classes",
                     (const char *[]){"flat", "pane-title", "numeric", NULL}, NULL);
    adw_bin_set_child(ADW_BIN(self), self->button);
}

GtkWidget *pt_pane_title_new(PtEditor *editor, guint pane)
{
    PtPaneTitle *self = g_object_new(pt_pane_title_get_type(), NULL);
    self->pane = pane;
    g_autofree char *label = g_strdup_printf(_("Pane %u"), pane + 1);
    pt_widget_set_label(self->button, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "s", pt_number_exact(pane).text);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), "win.pane");
    pt_panel_bind(PT_PANEL(self), editor);
    return GTK_WIDGET(self);
}
