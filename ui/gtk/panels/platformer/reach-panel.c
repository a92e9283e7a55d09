#include "core/explain/platformer-words.h"
#include "ui/gtk/panels/platformer/panels.h"

struct _PtReachPanel {
    PtPanel parent;
    GtkLabel *heading, *reason;
    GtkWidget *search;
};

G_DEFINE_FINAL_TYPE(PtReachPanel, pt_reach_panel, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtReachPanel *self = PT_REACH_PANEL(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    const PtPlatformer *platformer = pt_world_as_platformer(pt_editor_get_document(editor)->world);
    const gboolean shown =
        platformer && display->platformer.n_asked == 2 && platformer->surfaces.nodes->len > 0;
    pt_set_visible(self, shown);
    if (!shown || !(changes & (PT_CHANGED_DOCUMENT | PT_CHANGED_LAYOUT)))
        return;
    const PtPlace from = pt_platformer_look_up(platformer, display->platformer.asked[0]).node;
    const PtPlace to = pt_platformer_look_up(platformer, display->platformer.asked[1]).node;
    const PtAttempt attempt = pt_platformer_attempt(platformer, from, to);
    g_autofree char *first = pt_world_name_place(&platformer->world, from);
    g_autofree char *second = pt_world_name_place(&platformer->world, to);
    pt_label_take(self->heading, g_strconcat(first, " → ", second, NULL));
    pt_label_take(self->reason, pt_explain_attempt(&attempt));
    pt_set_visible(self->search, pt_display_searches(display));
}

static void pt_reach_panel_class_init(PtReachPanelClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtReachPanel, "reach-panel", heading, reason, search);
}

static void pt_reach_panel_init(PtReachPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
