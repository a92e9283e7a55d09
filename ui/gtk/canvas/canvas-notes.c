#include "ui/gtk/canvas/widgets.h"

struct _PtCanvasNotes {
    PtPanel parent;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtCanvasNotes *self = PT_CANVAS_NOTES(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    if (changes == PT_CHANGED_PHASE)
        return;
    pt_set_visible(self, display->pointed != PT_NO_PLACE && !display->on_story &&
                             !display->shows_shipped);
    if (display->pointed == PT_NO_PLACE)
        return;
    const PtWorld *world = pt_editor_get_shown(editor)->world;
    pt_label_take(self->label, pt_editor_describe_pointed(editor));

    /* Out of the way of the place that it describes. */
    const PtPoint at =
        pt_camera_to_view(&display->camera, pt_world_get_position(world, display->pointed));
    const double bottom =
        pt_panes_get_origin(&display->panes, display->panes.count - 1).y + display->camera.height;
    gtk_widget_set_margin_top(GTK_WIDGET(self), display->panes.title_height);
    gtk_widget_set_valign(GTK_WIDGET(self),
                          pt_panes_get_origin(&display->panes, display->pointed_pane).y + at.y >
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
