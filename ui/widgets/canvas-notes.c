#include "ui/widgets/canvas-notes.h"

#include "core/explain/explain.h"

struct _PtCanvasNotes {
    PtPanel parent;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtChanges changes)
{
    PtCanvasNotes *self = PT_CANVAS_NOTES(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);
    if (changes == PT_CHANGED_PHASE)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), view->pointed != PT_NO_PLACE);
    if (view->pointed == PT_NO_PLACE)
        return;
    const PtWorld *world = pt_workspace_get_document(workspace)->world;
    const gboolean overlaid = view->mode == PT_MODE_COMPARE && view->overlaid;
    const PtMoment moment =
        overlaid ? (PtMoment){0} : pt_workspace_look_at(workspace, view->pointed_pane);
    g_autofree char *words = pt_explain_place(world, view->pointed, moment.run, &moment.cursor);
    const gboolean hints = view->mode == PT_MODE_SEARCH && view->chosen == PT_NO_PLACE &&
                           moment.run &&
                           moment.run->index->spans[view->pointed].reached != PT_NEVER;
    pt_label_take(
        self->label,
        g_strconcat(words, hints ? "  <span alpha='65%'>Ctrl+click for its history</span>" : NULL,
                    NULL));

    /* Out of the way of the place that it describes. */
    const PtPoint at =
        pt_camera_to_view(&view->camera, pt_world_get_position(world, view->pointed));
    const double bottom =
        pt_panes_get_origin(&view->panes, view->panes.count - 1).y + view->camera.height;
    gtk_widget_set_valign(GTK_WIDGET(self),
                          pt_panes_get_origin(&view->panes, view->pointed_pane).y + at.y >
                                  bottom * 0.8
                              ? GTK_ALIGN_START
                              : GTK_ALIGN_END);
}

static void pt_canvas_notes_class_init(PtCanvasNotesClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_canvas_notes_init(PtCanvasNotes *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "name", "place-note", "use-markup", TRUE,
                               "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->label), "canvas-note");
    g_object_set(self, "child", self->label, "halign", GTK_ALIGN_START, "can-target", FALSE, NULL);
}
