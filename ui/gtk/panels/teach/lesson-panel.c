#include "core/base/words.h"
#include "ui/editor/files.h"
#include "ui/editor/library.h"
#include "ui/editor/teaching.h"
#include "ui/gtk/panels/teach/panels.h"

struct _PtLessonPanel {
    PtPanel parent;
    GtkLabel *heading, *text, *remark;
    GtkEditable *answer;
    GtkButton *next;
    GtkWidget *begin, *leave, *step, *question, *hint, *solve, *check_button;
    gconstpointer shown; /* the document of the step, only to tell that another has begun */
};

G_DEFINE_FINAL_TYPE(PtLessonPanel, pt_lesson_panel, PT_TYPE_PANEL)

static void show_step(PtLessonPanel *self, const PtLessonState *lesson, const PtLessonStep *step)
{
    const guint length = lesson->document->lesson->steps->len;
    const gboolean is_checked = pt_lesson_step_is_checked(step);
    const char *praise = is_checked ? _("Right. ") : _("Done. ");
    if (step->kind == PT_TASK_READ)
        praise = "";
    pt_label_take(self->heading, g_strdup_printf(_("%u of %u · %s"), lesson->index + 1, length,
                                                 pt_editor_get_title(pt_panel_get_editor(self))));
    pt_label_take(self->text, g_strdup(step->text));
    if (lesson->is_done)
        pt_label_take(self->remark, g_strconcat(praise, step->then, NULL));
    else
        pt_label_take(self->remark, g_strdup(lesson->remark ? lesson->remark : ""));
    gtk_widget_set_visible(GTK_WIDGET(self->remark), *gtk_label_get_label(self->remark) != '\0');
    pt_widget_set_class(self->remark, "right", lesson->is_done);
    gtk_widget_set_visible(self->question, step->kind == PT_TASK_ASK);
    gtk_widget_set_visible(self->hint, step->hint && !lesson->is_done);
    gtk_widget_set_visible(self->solve, !lesson->is_done &&
                                            (step->kind == PT_TASK_WATCH ||
                                             step->kind == PT_TASK_ASK || step->answer->len > 0));
    gtk_widget_set_visible(self->check_button, is_checked && !lesson->is_done);
    gtk_widget_set_visible(GTK_WIDGET(self->next), lesson->n_done > lesson->index);
    gtk_button_set_label(self->next, lesson->index + 1 < length ? _("Next") : _("Finish"));
    if (lesson->before != self->shown)
        gtk_editable_set_text(self->answer, "");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtLessonPanel *self = PT_LESSON_PANEL(panel);
    PtEditor *editor = pt_panel_get_editor(self);
    const PtLessonState *lesson = pt_editor_get_lesson(editor);
    const PtLessonStep *step = pt_editor_get_lesson_step(editor);
    if (!(changes & (PT_CHANGED_TEACHING | PT_CHANGED_FILE)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), step || pt_editor_get_document(editor)->lesson);
    gtk_widget_set_visible(self->step, step != NULL);
    gtk_widget_set_visible(self->leave, step != NULL);
    gtk_widget_set_visible(self->begin, !step);
    if (step)
        show_step(self, lesson, step);
    else
        gtk_label_set_label(self->heading, _("This map has a lesson"));
    self->shown = lesson->before;
}

static void check(PtLessonPanel *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.commit-typing", NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
    pt_editor_check_work(pt_panel_get_editor(self), gtk_editable_get_text(self->answer));
}

static void pt_lesson_panel_class_init(PtLessonPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    PT_PANEL_CLASS(klass)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, PT_RESOURCES "/ui/lesson-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, heading);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, text);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, remark);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, answer);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, next);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, begin);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, leave);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, step);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, question);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, solve);
    gtk_widget_class_bind_template_child(widget_class, PtLessonPanel, check_button);
    gtk_widget_class_bind_template_callback(widget_class, check);
}

static void pt_lesson_panel_init(PtLessonPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
