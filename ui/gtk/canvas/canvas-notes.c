#include "ui/editor/readouts.h"
#include "ui/gtk/canvas/widgets.h"

struct _PtCanvasNotes {
    PtPanel parent;
    GtkLabel *hint, *note;
};

G_DEFINE_FINAL_TYPE(PtCanvasNotes, pt_canvas_notes, PT_TYPE_PANEL)

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtCanvasNotes *self = PT_CANVAS_NOTES(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    if (changes == PT_CHANGED_PHASE)
        return;

    const char *hint = pt_editor_get_hint(editor);
    char *note = pt_editor_describe_pointed(editor);
    pt_set_visible(self->hint, hint != NULL);
    pt_set_visible(self->note, note != NULL);
    gtk_widget_set_margin_top(GTK_WIDGET(self), display->panes.title_height);
    gtk_widget_set_margin_bottom(GTK_WIDGET(self), display->panes.figures_height);
    gtk_widget_set_valign(GTK_WIDGET(self->hint),
                          pt_editor_hints_above(editor) ? GTK_ALIGN_START : GTK_ALIGN_END);
    if (hint) {
        char *markup = g_markup_escape_text(hint, -1);
        pt_capitalise(markup);
        pt_label_take(self->hint, markup);
    }
    if (!note)
        return;
    pt_label_take(self->note, note);
    gtk_widget_set_valign(GTK_WIDGET(self->note),
                          pt_editor_notes_above(editor) ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void pt_canvas_notes_class_init(PtCanvasNotesClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static GtkLabel *add_label(GtkWidget *overlay, const char *name, GtkAlign halign)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "name", name, "use-markup", TRUE, "ellipsize",
                     PANGO_ELLIPSIZE_END, "halign", halign, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(label, "canvas-note");
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), label);
    return GTK_LABEL(label);
}

static void pt_canvas_notes_init(PtCanvasNotes *self)
{
    GtkWidget *overlay = gtk_overlay_new();
    self->hint = add_label(overlay, "hint", GTK_ALIGN_CENTER);
    g_object_set(self->hint, "wrap", TRUE, "lines", 3, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                 NULL);
    self->note = add_label(overlay, "place-note", GTK_ALIGN_START);
    g_object_set(self, "child", overlay, "can-target", FALSE, NULL);
}
