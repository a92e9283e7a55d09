#include "ui/editor/jobs.h"
#include "ui/gtk/canvas/widgets.h"

/* Also how long work may take before it is shown at all. */
#define REFRESH_MS 250

struct _PtActivityBar {
    PtPanel parent;
    GtkLabel *label;
    GtkWidget *cancel;
    guint timer;
};

G_DEFINE_FINAL_TYPE(PtActivityBar, pt_activity_bar, PT_TYPE_PANEL)

static gboolean refresh(gpointer data)
{
    PtActivityBar *self = data;
    gboolean can_cancel = FALSE;
    pt_label_take(self->label, pt_editor_describe_activity(pt_panel_get_editor(self), &can_cancel));
    pt_set_visible(self->cancel, can_cancel);
    pt_set_visible(self, TRUE);
    return G_SOURCE_CONTINUE;
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtActivityBar *self = PT_ACTIVITY_BAR(panel);
    if (!(changes & PT_CHANGED_BUSY))
        return;
    g_autofree char *activity = pt_editor_describe_activity(editor, NULL);
    /* While results keep coming, as in a long stroke, there is nothing to wait for. */
    if (!activity || (changes & PT_CHANGED_RUN)) {
        g_clear_handle_id(&self->timer, g_source_remove);
        pt_set_visible(self, FALSE);
    }
    if (activity && self->timer == 0)
        self->timer = g_timeout_add(REFRESH_MS, refresh, self);
}

static void clear(PtPanel *panel)
{
    g_clear_handle_id(&PT_ACTIVITY_BAR(panel)->timer, g_source_remove);
}

static void pt_activity_bar_class_init(PtActivityBarClass *klass)
{
    PT_PANEL_CLASS(klass)->clear = clear;
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtActivityBar, "activity-bar", label, cancel);
}

static void pt_activity_bar_init(PtActivityBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
